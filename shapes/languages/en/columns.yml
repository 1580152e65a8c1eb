head_last: true
terms:
  # What follows these says more about the word before them: "museum of art".
  after head: of, for, with, in, at, on, by, near, and, or
  # Beside "reservations", these say that they are taken.
  reservations taken: required, recommended, advised, essential, accepted
  # After another word, these may be anything: a wildlife refuge, a chess club.
  wide heads: tour, tours, refuge, refuges, club, clubs
  kinds alone: station, stations
  buildings: hall, church, chapel, house, centre, center, school, library, theatre
  periods: period, dates
  ages: years, yrs, age, ages, aged, under, over
  named after: loop, walk, trail, way, woods, wood, forest, street, road, lane, square, hill, view, quarter, farm, golf, tours, car
  in place names: castle, church, chapel, abbey, bridge, market, beach
  owners: owner, owners, landlord, proprietor
  office: office, staff, admin, our, team
  language: en, eng, english
  wrappers: contact, contacts, address, location, details, detail, info, facilities, amenities, features,
    services, diet
  fillers: the, of, in, full, main, allowed, available, friendly, yes no, y n, per night, poi, business, place, allows
  placeholders: unknown, not defined, notdefined, not categorized
  negations: "no, not, without, non, forbidden, prohibited, banned"
  # Words that name an amenity only when they stand alone: "free parking" is no free entry.
  vague: room, zimmer, ticket, free, family, kids, children, accessible, rental, hire, gratis, kostenlos,
    gratuit, main, primary, default, featured, top, premium
  # Beside an amenity's name, these leave it the same, and these make it one kind of it.
  neutral: free, complimentary, included, high, speed, fast, on, site, onsite, connection, exercise, welcome, accepted
  narrowing: indoor, outdoor, heated, rooftop, private, covered, underground, valet, paid, seasonal, finnish, infinity,
    continental, buffet, hot, self, secure
  free: free, free entry, free admission, free of charge
  streets: street, road, lane, avenue, square, st, rd, way
  gone: cancelled, canceled, deleted, inactive, draft, permanently closed, closed permanently, archived, ceased,
    expired
  qualifiers: and, traditional, typical, modern, food
# Replaces the wording for "in the north" where the parts of town have names.
  internal: confidential, staff only, office use, do not publish, not public, not for publication, cost price,
    purchase price, net rate, net price
  personal: private, personal, home phone, home address, date of birth, commission, billing, invoice
  counting: of
  plain: user, total, offered, tourism, official
  plain price: min, minimum, lowest, single, double, room, adult, adults, regular, standard, entry, ticket, off season, off peak
  narrower: garage, parking garage, free parking
  unconfirmed: to be confirmed, tbc, unconfirmed, not confirmed, tentative, provisional, pending
  price bases: single, double, twin, adult, adults, child, children, kids, senior, seniors, student, students, family,
    group, concession, concessions, reduced, guest card, main course, menu, week, weekly, weekend, half board, full
    board, high season, low season, off season, peak, peak season, off peak, summer, winter, advance, door, breakfast, set menu, lunch, dinner, average
  price words: from, to, per, with, for, max, maximum, day, hour
  included: included, incl
  hour units: hours, hrs
  any place: location, place
  districts: district, ward, zone
  for families: family, families, kids, children
  categories of things: audience, target group, themes, suitable for, good for, weather, setting, indoor outdoor, age
    group, labels
  plain phone: number, no, reception, booking, reservations
  plain email: address, booking, reservations
  plain image: link, file, url
  plain address: with, and, postcode, zip, city, town
