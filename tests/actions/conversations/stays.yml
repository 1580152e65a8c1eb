# Parties, rooms and the booking form. The clock stands at 10:00 on Wednesday, 4 March 2026.
conversations:
  - name: children come with adults
    steps:
      - {guest: "accommodation for a family with two children and a dog, under 150 euros", says: [a room for 4 people, pets]}
  - name: the party is counted, and remembered across topics
    steps:
      - {guest: "a hotel for my wife, me, our two kids", says: a room for 4 people}
      - {guest: and restaurants?, total: 20}
      - {guest: apartments, says: a room for 4 people}
  - name: size and price hold for one room
    steps:
      - {guest: accommodation for 4 people with a dog under 100 euros tonight, at_least: 1, never_says: Hotel Post}
  - name: a card shows the price of the room that fits
    steps:
      - {guest: hotels in Lumach with a sauna for 4 people, says: "Family room (4 people, €196)", never_says: from €95}
  - name: the price of one kind of room
    steps:
      - {guest: tell me about Hotel Post}
      - {guest: how much is the family room?, says: €196, never_says: €89}
  - name: a corrected arrival is no departure
    steps:
      - {guest: book Hotel Post}
      - {guest: 10 April}
      - {guest: "sorry, we arrive on 12 April instead", says: How many nights}
      - {guest: 3 nights}
      - {guest: me and my wife, says: "from Sun 12 April to Wed 15 April (3 nights), 2 people"}
      - {guest: can we leave on 17 April instead?, says: from Sun 12 April to Fri 17 April}
      - {guest: one day later please, says: from Mon 13 April to Sat 18 April}
      - {guest: make it the 12th, says: the day you arrive or the day you leave}
      - {guest: Arrival, says: from Sun 12 April to Sat 18 April}
      - {guest: does it have a sauna?, says: [has a sauna, Back to your booking]}
      - {guest: ok yes confirm, says: "2026-04-12"}
  - name: a change that is only announced, and an end that is said
    steps:
      - {guest: book Hotel Post from 10 to 13 April for 2}
      - {guest: I want to change the date, says: When would you like to arrive}
      - {guest: 4 to 6 May}
      - {guest: my sister is coming too, says: 3 people}
      - {guest: hotels in Kastlach, says: I have dropped the booking at Hotel Post}
  - name: the date of an event search is not that of a stay
    steps:
      - {guest: anything on this weekend?}
      - {guest: book Hotel Post, says: When would you like to arrive}
  - name: booking from a list
    steps:
      - {guest: hotels in Lumach with a sauna}
      - {guest: book the second one, says: When would you like to arrive at Hotel Post}
  - name: vacancies are not known
    steps:
      - {guest: is Hotel Post free next weekend?, kind: unknown, says: can't see what is available}
  - name: a trail is not booked
    steps:
      - {guest: can we go hiking on Gorge Trail tomorrow?, says: [closed, May]}
  - name: closed at that time
    steps:
      - {guest: book a table at Poststube on Monday at 7pm for 2, says: Poststube is closed}
      - {guest: make it 8pm, says: Mon 9 March at 20:00}
      - {guest: Tuesday instead, says: Tue 10 March at 20:00, never_says: closed}
  - name: no pets, and no room of that size
    steps:
      - {guest: book Grand Hotel Lumerhof from 4 to 6 May for 9 people and a dog, says: [does not allow pets, sleeps 9]}
  - name: Kinder und eine spätere Abreise
    steps:
      - {guest: Ich möchte das Hotel Post vom 10. bis 13. April buchen}
      - {guest: wir und unsere zwei Kinder (5 und 8), says: Wie viele Erwachsene}
      - {guest: zwei, says: "2 Erwachsene, 2 Kinder (5, 8)"}
      - {guest: wir reisen doch erst am 14. ab, says: von Fr. 10. April bis Di. 14. April}
  - name: una notte in più
    steps:
      - {guest: vorrei prenotare l'Hotel Post dal 10 al 13 aprile}
      - {guest: "io, mia moglie e nostro figlio di 6 anni", says: "2 adulti, 1 bambino (6)"}
      - {guest: una notte in più, says: martedì 14 aprile}
      - {guest: arriviamo il 9, says: da giovedì 9 aprile a martedì 14 aprile}
  - name: an end alone keeps the arrival
    steps:
      - {guest: "book Hotel Post from 10 to 15 April for 2 people"}
      - {guest: until 20 April, says: from Fri 10 April to Mon 20 April}
      - {guest: start over}
      - {guest: Hotel Post buchen vom 10. bis 15. April für 2 Personen}
      - {guest: doch bis 20. April, says: 10 Nächte}
  - name: a child's age is no date
    steps:
      - {guest: "book Hotel Post from 12 to 14 March for 2 people"}
      - {guest: "our daughter will come too, she's 7", says: ["from Thu 12 March to Sat 14 March", "2 adults, 1 child (7)"]}
  - name: one end moves and the other stays
    steps:
      - {guest: "book Hotel Post from 14 to 18 March for 2 people"}
      - {guest: "a day later please, but we leave as planned", says: from Sun 15 March to Wed 18 March}
  - name: a correction is of the date just given
    steps:
      - {guest: book Hotel Post}
      - {guest: next Monday}
      - {guest: "no wait, Tuesday", says: How many nights}
      - {guest: two nights}
      - {guest: we are four, says: "from Tue 10 March to Thu 12 March (2 nights), 4 people"}
      - {guest: "same dates, but at Seehotel Forelle", says: "Seehotel Forelle, from Tue 10 March"}
  - name: doch nur drei
    steps:
      - {guest: Hotel Post buchen vom 11. bis 13. März für 4 Personen}
      - {guest: wir sind doch nur drei, says: 3 Personen}
  - name: una correzione non è una negazione
    steps:
      - {guest: vorrei prenotare Hotel Post dal 11 al 13 marzo per 3 persone}
      - {guest: no scusa siamo in due, says: 2 persone}
  - name: a change after the link makes a new one
    steps:
      - {guest: "book Hotel Post from 14 to 18 March for 2 people"}
      - {guest: "yes", kind: facts}
      - {guest: hang on we are 3, says: "(4 nights), 3 people"}
      - {guest: "yes", kind: facts}
      - {guest: restaurants in Lumach, kind: results, never_says: book}
  - name: ages alone count the children
    steps:
      - {guest: "our kids are 5 and 12, my wife and I want a hotel", says: a room for 4 people}
  - name: couples and twins
    steps:
      - {guest: an apartment for two couples, says: a room for 4 people}
      - {guest: start over}
      - {guest: ein Hotel für mich und meine Zwillinge, says: Zimmer für 3 Personen}
  - name: newcomers are added to the party
    steps:
      - {guest: Hotel für 2 Personen}
      - {guest: meine Eltern kommen auch mit, says: Zimmer für 4 Personen}
  - name: the children are counted again
    steps:
      - {guest: appartamento per 2 adulti e 3 bambini}
      - {guest: anzi i bambini sono due, says: camera per 4 persone}
  - name: another party asks the same house again
    steps:
      - {guest: "how much is Hotel Post?"}
      - {guest: "and for four people?", says: €196, kind: facts}
  - name: a couple does not get the price of a single room
    steps:
      - {guest: "me and my wife need a hotel in St. Valrin", says: a room for 2 people, never_says: €74}
  - name: the dog stays at home
    steps:
      - {guest: Hotel in Lumach mit Hund, says: Haustiere}
      - {guest: der Hund bleibt zu Hause, total: 4}
  - name: another house at the last step
    steps:
      - {guest: prenota Hotel Post dal 20 al 23 marzo per 2 persone}
      - {guest: piuttosto il Seehotel Forelle, says: ["Seehotel Forelle, ", 3 notti]}
  - name: walking away ends the form
    steps:
      - {guest: book Hotel Post}
      - {guest: "never mind, too dear", kind: chat, never_says: arrive}
  - name: a single parent is one adult
    steps:
      - {guest: "single dad with two kids, we need a hotel", says: a room for 3 people}
  - name: without the dog after all
    steps:
      - {guest: Hotel in Lumach mit Hund}
      - {guest: doch ohne Hund, total: 4}
