prefixes:
  gtfs: "urn:gastgraph:gtfs:"

mappings:
  station:
    sources: [[stations.json~jsonpath, "$[*]"]]
    s: gtfs:$(feed)/$(id)
    po:
      - [a, gg:Stop]
      # The basic route types, and the extended ones of many European feeds.
      - {p: a, o: schema:TrainStation, condition: "fn:matches($(route_types), '^(1|2|[14][0-9]{2})$')"}
      - {p: a, o: schema:BusStop, condition: "fn:matches($(route_types), '^(3|11|[278][0-9]{2})$')"}
      - [schema:name, $(name)]
      - [schema:latitude, $(lat), xsd:decimal]
      - [schema:longitude, $(lon), xsd:decimal]
      - [gg:wheelchair, "fn:lookup($(wheelchair), {1: true, 2: false})", xsd:boolean]
  departure:
    sources: [[departures.json~jsonpath, "$[*]"]]
    s: gtfs:$(feed)/$(station)/$(fn:concat($(line), $(headsign), $(time), separator = ' '))
    po:
      - [a, gg:Departure]
      - [gg:stop, gtfs:$(feed)/$(station)~iri]
      - [gg:line, $(line)]
      - [gg:headsign, $(headsign)]
      - [gg:departs, $(time)]
      - [gg:runsOn, $(days)]
  pattern:
    sources: [[patterns.json~jsonpath, "$[*]"]]
    s: gtfs:$(feed):pattern/$(id)
    po:
      - [a, gg:TripPattern]
      - [gg:line, $(line)]
      - [gg:headsign, $(headsign)]
      - [gg:vehicle, $(vehicle)]
  call:
    sources: [[calls.json~jsonpath, "$[*]"]]
    s: gtfs:$(feed):call/$(pattern)/$(number)
    po:
      - [a, gg:Call]
      - [gg:tripPattern, gtfs:$(feed):pattern/$(pattern)~iri]
      - [gg:callNumber, $(number), xsd:integer]
      - [gg:callsAt, gtfs:$(feed)/$(station)~iri]
      - [gg:platformId, $(platform)]
      - [gg:signedAs, $(headsign)]
      - [gg:picksUp, $(picks_up), xsd:boolean]
      - [gg:dropsOff, $(drops_off), xsd:boolean]
  trip:
    sources: [[trips.json~jsonpath, "$[*]"]]
    s: gtfs:$(feed):trip/$(pattern)/$(id)
    po:
      - [a, gg:TimedTrip]
      - [gg:callTimes, $(times)]
      - [gg:tripStarts, $(starts)]
      - [gg:headway, $(headway), xsd:integer]
      - [gg:runsOn, $(days)]
  pattern_trip:
    sources: [[trips.json~jsonpath, "$[*]"]]
    s: gtfs:$(feed):pattern/$(pattern)
    po:
      - [gg:trip, gtfs:$(feed):trip/$(pattern)/$(id)~iri]
  change:
    sources: [[transfers.json~jsonpath, "$[*]"]]
    s: gtfs:$(feed):change/$(station)/$(to_station)/$(fn:concat($(possible), $(platform), 'to', $(to_platform), separator = ' '))
    po:
      - [a, gg:ChangeRule]
      - [gg:changeFrom, gtfs:$(feed)/$(station)~iri]
      - [gg:changeTo, gtfs:$(feed)/$(to_station)~iri]
      - [gg:platformId, $(platform)]
      - [gg:toPlatformId, $(to_platform)]
      - [gg:changeSeconds, $(seconds), xsd:integer]
      - [gg:changePossible, $(possible), xsd:boolean]
