affirmative: [tak, prawda]
negative: [nie, fałsz]
# Words that may stand beside a time of day.
clock: [godz]
# Words that join or end the parts of a date.
date_fillers: [r, roku]
# Labels of a spreadsheet's closing row of sums.
totals: [razem, suma]
# Opening hours.
daily: [codziennie]
always: [całodobowo, całą dobę]
closed: [zamknięte, nieczynne]
until: [do]
hours_fillers: [czynne, otwarte, od, i]
# The unit in a duration.
hour: [godz, godziny, godzin]
# Words that may follow a number of stars.
stars: [gwiazdka, gwiazdki, gwiazdek]
price_from: [od]
per_night: [za noc, za dobę, noc, doba]
per_person: [za osobę, os]
