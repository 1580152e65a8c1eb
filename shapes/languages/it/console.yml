# The console's words, by their English.
# Tu. Scheda (thing), record, dato (fact), caratteristica (property), fonte, versione (release), esecuzione, assistente.

# Keys for which words.yml has no word that suits a heading.
names:
  Thing: scheda
  Place: luogo
  name: nome
  alternateName: altro nome
  latitude: latitudine
  longitude: longitudine
  start: inizio
  end: fine
  freeEntry: ingresso gratuito
  highlight: imperdibile
  sky: cielo
  street: via
  web: sito web o e-mail
  identifier: codice
  date: data
  class: tipo
  source: fonte
  records: record
  curator: redazione
  operator: gestione
  correctness: correttezza
  completeness: completezza
  consistency: coerenza
  timeliness: attualità
  uniqueness: unicità
  provenance: provenienza
  Apartment: appartamento
  CampingPitch: piazzola
  HotelRoom: camera d'albergo
  Question: domanda
  ReserveAction: link di prenotazione
  Forecast: previsione meteo
  Departure: partenza
  DocumentPassage: brano
  answer: risposta
  event: evento
  hoursNote: nota sugli orari
  priceNote: nota sui prezzi
  wheelchairNote: nota sull'accessibilità
  imageCredit: crediti della foto
  imageLicence: licenza della foto
  line: linea
  maxTemperature: temperatura massima
  minTemperature: temperatura minima
  precipitationChance: probabilità di precipitazioni
  quarterRadius: raggio del rione
  tag: parola chiave
  validFrom: valido dal
  validThrough: valido fino al

