# Journeys: the words that ask for one, and the sentences that tell it. docs/developers/languages.md says what each list does.
cues:
  way: >-
    come [ci] (arrivo|arriviamo|vado|andiamo|torno|torniamo), come [ci] si (arriva|va|torna), come (posso|possiamo|si può) (arrivare|andare|tornare|arrivarci|andarci),
    come (faccio|facciamo|si fa) (a|ad|per) (arrivare|andare|tornare|arrivarci), come (arrivare|andare|tornare|arrivarci), indicazioni, (la strada|il percorso|il tragitto), portami, portaci,
    (il|viaggio di) ritorno, quanto [tempo] (ci vuole|ci si mette|ci metto|ci mettiamo) [per (arrivare|andare)|ad (arrivare|andare)], per (arrivare|andare|tornare)
  reach: come (raggiungo|raggiungiamo|raggiungere|si raggiunge), come (posso|possiamo) raggiungere, per raggiungere
  going: (voglio|vorrei|devo|vogliamo|vorremmo|dobbiamo) (andare|tornare), andare, viaggio
  being: (devo|dobbiamo|voglio|vorrei|vogliamo|vorremmo|per) (essere|arrivare) (a|ad|al|alla|allo|all|in), (arrivando|arrivo) (a|ad|al|alla|allo|all|in)
  from: da, dal, dalla, dallo, dall, dai, dalle, (sono|siamo|mi trovo|ci troviamo|alloggio|alloggiamo|abito|abitiamo|dormo|dormiamo|soggiorniamo) (a|ad|al|alla|allo|all|in), tra, fra
  to: a, ad, al, alla, allo, all, ai, alle, in, per, verso
  within: a, ad, di, in
  article: il, lo, la, i, gli, le, mio, mia, nostro, nostra, questo, questa
  some: un, una, uno
  nearest: più (vicino|vicina)
  here: qui, qua, dove (sono|siamo|mi trovo), [la] (mia|nostra) posizione
  there: lì, là, ci, arrivarci, andarci
  back: ritorno, indietro, tornare, torno, torniamo, torna, al contrario
  ride: mezzi pubblici, i mezzi, trasporto pubblico, collegamento, collegamenti, corsa, corse, coincidenza, partenza
  bus: autobus, bus, pullman, corriera, navetta, skibus
  train: treno, treni
  tram: tram
  metro: metro, metropolitana
  ferry: traghetto, battello, vaporetto
  walk: a piedi, camminando
  arrive: arrivando, con arrivo, (devo|dobbiamo|voglio|vorrei|per) (arrivare|essere) (lì|là|entro|alle|per), essere (lì|là)
  when_to_leave: (quando|a che ora) (devo|dobbiamo) (partire|uscire)
  catching: prendere
  leave: partire, partendo, partenza, parto, partiamo, parte
  first: primo, (la|della) prima, prima (corsa|partenza|navetta|corriera)
  last: ultimo, ultima
  later: più tardi, dopo, successivo, successiva, (il|la) (prossimo|prossima)
  earlier: prima, più presto, precedente
  today: oggi, stasera, stamattina, stanotte, adesso, ora, questa (sera|mattina|notte), questo pomeriggio
  direct: diretto, diretta, direttamente, senza (cambi|cambio|cambiare), nessun cambio
  unapplied: >-
    (in|con|con la|con il|col|con le|con i) (auto|macchina|taxi|bici|bicicletta|biciclette|moto|aereo|sedia a rotelle|passeggino|cane|bagagli|funivia|cabinovia),
    taxi, senza barriere, più economico, (non in|senza|niente|non con il) (autobus|bus|treno|tram|traghetto), senza camminare, non a piedi
  other_matter: >-
    quanto (costa|costano|dista|è lontano), quanti, quante, ogni quanto, biglietto, biglietti, prezzo, prezzi, costa, costo, pagare, gratis, gratuito, ammessi, permesso,
    prenotare, perso, dimenticato, meteo, escursione, sentiero, passa, ferma
  filler: >-
    e, ed, invece, che, quando, quale, qual, a che ora, è, sono, ci sono, esiste, va, prendere, prendo, ancora, anche, qualcosa, per favore, ok, allora, poi,
    un, una, uno, il, lo, la, le, i, io, noi, mi, si, posso, possiamo, mostrami, con, col, in, per, di, del, della, a, da, al, più veloce, meglio, prossimo, prossima, un po, grazie, ma, no,
    solo, orario, orari, se, come, fino, cerco, serve, quello, quella
