# Sentence patterns for a language whose grammar.yml says `extends: common`. No word belongs here.
# docs/developers/languages.md lists the rules that such a language writes.
intents:
  search:
    - "[<opening>] <want> <thing><end>"
    - "[<opening>] <want> <thing> <detail> [<and> <detail>]<end>"
    - "[<opening>] <want> <thing>. {wishes:chatter}"
    - "[<opening>] <want> <thing> {wishes:clauses}"
    - "[<opening>] <want> (<a> {kind} {wishes:adjectives} [<detail>]|<thing> <with> {wishes:nouns})"
    - "(<want> <thing>(.|,)|<reaction>) {wishes:sentences}"
    - "{kind} ({wishes:nouns}|{wishes:adjectives}) [<where>]"
    - "[<want>] {wishes:nouns} [<where>][?]"
    - "[<opening>] <want> <a> {kind} ({adjective} <or> {adjective}|<having> <or> {feature}|<at> {place} <or> [<at>] {place}|<or> <a> {other_kind})"
    - "[<opening>] <want> <a> {kind} <near> <a> {near:other_kind}"
    - "[<opening>] <which> <things> [<where>|{time}][?]"
    - "<things>[?]"
    - "<thing><end>"
    - "({plural} [{adjectives}]|{kind} [{adjective}]) ({place}|<detail>|{noun}|{feature}|{time})"
    - "[<reaction>] [<instead>] (<detail>|<thing>|{adjective}|{noun}|<having>)<end>"
    - "[<reaction>] [<instead>] ({time}|{place}|<at> {place}|{amount}|[<the_many>] {plural})[?]"
    - "[<reaction>] [<and>|<instead>] <the> {order}[?]"
    - "[<opening>|<reaction>] {request} [<where>]<end>"
    - "[<reaction>] <lenient>[, <instead> <detail>]"
    - "[<opening>] <want> <thing>(,|.) <lenient>"
    - "[<reaction>] <unwanted>"
    - "[<opening>] (<want> <a> {kind}|{plural}) [<where>][,] <unwanted>"
  ask:
    - "[<opening>|<reaction>] {question}[?]"
    - "[<and>] {question}[?]"
    - "[<opening>] <about> (<named>|{ordinal})<end>"
    - "[<opening>] <want> <named>"
    - "[<reaction>] <get> {property} [<and> <the> {property}] <of> <subject><end>"
    - "[<reaction>] <get> {property}[ <and> <the> {property}]<end>"
    - "({property} [<of>] <named>|{name} {property}|{name} {feature}?|{name}|[<and>] {ordinal}|{property}?)"
    - "{term:far} {subject} [<of> ({near:name}|{near:place})]?"

rules:
  opening: ["<hello>", "<hello>", "[<hello>] {wishes:chatter}(,|.)"]
  end: ["", "?", ".", " <closing>"]
  thing:
    - <a> [<good>] {kind}
    - <a> [<good>] {kind} {adjective}
    - <a> {kind} {adjective} <detail>
    - <a> {kind} <detail>
    - <a> {kind} ({amount:star}|{noun})
  things: ["{plural} [<detail>]", "{plural} {adjectives} [<where>]", "{plural} <detail> [<and>] <detail>"]
  detail: ["{condition}", "{condition}", "<where>", "<where>", "<having>"]
  having: ["<with> {feature}", "<with> {feature} [<and> {feature}]"]
  where:
    - <at> {place}
    - <at> {place}
    - <near> ({near:name}|{near:place})
    - ({term:here}|{term:nearby}|{term:anywhere})
    - ({term:walking}|{distance}) [<of> {near:name}]
  named: ["{name}", "[<the>] {name}", "<the> {kind} {name}", "{name} <at> {place}"]
  subject: ["{name}", "<named>", "<named>", "<the> {kind:same} [<of> {place}]", "{ordinal}"]
  amount.money: ["(20|50|80|120|200)[ ](€|EUR)"]
  amount.metre: ["(2|5|10|15) km", "(300|800|1500|2000) m"]
  amount.minute: ["(2|3) h", "(30|45|90) min"]

unlisted:
  place: Oslo, New York, Kyoto, Bergamo, Valencia, San Diego, Palermo, Graz, Lyon, Porto
  name: Casa Lumina, Villa Zafira, Hotel Miravel, Okapi, Belvaro, Tramontino, Orbita, Kestrel Lodge, Zum Falkenstein
