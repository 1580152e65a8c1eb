prefixes:
  osm: https://www.openstreetmap.org/

sources:
  things: [things.json~jsonpath, "$[*]"]

mappings:
  thing:
    sources: things
    s: osm:$(fn:extract($(id), '^[a-z]+'))/$(fn:extract($(id), '[0-9]+'))
    po:
      - p: a
        o:
          - https://schema.org/$(fn:extract($(types), '^schema:(.+)'))
          - urn:gastgraph:vocab:$(fn:extract($(types), '^gg:(.+)'))
      - [gg:key, osm/$(id)]
      - [gg:key, wikidata/$(wikidata)]
      # A stop is mapped once for each side of the road, and a slope in stretches.
      - p: gg:key
        o: osm-stop/$(town)/$(fn:slug($(tags.name)))
        condition: fn:equal($(types), 'schema:BusStop')
      - p: gg:key
        o: >-
          osm-piste/$(town)/$(tags.piste:type)/$(fn:slug(fn:concat(fn:coalesce($(tags.piste:name), $(tags.name)),
          $(tags.piste:difficulty))))
      - p: schema:name
        o: fn:if(fn:matches($(types), 'Slope|Trail|Run|SnowPark'), fn:coalesce($(tags.piste:name), $(tags.name)), $(tags.name))
      - [schema:name, $(tags.name:de), de~lang]
      - [schema:name, $(tags.name:en), en~lang]
      - [schema:name, $(tags.name:fr), fr~lang]
      - [schema:name, $(tags.name:it), it~lang]
      - [schema:alternateName, "fn:split($(tags.alt_name), ';')"]
      - [schema:description, $(tags.description:de), de~lang]
      - [schema:description, $(tags.description:en), en~lang]
      - [schema:latitude, $(lat), xsd:decimal]
      - [schema:longitude, $(lon), xsd:decimal]
      - [schema:containedInPlace, "osm:relation/$(fn:extract($(town), '[0-9]+'))~iri"]
      - [gg:elevation, "fn:extract($(tags.ele), '^([0-9]{1,4})(?:[.,][0-9]{1,2})? ?m?$')", xsd:decimal]
      - [gg:population, "fn:extract($(tags.population), '^[0-9]+$')", xsd:integer]
      - p: schema:telephone
        o: fn:extract(fn:coalesce($(tags.phone), $(tags.contact:phone), $(tags.contact:mobile)), '[^;,]+')
      - [schema:email, "fn:extract(fn:coalesce($(tags.email), $(tags.contact:email)), '[^;]+')"]
      - [schema:url, "fn:url(fn:extract(fn:coalesce($(tags.website), $(tags.contact:website)), '[^;]+'))~iri"]
      - [schema:openingHours, $(tags.opening_hours)]
      - p: schema:servesCuisine           # "italian_pizza;fish" gives pizza and seafood
        o: >-
          fn:split(fn:replace(fn:replacePattern(fn:replacePattern(fn:replacePattern(fn:lower(fn:split($(tags.cuisine))),
          'italian_(?=pizza)|(?<=steak)_?house', ''), '\bfish\b', seafood), '\blocal\b', regional), _, ' '), ';')
      - [gg:vegetarian, "fn:lookup($(tags.diet:vegetarian), {yes: true, only: true, no: false})", xsd:boolean]
      - [gg:vegan, "fn:lookup($(tags.diet:vegan), {yes: true, only: true, no: false})", xsd:boolean]
      - [gg:glutenFree, "fn:lookup($(tags.diet:gluten_free), {yes: true, only: true, no: false})", xsd:boolean]
      - [gg:halal, "fn:lookup($(tags.diet:halal), {yes: true, only: true, no: false})", xsd:boolean]
      - [gg:kosher, "fn:lookup($(tags.diet:kosher), {yes: true, only: true, no: false})", xsd:boolean]
      - [gg:liveMusic, "fn:lookup($(tags.live_music), {yes: true, no: false})", xsd:boolean]
      - [gg:airConditioning, "fn:lookup($(tags.air_conditioning), {yes: true, no: false})", xsd:boolean]
      - [gg:cardPayment, "fn:lookup(fn:coalesce($(tags.payment:cards), fn:except($(tags.payment:credit_cards), no)), {yes: true, no: false})", xsd:boolean]
      - [gg:takeaway, "fn:lookup($(tags.takeaway), {yes: true, only: true, no: false})", xsd:boolean]
      - [gg:wheelchair, "fn:lookup($(tags.wheelchair), {yes: true, designated: true, no: false})", xsd:boolean]
      - [gg:wheelchairNote, "fn:lookup($(tags.wheelchair), {limited: 'Wheelchair access is limited.'})", en~lang]
      - [gg:wheelchairNote, "fn:lookup($(tags.wheelchair), {limited: 'Nur eingeschränkt rollstuhlgerecht.'})", de~lang]
      - [gg:wheelchairNote, "fn:lookup($(tags.wheelchair), {limited: 'Accesso limitato in sedia a rotelle.'})", it~lang]
      - [gg:wifi, "fn:lookup($(tags.internet_access), {wlan: true, yes: true, customers: true, no: false})", xsd:boolean]
      - [schema:petsAllowed, "fn:lookup($(tags.dog), {yes: true, leashed: true, no: false})", xsd:boolean]
      - p: gg:outdoorSeating
        o: fn:notEqual($(tags.outdoor_seating), no)
        condition: fn:present($(tags.outdoor_seating))
      - [gg:delivery, fn:boolean($(tags.delivery))]
      - [gg:sauna, fn:boolean($(tags.sauna))]
      - [gg:pool, fn:boolean($(tags.swimming_pool))]
      - [schema:isAccessibleForFree, "fn:lookup($(tags.fee), {no: true, yes: false})", xsd:boolean]
      - p: gg:liftType
        o: >-
          fn:lookup(fn:coalesce($(tags.aerialway), $(tags.railway)), {cable_car: 'cable car', gondola: gondola,
          mixed_lift: gondola, chair_lift: chairlift, drag_lift: 'drag lift', 't-bar': 'drag lift', 'j-bar': 'drag lift',
          platter: 'drag lift', rope_tow: 'drag lift', magic_carpet: 'moving carpet', funicular: funicular})
      - [gg:bikeTransport, "fn:lookup($(tags.aerialway:bicycle), {yes: true, summer: true, no: false})", xsd:boolean]
      - p: gg:difficulty
        o: >-
          fn:lookup($(tags.piste:difficulty), {novice: easy, easy: easy, intermediate: medium, advanced: hard, expert: hard})
      # `building` says little: a church or a castle is one whether or not visitors can go in.
      - p: gg:indoor
        o: >-
          fn:coalesce(fn:lookup($(tags.indoor), {yes: true, room: true, no: false}), fn:lookup($(tags.location),
          {indoor: true, outdoor: false}), fn:lookup($(tags.museum), {open_air: false}), fn:lookup($(tags.open_air), {yes: false}),
          fn:lookup($(tags.theatre:type), {open_air: false, amphi: false}), fn:lookup($(tags.building), {sports_hall: true, sports_centre: true}))
      - p: gg:familyFriendly
        o: >-
          fn:coalesce(fn:lookup($(tags.kids_area), {yes: true, designated: true}), fn:lookup($(tags.museum), {children: true}))
      - [schema:suggestedMinAge, "fn:extract($(tags.min_age), '^[0-9]{1,2}$')", xsd:integer]
      - [schema:suggestedMaxAge, "fn:extract($(tags.max_age), '^[0-9]{1,2}$')", xsd:integer]
      - [gg:floodlit, fn:boolean($(tags.piste:lit))]
      - {p: schema:address, o: {mapping: address}}
      - {p: schema:starRating, o: {mapping: stars}}
  address:
    sources: things
    s: osm:$(fn:extract($(id), '^[a-z]+'))/$(fn:extract($(id), '[0-9]+'))/address
    condition: fn:present(fn:coalesce($(tags.addr:street), $(tags.addr:postcode), $(tags.addr:city), $(tags.addr:city:de)))
    po:
      - p: schema:streetAddress
        o: fn:concat($(tags.addr:street), $(tags.addr:housenumber), separator = ' ')
        condition: fn:present($(tags.addr:street))
      - [schema:postalCode, $(tags.addr:postcode)]
      - [schema:addressLocality, $(tags.addr:city)]
      - [schema:addressLocality, $(tags.addr:city:de), de~lang]
  stars:
    sources: things
    s: osm:$(fn:extract($(id), '^[a-z]+'))/$(fn:extract($(id), '[0-9]+'))/stars
    condition: ["fn:matches($(tags.stars), '^[1-5][sS]?$')", "fn:matches($(types), 'Hotel|Breakfast|Hostel|Rental|Camp')"]
    po:
      - [schema:ratingValue, "fn:substring($(tags.stars), 0, 1)", xsd:integer]
