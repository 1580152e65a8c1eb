terms:
  kinds alone: stationen
  kinds uncompounded: gasthof, gasthöfe
  buildings: saal, halle, kirche, kapelle, haus, zentrum, schule, hütte, feuerwehr, park, bühne, museum
  periods: zeitraum, termine, laufzeit
  ages: j, jahre, jahren, unter, über, von
  named after: rundweg, weg, runde, wald, strasse, gasse, blick
  in place names: kirche, kirchen
  owners: inhaber, eigentümer, besitzer
  office: büro, mitarbeiter
  language: de, deu, ger, german, deutsch
  wrappers: kontakt, adresse, anschrift, standort, ausstattung, allgemein, stammdaten, basisdaten, geodaten,
    daten, kontaktdaten, lage
  fillers: der, des, im, erlaubt, vorhanden, willkommen, ja nein, pro nacht, lang, immer
  placeholders: k.a., k. a., unbekannt, keine angabe
  neutral: gratis, kostenlos, kostenlose, kostenloser, kostenloses, kostenfrei, kostenfreie, kostenfreies, inklusive
  narrowing: beheizt, beheizter, finnische, privater, überdachter
  negations: kein, keine, nicht, ohne, verboten, unerwünscht, untersagt
  free: frei, gratis, kostenlos, eintritt frei
  streets: strasse, str, weg, gasse, platz, allee
  gone: abgesagt, gelöscht, inaktiv, entwurf, dauerhaft geschlossen, aufgegeben, entfällt, storniert
  qualifiers: und, traditionell, traditionelle, typisch, gehobene
  internal: interne, interner, internes, vertraulich, nicht öffentlich, nicht veröffentlichen, ek, einkauf,
    einkaufspreis, nettopreis
  personal: privat, privater, privates, persönlich, geburtsdatum, geburtstag, provision, steuernummer,
    rechnungsadresse, wohnadresse, rechnung
  plain: ü, ü m, ü nn, möglich, betrieb, betriebs, betriebes
  plain price: normal, regulär, zimmer, übernachtung
  narrower: tiefgarage, parkgarage, hallenbad, freibad, innenpool, aussenpool, kostenloser parkplatz,
    kostenlose parkplätze, gratis parkplatz
  unconfirmed: unbestätigt, nicht bestätigt, vorläufig, unter vorbehalt, noch offen, angefragt, in planung
  price bases: ez, dz, einzelzimmer, doppelzimmer, erw, erwachsene, kind, kinder, jugendliche, senioren, schüler,
    studenten, familie, familien, gruppen, ermässigt, gästekarte, hauptgericht, menü, woche, wochen, wochenende, hp,
    halbpension, vp, vollpension, hauptsaison, nebensaison, sommer, winter, vvk, vorverkauf, abendkasse, ün, lager,
    frühstück, üf, üfr, wohnung
  price words: ab, bis, pro, mit, ohne, für, max, tag, stunde, p, pers, person
  included: inkl, inklusive, inbegriffen
  hour units: stunden, std
  any place: standort, lage
  districts: kreis, bezirk
  for families: familie, familien, kinder
  categories of things: zielgruppe, zielgruppen, thema, themen, eignung, geeignet für, wetter, schlagworte,
    schlagwörter, stichworte, altersgruppe
  plain phone: nummer, nr, festnetz, rezeption, zentrale
  plain email: adresse
  plain description: öffentliche, weitere, informationen
  plain address: mit, und, plz, ort, stadt
