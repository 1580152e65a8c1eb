# Invented files in many languages and layouts, each with facts that its drafted mapping must give.
# "|" separates several values; an empty value means that there must be none.
hebergements-classes.csv:
  encoding: latin-1
  text: |
    Hébergements classés du Val d'Orbe;;;
    Extraction du 12/03/2026;;;

    N° fiche;Typologie d'établissement;Nom de l'établissement;Classement;Adresse postale;CP;Commune;Tél. réception;Site Internet;Lat.;Long.;Animaux acceptés;Tarif mini (EUR);Location de vélos
    H-11;Hôtel de tourisme;Le Relais des Cimes;3 étoiles;4 rue du Four;05100;ORBELLE;04 92 00 11 22;www.relais-cimes.fr;44,8991;6,6432;Oui;79,50;oui
    H-12;Camping;Les Mélèzes;2 étoiles;Route du Lac;05100;ORBELLE;04 92 00 11 23;melezes.fr;44,9012;6,6510;Non;18;non
    H-15;Chambres d'hôtes;Chez Léonie;Non classé;9 chemin Vert;05220;SAINT-ÉLOI;;;44,9755;6,5087;Oui;62;oui
  facts:
    Le Relais des Cimes: {type: Hotel, ratingValue: 3, streetAddress: 4 rue du Four, postalCode: "05100", town: Orbelle,
      telephone: 04 92 00 11 22, url: "https://www.relais-cimes.fr", latitude: 44.8991, longitude: 6.6432, petsAllowed: true,
      price: 79.5, bikeRental: true}
    Chez Léonie: {type: BedAndBreakfast, ratingValue: "", town: Saint-Éloi}
elenco.csv:
  text: |
    Insegna,Tipo di locale,Specialità,Ubicazione,Comune,Prov,Recapito telefonico,Coordinate,Orario di apertura,Giorno di chiusura,Fascia di prezzo
    Da Gino,Trattoria,"Italiana, pesce",Via Roma 3,Borgovento,SI,+39 0577 100200,"43.3188, 11.3308",12:00-15:00 / 19:00-23:00,lunedì,€€
    Drago d'Oro,Ristorante,Cinese,Piazza Alta 1,Borgovento,SI,+39 0577 100201,"43.3201, 11.3322",18:30-23:30,,€
    Il Cono,Gelateria,,Corso Lungo 77,Pievecchia,SI,,"43.4001, 11.2001",solo in estate,,€
  facts:
    Da Gino: {type: Restaurant, servesCuisine: italian|seafood, streetAddress: Via Roma 3, town: Borgovento, latitude: 43.3188,
      telephone: +39 0577 100200, openingHours: "Tu-Su 12:00-15:00,19:00-23:00", priceRange: moderate}
    Il Cono: {type: IceCreamShop, openingHours: "", hoursNote: solo in estate}
agenda_cultural.csv:
  text: |
    Título del evento;Categoría;Fecha de inicio;Fecha de finalización;Hora;Lugar;Municipio;Precio;Descripción
    Noche de cuerdas;Concierto;03/04/2026;03/04/2026;20:30;Teatro Viejo;Valdemar;12,50 €;"<p>Cuarteto &amp; piano</p>"
    Luz del sur;Exposición;10/04/2026;28/04/2026;;Casa Grande;Valdemar;Gratuito;Pintura
    El avaro;Teatro;18/04/2026;;19:00;Teatro Viejo;Pinar Alto;8 €;Comedia
  facts:
    Noche de cuerdas: {type: MusicEvent, startDate: "2026-04-03T20:30:00+00:00", location: Teatro Viejo, town: Valdemar,
      price: 12.5, description: Cuarteto & piano, endDate: 2026-04-03}
    Luz del sur: {type: ExhibitionEvent, endDate: 2026-04-28, isAccessibleForFree: true}
    El avaro: {type: TheaterEvent}
musea.tsv:
  text: "Museumnaam\tStraat\tHuisnr\tPostcode\tPlaats\tStadsdeel\tWKT_LNG_LAT\tOpeningstijden\tEntreeprijs\tRolstoeltoegankelijk\n\
    Het Klokhuis\tDamkade\t12\t1011 AB\tZeedam\tCentrum\tPOINT(4.9012 52.3701)\tdi t/m zo 10.00-17.00 uur\t€ 12,50\tja\n\
    De Werf\tHavenweg\t3a\t1013 CD\tZeedam\tNoord\tPOINT(4.9101 52.3902)\top afspraak\t€ 5,00\tnee\n"
  facts:
    Het Klokhuis: {type: Museum, streetAddress: Damkade 12, postalCode: 1011 AB, town: Zeedam, area: centre, latitude: 52.3701,
      longitude: 4.9012, openingHours: Tu-Su 10:00-17:00, price: 12.5, wheelchair: true}
    De Werf: {openingHours: "", hoursNote: op afspraak}
wykaz.csv:
  encoding: cp1250
  text: |
    Lp.;Nazwa obiektu;Rodzaj obiektu;Kategoria;Miejscowość;Ulica i numer;Telefon;Szerokość geograficzna;Długość geograficzna;Udogodnienia
    1;Pod Jodłą;hotel;****;Białka Dolna;ul. Długa 5;+48 18 200 10 10;49,3901;20,1051;basen, sauna, parking
    2;Orle Gniazdo;pensjonat;**;Białka Dolna;ul. Krótka 2;+48 18 200 10 11;49,3922;20,1077;parking, wifi
    3;Na Hali;schronisko;;Łężna;Hala 1;;49,2511;20,0102;
  facts:
    Pod Jodłą: {type: Hotel, ratingValue: 4, town: Białka Dolna, streetAddress: ul. Długa 5, latitude: 49.3901, pool: true, sauna: true}
    Na Hali: {type: MountainHut, town: Łężna, parking: ""}
export.csv:
  text: |
    Harbour View,Hotel,12 Quay Street,Portwick,50.1201,-5.5301,01736 100200,https://harbourview.co.uk
    The Net Loft,Restaurant,3 Fore Street,Portwick,50.1188,-5.5322,01736 100201,https://netloft.co.uk
    Tin Works,Museum,1 Mine Road,St Orrin,50.1502,-5.6601,01736 100202,https://tinworks.org.uk
    Gull House,Hotel,8 Cliff Road,Portwick,50.1210,-5.5290,01736 100203,https://gullhouse.co.uk
  facts:
    Harbour View: {type: Hotel, streetAddress: 12 Quay Street, town: Portwick, latitude: 50.1201, longitude: -5.5301,
      telephone: 01736 100200, url: "https://harbourview.co.uk"}
    Tin Works: {type: Museum, town: St Orrin}
