# Day plans: the words that ask for one or change it, and the sentences that tell it.
cues:
  plan: plan, planning, organise, organize, put together, map out, schedule (my|our|a|an), (programme|program|agenda) for
  itinerary: >-
    itinerary, itineraries, day plan, day planner, (make|give|create|suggest|need|want) [me|us] a plan, how (should|would|do) (I|we|you) spend,
    (what|how) (should|could|would) (my|our) (schedule|plan|day|programme|program) (be|look)
  intending: >-
    (plan|planning|planned) (to|on), (I|we) (plan|planned), (I'm|we're|am|are|was|were) planning, (meal|floor|payment|seating|data|rate|piste|site) plan,
    (is|are|anything|what's) planned
  the_plan: (to|in|from|into|change|of) (the|my|our) (plan|itinerary)
  what_should: what (should|shall) (I|we) do
  other_matter: plan (a|my|our|the) (journey|connection|route|wedding|party|funeral), how (do|can) (I|we) get, (flight|train|bus|booking) itinerary, (my|our) (booking|reservation)
  day: day, weekend, stay, visit, trip, holiday, rest of the day
  days: days
  whole_day: (whole|full|entire) day, all day
  today: today, tonight, now, this (morning|afternoon|evening)
  part.morning: morning, before lunch
  part.lunch: lunch, lunchtime, midday meal
  part.afternoon: afternoon, after lunch
  part.dinner: dinner, supper, evening meal
  part.evening: evening, tonight, night out, after dinner
  greeting: good (morning|afternoon|evening), (nice|lovely|good) (day|evening) to you, have a (nice|lovely|good) (day|evening|afternoon)
  swap: swap, swap out, replace, change, switch, (something|somewhere|anything|anywhere) (else|different), another, a different, alternative, other options
  all: everything, all of it, (another|a different) (plan|itinerary)
  drop: skip, drop, remove, leave out, take out, without, no, not, forget, cancel, (don't|do not) (want|need|like) [to (see|visit|go to)], (already|we've|I've) (seen|been to|visited)
  include: add, include, including, with, also, too, as well, fit in, put in, squeeze in, instead, rather, (want|like|love) to (see|visit|go to), must (see|visit)
  instead: instead, rather, I mean, I meant, make (it|that), move it
  only: only, just
  stop.1: (the first|first) (stop|one), (stop|number) 1
  stop.2: (the second|second) (stop|one), (stop|number) 2
  stop.3: (the third|third) (stop|one), (stop|number) 3
  stop.4: (the fourth|fourth) (stop|one), (stop|number) 4
  stop.5: (the fifth|fifth) (stop|one), (stop|number) 5
  stop.-1: (the last|last) (stop|one)
  start: start, starting, begin, beginning, (start|starting|begin|beginning) at, set off, leave, sleep in
  until: until, till, (back|done|finished|home|finish|end) [by|at|before], by
  later: later, sleep in, too early, not (so|that) early
  earlier: earlier, sooner, too late
  next_day: (next|following|second|third) day, day after
  calendar: calendar, ics, (show|see) [me] (the|my|our) plan [again], back to (the|my|our) plan
  cheaper: cheaper, less expensive, too expensive
  from: from, (staying|stay|based|I'm|I am|we're|we are) (at|in), (start|starting|begin|beginning) (at|in|from), (our|my) hotel is
  here: from here, from (my|our) (position|location)
  article: the, a, an, my, our, any
  question: where, when, which, who, why, how (much|far|long|many|do|can|is), tell me, what is, what's, is it, is the, does, do they, are there, show me
  unapplied: (by|with a|with the|with our|have a|on our|on my) (car|bike|bikes|taxi), not (too much|much) walking, no walking
  mood: relaxed, relaxing, lazy, romantic
  departing: (train|bus|coach|ferry|flight) [home] (leaves|departs|goes)
replies:
  heading: Here is a plan for {date}.
  heading.rest: Here is a plan for the rest of today.
  nothing: I found nothing for {date} that fits, is open and can be reached in time.
  no_positions: I can't plan {date}, since I don't know where the places are. Ask me for ideas instead.
  no_time_left: There is no time left to plan on {date}. Name another day or other hours.
  chosen_from: I chose from {things}.
  meal_from: "I looked {part} at {things}."
  price_each: The price limit holds for each activity, not for meals or the whole day.
  starts_at: You set off at {time} or later.
  ends_by: The last stop ends by {time}.
  from_here: It starts from your position.
  from_thing: It starts from {name}.
  from_town: It starts from the centre of {name}.
  no_origin: I don't know where you start, so it begins at the first stop. Tell me, or share your location.
  left_out: I found nothing {part} that fits, is open and can be reached in time, so I left that out.
  walks_only: I have no timetable, so I planned only what you can walk to.
  no_other: I found nothing else {part}, so that stays.
  no_longer: {one: "{name} no longer fits.", other: "{name} no longer fit."}
  missed: "I could not fit in {value}: I found no time at which it is open, suits your wishes and can be reached."
  missed_position: I could not fit in {value}, since I don't know exactly where it is.
  not_for_meals: I could not take {value} into account for the meal.
  bad_weather: The forecast for {name} is wet, so I preferred indoor stops.
  way_back: "The way back: {way}."
  no_way_back: I found no way back from {name} on foot or by the timetable.
  lengths_assumed: How long a visit takes is my assumption.
  nothing_booked: Nothing is booked.
  offer: Shall I plan {date} too?
  changed: "New {part}: {name} instead of {old}."
  unchanged: The plan stays as it is. To change it, which stop or part of the day do you mean?
  shut_all_week: {one: "By its hours, {name} is closed for the next seven days.", other: "By their hours, {name} are closed for the next seven days."}
  which: Which stop shall I swap?
  when: "{part} {first}–{last}"
  walk: about {duration} on foot from {start}, leaving at {time}
  same_spot: right by {start}
  asked_for: as you asked
  programme_unknown: programme not known
  exposed: may be outdoors in wet weather
  wishes_unknown: not known to meet your other wishes
  part.morning: morning
  part.lunch: lunch
  part.afternoon: afternoon
  part.dinner: dinner
  part.evening: evening
  for.morning: for the morning
  for.lunch: for lunch
  for.afternoon: for the afternoon
  for.dinner: for dinner
  for.evening: for the evening
  button.swap: Something else {part}
  button.next_day: Plan the next day
  calendar: Add to calendar