in_district: "{things} in {value}"
columns:
  repeats: wiederholung, turnus, rhythmus
  id: kennung, betriebsnummer
  name: name, bezeichnung, titel, betrieb, betriebsname, einrichtung
  alternateName: kurzname
  type: typ, art, kategorie, betriebsart, rubrik, sparte, branche, unterkunftsart
  description: beschreibung, langtext, beschreibungstext
  summary: kurzbeschreibung, kurztext
  website: webseite, internet, internetadresse
  image: bild, foto
  imageCredit: bildnachweis, fotonachweis, bildrechte, bildquelle, fotograf
  imageLicence: bildlizenz, fotolizenz
  phone: telefon, rufnummer, telefonnummer
  address: strasse, adresse, anschrift, str, strasse nr, strasse hausnummer, strasse und hausnummer
  houseNumber: hausnummer, hausnr, haus nr
  postcode: plz, postleitzahl
  town: stadt, gemeinde, plz ort, ausgangsort, startort, gemeindename, talort
  area: bezirk, stadtteil, ortsteil, quartier, quar, viertel, stadtbezirk, fraktion
  country: land
  latitude: breite, breitengrad, geo breite, hochwert, nkoord
  longitude: länge, längengrad, geo länge, rechtswert, ekoord
  position: koordinaten
  elevation: höhe, seehöhe, höchster punkt
  hours: öffnungszeiten, öffnungszeit, geöffnet
  closed: ruhetag, ruhetage, geschlossen, schliesstage,
    betriebsferien, betriebsurlaub, schliesszeit, winterpause, wöchentlicher ruhetag, schliesstag, sperrtag
  price: preis, preis ab, preise, eintritt, eintrittspreis, ez ab, dz ab, ez, dz, einzelzimmer, doppelzimmer,
    erwachsene, preis erwachsene, übernachtung ab, erw
  stars: sterne, kategorie, klassifizierung, dehoga, dtv
  amenities: ausstattung, merkmale, angebote, leistungen
  cuisine: küche
  start: wann, von, beginn, datum, anfang, startdatum, termin, datum von
  end: bis, ende, enddatum, datum bis
  startTime: uhrzeit, zeit, beginn, von, startzeit
  endTime: ende, bis, endzeit
  venue: wo, veranstaltungsort, spielstätte, treffpunkt
  length: länge, strecke, distanz
  duration: dauer, gehzeit
  ascent: höhenmeter, aufstieg, bergauf, höhenmeter bergauf, höhendifferenz, höhenunterschied, hm
  wheelchair: barrierefrei, rollstuhl, rollstuhlgerecht
  indoor: drinnen, Indoor
  outdoor: draußen, Outdoor, im Freien
  highlight: Highlight, Höhepunkt
  minAge: alter ab, ab alter, alter von
  maxAge: alter bis
  freeEntry: kostenlos, gratis, eintritt frei
  active: aktiv
  other: stand, geändert, jahr, vorname, nachname, inhaber, ansprechpartner, bundesland, kanton, landkreis,
    bewertung, urheber, urheberschaft, quelle, veranstalter, ermässigt, preis kinder, betten, lfd nr, bergab,
    abstieg, kurtaxe, ortstaxe, kaution, endreinigung, zuschlag, sitzplätze, gemeindekennziffer, ags, gkz,
    telefax, zimmeranzahl
  status: betriebsstatus
  gone: abgesagt, gelöscht, inaktiv,
    geschlossen, dauerhaft geschlossen
  dialCode: vorwahl
  hoursNote: sonderöffnungszeiten, saison
  breakfast: frühst
  checkin: anreise, anreise ab
  checkout: abreise, abreise bis
  difficulty: anspruch, schwierigkeitsgrad
  loop: rundweg, rundtour
  capacity: max personen, personen max, belegung
  airConditioning: klimaanlage, klimatisiert
  balcony: balkon
  elevator: aufzug, fahrstuhl, personenlift
  nonSmoking: nichtraucherzimmer, nichtraucher, rauchfrei
  cardPayment: kartenzahlung, kreditkarten
  priceUnit: preiseinheit, preisart, preis pro, preisbasis, einheit
  currency: währung
  pets: haustiere im zimmer, hunde im zimmer, hunde, hund
  remark: bemerkung, bemerkungen, hinweis, hinweise, anmerkung, anmerkungen, notiz, notizen, kommentar, vermerk,
    sonstiges
  priceNote: preisinfo, preishinweis, tarifinfo, gebühren informationen
classes:
  LodgingBusiness: beherbergung, gastgeber, unterkünfte, gasthof
  BedAndBreakfast: garni, privatzimmer, gästehaus
  VacationRental: fewo, ferienhaus, appartement
  Restaurant: gastwirtschaft, wirtschaft, gaststätte, gasthaus, wirtshaus, imbiss, pizzeria
  FoodEstablishment: gastronomie, kantine, mensa, ausgabestelle
  Store: verkaufsstelle, kiosk
  TouristAttraction: kultur, ausflugsziele
  Market: markt, märkte, weihnachtsmarkt
  MusicEvent: musik
  TheaterEvent: theater
  SportsEvent: sport
  ChildrensEvent: kinder
  Event: termine
  BikeTrail: radtour, radweg, rad
  ParkingFacility: parkplatz, parkplätze, tiefgarage, parkgarage, parkdeck, parken
  SportsActivityLocation: minigolf
fallbacks:
  name: firma, firmenname, objekt, lokal
  town: ort, ortschaft, standort
  houseNumber: nr
  id: nr, nummer, tour nr, objekt nr, objektnummer
  venue: ort
  position: lage, standort
  email: kontakt
extras:
  playgroundOnSite: Kinderspielbereich, Spielecke
  steamBath: Dampfbad
  bikeRental: Fahrradverleih, Radverleih, Leihräder
  skiStorage: Skiraum, Skikeller, Skidepot
  meetingRooms: Tagungsräume, Tagungsraum, Seminarraum, Konferenzraum
  airportShuttle: Flughafentransfer, Flughafenshuttle
  hotTub: Whirlpool, Jacuzzi
  halfBoard: Halbpension
  seaView: Meerblick
  washingMachine: Waschmaschine
  bookingRequired: Anmeldung erforderlich, Reservierung erforderlich, Anmeldung
  rainyDay: Schlechtwetter, bei Regen, Regentag, Regenwetter, Schlechtwettertipp
  covered: überdacht
  supervised: bewacht
details:
  publicTransport: ÖPNV, öffentliche Verkehrsmittel, nächste Haltestelle, Verkehrsanbindung, Nahverkehr
  minimumAge: Mindestalter, Altersempfehlung, Alter, ab Alter
  beds: Betten, Bettenzahl, Anzahl Betten
  parkingSpaces: Stellplätze, Anzahl Stellplätze, anz plaetze
  heightLimit: Einfahrtshöhe, Durchfahrtshöhe
  startingPoint: Ausgangspunkt, Startpunkt
  endPoint: Endpunkt, Zielpunkt
  descent: Höhenmeter bergab, Abstieg
  refreshments: Einkehrmöglichkeiten, Einkehr
  kitchenHours: warme Küche, Küchenzeiten
  trailGrade: Wegschwierigkeit, Schwierigkeitsgrad
values:
  difficulty:
    medium: mittel
denials:
  cardPayment: keine kartenzahlung, nur barzahlung, nur bar, keine karten
  pets: haustierfrei, hundefrei, tierfrei, hundeverbot, haustierverbot
  familyFriendly: nur Erwachsene, kinderfrei
  smoking: rauchverbot
  freeEntry: kostenpflichtig, gebührenpflichtig
