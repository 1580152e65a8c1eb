# Message: what it says, read on Tuesday 29 December 2026 at 15:00. Brackets mark each span in a longer message.
# Braces hold the clock, with "!" where it is strict. The years 2026 and 2027 are left out.
en:
  at 2 pm: 30 Dec 14:00 {14:00-14:00}
  noon: 30 Dec 12:00 {12:00-12:00}
  12 noon: 30 Dec 12:00 {12:00-12:00}
  after 11 am: 29 Dec 11:00 to 30 Dec 00:00 {11:00-!}
  later than 11: 29 Dec 23:00 to 30 Dec 00:00 {11:00-!}
  from 11: 29 Dec 23:00 to 30 Dec 00:00 {11:00-}
  11 am or later: 29 Dec 11:00 to 30 Dec 00:00 {11:00-}
  no earlier than 3pm: 29 Dec 15:00 to 30 Dec 00:00 {15:00-}
  before noon: 30 Dec 00:00 to 30 Dec 12:00 {-12:00!}
  earlier than 2 pm: 30 Dec 00:00 to 30 Dec 14:00 {-14:00!}
  by 2 pm: 30 Dec 00:00 to 30 Dec 14:00 {-14:00}
  until 11: 29 Dec 15:00 to 29 Dec 23:00 {-11:00}
  no later than 2 pm: 30 Dec 00:00 to 30 Dec 14:00 {-14:00}
  between 2 and 4 pm: 29 Dec 14:00 to 29 Dec 16:00 {14:00-16:00}
  check-in [by midnight]: 29 Dec 15:00 to 30 Dec 00:00 {-23:59}
  check out [at 11 or later]: 29 Dec 23:00 to 30 Dec 00:00 {11:00-}
  from 4 to 6: 4..6
  700 euros per week: 700 money EUR for 7
  under €700 a week: <700 money EUR for 7
  '[300 euros] for [3 nights]': 300 money EUR for 3 | 3 night
  '[700 euros] for [a week]': 700 money EUR for 7 | 7 night
  '[100 euros per night] for [3 nights]': 100 money EUR | 3 night
  50-80 euros/night: 50..80 money EUR
  under 100 a night: <100 money
  100 euros a night or less: <=100 money EUR
  price for [2] per night: '2'
  '[4 stars] for [3 nights]': 4 star | 3 night
  '[at least 100] reviews': '>=100'
  '[30 or more] reviews': '>=30'
  '[more than three] bedrooms': '>3'
  over 1,000: '>1000'
  the [three] cheapest: '3'
  top [5]: '5'
  top [five]: '5'
  '[3] hotels': '3'
  '[two] good restaurants': '2'
  '[2-3] bedrooms': 2..3
  near Seven Dials: ''
  rated above 4.5: '>4.5 star'
  rating of 4,5: 4.5 star
  4 stars and above: '>=4 star'
  4 and up: '>=4'
  3 -4 stars: 3..4 star
  4.5+: '>=4.5'
  5 out of 5: 5 star
  4-star or better: '>=4 star'
  4.5/5: 4.5 star
  rated 8/10 or better: '>=4 star'
  '[4.5+] rating': '>=4.5'
  '[100+] reviews': '>=100'
  rated 4.5+: '>=4.5 star'
  at least 4 out of 5 stars: '>=4 star'
  4 stars out of 5: 4 star
  the Saturday after next: 9 Jan
  a week on Saturday: 9 Jan
  Saturday week: 9 Jan
  two weeks on Friday: 15 Jan
  a week from Saturday: 9 Jan
  a week tomorrow: 6 Jan
  2 weeks from Saturday: 16 Jan
  for [a week] from [Saturday]: 7 night | 2 Jan
  not this Saturday but the one after: 9 Jan
  Saturday after next at 7pm: 9 Jan 19:00 {19:00-19:00}
  on weekdays: 29 Dec to 1 Jan
  on weekdays after 6pm: 29 Dec 18:00 to 30 Dec 00:00 {18:00-!}
  during the week: 29 Dec to 1 Jan
  the third of the fourth: 3 Apr
  the 3rd of the 4th: 3 Apr
  up to 1 200 euros: <=1200 money EUR
  1'200 CHF: 1200 money CHF
  CHF 1’200.50: 1200.5 money CHF
  €1 200: 1200 money EUR
  12 000 euros: 12000 money EUR
  bus [1] [200 m] away: 1 | 200 metre
  at [1 800 m]: 1800 metre
  '[for 2] [200 euros]': 2 person | 200 money EUR
  the day after tomorrow: 31 Dec
  the day before yesterday: 27 Dec
  weekend after Easter: 3 Apr to 4 Apr
  weekend before Christmas: 18 Dec to 19 Dec
  twenty to thirty euros: 20..30 money EUR
  open 24 hours: ''
  within 24 hours: <=1440 minute
  a mile and a half: 2414.016 metre
  '[100 euros] [15 January]': 100 money EUR | 15 Jan
  up to 12 500 euros: <=12500 money EUR
  '[4 star] [2 people]': 4 star | 2 person
  '[for 2] for [3 nights]': 2 person | 3 night
  '[the first] of the two': '#1'
  top [3] [500 m] from here: 3 | 500 metre
  end of the week: 1 Jan to 3 Jan
  from the 3rd till the 7th of jan: 3 Jan to 7 Jan
  3rd-7th Jan: 3 Jan to 7 Jan
  jan 3 thru 7: 3 Jan to 7 Jan
  '[2 nights] from [friday]': 2 night | 1 Jan
  arriving [on the 30th]: 30 Dec
  this coming sat: 2 Jan
  tomorrow lunchtime: 30 Dec 12:00 to 30 Dec 14:00
  tmrw 9am: 30 Dec 09:00 {09:00-09:00}
  9.30am: 30 Dec 09:30 {09:30-09:30}
  half 7 tonight: 29 Dec 19:30 {19:30-19:30}
  7ish: 29 Dec 19:00 {19:00-19:00}
  around 7ish tomorrow: 30 Dec 19:00 {19:00-19:00}
  at ten to seven: 29 Dec 18:50 {18:50-18:50}
  twenty to eight: 29 Dec 19:40 {07:40-07:40}
  at five past nine: 29 Dec 21:05 {09:05-09:05}
  quarter past 6 pm: 29 Dec 18:15 {18:15-18:15}
  1900 hrs: 29 Dec 19:00 {19:00-19:00}
  at 19h: 29 Dec 19:00 {19:00-19:00}
  12.30pm: 30 Dec 12:30 {12:30-12:30}
  midnight tomorrow: 31 Dec 00:00 {00:00-00:00}
  friday night at 11: 1 Jan 23:00 {23:00-23:00}
  the day before christmas eve: 23 Dec
  two days after easter: 31 Mar
  the day after new year's day: 2 Jan
  first weekend in february: 6 Feb to 7 Feb
  last week of january: 25 Jan to 31 Jan
  second saturday in march: 13 Mar
  the weekend of 16 january: 16 Jan to 17 Jan
  the week of 11 January: 11 Jan to 17 Jan
  the week of 13 January: 11 Jan to 17 Jan
  the week starting 13 January: 13 Jan to 19 Jan
  end of the month: 29 Dec to 31 Dec
  end of next week: 8 Jan to 10 Jan
  early next week: 4 Jan to 5 Jan
  in 2 weeks time: 12 Jan
  3 weeks from tomorrow: 20 Jan
  1.5k euros: 1500 money EUR
  2 grand: 2000 money
  1.5 km: 1500 metre
  1,5 km: 1500 metre
  a [5 min] walk: 5 minute
  10-15 mins: 10..15 minute
  a couple of hundred metres: 200 metre
  a few hundred metres: ''
  two and a half thousand euros: 2500 money EUR
  one fifty euros: ''
  '[50 quid] pp': 50 money GBP
  eur 80 to 120: 80..120 money EUR
  80-120eur: 80..120 money EUR
  $100-$150: 100..150 money USD
  '[no more than 2km] away': <=2000 metre
  not over 100 euros: <=100 money EUR
  nothing above 3 stars: <=3 star
  '[100 euros] or so': 100 money EUR
  less than an hour: <60 minute
  2 adults 1 child: 3 person
  '[2 adults and 2 kids] aged [5] and [8]': 4 person | 5 | 8
  kids [under 12]: <12
  2 adults and an infant: 3 person
  room [for 2+1]: 3 person
  we're 5: 5 person
  day trip of [6 hours]: 360 minute
  a week and a half: 10.5 night
  3 days 2 nights: 2 night
  '[80] degrees fahrenheit': '80'
  below zero: <0
  '[50] m2': '50'
  '[40] square metres': '40'
  24 hour reception: ''
  24h: ''
  3 to 4 pm: 29 Dec 15:00 to 29 Dec 16:00 {15:00-16:00}
  in the last 2 weeks: ''
  march [3 km]: 3000 metre
  10 am to 2: 30 Dec 10:00 to 30 Dec 14:00 {10:00-14:00}
  over the weekend: 2 Jan to 3 Jan
  a hundred and twenty: '120'
  at [1800 m]: 1800 metre
  '[3rd] cheapest': '#3'
  5th avenue: ''
  '[2] may be enough': '2'
  fri 8th: 8 Jan
  '[jan 2nd], [3 nights]': 2 Jan | 3 night
  noon on sunday: 3 Jan 12:00 {12:00-12:00}
  5 o'clock in the morning: 30 Dec 05:00 {05:00-05:00}
  between May and June: 1 May to 30 Jun
  is one of them open: ''
  one more thing: ''
  '[two] options please': '2'
  I have [two] questions: '2'
  '[at 2 pm] or [3 pm]': 30 Dec 14:00 {14:00-14:00} | 29 Dec 15:00 {15:00-15:00}
  check in [at 2 or later]: 29 Dec 14:00 to 30 Dec 00:00 {14:00-}
  rooms [from 11 euros]: '>=11 money EUR'
  by [2 people]: 2 person
  from [2 adults]: 2 person
  after [3 nights]: 3 night
  rating from 4: '>=4 star'
  the bus from [7] Mill Road: '7'
  a [2 h] walk: 120 minute
  a [14h] hike: 840 minute
  '[100 euros a day] for [a week]': 100 money EUR | 7 night
  2 hours a day: ''
  '[10 km] a day': 10000 metre
  4 or 5 star: 4..5 star
  a child seat: ''
  is there a guest house: ''
  for [an adult and a child]: 2 person
  a person and a dog: ''
  4.5 stars or above: '>=4.5 star'
  '[over 4.5] rating': '>4.5'
  at least 4.5/5: '>=4.5 star'
  half one: 30 Dec 13:30 {13:30-13:30}
  '[10 minutes] on foot': 10 minute
  '[within 10 minutes] on foot': <=10 minute
  one hour and a half: 90 minute
  2 hours and a half: 150 minute
  tomorrow from 9: 30 Dec 09:00 to 31 Dec 00:00 {09:00-}
  Friday by 5: 1 Jan 00:00 to 1 Jan 17:00 {-17:00}
  on the first Saturday of May at 10am: 1 May 10:00 {10:00-10:00}
  the last Friday in December: 31 Dec
  fifth Monday in February: ''
  early next month: 1 Jan to 10 Jan
  '[6] and [9 May]': 6 | 9 May
  '[4 euros] [20 minutes]': 4 money EUR | 20 minute
  '[3 stars] and [after 6pm]': 3 star | 29 Dec 18:00 to 30 Dec 00:00 {18:00-!}
