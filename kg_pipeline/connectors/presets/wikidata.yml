# One row for each fact.
mappings:
  item:
    sources: [{access: facts.csv, referenceFormulation: csv, delimiter: ",", encoding: utf-8}]
    s: $(item)
    po:
      - [gg:key, "wikidata/$(fn:extract($(item), 'Q[0-9]+$'))"]
      - [schema:sameAs, $(item)~iri]
      - {p: gg:key, o: osm/$(field)/$(value), condition: "fn:matches($(field), '^(node|way|relation)$')"}
      - {p: schema:alternateName, o: $(value), condition: "fn:equal($(field), alias)"}
      - p: schema:name
        o: {value: $(value), language: $(language)}
        condition: ["fn:equal($(field), name)", "fn:notEqual($(language), mul)"]
      - {p: schema:name, o: $(value), condition: "fn:equal($(language), fn:if(fn:equal($(field), name), mul))"}
      - {p: schema:image, o: "fn:replace($(value), 'http://', 'https://')~iri", condition: "fn:equal($(field), image)"}
      # Each picture has an author and a licence of its own, which its page states.
      - {p: gg:imageCredit, o: Wikimedia Commons, condition: "fn:equal($(field), image)"}
      - p: gg:imageLicence
        o: "fn:replace(fn:replace($(value), 'http://', 'https://'), 'Special:FilePath/', 'File:')"
        condition: fn:equal($(field), image)
      - {p: schema:url, o: fn:url($(value))~iri, condition: "fn:equal($(field), website)"}
      - [schema:longitude, "fn:extract($(value), '^Point[(]([-0-9.]+) ')", xsd:decimal]
      - [schema:latitude, "fn:extract($(value), '^Point[(][-0-9.]+ ([-0-9.]+)[)]')", xsd:decimal]
      - p: a
        condition: fn:equal($(field), class)
        o: >-
          fn:lookup(fn:extract($(value), 'Q[0-9]+$'), {Q33506: schema:Museum, Q207694: schema:Museum, Q23413: gg:Castle,
          Q751876: gg:Castle, Q16970: schema:Church, Q23397: schema:LakeBodyOfWater, Q22698: schema:Park,
          Q43501: schema:Zoo, Q27686: schema:Hotel, Q182676: gg:MountainHut, Q55488: schema:TrainStation,
          Q130003: schema:SkiResort, Q570116: schema:TouristAttraction})