ausflugsziele.csv:
  text: |
    Objekt;Anschrift;X_LV95;Y_LV95;Mo;Di;Mi;Do;Fr;Sa;So;Eintritt
    Burg Falkenegg;Burgweg 1, 3011 Aarwil;2600000;1200000;geschlossen;10-17;10-17;10-17;10-17;10-18;10-18;Erwachsene 12 CHF, Kinder 6 CHF
    Uhrenmuseum;Marktgasse 4, 3011 Aarwil;2600500;1199800;9-12;9-12;9-12;9-12;9-12;;;frei
  facts:
    Burg Falkenegg: {type: Castle, town: Aarwil, postalCode: "3011", latitude: 46.951083, price: "",
      openingHours: "Tu-Fr 10:00-17:00, Sa-Su 10:00-18:00", priceNote: "Erwachsene 12 CHF, Kinder 6 CHF"}
    Uhrenmuseum: {isAccessibleForFree: true, type: Museum}
pontos.csv:
  text: |
    Designação,Tipo,Concelho,Coord_X,Coord_Y,Contacto
    Miradouro da Serra,Miradouro,Vila Alva,-87512.4,-105433.1,geral@vilaalva.pt
    Casa do Sal,Museu,Vila Alva,-87100.0,-105001.9,sal@vilaalva.pt
  facts:
    Casa do Sal: {type: Museum, town: Vila Alva, latitude: "", longitude: "", email: sal@vilaalva.pt}
tourismus.xlsx:
  sheets:
    Hinweise: [[Stand März 2026], [Alle Angaben ohne Gewähr]]
    Unterkünfte:
      - [Gastgeberverzeichnis]
      - [Haus, Sterne, PLZ, Ort, Preis p. P. ab, Hunde erlaubt, Skiraum]
      - [Hotel Edelweiß, 4S, 6100, Obertal, 95, x, ja]
      - [Pension Anna, 2, 6100, Obertal, 41.5, "", nein]
    Wanderungen:
      - [Tour, Länge (km), Gehzeit, Höhenmeter, Schwierigkeit, Ausgangsort]
      - [Seerunde, "7,5", "2:30 h", 120, leicht, Obertal]
      - [Gipfelsteig, "12", "5 h", 1100, schwer, Untertal]
  facts:
    Hotel Edelweiß: {type: Hotel, ratingValue: 4, town: Obertal, price: "", priceNote: "Preis p. P. ab: 95",
      petsAllowed: true, skiStorage: true}
    Seerunde: {type: HikingTrail, length: 7500, minutes: 150, ascent: 120, difficulty: easy, town: Obertal}
api.json:
  text: |
    {"meta": {"page": 1, "links": [{"rel": "self", "href": "https://api.example/1"}]}, "result": {"items": [
      {"uid": "a1", "title": [{"lang": "fr", "value": "Musée du Verre"}, {"lang": "en", "value": "Glass Museum"}],
       "category": {"id": 4, "label": "Musée"}, "location": {"city": "Verrois", "zip": "57000", "street": "2 rue Haute",
       "point": {"lat": 49.11, "lng": 6.17}}, "contact": {"phones": ["+33 3 87 00 00 01"], "web": "https://verre.fr"},
       "media": [{"url": "https://verre.fr/a.jpg", "credit": "OT"}]},
      {"uid": "a2", "title": [{"lang": "fr", "value": "Château Bas"}], "category": {"id": 5, "label": "Château"},
       "location": {"city": "Verrois", "point": {"lat": 49.12, "lng": 6.18}}, "contact": {}, "media": []}]}}
  facts:
    Glass Museum: {type: Museum, name: Glass Museum|Musée du Verre, town: Verrois, streetAddress: 2 rue Haute, latitude: 49.11,
      telephone: +33 3 87 00 00 01, url: "https://verre.fr", image: "https://verre.fr/a.jpg"}
    Château Bas: {type: Castle}
site.jsonld:
  text: |
    {"@context": "http://schema.org", "@graph": [
      {"@type": "Hotel", "@id": "https://lake.example/#hotel", "name": "Lakeside", "starRating": {"@type": "Rating", "ratingValue": "4"},
       "address": {"@type": "PostalAddress", "streetAddress": "1 Shore Rd", "addressLocality": "Lochend"},
       "geo": {"latitude": 56.1, "longitude": -4.6}, "aggregateRating": {"ratingValue": 3, "reviewCount": 12},
       "amenityFeature": [{"name": "Sauna", "value": true}, {"name": "Free WiFi", "value": false}]},
      {"@type": "Restaurant", "@id": "https://lake.example/#grill", "name": "The Grill", "servesCuisine": ["Steak", "British"],
       "priceRange": "$$$", "address": {"addressLocality": "Lochend"}, "amenityFeature": {"name": "Free WiFi", "value": true},
       "openingHoursSpecification": [
         {"dayOfWeek": ["https://schema.org/Monday", "https://schema.org/Tuesday"], "opens": "17:00", "closes": "22:00"},
         {"dayOfWeek": "Saturday", "opens": "12:00:00", "closes": "23:00:00"}]},
      {"@type": "MusicEvent", "@id": "https://lake.example/#jazz", "name": "Jazz Night", "startDate": "2026-06-01T20:00",
       "location": {"@type": "Place", "name": "Boat Shed", "address": {"addressLocality": "Lochend"}}, "offers": {"price": "15"}}]}
  facts:
    Lakeside: {type: Hotel, ratingValue: 4, town: Lochend, latitude: 56.1, sauna: true, wifi: false}
    The Grill: {servesCuisine: steak|british, priceRange: expensive, wifi: true, openingHours: "Mo-Tu 17:00-22:00, Sa 12:00-23:00"}
    Jazz Night: {type: MusicEvent, startDate: "2026-06-01T20:00:00+00:00", location: Boat Shed, town: Lochend, price: 15}
places.ttl:
  text: |
    @prefix s: <http://schema.org/> . @prefix geo: <http://www.w3.org/2003/01/geo/wgs84_pos#> .
    <https://x.example/1> a s:Museum ; s:name "Salzmuseum"@de, "Salt Museum"@en ; geo:lat 47.5 ; geo:long 13.6 ;
      s:address [ s:addressLocality "Hallberg" ] ; s:openingHours "Mo-Fr 09:00-17:00", "Sa 10:00-14:00" .
    <https://x.example/2> a s:Park ; s:name "Kurpark"@de ; s:address <https://x.example/a> .
    <https://x.example/a> s:addressLocality "Hallberg" ; s:streetAddress "Parkweg 1" .
  facts:
    Salt Museum: {type: Museum, town: Hallberg, latitude: 47.5, openingHours: "Mo-Fr 09:00-17:00, Sa 10:00-14:00"}
    Kurpark: {type: Park, streetAddress: Parkweg 1}
map.kml:
  text: |
    <kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Campings</name><Folder><name>Costa</name>
    <Placemark><name>Camping Las Dunas</name><description><![CDATA[Junto al <b>mar</b>]]></description>
      <ExtendedData><Data name="Localidad"><value>Marisol</value></Data><Data name="Piscina"><value>Sí</value></Data></ExtendedData>
      <Point><coordinates>-6.1502,36.3301,0</coordinates></Point></Placemark>
    <Placemark><name>Camping El Pino</name><ExtendedData><Data name="Localidad"><value>Marisol</value></Data></ExtendedData>
      <Point><coordinates>-6.1402,36.3401,0</coordinates></Point></Placemark></Folder></Document></kml>
  facts:
    Camping Las Dunas: {type: Campground, description: Junto al mar, town: Marisol, pool: true, latitude: 36.3301, longitude: -6.1502}
