# Words that say nothing in a name.
fillers: [the, of, and, at, in, on, by, for, inc, llc, ltd, limited, plc, pte, pty, co, corp, company]
# Spellings of one word: the usual one, then the others.
spellings:
  saint: [st]
  mount: [mt]
  fort: [ft]
  center: [centre, ctr]
  theater: [theatre]
  apartment: [apt, apts]
  building: [bldg]
  brothers: [bros]
  department: [dept]
  university: [univ]
  grill: [grille]
  shop: [shoppe]
  cafe: [coffee, coffeeshop, coffeehouse]
  pizza: [pizzeria]
  station: [stn]
  barbecue: [bbq, barbeque]
  harbor: [harbour]
  block: [blk]
  school: [sch]
  international: [intl]
  avenue: [ave, av]
  boulevard: [blvd]
  road: [rd]
  square: [sq]
  "1": [one, first, 1st]
  "2": [two, second, 2nd, ii]
  "3": [three, third, 3rd, iii]
  "4": [four, fourth]
  "5": [five, fifth]
  "6": [six, sixth]
  "7": [seven, seventh]
  "8": [eight, eighth]
  "9": [nine, ninth]
  "10": [ten, tenth]
# Words that tell neighbours of one name apart.
markers: [north, south, east, west, upper, lower, old, new, junior, senior]
# Words for a part of a larger place.
parts: [annex, wing, floor, room, lobby, entrance, gate, platform, dock, lawn, court, courtyard, terrace, rooftop, lab,
  parking, carpark, garage, lot, exit]
# Last words of a site that its tenants and neighbours are named after.
sites: [mall, plaza, airport, campus, square, quay, street, road, avenue, boulevard, drive, lane]
# Words that say what a thing is, by class. Names of different kinds are not one thing.
kinds:
  LodgingBusiness: [hotel, motel, hostel, guesthouse, resort, campsite, camping, residence, apartment, suite, chalet,
    bb]
  FoodEstablishment: [restaurant, cafe, bar, pub, grill, bistro, diner, tavern, pizza, lounge, deli,
    bakery, cafeteria, saloon, steakhouse, brewery, winery, dining, eatery, takeaway]
  Store: [shop, store, market, supermarket, pharmacy, boutique]
  Stop: [station, stop, terminal]
  Museum: [museum, gallery]
  Church: [church, chapel, cathedral, parish, kirk, synagogue, mosque, temple]
  Park: [park, playground, parklet, garden, field]
  School: [school, academy, elementary, college, university]
  Library: [library]
  Cemetery: [cemetery]
  ParkingFacility: [parking, carpark, garage]
  Hospital: [hospital, clinic]
  BankOrCreditUnion: [bank, atm]
  SportsActivityLocation: [gym, fitness, pool, spa, rink, stadium]
  PerformingArtsTheater: [theater, cinema, auditorium]
  PoliceStation: [police]
  FireStation: [fire]
  Bridge: [bridge, tunnel]
# Words that are common in names and tell little.
common: [house, building, center, hall, inn, farm, service, club, room, block, branch, outlet, shopping]
# Words of an address that do not name the street.
street: [street, saint, avenue, road, boulevard, drive, dr, lane, ln, way, place, pl, square, court, ct, highway, hwy,
  parkway, pkwy, crescent, cres, terrace, close, block, north, south, east, west, n, s, e, w, ne, nw, se, sw]
# Words before a number that is not the house's.
units: [suite, ste, unit, apt, flat, floor, level, room, shop, stall]
# Endings that may be written apart from a street's name or joined to it.
street_endings: []
