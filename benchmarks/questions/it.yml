# Model-written and model-labelled, without sight of the grammar. The clock stands at 10:00 on 4 March 2026.
conversations:
  - name: "famiglia con piscina"
    steps:
      - {guest: "Buongiorno, veniamo su con i bambini e cercavamo un albergo con piscina a St. Valrin, cosa ci consiglia?", kind: results, total: 2, names: ["Hotel Silberhorn", "Sporthotel Gipfelglück"]}
      - {guest: "ah dimenticavo, abbiamo anche un cagnolino", kind: results, total: 1, names: ["Hotel Silberhorn"]}
      - {guest: "mi lascia un recapito telefonico?", kind: facts, says: ["555 108"]}
  - name: "Castellago e cambio di tema"
    steps:
      - {guest: "alberghi a Castellago", kind: results, total: 3, names: ["Hotel Weinlaube", "Burghotel Kastlach"]}
      - {guest: "qual è quello che costa meno?", says: ["Stadttor"]}
      - {guest: "e di ristoranti lì cosa c'è?", kind: results, total: 3, names: ["Osteria del Castello", "Taverna Olympia"]}
  - name: "correzione"
    steps:
      - {guest: "una pizzeria a Lumach", kind: results, total: 1, names: ["Pizzeria Vulcano"]}
      - {guest: "no scusa, volevo dire a St. Valrin", kind: results, total: 1, names: ["Pizzeria Pistenrand"]}
      - {guest: "in che via è", kind: facts, says: ["Liftweg 31"]}
  - name: "togliere una condizione"
    steps:
      - {guest: "hotel con sauna a Grünbichl", kind: results, total: 1, names: ["Familienhotel Murmeltier"]}
      - {guest: "vabbè della sauna possiamo fare a meno", kind: results, total: 2, names: ["Landhotel Wiesengrund"]}
      - {guest: "mettimeli a confronto", kind: facts, total: 2, says: ["Murmeltier", "Wiesengrund"]}
  - name: "oppure"
    steps:
      - {guest: "mi andrebbe giapponese oppure thailandese", kind: results, total: 2, names: ["Yuki Sushi", "Bambus"]}
  - name: "negazione"
    steps:
      - {guest: "ristoranti a Castellago ma non italiani, quello lo mangio già a casa", kind: results, total: 2, names: ["Taverna Olympia", "Bosporus Grill"]}
      - {guest: "il greco che numero ha?", kind: facts, says: ["555 223"]}
  - name: "cucina assente"
    steps:
      - {guest: "c'è per caso un ristorante messicano?", kind: results, total: 0}
      - {guest: "e indiano?", kind: results, total: 1, names: ["Safran"]}
  - name: "servizio assente"
    steps:
      - {guest: "cerco hotel con campo da padel", kind: results, says: [padel]}
  - name: "stelle"
    steps:
      - {guest: "hotel da almeno 4 stelle a Lumach", kind: results, total: 2, names: ["Hotel Post", "Grand Hotel Lumerhof"]}
      - {guest: "con palestra", kind: results, total: 1, names: ["Grand Hotel Lumerhof"]}
  - name: "intervallo"
    steps:
      - {guest: "alberghi da una a due stelle", kind: results, total: 2, names: ["Gasthof Goldener Hirsch", "Gasthof zum Stadttor"]}
  - name: "superlativo"
    steps:
      - {guest: "qual è il rifugio più in alto?", says: ["Silberjochhütte"]}
      - {guest: "si può pagare col bancomat lassù?", kind: facts, says: ["Silberjochhütte"]}
  - name: "pista più lunga"
    steps:
      - {guest: "la pista da sci piu lunga qual e", says: ["Talabfahrt"]}
  - name: "sfogliare"
    steps:
      - {guest: "fammi vedere i ristoranti della valle", kind: results, total: 20}
      - {guest: "ce ne sono altri?", kind: results, total: 20}
      - {guest: "lascia stare, ricominciamo da capo", kind: chat}
      - {guest: "agriturismi", kind: results, total: 3, names: ["Bichlhof", "Biohof Sonnleiten", "Oberer Moarhof"]}
  - name: "aiuto"
    steps:
      - {guest: "ciao, come funziona? cosa ti posso chiedere", kind: chat}
      - {guest: "vorrei parlare con un operatore", kind: handover}
  - name: "aperto adesso"
    steps:
      - {guest: "farmacia aperta adesso a Lumach", kind: results, total: 1, names: ["Arnika-Apotheke"]}
      - {guest: "a che ora chiude?", kind: facts, says: ["Arnika"]}
  - name: "domenica"
    steps:
      - {guest: "domenica mattina alle 8 c'è un panificio aperto?", kind: results, total: 2, names: ["Bäckerei Morgenrot", "Seebäckerei"]}
  - name: "lunedì sera"
    steps:
      - {guest: "ristoranti aperti lunedì sera a Tannsee", kind: results, total: 1, names: ["Bambus"]}
      - {guest: "fanno anche da asporto?", kind: facts, says: ["Bambus"]}
  - name: "stagione"
    steps:
      - {guest: "c'è una gelateria aperta oggi?", kind: results, total: 0}
  - name: "notte"
    steps:
      - {guest: "discoteca aperta sabato alle 3 di notte", kind: results, total: 1, names: ["Eiskeller"]}
      - {guest: "quanto si paga per entrare", kind: facts, says: ["8"]}
  - name: "eventi"
    steps:
      - {guest: "che concerti ci sono questo fine settimana?", kind: results, total: 2}
      - {guest: "solo quelli gratis", kind: results, total: 1}
  - name: "domani"
    steps:
      - {guest: "eventi domani", kind: results, total: 3}
  - name: "mercatini"
    steps:
      - {guest: "ci sono mercatini in programma a Tannsee?", kind: results, total: 1}
  - name: "meteo"
    steps:
      - {guest: "che tempo farà domani a St. Valrin?", says: ["7"]}
      - {guest: "e sabato?", says: ["11"]}
  - name: "meteo lontano"
    steps:
      - {guest: "previsioni per il 25 marzo a Lumach", kind: unknown}
  - name: "impianti"
    steps:
      - {guest: "quali impianti sono chiusi oggi?", kind: results, total: 2, names: ["Gletscherbahn", "Jochlift"]}
  - name: "neve"
    steps:
      - {guest: "quanta neve c'è al Silberhorn?", kind: facts, says: ["145"]}
      - {guest: "e il giornaliero quanto viene?", kind: facts, says: ["62"]}
  - name: "piste"
    steps:
      - {guest: "sono alle prime armi, piste blu alla Sonnalm?", kind: results, total: 2, names: ["Familienabfahrt", "Zwergerlwiese"]}
  - name: "autobus"
    steps:
      - {guest: "a che ora passa il prossimo autobus da Tannsee Strandbad?", says: ["12:45"]}
  - name: "treno"
    steps:
      - {guest: "prossimo treno da Castellago", says: ["10:55"]}
  - name: "raggio"
    steps:
      - {guest: "ristoranti nel raggio di 2 km dal Familienhotel Murmeltier", kind: results, total: 2, names: ["Alte Mühle", "Wurzelwerk"]}
  - name: "vicino a me"
    steps:
      - {guest: "supermercato più vicino a me", says: ["Dorfladen"], metadata: {"lat": "47.075", "lon": "10.95"}}
  - name: "a piedi"
    steps:
      - {guest: "siamo al Camping Seewiese, c'è un ristorante raggiungibile a piedi?", kind: results, names: ["Bambus"], never_says: ["Poststube"]}
  - name: "senza posizione"
    steps:
      - {guest: "c'è una farmacia qui vicino a me?", kind: clarify}
  - name: "in sei"
    steps:
      - {guest: "siamo in sei, cerchiamo un appartamento a St. Valrin", kind: results, total: 2, names: ["Residenz Schneehase"]}
      - {guest: "col cane", kind: results, total: 1, says: ["Zirbe"]}
  - name: "FAQ"
    steps:
      - {guest: "All'Hotel Post fino a che ora servono la colazione?", kind: facts, says: ["30"]}
      - {guest: "possiamo lasciare le valigie dopo il check-out?", kind: facts, says: ["Post"]}
  - name: "FAQ fumo"
    steps:
      - {guest: "si può fumare allo Sporthotel Gipfelglück?", kind: facts, says: ["terra"]}
  - name: "descrizione"
    steps:
      - {guest: "vorrei dormire in un letto a baldacchino", says: ["Burghotel"]}
  - name: "tartufo"
    steps:
      - {guest: "dove si mangia il tartufo?", says: ["Osteria del Castello"]}
  - name: "bici"
    steps:
      - {guest: "dove posso noleggiare una bici elettrica", says: ["Radwerk"]}
  - name: "guidato"
    steps:
      - {guest: "cerco un posto per dormire", kind: results, total: 38}
      - {guest: "a Oberlumach", kind: results, total: 5}
      - {guest: "meglio un b&b", kind: results, total: 1, names: ["Pension Talblick"]}
  - name: "vuoto"
    steps:
      - {guest: "hotel 5 stelle a Tannsee", kind: results, total: 0}
      - {guest: "va bene anche 4 stelle", kind: results, total: 1, names: ["Seehotel Forelle"]}
  - name: "tavolo"
    steps:
      - {guest: "vorrei prenotare un tavolo alla Trattoria Stella Alpina", kind: clarify}
      - {guest: "per due, stasera alle 20", says: ["Stella Alpina"]}
      - {guest: "sì, confermo", says: ["booking.example/table/trattoria-stella-alpina"]}
  - name: "camera"
    steps:
      - {guest: "prenotami il Burghotel Kastlach dal 20 al 22 marzo per 2 persone", says: ["Burghotel"]}
      - {guest: "sì va bene", says: ["booking.example/stay/burghotel-kastlach"]}
  - name: "senza link"
    steps:
      - {guest: "posso prenotare da Safran?", says: ["555 204"]}
  - name: "nome doppio"
    steps:
      - {guest: "telefono hotel Alpenrose", kind: clarify}
      - {guest: "quello di Lumach", kind: facts, says: ["555 103"]}
  - name: "conteggi"
    steps:
      - {guest: "quanti campeggi ci sono?", kind: figures, total: 2}
      - {guest: "quanti ristoranti ha Lumach", kind: figures, total: 6}
  - name: "dato mancante"
    steps:
      - {guest: "che orari fa il Sonnenwirt?", kind: unknown}
      - {guest: "allora dammi il numero che li chiamo", kind: facts, says: ["555 221"]}
  - name: "dato mancante sauna"
    steps:
      - {guest: "la Villa Oleander ha la sauna?", kind: unknown}
  - name: "fuori tema"
    steps:
      - {guest: "chi ha vinto Sanremo?", kind: declined}
      - {guest: "mi si è bloccato il cellulare come lo resetto", kind: declined}
  - name: "celiaca"
    steps:
      - {guest: "mia moglie è celiaca e io vegano, un ristorante a Lumach che vada bene per tutti e due?", kind: results, total: 2, names: ["Pizzeria Vulcano", "Safran"]}
      - {guest: "il prezzo non importa, basta che consegni a domicilio", kind: results, total: 1, names: ["Pizzeria Vulcano"]}
      - {guest: "perfetto grazie mille, gentilissimo", kind: chat}
  - name: "passeggiate"
    steps:
      - {guest: "passeggiate facili sotto i 4 km a Grünbichl", kind: results, total: 1}
  - name: "musei"
    steps:
      - {guest: "musei con ingresso gratuito", kind: results, total: 1}
  - name: "abitanti"
    steps:
      - {guest: "quanti abitanti fa Tannsee?", says: ["910"]}
  - name: "refuso"
    steps:
      - {guest: "ostelo economico a lumach", kind: results, total: 1, names: ["Base Camp Hostel"]}
      - {guest: "hanno un sito?", kind: facts, says: ["base-camp-hostel.example"]}
  - name: "scuola di sci"
    steps:
      - {guest: "mio figlio ha 4 anni e vorrebbe imparare a sciare, c'è una scuola?", says: ["Silberhorn"]}
  - name: "sedia a rotelle"
    steps:
      - {guest: "ristoranti accessibili in sedia a rotelle a Lumach", kind: results, total: 2, names: ["Poststube", "Orangerie"]}
  - name: "fare benzina"
    steps:
      - {guest: "devo fare benzina, dov'è un distributore", says: ["Taleingang"]}
  - name: "prezzo"
    steps:
      - {guest: "campeggio a meno di 25 euro a notte", kind: results, total: 1, names: ["Waldcamping Kastlach"]}
  - name: "seggiovie"
    steps:
      - {guest: "seggiovie in funzione adesso", kind: results, total: 3, names: ["Gamslift", "Steinbocklift", "Waldlift"]}
  - name: "birra"
    steps:
      - {guest: "un pub a Castellago per una birretta", kind: results, total: 1, names: ["Zum Torwächter"]}
      - {guest: "i cani possono entrare?", kind: facts, says: ["Torwächter"]}
  - name: "saluto e fuori tema"
    steps:
      - {guest: "buonasera", kind: chat}
      - {guest: "mi risolvi un'equazione di secondo grado?", kind: declined}
