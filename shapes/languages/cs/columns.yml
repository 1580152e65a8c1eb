columns:
  name: název, jméno, názov
  type: druh, kategorie, typ
  description: popis
  address: adresa, ulice, ulica
  postcode: psč
  town: obec, město, mesto
  phone: telefon
  website: webové stránky
  latitude: zeměpisná šířka
  longitude: zeměpisná délka
  hours: otevírací doba, otváracie hodiny, provozní doba
  price: cena, cena od, vstupné
  stars: hvězdičky, třída
  start: začátek, datum od, datum, termín, dátum
  end: konec, datum do
  houseNumber: č p, číslo popisné, číslo domu, čp
  area: část obce, městská část
  position: souřadnice
  elevation: nadmořská výška
  startTime: čas
  venue: místo, místo konání, miesto
  cuisine: kuchyně
  amenities: vybavení, služby
  parking: parkoviště, parkování, parkovanie
  breakfast: snídaně, raňajky
  pets: zvířata, domácí mazlíčci, psi
  wheelchair: bezbariérový, bezbariérový přístup
  pool: bazén
  outdoorSeating: zahrádka
  length: délka
  difficulty: obtížnost, náročnost
  other: okres, kraj, ičo, lůžek, provozovatel, pořadatel, snížené
  airConditioning: klimatizace
  elevator: výtah
  remark: poznámka
classes:
  LodgingBusiness: ubytování, ubytovanie
  BedAndBreakfast: penzion
  Restaurant: restaurace, hospoda, reštaurácia
  CafeOrCoffeeShop: kavárna
  Castle: hrad, zámek
  Church: kostel
  Event: akce, podujatia
  Campground: kemp, autokemp
  VacationRental: apartmán, chalupa, chata
  BarOrPub: pivnice, pivovar
  Winery: vinařství
  Viewpoint: rozhledna, vyhlídka
  Museum: galerie
  PerformingArtsTheater: divadlo
  TheaterEvent: divadlo
  ExhibitionEvent: výstava
  Market: trh, trhy
  TouristAttraction: památky, zajímavosti
terms:
  language: cs, cze, czech
  fillers: zařízení, za noc, povolena
  free: zdarma, vstup zdarma, zadarmo
  streets: náměstí, nám, třída
  gone: zrušeno, zrušené
  negations: bez, zákaz
  internal: interní
  personal: soukromý
extras:
  bikeRental: půjčovna kol
  playgroundOnSite: dětské hřiště
