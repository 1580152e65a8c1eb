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
per: [par, la]
per_night: [la nuit, par nuit, nuit]
per_person: [par personne, personne]
# An event's status.
cancelled: [annulé, annulée]
postponed: [reporté, reportée]
# In a note: what may follow a status, what makes it uncertain, and what may precede it.
causes: [pour, en raison, cause, au]
hedges: [si, cas, peut, pas]
status_fillers: [l, le, événement, concert, est, a, été]
# Beside "closed": it is no regular closing time.
lasting: [définitivement, définitive, temporairement, temporaire, travaux, rénovation, nouvel ordre]
# Seasons.
all_year: ["toute l'année"]
seasons: [été, hiver, printemps, automne, pâques, noël, saison]
# Lists of days, and how an event repeats.
conjunctions: [et]
weekly: [hebdomadaire, semaine, chaque]
once: [une fois, aucun, aucune]
monthly: [du mois, mois]
first: [premier]
second: [deuxième]
third: [troisième]
fourth: [quatrième]
last: [dernier]
exceptions: [sauf]
internal: [interne, note interne, usage interne, confidentiel, ne pas publier]
access_codes: [code alarme, code d'alarme, digicode, code porte, code d'accès]
staff_matters: [congé, congés, rtt, réunion, équipe, planning, entretien, formation, inventaire, ménage]
private: [privé]
closure_reasons: [congés]
open: [ouvert, ouverte]
only: [uniquement, seulement]
conditions: [sur, par]
circumstances: [beau, temps, réservation]
since: [depuis]
confirmed: [publié, actif, maintenu, programmé, programmée, prévu]
sold_out: [complet]
new_date: [nouvelle date]
# In a document: secrets, and notes to colleagues.
passwords: [mot de passe]
copulas: [est]
colleagues: [collègues, équipe]
addressed_to: [pour, aux]
# An office's own papers: in their names, and at the start of their lines.
office_papers: [compte rendu, procès-verbal, facture, contrat, devis]
