# The bot's own sentences. A destination can replace any of them in shapes/replies.de.yml.
locale: de
format.date: EEE d. MMMM

greet: "Hallo! Ich kenne {topics} in {destination}. Was suchen Sie?"
help: "Ich bin ein automatischer Assistent für {destination}. Ich kenne {topics}. Fragen Sie nach einem bestimmten Namen oder sagen Sie mir, was Sie suchen. Eingrenzen können wir es dann gemeinsam."
thanks: Gern geschehen!
goodbye: Auf Wiedersehen und einen schönen Aufenthalt!
affirm: Was möchten Sie wissen?
deny: In Ordnung. Melden Sie sich, wenn Sie noch etwas brauchen.
restart: Fangen wir von vorn an. Was suchen Sie?
human: "Ich bin ein automatischer Assistent. Persönlich hilft man Ihnen hier weiter: {contact}"
human_no_contact: Ich bin ein automatischer Assistent. Das örtliche Tourismusbüro hilft gern weiter.
ask_any_office: Das örtliche Tourismusbüro hilft gern weiter.
handover.complaint: Das tut mir leid. Darum muss sich ein Mensch kümmern, und ich bin ein automatischer Assistent.
handover.loss: Fundsachen kann ich selbst weder suchen noch aufnehmen. Gehen Sie bei Diebstahl oder verlorenem Ausweis auch zur Polizei.
handover.refund: Zahlungen kann ich weder einsehen noch erstatten.
handover.change: Buchungen kann ich weder einsehen noch ändern oder stornieren.
handover.where_booked: Bitte wenden Sie sich an die Stelle, bei der Sie gebucht haben.
handover.provider: "Bitte wenden Sie sich an {name}: {contact}"
handover.office: "Persönlich hilft man Ihnen hier weiter: {contact}"
emergency.call: Rufen Sie sofort {phone} an. Das ist der Notruf.
emergency.call_ambulance: Rufen Sie sofort {phone} an, den Rettungsdienst.
emergency.no_country: Die Nummer dieses Landes kenne ich nicht, aber {phone} gilt in ganz Europa und auf den meisten Mobiltelefonen.
emergency.mountain: "Bergrettung: {phone}."
emergency.air: "Flug- und Bergrettung: {phone}."
emergency.ambulance: "Rettungsdienst: {phone}."
emergency.fire: "Feuerwehr: {phone}."
emergency.police: "Polizei: {phone}."
emergency.advice: Sagen Sie, wo Sie sind und was passiert ist. Ich kann nicht für Sie anrufen.
emergency.nearest: "Die nächste ärztliche Hilfe, die ich kenne:"
emergency.local: "Ärztliche Hilfe in der Gegend:"
emergency.in_case: Im Notfall rufen Sie {phone} an.
button.call: "{phone} anrufen"
care.nearest: Am nächsten liegt {name}.
care.one: "Hier hilft man Ihnen: {name}."
care.open: "{name} hat jetzt geöffnet."
care.none_open: Soweit ich weiß, ist jetzt überall geschlossen. Rufen Sie also zuerst an.
care.on_call: "Medizinischer Rat rund um die Uhr: {phone}."
off_topic: "Dabei kann ich leider nicht helfen. Ich kenne aber {topics} in {destination}."
no_answer_known: Das weiß ich leider nicht. Ich kenne {topics} in {destination}.
ask_office: "Hier können Sie nachfragen: {contact}"
not_understood: Das habe ich leider nicht verstanden. Was suchen Sie?
empty: Ich verstehe leider nur Text. Was suchen Sie?
other_language: Diese Sprache spreche ich leider nicht. Bitte schreiben Sie mir auf {value}.
too_long: Das ist mehr, als ich auf einmal lesen kann. Bitte bleiben Sie unter {count} Zeichen.
error: Entschuldigung, bei mir ist etwas schiefgegangen. Bitte versuchen Sie es gleich noch einmal.
sources: {one: "Quelle: {value}", other: "Quellen: {value}"}
quoted: „{value}“

