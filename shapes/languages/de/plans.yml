# Day plans: the words that ask for one or change it, and the sentences that tell it.
cues:
  plan: plan, plane, planst, planen Sie, organisiere, gestalte, Programm für (uns|mich|unseren|meinen|einen)
  plan_last: planen, durchplanen, organisieren, gestalten, zusammenstellen, verplanen
  itinerary: >-
    Tagesplan, Tagesprogramm, Tagesablauf, Tagesplanung, Reiseplan, Ausflugsplan, (mach|mache|erstell|erstelle|gib) [mir|uns] [bitte] (einen Plan|ein Programm),
    (einen Plan|ein Programm) (machen|erstellen|zusammenstellen)
  intending: (ich|wir) (plane|planen), (planen|plane) (wir|ich), nach Plan, laut Plan
  the_plan: (im|zum|vom|in den|aus dem|unseren|meinen) (Plan|Tagesplan)
  what_should: was (soll|sollen|sollte|sollten) (ich|wir), was machen wir
  other_matter: (Fahrt|Anreise|Abreise|Verbindung|Route|Hochzeit) planen, (meine|eine|unsere|die) (Fahrt|Anreise|Verbindung|Route|Hochzeit), wie (komme ich|kommen wir), (meine|unsere) (Buchung|Reservierung)
  day: Tag, Wochenende, Aufenthalt, Besuch, Ausflug, Urlaub, Tagesausflug, Regentag, Familientag, Urlaubstag
  days: Tage, Tagen
  whole_day: ganzen Tag, ganzer Tag, ganztägig
  today: heute, jetzt
  part.morning: Vormittag, Vormittagsprogramm, vormittags, morgens, (den|am|einen) Morgen, vor dem Mittagessen
  part.lunch: Mittagessen, Mittagspause, mittags, Mittag, Lunch
  part.afternoon: Nachmittag, Nachmittagsprogramm, nachmittags, nach dem Mittagessen
  part.dinner: Abendessen, Nachtessen, Dinner
  part.evening: Abend, Abendprogramm, abends, nach dem Abendessen
  greeting: guten (Morgen|Abend|Tag), schönen (Tag|Abend|Nachmittag) noch
  swap: tausch, tausche, tauschen, austauschen, ersetze, ersetzen, ändere, ändern, wechseln, (etwas|was) anderes, woanders, (ein|eine|einen) (anderes|andere|anderen), Alternative
  all: alles, (einen anderen|ein anderer|anderer) Plan
  drop: ohne, kein, keine, keinen, nicht, streich, streiche, lass, entferne, vergiss, überspringe
  include: auch, dazu, mit, inklusive, hinzu, hinzufügen, einbauen, einplanen, aufnehmen, stattdessen, lieber, unbedingt
  instead: stattdessen, lieber, doch, ich meine, ich meinte, verschieb, verschiebe
  only: nur, bloß
  stop.1: (erste|ersten) (Station|Stopp|Punkt), (Station|Punkt|Nummer) 1
  stop.2: (zweite|zweiten) (Station|Stopp|Punkt), (Station|Punkt|Nummer) 2
  stop.3: (dritte|dritten) (Station|Stopp|Punkt), (Station|Punkt|Nummer) 3
  stop.4: (vierte|vierten) (Station|Stopp|Punkt), (Station|Punkt|Nummer) 4
  stop.5: (fünfte|fünften) (Station|Stopp|Punkt), (Station|Punkt|Nummer) 5
  stop.-1: (letzte|letzten) (Station|Stopp|Punkt)
  start: Start, starten, starte, anfangen, fang, beginnen, beginne, Beginn, los, losgehen, ausschlafen
  until: bis, zurück [um|bis], fertig [um|bis], Ende [um]
  later: später, ausschlafen, zu früh, nicht so früh
  earlier: früher, eher, zu spät
  next_day: (nächsten|nächster|folgenden|zweiten|dritten) Tag, Tag danach, Folgetag
  calendar: Kalender, ics, (zeig|zeige) [mir] [nochmal] den Plan, zurück zum Plan
  cheaper: günstiger, günstigeres, billiger, billigeres, zu teuer
  from: ab, vom, von, (wohnen|wohne|sind|bin|übernachten|übernachte) (im|in|am), (Start|starten|starte) (im|in|am|beim)
  here: von hier [aus], ab hier, von (meinem|unserem) Standort
  article: der, die, das, den, dem, ein, eine, einen
  question: wo, wann, welche, welcher, welches, wer, warum, wie (viel|weit|lange|teuer|ist), erzähl, erzähle, was (ist|kostet), hat (der|die|das), ist (der|die|das), zeig mir, zeige mir
  unapplied: mit dem (Auto|Rad|Fahrrad|Taxi), haben ein Auto, (wenig|nicht viel) (laufen|gehen)
  mood: entspannten, gemütlichen, romantischen, Entspanntes, Gemütliches, Romantisches
  departing: (Zug|Bus|Fähre|Flug) (fährt|geht)
