# Message: what it says, read on Wednesday 13 January 2027 at 09:00. Brackets mark each span in a longer message.
# A day range names its last day. "|" parts several values.
en:
  # Days
  04.05.-06.05.2027: 4 May to 6 May
  from 4.5. to 6.5.: 4 May to 6 May
  today: 13 Jan
  "[tomorrow's] weather": 14 Jan
  the day after tomorrow: 15 Jan
  Wednesday: 13 Jan
  next Wednesday: 20 Jan
  Friday next week: 22 Jan
  on sat: 16 Jan
  in two days: 15 Jan
  in a week: 20 Jan
  this weekend: 16 Jan to 17 Jan
  next weekend: 16 Jan to 17 Jan
  this week: 13 Jan to 17 Jan
  next week: 18 Jan to 24 Jan
  next month: 1 Feb to 28 Feb
  in March: 1 Mar to 31 Mar
  "[in May] I want to come": 1 May to 31 May
  May: 1 May to 31 May
  end of January: 21 Jan to 31 Jan
  the next 3 days: 13 Jan to 15 Jan
  May 4th: 4 May
  "[on 4 May] I arrive": 4 May
  the fourth of May 2028: 4 May 2028
  "2027-05-04": 4 May
  4/5/2027: 4 May
  12/25/2027: 25 Dec
  on the 5th: 5 Feb
  2 January: 2 Jan 2028
  29 February: 29 Feb 2028
  Christmas: 24 Dec to 26 Dec
  New Year's Eve: 31 Dec
  Easter Sunday: 28 Mar
  Easter Sunday 2038: 25 Apr 2038
  until Friday: 13 Jan to 15 Jan
  4 to 6 May: 4 May to 6 May
  May 4-6: 4 May to 6 May
  between 4 and 6 May: 4 May to 6 May
  28 to 2 March: 28 Feb to 2 Mar
  Dec 30 - Jan 2: 30 Dec to 2 Jan 2028
  30 December to 2 January 2028: 30 Dec to 2 Jan 2028
  10 to 20 January: 10 Jan to 20 Jan
  Friday to Sunday: 15 Jan to 17 Jan
  Friday to Friday: 15 Jan to 22 Jan
  Fri-Sun: 15 Jan to 17 Jan
  # Times of day
  "open [NOW]?": 13 Jan 09:00
  in two hours: 13 Jan 11:00
  7pm: 13 Jan 19:00
  "8:30": 14 Jan 08:30
  "[at 7 am] I leave": 14 Jan 07:00
  at noon: 13 Jan 12:00
  12am: 14 Jan 00:00
  quarter to eight: 13 Jan 19:45
  7 p.m. tomorrow: 14 Jan 19:00
  tomorrow at 7: 14 Jan 19:00
  tomorrow at 9: 14 Jan 09:00
  tomorrow morning at 7: 14 Jan 07:00
  tonight at 1: 14 Jan 01:00
  Wednesday at 8am: 20 Jan 08:00
  tonight: 13 Jan 18:00 to 14 Jan 00:00
  on Sunday evening: 17 Jan 18:00 to 18 Jan 00:00
  this weekend in the evening: 16 Jan 18:00 to 17 Jan 00:00
  after 6pm: 13 Jan 18:00 to 14 Jan 00:00
  until 2am: 13 Jan 09:00 to 14 Jan 02:00
  before 8am: 14 Jan 00:00 to 14 Jan 08:00
  6-8pm: 13 Jan 18:00 to 13 Jan 20:00
  10pm to 2am: 13 Jan 22:00 to 14 Jan 02:00
  tomorrow from 9 to 5: 14 Jan 09:00 to 14 Jan 17:00
  in the next two hours: 13 Jan 09:00 to 13 Jan 11:00
  # Amounts
  "4": "4"
  "[six]!": "6"
  not more than 80: <=80
  €50: 50 money EUR
  £1,200.50: 1200.5 money GBP
  two hundred and fifty euros: 250 money EUR
  up to 2000 euros: <=2000 money EUR
  cheaper than 90€: <90 money EUR
  100 euros max: <=100 money EUR
  50 euros a night: 50 money EUR
  between 50 and 80 euros: 50..80 money EUR
  €50-80: 50..80 money EUR
  4 stars or more: ">=4 star"
  4 or more stars: ">=4 star"
  4+ stars: ">=4 star"
  "[at least a 3 star] place": ">=3 star"
  more than 3 stars: ">3 star"
  3 or 4 stars: 3..4 star
  "a [rating of 4 stars]": 4 star
  star rating of 4: 4 star
  stars of 3: 3 star
  rated 4 or higher: ">=4 star"
  zero-star: 0 star
  "[4*] hotel": 4 star
  ★★★★: 4 star
  "[4 stars] + pool": 4 star
  "table [for six]": 6 person
  "a table [for one]": 1 person
  "[for 2] may I ask": 2 person
  "for [4 people]": 4 person
  2 adults and 2 children: 4 person
  six of us: 6 person
  family of four: 4 person
  "for [3 nights]": 3 night
  a week: 7 night
  half an hour: 30 minute
  an hour and a half: 90 minute
  1h30: 90 minute
  "in [10 minutes]' walk": 10 minute
  within 2 km: <=2000 metre
  500m to 2km: 500..2000 metre
  2-3 km: 2000..3000 metre
  a mile: 1609.344 metre
  -5 degrees: -5 celsius
  30%: 30 percent
  # Ordinals
  the second one: "#2"
  2nd: "#2"
  the fifth one: "#5"
  number 3: "#3"
  the last: "#-1"
  # Several at once
  "[4 stars] [max 100 euros]": 4 star | <=100 money EUR
  "[4 stars] and [under 100 euros]": 4 star | <100 money EUR
  "a [4 star] rated [2 person] room": 4 star | 2 person
  "[for 2] [at 7pm]": 2 person | 13 Jan 19:00
  "[4 May], [2 people]": 4 May | 2 person
  "[Friday] - [3 nights]": 15 Jan | 3 night
  "[the first] [4 star] hotel": "#1 | 4 star"
  "[the first] and [third]": "#1 | #3"
  "the one at [7] Mill Road": "7"