found: {one: "Dazu passt {count} {things}.", other: "Dazu passen {count} {things}."}
first_few: {one: "Hier ist {count} {things}.", other: "Hier sind {count} {things}."}
count: Ich kenne {count} {things}.
page: "Weitere {things} ({first} bis {last} von {count}):"
no_more: Das waren alle, die ich kenne.
none_found: Ich kenne leider keine {things}.
none_listed: "Eine eigene Liste habe ich dafür nicht: {things}."
instead: Ich kenne aber {count} {things}.
no_data: Zu {value} habe ich für {things} leider keine Angaben. Ich kann daher nicht sagen, was passt.
apart_from_that: Davon abgesehen kenne ich {count} {things}.
loosen: Ohne „{value}“ hätte ich {count} {things}.
left_aside: "{value} konnte ich nicht berücksichtigen."
unknown_place: Ich kenne nur {destination} und dort keinen Ort namens „{name}“.
hours_unknown_for: {one: "Bei einem weiteren kenne ich die Öffnungszeiten nicht.", other: "Bei {count} weiteren kenne ich die Öffnungszeiten nicht."}
unknown_for: {one: "Bei einem weiteren fehlt mir die Angabe zu „{label}“.", other: "Bei {count} weiteren fehlt mir die Angabe zu „{label}“."}
no_availability: Ob {when} etwas frei ist, kann ich leider nicht sehen.
no_hours: Ihre Öffnungszeiten kenne ich nicht.
several_rooms: Ein einzelnes Zimmer für {party} kenne ich nicht; Sie brauchen vielleicht mehrere.
by_address: Ich bin nach den Adressen gegangen; es kann also weitere geben.
by_timetable: Das gilt laut Betriebszeiten; eine aktuelle Meldung habe ich dafür nicht.
ordered_instead: Was hier als „{value}“ gilt, weiß ich nicht; deshalb habe ich nach dem Preis sortiert.
cannot_order: Nach {label} kann ich nicht sortieren, dazu fehlen mir die Angaben.
no_anchor: Ich weiß nicht, wo Sie sind, und konnte die Entfernung daher nicht berücksichtigen. Nennen Sie dafür einen Ort oder teilen Sie Ihren Standort.
second_choice: Als zweite Wahl hätte ich {count} {things}.
nearest_first: Die nächstgelegenen stehen oben.
ascending: Sortiert nach {label}, aufsteigend.
descending: Sortiert nach {label}, absteigend.
ideas.noun: {one: Idee, other: Ideen}
ideas.ages: "{things} im Alter von {value} Jahren"
ideas.cheap: "{things} für wenig Geld"
ideas.forecast: "Für {name} ist {value} vorhergesagt, daher stehen Ideen für drinnen oben."
ideas.precipitation: Niederschlag
ideas.ages_unknown: Wo kein Alter steht, weiß ich nicht, für welches es passt.
ideas.no_highlights: Highlights sind hier nicht markiert, daher sind das allgemeine Ideen.
why.open: "{when} geöffnet"
why.by_class: der Art nach wohl {value}
why.by_venue: dem Veranstaltungsort nach wohl {value}
why.kind: "Kategorie: {things}"
why.hours_unknown: Öffnungszeiten unbekannt
stand_in: „{value}“ habe ich nicht auf meiner Karte. Ich habe daher ab {name} gemessen, das danach benannt ist.
which_kind: Was genau suchen Sie?

with: "{things} mit {value}"
without: "{things} ohne {value}"
not: "{things}, die nicht {value} sind,"
not.n.one: "{things}, das nicht {value} ist,"
not.f.one: "{things}, die nicht {value} ist,"
not.m.one: "{things}, der nicht {value} ist,"
outside: "{things} außerhalb von {value}"
other_than: "{things} außer {value}"
called: "{things} namens {value}"
having: "{things} mit {label} {value}"
not_having: "{things} mit {label} außer {value}"
near: "{things} in der Nähe von {value}"
not_near: "{things} abseits von {value}"
within: "{things} im Umkreis von {distance} von {value}"
beyond: "{things}, mehr als {distance} von {value} entfernt,"
you: Ihrem Standort
open: "{things}, {value} geöffnet,"
shut: "{things}, {value} geschlossen,"
not_dated: "{things}, aber nicht {value},"
mentioning: "{things} mit {value} im Namen oder in der Beschreibung"
one_to_five: Ein Zwei Drei Vier Fünf
range: "{low} bis {high}"
at_least: mindestens {value}
more_than: mehr als {value}
at_most: höchstens {value}
less_than: weniger als {value}
clock.less_than: vor {value} Uhr
clock.at_most: bis {value} Uhr
clock.more_than: nach {value} Uhr
clock.at_least: ab {value} Uhr
away: "{distance} entfernt"

