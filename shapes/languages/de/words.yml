# What the classes, properties and values of the shapes are called. docs/office/shapes.md explains the notation.

spelling:
  endings: e, en, em, er, es, s, n
  compounds: true
  conjunction: und
  # A name that the graph lacks counts as a town only after one of these.
  place_prepositions: in, im, bei, nahe, um, nach, von, ab, außerhalb, für, über, und, oder
  negations: nein, nicht, kein, keine, keinen, keinem, keiner, ohne, leider, nie, nichts
  # Words that carry no subject, beyond the few hundred most frequent ones.
  empty_words: >-
    zeig, zeige, zeigen, nenne, nennen,
    bietet, bieten, angeboten, anbieten, verfügbar, vorhanden, verfügt, inklusive, erlaubt, bitte, sag, sagen, erzähl,
    erzähle, erzählen, weißt, wissen, kennst, kennen, möglich, möglichkeit, gäste, informationen, infos, details, hallo,
    hi, danke, okay, ok, eigentlich, vielleicht, empfehlen, empfohlen, suche, suchen, möchte, möchten, gern, gerne,
    namens, heißt, gehört, besuchen, brauche, brauchen, hätte, hätten, könnte, könnten, kannst, lautet, genau, darf,
    dürfen, übrigens, finde, urlaub, besuch, tipp, tipps, empfehlung, aufenthalt, gesucht, nett~, gut~, schön~, toll~,
    lecker~, passend~, Kriterien, Anforderungen, Vorgaben, servus, pfiat, pfiati, griaß, di, grüezi, baba, tschüss,
    merci
  # Spellings that count as the same word in a name.
  same: {sankt: st, gasthaus: gasthof}
  name_fillers: der, die, das, dem, und, am, an, im, in, zum, zur, von, bei
terms:
  home: Tal, Region
  here: >-
    in (meiner|unserer) Nähe, (bei|nahe) (mir|uns), hier in der Nähe, von hier, (mein|meinem|unserem) Standort,
    (mein|meinem|unserem) aktuell~ Standort, wo (ich bin|wir sind)
  nearby: >-
    in der Nähe, (dort|da) in der Nähe, in der Nähe davon, nahebei, in der Umgebung, um die Ecke, hier in der Gegend,
    ums Eck, in der Nachbarschaft, in Reichweite
  walking: zu Fuß [erreichbar], fußläufig~, in Gehweite, Gehdistanz, Laufweite
  anywhere: >-
    egal wo, überall, woanders, anderswo, irgendwo anders, ganz~ (Stadt|Region|Tal), ander~ (Gegend|Stadtteil|Ort),
    (wurscht|wurst|gleich) wo
  both: beide, die beiden, die (zwei|ersten beiden|ersten zwei)
  nearest: nächstgelegen~, am nächsten, nächst~
  far: wie weit
  last_departure: letzt~ (Bus|Zug|Skibus|Abfahrt|Fahrt), letzt~ (Verbindung|Postauto)

