# The console's words, by their English.
# Sie. Eintrag (thing), Datensatz (record), Angabe (fact), Merkmal (property), Quelle, Version (release), Lauf, Assistent.

# Keys for which words.yml has no word that suits a heading.
names:
  Thing: Eintrag
  Place: Platz oder Einrichtung
  name: Name
  alternateName: weiterer Name
  latitude: Breitengrad
  longitude: Längengrad
  start: Beginn
  end: Ende
  freeEntry: freier Eintritt
  highlight: Highlight
  sky: Wetterlage
  street: Straße
  web: Website oder E-Mail
  identifier: Kennung
  date: Datum
  class: Art
  source: Quelle
  records: Datensätze
  curator: Redaktion
  operator: Betreuung
  correctness: Richtigkeit
  completeness: Vollständigkeit
  consistency: Stimmigkeit
  timeliness: Aktualität
  uniqueness: Eindeutigkeit
  provenance: Herkunft
  Apartment: Appartement
  CampingPitch: Stellplatz
  HotelRoom: Hotelzimmer
  Question: Frage
  ReserveAction: Buchungslink
  Forecast: Wetterprognose
  Departure: Abfahrt
  DocumentPassage: Textstelle
  answer: Antwort
  event: Veranstaltung
  hoursNote: Hinweis zu den Öffnungszeiten
  priceNote: Hinweis zu den Preisen
  wheelchairNote: Hinweis zur Barrierefreiheit
  imageCredit: Bildnachweis
  imageLicence: Bildlizenz
  line: Linie
  maxTemperature: Höchsttemperatur
  minTemperature: Tiefsttemperatur
  precipitationChance: Niederschlagsrisiko
  quarterRadius: Radius des Viertels
  tag: Stichwort
  validFrom: gültig ab
  validThrough: gültig bis