feed.xml:
  text: |
    <export created="2026-01-01"><region name="Nord"><betriebe>
      <betrieb nr="77"><name>Zur Linde</name><art>Gasthaus</art><text lang="de">Gemütlich</text><text lang="en">Cosy</text>
        <adresse><strasse>Dorfplatz 2</strasse><ort>Lindau am Berg</ort></adresse><gps lat="47°30'00&quot;N" lon="9°45'00&quot;E"/>
        <merkmale><merkmal>Terrasse</merkmal><merkmal>Keine Hunde</merkmal></merkmale></betrieb>
      <betrieb nr="78"><name>Café Eck</name><art>Café</art><adresse><strasse>Eck 1</strasse><ort>Lindau am Berg</ort></adresse></betrieb>
    </betriebe></region></export>
  facts:
    Zur Linde: {type: Restaurant, description: Gemütlich|Cosy, streetAddress: Dorfplatz 2, town: Lindau am Berg, latitude: 47.5,
      outdoorSeating: true, petsAllowed: ""}
    Café Eck: {type: CafeOrCoffeeShop}
programma.csv:
  text: |
    Evenement;Wanneer;Tijd;Waar;Plaats;Toegang
    Jazz in het park;za 13 juni 2026;20.00 - 01.00 uur;Stadspark;Zeedam;gratis
    Lichtjesavond;12 t/m 14 december 2026;19:00;Grote Markt;Zeedam;€ 2,50
  facts:
    Jazz in het park: {startDate: "2026-06-13T20:00:00+00:00", endDate: "2026-06-14T01:00:00+00:00", location: Stadspark, price: 0}
    Lichtjesavond: {startDate: "2026-12-12T19:00:00+00:00", endDate: 2026-12-14, price: 2.5}
luettelo.csv:
  text: |
    Nimi;Osoite;Kunta;Leveysaste;Pituusaste
    Ranta;Rantatie 1;Kemi;65,7361;24,5641
    Linna;Linnatie 2;Kemi;65,7371;24,5651
    Joki;Jokitie 3;Tornio;65,8481;24,1461
    Puisto;Puistotie 3;Tornio;65,8491;24,1471
  facts:
    Joki: {streetAddress: Jokitie 3, town: Tornio, latitude: 65.8481, longitude: 24.1461}
offre-touristique.csv:
  encoding: cp1252
  text: |
    SyndicObjectID;SyndicObjectName;ObjectTypeName;Adresse1;Adresse1 suite;Code postal;Code INSEE;Commune;GmapLatitude;GmapLongitude;Tél. fixe;Fax;Mél;Descriptif commercial;Catégorie;Nb de chambres;Équipements;Tarif chambre double;Nom du propriétaire;Mise à jour
    HOT044V1;HÔTEL DE LA JETÉE;Hôtellerie;12 quai des Mouettes;;44510;44135;Port-Salin;47,2701;-2,4302;02 40 00 10 10;02 40 00 10 11;jetee@example.fr;<b>Face à la mer</b>, à deux pas du port.;***;24;Parking # Piscine # Wifi;à partir de 89 €;M. Durand;02/03/2026
    HOT044V2;Le Clos Fleuri;Hôtellerie;3 rue Haute;Bât. B;44350;44069;Marais-Doux;47,3281;-2,4290;02 40 00 20 20;;clos@example.fr;Maison de caractère dans un jardin.;**;9;Wifi;64,50 €;Mme Petit;15/01/2026
    HPA044V3;Les Dunes;Hôtellerie de plein air;Route de la Plage;;44510;44135;Port-Salin;47,2655;-2,4411;02 40 00 30 30;;dunes@example.fr;Emplacements ombragés sous les pins.;****;;Piscine # Parking;22 €;SARL Dunes;21/02/2026
  facts:
    Le Clos Fleuri: {type: Hotel, ratingValue: 2, price: 64.5, wifi: true, pool: "", postalCode: 44350, longitude: -2.429}
    Les Dunes: {type: Campground, pool: true, telephone: 02 40 00 30 30}
    HÔTEL DE LA JETÉE: {price: 89, description: "Face à la mer, à deux pas du port."}
strutture_ricettive.xlsx:
  sheets:
    Leggimi: [[Regione Valchiara - Osservatorio del turismo], [Dati aggiornati al 31/12/2025]]
    Alberghi:
      - [ELENCO DEGLI ESERCIZI ALBERGHIERI]
      - []
      - [Struttura, null, null, Localizzazione, null, null, null, Contatti, null, Capacità, null, Servizi, null, null]
      - [CIN, Denominazione, Stelle, Via, Civico, CAP, Comune, Tel., PEC, Camere, Posti letto, Piscina, Animali ammessi, Accesso disabili]
      - [IT099001A1, Albergo Miramonti, 3 stelle S, Via dei Larici, 4, 2010, Roccalta, 0746 100100, miramonti@pec.example.it, 20, 41, X, null, X]
      - [IT099002A1, Locanda del Ponte, 2 stelle, Piazza Grande, 12/A, 2011, Pontechiaro, 0746 100200, ponte@pec.example.it, 8, 15, null, X, null]
      - [IT099003A1, Grand Hotel Terme, 5 stelle L, Viale Terme, 1, 2010, Roccalta, 0746 100300, terme@pec.example.it, 80, 150, X, X, X]
      - [null, TOTALE, null, null, null, null, null, null, null, 108, 206]
    Agriturismi:
      - [Ragione sociale, Nome struttura, Località, Comune, Cellulare, Sito]
      - [Az. Agr. Bianchi s.s., Il Girasole, Colle Alto, Roccalta, 333 1002003, www.girasole.example.it]
      - [Verdi s.r.l., La Quercia, Piano, Pontechiaro, 333 1002004, null]
  facts:
    Albergo Miramonti: {type: Hotel, ratingValue: 3, streetAddress: Via dei Larici 4, pool: true, capacity: ""}
    Il Girasole: {type: FarmStay, town: Roccalta}
    TOTALE: {type: ""}