# They count only in a question for things to do.
occasions:
  rain: >-
    (bei|im|für|trotz|wegen) [dem] (Regen|Regenwetter|Schlechtwetter|Schneefall|Sauwetter|Mistwetter), Regentag[e|en], Regenwetter, Schlechtwetter, Schlechtwetter(programm|tipp|tipps|tag|tage|alternative|alternativen),
    Regen(programm|tipps), (schlecht|mies|nass)(em|es|en) Wetter, (verregnet|regnerisch)(e|en|er|em), es [morgen|heute|gerade|dann|wieder] (regnet|schüttet|schneit), (regnet|schüttet) es,
    (wenns|wenn's) regnet, (es soll|soll es|es wird) [morgen|heute] regnen, das Wetter schlecht (ist|wird), das Wetter ist (schlecht|mies)
  indoors: drinnen, indoor, überdacht[e|es|en], im Trockenen, wetterunabhängig[e|es|en], Indoor(aktivitäten|angebote)
  outdoors: >-
    draußen, im Freien, outdoor, an der frischen Luft, Outdooraktivitäten, (schön|gut|sonnig)(em|es|en) Wetter, bei Sonne[nschein], sonnig(en|er) Tag, es nicht regnet, die Sonne scheint
  children: >-
    Kind, Kinder[n], Kids, Kleinkind[er|ern], Enkel[n], Jugendliche[n], Familien, (als|mit der|für die) [ganze|ganzen] Familie, (kinder|familien)freundlich[e|es|en], Familien(ausflug|ausflüge|aktivitäten)
  wheelchair: Rollstuhl, Rollstuhlfahrer[in], Rolli
  mustSee: >-
    Highlights, Höhepunkte, must see[s], (muss|sollte|müssen|sollten) (man|ich|wir) [hier] [unbedingt] gesehen haben, gesehen haben (muss|sollte), unbedingt (sehen|ansehen|anschauen|besuchen|machen|besichtigen),
    (nicht|keinesfalls|auf keinen Fall) (verpassen|entgehen lassen), (wichtigsten|besten|bekanntesten|Top) Sehenswürdigkeiten, Pflichtprogramm
  budget: nicht (zu|so|allzu) teuer, (kleinem|kleines|kleinen|knappem|wenig) Budget, (wenig|kleines) Geld, (kleinen|schmalen) Geldbeutel, ohne viel Geld [auszugeben]
  today: es (regnet|schüttet) gerade, es gerade regnet
  morning: Vormittag, am Vormittag, für den Vormittag, vormittags, morgens
  afternoon: Nachmittag, am Nachmittag, für den Nachmittag, nachmittags, nach dem Mittagessen
  evening: Abend, am Abend, für den Abend, abends, Abendprogramm, nach dem Abendessen
landmarks:
  mainStation: Hauptbahnhof[s], Hbf, HB
  oldTown: Altstadt, historische[n|m|s] (Zentrum|Altstadt|Stadtkern|Ortskern)

classes:
  Thing: m:Ort/Orte
  Place: m:Ort/Orte
  City: m:Ort/Orte, f:Gemeinde/Gemeinden, n:Dorf/Dörfer, Ortschaft
  LodgingBusiness:
    words: >-
      f:Unterkunft/Unterkünfte, f:Übernachtungsmöglichkeit/Übernachtungsmöglichkeiten, n:Quartier/Quartiere,
      Schlafplatz, Schlafgelegenheit, Unterbringung, Beherbergungsbetrieb, Dach über dem Kopf, eine Bleibe
    hints: >-
      Zimmer, übernachten, Übernachtung, schlafen, unterkommen, nächtigen, Doppelzimmer, Einzelzimmer, Familienzimmer,
      pennen
    faint_hints: wohnen, Nacht
  Hotel: n:Hotel/Hotels
  BedAndBreakfast: >-
    f:Pension/Pensionen, n:Gästehaus/Gästehäuser, f:Frühstückspension/Frühstückspensionen, Garni, B&B, Bed and
    Breakfast, Privatzimmer, Fremdenzimmer, Gästezimmer, Hotel Garni
  Hostel: n:Hostel/Hostels, f:Jugendherberge/Jugendherbergen, Herberge, Jugendgästehaus, Backpacker
  Campground:
    words: >-
      m:Campingplatz/Campingplätze, m:Zeltplatz/Zeltplätze, Camping, zelten, campen, Wohnmobilstellplatz, Glamping,
      kampieren, campieren
    hints: Zelt, Wohnmobil, Wohnwagen, Camper
  VacationRental: >-
    f:Ferienwohnung/Ferienwohnungen, n:Apartment/Apartments, n:Ferienhaus/Ferienhäuser, Appartement, Chalet, Fewo,
    Ferienapartment, Ferienappartement, Selbstversorgerhaus
  FarmStay: >-
    m:Bauernhof/Bauernhöfe, Urlaub auf dem Bauernhof, m:Ferienhof/Ferienhöfe, Agriturismo, Ferien auf dem Bauernhof
  MountainHut: >-
    f:Berghütte/Berghütten, f:Hütte/Hütten, Schutzhaus, Schutzhütte, Almhütte, Alphütte, Skihütte, Alm, Berggasthaus
  FoodEstablishment:
    words: >-
      n:Lokal/Lokale, f:Gaststätte/Gaststätten, (etwas|was) zu essen, Einkehrmöglichkeit, Essensmöglichkeit,
      Speiselokal, (etwas|was|Laden|Ort|Platz) zum Essen, Gastronomie
    hints: >-
      essen, essen gehen, satt, Abendessen, Mittagessen, speisen, einkehren, Hunger, hungrig, Tisch, Küche, Gerichte,
      Speisen, Einkehr, Jause, jausnen, Brotzeit, Marende, Zmittag, Znacht, Nachtessen, Happen, Kohldampf, futtern,
      Snack, brunchen
  Restaurant:
    words: >-
      n:Restaurant/Restaurants, n:Gasthaus/Gasthäuser, n:Wirtshaus/Wirtshäuser, Bistro, Wirtschaft zum Essen,
      Gastwirtschaft, Beisl, Beiz, Trattoria
  CafeOrCoffeeShop:
    words: >-
      n:Café/Cafés, n:Kaffeehaus/Kaffeehäuser, Konditorei, Kaffee, Kaffee und Kuchen, Teestube, Tearoom, Coffeeshop
    hints: Cappuccino, Espresso, Stück (Kuchen|Torte), Kaffeepause
  BarOrPub:
    words: f:Bar/Bars, f:Kneipe/Kneipen, Pub, Après-Ski, Cocktailbar, Weinbar, Bierlokal, Nachtlokal
    hints: (was|etwas|einen|ein Bier) trinken, Absacker, Feierabendbier, Durst, Aperitif, Apéro
  Winery: >-
    n:Weingut/Weingüter, f:Kellerei/Kellereien, Winzer, Weinprobe, Weinverkostung, Weinkeller, Vinothek, Weinhof, Wein
    (verkosten|probieren)
  IceCreamShop: >-
    f:Eisdiele/Eisdielen, n:Eiscafé/Eiscafés, Eissalon, Gelateria, Eis essen, Glace, Speiseeis, (ein|Kugel) Eis
  Event:
    words: f:Veranstaltung/Veranstaltungen, n:Event/Events, Veranstaltungskalender, Veranstaltungstipp
    hints: los, geboten, Programm, steht an, was läuft
  MusicEvent: n:Konzert/Konzerte, Livemusik, Liveband, Musikveranstaltung
  ExhibitionEvent: f:Ausstellung/Ausstellungen
  Festival: n:Fest/Feste, n:Festival/Festivals, Volksfest, Dorffest, Kirchtag, Kirmes, Chilbi
  SportsEvent: f:Sportveranstaltung/Sportveranstaltungen, Rennen, Wettkampf, Turnier, Sportevent
  TheaterEvent: f:Aufführung/Aufführungen, Theaterstück, Vorstellung
  EducationEvent: >-
    m:Kurs/Kurse, m:Workshop/Workshops, m:Vortrag/Vorträge, f:Führung/Führungen, Seminar, geführt~ (Tour|Wanderung)
  ChildrensEvent: f:Kinderveranstaltung/Kinderveranstaltungen, Kinderprogramm
  Market: >-
    m:Markt/Märkte, m:Weihnachtsmarkt/Weihnachtsmärkte, Bauernmarkt, Wochenmarkt, Flohmarkt, Christkindlmarkt,
    Adventmarkt, Adventsmarkt, Christkindlesmarkt
  TouristAttraction:
    words: >-
      f:Sehenswürdigkeit/Sehenswürdigkeiten, f:Attraktion/Attraktionen, n:Ausflugsziel/Ausflugsziele, sehenswert~,
      Sightseeing, Ausflugstipp, Ausflugsmöglichkeit
    hints: >-
      unternehmen, besichtigen, anschauen, ansehen, Ausflug, erleben, zu sehen, langweilig, Langeweile, Regentag,
      Schlechtwetterprogramm, Aktivität, Unternehmung, angucken, gesehen haben
  Museum:
    words: n:Museum/Museen
    sorts: f:Galerie/Galerien
  Park:
    words: m:Park/Parks, m:Garten/Gärten, Grünanlage, Parkanlage
    sorts: botanisch~ Garten
  LandmarksOrHistoricalBuildings: >-
    n:Bauwerk/Bauwerke, n:Denkmal/Denkmäler, Architektur, historisch~ Gebäude, Wahrzeichen, Baudenkmal, Gedenkstätte
  Church:
    words: f:Kirche/Kirchen
    sorts: f:Kapelle/Kapellen, Dom, n:Kloster/Klöster, Kathedrale, Basilika, Abtei
  Castle: f:Burg/Burgen, n:Schloss/Schlösser, Festung, Ruine, Burgruine, Palast
  PerformingArtsTheater: n:Theater/Theater, f:Bühne/Bühnen, Opernhaus, Schauspielhaus
  MovieTheater: n:Kino/Kinos, Film (schauen|ansehen|anschauen)
  MusicVenue: m:Konzertsaal/Konzertsäle, Konzerthalle, Konzerthaus
  NightClub: >-
    m:Nachtclub/Nachtclubs, f:Disco/Discos, Club, Diskothek, Nachtleben, tanzen, Disko, Nachtklub, feiern gehen
  PublicSwimmingPool:
    words: >-
      n:Schwimmbad/Schwimmbäder, n:Hallenbad/Hallenbäder, n:Freibad/Freibäder, schwimmen, Erlebnisbad, Therme,
      Thermalbad, Badi, Strandbad, Lido, Spaßbad
    hints: baden gehen, planschen
  CollegeOrUniversity: f:Hochschule/Hochschulen, f:Universität/Universitäten, n:College/Colleges, Uni
  EntertainmentBusiness: n:Freizeitangebot/Freizeitangebote, Unterhaltung, Freizeitpark, Vergnügungspark, Erlebnispark
  SportsActivityLocation: >-
    f:Sportanlage/Sportanlagen, n:Sportzentrum/Sportzentren, Sport, Sporthalle, Sportplatz, Sportstätte
  Zoo: m:Zoo/Zoos, m:Tierpark/Tierparks, Wildpark, Tiergarten, Streichelzoo, Wildgehege
  Playground: m:Spielplatz/Spielplätze, Kinderspielplatz
  LakeBodyOfWater: m:See/Seen, m:Badesee/Badeseen, Bergsee, Weiher, Badeteich
  BoatTrip: f:Bootsfahrt/Bootsfahrten, Boot, Bootstour, Schifffahrt, Schiffsfahrt, Bootsverleih, Schiffsrundfahrt
  Viewpoint: m:Aussichtspunkt/Aussichtspunkte, Aussichtsplattform, Aussichtsturm, Panoramapunkt
  LocalBusiness: m:Betrieb/Betriebe, m:Dienstleister/Dienstleister
  Store:
    words: n:Geschäft/Geschäfte, m:Shop/Shops, Einkaufsmöglichkeit
    sorts: Souvenirladen
    hints: einkaufen, shoppen, m:Laden/Läden, kaufen, Shopping
  GroceryStore:
    words: >-
      m:Supermarkt/Supermärkte, n:Lebensmittelgeschäft/Lebensmittelgeschäfte, Lebensmittel, Lebensmittelladen,
      Dorfladen, Nahversorger, Greißler, Discounter
    hints: Proviant, (Milch|Obst|Getränke|Wasser) (kaufen|einkaufen), Wocheneinkauf
  Bakery:
    words: f:Bäckerei/Bäckereien, Bäcker, Backstube, Backshop
    hints: "[frisch~] (Brot|Brötchen|Semmel|Weckerl|Weggli|Gipfeli|Croissant|Gebäck|Brezel|Schrippen)"
  SportingGoodsStore:
    words: >-
      n:Sportgeschäft/Sportgeschäfte, Skiverleih, Radverleih, Fahrradverleih, Ski (ausleihen|leihen|mieten), Sportladen,
      Sportshop, (Fahrrad|Rad|Velo|Bike|Ski)(laden|geschäft|shop), (Velo|Bike|E-Bike|Snowboard)-Verleih,
      (Fahrrad|Rad|Räder|Velo|Bike|E-Bike|Snowboard) (ausleihen|leihen|mieten|ausborgen)
    hints: >-
      (Fahrrad|Rad|Velo|Bike)(werkstatt|reparatur), Skiservice, (Fahrrad|Rad|Velo|Bike|E-Bike) (reparieren|ist
      kaputt|kaputt), Ski (wachsen|schleifen)
  Pharmacy:
    words: f:Apotheke/Apotheken, Notapotheke, Nachtapotheke
    hints: >-
      Medikament, Schmerzmittel, Schmerztablette, Kopfschmerztablette, Tablette, Aspirin, Ibuprofen, Pflaster,
      Hustensaft, Nasenspray, Sonnencreme, Rezept einlösen
  Physician:
    words: >-
      f:Arztpraxis/Arztpraxen, m:Arzt/Ärzte, Ärztin, Doktor, Hausarzt, Kinderarzt, Allgemeinmediziner, Ordination,
      Gemeindearzt
    hints: Fieber, (ist|bin|sind) krank, verstaucht, umgeknickt, ärztlich~
  PostOffice:
    words: n:Postamt/Postämter, f:Postfiliale/Postfilialen, f:Post, Poststelle
    hints: Briefmarke, Briefkasten, (Paket|Postkarte|Postkarten|Brief) (aufgeben|verschicken|abschicken)
  BankOrCreditUnion:
    words: f:Bank/Banken, m:Geldautomat/Geldautomaten, Bankomat, Bancomat, Sparkasse, Wechselstube, Bankautomat
    hints: (Geld|Bargeld) (abheben|beheben|holen|wechseln|ziehen), (brauche|brauchen|kein) Bargeld
  TouristInformationCenter: >-
    f:Touristeninformation/Touristeninformationen, n:Tourismusbüro/Tourismusbüros, Touristinfo, Infobüro,
    Tourismusverein, Tourismusverband, Tourismusinformation, Tourist-Information, Fremdenverkehrsamt, Verkehrsbüro,
    Gästeinformation, Infopoint
  GasStation:
    words: f:Tankstelle/Tankstellen, tanken, Tanke, volltanken, Zapfsäule
    hints: Benzin, Diesel, Sprit, Treibstoff, Tank
  SkiSchool: >-
    f:Skischule/Skischulen, Skikurs, Skilehrer, Snowboardschule, Snowboardkurs, Skiunterricht, (Ski
    fahren|skifahren|snowboarden) lernen
  Trail: f:Tour/Touren, f:Route/Routen, f:Strecke/Strecken
  HikingTrail: >-
    f:Wanderung/Wanderungen, m:Wanderweg/Wanderwege, wandern, Bergtour, m:Spaziergang/Spaziergänge, Wandertour,
    Wanderroute, Bergwanderung, Spazierweg, spazieren [gehen], Themenweg
  BikeTrail: >-
    f:Radtour/Radtouren, m:Radweg/Radwege, Mountainbike-Tour, Fahrradtour, Rad fahren, radfahren, biken, Radstrecke,
    Radroute, Biketour, Velotour, Veloweg, MTB-(Tour|Strecke), Mountainbike-Strecke, mountainbiken, radeln, Singletrail
  CrossCountryTrail: f:Loipe/Loipen, f:Langlaufloipe/Langlaufloipen, Langlauf, langlaufen, Skilanglauf
  TobogganRun: >-
    f:Rodelbahn/Rodelbahnen, rodeln, Schlitten fahren, Schlittenbahn, Schlittelbahn, Schlittelweg, schlitteln,
    Rodelstrecke
  SkiResort:
    words: n:Skigebiet/Skigebiete, Skiregion, Skiarena
    hints: Ski fahren, skifahren, snowboarden
  Lift: m:Lift/Lifte, m:Skilift/Skilifte, f:Bergbahn/Bergbahnen, f:Aufstiegsanlage/Aufstiegsanlagen, Liftanlage
  Slope: f:Piste/Pisten, f:Skipiste/Skipisten, f:Talabfahrt/Talabfahrten
  SnowPark: m:Snowpark/Snowparks, Funpark
  Webcam: f:Webcam/Webcams, Livebild, Livecam, Livekamera, Wetterkamera, Panoramakamera
  Stop: f:Haltestelle/Haltestellen
  BusStop:
    words: f:Bushaltestelle/Bushaltestellen, Busstation, Busbahnhof, Postautohaltestelle
    cues: Bus, Busse, Skibus, Postauto, Postbus
  TrainStation:
    words: m:Bahnhof/Bahnhöfe, Bahnstation, Zugbahnhof
    cues: Zug, Züge, Bahn
  Accommodation: n:Zimmer/Zimmer
  Quarter: n:Ortsviertel/Ortsviertel
  Casino: n:Casino/Casinos, Kasino, Spielbank, Spielcasino
  GolfCourse: m:Golfplatz/Golfplätze, Golfclub, Golf spielen, golfen
  IceRink: m:Eislaufplatz/Eislaufplätze, Eishalle, Eisbahn, eislaufen, Schlittschuh (laufen|fahren)
  Beach: m:Strand/Strände, Badestrand
  Waterfall: m:Wasserfall/Wasserfälle
  Hospital: n:Krankenhaus/Krankenhäuser, n:Spital/Spitäler, Klinik, Notaufnahme
  Dentist:
    words: f:Zahnarztpraxis/Zahnarztpraxen, m:Zahnarzt/Zahnärzte, Zahnärztin
    hints: Zahnschmerzen, Zahnweh
  VeterinaryCare: f:Tierarztpraxis/Tierarztpraxen, m:Tierarzt/Tierärzte, Tierärztin, Tierklinik
  PoliceStation:
    words: f:Polizeistation/Polizeistationen, Polizeiwache, Polizeiposten, Polizeiinspektion
    hints: Polizei, Carabinieri
  Library: f:Bibliothek/Bibliotheken, f:Bücherei/Büchereien
  HairSalon:
    words: m:Friseursalon/Friseursalons, Friseur, Frisör, Coiffeur
    hints: Haare schneiden, Haarschnitt
  AutoRepair:
    words: f:Autowerkstatt/Autowerkstätten, Kfz-Werkstatt, Automechaniker
    hints: Autopanne
  AutoRental: f:Autovermietung/Autovermietungen, Autoverleih, Mietwagen, Leihwagen, Auto mieten
  TaxiStand:
    words: m:Taxistand/Taxistände, Taxiunternehmen
    hints: Taxi
  ParkingFacility:
    words: f:Parkfläche/Parkflächen, n:Parkhaus/Parkhäuser, öffentlich~ (Parkplatz|Parkplätze), Park and Ride
    verbs: parken, parkieren, parke, Auto abstellen
  PublicToilet:
    words: f:öffentliche Toilette/öffentliche Toiletten, öffentlich~ (Toilette|WC|Klo)
    hints: Toilette, WC, Klo

properties:
  phone:
    words: f:Telefonnummer, f:Rufnummer, Telefon, f:Nummer, Kontaktdaten, Kontakt, Handynummer, Telefonnr, Tel
    questions: ["wie kann ich {subject} *(anrufen|erreichen|kontaktieren)*", "ich möchte {subject} *anrufen*"]
  email:
    words: f:E-Mail-Adresse, f:E-Mail, Email, f:Mailadresse, Emailadresse, Mail
  website: f:Website, f:Webseite, f:Homepage, f:Internetseite, Internetadresse
  image: n:Bild, n:Foto
  address:
    words: f:Adresse, f:Anschrift, wo genau
    phrase: "{things} an der Adresse {value}"
    questions:
      - "*wo (ist|liegt)* {subject}"
      - "*wo befindet sich* {subject}"
      - "*wie komme ich* zu {subject}"
      - "*wo genau* (ist|liegt) {subject}"
  postcode: f:Postleitzahl, f:PLZ
  town:
    words: m:Ort, Dorf, welche~ (Ort|Gemeinde|Dorf)
    phrase: "{things} in {value}"
    says: "{name} liegt in {value}."
    narrow: In welchem Ort?
  locality:
    phrase: "{things} in {value}"
  skiArea:
    words: n:Skigebiet
    phrase: "{things} im Skigebiet {value}"
    says: "{name} gehört zum Skigebiet {value}."
    narrow: In welchem Skigebiet?
  area:
    words: m:Stadtteil, f:Gegend, f:Lage, n:Viertel, Teil der Stadt, Bezirk, Gebiet, Bereich, Stadtviertel
    phrase: "{things} im {value}"
    excluded_phrase: "{things}, aber nicht im {value},"
    says: "{name} liegt im {value}."
    narrow: In welchem Stadtteil?
    patterns:
      - (im|irgendwo im|eher im|nahe dem) {noun} [der Stadt|des Ortes]
      - im {adjective:en} (Teil [der Stadt]|Stadtteil|Bereich)
      - ", <das> im {noun} (liegt|ist),"
    values:
      centre: Zentrum, Stadtzentrum, Ortszentrum, Innenstadt, Stadtmitte, Ortsmitte, City, zentral~, (Mitte|Herzen) der Stadt, mitten in der Stadt, Stadtkern
      north: Norden, nördlich~, Nord, Nordteil, Nordseite, Nordstadt
      south: Süden, südlich~, Süd, Südteil, Südseite, Südstadt
      east: Osten, östlich~, Ost, Ostteil, Ostseite, Oststadt
      west: Westen, westlich~, West, Westteil, Westseite, Weststadt
  hours:
    words: >-
      f:Öffnungszeiten, Öffnungszeit, Betriebszeiten, Ruhetag, Öffnungstage, Geschäftszeiten, Sperrstunde, Sprechzeiten,
      Ordinationszeiten
    questions:
      - (wann|bis wann|ab wann|wie lange) (hat|ist) {subject} [{time}] *(geöffnet|offen)*
      - "[und] *(bis wann|ab wann)*"
      - "*(bis wann|ab wann|wie lange) hat* {subject} [{time}] auf"
      - (wann|um wie viel Uhr) *(öffnet|schließt)* {subject} [{time}]
      - (hat|ist) {subject} [{time}] [noch] *(geöffnet|offen|geschlossen|gesperrt)*
      - "*wann macht* {subject} [{time}] (auf|zu)"
      - "wann *sperrt* {subject} [{time}] (auf|zu)"
  price:
    words: >-
      m:Preis, m:Eintrittspreis, m:Eintritt, Kosten, Zimmerpreis, Tageskarte, Tagespass, Ticketpreis, Kartenpreis,
      Fahrpreis, Übernachtungspreis, Tarif
    phrase: "{things} für {value}"
    card: ab {value}
    says: Die Preise bei {name} beginnen bei {value}.
    least: günstigst~, billigst~, preiswertest~, preisgünstigst~
    most: teuerst~
    patterns: ["für {amount} [pro Nacht|die Nacht|pro Person]", "{amount}", "mit einem Budget von {amount}"]
    questions:
      - "(was|wie viel) *kostet* [eine Nacht im|ein Zimmer bei|ein Ticket für] {subject} [{time}]"
      - "*wie teuer* ist {subject}"
      - "(was|wie viel) *kosten* [die] (Karten|Tickets) [für {subject}]"
  priceToday:
    words: m:Tagespreis, (heutig~|aktuell~) Preis
    phrase: "{things} für heute {value}"
    card: heute ab {value}
    says: Heute kostet {name} ab {value}.
  priceRange:
    words: f:Preisklasse, f:Preiskategorie, f:Preislage, n:Preisniveau, Preissegment, Preisspanne, Preisbereich, Preisvorstellung, Budget
    phrase: "{things} ({value})"
    says: "{name} ist {value}."
    narrow: In welcher Preisklasse?
    least: günstigst~, billigst~, preiswertest~
    most: teuerst~
    patterns:
      - (in der|der) {adjective:en} (Preisklasse|Kategorie|Preislage)
      - (mit|zu) {adjective:en} Preisen
      - ", <das> [eher|ziemlich] {adjective} ist,"
    values:
      free: {words: "kostenfrei~", label: kostenlos, phrase: "{things} mit freiem Eintritt"}
      cheap:
        words: >-
          günstig~, billig~, preisgünstig~, kostengünstig~, erschwinglich~, günstiger~, billiger~, bezahlbar~,
          (niedrig~|nieder~|unter~|klein~|gering~)
          (Preis|Preisklasse|Preiskategorie|Preislage|Preissegment|Preisbereich|Preisniveau|Budget), wenig Geld,
          (kein|ohne ein|nicht ein) Vermögen, (klein~|schmal~) Geldbeutel, nicht die Welt, spottbillig~, Low Budget, für
          wenig Geld
        phrase: "{things} der günstigen Preisklasse"
      moderate:
        words: >-
          mittelpreisig~, preiswert~, moderat~, mittelteuer, mittelteur~, Mittelklasse, mittler~, mäßig~ [teuer|teur~], mittel [teuer|teur~],
          mittelmäßig~ [teuer|teur~], (durchschnittlich~|normal~|vernünftig~|angemessen~|fair~) (Preis|Preisklasse|Preislage|teuer|teur~)
        phrase: "{things} der mittleren Preisklasse"
      expensive:
        words: >-
          teuer, teur~, gehoben~, hochpreisig~, luxuriös~, exklusiv~, edel, edl~, nobel, nobl~, teurer~, kostspielig~,
          Luxus, vornehm~, schick~, fein~, elegant~, (hoh~|höher~|ober~)
          (Preis|Preisklasse|Preiskategorie|Preislage|Preissegment|Preisbereich|Preisniveau), Gourmet, Spitzenklasse,
          Oberklasse
        phrase: "{things} der gehobenen Preisklasse"
  elevation:
    words: f:Höhe, f:Höhenlage, Seehöhe, Meereshöhe
    cues: hoch, höher, oberhalb, unterhalb, gelegen
    phrase: "{things} auf {value} Höhe"
    says: "{name} liegt auf {value}."
    most: höchst~, höchstgelegen~
    least: niedrigst~, tiefst~
    patterns: ["auf {amount} *Höhe*"]
    questions: ["*wie hoch* (liegt|ist) {subject}"]
  population:
    words: f:Einwohnerzahl, Einwohner, Bevölkerung
    card: "{value}"
    says: "{name} hat {value}."
    most: größt~
    least: kleinst~
    questions: ["wie viele *Einwohner* hat {subject}", "wie viele *(Menschen|Leute) (leben|wohnen)* in {subject}"]
  stars:
    words: f:Sternekategorie, Sterne, Sterneanzahl, Michelin [Sterne]
    exact: "{number}-Sterne-{things}"
    phrase: "{things} mit {value}"
    says: "{name} hat {value}."
    narrow: Wie viele Sterne?
    patterns: ["mit {amount}", ", <das> {amount} hat,"]
    questions: ["wie viele *Sterne* hat {subject}"]
  rating:
    words: f:Gästebewertung, f:Bewertung, bewertet~, Note, Rating, Durchschnittsbewertung, Sterne
    phrase: "{things} mit einer Gästebewertung von {value}"
    card: Bewertung {value}
    says: "Gäste geben {name} {value}."
    most: bestbewertet~
    patterns: ["mit einer *Bewertung* von {amount:star}"]
    questions: ["wie ist {subject} *bewertet*"]
  reviewCount:
    words: Anzahl der Bewertungen, Bewertungen, Rezensionen, Rezension, Reviews
    phrase: "{things} mit {value}"
    card: "{value}"
    says: "{name} hat {value}."
    most: beliebtest~, meistbewertet~
    questions: ["wie viele *Bewertungen* hat {subject}"]
  fax: f:Faxnummer, n:Fax
  description: f:Beschreibung, Beschreibungstext
  latitude: Koordinaten, Geokoordinaten, Geodaten, GPS-Position
  smoking:
    words: Rauchen, Raucher, Raucherbereich, Raucherzimmer
    phrase: "{things} mit Raucherlaubnis"
    excluded_phrase: "{things} mit Rauchverbot"
    says: "Bei {name} darf man rauchen."
    denies: "Bei {name} darf man nicht rauchen."
    patterns: [", wo man *rauchen* darf,"]
  reservations:
    words: Reservierungen, Tischreservierung, Reservierungsmöglichkeit, reservieren kann
    with: Reservierungsmöglichkeit
    says: "{name} nimmt Reservierungen an."
    denies: "{name} nimmt keine Reservierungen an."
    questions: ["nimmt {subject} *Reservierungen* an"]
  capacity:
    words: f:Belegung, Kapazität
    phrase: "{things} mit einem Zimmer für {value}"
    says: Das größte Zimmer bei {name} bietet Platz für {value}.
    most: größt~
    patterns: ["für {amount}", "mit Platz für {amount}"]
  rooms:
    words: f:Zimmerauswahl, Zimmertypen, Zimmerkategorien, (welche|was für) Zimmer
    values: {double: n:Doppelzimmer, single: n:Einzelzimmer, twin: n:Zweibettzimmer, family: n:Familienzimmer, suite: f:Suite/Suiten}
    says: "Zimmer bei {name}: {value}."
  checkin:
    words: f:Check-in-Zeit, m:Check-in, Anreisezeit
    questions: ["ab wann kann man bei {subject} *einchecken*"]
  checkout:
    words: f:Check-out-Zeit, m:Check-out, Abreisezeit
    questions: ["bis wann muss man bei {subject} *auschecken*"]
  start:
    words: m:Termin, n:Datum, m:Beginn
    says: "{name} findet {value} statt."
    least: frühest~, nächst~
    questions: ["*wann ist* {subject}", "wann *(beginnt|startet)* {subject}", "*wann findet* {subject} statt", "(ist|wurde) {subject} *(abgesagt|verschoben)*"]
  venue:
    words: m:Veranstaltungsort
    says: "Veranstaltungsort: {value}."
  cuisine:
    words: f:Küchenrichtung, Art (von|der|des) (Essen|Küche), (welch~|was für) (Küche|Essen), Essensrichtung, Essensart
    label: Küche
    phrase: "{things} mit {value}"
    adjective_phrase: "{things} mit {value}er Küche"
    says: "Küche bei {name}: {value}."
    narrow: Welche Küche darf es sein?
    patterns:
      - mit [guter|echter] {adjective:er} Küche
      - (mit {adjective:em} Essen|mit {adjective:en} Gerichten|mit {noun}|für {noun})
      - ", <das> ({adjective:es} Essen|{adjective:e} (Küche|Speisen|Gerichte)|{noun}) (anbietet|serviert|hat),"
      - ", wo (es {adjective:es} Essen gibt|man {adjective} essen kann),"
      - "mit {noun}"
      - ", wo man {noun} (bekommt|kriegt|essen kann),"
    requests:
      - <want> ({adjective:es} Essen|{adjective:e} Küche|etwas {adjective:es})
      - (ich möchte|wir wollen|wo kann man|wo kann ich) [gut] ({adjective}|{noun}) essen [gehen]
      - (ich habe Lust auf|wir hätten gern|wo gibt es|gibt es auch|dann lieber|dann nehme ich) ({noun}|{adjective:es} Essen|{adjective:e} Küche)
      - (wie wäre es|was ist|wie sieht es aus|versuchen wir es) mit ({adjective}|{adjective:em} Essen|{adjective:er} Küche|{noun})
    values:
      regional: >-
        regional~, einheimisch~, heimisch~, Hausmannskost, gutbürgerlich~, bodenständig~, landestypisch~, traditionell~
        (Küche|Essen|Gerichte)
      international: international~, Weltküche
      european: europäisch~
      mediterranean: mediterran~, Mittelmeerküche, Mittelmeer, südländisch~
      asian: asiatisch~, Asiate, Asia
      african: afrikanisch~, Afrikaner
      american: amerikanisch~
      italian: italienisch~, Italiener, Pasta
      french: französisch~, Franzose
      spanish: spanisch~, Spanier, Tapas
      portuguese: portugiesisch~, Portugiese
      greek: griechisch~, Grieche
      turkish: türkisch~, Türke
      lebanese: libanesisch~, Libanese
      british: britisch~, englisch~ (Essen|Küche)
      german: deutsch~
      austrian: österreichisch~
      swiss: schweizerisch~, Schweizer
      indian: indisch~, Inder
      chinese: chinesisch~, Chinese, China
      japanese: japanisch~, Japaner
      korean: koreanisch~, Koreaner
      thai: thailändisch~, Thai, Thailänder
      vietnamese: vietnamesisch~, Vietnamese
      mexican: mexikanisch~, Mexikaner
      pizza: Pizza, Pizzeria, Pizzerien
      sushi: Sushi
      burger: Burger, Hamburger
      kebab: Kebab, Döner
      seafood: Fisch, Meeresfrüchte
      steak: Steak, Steakhaus, Steakhouse
      barbecue: Barbecue, BBQ, Grill, Gegrilltes
      tyrolean: tirolerisch~, Tiroler (Küche|Essen|Kost|Gerichte|Spezialitäten)
      bavarian: bayerisch~, bayrisch~
      belgian: belgisch~
      dutch: niederländisch~, holländisch~
      irish: irisch~
      scottish: schottisch~
      scandinavian: skandinavisch~, nordisch~
      polish: polnisch~
      czech: tschechisch~, böhmisch~
      hungarian: ungarisch~
      croatian: kroatisch~
      balkan: Balkanküche
      russian: russisch~
      middle eastern: arabisch~, nahöstlich~, levantinisch~
      persian: persisch~, iranisch~
      moroccan: marokkanisch~
      ethiopian: äthiopisch~
      afghan: afghanisch~
      pakistani: pakistanisch~
      nepalese: nepalesisch~
      indonesian: indonesisch~
      malaysian: malaysisch~
      caribbean: karibisch~
      brazilian: brasilianisch~
      argentinian: argentinisch~
      peruvian: peruanisch~
      fusion: Fusionsküche, Fusion
      fast food: Fastfood, Fast Food, Imbiss
  theme:
    words: n:Thema
    phrase: "{things} zum Thema {value}"
    says: "Thema bei {name}: {value}."
    narrow: Zu welchem Thema?
    patterns: ["(über|zum Thema) {noun}"]
    values:
      art: Kunst
      culture: Kultur
      history: Geschichte
      nature: Natur, Naturkunde
      technology: Technik, Wissenschaft
  liftType:
    words: m:Lifttyp, Liftart
    phrase: "{things} ({value})"
    narrow: Welche Art von Lift?
    requests: ["(gibt es|wo ist) hier {noun}"]
    values:
      gondola: Kabinenbahn, Gondel, Gondelbahn, Umlaufbahn, Kabinenlift
      chairlift: Sessellift, Sesselbahn
      cable car: Seilbahn, Luftseilbahn, Pendelbahn
      drag lift: Schlepplift, Tellerlift, Bügellift, Ankerlift, Schlepper
      funicular: Standseilbahn
      moving carpet: Förderband, Zauberteppich
      rack railway: Zahnradbahn
  difficulty:
    words: f:Schwierigkeit, m:Schwierigkeitsgrad
    phrase: "{things} (Schwierigkeit: {value})"
    says: "{name} gilt als {value}."
    narrow: Wie schwierig darf es sein?
    least: leichtest~, einfachst~
    most: schwierigst~, schwerst~
    patterns: [", <das> {adjective} ist,"]
    questions: ["*wie (schwer|schwierig)* ist {subject}"]
    values:
      easy: leicht~, einfach~, blau~, für Anfänger, anfängerfreundlich~, für (Einsteiger|Ungeübte)
      medium: mittelschwer~, mittler~, rot~
      hard: >-
        schwierig~, schwer~, anspruchsvoll~, schwarz~, für Könner, fordernd~, anstrengend~, für (Profis|Experten|Geübte)
  length:
    words: f:Länge
    cues: lang, länger, kurz, kürzer
    phrase: "{things} mit {value} Länge"
    says: "{name} ist {value} lang."
    most: längst~
    least: kürzest~
    patterns: ["(von|mit) {amount} [*Länge*]", "{amount}"]
    questions: ["*wie lang ist* {subject}"]
  ascent:
    words: m:Höhenunterschied, Höhenmeter, m:Aufstieg, Anstieg
    phrase: "{things} mit {value} Höhenunterschied"
    most: steilst~
    least: flachst~
    patterns: ["mit {amount} *Höhenunterschied*"]
  duration:
    words: f:Dauer, f:Gehzeit, f:Fahrzeit, Fahrtdauer, Fahrtzeit, Wanderzeit
    phrase: "{things} mit {value} Dauer"
    says: "{name} dauert {value}."
    least: schnellst~
    patterns: ["(von|für) {amount}", ", <das> {amount} dauert,"]
    questions: ["wie lange *dauert* {subject}"]
  snowDepth:
    words: f:Schneehöhe, f:Schneelage, Schneebericht, Schneeverhältnisse, Schneebedingungen, Schneedecke
    card: "{value} Schnee"
    says: "{name} meldet {value} Schnee."
    most: meisten Schnee
    questions: ["*wie viel Schnee* liegt in {subject}"]
  running:
    card: außer Betrieb
    words: in Betrieb
    phrase: "{things} in Betrieb"
    excluded_phrase: "{things} außer Betrieb"
    says: "{name} ist in Betrieb."
    denies: "{name} ist nicht in Betrieb."
    patterns: ["{noun}", ", <das> {noun} ist,"]
    questions: ["*(fährt|läuft)* {subject} [{time}]", "ist {subject} [{time}] *in Betrieb*"]
    requests: ["welche {kinds} (*(fahren|laufen)* [{time}]|sind [{time}] *in Betrieb*)"]
  wifi: WLAN, W-LAN, Wifi, Internet, Internetzugang, (kostenlos~|gratis|frei~) (WLAN|Internet)
  parking: >-
    Parkplatz, Parkplätze, Parkmöglichkeit, parken, Garage, Tiefgarage, Stellplatz, (kostenlos~|gratis)
    (Parkplatz|Parkplätze|parken), parkieren, Parkgarage, Autoabstellplatz, Parkgelegenheit, Auto abstellen
  pets:
    words: >-
      Haustiere, Hund, Haustier, hundefreundlich~, tierfreundlich~, haustierfreundlich~, Vierbeiner, Hündin, Welpe,
      Katze, Kater, Fellnase, Labrador, Dackel, Retriever, Pudel, Schäferhund, Terrier
    phrase: "{things}, wo Haustiere erlaubt sind,"
    excluded_phrase: "{things} ohne Haustiere"
    says: "{name} erlaubt Haustiere."
    denies: "{name} erlaubt keine Haustiere."
    patterns: [", <das> {noun} erlaubt,", "mit {noun}"]
    questions: ["darf ich meinen *Hund* zu {subject} mitbringen"]
  wheelchair:
    why: rollstuhlgerecht
    idea_phrase: "{things} für Gäste im Rollstuhl"
    categories: barrierefrei, rollstuhlgerecht, rollstuhlgängig
    words: >-
      Rollstuhlzugang, barrierefrei~, rollstuhlgerecht~, behindertengerecht~, Rollstuhl, rollstuhltauglich~,
      rollstuhlgängig~, stufenlos~, Rollstuhlfahrer, Barrierefreiheit, gehbehindert~, Rollator
  familyFriendly:
    why: für Kinder geeignet
    idea_phrase: "{things} für Kinder"
    categories: "[für] (Familien|Kinder), Familie, mit Kindern, (familien|kinder)freundlich, Familien(ausflug|ausflüge|tipp)"
    words: >-
      Kinderangebot, familienfreundlich~, kinderfreundlich~, für (Kinder|Familien) [geeignet], kindgerecht~,
      familientauglich~, kindertauglich~, familiengerecht~, gut für (Kinder|Familien)
  evCharging: >-
    Ladestation, E-Ladestation, Ladesäule, Wallbox, E-Tankstelle, Stromtankstelle, Lademöglichkeit, Ladepunkt,
    (Auto|E-Auto|Elektroauto|Tesla) (laden|aufladen)
  sauna: Sauna
  pool: Pool, Schwimmbad, Hallenbad, Swimmingpool, Außenpool, Innenpool, Schwimmbecken
  spa: Wellnessbereich, Wellness, Spa, Spa-Bereich, Wellnessangebot
  gym: Fitnessraum, Fitnessstudio, Fitness, Gym, Kraftraum, Fitnesscenter
  breakfast: Frühstück, Frühstücksbuffet, Zmorge, frühstücken, (kostenlos~|gratis) Frühstück
  vegetarian:
    words: vegetarisch~, Vegetarier, fleischlos~, ohne Fleisch, kein Fleisch, Veggie, Vegetarierin
    label: vegetarische Gerichte
    with: vegetarischen Gerichten
  vegan:
    words: vegan~, Veganer, Veganerin, rein pflanzlich~
    label: vegane Gerichte
    with: veganen Gerichten
  glutenFree:
    words: glutenfrei~, (ohne|kein) Gluten, Zöliakie, Glutenunverträglichkeit
    label: glutenfreie Gerichte
    with: glutenfreien Gerichten
  outdoorSeating:
    words: >-
      Außenbereich, Terrasse, Gastgarten, Biergarten, draußen (sitzen|essen), im Freien, Sonnenterrasse, Schanigarten,
      Außenplätze, Gartenwirtschaft, Tische draußen
  takeaway: Essen zum Mitnehmen, zum Mitnehmen, Take-away, Abholung, to go, zum Abholen, über die Gasse
  delivery: Lieferservice, Lieferung, liefern, liefert, Zustellung, Lieferdienst, Hauslieferung
  freeEntry:
    words: >-
      frei~ Eintritt, Eintritt frei, (kostenlos~|gratis) Eintritt, ohne Eintritt, (kein|keinen) Eintritt, gratis,
      kostenlos~, umsonst, kostet nichts, nichts kostet
    label: freien Eintritt
    with: freiem Eintritt
  audioGuide: Audioguide
  rental: Verleih, ausleihen
  loop:
    words: Rundweg, Rundtour, Rundwanderung, Rundkurs, Rundstrecke
    phrase: "{things} als Rundweg"
    excluded_phrase: "{things} als Streckentour"
    says: "{name} ist ein Rundweg."
    denies: "{name} ist kein Rundweg."
  floodlit: Flutlicht, beleuchtet~, Nachtskilauf, Nachtskifahren, Flutlichtanlage
  bikeTransport: Fahrradtransport, Radtransport, Fahrradmitnahme
  sky:
    values: {sunny: sonnig, partly cloudy: teils bewölkt, cloudy: bewölkt, fog: Nebel, rain: Regen, sleet: Schneeregen, snow: Schnee, thunderstorm: Gewitter}
  cardPayment:
    words: Kartenzahlung, Kreditkarte, EC-Karte, Bankomatkarte, Debitkarte, mit Karte [zahlen|bezahlen], bargeldlos~
    questions:
      - "kann man bei {subject} *mit Karte zahlen*"
  halal: {words: "halal, helal", label: Halal-Gerichte, with: Halal-Gerichten}
  kosher: {words: koscher~, label: koschere Gerichte, with: koscheren Gerichten}
  liveMusic: Livemusik, Liveband
  airConditioning: Klimaanlage, klimatisiert~
  balcony: Balkon
  elevator: Aufzug, Fahrstuhl, Personenaufzug
  nonSmoking:
    words: Nichtraucherzimmer, Nichtraucher, rauchfrei~
    with: Nichtraucherzimmern
  indoor:
    words: drinnen, indoor
    why: drinnen
    phrase: "{things} für drinnen"
    excluded_phrase: "{things}, aber nicht drinnen,"
    idea_phrase: "{things} für drinnen"
    says: "{name} ist drinnen."
    denies: "{name} ist nicht drinnen."
    categories: drinnen, [bei] (Regen|Regenwetter|Schlechtwetter), Schlechtwetter(tipp|tipps|programm|angebot|angebote), bei schlechtem Wetter, Regentag[e], wetterunabhängig, Allwetter
  outdoor:
    words: im Freien, unter freiem Himmel
    why: im Freien
    phrase: "{things} im Freien"
    excluded_phrase: "{things}, aber nicht im Freien,"
    idea_phrase: "{things} für draußen"
    says: "{name} ist im Freien."
    denies: "{name} ist nicht im Freien."
    categories: draußen, im Freien, Freiluft, Freilichtmuseum
  highlight:
    words: Highlight-Status
    why: ein Highlight
    phrase: "{things} unter den Highlights"
    excluded_phrase: "{things} abseits der Highlights"
    idea_phrase: "{things} unter den Highlights"
    says: "{name} ist als Highlight markiert."
    denies: "{name} ist nicht als Highlight markiert."
    categories: Höhepunkt[e], Top-(Sehenswürdigkeit|Sehenswürdigkeiten|Ausflugsziel|Ausflugsziele|Tipp|Tipps)
  minAge:
    words: n:Mindestalter, f:Altersgrenze
    card: ab {value} Jahren
    says: "{name} ist ab {value} Jahren."
  maxAge:
    words: n:Höchstalter
    card: bis {value} Jahre
    says: "{name} ist bis zum Alter von {value} Jahren."
