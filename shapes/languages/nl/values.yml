affirmative: [ja, waar]
negative: [nee, onwaar]
# Words that may stand beside a time of day.
clock: [uur]
# Words that join or end the parts of a date.
date_fillers: [om, op]
# Labels of a spreadsheet's closing row of sums.
totals: [totaal]
# Opening hours.
daily: [dagelijks]
always: [24 uur, altijd open]
closed: [gesloten]
until: [tot, t/m]
hours_fillers: [open, geopend, van, en, op, u]
# The unit in a duration.
hour: [u, uur]
# Words that may follow a number of stars.
stars: [ster, sterren]
price_from: [vanaf]
per_night: [per nacht]
per_person: [per persoon, persoon, p.p.p.n., pppn]
# An event's status.
cancelled: [geannuleerd, afgelast]
postponed: [uitgesteld]
internal: [vertrouwelijk]
access_codes: [alarmcode, deurcode, toegangscode, sleutelkluis]
staff_matters: [verlof, vakantie, ziek, overleg, vergadering, rooster, onderhoud, schoonmaak]
sold_out: [uitverkocht]
confirmed: [bevestigd]
# In a document: secrets, and notes to colleagues.
passwords: [wachtwoord]
# An office's own papers: in their names, and at the start of their lines.
office_papers: [notulen, factuur, rooster]
