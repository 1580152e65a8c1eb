# Times, amounts and ordinals in Italian. Each line of a rule is one alternative; see docs/quantities.md.
locale: it_IT

digits:
  comma_time: '(?P<hour>1?\d|2[0-3]),(?P<minute>[0-5]\d)'

following:
  plural: 'piu|meno|hotel|bar|camping|b & b|\w{3,}[ei]'

rules:
  # Small words
  the: il | lo | la | l <apostrophe> | i | gli | le
  of_the: di | del/lo/la | dell <apostrophe> | dei | degli | delle
  at_the: a | ad | al | alla | all <apostrophe> | ai | agli | alle
  to: '[fino] <at_the>'
  from: da | dal/la | dall <apostrophe> | dai | dagli | dalle
  between: (tra | fra) [<the>]
  and: (e | ed) [<the>] | & | <dash>
  or: o | oppure
  one: (un | uno | una) {1}
  function_word: |
    <at_the> | <from> | <of_the> | in | nel/la | per | con | senza | vicino | verso | fino | e | o | ma | se | che | quindi
    dopo | prima | grazie | allora | invece | anche | va | il | la | oggi | stasera | domani | quest-/o/a | <weekday_name> | <numeral>

  # Phrases that only look like quantities
  ignore: |
    (buon/a | bel/la) (giorno | giornata | mattina | pomeriggio | sera | serata | notte | weekend | fine settimana | domenica)
    (tutto | basta | basta così) per (ora | adesso | oggi | stasera)
    per (ora | adesso | il momento) | (ora | adesso) che | (che | quale | quell | quest) ora | non (vedo | vediamo) l ora
    <start> [ok | bene | e | perfetto | grazie] [,] (ora | adesso) [,] (cerco | cerchiamo | vorrei | vorremmo | mi | ci serve | ho | dimmi | mostrami)
    [la | per] prima (di tutto | volta | cosa | colazione) | l ultima volta | secondo (te | me | voi | lei) | ultimo minuto
    (<weekday_name> | <month_name> | notte | settimana | weekend | mese | anno) scors-/o/a
    scors-/o/a (<weekday_name> | <month_name> | notte | settimana | weekend | mese | anno)
    ultim-/i/e <number> <nights> | h 24
    un (secondo | attimo | momento | giorno) | aspetta un minuto
    <number> (giorni | ore | volte) (a | alla | al) (settimana | giorno)
    <count> (minuti | ora | ore | giorni | settiman-/a/e) fa
    (a | per) (due | quattro) passi | quattro zampe | tutt-/i/e e <number>
    tre cime | cinque (terre | torri) | quattro (stagioni | formaggi) | due chiacchiere | venti forti | grazie mille | mille grazie

  # Numbers. "Venticinque" and "centocinquanta" are split into their parts.
  compound: <number_word>
  one_to_nine: |
    uno {1} | due {2} | tre {3} | quattro {4} | cinque {5}
    sei {6} | sette {7} | otto {8} | nove {9}
  tens: |
    venti {20} | trenta {30} | quaranta {40} | cinquanta {50}
    sessanta {60} | settanta {70} | ottanta {80} | novanta {90}
  elided_tens: |
    vent {20} | trent {30} | quarant {40} | cinquant {50}
    sessant {60} | settant {70} | ottant {80} | novant {90}
  below_hundred: |
    <one_to_nine>
    dieci {10} | undici {11} | dodici {12} | tredici {13} | quattordici {14}
    quindici {15} | sedici {16} | diciassette {17} | diciotto {18} | diciannove {19}
    <tens> [<joined> <one_to_nine>]
    <elided_tens> <joined> (uno {1} | otto {8})
  below_thousand: |
    <below_hundred>
    (<one_to_nine> cento {times=100} | cento {100}) [<joined> <below_hundred>]
    (<one_to_nine> cent {times=100} | cent {100}) <joined> ottanta {80}
  number_word: |
    zero {0}
    <below_thousand>
    (<below_thousand> mila {times=1000} | mille {1000}) [(<joined> | e before([<one_to_nine>] cento)) <below_thousand:value>]
    <numeral> mila {times=1000}
  fraction: un paio (di | d) {2} before(ore | giorni | notti | settimane | km | chilometri)
  and_a_half: e mezz-/o/a {plus=0.5}
  bare: <one:number> before(o due)
  label: bus | autobus | linea | camera | stanza | numero | n | binario | top | per not_before(1)
  nth_word: |
    prim-/o/a {1} | second-/o/a {2} | terz-/o/a {3} | quart-/o/a {4}
    quint-/o/a {5} | sest-/o/a {6} | settim-/o/a {7} | ottav-/o/a {8}
    (nono | nona) {9} | decim-/o/a {10}
  nth_digits: <two_digits> <joined> (° | º | ª)

  # Amounts
  currency: |
    euro {currency=EUR}
    sterlin-/a/e {currency=GBP}
    dollar-/o/i {currency=USD}
    franc-/o/hi [svizzeri] {currency=CHF}
  degrees: grad-/o/i [centigradi | celsius]
  minus: meno
  below_zero: sotto [lo] zero | sottozero
  hours: ora | ore | orett-/a/e
  minutes: minut-/o/i
  weeks: settiman-/a/e
  stars: stell-/a/e [michelin]
  people: person-/a/e | ospit-/e/i | adult-/o/i | pax
  children: bambin-/o/a/i/e | bimb-/o/a/i | ragazz-/o/i | figli/o/a | neonato
  night: nott-/e/i | giorn-/o/i
  unit: |
    chilometr-/o/i {unit=metre factor=1000}
    (metr-/o/i | mt) {unit=metre}
    (percento | per cento) {unit=percent}
  duration: |
    (mezz (ora | oretta) | mezzora | mezza ora) {30}
    un quarto d ora {15} | tre quarti d ora {45}
    un (ora | oretta) {60}
    (<number> | un {1}) <hours> {times=60} e (mezz-/a/o {30} | un quarto {15} | <number> <minutes>)
  with: e | più | con
  party: '[un | una] (famiglia | gruppo | comitiva) di <number> (<people> | <pause>)'
  measure: |
    <one> before(chilometro | km | notte | settimana | stella | persona | adulto) <unit> [<and_a_half>] {number=1}
    <numeral:number> <currency> e <cents:plus> not_after(<one_digit>) <pause> {unit=money}
    <number> giorni [, | / | e] <number:number> notti {unit=night}
    mezzo before(chilometro | km) <unit> {number=0.5}
  approximately: circa | all incirca | più o meno | (intorno | attorno) (a | ai | agli) | sui
  more: |
    (più [lung-/o/a/hi/he | alto | alta | caro | cara] | maggiore) <of_the>
    superior-/e/i <at_the> | (oltre | sopra) [<the> | <at_the>] | al di sopra <of_the>
  less: |
    (meno | più (cort-/o/a/i/e | brev-/e/i) | minore) <of_the>
    inferior-/e/i <at_the> | sotto [<the> | <at_the>] | al di sotto <of_the>
  negation: (non | senza) [voglio | vogliamo | vorrei | posso | possiamo] [spendere | pagare | costi | costare | a]
  bound_before: |
    <more> [<approximately>] {bound=above}
    <less> [<approximately>] {bound=below}
    (almeno | [un | come] minimo [di] | min [.] | a partire <from> | <negation> <less>) {bound=least}
    ([al | un] massimo [di] | max [.] | fino (a | ai | agli) | <negation> <more> | (non superi | senza superare) [<the>]) [<approximately>] {bound=most}
    (entro [<the>] | nel raggio di | [un] budget [massimo] (di | è | è di)) [<approximately>] {bound=most}
  bound_after: |
    (o (più | superior-/e/i | oltre) | in su | e oltre) not_before(<of_the> <number> | <number>) {bound=least}
    (o (meno | inferiore) | in giù) not_before(<of_the> <number> | <number>) {bound=most}
    ([come] minimo | almeno) not_before(di | <number>) {bound=least}
    ([al] massimo | max) not_before(di | . <numeral> | <number>) {bound=most}
  # "Sei" also means "you are".
  counted: not_after(uno) (not_after(sei) | after((i | le | <bound_before>) sei)) <plural>
  per_stay: '[a persona] ((a | per | la | alla | al | /) ((notte | giorno) {per=1} | settimana {per=7} | mese {per=30}) | settimanali {per=7})'
  for_stay: '[in tutto | in totale] per (<count:number> | tutta la {number=1}) <nights>'
  top: top | migliori | prim-/i/e
  out_of: su
  scale: su cinque
  article: una | un
  rating_word: (categoria | valutazione | voto | punteggio | rating | valutat-/o/i) [di | :]
  amount: |
    per <small_number:number> not_after(uno) [+ <one_digit:plus>] <pause> {unit=person}
    after(tavolo | camera | stanza | prenotazione) per uno <pause> {number=1 unit=person}
    (siamo | saremo) [in] <small_number:number> (<people> | <pause>) {unit=person}
    <start> in <small_number:number> <alone> {unit=person}
    <from> <range_end> in su {bound=least}

  # Ordinals
  place: <nth_word> | <nth_digits> | ultim-/o/a {-1} | penultim-/o/a {-2}
  not_a_result: |
    volta | piano | giorno | notte | sera | settimana | weekend | fine | mese | anno | ora | classe | soccorso | secolo | guerra
    <number> not_before(<unit>) | <weekday_name> | [di] <month_name>
  ordinal: |
    (il | la | l) <place:position> not_before(<not_a_result>)
    after(del/la/l | al | all/a | nel/la/l | sul/la/l | dal/la/l | col) <place:position> not_before(<not_a_result>)
    <place:position> (risultato | opzione | proposta)
    <start> <place:position> <alone>
    not_after(telefono | autobus | bus | linea | camera | stanza) [il | la] (numero | n . | nr [.] | opzione | #) <small_number:position> not_before(<unit>)

  # Days
  weekday: <weekday_name> | domeniche {weekday=6} | sabati {weekday=5} | <weekday_abbreviation> (before(<next> | <dash> <weekday_abbreviation>) | after(<weekday_abbreviation> <dash> <weekday_abbreviation>))
  this: quest/o/a | sto | sta
  next: prossim-/o/a
  weekend: weekend | week [-] end | fine [-] settimana | finesettimana
  day_number: <nth_digits> | <below_hundred> | primo {1}
  date: |
    [il | l <apostrophe>] <day_number:day> [di] <month> [<year>]
    (il | l <apostrophe> | after(<start> | <from> | <at_the>)) <two_digits:day> / <two_digits:month> not_before(<unit> | /)
    (il | l <apostrophe>) <day_number:day> (del | dell <apostrophe>) <small_number:month> <pause> [<year>]
  holiday: |
    natale {month=12 day=24 length=3}
    [la] vigilia [di natale] {month=12 day=24} | [il] giorno di natale {month=12 day=25}
    (san silvestro | [l] ultimo dell anno) {month=12 day=31} | [il] primo dell anno {month=1 day=1} | capodanno {month=12 day=31 length=2}
    ([l] epifania | [la] befana) {month=1 day=6} | ferragosto {month=8 day=15} | san valentino {month=2 day=14}
    pasqua {easter=-2 length=4} | venerdì santo {easter=-2} | domenica di pasqua {easter=0} | (pasquetta | lunedì dell angelo) {easter=1}
  week: (<this> | in) settimana {weeks=0} | [la] (prossima settimana | settimana prossima) {weeks=1}
  day_count: <count> (giorn-/o/i | <weeks> {times=7})
  day: |
    not_after(per) ((<day_count:shift> | il giorno {shift=1}) dopo | (<days_back:shift> | il giorno {shift=-1}) prima <of_the>) <named_day>
    before(<weekday> | oggi | domani) <named_day> ((tra | fra) before(<count> <weeks>) <day_count:shift> | a otto <pause> {shift=7})
    ([il | la] <weekday> dopo (il | la | quell-/o/a) <next> | (tra | fra) due <weekday> | non <this> <weekday> [,] ma (il | la | quell-/o/a) (<next> | dopo)) {not_today shift=7}
    [il | la | l] <place:nth> <weekday> di <month> [<year>]
  named_day: |
    oggi {days=0} | ieri {days=-1} | domani {days=1} | (dopodomani | dopo domani) {days=2} | l altro ieri {days=-2}
    (tra | fra) <day_count:days>
    [<this> | ogni | il | la] <weekday> | ([il | la] <next> <weekday> | <weekday> <next>) {not_today}
    <weekday> [della | di] <week> | <week> [di] <weekday>
    [<weekday_name> [,] | <weekday_abbreviation>] <date>
    <weekday> <two_digits:day> <pause> not_before(<to> <numeral>)
    not_after(buon/a | felice) <holiday> [<year>]
  month_part: |
    (inizio | primi) [<of_the>] {to_day=10 to_weekday=1}
    metà [<of_the>] {from_day=11 to_day=20 from_weekday=1 to_weekday=3}
    fine [<of_the>] {from_day=21 from_weekday=4}
  days: |
    [<month_part> not_after(fine before(settimana))] <week> | [a] <month_part> mese {months=0}
    [<week>] ([nei | in | i] giorni (feriali | lavorativi | infrasettimanali) | in un giorno feriale | durante la settimana) {workdays to_weekday=4}
    [il | la | l] <place:nth> (<weekend> {weekday=5 length=2} | settimana {length=7}) di <month> [<year>]
    [il | nel] <weekend> (<of_the> {its_weekend=of} | dopo {its_weekend=after} | prima <of_the> {its_weekend=before}) <named_day> | [il | nel] <weekend> [<of_the>] <day_range>
    [la | nella] settimana (<of_the> {its_week} | a partire (da | dal | dall) {week_from}) <named_day>
    [<this> | il | nel] <weekend> {weekends=0} | [il] <weekend> dopo il prossimo {weekends=2}
    [il | nel] (prossimo <weekend> | <weekend> prossimo) {weekends=1}
    questo mese {months=0} | [il] (mese prossimo | prossimo mese) {months=1}
    [a | ad | in | per | nel mese di | [a | all | ai | alla] <month_part>] <month_name> [<year>]
    (nei | i) prossimi (<day_count:length> | giorni {length=3}) {days=0} | in questi giorni {days=0 length=3}
    nel <year_digits> <pause>
  day_of_month: (il | l <apostrophe>) <day_number:day>
  day_range: |
    [<from>] <day_of_month@first> <to> <range_day@last> not_after(<weekday> | <part>)
    [<from>] <range_day@first> <to> <range_day@last>
    [<from>] <range_day@first> ([fino] (al | all <apostrophe>) | <dash>) <day_of_month@last> <pause> not_after(uno)
    (dal | dall <apostrophe>) <day_of_month@first> [fino] (al | all <apostrophe>) <day_of_month@last> <pause>

  # Times of day
  part: |
    (mattin-/a/o | mattinata) <morning>
    pomeriggio <afternoon>
    (sera | serata) <evening>
    notte <late_night>
  meal: pranzo <midday> | cena {part_start=19 part_end=22}
  some_part: |
    (di | del/la | in | nel/la | al | alla | la | il) [tard-/o/a | primo] <part> not_after(notte)
    di notte <late_night> | all ora di <meal>
  day_part: |
    (stasera | stanotte | <this> notte) {days=0} <evening>
    (stamattina | staman-/i/e) {days=0} <morning>
    domattina {days=1} <morning>
    <this> <part> not_after(notte) {days=0}
    [di] <day> (<part> | <some_part> | (a | per) <meal>)
    <some_part> [di] <day>
    (a | per) <meal> [di] <day>
  hour: una {hour=1}
  said_minutes: mezz-/a/o {30} | un quarto {15} | tre quarti {45} | <below_hundred> | <two_digits>
  spoken_minutes: (e <said_minutes:minute> | meno <said_minutes:minutes_to>) not_before(<unit> | <month>)
  clock: |
    [ore] (<colon_time> {earliest=7} | <padded_time> not_before(<unit>))
    (ore | h not_before(24)) (<hour_digits> | <dotted_time>) {earliest=7}
    mezzogiorno [<spoken_minutes>] {hour=12}
    mezzanotte ([before(meno) <spoken_minutes>] {hour=24} | before(e) <spoken_minutes> {hour=0})
  # These are times only after a word such as "alle".
  loose_clock: |
    (<hour> | <padded_hour>) [<spoken_minutes>] not_before(<unit> | <month>) {earliest=8 spoken}
    <comma_time> not_before(<unit>) {earliest=7}
  at_hour: alle | all before(una) | a before(mezzogiorno | mezzanotte)
  the_hour: le | l before(una) | before(mezzogiorno | mezzanotte)
  of_hour: delle | dell before(una) | di before(mezzogiorno | mezzanotte)
  from_hour: dalle | dall before(una) | da before(mezzogiorno | mezzanotte)
  later: (dopo | oltre) <the_hour> | più tardi <of_hour>
  earlier: (prima | più presto) <of_hour>
  or_later: o (dopo | più tardi) <pause>
  or_earlier: o prima <pause> | al più tardi
  time: |
    (<at_hour> | (verso | per) <the_hour> | intorno <at_hour>) <loose_clock@at>
    (<later> {strict} | [a partire] <from_hour> | non <earlier>) <loose_clock@since> [in poi]
    (<earlier> {strict} | (fino | al più tardi | al massimo) <at_hour> | entro [e non oltre] <the_hour> | non <later>) <loose_clock@till>
    (<from_hour> <loose_clock@since> [fino] <at_hour> | (tra | fra) <the_hour> <loose_clock@since> e [<the_hour>]) <loose_clock@till>
    <at_hour> <open_clock>

  period: |
    [proprio] (adesso | not_after(a | ad | di | da | l | un | d | all | per) ora not_before(di)) {minutes=0}
    (attualmente | al momento | in questo momento | a quest ora) {minutes=0}
    (tra | fra) [circa] <time_span:minutes>
    (nei prossimi | nelle prossime) (<time_span:minutes> | ore {minutes=180}) {from_now}
    a before(<holiday>) <day> | <time> di (<day_part> | <day>)
    ((fino <at_the> | entro) {edge=until} | prima <of_the> {edge=before} | dopo not_before(domani) {edge=after}) <day>
    <start> <part> <alone> not_after(notte)
  on_day: di before(<weekday>) <day>
  time_span: <number> <minutes>
