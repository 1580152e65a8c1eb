# What the classes, properties and values of the shapes are called. docs/office/shapes.md explains the notation.

spelling:
  endings: s, es
  conjunction: and
  # A name that the graph lacks counts as a town only after one of these.
  place_prepositions: in, at, near, around, by, to, from, outside, for, about, visiting, and, or
  negations: no, not, don't, doesn't, isn't, aren't, cannot, can't, won't, shouldn't, needn't, wouldn't, nothing, without, unfortunately, never, neither, unavailable
  # Words that carry no subject, beyond the few hundred most frequent ones.
  empty_words: >-
    show, find, list, search,
    offer, offers, offered, provide, provides, provided, available, include, includes, included, allow, allows, allowed,
    please, tell, wonder, wondering, curious, whether, happen, happens, possible, able, onsite, guests, guest, option,
    options, facility, facilities, service, services, location, property, establishment, information, info, details,
    hello, hi, hey, thanks, thank, okay, ok, yes, yeah, actually, maybe, perhaps, sounds, nice, recommend, recommended,
    suggest, looking, interested, called, named, heard, friend, particular, specific, trying, planning, trip, visit,
    visiting, anything, recommendation, recommendations, suggestion, suggestions, listings, criteria, requirements,
    range, somewhere, prefer, question, check, sure, else, exactly, regarding, serve, serves, located, kind, type, stay,
    staying
  # Spellings that count as the same word in a name.
  same: {saint: st, mount: mt, center: centre, theater: theatre, guesthouse: guest house}
  name_fillers: the, and, of, at, by, on, in, co
terms:
  home: valley, region
  here: >-
    (near|around|close to|next to) (me|us), my (location|position), where (I am|we are), from here, (near|close to)
    where (I am|we are), (my|our) current (location|position)
  nearby: >-
    nearby, (near|around|close to) here, near by, close by, in the vicinity, in (my|our|this) area, near (it|there|that), close to
    (it|there|that), around there, round here, in the neighbourhood, (round|around) the corner, close at hand
  walking: (walking|walkable) distance, a short walk, walkable, on foot, (within|an) easy walk
  anywhere: anywhere, somewhere else, elsewhere, any (part of town|part of the city|side of town|where), another (area|part of town), other (areas|parts of town), (whole|entire) (region|valley|city|town), city wide, citywide
  both: both, (the|these|those) two, [the] first two
  nearest: nearest, closest, (nearest|closest) (to me|to us|to here|one)
  far: how far, how close, what distance
  last_departure: last (bus|train|shuttle|departure|ski bus), last (connection|tram), final (bus|train)

