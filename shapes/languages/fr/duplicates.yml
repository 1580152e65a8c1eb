fillers: [le, la, les, de, du, des, et, au, aux, chez, sarl]
spellings: {saint: [sainte, ste]}
markers: [nord, sud, ouest, vieux, nouveau]
parts: [annexe, entrée, terrasse, salle]
sites: [aéroport]
kinds: {LodgingBusiness: [gîte], FoodEstablishment: [brasserie, boulangerie, pâtisserie, crêperie], Store: [magasin, supermarché, pharmacie], Stop: [gare],
  Museum: [musée], Church: [église, chapelle, cathédrale], Park: [parc, jardin], School: [école, lycée, université], Library: [bibliothèque],
  Cemetery: [cimetière], Hospital: [hôpital], BankOrCreditUnion: [banque], SportsActivityLocation: [piscine]}
common: [maison, auberge, ferme]
street: [rue, chemin, quai, route, impasse, bd]
units: [étage, bâtiment]
street_endings: []