de:
  # Days
  Morgen: 14 Jan
  uebermorgen: 15 Jan
  sonntags: 17 Jan
  nächsten Freitag: 15 Jan
  in zwei Tagen: 15 Jan
  am Wochenende: 16 Jan to 17 Jan
  übernächstes Wochenende: 23 Jan to 24 Jan
  im Maerz: 1 Mar to 31 Mar
  am 4.5.: 4 May
  "04.05.27": 4 May
  am dritten Mai: 3 May
  am einundzwanzigsten Mai: 21 May
  an Heiligabend: 24 Dec
  Silvester: 31 Dec
  vom 3. bis 9. Februar: 3 Feb to 9 Feb
  zwischen dem 3. und 9. Februar: 3 Feb to 9 Feb
  3.-9.2.: 3 Feb to 9 Feb
  03.02.-09.02.2027: 3 Feb to 9 Feb
  vom 28. Februar bis 2. März: 28 Feb to 2 Mar
  vom 27.12. bis 3.1.: 27 Dec to 3 Jan 2028
  von Freitag bis Sonntag: 15 Jan to 17 Jan
  # Times of day
  "was hat [gerade] offen": 13 Jan 09:00
  in einer halben Stunde: 13 Jan 09:30
  19 Uhr: 13 Jan 19:00
  19.30 Uhr: 13 Jan 19:30
  19 Uhr 30: 13 Jan 19:30
  halb acht: 13 Jan 19:30
  halb eins: 13 Jan 12:30
  morgen um halb acht abends: 14 Jan 19:30
  morgen um 7 Uhr: 14 Jan 07:00
  am 05.06. um 12.30: 5 Jun 12:30
  heute Morgen: 13 Jan 06:00 to 13 Jan 12:00
  morgen früh: 14 Jan 06:00 to 14 Jan 12:00
  "Guten Morgen, was ist [morgen Abend] los?": 14 Jan 18:00 to 15 Jan 00:00
  Sonntagabend: 17 Jan 18:00 to 18 Jan 00:00
  Sonntagmorgen: 17 Jan 06:00 to 17 Jan 12:00
  ab 18 Uhr: 13 Jan 18:00 to 14 Jan 00:00
  bis 22 Uhr: 13 Jan 09:00 to 13 Jan 22:00
  14-16 Uhr: 13 Jan 14:00 to 13 Jan 16:00
  # Amounts
  fünfundzwanzig: "25"
  zweihundertfünfzig Euro: 250 money EUR
  hoechstens 1.200,50 €: <=1200.5 money EUR
  50,- €: 50 money EUR
  "ein Zimmer [unter 100 Euro]": <100 money EUR
  bis 2000 Euro: <=2000 money EUR
  nicht mehr als 80 Euro: <=80 money EUR
  "um [100 Euro]": 100 money EUR
  Fünfsterne: 5 star
  "ein [Viersterne]hotel": 4 star
  "ein [Fuenfsterne]hotel": 5 star
  "[5-Sterne]-Hotel": 5 star
  "das [4 Sterne] Hotel": 4 star
  3-4 Sterne: 3..4 star
  ab 4 Sternen: ">=4 star"
  4 Sterne oder mehr: ">=4 star"
  Bewertung von 4: 4 star
  zu zweit: 2 person
  für zwei: 2 person
  2 Erwachsene und ein Kind: 3 person
  "[vierköpfige] Familie": 4 person
  "für [zwei Nächte]": 2 night
  eine Woche: 7 night
  2,5 Stunden: 150 minute
  zweieinhalb Stunden: 150 minute
  "eine [zweistündige] Wanderung": 120 minute
  "in [10 Minuten] zu Fuß": 10 minute
  im Umkreis von 2 km: <=2000 metre
  über 2000 m: ">2000 metre"
  # Ordinals
  das zweite: "#2"
  das 2.: "#2"
  das letzte: "#-1"
  Nummer 3: "#3"