# They count only in a question for things to do.
occasions:
  rain: >-
    (rainy|wet|stormy|snowy) [day|days|weather], (bad|poor|foul|lousy|awful|terrible) weather, (in|out of) the rain, for rain, in case of rain,
    (if|when|while|in case|because|since|as) it (rains|pours|snows|is raining|is wet), (it's|it is|its) (raining|pouring|snowing|wet|chucking it down),
    (it's|it is) (going|supposed|meant) to rain, (it will|it'll) rain, (if|when) the weather (is|turns) (bad|poor|wet), the weather is (bad|awful|terrible), rain is forecast
  indoors: indoor, indoors, inside, under cover
  outdoors: >-
    outdoor, outdoors, open air, in the open, in the fresh air, (something|things|do|be|go|rather|or) outside, (sunny|fine|dry) (day|days|weather), (nice|good) weather,
    (if|when) (it's|it is) (sunny|dry), (if|when) it (doesn't|does not) rain, (if|when) the sun (shines|is out)
  children: >-
    kid, kids, child, children, children's, toddler, toddlers, little ones, teens, teenagers, grandchildren, grandkids, families, (for|with|as) (a|the|my|our) [whole] family,
    (kid|child|family) friendly, family (activities|activity|fun|outing|outings|day|days|trip|trips|ideas)
  wheelchair: wheelchair, wheelchairs, wheelchair (user|users|accessible|access|friendly)
  mustSee: >-
    must (see|sees|do|dos|visit), must (I|we|you|one) (see|do|visit), highlights, unmissable, not to [be] (miss|missed), (should|must) (I|we|you|one) not miss,
    (shouldn't|mustn't|can't) [I|we|you|one] miss, (top|main|best|most important|most famous) (sights|attractions), (have|got) to see, (definitely|absolutely) (see|do|visit)
  budget: not too (expensive|pricey|dear), (small|tight|low|limited|shoestring) budget, on a budget, on the cheap, (little|not much) money, without spending (much|a lot), (don't|do not) have much money
  today: (it's|it is|its) (raining|pouring|snowing|wet|chucking it down)
  morning: morning, mornings, (in|for) the morning
  afternoon: afternoon, afternoons, (in|for) the afternoon, after lunch
  evening: evening, evenings, (in|for) the evening, (at|for the|in the) night, after (dinner|dark), night out
landmarks:
  mainStation: (main|central) [train|railway|rail] station
  oldTown: old (town|city|quarter), (historic|historical) (centre|center|old town|quarter)

classes:
  Thing: place/places
  Place: place/places
  City: town/towns, village/villages, municipality/municipalities
  LodgingBusiness:
    words: >-
      place to stay/places to stay, accommodation/accommodations, lodging/lodgings, lodging, accomodation,
      (somewhere|someplace|place|where|anywhere) to (stay|sleep|spend the night), bed for the night, (somewhere|place)
      to crash, roof over (my|our) head
    hints: >-
      room, (can|could|should) (I|we) stay, sleep, overnight, spend the night, bed, vacancy, vacancies
    faint_hints: stay, staying, night
  Hotel: hotel/hotels, motel/motels, inn/inns
  BedAndBreakfast: >-
    guesthouse/guesthouses, guest house/guest houses, bed and breakfast/bed and breakfasts, B&B/B&Bs, b and b, bed &
    breakfast, bnb, pension, guest home, boarding house, homestay
  Hostel: hostel/hostels, youth hostel/youth hostels, backpackers, backpacker hostel
  Campground:
    words: >-
      campsite/campsites, campground/campgrounds, camping [site], camp site, caravan park,
      (place|places|somewhere|where) to camp, camping ground, RV park, (motorhome|campervan|camper)
      (site|park|stop|pitch), glamping
    hints: camp, tent, campervan, motorhome, caravan
  VacationRental: >-
    holiday flat/holiday flats, apartment/apartments, (holiday|vacation) (home|apartment|rental), chalet/chalets,
    holiday (let|cottage|house), self-catering [flat|apartment|accommodation], cottage/cottages, condo/condos
  FarmStay: farm stay/farm stays, farm/farms, farm holiday, agriturismo, farmstay, farmhouse, agritourism
  MountainHut: mountain hut/mountain huts, hut/huts, alpine hut, refuge/refuges, rifugio, mountain (refuge|cabin)
  FoodEstablishment:
    words: >-
      place to eat/places to eat, (somewhere|someplace|place|where|something|anywhere) to (eat|dine), eatery/eateries,
      dining option/dining options, places to dine, (bite|places for a bite) to eat, (place|places|somewhere|spot) for
      (dinner|lunch|supper), (dinner|lunch|food) (place|spot)
    hints: >-
      eat, eating, dine, dining, dinner, lunch, supper, food, meal, hungry, starving, cuisine, table, peckish, famished,
      snack, grab a bite, dine out, eat out
  Restaurant:
    words: restaurant/restaurants, diner/diners, bistro/bistros, trattoria, brasserie, tavern
  CafeOrCoffeeShop:
    words: >-
      café/cafés, coffee shop/coffee shops, tea room, coffee, coffee house, tea (shop|house), (afternoon|cream) tea,
      patisserie, cake shop
    hints: cappuccino, espresso, latte, (slice|piece) of cake, cup of tea, cuppa, caffeine
  BarOrPub:
    words: >-
      bar/bars, pub/pubs, (place|somewhere) for a (drink|beer), après-ski,
      (place|places|somewhere) (to drink|for drinks)
    hints: pint, nightcap, (for|grab|get|have) a (drink|beer), for drinks, thirsty
  Winery: winery/wineries, vineyard/vineyards, wine (estate|tasting), wine cellar, taste (wine|wines|local wine)
  IceCreamShop: ice cream shop/ice cream shops, ice cream [parlour], gelato, ice cream parlor, gelateria
  Event:
    words: event/events
    hints: what's on, what is on, going on, happening, anything on, whats on
  MusicEvent: concert/concerts, live music, live band, gig/gigs, live (music|band), recital/recitals, music event
  ExhibitionEvent: exhibition/exhibitions
  Festival: festival/festivals, fairs, (a|fun|village) fair, fete, carnival, (village|street) party
  SportsEvent: sports event/sports events, race/races, sporting event, tournament/tournaments
  TheaterEvent: performance/performances, theatre (play|performance)
  EducationEvent: course/courses, workshop/workshops, lecture/lectures, guided tour/guided tours, guided walk, seminar
  ChildrensEvent: >-
    children's event/children's events, (kids|family) event, event for (kids|children), (kids|children's)
    (programme|program)
  Market: market/markets
  TouristAttraction:
    words: >-
      attraction/attractions, sight/sights, place to visit/places to visit, thing to do/things to do, sightseeing,
      (place|somewhere|someplace|something|thing|anything|what|where) to (see|visit|do|go), (place|point) of interest,
      tourist (attraction|spot|site|place|destination), must-see, day (trip|out), excursion/excursions
    hints: >-
      activity, activities, fun, entertaining, worth seeing, explore, there to (do|see), see and do, bored, what (can|could|should) (I|we) do,
      worth (a visit|visiting), kill (time|some time)
    faint_hints: to (do|see|visit), interesting
  Museum:
    words: museum/museums
    sorts: gallery/galleries, art (gallery|galleries)
  Park:
    words: park/parks, garden/gardens, green space
    sorts: (botanical|botanic) (garden|gardens)
  LandmarksOrHistoricalBuildings: >-
    landmark/landmarks, historic building/historic buildings, architecture, architectural, monument/monuments,
    (historical|old) building, (historic|historical) site, ruins, memorial, heritage site
  Church:
    words: church/churches
    sorts: chapel/chapels, cathedral, monastery, abbey, basilica, convent
  Castle: castle/castles, fortress, palace, fort, chateau
  PerformingArtsTheater: theatre/theatres, theater/theaters, playhouse, see a (play|show), opera house
  MovieTheater: cinema/cinemas, movie (theater|theatre), movie, (see|watch|catch) a (film|movie)
  MusicVenue: concert hall/concert halls, music venue/music venues
  NightClub: >-
    nightclub/nightclubs, night club/night clubs, club/clubs, disco, nightlife, night life, clubbing, dancing,
    discotheque, dance club
  PublicSwimmingPool: >-
    swimming pool/swimming pools, pool/pools, lido, swim, swimming, water park, (public|swimming|thermal) baths, public
    pool
  CollegeOrUniversity: college/colleges, university/universities, campus
  EntertainmentBusiness: entertainment venue/entertainment venues, entertainment, amusement [park], theme park
  SportsActivityLocation: >-
    sports venue/sports venues, sports (centre|center|facility|facilities|complex), sport, sporting, multisport, leisure
    (centre|center), sports (hall|ground), (play|do) [some] (sport|sports)
  Zoo: zoo/zoos, wildlife park, animal park, petting zoo, safari park
  Playground: playground/playgrounds, play (area|park)
  LakeBodyOfWater: lake/lakes
  BoatTrip: boat trip/boat trips, boat/boats, boating, boat (ride|tour), cruise, boat (hire|rental), river cruise
  Viewpoint: >-
    viewpoint/viewpoints, lookout, viewing platform, view point, (scenic|lookout|vantage) (point|spot), scenic overlook,
    observation (deck|tower)
  LocalBusiness: shop or service/shops and services, local business/local businesses
  Store:
    words: shop/shops, stores
    hints: shopping, store, buy
  GroceryStore:
    words: >-
      supermarket/supermarkets, grocery [store], groceries, (food|corner|convenience) (shop|store), grocer, minimarket,
      grocery (shop|shopping), food shopping
    hints: buy [some] (food|milk|water|fruit|supplies), provisions, stock up
  Bakery:
    words: bakery/bakeries, baker, bakeshop, baker's
    hints: "[fresh] bread, bread rolls, fresh rolls, croissant, pastries"
  SportingGoodsStore:
    words: >-
      sports shop/sports shops, (ski|bike|sport) (shop|store|rental|hire), (rent|hire) (skis|a bike|bikes),
      (sports|sporting goods|outdoor|bicycle|cycle) (shop|store), (bicycle|e-bike|snowboard) (rental|hire), (rent|hire)
      (a snowboard|an e-bike|e-bikes|a bicycle|ski boots)
    hints: >-
      (bike|bicycle|ski) (repair|service|mechanic), (fix|repair|mend|service) (my|our|a) (bike|bicycle|e-bike|skis),
      puncture
  Pharmacy:
    words: pharmacy/pharmacies, chemist/chemists, drugstore, chemist's, drug store
    hints: >-
      painkiller, aspirin, ibuprofen, paracetamol, plasters, band-aid, prescription, medication, cough (syrup|medicine),
      sunscreen
  Physician:
    words: >-
      doctor/doctors, physician, GP, medical practice, doctor's (surgery|office), medical (centre|center), general
      practitioner, walk-in clinic, paediatrician, pediatrician
    hints: >-
      fever, unwell, (feel|feeling|feels) (sick|ill), sprained, twisted (my|his|her) (ankle|knee), medical
      (help|attention)
  PostOffice:
    words: post office/post offices
    hints: stamps, (post|send|mail) (a|some|my|our) (postcard|parcel), postbox
  BankOrCreditUnion:
    words: bank/banks, ATM/ATMs, cash (machine|point), cash dispenser, (currency|money) exchange, bureau de change
    hints: (withdraw|get|need|take out) [some] cash, (withdraw|exchange|change) [some] money, out of cash
  TouristInformationCenter: >-
    tourist office/tourist offices, tourist (information|info) [centre|office], visitor (centre|center),
    (tourism|information) (office|centre|center), tourist board, info point, visitor information
  GasStation:
    words: petrol station/petrol stations, (gas|filling|fuel) station, service station
    hints: fill up, refuel, petrol, diesel, fuel, gasoline, (out of|low on|get|need) gas
  SkiSchool: >-
    ski school/ski schools, ski (lesson|instructor|course), snowboard (school|lesson|instructor|course), skiing lesson,
    learn to (ski|snowboard)
  Trail: trail/trails, route/routes, tour/tours
  HikingTrail: >-
    hike/hikes, hiking trail/hiking trails, hiking [route|path|tour], walking (trail|route), trek, walks, go for a walk,
    footpath/footpaths, walking path, (mountain|nature|forest) walk, trekking, ramble, stroll
  BikeTrail: >-
    bike trail/bike trails, (bike|cycling|cycle|mountain bike|mtb) (route|tour|path|trail|ride), cycling, mountain
    biking, biking, (bicycle|e-bike|biking) (route|tour|path|trail|ride), singletrack
  CrossCountryTrail: >-
    cross-country trail/cross-country trails, cross-country (skiing|track|ski trail), nordic (skiing|trail|track),
    langlauf, XC (skiing|trail)
  TobogganRun: >-
    toboggan run/toboggan runs, tobogganing, sledding, sledging, (sled|sledge) run, toboggan, (sledding|sledging)
    (run|hill), sled, sledge
  SkiResort:
    words: ski area/ski areas, ski resort/ski resorts, ski (region|field), skiing area, (place|somewhere|where) to ski
    hints: ski, skiing, snowboarding, (ski|lift) (pass|ticket)
  Lift: lift/lifts, ski lift/ski lifts, mountain (lift|railway)
  Slope: slope/slopes, piste/pistes, ski (run|slope), runs
  SnowPark: snow park/snow parks, (fun|terrain) park
  Webcam: webcam/webcams, live (cam|camera|picture), web cam, live (view|image)
  Stop: stop/stops
  BusStop: {words: "bus stop/bus stops, bus station", cues: "bus, buses"}
  TrainStation:
    words: train station/train stations, railway station/railway stations, (rail|railroad|main|central) station, station
    cues: train, trains
  Accommodation: room/rooms
  Quarter: town quarter/town quarters
  Casino: casino/casinos
  GolfCourse: golf course/golf courses, golf [club], golfing
  IceRink: ice rink/ice rinks, skating rink, ice skating
  Beach: beach/beaches
  Waterfall: waterfall/waterfalls
  Hospital: hospital/hospitals, emergency (room|department), A&E, urgent care
  Dentist:
    words: dentist/dentists, dental (practice|clinic|surgery)
    hints: toothache
  VeterinaryCare: vet/vets, veterinarian, animal (clinic|hospital)
  PoliceStation:
    words: police station/police stations
    hints: police
  Library: library/libraries
  HairSalon:
    words: hairdresser/hairdressers, barber, hair salon
    hints: haircut
  AutoRepair: car repair shop/car repair shops, (car|auto) (repair|mechanic)
  AutoRental: car hire firm/car hire firms, car (hire|rental), (rent|hire) a car
  TaxiStand:
    words: taxi rank/taxi ranks, taxi (stand|company|firm)
    hints: taxi, cab
  ParkingFacility:
    words: public car park/public car parks, public parking, multi-storey [car park], park and ride, car parks, where (can|do) (I|we) park, where to park, (somewhere|place) to park, parking
    verbs: park
  PublicToilet:
    words: public toilet/public toilets, public (restroom|bathroom|loo|lavatory)
    hints: toilet, restroom, loo

properties:
  phone:
    words: >-
      phone number, phone, telephone [number], contact (number|details|info|information), (mobile|cell) number, tel
    questions:
      - how (do|can) I *(call|ring|reach|contact)* {subject}
      - (I'd like to|I need to|can I) *(call|ring)* {subject}
      - what's the *number* (of|for) {subject}
  email:
    words: email address, e-mail [address], email, mail address
    questions: ["(how|where) can I *write to* {subject}"]
  website:
    words: website, web (site|page|address), homepage, url, web link, internet address
    questions: ["where do I find {subject} *online*"]
  image: picture, photo, image
  address:
    phrase: "{things} on {value}"
    words: address, street address, exact location, whereabouts
    says: "{name} is at {value}."
    questions:
      - "*where is* {subject}"
      - "*where's* {subject}"
      - where exactly is {subject} *located*
      - how do I *get to* {subject}
      - how (do|can) (I|we) *get there*
      - (I need|can I get) *directions* to {subject}
      - "*where exactly* (is {subject}|can I find {subject})"
  postcode: postcode, post code, postal code, zip [code]
  town:
    words: town, village, (which|what) (town|village)
    phrase: "{things} in {value}"
    says: "{name} is in {value}."
    narrow: Which town?
  locality:
    phrase: "{things} in {value}"
  skiArea:
    words: ski area
    phrase: "{things} in {value}"
    says: "{name} belongs to {value}."
    narrow: Which ski area?
  area:
    words: area, location, (part|side) of (town|the city), neighbourhood, neighborhood, district
    phrase: "{things} in the {value}"
    excluded_phrase: "{things} outside the {value}"
    says: "{name} is in the {value}."
    narrow: Which part of town?
    patterns:
      - (in|on|around|near|towards) the {noun} [side|end|area|part of town|of town|of the city|side of the city]
      - (located|situated|that is) in the {noun}
      - in the {adjective} (part|area|district|half) [of town]
    values:
      centre: >-
        centre, center, (city|town) (centre|center), downtown, central~, centrally, (middle|heart) of (town|the city|the
        town), inner city, (centre|center) of (town|the city|the town)
      north: north, northern~, northside, north (side|end|part)
      south: south, southern~, southside, south (side|end|part)
      east: east, eastern~, eastside, east (side|end|part)
      west: west, western~, westside, west (side|end|part)
  hours:
    words: >-
      opening hours, opening times, hours, opening hrs, closing time, business hours, (opening|operating|business) (time|hour), hours
      of operation, closing (day|hours)
    questions:
      - (when|what time|until when|how long) (does|is) {subject} *(open|close)* [{time}]
      - is {subject} [still] *(open|closed|opened|shut)* [{time}]
  price:
    words: >-
      price, cost, rate, (entrance|entry|admission) (fee|price), ticket price, fee, admission,
      day (pass|ticket), nightly rate, room rate, fare, cover charge
    phrase: "{things} priced {value}"
    card: from {value}
    says: Prices at {name} start at {value}.
    least: >-
      cheapest, least expensive, lowest price, lowest priced, most affordable, lowest cost, least pricey, best price
    most: most expensive, priciest, dearest
    patterns: ["(for|costing|priced|that costs) {amount} [a night|per night|per person]", "{amount}", "with a budget of {amount}"]
    questions:
      - "*how much* (is|does it cost to visit|is a night at|is a ticket for|do I pay at) {subject}"
      - what does [a night at|a room at|a visit to] {subject} *cost* [{time}]
      - "*how expensive* is {subject}"
      - "*how much* (are [the] tickets|is a ticket|is it to get in|is entry) [for {subject}]"
      - "what do *tickets cost* [for {subject}]"
  priceToday:
    words: day rate, daily rate, today's price, current price
    phrase: "{things} priced {value} today"
    card: today from {value}
    says: Today {name} starts at {value}.
  priceRange:
    words: price range, price (level|category|point|class), pricing, priced, budget
    phrase: "{value} {things}"
    says: "{name} is {value}."
    narrow: Which price range?
    least: cheapest, least expensive, most affordable
    most: most expensive, priciest
    patterns:
      - (in|within) (the|a) {adjective} (price range|range|price bracket|category)
      - (that is|which is|that's) [fairly|quite|really] {adjective}
      - with {adjective} prices
      - on the {adjective} side
    values:
      free: {words: free of charge, label: free}
      cheap: >-
        cheap~, inexpensive~, cheaper~, cheaply, inexpensively, affordable~, low-cost~, budget-friendly~, economical~,
        on a [tight] budget, low (price|priced|budget|end), lower (price|priced|cost), less expensive, bargain,
        (not|won't|doesn't|without) (break|breaking) the bank, (not|won't|doesn't) cost (a fortune|much|the earth),
        (small|tight|shoestring) budget, low-budget~, wallet-friendly~
      moderate: >-
        moderately priced~, moderate~, moderately [expensive], mid-range~, mid-priced~, reasonably priced~, mid price,
        midrange, (medium|average|middle|mid level) (price|priced|range|cost), (reasonable|fair) price, fairly priced,
        mid-level, middle of the road, mid-price~, middling, medium-priced~
      expensive: >-
        expensive~, upscale~, high-end~, luxury~, luxurious~, pricey~, fancy~, posh~, upmarket~, costly, pricier,
        expensively, fine dining, (high|higher) (price|priced|class), higher end, splurge, lavish~, exclusive~,
        premium~, swanky~, elegant~, ritzy~, top-end~, deluxe~, classy~
  elevation:
    words: altitude, elevation, height
    cues: high, higher, above, below, sea level
    phrase: "{things} at {value}"
    says: "{name} lies at {value}."
    most: highest, highest up
    least: lowest
    patterns: ["at an *altitude* of {amount}", "{amount} above sea level"]
    questions: ["*how high* [up] is {subject}"]
  population:
    words: population, inhabitants, residents
    card: "{value}"
    says: "{name} has {value}."
    most: biggest, largest, most populous
    least: smallest
    questions: ["how many *(inhabitants|residents)* does {subject} have", "how many *people live* in {subject}"]
  stars:
    words: star rating, stars, star, starred, star (category|class|level), number of stars, Michelin [star] [rating|rated]
    exact: "{number}-star {things}"
    phrase: "{things} with {value}"
    says: "{name} has {value}."
    narrow: How many stars?
    patterns: ["(with|that has|having) {amount}", "with a {amount} *rating*"]
    questions: ["how many *stars* does {subject} have"]
  rating:
    words: rating, rated, (guest|customer|user|review|overall|average) (rating|score), score, ranking, star rating, stars, star
    label: guest rating
    phrase: "{things} with a guest rating of {value}"
    card: rated {value}
    says: "Guests give {name} {value}."
    most: (best|top|highest) (rated|reviewed)
    least: (worst|lowest) rated
    patterns: ["*rated* {amount}", "with a *rating* of {amount:star}"]
    questions: ["how [well] is {subject} *rated*"]
  reviewCount:
    words: number of reviews, reviews, review, reviewed, review count, ratings, (number|amount) of (reviews|ratings)
    phrase: "{things} with {value}"
    card: "{value}"
    says: "{name} has {value}."
    most: most (reviewed|popular)
    questions: ["how many *reviews* does {subject} have"]
  fax: fax number, fax
  description: description
  latitude: coordinates, (geo|GPS) coordinates, GPS position, geodata, map position
  smoking:
    words: smoking, smoke, smokers, smoking (area|room|section)
    phrase: "{things} where smoking is allowed"
    excluded_phrase: "{things} where smoking is not allowed"
    says: "{name} allows smoking."
    denies: "{name} does not allow smoking."
    patterns: ["that (allows|permits) *smoking*"]
  reservations:
    words: reservations, (take|takes|accept|accepts|allow|allows) (reservation|bookings), bookable~
    phrase: "{things} taking reservations"
    excluded_phrase: "{things} not taking reservations"
    says: "{name} takes reservations."
    denies: "{name} does not take reservations."
    patterns: ["that (takes|accepts) *reservations*"]
    questions: ["does {subject} (take|accept) *reservations*"]
  capacity:
    words: capacity
    phrase: "{things} with a room for {value}"
    says: The largest room at {name} sleeps {value}.
    most: largest, biggest
    patterns: ["for {amount}", "(that sleeps|with space for|with a room for) {amount}"]
  rooms:
    words: room types, (what|which) rooms, (types|kinds|kind) of rooms
    values: {double: double room/double rooms, single: single room/single rooms, twin: twin room/twin rooms, family: family room/family rooms, suite: suite/suites}
    says: "Rooms at {name}: {value}."
  checkin:
    words: check-in time, check-in, checking in, check into, arrival time
    questions: ["(when|what time) can (I|we) *check in* at {subject}"]
  checkout:
    words: check-out time, check-out, checking out
    questions: ["(when|what time) do (I|we) have to *check out* of {subject}"]
  start:
    words: date, start time
    says: "{name} takes place {value}."
    least: earliest, soonest, upcoming
    questions: ["*when is* {subject}", "when does {subject} *(start|begin|take place)*", "is {subject} [still] *(taking place|going ahead|cancelled|canceled|called off|postponed)*"]
  venue:
    words: venue
    says: "The venue is {value}."
  cuisine:
    words: cuisine, (type|kind|sort|style) of (food|cuisine), (food|cuisine) type, what food
    phrase: "{things} serving {value}"
    adjective_phrase: "{value} {things}"
    says: "{name} serves: {value}."
    narrow: What kind of food?
    patterns:
      - (that serves|serving|which offers|with|that does|specialising in|that has) [good|authentic|some] {adjective} (food|cuisine|dishes|cooking|fare)
      - (that serves|serving|with|for) {noun} [food]
    requests:
      - <want> [some|to try|to have|to eat] {adjective} (food|cuisine|dishes)
      - (where can I|can we|let's) (get|eat|have) [some|good] ({noun}|{adjective} food)
      - (I fancy|I'm in the mood for|we feel like|how about|what about|let's try|do any serve|does one of them do) ({noun}|{adjective} [food])
      - (it|the {kind:same}) (should|must|has to) (serve|offer) ({noun}|{adjective}) (food|cuisine)
    values:
      regional: >-
        regional~, local (food|cuisine|dishes|specialities|specialties), traditional (food|cuisine|dishes), home cooking
      international: international~, world (food|cuisine), global (food|cuisine)
      european: European~
      mediterranean: Mediterranean~
      asian: Asian~, pan-Asian~
      african: African~
      american: American~
      italian: Italian~, pasta
      french: French~
      spanish: Spanish~, tapas
      portuguese: Portuguese~
      greek: Greek~
      turkish: Turkish~
      lebanese: Lebanese~
      british: British~, English (food|cuisine), fish and chips
      german: German~
      austrian: Austrian~
      swiss: Swiss~
      indian: Indian~
      chinese: Chinese~
      japanese: Japanese~
      korean: Korean~
      thai: Thai~
      vietnamese: Vietnamese~
      mexican: Mexican~
      pizza: pizza, pizzeria, pizza place
      sushi: sushi
      burger: burgers, burger, hamburger, cheeseburger
      kebab: kebab, doner, döner
      seafood: seafood, fish
      steak: steak, steakhouse, steak house
      barbecue: barbecue, barbeque, BBQ
      tyrolean: Tyrolean~, Tirolean~
      bavarian: Bavarian~
      belgian: Belgian~
      dutch: Dutch~
      irish: Irish~
      scottish: Scottish~
      scandinavian: Scandinavian~, Nordic~
      polish: Polish~
      czech: Czech~
      hungarian: Hungarian~
      croatian: Croatian~
      balkan: Balkan~
      russian: Russian~
      middle eastern: Middle Eastern~, Arabic~, Arabian~
      persian: Persian~, Iranian~
      moroccan: Moroccan~
      ethiopian: Ethiopian~
      afghan: Afghan~
      pakistani: Pakistani~
      nepalese: Nepalese~, Nepali~
      indonesian: Indonesian~
      malaysian: Malaysian~
      caribbean: Caribbean~
      brazilian: Brazilian~
      argentinian: Argentinian~, Argentine~
      peruvian: Peruvian~
      fusion: fusion~
      fast food: fast food
  theme:
    words: theme, subject
    phrase: "{things} about {value}"
    says: "{name} is about {value}."
    narrow: Which subject?
    patterns: ["(about|devoted to) {noun}"]
    values:
      art: art
      culture: culture, cultural~
      history: history
      nature: nature, natural history
      technology: technology, science
  liftType:
    words: lift type, (type|kind) of lift
    phrase: "{things} ({value})"
    narrow: Which kind of lift?
    requests: ["(is there|<want>) a {noun}"]
    values:
      gondola: gondola, gondola lift, cabin lift
      chairlift: chairlift, chair lift
      cable car: cable car, aerial (tram|tramway), cableway, ropeway
      drag lift: drag lift, t-bar, platter lift, (button|surface|tow|poma) lift, rope tow
      funicular: funicular
      moving carpet: moving carpet, magic carpet, conveyor lift
      rack railway: rack railway, cog (railway|train)
  difficulty:
    words: difficulty, level
    phrase: "{value} {things}"
    says: "{name} is rated {value}."
    narrow: How hard should it be?
    least: easiest
    most: hardest, most difficult, toughest
    patterns: ["that is {adjective}"]
    questions: ["*how (hard|difficult)* is {subject}"]
    values:
      easy: easy~, gentle~, blue~, for beginners, beginner, beginner-friendly~, leisurely~, for (novices|a beginner)
      medium: intermediate~, medium~, moderate~, red~
      hard: difficult~, hard~, challenging~, demanding~, black~, for experts, tough~, strenuous~, advanced~, expert
  length:
    words: length
    cues: long, longer, short, shorter
    phrase: "{things} with a length of {value}"
    says: "{name} is {value} long."
    most: longest
    least: shortest
    patterns: ["(of|that is) {amount} [long]", "{amount}"]
    questions: ["*how long is* {subject}"]
  ascent:
    words: height difference, ascent, elevation gain, climb, vertical [drop]
    cues: climbing, uphill
    phrase: "{things} with a height difference of {value}"
    most: steepest
    least: flattest
    patterns: ["with {amount} of *ascent*"]
  duration:
    words: duration, (walking|travel|ride) time, (journey|hiking) time, how long is the (ride|trip|journey)
    phrase: "{things} taking {value}"
    says: "{name} takes {value}."
    least: quickest, fastest
    patterns: ["(of|that takes|taking|lasting) {amount}"]
    questions: ["*how long does* {subject} take"]
  snowDepth:
    words: snow depth, snow (report|conditions), snow (level|base|cover), depth of [the] snow
    card: "{value} of snow"
    says: "{name} reports {value} of snow."
    most: most snow
    questions: ["*how much snow* is there (at|in) {subject}", "*how deep is the snow* (at|in) {subject}"]
  running:
    card: not running
    words: running~, operating~, in operation, in service
    label: running
    phrase: "{things} running now"
    excluded_phrase: "{things} not running now"
    says: "{name} is running."
    denies: "{name} is not running."
    questions: ["does {subject} *run* [{time}]"]
    requests: ["which {kinds} *(run|operate)* [{time}]"]
  wifi:
    words: wifi, wi-fi, [free] [high speed] internet [access|connection], wireless [internet], wlan, free (wifi|wi-fi|internet), (get|go) online
  parking:
    words: >-
      parking, free parking, car park, parking (space|spot|lot), garage, (place|somewhere) to park, park (my|our|the)
      car, park (for free|free), can park, car parking, on-site parking, parking garage
  pets:
    words: >-
      pets, dogs, pet-friendly~, dog-friendly~, pet, dog, puppy, (four-legged|furry) friend, pets allowed, labrador,
      cat, cats, retriever, terrier, poodle, spaniel, beagle, dachshund
    phrase: "{things} where pets are welcome"
    excluded_phrase: "{things} where pets are not allowed"
    says: "{name} allows pets."
    denies: "{name} does not allow pets."
    patterns:
      - "that (allows|accepts|takes) {noun}"
      - "where {noun} are (allowed|welcome)"
      - "for (us|me) and (our|my) {noun}"
    questions: ["can I bring my *dog* to {subject}"]
  wheelchair:
    why: wheelchair-accessible
    idea_phrase: "{things} for wheelchair users"
    categories: wheelchair accessible, barrier-free
    words: >-
      wheelchair access, wheelchair accessible~, wheelchair, handicap accessible, barrier-free~, step-free access,
      disabled access, accessible~, wheelchair-friendly~, (handicap|handicapped|disabled|disability)-friendly~,
      step-free~, (reduced|limited) mobility, accessibility, disabilities, handicapped [access|accessible]
  familyFriendly:
    why: good for children
    idea_phrase: "{things} for children"
    categories: "[for|with] (families|kids|children), family, (family|child|kid)-friendly, family (activities|outings|fun)"
    words: >-
      facilities for children, family-friendly~, (kid|child)-friendly~, [good|suitable] for (kids|children|families),
      (kids|children|baby|toddler)-friendly~, (great|ideal) for (kids|children|families), (kids|children) welcome
  evCharging: >-
    EV charging, (car|electric car) (charger|charging), charging (station|point), (EV|Tesla|electric vehicle)
    (charger|charging), charge (the|my|our|an|a) [electric] (car|EV|Tesla|vehicle), wallbox, charge point
  sauna: {words: sauna, label: a sauna}
  pool:
    words: pool, swimming pool
    label: a pool
  spa:
    words: spa, wellness [area], wellness (centre|center|facilities), spa (area|facilities)
    label: a spa
  gym:
    words: gym, fitness (room|centre|center), fitness [studio|facilities|area], (workout|exercise|weights) room
    label: a gym
  breakfast: breakfast, breakfast included, breakfast buffet, (free|complimentary) breakfast
  vegetarian: >-
    vegetarian options, vegetarian~, veggie~, meat-free~, meatless~, (without|no) meat, (don't|doesn't) eat meat
  vegan: vegan options, vegan~, plant-based~
  glutenFree: >-
    gluten-free options, gluten-free~, (without|no) gluten, coeliac, celiac, gluten (intolerance|intolerant|allergy)
  outdoorSeating: >-
    outdoor seating, terrace, patio, beer garden, (sit|eat|seating|tables) (outside|outdoors), al fresco, outside
    (seating|tables), outdoor (tables|dining), sun terrace
  takeaway: takeaway, take-away, takeout, take out, food to go, carry-out, to-go food
  delivery: delivery, deliver, home delivery
  freeEntry: >-
    free entry, free (admission|entrance), no (entrance|entry) fee, for free, free~, free to (enter|visit|get in),
    (costs|cost) nothing
  audioGuide: {words: audio guide, label: an audio guide}
  rental: equipment rental, rental, hire, (gear|equipment) (rental|hire)
  loop:
    words: loop, circular~, round trip, circuit, round (walk|route)
    phrase: circular {things}
    excluded_phrase: one-way {things}
    says: "{name} is a loop."
    denies: "{name} is not a loop."
  floodlit: floodlights, floodlit~, night skiing, lit at night, illuminated~
  bikeTransport: bike transport, (take|carry|carries|takes) bikes
  sky:
    values: {sunny: sunny, partly cloudy: partly cloudy, cloudy: cloudy, fog: fog, rain: rain, sleet: sleet, snow: snow, thunderstorm: thunderstorms}
  cardPayment:
    words: >-
      card payment, (credit|debit|bank) card, pay (by|with) [a] [credit|debit] card, (take|takes|accept|accepts) cards,
      contactless
    questions:
      - "can (I|we) *pay by card* at {subject}"
  halal: halal options, halal~
  kosher: kosher options, kosher~
  liveMusic: live music, live band
  airConditioning: air conditioning, air-conditioned~, air con
  balcony: {words: balcony/balconies, label: a balcony}
  elevator: {words: elevator, label: an elevator}
  nonSmoking: non-smoking rooms, non-smoking~, smoke-free~
  indoor:
    words: indoors, indoor~
    why: indoors
    phrase: indoor {things}
    excluded_phrase: "{things} not indoors"
    idea_phrase: indoor {things}
    says: "{name} is indoors."
    denies: "{name} is not indoors."
    categories: indoor[s], indoor activities, (rainy|bad|wet) weather [tip|tips|activities|programme], rainy (day|days), all-weather
  outdoor:
    words: outdoors, open-air~, outdoor~
    why: outdoors
    phrase: outdoor {things}
    excluded_phrase: "{things} not outdoors"
    idea_phrase: outdoor {things}
    says: "{name} is outdoors."
    denies: "{name} is not outdoors."
    categories: outdoor[s], outdoor activities, open air
  highlight:
    words: highlight status
    why: a highlight
    phrase: "{things} marked as a highlight"
    excluded_phrase: "{things} not marked as a highlight"
    idea_phrase: "{things} among the highlights"
    says: "{name} is marked as a highlight."
    denies: "{name} is not marked as a highlight."
    categories: highlight[s], must-see[s], top (sights|attractions|10|ten)
  minAge:
    words: minimum age, age limit
    card: from age {value}
    says: "{name} is for ages {value} and up."
  maxAge:
    words: maximum age
    card: up to age {value}
    says: "{name} is for ages up to {value}."
