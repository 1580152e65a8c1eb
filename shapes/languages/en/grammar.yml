# Sentence patterns. docs/developers/understanding.md explains the notation and the slots.
before_vowel: {a: an}

intents:
  search:
    - "[<opening>] <want> <thing><closing>"
    - "[<opening>] <want> <thing> <detail> [and <detail>]<closing>"
    - "[<opening>] <want> <thing>. <requirement>[ and <requirement>]<closing>"
    - "[<opening>] <which> <things>[ <around>]?"
    - "[<opening>] <want> a {kind} <around>. <lenient>[, but <requirement>]."
    - "[<reaction>] <requirement><closing>"
    - "[<reaction>] (<lenient>|<unneeded>)[(, but|, as long as|. Just make sure| but|, and|.) <requirement>]"
    - "[<reaction>] <requirement>(, but| but| and|.) (<unneeded>|<lenient>)"
    - "[<reaction>] <instead> (<detail>|<thing>|{adjective}|{noun}|a {adjective} one|something {adjective})[ instead| then][?]"
    - "[<reaction>] ({adjective}|{noun}|<detail>|{kinds}|{amount}|{place}|{time})[ please| would be (great|nice|fine|perfect)| sounds good|, if possible| I think]"
    - "[{adjective}] ({kinds}|{kind}) ({place}|<detail>|{noun})"
    - "[<opening>|<reaction>] {request} [<where>][<closing>]"
    - "[<reaction>] {request}[ instead| then|, please][?]"
    - "[<reaction>] <unwanted>[(, |. |, but )<requirement>]"
    - "[<opening>] <want> a {kind}(,|) <except>[ <where>]"
    - "[<reaction>] <correction>"
    - "[<opening>] (<want>|what's|which is|*where is*) the ({order}|{term:nearest}) {kind} [<detail>]"
    - "[<opening>] <activity> [<where>|{time}][?]"
    - "[<reaction>] (do|does) (any|one|either|some) of (them|those|these) (have {feature}|come with {feature}|offer {feature} and {feature})?"
    - "(which|which one|which of them|what) is [the] {order}[ one]?"
    - "(is there|are there|anything|something|which ones are|are any of them) ({adjective}|<detail>|{time})?"
    - "[<opening>] <want> <thing>(. |, and )<get> (the|their) {property}[ and {property}]?"
    - "[<opening>] <want> [a] ({adjective} or {adjective} {kind}|{kind} with {feature} or {feature}|{kind} in {place} or {place}|{kind} or {other_kind})"
    - "[<opening>] <which> {kinds} [<where>] (are|that are|) <open> {time}?"
    - "[<reaction>] the one (in {place}|{condition})[ please]"
    - "[<opening>] <free.request>"
    - "[<want>] (a {kind} <having> or {condition}|a {kind} in {place} or a {adjective} {other_kind}|the (two|three|5) {order} {kinds})"
    - "[<want>] (non-{excluded:adjective} {kinds}|{kinds} (except {excluded:name}|that are neither {excluded:adjective} nor {excluded:adjective}|(near|close to) a {near:other_kind}))"
    - "[<opening>] {wishes:asking} <thing>[ {wishes:tails}][. {wishes:chatter}]"
    - "{wishes:asking} a {wishes:praise} {kind} [<detail>] [{wishes:tails}]"
    - "[{wishes:chatter}. ]{wishes:asking} <thing> {wishes:clauses}"
    - "(<want>|{wishes:asking}) (a {wishes:adjectives} {kind} [<detail>]|<thing> with [a] {wishes:nouns}|a {wishes:nouns} {kind})"
    - "(<want> <thing>(.|,)|<reaction>) {wishes:sentences}"
    - "({wishes:nouns}|{wishes:adjectives}) ({kind}|{kinds}) [<where>]"
    - "({wishes:adjectives}|{noun}|{feature}) ({hint:FoodEstablishment}|{hint:LodgingBusiness}|{noun}|{kind})[, {wishes:sentences}]"
    - "(where can (I|we) (find|get|try)|is there [a]|any|<want>|) {wishes:nouns} [<where>][?]"
    - "<free.request>"
    - "((my|our) {any:other_kind} is|we are at a {any:other_kind}) <where>(.|, and) <want> <thing>"
    - "<free.request>[ {phrase:chatter}]"
    - "<free.request> <free.lenient>"
    - "<free.followup>"
    - "[<reaction>] <free.followup>"
    - "<free.followup>[ {phrase:chatter}]"
    - "[<reaction>] <free.lenient>"
    - "<free.lenient>"
    - "[<reaction>] <free.excluding>"
    - "[<reaction>] <unneeded>[.]"
    - "[<opening>] <want> <thing>. <unneeded>[.]"
    - "[<instead>] ({time}|{place}|in {place}|{amount}|{adjective}|{noun})[?]"
    - "[<reaction>] <surprise> [<instead>] (<thing>|<detail>|{adjective} [food]|something {adjective})[ then| instead][?]"
    - "[<reaction>] <lenient>(, but| but|.|,) <requirement> (at a {adjective} *price*|<detail>|and <detail>)"
    - "[<opening>|<reaction>|<lenient>.|<want> a {kind}.] (<thing>|{adjective}|{noun}|one <detail>) <accepted>[.]"
    - "[<opening>] <company>(,| and|, so|.) <want> <thing>[<aside>]"
    - "[<reaction>] (<want>|<instead>) <thing><aside>[?]"
    - "[<reaction>] (do any of them|does one of those) (have|include|offer) {feature}<aside>?"
    - "(I don't suppose you (have|know)|you wouldn't (happen to have|know of)|isn't there|I can't (find|seem to find)|I wouldn't say no to) <thing>[?]"
    - "[<reaction>] (fancy|in the mood for|any) {adjective} (food|places|spots) [{term:nearby}|<where>][?]"
    - "[<instead>] (a {adjective} one|any {adjective} ones|{feature}|with {feature}|{kind} with {feature})[?]"
    - "[any|show me|only|just the] <open> ({kinds}|{noun}) [<where>|{time}]"
    - "[<reaction>] (forget [about]|drop|skip|never mind) the {any:feature}"
    - "[<instead>] ({kinds}|{kind}) (near|close to|next to|around) [the] {near:name}[?]"
    - "is (a|any) {kind} [<where>] [still] <open> [{time}][?]"
    - "and {time}?"
  count:
    - "[<opening>] how many [{adjective}] {kinds} [<detail>] (are there|do you have|do you know|exist|are listed) [<where>]?"
    - how many {kinds} [<where>] (have {feature}|are {adjective}|are <open> {time})?
    - how many (of them|of those|are there|is that) [<detail>]?
    - (count the|what is the number of|tell me the total number of) <things>
  ask:
    - "(does {subject} (have|offer)|is there [a]) {wishes:nouns}[ at <named>]?"
    - "{wishes:asking} <named>"
    - "[<opening>|<reaction>] {question}[?]"
    - "[and|also,|by the way,] {question}[?]"
    - "[<opening>] <about> <named><closing>"
    - "[<opening>] <want> a [<plain>] ({kind}|place) (called|named|by the name of|that goes by) [the] {name}<closing>"
    - "[<opening>] (I've heard (of|about|good things about)|a friend (recommended|mentioned|suggested)|we want to (visit|see|try)|we're staying at|I'm after|help me find|I'm looking for) <named>[. <about> it]"
    - "[<opening>] <want> a [<plain>] {kind}(.|,) (it's called|the name is|it is named|I think it's) {name}"
    - "[<reaction>] (<get>|what is|what's) the {property}[ and [the] {property}] (of|for) {subject}?"
    - "[<reaction>] (<get>|what is|what's|what about) (their|its|the) {property}[, {property}][ and {property}][, please]?"
    - "({property} [of|for] <named>|{name} {property}|{name}|[and] {ordinal}[, please]|<about> {ordinal}|{property}?)"
    - "[<reaction>] (does|do you know if|can you check whether) {subject} (have|offer|provide|include|come with) [a] {feature}[ and {feature}]?"
    - (is there [a] {feature} (at {subject}|there)|is {subject} ({adjective}|in {place}))?
    - "{term:far} [away] is {subject} [from ({near:name}|{near:place})]?"
    - "[<opening>] <free.about>"
    - "<free.about>"
    - "[<reaction>] <free.fact>"
    - "{question}?"
    - "[<reaction>] (does|is) (this|that|the) {kind:same} (have|provide|offer|allow|equipped with|set up for) {feature}[<aside>]?"
    - "([and] (whats|what's|got) (their|the) *number*[?]|{property} {name})"
  compare:
    - (compare|can you compare|what's the difference between) (<named> and <named>|{ordinal} and {ordinal}|{term:both}|them)[?]
    - which is (better|nicer|{adjective}|{order}), (<named> or <named>|{ordinal} or {ordinal})?
    - (how do {term:both} (differ|compare)|{name} (vs|versus) {name}|how does {name} compare (to|with) {name})[?]
  book:
    - "[<reaction>] (<please> (book|reserve)|I'd like to (book|reserve)|can I (book|reserve)|let's book) (it|that one|{ordinal}|<named>) [<party>]"
    - "[<reaction>] (I'd like to|can I|please|we want to) (book|reserve) a ({hint:LodgingBusiness}|{hint:FoodEstablishment}) (there|at <named>) [<party>]"
    - "[<reaction>] (make|I need|how do I make|can you arrange) a (reservation|booking) [at <named>|for me|there] [<party>]"
    - "(book|reserve) it <party>[ and (send|give) me the (confirmation|reference|booking number)]"
    - "(can|could) (I|we) (book|reserve) (<named>|it|{ordinal}) (through|via|with) (you|this chat)?"
    - "(can|do) you (take|handle|make) (bookings|reservations) for <named>?"
    - "(book|reserve) [a] {hint:LodgingBusiness} (at|in) [the] {name}"
  weather:
    - "[<opening>] (what's|how is|what will be) the (weather|forecast|temperature) [like] [in {place}] [{time}]?"
    - (will it|is it going to|does it) (rain|snow|be sunny|be cold|be warm|stay dry|be windy) [in {place}] [{time}]?
    - (weather|weather forecast|how (warm|cold|hot) is it|do I need an umbrella) [{place}|in {place}] [{time}]
  departures:
    - "[<opening>] (when|what time) (is|does) the ((next|first) (bus|train|ski bus|shuttle)|{term:last_departure}) [leave|go|depart] [from ({name}|{place})] [to {destination:place}] [{time}]?"
    - (next bus|departures|bus times|timetable|bus schedule|next train) [(from|at|for) ({name}|{place})] [{time}]
    - (is there a bus|are there any buses|can I catch a bus) (from {name}|from {place} to {destination:place}|to {destination:place}) [{time}]?
  more:
    - "[<reaction>] (show me|are there|do you have|any) (more|other|further) {kinds}[?]"
  thanks:
    - "{phrase:thanks} {phrase:chatter}"
  greet:
    - "{phrase:greet} {phrase:chatter}"
  human:
    - "(can I (talk|speak) to|get me|I want|put me through to) (a human|a person|an agent|an employee|an operator|somebody real|your staff|a manager) [{time}]"

rules:
  opening: ["(hi|hello|hey|good morning|good evening|hi there|excuse me|yes|so)(,|!|.)", "{phrase:chatter}", "{wishes:chatter}", "(I'm|we're) (visiting|coming to|travelling to|new to|planning a trip to) {place} (and|.)"]
  reaction: ["(ok|okay|yes|no|yeah|sure|great|thanks|hmm|well|actually|oh|sorry|alright|in that case|not really|no thanks|that's fine|that doesn't matter|I don't mind|too bad|never mind|not particularly|no preference)(,|.|,|)", "{phrase:chatter}"]
  closing: ["", ".", "?", ", please", ". (Can you help|Any ideas|What do you have|Is there one|Thanks|What would you suggest|Do you know of any)?", ". {phrase:chatter}", " if (possible|you can|there is one)", " for (my trip|our holiday|my wife and me|the family|a special occasion|a friend|our visit)", " with (my (family|friends|partner|husband|kids|parents|colleagues)|the same criteria|availability|those requirements)"]
  please: [please, can you, could you, would you, go ahead and]
  want:
    - (I'm|I am|we're|we are) (looking for|searching for|trying to find|hoping to find|interested in|after|in need of)
    - (I|we) [really|just|also|still] (need|want|would like|would love|prefer|require)
    - (I'd|we'd) (like|love|prefer) [to find|to try|to visit|to book|to go to|information on]
    - (can|could) you [please] (find|recommend|suggest|help me find|locate|look up|point me to|tell me about) [me]
    - (find|show|give|get) me
    - (is there|do you have|do you know|where can I find|looking for|need|recommend|search for)
  which: [which, what, "are there [any]", "show me [all|some|the]", "list [all|the]", "(do you have|do you know [of]) any", "<want> (some|information about|suggestions for|a list of|recommendations on)", what (kind|sort|types) of, any]
  get: ["(can|could|may) I (have|get)", "(can|could) you (give|tell|send) me", I need, give me, do you (have|know), I'd like]
  about: ["[can you] tell me [more|something] about", what (do you know|can you tell me) about, "(I need|I'd like|do you have|I'm looking for) [some|more] (information|info|details) (on|about|regarding)", (do you know|have you heard of|describe|what is|what about)]
  # Praise and filler before a noun. They set no condition.
  plain: ["(good|nice|great|decent|lovely|fine|proper|real|new|different|particular|specific|certain|local|popular|well-known|famous|excellent|amazing|wonderful|fantastic|awesome|tasty|delicious|interesting|cool|suitable|available|comfortable|simple|small|little|typical|quality|recommended|similar|best|perfect|beautiful|exciting|pleasant|really good|very nice|top|alternative|possible)"]
  thing:
    - a [<plain>] {kind}
    - a [<plain>] {adjective} {kind}
    - a {adjective} ({kind}|place|spot|one) <detail>
    - a {adjective}[,] {adjective} {kind}
    - a [<plain>] {kind} <detail>
    - a ({amount:star}|{noun}) {kind}
    - (somewhere|something) ({adjective}|<plain>) <detail>
  things: ["[<plain>] {kinds} [<detail>]", "{adjective} {kinds} [<where>]", "{kinds} <detail> [and] <detail>"]
  around: [are there, are available, do you recommend, in town, in the city, around, to choose from, "<where>", "{time}"]
  detail: ["{condition}", "{condition}", "{condition}", "<where>", "<having>", "<having>"]
  having:
    - (with|that has|which offers|that includes|offering|that provides|that comes with) [a] {feature}
    - with [a] {feature} and [a] {feature}
    - that is {adjective}
  where:
    - in {place}
    - (in|at|around) {place}
    - (near|close to|next to|not far from|around|by) ([the] {near:name}|{near:place})
    - ({term:here}|{term:nearby}|{term:anywhere})
    - ((within|in) {term:walking}|{distance}) [(of|from|to) {near:name}]
  open: ["*open*", "*open*", "*(closed|shut)*"]
  requirement:
    - (it|the {kind:same}|the place) (should|must|needs to|has to|ought to|will need to|also needs to) [also] (be {adjective}|be <where>|be {condition}|have [a] {feature}|include {feature} and {feature}|have {amount}|be a {kind})
    - (I'd|I would|we'd) (like|prefer|love) (it to be {adjective}|it to be {condition}|one <detail>|something {adjective}|[a] {feature}|a {kind}|to be <where>|{amount})
    - (I|we) [do|also|definitely|just] (need|want) ({feature}|one <detail>|it <where>|something {adjective}|{feature} and {feature})
    - (it has|there is|they have|it offers) {feature}
    - (it's|it is) ({adjective}|{condition})
    - "{feature} is (a must|important|essential)"
    - (preferably|ideally|only|just) ({adjective}|<detail>|a {kind})
  lenient:
    - "[the] {any:property} [or {any:property}] (doesn't|does not|don't|won't) [really] matter"
    - "[the] {any:property} (is|isn't|is not) (important|an issue|a concern|a problem)"
    - (I|we) (don't|do not) [really] (care|mind) [about] [the] ({any:property} [or [the] {any:property}]|{any:feature})
    - "[I have] no [particular] preference (on|for|about|regarding) [the] {any:property} [or {any:property}]"
    - "[I'm open to|I'll take|in] any {any:property} [is fine|will do|works]"
    - I'm (not (picky|fussy|worried|concerned)|flexible) (about|on) [the] {any:property}
    - "{adjective} in any {any:property}"
    - (regardless of|whatever|no matter|no specific|I don't have a) {any:property}
  unneeded:
    - (I|we) (don't|do not|won't|will not|shouldn't|no longer) [really] (need|require|be needing) [a|the|any] {any:feature} [or {any:feature}]
    - (it|the {kind:same}) (doesn't|does not|needn't) (need|have) to (have {any:feature}|include {any:feature} or {any:feature}|be {any:adjective}|be {any:condition}|be in {any:place})
    - "{any:feature} (doesn't (need|have) to be (included|free|there)|is not needed)"
    - "{any:feature} (is not|isn't) (necessary|needed|required|important|a must)"
    - "{any:feature} (is optional|doesn't matter|is unnecessary)"
    - (no need for|forget [about] the|drop the|never mind the|skip the|remove the|with or without) ({any:feature}|{any:noun}|{any:amount})
    - (it's (ok|fine|okay)|I don't (mind|care)) (if|whether) (it has no|there is no|it doesn't have|it has|they offer) {any:feature}
    - (no|nothing|there's no|you have no|if there is no|if you can't find) {any:adjective} ({kinds}|ones|options)(?|, then)
    - "(forget|scrap|ignore|drop) (what I said about|the bit about|the thing about) ({any:feature}|{any:adjective}|{any:noun})"
  unwanted:
    - (I|we) (don't|do not) (want|like|fancy) ({excluded:adjective}|a {excluded:feature}|anything {excluded:adjective}|{excluded:noun}|a {excluded:kind}|to be in {excluded:place})
    - (it|the {kind:same}) (shouldn't|should not|must not) (be {excluded:adjective}|have {excluded:feature}|be {excluded:condition})
    - (not|nothing) [too|very|so] {excluded:adjective}
    - (no {excluded:noun}|not in {excluded:place}|not {excluded:condition}|without {excluded:feature})[, please]
    - anything (but|except|other than) ({excluded:adjective}|{excluded:noun})
    - a {kind}, not a {excluded:other_kind}
  except:
    - without [a] {excluded:feature} [or {excluded:feature}]
    - with {feature} (but no|and no|but without) {excluded:feature}
    - (with no|that has no|that doesn't have) {excluded:feature}
    - (but not|that isn't|that is not|not) [too] ({excluded:adjective}|in {excluded:place}|{excluded:condition})
    - (outside|except in|other than in) {excluded:place}
  correction:
    - (I meant|make that|change that to|let's say|I said) ({adjective}|{place}|{amount}|{noun})
    - a {kind} in {any:place}(,|.) (no wait|sorry|no sorry|I mean|or rather),  in {place}
    - a {any:adjective} {kind}(,|.) (no wait|sorry|I mean|actually no), {adjective}
    - ({adjective}|{noun}) (instead of|rather than) ({any:adjective}|{any:noun})
    - not {excluded:place}(,| but) {place}
  instead: [and, how about, what about, "(let's|can we|can you) try", then, maybe, "(do you have|is there) anything", same but, now]
  activity:
    - where can (I|we) {hint:FoodEstablishment}
    - (I'm|we're) {hint:FoodEstablishment}, what's good
    - (I|we) need (a|somewhere to) {hint:LodgingBusiness} [for {amount:person}]
    - "{hint:Event}"
    - is anything {hint:Event}
    - (I|we) (want|would like) to go ({hint:SkiResort}|{hint:Store})
    - (I need|any ideas for) (some|an) {hint:TouristAttraction}
    - "{kinds} {time}"
  named: ["{name}", "[the] {name}", "the {name} {kind}", "{name} in {place}"]
  subject: ["{name}", "<named>", "<named>", "(it|that one|this place|they|the {kind:same})", "{ordinal}"]
  party: ["for {amount:person}", "{time}", "for {amount:person} {time}", "for {amount:person} and {amount:night} (starting|arriving) {time}"]
  ordinal: ["the (first|second|third|fourth|fifth|last|2nd) one", "the (first|second|third|last)", "number (2|3|4)"]
  time: [now, right now, today, tonight, tomorrow, tomorrow (morning|evening), this weekend, next week, "on (Monday|Wednesday|Friday|Saturday|Sunday) [evening|afternoon]", "at (7 pm|9 am|18:30|noon)", the day after tomorrow, on (3 March|July 14), from 4 to 9 August]
  distance: ["(within|less than|no more than) (500 m|1 km|2 km|5 km|a mile|3 miles|300 metres)"]
  minimum: ["(at least|more than|over|above) #", "# or more"]
  maximum: ["(at most|less than|under|up to|no more than|below) #", "# or less"]
  amount.star: ["(2|3|4|5|two|three|four|five)( stars| star|-star)"]
  amount.money: ["(20|50|80|120|200) (euros|pounds|EUR)", "(€|£|$)(15|60|100|150)"]
  amount.person: ["(2|3|4|6|two|four|five|eight) (people|guests|adults)"]
  amount.night: ["(2|3|5|two|four) nights"]
  amount.metre: ["(2|5|10|15) km", "(300|800|1500|2000) (m|metres)"]
  amount.minute: ["(2|3|four) hours", "(30|45|90) minutes"]
  # Who comes along, and words that only point back. None of them sets a condition.
  relative: ["(wife|husband|partner|girlfriend|boyfriend|fiancée|mum|mom|dad|mother|father|parents|grandma|grandad|grandparents|son|daughter|kids|children|toddler|baby|teenagers|sister|brother|in-laws|brother-in-law|aunt|uncle|cousin|niece|nephew|boss|colleagues|clients|team|mates|group)"]
  company:
    - (I'm|we're) (coming|travelling|traveling|here|arriving|driving up|on holiday|on vacation) with (my|our) <relative>
    - (I'm|we're) (here|in the region|coming over) for (a|our|my) (wedding|conference|birthday|anniversary|honeymoon|reunion|meeting|graduation|getaway|business trip)
    - (I want to|I'd like to|I'm trying to) (treat|surprise|impress|take out) my <relative>
  aside:
    - " (for|with) (my|our) <relative>"
    - " (with|matching|meeting|that fits) (those|these|the same|my|similar) (criteria|requirements|preferences|conditions|needs)"
    - " {wishes:tails}"
  accepted: ["(will|would|should) (work|do|be fine|be okay|suit us|do nicely|do the trick)", "(works|is fine|is good|suits me|works for me)"]
  # A guest who repeats what was not found has given it up.
  surprise:
    - (no|really, no|what, no|so no|you have no|there are no) ({any:adjective} ({kinds}|places|ones|food|options)|{any:noun} [places]|{any:adjective})(?|? Then|? Okay,|? Pity.)
    - if (there are no|you have no|there aren't any|you can't find any) {any:adjective} ({kinds}|places|ones),

unlisted:
  cuisine: >-
    Georgian~, Tibetan~, Armenian~, Sicilian~, Cajun~, Filipino~, Hawaiian~, Burmese~, Mongolian~, Syrian~, Kenyan~,
    Finnish~, West Indian~, Sri Lankan~, Uzbek~, Chilean~, Maltese~, Icelandic~, Sardinian~, Laotian~, Ghanaian~,
    Andean~, Baltic~, Creole~, Bengali~, Sichuan~, South American~, Eastern Mediterranean~, organic~, molecular~,
    medieval~, raw~, macrobiotic~, street~, soul~, festive~, experimental~, comfort~, harvest~, island~, desert~,
    seasonal~, Thanksgiving~, eclectic~, inventive~, finger~, ramen, fondue, dumplings, tacos, falafel, pancakes,
    noodles, curry, dim sum, paella, game, oysters, schnitzel, waffles, risotto, lobster, small plates
  feature: >-
    tennis court, sea view, fireplace, hot tub, rooftop terrace, bowling alley, kitchenette, shuttle service, bike
    storage, childcare, climbing wall, piano, minibar, room service, laundry, bathtub, conference room, waterslide,
    steam bath, mountain view, darts, karaoke, planetarium, butler, hammock, cot, dishwasher, massage, yoga, billiards,
    luggage storage, orchard, stables, jukebox, canopy bed, lockers, high chairs, courtyard, quiet~, romantic~,
    soundproof~, eco-friendly~, adults-only~, secluded~, hypoallergenic~
  place: Lisbon, Oslo, Hamburg, New York, Kyoto, Bergen, Valencia, Lyon, San Diego, Krakow, Brighton, Obertal, Graz, Milan
  name: >-
    Hotel Windrose, Silver Otter, Blue Lantern, Casa Lumina, Quillfeather Inn, Villa Zafira, Marrowgate Museum, Old Compass,
    Trattoria Velluto, Birchwhistle, Pension Morgentau, Lantern House, Café Orbit, Northwind Lodge, Tin Whistle, Okapi