establecimientos.json:
  text: |
    {"success": true, "result": {"fields": [{"id": "signatura", "type": "text"}, {"id": "rotulo", "type": "text"}], "total": 3, "records": [
     {"_id": 1, "signatura": "R-CS-101", "rotulo": "Casa Amparo", "modalidad": "Restaurante", "categoria": "2 tenedores", "tipo_via": "Calle", "nombre_via": "Mayor", "numero": "8", "cod_postal": "12500", "cod_municipio": "138", "municipio": "Torreblanca del Mar", "provincia": "Castellón", "tlf": "964 000 111", "plazas": 60, "tipo_cocina": "Mediterránea", "terraza": "Sí", "horario": "De martes a domingo de 13:00 a 16:00 y de 20:00 a 23:30", "precio_medio": "25 €", "fecha_alta": "1998-05-14", "geo_point_2d": {"lon": 0.4751, "lat": 40.4702}},
     {"_id": 2, "signatura": "R-CS-102", "rotulo": "El Faro", "modalidad": "Cafetería", "categoria": "1 taza", "tipo_via": "Avenida", "nombre_via": "del Puerto", "numero": "s/n", "cod_postal": "12500", "cod_municipio": "138", "municipio": "Torreblanca del Mar", "provincia": "Castellón", "tlf": "964 000 222", "plazas": 30, "tipo_cocina": null, "terraza": "No", "horario": "L-V 8:00-20:00", "precio_medio": "9 €", "fecha_alta": "2011-10-20", "geo_point_2d": {"lon": 0.4790, "lat": 40.4688}},
     {"_id": 3, "signatura": "R-CS-103", "rotulo": "Sakura", "modalidad": "Restaurante", "categoria": "1 tenedor", "tipo_via": "Plaza", "nombre_via": "Nueva", "numero": "2", "cod_postal": "12580", "cod_municipio": "027", "municipio": "Benisol", "provincia": "Castellón", "tlf": "964 000 333", "plazas": 44, "tipo_cocina": "Japonesa", "terraza": "No", "horario": "Todos los días 12:30-23:00", "precio_medio": "30 €", "fecha_alta": "2020-01-31", "geo_point_2d": {"lon": 0.4240, "lat": 40.4170}}]}}
  facts:
    Casa Amparo: {type: Restaurant, streetAddress: Calle Mayor 8, openingHours: "Tu-Su 13:00-16:00,20:00-23:30", ratingValue: ""}
    El Faro: {type: CafeOrCoffeeShop, openingHours: "Mo-Fr 08:00-20:00", outdoorSeating: false}
    Sakura: {servesCuisine: japanese, town: Benisol}
uitagenda.xml:
  text: |
    <?xml version="1.0" encoding="UTF-8"?>
    <ua:agenda xmlns:ua="https://example.nl/uit" xmlns:geo="http://www.w3.org/2003/01/geo/wgs84_pos#">
     <ua:activiteit nr="501" soort="Concert" gewijzigd="2026-02-01">
      <ua:titel xml:lang="nl">Orgel bij kaarslicht</ua:titel><ua:titel xml:lang="en">Organ by candlelight</ua:titel>
      <ua:korteomschrijving><![CDATA[<p>Een uur barokmuziek in de oude kerk.</p>]]></ua:korteomschrijving>
      <ua:wanneer begindatum="14-03-2026" einddatum="14-03-2026" aanvang="20.15 uur"/>
      <ua:locatie naam="Grote Kerk"><ua:straat>Kerkplein</ua:straat><ua:huisnummer>1</ua:huisnummer><ua:pc>8011 AB</ua:pc><ua:woonplaats>Veldhaven</ua:woonplaats><geo:lat>52.5120</geo:lat><geo:long>6.0920</geo:long></ua:locatie>
      <ua:organisator><ua:naam>Stichting Orgel</ua:naam></ua:organisator>
      <ua:toegangsprijs>€ 12,-</ua:toegangsprijs><ua:link href="https://example.nl/orgel"/>
     </ua:activiteit>
     <ua:activiteit nr="502" soort="Markt" gewijzigd="2026-02-03">
      <ua:titel xml:lang="nl">Lentebraderie</ua:titel><ua:titel xml:lang="en">Spring fair</ua:titel>
      <ua:korteomschrijving>Honderd kramen langs de gracht.</ua:korteomschrijving>
      <ua:wanneer begindatum="25-04-2026" einddatum="26-04-2026" aanvang="10.00 uur"/>
      <ua:locatie naam="Centrum"><ua:straat>Gracht</ua:straat><ua:huisnummer>20</ua:huisnummer><ua:pc>8011 CD</ua:pc><ua:woonplaats>Veldhaven</ua:woonplaats><geo:lat>52.5133</geo:lat><geo:long>6.0950</geo:long></ua:locatie>
      <ua:organisator><ua:naam>Winkeliersvereniging</ua:naam></ua:organisator>
      <ua:toegangsprijs>gratis</ua:toegangsprijs><ua:link href="https://example.nl/lente"/>
     </ua:activiteit>
    </ua:agenda>
  facts:
    Organ by candlelight: {type: MusicEvent, startDate: "2026-03-14T20:15:00+00:00", price: 12, location: Grote Kerk, town: Veldhaven}
    Lentebraderie: {type: Market, isAccessibleForFree: true}
alojamento_local.geojson:
  text: |
    {"type": "FeatureCollection", "features": [
     {"type": "Feature", "geometry": {"type": "Point", "coordinates": [-8.6110, 41.1456]}, "properties": {"FID": 0, "NrRNAL": 1201, "Denominacao": "Casa da Ribeira", "DataRegisto": "2016/04/18", "Modalidade": "Apartamento", "NrUtentes": 4, "Endereco": "Rua das Flores, 21 2º", "CodigoPostal": "4050-262", "LOCALIDADE": "Porto", "Freguesia": "Sé", "Concelho": "Porto", "Distrito": "Porto", "Telemóvel": "912 000 111", "Correio eletrónico": "ribeira@example.pt", "NIF": "501000111"}},
     {"type": "Feature", "geometry": {"type": "Point", "coordinates": [-8.6000, 41.1500]}, "properties": {"FID": 1, "NrRNAL": 1377, "Denominacao": "Andorinha", "DataRegisto": "2018/09/30", "Modalidade": "Estabelecimento de hospedagem - Hostel", "NrUtentes": 28, "Endereco": "Rua do Sol, 5", "CodigoPostal": "4000-529", "LOCALIDADE": "Porto", "Freguesia": "Bonfim", "Concelho": "Porto", "Distrito": "Porto", "Telemóvel": "912 000 222", "Correio eletrónico": "andorinha@example.pt", "NIF": "501000222"}},
     {"type": "Feature", "geometry": {"type": "Point", "coordinates": [-8.6500, 41.1200]}, "properties": {"FID": 2, "NrRNAL": 1420, "Denominacao": "Quinta do Mar", "DataRegisto": "2019/01/15", "Modalidade": "Moradia", "NrUtentes": 8, "Endereco": "Avenida da Praia, 300", "CodigoPostal": "4400-001", "LOCALIDADE": "Canidelo", "Freguesia": "Canidelo", "Concelho": "Vila Nova de Gaia", "Distrito": "Porto", "Telemóvel": null, "Correio eletrónico": "quinta@example.pt", "NIF": "501000333"}}]}
  facts:
    Quinta do Mar: {type: VacationRental, town: Vila Nova de Gaia, latitude: 41.12}
    Andorinha: {type: Hostel}