# What the server says, a sentence at a time. {kind} and {property} are keys, shown by name; {count} is a number.
# {source} is shown by its title, and {phrase} is translated in turn. {cause}, {format} and {unit} may be left out.
server:
  The name or the password is wrong.: Il nome o la password sono errati.
  The current password is wrong.: La password attuale è errata.
  This link has been used or has expired.: Questo link è già stato usato o è scaduto.
  Ask for a new one.: Chiedine uno nuovo.
  Reload the page.: Ricarica la pagina.
  This page is out of date.: Questa pagina non è più aggiornata.
  This needs the {property} role.: Serve il ruolo {property}.
  The guest would not get this, because passing guests on to staff is switched off.:
    L'ospite non lo riceverebbe, perché il passaggio al personale è disattivato.
  The latest build no longer has this problem.: Nell'ultima esecuzione questo problema non c'è più.
  This conversation is no longer kept.: Questa conversazione non è più conservata.
  This table is no longer kept.: Questa tabella non è più conservata.
  Ask the question again.: Ripeti la domanda.
  The request was malformed.: La richiesta non era valida.
  A fault: Un guasto
  The database is not at hand.: Il database non è raggiungibile.
  The server's log says why.: Il motivo è nel log del server.
  A request may have {count} bytes at most.: Si possono inviare al massimo {count} byte.
  a file that ends in “{ending}” cannot be read: un file che termina in «{ending}» non è leggibile
  Save a list as an Excel or CSV file, and a text as a PDF or Word file.:
    Salva un elenco come file Excel o CSV, e un testo come PDF o Word.
  "a name has 1 to 64 letters, digits, spaces or any of . @ ' -": "un nome ha da 1 a 64 lettere, cifre, spazi o . @ ' -"
  a password has {least} to {most} characters: una password ha da {least} a {most} caratteri
  "there is an account `{name}` already": esiste già un account «{name}»
  there is no account {name}: non esiste l'account {name}
  there is no job {number}: non esiste l'esecuzione {number}
  "no source has ever described `{thing}`": nessuna fonte ha mai descritto «{thing}»
  you cannot give up your own operator role: non puoi rinunciare al tuo ruolo Gestione
  you cannot remove your own account: non puoi rimuovere il tuo account
  "{count} jobs are waiting already": ci sono già {count} esecuzioni in attesa
  Try again when they have run.: Riprova quando sono terminate.
  it has no value: manca il valore
  it is volatile, and comes from its feed alone: è un dato in tempo reale e arriva solo dalla fonte
  its host is not one that the console may fetch from: questo sito non è autorizzato per la console
  its shape allows one value: è ammesso un solo valore
  the thing has no such value: la scheda non ha questo valore
  this kind of source needs one: questo tipo di fonte lo richiede
  a site's address must be public, with no password and no spaces:
    l'indirizzo deve essere pubblico, senza password e senza spazi
  has no track or route, and no waypoints with names: non ha tracce, percorsi né punti con un nome
  holds no files: non contiene file
  holds no public event that can be read: non contiene eventi pubblici leggibili
  holds no records: non contiene record
  holds no text to quote: non contiene testo da citare
  is a document, not a spreadsheet: è un documento, non un foglio di calcolo
  is a zip archive: è un archivio zip
  "is cut off: it lacks END:VCALENDAR": "è troncato: manca la fine del calendario"
  is not a document that can be read: non è un documento leggibile
  is not a readable Word document: non è un documento Word leggibile
  is not an iCalendar file: non è un file di calendario
  there is nothing to read: non c'è nulla da leggere
  has more than {count} records: ha più di {count} record
  has more than {count} entries: ha più di {count} record
  has more than {count} passages: ha più di {count} brani
  is larger than the {count} MB that are read at once: supera i {count} MB che si leggono in una volta
  unpacks to more than {count} MB: decompresso supera i {count} MB
  is not valid JSON ({cause}): non è JSON valido
  cannot be read ({cause}): non è leggibile
  The lowest of several regular prices is not the first: Il più basso tra più prezzi interi non è il primo
  It stands under a later heading, so it may be another offer's:
    Si trova sotto un titolo successivo, quindi potrebbe riguardare un'altra offerta
  It does not say for whom this price holds: Non dice per chi vale questo prezzo
  The model picked these words alone; look for exceptions:
    Queste parole sono state scelte automaticamente; cerca le eccezioni
  The address is at another domain, and may be the web designer's:
    L'indirizzo è di un altro dominio, forse dell'agenzia web
  The markup also has hours for certain dates: La pagina indica anche orari per date particolari
  The markup's hours are not understood: Gli orari della pagina non sono stati compresi
  "Not understood: {text}": "Non compreso: {text}"
  It names no days: Non indica i giorni
  It does not say plainly which times hold on which days: Non è chiaro quali orari valgano in quali giorni
  The shapes do not allow it: Un valore simile qui non è ammesso
  It does not fit the {property} that is given: Non concorda con il dato «{property}»
  "{source} also says {value}": "{source} indica anche {value}"
  "{kind}: add the {property}": "{kind}: aggiungi «{property}»"
  "{kind}: review the likely duplicates": "{kind}: esamina i possibili duplicati"
  "{source}: give one {property}": "{source}: indica un solo valore per «{property}»"
  Settle the {property}: Risolvi il conflitto su «{property}»
  "{source}: correct the {property}": "{source}: correggi «{property}»"
  "{source}: get newer data": "{source}: procura dati più recenti"
  "{source}: replace the past events": "{source}: sostituisci gli eventi passati"
  "{source}: state the licence": "{source}: indica la licenza"
  "{source}: state the date": "{source}: indica la data"
  "{source}: mend the unreadable values": "{source}: correggi i valori illeggibili"
  Its data is as of {day}: Dati aggiornati al {day}
  They are over: Sono conclusi
  "{count} m apart": a {count} m di distanza
  same: uguale
  equal: identico
  differs: diverso
  differ: diversi
  contained: contenuto nell'altro
  overlap: in parte uguale
  rarity: raro
  extra part: con un'aggiunta
  markers differ: aggiunte distintive diverse
  extra marker: un'aggiunta distintiva
  extra kind: indica un altro tipo
  swapped word: una parola diversa
  swapped kind: un tipo diverso
  tenant: attività all'interno dell'altra
  lacks kind: senza il tipo
  alone: unico indizio
  namesakes: più omonimi
  unplaced: posizione ignota
  near: vicino
  far: lontano
  apart: in luoghi diversi
  source: stessa fonte
  same site: stessa sede
  branch: filiale
  namesake: omonimo
  series: serie
  judge pair: coppia decisa
  split thing: scheda divisa
  write lesson: lezione scritta
  begin lesson: lezione iniziata
  try lesson: lezione provata
  confirm lesson: lezione confermata
  take back lesson: lezione ritirata
  edit thing: scheda modificata
  hide thing: scheda nascosta
  add to thing: scheda integrata
  repeat event: evento ripetuto
  keep served value: valore mantenuto
  publish edits: modifiche pubblicate
  sign in: accesso
  use link: link usato
  sign out: uscita
  change password: password cambiata
  ask the bot: dati interrogati
  dismiss a dispute: contestazione ignorata
  judge found fact: dato trovato deciso
  label messages: messaggi classificati
  dismiss messages: messaggi ignorati
  correct thing: scheda corretta
  create thing: scheda creata
  undo decision: decisione annullata
  redo decision: decisione applicata di nuovo
  add wording: formulazione aggiunta a una lezione
  except from lesson: messaggio escluso da una lezione
  draw sample: campione estratto
  judge spot check: dato del campione controllato
  start job: esecuzione avviata
  stop job: esecuzione fermata
  roll back: versione cambiata
  add source: fonte aggiunta
  upload source: file caricato
  replace feed: file sostituito
  change source: fonte modificata
  remove source: fonte rimossa
  dismiss problem: problema ignorato
  add account: account creato
  set roles: ruoli modificati
  issue link: link creato
  remove account: account rimosso
  answer guest: risposta all'ospite
  hand back: conversazione ripassata
  choose columns: colonne assegnate
  publish upload: file pubblicato
  discard upload: file scartato
  reopen file: file riaperto
  Swapped coordinates: Latitudine e longitudine erano invertite
  Postcode's zero: Al CAP mancava lo zero iniziale
  Rating scale: La valutazione è stata convertita
  line {count}: riga {count}
  line {count} or shortly before: riga {count} o poco prima
  source {source}: fonte {source}
  Wrong name or password: Nome o password errati
  nothing is to be changed: non è stato modificato nulla
  Nothing was saved: Non è stato salvato nulla
  Set it instead: Sostituisci invece il valore
  Correct the feed: Correggi la fonte
  Write one such as de: Scegli una lingua dall'elenco
  "`{text}` is no language code": «{text}» non è una lingua
  Update the preview, and look again: Aggiorna l'anteprima e ricontrollala
  Upload the file again: Carica di nuovo il file
  something has changed since the preview: qualcosa è cambiato dopo l'anteprima
  this upload has been published, discarded or left for a day:
    questo file è stato pubblicato, scartato o lasciato in sospeso per un giorno
  Ask another operator: Chiedi a un'altra persona con il ruolo Gestione
  Only a {property} can hand out that role, or a link to an account with it:
    Solo chi ha il ruolo {property} può assegnarlo o creare un link per un account che lo ha
  Upload the file, or ask whoever runs the server to allow this site (feed_hosts):
    Carica il file o chiedi a chi gestisce il server di autorizzare il sito (feed_hosts)
  there is no file {name}: manca il file {name}
  Export it again: Esporta di nuovo il file
  it seems cut off inside row {count}: il file sembra troncato alla riga {count}
  it came back empty: la fonte era vuota
  it shrank from {was} to {count} {unit}: la fonte si è ridotta molto, da {was} a {count}
  "its ids have moved: decision {cause} on {name} would apply to another thing":
    le righe sono rinumerate, quindi una decisione su {name} andrebbe a un'altra scheda
  the volatile facts of {source} are refused: i dati in tempo reale di {source} sono stati rifiutati
  the file of {source} lies outside the destination's folders:
    il file di {source} si trova fuori dalle cartelle della destinazione
  this file is no longer kept: questo file non è più conservato
  "{source} does not read one file on this server, so an upload cannot replace it":
    "{source} non legge un singolo file su questo server, quindi un caricamento non può sostituirlo"
  Export it in that format: Esporta il file in quel formato
  Open it under Sources to change how it is read: In Fonti puoi cambiare come viene letto
  Rename it back: Ridai al foglio quel nome
  the assistant does not speak {name}: l'assistente non parla la lingua «{name}»
  the file has no sheet or list called “{name}”: il file non ha un foglio o un elenco «{name}»
  this file is a source already: questo file è già una fonte
  "{source} reads a {ending} file": "{source} legge un file {ending}"
  Look at the preview again: Guarda di nuovo l'anteprima
  someone has changed this source meanwhile: nel frattempo qualcuno ha modificato questa fonte
  "the file is refused: {cause}": il file è stato rifiutato
  Ask whoever runs the server to lift that: Chiedi a chi gestisce il server di togliere il blocco
  the file holds nothing that guests could be told: il file non contiene nulla da dire agli ospiti
  "{source} is fixed to an earlier date": "{source} è bloccata a una data precedente"
  Reload the page, and choose again: Ricarica la pagina e scegli di nuovo
  a choice is no longer on offer: una scelta non è più disponibile
  cannot be written ({cause}): non si può salvare sul server
  no file can be read:{cause}: nessun file è leggibile
  no file is taken:{cause}: nessun file viene accettato
  there is no class "{name}": il tipo «{name}» non esiste
  If guests should read it, rename it: Se gli ospiti devono leggerlo, rinomina il file
  holds only what is private, such as {cause}: contiene solo informazioni private
  is marked as internal by its name: dal nome risulta interno
  seems to describe the data: sembra solo una descrizione dei dati
  Check the path: Chiedi a chi gestisce il server
  is from OpenStreetMap, but holds nothing that is served to guests:
    viene da OpenStreetMap, ma non contiene nulla per gli ospiti
  Name another: Scegline un'altra
  no release before {name} is kept: non è conservata nessuna versione precedente a {name}
  release {name} is the one that is served: gli ospiti ricevono già la versione {name}
  Widen the view: Chiedi a chi gestisce il server
  it picks nothing: questa vista non contiene nulla
  the candidate of {name} is refused, and {cause}:
    la nuova versione di {name} è stata rifiutata; per gli ospiti non cambia nulla
  the sources give nothing to serve: le fonti non forniscono nulla per gli ospiti
  Choose another id: Scegli un altro codice
  Edit it by hand: Chiedi a chi gestisce il server
  a destination needs one source at least: deve restare almeno una fonte
  other settings share those of {source}: altre impostazioni dipendono da quelle della fonte {source}
  there is a source `{name}` already: esiste già una fonte «{name}»
  has no source `{name}`: la fonte «{name}» non esiste
  "Its sources are: {names}": "Ci sono: {names}"
  no source has such a licence: una vista richiede una licenza che nessuna fonte ha
  "The sources' licences are: {names}": "Le fonti hanno queste licenze: {names}"
  Check all facts alike until they have: Fino ad allora controlla tutti i dati allo stesso modo
  guests have not been told any fact of this release yet: gli ospiti non hanno ancora ricevuto dati di questa versione
  the release has no fact to check: la versione non ha dati da controllare
  there is no spot check {number}: il controllo a campione {number} non esiste
  Remove it there: Chiedi a chi gestisce il server
  the wording needs words, and brackets only as markup: la formulazione deve avere parole, senza parentesi isolate
  there is no intent `{name}`: l'intento «{name}» non esiste
  "{text} is an example of `{name}`": "{text} è già un esempio di «{name}»"
  at most {count} messages can be taken at once: si possono prendere al massimo {count} messaggi alla volta
  the inbox has no message {number}: il messaggio {number} non c'è più
  Export a shorter period, or split the calendar: Esporta un periodo più breve o dividi il calendario
  Give the calendar's export or subscription address, not its web page:
    Usa l'esportazione o l'indirizzo di abbonamento del calendario, non la sua pagina web
  "is not valid iCalendar: {cause}": non è un calendario valido
  it has too many events that have recurred for years: troppi eventi si ripetono da anni
  its events have more than {count} dates within a year: gli eventi hanno più di {count} date in un anno
  It is marked as private: È segnata come privata
  It is left out, as {cause}: La data, il fuso orario o la ripetizione non sono leggibili
  It names no place or web address, so it may be for staff:
    Mancano luogo e indirizzo web, quindi potrebbe essere interno
  Add one to show it: Aggiungine uno per mostrarlo agli ospiti
  It reads as an appointment: Sembra un appuntamento interno
  To show it, add a web address or the admission: Per mostrarlo, aggiungi un indirizzo web o il prezzo d'ingresso
  A page that scripts fill must be saved from the browser:
    Una pagina che carica il testo in un secondo momento va salvata dal browser
  Give a PDF, docx, HTML, Markdown or text file, FAQPage JSON-LD, or a table of questions and answers:
    Usa un file PDF, Word, HTML o di testo, oppure una tabella di domande e risposte
  If guests should read it, remove the mark: Se gli ospiti devono leggerlo, togli la dicitura
  Split it: Dividi il file
  is marked as internal: è segnato come interno
  Save it again as docx: Salvalo di nuovo come file Word (docx)
  is a PDF document that cannot be read: è un PDF danneggiato
  has more than {count} pages: ha più di {count} pagine
  takes too much time or memory to read: richiede troppo tempo o memoria per essere letto
  Split it, or export it with smaller pictures: Dividi il file o esportalo con immagini più piccole
  has no text, only pictures of it, as a scan does: non contiene testo ma solo immagini, come una scansione
  Export it from the program that it was made with, or run text recognition (OCR) on it:
    Esportalo dal programma con cui è stato creato o usa il riconoscimento del testo (OCR)
  Save it as UTF-8: Salva il file come UTF-8
  is not {name} text ({cause}): non è un testo con codifica {name}
  Mend the file or fetch it again: Correggi il file o scaricalo di nuovo
  its extension names no RDF format: l'estensione non indica un formato RDF
  nested more than {count} levels deep: ha più di {count} livelli annidati
  not UTF-8: non è salvato come UTF-8
  "not valid JSON: {cause}": non è un JSON valido
  "not valid {name}: {cause}": non è un {name} valido
  Export it again, with a header row: Esporta di nuovo il file, con una riga d'intestazione
  Export the file again: Esporta di nuovo il file
  a quotation mark is never closed: delle virgolette non vengono mai chiuse
  Put quotation marks around a value that holds the separator, or name the extra column:
    Metti tra virgolette i valori che contengono il separatore o dai un'intestazione alla colonna in più
  has {count} cells, but the header has {width}: ha {count} celle, ma l'intestazione ne ha {width}
  is empty: è vuoto
  Export it as xlsx or CSV: Esportalo come Excel (xlsx) o CSV
  "Its sheets are: {names}": "I fogli sono: {names}"
  Save it again as xlsx or CSV: Aprilo e salvalo di nuovo come Excel (xlsx) o CSV
  Save it as CSV: Salvalo come CSV
  Save it as xlsx: Salvalo come xlsx
  Save it as xlsx or CSV: Salvalo come xlsx o CSV
  Save it without one: Salvalo senza password
  Save its table as ods or CSV: Salva la tabella come ods o CSV
  Save its table as xlsx or CSV: Salva la tabella come Excel (xlsx) o CSV
  Unpack it: Estrai i file
  has no sheet "{name}": non ha un foglio «{name}»
  has only hidden sheets: ha solo fogli nascosti
  is a Numbers or Pages document: è un documento di Numbers o Pages
  is a Word document: è un documento Word
  is a binary Excel workbook: è una cartella di lavoro Excel binaria
  is a presentation: è una presentazione
  is not a readable {format} workbook ({cause}): è danneggiato
  is protected by a password: è protetto da password
  is not well-formed XML ({cause}): non è un XML valido
  Give a table, JSON, XML, RDF or a GTFS zip: Usa una tabella, un file JSON, XML o RDF, oppure un orario GTFS
  is {phrase}, not a data file: è {phrase}, non un file di dati
  a PDF document: un PDF
  a picture: un'immagine
  a packed archive: un archivio compresso
  a web page: una pagina web
  a formatted text: un testo formattato
  binary: un file binario
  Call the file as the tour: Dai al file il nome dell'itinerario
  Name each, or save one per file: Dai un nome a ciascuna o salvane una per file
  holds several recordings without names: contiene più registrazioni senza nome
  neither its track nor the file has a name: né la traccia né il file hanno un nome
  no column holds the records' names: nessuna colonna contiene i nomi
  no column holds the events' dates: nessuna colonna contiene le date
  "{name} has no column \"{column}\"": "{name} non ha una colonna «{column}»"
  cannot be read: non è leggibile
  no such feed: il file manca
  the folder holds no file: la cartella non contiene file
  It is named in {name}: È indicato in {name}
  not an SQLAlchemy URL: l'indirizzo del database non è valido
  there is no such database: questo database non esiste
  Ask for larger pages, or raise `max_pages`: Chiedi a chi gestisce il server
  Ask for less, or raise `max_megabytes`: Chiedi a chi gestisce il server
  Check the `paging` against the API: Chiedi a chi gestisce il server
  a feed's address is not a valid URL: l'indirizzo della fonte non è valido
  larger than {size} MB when unpacked: supera {size} MB una volta estratto
  more than {count} pages: più di {count} pagine
  page {count} repeats an earlier page: la pagina {count} ne ripete una precedente
  Check the address and its parameters: Controlla l'indirizzo
  Check the key: Fai controllare la chiave d'accesso a chi gestisce il server
  Make that the `url`: Chiedi a chi gestisce il server
  Raise `timeout`: Chiedi a chi gestisce il server
  Try again later: Riprova più tardi
  Try again then: Riprova dopo
  a header holds a character that HTTP does not allow: i dati d'accesso contengono un carattere non ammesso
  a redirect would take the key to {scheme}://{host}: un reindirizzamento invierebbe la chiave a {scheme}://{host}
  it points on to something that is no web address: rimanda a qualcosa che non è un indirizzo web
  its next page is on another host, {host}: la pagina successiva è su un altro server, {host}
  larger than {size}: più grande di {size}
  more than {count} redirects: più di {count} reindirizzamenti
  no answer within {seconds} s: nessuna risposta entro {seconds} s
  not a valid URL: indirizzo non valido
  not complete after {seconds} s: non completo dopo {seconds} s
  "the connection failed: {cause}": la connessione non è riuscita
  the server answered {status}: il server ha risposto {status}
  "{phrase}, and asks to wait {count} s": "{phrase} e chiede di attendere {count} s"
  "{phrase}, on try {count}": "{phrase}, al tentativo {count}"
  "its answer is not a whole result: {cause}": la risposta è incompleta
  its pages are no plain lists: le pagine non sono semplici elenchi
  the endpoint cut the result short: il server ha troncato il risultato
  "`{name}` cannot be read from a page: {cause}": «{name}» non è leggibile in una pagina
  Set `timezone` in gastgraph.yml: Chiedi a chi gestisce il server
  its times are in {zone}, but the destination's are in {own}:
    gli orari sono per {zone}, ma quelli della destinazione per {own}
  Fetch it again: Scaricalo di nuovo
  GTFS requires it: Un orario GTFS la richiede
  Name its zip file or its folder: Usa il file ZIP dell'orario
  "cannot be unpacked: {cause}": non si può estrarre
  has no column {name}: non ha la colonna {name}
  "no GTFS feed: it has no stops.txt": non è un orario GTFS, perché manca stops.txt
  "not valid GTFS: {cause}": non è un orario GTFS valido
  Set `within` to the destination's [south, west, north, east]:
    Chiedi a chi gestisce il server di limitare l'orario alla tua zona
  more than {count} stop times: più di {count} orari di fermata
  the feed lacks trips.txt, or both calendar.txt and calendar_dates.txt:
    all'orario manca trips.txt, oppure mancano calendar.txt e calendar_dates.txt
  "not a page of the Open Data Hub's {name}: {cause}": non è una risposta valida dell'Open Data Hub per {name}
  "Give one of these ids as the area: {names}": "Indica come area uno di questi codici: {names}"
  OpenStreetMap has no administrative area "{name}": OpenStreetMap non ha un'area amministrativa «{name}»
  Spell it as openstreetmap.org does, or give the boundary's relation id:
    Scrivila come su openstreetmap.org o indica l'ID della relazione del confine
  Try again later, or choose a smaller area or fewer `kinds`: Riprova più tardi o scegli un'area più piccola
  neither an Overpass answer nor GeoJSON with OpenStreetMap ids: non è un'esportazione di OpenStreetMap
  "the answer is incomplete: {cause}": la risposta è incompleta
  "{count} areas are called \"{name}\"": "{count} aree si chiamano «{name}»"
  Pages that scripts fill cannot be read: Le pagine che caricano il testo in un secondo momento non sono leggibili
  "cannot be read: {cause}": non è leggibile
  the disk is full, or takes no more ({cause}): lo spazio sul server è esaurito
  What was saved before is intact: Ciò che era già salvato è intatto
  Free some space, then try again: Chiedi a chi gestisce il server di liberare spazio, poi riprova
  "{text} is not a cron schedule such as \"30 4 * * *\": {cause}":
    "{text} non è una pianificazione come «30 4 * * *» (minuto, ora, giorno, mese, giorno della settimana)"
  "{text} is not a date from 1900 to 2999; write one such as 2026-03-04 or 2026-03-04T10:00":
    "{text} non è una data tra il 1900 e il 2999"
  should be a URL without spaces that starts with http:// or https:// and spells out its host:
    l'indirizzo deve iniziare con http:// o https:// e non avere spazi

