prefixes:
  ex: https://lumertal.example/

sources:
  lodgings: [feeds/guestdesk/lodgings.json~jsonpath, "$.lodgings[*]"]
  rooms: [feeds/guestdesk/lodgings.json~jsonpath, "$.lodgings[*].rooms[*]"]
  faq: [feeds/guestdesk/lodgings.json~jsonpath, "$.lodgings[*].faq[*]"]

mappings:
  lodging:
    sources: lodgings
    s: ex:lodging/$(id)
    po:
      - p: a
        o:
          function: fn:lookup
          parameters:
            - [value, $(type)]
            - - table
              - hotel: schema:Hotel
                bnb: schema:BedAndBreakfast
                hostel: schema:Hostel
                apartment: schema:VacationRental
                camping: schema:Campground
                farm: gg:FarmStay
                hut: gg:MountainHut
      - [gg:key, $(register)]
      - [schema:name, $(name)]
      - [schema:description, $(description.en), en~lang]
      - [schema:description, $(description.de), de~lang]
      - [schema:telephone, $(phone)]
      - [schema:email, $(email)]
      - [schema:url, $(web)~iri]
      - [schema:image, ex:pictures/$(type).png~iri]
      - [schema:latitude, $(lat), xsd:decimal]
      - [schema:longitude, $(lon), xsd:decimal]
      - [gg:elevation, $(elevation), xsd:decimal]
      - [schema:checkinTime, $(checkin)]
      - [schema:checkoutTime, $(checkout)]
      - [gg:wifi, $(amenities.wifi), xsd:boolean]
      - [gg:parking, $(amenities.parking), xsd:boolean]
      - [schema:petsAllowed, $(amenities.pets), xsd:boolean]
      - [gg:sauna, $(amenities.sauna), xsd:boolean]
      - [gg:pool, $(amenities.pool), xsd:boolean]
      - [gg:spa, $(amenities.spa), xsd:boolean]
      - [gg:gym, $(amenities.gym), xsd:boolean]
      - [gg:breakfast, $(amenities.breakfast), xsd:boolean]
      - [gg:wheelchair, $(amenities.wheelchair), xsd:boolean]
      - [gg:familyFriendly, $(amenities.family), xsd:boolean]
      - [gg:evCharging, $(amenities.evCharging), xsd:boolean]
      - {p: schema:address, o: {mapping: address}}
      - {p: schema:starRating, o: {mapping: stars}}
      - {p: schema:containsPlace, o: {mapping: room}}
      - {p: schema:subjectOf, o: {mapping: question}}
      - {p: schema:potentialAction, o: {mapping: booking}}
  address:
    sources: lodgings
    s: ex:lodging/$(id)/address
    po:
      - [schema:streetAddress, $(street)]
      - [schema:postalCode, $(postcode)]
      - [schema:addressLocality, $(town)]
  stars:
    sources: lodgings
    s: ex:lodging/$(id)/stars
    condition: fn:present($(stars))
    po:
      - [schema:ratingValue, $(stars), xsd:integer]
  room:
    sources: rooms
    s: ex:room/$(id)
    po:
      - [a, "fn:lookup($(type), {room: schema:HotelRoom, apartment: schema:Apartment, pitch: schema:CampingPitch})"]
      - [schema:name, $(en), en~lang]
      - [schema:name, $(de), de~lang]
      - [gg:capacity, $(sleeps), xsd:integer]
      - [gg:price, $(price), xsd:decimal]
  question:
    sources: faq
    s: ex:question/$(id)
    po:
      - [a, schema:Question]
      - [schema:name, $(en.q), en~lang]
      - [schema:name, $(de.q), de~lang]
      - {p: schema:acceptedAnswer, o: {mapping: answer}}
  answer:
    sources: faq
    s: ex:question/$(id)/answer
    po:
      - [schema:text, $(en.a), en~lang]
      - [schema:text, $(de.a), de~lang]
  booking:
    sources: lodgings
    s: ex:lodging/$(id)/booking
    condition: fn:present($(booking))
    po:
      - [a, schema:ReserveAction]
      - [schema:checkinTime-input, required name=arrival]
      - [schema:checkoutTime-input, required name=departure]
      - [schema:partySize-input, required name=guests]
      - [schema:target, ex:lodging/$(id)/booking/link~iri]
  link:
    sources: lodgings
    s: ex:lodging/$(id)/booking/link
    po:
      - [schema:urlTemplate, "$(booking){?arrival,departure,guests}"]
