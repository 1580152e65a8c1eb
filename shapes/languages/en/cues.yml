# The small words that give a message its form. docs/developers/languages.md says what each list does.
grammar:
  article: a, an, some, any, all, one, something, somewhere, anything, another, other, very, too, so, really, quite, both
  the: the, this, that, these, those
  own: my, our
  relative: that, which, where
  subject: I, I'm, I'd, I've, I'll, we, we're, we'd, we've, we'll, it, it's, they, you, there, there's, he, she
  pronoun: it, they, that one, this one, this place, that place
  one: one
  and: and, &, plus, as well as
  or: or, nor
  also: also, what about, how about
  clause: if not, but, just, though, although, however, as long as, so long as, because, since, while, provided, unless, otherwise
  if: if, whether, in case
  otherwise: if, if not, otherwise, failing, or else
  continuing: and, what about, how about, then, now, ok, okay, also, but, or, same
  correction: sorry, I mean, I meant, wait, or rather, actually no, no wait, make that, oops, scratch that
  asking: >-
    what, what's, whats, where, where's, when, which, who, how, is, are, do, does, can, could, will, would, any, should
  wanting: >-
    pls, plz, looking, look for, find, show, need, want, recommend, suggest, search, searching, list, tell, give, like, love, book,
    prefer, fancy, please, interested, get
  not: >-
    no, not, never, nothing, none, don't, doesn't, didn't, isn't, aren't, wasn't, won't, wouldn't, shouldn't, mustn't,
    can't, cannot, haven't, hasn't, no longer
  "no": no, nope, isn't, aren't, don't, doesn't, can't, won't, wouldn't, nothing
  excluding: >-
    without, non, neither, except [for], excluding, exclude, other than, apart from, aside from, besides,
    (anything|everything|anywhere|all|something) but, outside [of], avoid, avoiding, hate, dislike, can't stand,
    (sick|tired) of, fed up with, had enough of, free (of|from), skip the
  allowed: allowed, permitted, welcome, accepted, included, available, wanted, for (me|us), my thing, please, thanks
  need: >-
    need, needs, needed, needing, require, required, requirement, necessary, necessarily, essential, important, matter,
    matters, care, mind, bother, bothered, worry, worried, concerned, concern, picky, fussy, fussed, particular about,
    preference, preferences, (have|has) to, a must, [an] issue, [a] priority, object, specific, particular, insist
  indifferent: >-
    (stays|is staying) [at] home, forget, drop, remove, scrap, ignore, never mind, regardless, whatever, whichever, irrelevant, unimportant,
    unnecessary, optional, needn't, with or without, (do|live|manage|go|fine|okay|ok) without, instead of, rather than,
    flexible (on|about|with), (is|are) flexible, indifferent
  any: any, every, all
  having: >-
    with, has, have, having, got, offer, offers, offering, include, includes, including, provide, provides, providing,
    featuring, serves, serving
  at: in, at, inside, within, into, on, visiting
  beside: on, at, by, along, overlooking, opposite, behind
  near: >-
    between, near, near to, nearby the, (close|closer|next|adjacent) to, close by, beside, around, not [too|very] far [away] from,
    in the (vicinity|area) of, steps from
  far: far [away] from, away from, a long way from, nowhere near
  from: from
  to: to, towards, bound for
  of: of
  most: most, highest, greatest, largest, biggest, latest, maximum, (lots|plenty) of
  least: least, fewest, lowest, smallest, earliest, minimum
  best: best, top, finest
  worst: worst
  good: good, great, excellent, high, highly, well
  sorted: (sort|sorted|order|ordered|rank|ranked) [them] by
  other: other, others, else, another, further, different
  # What matters and has no reading of its own.
  unread: "farthest, furthest, oldest, newest, youngest, tallest, deepest, widest, busiest, quietest, [last|past] (winter|summer|spring|autumn|season), (last|past) (year|month|week|weekend)"
  closed: closed, shut
  where: where
  dispute: >-
    (that's|that is|this is|is|are) (wrong|incorrect|outdated|out of date|not (right|correct|true)), (isn't|aren't)
    (right|correct|true), wrong (number|phone number|address|hours|price|website), (number|link|website) (doesn't|does
    not) work
  # Turns of phrase in which a word of another list means nothing.
  idiom: >-
    (don't|do not) (know|suppose), not [quite|really|too] (sure|certain|familiar), (can't|cannot) (wait|decide|remember),
    (can't|cannot|couldn't) [seem to] find, wouldn't (mind|say no|happen), why not, or not, no (problem|worries|idea|clue|thanks),
    no thank you, not (yet|really|only), (never|not|haven't) been, never (tried|had), or so, or something, changed (my|our) (mind|minds|plans),
    in mind, at (least|most), most of, the most out, (thank|thanks) [you] so much, a good, good (morning|afternoon|evening), as well, would be best, the best way
matters:
  forecast: weather, forecast
  weather: >-
    weather, forecast, temperature, temperatures, rain, rains, rainy, raining, snow, snowing, sunny, sun, sunshine, cold, warm, hot,
    windy, dry, umbrella, degrees, storm, thunderstorm, cloudy, fog, foggy, freezing, coat, jacket, raincoat
  departures: >-
    bus, buses, train, trains, tram, trams, shuttle, departure, departures, timetable, schedule, connection, line, public
    transport
  ideas: >-
    what [else] (can|could|should|shall|do) (I|we|you|one|kids|children|families) (do|see|visit), what (is|is there|else is there) to (do|see), what's there to (do|see),
    (what|things|thing|something|anything|stuff) [fun|nice|else] to do, what to see, to see and do, activities, activity, (something|anything|somewhere) (indoors|outdoors|outside|fun),
    where (can|could|should|shall) (I|we) (go|take the kids|take the children), (day|days) out, (I'm|I am|we're|we are) bored, outing, outings,
    (keep|entertain) the (kids|children), how (can|should|could) (I|we) spend
  tips: idea, ideas, tip, tips, suggestion, suggestions, recommendation, recommendations, (what do|what would|what can) you (suggest|recommend), plans, options, what now
  permission: (am I|are we|are you|is one) (allowed|permitted), is it (allowed|permitted|legal|forbidden), may (I|we)
  booking: book, booking, bookings, booked, reserve, reservation, reservations, reserved, hold, secure, arrange
  detail: when, what time, how (much|long|late|early), where
  dearer: (more expensive|dearer|cheaper) than, (got|gotten|become) (dearer|cheaper|more expensive), charge, charges
  # These count even inside one of the graph's phrases: "average price", "which town".
  within: average, which, what (town|village), changed, since, last, than, room, rooms
  # Statistics
  average: average, averages, on average, avg, the mean, mean (price|prices|room|length|altitude|duration), arithmetic mean, mean value, typical, typically
  median: median, medians
  lowest: lowest, minimum, smallest
  highest: highest, maximum, largest, greatest
  total: total, in total, sum, combined, altogether
  summary: statistics, statistic, stats, key figures, figures (on|for|about), spread
  parts: room, rooms
  inquiring: what is, what's, what are, what was, what were, how much, how (long|high|expensive), tell me, give me, calculate, work out, compute, what do, what does
  # Groups
  count: how many, (number|numbers|count|counts) of, count, counts, tally
  breakdown: breakdown, break down, broken down, distribution, distributed, histogram, split, chart, bar chart
  each: (in|for|by|of) (each|every), each, (across|between|among|over) [the|our]
  per: per, (grouped|group|split|broken down|break down|breakdown|down) by
  by: by, according to, depending on
  their: their, the different, the various, all
  sorted: sort, sorted, order, ordered, rank, ranked, filter, filtered, search
  which: which, in which, who, whose, list, what (town|village)
  most: most, the most, (highest|largest|greatest) number of
  fewest: fewest, least, (lowest|smallest) number of
  type: type, types, kind, kinds, class
  category: category, categories
  share: (what|which|the) (share|percentage|proportion|fraction|percent), (share|percentage|proportion|fraction) of, how many percent, per cent of
  # Missing data
  lacking: lack, lacks, lacking, missing, miss, absent, blank, unknown, incomplete
  needing: need, needs, still need, still needs
  no_data: (no|without|without any|don't have|don't have any) (data|information|info|entry|record) (on|about|for|of), not known (whether|if), don't (we know|know) (whether|if)
  completeness: how (complete|incomplete), completeness, data (gaps|coverage|quality), gaps in [the|our] data, incomplete (data|records|entries)
  data: data, information, info, details, fields, values, facts
  recorded: listed, given, recorded, stated, entered, on file, on record, in the (data|graph|database|system)
  about: about, on, for, whether, if
  # History
  history: history, trend, trends, development, evolution, over time, timeline, changes, change over time, increases, movement, movements
  change: change, develop, evolve, rise, fall, drop, increase, decrease, move, go (up|down), rising, falling, going (up|down), changing
  comparing: compare, compared, higher, lower, (more expensive|dearer|cheaper) than
  changed: >-
    changed, developed, evolved, risen, fallen, (got|gotten|become) (dearer|cheaper|more expensive), increased, decreased, raised, lowered, (gone|went) (up|down),
    (was|were|been|got) (added|removed|deleted|updated|edited|modified), (added|removed|deleted|updated|edited|modified) (since|this|last|recently)
  changes: >-
    (what|what has|what's|anything|has anything|what all) changed, did anything change, what (was|were|has been|got) (added|removed|deleted|updated|modified|changed),
    (recent|latest|data) (changes|updates), change log, changelog, (changes|updates|new) (in|to) the (data|graph|database), changes (since|this|last), what changes
  news: (what's|what is|anything) (new|different), changes, updates, (are|is) new, new (entries|records|listings), disappeared
  did: did
  # Guests' messages
  guests_ask: >-
    (guests|visitors|users|people|tourists|customers) [most|mostly|often|usually|most often|been] (ask|asked|asking|search|searched|searching|look for|looked for|looking for|want to know|wanted to know),
    (guest|guests'|visitor|visitors'|user|users') (questions|requests|searches|queries|messages), (questions|requests|searches|queries|messages) (from|of|by|did) [our|the] (guests|visitors|users),
    (most (common|frequent|popular|asked)|top) (questions|searches|requests|topics|queries)
  audience: guests, visitors, users, tourists, people, bot, chatbot, assistant, chat
  interest: interested, interest, interests, popular, care about, curious, questions, topics
  traffic: busy, traffic, usage, activity, active, wrote, chatted
  in_vain: >-
    fail, fails, failing, struggle, struggles, struggling, stuck,
    (couldn't|could not|can't|cannot|didn't|did not|don't|unable to|not able to|failed to) (answer|understand|know|find|help|be answered), in vain,
    (no|without|without an|without any) (answer|answers|result|results|success|luck), unanswered, unsuccessfully, not (answered|understood|found), nothing, failed
  unanswered: >-
    (unanswered|failed|unsuccessful|misunderstood) (questions|requests|searches|queries|messages), (went|go|remained|remain|stayed|were left) unanswered,
    (couldn't|can't|didn't) (we|the bot|the assistant|the chatbot) (answer|understand), (could|can|did) (we|the bot|the assistant|the chatbot) not (answer|understand),
    (we|the bot|the assistant|the chatbot) (couldn't|could not|failed to|fail to) answer, (searches|queries) (with no|without|without any|that had no) (result|results), (searches|queries) found nothing,
    (does|did) the (bot|assistant|chatbot) fail
  usage: (how many|number of) (conversations|chats|messages), (bot|chat|chatbot) (usage|traffic), usage (statistics|stats|figures), (used|use|talked to|chatted with) the (bot|chat|chatbot|assistant), (conversations|chats|messages) per day
  # Follow-ups
  follow: only, just, for, in, with, without, same for, the same, this time, instead
  them: their, of (them|these|those), these, those, they
  each_one: one by one, individually, for each one, in detail
  # Periods
  since: since, compare, compared, versus, vs, than, as against
  last: last, previous
  past: past, the last, recent
  this: this, current
  ago: ago
  before: before, before that, earlier
  ahead: next, coming, tomorrow, will, upcoming
  day: day, days
  week: week, weeks
  month: month, months
  year: year, years
  # Words that add nothing to such a question.
  filler: >-
    a, an, the, any, of, in, our, for, we, table, graph, overview, report, export, csv, download, figures, numbers, entries, entry, records, listings, night, per night,
    a night, nightly, currently, current, overall, exactly, roughly, approximately, still, yet, recently, lately, far, destination, located, situated, exist, calculate,
    charge, charges, offer, offers, answer, questions, question, often, frequently, mostly, bot, assistant, chatbot, database, system, either, got, gone, ones, please, plot, display,
    compare, comparison, value, level, levels, instead, again, break, everything, I'd, we'd, I'm, places, businesses
  # The booking form
  arrival: arrive, arrives, arriving, arrival, check in, checking in, checkin, come, coming, start, starting, from
  departure: leave, leaving, depart, departing, departure, check out, checking out, checkout, until, till, go home
  later: later, postpone, (push|move) [it] back
  earlier: earlier, sooner, forward
  more: more, extra, additional, another, longer, extend, add, too, as well, joining
  fewer: less, fewer, shorter, shorten, can't (come|make it), isn't coming, dropped out, stays at home
  changing: rather, instead, better, change, different, other, another, wrong, correct the, adjust, modify
  putting_off: think (about it|it over), sleep on it
  confirming: confirm, confirmed, go ahead
  dates: date, dates, time
  nights: night, nights, day, days
  people: people, person, persons, guest, guests, adult, adults, party
  vacancy: free, available, availability, vacancy, vacancies, vacant, full, booked (up|out), space, room left, rooms left
  open: open, closed
# Who travels
party:
  adult: adult, grown-up
  adults: adults, grown-ups
  people: people, persons, guests, pax, of us
  companion: >-
    wife, husband, partner, girlfriend, boyfriend, fiancé, fiancée, spouse, mother, mum, mom, father, dad, sister, brother,
    grandma, grandmother, grandpa, grandfather
  companions: friends, colleagues, mates
  two_companions: parents, grandparents, in-laws
  child: child, kid, son, daughter, baby, toddler, infant, teenager, boy, girl, grandson, granddaughter
  children: children, kids, sons, daughters, babies, toddlers, teenagers, teens, boys, girls, grandchildren
  two_children: twins
  couples: couples
  we_are: we are, we're, we will be, we'll be
  family: family
  couple: (a|as a) couple, both of us
  alone: single (mum|mom|mother|dad|father|parent), (just|only) me, alone, by myself, on my own, solo
  me: me and, and me, and I, myself
  we: we, our, us
  besides: plus, and
  aged: aged, age, ages
  years: year, years, yo, yrs
  joining: and, &, a, an, of
