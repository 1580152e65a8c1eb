# Model-written and model-labelled, without sight of the grammar. The clock stands at 10:00 on 4 March 2026.
conversations:
  - name: "skiing couple with a dog"
    steps:
      - {guest: "Morning! My partner and I are coming up to St. Valrin and the labrador is coming too, which hotels would have us?", kind: results, total: 2, names: ["Hotel Silberhorn", "Hotel Gletscherblick"]}
      - {guest: "the cheaper one, whats their number", kind: facts, says: ["555 111"]}
      - {guest: "and somewhere for pizza in the same village?", kind: results, names: ["Pizzeria Pistenrand"], never_says: ["Vulcano"]}
  - name: "correcting the town, dropping a condition"
    steps:
      - {guest: "hotel kastlach swimming pool", kind: results, total: 1, names: ["Hotel Weinlaube"]}
      - {guest: "oops I meant Lumach", kind: results, total: 1, names: ["Grand Hotel Lumerhof"]}
      - {guest: "we can live without the pool actually", kind: results, total: 4}
  - name: "either cuisine"
    steps:
      - {guest: "fancy either thai or indian, not fussed where", kind: results, total: 2, names: ["Bambus", "Safran"]}
      - {guest: "does the indian do gluten free?", says: ["Safran"], never_says: ["Bambus"]}
  - name: "negation"
    steps:
      - {guest: "restaurants in Lumach, anything but chinese", kind: results, total: 5, never_says: ["Goldener Drache"]}
      - {guest: "only the cheap ones pls", kind: results, total: 2, names: ["Pizzeria Vulcano", "Time"]}
  - name: "cuisine the data lacks"
    steps:
      - {guest: "is there anywhere that does Ethiopian food round here", kind: results, total: 0}
      - {guest: "ok greek then", kind: results, total: 1, names: ["Taverna Olympia"]}
      - {guest: "whats the address", kind: facts, says: ["Burggasse 14"]}
  - name: "amenity the data lacks"
    steps:
      - {guest: "I need a hotel with a squash court", kind: results, says: [squash court]}
  - name: "star range"
    steps:
      - {guest: "hotels between 2 and 3 stars in Lumach", kind: results, total: 2, names: ["Hotel Alpenrose", "Gasthof Goldener Hirsch"]}
      - {guest: "which of them has parking?", says: ["Alpenrose"]}
  - name: "superlatives"
    steps:
      - {guest: "what's the least expensive hotel in the whole valley", kind: results, names: ["Gasthof zum Stadttor"]}
      - {guest: "is there wifi there", kind: facts, says: ["Stadttor"]}
  - name: "longest run"
    steps:
      - {guest: "which piste is the longest?", says: ["Talabfahrt"]}
  - name: "paging and restart"
    steps:
      - {guest: "show me all your hotels", kind: results, total: 16}
      - {guest: "got any more?", kind: results, total: 16}
      - {guest: "scrap all that, let's start again", kind: chat}
      - {guest: "campsites", kind: results, total: 2, names: ["Camping Seewiese", "Waldcamping Kastlach"]}
  - name: "comparing"
    steps:
      - {guest: "five star hotels?", kind: results, total: 2, names: ["Grand Hotel Lumerhof", "Hotel Silberhorn"]}
      - {guest: "how do those two compare", kind: facts, total: 2, says: ["Lumerhof", "Silberhorn"]}
  - name: "help and a person"
    steps:
      - {guest: "not sure what sort of things I can ask you", kind: chat}
      - {guest: "could I speak with an actual human being please", kind: handover}
  - name: "open now"
    steps:
      - {guest: "dying for a coffee, any cafe open right now in st valrin", kind: results, total: 1, names: ["Café Schneeflocke"]}
      - {guest: "when do they shut?", kind: facts, says: ["Schneeflocke"]}
  - name: "Sunday evening"
    steps:
      - {guest: "Which restaurants in Kastlach are open on Sunday at 8pm?", kind: results, total: 2, names: ["Taverna Olympia", "Bosporus Grill"]}
      - {guest: "and on tuesday at 8pm?", kind: results, total: 2, names: ["Osteria del Castello", "Bosporus Grill"]}
  - name: "overnight hours"
    steps:
      - {guest: "bars still open at 2.30am on saturday", kind: results, total: 1, names: ["Nachteule"]}
  - name: "season"
    steps:
      - {guest: "museums I could visit today at 2pm", kind: results, total: 3, names: ["Valley Museum", "Glacier House"], never_says: ["Silver Mine"]}
      - {guest: "any of them free?", says: ["Glacier House"]}
  - name: "weekend"
    steps:
      - {guest: "whats going on this weekend", kind: results, never_says: ["Valley Run", "Flea Market"]}
      - {guest: "just the concerts", kind: results, total: 2, names: ["Rock at the Castle", "Organ Recital"]}
      - {guest: "how much are tickets for the rock one", kind: facts, says: ["28"]}
  - name: "tomorrow's events"
    steps:
      - {guest: "any events tomorow in Kastlach?", kind: results, total: 1, names: ["The Stolen Cowbell"]}
  - name: "past events"
    steps:
      - {guest: "Are there any sports events coming up?", kind: results, total: 1, names: ["Bouldering Cup"], never_says: ["Valley Run"]}
  - name: "weather"
    steps:
      - {guest: "will it snow in St. Valrin tomorrow?", says: ["7"]}
      - {guest: "what about sunday", says: ["12"]}
  - name: "forecast too far ahead"
    steps:
      - {guest: "weather in Lumach on 28 March", kind: unknown}
  - name: "lifts"
    steps:
      - {guest: "which lifts are running at Silberhorn today", kind: results, total: 5, names: ["Silberhornbahn", "Gamslift"], never_says: ["Jochlift"]}
      - {guest: "and which are shut?", kind: results, total: 2, names: ["Gletscherbahn", "Jochlift"]}
  - name: "snow"
    steps:
      - {guest: "how deep is the snow up at Sonnalm", kind: facts, says: ["60"]}
      - {guest: "and a day ticket costs?", kind: facts, says: ["41"]}
  - name: "bus"
    steps:
      - {guest: "when's the next bus from Grünbichl Dorfplatz", says: ["11:40"]}
  - name: "train"
    steps:
      - {guest: "next train leaving Kastlach station please", says: ["10:55"]}
  - name: "near a named thing"
    steps:
      - {guest: "restaurants within 2 km of Seehotel Forelle", kind: results, total: 2, names: ["Fischerhaus", "Bambus"]}
  - name: "near me"
    steps:
      - {guest: "where's the closest pharmacy to me", says: ["Bergapotheke"], metadata: {"lat": "47.041", "lon": "11.045"}}
      - {guest: "phone?", kind: facts, says: ["555 324"]}
  - name: "walking distance"
    steps:
      - {guest: "We're staying at the Bichlhof without a car. Any restaurants we can walk to?", kind: results, names: ["Alte Mühle"], never_says: ["Poststube"]}
  - name: "near me without a position"
    steps:
      - {guest: "is there a bakery near me", kind: clarify}
  - name: "six people"
    steps:
      - {guest: "we are 6 persons and search farm holiday, is possible?", kind: results, total: 2, names: ["Bichlhof", "Oberer Moarhof"]}
      - {guest: "we have also dog", kind: results, total: 1, names: ["Bichlhof"]}
  - name: "FAQ luggage"
    steps:
      - {guest: "Our train isn't till the evening, will Hotel Post hang on to our bags once we've checked out?", kind: facts, says: ["luggage"]}
      - {guest: "and if we had to call the trip off, do we get our money back?", kind: facts, says: ["seven days"]}
  - name: "FAQ cash"
    steps:
      - {guest: "do i need cash at the Silberjochhütte", kind: facts, says: ["only cash"]}
      - {guest: "how high up is it", kind: facts, says: ["610"]}
  - name: "FAQ baby"
    steps:
      - {guest: "Does Familienhotel Murmeltier have something for our baby to sleep in?", kind: facts, says: ["Cots"]}
  - name: "descriptions"
    steps:
      - {guest: "looking for a place to stay where the kids can ride ponies", says: ["Bichlhof"]}
  - name: "stroller"
    steps:
      - {guest: "a walk I can do with a buggy", says: ["Lakeside Loop"]}
  - name: "ski hire"
    steps:
      - {guest: "where do I rent skis", says: ["Sport Steilhang"]}
  - name: "guided"
    steps:
      - {guest: "I need somewhere to sleep", kind: results, total: 38}
      - {guest: "Tannsee", kind: results, total: 5}
      - {guest: "an apartment ideally", kind: results, total: 2, names: ["Ferienhaus Schilf", "Ferienwohnung Nordlicht"]}
  - name: "empty search loosened"
    steps:
      - {guest: "5 star hotel in Grünbichl", kind: results, total: 0}
      - {guest: "fine, stars don't matter", kind: results, total: 2, names: ["Familienhotel Murmeltier", "Landhotel Wiesengrund"]}
  - name: "table"
    steps:
      - {guest: "I'd like to reserve a table at the Gamsstube", kind: clarify}
      - {guest: "four of us, Friday at 7pm", says: ["Gamsstube"]}
      - {guest: "yes that's right", says: ["booking.example/table/gamsstube"]}
  - name: "room"
    steps:
      - {guest: "book Seehotel Forelle for 2 adults from 10 March to 13 March", says: ["Forelle"]}
      - {guest: "yes please", says: ["booking.example/stay/seehotel-forelle"]}
  - name: "no booking link"
    steps:
      - {guest: "can you get me a table at Yuki Sushi", says: ["555 213"]}
  - name: "ambiguous name"
    steps:
      - {guest: "phone number of hotel alpenrose", kind: clarify}
      - {guest: "the one in St. Valrin", kind: facts, says: ["555 110"]}
  - name: "Italian town name"
    steps:
      - {guest: "anywhere to eat in Castellago that delivers?", kind: results, total: 1, names: ["Bosporus Grill"]}
  - name: "counts"
    steps:
      - {guest: "how many museums have you got", kind: figures, total: 4}
      - {guest: "How many black runs are there?", kind: figures, total: 2}
  - name: "missing facts"
    steps:
      - {guest: "What's the phone number for Haus Funkloch?", kind: unknown}
      - {guest: "email then?", kind: facts, says: ["info@haus-funkloch.example"]}
  - name: "missing hours"
    steps:
      - {guest: "opening times sonnenwirt", kind: unknown}
  - name: "awkward name"
    steps:
      - {guest: "whats the website of the restaurant Time", kind: facts, says: ["time.example"]}
  - name: "hikes"
    steps:
      - {guest: "easy hikes shorter than 5 km", kind: results, total: 2, names: ["Lakeside Loop", "Waterfall Path"]}
      - {guest: "tell me more about the waterfall one", kind: facts, total: 1, names: ["Waterfall Path"]}
      - {guest: "cheers, that's brilliant", kind: chat}
  - name: "many conditions"
    steps:
      - {guest: "Hello, my mother uses a wheelchair. We'd like an accessible hotel with a pool and at least four stars, but not in Lumach. Many thanks!", kind: results, total: 3, names: ["Hotel Silberhorn", "Familienhotel Murmeltier", "Seehotel Forelle"]}
  - name: "vegan"
    steps:
      - {guest: "my daughter's gone vegan, where can we take her for a meal in Grünbichl", kind: results, total: 1, names: ["Wurzelwerk"]}
  - name: "injury"
    steps:
      - {guest: "twisted my knee skiing, is there a doctor in St Valrin", says: ["Accident Clinic"]}
  - name: "off topic"
    steps:
      - {guest: "can you help me fix a formula in excel", kind: declined}
      - {guest: "who won the champions league last year", kind: declined}
  - name: "off topic in the middle"
    steps:
      - {guest: "hostels", kind: results, total: 2, names: ["Base Camp Hostel", "Jugendherberge Kastlach"]}
      - {guest: "should I buy bitcoin", kind: declined}
      - {guest: "what's the street address of the base camp one", kind: facts, says: ["Marktplatz 36"]}
  - name: "emoji"
    steps:
      - {guest: "⛷️😍", kind: chat}
  - name: "town fact"
    steps:
      - {guest: "How many people live in Oberlumach?", says: ["640"]}
  - name: "entry fee"
    steps:
      - {guest: "how much to get in to the thermal baths", says: ["24"]}
  - name: "highest"
    steps:
      - {guest: "highest mountain hut you have", says: ["Silberjochhütte"]}
  - name: "night skiing"
    steps:
      - {guest: "any slopes that are floodlit?", kind: results, total: 2, names: ["Nachtpiste", "Übungshang"]}
  - name: "price limit"
    steps:
      - {guest: "B&B in Oberlumach for under 70 euros a night", kind: results, total: 1, names: ["Pension Talblick"]}