de:
  um 14 Uhr: 30 Dec 14:00 {14:00-14:00}
  nach 11 Uhr: 29 Dec 11:00 to 30 Dec 00:00 {11:00-!}
  Check-in [ab 11]: 29 Dec 23:00 to 30 Dec 00:00 {11:00-}
  ab 11: '>=11'
  vor 12 Uhr: 30 Dec 00:00 to 30 Dec 12:00 {-12:00!}
  bis 14 Uhr: 30 Dec 00:00 to 30 Dec 14:00 {-14:00}
  bis Mittag: 30 Dec 00:00 to 30 Dec 12:00 {-12:00}
  nicht später als 14 Uhr: 30 Dec 00:00 to 30 Dec 14:00 {-14:00}
  11 Uhr oder später: 29 Dec 11:00 to 30 Dec 00:00 {11:00-}
  zwischen 14 und 16 Uhr: 29 Dec 14:00 to 29 Dec 16:00 {14:00-16:00}
  700 Euro pro Woche: 700 money EUR for 7
  bis 700 € die Woche: <=700 money EUR for 7
  80 Euro pro Nacht: 80 money EUR
  '[300 Euro] für [drei Nächte]': 300 money EUR for 3 | 3 night
  '[mindestens 50] Bewertungen': '>=50'
  '[30 oder mehr] Bewertungen': '>=30'
  '[mehr als drei] Schlafzimmer': '>3'
  die [drei] günstigsten: '3'
  Top [5]: '5'
  '[drei] Hotels': '3'
  Bewertung über 4,5: '>4.5 star'
  mit [4,5 bewertet]: 4.5 star
  besser als 4,5 bewertet: '>4.5 star'
  4 Sterne und mehr: '>=4 star'
  4 und aufwärts: '>=4'
  3 -4 Sterne: 3..4 star
  4,5+: '>=4.5'
  5 von 5: 5 star
  4-Sterne oder besser: '>=4 star'
  zu den Drei Zinnen: ''
  Bewertung von mindestens 4,5: '>=4.5 star'
  4,5 von 5 Sternen: 4.5 star
  in acht Tagen: 6 Jan
  übernächsten Samstag: 9 Jan
  am übernächsten Samstag: 9 Jan
  Samstag in einer Woche: 9 Jan
  Samstag in acht Tagen: 9 Jan
  heute in 14 Tagen: 12 Jan
  nicht diesen Samstag, sondern den nächsten: 9 Jan
  fünf vor halb acht abends: 29 Dec 19:25 {19:25-19:25}
  fünf nach halb acht: 29 Dec 19:35 {07:35-07:35}
  viertel acht: 29 Dec 19:15 {07:15-07:15}
  dreiviertel acht: 29 Dec 19:45 {07:45-07:45}
  drei viertel acht: 29 Dec 19:45 {07:45-07:45}
  viertel vor acht: 29 Dec 19:45 {07:45-07:45}
  viertel nach acht: 29 Dec 20:15 {08:15-08:15}
  um fünf vor eins: 30 Dec 12:55 {12:55-12:55}
  zehn vor zwölf: 29 Dec 23:50 {11:50-11:50}
  zur Mittagszeit: 30 Dec 12:00 to 30 Dec 14:00
  morgen zur Mittagszeit: 30 Dec 12:00 to 30 Dec 14:00
  um die Mittagszeit: 30 Dec 12:00 to 30 Dec 14:00
  über Mittag: 30 Dec 12:00 to 30 Dec 14:00
  unter der Woche: 29 Dec to 1 Jan
  werktags ab 18 Uhr: 29 Dec 18:00 to 30 Dec 00:00 {18:00-}
  am dritten vierten: 3 Apr
  vom dritten vierten bis zum fünften vierten: 3 Apr to 5 Apr
  am 3. 4.: 3 Apr
  bis 1 200 Euro: <=1200 money EUR
  Bus [1] [200 m] entfernt: 1 | 200 metre
  für [1 200 Euro]: 1200 money EUR
  1 200,50 Euro: 1200.5 money EUR
  zwischen 1 000 und 1 500 Euro: 1000..1500 money EUR
  Tisch [für 5] [nach 18 Uhr]: 5 person | 29 Dec 18:00 to 30 Dec 00:00 {18:00-!}
  Wochenende vom 16. Januar: 16 Jan to 17 Jan
  in der Woche vom 11. Januar: 11 Jan to 17 Jan
  am Wochenende vom 15. bis 17. Januar: 15 Jan to 17 Jan
  10 Minuten vor 8: 29 Dec 19:50 {07:50-07:50}
  '[in 10 Minuten] nach Meran': 29 Dec 15:10
  Ende nächsten Monats: 21 Jan to 31 Jan
  '[2 Tage] vor Ort': 2 night
  5 vor 12 Uhr: 29 Dec 23:55 {11:55-11:55}
  vom 3. bis zum 7.1.: 3 Jan to 7 Jan
  3.-7. Jänner: 3 Jan to 7 Jan
  ab [Freitag] für [2 Nächte]: 1 Jan | 2 night
  am 30.: 30 Dec
  kommenden Sa: 2 Jan
  morgen Mittag: 30 Dec 12:00 to 30 Dec 14:00
  morgen in der Früh: 30 Dec 06:00 to 30 Dec 12:00
  heut Nacht um 2: 30 Dec 02:00 {02:00-02:00}
  so [gegen halb 8]: 29 Dec 19:30 {07:30-07:30}
  um 8 rum: 29 Dec 20:00 {08:00-08:00}
  zehn vor acht: 29 Dec 19:50 {07:50-07:50}
  fünf nach neun: 29 Dec 21:05 {09:05-09:05}
  20 nach 7: 29 Dec 19:20 {07:20-07:20}
  kurz [vor 8]: 29 Dec 15:00 to 29 Dec 20:00 {-08:00!}
  19h: 29 Dec 19:00 {19:00-19:00}
  19:30h: 29 Dec 19:30 {19:30-19:30}
  Freitagnacht: 1 Jan 22:00 to 2 Jan 06:00
  am Tag vor Silvester: 30 Dec
  zwei Tage nach Ostern: 31 Mar
  erstes Wochenende im Februar: 6 Feb to 7 Feb
  letzte Januarwoche: 25 Jan to 31 Jan
  in der letzten Woche im Januar: 25 Jan to 31 Jan
  am zweiten Samstag im März: 13 Mar
  Ende des Monats: 29 Dec to 31 Dec
  Ende nächster Woche: 8 Jan to 10 Jan
  Anfang nächster Woche: 4 Jan to 5 Jan
  in 14 Tagen: 12 Jan
  Dreikönig: 6 Jan
  1,5k Euro: 1500 money EUR
  1.5 km: 1500 metre
  5 Gehminuten: 5 minute
  10-15 Min: 10..15 minute
  ein bis zwei Stunden: 60..120 minute
  ein paar hundert Meter: ''
  zweieinhalbtausend Euro: 2500 money EUR
  12 Euro 50: 12.5 money EUR
  80 bis 120 EUR: 80..120 money EUR
  nicht über 100 Euro: <=100 money EUR
  höchstens eine Stunde: <=60 minute
  2 Erw. 1 Kind: 3 person
  '[2 Erwachsene und 2 Kinder] ([5] und [8] Jahre)': 4 person | 5 | 8
  Kinder [unter 12]: <12
  Kinder [ab 6] Jahren: '>=6'
  wir sind [zu fünft]: 5 person
  anderthalb Wochen: 10.5 night
  3 Tage 2 Nächte: 2 night
  minus 5 Grad: -5 celsius
  5 Grad unter null: -5 celsius
  '[50] m²': '50'
  '[40] qm': '40'
  24 Stunden Rezeption: ''
  von 9 bis 17 Uhr: 29 Dec 09:00 to 29 Dec 17:00 {09:00-17:00}
  9-17h: 29 Dec 09:00 to 29 Dec 17:00 {09:00-17:00}
  in den letzten 2 Wochen: ''
  übers Wochenende: 2 Jan to 3 Jan
  auf [1800 m]: 1800 metre
  am 1. Weihnachtstag: 25 Dec
  Mo-Fr: 4 Jan to 8 Jan
  Fr, 8.1.: 8 Jan
  '[2.1.] für [3 Nächte]': 2 Jan | 3 night
  Sonntag Mittag: 3 Jan 12:00 to 3 Jan 14:00
  5 Uhr morgens: 30 Dec 05:00 {05:00-05:00}
  um 12 Uhr nachts: 30 Dec 00:00 {00:00-00:00}
  morgen Vormittag gegen 10: 30 Dec 10:00 {10:00-10:00}
  eineinhalb Stunden: 90 minute
  3/4 Stunde: 45 minute
  '[100 Euro] p.P.': 100 money EUR
  2 ÜN: 2 night
  übermorgen früh um sieben: 31 Dec 07:00 {07:00-07:00}
  bis morgen: 29 Dec to 30 Dec
  Doppelzimmer [für 2] [bis 100 Euro]: 2 person | <=100 money EUR
  von Mai bis Juni: 1 May to 30 Jun
  morgen um 7 früh: 30 Dec 07:00 {07:00-07:00}
  um 7 Uhr früh: 30 Dec 07:00 {07:00-07:00}
  Samstag 8 Uhr früh: 2 Jan 08:00 {08:00-08:00}
  ich habe [zwei] Fragen: '2'
  sieben Tage die Woche: ''
  100 Euro am Tag: 100 money EUR
  2 Stunden am Tag: ''
  '[bis 18 Uhr] geöffnet': 29 Dec 15:00 to 29 Dec 18:00 {-18:00}
  geöffnet [bis 22]: 29 Dec 15:00 to 29 Dec 22:00 {-22:00}
  offen [ab 3. Januar]: 3 Jan
  Anreise [ab 3.1.]: 3 Jan
  Anreise [bis 5. Mai]: 29 Dec to 5 May
  Frühstück [ab 10 Euro]: '>=10 money EUR'
  ab 4 Sterne: '>=4 star'
  die ersten [drei]: '3'
  die besten [5]: '5'
  im Viertel [3]: '3'
  '[10 Minuten] zu Fuß': 10 minute
  '[um acht] vor dem Hotel': 29 Dec 20:00 {08:00-08:00}
  10 nach 8 Uhr: 29 Dec 20:10 {08:10-08:10}
  zwei Erwachsene ein Kind: 3 person
  mehr als 4 Sterne: '>4 star'
  4,5 Sterne und besser: '>=4.5 star'
  Freitag nach 18 Uhr: 1 Jan 18:00 to 2 Jan 00:00 {18:00-!}
  1 Woche nach Ostern: 5 Apr
  1. und 2. Mai: 1 May to 2 May
  am 2. um 8: 2 Jan 08:00 {08:00-08:00}
  am 3. ab 14 Uhr: 3 Jan 14:00 to 4 Jan 00:00 {14:00-}
