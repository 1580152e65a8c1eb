# Negation, alternatives, limits and nearness, in each language. The demo has 16 hotels and 20 restaurants.
conversations:
  - name: a negation flips a feature
    steps:
      - {guest: hotels that don't have a pool, total: 6, says: [without a pool, For 4 more]}
  - name: non-
    steps:
      - {guest: non-Italian restaurants, total: 16, says: that are not Italian}
  - name: not in a town
    steps:
      - {guest: museums that aren't in Lumach, total: 2, never_says: Valley Museum}
  - name: a negation covers its list
    steps:
      - {guest: restaurants that are neither Italian nor Chinese, total: 15}
      - {guest: hotels without a sauna or a pool, total: 2}
  - name: weder noch
    steps:
      - {guest: "Restaurants, weder italienisch noch chinesisch", total: 15, says: die nicht italienisch oder chinesisch sind}
  - name: né né
    steps:
      - {guest: ristoranti né italiani né cinesi, total: 15}
      - {guest: hotel senza piscina o sauna, total: 2}
  - name: a negation after what it denies
    steps:
      - {guest: hotels in Lumach where dogs are not allowed, names: Grand Hotel Lumerhof, never_says: Hotel Post}
  - name: except a thing
    steps:
      - {guest: hotels in Lumach except Hotel Post, total: 3, never_says: 1. Hotel Post}
      - {guest: alberghi a Lumach tranne Hotel Post, total: 3}
      - {guest: Hotels in Lumach außer dem Hotel Post, total: 3}
  - name: except a class
    steps:
      - {guest: "I'm not interested in museums, what else is there to see?", says: ideas other than museums, never_says: Glacier House}
  - name: keine Museen
    steps:
      - {guest: "Ich mag keine Museen, was gibt es sonst zu sehen?", total: 17}
  - name: not near
    steps:
      - {guest: hotels not near the Valley Museum, total: 11, says: more than 2 km from}
  - name: nicht in der Nähe
    steps:
      - {guest: "Hotels, die nicht in der Nähe vom Talmuseum sind", total: 11}
  - name: either of two unlike conditions
    steps:
      - {guest: a hotel with a sauna or under 80 euros, total: 15, says: with a sauna or priced under €80}
  - name: o
    steps:
      - {guest: un hotel con sauna o sotto gli 80 euro, total: 15}
  - name: either of two classes, each with its own conditions
    steps:
      - {guest: a 4-star hotel in Lumach or a guesthouse in Kastlach, total: 2, names: Hotel Post}
  - name: a limit
    steps:
      - {guest: the three cheapest hotels, total: 3, says: 1. Gasthof zum Stadttor}
      - {guest: die drei günstigsten Hotels, total: 3}
      - {guest: i tre hotel più economici, total: 3}
  - name: near a class
    steps:
      - {guest: hotel close to a ski lift, total: 6}
      - {guest: hotel near a train station, total: 7}
      - {guest: and near the main station?, total: 4, says: Lumach Station}
      - {guest: hotel vicino a un impianto di risalita, total: 6}
  - name: a number belongs to the word beside it
    steps:
      - {guest: best rated hotel with at least 100 reviews, says: [“at least 100 reviews”, highest first], never_says: priced}
  - name: a wish that cannot be applied is named
    steps:
      - {guest: a hotel in Lumach that takes bitcoin, total: 4, says: “bitcoin”}
  - name: two such wishes, and no class but a hint
    steps:
      - {guest: "romantic dinner, my wife is allergic to nuts", kind: results, at_least: 1, says: [romantic, allergic to nuts]}
  - name: ein Wunsch an die Küche
    steps:
      - {guest: ein Restaurant mit kreativer Küche, total: 20, says: kreativer}
  - name: two matters
    steps:
      - {guest: whats the wether tomorow and is the castle open?, says: [forecast, Castle]}
  - name: two searches
    steps:
      - {guest: is there a pharmacy open now and where can I get pizza, says: [pharmacies open now, serving pizza]}
  - name: zwei Fragen
    steps:
      - {guest: Gibt es eine Apotheke in Lumach und wo kann ich Pizza essen?, says: [1 Apotheke, mit Pizza]}
  - name: one question about two things
    steps:
      - {guest: "Hotel Post allows dogs? and what about Grand Hotel Lumerhof?", says: [Post allows pets, Lumerhof does not allow]}
      - {guest: do Hotel Post and Hotel Silberhorn have a pool?, says: [Post has no pool, Silberhorn has a pool]}
  - name: two classes in one town
    steps:
      - {guest: hotels and restaurants in Kastlach, says: [3 hotels in Kastlach, 3 restaurants in Kastlach]}
  - name: one known word does not decide
    steps:
      - {guest: where can I buy chocolate and a swiss army knife?, never_says: restaurant}
  - name: nor does a vehicle
    steps:
      - {guest: Do my kids need a ticket for the tram?, kind: unknown}
  - name: to park is no park
    steps:
      - {guest: Where can I park in Lumach?, says: car parks}
  - name: a bare dish
    steps:
      - {guest: gluten free pizza, kind: results, total: 1}
  - name: the last bus
    steps:
      - {guest: When is the last bus from Lumach Marktplatz?, says: [Last departure, "21:12"]}
  - name: a whole name beats a compound's parts
    steps:
      - {guest: Hat das Talmuseum am Montag geöffnet?, names: Talmuseum, says: geschlossen}
  - name: the namesake that can answer
    steps:
      - {guest: does the Post have a sauna?, names: Hotel Post, says: has a sauna}
  - name: a street
    steps:
      - {guest: hotels on Marktplatz, total: 3}
  - name: a price for a week
    steps:
      - {guest: apartment for 700 euros per week, says: up to €100}
  - name: the average of one kind of room
    steps:
      - {guest: average price of a double room in Lumach, kind: figures, says: €122}
  - name: the average of a ski pass
    steps:
      - {guest: Average ski pass price, says: €51.50}
  - name: rooms are counted as rooms
    steps:
      - {guest: How many hotel rooms are there in Lumach?, total: 9, says: 9 rooms}
  - name: beds are no places
    steps:
      - {guest: total number of beds, kind: unknown}
  - name: nor are overnight stays
    steps:
      - {guest: overnight stays last winter, kind: unknown}
  - name: a difference that only one states
    steps:
      - {guest: hotels in Kastlach}
      - {guest: compare the first two, says: yes / not stated}
  - name: a language that is not spoken
    steps:
      - {guest: Je cherche un hôtel avec piscine, kind: declined, says: "English, German or Italian"}
      - {guest: ¿Qué podemos hacer mañana si llueve?, says: "English, German or Italian"}
      - {guest: 附近有酒店吗, says: "English, German or Italian"}
  - name: a least distance
    steps:
      - {guest: hotels at least 2 km from the Valley Museum, total: 11, never_says: could not take}
  - name: a distance from what is unknown is not measured from the guest
    steps:
      - {guest: how far is Hotel Post from the harbour, kind: unknown, never_says: from you}
  - name: the closer of two
    steps:
      - {guest: "which is closer to the Valley Museum, Grand Hotel Lumerhof or Hotel Post?", total: 2, says: nearest come first}
  - name: a superlative is not looked up in descriptions
    steps:
      - {guest: the oldest museum, says: could not take “oldest”}
  - name: what a preposition ties to the class is not dropped
    steps:
      - {guest: ein Hotel mit einer Kegelbahn, says: Kegelbahn}
      - {guest: start over}
      - {guest: ein Museum in der Unterstadt, says: Unterstadt}
  - name: children who are not counted
    steps:
      - {guest: things to do with kids, says: [ideas for children, good for children]}
  - name: a time before noon is said
    steps:
      - {guest: museums open on Saturday before 10 am, says: "10:00"}
  - name: two classes, each in its own town
    steps:
      - {guest: a hotel in Lumach and a restaurant in Kastlach, says: [hotels in Lumach, in Kastlach]}
  - name: the one of a class is asked about, not searched for
    steps:
      - {guest: "is the museum open on Sunday?", kind: clarify}
  - name: a sort that the graph lacks is not replaced by another
    steps:
      - {guest: "when does the botanical garden open?", kind: unknown, says: botanical garden}
  - name: a terse follow-up is never passed over
    steps:
      - {guest: museums}
      - {guest: underground please, says: underground}
