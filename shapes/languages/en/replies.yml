# The bot's own sentences. A destination can replace any of them in shapes/replies.en.yml.
locale: en_GB
format.date: EEE d MMMM

greet: Hello! I can tell you about {topics} in {destination}. What are you looking for?
help: I am an automatic assistant for {destination}. Ask me about {topics}. Name a place to hear about it, or tell me what you are looking for and narrow it down as we go.
thanks: You're welcome!
goodbye: Goodbye, and enjoy your stay!
affirm: What would you like to know?
deny: All right. Tell me if you need anything else.
restart: Let's start afresh. What are you looking for?
human: "I am an automatic assistant. You can reach a person here: {contact}"
human_no_contact: I am an automatic assistant. The local tourist office will be glad to help.
ask_any_office: The local tourist office will be glad to help.
handover.complaint: I am sorry to hear that. It needs a person, and I am an automatic assistant.
handover.loss: I can't trace or register lost property myself. For a theft or a lost passport, go to the police too.
handover.refund: I can't see or refund payments.
handover.change: I can't see, change or cancel bookings.
handover.where_booked: Please turn to whoever you booked with.
handover.provider: "Please contact {name}: {contact}"
handover.office: "You can reach a person here: {contact}"
emergency.call: Call {phone} now. That is the emergency number.
emergency.call_ambulance: Call {phone} now for an ambulance.
emergency.no_country: I don't know this country's own number, but {phone} works across Europe and from most mobile phones.
emergency.mountain: "Mountain rescue: {phone}."
emergency.air: "Air and mountain rescue: {phone}."
emergency.ambulance: "Ambulance: {phone}."
emergency.fire: "Fire brigade: {phone}."
emergency.police: "Police: {phone}."
emergency.advice: Say where you are and what has happened. I can't call for you.
emergency.nearest: "The nearest medical help that I know of:"
emergency.local: "Medical help in the area:"
emergency.in_case: In an emergency, call {phone}.
button.call: Call {phone}
care.nearest: The nearest is {name}.
care.one: You can turn to {name}.
care.open: "{name} is open now."
care.none_open: None that I know of is open now, so ring first.
care.on_call: "Medical advice at any hour: {phone}."
off_topic: Sorry, I can't help with that. I know about {topics} in {destination}.
no_answer_known: I don't know that. I can tell you about {topics} in {destination}.
ask_office: "You can ask here: {contact}"
not_understood: Sorry, I didn't follow. What are you looking for?
empty: Sorry, I can only read text. What are you looking for?
other_language: Sorry, I don't speak that language. Please write to me in {value}.
too_long: That is more than I can read at once. Please keep it under {count} characters.
error: Sorry, something went wrong on my side. Please try again in a moment.
sources: {one: "Source: {value}", other: "Sources: {value}"}
quoted: “{value}”

found: {one: "I found one {things}.", other: "I found {count} {things}."}
first_few: {one: "Here is one {things}.", other: "Here are {count} {things}."}
count: I know of {count} {things}.
page: Here are {first} to {last} of {count} {things}.
no_more: I have no more to show you.
none_found: I found no {things}.
none_listed: I have no list of {things}.
instead: But I know of {count} {things}.
no_data: I have no information about {value} for {things}, so I can't say which would fit.
apart_from_that: Leaving that aside, I know of {count} {things}.
loosen: Without “{value}”, I can offer {count} {things}.
left_aside: "I could not take {value} into account."
unknown_place: I only cover {destination}, and I don't know a place called “{name}” there.
hours_unknown_for: For {count} more, I don't know the opening hours.
unknown_for: "For {count} more, I have no information on “{label}”."
no_availability: I can't see what is available {when}.
no_hours: I don't know their opening hours.
several_rooms: I don't know of one room that sleeps {party}, so you may need several.
by_address: I went by their addresses, so there may be more.
by_timetable: That is according to the timetable; I have no live report for that time.
ordered_instead: I can't tell what counts as “{value}” here, so I went by price.
cannot_order: I have no figures to rank them by {label}.
no_anchor: I don't know where you are, so I couldn't go by distance. Name a place or share your location for that.
second_choice: For your second choice, I can offer {count} {things}.
nearest_first: The nearest come first.
ascending: They are sorted by {label}, lowest first.
descending: They are sorted by {label}, highest first.
ideas.noun: {one: idea, other: ideas}
ideas.ages: "{things} aged {value}"
ideas.cheap: "{things} on a small budget"
ideas.forecast: "The forecast for {name} says {value}, so I have put indoor ideas first."
ideas.precipitation: rain or snow is likely
ideas.ages_unknown: Where I name no age, I don't know which ages it suits.
ideas.no_highlights: No highlights are marked here, so these are general ideas.
why.open: open {when}
why.by_class: probably {value} going by its kind
why.by_venue: probably {value} going by its venue
why.kind: listed under {things}
why.hours_unknown: opening hours not known
stand_in: I don't have “{value}” on my map, so I measured from {name}, which is named after it.
which_kind: What kind?

