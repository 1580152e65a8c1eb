# Model-written and model-labelled, without sight of the grammar. The clock stands at 10:00 on 4 March 2026.
conversations:
  - name: "Wellness mit Hund"
    steps:
      - {guest: "Grüß Gott, wir suchen ein Hotel mit Sauna und Schwimmbad, und unser Dackel müsste auch mit dürfen", kind: results, total: 2, names: ["Hotel Silberhorn", "Seehotel Forelle"]}
      - {guest: "was ist denn der Unterschied zwischen den beiden?", kind: facts, total: 2, says: ["Silberhorn", "Forelle"]}
      - {guest: "gib mir mal die Nummer vom günstigeren", kind: facts, says: ["555 130"]}
  - name: "Kompositum und Korrektur"
    steps:
      - {guest: "Viersternehotel in St. Valrin", kind: results, total: 2, names: ["Sporthotel Gipfelglück", "Hotel Alpenrose"]}
      - {guest: "ach nee, doch lieber in Kastlach", kind: results, total: 1, names: ["Burghotel Kastlach"]}
      - {guest: "Sterne sind eigentlich wurscht", kind: results, total: 3}
      - {guest: "und welche Restaurants gibts dort?", kind: results, total: 3, names: ["Taverna Olympia", "Bosporus Grill"]}
  - name: "ue statt ü"
    steps:
      - {guest: "bauernhoefe in gruenbichl zum uebernachten", kind: results, total: 1, names: ["Bichlhof"]}
      - {guest: "duerfen da hunde mit", kind: facts, says: ["Bichlhof"]}
  - name: "oder"
    steps:
      - {guest: "Heut hätt ich Lust auf Sushi oder was Chinesisches", kind: results, total: 2, names: ["Yuki Sushi", "Goldener Drache"]}
      - {guest: "wo genau ist der Chinese?", kind: facts, says: ["Kirchgasse 6"]}
  - name: "Verneinung"
    steps:
      - {guest: "Restaurant in St. Valrin, aber bitte kein Italiener", kind: results, total: 3, names: ["Gamsstube", "Fonduestadl", "Yuki Sushi"]}
      - {guest: "eins das auch liefert?", says: ["Yuki Sushi"]}
  - name: "fehlende Küche"
    steps:
      - {guest: "kann man hier irgendwo peruanisch essen", kind: results, total: 0}
      - {guest: "schade. dann halt türkisch", kind: results, total: 1, names: ["Bosporus Grill"]}
  - name: "fehlende Ausstattung"
    steps:
      - {guest: "Ferienwohnung mit Kegelbahn gesucht", kind: results, says: [Kegelbahn]}
  - name: "Vergleichswert"
    steps:
      - {guest: "Wanderungen über 10 km", kind: results, total: 2, names: ["Drei-Almen-Tour", "Silberhorn-Gipfelweg"]}
  - name: "Spanne"
    steps:
      - {guest: "Wanderweg zwischen 5 und 7 Kilometern", kind: results, total: 2, names: ["Weinbergrunde", "Schluchtensteig"]}
      - {guest: "nur leichte", kind: results, total: 1, names: ["Weinbergrunde"]}
  - name: "Superlativ"
    steps:
      - {guest: "Welcher Campingplatz ist am billigsten?", says: ["Waldcamping"]}
  - name: "höchstes Dorf"
    steps:
      - {guest: "welcher ort im tal liegt am höchsten", says: ["St. Valrin"]}
  - name: "blättern"
    steps:
      - {guest: "Zeig mal alle Restaurants", kind: results, total: 20}
      - {guest: "weitere bitte", kind: results, total: 20}
      - {guest: "nochmal ganz von vorn", kind: chat}
      - {guest: "Apotheken", kind: results, total: 2, names: ["Arnika-Apotheke", "Bergapotheke"]}
  - name: "Hilfe"
    steps:
      - {guest: "Wobei kannst du mir denn so helfen?", kind: chat}
      - {guest: "ich möchte lieber mit einem Mitarbeiter reden", kind: handover}
  - name: "jetzt offen"
    steps:
      - {guest: "hat in kastlach grad ein restaurant offen", kind: results, total: 1, names: ["Bosporus Grill"]}
  - name: "Sonntag"
    steps:
      - {guest: "Welcher Supermarkt hat am Sonntag um 16 Uhr auf?", kind: results, total: 1, names: ["Talmarkt St. Valrin"]}
      - {guest: "Adresse?", kind: facts, says: ["Kapellenweg 16"]}
  - name: "Montag Ruhetag"
    steps:
      - {guest: "Wir wollen Montag um 19 Uhr in Lumach essen gehen, welche Restaurants haben da geöffnet?", kind: results, total: 3, names: ["Pizzeria Vulcano", "Goldener Drache", "Time"]}
      - {guest: "am besten mit veganen Gerichten", kind: results, total: 1, names: ["Pizzeria Vulcano"]}
  - name: "Feiertag"
    steps:
      - {guest: "Welche Apotheke hat am Ostermontag geöffnet?", kind: results, total: 0}
  - name: "Saison"
    steps:
      - {guest: "welches schwimmbad hat heute auf", kind: results, total: 1, names: ["Lumertherme"]}
      - {guest: "was kostet da der Eintritt", kind: facts, says: ["24"]}
  - name: "heute Abend"
    steps:
      - {guest: "Gibt's heut Abend irgendwo ein Konzert?", kind: results, total: 1, names: ["Jazz im Kursaal"]}
      - {guest: "und am Samstag?", kind: results, total: 1, names: ["Rock auf der Burg"]}
      - {guest: "wie teuer?", kind: facts, says: ["28"]}
  - name: "Kinder am Wochenende"
    steps:
      - {guest: "Was ist am Wochenende in Grünbichl los?", kind: results, total: 1, names: ["Käsefest"]}
  - name: "Märkte"
    steps:
      - {guest: "wann ist der nächste Flohmarkt", says: ["14"]}
  - name: "Wetter"
    steps:
      - {guest: "Wie kalt wirds am Samstag in Tannsee?", says: ["8"]}
      - {guest: "und in St. Valrin?", says: ["11"]}
  - name: "zu ferne Vorhersage"
    steps:
      - {guest: "Wie wird das Wetter am 2. April in Kastlach?", kind: unknown}
  - name: "Lifte"
    steps:
      - {guest: "Welche Sessellifte laufen gerade?", kind: results, total: 3, names: ["Gamslift", "Steinbocklift", "Waldlift"]}
  - name: "Pisten"
    steps:
      - {guest: "schwarze Pisten", kind: results, total: 2, names: ["Teufelsrinne", "Steinbockpiste"]}
      - {guest: "welche davon ist offen", says: ["Steinbockpiste"]}
  - name: "Schnee"
    steps:
      - {guest: "Schneehöhe Silberhorn", kind: facts, says: ["145"]}
      - {guest: "was kostet dort die Tageskarte?", kind: facts, says: ["62"]}
  - name: "Bus"
    steps:
      - {guest: "Wann fährt der nächste Bus ab St. Valrin Dorf?", says: ["10:47"]}
  - name: "Zug"
    steps:
      - {guest: "nächster zug von lumach nach kastlach", says: ["10:25"]}
  - name: "Umkreis"
    steps:
      - {guest: "Hotels im Umkreis von 2 km um den Wildpark Grünbichl", kind: results, total: 2, names: ["Familienhotel Murmeltier", "Landhotel Wiesengrund"]}
  - name: "bei mir"
    steps:
      - {guest: "wo ist von hier aus der nächste Bäcker", says: ["Seebäckerei"], metadata: {"lat": "47.111", "lon": "11.058"}}
      - {guest: "bis wann hat der auf", kind: facts, says: ["12"]}
  - name: "zu Fuß"
    steps:
      - {guest: "Gibt es eine Kneipe, die man vom Burghotel Kastlach zu Fuß erreicht?", kind: results, total: 1, names: ["Zum Torwächter"]}
  - name: "acht Leute"
    steps:
      - {guest: "Wir sind zu acht und wollen alle zusammen in eine Ferienwohnung", kind: results, total: 1, says: ["Zirbe"]}
  - name: "sechs Leute"
    steps:
      - {guest: "Unterkunft für sechs Personen in Tannsee", kind: results, total: 1, names: ["Ferienhaus Schilf"]}
  - name: "FAQ Lumerhof"
    steps:
      - {guest: "Muss man sich im Grand Hotel Lumerhof zum Essen schick anziehen?", kind: facts, says: ["elegante"]}
      - {guest: "Wir kommen mit der Bahn, werden wir abgeholt?", kind: facts, says: ["Shuttle"]}
  - name: "FAQ Camping"
    steps:
      - {guest: "ab wann muss man am Camping Seewiese abends leise sein", kind: facts, says: ["22"]}
      - {guest: "gibts Stromanschluss am Platz?", kind: facts, says: ["Steckdose"]}
  - name: "FAQ Skipass"
    steps:
      - {guest: "Krieg ich im Sporthotel Gipfelglück direkt den Skipass?", kind: facts, says: ["Rezeption"]}
  - name: "Beschreibung"
    steps:
      - {guest: "ich suche ein Hotel, wo Yoga angeboten wird", says: ["Höhenluft"]}
  - name: "Schneeketten"
    steps:
      - {guest: "Wo bekomme ich Schneeketten her?", says: ["Taleingang"]}
  - name: "Beschreibung mit Filter"
    steps:
      - {guest: "Hotel in St. Valrin mit offenem Kamin", says: ["Alpenrose"]}
  - name: "geführt"
    steps:
      - {guest: "Ich brauche ein Hotel", kind: results, total: 16}
      - {guest: "Lumach", kind: results, total: 4}
      - {guest: "mit Lademöglichkeit fürs E-Auto", kind: results, total: 2, names: ["Hotel Post", "Grand Hotel Lumerhof"]}
  - name: "leer und gelockert"
    steps:
      - {guest: "griechisches Restaurant in Tannsee", kind: results, total: 0}
      - {guest: "darf auch woanders sein", kind: results, total: 1, names: ["Taverna Olympia"]}
  - name: "Tisch"
    steps:
      - {guest: "Ich würde gern in der Poststube einen Tisch reservieren", kind: clarify}
      - {guest: "morgen um 19 Uhr, wir sind zu dritt", says: ["Poststube"]}
      - {guest: "ja passt", says: ["booking.example/table/poststube"]}
  - name: "Zimmer"
    steps:
      - {guest: "Bitte im Hotel Post ein Zimmer vom 12. bis 15. März für zwei Personen buchen", says: ["Hotel Post"]}
      - {guest: "ja genau", says: ["booking.example/stay/hotel-post"]}
  - name: "ohne Buchungslink"
    steps:
      - {guest: "Kannst du mir die Pension Seerose buchen?", says: ["555 134"]}
  - name: "doppelter Name"
    steps:
      - {guest: "Wie ist die Adresse vom Hotel Alpenrose?", kind: clarify}
      - {guest: "das in Lumach", kind: facts, says: ["Marktplatz 6"]}
  - name: "Postamt"
    steps:
      - {guest: "Telefonnummer vom Postamt", says: ["555 322"], never_says: ["555 101"]}
  - name: "italienischer Ortsname"
    steps:
      - {guest: "Jugendherberge in Castellago?", says: ["Jugendherberge Kastlach"]}
  - name: "zählen"
    steps:
      - {guest: "Wie viele Lifte gibt es insgesamt?", kind: figures, total: 11}
      - {guest: "wieviele hotels hat st. valrin", kind: figures, total: 4}
  - name: "fehlende Angaben"
    steps:
      - {guest: "Wann hat die Filzstube geöffnet?", kind: unknown}
      - {guest: "kann man da anrufen?", kind: facts, says: ["555 340"]}
  - name: "Sterne ungültig"
    steps:
      - {guest: "Wie viele Sterne hat das Hotel Wolkenschloss?", kind: unknown}
  - name: "fachfremd"
    steps:
      - {guest: "Wie mache ich meine Steuererklärung?", kind: declined}
      - {guest: "schreib mir ein gedicht über meine katze", kind: declined}
  - name: "Langlauf"
    steps:
      - {guest: "wir sind Anfänger, gibts eine leichte Langlaufloipe", kind: results, total: 1, names: ["Wiesenloipe"]}
      - {guest: "super, vergelts Gott!", kind: chat}
  - name: "Rollstuhl"
    steps:
      - {guest: "Mein Mann sitzt im Rollstuhl. Welche Museen in Lumach kommen für uns in Frage?", kind: results, total: 2, names: ["Talmuseum", "Kunsthalle Lumach"]}
  - name: "gebrochenes Deutsch"
    steps:
      - {guest: "hallo ich suchen billig resturant in lumach mit liefern", kind: results, total: 2, names: ["Pizzeria Vulcano", "Goldener Drache"]}
  - name: "rodeln"
    steps:
      - {guest: "Die Kinder wollen unbedingt rodeln, wo geht das?", says: ["Hochegg"]}
  - name: "Gruß"
    steps:
      - {guest: "Servus!", kind: chat}
  - name: "glutenfrei"
    steps:
      - {guest: "hab Zöliakie - welche Restaurants in St. Valrin kochen glutenfrei?", kind: results, total: 2, names: ["Gamsstube", "Yuki Sushi"]}
  - name: "Fahrzeit"
    steps:
      - {guest: "Wie viele Minuten fährt man mit der Silberhornbahn?", kind: facts, says: ["11"]}
  - name: "Preisgrenze"
    steps:
      - {guest: "Museen, die höchstens 10 Euro Eintritt kosten", kind: results, total: 2, names: ["Talmuseum", "Gletscherhaus"]}
  - name: "Hütte"
    steps:
      - {guest: "Berghütten über 2000 m", kind: results, total: 1, names: ["Silberjochhütte"]}
      - {guest: "geht da Kartenzahlung oder nur bar?", kind: facts, says: ["Bargeld"]}
  - name: "Preis egal"
    steps:
      - {guest: "Café in Lumach mit WLAN, Preis spielt keine Rolle", kind: results, total: 1, names: ["Café Marktblick"]}
      - {guest: "Homepage?", kind: facts, says: ["cafe-marktblick.example"]}
  - name: "fachfremd"
    steps:
      - {guest: "wie hat bayern gestern gespielt", kind: declined}
