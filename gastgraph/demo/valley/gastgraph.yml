name: Lumertal
notice: Lumertal is an invented valley. None of its places, prices or phone numbers is real.
contact: Lumach Visitor Centre, +43 000 555 328
languages: [en, de]
timezone: Europe/Vienna
country: AT
currency: EUR
pictures:
  own_address: https://lumertal.example/pictures/  # these lie in pictures/

# Sources without `as_of` are live: they are as new as their files.
sources:
  towns:
    mapping: mappings/towns.yml
    supplier: Lumertal District Council
    provider: Lumertal Open Data
    licence: CC0-1.0
    as_of: {{today-60}}
  food:
    mapping: mappings/food.yml
    supplier: Lumertal District Council
    provider: Lumertal Open Data
    licence: CC0-1.0
    as_of: {{today-14}}
  places:
    mapping: mappings/places.yml
    supplier: Lumertal District Council
    provider: Lumertal Open Data
    licence: CC0-1.0
    as_of: {{today-14}}
  transport:
    mapping: mappings/transport.yml
    supplier: Lumertal Transport
    provider: Lumertal Open Data
    licence: CC0-1.0
    as_of: {{today-30}}
  weather:
    mapping: mappings/weather.yml
    supplier: Lumertal Weather Service
    provider: Lumertal Open Data
    licence: CC0-1.0
  lodgings:
    mapping: mappings/lodgings.yml
    supplier: Lumertal Tourist Board
    provider: GuestDesk
    licence: CC-BY-4.0
    as_of: {{today-1}}
  guest-tax:
    mapping: mappings/guest-tax.yml
    supplier: Lumertal District Council
    provider: Lumertal Open Data
    licence: CC0-1.0
    as_of: {{today-300}}
  prices:
    mapping: mappings/prices.yml
    supplier: Lumertal Tourist Board
    provider: GuestDesk
    licence: CC-BY-4.0
  events:
    mapping: mappings/events.yml
    supplier: Lumertal Tourist Board
    provider: GuestDesk
    licence: CC-BY-4.0
    as_of: {{today-1}}
  mountains:
    mapping: mappings/mountains.yml
    supplier: Lumertal Mountain Railways
    provider: LiftNet
    licence: CC-BY-4.0
    as_of: {{today-7}}
  lift-status:
    mapping: mappings/lift-status.yml
    supplier: Lumertal Mountain Railways
    provider: LiftNet
    licence: CC-BY-4.0
  guides:
    documents: feeds/guides
    supplier: Lumertal Tourist Board
    licence: CC-BY-4.0
    as_of: {{today-30}}