atrakcje.csv:
  encoding: cp1250
  text: |
    Lp.;Nazwa atrakcji;Rodzaj;Ulica i nr;Kod;Miejscowość;Powiat;Współrzędne GPS;Godziny otwarcia;Bilet normalny;Bilet ulgowy;Strona www;Dostępność dla niepełnosprawnych
    1;Zamek Książęcy;zamek;ul. Zamkowa 1;58-306;Łęgowo;łęgowski;50°50'32"N 16°17'31"E;wt.-niedz. 10:00-17:00;35 zł;25 zł;zamek.example.pl;nie
    2;Muzeum Włókiennictwa;muzeum;pl. Wolności 11;58-400;Świerków;łęgowski;50°46'58"N 16°01'49"E;pon.-pt. 9:00-16:00;12,50 zł;6 zł;muzeum.example.pl;tak
    3;Wieża na Górze;punkt widokowy;;58-400;Świerków;łęgowski;50°45'00"N 16°03'00"E;całodobowo;bezpłatnie;;;nie
  facts:
    Muzeum Włókiennictwa: {type: Museum, town: Świerków, price: 12.5, openingHours: "Mo-Fr 09:00-16:00", wheelchair: true}
    Wieża na Górze: {type: Viewpoint, latitude: 50.75, isAccessibleForFree: true, openingHours: 24/7}
ubytovani.csv:
  text: |
    Název zařízení,Druh ubytování,Třída,Ulice,Č.p.,PSČ,Obec,Okres,IČO,Kontakt,Webové stránky,Cena za noc od (Kč),Parkoviště,Snídaně,Zeměpisná šířka,Zeměpisná délka
    U Zlatého jelena,Hotel,****,Náměstí Míru,14,381 01,Lipová,Krumlov,12345678,+420 380 100 100,https://jelen.example.cz,1 890,ano,ano,48.8110,14.3150
    Pod Skalou,Penzion,***,Skalní,203,382 78,Horní Brod,Krumlov,23456789,+420 380 100 200,https://skala.example.cz,950,ne,ano,48.6390,14.2290
    U Řeky,Kemp,,Říční,7,382 78,Horní Brod,Krumlov,34567890,+420 380 100 300,,220,ano,ne,48.6400,14.2300
  facts:
    U Zlatého jelena: {type: Hotel, ratingValue: 4, price: 1890, streetAddress: Náměstí Míru 14}
    Pod Skalou: {type: BedAndBreakfast, parking: false}
    U Řeky: {type: Campground}
tapahtumat.xlsx:
  sheets:
    Kesä 2026:
      - [Tapahtuman nimi, Alkaa, Päättyy, Klo, Tapahtumapaikka, Katuosoite, Kunta, Hinta, Järjestäjä, Lisätiedot, Kuvaus]
      - [Sataman jazzilta, 46186, 46186, "19.00", Makasiini, Satamakatu 3, Järvelä, 25 €, Jazzseura ry, "https://example.fi/jazz", Kolme yhtyettä rannalla.]
      - [Kesätori, 46193, 46195, "9.00", Kauppatori, Torikatu 1, Järvelä, Maksuton, Kaupunki, "https://example.fi/tori", Lähiruokaa ja käsitöitä.]
  facts:
    Sataman jazzilta: {startDate: "2026-06-13T19:00:00+00:00", price: 25, location: Makasiini}
    Kesätori: {endDate: 2026-06-22, isAccessibleForFree: true}
Gastgeberverzeichnis.xlsx:
  sheets:
    Tabelle1:
      - [Gastgeberverzeichnis 2026]
      - ["Stand: 01.02.2026"]
      - [Betrieb, Art, DEHOGA, Ansprechpartner, Anschrift, Ortsteil, Vorwahl, Rufnummer, Internet, Betten, EZ ab, DZ ab, Hunde, WLAN, Frühst., Anreise ab, Abreise bis]
      - [Hotels]
      - [Zum Hirschen, Hotel, 3*S, Frau Maier, "Dorfstr. 5, 79822 Tannau", Oberdorf, "07651", "100100", www.hirschen.example.de, 30, "65,00 €", "98,00 €", auf Anfrage, ✓, ✓, "15:00", "10:30"]
      - [Seeblick, Hotel, 4*, Herr Kern, "Uferweg 12a, 79822 Tannau", Seedorf, "07651", "100200", www.seeblick.example.de, 64, "90,00 €", "150,00 €", ja, ✓, ✓, "14:00", "11:00"]
      - [Ferienwohnungen]
      - [Haus Erika, FeWo, F***, Fam. Roth, "Am Hang 2, 79853 Lenzach", Kappel, "07653", "3003", null, 4, null, "70,00 €", nein, ✓, "-", "16:00", "10:00"]
      - [Summe, null, null, null, null, null, null, null, null, 98]
  facts:
    Zum Hirschen: {type: Hotel, ratingValue: 3, town: Tannau, telephone: 07651 100100, wifi: true, petsAllowed: "", price: 65}
    Haus Erika: {type: VacationRental, town: Lenzach, postalCode: 79853, price: 70}
    Summe: {type: ""}
    Ferienwohnungen: {type: ""}
touren.csv:
  text: |
    Tour-Nr.;Tourname;Tourenart;Ausgangspunkt;Gemeinde;Strecke (km);Gehzeit;Höhenmeter bergauf;Höhenmeter bergab;Höchster Punkt;Anspruch;Rundweg;Start (Lat/Lon)
    W1;Über die Sonnalm;Wanderung;Parkplatz Säge;Obertal;12,4;3:45 h;640;640;1.890;mittel;ja;47.2101 / 11.4102
    W2;Auenweg;Wanderung;Bahnhof;Unterau;4,5;1:15 h;20;35;720;leicht;nein;47.2501 / 11.3902
    R1;Jochrunde;Mountainbike;Dorfplatz;Obertal;31;4 h;1.250;1.250;2.105;schwer;ja;47.2110 / 11.4150
  facts:
    Über die Sonnalm: {type: HikingTrail, length: 12400, minutes: 225, ascent: 640, difficulty: medium, loop: true}
    Jochrunde: {type: BikeTrail, ascent: 1250, minutes: 240}
