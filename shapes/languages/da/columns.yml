# Danish, and the Norwegian forms that differ.
columns:
  name: navn, tittel
  type: kategori
  description: beskrivelse
  address: adresse, vejnavn, besøksadresse, gateadresse
  postcode: postnr
  town: kommune, bynavn, poststed
  phone: telefon, tlf
  website: hjemmeside, nettside, nettsted
  latitude: breddegrad
  longitude: længdegrad, lengdegrad
  hours: åbningstider, åpningstider
  price: pris, pris fra, billetpris, billettpris
  stars: stjerner
  start: startdato, dato
  end: slutdato, sluttdato
  houseNumber: husnr, husnummer
  image: billede, bilde
  area: bydel
  startTime: tidspunkt, klokkeslett, kl
  venue: sted, spillested
  cuisine: køkken, kjøkken
  amenities: fasiliteter
  pets: kæledyr, kjæledyr, husdyr
  breakfast: morgenmad, frokost inkludert
  sauna: badstue, badstu
  pool: basseng, svømmebasseng
  wheelchair: kørestol, rullestol, handicapvenlig
  outdoorSeating: udeservering
  vegetarian: vegetar
  familyFriendly: børnevenlig, barnevennlig
  length: lengde, længde
  difficulty: gradering, sværhedsgrad
  other: fylke, arrangør, cvr, orgnr
  elevator: heis
  remark: bemærkninger
classes:
  LodgingBusiness: overnatning, overnatting
  Hotel: hoteller
  Restaurant: restauranter, spisesteder, kro
  Church: kirke
  Event: arrangementer, begivenheder
  Hostel: vandrerhjem
  Campground: campingplads, campingplass
  VacationRental: feriehus, sommerhus, leilighet, rorbu
  Castle: slotte, borg
  TouristAttraction: seværdigheder, severdigheter, attraksjoner
  ExhibitionEvent: udstilling, utstilling
  Market: markeder
  Viewpoint: utsiktspunkt
terms:
  language: dan, danish, nb, nor, norwegian
  fillers: tilladt, tillatt, per nat
  free: gratis adgang, gratis inngang
  streets: vej, gade, veien, vegen, gata, torv
  gone: aflyst, avlyst
  negations: ikke, uden, uten
fallbacks:
  town: by
extras:
  bikeRental: cykeludlejning, sykkelutleie
  playgroundOnSite: legeplads, lekeplass
