voice: fr_FR-siwis-medium
sentences:
  no_speech: Désolé, je n'ai entendu aucun mot. Veuillez réessayer, plus près du micro.
  too_long: C'est trop long pour moi. Merci de ne pas dépasser {seconds} secondes.
  unreadable: Désolé, je n'ai pas pu ouvrir cet enregistrement. Veuillez réessayer, ou écrire votre question.
  no_voice: Je ne peux pas parler pour le moment, voici donc ma réponse par écrit.
  first: "Premièrement, {item}"
  second: "Deuxièmement, {item}"
  third: "Troisièmement, {item}"
  more: Pour entendre la suite, dites « voir plus ».
  shortened: La suite est dans la discussion.
  versus: contre
  link: le lien dans la discussion
  email: l'adresse dans la discussion
numbers:
  range: de {first} à {last}
  negative: moins {number}
  decimal: "{whole} virgule {digits}"
  plus: plus
  ordinal_ending: '(?:er|e|ème)\b'
  first_of_month: premier {month}
  clock: "{hour} heures {minute}"
  clock_on_the_hour: "{hour} heures"
  clock_mark: h
  named_times: {"00:00": minuit, "12:00": midi}
  one: {m: un, f: une}
  nouns: f:étoile, f:personne, f:nuit, f:chambre, f:heure, f:minute, f:livre sterling, f:idée, f:correspondance
polish:
  '(?<!et )\bun heures\b': une heure
  '\bun (?=(?:heure|minute|nuit|personne|étoile)s\b)': 'une '
  '\bzéro heures': minuit
  '\b(de|entre) de\b': de
  '\bde (?=une?\b)': d'
  '\bde (?=(?:lun|mar|mercre|jeu|vendre|same)di à (?:\w+di|dimanche))(\w+) à': du \1 au
  ' ?& ?': ' et '
  '\bSt(e?)\.?(?=[ -][A-ZÉ])': Saint\1
