terms:
  language: fi, finnish
  fillers: tapahtuman, kohteen, sallittu
  free: maksuton, ilmainen, vapaa pääsy
  streets: katu, tie, tori, kuja
  gone: peruttu
  internal: sisäinen
  personal: yksityinen
  negations: ei, kielletty
columns:
  id: tunnus
  name: nimi, otsikko
  type: tyyppi, luokka
  description: kuvaus
  address: osoite, katuosoite, käyntiosoite
  postcode: postinumero
  town: kunta, kaupunki, paikkakunta, postitoimipaikka
  area: kaupunginosa
  phone: puhelin, puhelinnumero
  email: sähköposti
  website: verkkosivu, kotisivu, verkkosivut
  image: kuva
  latitude: leveysaste
  longitude: pituusaste
  hours: aukioloajat, avoinna
  price: hinta, pääsymaksu
  stars: tähdet
  start: alkaa, alkupäivä, päivämäärä, pvm
  end: päättyy, loppupäivä
  startTime: klo, kellonaika
  venue: paikka, tapahtumapaikka
  amenities: palvelut, varustelu
  pets: lemmikit
  parking: pysäköinti
  breakfast: aamiainen
  wheelchair: esteetön, esteettömyys
  length: pituus
  other: järjestäjä, maakunta, y tunnus
  remark: huomautus
classes:
  LodgingBusiness: majoitus
  Hotel: hotelli, hotellit
  Hostel: hostelli
  Campground: leirintäalue
  VacationRental: mökki, mökit
  Restaurant: ravintola, ravintolat
  CafeOrCoffeeShop: kahvila
  BarOrPub: baari
  Church: kirkko
  Castle: linna
  TouristAttraction: nähtävyys, nähtävyydet
  Event: tapahtuma, tapahtumat
  MusicEvent: konsertti
  ExhibitionEvent: näyttely