it:
  la settimana del 18 gennaio: 18 Jan to 24 Jan
  alle 14: 30 Dec 14:00 {14:00-14:00}
  dopo le 11: 29 Dec 23:00 to 30 Dec 00:00 {11:00-!}
  dalle 11: 29 Dec 23:00 to 30 Dec 00:00 {11:00-}
  prima di mezzogiorno: 30 Dec 00:00 to 30 Dec 12:00 {-12:00!}
  entro le 14: 30 Dec 00:00 to 30 Dec 14:00 {-14:00}
  non oltre le 14: 30 Dec 00:00 to 30 Dec 14:00 {-14:00}
  non prima delle 11: 29 Dec 23:00 to 30 Dec 00:00 {11:00-}
  alle 11 o più tardi: 29 Dec 23:00 to 30 Dec 00:00 {11:00-}
  tra le 14 e le 16: 29 Dec 14:00 to 29 Dec 16:00 {14:00-16:00}
  700 euro a settimana: 700 money EUR for 7
  80 euro a notte: 80 money EUR
  '[300 euro] per [3 notti]': 300 money EUR for 3 | 3 night
  '[700 euro] per [una settimana]': 700 money EUR for 7 | 7 night
  '[almeno 50] recensioni': '>=50'
  '[30 o più] recensioni': '>=30'
  '[più di tre] camere': '>3'
  i [tre] più economici: '3'
  '[tre] alberghi': '3'
  i primi [cinque]: '5'
  sei gentile: ''
  valutazione superiore a 4,5: '>4.5 star'
  voto di 4,5: 4.5 star
  4 stelle e oltre: '>=4 star'
  da 4 in su: '>=4'
  3 -4 stelle: 3..4 star
  4,5+: '>=4.5'
  5 su 5: 5 star
  4 stelle o superiore: '>=4 star'
  oltre 1.000: '>1000'
  sabato dopo il prossimo: 9 Jan
  tra due sabati: 9 Jan
  sabato tra una settimana: 9 Jan
  sabato della prossima settimana: 9 Jan
  non questo sabato ma quello dopo: 9 Jan
  nei giorni feriali: 29 Dec to 1 Jan
  il tre del quattro: 3 Apr
  fino a 1 200 euro: <=1200 money EUR
  linea [1] [200 m] da qui: 1 | 200 metre
  fine settimana prossimo: 2 Jan to 3 Jan
  il prossimo fine settimana: 2 Jan to 3 Jan
  il weekend del 16 gennaio: 16 Jan to 17 Jan
  il weekend di Pasqua: 27 Mar to 28 Mar
  '[alle 8] e [2 persone]': 29 Dec 20:00 {08:00-08:00} | 2 person
  all'una meno un quarto: 30 Dec 12:45 {12:45-12:45}
  mezzanotte meno dieci: 29 Dec 23:50 {23:50-23:50}
  stasera a mezzanotte e mezza: 30 Dec 00:30 {00:30-00:30}
  il giorno dopo domani: 31 Dec
  dopo domani: 31 Dec
  il weekend del 16 e 17 gennaio: 16 Jan to 17 Jan
  fino a 12 500 euro: <=12500 money EUR
  dal 3 al 7 gennaio: 3 Jan to 7 Jan
  3-7 gen: 3 Jan to 7 Jan
  da [venerdì] per [2 notti]: 1 Jan | 2 night
  sab prossimo: 2 Jan
  domani a mezzogiorno: 30 Dec 12:00 {12:00-12:00}
  '[domani mattina] presto': 30 Dec 06:00 to 30 Dec 12:00
  stanotte alle 2: 30 Dec 02:00 {02:00-02:00}
  verso le 7 e mezza: 29 Dec 19:30 {19:30-19:30}
  alle otto meno venti: 29 Dec 19:40 {07:40-07:40}
  alle 8 meno 10: 29 Dec 19:50 {07:50-07:50}
  alle nove e cinque: 29 Dec 21:05 {09:05-09:05}
  mezzogiorno e un quarto: 30 Dec 12:15 {12:15-12:15}
  mezzanotte e mezza: 30 Dec 00:30 {00:30-00:30}
  h 19: 29 Dec 19:00 {19:00-19:00}
  alle 19,30: 29 Dec 19:30 {19:30-19:30}
  ore 9: 30 Dec 09:00 {09:00-09:00}
  venerdì notte: 1 Jan 22:00 to 2 Jan 06:00
  il giorno prima di Natale: 23 Dec
  due giorni dopo Pasqua: 31 Mar
  il primo weekend di febbraio: 6 Feb to 7 Feb
  l'ultima settimana di gennaio: 25 Jan to 31 Jan
  il secondo sabato di marzo: 13 Mar
  a fine mese: 29 Dec to 31 Dec
  fine della prossima settimana: 8 Jan to 10 Jan
  tra 15 giorni: 13 Jan
  l'ultimo dell'anno: 31 Dec
  il primo dell'anno: 1 Jan
  la Befana: 6 Jan
  1,5 km: 1500 metre
  un chilometro e mezzo: 1500 metre
  '[5 minuti] a piedi': 5 minute
  10-15 min: 10..15 minute
  qualche centinaio di metri: ''
  12 euro e 50: 12.5 money EUR
  dagli 80 ai 120 euro: 80..120 money EUR
  non oltre 100 euro: <=100 money EUR
  sui [100 euro]: 100 money EUR
  max 100€: <=100 money EUR
  meno di un'ora: <60 minute
  2 adulti 1 bambino: 3 person
  '[2 adulti e 2 bambini] di [5] e [8] anni': 4 person | 5 | 8
  bambini [sotto i 12] anni: <12
  siamo in 5: 5 person
  una settimana e mezza: 10.5 night
  3 giorni 2 notti: 2 night
  meno 5 gradi: -5 celsius
  5 gradi sotto zero: -5 celsius
  '[50] mq': '50'
  24 ore su 24: ''
  h24: ''
  dalle 9 alle 17: 29 Dec 09:00 to 29 Dec 17:00 {09:00-17:00}
  nelle ultime 2 settimane: ''
  nel weekend: 2 Jan to 3 Jan
  a [1800 m]: 1800 metre
  '[il secondo] più economico': '#2'
  lun-ven: 4 Jan to 8 Jan
  ven 8 gennaio: 8 Jan
  '[2/1] per [3 notti]': 2 Jan | 3 night
  domenica a mezzogiorno: 3 Jan 12:00 {12:00-12:00}
  alle 5 del mattino: 30 Dec 05:00 {05:00-05:00}
  alle 12 di notte: 30 Dec 00:00 {00:00-00:00}
  un'ora e mezza: 90 minute
  tre quarti d'ora: 45 minute
  '[100 euro] a testa': 100 money EUR
  2mila euro: 2000 money EUR
  duemila e cinquecento euro: 2500 money EUR
  dopodomani sera: 31 Dec 18:00 to 1 Jan 00:00
  entro domani: 29 Dec to 30 Dec
  entro venerdì: 29 Dec to 1 Jan
  al primo piano: ''
  3 mar: 3 Mar
  vicino al mar: ''
  sei ore: 360 minute
  un'oretta: 60 minute
  il [6 e il 7 gennaio]: 6 Jan to 7 Jan
  a [2 km] da qui: 2000 metre
  da maggio a giugno: 1 May to 30 Jun
  il 4/5: 4 May
  dal 4/5 al 6/5: 4 May to 6 May
  l'8/3: 8 Mar
  di domenica: 3 Jan
  alle 10 di domenica: 3 Jan 10:00 {10:00-10:00}
  sei libero: ''
  ho [due] domande: '2'
  100 euro al giorno: 100 money EUR
  2 ore al giorno: ''
  aperto [fino alle 22]: 29 Dec 15:00 to 29 Dec 22:00 {-22:00}
  '[sabato alle 20] [per 4]': 2 Jan 20:00 {20:00-20:00} | 4 person
  alle 8 e 30: 29 Dec 20:30 {08:30-08:30}
  '[alle 20] e [2 bambini]': 29 Dec 20:00 {20:00-20:00} | 2 person
  '[per 2] [prima delle 20]': 2 person | 29 Dec 15:00 to 29 Dec 20:00 {-20:00!}
  '[10 minuti] a piedi': 10 minute
  più di 4 stelle: '>4 star'
  i migliori [5]: '5'
  a due passi dal centro: ''
  oltre le 3 stelle: '>3 star'
  entro le 2 ore: <=120 minute
  sabato tra le 10 e le 12: 2 Jan 10:00 to 2 Jan 12:00 {10:00-12:00}
  dalle 3 alle 5 persone: 3..5 person
  tra le 2 e le 3 ore: 120..180 minute
  da oggi a domenica: 29 Dec to 3 Jan
  prima settimana di agosto: 1 Aug to 7 Aug
