# Times, amounts and ordinals in German. Each line of a rule is one alternative; see docs/quantities.md.
locale: de_DE

following:
  plural: '\w{3,}(e|en|er|eln|ern|s)'

rules:
  # Small words
  to: bis [zum | zu | einschließlich]
  from: von | vom | ab [dem]
  between: zwischen [dem]
  and: und [dem] | <dash>
  or: oder
  function_word: |
    um | am | im | in | an | ab | für | von | vom | bis | mit | ohne | nahe | bei/m | und | oder | aber | zum | auf
    vor | nach | bitte | danke | noch | schon | dann | auch | ist | sind | wäre | frei | offen | geöffnet | los | reservieren | buchen
    heute | morgen | übermorgen | diese-/n/s | nächste/n/s | <weekday_name> | <numeral>

  # Phrases that only look like quantities
  ignore: |
    (gute/n | schöne/n/s) (morgen | abend | nacht | nachmittag | wochenende | <weekday_name>)
    <start> morgen before((, | !) not_before(<end> | <numeral> | <time> | bitte))
    (alles | wars | wär's | reicht | genug) für (heute | jetzt)
    <start> [ok | und | gut | danke] [,] jetzt (brauche | suche | möchte | hätte | bitte | noch | zeig/e)
    (letzte/n/s | vorige/n | vergangene/n) (<weekday_name> | <month_name> | nacht | woche | wochenende)
    (als | fürs | für das) (erste/s | letztes)
    (frohe/s | schöne) (weihnachten | ostern)
    <number> (tage | stunden | mal) (die | pro | in der | am) (woche | tag)
    vor <count> (<minutes> | <hours> | tagen | <weeks>)
    zu mittag (essen | gegessen) | zu abend
    (paar | einige | mehrere) (hundert | tausend) [<unit>] | (den | die) letzten <number> <nights>
    drei zinnen | vier jahreszeiten | (gib | gebt | in | außer) acht not_before(<unit>) | acht geben

  # Words that are written as one
  compound: |
    <number_word> [<stars> | <lasting>]
    <weekday_name> [s] (<part> | <habitual_part>)
    (<one_to_nine> | ein) einhalb
    <month_name> (woche | wochenende)
    (<one_to_nine> | ein) und <nth_word>
  compound_head: (<one_to_nine> | ein | null) (stern/e | personen)

  # Numbers
  one_to_nine: |
    eins {1} | (zwei | zwo) {2} | drei {3} | vier {4} | fünf {5}
    sechs {6} | sieben {7} | acht {8} | neun {9}
  tens: |
    zwanzig {20} | dreißig {30} | vierzig {40} | fünfzig {50}
    sechzig {60} | siebzig {70} | achtzig {80} | neunzig {90}
  below_hundred: |
    <one_to_nine>
    zehn {10} | elf {11} | zwölf {12} | dreizehn {13} | vierzehn {14}
    fünfzehn {15} | sechzehn {16} | siebzehn {17} | achtzehn {18} | neunzehn {19}
    [(<one_to_nine> | ein {1}) <joined> und] <tens>
  below_thousand: |
    <below_hundred>
    (<below_hundred> | [ein] {1}) hundert {times=100} [<joined> [und] <below_hundred>]
  number_word: |
    null {0}
    <below_thousand>
    (<below_thousand> [einhalb {0.5}] | [ein] {1}) tausend {times=1000} [<joined> [und] <below_thousand:value>]
  fraction: |
    (<below_hundred> | ein {1}) [und] einhalb {0.5}
    anderthalb {1.5}
  one: ein/e/en/em/er {1}
  bare: <one:number> before((bis | oder) zwei)
  label: bus | linie | zimmer | nummer | nr | gleis | top | für not_before(1)
  nth_word: |
    erste/n/r/s {1} | zweite/n/r/s {2}
    dritte/n/r/s {3} | vierte/n/r/s {4}
    fünfte/n/r/s {5} | sechste/n/r/s {6}
    siebte/n/r/s {7} | achte/n/r/s {8}
    neunte/n/r/s {9} | zehnte/n/r/s {10}
    elfte/n {11} | zwölfte/n {12} | dreizehnten {13} | vierzehnten {14}
    fünfzehnten {15} | sechzehnten {16} | siebzehnten {17} | achtzehnten {18}
    neunzehnten {19} | zwanzigsten {20} | dreißigsten {30}
  nth: <two_digits> <joined> (. | te | ten) | [(<one_to_nine> | ein {1}) <joined> und] <nth_word>

  # Amounts
  currency: |
    euro/s {currency=EUR}
    pfund {currency=GBP}
    dollar {currency=USD}
    [schweizer] franken {currency=CHF}
  degrees: grad [celsius]
  minus: minus
  below_zero: unter null | minus not_before(<number>)
  hours: stunde/n | std | gehstunden
  minutes: minute/n | gehminuten | fahrminuten | autominuten
  weeks: woche/n
  stars: "[michelin [-]] stern/e/en"
  people: person/en | pers | leute/n | gast | gäste/n | erwachsene/n/r | erw [.]
  children: kind/er/ern | jugendliche | kleinkind/er | baby/s
  lasting: |
    stündig/e/en/er/es {unit=minute factor=60}
    minütig/e/en/er/es {unit=minute}
    köpfig/e/en {unit=person}
  kilometres: (kilometer/n | km) {unit=metre factor=1000}
  night: nacht | nächte/n | übernachtung/en | ün | tage/n
  unit: |
    <kilometres> | <lasting>
    (meter/n | höhenmeter/n | hm) {unit=metre}
    meile/n {unit=metre factor=1609.344}
    prozent {unit=percent}
  duration: |
    <one> stunde {times=60}
    [eine/r] halbe/n stunde {30}
    [eine/r] (viertelstunde | viertel stunde) {15}
    [eine/r] (dreiviertelstunde | dreiviertel stunde) {45}
    <count> <hours> {times=60} [und] <number> <minutes>
  with: und | plus | mit
  party: |
    (familie | gruppe) (von | mit) <number> <pause>
    zu (zweit {2} | dritt {3} | viert {4} | fünft {5} | sechst {6} | siebt {7})
    zu (acht {8} | neunt {9} | zehnt {10})
  measure: |
    <number> tage [, | / | und] <number:number> nächte {unit=night}
    <one:number> [-] (<kilometres> | <nights> | <stars> {unit=star} | before(euro | meile) <unit>)
    ein/en/em halbe-/r/n {number=0.5} <kilometres>
  approximately: etwa | ungefähr | circa | ca [.] | rund | so
  more: (mehr | höher | besser | länger | weiter | größer | teurer | wärmer) als | über | oberhalb [von]
  less: (weniger | niedriger | billiger | günstiger | kürzer | näher | kleiner | kälter | schlechter) als | unter | unterhalb [von]
  negation: nicht | nichts | keinesfalls
  bound_before: |
    <more> [<approximately>] {bound=above}
    <less> [<approximately>] {bound=below}
    (mindestens | wenigstens | zumindest | minimum | (mind | min) [.] | ab | <negation> <less>) {bound=least}
    ([bis] (höchstens | maximal | max [.]) | maximum | bis [zu] | <negation> <more>) [<approximately>] {bound=most}
    (innerhalb [von] | [im | in einem] (umkreis | radius) [von] | budget (von | ist)) [<approximately>] {bound=most}
  bound_after: |
    ((oder | und) (mehr | höher | besser | darüber | länger | aufwärts) | aufwärts) not_before(als) {bound=least}
    (oder | und) (weniger | darunter | günstiger | billiger | kürzer | näher) not_before(als) {bound=most}
    (mindestens | minimum | plus before(<end> | <stars>)) not_before(<count>) {bound=least}
    (höchstens | maximal | maximum | max) not_before([.] <count>) {bound=most}
  counted: not_after(eins) <plural>
  per_stay: '[pro person] ((pro | die | je | / | in der | am | im) ((nacht | übernachtung | tag) {per=1} | woche {per=7} | monat {per=30}) | wöchentlich {per=7})'
  for_stay: '[insgesamt] für (<count:number> | die [ganze] {number=1}) <nights>'
  top: top | besten | ersten | günstigsten
  out_of: von
  scale: von fünf
  article: eine | einer
  rating_word: (bewertung | sternebewertung | sternbewertung | sternezahl | sterneanzahl | rating) [von | mit | :] | bewertet [mit] | sterne (:)
  rating: <score> bewertet
  amount: |
    für <small_number:number> not_after(eins) [+ <one_digit:plus>] <pause> {unit=person}
    für <one> (<people> | <children>) {number=1 unit=person}
    <start> <one> <people> <alone> {number=1 unit=person}
    wir sind <small_number:number> <pause> {unit=person}

  # Ordinals
  place: |
    <nth>
    letzte/n/r/s/re/ren/res {-1}
    vorletzte/n/r/s {-2}
    erstere/n/s {1}
  not_a_result: |
    mal | stock | etage | tag/e/en | nacht | woche/n | wochenende | monat | jahr/e/en | zeit
    minute | hälfte | klasse | hilfe | blick | jahrhundert | weltkrieg | beiden | paar | <number> not_before([-] <unit>) | <weekday_name>
  ordinal: |
    (der | die | das | den | dem | des | zum | zur | vom | beim | im) <place:position> not_before(<not_a_result> | <month>)
    after(<start> | <place> (und | oder | ,)) <place:position> not_after(.) <alone>
    not_after(bus | linie | zimmer | haus) (nummer | nr [.] | option | #) <small_number:position> not_before(<unit>)

  # Days
  month: jänner {month=1} | feber {month=2} | mrz {month=3}
  weekday: |
    <weekday_name> | sonnabend {weekday=5}
    montags {weekday=0} | dienstags {weekday=1} | mittwochs {weekday=2} | donnerstags {weekday=3}
    freitags {weekday=4} | samstags {weekday=5} | sonntags {weekday=6}
    <weekday_abbreviation> (<joined> . | not_after(so)) before(<part> | [um | ab] <clock> | <to> <weekday_abbreviation>)
    after(am | <next> | <coming> | <weekday_abbreviation> [.] <to>) <weekday_abbreviation> <pause>
  day_number: <nth>
  date: |
    <day_number:day> <month> [<year>]
    <dotted_day_month> <joined> . not_before(<unit> | uhr) [<year_digits>]
    after(am | vom | zum | den | <dotted_day_month> [.] <to>) <dotted_day_month> not_before(<unit> | uhr)
    <nth:day> <nth:month> (after(.) | <pause>) [<year_digits>]
  holiday: |
    weihnachten {month=12 day=24 length=3}
    (heiligabend | heilige-/n/r abend) {month=12 day=24}
    (christtag | [(ersten | 1.)] (weihnachtstag | weihnachtsfeiertag)) {month=12 day=25}
    (stefanitag | stephanstag | (zweiten | 2.) (weihnachtstag | weihnachtsfeiertag)) {month=12 day=26}
    (silvester | sylvester) {month=12 day=31} | (neujahr | neujahrstag) {month=1 day=1}
    ostern {easter=-2 length=4} | karfreitag {easter=-2} | ostersonntag {easter=0} | ostermontag {easter=1}
    pfingsten {easter=48 length=3} | pfingstsonntag {easter=49} | pfingstmontag {easter=50}
    valentinstag {month=2 day=14} | (dreikönig | dreikönigstag) {month=1 day=6}
  this: diese/n/r/s/m
  next: nächste/n/r/s
  coming: kommende/n/r/s
  after_next: übernächste/n/r/s
  week: (<this> {weeks=0} | [der] (<next> | <coming>) {weeks=1} | [der] <after_next> {weeks=2}) woche
  day_count: <count> (tag/e/en | <weeks> {times=7})
  day: |
    (not_after(für) (<day_count:shift> nach | <days_back:shift> vor) | tag (nach {shift=1} | vor {shift=-1})) [dem] <named_day>
    before(<weekday> | heute | morgen) <named_day> in (before(<count> <weeks> | 14 | vierzehn) <day_count:shift> | (acht | 8) tagen {shift=7})
    (<after_next> <weekday> | nicht diesen <weekday> [,] sondern [den] (<next> | darauf | danach) [<weekday>]) {not_today shift=7}
    <place:nth> <weekday> im <month> [<year>]
  named_day: |
    heut/e {days=0} | gestern {days=-1} | vorgestern {days=-2} | übermorgen {days=2}
    not_after(am | jeden | frühen | späten | <next>) morgen {days=1}
    in <day_count:days>
    [<this> | <coming> | jeden] <weekday> | <next> <weekday> {not_today}
    <weekday> <week> | <week> [am] <weekday>
    [(<weekday_name> | <weekday_abbreviation> (. | not_after(so))) [,] [den | dem | der]] <date>
    <weekday> [,] (den | dem | der) <nth:day>
    after(am) before(<two_digits>) <nth:day> not_before(<not_a_result>)
    <holiday> [<year>]
  month_part: anfang {to_day=10 to_weekday=1} | mitte {from_day=11 to_day=20 from_weekday=1 to_weekday=3} | ende {from_day=21 from_weekday=4}
  weekend_or_week: wochenende {weekday=5 length=2} | woche {length=7}
  days: |
    [in | <month_part>] <week> | <month_part> (der woche {weeks=0} | des monats {months=0})
    [<week>] ((unter | während) der woche | wochentags | werktags | an (wochentagen | werktagen)) [<week>] {workdays to_weekday=4}
    [am | das | die | in der] <place:nth> (<weekend_or_week> [im] <month> | <month> <weekend_or_week>) [<year>]
    [am] wochenende (vom {its_weekend=of} | nach {its_weekend=after} | vor {its_weekend=before}) [dem] <named_day> | [am] wochenende <day_range>
    [in der | die] woche (vom {its_week} | des {its_week} | ab [dem] {week_from}) <named_day>
    [am | übers | über das] [<this> | <coming>] wochenende {weekends=0} | (wochenends | an wochenenden) {weekends=0}
    [am] (<next> {weekends=1} | <after_next> {weekends=2}) wochenende
    [in | im | <month_part>] (<this> {months=0} | (<next> | <coming>) {months=1}) monat/s
    (im | für | <this> | <next> | <month_part>) <month> [<year>]
    <month> <year>
    <month_name> not_after(august) | <start> <month_name> <alone>
    (in den | die) (<next> | <coming>) (<day_count:length> | [paar] tage/n {length=3}) {days=0}
    im jahr <year_digits>
  day_range: |
    [<from>] (<range_day@first> | <day_of_month@first>) <to> <range_day@last> not_after(<weekday> | <part> | heute)
    [<from>] <range_day@first> <to> (<range_day@last> | <day_of_month@last> after(.) <pause>)
    [<from>] <dotted_day_month@first> <to> <day@last>
    vom <day_of_month@first> <to> <day_of_month@last> <pause>

  # Times of day
  part: |
    (morgen | früh) <morning> | vormittag {part_start=8 part_end=12}
    (mittag | mittagszeit) <midday> | nachmittag <afternoon>
    abend <evening> | nacht <late_night>
  habitual_part: |
    morgens <morning> | vormittags {part_start=8 part_end=12}
    mittags <midday> | nachmittags <afternoon>
    abends <evening> | nachts <late_night>
  some_part: <habitual_part> | (am [frühen | späten] | jeden | gegen | in der | (zur | zu | um die | über [die]) before(mittag | mittagszeit)) <part>
  day_part: |
    [am | an] <day> [<joined> s] (<part> | <some_part>)
    <this> <part> {days=0}
    [am] <next> before(morgen) <part> {days=1}
  spoken_minutes: viertel {15} | <small_number> [<minutes>]
  minutes_back: <spoken_minutes> {times=-1}
  spoken_clock: |
    halb {minutes_to=30} | (dreiviertel | drei viertel) {minutes_to=15} | not_after(im | das | dem) viertel {minutes_to=45}
    not_after(für | sind) (<spoken_minutes:minute> nach | <minutes_back:minute> vor) (halb {minutes_to=30} | not_before(<late_hour>))
  clock: |
    (<hour> | ein {hour=1} | <colon_time> | <dotted_time>) uhr {earliest=7}
    <hour> uhr <two_digits:minute> <pause> not_before(. | <month>) {earliest=7}
    (<padded_hour> | <padded_time> | <unparted_time>) uhr | <padded_time> not_before(<unit> | .)
    <colon_time> [h] not_before(<hours>) {earliest=7}
    <spoken_clock> <hour> [uhr] not_before(<unit> | [.] <month>) {earliest=7 spoken}
    mitternacht {hour=24}
  # These are times only after a word such as "um".
  loose_clock: <hour> [<joined> h | rum | herum] {earliest=7 spoken}
  sure_clock: <clock> | <loose_clock> <pause> not_before(<to> <numeral> | . (<month> | <to>) | <digit_group>) | mittag {hour=12}
  or_later: (oder | und) (später | danach)
  or_earlier: (oder | und) (früher | eher | davor)
  # "Ab 11" is a time only after these.
  timed: (check [-] (in | out) | checkin | checkout | einchecken | auschecken | anreise | abreise | frühstück | geöffnet | offen) [erst | schon]
  time: |
    (um | gegen) [<approximately>] <sure_clock@at> not_after(mittag)
    für <clock@at>
    ((nach | später als) {strict} | nicht (vor | früher als) | frühestens [um | ab]) <sure_clock@since> not_after(h)
    ((vor | früher als) {strict} | nicht (nach | später als) | [bis] spätestens [um | bis]) <sure_clock@till>
    (after(<timed>) | before((ab | bis [um]) (<clock> | mittag))) (ab <sure_clock@since> | bis [um] <sure_clock@till>) not_before(<joined> . <numeral>)
    [um | ab] <open_clock>
  time_on_a_day: |
    (um | gegen) <loose_clock@at> not_before([<to> <number>] [-] <unit>)
    ab <sure_clock@since> | bis <sure_clock@till> not_before(<joined> .)
    (von <loose_clock@since> <to> | zwischen <loose_clock@since> und) <loose_clock@till> <pause>
  on_day: (am | an) <day>
  time_span: <number> <minutes> not_after(gehminuten | fahrminuten | autominuten)

  period: |
    gerade before(<no_word> | <function_word> | in betrieb | geschlossen | statt) not_before(in not_before(betrieb) | im | am | bei) {minutes=0}
    (jetzt [gerade | gleich] | momentan | zurzeit | zur zeit | derzeit | aktuell | im moment | sofort) {minutes=0}
    in [<approximately>] <time_span:minutes> not_before(zu fuß | erreichbar | zu erreichen | fußweg | entfernung | gehzeit | mit dem)
    (in | innerhalb) (den | der) <next> (<time_span:minutes> | stunde {minutes=60} | stunden {minutes=180}) {from_now}
    (zu | über) before(<holiday>) <day> | (ab [dem] | den | für den) before(<date>) <day>
    (bis [zum] {edge=until} | vor [dem] {edge=before} | nach [dem] {edge=after}) <day>
    <start> before(abend | nachmittag | vormittag | mittag) <part> <alone>
    (<when> [, | .] <time_on_a_day> | <time>) früh <morning>
    um <loose_clock@at> (<some_part> | <day_part>)
