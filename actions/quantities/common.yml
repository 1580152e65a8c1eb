# Digits, symbols and the way in which parts combine, for all languages. No word belongs here.
# A language's rule of the same name adds to these. docs/developers/quantities.md describes the notation.
digits:
  one_digit: '(?P<value>[1-9])'
  group_head: '(?P<value>[1-9]|1\d)'
  digit_group: '\d{3}([.,]\d\d)?'
  two_digits: '(?P<value>\d{1,2})'
  no_month_digits: '(?P<value>1[3-9]|2\d|3[01])'
  small_digits: '(?P<value>[1-9]|[12]\d|30)'
  year_digits: '(?P<year>(19|20)\d\d)'
  dotted_date: '(?P<day>\d{1,2})\.(?P<month>\d{1,2})\.(?P<year>(19|20)?\d\d)'
  dotted_day_month: '(?P<day>\d{1,2})\.(?P<month>\d{1,2})'
  # A leading zero shows the 24-hour clock.
  hour_digits: '(?P<hour>[1-9]|1\d|2[0-4])'
  late_hour: '(?P<hour>1[3-9]|2[0-3])'
  unparted_time: '(?P<hour>[01]\d|2[0-3])(?P<minute>[0-5]\d)'
  padded_hour: '(?P<hour>0\d?)'
  colon_time: '(?P<hour>[1-9]\d?):(?P<minute>\d\d)(:\d\d)?'
  padded_time: '(?P<hour>0\d?)[:.](?P<minute>\d\d)(:\d\d)?'
  dotted_time: '(?P<hour>[1-9]|1\d|2[0-4])\.(?P<minute>[0-5]\d)'

