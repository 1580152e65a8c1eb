prefixes:
  ex: https://lumertal.example/

mappings:
  stop:
    sources: [feeds/open-data/stops.csv~csv]
    s: ex:stop/$(id)
    po:
      - [a, "fn:lookup($(kind), {bus: schema:BusStop, train: [schema:TrainStation, schema:BusStop]})"]
      - [schema:name, $(name), de~lang]
      - [schema:name, "fn:coalesce($(name_en), $(name))", en~lang]
      - [schema:latitude, $(lat), xsd:decimal]
      - [schema:longitude, $(lon), xsd:decimal]
      - {p: schema:address, o: {mapping: address}}
  address:
    sources: [feeds/open-data/stops.csv~csv]
    s: ex:stop/$(id)/address
    po:
      - [schema:addressLocality, $(town)]
  departure:
    sources: [feeds/open-data/departures.csv~csv]
    s: ex:departure/$(stop)/$(line)/$(headsign)/$(time)
    po:
      - [a, gg:Departure]
      - [gg:stop, ex:stop/$(stop)~iri]
      - [gg:line, $(line)]
      - [gg:headsign, $(headsign)]
      - [gg:departs, $(time)]
      - [gg:runsOn, $(days)]
  pattern:
    sources: [feeds/open-data/trips.csv~csv]
    s: ex:pattern/$(line)/$(headsign)
    po:
      - [a, gg:TripPattern]
      - [gg:line, $(line)]
      - [gg:headsign, $(headsign)]
      - [gg:vehicle, $(vehicle)]
      - {p: gg:trip, o: {mapping: trip}}
  trip:
    sources: [feeds/open-data/trips.csv~csv]
    s: ex:trip/$(line)/$(headsign)/$(start)
    po:
      - [a, gg:TimedTrip]
      - [gg:callTimes, $(times)]
      - [gg:runsOn, $(days)]
  call:
    sources: [feeds/open-data/calls.csv~csv]
    s: ex:call/$(line)/$(headsign)/$(number)
    po:
      - [a, gg:Call]
      - [gg:tripPattern, ex:pattern/$(line)/$(headsign)~iri]
      - [gg:callNumber, $(number)]
      - [gg:callsAt, ex:stop/$(stop)~iri]