# What the server says, a sentence at a time. {kind} and {property} are keys, shown by name; {count} is a number.
# {source} is shown by its title, and {phrase} is translated in turn. {cause}, {format} and {unit} may be left out.
server:
  The name or the password is wrong.: Name oder Passwort ist falsch.
  The current password is wrong.: Das aktuelle Passwort ist falsch.
  This link has been used or has expired.: Dieser Link wurde schon verwendet oder ist abgelaufen.
  Ask for a new one.: Bitten Sie um einen neuen.
  Reload the page.: Laden Sie die Seite neu.
  This page is out of date.: Diese Seite ist nicht mehr aktuell.
  This needs the {property} role.: Dafür ist die Rolle {property} nötig.
  The guest would not get this, because passing guests on to staff is switched off.:
    Der Gast würde das nicht erhalten, weil die Übergabe ans Team ausgeschaltet ist.
  The latest build no longer has this problem.: Im letzten Lauf gibt es dieses Problem nicht mehr.
  This conversation is no longer kept.: Dieses Gespräch ist nicht mehr gespeichert.
  This table is no longer kept.: Diese Tabelle ist nicht mehr gespeichert.
  Ask the question again.: Stellen Sie die Frage noch einmal.
  The request was malformed.: Die Anfrage war fehlerhaft.
  A fault: Eine Störung
  The database is not at hand.: Die Datenbank ist nicht erreichbar.
  The server's log says why.: Den Grund findet Ihre IT im Log des Servers.
  A request may have {count} bytes at most.: Es lassen sich höchstens {count} Bytes senden.
  a file that ends in “{ending}” cannot be read: eine Datei mit der Endung „{ending}“ ist nicht lesbar
  Save a list as an Excel or CSV file, and a text as a PDF or Word file.:
    Speichern Sie eine Liste als Excel- oder CSV-Datei, einen Text als PDF- oder Word-Datei.
  "a name has 1 to 64 letters, digits, spaces or any of . @ ' -":
    "ein Name hat 1 bis 64 Buchstaben, Ziffern, Leerzeichen oder . @ ' -"
  a password has {least} to {most} characters: ein Passwort hat {least} bis {most} Zeichen
  "there is an account `{name}` already": ein Konto „{name}“ gibt es schon
  there is no account {name}: es gibt kein Konto {name}
  there is no job {number}: es gibt keinen Lauf {number}
  "no source has ever described `{thing}`": keine Quelle hat „{thing}“ je beschrieben
  you cannot give up your own operator role: Sie können Ihre eigene Rolle Betreuung nicht abgeben
  you cannot remove your own account: Sie können Ihr eigenes Konto nicht entfernen
  "{count} jobs are waiting already": es warten schon {count} Läufe
  Try again when they have run.: Versuchen Sie es danach noch einmal.
  it has no value: der Wert fehlt
  it is volatile, and comes from its feed alone: das ist eine Live-Angabe und kommt allein aus der Quelle
  its host is not one that the console may fetch from: diese Website ist für die Konsole nicht freigegeben
  its shape allows one value: nur ein Wert ist erlaubt
  the thing has no such value: der Eintrag hat keinen solchen Wert
  this kind of source needs one: diese Art von Quelle braucht diese Angabe
  a site's address must be public, with no password and no spaces:
    die Adresse muss öffentlich sein, ohne Passwort und ohne Leerzeichen
  has no track or route, and no waypoints with names: enthält weder Track noch Route noch benannte Wegpunkte
  holds no files: enthält keine Dateien
  holds no public event that can be read: enthält keine lesbare öffentliche Veranstaltung
  holds no records: enthält keine Datensätze
  holds no text to quote: enthält keinen Text zum Zitieren
  is a document, not a spreadsheet: ist ein Dokument, keine Tabelle
  is a zip archive: ist ein ZIP-Archiv
  "is cut off: it lacks END:VCALENDAR": "ist abgeschnitten: Das Ende des Kalenders fehlt"
  is not a document that can be read: ist kein lesbares Dokument
  is not a readable Word document: ist kein lesbares Word-Dokument
  is not an iCalendar file: ist keine Kalenderdatei
  there is nothing to read: es gibt nichts zu lesen
  has more than {count} records: hat mehr als {count} Datensätze
  has more than {count} entries: hat mehr als {count} Datensätze
  has more than {count} passages: hat mehr als {count} Textstellen
  is larger than the {count} MB that are read at once: ist größer als die {count} MB, die auf einmal gelesen werden
  unpacks to more than {count} MB: ist entpackt größer als {count} MB
  is not valid JSON ({cause}): ist kein gültiges JSON
  cannot be read ({cause}): ist nicht lesbar
  The lowest of several regular prices is not the first: Der niedrigste von mehreren Normalpreisen ist nicht der erste
  It stands under a later heading, so it may be another offer's:
    Es steht unter einer späteren Überschrift und gehört vielleicht zu einem anderen Angebot
  It does not say for whom this price holds: Es steht nicht da, für wen dieser Preis gilt
  The model picked these words alone; look for exceptions:
    Diese Wörter wurden automatisch gewählt; achten Sie auf Ausnahmen
  The address is at another domain, and may be the web designer's:
    Die Adresse gehört zu einer anderen Domain, vielleicht der Webagentur
  The markup also has hours for certain dates: Die Webseite nennt auch Zeiten für bestimmte Tage
  The markup's hours are not understood: Die Öffnungszeiten der Webseite sind nicht verständlich
  "Not understood: {text}": "Nicht verstanden: {text}"
  It names no days: Es werden keine Tage genannt
  It does not say plainly which times hold on which days: Es ist unklar, welche Zeiten an welchen Tagen gelten
  The shapes do not allow it: Ein solcher Wert ist hier nicht erlaubt
  It does not fit the {property} that is given: Es passt nicht zur Angabe „{property}“
  "{source} also says {value}": "{source} nennt auch {value}"
  "{kind}: add the {property}": "{kind}: {property} ergänzen"
  "{kind}: review the likely duplicates": "{kind}: mögliche Dubletten prüfen"
  "{source}: give one {property}": "{source}: nur einen Wert für „{property}“ angeben"
  Settle the {property}: Widerspruch bei „{property}“ klären
  "{source}: correct the {property}": "{source}: {property} korrigieren"
  "{source}: get newer data": "{source}: neuere Daten besorgen"
  "{source}: replace the past events": "{source}: vergangene Veranstaltungen ersetzen"
  "{source}: state the licence": "{source}: Lizenz angeben"
  "{source}: state the date": "{source}: Datum angeben"
  "{source}: mend the unreadable values": "{source}: unlesbare Werte korrigieren"
  Its data is as of {day}: "Datenstand: {day}"
  They are over: Sie sind vorbei
  "{count} m apart": "{count} m voneinander entfernt"
  same: gleich
  equal: identisch
  differs: verschieden
  differ: verschieden
  contained: im anderen enthalten
  overlap: teils gleich
  rarity: selten
  extra part: mit Zusatz
  markers differ: unterscheidende Zusätze
  extra marker: ein unterscheidender Zusatz
  extra kind: nennt eine weitere Art
  swapped word: ein anderes Wort
  swapped kind: eine andere Art
  tenant: Betrieb im anderen
  lacks kind: ohne die Art
  alone: einziger Anhaltspunkt
  namesakes: mehrere gleichen Namens
  unplaced: Lage unbekannt
  near: nahe
  far: weit entfernt
  apart: an verschiedenen Orten
  source: dieselbe Quelle
  same site: selber Standort
  branch: Filiale
  namesake: gleicher Name
  series: Terminserie
  judge pair: Paar entschieden
  split thing: Eintrag aufgeteilt
  write lesson: Lektion geschrieben
  begin lesson: Lektion begonnen
  try lesson: Lektion ausprobiert
  confirm lesson: Lektion bestätigt
  take back lesson: Lektion zurückgenommen
  edit thing: Eintrag bearbeitet
  hide thing: Eintrag ausgeblendet
  add to thing: Eintrag ergänzt
  repeat event: Veranstaltung wiederholt
  keep served value: Wert behalten
  publish edits: Änderungen veröffentlicht
  sign in: Anmeldung
  use link: Link verwendet
  sign out: Abmeldung
  change password: Passwort geändert
  ask the bot: Daten befragt
  dismiss a dispute: Beanstandung ignoriert
  judge found fact: gefundene Angabe entschieden
  label messages: Nachrichten zugeordnet
  dismiss messages: Nachrichten ignoriert
  correct thing: Eintrag korrigiert
  create thing: Eintrag angelegt
  undo decision: Entscheidung rückgängig gemacht
  redo decision: Entscheidung erneut angewendet
  add wording: Formulierung zu einer Lektion hinzugefügt
  except from lesson: Nachricht von einer Lektion ausgenommen
  draw sample: Stichprobe gezogen
  judge spot check: Angabe der Stichprobe geprüft
  start job: Lauf gestartet
  stop job: Lauf gestoppt
  roll back: Version gewechselt
  add source: Quelle hinzugefügt
  upload source: Datei hochgeladen
  replace feed: Datei ersetzt
  change source: Quelle geändert
  remove source: Quelle entfernt
  dismiss problem: Problem ignoriert
  add account: Konto angelegt
  set roles: Rollen geändert
  issue link: Link erstellt
  remove account: Konto entfernt
  answer guest: Gast geantwortet
  hand back: Gespräch zurückgegeben
  choose columns: Spalten zugeordnet
  publish upload: Datei veröffentlicht
  discard upload: Datei verworfen
  reopen file: Datei wieder geöffnet
  Swapped coordinates: Breiten- und Längengrad waren vertauscht
  Postcode's zero: Der Postleitzahl fehlte die führende Null
  Rating scale: Die Bewertung wurde umgerechnet
  line {count}: Zeile {count}
  line {count} or shortly before: Zeile {count} oder kurz davor
  source {source}: Quelle {source}
  Wrong name or password: Name oder Passwort ist falsch
  nothing is to be changed: es wurde nichts geändert
  Nothing was saved: Es wurde nichts gespeichert
  Set it instead: Ersetzen Sie den Wert stattdessen
  Correct the feed: Korrigieren Sie die Quelle
  Write one such as de: Wählen Sie eine Sprache aus der Liste
  "`{text}` is no language code": „{text}“ ist keine Sprache
  Update the preview, and look again: Aktualisieren Sie die Vorschau und prüfen Sie sie noch einmal
  Upload the file again: Laden Sie die Datei noch einmal hoch
  something has changed since the preview: seit der Vorschau hat sich etwas geändert
  this upload has been published, discarded or left for a day:
    diese Datei wurde veröffentlicht, verworfen oder lag über einen Tag
  Ask another operator: Bitten Sie jemand anderen mit der Rolle Betreuung
  Only a {property} can hand out that role, or a link to an account with it:
    Nur wer die Rolle {property} hat, kann sie oder einen Link zu einem solchen Konto vergeben
  Upload the file, or ask whoever runs the server to allow this site (feed_hosts):
    Laden Sie die Datei hoch oder bitten Sie Ihre IT, die Website freizugeben (feed_hosts)
  there is no file {name}: die Datei {name} fehlt
  Export it again: Exportieren Sie die Datei noch einmal
  it seems cut off inside row {count}: die Datei scheint in Zeile {count} abgeschnitten
  it came back empty: die Quelle war leer
  it shrank from {was} to {count} {unit}: die Quelle ist stark geschrumpft, von {was} auf {count}
  "its ids have moved: decision {cause} on {name} would apply to another thing":
    die Zeilen sind neu nummeriert, sodass eine Entscheidung zu {name} einen anderen Eintrag träfe
  the volatile facts of {source} are refused: die Live-Angaben von {source} wurden abgelehnt
  the file of {source} lies outside the destination's folders:
    die Datei von {source} liegt außerhalb der Ordner dieser Destination
  this file is no longer kept: diese Datei ist nicht mehr gespeichert
  "{source} does not read one file on this server, so an upload cannot replace it":
    "{source} liest keine einzelne Datei auf diesem Server und lässt sich daher nicht durch Hochladen ersetzen"
  Export it in that format: Exportieren Sie die Datei in diesem Format
  Open it under Sources to change how it is read: Unter Quellen können Sie ändern, wie sie gelesen wird
  Rename it back: Geben Sie dem Blatt wieder diesen Namen
  the assistant does not speak {name}: der Assistent spricht die Sprache „{name}“ nicht
  the file has no sheet or list called “{name}”: die Datei hat kein Blatt und keine Liste „{name}“
  this file is a source already: diese Datei ist schon eine Quelle
  "{source} reads a {ending} file": "{source} liest eine Datei mit der Endung {ending}"
  Look at the preview again: Sehen Sie sich die Vorschau noch einmal an
  someone has changed this source meanwhile: jemand hat diese Quelle inzwischen geändert
  "the file is refused: {cause}": die Datei wurde abgelehnt
  Ask whoever runs the server to lift that: Bitten Sie Ihre IT, das aufzuheben
  the file holds nothing that guests could be told: die Datei enthält nichts, was Gäste erfahren könnten
  "{source} is fixed to an earlier date": "{source} ist auf einen früheren Stand festgelegt"
  Reload the page, and choose again: Laden Sie die Seite neu und wählen Sie noch einmal
  a choice is no longer on offer: eine Auswahl gibt es nicht mehr
  cannot be written ({cause}): lässt sich auf dem Server nicht speichern
  no file can be read:{cause}: keine Datei ist lesbar
  no file is taken:{cause}: keine Datei wird übernommen
  there is no class "{name}": die Art „{name}“ gibt es nicht
  If guests should read it, rename it: Wenn Gäste die Datei lesen sollen, benennen Sie sie um
  holds only what is private, such as {cause}: enthält nur Privates
  is marked as internal by its name: ist laut Dateiname intern
  seems to describe the data: scheint nur die Daten zu beschreiben
  Check the path: Fragen Sie Ihre IT
  is from OpenStreetMap, but holds nothing that is served to guests:
    stammt aus OpenStreetMap, enthält aber nichts für Gäste
  Name another: Wählen Sie eine andere
  no release before {name} is kept: vor {name} ist keine Version gespeichert
  release {name} is the one that is served: Gäste erhalten die Version {name} bereits
  Widen the view: Fragen Sie Ihre IT
  it picks nothing: diese Ansicht enthält nichts
  the candidate of {name} is refused, and {cause}:
    die neue Version von {name} wurde abgelehnt; für Gäste ändert sich nichts
  the sources give nothing to serve: die Quellen liefern nichts für Gäste
  Choose another id: Wählen Sie eine andere Kennung
  Edit it by hand: Fragen Sie Ihre IT
  a destination needs one source at least: mindestens eine Quelle muss bleiben
  other settings share those of {source}: andere Einstellungen hängen von denen der Quelle {source} ab
  there is a source `{name}` already: eine Quelle „{name}“ gibt es schon
  has no source `{name}`: die Quelle „{name}“ gibt es nicht
  "Its sources are: {names}": "Es gibt: {names}"
  no source has such a licence: eine Ansicht braucht eine Lizenz, die keine Quelle hat
  "The sources' licences are: {names}": "Die Quellen haben diese Lizenzen: {names}"
  Check all facts alike until they have: Prüfen Sie bis dahin alle Angaben gleichermaßen
  guests have not been told any fact of this release yet: Gäste haben noch keine Angabe dieser Version erhalten
  the release has no fact to check: die Version hat keine Angabe zum Prüfen
  there is no spot check {number}: die Stichprobe {number} gibt es nicht
  Remove it there: Fragen Sie Ihre IT
  the wording needs words, and brackets only as markup:
    die Formulierung braucht Wörter und darf keine losen Klammern enthalten
  there is no intent `{name}`: das Anliegen „{name}“ gibt es nicht
  "{text} is an example of `{name}`": "{text} ist schon ein Beispiel für „{name}“"
  at most {count} messages can be taken at once: höchstens {count} Nachrichten gehen auf einmal
  the inbox has no message {number}: die Nachricht {number} gibt es nicht mehr
  Export a shorter period, or split the calendar:
    Exportieren Sie einen kürzeren Zeitraum oder teilen Sie den Kalender auf
  Give the calendar's export or subscription address, not its web page:
    Nehmen Sie den Export oder die Abo-Adresse des Kalenders, nicht seine Webseite
  "is not valid iCalendar: {cause}": ist keine gültige Kalenderdatei
  it has too many events that have recurred for years: zu viele Veranstaltungen wiederholen sich seit Jahren
  its events have more than {count} dates within a year: die Veranstaltungen haben mehr als {count} Termine im Jahr
  It is marked as private: Er ist als privat markiert
  It is left out, as {cause}: Datum, Zeitzone oder Wiederholung sind nicht lesbar
  It names no place or web address, so it may be for staff:
    Ort und Webadresse fehlen, der Termin ist also vielleicht intern
  Add one to show it: Ergänzen Sie eines davon, damit Gäste ihn sehen
  It reads as an appointment: Das sieht nach einem internen Termin aus
  To show it, add a web address or the admission: Ergänzen Sie eine Webadresse oder den Eintritt, damit Gäste ihn sehen
  A page that scripts fill must be saved from the browser:
    Eine Webseite, die ihren Text nachlädt, müssen Sie im Browser speichern
  Give a PDF, docx, HTML, Markdown or text file, FAQPage JSON-LD, or a table of questions and answers:
    Nehmen Sie eine PDF-, Word-, HTML- oder Textdatei oder eine Tabelle mit Fragen und Antworten
  If guests should read it, remove the mark: Wenn Gäste die Datei lesen sollen, entfernen Sie den Vermerk
  Split it: Teilen Sie die Datei auf
  is marked as internal: ist als intern markiert
  Save it again as docx: Speichern Sie die Datei noch einmal als Word-Datei (docx)
  is a PDF document that cannot be read: ist ein beschädigtes PDF
  has more than {count} pages: hat mehr als {count} Seiten
  takes too much time or memory to read: ist zu aufwendig zu lesen
  Split it, or export it with smaller pictures: Teilen Sie die Datei auf oder exportieren Sie sie mit kleineren Bildern
  has no text, only pictures of it, as a scan does: enthält keinen Text, nur Bilder davon, wie ein Scan
  Export it from the program that it was made with, or run text recognition (OCR) on it:
    Exportieren Sie die Datei aus dem Programm, in dem sie entstand, oder lassen Sie den Text erkennen (OCR)
  Save it as UTF-8: Speichern Sie die Datei als UTF-8
  is not {name} text ({cause}): ist kein Text in der Kodierung {name}
  Mend the file or fetch it again: Reparieren Sie die Datei oder holen Sie sie noch einmal
  its extension names no RDF format: die Endung passt zu keinem RDF-Format
  nested more than {count} levels deep: ist mehr als {count} Ebenen tief verschachtelt
  not UTF-8: ist nicht als UTF-8 gespeichert
  "not valid JSON: {cause}": ist kein gültiges JSON
  "not valid {name}: {cause}": ist kein gültiges {name}
  Export it again, with a header row: Exportieren Sie die Datei noch einmal, mit einer Kopfzeile
  Export the file again: Exportieren Sie die Datei noch einmal
  a quotation mark is never closed: ein Anführungszeichen wird nicht geschlossen
  Put quotation marks around a value that holds the separator, or name the extra column:
    Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen oder geben Sie der zusätzlichen Spalte eine Überschrift
  has {count} cells, but the header has {width}: hat {count} Zellen, die Kopfzeile aber {width}
  is empty: ist leer
  Export it as xlsx or CSV: Exportieren Sie die Datei als Excel (xlsx) oder CSV
  "Its sheets are: {names}": "Die Blätter heißen: {names}"
  Save it again as xlsx or CSV: Öffnen Sie die Datei und speichern Sie sie noch einmal als Excel (xlsx) oder CSV
  Save it as CSV: Speichern Sie die Datei als CSV
  Save it as xlsx: Speichern Sie die Datei als xlsx
  Save it as xlsx or CSV: Speichern Sie die Datei als xlsx oder CSV
  Save it without one: Speichern Sie die Datei ohne Passwort
  Save its table as ods or CSV: Speichern Sie die Tabelle als ods oder CSV
  Save its table as xlsx or CSV: Speichern Sie die Tabelle als Excel (xlsx) oder CSV
  Unpack it: Entpacken Sie es
  has no sheet "{name}": hat kein Blatt „{name}“
  has only hidden sheets: hat nur ausgeblendete Blätter
  is a Numbers or Pages document: ist ein Numbers- oder Pages-Dokument
  is a Word document: ist ein Word-Dokument
  is a binary Excel workbook: ist eine binäre Excel-Mappe
  is a presentation: ist eine Präsentation
  is not a readable {format} workbook ({cause}): ist beschädigt
  is protected by a password: ist mit einem Passwort geschützt
  is not well-formed XML ({cause}): ist kein gültiges XML
  Give a table, JSON, XML, RDF or a GTFS zip:
    Nehmen Sie eine Tabelle, eine JSON-, XML- oder RDF-Datei oder einen GTFS-Fahrplan
  is {phrase}, not a data file: ist {phrase}, keine Datendatei
  a PDF document: ein PDF
  a picture: ein Bild
  a packed archive: ein gepacktes Archiv
  a web page: eine Webseite
  a formatted text: ein formatierter Text
  binary: eine Binärdatei
  Call the file as the tour: Benennen Sie die Datei nach der Tour
  Name each, or save one per file: Benennen Sie jede oder speichern Sie eine je Datei
  holds several recordings without names: enthält mehrere Aufzeichnungen ohne Namen
  neither its track nor the file has a name: weder der Track noch die Datei hat einen Namen
  no column holds the records' names: keine Spalte enthält die Namen
  no column holds the events' dates: keine Spalte enthält die Termine
  "{name} has no column \"{column}\"": "{name} hat keine Spalte „{column}“"
  cannot be read: ist nicht lesbar
  no such feed: die Datei fehlt
  the folder holds no file: der Ordner enthält keine Datei
  It is named in {name}: Sie wird in {name} genannt
  not an SQLAlchemy URL: die Adresse der Datenbank ist ungültig
  there is no such database: diese Datenbank gibt es nicht
  Ask for larger pages, or raise `max_pages`: Fragen Sie Ihre IT
  Ask for less, or raise `max_megabytes`: Fragen Sie Ihre IT
  Check the `paging` against the API: Fragen Sie Ihre IT
  a feed's address is not a valid URL: die Adresse der Quelle ist ungültig
  larger than {size} MB when unpacked: entpackt größer als {size} MB
  more than {count} pages: mehr als {count} Seiten
  page {count} repeats an earlier page: Seite {count} wiederholt eine frühere
  Check the address and its parameters: Prüfen Sie die Adresse
  Check the key: Lassen Sie Ihre IT den Zugangsschlüssel prüfen
  Make that the `url`: Fragen Sie Ihre IT
  Raise `timeout`: Fragen Sie Ihre IT
  Try again later: Versuchen Sie es später noch einmal
  Try again then: Versuchen Sie es danach noch einmal
  a header holds a character that HTTP does not allow: die Zugangsdaten enthalten ein unzulässiges Zeichen
  a redirect would take the key to {scheme}://{host}:
    eine Weiterleitung würde den Zugangsschlüssel an {scheme}://{host} senden
  it points on to something that is no web address: die Adresse leitet auf etwas weiter, das keine Webadresse ist
  its next page is on another host, {host}: die nächste Seite liegt auf einem anderen Server, {host}
  larger than {size}: größer als {size}
  more than {count} redirects: mehr als {count} Weiterleitungen
  no answer within {seconds} s: keine Antwort innerhalb von {seconds} s
  not a valid URL: keine gültige Adresse
  not complete after {seconds} s: nach {seconds} s noch nicht vollständig
  "the connection failed: {cause}": die Verbindung ist fehlgeschlagen
  the server answered {status}: der Server antwortete mit {status}
  "{phrase}, and asks to wait {count} s": "{phrase} und bittet, {count} s zu warten"
  "{phrase}, on try {count}": "{phrase}, beim {count}. Versuch"
  "its answer is not a whole result: {cause}": die Antwort ist unvollständig
  its pages are no plain lists: die Seiten sind keine einfachen Listen
  the endpoint cut the result short: der Server hat das Ergebnis gekürzt
  "`{name}` cannot be read from a page: {cause}": „{name}“ ist auf einer Seite nicht lesbar
  Set `timezone` in gastgraph.yml: Fragen Sie Ihre IT
  its times are in {zone}, but the destination's are in {own}:
    die Zeiten gelten für {zone}, die der Destination aber für {own}
  Fetch it again: Holen Sie die Datei noch einmal
  GTFS requires it: Ein GTFS-Fahrplan braucht sie
  Name its zip file or its folder: Nehmen Sie die ZIP-Datei des Fahrplans
  "cannot be unpacked: {cause}": lässt sich nicht entpacken
  has no column {name}: hat keine Spalte {name}
  "no GTFS feed: it has no stops.txt": kein GTFS-Fahrplan, denn stops.txt fehlt
  "not valid GTFS: {cause}": kein gültiger GTFS-Fahrplan
  Set `within` to the destination's [south, west, north, east]:
    Bitten Sie Ihre IT, den Fahrplan auf Ihr Gebiet einzugrenzen
  more than {count} stop times: mehr als {count} Haltezeiten
  the feed lacks trips.txt, or both calendar.txt and calendar_dates.txt:
    dem Fahrplan fehlt trips.txt, oder es fehlen calendar.txt und calendar_dates.txt
  "not a page of the Open Data Hub's {name}: {cause}": keine gültige Antwort des Open Data Hub für {name}
  "Give one of these ids as the area: {names}": "Geben Sie eine dieser Kennungen als Gebiet an: {names}"
  OpenStreetMap has no administrative area "{name}": OpenStreetMap kennt kein Verwaltungsgebiet „{name}“
  Spell it as openstreetmap.org does, or give the boundary's relation id:
    Schreiben Sie es wie auf openstreetmap.org oder geben Sie die Relations-ID der Grenze an
  Try again later, or choose a smaller area or fewer `kinds`:
    Versuchen Sie es später noch einmal oder wählen Sie ein kleineres Gebiet
  neither an Overpass answer nor GeoJSON with OpenStreetMap ids: kein Export aus OpenStreetMap
  "the answer is incomplete: {cause}": die Antwort ist unvollständig
  "{count} areas are called \"{name}\"": "{count} Gebiete heißen „{name}“"
  Pages that scripts fill cannot be read: Seiten, die ihren Text nachladen, sind nicht lesbar
  "cannot be read: {cause}": ist nicht lesbar
  the disk is full, or takes no more ({cause}): der Speicher des Servers ist voll
  What was saved before is intact: Was schon gespeichert war, ist unversehrt
  Free some space, then try again: Bitten Sie Ihre IT, Platz zu schaffen, und versuchen Sie es dann noch einmal
  "{text} is not a cron schedule such as \"30 4 * * *\": {cause}":
    "{text} ist kein Zeitplan wie „30 4 * * *“ (Minute, Stunde, Tag, Monat, Wochentag)"
  "{text} is not a date from 1900 to 2999; write one such as 2026-03-04 or 2026-03-04T10:00":
    "{text} ist kein Datum zwischen 1900 und 2999"
  should be a URL without spaces that starts with http:// or https:// and spells out its host:
    die Adresse muss mit http:// oder https:// beginnen und darf keine Leerzeichen enthalten

