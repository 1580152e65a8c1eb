# What FAQs call their parts: in the header of a table, or as a mark before a line. Any language is read.
question: [Frage, Fragen, F, Gästefrage, Fragestellung]
answer: [Antwort, Antworten, A]
topic: [Thema, Kategorie, Rubrik, Bereich, Ort, Betrieb]
link: [Webseite, Weblink]
notes: [liesmich, Lizenz]

# How the bot quotes a document.
replies:
  passage: "Aus {name}: „{value}“"
  faq: "Aus {name}: „{question}“ – „{value}“"
  page: "{name}, Seite {page}"
