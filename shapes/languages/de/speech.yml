voice: de_DE-thorsten-medium

sentences:
  no_speech: Ich habe leider keine Worte gehört. Bitte versuchen Sie es noch einmal, näher am Mikrofon.
  too_long: Das ist mehr, als ich auf einmal aufnehmen kann. Bitte bleiben Sie unter {seconds} Sekunden.
  unreadable: Diese Aufnahme konnte ich leider nicht öffnen. Bitte versuchen Sie es noch einmal, oder schreiben Sie mir.
  no_voice: Ich kann gerade nicht sprechen und antworte deshalb schriftlich.
  first: "Erstens, {item}"
  second: "Zweitens, {item}"
  third: "Drittens, {item}"
  more: Für weitere sagen Sie „mehr zeigen“.
  shortened: Der Rest steht im Chat.
  versus: gegenüber
  link: der Link im Chat
  email: die Adresse im Chat

capitalises_nouns: true
heard:
  '\b(\d{1,2})[.,]([0-5]\d) Uhr\b': '\1:\2 Uhr'

numbers:
  range: "{first} bis {last}"
  negative: minus {number}
  decimal: "{whole} Komma {digits}"
  plus: plus
  ordinal_ending: '\.(?= (?:Jahrhundert|Stock|Etage))'
  ordinal: "{ordinal}n"
  before_year: [Jahr, Jahre, seit]
  date: "{ordinal}n {month}"
  weekday_date: "{weekday}, dem {date}"
  clock: "{hour} Uhr {minute}"
  clock_on_the_hour: "{hour} Uhr"
  clock_range: von {first} bis {last}
  clock_word: Uhr
  named_times: {"00:00": Mitternacht}
  one: {m: ein, f: eine, n: ein}
  nouns: m:Stern, f:Person, f:Nacht, m:Einwohner, n:Zimmer, m:Tag, f:Stunde, f:Minute, m:Euro
  currencies:
    £: [ein Pfund, "{number} Pfund"]
    $: [ein Dollar, "{number} Dollar"]
    CHF: [ein Franken, "{number} Franken"]
  units:
    °C: [ein Grad, "{number} Grad"]

polish:
  '\beins Uhr\b': ein Uhr
  '\bvon von\b': von
  '\bvon(?= \w+ten (?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)\b)': vom
  '\b(bis (?:\w+tag|Mittwoch)), dem\b': '\1, den'
  '\b(ab|in|mit|nach|von) ein (?=(?:Euro|Kilometer|Meter|Stern|Tag)\b)': '\1 einem '
  '\b(ab|in|mit|nach|von) eine (?=(?:Minute|Nacht|Person|Stunde)\b)': '\1 einer '
  '\b(?:(ein)s|(\w+))-mal\b': '\1\2mal'
  '\bder Link im Chat oder die Adresse\b': über den Link oder die Adresse
  '\boder der Link\b': oder über den Link
  ' ?& ?': ' und '
  '\bSt\.(?= [A-ZÄÖÜ])': Sankt
  '\b([Ss])tr\.|(?<=\w)(s)tr\.': '\1\2traße'
  '\bz\. ?B\.': zum Beispiel
  '\bca\.': circa
  '\binkl\.': inklusive
