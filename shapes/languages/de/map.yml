# The chat page's strings for pictures, maps, journeys and plans.
picture: Bild
licence: Lizenz

map_show: Karte anzeigen
map_contacts: Ihr Browser ruft dazu {host} auf
map_hide: Karte ausblenden
map_label: Karte. Die Pfeiltasten verschieben sie.
map_zoom_in: Vergrößern
map_zoom_out: Verkleinern
map_lines: Die Linien verbinden die Stationen und zeigen nicht den genauen Weg.
map_failed: Die Karte konnte nicht geladen werden.

journey: Verbindung
departs: Abfahrt
arrives: Ankunft
about: ca.
towards: Richtung {place}
total: "Insgesamt: {duration}"
one_change: 1 Umstieg
changes: "{count} Umstiege"
mode_walk: Zu Fuß
mode_bus: Bus
mode_train: Zug
mode_tram: Tram
mode_metro: U-Bahn
mode_ferry: Fähre
mode_cable_car: Seilbahn
mode_funicular: Standseilbahn
mode_ride: Linie

plan: Tagesplan
calendar: In den Kalender