which_named: Den Namen „{name}“ gibt es hier {count}-mal. Was davon meinen Sie?
which_one: Was davon meinen Sie?
which_place: Um welchen Betrieb oder Ort geht es?
no_list_yet: Ich habe Ihnen noch nichts vorgeschlagen. Was suchen Sie?
lost_track: Unsere Angaben haben sich geändert, deshalb habe ich den Faden verloren.
outdated: Unsere Angaben haben sich seit dieser Antwort geändert. Bitte suchen Sie noch einmal, oder nennen Sie mir den Namen.
list_changed: Die Liste hat sich geändert, deshalb beginne ich von vorn.
list_too_short: {one: "Ich hatte nur einen Vorschlag. Meinen Sie den?", other: "Ich hatte nur {count} Vorschläge. Welchen meinen Sie?"}
unknown_name: „{name}“ kenne ich in {destination} nicht.
not_in_place: In {place} kenne ich „{name}“ nicht, aber anderswo.
where_are_you: Von wo aus soll ich suchen? Nennen Sie einen Ort oder teilen Sie Ihren Standort.
no_position: Wo {name} genau liegt, weiß ich nicht.

fact: "{label} von {name}: {value}"
has: "{name} bietet {label}."
lacks: "{word} gibt es bei {name} nicht."
regular_hours: Das sind die regulären Zeiten; an Feiertagen und je nach Saison können sie abweichen.
no_distance: Nach der Entfernung zu {value} konnte ich nicht suchen.
not_listed_under: "{things} außerhalb der Rubrik {value}"
listed_under: "{things} aus der Rubrik {value}"
listed_without: "Bei {name} ist vermerkt: ohne „{label}“."
listed_with: "Bei {name} ist „{label}“ vermerkt."
has_unknown: Ob {name} {label} bietet, weiß ich nicht.
yes_answer: Ja.
no_answer: Nein.
"yes": ja
"no": nein
note: "{label} laut {name}: „{value}“"
address: "{name} hat die Adresse {value}."
only_town: "{name} liegt in {value}. Die Straße kenne ich nicht."
in_town: "{name} ist in {value}."
room_price_unknown: "Was so ein Zimmer bei {name} kostet, weiß ich nicht. Ich kenne nur den Preis {value}, der für ein anderes Zimmer gelten kann."
takes_place: "{name} findet {when} statt."
took_place: "{name} hat bereits {when} stattgefunden."
is_cancelled: "{name} ist abgesagt. Geplant war die Veranstaltung {when}."
is_postponed: "{name} ist verschoben. Geplant war die Veranstaltung {when}; einen neuen Termin kenne ich nicht."
is_postponed_to: "{name} ist verschoben. Geplant war die Veranstaltung {when}. Im Eintrag steht: „{value}“"
card.cancelled: abgesagt (war {when} geplant)
card.postponed: verschoben (war {when} geplant)
later_dates: Die nächsten Termine danach sind {when}.
distance: "{name} ist {distance} Luftlinie von {value} entfernt."
and_more: "{count} weitere"
not_known: Zu {label} habe ich für {name} keine Angabe.
not_mentioned: Zu {label} habe ich für {name} keine Angabe.
cannot_say: Dazu habe ich bei {name} leider keine Angabe.
no_details: Näheres weiß ich nicht.
ask_them: "Sie können dort nachfragen: {contact}"
dispute_noted: Danke für den Hinweis. Ich habe ihn notiert, damit die Angaben zu {name} geprüft werden können.
quote_faq: "Aus den häufigen Fragen zu {name}: „{question}“ – „{value}“"
closest_passage: Zu {label} habe ich nichts Genaues; am nächsten kommt das Folgende.
quote_description: "In der Beschreibung von {name} steht: „{value}“"

no_differences: Ich kenne keine Unterschiede zwischen {first} und {second}.
unknown_value: keine Angabe
has_more: "{label}: höher bei {name}."
has_less: "{label}: niedriger bei {name}."
compare_which: Welche zwei möchten Sie vergleichen?

is_open: "{name} hat {when} geöffnet."
is_closed: "{name} hat {when} geschlossen."
closed_for_good: "{name} hat dauerhaft geschlossen."
opens_again: Geöffnet ist wieder {when}.
hours_of_day: "{name} hat {day} geöffnet: {times}."
hours_that_day: "Öffnungszeiten {day}: {times}."
hours_of_days: "Öffnungszeiten von {name}: {times}."
hours_exceptions: "Ausnahmen: {times}."
hours_of_dates: "{name} ist nur an bestimmten Tagen geöffnet: {times}."
hours_follow_sun: Die Zeiten richten sich nach der Sonne und gelten so {day}.
times_unknown: Zeiten nicht bekannt
from_day: ab {first}
free: kostenlos
closed: geschlossen
all_day: durchgehend
daily: täglich
unconfirmed: unbestätigt
these_days: in den nächsten Tagen

