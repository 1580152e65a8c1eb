# What the shapes' classes, properties and values are called. A noun with a gender gets its plural from `spelling.plurals`.
spelling: {head_first: true, conjunction: et, endings: "s, x", plurals: {s: s, x: x, eau: eaux, eu: eux, al: aux, "": s},
  elisions: "l', d', j', c', qu', s', n', m'", same: {saint: st, sainte: st},
  name_fillers: "le, la, les, l', et, de, du, des, d', à, au, aux, en, sur, pour, où", place_prepositions: "à, de, d', vers, pour, sur, près, et, ou",
  negations: "pas, non, sans, aucun, aucune, jamais, interdit", telling_words: "Paris, France, vue, eau, guerre, politique, travail, monde, maison",
  empty_words: "offrir+, proposer+, disposer+, accepter+, autoriser+, admettre+, inclure+, comprendre+, montrer+, montres, trouver+, indiquer+, savoir+,
    connaître+, chercher+, rechercher+, recherche, vouloir+, aimer+, souhaiter+, désirer+, préférer+, conseiller+, recommander+, suggérer+, pouvoir+, devoir+,
    falloir+, aller+, venir+, arriver+, rester+, passer+, voir+, visiter+, essayer+, exister+, intéresser+, donner+, donne, dire+, parler+, appeler+, situer+,
    servir+, penser+, prendre+, faire+, avoir+, être+, oublier+, oublie, passe, reste, affiche, adapté[e][s], plaire+, convenir+, prévoir+, aider+, afficher+,
    emmener+, voyager+, adorer+, demander+, possible+, disponible+, bon+, beau+, joli+, sympa+, quel+, lequel+, celui+, ceux, celles, quelque[s], petit+,
    endroit+, coin, option+, info+, information+, renseignement+, détail+, liste, idée+, genre, type, chose+, truc, séjour, vacances, établissement+, bonjour,
    bonsoir, salut, coucou, merci, svp, stp, ok, super, parfait, génial, accord, oui, ouais, ah, euh, bah, ben, pardon, désolé+, finalement, plutôt, vraiment,
    exactement, juste, seulement, uniquement, idéalement, préférence, hasard, besoin, envie, là, bas, ici, moi, votre, vos, combien, comment, quoi, cest, jai,
    ya, ca, déjà, sinon, alors, également, environ, maintenant, ensuite, total, comparer+, compare, libre+, dispo[s], lieu, part, fois, sûr, voilà, déjà,
    autant, tant, pareil, même, ceux, hein, nickel, cool, top, bref, enfin, dis, dites, aucun+, mettre+, loger+, monter+, falloir+, tenter+, rendre+, compter+,
    préciser+, correspondre+, côté, niveau, meilleur+, rapidement, aujourd, hui, vacance, avance, bjr, slt, pr, qqch, tt, bcp, plait, ton, ta, tes, tu, toi,
    accompagner+, adresser+, rêver+, journée, koi, keske, kel, installer+, goûter+, déguster+, prochain+, sortir+, profiter+, découvrir+, envisager+,
    rejoindre+, plan, bons, sympathique+, agréable+, correct+, intéressant+, actuellement, vrai+, humain, robot, postale"}
terms: {home: "vallée, région",
  here: "(près|autour|à côté|proche) de (moi|nous), (ma|notre) position, où (je suis|nous sommes|on est), d'ici, (près|proche|autour|pas loin) d'ici",
  nearby: "à proximité, dans (le coin|les environs|les parages), aux alentours, juste à côté, par ici, près de là", walking: "[accessible] à pied, à deux pas",
  anywhere: "n'importe où, ailleurs, partout, toute la (vallée|région|ville), peu importe (où|l'endroit|le village|le lieu)",
  both: "[tous|toutes] les deux, ces deux, [les] deux (premiers|premières)", nearest: plus (proche~|près),
  far: "[à] quelle distance, (c'est|est-ce|est-il|est-elle|est) loin, quelle est la distance, [(c'est|est|sont)] à combien de (km|kilomètres|mètres)",
  weather: "quel temps, le temps, (beau|mauvais) temps", last_departure: "dernier (bus|train|car|départ|tram), dernière navette"}
occasions: {rain: "(s'il|quand il|il|qu'il) (pleut|neige|pleuvra|va pleuvoir|fait mauvais|fait moche), (sous la|en cas de|jour de|jours de|temps de|avec la)
    pluie, mauvais temps, (jour|journée|temps) (pluvieux|pluvieuse)", indoors: "(à l'|en|d') intérieur, à l'abri, au sec, à couvert",
  outdoors: "[en|de] plein air, dehors, (à l'|en) extérieur, beau temps, (s'il|il) fait beau",
  children: "enfant+, gamin+, ados, petits, familles, (en|pour la|toute la) famille", wheelchair: "fauteuil [roulant], PMR",
  mustSee: "incontournable+, immanquable+, [à] ne pas (manquer|rater), (voir|faire|visiter) absolument, absolument (voir|faire|visiter)",
  budget: "pas trop (cher|chère)[s], petit budget, budget (serré|limité), sans se ruiner", today: il (pleut|neige), morning: "[le] matin, matinée",
  afternoon: "[l'] après-midi", evening: "[le] soir, [en] soirée, après [le] dîner"}
landmarks: {mainStation: gare (centrale|principale), oldTown: "vieille ville, centre historique"}
# Practical words that the encoder does not know, for documents in another language.
glossary: {luggage: "valise[s], bagage[s]", leave luggage: (laisser|déposer|garder|stocker) (mes|nos|les|ses) (valises|bagages|sacs|affaires),
  lockers: "consigne[s], casier[s]", tip: "[laisser un|donner un] pourboire[s]", pony: "poney[s]", cancel: "annuler, annule, annulation", lose: "perds, perdre",
  tap water: eau du robinet, safe to drink: "potable, buvable", snow chains: "chaînes [à neige]", winter tyres: pneus (neige|hiver|d'hiver),
  guest card: carte (d'hôte|d'hôtes|hôte|visiteur|de séjour|touristique|d'invité|client), tourist tax: taxe (de séjour|touristique),
  ski pass: "forfait[s] [de ski|ski]", lost property: objets (trouvés|perdus), discount: "réduction[s], remise[s], rabais",
  included: "inclus[e], compris[e], inclut, comprend, donne droit", allowed: le droit, fly: faire voler, ticket: "billet[s]",
  refund: "remboursé[s], remboursement, rembourser", deposit: "caution, acompte", buggy: poussette, cot: "lit [pour] [un|le|notre|mon] bébé, lit parapluie",
  cash: "espèces, liquide"}
classes: {Thing: m:lieu, Place: m:lieu, City: "m:village, f:commune, villes", LodgingBusiness: {words: "m:hébergement, m:logement, (où|endroit pour|endroit où)
    (dormir|loger)", hints: "chambre, dormir, loger, séjourner, passer la nuit", faint_hints: séjour}, Hotel: "m:hôtel, f:auberge",
  BedAndBreakfast: "f:maison d'hôtes, f:chambre d'hôte[s], f:pension, m:B&B/B&B, bnb, bed and breakfast", Hostel: f:auberge de jeunesse,
  Campground: {words: "m:camping, camper", hints: "tente, camping-car, caravane"},
  VacationRental: "f:location de vacances, m:appartement, m:appart, m:gîte, m:chalet, f:maison de vacances, appartement de vacances",
  FarmStay: "m:séjour à la ferme, [vacances|hébergement|dormir|logement|chambre|gîte] (à la|dans une) ferme, ferme-auberge, agritourisme, (une|des|les) ferme",
  MountainHut: "m:refuge, m:refuge de montagne", Accommodation: f:chambre, FoodEstablishment: {words: "m:endroit où manger, (où|endroit pour)
    (manger|dîner|déjeuner)", hints: "manger, mange, dîner, déjeuner, souper, repas, faim, table, bouffer"},
  Restaurant: "m:restaurant, m:resto, m:restau, m:bistrot, f:brasserie",
  CafeOrCoffeeShop: {words: "m:café, m:salon de thé, f:pâtisserie", hints: "gâteau, chocolat chaud, un goûter, prendre (le|un|mon|notre) petit-déjeuner"},
  BarOrPub: {words: "m:bar, m:pub, après-ski, (boire|prendre) (un verre|un coup|une bière)", hints: "bière, cocktail, apéro, soif"},
  Winery: "m:domaine viticole, f:cave à vin, (une|des|les|la|de) cave, m:vigneron, (dégustation de|déguster du|goûter du|goûter les) vin",
  IceCreamShop: "m:glacier artisanal, (une|des) glace, marchand de glaces, un glacier", Event: {words: "m:événement, f:manifestation, f:animation", hints: "se
    passe [t-il], (quoi|quelque chose) de (prévu|beau), est prévu, au programme, agenda, (il y a quoi|y a quoi|qu'est-ce qu'il y a|qu'y a-t-il) (ce|cette)"},
  MusicEvent: m:concert, ExhibitionEvent: "f:exposition, f:expo", Festival: "f:fête, m:festival", SportsEvent: "m:événement sportif, f:compétition",
  TheaterEvent: "m:spectacle, f:pièce de théâtre", EducationEvent: "m:atelier, m:stage, f:conférence, f:visite guidée",
  ChildrensEvent: "m:événement pour enfants, (animation|spectacle|événement) pour [les] enfants", Market: {words: m:marché, sorts: f:brocante},
  TouristAttraction: {words: "m:site touristique, f:attraction [touristique], f:curiosité, (lieu|chose|endroit|site) à (voir|visiter)", hints: "à
    (voir|visiter), (que|quoi) (voir|visiter)", faint_hints: à faire}, Museum: {words: m:musée, sorts: f:galerie d'art}, Park: "m:parc, m:jardin public",
  LandmarksOrHistoricalBuildings: "m:monument [historique]", Church: {words: f:église, sorts: "f:chapelle, f:abbaye, f:cathédrale"},
  Castle: "m:château, f:forteresse", PerformingArtsTheater: m:théâtre, MovieTheater: "m:cinéma, ciné, voir un film", MusicVenue: f:salle de concert,
  NightClub: "f:discothèque, f:boîte de nuit, en boîte, danser",
  PublicSwimmingPool: "f:piscine [publique|municipale], thermes, nager, (se|me|nous) baigner, baignade", CollegeOrUniversity: f:université,
  EntertainmentBusiness: "m:lieu de loisirs, m:parc d'attractions", SportsActivityLocation: "m:centre sportif, faire du sport",
  Zoo: "m:zoo, m:parc animalier, voir des animaux", Playground: f:aire de jeux, LakeBodyOfWater: m:lac,
  BoatTrip: "f:promenade en bateau, (tour|balade|sortie) (en|de) bateau, bateau, croisière", Viewpoint: "m:point de vue, m:belvédère",
  LocalBusiness: m:service utile, Store: {words: "m:magasin, f:boutique, m:commerce", hints: "shopping, acheter"},
  GroceryStore: "m:supermarché, f:épicerie, f:supérette, faire (les|des|mes|ses|nos) courses",
  Bakery: {words: f:boulangerie, hints: "[acheter (du|des|une)] (pain|croissant|baguette|viennoiserie)"},
  SportingGoodsStore: "m:magasin de (sport|ski|vélo), (location de|loueur de|louer [des|un|du]) (ski|vélo|VTT|matériel [de ski]|snowboard|raquette)",
  Pharmacy: {words: f:pharmacie, hints: "[acheter (du|des|de la|de l')] (médicament|aspirine|pansement|crème solaire|paracétamol|doliprane)"},
  Physician: {words: "m:médecin, m:docteur, m:cabinet médical, généraliste", hints: "fièvre, pédiatre"},
  PostOffice: {words: "m:bureau de poste, la poste", hints: timbre},
  BankOrCreditUnion: "f:banque, m:distributeur [de billets|automatique], retirer (de l'argent|du liquide|des espèces|des sous)",
  TouristInformationCenter: m:office (de|du) tourisme,
  GasStation: {words: "f:station-service/stations-service, station [d'] essence", hints: "essence, faire le plein"},
  SkiSchool: "f:école de ski, (cours|moniteur|leçon) de ski, apprendre à skier", Trail: "m:parcours, m:itinéraire, m:circuit",
  HikingTrail: "f:randonnée, f:rando, m:sentier [de randonnée], f:balade, f:promenade, randonner, marcher, (chemin|itinéraire|circuit) de (randonnée|rando)",
  BikeTrail: "m:parcours à vélo, f:piste cyclable, VTT, faire du vélo, (parcours|itinéraire|circuit|balade|piste|sortie|tour|sentier|rando) [à|de|en]
    (vélo|VTT)", CrossCountryTrail: "f:piste de ski de fond, ski (de fond|nordique), piste de fond", TobogganRun: "f:piste de luge, luge",
  SkiResort: {words: "m:domaine skiable, f:station de ski, domaine de ski", hints: "skier, ski, snowboard"}, Lift: "f:remontée mécanique, f:remontée",
  Slope: "f:piste, f:piste de ski", SnowPark: m:snowpark, Webcam: f:webcam, Stop: m:arrêt,
  BusStop: {words: "m:arrêt de bus, gare routière", cues: "bus, autobus"}, TrainStation: {words: f:gare, cues: "train, trains"}, Quarter: m:quartier,
  Casino: m:casino, GolfCourse: m:golf, IceRink: "f:patinoire, patiner, patin à glace", Beach: f:plage, Waterfall: f:cascade,
  Hospital: "m:hôpital, les urgences", Dentist: m:dentiste, VeterinaryCare: m:vétérinaire, PoliceStation: "m:poste de police, m:commissariat, gendarmerie",
  Library: f:bibliothèque, HairSalon: m:coiffeur, AutoRepair: "m:garagiste, mécanicien", AutoRental: "f:location de voitures, (location de|louer une) voiture",
  TaxiStand: {words: f:station de taxis, hints: taxi}, ParkingFacility: {words: m:parking public, verbs: "garer, stationner"},
  PublicToilet: {words: f:toilettes publiques, hints: "toilettes, WC"}}
properties: {phone: {words: "numéro de téléphone, téléphone, tél, numéro de tél, contact, coordonnées", questions: ["(comment|je voudrais) [les]
    *(joindre|contacter|téléphoner|les appeler)* [{subject}]", "(quel est|tu as|vous avez) (le|leur|son) *(numéro|num)* [de {subject}]"]},
  email: "e-mail, mail, courriel, adresse (e-mail|mail)", website: "site web, site internet, (leur|son) site", image: "photo, image",
  address: {words: adresse, questions: ["*où (est|se trouve|se situe)* [exactement] {subject}", "[{subject}] *(c'est où|(il|elle) est où|(ça|il|elle) se trouve
    où|quelle rue) [exactement]*"]}, postcode: code postal,
  town: {words: "commune, localité, (quel village|quelle ville|quelle commune)", phrase: "{things} à {value}",
    says: "{name} se trouve à {value}.", narrow: "Dans quelle localité ?"}, locality: {phrase: "{things} à {value}"},
  skiArea: {words: domaine, phrase: "{things} du domaine {value}", narrow: "Dans quel domaine ?"}, area: {words: "secteur, zone", phrase: "{things} dans le
    secteur {value}", values: {centre: "centre, centre-ville", north: nord, south: sud, east: "oriental, à l'est", west: ouest}, narrow: "Dans quel secteur ?"},
  hours: {words: "horaires, horaire, (horaire|heure|jour) (d'ouverture|de fermeture)", questions: ["(quand|à quelle heure) [ça|est-ce que ça] *(ouvre|ferme)*
    [{subject}] [{time}]", "[{subject} est|c'est|est-ce] [encore] *(ouvert|ouverte|fermé|fermée)* [{time}]", "[{subject}|il|elle|ils]
    *(ouvre|ferme|ouvrent|ferment)* (à quelle heure|quand)", "[et|c'est *ouvert*] *jusqu'à (quelle heure|quand)*", "{subject} est-(il *ouvert*|elle *ouverte*)
    {time}"]}, price: {words: "prix, tarif, coût, (prix|tarif) (d'entrée|de l'entrée|du billet|du forfait), payant[e]", phrase: "{things} à {value}", card: "dès
    {value}", says: "{name} : à partir de {value}.", least: "moins (cher~|chère~), plus (économique|abordable)", most: plus (cher~|chère~), patterns:
    ["(à|pour|avec un budget de) {amount} [la nuit|par personne]"], questions: ["*combien (coûte|coûtent)* [une nuit à|l'entrée de|le billet pour] {subject}",
    "[{subject}] *(c'est combien|[ça] (coûte|coûtent) combien|combien (ça coûte|pour|faut-il payer|la nuit|par nuit|l'entrée|la chambre)|(c'est|est|sont) à
    combien)* [la nuit|l'entrée]"]}, priceToday: {words: prix du jour, card: "aujourd'hui dès {value}", says: "{name} : aujourd'hui à partir de {value}."},
  priceRange: {words: "gamme de prix, budget", phrase: "{things} {value}", excluded_phrase: "{things} (sauf {value})", least: "moins (cher~|chère~), plus
    (économique|abordable)", most: plus (cher~|chère~), values: {free: sans frais, cheap: "bon marché~, pas (cher~|chère~), économique~, abordable~, petit
    (prix|budget), sans (se|me|nous) ruiner", moderate: "à prix moyen, prix (modéré|raisonnable|correct), milieu de gamme", expensive: "haut de gamme~, cher~,
    chère~, [de] luxe, luxueux~, chic~, gastronomique~"}, narrow: "Dans quelle gamme de prix ?"}, elevation: {words: "altitude, hauteur", cues: "au-dessus,
    haut", most: "plus (haut[e]~|élevé[e])", least: "plus bas[se]", patterns: ["à {amount} d'*altitude*"]},
  population: {words: "population, habitants", card: "{value}", most: "plus (grand[e]~|peuplé[e])", least: "plus petit[e]~", questions: ["combien d'*habitants*
    (a|compte|à) {subject}", "combien de *(personnes|gens) (vivent|habitent)* à {subject}"]},
  stars: {words: "étoiles, étoile, classement", phrase: "{things} ({value})", says: "{name} a {value}.", patterns: ["[de|avec] {amount}"], questions: ["[il a]
    combien d'*étoiles* [a {subject}]"], narrow: "Combien d'étoiles ?", exact: "{things} {value}"},
  rating: {words: "note, évaluation, notée, étoiles", card: "note {value}", most: "mieux (noté~|notée~|évalué), meilleure note, meilleurs avis"},
  reviewCount: {words: "nombre d'avis, avis", phrase: "{things} avec {value}", card: "{value}", most: plus populaire}, fax: fax, description: description,
  latitude: coordonnées GPS, smoking: {words: "espace fumeurs, fumeur, fumer", label: un espace fumeurs, with: espace fumeurs},
  reservations: {words: "réservation possible, (prend|prennent|accepte|acceptent) les réservations", says: "{name} prend les réservations.", denies: "{name} ne
    prend pas de réservations."},
  capacity: {words: capacité, phrase: "{things} avec une chambre pour {value}", most: "plus grand[e]~", patterns: ["pour {amount}"]},
  rooms: {words: "types de chambre, type de chambre, quelles chambres", says: "Chambres de {name} : {value}.", values: {double: chambre double, single: chambre
    (simple|individuelle), twin: "chambre à deux lits, lits jumeaux", family: chambre familiale, suite: "suite junior, (une|la) suite"}},
  checkin: "heure d'arrivée, check-in, [à] quelle heure (peut-on|puis-je|pouvons-nous|on peut) arriver, récupérer (la chambre|les clés)",
  checkout: "heure de départ, check-out, (libérer|quitter|rendre) la chambre",
  start: {words: "date, heure de début", least: à venir, questions: ["*(quand (a lieu|est)|c'est quand)* {subject}", "à quelle heure [ça] *(commence|débute)*
    [{subject}]", "{subject} *(a lieu|aura lieu|est (annulé|maintenu))*"]},
  venue: {words: "lieu de l'événement, où (a lieu|ça se passe), (se passe|a lieu) où", says: "Lieu : {value}."}, cuisine: {words: "cuisine, (type|genre) de
    cuisine", phrase: "{things} (spécialité : {value})", adjective_phrase: "{things} de cuisine {value}", excluded_phrase: "{things} (hors cuisine {value})",
    narrow: "Quel type de cuisine ?", patterns: ["(de cuisine|avec des spécialités|qui sert des plats) {adjective}", "qui (fait|sert) des {noun}"], requests:
    ["(où|je voudrais|on aimerait|où peut-on|j'ai envie de) {hint:FoodEstablishment} ({adjective}|(une|des|du) [bonne] {noun})", "(envie de|plutôt|un)
    ({noun}|{adjective})"], values: {regional: "régional(e|)~, traditionnel(le|)~, typique~, local[e]~, locaux, (cuisine|spécialité) (locale|du coin|du
    terroir), (plat|produit) (local|locaux|régionaux)", international: international(e|)~, european: européen(ne|)~, mediterranean: méditerranéen(ne|)~, asian:
    asiatique~, african: africain(e|)~, american: américain(e|)~, italian: italien(ne|)~, french: français(e|)~, spanish: "espagnol(e|)~, tapas", portuguese:
    portugais(e|)~, greek: grec(que|)~, turkish: tur(que|c)~, lebanese: libanais(e|)~, british: britannique~, german: allemand(e|)~, austrian: autrichien(ne|)~,
    swiss: suisse~, indian: indien(ne|)~, chinese: chinois(e|)~, japanese: japonais(e|)~, korean: coréen(ne|)~, thai: thaï(landaise|landais|)~, vietnamese:
    vietnamien(ne|)~, mexican: mexicain(e|)~, tyrolean: tyrolien(ne|)~, bavarian: bavarois(e|)~, belgian: belge~, dutch: néerlandais(e|)~, irish:
    irlandais(e|)~, scottish: écossais(e|)~, scandinavian: scandinave~, polish: polonais(e|)~, czech: tchèque~, hungarian: hongrois(e|)~, croatian: croate~,
    balkan: balkanique~, russian: russe~, middle eastern: oriental(e|)~, persian: persan(e|)~, moroccan: marocain(e|)~, ethiopian: éthiopien(ne|)~, afghan:
    afghan(e|)~, pakistani: pakistanais(e|)~, nepalese: népalais(e|)~, indonesian: indonésien(ne|)~, malaysian: malaisien(ne|)~, caribbean: antillais(e|)~,
    brazilian: brésilien(ne|)~, argentinian: argentin(e|)~, peruvian: péruvien(ne|)~, fusion: fusion~, fast food: fast-food, pizza: "pizza, pizzeria", sushi:
    sushi, burger: "burger, hamburger", kebab: kebab, seafood: "poisson, fruits de mer", steak: steak, barbecue: "grillades, barbecue"}},
  theme: {words: thème, patterns: ["(de|sur la) {noun}"], values: {art: art, culture: "culture, culturel[le]~", history: histoire, nature: "nature, histoire
    naturelle", technology: "technique, science"}, narrow: "Sur quel thème ?"}, liftType: {words: type de remontée, phrase: "{things} ({value})", requests: ["(y
    a-t-il un|quels sont les) {noun}"], values: {gondola: télécabine, chairlift: télésiège, cable car: téléphérique, drag lift: "téléski, tire-fesses",
    funicular: funiculaire, moving carpet: tapis roulant, rack railway: train à crémaillère}, narrow: "Quel type de remontée ?"},
  difficulty: {words: "difficulté, niveau [de difficulté]", phrase: "{things} de niveau {value}", least: plus facile~, most: "plus (difficile~|dur[e])", values:
    {easy: "facile~, bleu[e]~, [pour] débutant", medium: "moyen(|ne)~, intermédiaire~, rouge~, (difficulté|niveau) moyen[ne]", hard: "difficile~, dur~,
    (trop|très) dure, noir[e]~, exigeant[e]~, pour experts"}, narrow: "De quel niveau ?"}, length: {words: longueur, cues: "long, longue, court, courte", most:
    "plus long[ue]~", least: "plus court[e]~", patterns: ["de {amount}"], questions: ["[{subject}|elle] fait *combien de (km|kilomètres)*"]},
  ascent: {words: "dénivelé, dénivelée", cues: montée, most: plus raide~, least: "plus plat[e]~", patterns: ["avec {amount} de *dénivelé*"]},
  duration: {words: "durée, temps de marche", least: plus rapide~, patterns: ["(de|en) {amount}"], questions: ["[ça dure|il faut|ça prend] *combien de temps*
    [dure {subject}|faut-il pour {subject}]"]}, snowDepth: {words: "enneigement, (hauteur|épaisseur|conditions|état) de [la] neige, bulletin neige", card:
    "{value} de neige", most: plus de neige, questions: ["[il y a] *(combien de [cm de]|de la) neige* [(à|sur) {subject}]"]},
  running: {words: "en service, en (marche|fonctionnement)", card: à l'arrêt, phrase: "{things} en service", excluded_phrase: "{things} à l'arrêt", says:
    "{name} est en service.", denies: "{name} est à l'arrêt.", questions: ["{subject} *(fonctionne|tourne|marche)*[-t-il] [{time}]", "est-ce que {subject}
    *(marche|fonctionne)* [{time}]"], requests: ["quels {plural} *(fonctionnent|tournent|marchent)* [{time}]"]},
  wifi: {words: "wifi, wi-fi, internet, (wifi|wi-fi) gratuit, connexion [internet]", label: le wifi, with: wifi},
  parking: {words: "parking, parking gratuit, stationnement, place de parking, garage, garer", label: un parking, with: parking}, pets: {words: "animaux admis,
    animaux [de compagnie], animal, chien, chienne, chiot, toutou, chat", phrase: "{things} acceptant les animaux", says: "{name} accepte les animaux.", denies:
    "{name} n'accepte pas les animaux.", patterns: [qui (accepte|acceptent) les *chiens*], questions: [(puis-je|on peut) (venir avec|amener) (mon|notre)
    *chien*, "les *(chiens|animaux)* sont[-ils] (admis|acceptés|autorisés) [à {subject}]"], excluded_phrase: "{things} n'acceptant pas les animaux"},
  wheelchair: {words: "accès en fauteuil roulant, [accessible (en|aux)] fauteuil [roulant], [accès|accessible [aux]] (PMR|handicapé), [accessible aux]
    [personnes à] mobilité réduite, accessible~", label: un accès en fauteuil roulant, with: accès en fauteuil roulant},
  familyFriendly: {words: "accueil des familles, familial[e]~, familiaux, (pour|adapté aux|adaptée aux) [les] (familles|enfants)", idea_phrase: "{things} pour
    les enfants", why: pour les enfants, categories: "famille, enfants", label: un accueil des familles, with: accueil des familles},
  evCharging: {words: "borne de recharge, [borne|recharge] [de recharge] [pour] voiture électrique, recharger (ma|la|une|notre) voiture [électrique], borne
    [électrique]", label: une borne de recharge, with: borne de recharge}, sauna: {words: sauna, label: un sauna, with: sauna},
  pool: {words: "piscine, piscine (couverte|intérieure|extérieure)", label: une piscine, with: piscine},
  spa: {words: "spa, [espace|centre] bien-être, wellness", label: un spa, with: spa},
  gym: {words: "salle de sport, [salle de] (fitness|musculation)", label: une salle de sport, with: salle de sport},
  breakfast: {words: "petit-déjeuner, petit (déj|déjeuner) [inclus|compris]", label: le petit-déjeuner, with: petit-déjeuner},
  vegetarian: {words: "plats végétariens, végétarien[ne]~, végé, sans viande", label: des plats végétariens},
  vegan: {words: "plats véganes, vegan[e]~, végétalien[ne]~", label: des plats véganes},
  glutenFree: {words: "plats sans gluten, sans gluten~, cœliaque, (intolérant[e]|allergique) au gluten", label: des plats sans gluten},
  outdoorSeating: {words: "terrasse, (manger|tables) dehors", label: une terrasse, with: terrasse},
  takeaway: {words: "vente à emporter, à emporter~", label: la vente à emporter, with: vente à emporter},
  delivery: {words: "livraison, livraison à domicile, livre[nt] [à domicile], livrer", label: la livraison, with: livraison},
  freeEntry: {words: "entrée gratuite, entrée libre, gratuit[e]~, gratuitement", says: "L'entrée de {name} est gratuite.", denies: "L'entrée de {name} est
    payante.", label: l'entrée gratuite, with: entrée gratuite}, audioGuide: {words: audioguide, label: un audioguide, with: audioguide},
  rental: {words: location de matériel, label: la location de matériel, with: location de matériel},
  loop: {words: "parcours en boucle, [en] boucle", label: un parcours en boucle, with: parcours en boucle},
  floodlit: {words: "éclairage nocturne, éclairé[e]~, [ski] nocturne, ski de nuit", label: un éclairage nocturne, with: éclairage nocturne},
  bikeTransport: {words: "transport des vélos, (transport de|transporte les|transportent les|emporter son) vélo", label: le transport des vélos, with: transport
    des vélos}, cardPayment: {words: "paiement par carte, (par|payer en|payer avec la) carte [bancaire|bleue], carte (bancaire|bleue|de crédit), CB,
    (prennent|acceptent|accepte|prend) (la|les) carte", label: le paiement par carte, with: paiement par carte},
  halal: {words: "plats halal, halal~", label: des plats halal}, kosher: {words: "plats casher, casher~", label: des plats casher},
  liveMusic: {words: musique live, label: de la musique live},
  airConditioning: {words: "climatisation, clim, climatisé[e]~", label: la climatisation, with: climatisation},
  balcony: {words: balcon, label: un balcon, with: balcon}, elevator: {words: ascenseur, label: un ascenseur, with: ascenseur},
  nonSmoking: {words: "chambres non-fumeurs, non-fumeur", label: des chambres non-fumeurs}, sky: {values: {sunny: ensoleillé, partly cloudy: éclaircies, cloudy:
    nuageux, fog: brouillard, rain: pluie, sleet: neige fondue, snow: neige, thunderstorm: orages}}, indoor: {words: "en intérieur, à l'intérieur", phrase:
    "{things} en intérieur", idea_phrase: "{things} en intérieur", says: "{name} est en intérieur.", denies: "{name} n'est pas en intérieur."},
  outdoor: {words: en plein air, phrase: "{things} en plein air", idea_phrase: "{things} en plein air", says: "{name} est en plein air.", denies: "{name} n'est
    pas en plein air."},
  highlight: {words: statut d'incontournable, why: à ne pas manquer, idea_phrase: "{things} à ne pas manquer", categories: "incontournable[s]"},
  minAge: {words: "âge minimum, à partir de quel âge", card: "dès {value} ans"}, maxAge: {words: âge maximum, card: "jusqu'à {value} ans"}}
