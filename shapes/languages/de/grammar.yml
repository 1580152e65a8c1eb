# Sentence patterns. docs/developers/understanding.md explains the notation and the slots.
# A rule named NAME.m, NAME.f or NAME.n is used in place of NAME when the sentence's noun has that gender.

intents:
  search:
    - "[<opening>] <want> <thing><closing>"
    - "[<opening>] {wishes:asking} <thing>[ {wishes:tails}][. {wishes:chatter}]"
    - "{wishes:asking} <ein> {wishes:praise}<ending> {kind} [<detail>] [{wishes:tails}]"
    - "[{wishes:chatter}. ]{wishes:asking} <thing> {wishes:clauses}"
    - "(<want>|{wishes:asking}) (<ein> {wishes:adjectives}<ending> {kind} [<detail>]|<thing> mit {wishes:nouns})"
    - "(<want> <thing>(.|,)|<reaction>) {wishes:sentences}"
    - "({wishes:nouns} {kind}|{wishes:adjectives}e {kinds}) [<where>]"
    - "[<want>] (<ein> {kind} <having> oder {condition}|die (zwei|drei|5) {order:en} {kinds}|{kinds} (außer {excluded:name}|weder {excluded:adjective} noch {excluded:adjective}|nahe {near:other_kind}))"
    - "({wishes:adjectives}|{noun}|{feature}) ({hint:FoodEstablishment}|{hint:LodgingBusiness}|{noun}|{kind})[, {wishes:sentences}]"
    - "(wo (gibt es|finde ich|bekomme ich)|gibt es|<want>|) {wishes:nouns} [<where>][?]"
    - "[<opening>] <want> <thing> <detail> [und <detail>]<closing>"
    - "[<opening>] <want> <thing>. <requirement>[ und <requirement>]<closing>"
    - "[<opening>] (welche|was für) <things> (gibt es|kennst du|können Sie empfehlen|haben Sie) [<where>|{time}]?"
    - "[<opening>] (gibt es|zeig mir|ich suche|haben Sie|kennen Sie|nennen Sie mir) [einige|irgendwelche|alle|ein paar] <things>[?]"
    - "[<opening>] (ich möchte|ich würde gern|können Sie mir helfen,|kannst du mir|wo kann ich) <thing> (finden|empfehlen|zu finden|besuchen|ausprobieren|heraussuchen|buchen)<closing>"
    - "[<opening>] (ich bin auf der Suche nach|wir suchen nach|ich habe Interesse an) <einem> [{adjective:en}|<plain>en] {kind} [<detail>]<closing>"
    - "[<reaction>] <requirement><closing>"
    - "[<reaction>] (<lenient>|<unneeded>)[(, aber|.|, Hauptsache|, und) <requirement>]"
    - "[<reaction>] <requirement>(, aber| und|.) (<unneeded>|<lenient>)"
    - "[<reaction>] <instead> (<detail>|{adjective}|{noun}|etwas {adjective:es}|<thing>)[ stattdessen| bitte][?]"
    - "[<reaction>] ({adjective}|{noun}|<detail>|{kinds}|{amount}|{place}|{time})[ bitte| wäre (gut|schön|toll|super)| klingt gut|, wenn möglich|, glaube ich]"
    - "[{adjective:e}] {kinds} ({place}|<detail>|{noun})"
    - "[<opening>|<reaction>] {request} [<where>][<closing>]"
    - "[<reaction>] {request}[?|.]"
    - "[<reaction>] <unwanted>[(, |. |, aber )<requirement>]"
    - "[<opening>] <want> <ein> {kind}(,|) <except>[ <where>]"
    - "[<reaction>] <correction>"
    - "[<opening>] (was ist|*wo ist*|welches ist) <das> ({order:e}|{term:nearest}) {kind} [<detail>]?"
    - "[<opening>] <activity>[?]"
    - "[<reaction>] (hat|bietet) (eines|einer|eine) (davon|von denen) {feature}[ und {feature}]?"
    - "(welches|was|welche davon) ist am {order:en}?"
    - "(gibt es auch etwas|irgendwas|welche davon sind|ist eines davon) ({adjective}|<detail>|{time})?"
    - "[<opening>] <want> <thing>(. |, und )<get> (die|deren) {property}[ und {property}]?"
    - "[<opening>] <want> <ein> ({adjective:ending} oder {adjective:ending} {kind}|{kind} mit {feature} oder {feature}|{kind} in {place} oder {place})"
    - "[<opening>] welche {kinds} [<where>] (haben|sind) {time} [noch] <open>?"
    - "[<reaction>] (das|die|der) (in {place}|{condition})[ bitte]"
    - "[<opening>] <free.request>"
    - "<free.request>"
    - "((mein|unser) {any:other_kind} (ist|liegt)|wir sind im {any:other_kind}) <where>(.|, und) <want> <thing>"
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
    - "[<reaction>] <surprise> [<instead>] (<thing>|<detail>|{adjective}|etwas {adjective:es})[ bitte][?]"
    - "[<reaction>] <lenient>(, aber|.|,) <requirement>(, und zwar| und) (<detail>|{adjective})"
    - "[<opening>|<reaction>|<lenient>.] (<thing>|{adjective}|{noun}|etwas <detail>) <accepted>[.]"
    - "[<opening>] <company>(,| und|.) <want> <thing>[<aside>]"
    - "[<reaction>] (<want>|<instead>) <thing><aside>[?]"
    - "[<reaction>] (<want>|ich will) (was|etwas) {adjective:es}<aside>"
    - "(Sie haben nicht zufällig|du kennst nicht zufällig|gibt es nicht irgendwo) <thing>?"
    - "([{adjective:ending}] {kind} [<detail>] gesucht|{kind} mit {feature} [gesucht])"
    - "[<instead>] (mit {feature}|{feature}|was {adjective:es}|auch {adjective:e})[?]"
    - "[<reaction>] <lenient>[.]"
    - "[nur|alle|zeig mir] *(offene|geöffnete)* ({kinds}|{noun}) [<where>|{time}]"
    - "[<instead>] ({kinds}|{kind}) (nahe|beim|in der Nähe (vom|von)) {near:name}[?]"
    - "(hat|ist) [<where>] [{time}|noch|grad] (ein|eine|irgendein) {kind} [<where>] <open>[?]"
    - "und {time}?"
  count:
    - "[<opening>] wie viele [{adjective:e}] {kinds} [<detail>] (gibt es|kennst du|haben Sie|sind es) [<where>]?"
    - wie viele {kinds} [<where>] (haben {feature}|sind {adjective}|haben {time} <open>)?
    - wie viele (davon|sind das|gibt es) [<detail>]?
    - (Anzahl der|zähle die|was ist die Zahl der) {kinds} [<detail>]
  ask:
    - "(hat {subject}|gibt es [bei <named>]) {wishes:nouns}?"
    - "{wishes:asking} <named>"
    - "[<opening>|<reaction>] {question}[?]"
    - "[und|übrigens,|sag mal,] {question}[?]"
    - "[<opening>] <about> <named><closing>"
    - "[<opening>] <want> <ein> [<plain><ending>] {kind} (namens|mit dem Namen) {name}<closing>"
    - "[<opening>] (ich habe von <named> gehört|mir wurde <named> empfohlen|wir wollen <named> besuchen|wir wohnen im {name}|ich suche <named>)[. Was (weißt du|wissen Sie) darüber?]"
    - "[<opening>] <want> <ein> {kind}(.|,) (es heißt|der Name ist|sie heißt) {name}"
    - "[<reaction>] (<get>|wie ist|wie lautet|was ist) die {property}[ und [die] {property}] (von|vom|für|des) {subject}?"
    - "[<reaction>] (<get>|wie ist|wie lautet|und) (deren|die|ihre|seine) {property}[, {property}][ und {property}][, bitte]?"
    - "({property} [von|vom] <named>|{name} {property}|{name}|[und] {ordinal}[, bitte]|<about> {ordinal}|{property}?)"
    - "[<reaction>] (hat|bietet) {subject} [ein|eine|einen|auch] {feature}[ und {feature}]?"
    - (gibt es (bei {subject}|im {name}|dort|da) [ein|eine|einen] {feature}|ist {subject} ({adjective}|in {place}))?
    - "{term:far} ist {subject} [von ({near:name}|{near:place})] [entfernt|weg]?"
    - "[<opening>] <free.about>"
    - "<free.about>"
    - "[<reaction>] <free.fact>"
    - "{question}?"
    - "[<reaction>] (geht|gibt's|gibts|haben die) (da|dort) [auch] {feature}[?]"
    - "({property} {name}|[und] (hast du|wie ist) (die|deren) *Nummer*[?])"
  compare:
    - (vergleiche|vergleich mal|was ist der Unterschied zwischen) (<named> und <named>|{ordinal} und {ordinal}|{term:both})[?]
    - (was|welches) ist (besser|schöner|{adjective:er}), (<named> oder <named>|{ordinal} oder {ordinal})?
    - (wie unterscheiden sich {term:both}|{name} (vs|oder) {name}|können Sie {name} mit {name} vergleichen)[?]
  book:
    - "[<reaction>] (ich möchte|kann ich|können Sie|wir würden gern) (das|es|dort|{ordinal}|<named>) [<party>] (buchen|reservieren)"
    - "[<reaction>] (ich möchte|kann ich|bitte|wir wollen) (dort|im {name}|bei <named>) (ein {hint:LodgingBusiness}|einen {hint:FoodEstablishment}) [<party>] (buchen|reservieren)"
    - "[<reaction>] (ich brauche|ich hätte gern|machen Sie) eine (Reservierung|Buchung) [bei <named>|dort] [<party>]"
    - (buche|reserviere|buchen Sie|reservier) [mir|bitte] (das|{ordinal}|<named>) [<party>]
    - "(kann ich|können wir|kann man) (über dich|über Sie|bei dir|hier im Chat|direkt hier) (im {name}|<named>|das|dort) (buchen|reservieren)?"
    - "(nimmst du|nehmen Sie) (Buchungen|Reservierungen) für <named> an?"
    - "[ein] {hint:LodgingBusiness} (im|in der|beim) {name} (buchen|reservieren)"
    - "(ich möchte|wir wollen) im {name} {time} [für {amount:person}] (buchen|reservieren)"
  weather:
    - "[<opening>] wie (ist|wird) (das Wetter|die Temperatur|die Vorhersage) [{time}] [in {place}]?"
    - (regnet es|schneit es|scheint die Sonne|wird es kalt|wird es warm|bleibt es trocken|gibt es Gewitter) [{time}] [in {place}]?
    - (Wetter|Wetterbericht|Wettervorhersage|wie (warm|kalt) (ist|wird) es|brauche ich einen Schirm) [{place}|in {place}] [{time}]
  departures:
    - "[<opening>] wann (fährt|geht|kommt) [{time}] der (nächste|erste) (Bus|Zug|Skibus) [(ab|von) ({name}|{place})] [nach {destination:place}]?"
    - wann (fährt|geht) der letzte (Bus|Zug) [ab {name}] [{time}]?
    - (nächster Bus|Abfahrten|Abfahrtszeiten|Fahrplan|Busfahrplan|nächster Zug) [(ab|von|für) ({name}|{place})] [{time}]
    - (fährt|gibt es) [{time}] [noch] (ein|einen) Bus (ab {name}|von {place} nach {destination:place}|nach {destination:place})?
  more:
    - "[<reaction>] (zeig mir|gibt es|haben Sie) [noch] (mehr|weitere|andere) {kinds}[?]"
  thanks:
    - "{phrase:thanks} {phrase:chatter}"
  greet:
    - "{phrase:greet} {phrase:chatter}"
  human:
    - "(ich möchte|kann ich|ich will) [{time}] mit (einem Mitarbeiter|einer Mitarbeiterin|einem Menschen|einem Berater|dem Personal|jemandem) (sprechen|reden)"

