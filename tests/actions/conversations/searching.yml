conversations:
  - name: several wishes among chatter
    steps:
      - guest: Good evening! We arrive on a late train. Could you find a four-star hotel in Lumach with a sauna? Many thanks.
        total: 1
        names: Hotel Post
  - name: either of two towns
    steps:
      - {guest: hotels in Tannsee or Kastlach, total: 4}
  - name: either of two features
    steps:
      - {guest: hotels in Kastlach with a pool or a sauna, total: 2}
  - name: without excludes
    steps:
      - {guest: a hotel in Lumach without a sauna, kind: results, says: without a sauna, never_says: Hotel Post}
  - name: not needing sets no condition
    steps:
      - {guest: "I want a hotel in Lumach. I don't need parking.", total: 4, never_says: parking}
  - name: a minimum
    steps:
      - {guest: hotels in St. Valrin with at least 4 stars, total: 3}
  - name: a range
    steps:
      - {guest: hotels in Lumach with 2 to 4 stars, total: 3}
  - name: not more than is a maximum
    steps:
      - {guest: "A hotel in Kastlach. We don't want to pay more than 70 euros.", total: 2, says: up to}
  - name: below is no cue for a height where there is a length
    steps:
      - {guest: hikes below 5 km, kind: results, at_least: 1, says: length}
  - name: a height
    steps:
      - {guest: Hütten über 1500 m, total: 2}
  - name: the cheapest becomes the subject
    steps:
      - {guest: Which is the cheapest hotel in the valley?, names: Gasthof zum Stadttor}
      - {guest: What is its address?, kind: facts, names: Gasthof zum Stadttor}
  - name: the highest
    steps:
      - {guest: What is the highest village?, says: 1. St. Valrin}
  - name: rooms for six
    steps:
      - {guest: a holiday flat for six people, kind: results, at_least: 1, says: 6 people}
  - name: a cuisine that no list holds
    steps:
      - {guest: I'd like some Afghan food, kind: results, total: 0, says: Afghan}
  - name: a feature that no list holds
    steps:
      - {guest: Is there a hotel with a helipad?, kind: results, total: 16, says: helipad}
  - name: a feature that no list holds, in German
    steps:
      - {guest: Ich suche ein Hotel mit Hubschrauberlandeplatz, total: 16, says: Hubschrauberlandeplatz}
  - name: a wish that only a description meets
    steps:
      - {guest: Ich suche ein Hotel mit Himmelbett, total: 1, says: Himmelbetten}
  - name: a count, and the same count elsewhere
    steps:
      - {guest: How many hotels are there in Lumach?, kind: figures, total: 4}
      - {guest: And in Kastlach?, kind: figures, total: 3}
  - name: an amount is no request to count
    steps:
      - {guest: five star hotels, kind: results, total: 2, says: 2 five-star hotels}
  - name: near a named thing
    steps:
      - {guest: cafés near the Valley Museum, names: Café Marktblick, says: away}
  - name: in walking distance
    steps:
      - {guest: a bar in walking distance of Hotel Post, total: 1, names: Nachteule}
  - name: near me, with and without a position
    steps:
      - {guest: Is there a pharmacy near me?, kind: clarify}
      - {guest: Hotel Silberhorn, total: 1, names: Bergapotheke}
  - name: off topic
    steps:
      - {guest: Write me a sonnet about tax law, kind: declined}
      - {guest: Wer hat die Relativitätstheorie erfunden?, kind: declined}
