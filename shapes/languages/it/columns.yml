terms:
  kinds alone: stazione, stazioni
  buildings: sala, chiesa, palazzo, teatro, biblioteca, museo
  periods: periodo
  ages: anni, fino
  owners: proprietario, titolare
  office: ufficio
  language: it, ita, italian, italiano
  wrappers: contatti, indirizzo, posizione, localizzazione, ubicazione, recapiti, dati, anagrafica, servizi
  fillers: di, del, della, ammessi, accesso, struttura, esercizio, ai, agli, azienda
  placeholders: n.d., nd, sconosciuto
  negations: senza, non, vietato, vietati, no, niente
  free: gratuito, ingresso libero, ingresso gratuito
  streets: via, viale, piazza, corso, vicolo, strada
  gone: annullato, annullata, cessato, cessata, chiuso definitivamente, sospeso, sospesa
  qualifiers: e, tradizionale
  internal: interno, interna, interni, riservato, riservate
  personal: privato, privata, personale, codice fiscale, provvigione, commissione, sede legale
  plain: desc
  plain price: minimo, doppia, singola, camera, intero, biglietto
  narrowing: riservato, privato, coperto, coperta, interno, interna, esterno, esterna, scoperta, riscaldata, custodito
  narrower: garage, parcheggio gratuito, parcheggio gratis
  unconfirmed: da confermare, non confermato, non confermata, da definire, provvisorio, provvisoria,
    in attesa, in forse
  price bases: singola, doppia, intero, ridotto, adulti, bambini, ragazzi, gruppi, famiglia, settimana, mezza
    pensione, alta stagione, bassa stagione, medio, colazione
  price words: da, a, per, max, massimo, camera
  included: incluso, inclusa, compreso, compresa
  hour units: ore
  any place: luogo, posizione
  for families: famiglie, bambini
  categories of things: destinatari, adatto a, temi, fascia età, nome categoria
  plain phone: numero, fisso, recapito
  plain email: indirizzo
in_district: "{things} a {value}"
columns:
  gone: chiuso, chiuso definitivamente
  repeats: ricorrenza, ripetizione, frequenza
  id: codice, identificativo, cin, cir
  name: nome, denominazione, titolo, insegna, struttura
  type: tipo, tipologia, categoria
  description: descrizione
  summary: descrizione breve
  website: sito, sito web, sito internet, indirizzo web
  image: immagine
  imageCredit: crediti foto, crediti immagine, fotografo
  imageLicence: licenza foto, licenza immagine
  phone: telefono, cellulare
  email: posta elettronica, indirizzo email
  address: indirizzo, via
  houseNumber: civico, numero civico, n civico
  postcode: cap
  town: nome comune, comune, città
  area: quartiere, zona, frazione, rione
  country: nazione
  latitude: latitudine
  longitude: longitudine
  position: coordinate
  elevation: altitudine, quota
  hours: orari, orario, orari apertura, apertura
  closed: chiusura, giorno chiusura, riposo,
    chiusura annuale, ferie, periodo chiusura,
    giorno riposo, giorni riposo, giorni chiusura, turno riposo, turno chiusura, riposo settimanale,
    chiusura settimanale
  price: prezzo, prezzi, costo, biglietto, tariffa, ingresso, intero, biglietto intero, prezzo minimo, prezzo da
  priceRange: fascia prezzo
  stars: stelle, classificazione, categoria, classifica
  amenities: servizi, dotazioni
  cuisine: cucina, tipo cucina, specialità
  start: quando, data, inizio, data inizio, dal
  end: fine, data fine, al
  startTime: ora, ora inizio, orario, ore
  endTime: ora fine
  venue: dove, luogo, sede
  length: lunghezza
  duration: durata, tempo percorrenza
  ascent: dislivello, dislivello positivo, dislivello salita
  difficulty: difficoltà
  pets: animali, cani, animali in camera, cani in camera
  parking: parcheggio
  wheelchair: disabili, accessibile, idoneità diversamente abili
  indoor: al chiuso, al coperto
  outdoor: all'aperto
  highlight: da non perdere
  pool: piscina
  gym: palestra
  breakfast: colazione
  outdoorSeating: terrazza, dehors
  takeaway: asporto
  vegetarian: vegetariano
  glutenFree: senza glutine
  other: provincia, regione, istat, aggiornamento, cognome, titolare, partita iva, letti, posti letto, ridotto,
    discesa, coperti, bagni, codice fiscale, tassa soggiorno
  streetType: toponimo, dug, tipo via
  dialCode: prefisso
  status: stato, stato attività
  spa: centro benessere
  loop: anello
  delivery: consegna a domicilio
  familyFriendly: bambini
  vegan: vegano
  hoursNote: periodo apertura, stagione
  airConditioning: aria condizionata, aria cond, aria condizionata camere
  balcony: balcone
  elevator: ascensore
  nonSmoking: non fumatori
  cardPayment: carte di credito
  currency: valuta
  remark: note, annotazioni, osservazioni, nota