in_district: "{things} in {value}"
columns:
  website: external link
  repeats: repeats, repeat, recurrence, recurring, frequency
  id: record id, ref, reference, listing id
  name: name, property, names, title, business name, trading name, establishment
  type: type, kind, category, categories, class, subtype, subcategory, genre
  description: description, about, long description, details, introduction, text, info
  summary: summary, short description, teaser, intro
  phone: mobile, front desk
  address: address, street, address 1, address line 1, street name
  houseNumber: house number, street number, house no
  town: town city, town, city, municipality
  area: district, borough, quarter, ward, zone
  country: country
  hours: open, opening, timetable
  closed: closed exc, closed exceptions,
    closed, closed on, closing day, closing days, rest day,
    annual closure, annual closing, closure, closures, closed period, closing period,
    rest days, day off, days off, days closed, weekly closing
  price: rate from, rates from, price from, from price, min price, prices, adult price, entrance fee, single from, double
    from, nightly rate, room rate, admission
  stars: classification, category, grade, subcategory
  capacity: max guests, sleeps, max occupancy
  amenities: amenities, facilities, features, services, equipment, highlights, facility, amenity
  cuisine: food, cuisines
  start: start, starts, begin, from, date from, when, first day
  end: end, ends, until, to, date to, last day
  startTime: time, start time, begin, start, from
  endTime: end time, end, until, to
  venue: venue, place, where
  length: distance
  wheelchair: accessible, accessibility, ada, ada accessible
  breakfast: breakfast incl
  indoor: indoor, indoors
  outdoor: outdoor, outdoors
  highlight: highlight, must-see
  minAge: min age, age from, from age
  maxAge: max age, age to, up to age
  familyFriendly: family, kids, children, child friendly
  freeEntry: free
  other: modified, updated, created, last change, last update, internal, first name, firstname, last name,
    lastname, owner, contact person, contact name, manager, region, state, county, province, language, year,
    score, reviews, copyright, credit, vat, child price, price child, price children, reduced, discount, sort,
    beds, descent, downhill, deposit, surcharge, organiser, company number, number of rooms, seats, tourist tax,
    city tax
  gone: deleted, cancelled, canceled, inactive, archived, permanently closed, ignore, hidden,
    closed, temporarily closed, closed down
  status: status, business status, event status
  streetType: street type
  dialCode: area code, dialling code
  hoursNote: hours exc, hours exceptions, special hours, hours notes, season
  ascent: elevation gain, uphill, climb
  checkin: check in from
  checkout: check out by, check out until
  evCharging: ev charger, charging station electric cars
  airConditioning: air conditioning, air conditioned, air con
  balcony: balcony, balconies
  elevator: elevator, elevators
  nonSmoking: non-smoking rooms, non-smoking, smoke-free
  cardPayment: card payment, credit cards, cards accepted
  priceUnit: price unit, price per, price basis, price period, rate type
  reviewCount: score reviews, no of reviews, number of reviews
  pets: pets in room, pets in rooms, dogs in rooms
  remark: notes, remarks, comments, note, remark
  priceNote: price info, fee description, fee descr, price details
classes:
  LodgingBusiness: stays
  FoodEstablishment: food, dining, gastronomy, food and drink
  TouristAttraction: culture, poi, pois
  VacationRental: self catering, cottage
  MusicEvent: music
  TheaterEvent: theatre, theater
  SportsEvent: sport, sports
  ChildrensEvent: kids, children
  Event: calendar, whats on
  Restaurant: take away, takeaway
  BedAndBreakfast: guesthouse
  BikeTrail: mountain bike, mountainbike, mtb, cycling
  HikingTrail: walk, walking, hiking
  Viewpoint: vantage point
  ParkingFacility: car park, parking lot, parking garage, park ride
fallbacks:
  name: company, company name, legal name
  town: village, locality, place, location, post town
  id: no, number, code, licence number, registration number
  email: contact
extras:
  playgroundOnSite: children's playground
  kidsMenu: kids menu, children's menu
  steamBath: steam bath, steam room, steam bathing
  bikeRental: bike rental, bike hire, bicycle rental
  skiStorage: ski storage, ski room, ski cellar
  meetingRooms: meeting rooms, meeting room, conference room, conference rooms
  airportShuttle: airport shuttle, airport transfer
  hotTub: hot tub, jacuzzi, whirlpool
  halfBoard: half board
  seaView: sea view
  washingMachine: washing machine
  bookingRequired: booking required, reservation required
  rainyDay: rainy day, rainy days, bad weather, wet weather
  covered: covered
  supervised: supervised
details:
  publicTransport: public transport, nearest station, nearest stop, train, metro, subway
  minimumAge: minimum age, age limit, ages, age, age range
  beds: number of beds, beds
  parkingSpaces: parking spaces
  heightLimit: height limit, max height
  startingPoint: starting point, start point, trailhead
  endPoint: end point
  descent: descent, elevation loss
  refreshments: refreshments
  kitchenHours: kitchen hours
  trailGrade: trail grade, difficulty
denials:
  cardPayment: cards not accepted, no cards, no credit cards, cash only
  pets: pet-free, dog-free
  familyFriendly: adults only, child-free
  freeEntry: fee, paid entry
