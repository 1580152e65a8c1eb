# Documents as they lie in a tourist office's shared folder, by file name. None is marked. Model-written.
staff:
  Jour fixe März.md: |
    # Jour fixe 4. März
    Dabei waren die Leitung, der Schalter und das Marketing.

    Die neue Wanderkarte verzögert sich, weil die Druckerei mehr Geld will. Wir holen bis Freitag zwei weitere Angebote ein.

    Der Wirt der Seestube hat seit Herbst keine Abgabe überwiesen. Die Leitung spricht ihn an.
  Erste Woche.md: |
    # Deine erste Woche bei uns
    Schön, dass du da bist! Deine Stunden trägst du jeden Abend in die Liste im Laufwerk ein.

    Wenn Gäste nach Zimmern fragen, nenne zuerst unsere Mitgliedsbetriebe.

    Pause ist von 12 bis 12:30 Uhr, der Schalter muss immer besetzt bleiben.
  Juli.md: |
    # Juli
    | Tag | Früh | Spät |
    |---|---|---|
    | Montag | Anna | Bernd |
    | Dienstag | Bernd | Carla (Urlaub ab 14 Uhr) |
    | Mittwoch | Carla | Anna |
  Scan 0042.md: |
    Druckerei am Markt, Marktgasse 3

    Für 5.000 Ortspläne berechnen wir 1.240,00 € zuzüglich 19 % Umsatzsteuer.

    Zahlbar innerhalb von 14 Tagen ohne Abzug auf unser Konto.
  Seestube.md: |
    Sehr geehrter Herr Wirt,

    mehrere Gäste haben sich bei uns über die Sauberkeit Ihrer Zimmer beschwert. Wir bitten um eine Stellungnahme bis Monatsende, sonst nehmen wir Ihr Haus aus dem Verzeichnis.

    Mit freundlichen Grüßen
  Bergbahn 2027.md: |
    # Gästekarte und Bergbahn 2027
    Die Bergbahn gewährt Inhabern der Gästekarte 15 % Nachlass. Der Verband erstattet ihr dafür 2,10 € je Fahrt.

    Die Vereinbarung läuft zwei Jahre und kann von beiden Seiten mit drei Monaten Frist gekündigt werden.
  Tuesday catch-up.md: |
    # Tuesday catch-up
    Present: manager, both assistants. Apologies: the chair.

    Footfall is down on last year, so we may close on Sundays from October. To be decided by the board.

    Action: manager to chase the council about the grant.
  Front desk.md: |
    # Front desk
    ## How do I cash up?
    Count the float, print the till report and put both in the grey bag.
    ## What if a visitor complains?
    Stay calm, take their details and pass them to the manager. Never promise a refund.
    ## Who do I call when I am ill?
    Ring the manager before eight.
  Summer plan.md: |
    # Summer campaign
    Our goal is to raise overnight stays by five per cent among couples from the cities.

    We will spend 12,000 on social media and drop the printed brochure. The castle has not yet agreed to pay its share.
  Guide 2027.md: |
    # Walking guide
    The guide will lead two town walks a week from April to October and is paid 45 pounds a walk.

    Either party may end this arrangement with four weeks' notice. The guide is responsible for their own tax and insurance.
  Incident 14 May.md: |
    # 14 May
    At about 11:20 a visitor slipped on the wet step at our entrance and hurt her wrist. We gave first aid and called her husband.

    The mat had been taken away for cleaning. Our insurer has been told.
  Riunione aprile.md: |
    # Incontro del 9 aprile
    Si è discusso dell'aumento dell'imposta di soggiorno, che il consiglio voterà a giugno.

    La collega dello sportello sarà in maternità da agosto; cerchiamo una sostituta.
  Apertura ufficio.md: |
    # Apertura e chiusura
    Al mattino accendi i computer, conta il fondo cassa e rifornisci gli espositori.

    La sera spegni le luci, chiudi la porta sul retro e lascia le chiavi nel cassetto.
  Documento 17.md: |
    Spett.le Ufficio turistico

    Per il servizio navetta di luglio vi addebitiamo 2.400 euro più IVA.

    Pagamento con bonifico a 30 giorni.
  Albergatori.md: |
    # Novità per gli albergatori
    Da gennaio dovete comunicare gli arrivi entro 24 ore tramite il nuovo portale.

    La quota associativa sale a 180 euro. Chi non è in regola sarà tolto dal catalogo.