pages:
  # Previews, titles and refusals
  "{where}: guests are not told “{what}” of this kind of thing.":
    "{where}: «{what}» non viene detto agli ospiti per questo tipo di scheda."
  Title: Titolo
  What the console calls it.: Il nome che ha nella console.
  "{name} could not be read.": Non è stato possibile leggere {name}.
  The other dates then get the same time of day. A new day moves them by as many days.:
    Le altre date avranno lo stesso orario. Un nuovo giorno le sposta di altrettanti giorni.
  In this list, the columns that need a look come first.: L'elenco inizia con le colonne da controllare.
  "Yes or no: it has what the heading says": "Sì o no: ha ciò che dice l'intestazione"
  A further detail, called as the column is: Un altro dato, con il nome della colonna
  “{what}” is not filled in as expected. Please check it.: «{what}» non è compilato come previsto. Controllalo.
  "For whoever runs the server: “{cause}”": "Per chi gestisce il server: «{cause}»"
  Something else has changed since this preview was made. Update it.:
    Dopo questa anteprima è cambiato qualcos'altro. Aggiornala.
  The list above has {shown} of {total}.: L'elenco qui sopra ne contiene {shown} su {total}.
  Find another by its name: Cerca un'altra scheda per nome
  The assistant does not speak your language. These are in {language}.:
    L'assistente non parla la tua lingua. Gli ospiti le ricevono in {language}.
  Nothing in the file is called “{name}”.: Nel file nulla si chiama «{name}».
  Look at another: Guarda un'altra scheda
  Find: Cerca
  "{where}: “{value}” in the column “{column}” is not understood.":
    "{where}: «{value}» nella colonna «{column}» non è stato capito."
  "{where}: the kind “{value}” is not known, so it counts as “{what}”.":
    "{where}: il tipo «{value}» non è noto, quindi vale come «{what}»."
  "“{name}” from the file is like:": "«{name}» del file somiglia a:"
  These may be there already: Queste schede forse esistono già
  Guests would get both. Take the row out of the file, or merge the two after publishing.:
    Gli ospiti le riceverebbero entrambe. Togli la riga dal file o unisci le due schede dopo la pubblicazione.
  "Not from this file: changes that wait, and are published with it":
    "Non da questo file: modifiche in attesa, pubblicate insieme ad esso"
  # api.js
  The server does not answer. Check the connection, and try again.:
    Il server non risponde. Controlla la connessione e riprova.
  The server has a fault (number {status}). Try again in a moment.:
    Il server ha un guasto (numero {status}). Riprova tra poco.
  Too many attempts. Wait a few minutes, and try again.: Troppi tentativi. Attendi qualche minuto e riprova.
  # belongings.js
  Language: Lingua
  Question: Domanda
  Answer: Risposta
  Choose a different language for each version.: Scegli una lingua diversa per ogni testo.
  Add a language: Aggiungi una lingua
  Pass the guest's dates and party on to that page: Passa a quella pagina le date e il numero di persone
  "Give one web address that starts with https://": "Indica un indirizzo web che inizi con https://"
  Address of the booking page: Indirizzo della pagina di prenotazione
  "{property} of {name}": "{property} di {name}"
  Save: Salva
  Remove “{name}”?: Rimuovere «{name}»?
  You can undo this.: Potrai annullare l'operazione.
  Remove: Rimuovi
  Edit {property}: Modifica {property}
  Edit: Modifica
  Remove “{name}”: Rimuovi «{name}»
  One is being removed: Uno è in corso di rimozione
  "{total} are being removed": "{total} sono in corso di rimozione"
  # charts.js
  "{title}: from {first} to {last}": "{title}: da {first} a {last}"
  # correcting.js
  Add a value: Aggiungi un valore
  Also for its other date: Anche per l'altra data
  Also for its {others} other dates: Anche per le altre {others} date
  Empty a value to take it away from guests.: Svuota un valore perché gli ospiti non lo ricevano più.
  Nothing has been changed.: Non è stato modificato nulla.
  This comes from its source alone, and can only be corrected there.:
    Questo dato arriva solo dalla fonte e si può correggere solo lì.
  # dates.js
  "{property}: day": "{property}: giorno"
  "{property}: time": "{property}: ora"
  It takes place once: Si svolge una sola volta
  Every week: Ogni settimana
  Every day: Ogni giorno
  Every two weeks: Ogni due settimane
  Every month, on the same date: Ogni mese, alla stessa data
  Every month, on the same weekday (such as the second Friday):
    Ogni mese, nello stesso giorno della settimana (ad es. il secondo venerdì)
  Every month, on the last such weekday: Ogni mese, l'ultima volta che cade quel giorno
  Every year: Ogni anno
  On these days, if not only on its own weekday: In questi giorni, se non solo nel suo giorno della settimana
  Last day: Ultimo giorno
  How often: Frequenza
  # deck.js
  Queue: Coda
  "{position} of {total}: {title}": "{position} di {total}: {title}"
  "Taken back: {title}": "Annullato: {title}"
  Skip: Salta
  Undo: Annulla
  Next: Avanti
  Previous: Indietro
  Undo the last verdict: Annulla l'ultima decisione
  # entrance.js
  At least 10 characters.: Almeno 10 caratteri.
  Name: Nome
  Password: Password
  No account yet? An operator can invite you. The very first link is printed when the server starts.:
    Non hai un account? Può invitarti chi ha il ruolo Gestione. Il primissimo link compare all'avvio del server.
  Sign in to the console: Accedi alla console
  Sign in: Accedi
  Make the first account. It is both curator and operator.: Crea il primo account. Avrà i ruoli Redazione e Gestione.
  Choose your password.: Scegli la tua password.
  You will sign in with this name.: Accederai con questo nome.
  Welcome: Ti diamo il benvenuto
  Continue: Continua
  # format.js
  never: mai
  once: una volta
  twice: due volte
  "{count} times": "{count} volte"
  just now: proprio ora
  Kind: Tipo
  Opening hours: Orari di apertura
  Booking link: Link di prenotazione
  FAQs: FAQ
  Position: Posizione
  Series: Serie
  Town in the address: Località nell'indirizzo
  # forms.js
  Cancel: Annulla
  Why?: Perché?
  Optional. Colleagues see it with your name.: Facoltativo. I colleghi lo vedono con il tuo nome.
  # frame.js
  Overview: Panoramica
  Guests: Ospiti
  Conversations: Conversazioni
  Ask the graph: Interroga i dati
  Review: Revisione
  Duplicates: Duplicati
  Found facts: Dati trovati
  Messages: Messaggi
  Lessons: Lezioni
  Spot checks: Controlli a campione
  Graph: Dati
  Things: Schede
  Quality: Qualità
  Problems: Problemi
  Gaps: Lacune
  SPARQL: SPARQL
  Pipeline: Elaborazione
  Sources: Fonti
  Runs: Esecuzioni
  Releases: Versioni
  Administration: Amministrazione
  Decisions: Decisioni
  Audit trail: Registro attività
  People: Persone
  Find a thing: Cerca una scheda
  Show this list: Mostra questo elenco
  Menu: Menu
  Skip to the content: Vai al contenuto
  Open the guests' chat: Apri la chat degli ospiti
  Keys: Tasti
  Sign out: Esci
  Console: Console
  Current password: Password attuale
  Change your password: Cambia la password
  New password: Nuova password
  Change: Cambia
  Your password is changed, and your other sessions have ended.:
    La password è cambiata e le altre tue sessioni sono terminate.
  "{job}: not completed. See Runs for the reason.": "{job}: operazione non completata. Il motivo è in Esecuzioni."
  All published: Tutto pubblicato
  "1 change waiting": "1 modifica in attesa"
  "{count} changes waiting": "{count} modifiche in attesa"
  Publish: Pubblica
  # hours.js
  closed: chiuso
  Closed for good: Chiuso definitivamente
  "{first} to {last}: {hours}": "{first} – {last}: {hours}"
  "Public holidays: {hours}": "Giorni festivi: {hours}"
  Opens: Apre
  Closes: Chiude
  Remove these times: Rimuovi questo orario
  Closed: Chiuso
  Add times: Aggiungi un orario
  Use the first times on every day: Usa il primo orario per tutti i giorni
  Day: Giorno
  Month: Mese
  From: Dal
  Until: Al
  Season: Stagione
  Hours: Orario
  First day: Primo giorno
  Closure: Chiusura
  As on any other day: Come negli altri giorni
  Other hours: Altro orario
  On holidays: Nei giorni festivi
  Public holidays: Giorni festivi
  Remove this season: Rimuovi questa stagione
  Remove this closure: Rimuovi questa chiusura
  The usual week: La settimana normale
  "For a night, let it close after midnight: 18:00–02:00.":
    "Per la notte, indica la chiusura dopo mezzanotte: 18:00–02:00."
  Seasons: Stagioni
  Add a season: Aggiungi una stagione
  A season replaces the usual week. If it opens only in season, leave the usual week closed.:
    Una stagione sostituisce la settimana normale. Se apre solo in stagione, lascia chiusa la settimana normale.
  Replace them with a new week: Sostituiscili con una nuova settimana
  These hours have rules that the controls cannot show. They stay as they are, and you can add closures.:
    Questi orari hanno regole che qui non si possono mostrare. Restano come sono, e puoi aggiungere chiusure.
  Closures and special days: Chiusure e giorni speciali
  Add a closure: Aggiungi una chiusura
  Guests who ask about it are told so, and it is no longer suggested.:
    Gli ospiti che lo chiedono ne sono informati, e non viene più proposto.
  # importing/basics.js
  Not stated: Non indicato
  Your destination: La tua destinazione
  This is guessed from the file. Please check it.: È dedotto dal file. Controllalo.
  Its name: Nome della destinazione
  Country: Paese
  For public holidays and phone numbers.: Per i giorni festivi e i numeri di telefono.
  Time zone: Fuso orario
  Currency: Valuta
  Whom guests can ask: A chi possono rivolgersi gli ospiti
  Optional. The office's name and phone number.: Facoltativo. Nome e telefono dell'ufficio.
  Languages: Lingue
  Give the destination a name.: Dai un nome alla destinazione.
  Choose one language at least.: Scegli almeno una lingua.
  # importing/changes.js
  yes: sì
  no: no
  "{what}: now {after}": "{what}: ora {after}"
  "{what}: from {before} to {after}": "{what}: da {before} a {after}"
  "{what}: no longer {before}": "{what}: non più {before}"
  "{added} added, {changed} changed, {removed} removed": "Aggiunte: {added}, modificate: {changed}, rimosse: {removed}"
  "Passages to quote: {added} added, {removed} removed": "Brani da citare: {added} in più, {removed} in meno"
  No place or event is added, changed or removed: Nessun luogo o evento viene aggiunto, modificato o rimosso
  And {count} more.: E {count} ancora.
  Removed: Rimosse
  Changed: Modificate
  Added: Aggiunte
  # importing/columns.js
  This column looks private. Guests will be able to see it.:
    Questa colonna sembra riservata. Gli ospiti potranno vederla.
  It cannot be used as this. Check its values and what the file lists, or choose another meaning.:
    Non si può usare così. Controlla i valori e che cosa elenca il file, o scegli un altro significato.
  A guess. Please check it.: È un'ipotesi. Controllala.
  "Left out. It may be: {meaning}.": "Esclusa. Potrebbe essere: {meaning}."
  "Left out: it was not recognised, or another column has its meaning.":
    "Esclusa: non è stata riconosciuta, o un'altra colonna ha lo stesso significato."
  It looks private, so it is left out unless you choose a meaning.:
    Sembra riservata, quindi è esclusa se non scegli un significato.
  As chosen.: Come scelto.
  Details: Dettagli
  Yes or no: Sì o no
  Headings such as “No pets”: Intestazioni come «No animali»
  First rows: Prime righe
  Meaning of {column}: Significato di {column}
  "As found: {kind}": "Come rilevato: {kind}"
  Find it out: Rileva automaticamente
  Not known, so such dates are left out: Non si sa, quindi queste date sono escluse
  "The day: 03/04 is 3 April": "Il giorno: 03/04 è il 3 aprile"
  "The month: 03/04 is 4 March": "Il mese: 03/04 è il 4 marzo"
  No column seems to hold the names. Choose “Name” for the one that does.:
    Nessuna colonna sembra contenere i nomi. Scegli «Nome» per quella giusta.
  Events need a date. Choose “First day” for its column, or say that the file lists something else.:
    Gli eventi richiedono una data. Scegli «Primo giorno» per la sua colonna, o indica che il file elenca altro.
  What does it list?: Che cosa elenca?
  What comes first in its dates?: Che cosa viene prima nelle date?
  What each column means: Il significato di ogni colonna
  The sheet “{name}”: Il foglio «{name}»
  The file: Il file
  It has one row.: Ha una riga.
  It has {count} rows.: Ha {count} righe.
  Take in this sheet: Importa questo foglio
  How this file is read was set up or changed outside the console. That stays as it is.:
    La lettura di questo file è stata impostata o modificata fuori dalla console. Resta com'è.
  Replace it with my own choices: Sostituisci con le mie scelte
  # importing/meanings.js
  Leave it out: Escludi
  Another name: Altro nome
  Its own number or code: Numero o codice proprio
  Kind of thing: Tipo di scheda
  Short description: Descrizione breve
  Description: Descrizione
  Street address: Via
  House number: Numero civico
  Kind of street: Tipo di strada
  Postcode: CAP
  Town: Comune
  Part of town: Frazione
  Latitude and longitude: Latitudine e longitudine
  Latitude: Latitudine
  Longitude: Longitudine
  Phone: Telefono
  Dialling code: Prefisso
  Email: E-mail
  Website: Sito web
  Address of a picture: Indirizzo di una foto
  Season, or a note on the hours: Stagione o nota sugli orari
  Closing days: Giorni di chiusura
  Lowest price: Prezzo minimo
  Note on prices: Nota sui prezzi
  What the price is for: A che cosa si riferisce il prezzo
  Price level: Fascia di prezzo
  Stars: Stelle
  Guests' rating: Valutazione degli ospiti
  Highest possible rating: Valutazione massima possibile
  Number of reviews: Numero di recensioni
  Starting time: Ora di inizio
  Ending time: Ora di fine
  How it repeats: Ricorrenza
  Venue: Sede
  Status, such as cancelled or closed: Stato, ad es. annullato o chiuso
  Whether to list it: Se va mostrato
  Office's note, read only for closures: Nota interna, letta solo per le chiusure
  List of amenities: Elenco dei servizi
  Licence of the data: Licenza dei dati
  Supplier of the data: Fornitore dei dati
  Duration in minutes: Durata in minuti
  Duration in hours: Durata in ore
  Length in kilometres: Lunghezza in chilometri
  Length in metres: Lunghezza in metri
  "{amenity}: yes means no": "{amenity}: sì significa no"
  # importing/outcome.js
  "{what}: {value}": "{what}: {value}"
  It has a position on the map.: Ha una posizione sulla mappa.
  "{where}: taken for a heading or a note, or marked as closed or internal.":
    "{where}: sembra un titolo o una nota, oppure risulta chiuso o interno."
  "{where} is left out: {value}": "Si esclude {where}: {value}"
  "An entry is left out: {value}": "Un record è escluso: {value}"
  "{where}: hidden or struck through in the file.": "{where}: contenuto nascosto o barrato nel file."
  "{where}: “{value}” cannot be read.": "{where}: «{value}» non è leggibile."
  "{where}: a value cannot be read.": "{where}: un valore non è leggibile."
  "{where}: “{value}” is not valid as “{what}”.": "{where}: «{value}» non è valido come «{what}»."
  "{where}: left out for lack of a valid “{what}”.": "{where}: si esclude perché manca un valore valido per «{what}»."
  A row has no name.: Una riga è senza nome.
  "{kind}: {count}": "{kind}: {count}"
  As guests will get them: Come le riceveranno gli ospiti
  What guests will not get ({count}): Che cosa non riceveranno gli ospiti ({count})
  # importing/refusals.js
  Values can be read: I valori sono leggibili
  Values look as usual: I valori sono come al solito
  Things are complete and valid: Le schede sono complete e valide
  Nothing much is missing: Non manca nulla di rilevante
  The quality holds: La qualità si mantiene
  Nothing that was rolled back returns: Non torna nulla di ciò che è stato ritirato
  Test conversations are answered as before: Le conversazioni di prova hanno le risposte di prima
  More values than before cannot be read.: I valori illeggibili sono più di prima.
  More values than before look wrong.: I valori che sembrano errati sono più di prima.
  More values than before are not valid.: I valori non validi sono più di prima.
  Much of the earlier data is missing.: Manca gran parte dei dati precedenti.
  The quality of the data has dropped.: La qualità dei dati è calata.
  This would bring back what was rolled back.: Così tornerebbe ciò che è stato ritirato.
  A test conversation is no longer answered as it was.: Una conversazione di prova non ha più le risposte di prima.
  The file seems cut off inside row {row}. Export it again.:
    Il file sembra troncato alla riga {row}. Esportalo di nuovo.
  It holds nothing that can be read. Check that it is the right file, with the same columns.:
    Non contiene nulla di leggibile. Controlla che sia il file giusto, con le stesse colonne.
  It holds less than half of what it held before. Check that it is the whole list.:
    Contiene meno della metà di prima. Controlla che sia l'elenco completo.
  Its rows are numbered anew, so a correction to {name} would go to another thing.:
    Le righe sono rinumerate, quindi una correzione a {name} finirebbe su un'altra scheda.
  It lists {found} things, where it listed {was}. Check that it is the whole list.:
    Elenca {found} schede, prima {was}. Controlla che sia l'elenco completo.
  It has {found} different names, where it had {was}. Check the column of names.:
    Ha {found} nomi diversi, prima {was}. Controlla la colonna dei nomi.
  "“{what}” is filled in {found} times, where it was {was}. Check that column.":
    "«{what}» è compilato {found} volte, prima {was}. Controlla quella colonna."
  "“{what}” is typically {found}, where it was {was}. Check that column and its unit.":
    "«{what}» di solito vale {found}, prima {was}. Controlla quella colonna e la sua unità."
  "{found} values cannot be read, where it was {was}. Check whether columns have moved.":
    "{found} valori non sono leggibili, prima {was}. Controlla se le colonne si sono spostate."
  "{found} values look wrong, such as “{example}”, where it was {was}.":
    "{found} valori sembrano errati, ad es. «{example}», prima {was}."
  "{found} of {among} things lack something that they need, such as a name.":
    A {found} schede su {among} manca qualcosa di necessario, ad es. il nome.
  "{found} of {among} values of “{what}” are not valid, where it was {was}.":
    "{found} valori su {among} di «{what}» non sono validi, prima {was}."
  "{found} of {among} values are faulty, and at most {share} may be.":
    "{found} valori su {among} sono errati; il limite è {share}."
  Its score for “{name}” falls from {was} to {found}.: Il punteggio di «{name}» scende da {was} a {found}.
  The quality score would be {found}, and has to be {least} at least.:
    Il punteggio di qualità sarebbe {found} e deve essere almeno {least}.
  It repeats most of the changes that were rolled back.: Ripete gran parte delle modifiche ritirate.
  "The test conversation “{test}” no longer goes as written. To “{guest}”, the answer is now: “{reply}”":
    "La conversazione di prova «{test}» non va più come previsto. A «{guest}» ora la risposta è: «{reply}»"
  "Source: {id}": "Fonte: {id}"
  # importing/screen.js
  A file may have {limit} MB at most.: Un file può avere al massimo {limit} MB.
  A list, a calendar, a timetable, a guide or an export from another system, up to {limit} MB.:
    Un elenco, un calendario, un orario, una guida o un'esportazione da un altro sistema, fino a {limit} MB.
  File: File
  Preview: Anteprima
  Discard: Scarta
  Update the preview: Aggiorna l'anteprima
  You have changed something. Update the preview to see the result.:
    Hai modificato qualcosa. Aggiorna l'anteprima per vedere il risultato.
  Supplier: Fornitore
  Who stands behind the data. Answers name them.: Chi risponde dei dati. È citato nelle risposte.
  Licence: Licenza
  Optional.: Facoltativo.
  "It is meant: publish it anyway": "È voluto: pubblica comunque"
  Making the preview. Guests see nothing of it.: Anteprima in preparazione. Gli ospiti non vedono nulla.
  No preview could be made. Nothing has changed.: Non è stato possibile creare l'anteprima. Non è cambiato nulla.
  There is nothing to show yet. See the note above.: Non c'è ancora nulla da mostrare. Vedi la nota sopra.
  This is what publishing would do. Nothing has changed yet.:
    Ecco l'effetto della pubblicazione. Per ora non è cambiato nulla.
  This file would be refused.: Questo file verrebbe rifiutato.
  Publishing. This can take a few minutes if the assistant has new things to learn.:
    Pubblicazione in corso. Può richiedere qualche minuto se l'assistente ha cose nuove da imparare.
  The file was refused. Nothing has changed.: Il file è stato rifiutato. Non è cambiato nulla.
  The file was not published.: Il file non è stato pubblicato.
  # jobs.js
  Import {sources}: Importa {sources}
  Import: Importa
  Retrain: Riaddestra
  Quality run: Controllo qualità
  Look for facts: Cerca dati
  Switch to release: Cambio di versione
  New source: Nuova fonte
  New file for {sources}: Nuovo file per {sources}
  Preview of {file}: Anteprima di {file}
  Publish {file}: Pubblica {file}
  waiting: in attesa
  running: in corso
  done: fatto
  failed: non riuscito
  refused: rifiutato
  stopped: fermato
  interrupted: interrotto
  passed: superato
  accepted: accettato
  skipped: saltato
  serving: in uso
  kept: conservata
  rolled back: ritirata
  ok: ok
  empty: vuota
  not read: non letta
  flagged: segnalata
  held: trattenuta
  pinned: fissata
  Update the live facts of {source}: Aggiorna i dati in tempo reale di {source}
  Read {source}: Leggi {source}
  Read the file: Leggi il file
  Verify and merge: Verifica e unisci
  Make it searchable: Prepara la ricerca
  Measure the quality: Misura la qualità
  Run the checks: Esegui i controlli
  Index the names: Indicizza i nomi
  Index FAQs and descriptions: Indicizza FAQ e descrizioni
  Index the timetable: Indicizza l'orario
  Index the values: Indicizza i valori
  Read what the assistant was taught: Leggi le lezioni dell'assistente
  Write sentences to learn from: Scrivi le frasi di addestramento
  Train the assistant: Addestra l'assistente
  Run the test conversations: Esegui le conversazioni di prova
  Send it to the database: Invia al database
  Score the release: Valuta la versione
  Roll back: Torna indietro
  "Facts: {count}": "Dati: {count}"
  "Unreadable: {count}": "Illeggibili: {count}"
  "Possible duplicates: {count}": "Possibili duplicati: {count}"
  "Values left out: {count}": "Valori esclusi: {count}"
  "Things left out: {count}": "Schede escluse: {count}"
  "Found: {count}": "Trovati: {count}"
  "Failed: {count}": "Non riusciti: {count}"
  unchanged: invariato
  "{seconds} s": "{seconds} s"
  Working …: In corso …
  Open the upload: Apri il file caricato
  Import and publish: Importa e pubblica
  See the quality: Vedi la qualità
  See the found facts: Vedi i dati trovati
  This was refused, so guests do not get it.: È stato rifiutato, quindi gli ospiti non lo ricevono.
  Something went wrong on the server. Try it again.: Qualcosa è andato storto sul server. Riprova.
  Guests now get this release. Releases shows which data is kept back.:
    Ora gli ospiti ricevono questa versione. In Versioni vedi quali dati sono trattenuti.
  Log, for whoever runs the server: Log per chi gestisce il server
  Stop: Ferma
  "{user}, {when}": "{user}, {when}"
  Close: Chiudi
  # keys.js
  Use these keys: Usa questi tasti
  Keys on this page: Tasti di questa pagina
  Key: Tasto
  Does: Funzione
  # language.js
  Console in: Console in
  # main.js
  This page cannot be shown: Impossibile mostrare questa pagina
  # merging.js
  Property: Caratteristica
  They are of different kinds. Are they really one?: Sono di tipo diverso. Sono davvero la stessa cosa?
  Nothing else has this name. Try a part of it.: Nient'altro ha questo nome. Prova con una parte.
  Merge {name} with another thing: Unisci {name} a un'altra scheda
  Name of the other: Nome dell'altra scheda
  The other thing: L'altra scheda
  Merge: Unisci
  Choose the other thing first.: Scegli prima l'altra scheda.
  Split {name}: Dividi {name}
  Which entries describe something else?: Quali record descrivono qualcos'altro?
  Split off: Separa
  Tick some of them, and not all.: Selezionane alcuni, ma non tutti.
  # pages/ask.js
  Looking it up …: Ricerca in corso …
  "Sources: {names}": "Fonti: {names}"
  Your question: La tua domanda
  Ask about the graph or its guests: Fai una domanda sui dati o sugli ospiti
  Figures, changes and what guests asked, as a table or chart. These talks are kept apart from guests'.:
    Cifre, modifiche e domande degli ospiti, in tabella o grafico. Queste conversazioni restano separate da quelle degli ospiti.
  Ask: Chiedi
  # pages/audit.js
  Every action in the console and its API, whether it was carried out or refused.:
    Ogni azione nella console e nella sua API, eseguita o rifiutata.
  Containing: Contiene
  Filter: Filtra
  When: Quando
  Who: Chi
  Action: Azione
  Detail: Dettaglio
  No entries: Nessuna voce
  Try fewer words.: Prova con meno parole.
  Earlier: Precedenti
  # pages/conversations.js
  Unanswered: Senza risposta
  Wishes not applied: Richieste non considerate
  Marked not helpful: Segnata come non utile
  Handed over: Passata al personale
  Answered: Risposta data
  Asked back: Chiesto un chiarimento
  Nothing found: Nessun risultato
  No answer known: Risposta non nota
  Declined: Declinata
  Not understood: Non compreso
  The bot failed: Errore dell'assistente
  "{time} · {languages} · 1 message": "{time} · {languages} · 1 messaggio"
  "{time} · {languages} · {count} messages": "{time} · {languages} · {count} messaggi"
  Pressed a button: Ha premuto un pulsante
  "1 conversation": "1 conversazione"
  "{count} conversations": "{count} conversazioni"
  No conversation matches: Nessuna conversazione corrisponde
  Try fewer filters.: Prova con meno filtri.
  Show all: Mostra tutto
  No conversations yet: Ancora nessuna conversazione
  They appear here as guests write, until their time to be kept is over.:
    Compaiono qui quando gli ospiti scrivono e restano per il periodo di conservazione.
  Only the latest {count} messages are searched.: La ricerca copre solo gli ultimi {count} messaggi.
  Any: Qualsiasi
  Words in a message or reply: Parole in un messaggio o in una risposta
  Search: Cerca
  Today: Oggi
  What guests wrote and what the bot replied. Phone numbers and e-mail addresses are masked.:
    Che cosa hanno scritto gli ospiti e che cosa ha risposto l'assistente. Telefoni e indirizzi e-mail sono oscurati.
  The guest pressed a button · {time}: L'ospite ha premuto un pulsante · {time}
  Guest · {time}: Ospite · {time}
  Read as “{text}”: Letto come «{text}»
  Read by the language model: Letto dal modello linguistico
  "Understood: {words}": "Compreso: {words}"
  "Not applied: {words}": "Non considerato: {words}"
  Emergency: Emergenza
  Marked helpful: Segnata come utile
  Answered by a lesson: Risposta da una lezione
  Teach this: Insegna
  Guest, to staff · {time}: Ospite, al personale · {time}
  The bot gave the emergency number · {time}: L'assistente ha dato il numero di emergenza · {time}
  "{name}, to the guest · {time}": "{name}, all'ospite · {time}"
  All conversations: Tutte le conversazioni
  Conversation: Conversazione
  This conversation has expired or was erased.: Questa conversazione è scaduta o è stata cancellata.
  Open the hand-over: Apri il passaggio al personale
  Earlier messages: Messaggi precedenti
  Later messages: Messaggi successivi
  # pages/create.js
  Choose …: Scegli …
  Add a thing: Aggiungi una scheda
  For something that no source lists. FAQs and a booking link can be added once it is saved.:
    Per ciò che nessuna fonte elenca. FAQ e link di prenotazione si aggiungono dopo il salvataggio.
  What is it?: Che cos'è?
  It is none of these: Non è nessuna di queste
  Is it there already?: Esiste già?
  Something with such a name is there already. Open it, or tick “It is none of these”.:
    Esiste già una scheda con un nome simile. Aprila o seleziona «Non è nessuna di queste».
  "{property} (required)": "{property} (obbligatorio)"
  More properties: Altre caratteristiche
  # pages/decisions.js
  Corrected: Correzione
  Hidden: Nascosta
  Created: Creata
  Merged: Unite
  Kept apart: Tenute separate
  Dismissed: Ignorato
  undone by {name}: annullata da {name}
  and {more} more: e {more} ancora
  Every correction and every word on a pair. They outlive imports until someone undoes them.:
    Ogni correzione e ogni decisione su una coppia. Restano dopo le importazioni, finché qualcuno non le annulla.
  No decisions yet: Ancora nessuna decisione
  Correct a thing or review a pair, and it appears here.: Correggi una scheda o esamina una coppia, e comparirà qui.
  # pages/duplicates.js
  Evidence: Indizi
  likely the same: probabilmente la stessa cosa
  Are these one thing or two? The pairs that teach the most come first.:
    Sono una cosa sola o due? Le coppie più istruttive vengono per prime.
  The same: La stessa cosa
  Different: Diverse
  No pair waits: Nessuna coppia in attesa
  Each import is searched for new ones.: A ogni importazione se ne cercano di nuove.
  # pages/found.js
  "{likelihood} sure": sicuro al {likelihood}
  "Source:": "Fonte:"
  Press E to mend it, then Esc.: Premi E per correggere, poi Esc.
  Complete the hours first.: Completa prima gli orari.
  Change the hours: Modifica gli orari
  "New: {kind}": "Novità: {kind}"
  Value: Valore
  "The provider says: {value}": "Il fornitore indica: {value}"
  "In doubt: {doubts}": "In dubbio: {doubts}"
  Against it: Elementi contrari
  Accept: Accetta
  Reject: Rifiuta
  Mend the value: Correggi il valore
  No fact waits: Nessun dato in attesa
  Each import reads the sources' own texts, and the web if that is switched on.:
    Ogni importazione legge i testi delle fonti e, se attivato, il web.
  Reopen: Riapri
  By {name}: Da {name}
  "1 fact": "1 dato"
  "{total} facts": "{total} dati"
  Thing: Scheda
  Read from free text and web pages. The doubtful ones need a person.:
    Letti da testi liberi e pagine web. Quelli dubbi vanno controllati da una persona.
  To review: Da esaminare
  Accepted: Accettati
  Rejected: Rifiutati
  # pages/gaps.js
  All: Tutte
  Disputed: Contestato
  Asked for: Richiesto
  Stale: Non aggiornato
  Missing: Mancante
  Its own texts: I suoi testi
  Something that no property covers: Qualcosa che nessuna caratteristica copre
  Correct: Correggi
  Fill in: Compila
  Write an FAQ: Scrivi una FAQ
  Dismiss: Ignora
  "1 fact is missing or disputed by guests.": "1 dato manca o è contestato dagli ospiti."
  "{total} facts are missing or disputed by guests. The most wanted come first.":
    "{total} dati mancano o sono contestati dagli ospiti. I più richiesti sono in cima."
  Look for facts now: Cerca i dati ora
  Why: Motivo
  Where to look: Dove cercare
  No gaps: Nessuna lacuna
  There is none of this kind.: Non ce ne sono di questo tipo.
  # pages/guests.js
  Waiting: In attesa
  The guest waits for you, and the assistant is quiet.: L'ospite ti aspetta e l'assistente non interviene.
  With staff: Con il personale
  The assistant is quiet until you hand back.: L'assistente non interviene finché non gli ripassi la conversazione.
  Out of hours: Fuori orario
  The guest was told that the office is closed. A reply takes the conversation over.:
    L'ospite sa che l'ufficio è chiuso. Rispondendo prendi in carico la conversazione.
  Missed: Persa
  The guest was told that nobody could answer. A reply takes the conversation over.:
    L'ospite sa che nessuno ha potuto rispondere. Rispondendo prendi in carico la conversazione.
  Guest left: L'ospite è uscito
  The guest has ended the conversation with staff.: L'ospite ha chiuso la conversazione con il personale.
  Handed back: Ripassata all'assistente
  The assistant answers this guest again.: L'assistente risponde di nuovo a questo ospite.
  New message: Nuovo messaggio
  Open now: Aperta ora
  Last open {time}: "Ultima apertura: {time}"
  Conversation {number}: Conversazione {number}
  Contact left: Recapito lasciato
  Guests cannot ask for a person. Whoever runs your server can switch that on.:
    Gli ospiti non possono chiedere di una persona. Può attivarlo chi gestisce il server.
  Guest: Ospite
  State: Stato
  Last message: Ultimo messaggio
  Asked: Richiesta
  Contact: Recapito
  None yet: Ancora nulla
  Nobody is waiting: Nessuno è in attesa
  This page updates by itself.: Questa pagina si aggiorna da sola.
  Open: Aperte
  Done: Fatto
  The conversations that guests have passed on to you.: Le conversazioni in cui gli ospiti hanno chiesto del personale.
  Assistant: Assistente
  "Emergency: the guest was told to call for help": "Emergenza: all'ospite è stato detto di chiamare i soccorsi"
  Your reply: La tua risposta
  Ctrl+Enter sends. The guest does not see your name.: Ctrl+Invio per inviare. L'ospite non vede il tuo nome.
  Send: Invia
  Hand back to the assistant: Ripassa all'assistente
  Mark as done: Segna come fatto
  The guest's chat: La chat dell'ospite
  Consent given {time}: "Consenso dato: {time}"
  None left: Non lasciato
  Phone numbers and e-mail addresses in a guest's messages are masked. Ask them to leave a contact.:
    Telefoni e indirizzi e-mail nei messaggi sono oscurati. Chiedi all'ospite di lasciare un recapito.
  All guests: Tutti gli ospiti
  # pages/home.js
  Nothing waits: Nulla in attesa
  "{share} of {count} sampled facts were right on {day}":
    "Dati esatti: {share} su un campione di {count}, in data {day}"
  Measure the accuracy with a spot check: Misura l'esattezza con un controllo a campione
  The accuracy has not been measured yet: L'esattezza non è ancora stata misurata
  "1 guest asked for a person": "1 ospite ha chiesto di una persona"
  "{count} guests asked for a person": "{count} ospiti hanno chiesto di una persona"
  Quality of the graph: Qualità dei dati
  "What guests are answered from. Things: {things} · Facts: {facts} · Sources: {sources}":
    "La base delle risposte agli ospiti. Schede: {things} · Dati: {facts} · Fonti: {sources}"
  Open the chat: Apri la chat
  The latest changes did not pass their checks, so they are not published.:
    Le ultime modifiche non hanno superato i controlli, quindi non sono pubblicate.
  See why: Vedi perché
  Possible duplicates: Possibili duplicati
  One thing or two?: Una cosa sola o due?
  Accept or reject them: Accettali o rifiutali
  Misunderstood messages: Messaggi non compresi
  Teach the bot: Insegna all'assistente
  Facts to spot-check: Dati da controllare
  Finish the sample: Completa il campione
  What to fix first: Da sistemare per primo
  Quality by release: Qualità per versione
  # pages/lessons.js
  In use: In uso
  Waits for your check: Attende la tua verifica
  The lesson is taken back.: La lezione è stata ritirata.
  Take back: Ritira
  "Answer: {meant}": "Risposta: {meant}"
  "“{words}” means “{meant}”": "«{words}» significa «{meant}»"
  Means “{meant}”: Significa «{meant}»
  The lesson {name} is damaged, so the bot leaves it out.:
    La lezione {name} è danneggiata, quindi l'assistente la esclude.
  What you have taught the bot. Guests get a lesson as soon as you say that its reply is right.:
    Ciò che hai insegnato all'assistente. Una lezione vale per gli ospiti appena ne confermi la risposta.
  Teach a message: Insegna un messaggio
  No lessons yet: Ancora nessuna lezione
  Start from a reply that went wrong.: Parti da una risposta sbagliata.
  Unanswered conversations: Conversazioni senza risposta
  The lesson applies: La lezione si applica
  The lesson does not apply: La lezione non si applica
  Teach this too: Insegna anche questo
  Other wordings: Altre formulazioni
  "It also changes the replies to these waiting messages:": "Cambia anche le risposte a questi messaggi in attesa:"
  Try another message: Prova un altro messaggio
  All lessons: Tutte le lezioni
  Lesson: Lezione
  Guests get this reply from now on.: D'ora in poi gli ospiti ricevono questa risposta.
  Guests get this reply. It is checked again whenever you publish.:
    Gli ospiti ricevono questa risposta. Viene ricontrollata a ogni pubblicazione.
  Is the new reply right? Guests get it only once you say so.:
    La nuova risposta è giusta? Gli ospiti la ricevono solo dopo la tua conferma.
  The new reply is right: La nuova risposta è giusta
  Change the lesson: Modifica la lezione
  With the lesson: Con la lezione
  Without it: Senza
  # pages/messages.js
  Said once: Scritto una volta
  Said {count} times: Scritto {count} volte
  The bot was unsure: L'assistente era incerto
  A search: Una ricerca
  How many there are: Quanti ce ne sono
  A question about one place: Una domanda su un luogo
  A comparison: Un confronto
  More results: Altri risultati
  Booking: Prenotazione
  The weather: Il meteo
  Departures: Partenze
  Yes: Sì
  No: No
  A greeting: Un saluto
  Thanks: Un ringraziamento
  A goodbye: Un congedo
  What the bot can do: Che cosa sa fare l'assistente
  Asking for a person: Richiesta di una persona
  Starting again: Ricominciare
  Nothing to do with us: Non ci riguarda
  Tick at least one message.: Seleziona almeno un messaggio.
  The ticked messages are kept for good, so leave out those with personal details.:
    "I messaggi selezionati sono conservati per sempre: escludi quelli con dati personali."
  They are: Si tratta di
  Small talk, or another sort of message?: Convenevoli o un altro tipo di messaggio?
  Save and retrain: Salva e riaddestra
  Include “{text}”: Includi «{text}»
  What did they mean?: Che cosa intendevano?
  What the bot did not understand, grouped by meaning. A message stays until its lesson is confirmed.:
    Ciò che l'assistente non ha compreso, raggruppato per significato. Un messaggio resta finché la sua lezione non è confermata.
  No message waits: Nessun messaggio in attesa
  Any other reply can be taught from its conversation.: Ogni altra risposta si può insegnare dalla sua conversazione.
  # pages/people.js
  Curator: Redazione
  "changes what guests are told: sources, corrections, reviews and releases":
    "modifica ciò che viene detto agli ospiti: fonti, correzioni, revisioni e versioni"
  Operator: Gestione
  sees guests' messages, the audit trail and the accounts:
    vede i messaggi degli ospiti, il registro attività e gli account
  Tick at least one role.: Seleziona almeno un ruolo.
  The link for {name}: Il link per {name}
  They will sign in as “{name}”.: Accederà come «{name}».
  Copy it, and pass it on in private: Copialo e trasmettilo in privato
  It lets them choose a password. It works once, within two days.:
    Permette di scegliere una password. Vale una sola volta, entro due giorni.
  Invite someone: Invita qualcuno
  Make a link: Crea un link
  Roles of {name}: Ruoli di {name}
  Remove {name}?: Rimuovere {name}?
  Their sessions end. Their decisions and audit entries stay.:
    Le sue sessioni terminano. Le sue decisioni e le voci del registro restano.
  Roles: Ruoli
  Password link: Link per la password
  Has no password yet: Non ha ancora una password
  Who can sign in.: Chi può accedere.
  # pages/problems.js
  thing left out: scheda esclusa
  value left out: valore escluso
  conflict: conflitto
  noted: annotato
  repaired: riparato
  "Problems: {filter}": "Problemi: {filter}"
  What was left out of the sources, chosen between or repaired. The gravest come first.:
    Ciò che delle fonti è stato escluso, scelto o riparato. I casi più gravi sono in cima.
  Show all problems: Mostra tutti i problemi
  Cause: Causa
  Source: Fonte
  Outcome: Esito
  Cases: Casi
  All clear: Tutto a posto
  Nothing is wrong here.: Qui non c'è nulla da sistemare.
  All problems: Tutti i problemi
  This problem is settled: Questo problema è risolto
  No case of it is left.: Non resta nessun caso.
  Dismissed. You can undo this under Decisions.: Ignorato. Puoi annullare in Decisioni.
  Dismiss all of these cases?: Ignorare tutti questi casi?
  Nothing changes for guests. A case comes back if its value changes.:
    Per gli ospiti non cambia nulla. Un caso ricompare se il suo valore cambia.
  Keep this value: Tieni questo valore
  Replace the file: Sostituisci il file
  Nothing: Nulla
  "1 case in {source}": "1 caso in {source}"
  "{total} cases in {source}": "{total} casi in {source}"
  Dismiss all: Ignora tutti
  Where: Dove
  The source says: La fonte dice
  Guests get: Gli ospiti ricevono
  "{file}, entry {number}": "{file}, record {number}"
  # pages/quality.js
  Things with no value that had to be left out. A repaired one counts half.:
    Schede senza valori esclusi. Un valore riparato conta la metà.
  How many of the facts that guests expect are known.: Quanti dei dati che gli ospiti si aspettano sono noti.
  Things about which the sources do not disagree.: Schede su cui le fonti non si contraddicono.
  How recent the sources are. An event that is over counts as out of date.:
    Quanto sono recenti le fonti. Un evento concluso conta come non aggiornato.
  Things that do not seem to be there twice.: Schede che non sembrano presenti due volte.
  Whether the sources state a licence, a date and an identifier for each entry.:
    Se le fonti indicano una licenza, una data e un codice per ogni record.
  Out of 100. This is the first release.: Su 100. È la prima versione.
  Out of 100. The same as the release before.: Su 100. Come la versione precedente.
  Out of 100. Up {points} on the release before.: Su 100. {points} in più della versione precedente.
  Out of 100. Down {points} on the release before.: Su 100. {points} in meno della versione precedente.
  The trend begins with the second release.: L'andamento inizia con la seconda versione.
  Overall: Totale
  Source {id}: Fonte {id}
  Score to follow: Punteggio da seguire
  "1 thing": "1 scheda"
  "{total} things": "{total} schede"
  Nothing loses points.: Nulla fa perdere punti.
  below {aim}: sotto {aim}
  Score: Punteggio
  "{total} more": Altri {total}
  "Quality: {score}": "Qualità: {score}"
  Download the report: Scarica il resoconto
  Start a quality run: Avvia un controllo qualità
  Trend: Andamento
  By source: Per fonte
  By kind: Per tipo
  # pages/releases.js
  Published by {name}: Pubblicata da {name}
  Published automatically: Pubblicata automaticamente
  Published on the server: Pubblicata sul server
  The latest data of {id} was rolled back, so guests get its earlier data.:
    Gli ultimi dati di {id} sono stati ritirati, quindi gli ospiti ricevono quelli precedenti.
  The latest data of {id} was refused, so guests get its earlier data.:
    Gli ultimi dati di {id} sono stati rifiutati, quindi gli ospiti ricevono quelli precedenti.
  Publish it after all: Pubblica comunque
  Check it again: Ricontrolla
  Open the source: Apri la fonte
  Roll back to this: Torna a questa
  Serve this again: Rimetti in uso
  "Guests get it within seconds. Files that you roll back stay out until they change. Live facts, such as the weather, are not touched.":
    "Gli ospiti la ricevono in pochi secondi. I file ritirati restano fuori finché non cambiano. I dati in tempo reale, come il meteo, non sono toccati."
  "These edits differ from that release. Those that you do not tick stay as they are now. You can change your mind under Decisions.":
    "Queste modifiche differiscono da quella versione. Quelle non spuntate restano come sono ora. In Decisioni si può cambiare idea."
  "Bring back": "Ripristina"
  "Do it again": "Applica di nuovo"
  "That is not meant": "Non si intende questo"
  "The lesson leaves this message alone.": "La lezione non tocca questo messaggio."
  "Not for “{said}”": "Non per «{said}»"
  "This is the message that the lesson is about. Change the lesson, or take it back.":
    "La lezione riguarda proprio questo messaggio. Modifichi la lezione o la ritiri."
  "This lesson fits too many other messages. Take it back, and teach single words instead.":
    "Questa lezione si applica a troppi altri messaggi. La ritiri e insegni invece singole parole."
  Serve the release of {when}?: Mettere in uso la versione del {when}?
  Quality {score}: Qualità {score}
  "{passed} of {all} checks passed": "Controlli superati: {passed} su {all}"
  Guests are answered from one release. Going back to another is one step.:
    Le risposte agli ospiti vengono da una versione. Per tornare a un'altra basta un passaggio.
  Publish a release: Pubblica una versione
  A release was refused on {when}.: Una versione è stata rifiutata in data {when}.
  # pages/runs.js
  Read every source, and publish what changed.: Legge tutte le fonti e pubblica ciò che è cambiato.
  Release the decisions so far, without reading the sources.:
    Pubblica le decisioni prese finora, senza leggere le fonti.
  Check a part of the data and score the release. It publishes nothing.:
    Controlla una parte dei dati e valuta la versione. Non pubblica nulla.
  Learn the labelled messages, while the bot keeps answering.:
    Impara i messaggi classificati, mentre l'assistente continua a rispondere.
  A new release was published.: È stata pubblicata una nuova versione.
  There was nothing new.: Non c'era nulla di nuovo.
  An upload was tried out. This run published nothing.:
    È stato provato un file caricato. Questa esecuzione non ha pubblicato nulla.
  Live facts were updated.: I dati in tempo reale sono stati aggiornati.
  See why under Releases: Vedi il motivo in Versioni
  None is on record.: Non ne risulta nessuna.
  Show: Mostra
  Work runs beside the bot, one job at a time. Guests see nothing of it until it has passed the checks.:
    Le esecuzioni girano accanto all'assistente, una alla volta. Gli ospiti non vedono nulla finché i controlli non sono superati.
  Started here: Avviate qui
  Nothing yet.: Ancora nulla.
  All builds: Tutte le esecuzioni
  # pages/source.js
  There is no source “{id}”.: Non esiste la fonte «{id}».
  A newer file for {id}: Un file più recente per {id}
  You see what would change before anything is published.: Vedi che cosa cambierebbe prima di pubblicare.
  Upload: Carica
  As of {day}: Aggiornata al {day}
  Its problems: I suoi problemi
  Import now: Importa ora
  Change how it is read: Cambia come viene letta
  Upload a newer file: Carica un file più recente
  It could not be taken in on {when}, so guests get its earlier data.:
    L'importazione in data {when} non è riuscita, quindi gli ospiti ricevono i dati precedenti.
  Its files: I suoi file
  Its runs: Le sue esecuzioni
  Settings: Impostazioni
  Earlier, from {when} · {size} kB: Precedente, del {when} · {size} kB
  The latest, from {when} · {size} kB: Il più recente, del {when} · {size} kB
  Download: Scarica
  Restore: Ripristina
  Data as of: Dati aggiornati al
  Without a date, it is as new as its file.: Senza una data vale quella del file.
  Saved.: Salvato.
  Remove {id}?: Rimuovere {id}?
  Guests stop getting its facts with the next release. Its files and history stay on the server.:
    Dalla prossima versione gli ospiti non ne ricevono più i dati. File e cronologia restano sul server.
  Remove the source: Rimuovi la fonte
  # pages/sources.js
  Only on demand: Solo su richiesta
  Every 15 minutes: Ogni 15 minuti
  Every hour: Ogni ora
  "Every night at 04:30": "Ogni notte alle 04:30"
  "Mondays at 04:30": "Il lunedì alle 04:30"
  Web address: Indirizzo web
  GTFS timetable: Orario GTFS
  Database: Database
  At other times …: In altri orari …
  Minute, hour, day, month and weekday: Minuto, ora, giorno, mese e giorno della settimana
  Read it: Quando leggerla
  You check its columns and see a preview before anything is published.:
    Controlli le colonne e vedi un'anteprima prima di pubblicare.
  Upload a file: Carica un file
  Id: Codice
  Optional. A short name for lists.: Facoltativo. Un nome breve per gli elenchi.
  Address: Indirizzo
  "On one of: {hosts}.": "Su uno di questi siti: {hosts}."
  No site is allowed for this yet. Ask whoever runs the server to allow it, or upload the file.:
    Nessun sito è ancora autorizzato. Chiedilo a chi gestisce il server, oppure carica il file.
  Area: Area
  A boundary's name, or its relation id.: Il nome di un territorio o il numero della sua relazione.
  Locations: Località
  Optional. Region or municipality ids, separated by commas.:
    Facoltativo. Codici di regioni o comuni, separati da virgole.
  Its Wikidata id, such as Q42.: Il codice Wikidata, ad es. Q42.
  Wikidata asks for an email address.: Wikidata richiede un indirizzo e-mail.
  Connect a source: Collega una fonte
  Add: Aggiungi
  Added. It is read when you next publish.: Aggiunta. Sarà letta alla prossima pubblicazione.
  It has been published or discarded, or it was left for more than a day.:
    È stato pubblicato o scartato, oppure è rimasto fermo per più di un giorno.
  This upload is closed: Questo caricamento è chiuso
  To the sources: Vai alle fonti
  Published. Guests get it now.: Pubblicato. Ora gli ospiti lo ricevono.
  For the source {id}. Nothing changes until you publish it.: Per la fonte {id}. Non cambia nulla finché non pubblichi.
  A new source. Nothing changes until you publish it.: Una nuova fonte. Non cambia nulla finché non pubblichi.
  No licence stated: Licenza non indicata
  At set times: A orari fissi
  Next {when}: "Prossima: {when}"
  Records: Record
  Schedule: Pianificazione
  Where the assistant's facts come from.: Da dove vengono i dati dell'assistente.
  Import all: Importa tutte
  # pages/sparql.js
  Things by class: Schede per classe
  Lodgings without a phone: Alloggi senza telefono
  Statements by supplier: Asserzioni per fornitore
  No statements.: Nessuna asserzione.
  "1 row": "1 riga"
  "{count} rows": "{count} righe"
  "{count} rows; the first {shown} are shown": "{count} righe; sono mostrate le prime {shown}"
  Download CSV: Scarica CSV
  Query: Query
  "Ctrl+Enter runs it. The prefixes schema:, gg:, prov:, dcterms:, owl:, rdf:, rdfs: and xsd: are declared.":
    "Ctrl+Invio la esegue. I prefissi schema:, gg:, prov:, dcterms:, owl:, rdf:, rdfs: e xsd: sono dichiarati."
  Read the served graph. Other programs reach the same endpoint at /sparql.:
    Leggi i dati in uso. Altri programmi raggiungono lo stesso endpoint su /sparql.
  Run: Esegui
  # pages/spot.js
  What guests were told: Ciò che è stato detto agli ospiti
  All facts alike: Tutti i dati allo stesso modo
  "{low} to {high}": da {low} a {high}
  Mend it: Correggi
  Draw from: Estrazione da
  A fact that guests get twice as often is twice as likely to be drawn.:
    Un dato che gli ospiti ricevono il doppio delle volte ha il doppio delle probabilità di essere estratto.
  Draws: Estrazioni
  With 30 draws the result is good to about 10 points; with 100, to about 6.:
    Con 30 estrazioni il margine è di circa 10 punti; con 100, di circa 6.
  Draw a sample: Estrai un campione
  Draw: Estrai
  Check it at: Verifica su
  No guest has got this yet.: Nessun ospite lo ha ancora ricevuto.
  Guests got this once.: Gli ospiti lo hanno ricevuto una volta.
  Guests got this {times} times.: Gli ospiti lo hanno ricevuto {times} volte.
  "Checked: {done} of {total}": "Controllati: {done} su {total}"
  "right. Draws: {draws}. With 95% confidence: {interval}.":
    "esatti. Estrazioni: {draws}. Con confidenza del 95%: {interval}."
  "right so far. Draws: {draws}. With 95% confidence: {interval}.":
    "esatti finora. Estrazioni: {draws}. Con confidenza del 95%: {interval}."
  The accuracy appears with the first verdict.: L'esattezza compare con la prima decisione.
  "1 wrong fact": "1 dato errato"
  "{total} wrong facts": "{total} dati errati"
  Check a random sample against the world, and learn how often guests are told the truth.:
    Confronta un campione casuale con la realtà e scopri quanto spesso gli ospiti ricevono dati esatti.
  Nothing has been measured yet: Non è ancora stato misurato nulla
  A sample of 30 is a good start.: Un campione di 30 è un buon inizio.
  "{done} of {total}": "{done} su {total}"
  Right: Esatto
  Wrong: Errato
  Cannot tell: Non verificabile
  The sample is checked: Il campione è controllato
  Draw another whenever the data has changed.: Estraine un altro quando i dati cambiano.
  Earlier samples: Campioni precedenti
  Drawn: Estratto
  By: Da
  Checked: Controllati
  "95% interval": "Intervallo al 95%"
  # pages/thing.js
  "{kind} in {town}": "{kind} a {town}"
  History of its values: Cronologia dei valori
  May be the same as: Forse coincide con
  Review ({likelihood}): Esamina ({likelihood})
  Related: Schede collegate
  Show it again: Mostra di nuovo
  It is about to be hidden from guests.: Sta per essere nascosta agli ospiti.
  It is hidden from guests.: È nascosta agli ospiti.
  It is new, and waiting to be published.: È nuova e in attesa di pubblicazione.
  "Guests do not see it until this is mended: {reasons}":
    "Gli ospiti non la vedono finché non si risolve questo: {reasons}"
  Guests do not see it yet.: Gli ospiti non la vedono ancora.
  Its merge with another thing is waiting to be published.: L'unione con un'altra scheda è in attesa di pubblicazione.
  Its split is waiting to be published.: La divisione è in attesa di pubblicazione.
  Merge with …: Unisci a …
  Split off …: Separa …
  No longer a highlight: Togli dagli imperdibili
  Make it a highlight: Segna come imperdibile
  Repeat …: Ripeti …
  Hide from guests: Nascondi agli ospiti
  Add to {property}: Aggiungi a {property}
  None: Nulla
  Not known: Non noto
  not chosen: non scelto
  corrected: corretto
  left out: escluso
  until the change is published: finché la modifica non è pubblicata
  Use this one: Usa questo
  Property to add: Caratteristica da aggiungere
  Add a property …: Aggiungi una caratteristica …
  Repeat {name}: Ripeti {name}
  Each further date is a copy of this one, at the same time of day.:
    Ogni altra data è una copia di questa, alla stessa ora.
  Add the dates: Aggiungi le date
  If it has closed, tick “Closed for good” in its opening hours instead. Guests are then told so.:
    Se ha chiuso, seleziona invece «Chiuso definitivamente» negli orari di apertura. Così gli ospiti ne sono informati.
  Hide {name}?: Nascondere {name}?
  Guests no longer find it, whatever the sources say. You can undo this.:
    Gli ospiti non la trovano più, qualunque cosa dicano le fonti. Potrai annullare l'operazione.
  Hide: Nascondi
  They have the same identifier.: Hanno lo stesso codice.
  The source {source} says so.: Lo indica la fonte {source}.
  They are alike ({likelihood}).: Si somigliano ({likelihood}).
  Someone in the office merged them.: Li ha uniti qualcuno dell'ufficio.
  Entries in the sources: Record nelle fonti
  Why they are one thing: Perché sono una sola scheda
  "{first} to {last}": "{first} – {last}"
  Since {first}: Dal {first}
  Stated: Indicato
  No source has ever described it.: Nessuna fonte l'ha mai descritta.
  # pages/things.js
  Without: Senza
  "1 thing without: {property}": "1 scheda senza: {property}"
  "{total} things without: {property}": "{total} schede senza: {property}"
  Place: Località
  Try a part of the name, or another kind.: Prova con una parte del nome o con un altro tipo.
  # position.js
  Map: Mappa
  Click the place, or move the map with the arrow keys and press Enter. Dots are your other things.:
    Fai clic sul punto, o sposta la mappa con le frecce e premi Invio. I pallini sono le altre tue schede.
  Zoom in: Ingrandisci
  Zoom out: Riduci
  The map cannot be shown. Type the position instead.: Impossibile mostrare la mappa. Digita la posizione.
  A position needs both numbers, such as 47.1 and 11.0.: Una posizione richiede entrambi i numeri, ad es. 47,1 e 11,0.
  The street map could not be loaded. You can still set the position.:
    Impossibile caricare la mappa stradale. Puoi comunque impostare la posizione.
  Show the street map (contacts {host}): Mostra la mappa stradale (contatta {host})
  # reasons.js
  "{reason}; the entry is left out": "{reason}; il record è escluso"
  Must be a known status, such as cancelled: Deve essere uno stato noto, ad es. annullato
  Give one phone number and no other text, such as +43 512 123456:
    Indica un solo numero di telefono senza altro testo, ad es. +39 0471 123456
  "Give one email address, such as info@example.org": "Indica un solo indirizzo e-mail, ad es. info@example.org"
  The phone number may lack a leading zero or the area code:
    Al numero di telefono manca forse lo zero iniziale o il prefisso
  Must be at most {most}: Deve essere al massimo {most}
  Must be at least {least}: Deve essere almeno {least}
  "Must be one of: {choices}": "Deve essere uno tra: {choices}"
  May have at most {most} characters: Può avere al massimo {most} caratteri
  It is needed, and missing: È necessario e manca
  Several values are given for one: Ci sono più valori al posto di uno
  Must be a whole number: Deve essere un numero intero
  Must be a number: Deve essere un numero
  Must be yes or no: Deve essere sì o no
  Must be a date: Deve essere una data
  The event ends before it starts: L'evento finisce prima di iniziare
  The opening hours could not be understood: Gli orari di apertura non sono stati compresi
  It names a thing of the wrong kind: Rimanda a una scheda del tipo sbagliato
  It names a thing that has been hidden: Rimanda a una scheda nascosta
  It names a thing that guests do not see: Rimanda a una scheda che gli ospiti non vedono
  The position 0, 0 stands for none: La posizione 0, 0 equivale a nessuna
  The position is over 1,000 km from the others: La posizione dista oltre 1.000 km dalle altre
  Guests cannot find it, as its kind is not known: Gli ospiti non la trovano, perché il tipo non è noto
  Could not be read: Non leggibile
  The sources disagree: Le fonti si contraddicono
  The web address was completed: L'indirizzo web è stato completato
  The phone number was put into the international form: Il numero di telefono è stato messo in forma internazionale
  Its licence is not stated: La licenza non è indicata
  Its date is not stated: La data non è indicata
  worked out from other facts: dedotto da altri dati
  guests can also find it by this name: gli ospiti la trovano anche con questo nome
  repaired from {old}: riparato, prima era {old}
  It does not have the form that is expected here: Non ha la forma prevista qui
  "{property}: {reason}. Nothing was saved.": "{property}: {reason}. Non è stato salvato nulla."
  This has changed in the meantime. Reload the page, and try again.:
    Nel frattempo è cambiato. Ricarica la pagina e riprova.
  Nothing of this kind is called “{name}”. Choose one from the list.:
    Nulla di questo tipo si chiama «{name}». Scegli dall'elenco.
  Several things are called “{name}”. Choose one from the list.:
    Più schede si chiamano «{name}». Scegline una dall'elenco.
  These two are one thing already.: Queste due sono già una sola scheda.
  "“{text}” can be read in two ways. Write it without a thousands separator.":
    "«{text}» si può leggere in due modi. Scrivilo senza separatore delle migliaia."
  "“{text}” is not understood here. Write only the value.": "«{text}» qui non viene compreso. Scrivi solo il valore."
  A text may have at most {most} characters.: Un testo può avere al massimo {most} caratteri.
  A closure ends before it starts. Check its two days.: Una chiusura finisce prima di iniziare. Controlla le due date.
  These hours have too many seasons and closures. Remove those that are over.:
    Questi orari hanno troppe stagioni e chiusure. Rimuovi quelle passate.
  It would not take place again by that day. Choose a later last day.:
    Entro quel giorno non si ripeterebbe. Posticipa l'ultimo giorno.
  A series may have at most {most} dates. Choose an earlier last day.:
    Una serie può avere al massimo {most} date. Anticipa l'ultimo giorno.
  "{name} is the only curator, and only a curator can invite another. Make someone else one first.":
    Solo {name} ha il ruolo Redazione, e solo chi lo ha può assegnarlo. Dallo prima a un'altra persona.
  # saving.js
  Saved. Guests will see it in a moment.: Salvato. Gli ospiti lo vedranno tra poco.
  Saved, but publishing could not start. Press Publish at the top.:
    Salvato, ma la pubblicazione non è partita. Premi Pubblica in alto.
  Published. Guests see your change now.: Pubblicato. Ora gli ospiti vedono la tua modifica.
  Your change is saved, but guests do not see it yet. Press Publish at the top.:
    La modifica è salvata, ma gli ospiti non la vedono ancora. Premi Pubblica in alto.
  # setup.js
  Set up your destination: Configura la tua destinazione
  Check how {file} is read, then publish it.: Controlla come viene letto {file}, poi pubblicalo.
  Start with one file, such as your list of places to stay. You can add the others afterwards.:
    Inizia con un file, ad es. l'elenco degli alloggi. Gli altri puoi aggiungerli dopo.
  # teaching.js
  This lesson has been taken back or replaced.: Questa lezione è stata ritirata o sostituita.
  Write the message, and what it meant, in words.: Scrivi a parole il messaggio e il suo significato.
  The bot does not speak this language. Choose another.: L'assistente non parla questa lingua. Scegline un'altra.
  Leave phone numbers and e-mail addresses out.: Ometti numeri di telefono e indirizzi e-mail.
  These words are not in the message. Copy them from it.: Queste parole non sono nel messaggio. Copiale da lì.
  There is no such place in your data any more. Choose another.:
    Nei tuoi dati non c'è più un luogo simile. Scegline un altro.
  This is too long. Shorten the message.: È troppo lungo. Accorcia il messaggio.
  No more lessons can be kept. Take back one that you no longer need.:
    Non c'è posto per altre lezioni. Ritirane una che non ti serve più.
  The bot takes this message for an emergency. For guests' safety, no lesson can change that.:
    L'assistente considera questo messaggio un'emergenza. Per la sicurezza degli ospiti, nessuna lezione può cambiarlo.
  The bot does not understand this yet. Change the lesson, or write the answer yourself.:
    L'assistente non lo comprende ancora. Modifica la lezione o scrivi tu la risposta.
  The reply has changed meanwhile. Read it again.: Nel frattempo la risposta è cambiata. Rileggila.
  Another wording that works: Un'altra formulazione che funziona
  A kind of place: Un tipo di luogo
  A condition: Una condizione
  Another word for the same: Un sinonimo
  An answer that I write: Una risposta scritta da me
  These words of the message: Queste parole del messaggio
  Ask it this way instead: Chiedilo invece così
  In the guest's language, as a guest would ask.: Nella lingua dell'ospite, come lo chiederebbe un ospite.
  The guest is looking for: L'ospite cerca
  They ask for: Viene richiesto
  They mean the same as: Significano lo stesso di
  A word that the bot knows, or a name.: Una parola che l'assistente conosce, o un nome.
  Your answer: La tua risposta
  In the guest's language. Guests get it word for word, some with the message above.:
    Nella lingua dell'ospite. Gli ospiti la ricevono parola per parola, alcuni insieme al messaggio qui sopra.
  The guest's message: Il messaggio dell'ospite
  "A lesson is kept for good: edit names and personal details out.":
    "Una lezione è conservata per sempre: togli nomi e dati personali."
  Its language: La sua lingua
  Explain it by: Spiegalo con
  What did the guest mean?: Che cosa intendeva l'ospite?
  Try it: Prova
  # told.js
  This could not be done. Check what you gave, or ask whoever runs the server.:
    Operazione non riuscita. Controlla ciò che hai inserito o chiedi a chi gestisce il server.
  # ui.js
  Actions: Azioni
  Loading …: Caricamento …
  # usage.js
  Journeys: Collegamenti
  Emergencies: Emergenze
  Matters for a person: Questioni per il personale
  "“{words}”: no data on this": "«{words}»: nessun dato"
  "{search}: nothing found": "{search}: nessun risultato"
  "{fact}: not known": "{fact}: non noto"
  By conversations. Each link opens the latest.: Per numero di conversazioni. Ogni link apre la più recente.
  Nobody has asked a question yet.: Nessuno ha ancora fatto domande.
  "Questions answered: {answered} of {total}": "Domande con risposta: {answered} su {total}"
  "Unanswered: {count}": "Senza risposta: {count}"
  "Marked helpful: {count}": "Segnate come utili: {count}"
  "Marked not helpful: {count}": "Segnate come non utili: {count}"
  Charts of the last {days} days appear here.: Qui compaiono i grafici degli ultimi {days} giorni.
  "In the last {days} days: {count}": "Negli ultimi {days} giorni: {count}"
  Only the latest {count} messages are counted.: Sono contati solo gli ultimi {count} messaggi.
  Share answered: Quota con risposta
  Top topics: Temi principali
  Wishes that the data could not serve: Richieste che i dati non hanno soddisfatto
  None so far.: Finora nulla.
  # values.js
  the office: l'ufficio
  found in a text: trovato in un testo
  worked out: dedotto
  Any language: Qualsiasi lingua
  "Language of: {property}": "Lingua di: {property}"
  Type a part of its name: Digita una parte del nome
  # waiting.js
  waiting to be published: in attesa di pubblicazione
  No value: Nessun valore
  "Earlier releases": "Versioni precedenti"
  "These can no longer be served. A single edit can still be undone under Decisions.": "A queste non si può più tornare. Una singola modifica si può ancora annullare in Decisioni."
  "{count} merged": "Unioni: {count}"
  "{name} ({count} dates)": "{name} ({count} date)"
  "Guests will get": "Gli ospiti riceveranno"
  "They differ in: {properties}. Are they really one?": "Differiscono per: {properties}. Sono davvero la stessa cosa?"
  "Look at the comparison first, then merge.": "Prima di unire, guardi il confronto."
  "The test conversation “{test}” names {hidden}, which has been hidden. Show it again, or publish anyway.": "La conversazione di prova «{test}» nomina {hidden}, una scheda nascosta. La mostri di nuovo o pubblichi comunque."
  "Uploaded by {name}": "Caricato da {name}"
  "Delivered through": "Fornito tramite"
  "Optional. The system that the data came through.": "Facoltativo. Il sistema da cui sono arrivati i dati."
  "Choose another file": "Scegli un altro file"
  "{name} is uploaded, and not yet published.": "{name} è caricato, ma non ancora pubblicato."
  "Added to": "Aggiunto a"
  "Dropped a value of": "Valore scartato di"
  "{job}: done.": "{job}: fatto."
  "Whether it has closed for good": "Se ha chiuso definitivamente"
  "{where}: only “{taken}” is taken from “{value}”.": "{where}: da «{value}» viene preso solo «{taken}»."
  "Only a written answer can have several wordings.": "Solo una risposta scritta può avere più formulazioni."
  "This message has a lesson already. Change that one, or take it back.": "Questo messaggio ha già una lezione. Modificala o ritirala."
  "It is deleted, and cannot be brought back.": "Viene eliminata e non si può recuperare."
  "Take this lesson back?": "Ritirare questa lezione?"
  "Also for “{said}”": "Anche per «{said}»"
  "{where}: “{value}”": "{where}: «{value}»"
  "Towns that the file names count as added too: {count}.": "Tra le aggiunte contano anche le località citate nel file: {count}."
  "Opening hours that are only a note: {count}": "Orari che restano solo una nota: {count}"
  "They were not understood. Guests can read them, but the assistant cannot tell when these places are open. Enter the hours on each one's page after publishing.": "Non sono stati capiti. Gli ospiti possono leggerli, ma l'assistente non sa quando questi luoghi sono aperti. Dopo la pubblicazione inserisci gli orari in ogni scheda."
  "Which ones": "Quali"
  "A lesson that was taken back or replaced": "Una lezione ritirata o sostituita"
