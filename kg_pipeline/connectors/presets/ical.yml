prefixes:
  ical: "urn:gastgraph:ical:"

sources:
  events: [events.json~jsonpath, "$[*]"]

mappings:
  event:
    sources: events
    s: ical:$(feed)/$(id)
    po:
      - [a, schema:Event]
      - [a, $(classes)~iri]
      - [schema:name, $(name)]
      - [schema:description, fn:text($(description))]
      - [schema:url, fn:url($(url))~iri]
      - [schema:startDate, $(start)]
      - [schema:endDate, $(end)]
      - [schema:eventStatus, $(status)~iri]
      - [gg:series, $(feed)/$(series)]
      - [schema:location, $(venue)]
      - [schema:latitude, fn:latitude($(position))]
      - [schema:longitude, fn:longitude($(position))]
      - {p: schema:address, o: {mapping: address}}
  address:
    sources: events
    s: ical:$(feed)/$(fn:slug(fn:join($(street), $(postal_line))))/address
    condition: fn:present($(street), $(postal_line))
    po:
      - [schema:streetAddress, $(street)]
      - [schema:postalCode, fn:postcode($(postal_line))]
      - [schema:addressLocality, fn:town($(postal_line))]
