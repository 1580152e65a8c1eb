# Croatian, and the Slovene forms that differ.
columns:
  name: naziv, ime
  type: vrsta, kategorija, tip
  description: opis
  address: adresa, naslov
  postcode: poštanski broj, poštna številka
  town: grad, mjesto, općina, občina, naselje
  phone: telefon
  website: web stranica, spletna stran
  latitude: geografska širina
  longitude: geografska dužina
  hours: radno vrijeme, delovni čas, odpiralni čas
  price: cijena, ulaznica, vstopnina
  stars: zvjezdice, zvezdice
  start: početak
  end: završetak
  houseNumber: kućni broj, hišna številka
  email: e pošta
  startTime: vrijeme, ura
  venue: lokacija, prizorišče
  cuisine: kuhinja
  pets: kućni ljubimci, hišni ljubljenčki
  parking: parkiralište, parkirišče
  breakfast: doručak, zajtrk
  pool: bazen
  outdoorSeating: terasa
  other: županija, oib, vlasnik, kreveta
  airConditioning: klima uređaj
  elevator: dizalo, dvigalo
  remark: napomena
classes:
  LodgingBusiness: smještaj, nastanitve
  Hotel: hoteli
  Campground: kamp
  Restaurant: restoran, restorani, konoba, gostilna, restavracija
  Museum: muzej
  Church: crkva, cerkev
  Event: događanja, prireditve, dogodki
  VacationRental: apartman, apartmani, apartma, kuća za odmor
  FarmStay: turistična kmetija
  CafeOrCoffeeShop: kavana, kavarna
  Winery: vinarija
  Castle: dvorac, tvrđava
  Viewpoint: vidikovac
  ExhibitionEvent: izložba, razstava
terms:
  language: hrv, croatian, slv, slovene
  fillers: objekta
  free: besplatno, brezplačno
  streets: cesta, trg, obala
  gone: otkazano, odpovedano
  personal: privatni
  negations: zabranjeno
extras:
  seaView: pogled na more
