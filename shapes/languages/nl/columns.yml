terms:
  language: nl, nld, dut, dutch, nederlands
  wrappers: adres, locatie, gegevens, algemeen, wanneer, bezoekadres
  fillers: van, het, toegestaan, welkom, aanwezig, ja nee
  placeholders: onbekend, nvt, n.v.t.
  negations: geen, niet, zonder, verboden
  free: gratis toegang
  streets: straat, laan, plein, gracht, kade, dijk
  gone: geannuleerd, afgelast, vervallen, opgeheven
  internal: vertrouwelijk
  personal: prive
  plain price: entree, toegang, volwassenen
  any place: locatie
  price bases: volwassenen, kind, kinderen, week
  plain phone: nummer
  plain email: adres
columns:
  name: naam, titel, bedrijfsnaam
  type: soort, categorie
  description: omschrijving, beschrijving
  summary: samenvatting, korte omschrijving
  image: afbeelding
  phone: telefoon, telefoonnummer
  email: e mailadres, emailadres
  address: adres, straat, straatnaam, bezoekadres
  houseNumber: huisnummer, huisnr
  town: stad, gemeente, plaatsnaam
  area: wijk, buurt, stadsdeel
  latitude: breedtegraad
  longitude: lengtegraad
  position: coördinaten
  elevation: hoogte
  hours: openingstijden, openingsuren, calendar summary
  closed: gesloten, sluitingsdag
  price: toegang, prijs, prijs vanaf, entree, toegangsprijs, tarief, volwassenen
  priceRange: prijsklasse
  stars: sterren
  amenities: voorzieningen, faciliteiten
  cuisine: keuken
  start: wanneer, begindatum, startdatum, van
  end: einddatum, tot, einde
  startTime: tijd, aanvang, begintijd, starttijd
  endTime: eindtijd
  venue: waar, locatie
  length: lengte, afstand
  duration: duur
  difficulty: moeilijkheid
  pets: huisdieren, honden
  parking: parkeren, parkeerplaats
  wheelchair: rolstoel, rolstoeltoegankelijk, toegankelijk
  familyFriendly: kindvriendelijk
  pool: zwembad
  breakfast: ontbijt
  outdoorSeating: terras
  takeaway: afhalen
  other: provincie, gewijzigd, voornaam, achternaam, eigenaar, beoordeling, bedden, organisator, kvk, borg,
    toeristenbelasting
  dialCode: netnummer
  capacity: aantal personen
  vegan: veganistisch
  glutenFree: glutenvrij
  delivery: bezorgen
  evCharging: laadpaal
  airConditioning: airco
  nonSmoking: rookvrij
  cardPayment: pinnen
  remark: opmerkingen, opmerking, bijzonderheden
classes:
  City: gemeenten
  LodgingBusiness: accommodatie, overnachten, logies
  VacationRental: vakantiehuis, vakantiewoning, vakantiepark, groepsaccommodatie
  FoodEstablishment: horeca, eten en drinken
  Restaurant: eetcafé
  BarOrPub: kroeg
  IceCreamShop: ijssalon
  Event: evenement, evenementen
  MusicEvent: muziek
  ExhibitionEvent: tentoonstelling
  TheaterEvent: voorstelling
  EducationEvent: rondleiding
  TouristAttraction: bezienswaardigheid, bezienswaardigheden, attractie
  Museum: musea
  LandmarksOrHistoricalBuildings: molen
  Church: kerk
  Castle: kasteel
  MovieTheater: bioscoop
  Zoo: dierentuin
  Store: winkel
  HikingTrail: wandeling, wandelroute
  BikeTrail: fietsroute
  Market: braderie
  Viewpoint: uitkijktoren, uitzichtpunt
  PublicSwimmingPool: zwembad
  Bakery: bakkerij
values:
  cuisine: {italian: italiaans, french: frans, chinese: chinees, japanese: japans, greek: grieks, indian:
      indiaas, seafood: vis, spanish: spaans, thai: thais, turkish: turks}
  difficulty: {easy: makkelijk, medium: gemiddeld, hard: "moeilijk, zwaar"}
  area: {centre: centrum, north: noord, south: zuid, east: oost}
fallbacks:
  town: plaats, woonplaats, kern
extras:
  playgroundOnSite: speeltuin
  bikeRental: fietsverhuur
  meetingRooms: vergaderzaal, vergaderruimte
  washingMachine: wasmachine
details:
  publicTransport: openbaar vervoer, ov
