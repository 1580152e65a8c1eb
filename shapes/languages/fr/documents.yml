# What FAQs call their parts: in the header of a table, or as a mark before a line. Any language is read.
question: [question, Q]
answer: [réponse, réponses, R]
topic: [thème, catégorie, rubrique]
link: [lien]
notes: [lisezmoi, lisez moi]
replies: {passage: "Extrait de « {name} » : « {value} »", faq: "Extrait de « {name} » : « {question} » – « {value} »", page: "{name}, page {page}"}
