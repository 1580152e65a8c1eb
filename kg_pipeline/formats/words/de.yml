affirmative: [ja, j, wahr]
negative: [nein, falsch]
# Words that may stand beside a time of day.
clock: [uhr]
# Words that join or end the parts of a date.
date_fillers: [um, am, den, der, ab]
# Labels of a spreadsheet's closing row of sums.
totals: [summe, gesamt, insgesamt, gesamtergebnis]
# Opening hours.
daily: [täglich, tägl, tgl]
always: [rund um die uhr, 24 stunden, immer geöffnet, jederzeit]
midnight: [mitternacht]
closed: [geschlossen, ruhetag, ruhetage]
until: [bis]
hours_fillers: [geöffnet, von, und, jeweils]
# The unit in a duration.
hour: [std, stunde, stunden]
# Words that may follow a number of stars.
stars: [stern, sterne]
# Beside a price.
price_from: [ab]
per_night: [pro nacht, nacht, je nacht, pro zimmer, pro übernachtung]
per_person: [pro person, je person, person, pers, p. pers.]
# An event's status.
cancelled: [abgesagt, entfällt, storniert, fällt aus]
postponed: [verschoben]
