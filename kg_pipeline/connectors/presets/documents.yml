prefixes:
  passage: "urn:gastgraph:passage:"

sources:
  passages: [passages.json~jsonpath, "$[*]"]

mappings:
  passage:
    sources: passages
    s: passage:$(feed)/$(id)
    po:
      - [a, gg:DocumentPassage]
      - [gg:passageText, $(text), xsd:string]
      - [gg:passageQuestion, $(question), xsd:string]
      - [gg:passageHeading, $(heading), xsd:string]
      - [gg:passagePage, $(page), xsd:string]
      - [gg:passageLink, $(link), xsd:string]
      - [gg:documentTitle, $(title), xsd:string]
