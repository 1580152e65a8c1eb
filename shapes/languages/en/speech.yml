# How the bot listens and speaks. A destination can add to it in shapes/speech.en.yml.
voice: en_US-ljspeech-medium

sentences:
  no_speech: Sorry, I didn't hear any words. Please try again, closer to the microphone.
  too_long: That is more than I can take in at once. Please keep it under {seconds} seconds.
  unreadable: Sorry, I couldn't open that recording. Please try again, or type your question.
  no_voice: I can't speak just now, so here is my answer in writing.
  first: "First, {item}"
  second: "Second, {item}"
  third: "Third, {item}"
  more: To hear others, say “show more”.
  shortened: The rest is in the chat.
  versus: versus
  link: the link in the chat
  email: the address in the chat

# Patterns and their replacements, for what Whisper writes and nobody types.
heard:
  '(?i)\b([ap])\. ?m\b\.?': '\1m'
  '(?i)\b(\d{1,2})[.-]([0-5]\d) ?([ap]m)\b': '\1:\2 \3'
  '(?i)\b(\d{1,2})([0-5]\d) ?([ap]m)\b': '\1:\2 \3'
  '(?i)\b(at|after|before|until|around) (\d{1,2})\.([0-5]\d)\b(?! ?(?:euro|pound|k|mile))': '\1 \2:\3'
  '(?i)\b(?:for|fore)[ -]stars?\b(?= (?:hotel|guest|rating|place))': four-star
  '(?i)(^|\bthe )whether(?= (?:in|for|on|at|like|today|tomorrow|forecast)\b)': '\1weather'

numbers:
  range: "{first} to {last}"
  negative: minus {number}
  decimal: "{whole} point {digits}"
  plus: plus
  ordinal_ending: '(?:st|nd|rd|th)\b'
  before_year: [in, since, until]
  date: the {ordinal} of {month}
  clock: "{hour} {minute} {part}"
  clock_on_the_hour: "{hour} {part}"
  clock_just_past: "{hour} oh {minute} {part}"
  clock_range: from {first} to {last}
  named_times: {"00:00": midnight, "12:00": noon}
  day_parts: {0: at night, 1: in the morning, 12: in the afternoon, 18: in the evening, 22: at night}
  currencies:
    £: [one pound, "{number} pounds"]
    $: [one dollar, "{number} dollars"]
    CHF: [one franc, "{number} francs"]
  units:
    km/h: [one kilometre an hour, "{number} kilometres an hour"]
    °C: [one degree, "{number} degrees"]
    "%": [one percent, "{number} percent"]

# Applied last, when all numbers are words.
polish:
  '\b(from|between) from\b': from
  '\bthe the\b': the
  '\bis the (?:link|address) in the chat': is in the chat
  ' in the chat(?= or the address in the chat)': ''
  ' ?& ?': ' and '
  '\bSt\.(?= [A-Z])': Saint
  '\be\.g\.': for example
  '\bFAQ\b': F A Q
