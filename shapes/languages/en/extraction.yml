# The words by which facts are found in prose. Each entry lists phrases, separated by commas; case and accents do not
# matter. docs/curators/enrichment.md says what each is for. A destination adds its own in shapes/extraction.en.yml.

# By the key of a property: the headings and link texts that announce it.
labels:
  hours: opening hours, opening times, hours of opening, visiting hours, business hours, hours
  price: admission, admission prices, admission fees, entrance fee, entrance fees, entry fee, prices, tickets
  phone: phone, telephone, tel, contact, contact us
  email: email, e-mail
  website: website, web site, homepage
  elevation: elevation, altitude

# For the search service.
queries:
  hours: "{name} {town} opening hours"
  price: "{name} {town} admission prices"
  phone: "{name} {town} contact"
  email: "{name} {town} contact"
  address: "{name} {town} contact"
  website: "{name} {town}"

# For the question-answering model, which reads English only.
questions:
  hours: What are the opening hours of {name}?
  price: How much does a ticket for an adult cost?
  phone: What is the phone number of {name}?
  elevation: At what altitude does {name} lie?

# By their names in OpenStreetMap's syntax.
days:
  Mo: monday, mondays, mon
  Tu: tuesday, tuesdays, tue, tues
  We: wednesday, wednesdays, wed
  Th: thursday, thursdays, thu, thur, thurs
  Fr: friday, fridays, fri, fr
  Sa: saturday, saturdays, sat
  Su: sunday, sundays, sun
  Sa,Su: weekend, weekends
  Mo,Tu,We,Th,Fr: weekdays
  Mo,Tu,We,Th,Fr,Sa,Su: daily, every day, everyday, seven days a week
  PH: public holiday, public holidays, bank holiday, bank holidays, holidays
months:
  Jan: january, jan
  Feb: february, feb
  Mar: march, mar
  Apr: april, apr
  May: may
  Jun: june, jun
  Jul: july, jul
  Aug: august, aug
  Sep: september, sep, sept
  Oct: october, oct
  Nov: november, nov
  Dec: december, dec
feasts:
  Jan 01: new year's day, new year
  Jan 06: epiphany
  easter -7 days: palm sunday
  easter -2 days: good friday
  easter -1 day: holy saturday, easter saturday, easter sat
  easter: easter, easter sunday
  easter +1 day: easter monday
  easter +49 days: pentecost, whitsun, whit sunday
  easter +50 days: whit monday, pentecost monday
  Nov 01: all saints, all saints' day, all-saints
  Dec 24: christmas eve
  Dec 25: christmas, christmas day
  Dec 26: boxing day, st stephen's day
  Dec 31: new year's eve
periods:
  Nov 27+Su-Dec 24: advent, advent season
  easter -7 days-easter -1 day: holy week
ordinals: {1: first, 2: second, 3: third, 4: fourth}

hours:
  early: beginning, start, early
  mid: mid, middle
  late: end, late
  last: last
  before: before
  after: after
  since: from
  until: to, until, till, through
  and: and
  am: am, a.m.
  pm: pm, p.m.
  clock: o'clock, h, hrs
  noon: noon, midday
  midnight: midnight
  always: at all times, at any time, around the clock, 24 hours
  all_year: all year, all year round, all-year-round, year-round, year round, throughout the year
  season: summer, winter, spring, autumn, summer season, winter season
  open: open, opens, opened, freely accessible, free access, free admission
  closed: closed, closing day, closing days, day off, rest day
  also: also, additionally
  except: except, except for
  filler: "on, of, in, the, at, every, is, are, we, museum, phone, tel, e-mail, email, opening hours, opening times"
  last_entry: last admission, last entry, last entrance, last tickets, last guided tour, last tour, ticket office closes
  aside: >-
    guided tour, guided tours, guided visit, guided visits, special guided tours, tours, group, groups, for groups,
    schools, school classes
  access: accessible by, reachable, can be reached
  free: free, free entry, free entrance
  request: request, appointment, reservation, arrangement, booking, registration
  otherwise: or, other, outside, further, otherwise, additional
  only: only, exclusively

fees:
  regular: adult, adults, regular, full price, full ticket, standard, single ticket, individual ticket, single visitors
  plain: admission, entrance, entry, fee, ticket, tickets, price, per person, each, for, is, costs, single, individual
  free: >-
    free, free admission, free entry, free entrance, free access, free of charge, admission free, admission is free,
    entry is free, no charge, donation, donations, by donation, voluntary donation, voluntary contribution,
    free offer, free offering, free donation, by contribution
  currency: {EUR: "euro, euros", GBP: "pound, pounds", CHF: francs}