guests:
  Anreise.md: |
    # So kommen Sie zu uns
    Mit dem Zug fahren Sie bis Talheim, von dort bringt Sie der Bus 12 stündlich in den Ort.

    Autofahrer nehmen die Ausfahrt Süd. Im Winter sind Schneeketten ratsam.
  Hausordnung Bad.md: |
    # Badeordnung
    Kinder unter acht Jahren dürfen nur in Begleitung Erwachsener ins Bad.

    Vor dem Schwimmen bitte duschen. Glasflaschen sind auf der Liegewiese verboten.

    Den Anweisungen des Personals ist Folge zu leisten.
  Text3.md: |
    Die Pfarrkirche wurde 1487 geweiht und nach dem großen Brand barock erneuert.

    Sehenswert sind der Flügelaltar und die Fresken im Chor.
  Kurtaxe.md: |
    # Kurtaxe
    Die Kurtaxe beträgt 2,50 € je Person und Nacht. Sie zahlen sie bei Ihrem Gastgeber.

    Kinder bis 14 Jahre und Geschäftsreisende sind befreit.
  Willkommen.md: |
    Liebe Gäste,

    herzlich willkommen im Tal! Jeden Montag um 10 Uhr zeigen wir Ihnen bei einem Rundgang den Ort.

    Leihräder und Wanderkarten bekommen Sie bei uns im Haus.

    Ihr Team der Tourist-Info
  Mill walk.md: |
    # The mill walk
    Leave the car park by the gate and follow the stream for half a mile.

    Cross the footbridge, turn left and climb to the old mill. The path is muddy after rain. Allow 90 minutes.
  Access.md: |
    # Getting around with a wheelchair
    The museum and the harbour promenade are step-free. Our staff are glad to help.

    Accessible toilets are at the station and behind the town hall.
  Questions.md: |
    # Questions
    ## Can I bring my dog to the beach?
    Yes, from October to April.
    ## Where can I get cash?
    There is a machine in the post office.
    ## Can I cancel a tour?
    Yes, up to a day before, and you get your money back.
  Prices 2027.md: |
    # Boat hire
    | Boat | One hour | Day |
    |---|---|---|
    | Rowing boat | £12 | £40 |
    | Canoe | £10 | £35 |
    | Pedalo | £14 | £45 |
  Useful numbers.md: |
    # If you need help
    In an emergency call 999. The nearest hospital is twelve miles away.

    The pharmacy in the High Street opens from 9 to 6. For a taxi, ring 01632 960123.
  Sentiero dei laghi.md: |
    # Il sentiero dei laghi
    Dal rifugio si sale in un'ora al primo lago, tra larici e rododendri.

    Servono scarponi; in giugno può esserci ancora neve.
  Sapori.md: |
    # I sapori della valle
    Il formaggio di malga stagiona sei mesi e si gusta con la polenta.

    Ogni giovedì i contadini vendono miele e salumi in piazza.
  Parcheggi.md: |
    # Dove parcheggiare
    Il centro storico è chiuso al traffico dalle 10 alle 19.

    Il parcheggio della stazione costa 1 euro all'ora. I camper sostano presso il campo sportivo.
  Rifiuti.md: |
    # Raccolta differenziata per chi è in vacanza
    Carta, vetro e plastica vanno nei contenitori in fondo alla via.

    L'umido si ritira il martedì e il venerdì.
  Estate.md: |
    # Estate in paese
    Il 12 luglio la banda suona in piazza alle 21, con ingresso libero.

    A Ferragosto ci sono i fuochi sul lago e giochi per i bambini.