now: jetzt
today: heute
tomorrow: morgen
on_day: am {day}
at_time: "{day} um {time} Uhr"
from_time: "{day} ab {time} Uhr"
between_times: "{day} von {first} bis {last} Uhr"
days: von {first} bis {last}

book_which: {one: "Möchten Sie dort buchen?", other: "Wo möchten Sie buchen?"}
book_by_contact: "Ich kann {name} nicht für Sie buchen. Bitte fragen Sie direkt dort an: {contact}"
book_no_contact: Ich kann {name} nicht für Sie buchen und habe auch keine Kontaktdaten.
book_ask.arrival: Wann möchten Sie bei {name} anreisen?
book_ask.departure: Wie viele Nächte möchten Sie bleiben?
book_ask.time: Für welchen Tag und welche Uhrzeit?
book_ask.party: Für wie viele Personen?
book_ask.other: "{name} fragt außerdem nach: {label}. Was soll ich eintragen?"
book_ask.adults: "Wie viele Erwachsene kommen mit?"
book_ask.side: "Ist {when} Ihr Anreise- oder Ihr Abreisetag?"
button.arrival: "Anreise"
button.departure: "Abreise"
book_resume: "Zurück zu Ihrer Buchung bei {name}."
book_ended: "Die Buchung bei {name} habe ich verworfen. Es wurde nichts gebucht."
book_objection: "Bitte beachten Sie: {value}"
unit.adult: {one: "{number} Erwachsener", other: "{number} Erwachsene"}
unit.child: {one: "{number} Kind", other: "{number} Kinder"}
no_such_room: "Ein solches Zimmer kenne ich bei {name} nicht."
book_unchanged: Ich habe nichts geändert. Nennen Sie mir gern ein anderes Datum oder eine andere Zahl von Nächten oder Personen.
book_past: Das liegt in der Vergangenheit.
book_confirm: "{summary}. Soll ich den Buchungslink vorbereiten?"
book_hand_over: Hier ist der Link mit Ihren Angaben. Gebucht ist noch nichts; bitte schließen Sie auf der Website von {name} ab.
book_cancelled: In Ordnung, dann lassen wir das. Es wurde nichts gebucht.

forecast: Vorhersage für {name}.
no_forecast: Für {name} habe ich {when} keine Vorhersage.
no_forecast_at_all: Ich habe keine aktuelle Vorhersage.
weather_where: Für welchen Ort möchten Sie das Wetter wissen?
at_times: zeitweise {value}
precipitation: Niederschlagsrisiko {value}

departures: "Nächste Abfahrten ab {name} laut Fahrplan:"
last_departure: "Letzte Abfahrt ab {name} laut Fahrplan:"
departure: "{when}: Linie {line} nach {headsign}"
departure_no_line: "{when}: nach {headsign}"
no_such_headsign: Keine Fahrt hat {value} als Ziel, und die Zwischenhalte kenne ich nicht.
no_departures: Ab {name} kenne ich in den nächsten Tagen keine Abfahrten.
no_timetables: Fahrpläne habe ich leider nicht.
which_stop: Ab welcher Haltestelle?

example.search: Welche {things} gibt es?
example.search_in: Zeig mir {things} in {place}
example.about: Erzähl mir etwas über {name}

button.more: Mehr zeigen
button.show: Anzeigen
button.loosen: Ohne „{value}“ ({count})
button.book: Buchen
button.confirm: Ja, bitte
button.cancel: Abbrechen
button.finish: Weiter bei {name}

unit.star: {one: "{number} Stern", other: "{number} Sterne"}
unit.star.in_phrase: {one: "{number} Stern", other: "{number} Sternen"}
unit.person: {one: "{number} Person", other: "{number} Personen"}
unit.night: {one: "{number} Nacht", other: "{number} Nächte"}
unit.review: {one: "{number} Bewertung", other: "{number} Bewertungen"}
unit.inhabitant: "{number} Einwohner"
unit.minute: "{number} Min."
unit.hour: "{number} Std."
unit.percent: "{number} %"
