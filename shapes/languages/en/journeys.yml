# Journeys: the words that ask for one, and the sentences that tell it. docs/developers/languages.md says what each list does.
cues:
  way: >-
    how (do|can|could|should|would|will|does|did) (I|we|you|one) [best|then] (get|go|travel|walk|drive|cycle|come|ride),
    how to (get|go|travel|walk), directions, (the|a|best|quickest|fastest|easiest|shortest) (way|route), way back,
    (take|get|bring) (me|us), (can|could) (I|we) (get|walk), (want|need|like|have|trying|going) to (get|travel|walk), getting, navigate,
    how long (does|will|would) it take [me|us] [to (get|go|walk|travel|drive)], how long (is|does) the (walk|ride|trip|journey) [take],
    how long to (get|walk), (return|plan a|plan my|plan our) (journey|connection), return trip, journey
  reach: how (do|can|could) (I|we|you) reach, how to reach
  going: (want|need|like|have) to go, go, going, travel, travelling, traveling
  being: >-
    (need|needs|have|has|want|got|like) to (be|arrive) [back] (in|at), (must|should) (be|arrive) [back] (in|at), to (be|arrive) [back] (in|at),
    (arrive|arriving|arrives) (in|at)
  from: from, (I'm|I am|we're|we are) [staying|now|currently] (at|in), (staying|based|I stay|we stay|I live|we live|living) (at|in), (my|our) hotel is, (starting|start|leaving|departing) (at|in), leaving, between
  to: to, towards, into, as far as
  within: in, at, of
  article: the, my, our, this, that
  some: a, an, some
  nearest: nearest, closest, next
  here: here, where (I am|we are), (my|our) [current] (location|position)
  there: there, it
  back: back, return, the other (way|direction), opposite direction
  ride: public (transport|transit|transportation), transit, connection, connections, service, departure
  bus: bus, buses, busses, ski bus, night bus, shuttle, coach
  train: train, trains, rail
  tram: tram, trams, streetcar
  metro: metro, subway, underground
  ferry: ferry, ferries, by boat
  walk: on foot, by foot, walk, walking
  arrive: arrive, arriving, arrives, arrival, be there, get there by, be back
  when_to_leave: (when|what time) (do|should|must) (I|we) [have to|need to] (leave|set off)
  catching: catch, to make
  leave: leave, leaving, leaves, depart, departing, departs, set off, start, starting
  first: first, earliest
  last: last, latest, final
  later: later, (the|a) next one, next (one|connection), (the one|one) after [that], after that
  earlier: earlier, sooner, (the one|one) before [that], previous
  today: today, tonight, now, this (morning|afternoon|evening)
  direct: >-
    direct, directly, nonstop, non stop, (no|without|without any|without a) (change|changes|changing|transfer|transfers),
    without having to change, (don't|do not) want to change
  unapplied: >-
    (by|with a|with the|with my|with our|in a|in my) (car|taxi|cab|bike|bikes|bicycle|bicycles|plane|motorbike|scooter|wheelchair|pram|stroller|dog|luggage|skis|cable car|gondola|lift),
    drive, driving, cycle, cycling, taxi, step free, cheapest, scenic, (not|no|without|avoid|avoiding|except) [by|the|a|taking the|much] (bus|buses|train|trains|tram|metro|ferry|walking|walk|public transport),
    (can't|cannot|don't want to) walk
  other_matter: >-
    how (much|far|many|often), ticket, tickets, fare, fares, cost, costs, price, prices, pay, free, pass, card, allowed, book, reserve, refund,
    lost, left, forgot, missed, weather, hike, trail, hiking
  filler: >-
    and, what about, how about, what, what's, when, when's, how's, which, what time, is, are, does, do, there's, is there, are there, any, anything, something, please, ok, okay, then, instead,
    a, an, the, one, I, we, me, us, I'd, we'd, can, could, you, show, give, tell, find, by, on, with, it, of, for, take, takes, catch, get, be, go, goes, run, runs, next, a bit,
    a little, much, even, same, thanks, but, need, want, rather, actually, no, sorry, I mean, quickest, fastest, best, quickly, possible, as soon as possible, trip, way, again, only, at, in, to, from,
    times, timetable, schedule, day, how, if, home, up, down, over
replies:
  your_position: your position
  heading.leave: "From {origin} to {goal}, {day}:"
  heading.arrive: "From {origin} to {goal}, to arrive by {time} {day}:"
  heading.first: "First connection from {origin} to {goal}, {day}:"
  heading.last: "Last connection from {origin} to {goal}, {day}:"
  ride: "{departs} {vehicle} from {start}, arriving at {end} at {arrives}"
  towards: "{vehicle} towards {headsign}"
  line: "{vehicle} {line}"
  walk: "{departs} Walk from {start} to {end}, about {duration}"
  about: about {time}
  on_day: "{time} ({day})"
  total: {one: "You arrive at {time}, after {duration} and one change.", other: "You arrive at {time}, after {duration} and {count} changes."}
  total_direct: You arrive at {time}, after {duration}.
  vehicle.bus: Bus
  vehicle.train: Train
  vehicle.tram: Tram
  vehicle.metro: Metro
  vehicle.ferry: Ferry
  vehicle.cable car: Cable car
  vehicle.funicular: Funicular
  vehicle.ride: Service
  walks_estimated: Walks are estimated from the straight line, without paths or climbs.
  times_estimated: The timetable gives no time for the stops marked “about”, so be there early.
  headway: "{vehicle} runs about every {duration}, at no fixed times."
  sooner_estimated: By estimated times there is also a connection at about {departs}, arriving at about {arrives}.
  walk_is_quicker: Walking is quickest.
  or_walk: On foot it takes about {duration}.
  from_position: I have started from your position.
  from_conversation: I have taken {origin} from our conversation as the start. Tell me if you start elsewhere.
  time_passed: That time has passed, so I have searched from now.
  none_that_day: My timetable has no connection left {day}. This is the next one.
  none_all_day: My timetable has no connection {day}. This is the next one.
  none_in_time: My timetable has no connection that is early enough. This is the next one.
  none_later: My timetable has no later connection from {origin} to {goal} within a week.
  none_earlier: My timetable has no earlier connection from {origin} to {goal} that you could still take.
  none: My timetable has no connection from {origin} to {goal} {day} or in the week after.
  no_stop: My timetable has no stop within {distance} of {name}.
  no_timetable: I have no timetable, so I can't tell you about buses or trains.
  outside_timetable: My timetable does not cover {date}.
  straight_line: From {origin} to {goal} it is {distance} in a straight line.
  distance: The distance is {distance}.
  same_place: "{name} is both the start and the end. Where would you like to go?"
  address: "The address of {name} is {value}."
  ask_origin: Where do you start? Name a place or a stop, or share your location.
  ask_position: Where are you? Name a place or a stop, or share your location.
  ask_goal: Where would you like to go?
  ask_name: Which one do you mean? Please tell me its name.
  map: Route on a map
  first_departure: "First departure from {name}, according to the timetable:"
  button.earlier: An earlier connection
  button.later: A later connection
  button.back: The way back
