# What FAQs call their parts: in the header of a table, or as a mark before a line. Any language is read.
question: [vraag, vragen, V]
answer: [antwoord, antwoorden, A]
topic: [onderwerp, categorie]
link: [link]
