# Journeys: the words that ask for one, and the sentences that tell it. docs/developers/languages.md says what each list does.
cues:
  way: >-
    wie (komme|komm|kommen|kommt|gelange|gelangen|gelangt|fahre|fahren|fährt|gehe|gehen|laufe) (ich|wir|man), (komme|kommen|kommt) (ich|wir|man), wie (kann|können) (ich|wir|man),
    wegbeschreibung, anfahrt, (der|den|beste|besten|schnellste|schnellsten|kürzeste|kürzesten) weg, (die|eine|beste|schnellste) route, rückweg, rückfahrt, (bring|bringen sie|bringe) (mich|uns),
    wie lange (brauche|brauchen|braucht|fahre|fahren|fährt|gehe|gehen|geht|laufe|laufen|läuft) (ich|wir|man), wie lange dauert (es|die fahrt|der weg), fahrzeit
  reach: wie (erreiche|erreichen|erreicht) (ich|wir|man)
  going: ich (will|möchte|muss), wir (wollen|möchten|müssen), fahren, fahrt, reisen
  being: (muss|müssen|will|wollen|möchte|möchten|soll|sollte) [ich|wir], ankunft, ankommen
  being_at: in, im, am, beim, an der, bei der
  being_end: sein, ankommen, ankunft
  from: von, vom, ab, aus, (ich bin|wir sind|wohne|wohnen|übernachte|wir übernachten) [gerade|jetzt] (in|im|am|beim|an), zwischen
  to: nach, zu, zum, zur, ins, in (die|den|das), (auf|an) (die|den|das), aufs, ans, bis, richtung
  within: in, von
  article: der, die, das, dem, den, meinem, meiner, unserem, unserer, mein, unser, diesem, dieser
  some: ein, eine, einen, einem, einer
  nearest: nächste, nächsten, nächster, nächstgelegene, nächstgelegenen
  here: hier, hierher, (mein|meinem|unserem) standort, meiner position
  there: dort, dorthin, dahin, da, hin
  back: zurück, rückweg, rückfahrt, retour, gegenrichtung, umgekehrt
  ride: öffentlichen verkehrsmitteln, öffentliche verkehrsmittel, öffentlich, öffis, öpnv, öv, verbindung, verbindungen, abfahrt
  bus: bus, busse, bussen, skibus, nachtbus, postbus, shuttle, busverbindung, busverbindungen
  train: zug, züge, bahn, s-bahn, zugverbindung, zugverbindungen, bahnverbindung
  tram: tram, straßenbahn
  metro: u-bahn, metro
  ferry: fähre, mit dem (schiff|boot)
  walk: zu fuß, fußweg, laufen, laufe, läuft
  arrive: ankommen, ankunft, ankomme, ankommt, (da|dort|zurück) sein
  when_to_leave: wann (muss|müssen|soll|sollen|sollte|sollten) (ich|wir) (los|losgehen|losfahren|aufbrechen)
  catching: erwischen, erreichen, kriegen, bekommen, nehmen
  leave: abfahren, abfahrt, losfahren, los, starten, aufbrechen
  first: erste, ersten, erster, früheste, frühesten, frühester
  last: letzte, letzten, letzter, späteste, spätesten, spätester
  later: später, spätere, späteren, späterer, danach, (die|der|den) nächste, nächste verbindung
  earlier: früher, frühere, früheren, früherer, davor, vorher, eher
  today: heute, jetzt
  direct: direkt, direkte, direkten, direkter, direktverbindung, umsteigefrei, ohne [zu] (umsteigen|umstieg|umstiege|umzusteigen), nicht umsteigen, kein umstieg
  unapplied: >-
    (mit|per) [dem|einem|meinem|unserem|der|den] (auto|wagen|taxi|rad|fahrrad|fahrrädern|e-bike|motorrad|flugzeug|rollstuhl|kinderwagen|hund|gepäck|ski|seilbahn|gondel),
    taxi, barrierefrei, am (billigsten|günstigsten), (nicht mit dem|nicht mit der|ohne|kein|keinen) (bus|zug|bahn|tram|fähre|fußweg), nicht (zu fuß|laufen)
  other_matter: >-
    wie (viel|viele|weit|oft), wieviel, ticket, tickets, fahrkarte, fahrkarten, fahrschein, kostet, kosten, preis, preise, zahlen, bezahlen, gratis, kostenlos, gästekarte,
    erlaubt, darf, dürfen, buchen, reservieren, verloren, vergessen, verpasst, wetter, wanderung, wanderweg, wandern
  filler: >-
    und, was ist mit, wie wäre es, wie, was, wann, welcher, welche, welchen, um wie viel uhr, ist, sind, gibt es, gibt's, es, geht, gehen, fährt, fahren, kommen, nehmen, noch, auch, etwas, bitte, ok, okay, dann, denn, stattdessen,
    ein, eine, einen, einem, der, die, das, dem, den, ich, wir, man, mir, uns, mich, kann, können, sie, zeig, zeige, zeigen, mit, per, für, am besten, am schnellsten, schnell, nächste, nächster, nächsten,
    ein bisschen, viel, danke, aber, lieber, doch, nein, wieder, nur, aus, am, um, in, im, ab, von, nach, zu, sein, brauche, suche, fahrplan, wenn, spätestens, hinauf, hinunter
