# What FAQs call their parts: in the header of a table, or as a mark before a line. Any language is read.
question: [pregunta, preguntas, P]
answer: [respuesta, respuestas, R]
topic: [tema, categoría]
link: [enlace]