pages:
  # Previews, titles and refusals
  "{where}: guests are not told “{what}” of this kind of thing.":
    "{where}: „{what}“ erfahren Gäste bei dieser Art von Eintrag nicht."
  Title: Titel
  What the console calls it.: So heißt sie in der Konsole.
  "{name} could not be read.": "{name} ließ sich nicht lesen."
  The other dates then get the same time of day. A new day moves them by as many days.:
    Die anderen Termine erhalten dann dieselbe Uhrzeit. Ein neuer Tag verschiebt sie um gleich viele Tage.
  In this list, the columns that need a look come first.: Die Liste beginnt mit den Spalten, die Sie prüfen sollten.
  "Yes or no: it has what the heading says": "Ja oder nein: hat, was die Überschrift nennt"
  A further detail, called as the column is: Weitere Angabe, benannt wie die Spalte
  “{what}” is not filled in as expected. Please check it.:
    „{what}“ ist nicht wie erwartet ausgefüllt. Bitte prüfen Sie das.
  "For whoever runs the server: “{cause}”": "Für Ihre IT: „{cause}“"
  Something else has changed since this preview was made. Update it.:
    Seit dieser Vorschau hat sich anderes geändert. Aktualisieren Sie sie.
  The list above has {shown} of {total}.: Die Liste darüber enthält {shown} von {total}.
  Find another by its name: Anderen Eintrag nach Namen suchen
  The assistant does not speak your language. These are in {language}.:
    Der Assistent spricht Ihre Sprache nicht. Gäste erhalten das auf {language}.
  Nothing in the file is called “{name}”.: Nichts in der Datei heißt „{name}“.
  Look at another: Anderen Eintrag ansehen
  Find: Suchen
  "{where}: “{value}” in the column “{column}” is not understood.":
    "{where}: „{value}“ in der Spalte „{column}“ wurde nicht verstanden."
  "{where}: the kind “{value}” is not known, so it counts as “{what}”.":
    "{where}: Die Art „{value}“ ist unbekannt, daher gilt „{what}“."
  "“{name}” from the file is like:": "„{name}“ aus der Datei ähnelt:"
  These may be there already: Diese Einträge gibt es vielleicht schon
  Guests would get both. Take the row out of the file, or merge the two after publishing.:
    Gäste würden beide erhalten. Nehmen Sie die Zeile aus der Datei oder führen Sie die beiden nach dem Veröffentlichen zusammen.
  "Not from this file: changes that wait, and are published with it":
    "Nicht aus dieser Datei: wartende Änderungen, die mit ihr veröffentlicht werden"
  # api.js
  The server does not answer. Check the connection, and try again.:
    Der Server antwortet nicht. Prüfen Sie die Verbindung und versuchen Sie es noch einmal.
  The server has a fault (number {status}). Try again in a moment.:
    Der Server hat eine Störung (Nummer {status}). Versuchen Sie es gleich noch einmal.
  Too many attempts. Wait a few minutes, and try again.:
    Zu viele Versuche. Warten Sie ein paar Minuten und versuchen Sie es noch einmal.
  # belongings.js
  Language: Sprache
  Question: Frage
  Answer: Antwort
  Choose a different language for each version.: Wählen Sie für jede Fassung eine andere Sprache.
  Add a language: Sprache hinzufügen
  Pass the guest's dates and party on to that page: Reisedaten und Personenzahl an diese Seite weitergeben
  "Give one web address that starts with https://": "Geben Sie eine Webadresse an, die mit https:// beginnt"
  Address of the booking page: Adresse der Buchungsseite
  "{property} of {name}": "{property} von {name}"
  Save: Speichern
  Remove “{name}”?: "„{name}“ entfernen?"
  You can undo this.: Sie können das rückgängig machen.
  Remove: Entfernen
  Edit {property}: "{property} bearbeiten"
  Edit: Bearbeiten
  Remove “{name}”: "„{name}“ entfernen"
  One is being removed: Eines wird entfernt
  "{total} are being removed": "{total} werden entfernt"
  # charts.js
  "{title}: from {first} to {last}": "{title}: von {first} bis {last}"
  # correcting.js
  Add a value: Wert hinzufügen
  Also for its other date: Auch für den anderen Termin
  Also for its {others} other dates: Auch für die {others} anderen Termine
  Empty a value to take it away from guests.: Leeren Sie einen Wert, damit Gäste ihn nicht mehr erhalten.
  Nothing has been changed.: Es wurde nichts geändert.
  This comes from its source alone, and can only be corrected there.:
    Das kommt allein aus der Quelle und lässt sich nur dort korrigieren.
  # dates.js
  "{property}: day": "{property}: Tag"
  "{property}: time": "{property}: Uhrzeit"
  It takes place once: Findet einmal statt
  Every week: Jede Woche
  Every day: Jeden Tag
  Every two weeks: Alle zwei Wochen
  Every month, on the same date: Jeden Monat, am selben Datum
  Every month, on the same weekday (such as the second Friday):
    Jeden Monat, am selben Wochentag (etwa am zweiten Freitag)
  Every month, on the last such weekday: Jeden Monat, am letzten solchen Wochentag
  Every year: Jedes Jahr
  On these days, if not only on its own weekday: An diesen Tagen, falls nicht nur am eigenen Wochentag
  Last day: Letzter Tag
  How often: Wie oft
  # deck.js
  Queue: Warteliste
  "{position} of {total}: {title}": "{position} von {total}: {title}"
  "Taken back: {title}": "Zurückgenommen: {title}"
  Skip: Überspringen
  Undo: Rückgängig
  Next: Weiter
  Previous: Zurück
  Undo the last verdict: Letzte Entscheidung rückgängig machen
  # entrance.js
  At least 10 characters.: Mindestens 10 Zeichen.
  Name: Name
  Password: Passwort
  No account yet? An operator can invite you. The very first link is printed when the server starts.:
    Noch kein Konto? Jemand mit der Rolle Betreuung kann Sie einladen. Den allerersten Link zeigt der Server beim Start.
  Sign in to the console: Bei der Konsole anmelden
  Sign in: Anmelden
  Make the first account. It is both curator and operator.:
    Legen Sie das erste Konto an. Es hat die Rollen Redaktion und Betreuung.
  Choose your password.: Wählen Sie Ihr Passwort.
  You will sign in with this name.: Mit diesem Namen melden Sie sich an.
  Welcome: Willkommen
  Continue: Weiter
  # format.js
  never: nie
  once: einmal
  twice: zweimal
  "{count} times": "{count}-mal"
  just now: gerade eben
  Kind: Art
  Opening hours: Öffnungszeiten
  Booking link: Buchungslink
  FAQs: FAQs
  Position: Position
  Series: Terminserie
  Town in the address: Ort in der Adresse
  # forms.js
  Cancel: Abbrechen
  Why?: Warum?
  Optional. Colleagues see it with your name.: Optional. Ihr Team sieht es mit Ihrem Namen.
  # frame.js
  Overview: Übersicht
  Guests: Gäste
  Conversations: Gespräche
  Ask the graph: Daten befragen
  Review: Prüfen
  Duplicates: Dubletten
  Found facts: Gefundene Angaben
  Messages: Nachrichten
  Lessons: Lektionen
  Spot checks: Stichproben
  Graph: Daten
  Things: Einträge
  Quality: Qualität
  Problems: Probleme
  Gaps: Lücken
  SPARQL: SPARQL
  Pipeline: Verarbeitung
  Sources: Quellen
  Runs: Läufe
  Releases: Versionen
  Administration: Verwaltung
  Decisions: Entscheidungen
  Audit trail: Protokoll
  People: Personen
  Find a thing: Eintrag suchen
  Show this list: Diese Liste zeigen
  Menu: Menü
  Skip to the content: Zum Inhalt springen
  Open the guests' chat: Gäste-Chat öffnen
  Keys: Tasten
  Sign out: Abmelden
  Console: Konsole
  Current password: Aktuelles Passwort
  Change your password: Passwort ändern
  New password: Neues Passwort
  Change: Ändern
  Your password is changed, and your other sessions have ended.:
    Ihr Passwort ist geändert, Ihre anderen Sitzungen sind beendet.
  "{job}: not completed. See Runs for the reason.": "{job}: nicht abgeschlossen. Den Grund finden Sie unter Läufe."
  All published: Alles veröffentlicht
  "1 change waiting": "1 Änderung wartet"
  "{count} changes waiting": "{count} Änderungen warten"
  Publish: Veröffentlichen
  # hours.js
  closed: geschlossen
  Closed for good: Dauerhaft geschlossen
  "{first} to {last}: {hours}": "{first} bis {last}: {hours}"
  "Public holidays: {hours}": "Feiertage: {hours}"
  Opens: Öffnet
  Closes: Schließt
  Remove these times: Diese Zeiten entfernen
  Closed: Geschlossen
  Add times: Zeiten hinzufügen
  Use the first times on every day: Die ersten Zeiten für alle Tage übernehmen
  Day: Tag
  Month: Monat
  From: Von
  Until: Bis
  Season: Saison
  Hours: Zeiten
  First day: Erster Tag
  Closure: Schließzeit
  As on any other day: Wie an anderen Tagen
  Other hours: Andere Zeiten
  On holidays: An Feiertagen
  Public holidays: Feiertage
  Remove this season: Diese Saison entfernen
  Remove this closure: Diese Schließzeit entfernen
  The usual week: Die normale Woche
  "For a night, let it close after midnight: 18:00–02:00.":
    "Für die Nacht lassen Sie es nach Mitternacht schließen: 18:00–02:00."
  Seasons: Saisonen
  Add a season: Saison hinzufügen
  A season replaces the usual week. If it opens only in season, leave the usual week closed.:
    Eine Saison ersetzt die normale Woche. Ist nur in der Saison geöffnet, lassen Sie die normale Woche geschlossen.
  Replace them with a new week: Durch eine neue Woche ersetzen
  These hours have rules that the controls cannot show. They stay as they are, and you can add closures.:
    Diese Öffnungszeiten haben Regeln, die sich hier nicht darstellen lassen. Sie bleiben erhalten, und Sie können Schließzeiten ergänzen.
  Closures and special days: Schließzeiten und besondere Tage
  Add a closure: Schließzeit hinzufügen
  Guests who ask about it are told so, and it is no longer suggested.:
    Gäste, die danach fragen, erfahren das, und es wird nicht mehr vorgeschlagen.
  # importing/basics.js
  Not stated: Nicht angegeben
  Your destination: Ihre Destination
  This is guessed from the file. Please check it.: Das ist aus der Datei abgeleitet. Bitte prüfen Sie es.
  Its name: Name der Destination
  Country: Land
  For public holidays and phone numbers.: Für Feiertage und Telefonnummern.
  Time zone: Zeitzone
  Currency: Währung
  Whom guests can ask: An wen sich Gäste wenden können
  Optional. The office's name and phone number.: Optional. Name und Telefonnummer des Büros.
  Languages: Sprachen
  Give the destination a name.: Geben Sie der Destination einen Namen.
  Choose one language at least.: Wählen Sie mindestens eine Sprache.
  # importing/changes.js
  yes: ja
  no: nein
  "{what}: now {after}": "{what}: jetzt {after}"
  "{what}: from {before} to {after}": "{what}: von {before} auf {after}"
  "{what}: no longer {before}": "{what}: nicht mehr {before}"
  "{added} added, {changed} changed, {removed} removed": "{added} neu, {changed} geändert, {removed} entfernt"
  "Passages to quote: {added} added, {removed} removed": "Textstellen zum Zitieren: {added} neu, {removed} entfernt"
  No place or event is added, changed or removed:
    Kein Ort und keine Veranstaltung wird hinzugefügt, geändert oder entfernt
  And {count} more.: Und {count} mehr.
  Removed: Entfernt
  Changed: Geändert
  Added: Neu
  # importing/columns.js
  This column looks private. Guests will be able to see it.:
    Diese Spalte wirkt vertraulich. Gäste werden sie sehen können.
  It cannot be used as this. Check its values and what the file lists, or choose another meaning.:
    So lässt sie sich nicht verwenden. Prüfen Sie ihre Werte und was die Datei auflistet, oder wählen Sie eine andere Bedeutung.
  A guess. Please check it.: Eine Vermutung. Bitte prüfen.
  "Left out. It may be: {meaning}.": "Ausgelassen. Möglicherweise: {meaning}."
  "Left out: it was not recognised, or another column has its meaning.":
    "Ausgelassen: nicht erkannt, oder eine andere Spalte hat diese Bedeutung."
  It looks private, so it is left out unless you choose a meaning.:
    Sie wirkt vertraulich und wird ausgelassen, außer Sie wählen eine Bedeutung.
  As chosen.: Wie gewählt.
  Details: Details
  Yes or no: Ja oder nein
  Headings such as “No pets”: Überschriften wie „Keine Haustiere“
  First rows: Erste Zeilen
  Meaning of {column}: Bedeutung von {column}
  "As found: {kind}": "Wie erkannt: {kind}"
  Find it out: Automatisch erkennen
  Not known, so such dates are left out: Unbekannt, solche Datumsangaben werden ausgelassen
  "The day: 03/04 is 3 April": "Der Tag: 03/04 ist der 3. April"
  "The month: 03/04 is 4 March": "Der Monat: 03/04 ist der 4. März"
  No column seems to hold the names. Choose “Name” for the one that does.:
    Keine Spalte scheint die Namen zu enthalten. Wählen Sie bei der richtigen „Name“.
  Events need a date. Choose “First day” for its column, or say that the file lists something else.:
    Veranstaltungen brauchen ein Datum. Wählen Sie bei dessen Spalte „Erster Tag“, oder geben Sie an, dass die Datei etwas anderes auflistet.
  What does it list?: Was wird aufgelistet?
  What comes first in its dates?: Was steht im Datum zuerst?
  What each column means: Was jede Spalte bedeutet
  The sheet “{name}”: Das Blatt „{name}“
  The file: Die Datei
  It has one row.: Enthält eine Zeile.
  It has {count} rows.: Enthält {count} Zeilen.
  Take in this sheet: Dieses Blatt übernehmen
  How this file is read was set up or changed outside the console. That stays as it is.:
    Wie diese Datei gelesen wird, wurde außerhalb der Konsole festgelegt oder geändert. Das bleibt so.
  Replace it with my own choices: Durch meine Auswahl ersetzen
  # importing/meanings.js
  Leave it out: Auslassen
  Another name: Weiterer Name
  Its own number or code: Eigene Nummer oder Kennung
  Kind of thing: Art des Eintrags
  Short description: Kurzbeschreibung
  Description: Beschreibung
  Street address: Straße
  House number: Hausnummer
  Kind of street: Straßenart
  Postcode: Postleitzahl
  Town: Ort
  Part of town: Ortsteil
  Latitude and longitude: Breiten- und Längengrad
  Latitude: Breitengrad
  Longitude: Längengrad
  Phone: Telefon
  Dialling code: Vorwahl
  Email: E-Mail
  Website: Website
  Address of a picture: Adresse eines Bildes
  Season, or a note on the hours: Saison oder Hinweis zu den Öffnungszeiten
  Closing days: Ruhetage
  Lowest price: Niedrigster Preis
  Note on prices: Hinweis zu den Preisen
  What the price is for: Wofür der Preis gilt
  Price level: Preisklasse
  Stars: Sterne
  Guests' rating: Gästebewertung
  Highest possible rating: Bestmögliche Bewertung
  Number of reviews: Anzahl der Bewertungen
  Starting time: Beginn (Uhrzeit)
  Ending time: Ende (Uhrzeit)
  How it repeats: Wiederholung
  Venue: Veranstaltungsort
  Status, such as cancelled or closed: Status, etwa abgesagt oder geschlossen
  Whether to list it: Ob es angezeigt werden soll
  Office's note, read only for closures: Interne Notiz, nur auf Schließungen geprüft
  List of amenities: Liste der Ausstattung
  Licence of the data: Lizenz der Daten
  Supplier of the data: Lieferant der Daten
  Duration in minutes: Dauer in Minuten
  Duration in hours: Dauer in Stunden
  Length in kilometres: Länge in Kilometern
  Length in metres: Länge in Metern
  "{amenity}: yes means no": "{amenity}: ja bedeutet nein"
  # importing/outcome.js
  "{what}: {value}": "{what}: {value}"
  It has a position on the map.: Hat eine Position auf der Karte.
  "{where}: taken for a heading or a note, or marked as closed or internal.":
    "{where}: als Überschrift oder Notiz gewertet, oder als geschlossen oder intern markiert."
  "{where} is left out: {value}": "{where} wird ausgelassen: {value}"
  "An entry is left out: {value}": "Ein Datensatz wird ausgelassen: {value}"
  "{where}: hidden or struck through in the file.": "{where}: in der Datei ausgeblendet oder durchgestrichen."
  "{where}: “{value}” cannot be read.": "{where}: „{value}“ ist nicht lesbar."
  "{where}: a value cannot be read.": "{where}: Ein Wert ist nicht lesbar."
  "{where}: “{value}” is not valid as “{what}”.": "{where}: „{value}“ ist als „{what}“ nicht gültig."
  "{where}: left out for lack of a valid “{what}”.": "{where}: ausgelassen, weil ein gültiger Wert für „{what}“ fehlt."
  A row has no name.: Eine Zeile hat keinen Namen.
  "{kind}: {count}": "{kind}: {count}"
  As guests will get them: So erhalten es die Gäste
  What guests will not get ({count}): Was Gäste nicht erhalten ({count})
  # importing/refusals.js
  Values can be read: Die Werte sind lesbar
  Values look as usual: Die Werte sehen aus wie gewohnt
  Things are complete and valid: Die Einträge sind vollständig und gültig
  Nothing much is missing: Es fehlt nichts Wesentliches
  The quality holds: Die Qualität bleibt erhalten
  Nothing that was rolled back returns: Nichts Zurückgesetztes kehrt zurück
  Test conversations are answered as before: Testgespräche werden wie bisher beantwortet
  More values than before cannot be read.: Mehr Werte als bisher sind nicht lesbar.
  More values than before look wrong.: Mehr Werte als bisher wirken falsch.
  More values than before are not valid.: Mehr Werte als bisher sind ungültig.
  Much of the earlier data is missing.: Ein großer Teil der bisherigen Daten fehlt.
  The quality of the data has dropped.: Die Qualität der Daten ist gesunken.
  This would bring back what was rolled back.: Damit käme zurück, was zurückgesetzt wurde.
  A test conversation is no longer answered as it was.: Ein Testgespräch wird nicht mehr wie bisher beantwortet.
  The file seems cut off inside row {row}. Export it again.:
    Die Datei scheint in Zeile {row} abgeschnitten. Exportieren Sie sie noch einmal.
  It holds nothing that can be read. Check that it is the right file, with the same columns.:
    Sie enthält nichts Lesbares. Prüfen Sie, ob es die richtige Datei mit denselben Spalten ist.
  It holds less than half of what it held before. Check that it is the whole list.:
    Sie enthält weniger als die Hälfte von früher. Prüfen Sie, ob es die ganze Liste ist.
  Its rows are numbered anew, so a correction to {name} would go to another thing.:
    Die Zeilen sind neu nummeriert, daher träfe eine Korrektur an {name} einen anderen Eintrag.
  It lists {found} things, where it listed {was}. Check that it is the whole list.:
    Sie enthält {found} Einträge, bisher {was}. Prüfen Sie, ob es die ganze Liste ist.
  It has {found} different names, where it had {was}. Check the column of names.:
    Sie hat {found} verschiedene Namen, bisher {was}. Prüfen Sie die Spalte mit den Namen.
  "“{what}” is filled in {found} times, where it was {was}. Check that column.":
    "„{what}“ ist {found}-mal ausgefüllt, bisher {was}-mal. Prüfen Sie diese Spalte."
  "“{what}” is typically {found}, where it was {was}. Check that column and its unit.":
    "„{what}“ liegt meist bei {found}, bisher bei {was}. Prüfen Sie diese Spalte und ihre Einheit."
  "{found} values cannot be read, where it was {was}. Check whether columns have moved.":
    "{found} Werte sind nicht lesbar, bisher {was}. Prüfen Sie, ob Spalten verrutscht sind."
  "{found} values look wrong, such as “{example}”, where it was {was}.":
    "{found} Werte wirken falsch, etwa „{example}“, bisher {was}."
  "{found} of {among} things lack something that they need, such as a name.":
    Bei {found} von {among} Einträgen fehlt etwas Nötiges, etwa der Name.
  "{found} of {among} values of “{what}” are not valid, where it was {was}.":
    "{found} von {among} Werten für „{what}“ sind ungültig, bisher {was}."
  "{found} of {among} values are faulty, and at most {share} may be.":
    "{found} von {among} Werten sind fehlerhaft, erlaubt sind höchstens {share}."
  Its score for “{name}” falls from {was} to {found}.: Die Punktzahl für „{name}“ sinkt von {was} auf {found}.
  The quality score would be {found}, and has to be {least} at least.:
    Die Qualität läge bei {found} und muss mindestens {least} betragen.
  It repeats most of the changes that were rolled back.: Die meisten zurückgesetzten Änderungen sind wieder enthalten.
  "The test conversation “{test}” no longer goes as written. To “{guest}”, the answer is now: “{reply}”":
    "Das Testgespräch „{test}“ verläuft nicht mehr wie festgehalten. Auf „{guest}“ lautet die Antwort jetzt: „{reply}“"
  "Source: {id}": "Quelle: {id}"
  # importing/screen.js
  A file may have {limit} MB at most.: Eine Datei darf höchstens {limit} MB groß sein.
  A list, a calendar, a timetable, a guide or an export from another system, up to {limit} MB.:
    Eine Liste, ein Kalender, ein Fahrplan, eine Broschüre oder ein Export aus einem anderen System, bis {limit} MB.
  File: Datei
  Preview: Vorschau
  Discard: Verwerfen
  Update the preview: Vorschau aktualisieren
  You have changed something. Update the preview to see the result.:
    Sie haben etwas geändert. Aktualisieren Sie die Vorschau, um das Ergebnis zu sehen.
  Supplier: Lieferant
  Who stands behind the data. Answers name them.: Wer hinter den Daten steht. Wird in Antworten genannt.
  Licence: Lizenz
  Optional.: Optional.
  "It is meant: publish it anyway": "Das ist Absicht: trotzdem veröffentlichen"
  Making the preview. Guests see nothing of it.: Die Vorschau wird erstellt. Gäste sehen davon nichts.
  No preview could be made. Nothing has changed.: Die Vorschau ließ sich nicht erstellen. Es hat sich nichts geändert.
  There is nothing to show yet. See the note above.: Es gibt noch nichts zu zeigen. Beachten Sie den Hinweis oben.
  This is what publishing would do. Nothing has changed yet.:
    Das würde die Veröffentlichung bewirken. Noch hat sich nichts geändert.
  This file would be refused.: Diese Datei würde abgelehnt.
  Publishing. This can take a few minutes if the assistant has new things to learn.:
    Wird veröffentlicht. Das kann einige Minuten dauern, wenn der Assistent Neues lernen muss.
  The file was refused. Nothing has changed.: Die Datei wurde abgelehnt. Es hat sich nichts geändert.
  The file was not published.: Die Datei wurde nicht veröffentlicht.
  # jobs.js
  Import {sources}: "{sources} importieren"
  Import: Importieren
  Retrain: Neu trainieren
  Quality run: Qualitätsprüfung
  Look for facts: Angaben suchen
  Switch to release: Version wechseln
  New source: Neue Quelle
  New file for {sources}: Neue Datei für {sources}
  Preview of {file}: Vorschau von {file}
  Publish {file}: "{file} veröffentlichen"
  waiting: wartet
  running: läuft
  done: fertig
  failed: fehlgeschlagen
  refused: abgelehnt
  stopped: gestoppt
  interrupted: unterbrochen
  passed: bestanden
  accepted: angenommen
  skipped: übersprungen
  serving: aktiv
  kept: aufbewahrt
  rolled back: zurückgesetzt
  ok: in Ordnung
  empty: leer
  not read: nicht gelesen
  flagged: auffällig
  held: zurückgehalten
  pinned: fixiert
  Update the live facts of {source}: Live-Angaben von {source} aktualisieren
  Read {source}: "{source} lesen"
  Read the file: Datei lesen
  Verify and merge: Prüfen und zusammenführen
  Make it searchable: Suche vorbereiten
  Measure the quality: Qualität messen
  Run the checks: Prüfungen ausführen
  Index the names: Namen erfassen
  Index FAQs and descriptions: FAQs und Beschreibungen erfassen
  Index the timetable: Fahrplan erfassen
  Index the values: Werte erfassen
  Read what the assistant was taught: Lektionen des Assistenten lesen
  Write sentences to learn from: Übungssätze schreiben
  Train the assistant: Assistenten trainieren
  Run the test conversations: Testgespräche führen
  Send it to the database: An die Datenbank senden
  Score the release: Version bewerten
  Roll back: Zurücksetzen
  "Facts: {count}": "Angaben: {count}"
  "Unreadable: {count}": "Nicht lesbar: {count}"
  "Possible duplicates: {count}": "Mögliche Dubletten: {count}"
  "Values left out: {count}": "Ausgelassene Werte: {count}"
  "Things left out: {count}": "Ausgelassene Einträge: {count}"
  "Found: {count}": "Gefunden: {count}"
  "Failed: {count}": "Fehlgeschlagen: {count}"
  unchanged: unverändert
  "{seconds} s": "{seconds} s"
  Working …: In Arbeit …
  Open the upload: Hochgeladene Datei öffnen
  Import and publish: Importieren und veröffentlichen
  See the quality: Qualität ansehen
  See the found facts: Gefundene Angaben ansehen
  This was refused, so guests do not get it.: Das wurde abgelehnt, Gäste erhalten es daher nicht.
  Something went wrong on the server. Try it again.: Am Server ist etwas schiefgegangen. Versuchen Sie es noch einmal.
  Guests now get this release. Releases shows which data is kept back.:
    Gäste erhalten jetzt diese Version. Unter Versionen sehen Sie, welche Daten zurückgehalten werden.
  Log, for whoever runs the server: Technischer Bericht für Ihre IT
  Stop: Stoppen
  "{user}, {when}": "{user}, {when}"
  Close: Schließen
  # keys.js
  Use these keys: Diese Tasten verwenden
  Keys on this page: Tasten auf dieser Seite
  Key: Taste
  Does: Wirkung
  # language.js
  Console in: Konsole auf
  # main.js
  This page cannot be shown: Diese Seite lässt sich nicht anzeigen
  # merging.js
  Property: Merkmal
  They are of different kinds. Are they really one?: Sie sind von verschiedener Art. Sind sie wirklich dasselbe?
  Nothing else has this name. Try a part of it.: Sonst heißt nichts so. Versuchen Sie einen Teil des Namens.
  Merge {name} with another thing: "{name} mit einem anderen Eintrag zusammenführen"
  Name of the other: Name des anderen Eintrags
  The other thing: Der andere Eintrag
  Merge: Zusammenführen
  Choose the other thing first.: Wählen Sie zuerst den anderen Eintrag.
  Split {name}: "{name} aufteilen"
  Which entries describe something else?: Welche Datensätze beschreiben etwas anderes?
  Split off: Abtrennen
  Tick some of them, and not all.: Wählen Sie einige aus, aber nicht alle.
  # pages/ask.js
  Looking it up …: Wird nachgeschlagen …
  "Sources: {names}": "Quellen: {names}"
  Your question: Ihre Frage
  Ask about the graph or its guests: Fragen Sie nach den Daten oder den Gästen
  Figures, changes and what guests asked, as a table or chart. These talks are kept apart from guests'.:
    Zahlen, Änderungen und Gästefragen als Tabelle oder Diagramm. Diese Gespräche bleiben von denen der Gäste getrennt.
  Ask: Fragen
  # pages/audit.js
  Every action in the console and its API, whether it was carried out or refused.:
    Jede Aktion in der Konsole und ihrer Schnittstelle, ob ausgeführt oder abgelehnt.
  Containing: Enthält
  Filter: Filtern
  When: Wann
  Who: Wer
  Action: Aktion
  Detail: Detail
  No entries: Nichts protokolliert
  Try fewer words.: Versuchen Sie es mit weniger Wörtern.
  Earlier: Frühere
  # pages/conversations.js
  Unanswered: Unbeantwortet
  Wishes not applied: Wünsche nicht berücksichtigt
  Marked not helpful: Als nicht hilfreich markiert
  Handed over: Ans Team übergeben
  Answered: Beantwortet
  Asked back: Nachgefragt
  Nothing found: Nichts gefunden
  No answer known: Keine Antwort bekannt
  Declined: Abgelehnt
  Not understood: Nicht verstanden
  The bot failed: Störung des Assistenten
  "{time} · {languages} · 1 message": "{time} · {languages} · 1 Nachricht"
  "{time} · {languages} · {count} messages": "{time} · {languages} · {count} Nachrichten"
  Pressed a button: Schaltfläche gedrückt
  "1 conversation": "1 Gespräch"
  "{count} conversations": "{count} Gespräche"
  No conversation matches: Kein Gespräch passt
  Try fewer filters.: Versuchen Sie es mit weniger Filtern.
  Show all: Alle zeigen
  No conversations yet: Noch keine Gespräche
  They appear here as guests write, until their time to be kept is over.:
    Sie erscheinen hier, sobald Gäste schreiben, und bleiben bis zum Ende der Aufbewahrungsfrist.
  Only the latest {count} messages are searched.: Nur die letzten {count} Nachrichten werden durchsucht.
  Any: Alle
  Words in a message or reply: Wörter in einer Nachricht oder Antwort
  Search: Suchen
  Today: Heute
  What guests wrote and what the bot replied. Phone numbers and e-mail addresses are masked.:
    Was Gäste geschrieben haben und was der Assistent geantwortet hat. Telefonnummern und E-Mail-Adressen sind unkenntlich gemacht.
  The guest pressed a button · {time}: Der Gast hat eine Schaltfläche gedrückt · {time}
  Guest · {time}: Gast · {time}
  Read as “{text}”: Gelesen als „{text}“
  Read by the language model: Vom Sprachmodell gelesen
  "Understood: {words}": "Verstanden: {words}"
  "Not applied: {words}": "Nicht berücksichtigt: {words}"
  Emergency: Notfall
  Marked helpful: Als hilfreich markiert
  Answered by a lesson: Durch eine Lektion beantwortet
  Teach this: Beibringen
  Guest, to staff · {time}: Gast an das Team · {time}
  The bot gave the emergency number · {time}: Der Assistent hat die Notrufnummer genannt · {time}
  "{name}, to the guest · {time}": "{name} an den Gast · {time}"
  All conversations: Alle Gespräche
  Conversation: Gespräch
  This conversation has expired or was erased.: Dieses Gespräch ist abgelaufen oder wurde gelöscht.
  Open the hand-over: Übergabe öffnen
  Earlier messages: Frühere Nachrichten
  Later messages: Spätere Nachrichten
  # pages/create.js
  Choose …: Auswählen …
  Add a thing: Eintrag hinzufügen
  For something that no source lists. FAQs and a booking link can be added once it is saved.:
    Für etwas, das in keiner Quelle steht. FAQs und einen Buchungslink können Sie nach dem Speichern ergänzen.
  What is it?: Was ist es?
  It is none of these: Es ist nichts davon
  Is it there already?: Gibt es das schon?
  Something with such a name is there already. Open it, or tick “It is none of these”.:
    Einen Eintrag mit ähnlichem Namen gibt es schon. Öffnen Sie ihn oder wählen Sie „Es ist nichts davon“.
  "{property} (required)": "{property} (Pflichtfeld)"
  More properties: Weitere Merkmale
  # pages/decisions.js
  Corrected: Korrigiert
  Hidden: Ausgeblendet
  Created: Angelegt
  Merged: Zusammengeführt
  Kept apart: Getrennt gehalten
  Dismissed: Ignoriert
  undone by {name}: rückgängig gemacht von {name}
  and {more} more: und {more} mehr
  Every correction and every word on a pair. They outlive imports until someone undoes them.:
    Jede Korrektur und jede Entscheidung über ein Paar. Sie überdauern Importe, bis jemand sie rückgängig macht.
  No decisions yet: Noch keine Entscheidungen
  Correct a thing or review a pair, and it appears here.:
    Korrigieren Sie einen Eintrag oder prüfen Sie ein Paar, dann erscheint das hier.
  # pages/duplicates.js
  Evidence: Anhaltspunkte
  likely the same: wahrscheinlich dasselbe
  Are these one thing or two? The pairs that teach the most come first.:
    Ist das ein Eintrag oder sind es zwei? Die aufschlussreichsten Paare kommen zuerst.
  The same: Dasselbe
  Different: Verschieden
  No pair waits: Kein Paar wartet
  Each import is searched for new ones.: Bei jedem Import wird nach neuen gesucht.
  # pages/found.js
  "{likelihood} sure": zu {likelihood} sicher
  "Source:": "Quelle:"
  Press E to mend it, then Esc.: Drücken Sie E zum Korrigieren, dann Esc.
  Complete the hours first.: Vervollständigen Sie zuerst die Öffnungszeiten.
  Change the hours: Öffnungszeiten ändern
  "New: {kind}": "Neu: {kind}"
  Value: Wert
  "The provider says: {value}": "Der Lieferant gibt an: {value}"
  "In doubt: {doubts}": "Zweifel: {doubts}"
  Against it: Dagegen spricht
  Accept: Annehmen
  Reject: Ablehnen
  Mend the value: Wert korrigieren
  No fact waits: Keine Angabe wartet
  Each import reads the sources' own texts, and the web if that is switched on.:
    Jeder Import liest die Texte der Quellen und, falls eingeschaltet, das Web.
  Reopen: Wieder öffnen
  By {name}: Von {name}
  "1 fact": "1 Angabe"
  "{total} facts": "{total} Angaben"
  Thing: Eintrag
  Read from free text and web pages. The doubtful ones need a person.:
    Aus Freitexten und Webseiten gelesen. Zweifelhaftes muss jemand prüfen.
  To review: Zu prüfen
  Accepted: Angenommen
  Rejected: Abgelehnt
  # pages/gaps.js
  All: Alle
  Disputed: Beanstandet
  Asked for: Nachgefragt
  Stale: Veraltet
  Missing: Fehlt
  Its own texts: Eigene Texte
  Something that no property covers: Etwas, wofür es kein Merkmal gibt
  Correct: Korrigieren
  Fill in: Ergänzen
  Write an FAQ: FAQ schreiben
  Dismiss: Ignorieren
  "1 fact is missing or disputed by guests.": "1 Angabe fehlt oder wird von Gästen beanstandet."
  "{total} facts are missing or disputed by guests. The most wanted come first.":
    "{total} Angaben fehlen oder werden von Gästen beanstandet. Die gefragtesten stehen oben."
  Look for facts now: Jetzt Angaben suchen
  Why: Grund
  Where to look: Wo nachsehen
  No gaps: Keine Lücken
  There is none of this kind.: Von dieser Art gibt es keine.
  # pages/guests.js
  Waiting: Wartet
  The guest waits for you, and the assistant is quiet.: Der Gast wartet auf Sie, der Assistent schweigt.
  With staff: Beim Team
  The assistant is quiet until you hand back.: Der Assistent schweigt, bis Sie das Gespräch zurückgeben.
  Out of hours: Außerhalb der Bürozeit
  The guest was told that the office is closed. A reply takes the conversation over.:
    Der Gast hat erfahren, dass das Büro geschlossen ist. Mit einer Antwort übernehmen Sie das Gespräch.
  Missed: Verpasst
  The guest was told that nobody could answer. A reply takes the conversation over.:
    Der Gast hat erfahren, dass niemand antworten konnte. Mit einer Antwort übernehmen Sie das Gespräch.
  Guest left: Gast ist gegangen
  The guest has ended the conversation with staff.: Der Gast hat das Gespräch mit dem Team beendet.
  Handed back: Zurückgegeben
  The assistant answers this guest again.: Der Assistent antwortet diesem Gast wieder.
  New message: Neue Nachricht
  Open now: Gerade geöffnet
  Last open {time}: "Zuletzt geöffnet: {time}"
  Conversation {number}: Gespräch {number}
  Contact left: Kontakt hinterlassen
  Guests cannot ask for a person. Whoever runs your server can switch that on.:
    Gäste können nicht nach einer Person verlangen. Ihre IT kann das einschalten.
  Guest: Gast
  State: Status
  Last message: Letzte Nachricht
  Asked: Angefragt
  Contact: Kontakt
  None yet: Noch keine
  Nobody is waiting: Niemand wartet
  This page updates by itself.: Diese Seite aktualisiert sich von selbst.
  Open: Offen
  Done: Erledigt
  The conversations that guests have passed on to you.: Die Gespräche, in denen Gäste nach Ihnen verlangt haben.
  Assistant: Assistent
  "Emergency: the guest was told to call for help": "Notfall: Der Gast wurde aufgefordert, Hilfe zu rufen"
  Your reply: Ihre Antwort
  Ctrl+Enter sends. The guest does not see your name.: Strg+Enter sendet. Der Gast sieht Ihren Namen nicht.
  Send: Senden
  Hand back to the assistant: An den Assistenten zurückgeben
  Mark as done: Als erledigt markieren
  The guest's chat: Chat des Gastes
  Consent given {time}: "Einwilligung erteilt: {time}"
  None left: Keiner hinterlassen
  Phone numbers and e-mail addresses in a guest's messages are masked. Ask them to leave a contact.:
    Telefonnummern und E-Mail-Adressen in Gästenachrichten sind unkenntlich gemacht. Bitten Sie den Gast, einen Kontakt zu hinterlassen.
  All guests: Alle Gäste
  # pages/home.js
  Nothing waits: Nichts wartet
  "{share} of {count} sampled facts were right on {day}":
    "{share} von {count} Angaben der Stichprobe waren am {day} richtig"
  Measure the accuracy with a spot check: Genauigkeit mit einer Stichprobe messen
  The accuracy has not been measured yet: Die Genauigkeit wurde noch nicht gemessen
  "1 guest asked for a person": "1 Gast hat nach einer Person verlangt"
  "{count} guests asked for a person": "{count} Gäste haben nach einer Person verlangt"
  Quality of the graph: Qualität der Daten
  "What guests are answered from. Things: {things} · Facts: {facts} · Sources: {sources}":
    "Daraus erhalten Gäste ihre Antworten. Einträge: {things} · Angaben: {facts} · Quellen: {sources}"
  Open the chat: Chat öffnen
  The latest changes did not pass their checks, so they are not published.:
    Die letzten Änderungen haben die Prüfungen nicht bestanden und sind daher nicht veröffentlicht.
  See why: Grund ansehen
  Possible duplicates: Mögliche Dubletten
  One thing or two?: Ein Eintrag oder zwei?
  Accept or reject them: Annehmen oder ablehnen
  Misunderstood messages: Unverstandene Nachrichten
  Teach the bot: Dem Assistenten beibringen
  Facts to spot-check: Angaben in der Stichprobe
  Finish the sample: Stichprobe abschließen
  What to fix first: Was zuerst zu beheben ist
  Quality by release: Qualität nach Version
  # pages/lessons.js
  In use: In Verwendung
  Waits for your check: Wartet auf Ihre Prüfung
  The lesson is taken back.: Die Lektion ist zurückgenommen.
  Take back: Zurücknehmen
  "Answer: {meant}": "Antwort: {meant}"
  "“{words}” means “{meant}”": "„{words}“ bedeutet „{meant}“"
  Means “{meant}”: Bedeutet „{meant}“
  The lesson {name} is damaged, so the bot leaves it out.:
    Die Lektion {name} ist beschädigt, der Assistent lässt sie daher aus.
  What you have taught the bot. Guests get a lesson as soon as you say that its reply is right.:
    Was Sie dem Assistenten beigebracht haben. Eine Lektion gilt für Gäste, sobald Sie ihre Antwort bestätigen.
  Teach a message: Nachricht beibringen
  No lessons yet: Noch keine Lektionen
  Start from a reply that went wrong.: Beginnen Sie bei einer missglückten Antwort.
  Unanswered conversations: Unbeantwortete Gespräche
  The lesson applies: Die Lektion greift
  The lesson does not apply: Die Lektion greift nicht
  Teach this too: Auch das beibringen
  Other wordings: Andere Formulierungen
  "It also changes the replies to these waiting messages:":
    "Sie ändert auch die Antworten auf diese wartenden Nachrichten:"
  Try another message: Andere Nachricht ausprobieren
  All lessons: Alle Lektionen
  Lesson: Lektion
  Guests get this reply from now on.: Gäste erhalten ab jetzt diese Antwort.
  Guests get this reply. It is checked again whenever you publish.:
    Gäste erhalten diese Antwort. Sie wird bei jeder Veröffentlichung erneut geprüft.
  Is the new reply right? Guests get it only once you say so.:
    Ist die neue Antwort richtig? Gäste erhalten sie erst, wenn Sie das bestätigen.
  The new reply is right: Die neue Antwort ist richtig
  Change the lesson: Lektion ändern
  With the lesson: Mit der Lektion
  Without it: Ohne sie
  # pages/messages.js
  Said once: Einmal geschrieben
  Said {count} times: "{count}-mal geschrieben"
  The bot was unsure: Der Assistent war unsicher
  A search: Eine Suche
  How many there are: Wie viele es gibt
  A question about one place: Eine Frage zu einem Ort
  A comparison: Ein Vergleich
  More results: Mehr Ergebnisse
  Booking: Buchung
  The weather: Das Wetter
  Departures: Abfahrten
  Yes: Ja
  No: Nein
  A greeting: Eine Begrüßung
  Thanks: Ein Dank
  A goodbye: Ein Abschied
  What the bot can do: Was der Assistent kann
  Asking for a person: Wunsch nach einer Person
  Starting again: Neu beginnen
  Nothing to do with us: Hat nichts mit uns zu tun
  Tick at least one message.: Wählen Sie mindestens eine Nachricht aus.
  The ticked messages are kept for good, so leave out those with personal details.:
    Die ausgewählten Nachrichten bleiben dauerhaft gespeichert. Lassen Sie daher solche mit persönlichen Daten aus.
  They are: Es handelt sich um
  Small talk, or another sort of message?: Smalltalk oder eine andere Art von Nachricht?
  Save and retrain: Speichern und neu trainieren
  Include “{text}”: "„{text}“ einbeziehen"
  What did they mean?: Was war gemeint?
  What the bot did not understand, grouped by meaning. A message stays until its lesson is confirmed.:
    Was der Assistent nicht verstanden hat, nach Bedeutung gruppiert. Eine Nachricht bleibt, bis ihre Lektion bestätigt ist.
  No message waits: Keine Nachricht wartet
  Any other reply can be taught from its conversation.: Jede andere Antwort können Sie in ihrem Gespräch verbessern.
  # pages/people.js
  Curator: Redaktion
  "changes what guests are told: sources, corrections, reviews and releases":
    "ändert, was Gäste erfahren: Quellen, Korrekturen, Prüfungen und Versionen"
  Operator: Betreuung
  sees guests' messages, the audit trail and the accounts: sieht Gästenachrichten, das Protokoll und die Konten
  Tick at least one role.: Wählen Sie mindestens eine Rolle aus.
  The link for {name}: Der Link für {name}
  They will sign in as “{name}”.: Die Person meldet sich als „{name}“ an.
  Copy it, and pass it on in private: Kopieren und vertraulich weitergeben
  It lets them choose a password. It works once, within two days.:
    Damit wählt die Person ein Passwort. Er gilt einmal, innerhalb von zwei Tagen.
  Invite someone: Jemanden einladen
  Make a link: Link erstellen
  Roles of {name}: Rollen von {name}
  Remove {name}?: "{name} entfernen?"
  Their sessions end. Their decisions and audit entries stay.:
    Die Sitzungen der Person enden. Ihre Entscheidungen und das Protokoll bleiben erhalten.
  Roles: Rollen
  Password link: Passwort-Link
  Has no password yet: Hat noch kein Passwort
  Who can sign in.: Wer sich anmelden kann.
  # pages/problems.js
  thing left out: Eintrag ausgelassen
  value left out: Wert ausgelassen
  conflict: Widerspruch
  noted: vermerkt
  repaired: repariert
  "Problems: {filter}": "Probleme: {filter}"
  What was left out of the sources, chosen between or repaired. The gravest come first.:
    Was aus den Quellen ausgelassen, ausgewählt oder repariert wurde. Das Schwerwiegendste steht oben.
  Show all problems: Alle Probleme zeigen
  Cause: Ursache
  Source: Quelle
  Outcome: Ergebnis
  Cases: Fälle
  All clear: Alles in Ordnung
  Nothing is wrong here.: Hier gibt es nichts zu beheben.
  All problems: Alle Probleme
  This problem is settled: Dieses Problem ist erledigt
  No case of it is left.: Es ist kein Fall mehr offen.
  Dismissed. You can undo this under Decisions.: Ignoriert. Unter Entscheidungen können Sie das rückgängig machen.
  Dismiss all of these cases?: Alle diese Fälle ignorieren?
  Nothing changes for guests. A case comes back if its value changes.:
    Für Gäste ändert sich nichts. Ein Fall kehrt zurück, wenn sich sein Wert ändert.
  Keep this value: Diesen Wert behalten
  Replace the file: Datei ersetzen
  Nothing: Nichts
  "1 case in {source}": "1 Fall in {source}"
  "{total} cases in {source}": "{total} Fälle in {source}"
  Dismiss all: Alle ignorieren
  Where: Wo
  The source says: Die Quelle sagt
  Guests get: Gäste erhalten
  "{file}, entry {number}": "{file}, Datensatz {number}"
  # pages/quality.js
  Things with no value that had to be left out. A repaired one counts half.:
    Einträge, bei denen kein Wert ausgelassen werden musste. Ein reparierter zählt halb.
  How many of the facts that guests expect are known.: Wie viele der Angaben bekannt sind, die Gäste erwarten.
  Things about which the sources do not disagree.: Einträge, bei denen sich die Quellen nicht widersprechen.
  How recent the sources are. An event that is over counts as out of date.:
    Wie aktuell die Quellen sind. Eine vergangene Veranstaltung gilt als veraltet.
  Things that do not seem to be there twice.: Einträge, die nicht doppelt vorzukommen scheinen.
  Whether the sources state a licence, a date and an identifier for each entry.:
    Ob die Quellen eine Lizenz, ein Datum und für jeden Datensatz eine Kennung angeben.
  Out of 100. This is the first release.: Von 100. Das ist die erste Version.
  Out of 100. The same as the release before.: Von 100. Gleich wie in der Version davor.
  Out of 100. Up {points} on the release before.: Von 100. {points} mehr als in der Version davor.
  Out of 100. Down {points} on the release before.: Von 100. {points} weniger als in der Version davor.
  The trend begins with the second release.: Der Verlauf beginnt mit der zweiten Version.
  Overall: Gesamt
  Source {id}: Quelle {id}
  Score to follow: Angezeigte Punktzahl
  "1 thing": "1 Eintrag"
  "{total} things": "{total} Einträge"
  Nothing loses points.: Nichts kostet Punkte.
  below {aim}: unter {aim}
  Score: Punktzahl
  "{total} more": "{total} weitere"
  "Quality: {score}": "Qualität: {score}"
  Download the report: Bericht herunterladen
  Start a quality run: Qualitätsprüfung starten
  Trend: Verlauf
  By source: Nach Quelle
  By kind: Nach Art
  # pages/releases.js
  Published by {name}: Veröffentlicht von {name}
  Published automatically: Automatisch veröffentlicht
  Published on the server: Am Server veröffentlicht
  The latest data of {id} was rolled back, so guests get its earlier data.:
    Die neuesten Daten von {id} wurden zurückgesetzt, Gäste erhalten daher die früheren.
  The latest data of {id} was refused, so guests get its earlier data.:
    Die neuesten Daten von {id} wurden abgelehnt, Gäste erhalten daher die früheren.
  Publish it after all: Doch veröffentlichen
  Check it again: Erneut prüfen
  Open the source: Quelle öffnen
  Roll back to this: Hierauf zurücksetzen
  Serve this again: Wieder aktivieren
  "Guests get it within seconds. Files that you roll back stay out until they change. Live facts, such as the weather, are not touched.":
    "Gäste erhalten sie in wenigen Sekunden. Zurückgesetzte Dateien bleiben draußen, bis sie sich ändern. Live-Angaben wie das Wetter bleiben unberührt."
  "These edits differ from that release. Those that you do not tick stay as they are now. You can change your mind under Decisions.":
    "Diese Änderungen weichen von jener Version ab. Was Sie nicht ankreuzen, bleibt, wie es jetzt ist. Unter Entscheidungen können Sie es sich anders überlegen."
  "Bring back": "Wiederherstellen"
  "Do it again": "Erneut anwenden"
  "That is not meant": "Das ist nicht gemeint"
  "The lesson leaves this message alone.": "Die Lektion lässt diese Nachricht unverändert."
  "Not for “{said}”": "Nicht für „{said}“"
  "This is the message that the lesson is about. Change the lesson, or take it back.":
    "Um diese Nachricht geht es in der Lektion. Ändern Sie die Lektion, oder nehmen Sie sie zurück."
  "This lesson fits too many other messages. Take it back, and teach single words instead.":
    "Diese Lektion passt auf zu viele andere Nachrichten. Nehmen Sie sie zurück, und bringen Sie stattdessen einzelne Wörter bei."
  Serve the release of {when}?: Die Version vom {when} aktivieren?
  Quality {score}: Qualität {score}
  "{passed} of {all} checks passed": "{passed} von {all} Prüfungen bestanden"
  Guests are answered from one release. Going back to another is one step.:
    Gäste erhalten ihre Antworten aus einer Version. Zu einer anderen zurückzukehren ist nur ein Schritt.
  Publish a release: Version veröffentlichen
  A release was refused on {when}.: Am {when} wurde eine Version abgelehnt.
  # pages/runs.js
  Read every source, and publish what changed.: Alle Quellen lesen und veröffentlichen, was sich geändert hat.
  Release the decisions so far, without reading the sources.:
    Die bisherigen Entscheidungen veröffentlichen, ohne die Quellen zu lesen.
  Check a part of the data and score the release. It publishes nothing.:
    Einen Teil der Daten prüfen und die Version bewerten. Dabei wird nichts veröffentlicht.
  Learn the labelled messages, while the bot keeps answering.:
    Die zugeordneten Nachrichten lernen, während der Assistent weiter antwortet.
  A new release was published.: Eine neue Version wurde veröffentlicht.
  There was nothing new.: Es gab nichts Neues.
  An upload was tried out. This run published nothing.:
    Eine hochgeladene Datei wurde getestet. Dieser Lauf hat nichts veröffentlicht.
  Live facts were updated.: Live-Angaben wurden aktualisiert.
  See why under Releases: Grund unter Versionen ansehen
  None is on record.: Es ist keiner verzeichnet.
  Show: Anzeigen
  Work runs beside the bot, one job at a time. Guests see nothing of it until it has passed the checks.:
    Die Läufe arbeiten neben dem Assistenten, einer nach dem anderen. Gäste sehen davon erst etwas, wenn die Prüfungen bestanden sind.
  Started here: Hier gestartet
  Nothing yet.: Noch nichts.
  All builds: Alle Läufe
  # pages/source.js
  There is no source “{id}”.: Es gibt keine Quelle „{id}“.
  A newer file for {id}: Eine neuere Datei für {id}
  You see what would change before anything is published.:
    Sie sehen, was sich ändern würde, bevor etwas veröffentlicht wird.
  Upload: Hochladen
  As of {day}: "Stand: {day}"
  Its problems: Probleme der Quelle
  Import now: Jetzt importieren
  Change how it is read: Ändern, wie sie gelesen wird
  Upload a newer file: Neuere Datei hochladen
  It could not be taken in on {when}, so guests get its earlier data.:
    Sie ließ sich am {when} nicht übernehmen, Gäste erhalten daher die früheren Daten.
  Its files: Dateien der Quelle
  Its runs: Läufe der Quelle
  Settings: Einstellungen
  Earlier, from {when} · {size} kB: Frühere, vom {when} · {size} kB
  The latest, from {when} · {size} kB: Die neueste, vom {when} · {size} kB
  Download: Herunterladen
  Restore: Wiederherstellen
  Data as of: Datenstand
  Without a date, it is as new as its file.: Ohne Datum gilt das der Datei.
  Saved.: Gespeichert.
  Remove {id}?: "{id} entfernen?"
  Guests stop getting its facts with the next release. Its files and history stay on the server.:
    Ab der nächsten Version erhalten Gäste diese Angaben nicht mehr. Dateien und Verlauf bleiben am Server.
  Remove the source: Quelle entfernen
  # pages/sources.js
  Only on demand: Nur auf Abruf
  Every 15 minutes: Alle 15 Minuten
  Every hour: Jede Stunde
  "Every night at 04:30": "Jede Nacht um 04:30"
  "Mondays at 04:30": "Montags um 04:30"
  Web address: Webadresse
  GTFS timetable: GTFS-Fahrplan
  Database: Datenbank
  At other times …: Zu anderen Zeiten …
  Minute, hour, day, month and weekday: Minute, Stunde, Tag, Monat und Wochentag
  Read it: Wann lesen
  You check its columns and see a preview before anything is published.:
    Sie prüfen die Spalten und sehen eine Vorschau, bevor etwas veröffentlicht wird.
  Upload a file: Datei hochladen
  Id: Kennung
  Optional. A short name for lists.: Optional. Ein Kurzname für Listen.
  Address: Adresse
  "On one of: {hosts}.": "Auf einer dieser Websites: {hosts}."
  No site is allowed for this yet. Ask whoever runs the server to allow it, or upload the file.:
    Dafür ist noch keine Website freigegeben. Bitten Sie Ihre IT darum, oder laden Sie die Datei hoch.
  Area: Gebiet
  A boundary's name, or its relation id.: Name eines Gebiets oder die Nummer seiner Relation.
  Locations: Orte
  Optional. Region or municipality ids, separated by commas.:
    Optional. Kennungen von Regionen oder Gemeinden, durch Beistriche getrennt.
  Its Wikidata id, such as Q42.: Die Wikidata-Kennung, etwa Q42.
  Wikidata asks for an email address.: Wikidata verlangt eine E-Mail-Adresse.
  Connect a source: Quelle anbinden
  Add: Hinzufügen
  Added. It is read when you next publish.: Hinzugefügt. Sie wird bei der nächsten Veröffentlichung gelesen.
  It has been published or discarded, or it was left for more than a day.:
    Sie wurde veröffentlicht oder verworfen, oder sie lag länger als einen Tag.
  This upload is closed: Diese Datei ist nicht mehr in Bearbeitung
  To the sources: Zu den Quellen
  Published. Guests get it now.: Veröffentlicht. Gäste erhalten es ab jetzt.
  For the source {id}. Nothing changes until you publish it.:
    Für die Quelle {id}. Bis Sie veröffentlichen, ändert sich nichts.
  A new source. Nothing changes until you publish it.: Eine neue Quelle. Bis Sie veröffentlichen, ändert sich nichts.
  No licence stated: Keine Lizenz angegeben
  At set times: Zu festen Zeiten
  Next {when}: "Nächstes Mal: {when}"
  Records: Datensätze
  Schedule: Zeitplan
  Where the assistant's facts come from.: Woher die Angaben des Assistenten kommen.
  Import all: Alle importieren
  # pages/sparql.js
  Things by class: Einträge nach Klasse
  Lodgings without a phone: Unterkünfte ohne Telefon
  Statements by supplier: Aussagen nach Lieferant
  No statements.: Keine Aussagen.
  "1 row": "1 Zeile"
  "{count} rows": "{count} Zeilen"
  "{count} rows; the first {shown} are shown": "{count} Zeilen; die ersten {shown} werden gezeigt"
  Download CSV: CSV herunterladen
  Query: Abfrage
  "Ctrl+Enter runs it. The prefixes schema:, gg:, prov:, dcterms:, owl:, rdf:, rdfs: and xsd: are declared.":
    "Strg+Enter führt sie aus. Die Präfixe schema:, gg:, prov:, dcterms:, owl:, rdf:, rdfs: und xsd: sind deklariert."
  Read the served graph. Other programs reach the same endpoint at /sparql.:
    Die aktiven Daten lesen. Andere Programme erreichen denselben Endpunkt unter /sparql.
  Run: Ausführen
  # pages/spot.js
  What guests were told: Was Gäste erfahren haben
  All facts alike: Alle Angaben gleichermaßen
  "{low} to {high}": "{low} bis {high}"
  Mend it: Korrigieren
  Draw from: Auswahl aus
  A fact that guests get twice as often is twice as likely to be drawn.:
    Eine Angabe, die Gäste doppelt so oft erhalten, wird doppelt so wahrscheinlich gezogen.
  Draws: Ziehungen
  With 30 draws the result is good to about 10 points; with 100, to about 6.:
    Mit 30 Ziehungen ist das Ergebnis auf etwa 10 Punkte genau, mit 100 auf etwa 6.
  Draw a sample: Stichprobe ziehen
  Draw: Ziehen
  Check it at: Nachprüfen bei
  No guest has got this yet.: Das hat noch kein Gast erhalten.
  Guests got this once.: Gäste haben das einmal erhalten.
  Guests got this {times} times.: Gäste haben das {times}-mal erhalten.
  "Checked: {done} of {total}": "Geprüft: {done} von {total}"
  "right. Draws: {draws}. With 95% confidence: {interval}.":
    "richtig. Ziehungen: {draws}. Mit 95 % Sicherheit: {interval}."
  "right so far. Draws: {draws}. With 95% confidence: {interval}.":
    "bisher richtig. Ziehungen: {draws}. Mit 95 % Sicherheit: {interval}."
  The accuracy appears with the first verdict.: Die Genauigkeit erscheint mit der ersten Entscheidung.
  "1 wrong fact": "1 falsche Angabe"
  "{total} wrong facts": "{total} falsche Angaben"
  Check a random sample against the world, and learn how often guests are told the truth.:
    Vergleichen Sie eine Stichprobe mit der Wirklichkeit und erfahren Sie, wie oft Gäste richtige Auskunft erhalten.
  Nothing has been measured yet: Es wurde noch nichts gemessen
  A sample of 30 is a good start.: Eine Stichprobe von 30 ist ein guter Anfang.
  "{done} of {total}": "{done} von {total}"
  Right: Richtig
  Wrong: Falsch
  Cannot tell: Nicht feststellbar
  The sample is checked: Die Stichprobe ist geprüft
  Draw another whenever the data has changed.: Ziehen Sie eine neue, wenn sich die Daten geändert haben.
  Earlier samples: Frühere Stichproben
  Drawn: Gezogen
  By: Von
  Checked: Geprüft
  "95% interval": "95-%-Intervall"
  # pages/thing.js
  "{kind} in {town}": "{kind} in {town}"
  History of its values: Verlauf der Werte
  May be the same as: Vielleicht dasselbe wie
  Review ({likelihood}): Prüfen ({likelihood})
  Related: Verwandte Einträge
  Show it again: Wieder einblenden
  It is about to be hidden from guests.: Wird in Kürze für Gäste ausgeblendet.
  It is hidden from guests.: Ist für Gäste ausgeblendet.
  It is new, and waiting to be published.: Ist neu und wartet auf die Veröffentlichung.
  "Guests do not see it until this is mended: {reasons}":
    "Gäste sehen den Eintrag erst, wenn das behoben ist: {reasons}"
  Guests do not see it yet.: Gäste sehen den Eintrag noch nicht.
  Its merge with another thing is waiting to be published.:
    Die Zusammenführung mit einem anderen Eintrag wartet auf die Veröffentlichung.
  Its split is waiting to be published.: Die Aufteilung wartet auf die Veröffentlichung.
  Merge with …: Zusammenführen mit …
  Split off …: Abtrennen …
  No longer a highlight: Kein Highlight mehr
  Make it a highlight: Zum Highlight machen
  Repeat …: Wiederholen …
  Hide from guests: Für Gäste ausblenden
  Add to {property}: Zu {property} hinzufügen
  None: Keine
  Not known: Nicht bekannt
  not chosen: nicht gewählt
  corrected: korrigiert
  left out: ausgelassen
  until the change is published: bis die Änderung veröffentlicht ist
  Use this one: Diesen verwenden
  Property to add: Neues Merkmal
  Add a property …: Merkmal hinzufügen …
  Repeat {name}: "{name} wiederholen"
  Each further date is a copy of this one, at the same time of day.:
    Jeder weitere Termin ist eine Kopie von diesem, zur selben Uhrzeit.
  Add the dates: Termine hinzufügen
  If it has closed, tick “Closed for good” in its opening hours instead. Guests are then told so.:
    Hat der Betrieb zugesperrt, wählen Sie stattdessen in den Öffnungszeiten „Dauerhaft geschlossen“. Dann erfahren Gäste das.
  Hide {name}?: "{name} ausblenden?"
  Guests no longer find it, whatever the sources say. You can undo this.:
    Gäste finden den Eintrag nicht mehr, egal was die Quellen sagen. Sie können das rückgängig machen.
  Hide: Ausblenden
  They have the same identifier.: Sie haben dieselbe Kennung.
  The source {source} says so.: Die Quelle {source} gibt das an.
  They are alike ({likelihood}).: Sie ähneln einander ({likelihood}).
  Someone in the office merged them.: Jemand im Büro hat sie zusammengeführt.
  Entries in the sources: Datensätze in den Quellen
  Why they are one thing: Warum sie ein Eintrag sind
  "{first} to {last}": "{first} bis {last}"
  Since {first}: Seit {first}
  Stated: Angegeben
  No source has ever described it.: Keine Quelle hat den Eintrag je beschrieben.
  # pages/things.js
  Without: Ohne
  "1 thing without: {property}": "1 Eintrag ohne: {property}"
  "{total} things without: {property}": "{total} Einträge ohne: {property}"
  Place: Ort
  Try a part of the name, or another kind.: Versuchen Sie einen Teil des Namens oder eine andere Art.
  # position.js
  Map: Karte
  Click the place, or move the map with the arrow keys and press Enter. Dots are your other things.:
    Klicken Sie auf die Stelle, oder verschieben Sie die Karte mit den Pfeiltasten und drücken Sie Enter. Die Punkte sind Ihre anderen Einträge.
  Zoom in: Vergrößern
  Zoom out: Verkleinern
  The map cannot be shown. Type the position instead.:
    Die Karte lässt sich nicht anzeigen. Geben Sie die Position stattdessen ein.
  A position needs both numbers, such as 47.1 and 11.0.: Eine Position braucht beide Zahlen, etwa 47,1 und 11,0.
  The street map could not be loaded. You can still set the position.:
    Die Straßenkarte ließ sich nicht laden. Sie können die Position trotzdem setzen.
  Show the street map (contacts {host}): Straßenkarte zeigen (lädt von {host})
  # reasons.js
  "{reason}; the entry is left out": "{reason}; der Datensatz wird ausgelassen"
  Must be a known status, such as cancelled: Muss ein bekannter Status sein, etwa abgesagt
  Give one phone number and no other text, such as +43 512 123456:
    Geben Sie eine Telefonnummer ohne weiteren Text an, etwa +43 512 123456
  "Give one email address, such as info@example.org": "Geben Sie eine E-Mail-Adresse an, etwa info@example.org"
  The phone number may lack a leading zero or the area code:
    Der Telefonnummer fehlt vielleicht die führende Null oder die Vorwahl
  Must be at most {most}: Darf höchstens {most} sein
  Must be at least {least}: Muss mindestens {least} sein
  "Must be one of: {choices}": "Muss eines davon sein: {choices}"
  May have at most {most} characters: Darf höchstens {most} Zeichen haben
  It is needed, and missing: Ist nötig und fehlt
  Several values are given for one: Mehrere Werte, wo nur einer erlaubt ist
  Must be a whole number: Muss eine ganze Zahl sein
  Must be a number: Muss eine Zahl sein
  Must be yes or no: Muss ja oder nein sein
  Must be a date: Muss ein Datum sein
  The event ends before it starts: Die Veranstaltung endet vor ihrem Beginn
  The opening hours could not be understood: Die Öffnungszeiten waren nicht verständlich
  It names a thing of the wrong kind: Verweist auf einen Eintrag der falschen Art
  It names a thing that has been hidden: Verweist auf einen ausgeblendeten Eintrag
  It names a thing that guests do not see: Verweist auf einen Eintrag, den Gäste nicht sehen
  The position 0, 0 stands for none: Die Position 0, 0 steht für keine
  The position is over 1,000 km from the others: Die Position liegt über 1.000 km von den anderen entfernt
  Guests cannot find it, as its kind is not known: Gäste finden den Eintrag nicht, weil seine Art unbekannt ist
  Could not be read: War nicht lesbar
  The sources disagree: Die Quellen widersprechen einander
  The web address was completed: Die Webadresse wurde vervollständigt
  The phone number was put into the international form: Die Telefonnummer wurde in die internationale Form gebracht
  Its licence is not stated: Die Lizenz ist nicht angegeben
  Its date is not stated: Das Datum ist nicht angegeben
  worked out from other facts: aus anderen Angaben abgeleitet
  guests can also find it by this name: Gäste finden den Eintrag auch unter diesem Namen
  repaired from {old}: repariert, zuvor {old}
  It does not have the form that is expected here: Hat nicht die hier erwartete Form
  "{property}: {reason}. Nothing was saved.": "{property}: {reason}. Es wurde nichts gespeichert."
  This has changed in the meantime. Reload the page, and try again.:
    Das hat sich inzwischen geändert. Laden Sie die Seite neu und versuchen Sie es noch einmal.
  Nothing of this kind is called “{name}”. Choose one from the list.:
    Nichts von dieser Art heißt „{name}“. Wählen Sie aus der Liste.
  Several things are called “{name}”. Choose one from the list.:
    Mehrere Einträge heißen „{name}“. Wählen Sie einen aus der Liste.
  These two are one thing already.: Diese beiden sind schon ein Eintrag.
  "“{text}” can be read in two ways. Write it without a thousands separator.":
    "„{text}“ lässt sich auf zwei Arten lesen. Schreiben Sie es ohne Tausendertrennzeichen."
  "“{text}” is not understood here. Write only the value.":
    "„{text}“ wird hier nicht verstanden. Schreiben Sie nur den Wert."
  A text may have at most {most} characters.: Ein Text darf höchstens {most} Zeichen haben.
  A closure ends before it starts. Check its two days.:
    Eine Schließzeit endet vor ihrem Beginn. Prüfen Sie die beiden Tage.
  These hours have too many seasons and closures. Remove those that are over.:
    Diese Öffnungszeiten haben zu viele Saisonen und Schließzeiten. Entfernen Sie die vergangenen.
  It would not take place again by that day. Choose a later last day.:
    Bis zu diesem Tag gäbe es keinen weiteren Termin. Wählen Sie einen späteren letzten Tag.
  A series may have at most {most} dates. Choose an earlier last day.:
    Eine Terminserie darf höchstens {most} Termine haben. Wählen Sie einen früheren letzten Tag.
  "{name} is the only curator, and only a curator can invite another. Make someone else one first.":
    Nur {name} hat die Rolle Redaktion, und nur damit kann man sie vergeben. Geben Sie sie zuerst jemand anderem.
  # saving.js
  Saved. Guests will see it in a moment.: Gespeichert. Gäste sehen es in Kürze.
  Saved, but publishing could not start. Press Publish at the top.:
    Gespeichert, aber die Veröffentlichung ließ sich nicht starten. Drücken Sie oben auf Veröffentlichen.
  Published. Guests see your change now.: Veröffentlicht. Gäste sehen Ihre Änderung jetzt.
  Your change is saved, but guests do not see it yet. Press Publish at the top.:
    Ihre Änderung ist gespeichert, aber Gäste sehen sie noch nicht. Drücken Sie oben auf Veröffentlichen.
  # setup.js
  Set up your destination: Richten Sie Ihre Destination ein
  Check how {file} is read, then publish it.: Prüfen Sie, wie {file} gelesen wird, und veröffentlichen Sie dann.
  Start with one file, such as your list of places to stay. You can add the others afterwards.:
    Beginnen Sie mit einer Datei, etwa Ihrer Liste der Unterkünfte. Weitere können Sie danach hinzufügen.
  # teaching.js
  This lesson has been taken back or replaced.: Diese Lektion wurde zurückgenommen oder ersetzt.
  Write the message, and what it meant, in words.: Schreiben Sie die Nachricht und ihre Bedeutung in Worten.
  The bot does not speak this language. Choose another.:
    Der Assistent spricht diese Sprache nicht. Wählen Sie eine andere.
  Leave phone numbers and e-mail addresses out.: Lassen Sie Telefonnummern und E-Mail-Adressen weg.
  These words are not in the message. Copy them from it.:
    Diese Wörter stehen nicht in der Nachricht. Kopieren Sie sie von dort.
  There is no such place in your data any more. Choose another.:
    Einen solchen Ort gibt es in Ihren Daten nicht mehr. Wählen Sie einen anderen.
  This is too long. Shorten the message.: Das ist zu lang. Kürzen Sie die Nachricht.
  No more lessons can be kept. Take back one that you no longer need.:
    Es ist kein Platz für weitere Lektionen. Nehmen Sie eine zurück, die Sie nicht mehr brauchen.
  The bot takes this message for an emergency. For guests' safety, no lesson can change that.:
    Der Assistent hält diese Nachricht für einen Notfall. Zur Sicherheit der Gäste kann keine Lektion das ändern.
  The bot does not understand this yet. Change the lesson, or write the answer yourself.:
    Der Assistent versteht das noch nicht. Ändern Sie die Lektion oder schreiben Sie die Antwort selbst.
  The reply has changed meanwhile. Read it again.: Die Antwort hat sich inzwischen geändert. Lesen Sie sie noch einmal.
  Another wording that works: Eine andere Formulierung, die funktioniert
  A kind of place: Eine Art von Ort
  A condition: Eine Bedingung
  Another word for the same: Ein anderes Wort dafür
  An answer that I write: Eine Antwort, die ich schreibe
  These words of the message: Diese Wörter der Nachricht
  Ask it this way instead: Stattdessen so fragen
  In the guest's language, as a guest would ask.: In der Sprache des Gastes, so wie ein Gast fragen würde.
  The guest is looking for: Der Gast sucht
  They ask for: Gewünscht ist
  They mean the same as: Sie bedeuten dasselbe wie
  A word that the bot knows, or a name.: Ein Wort, das der Assistent kennt, oder ein Name.
  Your answer: Ihre Antwort
  In the guest's language. Guests get it word for word, some with the message above.:
    In der Sprache des Gastes. Gäste erhalten sie wörtlich, manche zusammen mit der Nachricht oben.
  The guest's message: Die Nachricht des Gastes
  "A lesson is kept for good: edit names and personal details out.":
    "Eine Lektion bleibt dauerhaft gespeichert: Entfernen Sie Namen und persönliche Daten."
  Its language: Sprache der Nachricht
  Explain it by: Erklären durch
  What did the guest mean?: Was hat der Gast gemeint?
  Try it: Ausprobieren
  # told.js
  This could not be done. Check what you gave, or ask whoever runs the server.:
    Das hat nicht geklappt. Prüfen Sie Ihre Eingabe oder fragen Sie Ihre IT.
  # ui.js
  Actions: Aktionen
  Loading …: Wird geladen …
  # usage.js
  Journeys: Verbindungen
  Emergencies: Notfälle
  Matters for a person: Anliegen für das Team
  "“{words}”: no data on this": "„{words}“: dazu keine Daten"
  "{search}: nothing found": "{search}: nichts gefunden"
  "{fact}: not known": "{fact}: nicht bekannt"
  By conversations. Each link opens the latest.: Nach Gesprächen gezählt. Jeder Link öffnet das neueste.
  Nobody has asked a question yet.: Noch niemand hat eine Frage gestellt.
  "Questions answered: {answered} of {total}": "Beantwortete Fragen: {answered} von {total}"
  "Unanswered: {count}": "Unbeantwortet: {count}"
  "Marked helpful: {count}": "Als hilfreich markiert: {count}"
  "Marked not helpful: {count}": "Als nicht hilfreich markiert: {count}"
  Charts of the last {days} days appear here.: Hier erscheinen Diagramme der letzten {days} Tage.
  "In the last {days} days: {count}": "In den letzten {days} Tagen: {count}"
  Only the latest {count} messages are counted.: Nur die letzten {count} Nachrichten werden gezählt.
  Share answered: Anteil beantwortet
  Top topics: Häufigste Themen
  Wishes that the data could not serve: Wünsche, für die Daten fehlten
  None so far.: Bisher keine.
  # values.js
  the office: das Büro
  found in a text: in einem Text gefunden
  worked out: abgeleitet
  Any language: Jede Sprache
  "Language of: {property}": "Sprache von: {property}"
  Type a part of its name: Einen Teil des Namens eingeben
  # waiting.js
  waiting to be published: wartet auf Veröffentlichung
  No value: Kein Wert
  "Earlier releases": "Frühere Versionen"
  "These can no longer be served. A single edit can still be undone under Decisions.": "Zu diesen können Sie nicht mehr zurück. Eine einzelne Änderung lässt sich unter Entscheidungen rückgängig machen."
  "{count} merged": "{count} zusammengeführt"
  "{name} ({count} dates)": "{name} ({count} Termine)"
  "Guests will get": "Gäste erhalten dann"
  "They differ in: {properties}. Are they really one?": "Sie unterscheiden sich in: {properties}. Sind sie wirklich dasselbe?"
  "Look at the comparison first, then merge.": "Sehen Sie sich vor dem Zusammenführen den Vergleich an."
  "The test conversation “{test}” names {hidden}, which has been hidden. Show it again, or publish anyway.": "Das Testgespräch „{test}“ nennt {hidden}, und dieser Eintrag ist ausgeblendet. Blenden Sie ihn wieder ein oder veröffentlichen Sie trotzdem."
  "Uploaded by {name}": "Hochgeladen von {name}"
  "Delivered through": "Geliefert über"
  "Optional. The system that the data came through.": "Optional. Das System, über das die Daten kamen."
  "Choose another file": "Andere Datei wählen"
  "{name} is uploaded, and not yet published.": "{name} ist hochgeladen, aber noch nicht veröffentlicht."
  "Added to": "Ergänzt bei"
  "Dropped a value of": "Wert verworfen bei"
  "{job}: done.": "{job}: fertig."
  "Whether it has closed for good": "Ob dauerhaft geschlossen"
  "{where}: only “{taken}” is taken from “{value}”.": "{where}: Aus „{value}“ wird nur „{taken}“ übernommen."
  "Only a written answer can have several wordings.": "Nur eine geschriebene Antwort kann mehrere Formulierungen haben."
  "This message has a lesson already. Change that one, or take it back.": "Für diese Nachricht gibt es schon eine Lektion. Sie lässt sich ändern oder zurücknehmen."
  "It is deleted, and cannot be brought back.": "Sie wird gelöscht und lässt sich nicht wiederherstellen."
  "Take this lesson back?": "Diese Lektion zurücknehmen?"
  "Also for “{said}”": "Auch für „{said}“"
  "{where}: “{value}”": "{where}: „{value}“"
  "Towns that the file names count as added too: {count}.": "Auch Orte, die die Datei nennt, zählen als hinzugefügt: {count}."
  "Opening hours that are only a note: {count}": "Öffnungszeiten, die nur ein Hinweis sind: {count}"
  "They were not understood. Guests can read them, but the assistant cannot tell when these places are open. Enter the hours on each one's page after publishing.": "Sie wurden nicht verstanden. Gäste können sie lesen, aber der Assistent weiß nicht, wann dort geöffnet ist. Die Zeiten lassen sich nach dem Veröffentlichen auf der jeweiligen Seite eintragen."
  "Which ones": "Welche"
  "A lesson that was taken back or replaced": "Eine zurückgenommene oder ersetzte Lektion"