rules:
  ein: [ein]
  ein.m: [einen]
  ein.f: [eine]
  einem: [einem]
  einem.f: [einer]
  ending: [es]
  ending.m: [en]
  ending.f: [e]
  das: [das]
  das.m: [der]
  das.f: [die]
  es: [es]
  es.m: [er]
  es.f: [sie]
  opening: ["(hallo|hi|guten Tag|guten Morgen|servus|grüß Gott|Entschuldigung|ja|also)(,|!|.)", "{phrase:chatter}", "{wishes:chatter}", "(ich bin|wir sind) [gerade|bald] in {place} (und|.)"]
  reaction: ["(ok|okay|ja|nein|gut|super|danke|hm|na gut|eigentlich|oh|schade|alles klar|in dem Fall|nicht wirklich|nein danke|egal|das ist mir egal|macht nichts|tut mir leid|keine Ahnung)(,|.|,|)", "{phrase:chatter}"]
  closing: ["", ".", "?", ", bitte", ". (Können Sie helfen|Hast du eine Idee|Was gibt es da|Was schlagen Sie vor|Danke)?", ". {phrase:chatter}", ", wenn (möglich|es geht)", " für (unseren Urlaub|meine Frau und mich|die Familie|einen besonderen Anlass)", " mit (meiner Familie|Freunden|meinem Mann|meinen Eltern|den gleichen Kriterien)", " in der Stadt", " in der (gleichen|selben) Ecke"]
  want:
    - (ich suche|wir suchen|suche) [einfach|noch|nur|irgendwo|gerade]
    - (ich brauche|wir brauchen|ich möchte|ich will|wir möchten|ich bevorzuge) [einfach|gern|bitte]
    - (ich hätte|wir hätten) (gern|gerne|lieber)
    - (empfiehl|zeig|nenn|finde|such|empfehlen Sie|zeigen Sie|suchen Sie) mir [bitte]
    - (gibt es|gibt es hier|haben Sie|kennst du|wo finde ich|wo gibt es)
  get: ["(kann|könnte) ich bitte", "(gib|sag|nenn|geben Sie|schicken Sie) mir [bitte]", ich brauche, "(hast du|haben Sie|kennen Sie)", ich hätte gern]
  about: ["(erzähl|erzählen Sie|sag) mir (etwas|mehr|was) über", was (weißt du|wissen Sie) über, "(ich brauche|ich suche|haben Sie|gibt es|) (Informationen|Infos|Details) (zu|über|zum)", (kennst du|kennen Sie|was ist|beschreibe|was ist mit)]
  # Praise and filler before a noun. They set no condition.
  plain: ["(gut|schön|nett|toll|ordentlich|anständig|richtig|neu|ander|bestimmt|beliebt|bekannt|berühmt|ausgezeichnet|hervorragend|lecker|interessant|passend|geeignet|gemütlich|klein|typisch|empfehlenswert|ähnlich|perfekt|wunderbar|fantastisch|angenehm|wirklich gut|sehr schön|örtlich|beliebig|großartig|speziell)"]
  thing:
    - <ein> [<plain><ending>] {kind}
    - <ein> [<plain><ending>] {adjective:ending} {kind}
    - <ein> {adjective:ending} {kind} <detail>
    - <ein> {adjective:ending}[,] {adjective:ending} {kind}
    - <ein> [<plain><ending>] {kind} <detail>
    - <ein> ({amount:star}|{noun})-{kind}
    - etwas ({adjective:es}|<plain>es) <detail>
  things: ["[<plain>e] {kinds} [<detail>]", "{adjective:e} {kinds} [<where>]", "{kinds} <detail> [und] <detail>"]
  detail: ["{condition}", "{condition}", "{condition}", "<where>", "<having>", "<having>"]
  having:
    - mit [einem|einer|eigenem] {feature}
    - mit {feature} und {feature}
    - ", <das> ([ein|eine|einen] {feature} (hat|bietet)|{adjective} ist),"
  where:
    - in {place}
    - (in|bei|rund um) {place}
    - (nahe|beim|neben dem|nicht weit vom|unweit von|in der Nähe (von|vom|des)) ({near:name}|{near:place})
    - ({term:here}|{term:nearby}|{term:anywhere})
    - ({term:walking}|{distance}) [(von|vom|um) {near:name}]
  open: ["*(geöffnet|offen)*", "*(geöffnet|offen|geschlossen|gesperrt)*"]
  requirement:
    - (<es>|<das> {kind:same}) (sollte|soll|muss) [auch] ({adjective} sein|<where> (sein|liegen)|{condition} sein|{feature} haben|{feature} und {feature} bieten|{amount} haben)
    - (ich hätte gern|ich bevorzuge|wir möchten|am liebsten|lieber) (etwas {adjective:es}|etwas <detail>|{feature}|<ein> {kind}|{amount})
    - (ich brauche|wir brauchen) [auch|unbedingt|nur] ({feature}|etwas <detail>|{feature} und {feature})
    - (es gibt {feature}|<es> ist {adjective}|<es> liegt <where>)
    - "{feature} ist (ein Muss|wichtig|Pflicht)"
    - (möglichst|idealerweise|nur|vorzugsweise) ({adjective}|<detail>)
  lenient:
    - "[der|die] {any:property} [und {any:property}] (ist|sind) [mir|uns] [ganz|völlig] (egal|gleich|nicht wichtig|unwichtig)"
    - "[der|die] {any:property} spielt keine Rolle"
    - (egal|ganz gleich) (welche|welcher|in welcher|in welchem) {any:property}
    - (keine bestimmte|kein bestimmter|jede|jeder|beliebige|in jeder|irgendeine|ich habe keine|keine) {any:property} [ist recht|passt]
    - (bei der|beim) {any:property} (bin ich flexibel|habe ich keine Vorliebe)
    - "{adjective} in (jeder|beliebiger|egal welcher) {any:property}"
    - (unabhängig von der {any:property}|{any:property} egal)
    - "[der|die] {any:property} (ist|is) [mir|uns] [eigentlich|doch|eh] (wurscht|wurst|schnuppe|egal|einerlei|Nebensache|zweitrangig)"
    - "[und] was ist mit {adjective} in (jeder|allen|irgendeiner) {any:property}"
  unneeded:
    - (ich brauche|wir brauchen|wir benötigen) (kein|keine|keinen) {any:feature} [und (kein|keine) {any:feature}]
    - "{any:feature} (brauche ich|brauchen wir|benötige ich) nicht"
    - <es> muss (nicht [unbedingt] ({any:adjective}|{any:condition}|in {any:place}) sein|(kein|keine|keinen) {any:feature} haben)
    - "{any:feature} ist (nicht (nötig|notwendig|wichtig|erforderlich)|egal|optional|kein Muss)"
    - (vergiss|streich|vergessen Sie|mit oder ohne|es geht auch ohne) [das|die] ({any:feature}|{any:noun}|{any:amount})
    - (wenn|falls) es (keine {any:adjective} {kinds}|kein {any:noun}|nichts {any:adjective}) gibt
    - (keine|es gibt keine|wirklich keine) {any:adjective} {kinds}?
    - "(vergiss|vergessen Sie|streich|lass) das mit [dem|der] ({any:feature}|{any:adjective}|{any:noun})"
    - "({any:feature}|{any:adjective}) (ist [mir|uns] [doch] (wurscht|wurst|egal)|muss [doch] nicht sein|kannst du (vergessen|weglassen|streichen))"
  unwanted:
    - (ich möchte|ich will|wir wollen|ich mag) (kein {excluded:noun}|keine {excluded:feature}|nichts {excluded:adjective}|kein {excluded:adjective} {kind}|kein {excluded:kind}|nicht nach {excluded:place})
    - <es> (soll|sollte|darf) (nicht {excluded:adjective} sein|kein {excluded:feature} haben|nicht {excluded:condition} sein)
    - "[aber|auch] nicht [zu|so|allzu] {excluded:adjective}"
    - "[bitte] (kein {excluded:noun}|nicht in {excluded:place}|nicht {excluded:condition}|ohne {excluded:feature})"
    - alles außer ({excluded:adjective}|{excluded:noun})
    - <ein> {kind}, kein {excluded:other_kind}
  except:
    - ohne {excluded:feature} [und ohne {excluded:feature}| oder {excluded:feature}]
    - mit {feature}(, aber ohne| und ohne) {excluded:feature}
    - ", <das> (kein|keine|keinen) {excluded:feature} hat,"
    - (aber nicht|nicht|nur nicht) [zu] ({excluded:adjective}|in {excluded:place}|{excluded:condition})
    - (außerhalb von|außer in) {excluded:place}
  correction:
    - (ich meinte|ich meine|nein, lieber|doch lieber|ich sagte) ({adjective}|{place}|{amount}|{noun})
    - <ein> {kind} in {any:place}(,|.) (nein|ach nein|ich meine|äh|oder besser), in {place}
    - <ein> {any:adjective} {kind}(,|.) (nein|ach nein|ich meine), {adjective}
    - ({adjective}|{noun}) (statt|anstatt|anstelle von) ({any:adjective}|{any:noun})
    - nicht {excluded:place}, sondern {place}
  instead: [und, wie wäre es mit, was ist mit, dann, vielleicht, "(haben Sie|gibt es) [auch]", dasselbe, und jetzt, dann eben]
  activity:
    - wo (kann ich|kann man|können wir) [<where>|{time}] [gut|{adjective}] ({hint:FoodEstablishment}|{hint:LodgingBusiness}|{hint:SkiResort}|{hint:Store})
    - (ich brauche|wir suchen) ein {hint:LodgingBusiness} [für {amount:person}] [<where>] [{time}]
    - was ist [{time}] [in {place}] {hint:Event}
    - was kann man [<where>|{time}] {hint:TouristAttraction}
    - "{kinds} {time}"
  named: ["{name}", "[das|dem|die] {name}", "<das> {kind} {name}", "{name} in {place}"]
  subject: ["{name}", "<named>", "<named>", "(es|das|dem|<das> {kind:same})", "{ordinal}"]
  party: ["für {amount:person}", "{time}", "für {amount:person} {time}", "{time} für {amount:night} und {amount:person}"]
  ordinal: ["(das|der|die) (erste|zweite|dritte|vierte|fünfte|letzte)", "dem (ersten|zweiten|dritten)", "Nummer (2|3|4)"]
  time: [jetzt, heute, heute Abend, morgen, morgen (früh|Abend), am Wochenende, nächste Woche, "am (Montag|Mittwoch|Freitag|Samstag|Sonntag)", am Sonntagabend, "um (19 Uhr|9 Uhr|18:30)", übermorgen, am (3. März|14. Juli), vom 4. bis 9. August]
  distance: ["(im Umkreis von|innerhalb von|höchstens) (500 m|1 km|2 km|5 km|300 Metern)"]
  minimum: ["(mindestens|mehr als|über|ab) #", "# oder mehr"]
  maximum: ["(höchstens|weniger als|unter|bis|bis zu|maximal) #"]
  amount.star: ["(2|3|4|5|zwei|drei|vier|fünf)( Sterne| Sternen|-Sterne)"]
  amount.money: ["(20|50|80|120|200) (Euro|€|Franken)"]
  amount.person: ["(2|3|4|6|zwei|vier|fünf|acht) (Personen|Erwachsene|Leute)"]
  amount.night: ["(2|3|5|zwei|vier) Nächte"]
  amount.metre: ["(2|5|10|15) km", "(300|800|1500|2000) (m|Meter)"]
  amount.minute: ["(2|3|vier) Stunden", "(30|45|90) Minuten"]
  # Who comes along, and words that only point back. None of them sets a condition.
  relative: ["(Frau|Mann|Partner|Partnerin|Freundin|Freund|Mutter|Vater|Eltern|Oma|Opa|Großeltern|Sohn|Tochter|Kinder|Kindern|Baby|Enkel|Schwester|Bruder|Schwiegereltern|Schwiegermutter|Schwager|Schwägerin|Tante|Onkel|Cousine|Nichte|Neffen|Chef|Kollegen|Kunden|Mitarbeiter|Kumpels|Gruppe)"]
  company:
    - (ich komme|wir kommen|wir reisen|ich bin) mit (meiner|meinem|unserer|unseren) <relative> [her|hier|unterwegs]
    - (ich bin|wir sind) (wegen|zu) (einer Hochzeit|einer Tagung|einem Geburtstag|unserem Jahrestag|einem Klassentreffen|einer Geschäftsreise) hier
    - ich (möchte|will) (meine|meinen) <relative> (überraschen|einladen|ausführen|verwöhnen)
  aside:
    - " (für (meine|meinen|unsere)|mit (meiner|meinem|unseren)) <relative>"
    - " mit (diesen|denselben|den gleichen|ähnlichen) (Kriterien|Anforderungen|Vorgaben|Bedingungen|Eigenschaften|Merkmalen|Wünschen)"
    - " {wishes:tails}"
  accepted: ["(passt|geht|reicht|genügt) [auch|schon|mir]", "(ist|wäre) [auch] (in Ordnung|okay|recht|gut)"]
  # A guest who repeats what was not found has given it up.
  surprise:
    - (keine|wirklich keine|was, keine|echt keine|es gibt keine) {any:adjective} {kinds}(?|? Dann|? Schade.|? Na gut,)
    - (kein {any:noun}|nichts {any:adjective}|gar kein {any:noun})(? Dann|? Schade.|? Na gut,)

