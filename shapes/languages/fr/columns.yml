terms: {owners: propriétaire, office: bureau, language: "fr, fra, fre, french, français",
  wrappers: "adresse, coordonnées, localisation, informations, contacts, communication",
  fillers: "de, du, des, la, le, l, d, acceptés, admis, accès, principal, oui non, offre, établissement",
  placeholders: "inconnu, nc, non renseigné, non classé", negations: "pas, sans, non, interdit, interdits, interdite", free: "gratuit, gratuite, entrée libre",
  streets: "rue, avenue, boulevard, chemin, place, quai, route, impasse", gone: "annulé, annulée, supprimé, fermé définitivement, inactif, brouillon",
  qualifiers: "et, traditionnelle, typique", internal: confidentiel, personal: "privé, privée, personnel, perso", plain: "commercial, du lieu, détail",
  plain price: "mini, chambre, simple, plein, adulte, entrée",
  price bases: "simple, double, adulte, adultes, enfant, enfants, réduit, groupe, famille, semaine, menu, demi pension, haute saison, basse saison",
  price words: "par, max, maxi, chambre", included: "inclus, compris", hour units: heures, any place: "lieu, emplacement", districts: arrondissement,
  for families: "famille, familles, enfants", categories of things: "public cible, thèmes, thématique, mots clés", plain phone: "numéro, fixe",
  plain email: adresse}
columns: {repeats: "récurrence, répétition, périodicité", id: identifiant,
  name: "nom, titre, nom commercial, dénomination, intitulé, libellé, enseigne, établissement", type: "type, catégorie, typologie, nature",
  description: "descriptif, présentation", summary: "résumé, descriptif court, chapô, accroche", website: "site web, site internet, site", image: illustration,
  phone: "téléphone, tél, portable, tél fixe", email: "courriel, mél", address: "adresse, rue, voie, adresse 1, nom voie, libellé voie",
  houseNumber: "numéro, numéro voie, n voie, num voie", postcode: "code postal, cp", town: "commune, ville, nom commune", area: "quartier, arrondissement",
  country: pays, position: "coordonnées, coordonnées gps, géolocalisation", hours: "heures, horaires, ouverture, horaires ouverture, heures ouverture",
  closed: "fermeture, jour fermeture, fermeture annuelle, congés annuels",
  price: "prix, tarif, tarifs, prix min, plein tarif, tarif adulte, tarif plein, type de prix", priceRange: gamme prix, stars: "étoiles, classement, catégorie",
  amenities: "équipements, services, prestations, conforts, confort", cuisine: "spécialités, type cuisine", start: "quand, dates, début, date début",
  end: "fin, date fin", startTime: "heure, heure début, horaire", endTime: heure fin, venue: "où, lieu, salle", length: longueur, duration: durée,
  ascent: "dénivelé, dénivelé positif", difficulty: difficulté, pets: "animaux, chiens", wheelchair: "pmr, accessibilité, handicapés", pool: piscine,
  breakfast: petit déjeuner, outdoorSeating: terrasse, takeaway: à emporter, vegetarian: végétarien, freeEntry: gratuit,
  other: "mise à jour, maj, insee, siret, département, région, prénom, note, télécopie, date classement, lits, organisateur, tarif réduit,
    dénivelé négatif, caution, couverts, propriétaire, taxe séjour",
  streetType: type voie, dialCode: indicatif, status: "statut, état", gone: "annulé, fermé, fermé définitivement", checkin: "arrivée, heure arrivée",
  checkout: heure départ, parking: stationnement, gym: salle de sport, loop: boucle, delivery: livraison, familyFriendly: enfants bienvenus,
  capacity: nombre de personnes, hoursNote: "période ouverture, saison", airConditioning: "climatisation, climatisé", balcony: balcon, elevator: ascenseur,
  nonSmoking: non fumeur, cardPayment: carte bancaire, currency: devise, remark: "commentaire, remarques, commentaires, remarque, observations", active: actif}
classes: {Hotel: hôtellerie, VacationRental: "meublé, résidence de tourisme", FoodEstablishment: restauration, Restaurant: crêperie, Winery: cave viticole,
  Event: agenda, MusicEvent: musique, TheaterEvent: théâtre, TouristAttraction: patrimoine, Park: jardin, Church: "chapelle, abbaye, cathédrale",
  HikingTrail: pédestre, Campground: "hôtellerie de plein air, aire de camping car", BarOrPub: bar à vin, Viewpoint: panorama, BikeTrail: "vélo, cyclotourisme",
  LandmarksOrHistoricalBuildings: moulin, Library: médiathèque}
values:
  cuisine: {regional: terroir}
  difficulty: {easy: très facile, hard: très difficile}
  area: {east: est}
fallbacks: {name: "raison sociale, établissement, enseigne", town: "localité, lieu dit", houseNumber: n}
extras: {playgroundOnSite: "aire de jeux, jeux pour enfants", steamBath: hammam, bikeRental: location de vélos, skiStorage: local à skis,
  meetingRooms: "salle de réunion, salle de séminaire", hotTub: bain à remous, halfBoard: demi pension, seaView: "vue mer, vue sur mer",
  washingMachine: lave linge, highlight: "coup de coeur, incontournable"}
details: {publicTransport: "transports, transports en commun, métro", minimumAge: âge minimum}
denials: {cardPayment: "cartes non acceptées, espèces uniquement"}
