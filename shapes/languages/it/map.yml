# The chat page's strings for pictures, maps, journeys and plans.
picture: Immagine
licence: Licenza

map_show: Mostra la mappa
map_contacts: Il tuo browser contatterà {host}
map_hide: Nascondi la mappa
map_label: Mappa. I tasti freccia la spostano.
map_zoom_in: Ingrandisci
map_zoom_out: Riduci
map_lines: Le linee uniscono le tappe e non mostrano il percorso esatto.
map_failed: Non è stato possibile caricare la mappa.

journey: Collegamento
departs: Partenza
arrives: Arrivo
about: circa
towards: in direzione {place}
total: "In tutto: {duration}"
one_change: 1 cambio
changes: "{count} cambi"
mode_walk: A piedi
mode_bus: Autobus
mode_train: Treno
mode_tram: Tram
mode_metro: Metro
mode_ferry: Traghetto
mode_cable_car: Funivia
mode_funicular: Funicolare
mode_ride: Linea

plan: Programma della giornata
calendar: Aggiungi al calendario
