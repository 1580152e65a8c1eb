# The chat page's strings for pictures, maps, journeys and plans.
picture: Picture
licence: Licence

map_show: Show map
map_contacts: Your browser will contact {host}
map_hide: Hide map
map_label: Map. The arrow keys move it.
map_zoom_in: Zoom in
map_zoom_out: Zoom out
map_lines: The lines join the stops and don’t show the exact route.
map_failed: The map couldn’t be loaded.

journey: Journey
departs: Departs
arrives: Arrives
about: about
towards: towards {place}
total: "In all: {duration}"
one_change: 1 change
changes: "{count} changes"
mode_walk: Walk
mode_bus: Bus
mode_train: Train
mode_tram: Tram
mode_metro: Metro
mode_ferry: Ferry
mode_cable_car: Cable car
mode_funicular: Funicular
mode_ride: Service

plan: Day plan
calendar: Add to calendar