places-api.json:
  text: |
    {"meta": {"page": 1}, "data": [
     {"id": "a1", "type": "venues", "attributes": {"displayName": {"text": "The Salt House"}, "primaryType": "seafood_restaurant", "formattedAddress": "4 Quay Street, Port Ellery TR11 3HH, UK", "rating": 4.6, "userRatingCount": 310, "priceLevel": "££", "contact": [{"kind": "fax", "value": "01326 000999"}, {"kind": "phone", "value": "01326 000111"}, {"kind": "web", "value": "https://salt.example.co.uk"}], "location": {"latitude": 50.152, "longitude": -5.066}, "hours": {"monday": "Closed", "tuesday": "12pm - 10pm", "wednesday": "12pm - 10pm", "thursday": "12pm - 10pm", "friday": "12pm - 11pm", "saturday": "12pm - 11pm", "sunday": "12pm - 4pm"}, "allowsDogs": true, "servesVegetarianFood": true, "owner": {"name": "Salt Ltd"}}},
     {"id": "a2", "type": "venues", "attributes": {"displayName": {"text": "Bean There"}, "primaryType": "coffee_shop", "formattedAddress": "18 High Street, Port Ellery TR11 2AB, UK", "rating": 4.0, "userRatingCount": 95, "priceLevel": "£", "contact": [{"kind": "phone", "value": "01326 000222"}], "location": {"latitude": 50.155, "longitude": -5.071}, "hours": {"monday": "8am - 4pm", "tuesday": "8am - 4pm", "wednesday": "8am - 4pm", "thursday": "8am - 4pm", "friday": "8am - 4pm", "saturday": "9am - 4pm", "sunday": "Closed"}, "allowsDogs": false, "servesVegetarianFood": true, "owner": {"name": "Bean Ltd"}}}]}
  facts:
    The Salt House: {type: Restaurant, telephone: 01326 000111, town: Port Ellery, postalCode: TR11 3HH, priceRange: moderate}
    Bean There: {type: CafeOrCoffeeShop, petsAllowed: false}
patrimoine.jsonld:
  text: |
    {"@context": {"schema": "http://schema.org/", "rdfs": "http://www.w3.org/2000/01/rdf-schema#", "dc": "http://purl.org/dc/elements/1.1/", "foaf": "http://xmlns.com/foaf/0.1/", "@vocab": "https://example.fr/ontologie#"},
     "@graph": [
      {"@id": "https://example.fr/poi/1", "@type": ["PointOfInterest", "Castle"], "rdfs:label": [{"@value": "Château de Brume", "@language": "fr"}, {"@value": "Brume Castle", "@language": "en"}],
       "hasDescription": {"dc:description": {"@value": "Forteresse du XIIIe siècle.", "@language": "fr"}},
       "hasContact": {"schema:telephone": "+33 5 53 00 10 10", "foaf:homepage": "https://brume.example.fr"},
       "isLocatedAt": {"schema:address": {"schema:streetAddress": "Le Bourg", "schema:postalCode": "24250", "schema:addressLocality": "Brume"}, "schema:geo": {"schema:latitude": "44.8150", "schema:longitude": "1.1480"}},
       "hasBeenCreatedBy": {"@id": "https://example.fr/ot", "@type": "schema:Organization", "schema:legalName": "Office de tourisme"}},
      {"@id": "https://example.fr/poi/2", "@type": ["PointOfInterest", "schema:Museum"], "rdfs:label": [{"@value": "Musée de la Noix", "@language": "fr"}],
       "hasDescription": {"dc:description": {"@value": "Un moulin et sa noyeraie.", "@language": "fr"}},
       "hasContact": {"schema:telephone": "+33 5 53 00 20 20"},
       "isLocatedAt": {"schema:address": {"schema:streetAddress": "2 route du Moulin", "schema:postalCode": "24200", "schema:addressLocality": "Vézelac"}, "schema:geo": {"schema:latitude": "44.8300", "schema:longitude": "1.1600"}},
       "hasBeenCreatedBy": {"@id": "https://example.fr/ot"}}]}
  facts:
    Brume Castle: {type: Castle|TouristAttraction, town: Brume, latitude: 44.815, telephone: +33 5 53 00 10 10}
    Musée de la Noix: {type: Museum|TouristAttraction, description: Un moulin et sa noyeraie.}
museos.ttl:
  text: |
    @prefix v: <http://www.w3.org/2006/vcard/ns#> . @prefix dct: <http://purl.org/dc/terms/> .
    @prefix geo: <http://www.w3.org/2003/01/geo/wgs84_pos#> . @prefix t: <https://example.es/def/> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
    <https://example.es/m/1> a t:Museo ; dct:title "Museo del Río"@es ; dct:abstract "Historia natural del valle."@es ; geo:lat 41.655 ; geo:long -0.877 ;
      v:hasAddress [ v:street-address "Paseo del Agua, 3" ; v:locality "Riberas" ; v:postal-code "50003" ] ; v:hasTelephone <tel:+34976000111> ;
      foaf:mbox <mailto:rio@example.es> ; foaf:depiction <https://example.es/rio.jpg> ; t:horario "Martes a sábado de 10 a 14 h" ; t:entradaGeneral "4 euros" .
    <https://example.es/m/2> a t:Museo ; dct:title "Casa del Vidrio"@es ; dct:abstract "Taller y colección de vidrio."@es ; geo:lat 41.651 ; geo:long -0.881 ;
      v:hasAddress [ v:street-address "Calle Horno, 9" ; v:locality "Riberas" ; v:postal-code "50001" ] ; v:hasTelephone <tel:+34976000222> ;
      foaf:mbox <mailto:vidrio@example.es> ; t:horario "Con cita previa" ; t:entradaGeneral "Entrada libre" .
  facts:
    Museo del Río: {type: Museum, town: Riberas, telephone: "+34976000111", email: rio@example.es, price: 4, openingHours: "Tu-Sa 10:00-14:00"}
    Casa del Vidrio: {isAccessibleForFree: true, hoursNote: Con cita previa}
servicios.xml:
  text: |
    <serviceList>
     <service id="71" fechaActualizacion="2026-01-20"><basicData><language>es</language><name><![CDATA[Hostal Luna]]></name><email>luna@example.es</email><phone>(+34) 91 000 11 11</phone><fax>(+34) 91 000 11 12</fax><body><![CDATA[<p>Habitaciones <strong>luminosas</strong> junto a la plaza mayor.</p>]]></body><web>https://example.es/luna</web></basicData>
      <geoData><address>de la Luna, 6</address><zipcode>28004</zipcode><locality/><country>Spain</country><latitude>40.4220</latitude><longitude>-3.7050</longitude><subAdministrativeArea>Madrid</subAdministrativeArea></geoData>
      <multimedia><media type="image"><url>https://example.es/luna.jpg</url></media></multimedia>
      <extradata><item name="idTipo">3</item><item name="Tipo">Alojamientos</item><item name="Categoria">Hostales</item><item name="SubCategoria">2 estrellas</item></extradata></service>
     <service id="72" fechaActualizacion="2026-01-22"><basicData><language>es</language><name><![CDATA[Palacio Sol]]></name><email>sol@example.es</email><phone>(+34) 91 000 22 22</phone><fax/><body><![CDATA[<p>Un palacio del siglo XIX con jard&iacute;n interior.</p>]]></body><web>https://example.es/sol</web></basicData>
      <geoData><address>del Sol, 1</address><zipcode>28013</zipcode><locality/><country>Spain</country><latitude>40.4170</latitude><longitude>-3.7030</longitude><subAdministrativeArea>Madrid</subAdministrativeArea></geoData>
      <multimedia><media type="image"><url>https://example.es/sol.jpg</url></media></multimedia>
      <extradata><item name="idTipo">3</item><item name="Tipo">Alojamientos</item><item name="Categoria">Hoteles</item><item name="SubCategoria">5 estrellas</item></extradata></service>
    </serviceList>
  facts:
    Palacio Sol: {type: Hotel|LodgingBusiness, ratingValue: 5, town: Madrid, description: Un palacio del siglo XIX con jardín interior., image: "https://example.es/sol.jpg"}
