terms:
  language: pl, pol, polish, polski
  wrappers: kontakt, adres
  fillers: obiektu, dla, geograficzna, geogr
  placeholders: brak, brak danych, b.d.
  negations: bez, nie, zakaz
  free: bezpłatny, bezpłatnie, wstęp wolny
  streets: ul, ulica, aleja, plac, rynek
  gone: odwołane, zlikwidowany, nieaktywny
  internal: wewnętrzne, wewnętrzny
  personal: prywatny
  plain: dla
  plain price: normalny
columns:
  id: identyfikator
  name: nazwa, tytuł, nazwa własna
  type: rodzaj, kategoria
  description: opis
  website: strona, strona www, strona internetowa
  image: zdjęcie
  address: ulica, adres, ulica i nr
  houseNumber: nr domu, numer domu, nr budynku
  postcode: kod pocztowy
  town: miasto, miejscowość, gmina
  area: dzielnica
  country: kraj
  latitude: szerokość
  longitude: długość
  position: współrzędne
  elevation: wysokość
  hours: godziny otwarcia, godziny
  price: cena, cena od, bilet, bilet normalny, wstęp
  stars: gwiazdki, liczba gwiazdek, kategoria
  amenities: udogodnienia, wyposażenie
  cuisine: kuchnia
  start: data rozpoczęcia, początek, od, termin
  end: data zakończenia, koniec, do
  startTime: godzina, godz
  venue: miejsce
  length: długość, dystans
  duration: czas przejścia
  difficulty: trudność
  pets: zwierzęta, psy
  wheelchair: niepełnosprawnych, dostępność dla niepełnosprawnych
  pool: basen
  breakfast: śniadanie
  other: województwo, powiat, lp, właściciel, ocena, nip, ulgowy, regon, organizator, miejsc noclegowych
  dialCode: kierunkowy
  outdoorSeating: ogródek
  takeaway: na wynos
  gym: siłownia
  familyFriendly: dzieci
  airConditioning: klimatyzacja
  elevator: winda
  cardPayment: płatność kartą
  remark: uwagi
classes:
  LodgingBusiness: noclegi, obiekty noclegowe
  Hotel: hotele
  BedAndBreakfast: pensjonat, pokoje gościnne
  Campground: kemping, pole namiotowe
  VacationRental: apartament, apartamenty
  FarmStay: agroturystyka
  MountainHut: schronisko
  FoodEstablishment: gastronomia
  Restaurant: restauracja, restauracje, karczma
  CafeOrCoffeeShop: kawiarnia
  Event: wydarzenia, imprezy
  MusicEvent: koncert
  ExhibitionEvent: wystawa
  Festival: festiwal
  Market: jarmark, targ
  TouristAttraction: atrakcje
  Museum: muzeum, muzea
  LandmarksOrHistoricalBuildings: zabytek, zabytki, pomnik
  Church: kościół
  Castle: zamek, pałac
  PerformingArtsTheater: teatr
  Store: sklep
  HikingTrail: szlak, szlaki
  Viewpoint: punkt widokowy, wieża widokowa
  LakeBodyOfWater: jezioro
  MovieTheater: kino
  BikeTrail: rowerowy
  TheaterEvent: spektakl
  EducationEvent: warsztaty
  Beach: plaża
values:
  cuisine: {polish: polska, italian: włoska, chinese: chińska, japanese: japońska, regional: regionalna, french:
      francuska}
  difficulty: {easy: "łatwy, łatwa", medium: "średni, średnia", hard: "trudny, trudna"}
fallbacks:
  postcode: kod
extras:
  playgroundOnSite: plac zabaw
  bikeRental: wypożyczalnia rowerów
  meetingRooms: sala konferencyjna
