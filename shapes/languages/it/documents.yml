# What FAQs call their parts: in the header of a table, or as a mark before a line. Any language is read.
question: [domanda, domande, D]
answer: [risposta, risposte, R]
topic: [argomento, categoria, tema, luogo]
link: [sito, collegamento]
notes: [leggimi, licenza]

# How the bot quotes a document.
replies:
  passage: "Da {name}: «{value}»"
  faq: "Da {name}: «{question}» – «{value}»"
  page: "{name}, pagina {page}"