replies:
  your_position: dove ti trovi
  heading.leave: "Da {origin} a {goal}, {day}:"
  heading.arrive: "Da {origin} a {goal}, con arrivo {day} entro le {time}:"
  heading.first: "Primo collegamento da {origin} a {goal}, {day}:"
  heading.last: "Ultimo collegamento da {origin} a {goal}, {day}:"
  ride: "{departs} {vehicle} da {start}, arrivo a {end}: {arrives}"
  towards: "{vehicle} direzione {headsign}"
  line: "{vehicle} {line}"
  walk: "{departs} A piedi da {start} a {end}, circa {duration}"
  about: circa {time}
  on_day: "{time} ({day})"
  total: {one: "Arrivo: {time}, durata {duration}, un cambio.", other: "Arrivo: {time}, durata {duration}, {count} cambi."}
  total_direct: "Arrivo: {time}, durata {duration}."
  vehicle.bus: Autobus
  vehicle.train: Treno
  vehicle.tram: Tram
  vehicle.metro: Metro
  vehicle.ferry: Traghetto
  vehicle.cable car: Funivia
  vehicle.funicular: Funicolare
  vehicle.ride: Linea
  walks_estimated: I tratti a piedi sono stimati in linea d'aria, senza strade né salite.
  times_estimated: Per le fermate con «circa» l'orario non indica un'ora, quindi arriva un po' prima.
  headway: "{vehicle} passa circa ogni {duration}, senza orari fissi."
  sooner_estimated: Secondo orari stimati c'è anche un collegamento verso le {departs}, con arrivo verso le {arrives}.
  walk_is_quicker: A piedi si fa prima.
  or_walk: A piedi ci vogliono circa {duration}.
  from_position: Come partenza ho preso la tua posizione.
  from_conversation: Come partenza ho preso {origin} dalla nostra conversazione. Dimmi se parti da un altro luogo.
  time_passed: Quell'ora è già passata, quindi ho cercato da adesso.
  none_that_day: Nel mio orario non ci sono più collegamenti {day}. Questo è il prossimo.
  none_all_day: Nel mio orario non ci sono collegamenti {day}. Questo è il prossimo.
  none_in_time: Nel mio orario non c'è un collegamento abbastanza presto. Questo è il prossimo.
  none_later: Nel mio orario non c'è un collegamento successivo da {origin} a {goal} entro una settimana.
  none_earlier: Nel mio orario non c'è un collegamento precedente da {origin} a {goal} che puoi ancora prendere.
  none: Nel mio orario non ci sono collegamenti da {origin} a {goal} {day} né nella settimana seguente.
  no_stop: Nel mio orario non ci sono fermate entro {distance} da {name}.
  no_timetable: Non ho orari, quindi non so dirti nulla su autobus e treni.
  outside_timetable: Non ho un orario valido per {date}.
  straight_line: Da {origin} a {goal} sono {distance} in linea d'aria.
  distance: La distanza è di {distance}.
  same_place: "{name} è sia la partenza che l'arrivo. Dove vuoi andare?"
  address: "L'indirizzo di {name} è {value}."
  ask_origin: Da dove parti? Indicami un luogo o una fermata, oppure condividi la tua posizione.
  ask_position: Dove ti trovi? Indicami un luogo o una fermata, oppure condividi la tua posizione.
  ask_goal: Dove vuoi andare?
  ask_name: Quale intendi? Dimmi il nome, per favore.
  map: Percorso sulla mappa
  first_departure: "Prima partenza da {name}, secondo l'orario:"
  button.earlier: Un collegamento precedente
  button.later: Un collegamento successivo
  button.back: Il viaggio di ritorno