verksamheter.csv:
  text: |
    Verksamhetens namn,Verksamhetstyp,Gatuadress,Postnummer,Postort,Telefonnummer,Webbplats,Öppettider,Uteservering,Vegetariska rätter,Position,Senast kontrollerad
    Kafé Linden,Kafé,Storgatan 4,621 56,Sjöby,0498-10 10 10,linden.example.se,mån–fre 07.30–17,J,J,POINT (18.2948 57.6348),2026-01-15
    Hamnkrogen,Restaurang,Hamnplan 1,621 57,Sjöby,0498-20 20 20,hamn.example.se,tis–lör 17–23,J,N,POINT (18.2870 57.6390),2025-11-02
    Ankaret,Pub,Strandgatan 22,623 50,Östervik,0498-30 30 30,,alla dagar 16–01,N,N,POINT (18.7000 57.4300),2025-12-12
  facts:
    Kafé Linden: {type: CafeOrCoffeeShop, openingHours: "Mo-Fr 07:30-17:00", outdoorSeating: true, latitude: 57.6348}
    Ankaret: {type: BarOrPub, town: Östervik}
donnees.csv:
  text: |
    uid,Titre,Chapô,Mots clés,Première date - Début,Dernière date - Fin,Nom du lieu,Adresse du lieu,Code postal,Ville,Coordonnées géographiques,Type de prix,Détail du prix,URL de l'image,Lien canonique,Accès PMR,Âge minimum,État de l'événement
    9001,Nuit des contes,Des histoires pour petits et grands.,conte;famille,2026-05-16T20:00:00+02:00,2026-05-16T22:00:00+02:00,Médiathèque,2 rue Neuve,35000,Valbrune,"48.1113, -1.6800",gratuit,,https://example.fr/a.jpg,https://example.fr/e/1,1,6,Programmé
    9002,Jazz au jardin,Un trio sous les tilleuls.,concert;jazz,2026-06-20T18:30:00+02:00,2026-06-20T20:00:00+02:00,Jardin public,Place Haute,35000,Valbrune,"48.1150, -1.6700",payant,De 8 à 12 euros,https://example.fr/b.jpg,https://example.fr/e/2,0,,Programmé
    9003,Bal perdu,Un bal sur la place.,danse,2026-07-14T21:00:00+02:00,2026-07-14T23:30:00+02:00,Halles,Place Basse,35510,Cessoin,"48.1200, -1.6000",gratuit,,https://example.fr/c.jpg,https://example.fr/e/3,1,,Annulé
  facts:
    Nuit des contes: {location: Médiathèque, isAccessibleForFree: true, startDate: "2026-05-16T18:00:00+00:00"}
    Bal perdu: {eventStatus: "https://schema.org/EventCancelled"}
Hüttenliste.xlsx:
  sheets:
    Liste:
      - [Hütte, Gebirgsgruppe, Talort, Höhe ü. M., Schlafplätze, null, Kontakt, null, null, Saison, Pächter]
      - [null, null, null, null, Betten, Lager, Tel. Hütte, Mail, Web, null, null]
      - [Adlerhütte, Nordkette, Obertal, 2.145 m, 20, 40, +43 664 1001001, adler@example.at, www.adler.example.at, Juni bis September, Anna Berg]
      - [Gamsalm, Nordkette, Unterau, 1.480 m, 8, 12, +43 664 1001002, gams@example.at, null, ganzjährig, Sepp Tal]
      - [Jochhaus, Südkamm, Obertal, 2.610 m, 30, 66, +43 664 1001003, joch@example.at, www.joch.example.at, Juli bis September, Eva Joch]
  facts:
    Adlerhütte: {type: MountainHut, elevation: 2145, town: Obertal}
dataset.csv:
  text: |
    PROV|COD_COM|DESC_COMUNE|DENOM_STRUTTURA|TIPO_STRUTT|CLASS|IND|TEL|WEB|NUM_CAMERE|PREZZO_MIN_DOPPIA|PREZZO_MAX_DOPPIA|PARCH|ARIA_COND|GEO_X|GEO_Y
    BG|016001|ALZANO ALTO|AL VECCHIO MULINO|ALBERGHI|3 STELLE|VIA MULINO, 3|035100100|WWW.MULINO.EXAMPLE.IT|14|70|120|S|S|9.7301|45.7312
    BG|016001|ALZANO ALTO|CA' ROSSA|BED AND BREAKFAST||VIA ROMA, 18|035100200||3|55|80|N|S|9.7322|45.7350
    BG|016002|BRANZO|LAGO AZZURRO|CAMPEGGI|2 STELLE|LOC. LAGO SNC|0345100300|WWW.LAGO.EXAMPLE.IT|40|25|40|S|N|9.7600|46.0031
  facts:
    AL VECCHIO MULINO: {type: Hotel, town: Alzano Alto, price: 70, ratingValue: 3, latitude: 45.7312, parking: true, telephone: "035100100"}
horeca.json:
  text: |
    {"locaties": {"1f-01": {"trcid": "1f-01", "title": "De Gouden Lepel", "details": {"nl": {"shortdescription": "Eten aan de gracht.", "calendarsummary": "wo t/m zo 17:00 - 22:00 uur"}, "en": {"shortdescription": "Dining by the canal.", "calendarsummary": "Wed to Sun 17:00 - 22:00"}}, "types": [{"type": "Restaurant", "catid": "3.1.1"}], "location": {"name": "", "city": "VELDHAVEN", "adress": "Gracht 12", "zipcode": "1011 AB", "latitude": "52,3702000", "longitude": "4,8952000"}, "urls": ["https://lepel.example.nl"], "media": [{"url": "https://example.nl/l.jpg", "main": "true"}], "lastupdated": "2026-01-05 10:00:00"},
     "1f-02": {"trcid": "1f-02", "title": "Het Anker", "details": {"nl": {"shortdescription": "Bruin café met terras.", "calendarsummary": "dagelijks 12:00 - 01:00 uur"}, "en": {"shortdescription": "Old pub with a terrace.", "calendarsummary": "Daily 12:00 - 01:00"}}, "types": [{"type": "Kroeg", "catid": "3.2.1"}], "location": {"name": "", "city": "VELDHAVEN", "adress": "Kade 3", "zipcode": "1012 CD", "latitude": "52,3750000", "longitude": "4,9000000"}, "urls": ["https://anker.example.nl"], "media": [{"url": "https://example.nl/a.jpg", "main": "true"}], "lastupdated": "2026-01-06 11:00:00"}}}
  facts:
    De Gouden Lepel: {type: Restaurant, town: Veldhaven, openingHours: "We-Su 17:00-22:00", url: "https://lepel.example.nl", image: "https://example.nl/l.jpg"}
