prefixes:
  ex: https://lumertal.example/

sources:
  places: [feeds/open-data/places.csv~csv]

mappings:
  place:
    sources: places
    s: ex:place/$(id)
    po:
      - p: a
        o:
          function: fn:lookup
          parameters:
            - [value, $(kind)]
            - - table
              - museum: schema:Museum
                castle: gg:Castle
                church: schema:Church
                landmark: schema:LandmarksOrHistoricalBuildings
                park: schema:Park
                pool: schema:PublicSwimmingPool
                lake: schema:LakeBodyOfWater
                boat: gg:BoatTrip
                zoo: schema:Zoo
                playground: schema:Playground
                viewpoint: gg:Viewpoint
                cinema: schema:MovieTheater
                theatre: schema:PerformingArtsTheater
                music: schema:MusicVenue
                club: schema:NightClub
                sports: schema:SportsActivityLocation
                post: schema:PostOffice
                pharmacy: schema:Pharmacy
                doctor: schema:Physician
                bank: schema:BankOrCreditUnion
                info: schema:TouristInformationCenter
                fuel: schema:GasStation
                skischool: gg:SkiSchool
                grocery: schema:GroceryStore
                bakery: schema:Bakery
                sportshop: schema:SportingGoodsStore
                shop: schema:Store
      - [gg:key, $(register)]
      - [schema:name, $(name), de~lang]
      - [schema:name, "fn:coalesce($(name_en), $(name))", en~lang]
      - [schema:description, $(about_en), en~lang]
      - [schema:description, $(about_de), de~lang]
      - [schema:telephone, $(phone)]
      - [schema:url, $(web)~iri]
      - {p: schema:image, o: ex:pictures/$(kind).png~iri, condition: "fn:matches($(kind), '^(castle|lake|museum)$')"}
      - [schema:latitude, $(lat), xsd:decimal]
      - [schema:longitude, $(lon), xsd:decimal]
      - [schema:openingHours, $(hours)]
      - [gg:theme, $(theme)]
      - [gg:price, $(fee), xsd:decimal]
      - {p: schema:isAccessibleForFree, o: "fn:equal($(fee), 0)", condition: fn:present($(fee))}
      - [gg:parking, fn:boolean($(parking))]
      - [schema:petsAllowed, fn:boolean($(pets))]
      - [gg:wheelchair, fn:boolean($(wheelchair))]
      - [gg:familyFriendly, fn:boolean($(family))]
      - [gg:indoor, fn:boolean($(indoor))]
      - [gg:highlight, fn:boolean($(highlight))]
      - [schema:suggestedMinAge, $(min_age), xsd:integer]
      - [gg:audioGuide, fn:boolean($(audio_guide))]
      - [gg:rental, fn:boolean($(rental))]
      - {p: schema:address, o: {mapping: address}}
  address:
    sources: places
    s: ex:place/$(id)/address
    po:
      - [schema:streetAddress, $(street)]
      - [schema:postalCode, $(postcode)]
      - [schema:addressLocality, $(town)]
