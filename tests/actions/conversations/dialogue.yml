conversations:
  - name: refining, dropping and moving
    steps:
      - {guest: hotels in St. Valrin, total: 4}
      - {guest: with a pool, total: 2}
      - {guest: and in Lumach?, total: 1}
      - {guest: forget the pool, total: 4}
  - name: a correction within one message
    steps:
      - {guest: "a hotel in Lumach, no sorry, in Kastlach", total: 3}
  - name: a new topic keeps the place
    steps:
      - {guest: hotels in Kastlach with a pool, total: 1}
      - {guest: and restaurants?, total: 3}
  - name: paging to the end
    steps:
      - {guest: restaurants in Lumach, total: 6}
      - {guest: show me more, says: 6 to 6}
      - {guest: any others?, says: no more}
  - name: references
    steps:
      - {guest: hotels in Lumach with a sauna, says: 2. Hotel Post}
      - {guest: Does the second one allow dogs?, kind: facts, says: Hotel Post allows pets}
      - {guest: What's their phone number?, kind: facts, says: "555 101"}
      - {guest: and the first one?, kind: facts, names: Grand Hotel Lumerhof, says: phone number}
  - name: the fifth of two
    steps:
      - {guest: hotels in Lumach with a sauna, total: 2}
      - {guest: the fifth one, kind: clarify, says: only 2}
  - name: comparing
    steps:
      - {guest: hotels in Lumach with a sauna, total: 2}
      - {guest: compare the first and the second, kind: facts, total: 2, says: 5 stars / 4 stars}
  - name: starting over
    steps:
      - {guest: hotels in Lumach with a sauna, total: 2}
      - {guest: start over, kind: chat}
      - {guest: hotels, total: 16}
  - name: help and a person
    steps:
      - {guest: What can you do?, kind: chat, says: automatic assistant}
      - {guest: I want to speak to a real person, kind: handover, says: You can reach a person}
  - name: an empty search says what to loosen
    steps:
      - {guest: five-star hotels in Kastlach, total: 0, says: Without}
      - {guest: yes please, kind: results, at_least: 2}
  - name: missing data is not a no
    steps:
      - {guest: Does Haus Funkloch have a gym?, kind: unknown, says: don't know whether Haus Funkloch has a gym}
  - name: a value that failed its checks is never stated
    steps:
      - {guest: How many stars does Hotel Wolkenschloss have?, kind: unknown, never_says: 7 stars}
  - name: the price of a feature is not the price of a room
    steps:
      - {guest: How much is parking at Hotel Weinlaube?, never_says: "€66"}
  - name: a free question is answered by a quotation
    steps:
      - {guest: Tell me about Hotel Post, kind: facts}
      - {guest: Can I leave my luggage after checking out?, kind: facts, says: From the FAQ}
  - name: one word keeps the language
    steps:
      - {guest: Welche Hotels gibt es in Lumach?, total: 4}
      - {guest: Sauna, total: 2, says: mit Sauna}
  - name: the channel can set the language
    steps:
      - {guest: Hotels in Lumach, metadata: {lang: de-AT}, says: Quelle}
  - name: the same question about another place
    steps:
      - {guest: How many inhabitants does Lumach have?, kind: facts}
      - {guest: And Tannsee?, kind: facts, says: inhabitants, names: Tannsee}
  - name: a result picked by its value
    steps:
      - {guest: restaurants in Kastlach, total: 3}
      - {guest: What is the phone number of the Greek one?, kind: facts, names: Taverna Olympia}
  - name: a result picked by a word of its name
    steps:
      - {guest: easy hikes, total: 3}
      - {guest: Tell me more about the waterfall one, kind: facts, names: Waterfall Path}
  - name: a result picked by its price
    steps:
      - {guest: hotels in Lumach with a sauna, total: 2}
      - {guest: the address of the cheaper one, kind: facts, names: Hotel Post}
  - name: a bare time moves the search
    steps:
      - {guest: Which restaurants in Kastlach are open on Friday at 8 pm?, total: 3}
      - {guest: and on Monday at 8 pm?, total: 2}
  - name: a fact is disputed
    steps:
      - {guest: What is the phone number of Hotel Post?, kind: facts}
      - {guest: That's wrong, kind: chat, says: Hotel Post}
