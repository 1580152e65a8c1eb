picture: Photo
licence: Licence
map_show: Afficher la carte
map_contacts: Votre navigateur contactera {host}
map_hide: Masquer la carte
map_label: Carte. Les touches fléchées permettent de la déplacer.
map_zoom_in: Zoom avant
map_zoom_out: Zoom arrière
map_lines: Les lignes relient les arrêts et ne montrent pas le tracé exact.
map_failed: La carte n’a pas pu être chargée.
journey: Trajet
departs: Départ
arrives: Arrivée
about: vers
towards: direction {place}
total: "Au total : {duration}"
one_change: 1 correspondance
changes: "{count} correspondances"
mode_walk: À pied
mode_bus: Bus
mode_train: Train
mode_tram: Tram
mode_metro: Métro
mode_ferry: Bateau
mode_cable_car: Téléphérique
mode_funicular: Funiculaire
mode_ride: Liaison
plan: Programme de la journée
calendar: Ajouter à l’agenda
