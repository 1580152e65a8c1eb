# Times, amounts and ordinals in English. Each line of a rule is one alternative; see docs/quantities.md.
locale: en_GB

following:
  plural: '(most|least|best|top|\w+est)|([a-z]+ ){0,2}\w{2,}[^isu ]s'

rules:
  # Small words
  to: to | until | til/l | through | thru
  from: from
  between: between
  and: and | & | <dash>
  or: or
  function_word: |
    at | on | in | for | from | to | until | till | with | without | near | by | around | and | or | but | if | so
    after | before | please | pls | thank/s | then | too | instead | that | which | is | are | would | will | i | we | as
    today | tonight | tomorrow | this | next | starting | <weekday_name> | <numeral>

  # Phrases that only look like quantities
  ignore: |
    (good | nice | great | lovely | wonderful | pleasant) (morning | afternoon | evening | night | weekend)
    (all | it | everything | enough | bye | goodbye) for (now | today | tonight)
    (help/ing | assistance) [me] today
    for now | now that | now then
    <start> [ok | okay | and | great | thanks] [,] now [,] (i | im | id | we | can | could | please | lets | find | show)
    (first | last) (of all | but not least) | at (first | last)
    (last | past) (<weekday_name> | <month_name> | night | week | weekend | month | year)
    (one | 1 | a) (second | sec | moment) | (wait | just | hold on) (one | 1) minute | one day
    <number> (days | hours | times) a (week | day)
    <number> (minutes | hours | days | weeks) ago
    (once | twice | per) [a] week
    four seasons | three peaks
    (few | several) (hundred | thousand) [<unit>] | <one_to_nine> <tens> <currency>
    the (last | past) <number> <nights>

  # Numbers
  one_to_nine: |
    one {1} | two {2} | three {3} | four {4} | five {5}
    six {6} | seven {7} | eight {8} | nine {9}
  tens: |
    twenty {20} | thirty {30} | (forty | fourty) {40} | fifty {50}
    sixty {60} | seventy {70} | eighty {80} | ninety {90}
  below_hundred: |
    <one_to_nine>
    ten {10} | eleven {11} | twelve {12} | thirteen {13} | fourteen {14}
    fifteen {15} | sixteen {16} | seventeen {17} | eighteen {18} | nineteen {19}
    <tens> [[-] <one_to_nine> not_before([-] star)]
  below_thousand: |
    <below_hundred>
    (<below_hundred> | [a] {1} | [a] couple [of] {2}) hundred {times=100} [[and] <below_hundred>]
  number_word: |
    zero {0}
    <below_thousand>
    (<below_thousand> [and a half {0.5}] | [a] {1}) thousand {times=1000} [[and] <below_thousand:value>]
  fraction: |
    (<numeral> | <below_hundred>) and a half {0.5}
    a couple [of] {2} before(hours | days | nights | weeks | miles | km)
  one: (a | an) {1}
  and_a_half: and a half {plus=0.5}
  label: bus | line | route | room | number | no | platform | gate | top | for not_before(1)
  nth_word: |
    first {1} | second {2} | third {3} | fourth {4} | fifth {5} | sixth {6}
    seventh {7} | eighth {8} | ninth {9} | tenth {10} | eleventh {11}
    twelfth {12} | thirteenth {13} | fourteenth {14} | fifteenth {15} | sixteenth {16}
    seventeenth {17} | eighteenth {18} | nineteenth {19} | twentieth {20} | thirtieth {30}
  nth_digits: <two_digits> <joined> (st | nd | rd | th)
  nth: <nth_digits> | [(twenty {20} | thirty {30}) [-]] <nth_word>

  # Amounts
  currency: |
    euro/s {currency=EUR}
    (pound/s | quid) {currency=GBP}
    (dollar/s | bucks) {currency=USD}
    [swiss] franc/s {currency=CHF}
  degrees: degree/s [celsius | centigrade | c] not_before(fahrenheit | f) | celsius
  minus: minus
  below_zero: below [zero | freezing] not_before(<number>)
  hours: hour/s | hr | hrs
  minutes: minute/s | mins
  weeks: week/s
  stars: "[michelin] star/s/red"
  people: |
    people | person/s | ppl | pax | guest not_before(house/s) | guests
    adult/s | grown-ups | travellers | travelers
  children: child/ren | kid/s | teenager/s | toddler/s | baby | babies | infant/s
  night: night/s | nite/s | day/s
  unit: |
    (kilometre/s | kilometer/s | kms) {unit=metre factor=1000}
    (metre/s | meter/s) {unit=metre}
    (mile/s | mi) {unit=metre factor=1609.344}
    yard/s {unit=metre factor=0.9144}
    (feet | ft) {unit=metre factor=0.3048}
    of us {unit=person}
    grand not_before(hotel/s) {unit=money factor=1000}
    (percent | per cent) {unit=percent}
  duration: |
    (half [an | a] | a half) [-] hour {30}
    [a] quarter [of an] hour {15}
    three quarters of an hour {45}
    not_after(<currency> | <numeral> | km | miles | once | twice) an hour/s {60}
    an hour and a half {90}
    (<number> | an {1}) <hours> {times=60} [and] <number> <minutes>
  with: and | plus | with
  party: '[a] (family | party | group) of <number> <pause>'
  measure: |
    not_after(<currency> | <numeral>) (a {number=1} | half a {number=0.5}) before(mile | kilometre | kilometer | km) <unit> [<and_a_half>]
    not_after(<currency> | <numeral> | in) a before(week) <nights> [<and_a_half>] {number=1}
    <number> days [, | / | and] <number:number> nights {unit=night}
    a fortnight {number=14 unit=night}
  approximately: about | around | roughly | approximately | approx [.]
  more: |
    (more | greater | higher | better | longer | further | farther | bigger | larger | warmer | dearer) than
    more expensive than | over | above | exceeding
  less: (less | fewer | lower | cheaper | shorter | closer | nearer | smaller | colder | worse) than | under | below
  negation: (no | not | nothing | never | dont want to | do not want to | cant | cannot) [pay | spend | walk | cost | be]
  bound_before: |
    <more> [<approximately>] {bound=above}
    <less> [<approximately>] {bound=below}
    (at least | atleast | [a] minimum [of] | min [.] | starting at | upwards of | <negation> <less>) [a before(<number>)] {bound=least}
    from before(<currency> | <number> (<currency> | stars) | after((rating | rated) from)) {bound=least}
    (at most | up to | upto | [a] maximum [of] | max [.] | <negation> <more>) [<approximately>] {bound=most}
    (within [a radius of | a] | [a] budget (of | is)) [<approximately>] {bound=most}
  bound_after: |
    (or | and) (more | above | over | higher | better | up | upwards | longer) not_before(than | to) <no_comparison> {bound=least}
    (or | and) (less | fewer | below | under | lower | cheaper | shorter | closer) not_before(than) <no_comparison> {bound=most}
    (minimum | at least | at the least | upwards | plus before(<end> | <stars>)) not_before(of | <number>) {bound=least}
    (max | maximum | at most | at the most | tops) not_before(of | . <numeral> | <number>) {bound=most}
  no_comparison: not_before(<number_word> | expensive | central)
  counted: not_after(one) <plural>
  per_stay: '[per person | pp] ((per | a | each | /) ((night | day) {per=1} | week {per=7} | month {per=30}) | nightly {per=1} | weekly {per=7})'
  for_stay: '[in total | total] for (<number:number> | (a | the) [whole] {number=1}) [-] <nights>'
  top: (top | best | first | cheapest | nearest | closest) not_before(one)
  out_of: out of
  scale: out of (five | ten {factor=0.5})
  article: a
  rating_word: ([[michelin] star] (rating/s | score) [of | is | should be | :] | rated [at | as | with] | <stars> (of | :)) not_before(one <function_word>)
  amount: |
    for <small_number:number> not_after(one) [+ <one_digit:plus>] (<pause> | before(may i | am i)) {unit=person}
    after(<start> | table | room | reservation | book/ing | just | only) for one <pause> {number=1 unit=person}
    (sleeps | sleeping | (we are | we're | there are | there will be) before(<small_number> <no_word>)) <small_number:number> <pause> {unit=person}
    for a night not_before(out | club | of) {number=1 unit=night}

  # Ordinals
  place: <nth> | last {-1} | ((second | 2nd | next) [-] [to] [-] last | penultimate | last but one) {-2}
  not_a_result: |
    time/s | floor | day/s | night | week/s | weekend | month | year/s | minute | hour | half
    class | aid | name | thing | century | avenue | street | world | few | <number> not_after(one) not_before([-] <unit>) | <weekday_name>
  ordinal: |
    the <place:position> (one | not_before([-] <not_a_result>))
    <place:position> (one | option | result)
    <nth_digits:position> not_before([-] <not_a_result>)
    after(<start> | <place> (and | or | ,)) <place:position> <alone>
    the (former {position=1} | latter {position=-1}) <pause>
    not_after(phone | bus | line | route | room | house | reference) (number | no . | nr [.] | option | #) <small_number:position> not_before(<unit>)

  # Days
  month: sep {month=9}
  weekday: |
    <weekday_name>
    mondays {weekday=0} | tuesdays {weekday=1} | wednesdays {weekday=2} | thursdays {weekday=3}
    fridays {weekday=4} | saturdays {weekday=5} | sundays {weekday=6}
    tues {weekday=1} | weds {weekday=2} | thur/s {weekday=3}
    <weekday_abbreviation> not_after(sat | sun | wed | mon)
    <weekday_abbreviation> before([.] (<part> | <clock> | <to> <weekday_abbreviation>))
    after(on | this | next | coming | <weekday_abbreviation> <to>) <weekday_abbreviation> <pause>
  not_the_verb: not_after(may before(be | have | not | also | need | want))
  day_number: <two_digits> <joined> . | <nth>
  date: |
    [the] <day_number:day> [of | -] <month> <not_the_verb> [<year>]
    <month> [the] (<two_digits:day> | <nth:day>) not_before([-] <unit> | <half> | oclock) [<year>]
    [the] <nth:day> of the <nth:month> <pause> [<year>]
    <two_digits:month> / <no_month_digits:day> / <year_digits>
    after(<start> | on | from | <to>) <two_digits:day> / <two_digits:month> not_before(<unit> | /)
  christmas: christmas | xmas
  holiday: |
    <christmas> {month=12 day=24 length=3}
    <christmas> eve {month=12 day=24} | <christmas> day {month=12 day=25} | boxing day {month=12 day=26}
    ((new years | new year) eve | nye) {month=12 day=31} | (new years | new year) day {month=1 day=1}
    not_after(happy) (new years | new year) {month=12 day=31 length=2}
    easter {easter=-2 length=4} | good friday {easter=-2} | easter sunday {easter=0} | easter monday {easter=1}
    valentines day {month=2 day=14}
  week: this week {weeks=0} | (next | [the | this] coming) week {weeks=1} | the week after next {weeks=2}
  week_count: <count> <weeks> {times=7} | a fortnight {14}
  day_count: <count> day/s | <week_count>
  day: |
    (not_after(for) (<day_count:shift> after | <days_back:shift> before) | the day (after {shift=1} | before {shift=-1})) <named_day>
    (<week_count:shift> (on | before(today | tomorrow)) | not_after(for) <week_count:shift> from) before(<weekday> | today | tomorrow) <named_day>
    ([the] <weekday> after next | not this <weekday> [,] but (next | the next | the one after) [one | <weekday>]) {not_today shift=7}
    <weekday> (week <pause> {shift=7} | in <week_count:shift> [time])
    [the] <place:nth> <weekday> (of | in) <month> [<year>]
  named_day: |
    today/s {days=0} | yesterday/s {days=-1}
    (tomorrow/s | tommorow | tomorow | tommorrow | tmrw | tmr) {days=1}
    day after tomorrow {days=2}
    in <day_count:days> [time] | <day_count:days> from (now | today)
    [this | [this] coming | every] <weekday> | next <weekday> {not_today}
    <weekday> [of] <week> | <week> [on] <weekday>
    [(<weekday_name> | <weekday_abbreviation> [.]) [,]] <date>
    <weekday> [,] (the <nth:day> not_before(one) | <nth_digits:day> <pause>)
    after(on) the <nth_digits:day> <pause>
    not_after(merry | happy) <holiday> ([<year>] <pause> | before(<part> | weekend | holiday/s | week))
  month_part: |
    (early | [the] (beginning | start) of) {to_day=10 to_weekday=1}
    (mid [-] | [the] middle of) {from_day=11 to_day=20 from_weekday=1 to_weekday=3}
    (late | [the] end of) {from_day=21 from_weekday=4}
  days: |
    [<month_part>] <week> | ([the] rest of | <month_part>) the week {weeks=0}
    [<week>] ([on] (weekdays | a weekday | workdays | working days) | during the week) [<week>] {workdays to_weekday=4}
    [the] <place:nth> (weekend {weekday=5 length=2} | week {length=7}) (of | in) <month> [<year>]
    [the] weekend (of {its_weekend=of} | after {its_weekend=after} | before {its_weekend=before}) <named_day> | [the] weekend [of] <day_range>
    [in | during | for] [the] week (of {its_week} | (starting | beginning | commencing) [on] {week_from}) <named_day>
    [this | the | [this | the] coming] weekend/s {weekends=0}
    next weekend {weekends=1} | the weekend after next {weekends=2}
    [<month_part>] (this month {months=0} | next month {months=1}) | <month_part> the month {months=0}
    (in | during | for | this | next | [in | at] <month_part>) <month> <not_the_verb> not_before(<two_digits> not_before(<unit>)) [<year>]
    <month> <year>
    <month_name> not_after(may | march | april | june | august) | <start> <month_name> <alone>
    [in | over | for] the (next | coming) (<day_count:length> | [few] days {length=3}) {days=0}
    next (<number:length> days | few days {length=3}) {days=0}
    in <year_digits> <pause>
  day_of_month: the <day_number:day>
  day_range: |
    [from] (<range_day@first> | <day_of_month@first>) <to> <range_day@last> not_after(<weekday> | <part>)
    [from] <range_day@first> <to> (<range_day@last> | <day_of_month@last> <pause> not_before(<half>))
    between <day@first> and <day_of_month@last> <pause>
    from before(the) <day_of_month@first> <to> <day_of_month@last> <pause>

  # Times of day
  part: |
    morning/s <morning>
    (lunchtime | lunch time) <midday>
    afternoon/s <afternoon>
    (evening/s | night/s) <evening>
  some_part: |
    in the [early | late] <part> not_after(night) | at before(lunchtime | lunch time) <part>
    ([late] at | in the | during the) night <late_night>
  day_part: |
    (tonight/s | tonite) {days=0} <evening>
    this <part> {days=0}
    [on] <day> [.] (<part> | <some_part>)
    <some_part> [on | of] <day>
  half: (am | a.m [.]) {half=am} | (pm | p.m [.]) {half=pm}
  spoken_minutes: '[a] quarter {15} | <small_number> [<minutes>]'
  said_minutes: fifteen {minute=15} | thirty {minute=30} | forty [-] five {minute=45}
  spoken_clock: |
    <hour> (oclock | o clock)
    not_after(<nth>) half [past] <hour> not_before(<unit>) {minute=30}
    <hour> [-] ish
    <spoken_minutes:minute> past <hour>
    (before([a] quarter | twenty) | after(at) before(five | ten | <number> <minutes>)) <spoken_minutes:minutes_to> to <hour> not_before(<unit>)
  clock: |
    (<hour> [<said_minutes>] | <padded_hour> | <colon_time> | <dotted_time> | <padded_time> | <spoken_clock>) <half>
    <unparted_time> (hrs | hours | h)
    <colon_time> {earliest=7} | <padded_time> not_before(<unit>)
    <spoken_clock> {earliest=8 spoken}
    [12] (noon | midday) {hour=12} | [12] midnight {hour=24}
  # These are times only after a word such as "at".
  loose_clock: <hour> [<said_minutes>] {earliest=8 spoken}
  sure_clock: <clock> | <loose_clock> <pause> not_after(one) not_before(<to> <numeral> | <numeral> <month> | <digit_group>)
  or_later: (or | and) (later | after <pause>) | onward/s | at the earliest
  or_earlier: (or | and) (earlier | sooner | before <pause>) | at the latest
  counted_from: <children> | age/s/d | price/s | rooms | groups | rating | rated | <stars>
  time: |
    not_after(look/ing) (at | @) [<approximately>] <sure_clock@at>
    (<approximately> | for) <clock@at>
    ((after | later than) {strict} | not before | (no | not) earlier than | as early as | (at or | on or) after) <sure_clock@since>
    ((before | earlier than) {strict} | until | til/l | not after | (no | not) later than | as late as | at or before) <sure_clock@till>
    ([starting] from | starting [at] | earliest [at]) <clock@since> | (by | up to | latest [at | by]) <clock@till>
    not_after(<counted_from>) (from <sure_clock@since> not_before(<to> <number>) | by <sure_clock@till>)
    [at | from | by] <open_clock>
  time_on_a_day: |
    (at | <approximately>) <loose_clock@at> not_before([<to> <number>] [-] <unit>)
    (from <loose_clock@since> <to> | between <loose_clock@since> and) <loose_clock@till> <pause>

  period: |
    [right | just] now {minutes=0}
    (currently | at the moment | at present | right away | straight away) {minutes=0}
    in [<approximately>] <time_span:minutes> [time] not_before(['] (walk/ing | drive | by | on foot | of | or less))
    [in | within | for | over] the next (<time_span:minutes> | hour {minutes=60} | few hours {minutes=180}) {from_now}
    (at | over | for) before(<holiday>) <day>
    ((until | till) {edge=until} | before {edge=before} | after {edge=after}) <day>
    <start> <part> <alone> not_after(night/s)
    at <loose_clock@at> (<day_part> | <some_part>)
  on_day: on <day>
  on_days: (on | at | over) <days>
  time_span: <number> <minutes>
