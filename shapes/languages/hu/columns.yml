columns:
  name: név, megnevezés, neve
  type: típus, kategória, típusa
  description: leírás
  address: cím, címe, utca, közterület
  postcode: irányítószám, irsz
  town: település, város
  phone: telefonszám
  website: honlap, weboldal
  latitude: szélesség
  longitude: hosszúság
  hours: nyitvatartás
  price: ár, belépő, jegyár
  stars: csillag
  start: kezdés, dátum, időpont
  end: befejezés
  houseNumber: házszám
  area: kerület
  email: e mail cím
  venue: helyszín
  cuisine: konyha
  amenities: szolgáltatások
  pets: állatbarát, kisállat, kutyabarát
  parking: parkoló
  breakfast: reggeli
  pool: medence
  sauna: szauna
  wheelchair: akadálymentes
  outdoorSeating: terasz
  other: megye, vármegye, adószám, férőhely, szervező
  airConditioning: légkondicionáló
  remark: megjegyzés
classes:
  LodgingBusiness: szállás, szálláshely
  Hotel: szálloda
  BedAndBreakfast: panzió, vendégház
  Restaurant: étterem, éttermek, vendéglő, csárda
  Church: templom
  Event: rendezvény
  CafeOrCoffeeShop: kávézó, cukrászda
  Winery: pincészet, borászat
  Castle: vár, kastély
  Viewpoint: kilátó
  PublicSwimmingPool: fürdő
  TouristAttraction: látnivaló, látnivalók
  ExhibitionEvent: kiállítás
  Market: vásár
terms:
  language: hu, hun, hungarian
  free: ingyenes, díjtalan
  streets: utca, út, tér, körút
  gone: elmarad, megszűnt
  internal: belső
  personal: magán
  negations: tilos, nem
extras:
  bikeRental: kerékpárkölcsönzés