rules:
  # Before a digit, as in "l'8", the apostrophe is a token of its own.
  apostrophe: "[' | ’]"
  dash: '- | – | — | ‑'
  alone: before([. | ! | ?] <end>)
  # What may follow a number that counts nothing named: "for six | on Friday", but not "for six | rooms".
  pause: |
    before(<no_word> | <function_word>) not_before([(<to> | <or>) <number>] [+ | <dash>] <unit> | before(<digit_group>) after(1))
    after(<one_digit>) before(<to> not_before(<small_digits>) <numeral> <currency>)
  to: <dash>

  # After a label, as in "bus 1 200 m away", a space parts two numbers.
  label: '#'
  numeral: |
    <figures>
    <group_head> before(<digit_group>) not_after(<label> [.] <group_head>) {times=1000} <figures>
  number: |
    <numeral>
    <number_word:value>
    <fraction:value>
  one: ""
  count: <number> | <one>
  cents: <two_digits> {times=0.01}
  and_a_half: ""
  fraction: |
    <figures> <joined> k {times=1000} before(<currency>)
    [<numeral>] (½ {0.5} | ¼ {0.25} | ¾ {0.75})
    [<numeral>] (1/2 {0.5} | 1/4 {0.25} | 3/4 {0.75}) before(<unit>)
  small_number: <small_digits> | <below_hundred:value>

  currency: |
    (€ | eur) {currency=EUR}
    (£ | gbp) {currency=GBP}
    ($ | usd) {currency=USD}
    chf {currency=CHF}
  star_sign: '* | ★ | ⭐ | ☆'
  star_row: <star_sign> <star_sign> <star_sign> {3} [<star_sign> {1}] [<star_sign> {1}]
  # Folded, "º" is the letter "o".
  degrees: (° | <joined> º) [c] | ℃
  minutes: min
  hours: h
  people: ""
  children: ""
  night: ""
  weeks: ""
  nights: <night> {unit=night} | <weeks> {unit=night factor=7}
  below_zero: ""
  duration: <numeral> <joined> h {times=60} <joined> <two_digits>
  group: <count> (<people> | <children>)
  with: ', | & | +'
  party: <group> [<with>] <group> [[<with>] <group>]
  unit: |
    <currency> not_before(<joined> <numeral>) {unit=money}
    km {unit=metre factor=1000}
    m not_before(<joined> 2) {unit=metre}
    <minutes> {unit=minute}
    <hours> {unit=minute factor=60}
    (<stars> | <star_sign> not_before(<joined> <numeral>)) {unit=star}
    (<people> | <children>) {unit=person}
    <nights>
    <degrees> {unit=celsius}
    % {unit=percent}
  minus: not_after(<numeral> | <degrees>) (- | −) <joined>
  measure: |
    <number:number> [<dash>] <unit> [<and_a_half>]
    <numeral:number> <currency> <cents:plus> not_after(<one_digit>) before(<end> | <function_word>) <pause> {unit=money}
    <numeral:number> (, | .) <dash> [<currency>] {unit=money}
    <currency> <numeral:number> [(, | .) <dash>] {unit=money}
    (<minus> <number:number> <degrees> | <number:number> <degrees> <below_zero>) {unit=celsius factor=-1}
    <star_row:number> not_before(<joined> not_before(<no_word>)) {unit=star}
    <duration:number> {unit=minute}
    <party:number> {unit=person}
  bare: <number:number>
  range_end: <measure> | <bare>
  range: |
    <range_end@first> (<to> | (<or> | /) {either}) <measure@last>
    (<measure@first> <dash> | before(<currency>) <measure@first> <to>) <bare@last> <pause>
    <from> <range_end@first> <to> <range_end@last> not_before(<month>)
    <between> <range_end@first> <and> <range_end@last> not_before(<month>)
    <bare@first> (<to> | <or> {either}) <bare@last> (after(<numeral>) <detached> | <counted>) not_before([.] <month> | <dash> | <unit>)
  bound_before: |
    \< {bound=below} | \> {bound=above}
    (≤ | \< =) {bound=most} | (≥ | \> =) {bound=least}
  bound_after: <joined> + {bound=least}
  bounded: |
    [<bound_before>] <measure>
    <range_end> <bound_after> not_before(<numeral> | <currency> <numeral>)
    <bare> <bound_after> [<dash>] <unit>
    <bound_before> (<numeral:number> | <bare> (<pause> | <counted>)) not_before([.] <month>)
    <range>
  counted: ""
  per_stay: ""
  for_stay: ""
  out_of: /
  rating_word: ""
  article: ""
  stars: ""
  scale: <out_of> (5 | 10 {factor=0.5})
  score: |
    [<bound_before>] <bare> [[<stars>] <scale>] ([-] (<stars> | <star_sign>) | not_before([-] <unit>)) [<bound_after> [<stars>]]
    (<bare@first> (<to> | <or> {either}) | <between> <bare@first> <and>) <bare@last> (<stars> | not_before(<unit>))
  # "4/5" may be a date, and "4/5 stars" a choice.
  rating: |
    <rating_word> <score>
    <bound_before> <article> <rating_word> <bare>
    [<bound_before>] not_before(<two_digits> /) <bare> [<stars>] <scale> ([-] <stars> | not_before([-] <unit> | /)) [<bound_after>]
  top: ""
  amount: |
    after(<top> [-]) <bare> not_before([-] <unit> | <joined> . <month>)
    <rating> {unit=star}
    <bounded> [peek(<for_stay@stay>)]
    (<bounded> | not_before(<small_digits>) <bare>) <per_stay> [<bound_after>]
    <detached> <numeral:number> <detached>
    <start> <bare> <alone>
    before(<number_word>) (after(<start> | . | ! | ?) | not_before(<capital>)) <bare> <counted>

  month: <month_name> | <month_abbreviation> [. before(<numeral>)]
  year: '[,] <year_digits> not_before(<unit>)'
  dotted_day: <dotted_day_month> <joined> .
  date: |
    <dotted_date>
    <dotted_day> before(<to> (<dotted_day> | <dotted_date>)) | after(<dotted_day> <to>) <dotted_day>
    <year_digits> (- | /) <two_digits:month> (- | /) <two_digits:day>
    <two_digits:day> (- | /) <two_digits:month> (- | /) <year_digits>
    <two_digits:day> / <two_digits:month> / <two_digits:year>
  or_later: ""
  or_earlier: ""
  open_clock: <loose_clock@since> <or_later> | <loose_clock@till> <or_earlier>
  named_day: ""
  day: <named_day>
  day_count: ""
  days_back: <day_count> {times=-1}
  day_range: |
    <between> (<day@first> | <day_of_month@first>) <and> <day@last>
    before(<small_digits>) <day_of_month@first> <and> <date@last> {adjacent}
    (<from> | <between>) <month@first> (<to> | <and>) <month@last>
  day_of_month: <day_number:day>
  day_number: <two_digits>
  part: ""
  range_day: <day> [<part>]
  morning: '{part_start=6 part_end=12}'
  midday: '{part_start=12 part_end=14}'
  afternoon: '{part_start=12 part_end=18}'
  evening: '{part_start=18 part_end=24}'
  late_night: '{part_start=22 part_end=30}'
  hour: <hour_digits> | <below_hundred:hour>
  clock: not_after(<one>) <late_hour> <joined> h [<joined> <two_digits:minute>]
  loose_clock: <clock> | <dotted_time> not_before(<unit>) {earliest=7}
  clock_range: |
    [<from>] <loose_clock@since> <to> <clock@till>
    [<from>] <clock@since> <to> <loose_clock@till> <pause>
    <between> <loose_clock@since> <and> <clock@till>
    <between> <clock@since> <and> <loose_clock@till> <pause>
  time: <clock@at> | <clock_range>
  time_on_a_day: <time>
  time_span: <duration> | <number> <hours> {times=60}
  some_part: ""
  day_part: ""
  days: ""
  on_day: <day>
  on_days: <days>
  when: <day_part> | <on_day> | <some_part>
  period: |
    <day_range> | <when> | <on_days>
    <when> [, | .] <time_on_a_day> [<some_part>]
    <time> [[,] <when>]
    (<on_days> | <day_range>) (<some_part> | <time>)
    (<some_part> | <time>) <on_days>
  ignore: 24/7 | 24 [-] <hours> [<out_of> 24]
  compound: ""
  compound_head: ""
