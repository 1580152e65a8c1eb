# The clock stands at 10:00 on Wednesday, 4 March 2026.
conversations:
  - name: open now
    steps:
      - {guest: Which museums are open now?, total: 2, never_says: Silver Mine}
  - name: open on Sunday evening
    steps:
      - {guest: restaurants in Kastlach that are open on Sunday evening, total: 2, never_says: Osteria}
  - name: closed is the opposite of open
    steps:
      - {guest: Which restaurants in Kastlach are closed on Tuesday?, total: 1, names: Taverna Olympia}
  - name: hours that run past midnight
    steps:
      - {guest: Is Nachteule open on Saturday at 2 am?, says: is open}
  - name: out of season
    steps:
      - {guest: Is the Silver Mine open today?, says: [closed, May]}
  - name: a public holiday
    steps:
      - {guest: Is the Goldener Drache open on 1 May?, says: closed}
  - name: events this weekend
    steps:
      - {guest: Which concerts are on this weekend?, total: 2, never_says: Brass Band}
  - name: what's on
    steps:
      - {guest: What's on tomorrow?, names: Dumpling Workshop}
  - name: past events are not offered
    steps:
      - {guest: sports events, total: 1, never_says: Valley Run}
  - name: the forecast keeps its day in another town
    steps:
      - {guest: What will the weather be like in Lumach tomorrow?, kind: facts, says: Tomorrow}
      - {guest: And in Tannsee?, kind: facts, says: [Tannsee, Tomorrow]}
  - name: no forecast that far ahead
    steps:
      - {guest: weather in Lumach on 20 July, kind: unknown}
  - name: lifts
    steps:
      - {guest: Which lifts are running?, total: 9, never_says: Jochlift}
      - {guest: Is the Gletscherbahn running today?, says: is not running, never_says: open today}
      - {guest: Which lifts are closed?, total: 2, names: Jochlift}
  - name: snow depth is no forecast
    steps:
      - {guest: How much snow is there at Silberhorn?, says: 145 cm}
  - name: the next bus
    steps:
      - {guest: When is the next bus from Lumach Marktplatz?, kind: facts, says: "today at 10:"}
  - name: a train leaves from the station
    steps:
      - {guest: Wann fährt der nächste Zug ab Lumach?, kind: facts, says: Lumach Bahnhof}
