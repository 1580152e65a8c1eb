columns:
  name: namn, rubrik, verksamhet
  type: kategori, verksamhetstyp
  description: beskrivning
  address: adress, gatuadress, besöksadress
  postcode: postnummer
  town: kommun, stad, postort
  phone: telefon
  website: hemsida, webbplats
  latitude: latitud
  longitude: longitud
  hours: öppettider
  price: pris, pris från, entré, inträde
  stars: stjärnor
  start: startdatum
  end: slutdatum
  email: e post, epost
  image: bild
  area: stadsdel
  startTime: tid, starttid
  endTime: sluttid
  venue: plats, lokal
  cuisine: kök
  amenities: faciliteter, bekvämligheter
  pets: husdjur, hundar
  parking: parkering
  breakfast: frukost
  sauna: bastu
  wheelchair: tillgänglig, rullstol, rullstolsanpassad
  outdoorSeating: uteservering
  vegetarian: vegetariskt, vegetariska
  glutenFree: glutenfritt
  familyFriendly: barnvänlig
  length: längd
  difficulty: svårighetsgrad
  other: län, arrangör, uppdaterad, organisationsnummer
  airConditioning: luftkonditionering
  elevator: hiss
  remark: anmärkning
classes:
  LodgingBusiness: boende
  Hotel: hotell
  Hostel: vandrarhem
  Restaurant: restaurang, restauranger, krog
  Museum: museer
  Church: kyrka
  Event: evenemang
  CafeOrCoffeeShop: kafé, konditori
  VacationRental: stuga, stugor, lägenhet
  BedAndBreakfast: pensionat
  Castle: slott
  TouristAttraction: sevärdheter, sevärdhet
  MusicEvent: konsert
  ExhibitionEvent: utställning
  Market: marknad
  TheaterEvent: teater
  HikingTrail: vandringsled
  Store: butik
terms:
  language: sv, swe, swedish
  fillers: tillåtna, tillåtet, verksamhetens, per natt
  free: fri entré, gratis inträde
  streets: gatan, vägen, torget
  gone: inställd, inställt
  negations: ej, inte, utan
  internal: internt
extras:
  bikeRental: cykeluthyrning
  playgroundOnSite: lekplats
