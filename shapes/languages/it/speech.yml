voice: it_IT-serena-medium

sentences:
  no_speech: Mi dispiace, non ho sentito nessuna parola. Riprova più vicino al microfono.
  too_long: È più di quanto riesca ad ascoltare in una volta. Resta sotto i {seconds} secondi, per favore.
  unreadable: Mi dispiace, non riesco ad aprire questa registrazione. Riprova, oppure scrivi la tua domanda.
  no_voice: In questo momento non posso parlare, quindi rispondo per iscritto.
  first: "Primo, {item}"
  second: "Secondo, {item}"
  third: "Terzo, {item}"
  more: Per sentirne altri, di' «mostra altri».
  shortened: Il resto è nella chat.
  versus: contro
  link: il link nella chat
  email: l'indirizzo nella chat

heard:
  '(?i)\b(alle|dalle|le|ore) (\d{1,2})[.,]([0-5]\d)\b': '\1 \2:\3'

numbers:
  range: da {first} a {last}
  negative: meno {number}
  decimal: "{whole} virgola {digits}"
  plus: più
  ordinal_ending: '°(?= (?:piano|secolo))|(?<=\b1)°(?= [a-z])'
  first_of_month: primo {month}
  clock: "{hour} e {minute}"
  clock_on_the_hour: "{hour}"
  clock_range: dalle {first} alle {last}
  named_times: {"00:00": mezzanotte, "12:00": mezzogiorno, "01:00": una}
  cents: "{amount} e {cents}"
  one: {m: un, f: una}
  nouns: f:stella, f:persona, f:notte, m:abitante, f:camera, m:giorno, m:euro
  currencies:
    £: [una sterlina, "{number} sterline"]
    $: [un dollaro, "{number} dollari"]
    CHF: [un franco, "{number} franchi"]
  units:
    km/h: [un chilometro all'ora, "{number} chilometri all'ora"]
    h: [un'ora, "{number} ore"]
    °C: [un grado, "{number} gradi"]
    "%": [uno per cento, "{number} per cento"]

polish:
  '\b(dalle|da) \1\b': '\1'
  '\b(d?a)lle zero(?= e )': '\1lle mezzanotte'
  '\b(d?a)lle (mezzanotte|mezzogiorno)': '\1 \2'
  '\b(d?all)e un[oa]\b': "\\1'una"
  '\buna (?=[aeiou]\w{2})': "un'"
  '\bun (?=z|s[^aeiou\W])': 'uno '
  '\bil (?=(?:otto|undici)\b)': "l'"
  '\b(d?al) (?=(?:otto|undici)\b)': "\\1l'"
  " nella chat(?= o l'indirizzo nella chat)": ''
  ' ?& ?': ' e '
  '\bS\. (?=[AEIOU])': Sant'
  '\bS\.(?= (?!Luca|Nicola)[A-Z]\w+a\b)': Santa
  '\bS\.(?= [A-Z])': San
  '\bSt\.(?= [A-Z])': Sankt
