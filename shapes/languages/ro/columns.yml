terms:
  language: ro, ron, romanian
  fillers: unitate, unitatii
  free: intrare liberă
  streets: bulevardul, piața, calea
columns:
  name: nume, denumire, titlu
  description: descriere
  houseNumber: număr
  address: strada
  postcode: cod poștal
  town: oraș, localitate, comuna
  latitude: latitudine
  longitude: longitudine
  hours: program, orar
  price: preț
  stars: stele
  start: data început
  end: data sfârșit
  venue: locație
  amenities: facilități
  pets: animale
  parking: parcare
  breakfast: mic dejun
  other: județ, cui, număr locuri
classes:
  LodgingBusiness: cazare
  BedAndBreakfast: pensiune
  MountainHut: cabană
  CafeOrCoffeeShop: cafenea
  Museum: muzeu
  Church: biserică, mănăstire
  Castle: castel, cetate
  Event: evenimente