unlisted:
  cuisine: >-
    georgisch~, tibetisch~, armenisch~, sizilianisch~, philippinisch~, hawaiianisch~, mongolisch~, syrisch~, finnisch~,
    schwäbisch~, usbekisch~, chilenisch~, maltesisch~, isländisch~, sardisch~, baltisch~, kreolisch~, ladinisch~,
    fränkisch~, südamerikanisch~, biologisch~, molekular~, mittelalterlich~, makrobiotisch~, festlich~, experimentell~,
    ayurvedisch~, saisonal~, basisch~, ausgefallen~, herbstlich~, deftig~, Ramen, Fondue, Knödel, Tacos, Falafel,
    Pfannkuchen, Nudeln, Curry, Dim Sum, Paella, Wild, Austern, Streetfood, Schnitzel, Raclette, Spätzle,
    Kaiserschmarrn, Eintopf, Braten, Rohkost, Fingerfood, Ritteressen, Festtagsessen, Osteressen, Bauernkost,
    Inselküche, Wildgerichte
  feature: >-
    Tennisplatz, Meerblick, Kamin, Whirlpool, Kegelbahn, Kochnische, Shuttleservice, Kinderbetreuung, Kletterwand,
    Klavier, Minibar, Wäscherei, Badewanne, Tagungsraum, Wasserrutsche, Dampfbad, Bergblick, Karaoke, Sternwarte,
    Butler, Hängematte, Gitterbett, Spülmaschine, Massage, Yoga, Billard, Gepäckaufbewahrung, Reitstall, Kachelofen,
    Wasserbett, Schließfach, Hochstuhl, Innenhof, Liegewiese, ruhig~, romantisch~, nachhaltig~, abgelegen~,
    schallisoliert~
  place: Lissabon, Oslo, Hamburg, New York, Kyoto, Bergen, Valencia, Lyon, Bad Tölz, Krakau, Leipzig, Obertal, Graz, Mailand
  name: >-
    Hotel Windrose, Silberner Otter, Blaue Laterne, Casa Lumina, Gasthof Federkiel, Villa Zafira, Alter Kompass, Okapi,
    Trattoria Velluto, Birkenpfiff, Pension Morgentau, Haus Nordwind, Café Orbit, Zinnpfeife, Wolkenhof