replies:
  heading: Hier ist ein Plan für {date}.
  heading.rest: Hier ist ein Plan für den Rest des Tages.
  nothing: Für {date} habe ich nichts gefunden, was passt, geöffnet und rechtzeitig erreichbar ist.
  no_positions: Ich kann {date} nicht planen, weil ich nicht weiß, wo die Orte liegen. Fragen Sie mich stattdessen nach Ideen.
  no_time_left: Für {date} bleibt keine Zeit mehr zu planen. Nennen Sie einen anderen Tag oder andere Uhrzeiten.
  chosen_from: "Zur Auswahl standen: {things}."
  meal_from: "Gesucht habe ich {part}: {things}."
  price_each: Die Preisgrenze gilt je Aktivität, nicht für das Essen oder den ganzen Tag.
  starts_at: Sie brechen frühestens um {time} Uhr auf.
  ends_by: Die letzte Station endet spätestens um {time} Uhr.
  from_here: Er beginnt an Ihrem Standort.
  from_thing: "Ausgangspunkt: {name}."
  from_town: Er beginnt im Zentrum von {name}.
  no_origin: Ich weiß nicht, wo Sie starten, daher beginnt er an der ersten Station. Sagen Sie es mir oder teilen Sie Ihren Standort.
  left_out: Ich habe {part} nichts gefunden, was passt, geöffnet und rechtzeitig erreichbar ist, und das ausgelassen.
  walks_only: Ich habe keinen Fahrplan und plane daher nur, was zu Fuß erreichbar ist.
  no_other: Ich habe {part} nichts anderes gefunden, daher bleibt es dabei.
  no_longer: {one: "{name} passt nicht mehr hinein.", other: "{name} passen nicht mehr hinein."}
  missed: "{value} konnte ich nicht unterbringen: Ich habe keine Zeit gefunden, zu der es geöffnet, passend und erreichbar ist."
  missed_position: "{value} konnte ich nicht unterbringen, weil ich den genauen Ort nicht kenne."
  not_for_meals: "{value} konnte ich beim Essen nicht berücksichtigen."
  bad_weather: Für {name} ist Niederschlag vorhergesagt, daher habe ich Stationen für drinnen bevorzugt.
  way_back: "Der Rückweg: {way}."
  no_way_back: Ab {name} habe ich keinen Rückweg gefunden, weder zu Fuß noch im Fahrplan.
  lengths_assumed: Wie lange ein Besuch dauert, ist meine Annahme.
  nothing_booked: Gebucht ist nichts.
  offer: Soll ich auch {date} planen?
  changed: "Neu {part}: {name} statt {old}."
  unchanged: Der Plan bleibt, wie er ist. Falls Sie ihn ändern möchten, welche Station oder Tageszeit meinen Sie?
  shut_all_week: {one: "Laut Öffnungszeiten ist {name} in den nächsten sieben Tagen geschlossen.", other: "Laut Öffnungszeiten sind {name} in den nächsten sieben Tagen geschlossen."}
  which: Welche Station soll ich tauschen?
  when: "{part} {first}–{last}"
  walk: ab {start} etwa {duration} zu Fuß, Aufbruch um {time}
  same_spot: direkt bei {start}
  asked_for: wie gewünscht
  programme_unknown: Programm nicht bekannt
  exposed: womöglich draußen bei nassem Wetter
  wishes_unknown: ob es Ihre übrigen Wünsche erfüllt, ist nicht belegt
  part.morning: Vormittag
  part.lunch: Mittagessen
  part.afternoon: Nachmittag
  part.dinner: Abendessen
  part.evening: Abend
  for.morning: für den Vormittag
  for.lunch: zum Mittagessen
  for.afternoon: für den Nachmittag
  for.dinner: zum Abendessen
  for.evening: für den Abend
  button.swap: Etwas anderes {part}
  button.next_day: Den nächsten Tag planen
  calendar: In den Kalender