listings.csv:
  text: |
    Listing ID,Company,Listing Category,Addr1,Addr2,City,State,Zip,Primary Phone,Toll Free,Web Site URL,Contact Name,Contact Email,Hours of Operation,Pet Friendly?,ADA Accessible,Parking Fee,Member Since,Lat,Long
    501,Blue Heron Inn,Bed & Breakfasts,1200 Harbor Road,,Port Allen,ME,04101,(207) 555-0101,(800) 555-0101,blueheron.example.com,Jo Smith,jo@example.com,,Yes,No,$10,3/15/2015,43.6591,-70.2568
    502,Lobster Dock,Restaurants,8 Wharf St,Suite 2,Port Allen,ME,04101,(207) 555-0102,,dock.example.com,Al Brown,al@example.com,Mon-Sat 11am-9pm; Sun noon-8pm,No,Yes,$5,7/1/2019,43.6560,-70.2510
    503,Maritime Museum,Museums & Galleries,45 Bay Ave,,Eastwick,ME,04530,(207) 555-0103,,sea.example.org,Li Chen,li@example.org,Tues-Sun 9:30 a.m. to 5 p.m.,No,Yes,$0,11/20/2001,43.8950,-69.8160
  facts:
    Blue Heron Inn: {type: BedAndBreakfast, postalCode: "04101", price: "", petsAllowed: true}
    Lobster Dock: {openingHours: "Mo-Sa 11:00-21:00, Su 12:00-20:00"}
    Maritime Museum: {openingHours: "Tu-Su 09:30-17:00"}
kalendarz.xlsx:
  sheets:
    Arkusz1:
      - [Kalendarz imprez 2026]
      - [Termin, Godz., Nazwa imprezy, Miejsce, Miejscowość, Organizator, Telefon do organizatora, Wstęp]
      - [MAJ]
      - [2 maja 2026, "16:00", Majówka nad rzeką, Bulwary, Łęgowo, Dom Kultury, 74 100 10 10, wstęp wolny]
      - [23-24.05.2026, "10:00", Jarmark Zamkowy, Dziedziniec zamku, Łęgowo, Zamek, 74 100 20 20, 10 zł]
      - [CZERWIEC]
      - [13.06.2026 r., "19:30", Koncert letni, Amfiteatr, Świerków, Filharmonia, 74 100 30 30, 45 zł]
  facts:
    Majówka nad rzeką: {startDate: "2026-05-02T16:00:00+00:00", isAccessibleForFree: true}
    Jarmark Zamkowy: {type: Market, endDate: 2026-05-24, price: 10}
betriebe.xml:
  text: |
    <Result xmlns="http://example.at/dsi"><ServiceProviders>
     <ServiceProvider Id="a-1" ChangeDate="2026-01-10T08:00:00"><Details><Names><Translation Language="de">Gasthof Krone</Translation><Translation Language="en">Krone Inn</Translation></Names><Type>Hotel</Type><Stars Value="3"/><Town Id="t1" Name="Obertal"/><Position Latitude="47.3301" Longitude="11.1870"/></Details>
      <Addresses><Address Type="Object"><AddressLine1>Dorfplatz 1</AddressLine1><ZipCode>6100</ZipCode><Email>krone@example.at</Email><Phone>+43 5212 1001</Phone></Address><Address Type="Owner"><AddressLine1>Hangweg 9</AddressLine1><ZipCode>6020</ZipCode><Email>privat@example.at</Email><Phone>+43 664 999</Phone></Address></Addresses>
      <Facilities><Facility Name="Sauna"/><Facility Name="Lift"/><Facility Name="WLAN"/></Facilities></ServiceProvider>
     <ServiceProvider Id="a-2" ChangeDate="2026-01-11T08:00:00"><Details><Names><Translation Language="de">Haus Sonne</Translation></Names><Type>Pension</Type><Stars Value="2"/><Town Id="t2" Name="Unterau"/><Position Latitude="47.3400" Longitude="11.2000"/></Details>
      <Addresses><Address Type="Object"><AddressLine1>Auweg 4</AddressLine1><ZipCode>6105</ZipCode><Email>sonne@example.at</Email><Phone>+43 5214 2002</Phone></Address></Addresses>
      <Facilities><Facility Name="WLAN"/></Facilities></ServiceProvider></ServiceProviders></Result>
  facts:
    Krone Inn: {type: Hotel, ratingValue: 3, town: Obertal, streetAddress: Dorfplatz 1, email: krone@example.at, sauna: true}
restauracao.csv:
  text: |
    Nome do Estabelecimento;Tipo de Cozinha;Artéria;N.º;Cód. Postal;Freguesia;Contacto telefónico;Horário;Dia de descanso;Preço médio;Lotação;Take-away;Coordenada X;Coordenada Y
    O Pescador;Peixe e marisco;Rua do Cais;14;8600-315;São Gonçalo;282 100 100;12h00-15h00 e 19h00-22h30;Segunda-feira;20,00 €;60;Sim;-8,6730;37,1020
    Bella Napoli;Italiana;Praça Nova;2;8600-668;Luz;282 100 200;18h00-23h00;Não encerra;15,00 €;45;Sim;-8,7310;37,0880
    Tasca da Serra;Tradicional portuguesa;Estrada Velha;103;8600-069;Luz;282 100 300;12h-15h;Domingo;12,50 €;30;Não;-8,7350;37,1550
  facts:
    O Pescador: {type: FoodEstablishment, streetAddress: Rua do Cais 14, openingHours: "Tu-Su 12:00-15:00,19:00-22:30", servesCuisine: seafood, latitude: 37.102}
    Tasca da Serra: {servesCuisine: portuguese, openingHours: "Mo-Sa 12:00-15:00"}

picture-credits.csv:
  text: |
    Name;Art;Bild;Bildnachweis;Bildlizenz
    Hotel Post;Hotel;https://example.at/post.jpg;Studio Nord;CC BY 4.0
    Hotel Krone;Hotel;https://example.at/krone.jpg;Studio Süd;CC0
  facts:
    Hotel Post: {image: "https://example.at/post.jpg", imageCredit: Studio Nord, imageLicence: CC BY 4.0}

picture-credits.jsonld:
  text: |
    [{"@context": "https://schema.org", "@type": "Hotel", "name": "Hotel Post", "image": [
      {"@type": "ImageObject", "contentUrl": "https://example.at/post.jpg", "author": {"name": "Studio Nord"},
       "license": "https://creativecommons.org/licenses/by/4.0/"},
      {"@type": "ImageObject", "contentUrl": "https://example.at/pool.jpg", "creditText": "Studio Süd"}]},
     {"@context": "https://schema.org", "@type": "Hotel", "name": "Hotel Krone", "image": "https://example.at/krone.jpg"}]
  facts:
    Hotel Post: {image: "https://example.at/post.jpg", imageCredit: Studio Nord, imageLicence: "https://creativecommons.org/licenses/by/4.0/"}
    Hotel Krone: {image: "https://example.at/krone.jpg", imageCredit: ""}
