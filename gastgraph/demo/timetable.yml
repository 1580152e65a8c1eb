# Each run leaves its first stop at every time in `starts`. `stops` gives the minutes from there.
- {line: "1", headsign: St. Valrin, stops: {lumach-bahnhof: 0, lumach-marktplatz: 3, oberlumach-kirche: 12, st-valrin-dorf: 28, st-valrin-talstation: 30},
   starts: ["07:10", "08:10", "09:10", "10:10", "12:10", "14:10", "16:10", "17:10", "18:10", "20:10"]}
- {line: "1", headsign: Lumach, stops: {st-valrin-talstation: 0, st-valrin-dorf: 2, oberlumach-kirche: 18, lumach-marktplatz: 27, lumach-bahnhof: 30},
   starts: ["07:45", "08:45", "09:45", "10:45", "12:45", "14:45", "16:45", "17:45", "18:45", "20:45"]}
- {line: "2", headsign: Grünbichl, days: Mo-Sa; PH off, stops: {lumach-bahnhof: 0, lumach-marktplatz: 3, gruenbichl-dorfplatz: 16},
   starts: ["08:20", "11:20", "14:20", "17:20"]}
- {line: "2", headsign: Lumach, days: Mo-Sa; PH off, stops: {gruenbichl-dorfplatz: 0, lumach-marktplatz: 13, lumach-bahnhof: 16},
   starts: ["08:40", "11:40", "14:40", "17:40"]}
- {line: "3", headsign: Tannsee, days: Mo-Fr; PH off, stops: {lumach-marktplatz: 0, tannsee-strandbad: 12},
   starts: ["06:50", "12:30", "16:30"]}
- {line: "3", headsign: Lumach, days: Mo-Fr; PH off, stops: {tannsee-strandbad: 0, lumach-marktplatz: 12},
   starts: ["07:05", "12:45", "16:45"]}
- {line: N1, headsign: Lumach, days: "Fr,Sa", stops: {st-valrin-dorf: 0, oberlumach-kirche: 16, lumach-marktplatz: 25},
   starts: ["23:50", "25:10"]}
- {line: R5, headsign: Kastlach, vehicle: train, stops: {lumach-bahnhof: 0, kastlach-bahnhof: 9},
   starts: ["06:25", "08:25", "10:25", "12:25", "14:25", "16:25", "18:25", "21:25"]}
- {line: R5, headsign: Lumach, vehicle: train, stops: {kastlach-bahnhof: 0, lumach-bahnhof: 9},
   starts: ["06:55", "08:55", "10:55", "12:55", "14:55", "16:55", "18:55", "21:55"]}
