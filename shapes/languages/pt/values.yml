affirmative: [sim, verdadeiro]
negative: [não, falso]
# Words that may stand beside a time of day.
clock: [h]
# Words that join or end the parts of a date.
date_fillers: [de, às]
# Labels of a spreadsheet's closing row of sums.
totals: [total, soma]
# Opening hours.
daily: [todos, diariamente]
always: [sempre aberto]
closed: [fechado, encerrado]
until: [a, à, às, até]
hours_fillers: [aberto, de, das, e, os, dias]
# The unit in a duration.
hour: [hora, horas]
# Words that may follow a number of stars.
stars: [estrela, estrelas]
price_from: [a partir de]
per_night: [por noite, noite]
per_person: [por pessoa, pessoa]