replies:
  your_position: Ihrem Standort
  heading.leave: "Von {origin} nach {goal}, {day}:"
  heading.arrive: "Von {origin} nach {goal}, Ankunft {day} bis {time}:"
  heading.first: "Erste Verbindung von {origin} nach {goal}, {day}:"
  heading.last: "Letzte Verbindung von {origin} nach {goal}, {day}:"
  ride: "{departs} {vehicle} ab {start}, an {end} {arrives}"
  towards: "{vehicle} Richtung {headsign}"
  line: "{vehicle} {line}"
  walk: "{departs} Zu Fuß von {start} bis {end}, etwa {duration}"
  about: ca. {time}
  on_day: "{time} ({day})"
  total: {one: "Ankunft {time}, Dauer {duration}, ein Umstieg.", other: "Ankunft {time}, Dauer {duration}, {count} Umstiege."}
  total_direct: Ankunft {time}, Dauer {duration}.
  vehicle.bus: Bus
  vehicle.train: Zug
  vehicle.tram: Tram
  vehicle.metro: U-Bahn
  vehicle.ferry: Fähre
  vehicle.cable car: Seilbahn
  vehicle.funicular: Standseilbahn
  vehicle.ride: Linie
  walks_estimated: Fußwege sind nach der Luftlinie geschätzt, ohne Wege und Steigungen.
  times_estimated: Für die Haltestellen mit „ca.“ nennt der Fahrplan keine Zeit. Seien Sie etwas früher dort.
  headway: "{vehicle} fährt ohne feste Zeiten, im Abstand von etwa {duration}."
  sooner_estimated: Nach geschätzten Zeiten gibt es auch eine Verbindung ab ca. {departs}, Ankunft ca. {arrives}.
  walk_is_quicker: Zu Fuß geht es am schnellsten.
  or_walk: Zu Fuß dauert es etwa {duration}.
  from_position: Ich bin von Ihrem Standort ausgegangen.
  from_conversation: Als Start habe ich {origin} aus unserem Gespräch genommen. Sagen Sie mir, wenn Sie woanders starten.
  time_passed: Diese Zeit ist vorbei, daher habe ich ab jetzt gesucht.
  none_that_day: Mein Fahrplan hat {day} keine Verbindung mehr. Dies ist die nächste.
  none_all_day: Mein Fahrplan hat {day} keine Verbindung. Dies ist die nächste.
  none_in_time: Mein Fahrplan hat keine Verbindung, die früh genug ist. Dies ist die nächste.
  none_later: Mein Fahrplan hat binnen einer Woche keine spätere Verbindung von {origin} nach {goal}.
  none_earlier: Mein Fahrplan hat keine frühere Verbindung von {origin} nach {goal}, die Sie noch erreichen.
  none: Mein Fahrplan hat {day} und in der Woche danach keine Verbindung von {origin} nach {goal}.
  no_stop: Mein Fahrplan hat im Umkreis von {distance} von {name} keine Haltestelle.
  no_timetable: Ich habe keinen Fahrplan und kann daher nichts zu Bus und Bahn sagen.
  outside_timetable: Für {date} habe ich keinen Fahrplan.
  straight_line: Von {origin} nach {goal} sind es {distance} Luftlinie.
  distance: Die Entfernung beträgt {distance}.
  same_place: "{name} ist Start und Ziel zugleich. Wohin möchten Sie?"
  address: "Die Adresse von {name} ist {value}."
  ask_origin: Wo starten Sie? Nennen Sie einen Ort oder eine Haltestelle, oder teilen Sie Ihren Standort.
  ask_position: Wo sind Sie? Nennen Sie einen Ort oder eine Haltestelle, oder teilen Sie Ihren Standort.
  ask_goal: Wohin möchten Sie?
  ask_name: Was genau meinen Sie? Bitte nennen Sie den Namen.
  map: Route auf der Karte
  first_departure: "Erste Abfahrt ab {name}, laut Fahrplan:"
  button.earlier: Eine frühere Verbindung
  button.later: Eine spätere Verbindung
  button.back: Der Rückweg