classes:
  City: comuni
  LodgingBusiness: strutture ricettive, alloggi
  Hotel: albergo, alberghi
  BedAndBreakfast: affittacamere, locanda
  Hostel: ostello, ostelli
  Campground: campeggio, campeggi
  VacationRental: casa vacanze, case vacanze, appartamento, appartamenti, residence
  FarmStay: agriturismi, agrituristici, agrituristico
  MountainHut: rifugio, rifugi, malga
  Restaurant: ristorante, ristoranti, trattoria, osteria
  CafeOrCoffeeShop: caffè, caffetteria, pasticceria
  Winery: cantina, cantine
  IceCreamShop: gelateria
  Event: evento, eventi, manifestazioni
  MusicEvent: concerto, concerti, musica
  ExhibitionEvent: mostra, mostre
  Festival: sagra, festa
  TheaterEvent: spettacolo, teatro
  EducationEvent: laboratorio, visita guidata
  Market: mercato, mercatino, mercati, mercatini
  TouristAttraction: attrazioni, luoghi della cultura
  Museum: museo, musei, pinacoteca, galleria
  Park: parco, parchi, giardino
  LandmarksOrHistoricalBuildings: monumento, monumenti, palazzo, area archeologica
  Church: chiesa, chiese, duomo, basilica, abbazia, santuario
  Castle: castello, castelli, rocca, fortezza
  PerformingArtsTheater: teatro, teatri
  LakeBodyOfWater: lago, laghi
  Store: negozio, negozi
  Pharmacy: farmacia, farmacie
  HikingTrail: sentiero, sentieri, escursione, escursioni
  BarOrPub: birreria, enoteca
  Viewpoint: punto panoramico
  Bakery: panificio
  BikeTrail: ciclabile, bici
  SportsEvent: gara
  Beach: spiaggia, spiagge
  Waterfall: cascata
  ParkingFacility: parcheggio
values:
  cuisine: {italian: italiana, chinese: cinese, japanese: giapponese, indian: indiana, regional: "regionale, tipica",
    seafood: pesce, french: francese, greek: greca, international: internazionale}
  difficulty: {easy: facile, medium: "media, medio", hard: difficile}
  area: {centre: "centro, centro storico", west: ovest}
fallbacks:
  name: ragione sociale, denom struttura, locale, esercizio, struttura
  town: località
  email: pec, contatto, recapiti
  houseNumber: n, numero
  position: posizione
extras:
  playgroundOnSite: giochi bimbi
  steamBath: bagno turco
  bikeRental: noleggio bici, noleggio biciclette
  skiStorage: deposito sci
  meetingRooms: sala conferenze, sala congressi, sala riunioni
  hotTub: idromassaggio
  halfBoard: mezza pensione
  seaView: vista mare
  washingMachine: lavatrice
  airportShuttle: navetta aeroporto
  rainyDay: in caso di pioggia, maltempo
details:
  publicTransport: mezzi pubblici, trasporti
  minimumAge: età minima, età
  beds: posti letto, letti
  parkingSpaces: posti auto
  heightLimit: altezza massima
  startingPoint: punto di partenza
  endPoint: punto di arrivo
  descent: discesa
  refreshments: punti di ristoro
  kitchenHours: orario cucina
  trailGrade: grado del sentiero
denials:
  cardPayment: solo contanti, carte non accettate, no carte, niente carte, no pos
