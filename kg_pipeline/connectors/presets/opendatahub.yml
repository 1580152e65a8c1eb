prefixes:
  odh: https://tourism.api.opendatahub.com/v1/

sources:
  towns: [municipalities.json~jsonpath, "$[*]"]
  lodgings: [accommodation.json~jsonpath, "$[*]"]
  events: [events.json~jsonpath, "$[*]"]
  places: [places.json~jsonpath, "$[*]"]

x-kind: &kind
  function: fn:lookup
  parameters:
    - [value, $(tags)]
    - - table
      - essen trinken: schema:FoodEstablishment
        restaurants: schema:Restaurant
        pizzerias: schema:Restaurant
        gasthäuser gasthöfe: schema:Restaurant
        bars cafes bistros: schema:CafeOrCoffeeShop
        pub disco: schema:BarOrPub
        eisdiele: schema:IceCreamShop
        weinkellereien: schema:Winery
        schutzhütten: gg:MountainHut
        kultur sehenswürdigkeiten: schema:TouristAttraction
        museen: schema:Museum
        burgen schlösser: gg:Castle
        kirchen klöster: schema:Church
        aufstiegsanlagen: gg:Lift
        standseilbahn zahnradbahn: gg:Lift
        piste: gg:Slope
        pisten: gg:Slope
        loipen: gg:CrossCountryTrail
        rodelbahnen: gg:TobogganRun
        wandern: gg:HikingTrail
        radfahren: gg:BikeTrail
        geschäfte: schema:Store
        apotheken: schema:Pharmacy
x-known: &known {function: fn:present, parameters: [[value, *kind]]}
x-texts: &texts
  - [schema:name, $(Detail.de.Title), de~lang]
  - [schema:name, $(Detail.en.Title), en~lang]
  - [schema:name, $(Detail.it.Title), it~lang]
  - [schema:description, fn:text($(Detail.de.BaseText)), de~lang]
  - [schema:description, fn:text($(Detail.en.BaseText)), en~lang]
  - [schema:description, fn:text($(Detail.it.BaseText)), it~lang]
  - [schema:telephone, "fn:replace($(ContactInfos.de.Phonenumber), '+ ', '+')"]
  - [schema:email, $(ContactInfos.de.Email)]
  - [schema:url, fn:url($(ContactInfos.de.Url))~iri]
x-position: &position
  - [gg:key, odh/$(id)]
  - [schema:latitude, $(point.Latitude), xsd:decimal]
  - [schema:longitude, $(point.Longitude), xsd:decimal]
  - [gg:elevation, $(point.Altitude), xsd:decimal]
  - [schema:containedInPlace, odh:Municipality/$(LocationInfo.MunicipalityInfo.Id)~iri]
x-address: &address
  - [schema:streetAddress, $(ContactInfos.de.Address), de~lang]
  - [schema:postalCode, $(ContactInfos.de.ZipCode)]
  - [schema:addressLocality, $(ContactInfos.de.City), de~lang]

