# The words by which facts are found in prose. See the English file.
labels: {hours: "horaires, horaires d'ouverture, heures d'ouverture", price: "tarifs, tarif, prix, billets, prix d'entrée", phone: "téléphone, tél, contact",
  email: "e-mail, courriel", website: "site web, site internet", elevation: altitude}
queries: {hours: "{name} {town} horaires d'ouverture", price: "{name} {town} tarifs", phone: "{name} {town} contact", email: "{name} {town} contact",
  address: "{name} {town} contact", website: "{name} {town}"}
days: {Mo: "lundi, lundis, lun", Tu: "mardi, mardis, mar", We: "mercredi, mercredis, mer", Th: "jeudi, jeudis, jeu", Fr: "vendredi, vendredis, ven",
  Sa: "samedi, samedis, sam", Su: "dimanche, dimanches, dim", "Sa,Su": "week-end, week-ends", "Mo,Tu,We,Th,Fr": en semaine,
  "Mo,Tu,We,Th,Fr,Sa,Su": "tous les jours, tlj", PH: "jours fériés, jour férié, fériés"}
months: {Jan: "janvier, janv", Feb: "février, févr", Mar: mars, Apr: "avril, avr", May: mai, Jun: juin, Jul: "juillet, juil", Aug: août,
  Sep: "septembre, sept", Oct: "octobre, oct", Nov: "novembre, nov", Dec: "décembre, déc"}
feasts: {Jan 01: "jour de l'an, nouvel an", easter -2 days: vendredi saint, easter: pâques, easter +1 day: lundi de pâques, easter +39 days: ascension,
  easter +49 days: pentecôte, easter +50 days: lundi de pentecôte, Nov 01: toussaint, Dec 25: noël, Dec 31: saint-sylvestre}
ordinals: {1: "premier, première", 2: deuxième, 3: troisième, 4: quatrième}
hours: {early: début, mid: mi, late: fin, last: "dernier, dernière", before: avant, after: après, since: "de, du, dès, à partir de, à partir du",
  until: "à, au, jusqu'à, jusqu'au", and: et, clock: "h, heures", noon: midi, midnight: minuit, always: "à toute heure, en permanence", all_year: toute l'année,
  season: "été, hiver, printemps, automne, haute saison, basse saison", open: "ouvert, ouverte, accès libre", closed: "fermé, fermée, fermeture",
  also: "aussi, également", except: "sauf, hors, excepté", filler: "le, la, les, l', d', er, en, chaque, est, musée, tél, horaires, horaires d'ouverture",
  last_entry: "dernière entrée, dernier accès, dernière visite, fermeture des caisses", aside: "visite guidée, visites guidées, groupes, scolaires",
  access: accessible, free: "gratuit, entrée libre", request: "demande, réservation, rendez-vous", otherwise: "ou, autres, sinon",
  only: "uniquement, seulement"}
fees: {regular: "adulte, adultes, plein tarif, tarif plein, tarif normal", plain: "entrée, billet, prix, tarif, par personne, pour, coûte",
  free: "gratuit, gratuite, entrée libre, entrée gratuite, accès libre, participation libre", currency: {EUR: "euro, euros", CHF: francs}}