with: "{things} with {value}"
without: "{things} without {value}"
not: {one: "{things} that is not {value}", other: "{things} that are not {value}"}
outside: "{things} outside {value}"
other_than: "{things} other than {value}"
called: "{things} called {value}"
having: "{things} with {label} {value}"
not_having: "{things} with {label} other than {value}"
near: "{things} near {value}"
not_near: "{things} away from {value}"
within: "{things} within {distance} of {value}"
beyond: "{things} more than {distance} from {value}"
you: you
one_to_five: one two three four five
open: "{things} open {value}"
shut: "{things} closed {value}"
not_dated: "{things} not {value}"
mentioning: "{things} with {value} in the name or description"
range: "{low} to {high}"
at_least: at least {value}
more_than: over {value}
at_most: up to {value}
less_than: under {value}
clock.less_than: before {value}
clock.at_most: by {value}
clock.more_than: after {value}
clock.at_least: from {value}
away: "{distance} away"

which_named: I know {count} places called “{name}”. Which one do you mean?
which_one: Which one do you mean?
which_place: Which place would you like to know that about?
no_list_yet: I haven't listed anything yet. What are you looking for?
lost_track: Our information has changed, so I have lost the thread of our conversation.
outdated: Our information has changed since that reply. Please search again, or tell me the name.
list_changed: The list has changed, so here it is from the start.
list_too_short: {one: "Sorry, I listed only one. Do you mean that one?", other: "Sorry, I listed only {count}. Which of them do you mean?"}
unknown_name: I don't know anything called “{name}” in {destination}.
not_in_place: I don't know of “{name}” in {place}, but there is one elsewhere.
where_are_you: Near where? Name a place, or share your location.
no_position: I don't know exactly where {name} is.

fact: The {label} of {name} is {value}.
has: "{name} has {label}."
lacks: "{name} has no {word}."
regular_hours: I went by the regular hours; holidays and seasons may differ.
no_distance: I could not go by distance to {value}.
not_listed_under: "{things} not listed under {value}"
listed_under: "{things} listed under {value}"
listed_without: "{name} is listed without “{label}”."
listed_with: "{name} is listed with “{label}”."
has_unknown: I don't know whether {name} has {label}.
yes_answer: Yes.
no_answer: No.
"yes": "yes"
"no": "no"
note: "On {label}, {name} says: “{value}”"
address: "{name} is at {value}."
only_town: "{name} is in {value}. I don't know the street."
in_town: "{name} is in {value}."
room_price_unknown: "I don't know what that kind of room costs at {name}. The only price I have is {value}, which may be for another room."
takes_place: "{name} takes place {when}."
took_place: "{name} is over. It took place {when}."
is_cancelled: "{name} is cancelled. It was to take place {when}."
is_postponed: "{name} is postponed. It was to take place {when}, and I know of no new date."
is_postponed_to: "{name} is postponed. It was to take place {when}. The listing says: “{value}”"
card.cancelled: cancelled (was planned {when})
card.postponed: postponed (was planned {when})
later_dates: After that it takes place {when}.
distance: "{name} is {distance} from {value} as the crow flies."
and_more: "{count} more"
not_known: I don't know the {label} of {name}.
not_mentioned: I have no information about {label} at {name}.
cannot_say: I don't know that about {name}.
no_details: I don't know the details.
ask_them: "You can ask them: {contact}"
dispute_noted: Thank you for telling me. I have noted it, so that the details of {name} can be checked.
quote_faq: "From the FAQ of {name}: “{question}” – “{value}”"
closest_passage: I have nothing definite on {label}; this comes closest.
quote_description: "The description of {name} says: “{value}”"

