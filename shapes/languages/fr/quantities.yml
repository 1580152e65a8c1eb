# Times, amounts and ordinals in French; see docs/developers/quantities.md.
locale: fr_FR
digits: {day_hour: "(?P<hour>0?[7-9]|1[0-2])"}
following: {plural: 'plus|moins|\w{3,}[sx]'}
rules: {the: "le | la | les | l [<apostrophe>]", of: "de | d [<apostrophe>] | du | des", to: "[jusqu] (à | au)", from: <of>, between: "entre [<the>]",
  and: "et [<the>] | & | <dash>", or: ou, one: "(un | une) {1}", function_word: <to> | <of> | <the> | en | dans | pour | avec | sans | près | vers | et | ou |
    mais | si | qui | svp | merci | ce/t/tte | demain | <weekday_name> | <numeral>,
  ignore: "(bon/ne | belle) (journée | soirée | nuit | après [-] midi | <weekend>) | (tout | merci) pour (<today> | le moment) | (première | dernière) (fois |
    minute) | un (instant | moment | jour) | une (seconde | minute) | (<weekday_name> | nuit | semaine | <weekend> | mois) (dernier | dernière) | à deux pas |
    tous les deux | quoi de neuf | mille mercis | il y a <count> (jours | <weeks>) <pause> | <start> [ok | et | bon] maintenant [,] (je | j | un | une)",
  units: "deux {2} | trois {3} | quatre {4} | cinq {5} | six {6} | sept {7} | huit {8} | neuf {9}",
  teens: "dix {10} [[-] <units>] | onze {11} | douze {12} | treize {13} | quatorze {14} | quinze {15} | seize {16}",
  tens: "vingt {20} | trente {30} | quarante {40} | cinquante {50} | soixante {60} | septante {70} | (quatre [-] vingt/s | huitante) {80} | nonante {90}",
  below_hundred: "<units> | <teens> | <tens> [[-] [et [-] before(un/e | onze)] (<units> | <teens> | <one>)]",
  below_thousand: "<below_hundred> | (<units> [-] cent/s {times=100} | cent {100}) [[-] <below_hundred:value>]",
  number_word: "zéro {0} | <below_thousand> | (<below_thousand> mille {times=1000} | mille {1000}) [<below_thousand:value>]",
  and_a_half: "et demi/e {plus=0.5}", bare: "<one:number> before(ou deux | à deux)", label: bus | ligne | chambre | numéro,
  currency: "euro/s {currency=EUR} | livres [sterling] {currency=GBP} | dollar/s {currency=USD} | franc/s [suisses] {currency=CHF}", degrees: degré/s,
  hours: heure/s, minutes: minute/s | mn, weeks: semaine/s, stars: étoile/s, people: personne/s | pers | potes | amis | adulte/s,
  children: enfant/s | bébé/s | ado/s, night: nuit/s | nuitée/s | jour/s, with: et | plus | avec,
  unit: "kilomètre/s {unit=metre factor=1000} | mètre/s {unit=metre}", duration: "[une] demi [-] heure {30} | un quart d heure {15} | (<number> | <one>) <hours>
    {times=60} (et demie {30} | <two_digits> [<minutes>]) | une heure {60}", party: "[un | une] (famille | groupe) de <number> (<people> | <pause>)",
  measure: "<one> [seule] before(kilomètre | km | nuit | semaine | étoile | personne | adulte) <unit> {number=1} | <numeral:number> (<joined> e | balles)
    {unit=money}", more: "(plus | au [-] dessus | au [-] delà) <of> | supérieur/e à", less: "(moins | (en | au) [-] dessous) <of> | inférieur/e à | sous [les]",
  negation: "(pas | sans) [payer | dépenser | mettre | à]",
  bound_before: "<more> {bound=above} | <less> {bound=below} | (au moins | [au] minimum [de] | min | à partir de | <negation> <less>) {bound=least} | ([au]
    maximum [de] | max/i | jusqu à | <negation> (<more> | dépasser) | dans un rayon de | budget [max/imum] [de | est de | :]) {bound=most}",
  bound_after: "((ou | et) plus | [au] minimum | au moins) not_before(<of> <number> | <number>) {bound=least} | (ou moins | [au | grand] maximum | max/i)
    not_before(<number>) {bound=most}", counted: <plural>, per_stay: "[par personne] (par | la | /) ((nuit | jour) {per=1} | semaine {per=7})",
  for_stay: "[au total] pour <count:number> <nights>", top: top, out_of: sur, article: une, rating_word: "(note | noté/s/e/es) [<of> | :]",
  amount: "pour <small_number:number> <pause> {unit=person} | (sommes | serons | on (est | sera)) <small_number:number> (<people> | <pause>) {unit=person}",
  place: "(premier | première | 1 (er | re | ère)) {1} | (deuxième | second/e) {2} | troisième {3} | quatrième {4} | cinquième {5} | <two_digits> <joined> (e |
    ème) | (dernier | dernière) {-1} | avant [-] (dernier | dernière) {-2}",
  ordinal: "(<the> | after(du | au)) <place:position> not_before(fois | minute | étage | jour | nuit | semaine | <weekend> | siècle | <weekday_name> |
    <month_name>) | <start> <place:position> <alone> | [le] (numéro | n °) <small_number:position> not_before(<unit>)",
  today: aujourd hui | aujourdhui | auj | ajd, this: ce/t/tte, next: prochain/e, weekend: "week [-] end | weekend | we | fin de semaine",
  day_number: "<below_hundred> | (premier | 1 er) {1}",
  date: "[le] <day_number:day> <month> [<year>] | (le | after(<start> | du | au)) <two_digits:day> / <two_digits:month> not_before(<unit> | /)",
  holiday: "noël {month=12 day=24 length=3} | (jour de noël) {month=12 day=25} | (réveillon | saint [-] sylvestre) {month=12 day=31} | (jour de l an | nouvel
    an) {month=1 day=1} | pâques {easter=-2 length=4} | dimanche de pâques {easter=0} | lundi de pâques {easter=1}",
  week: "cette semaine {weeks=0} | [la] (semaine prochaine | prochaine semaine) {weeks=1}", day_count: "<count> (jour/s | <weeks> {times=7})",
  day: "<weekday_name> en huit {not_today shift=7}", named_day: "<today> {days=0} | hier {days=-1} | demain {days=1} | après [-] demain {days=2} | dans
    <day_count:days> | [ce | le | les] <weekday_name> | [le] (<weekday_name> <next> | <next> <weekday_name>) {not_today} | <weekday_name> [de] <week> | [[le]
    <weekday_name>] <date> | <weekday_name> <two_digits:day> <pause> not_before(<to> <numeral>) | <holiday>",
  month_part: "début {to_day=10} | mi [-] {from_day=11 to_day=20} | fin {from_day=21}", days: "<week> | en semaine {workdays to_weekday=4} | [ce | le] <weekend>
    {weekends=0} | [le] (<weekend> prochain | prochain <weekend>) {weekends=1} | ce mois [- ci] {months=0} | [le] mois prochain {months=1} | [en | au mois <of>
    | <month_part>] <month_name> [<year>] | (les | ces) (<count:length> prochains jours | prochains jours {length=3}) {days=0}",
  day_of_month: le <day_number:day>, day_range: "[<from>] <day_of_month@first> <to> <range_day@last> not_after(<weekday_name> | <part>) | [<from>]
    <range_day@first> <to> <range_day@last> | [<from>] (<range_day@first> | after(du) <day_of_month@first>) [jusqu] au <day_of_month@last> <pause>",
  part: "(matin | matinée) <morning> | (après [-] midi | aprem) <afternoon> | (soir | soirée) <evening>",
  some_part: "(<the> | du | en [fin <of> | début <of>] | dans <the> | de l) <part>",
  day_part: "(<this> <part> | cette nuit <evening> | ce midi <midday>) {days=0} | <day> ([au] <part> | <some_part> | midi <midday>)",
  said_minutes: "<two_digits> | <below_hundred> | et (demi/e {30} | quart {15})",
  past_hour: "(<said_minutes:minute> | moins (<said_minutes:minutes_to> | [le] quart {minutes_to=15})) not_before(<unit> | <month>)",
  clock: "<colon_time> {earliest=7} | <padded_time> | (<late_hour> | not_after(de | en) <day_hour>) <hours> [<past_hour>] | midi [<past_hour>] {hour=12} |
    minuit {hour=24}", loose_clock: "(<hour> | <padded_hour> | une {hour=1}) <hours> [<past_hour>] not_before(de (marche | route)) {earliest=7}",
  time: "(not_after(on | y | il) à | vers | pour) <loose_clock@at> | (après {strict} | dès | à partir de | pas avant) <loose_clock@since> | (avant {strict} |
    jusqu à | au plus tard à) <loose_clock@till>", period: "(maintenant | actuellement | en ce moment | tout de suite | à cette heure [- ci]) {minutes=0} | dans
    <time_span:minutes> | (jusqu (à | au) {edge=until} | avant {edge=before} | après not_before([-] (demain | midi)) {edge=after}) <day>",
  time_span: <number> <minutes>}
