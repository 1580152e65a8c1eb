# Examples and replies for figures. docs/operators/questions.md describes the questions.
examples:
  - Wie viele 4-Sterne-Hotels gibt es pro Ort?
  - Wie hoch ist der durchschnittliche Zimmerpreis?
  - Wie haben sich die Preise seit letztem Monat verändert?
  - Bei welchen Restaurants fehlen die Öffnungszeiten?
  - Was hat sich diese Woche geändert?
  - Welche Fragen konnten wir nicht beantworten?

replies:
  operators_help: Fragen Sie mich nach Aufschlüsselungen, Statistiken, Preisverläufen, fehlenden Daten, Änderungen oder den Fragen der Gäste. Weiter geht es mit „und für Pensionen?“, „pro Ort“ oder „letzten Monat“.
  operators_only.history: Frühere Werte und Änderungen sehen nur die Verantwortlichen der Destination, nach Anmeldung in der Konsole. Den aktuellen Stand nenne ich Ihnen gern.
  operators_only.guests: Was andere Gäste gefragt haben, sehen nur die Verantwortlichen der Destination, nach Anmeldung in der Konsole.
  figure.no_data: Zu {value} habe ich für {things} keine Angaben und kann das daher nicht berechnen.
  no_things: Ich kenne keine {things}.
  no_values: Ich kenne {things}, habe aber keinen Wert für „{label}“.
  parts: "Zimmer in meinen Daten: {count}, verteilt auf {things}. Es kann weitere geben."
  current_only: Die Zahlen geben den jetzigen Stand wieder. Wie er {value} ist, kann ich nicht sagen.
  current_only.history: Das sind die aktuellen Werte, nicht die {value}. Frühere sehen nur angemeldete Verantwortliche.
  no_measure: "Wovon? Zahlen habe ich zu: {value}."
  not_over_only: Gezählt ist nur, was noch nicht vorbei ist.
  trend.movers: "Verändert: {value}."
  future: Dieser Zeitraum hat noch nicht begonnen.
  others: "{count} weitere"
  not_stated: Ohne Angabe
  band: "{low} bis unter {high}"
  band.last: ab {low}
  dimension.type: Art
  dimension.month: Monat
  dimension.thing: Name
  breakdown: "{things}, nach „{label}“: {value}."
  groups: "Nach „{label}“: {value}."
  all_have: Der Wert fehlt nirgends.
  lack_value: {one: "1 hat keinen Wert für „{label}“.", other: "{count} haben keinen Wert für „{label}“."}
  several_groups: Manche zählen in mehreren Gruppen.
  share: "{value}: {things}. Insgesamt: {whole}."
  share.silent: {one: "1 hat keinen Wert für „{label}“; der wahre Anteil kann höher sein.", other: "{count} haben keinen Wert für „{label}“; der wahre Anteil kann höher sein."}
  statistic.average: "{label} im Durchschnitt für {things}: {value}."
  statistic.median: "{label} im Median für {things}: {value}."
  statistic.lowest: "{label}, niedrigster Wert für {things}: {value}."
  statistic.highest: "{label}, höchster Wert für {things}: {value}."
  statistic.total: "{label} insgesamt für {things}: {value}."
  statistic_name.average: Durchschnitt
  statistic_name.median: Median
  statistic_name.lowest: Minimum
  statistic_name.highest: Maximum
  statistic_name.total: Summe
  spread: "Spanne: {lowest} bis {highest}, Median: {median}."
  rests_on: "Grundlage: {count} von {whole}."
  every_part: "Jedes erfasste Zimmer zählt: {count} Werte."
  lowest_part: Wo nur Zimmer einen Wert haben, zählt der niedrigste.
  largest_part: Wo nur Zimmer einen Wert haben, zählt der größte.
  missing: {one: "{things}: 1 hat keinen Wert für {label}.", other: "{things}: {count} haben keinen Wert für {label}."}
  missing.none: "{things}: Ein Wert für {label} fehlt nirgends."
  missing.noted: {one: "1 davon hat stattdessen einen Hinweis als Freitext.", other: "{count} davon haben stattdessen einen Hinweis als Freitext."}
  completeness: "{things}. Am häufigsten fehlen: {value}."
  completeness.full: "{things}: Es fehlt nichts."
  past.weighted: "Zeitraum: {value}. Jeder Wert zählt so lange, wie seine Quelle ihn nannte."
  past.live: "Dasselbe für „{label}“ (Grundlage: {count}): {value}."
  history.none: Die Historie gibt für diesen Zeitraum keine Auskunft über „{label}“ ({things}).
  history.begins: Vor dem {value} enthält die Historie keine Werte.
  history.not_over: Der Rest des Zeitraums steht noch bevor.
  trend.moved: "{label} für {things}, {period}: von {before} auf {after}{change}."
  trend.same: "{label} für {things}, {period}: zu Beginn wie am Ende {after}."
  trend.moves: "Gestiegen: {up}, gesunken: {down}, unverändert: {same}."
  trend.basis: Verglichen sind die {count} von {whole}, die zu Beginn und am Ende einen Wert haben.
  changes: "{period}{things}: {added} hinzugekommen, {removed} entfernt, {changed} geändert."
  changes.none: "{period}{things}: keine Änderungen."
  changes.first_import: {one: "Der erste Import von {value} fällt in diesen Zeitraum und zählt nicht als Änderung.", other: "Die ersten Importe von {count} Quellen fallen in diesen Zeitraum und zählen nicht als Änderung: {value}."}
  changes.basis: So haben es die Quellen geliefert, ohne Live-Werte wie Tagespreise und Wetter.
  change.added: hinzugekommen
  change.removed: entfernt
  change.changed: geändert
  guests.none: keine Nachrichten von Gästen.
  guests.basis: {one: "1 Nachricht eines Gastes.", other: "{count} Nachrichten von Gästen (Gespräche: {conversations})."}
  guests.forgotten: Nachrichten von vor dem {value} sind nicht mehr gespeichert.
  guests.cut: Gelesen wurden nur die letzten {count} Nachrichten.
  unanswered: "Ohne Antwort oder mit Widerspruch: {count} ({percent}). Am häufigsten: {value}."
  unanswered.none: Alle wurden beantwortet.
  popular: "Am meisten gefragt: {value}."
  why.no_fact: Nicht in den Daten
  why.no_match: Kein Treffer
  why.not_understood: Nicht verstanden
  why.declined: Abgelehnt
  why.disputed: Als falsch gemeldet
  why.error: Fehler
  follow.per: pro {label}
  follow.each_one: im Einzelnen
  follow.this_week: diese Woche
  table.download: CSV herunterladen
  table.expired: Diese Tabelle ist nicht mehr gespeichert. Bitte fragen Sie noch einmal.
  table.cut: Die ersten {shown} von {count} Zeilen. Der Download enthält alle.
  column.count: Anzahl
  column.share: Anteil (%)
  column.share_without: Fehlend (%)
  column.of: Von
  column.with: Mit Wert
  column.without: Ohne Wert
  column.average: Durchschnitt
  column.median: Median
  column.lowest: Minimum
  column.highest: Maximum
  column.total: Summe
  column.lacks: Es fehlt
  column.property: Eigenschaft
  column.date: Datum
  column.change: Änderung
  column.before: Vorher
  column.after: Nachher
  column.source: Quelle
  column.question: Frage
  column.conversations: Gespräche
  column.messages: Nachrichten
  column.unanswered: Unbeantwortet
  column.why: Grund
  column.topic: Thema