mappings:
  town:
    sources: towns
    s: odh:Municipality/$(id)
    po:
      - [a, schema:City]
      - [schema:name, $(Detail.de.Title), de~lang]
      - [schema:name, $(Detail.en.Title), en~lang]
      - [schema:name, $(Detail.it.Title), it~lang]
      - {p: gg:population, o: fn:integer($(Inhabitants)), condition: "fn:greater($(Inhabitants), 0)"}
  town-position: {sources: towns, s: odh:Municipality/$(id), po: *position}

  lodging:
    sources: lodgings
    s: odh:Accommodation/$(id)
    po:
      - p: a
        o: >-
          fn:lookup($(AccoTypeId), {HotelPension: schema:Hotel, BedBreakfast: schema:BedAndBreakfast, Farm: gg:FarmStay,
          Mountain: gg:MountainHut, Camping: schema:Campground, Youth: schema:Hostel, Apartment: schema:VacationRental},
          schema:LodgingBusiness)
      - [schema:name, $(AccoDetail.de.Name), de~lang]
      - [schema:name, $(AccoDetail.en.Name), en~lang]
      - [schema:name, $(AccoDetail.it.Name), it~lang]
      - [schema:description, fn:text($(AccoDetail.de.Shortdesc)), de~lang]
      - [schema:description, fn:text($(AccoDetail.en.Shortdesc)), en~lang]
      - [schema:telephone, "fn:replace($(AccoDetail.de.Phone), '+ ', '+')"]
      - [schema:email, $(AccoDetail.de.Email)]
      - [schema:url, fn:url($(AccoDetail.de.Website))~iri]
      - {p: gg:sauna, o: {value: "true", datatype: xsd:boolean}, condition: "fn:equal($(Features.Name), Sauna)"}
      - {p: schema:starRating, o: {mapping: stars}}
      - {p: schema:address, o: {mapping: lodging-address}}
  lodging-position: {sources: lodgings, s: odh:Accommodation/$(id), po: *position}
  stars:                                  # suns and flowers are other scales
    sources: lodgings
    s: odh:Accommodation/$(id)/stars
    condition: fn:matches($(AccoCategoryId), '^[1-5]s?stars?$')
    po:
      - [schema:ratingValue, "fn:substring($(AccoCategoryId), 0, 1)", xsd:integer]
  lodging-address:
    sources: lodgings
    s: odh:Accommodation/$(id)/address
    po:
      - [schema:streetAddress, $(AccoDetail.de.Street), de~lang]
      - [schema:postalCode, $(AccoDetail.de.Zip)]
      - [schema:addressLocality, $(AccoDetail.de.City), de~lang]

  event:
    sources: events
    s: odh:Event/$(id)
    po:
      - [a, schema:Event]
      - p: a
        o:
          function: fn:lookup
          parameters:
            - [value, $(Topics.TopicRID)]
            - - table
              - 7E048074BA004EC58E29E330A9AA476B: schema:MusicEvent
                162C0067811B477DA725D2F5F2D98398: schema:SportsEvent
                9C3449EE278C4D94AA5A7C286729DEA0: schema:Festival
                0D25868CC23242D6AC97AEB2973CB3D6: schema:EducationEvent
                767F6F43FC394CE9A3C8A9725C6FF134: schema:EducationEvent
                D98B49DF24C342D09A8161836435CF86: schema:ChildrensEvent
                6884FE362C88434B9F49725E3328112B: schema:TheaterEvent
                C72CE969B98947FABC99CBC7B033F28E: schema:ExhibitionEvent
                4C4961D9FC5B48EEB73067BEB9D4402A: gg:Market
      - [schema:startDate, fn:dateTime($(start))]
      - [schema:endDate, fn:dateTime($(end))]
      - [schema:eventStatus, $(status)~iri]
      - [schema:location, $(EventAdditionalInfos.de.Location)]
      - {p: schema:address, o: {mapping: event-address}}
  event-texts: {sources: events, s: odh:Event/$(id), po: *texts}
  event-position: {sources: events, s: odh:Event/$(id), po: *position}
  event-address: {sources: events, s: odh:Event/$(id)/address, po: *address}

  place:
    sources: places
    s: odh:ODHActivityPoi/$(id)
    condition: *known
    po:
      - {p: a, o: *kind}
      - [schema:openingHours, $(hours)]
      - p: gg:liftType
        o: >-
          fn:lookup($(tags), {sessellift: chairlift, skilift: 'drag lift', kabinenbahn: gondola, umlaufbahn: gondola,
          seilbahn: 'cable car', standseilbahn: funicular, 'standseilbahn zahnradbahn': funicular,
          'standseilbahn/zahnradbahn': funicular, schrägaufzug: funicular, kleinskilift: 'drag lift', förderband: 'moving carpet'})
      - {p: schema:servesCuisine, o: pizza, condition: "fn:equal($(tags), pizzerias)"}
      - {p: gg:length, o: fn:number($(DistanceLength)), condition: "fn:greater($(DistanceLength), 0)"}
      - {p: gg:ascent, o: fn:number($(AltitudeSumUp)), condition: "fn:greater($(AltitudeSumUp), 0)"}
      # The API says false also where it does not know.
      - [gg:bikeTransport, "fn:lookup($(BikeTransport), {'true': true})", xsd:boolean]
      - [gg:floodlit, "fn:lookup($(IsWithLigth), {'true': true})", xsd:boolean]
      - [schema:isAccessibleForFree, "fn:lookup($(HasFreeEntrance), {'true': true})", xsd:boolean]
      - {p: schema:address, o: {mapping: place-address}}
  place-texts: {sources: places, s: odh:ODHActivityPoi/$(id), condition: *known, po: *texts}
  place-position: {sources: places, s: odh:ODHActivityPoi/$(id), condition: *known, po: *position}
  place-address: {sources: places, s: odh:ODHActivityPoi/$(id)/address, condition: *known, po: *address}
