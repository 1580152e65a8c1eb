affirmative: [oui, vrai]
negative: [non, faux]
# Words that may stand beside a time of day.
clock: [h]
# Words that join or end the parts of a date.
date_fillers: [à, le, er]
# Labels of a spreadsheet's closing row of sums.
totals: [total, somme]
# Opening hours.
daily: [tous, tlj]
always: [24h/24]
noon: [midi]
midnight: [minuit]
closed: [fermé, fermée, fermeture]
until: [à, au]
hours_fillers: [ouvert, ouverte, de, du, et, le, les, jours]
# The unit in a duration.
hour: [heure, heures]
# Words that may follow a number of stars.
stars: [étoile, étoiles, etoile, etoiles]
price_from: [à partir de, dès]
per_night: [la nuit, par nuit, nuit]
per_person: [par personne, personne]
# An event's status.
cancelled: [annulé, annulée]
postponed: [reporté, reportée]
