# What FAQs call their parts: in the header of a table, or as a mark before a line. Any language is read.
question: [question, questions, q, faq, guest question, question text]
answer: [answer, answers, a, reply, response, answer text]
topic: [topic, category, section, subject, about, place, name]
link: [link, url, website, more information]
# Files of these names describe the data beside them, and are not for guests.
notes: [readme, read me, license, licence, copying, changelog, notice]

# How the bot quotes a document.
replies:
  passage: "From {name}: “{value}”"
  faq: "From {name}: “{question}” – “{value}”"
  page: "{name}, page {page}"
