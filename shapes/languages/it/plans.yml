# Day plans: the words that ask for one or change it, and the sentences that tell it.
cues:
  plan: >-
    pianifica, pianificami, pianificaci, pianificare, organizza, organizzami, organizzaci, organizzare, organizzarmi, organizzarci, programmami, programmaci, programmare,
    programma (il mio|la mia|il nostro|la nostra|una|un), [un|il mio|il nostro] (piano|programma|itinerario) per
  itinerary: (fammi|facci|crea|prepara|preparami|preparaci|proponi|proponimi|vorrei|vorremmo) un (piano|programma|itinerario), (piano|programma|itinerario) (della giornata|giornaliero), itinerario per (oggi|domani|la giornata|un giorno)
  intending: in programma
  the_plan: (al|nel|dal) (piano|programma)
  what_should: cosa (dovremmo|dovrei) fare, (cosa|che) facciamo
  other_matter: (il|un|mio|nostro) (percorso|matrimonio|trasferimento), come (arrivo|arriviamo|si arriva), (mia|nostra) prenotazione
  day: giornata, giorno, weekend, fine settimana, soggiorno, visita, gita, vacanza
  days: giorni, giornate
  whole_day: tutto il giorno, tutta la giornata, giornata intera
  today: oggi, stasera, stamattina, adesso, ora, questo pomeriggio, questa (sera|mattina)
  part.morning: mattina, mattino, mattinata, stamattina, domattina, prima di pranzo
  part.lunch: pranzo, pranzare
  part.afternoon: pomeriggio, dopo pranzo
  part.dinner: cena, cenare
  part.evening: sera, serata, stasera, dopo cena
  greeting: buon pomeriggio, buona (sera|serata|giornata)
  swap: cambia, cambiare, cambiamo, sostituisci, sostituire, qualcos'altro, qualcosa di diverso, altrove, un altro, un'altra, alternativa
  all: tutto, un altro (piano|programma)
  drop: senza, niente, nessun, nessuna, non, no, salta, togli, rimuovi, elimina
  include: aggiungi, aggiungere, includi, includere, inserisci, metti, con, anche, invece, piuttosto, (vogliamo|voglio|vorrei|vorremmo) (vedere|visitare)
  instead: invece, piuttosto, anzi, intendevo, sposta
  only: solo, soltanto
  stop.1: prima tappa, (tappa|numero) 1
  stop.2: seconda tappa, (tappa|numero) 2
  stop.3: terza tappa, (tappa|numero) 3
  stop.4: quarta tappa, (tappa|numero) 4
  stop.5: quinta tappa, (tappa|numero) 5
  stop.-1: ultima tappa
  start: inizia, iniziamo, iniziare, inizio, comincia, cominciamo, cominciare, partiamo, partire, partenza
  until: fino, entro, rientro, finire
  later: più tardi, troppo presto, non così presto
  earlier: più presto, (inizia|iniziamo|iniziare|cominciamo|partiamo|partire) prima, troppo tardi
  next_day: giorno (dopo|seguente|successivo), (secondo|terzo|prossimo) giorno
  calendar: calendario, ics, (mostra|mostrami) il (piano|programma), torna al (piano|programma)
  cheaper: più economico, meno caro, troppo caro
  from: da, dal, dalla, dall, (siamo|sono|alloggiamo|alloggio|dormiamo) (a|al|alla|all|in)
  here: da qui, dalla (mia|nostra) posizione
  article: il, lo, la, l, i, gli, le, un, una, uno
  question: dove, dov'è, quando, quale, quali, chi, perché, quanto, parlami, dimmi, cos'è, com'è, ci sono, mostrami
  unapplied: in (auto|macchina|bici|taxi), senza camminare troppo
  mood: rilassante, romantica, romantico
  departing: (treno|bus|autobus|traghetto|volo) parte
replies:
  heading: Ecco un programma per {date}.
  heading.rest: Ecco un programma per il resto della giornata.
  nothing: Per {date} non ho trovato nulla di adatto, aperto e raggiungibile in tempo.
  no_positions: Non posso pianificare {date}, perché non so dove si trovano i luoghi. Posso però dare qualche idea.
  no_time_left: Per {date} non resta tempo da pianificare. Serve un altro giorno o un altro orario.
  chosen_from: Ho scelto tra {things}.
  meal_from: "Ho cercato {part}: {things}."
  price_each: Il limite di prezzo vale per ogni attività, non per i pasti o per l'intera giornata.
  starts_at: Si parte non prima delle {time}.
  ends_by: L'ultima tappa finisce entro le {time}.
  from_here: Si parte dalla posizione condivisa.
  from_thing: "Punto di partenza: {name}."
  from_town: Si parte dal centro di {name}.
  no_origin: Non so da dove si parte, quindi inizia dalla prima tappa. Basta indicarmelo o condividere la posizione.
  left_out: Non ho trovato nulla {part} di adatto, aperto e raggiungibile in tempo, quindi quella parte resta libera.
  walks_only: Non ho gli orari dei mezzi, quindi ho previsto solo ciò che si raggiunge a piedi.
  no_other: Non ho trovato altro {part}, quindi la tappa resta.
  no_longer: {one: "{name} non rientra più nel programma.", other: "{name} non rientrano più nel programma."}
  missed: "Non ho potuto inserire {value}: non ho trovato un momento in cui sia aperto, adatto e raggiungibile."
  missed_position: Non ho potuto inserire {value}, perché non so dove si trovi esattamente.
  not_for_meals: Per il pasto non ho potuto tenere conto di {value}.
  bad_weather: Le previsioni per {name} danno precipitazioni, quindi ho preferito tappe al coperto.
  way_back: "Il ritorno: {way}."
  no_way_back: Da {name} non ho trovato un ritorno, né a piedi né con i mezzi.
  lengths_assumed: La durata delle visite è una mia stima.
  nothing_booked: Nulla è prenotato.
  offer: Pianifico anche {date}?
  changed: "Novità {part}: {name} al posto di {old}."
  unchanged: Il programma resta com'è. Per cambiarlo, quale tappa o parte della giornata intendi?
  shut_all_week: {one: "Secondo gli orari, {name} non apre nei prossimi sette giorni.", other: "Secondo gli orari, {name} non aprono nei prossimi sette giorni."}
  which: Quale tappa devo cambiare?
  when: "{part} {first}–{last}"
  walk: circa {duration} a piedi da {start}, partendo alle {time}
  same_spot: proprio accanto a {start}
  asked_for: come richiesto
  programme_unknown: programmazione non nota
  exposed: forse all'aperto con il maltempo
  wishes_unknown: non risulta che soddisfi le altre richieste
  part.morning: mattina
  part.lunch: pranzo
  part.afternoon: pomeriggio
  part.dinner: cena
  part.evening: sera
  for.morning: per la mattina
  for.lunch: per pranzo
  for.afternoon: per il pomeriggio
  for.dinner: per cena
  for.evening: per la sera
  button.swap: Qualcos'altro {part}
  button.next_day: Pianifica il giorno dopo
  calendar: Aggiungi al calendario