no_differences: I know of no differences between {first} and {second}.
unknown_value: not stated
has_more: "{name} has the higher {label}."
has_less: "{name} has the lower {label}."
compare_which: Which two would you like to compare?

is_open: "{name} is open {when}."
is_closed: "{name} is closed {when}."
closed_for_good: "{name} has closed for good."
opens_again: It opens again {when}.
hours_of_day: "{name} is open {day}: {times}."
hours_that_day: "Hours {day}: {times}."
hours_of_days: "Opening hours of {name}: {times}."
hours_exceptions: "Exceptions: {times}."
hours_of_dates: "{name} is open only on certain dates: {times}."
hours_follow_sun: The times follow the sun, and are given as they are {day}.
times_unknown: times not known
from_day: from {first}
free: free
closed: closed
all_day: all day
daily: daily
unconfirmed: unconfirmed
these_days: in the coming days

now: now
today: today
tomorrow: tomorrow
on_day: on {day}
at_time: "{day} at {time}"
from_time: "{day} from {time}"
between_times: "{day}, {first}–{last}"
days: from {first} to {last}

book_which: {one: "Would you like to book that one?", other: "Which one would you like to book?"}
book_by_contact: "I can't book {name} for you, but you can reach them here: {contact}"
book_no_contact: I can't book {name} for you, and I have no contact details for them.
book_ask.arrival: When would you like to arrive at {name}?
book_ask.departure: How many nights would you like to stay?
book_ask.time: For which day and time?
book_ask.party: For how many people?
book_ask.other: "{name} also asks for your {label}. What shall I fill in?"
book_ask.adults: "How many adults are coming?"
book_ask.side: "Is {when} the day you arrive or the day you leave?"
button.arrival: "Arrival"
button.departure: "Departure"
book_resume: "Back to your booking at {name}."
book_ended: "I have dropped the booking at {name}. Nothing was booked."
book_objection: "Please note: {value}"
unit.adult: {one: "{number} adult", other: "{number} adults"}
unit.child: {one: "{number} child", other: "{number} children"}
no_such_room: "I know of no such room at {name}."
book_unchanged: I have changed nothing. You can give me another date, or number of nights or people.
book_past: That is in the past.
book_confirm: "{summary}. Shall I prepare the booking link?"
book_hand_over: Here is the link with your details filled in. Nothing is booked yet; please finish on the website of {name}.
book_cancelled: All right, I've dropped that. Nothing was booked.

forecast: Forecast for {name}.
no_forecast: I have no forecast for {name} {when}.
no_forecast_at_all: I have no current forecast.
weather_where: Which place would you like the forecast for?
at_times: at times {value}
precipitation: chance of precipitation {value}

departures: "Next departures from {name}, according to the timetable:"
last_departure: "Last departure from {name}, according to the timetable:"
departure: "{when}: line {line} to {headsign}"
departure_no_line: "{when}: to {headsign}"
no_such_headsign: None of them ends at {value}, and I don't know the stops along the way.
no_departures: I know of no departures from {name} in the coming days.
no_timetables: I have no timetables.
which_stop: From which stop?

example.search: Which {things} are there?
example.search_in: Show me {things} in {place}
example.about: Tell me about {name}

button.more: Show more
button.show: Show them
button.loosen: Drop “{value}” ({count})
button.book: Book
button.confirm: Yes, please
button.cancel: Cancel
button.finish: Continue at {name}

unit.star: {one: "{number} star", other: "{number} stars"}
unit.person: {one: "{number} person", other: "{number} people"}
unit.night: {one: "{number} night", other: "{number} nights"}
unit.review: {one: "{number} review", other: "{number} reviews"}
unit.inhabitant: {one: "{number} inhabitant", other: "{number} inhabitants"}
