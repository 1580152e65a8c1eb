# What the classes, properties and values of the shapes are called. docs/developers/languages.md explains gender and agreement.

spelling:
  head_first: true
  conjunction: e
  # A name that the graph lacks counts as a town only after one of these.
  place_prepositions: a, ad, in, di, da, per, presso, verso, vicino, fuori, su, visitare, e, o
  negations: "no, non, senza, niente, nulla, nessun, nessuno, nessuna, purtroppo, neanche, nemmeno, vietato"
  # Words that carry no subject, beyond the few hundred most frequent ones.
  empty_words: >-
    offr(e|ono|ite), dispon(e|gono|ibile|ibili), inclus(o|a|i|e), compres(o|a|i|e), ammess(o|a|i|e), accett(a|ano|ate), consentito,
    favore, piacere, cortesia, dimmi, dirmi, dammi, darmi, parlami, raccontami, mostra(mi|rmi), trova(mi|rmi|re|no), trov(o|i|a), indic(a|ami|armi),
    sai, sapere, sapresti, conosci, possibile, possibilità, possibilmente, preferibilmente, ospiti, struttura, servizi(o|), informazion(e|i),
    info, dettagli, ciao, salve, buongiorno, buonasera, grazie, ok, okay, magari, forse, consigli(o|a|ami|armi|are|ate|ato|eresti|),
    sugger(isci|irmi|imento|imenti), cerc(o|hi|a|ando|hiamo|avo), vorre(i|mmo), voglia(mo|), voglio, piacerebbe, serv(e|ono|irebbe), bisogno,
    posso, possiamo, puoi, potre(i|sti|bbe|mmo), avete, chiam(a|ato|ata), visita(re|), vacanz(a|e), soggiorno, esattamente, nott(e|i), qualcosa, qualche,
    tipo, qual(e|i|), preferi(sco|rei|amo|remmo), buon(o|a|i|e|), bel(lo|la|li|le|), carin(o|a|i|e), adatt(o|a|i|e), post(o|i), local(e|i), opzion(e|i),
    quant(o|a|i|e), vabbè, beh, boh, dai, allora, invece, anzi, oppure, scus(a|i|ate), senti, perfetto, ottimo, certo, davvero, proprio, piuttosto, comunque,
    fammi, facci, vedere, vediamo, prov(a|iamo|are), facciamo, andare, andiamo, veniamo, veng(o|ono), arriviamo, stiamo, saremo, siete, potete, sapete, esist(e|ono),
    cerca(vamo|te|re|mi), volev(o|amo), avre(i|mmo|sti), abbia(no|), servono, interess(a|ano|erebbe), dici, dic(a|e|ci), elenc(o|a|ami), lista, ide(a|e), propost(a|e),
    qualcun(o|a), quell(e|i), quest(e|i), nostr(o|a|i|e), zona, dintorni, parti, subito, gentilmente, cortesemente, preciso, riguardo, dobbiamo, devo, dev(e|ono), dovrebbe
  # Spellings that count as the same word in a name.
  same: {san: st, santa: st, santo: st, sant: st}
  name_fillers: il, lo, la, l', le, e, di, del, dell', della, dei, al, all', alla, ai, da, in, sul, sulla
terms:
  home: valle, vallata, regione, provincia
  here: (vicino|intorno|attorno) a (me|noi), (la mia|mia|nostra) posizione, dove (mi trovo|ci troviamo), da qui, qui vicino, qua vicino
  nearby: nelle vicinanze, nei (dintorni|paraggi), (lì|là) (vicino|accanto|intorno), vicin(o|a|i|e) (lì|a lì), nelle sue vicinanze, qui intorno, da (queste|quelle) parti
  walking: a piedi, raggiungibil(e|i) a piedi, a (due|pochi) passi
  anywhere: >-
    ovunque, dovunque, altrove, da un'altra parte, in un'altra zona, in altre zone, tutta la (valle|regione|città|provincia),
    non importa dove, (qualsiasi|qualunque) (zona|posto), la zona (non (importa|conta|è importante)|[mi] è indifferente|fa lo stesso)
  both: entramb(i|e), tutt(i|e) e due, (i|questi|quei|le|queste) due, [i] primi due, [le] prime due
  nearest: m:più vicino~/più vicini, f:più vicina~/più vicine
  far: quanto dista, quanto è (lontano|lontana|distante), a che distanza, quanto distano
  # "Tempo" is too common a word to count as a subject by itself.
  weather: che tempo, il tempo, del tempo, (bel|brutto) tempo
  last_departure: ultimo (autobus|bus|treno|skibus|pullman), ultima (corsa|partenza|navetta|corriera)

# They count only in a question for things to do.
occasions:
  rain: >-
    (se|quando|mentre|che|oggi|domani) [domani|oggi] (piove|nevica|pioverà), sta (piovendo|nevicando), (con la|sotto la|in caso di|giorno di|giorni di|giornata di|giornate di) pioggia, (brutto|cattivo) tempo, maltempo,
    (giornata|giornate|giorno|giorni) piovos(a|e|o|i), il tempo è brutto
  indoors: al (coperto|chiuso), indoor, all'interno
  outdoors: all'aperto, all'aria aperta, outdoor, bel tempo, (con il|col|se c'è il) sole, giornata di sole, se non piove
  children: bambin(o|a|i|e), bimb(o|a|i|e), figli, ragazzi, famiglie, (in|con la|per la|per tutta la) famiglia
  wheelchair: sedia a rotelle, carrozzina
  mustSee: >-
    imperdibil(e|i), da non perdere, non (devo|dobbiamo|posso|possiamo|bisogna) (perdere|perdermi|perderci), (vedere|visitare|fare) assolutamente, assolutamente (da vedere|vedere|visitare),
    (principali|migliori) attrazioni, attrazioni principali, highlights
  budget: non troppo (caro|cara|costoso|costosa), budget (basso|ridotto|limitato), (piccolo|poco) budget, pochi soldi
  today: sta (piovendo|nevicando)
  morning: mattina, mattino, mattinata, (la|di|per la|alla) mattina, (al|il) mattino
  afternoon: pomeriggio, (il|di|nel|per il|al) pomeriggio, dopo pranzo
  evening: sera, serata, (la|di|per la|alla) sera, in serata, dopo cena
landmarks:
  mainStation: stazione [ferroviaria] (centrale|principale)
  oldTown: centro storico, città vecchia, borgo antico

classes:
  Thing: m:luogo/luoghi
  Place: m:luogo/luoghi
  City: m:paese/paesi, m:comune/comuni, m:villaggio/villaggi
  LodgingBusiness:
    words: >-
      m:alloggio/alloggi, f:sistemazione/sistemazioni, f:struttura ricettiva/strutture ricettive,
      m:posto per dormire/posti per dormire, (posto|posti) dove (dormire|pernottare|alloggiare), dove (dormire|pernottare|alloggiare)
    hints: camera, stanza, camere, dormire, pernottare, pernottamento, alloggiare, soggiornare, passare la notte, letto
    faint_hints: soggiorno, per la notte
  Hotel: m:hotel/hotel, m:albergo/alberghi, f:locanda/locande, motel
  BedAndBreakfast: f:pensione/pensioni, m:garni/garni, m:B&B/B&B, m:bed and breakfast/bed and breakfast, m:affittacamere/affittacamere, bed & breakfast, bnb, b and b
  Hostel: m:ostello/ostelli, ostello della gioventù
  Campground:
    words: m:campeggio/campeggi, m:camping/camping, area [di] sosta camper, area camper, campeggiare
    hints: tenda, camper, roulotte
  VacationRental: m:appartamento/appartamenti, f:casa vacanze/case vacanze, m:residence/residence, m:chalet/chalet, casa vacanza, appartament(o|i) [per] vacanze
  FarmStay: m:agriturismo/agriturismi, m:maso/masi, f:fattoria/fattorie, vacanz(a|e) in (fattoria|agriturismo)
  MountainHut: m:rifugio/rifugi, f:malga/malghe, f:baita/baite, rifugio alpino/rifugi alpini
  FoodEstablishment:
    words: m:posto per mangiare/posti per mangiare, (posto|posti|locale|locali) (dove|per) (mangiare|cenare|pranzare), dove (mangiare|cenare|pranzare), qualcosa da mangiare
    hints: mangiare, cenare, pranzare, cena, pranzo, si mangia, cibo, fame, boccone, tavolo
  Restaurant: m:ristorante/ristoranti, f:trattoria/trattorie, f:osteria/osterie, m:ristorantino/ristorantini, bistrot
  CafeOrCoffeeShop:
    words: m:caffè/caffè, f:caffetteria/caffetterie, f:pasticceria/pasticcerie, sala da tè
    hints: cappuccino, fetta di torta, cioccolata calda, merenda, fare colazione
  BarOrPub:
    words: m:bar/bar, m:pub/pub, f:birreria/birrerie, après-ski, aperitivo, bere (qualcosa|una birra)
    hints: birra, spritz, cocktail, drink, sete
  Winery: f:cantina/cantine, f:azienda vinicola/aziende vinicole, f:enoteca/enoteche, degustazion(e|i) di vin(o|i)
  IceCreamShop: f:gelateria/gelaterie, gelato/gelati
  Event:
    words: m:evento/eventi, f:manifestazione/manifestazioni
    hints: in programma, (cosa|che) succede, appuntamenti
  MusicEvent: m:concerto/concerti, m:evento musicale/eventi musicali
  ExhibitionEvent: f:mostra/mostre, f:esposizione/esposizioni
  Festival: f:festa/feste, m:festival/festival, f:sagra/sagre, f:fiera/fiere
  SportsEvent: m:evento sportivo/eventi sportivi, f:gara/gare, manifestazione sportiva/manifestazioni sportive
  TheaterEvent: m:spettacolo/spettacoli, m:spettacolo teatrale/spettacoli teatrali
  EducationEvent: m:corso/corsi, m:laboratorio/laboratori, f:conferenza/conferenze, f:visita guidata/visite guidate, workshop
  ChildrensEvent: m:evento per bambini/eventi per bambini, event(o|i) per (famiglie|i bambini)
  Market: m:mercato/mercati, m:mercatino/mercatini, mercatin(o|i) (di Natale|delle pulci), mercato (contadino|settimanale)
  TouristAttraction:
    words: >-
      f:attrazione/attrazioni, m:luogo da visitare/luoghi da visitare, f:cosa da vedere/cose da vedere, attrazione turistica/attrazioni turistiche,
      (posto|posti|luogo|luoghi|cose|qualcosa) da (vedere|visitare), cose da fare, cosa (vedere|visitare), (luogo|luoghi|punti) (di|d') interesse
    hints: attività, da (vedere|visitare), cosa (posso|possiamo|si può) (vedere|visitare|fare), gita, svago
    faint_hints: da fare, cosa fare, interessante
  Museum:
    words: m:museo/musei
    sorts: f:galleria d'arte/gallerie d'arte, f:pinacoteca/pinacoteche
  Park:
    words: m:parco/parchi, m:giardino pubblico/giardini pubblici, giardini, area verde/aree verdi
    sorts: (giardino|orto) botanico
  LandmarksOrHistoricalBuildings: m:monumento/monumenti, m:edificio storico/edifici storici, m:sito storico/siti storici, architettura
  Church:
    words: f:chiesa/chiese
    sorts: f:cappella/cappelle, m:monastero/monasteri, f:abbazia/abbazie, duomo, cattedrale, convento/conventi, santuario/santuari
  Castle: m:castello/castelli, f:fortezza/fortezze, m:maniero/manieri
  PerformingArtsTheater: m:teatro/teatri
  MovieTheater: m:cinema/cinema, vedere un film
  MusicVenue: f:sala da concerto/sale da concerto, sala concerti, auditorium
  NightClub: f:discoteca/discoteche, m:locale notturno/locali notturni, vita notturna, ballare
  PublicSwimmingPool: f:piscina/piscine, f:piscina pubblica/piscine pubbliche, m:lido/lidi, terme, nuotare, fare il bagno
  CollegeOrUniversity: f:università/università, m:college/college, ateneo/atenei
  EntertainmentBusiness: m:luogo di svago/luoghi di svago, m:parco divertimenti/parchi divertimenti, intrattenimento
  SportsActivityLocation: m:centro sportivo/centri sportivi, m:impianto sportivo/impianti sportivi, [fare] sport
  Zoo: m:zoo/zoo, m:parco faunistico/parchi faunistici
  Playground: m:parco giochi/parchi giochi, area giochi/aree giochi
  LakeBodyOfWater: m:lago/laghi, m:laghetto/laghetti
  BoatTrip: f:gita in barca/gite in barca, m:giro in battello/giri in battello, barca/barche, battello
  Viewpoint: m:punto panoramico/punti panoramici, m:belvedere/belvedere, piattaforma panoramica
  LocalBusiness: m:servizio utile/servizi utili, negozi e servizi, f:attività commerciale/attività commerciali
  Store:
    words: m:negozio/negozi, f:bottega/botteghe
    hints: shopping, acquisti, compere, comprare, acquistare
  GroceryStore: m:supermercato/supermercati, m:negozio di alimentari/negozi di alimentari, alimentari, fare la spesa
  Bakery:
    words: m:panificio/panifici, f:panetteria/panetterie, fornaio, panettiere
    hints: pane [fresco], cornetti, brioche
  SportingGoodsStore:
    hints: ripar(a|are|azione) [la|una] (bici|bicicletta), gomma (bucata|della bici), foratura
    words: >-
      m:negozio di articoli sportivi/negozi di articoli sportivi, m:noleggio sci/noleggi sci, negozi[o] di (sport|sci|bici), negozio sportivo/negozi sportivi,
      noleggio (bici|biciclette), (noleggiare|affittare) [gli|degli] sci, (noleggiare|affittare) [una|le|delle] (bici|bicicletta|biciclette)
  Pharmacy:
    words: f:farmacia/farmacie
    hints: medicine, medicinali, farmaci, antidolorifico, aspirina, tachipirina, cerotti, crema solare
  Physician:
    words: m:medico/medici, m:dottore/dottori, m:ambulatorio/ambulatori, guardia medica, studio medico
    hints: febbre, (sto|sta|mi sento|si sente) male, storta, pediatra
  PostOffice:
    words: m:ufficio postale/uffici postali, poste, la posta
    hints: francobolli, spedire (un pacco|una cartolina|una lettera)
  BankOrCreditUnion:
    words: f:banca/banche, m:bancomat/bancomat, prelevare
    hints: (ritirare|cambiare) [dei] (soldi|contanti), finito i contanti
  TouristInformationCenter: m:ufficio turistico/uffici turistici, m:ufficio informazioni/uffici informazioni, f:associazione turistica/associazioni turistiche, ufficio del turismo, pro loco, infopoint
  GasStation:
    words: m:distributore/distributori, f:stazione di servizio/stazioni di servizio, m:benzinaio/benzinai, distributore di benzina, fare benzina
    hints: benzina, gasolio, carburante, fare (il pieno|rifornimento)
  SkiSchool: f:scuola di sci/scuole di sci, scuola sci/scuole sci, (maestro|maestri|corso|corsi|lezione|lezioni) di sci, imparare a sciare
  Trail: m:percorso/percorsi, m:itinerario/itinerari, m:tour/tour
  HikingTrail: f:escursione/escursioni, m:sentiero/sentieri, f:passeggiata/passeggiate, f:camminata/camminate, trekking, camminare, (percorso|percorsi|itinerario|itinerari) (a piedi|escursionistico|escursionistici)
  BikeTrail: >-
    m:percorso in bici/percorsi in bici, f:pista ciclabile/piste ciclabili, m:giro in bici/giri in bici, ciclabile/ciclabili, mountain bike, mtb, pedalare,
    (percorso|percorsi|itinerario|itinerari|giro|giri|tour|sentiero|sentieri) (in|per|per la) (bici|bicicletta|mountain bike|mtb), percors(o|i) ciclabil(e|i), andare in bici
  CrossCountryTrail: f:pista da fondo/piste da fondo, sci di fondo, pist(a|e) (di|per lo sci di|da sci di) fondo, sci nordico
  TobogganRun: f:pista da slittino/piste da slittino, slittino/slittini, slitta, slittare, pist(a|e) (per|per lo|di) slittin(o|i)
  SkiResort:
    words: m:comprensorio sciistico/comprensori sciistici, f:area sciistica/aree sciistiche, f:stazione sciistica/stazioni sciistiche, comprensorio/comprensori, località sciistica/località sciistiche
    hints: sciare, sci, snowboard, si scia
  Lift: m:impianto di risalita/impianti di risalita, m:impianto/impianti
  Slope: f:pista/piste, f:pista da sci/piste da sci, discesa/discese
  SnowPark: m:snowpark/snowpark, snow park
  Webcam: f:webcam/webcam, immagini in diretta
  Stop: f:fermata/fermate
  BusStop: {words: "f:fermata dell'autobus/fermate dell'autobus, fermat(a|e) del (bus|pullman), autostazione", cues: "autobus, bus, pullman, corriera"}
  TrainStation: {words: "f:stazione ferroviaria/stazioni ferroviarie, f:stazione/stazioni, stazione dei treni", cues: "treno, treni"}
  Accommodation: f:camera/camere
  Quarter: m:rione/rioni
  Casino: m:casinò/casinò
  GolfCourse: m:campo da golf/campi da golf, golf
  IceRink: f:pista di pattinaggio/piste di pattinaggio, m:palaghiaccio/palaghiaccio, pattinare, pattinaggio, stadio del ghiaccio
  Beach: f:spiaggia/spiagge
  Waterfall: f:cascata/cascate
  Hospital: m:ospedale/ospedali, pronto soccorso
  Dentist: {words: "m:dentista/dentisti, studio dentistico", hints: mal di denti}
  VeterinaryCare: m:veterinario/veterinari, clinica veterinaria
  PoliceStation: {words: "f:stazione di polizia/stazioni di polizia, commissariato, questura", hints: "polizia, carabinieri"}
  Library: f:biblioteca/biblioteche
  HairSalon: {words: "m:parrucchiere/parrucchieri, barbiere, parrucchiera", hints: taglio di capelli}
  AutoRepair: f:officina/officine, m:meccanico/meccanici, autofficina, gommista
  AutoRental: m:autonoleggio/autonoleggi, noleggio auto, noleggiare (un'auto|una macchina)
  TaxiStand: {words: m:posteggio dei taxi/posteggi dei taxi, hints: taxi}
  ParkingFacility:
    words: m:parcheggio pubblico/parcheggi pubblici, m:autosilo/autosili, parcheggi
    verbs: parcheggiare, posteggiare
  PublicToilet: {words: "m:bagno pubblico/bagni pubblici, servizi igienici", hints: "toilette, WC"}

properties:
  phone:
    words: numero di telefono, telefono, recapito [telefonico], contatti, numero telefonico
    questions:
      - come (posso|faccio a) *(chiamare|contattare|telefonare a)* {subject}
      - (vorrei|devo|posso) *(chiamare|telefonare a)* {subject}
      - (qual è il|mi dai il|hai il) *numero* [di {subject}]
      - come (posso|faccio a) *(chiamarli|contattarli)*
  email:
    words: indirizzo e-mail, e-mail, email, mail, indirizzo (email|mail|di posta elettronica)
    questions: ["(come|dove) posso *scrivere a* {subject}"]
  website:
    words: sito web, sito [internet], pagina web, homepage
    questions: ["dove trovo {subject} *online*"]
  image: foto, immagine, immagini
  address:
    words: indirizzo
    phrase: "{things} in {value}"
    says: "{name} si trova in {value}."
    questions:
      - "*dov'è* {subject}"
      - "*dove si trova* [esattamente] {subject}"
      - "*dove si trova*"
      - "{subject} *(dov'è|dove si trova|dove sta|dove rimane)*"
      - in *che via* (è|si trova) {subject}
      - "*come (arrivo|si arriva|ci arrivo|raggiungo|si raggiunge)* [a] {subject}"
  postcode: CAP, codice postale, codice di avviamento postale
  town:
    words: comune, paese, località, (che|quale) (paese|comune|località)
    phrase: "{things} a {value}"
    says: "{name} si trova a {value}."
    narrow: In quale località?
  locality:
    phrase: "{things} a {value}"
  skiArea:
    words: comprensorio
    phrase: "{things} nel comprensorio {value}"
    says: "{name} fa parte di {value}."
    narrow: In quale comprensorio?
  area:
    words: zona, quartiere, posizione, parte della città
    phrase: "{things} in zona {value}"
    excluded_phrase: "{things} fuori dalla zona {value}"
    says: "{name} si trova in zona {value}."
    narrow: In quale zona?
    patterns:
      - (in zona|nella zona|nella parte|verso) {noun} [della città]
      - (a|in) {noun}
      - in (zona|posizione) {adjective_for:f}
    values:
      centre: centro, centro (città|storico), pieno centro, centrale~/centrali, cuore della città
      north: nord, settentrionale~
      south: sud, meridionale~
      east: est
      west: ovest
  hours:
    words: orari di apertura, orari, orario, orario di (apertura|chiusura), giorno di (chiusura|riposo)
    questions:
      - (quando|a che ora) *(apre|chiude|aprono|chiudono)* [{subject}] [{time}]
      - "{subject} (quando|a che ora) *(apre|chiude)* [{time}]"
      - "[{subject}] è [ancora] *(aperto|aperta|chiuso|chiusa)* [{time}]"
      - (è|quando è|fino a che ora è|fino a quando resta) *(aperto|aperta)* {subject} [{time}]
      - "[e] *(fino a che ora|da che ora|fino a quando)*"
      - sono *(aperti|aperte|chiusi|chiuse)* {time}
  price:
    words: prezzo/prezzi, costo/costi, tariffa/tariffe, (prezzo|costo) (del biglietto|d'ingresso), biglietto d'ingresso, giornaliero
    phrase: "{things} a {value}"
    card: da {value}
    says: I prezzi di {name} partono da {value}.
    least: m:più economico~/più economici, f:più economica~/più economiche, m:meno caro~/meno cari, f:meno cara~/meno care, meno costos(o|a|i|e), più conveniente~/più convenienti, prezzo più basso, (costa|costi) [di] meno
    most: m:più caro~/più cari, f:più cara~/più care, m:più costoso~/più costosi, f:più costosa~/più costose, costa di più
    patterns: ["(a|per|che costi) {amount} [a notte|a persona|per notte]", "{amount} [a notte]", "con un budget di {amount}"]
    questions:
      - "*quanto (costa|viene|si paga|si spende)* [una notte a|l'ingresso a|una camera a|il biglietto per] {subject} [{time}]"
      - "[{subject}] *quanto (costa|costano|viene)* [a notte|una notte|l'ingresso|il biglietto]"
      - "*quanto (costa|costano|viene|si paga)*"
  priceToday:
    words: prezzo di oggi, (tariffa|prezzo) del giorno, prezzo attuale
    phrase: "{things} (prezzo di oggi: {value})"
    card: oggi da {value}
    says: Oggi {name} parte da {value}.
  priceRange:
    words: fascia di prezzo, (categoria|livello) di prezzo, budget
    phrase: "{things} di {value}"
    says: "Prezzi di {name}: {value}."
    narrow: In quale fascia di prezzo?
    least: m:più economico~/più economici, f:più economica~/più economiche, m:meno caro~/meno cari, f:meno cara~/meno care, meno costos(o|a|i|e), più conveniente~/più convenienti, costa [di] meno
    most: m:più caro~/più cari, f:più cara~/più care, m:più costoso~/più costosi, f:più costosa~/più costose, costa di più
    patterns:
      - (che sia|possibilmente|abbastanza|piuttosto) {adjective}
      - "{noun}"
    values:
      free: {words: a costo zero, label: gratis, phrase: "{things} a costo zero"}
      cheap:
        label: fascia economica
        words: >-
          m:economico~/economici, f:economica~/economiche, conveniente~/convenienti, m:poco costoso~/poco costosi, f:poco costosa~/poco costose,
          a buon (mercato|prezzo), low cost, a basso (costo|prezzo), alla buona, risparmiare, budget (basso|ridotto|limitato), non costi (troppo|tanto|molto|una fortuna), costino poco, costano poco, a prezzi (bassi|contenuti), di fascia (bassa|economica), (spendere|spendendo|spende|costi|costa) poco,
          senza spendere (troppo|molto|tanto)
      moderate:
        label: fascia media
        words: di fascia media, a prezz(o|i) (medio|medi|moderato|moderati|ragionevole|ragionevoli), prezz(o|i) (medio|medi|moderato|moderati|ragionevole|ragionevoli|nella media), fascia media, abbordabile~/abbordabili
      expensive:
        label: fascia alta
        words: >-
          m:costoso~/costosi, f:costosa~/costose, m:caro~/cari, f:cara~/care, di lusso, m:lussuoso~/lussuosi, f:lussuosa~/lussuose, elegante~/eleganti,
          m:raffinato~/raffinati, f:raffinata~/raffinate, m:esclusivo~/esclusivi, f:esclusiva~/esclusive, [di] fascia alta, di alto livello, gourmet, chic
  elevation:
    words: altitudine, quota, altezza
    cues: sopra, oltre, sotto, alto, livello del mare
    phrase: "{things} (quota: {value})"
    says: "{name} si trova a {value} di quota."
    most: m:più alto~/più alti, f:più alta~/più alte, più in (alto|quota), più elevat(o|a|i|e)
    least: m:più basso~/più bassi, f:più bassa~/più basse
    patterns: ["a un'*altitudine* di {amount}", "{amount} di *(quota|altitudine)*", "{amount} sul livello del mare"]
    questions: ["*quanto è (alto|alta)* {subject}", "a che *(altitudine|quota|altezza)* (è|si trova) {subject}"]
  population:
    words: popolazione, abitanti, residenti
    card: "{value}"
    says: "{name} ha {value}."
    most: più grande~/più grandi, più popolos(o|a|i|e), più abitanti
    least: m:più piccolo~/più piccoli, f:più piccola~/più piccole, meno abitanti
    questions: ["quanti *(abitanti|residenti)* (ha|fa|conta) {subject}", "quante *persone (vivono|abitano)* a {subject}"]
  stars:
    words: stelle, stella, stellat(o|a|i|e), numero di stelle, categoria, classificazione, [stelle] Michelin
    exact: "{things} a {value}"
    phrase: "{things} con {value}"
    says: "{name} ha {value}."
    narrow: Quante stelle?
    patterns: ["(a|con|da|di|che abbia) {amount}", "{amount}"]
    questions: ["quante *stelle* ha [{subject}]", "quante *stelle* (ha|sono)", "{subject} quante *stelle* ha"]
  rating:
    words: valutazione/valutazioni, voto/voti, punteggio, valutat(o|a|i|e), stelle, stella
    phrase: "{things} con valutazione di {value}"
    card: valutazione {value}
    says: "Gli ospiti danno a {name} {value}."
    most: meglio (valutat|recensit)(o|a|i|e)
    patterns: ["con *valutazione* di {amount:star}"]
    questions: ["che *valutazione* ha {subject}"]
  reviewCount:
    words: numero di recensioni, recensioni, recensione
    phrase: "{things} con {value}"
    card: "{value}"
    says: "{name} ha {value}."
    most: più (recensit(o|a|i|e)|popolar(e|i))
    questions: ["quante *recensioni* ha {subject}"]
  fax: numero di fax, fax
  description: descrizione/descrizioni
  latitude: coordinate, coordinate (geografiche|GPS), posizione GPS
  smoking:
    words: fumo, fumare, fumatori, (sala|area) fumatori
    phrase: "{things} dove si può fumare"
    excluded_phrase: "{things} dove non si può fumare"
    says: "Da {name} si può fumare."
    denies: "Da {name} non si può fumare."
    patterns: ["dove si può *fumare*"]
  reservations:
    words: prenotazioni, prenotabil(e|i)
    with: possibilità di prenotare
    says: "{name} accetta prenotazioni."
    denies: "{name} non accetta prenotazioni."
    questions: ["{subject} accetta *prenotazioni*"]
  capacity:
    words: capienza, posti letto
    phrase: "{things} con una camera per {value}"
    says: La camera più grande di {name} ospita {value}.
    most: più grande~/più grandi
    patterns: ["per {amount}", "(che ospiti|con posto per|con una camera per) {amount}"]
  rooms:
    words: tipi di camera, (che|quali) (camere|stanze), (tipo|tipi|tipologie) di camere
    values: {double: "camera doppia/camere doppie, [camera] matrimoniale", single: camera singola/camere singole, twin: camera a due letti, family: camera familiare/camere familiari, suite: suite}
    says: "Camere di {name}: {value}."
  checkin:
    words: orario del check-in, check-in, orario di (arrivo|check-in)
    questions: ["(da che ora|a che ora|quando) (è|si fa|posso fare) il *check-in* [a {subject}]"]
  checkout:
    words: orario del check-out, check-out, orario di check-out
    questions: ["(entro che ora|a che ora) (bisogna|dobbiamo) *lasciare la (camera|stanza)* [a {subject}]"]
  start:
    words: data, (ora|orario) di inizio
    says: "{name} si svolge {value}."
    least: in arrivo, imminente~/imminenti
    questions: ["*quando (è|c'è|si svolge|si tiene)* {subject}", "(quando|a che ora) *(inizia|comincia)* [{subject}]", "{subject} *(si svolge|si tiene|ha luogo|è (annullat|cancellat|rinviat|confermat)(o|a))*"]
  venue:
    words: sede, dove si (svolge|tiene)
    says: "Sede: {value}."
  cuisine:
    words: cucina, (tipo|genere) di (cucina|cibo), che cucina
    phrase: "{things} (specialità: {value})"
    adjective_phrase: "{things} di cucina {value}"
    excluded_phrase: "{things} senza cucina {value}"
    says: "Cucina di {name}: {value}."
    narrow: Che tipo di cucina?
    patterns:
      - (con|di|che faccia|che serva|che proponga) [vera|buona] cucina {adjective_for:f}
      - (con|che serva) cibo {adjective_for:m}
      - (che faccia|che serva|con|di|per mangiare) {noun}
    requests:
      - (vorrei|vorremmo|voglio|mi piacerebbe) (mangiare {adjective_for:m}|provare la cucina {adjective_for:f}|mangiare {noun})
      - dove (posso|possiamo|si può) (mangiare|trovare|assaggiare) ([una|del|un buon|una buona] {noun}|cucina {adjective_for:f}|{adjective_for:m})
      - (ho voglia di|abbiamo voglia di|mi va|che ne dici di|proviamo con|qualcuno fa|chi fa) ({noun}|cucina {adjective_for:f})
      - (dove|chi) (fanno|servono|prepara) [la|il|i|una buona] {noun}
      - dove {hint:FoodEstablishment} (il|la|i|del|un buon) {noun}
    values:
      regional: regionale~/regionali, f:tipica~/tipiche, m:tipico~/tipici, tradizionale~/tradizionali, cucina (locale|del posto|casalinga), specialità (locali|del posto)
      international: internazionale~/internazionali
      european: f:europea~/europee, m:europeo~/europei
      mediterranean: f:mediterranea~/mediterranee, m:mediterraneo~/mediterranei
      asian: f:asiatica~/asiatiche, m:asiatico~/asiatici, orientale~/orientali
      african: f:africana~/africane, m:africano~/africani
      american: f:americana~/americane, m:americano~/americani
      italian: f:italiana~/italiane, m:italiano~/italiani
      french: francese~/francesi
      spanish: f:spagnola~/spagnole, m:spagnolo~/spagnoli, tapas
      portuguese: portoghese~/portoghesi
      greek: f:greca~/greche, m:greco~/greci
      turkish: f:turca~/turche, m:turco~/turchi
      lebanese: libanese~/libanesi
      british: f:britannica~/britanniche, m:britannico~/britannici, cucina inglese
      german: f:tedesca~/tedesche, m:tedesco~/tedeschi
      austrian: f:austriaca~/austriache, m:austriaco~/austriaci
      swiss: f:svizzera~/svizzere, m:svizzero~/svizzeri
      indian: f:indiana~/indiane, m:indiano~/indiani
      chinese: cinese~/cinesi
      japanese: giapponese~/giapponesi
      korean: f:coreana~/coreane, m:coreano~/coreani
      thai: thailandese~/thailandesi, tailandese~/tailandesi, thai~
      vietnamese: vietnamita~/vietnamiti
      mexican: f:messicana~/messicane, m:messicano~/messicani
      tyrolean: tirolese~/tirolesi, sudtirolese~/sudtirolesi, f:altoatesina~/altoatesine, m:altoatesino~/altoatesini
      bavarian: bavarese~/bavaresi
      belgian: belga~
      dutch: olandese~/olandesi
      irish: irlandese~/irlandesi
      scottish: scozzese~/scozzesi
      scandinavian: f:scandinava~/scandinave, m:scandinavo~/scandinavi
      polish: f:polacca~/polacche, m:polacco~/polacchi
      czech: f:ceca~/ceche, m:ceco~/cechi
      hungarian: ungherese~/ungheresi
      croatian: f:croata~/croate, m:croato~/croati
      balkan: f:balcanica~/balcaniche, m:balcanico~/balcanici
      russian: f:russa~/russe, m:russo~/russi
      middle eastern: mediorientale~/mediorientali, f:araba~/arabe, m:arabo~/arabi
      persian: f:persiana~/persiane, m:persiano~/persiani
      moroccan: f:marocchina~/marocchine, m:marocchino~/marocchini
      ethiopian: etiope~/etiopi
      afghan: f:afghana~/afghane, m:afghano~/afghani
      pakistani: f:pakistana~/pakistane, m:pakistano~/pakistani
      nepalese: nepalese~/nepalesi
      indonesian: f:indonesiana~/indonesiane, m:indonesiano~/indonesiani
      malaysian: malese~/malesi
      caribbean: f:caraibica~/caraibiche, m:caraibico~/caraibici
      brazilian: f:brasiliana~/brasiliane, m:brasiliano~/brasiliani
      argentinian: f:argentina~/argentine, m:argentino~/argentini
      peruvian: f:peruviana~/peruviane, m:peruviano~/peruviani
      fusion: fusion~
      fast food: fast food
      pizza: pizza/pizze, pizzeria/pizzerie
      sushi: sushi
      burger: hamburger, burger, hamburgeria
      kebab: kebab
      seafood: pesce, frutti di mare
      steak: bistecche, bistecca, steakhouse, bisteccheria
      barbecue: grigliate, grigliata, barbecue, carne alla griglia
  theme:
    words: tema, argomento
    phrase: "{things} di {value}"
    says: "Il tema di {name} è: {value}."
    narrow: Su quale tema?
    patterns: ["(di|a tema|che parli di) {noun}"]
    values:
      art: arte
      culture: cultura, culturale~/culturali
      history: storia
      nature: natura, storia naturale, scienze naturali
      technology: tecnologia, tecnica, scienza
  liftType:
    words: tipo di impianto
    phrase: "{things} ({value})"
    narrow: Che tipo di impianto?
    requests: ["(c'è|cerco|dove trovo) una {noun}"]
    values:
      gondola: cabinovia/cabinovie, ovovia/ovovie, telecabina
      chairlift: seggiovia/seggiovie
      cable car: funivia/funivie
      drag lift: sciovia/sciovie, skilift
      funicular: funicolare/funicolari
      moving carpet: tapis roulant, tappeto mobile, nastro trasportatore
      rack railway: cremagliera, ferrovia a cremagliera
  difficulty:
    words: difficoltà, livello [di difficoltà]
    phrase: "{things} di livello {value}"
    says: "{name} è di livello {value}."
    narrow: Di quale difficoltà?
    least: più facile~/più facili, più semplice~/più semplici
    most: più difficile~/più difficili, m:più impegnativo~/più impegnativi, f:più impegnativa~/più impegnative
    patterns: ["che sia {adjective}", "{noun}"]
    questions: ["*quanto è (difficile|impegnativo|impegnativa)* {subject}"]
    values:
      easy: facile~/facili, semplice~/semplici, f:leggera~/leggere, blu~, f:azzurra~/azzurre, per principianti, poco impegnativ(o|a|i|e)
      medium: m:intermedio~/intermedi, f:intermedia~/intermedie, m:medio~/medi, f:media~/medie, f:rossa~/rosse, di media difficoltà
      hard: difficile~/difficili, m:impegnativo~/impegnativi, f:impegnativa~/impegnative, f:nera~/nere, per esperti
  length:
    words: lunghezza
    cues: lung(o|a|hi|he), cort(o|a|i|e), brev(e|i)
    phrase: "{things} (lunghezza: {value})"
    says: "{name} misura {value}."
    most: m:più lungo~/più lunghi, f:più lunga~/più lunghe
    least: m:più corto~/più corti, f:più corta~/più corte, più breve~/più brevi
    patterns: ["(di|che misuri) {amount}", "{amount}"]
    questions: ["*quanto è (lungo|lunga)* [{subject}]", "*quanti (km|chilometri)* (è|misura) {subject}"]
  ascent:
    words: dislivello, salita
    cues: salita, salire
    phrase: "{things} (dislivello: {value})"
    most: m:più ripido~/più ripidi, f:più ripida~/più ripide, più dislivello
    least: più pianeggiante~/più pianeggianti, meno dislivello
    patterns: ["con {amount} di *dislivello*"]
    questions: ["quanto *dislivello* ha {subject}"]
  duration:
    words: durata, tempo di (percorrenza|cammino)
    phrase: "{things} (durata: {value})"
    says: "{name} richiede {value}."
    least: più veloce~/più veloci
    patterns: ["(di|che duri|da fare in) {amount}"]
    questions: ["*quanto dura* [{subject}]", "*quanto [tempo] (ci vuole|ci si mette|ci mette|impiega)* [per {subject}]"]
  snowDepth:
    words: altezza della neve, innevamento, bollettino neve, (situazione|condizioni) [della] neve
    card: "{value} di neve"
    says: "{name} segnala {value} di neve."
    most: più neve
    questions: ["*quanta neve* c'è [(a|sul|sulla) {subject}]", "*(quanta neve|quanti centimetri di neve)* (c'è|hanno)", "*com'è la neve* [(a|sul) {subject}]"]
  running:
    card: non in funzione
    words: in funzione, in servizio, funzionante~/funzionanti, m:attivo~/attivi, f:attiva~/attive
    label: in funzione
    phrase: "{things} ora in funzione"
    excluded_phrase: "{things} ora non in funzione"
    says: "{name} è in funzione."
    denies: "{name} non è in funzione."
    questions: ["{subject} *funziona* [{time}]", "{subject} è {noun} [{time}]"]
    requests: ["quali {plural} *funzionano* [{time}]", "quali {plural} sono {noun} [{time}]"]
  wifi:
    words: wifi, wi-fi, internet, connessione [internet|a internet], (wifi|wi-fi|internet) (gratis|gratuito)
    label: il wifi
    with: wifi
  parking:
    words: parcheggio, parcheggio gratuito, parcheggio gratis, posto auto, garage, parcheggiare, posteggio
    label: il parcheggio
    with: parcheggio
  pets:
    words: animali, cani, animali domestici, cane, pet friendly~, dog friendly~, cagnolino, cagnolina, cagnetto, cucciolo, gatto, gatti, labrador, bassotto, amici a quattro zampe
    phrase: "{things} dove gli animali sono ammessi"
    excluded_phrase: "{things} dove gli animali non sono ammessi"
    says: "{name} accetta animali."
    denies: "{name} non accetta animali."
    patterns: ["che (accetti|accetta|accettano|accettino|ammetta) [i] {noun}", "dove (sono ammessi|accettano|posso portare) [i|il] {noun}"]
    questions: ["posso portare il [mio] *cane* [a {subject}]", "[{subject}] (accetta|accettano|ammette) [i] *(cani|animali)*", "i *cani* sono ammessi [a {subject}]"]
  wheelchair:
    why: accessibile in sedia a rotelle
    idea_phrase: "{things} per chi è in sedia a rotelle"
    categories: senza barriere, accessibile ai disabili
    words: accesso senza barriere, accessibile~/accessibili, senza barriere [architettoniche], sedia a rotelle, accesso [per] disabili, disabili, carrozzina, carrozzella, mobilità ridotta, accessibil(e|i) (ai disabili|in sedia a rotelle|in carrozzina|con la sedia a rotelle)
    label: un accesso senza barriere
    with: accesso senza barriere
  familyFriendly:
    why: per bambini
    idea_phrase: "{things} per bambini"
    categories: "[per] (famiglie|bambini), famiglia, con [i] bambini"
    words: servizi per bambini, per famiglie~, per bambini~, adatt(o|a|i|e) (ai bambini|a bambini|alle famiglie|a famiglie), a misura di (bambino|famiglia), family friendly
  evCharging: {words: "ricarica per auto elettriche, colonnin(a|e) [di ricarica|elettrica], colonnin(a|e) per (l'auto elettrica|auto elettriche), auto elettrica, ricarica [elettrica], wallbox, stazione di ricarica, (ricaricare|caricare) l'auto [elettrica], ricarica [per l'] auto elettrica", label: la ricarica per auto elettriche, with: ricarica per auto elettriche}
  sauna: {words: sauna/saune, label: la sauna, with: sauna}
  pool: {words: "piscina, piscina (coperta|interna|esterna|scoperta|all'aperto)", label: la piscina, with: piscina}
  spa: {words: "centro benessere, spa, wellness, (area|zona|centro) (wellness|benessere)", label: un centro benessere, with: centro benessere}
  gym: {words: "palestra, (sala|area|centro) fitness", label: la palestra, with: palestra}
  breakfast: {words: "colazione, prima colazione, colazione (inclusa|compresa)", label: la colazione, with: colazione}
  vegetarian: piatti vegetariani, m:vegetariano~/vegetariani, f:vegetariana~/vegetariane, (opzioni vegetariane|cucina vegetariana|menù vegetariano), senza carne, non (mangio|mangia|mangiamo) carne
  vegan: piatti vegani, m:vegano~/vegani, f:vegana~/vegane, (opzioni vegane|cucina vegana|menù vegano), vegan
  glutenFree: piatti senza glutine, senza glutine~, per celiaci~, gluten free, celiac(o|a|i), celiachia, intollerante al glutine
  outdoorSeating: tavoli all'aperto, terrazza, dehors, (posti|tavolini) all'aperto, (tavoli|sedersi) fuori, tavoli (esterni|all'esterno), (mangiare|cenare|pranzare) (fuori in terrazza|in giardino), all'aperto
  takeaway: {words: "asporto, da asporto~, d'asporto, take away, da portare via", label: il servizio da asporto, with: servizio da asporto}
  delivery: {words: "consegna a domicilio, a domicilio, consegne a domicilio, delivery", label: la consegna a domicilio, with: consegna a domicilio}
  freeEntry: {words: "ingresso gratuito, ingresso libero, entrata (libera|gratuita), gratis~, m:gratuito~/gratuiti, f:gratuita~/gratuite", label: l'ingresso gratuito, with: ingresso gratuito}
  audioGuide: {words: audioguida/audioguide, label: l'audioguida, with: audioguida}
  rental: {words: "noleggio attrezzatura, noleggio", label: il noleggio dell'attrezzatura, with: noleggio dell'attrezzatura}
  loop:
    words: anello, ad anello~, circolare~/circolari
    label: percorso ad anello
    phrase: "{things} ad anello"
    excluded_phrase: "{things} non ad anello"
    says: "{name} è un percorso ad anello."
    denies: "{name} non è un percorso ad anello."
  floodlit: {words: "illuminazione notturna, m:illuminato~/illuminati, f:illuminata~/illuminate, sci notturno, in notturna", label: l'illuminazione notturna, with: illuminazione notturna}
  bikeTransport: {words: "trasporto bici, trasporto (biciclette|delle bici), (portare|trasportare|trasporta|trasportano) (la|le) bici", label: il trasporto bici, with: trasporto bici}
  cardPayment:
    words: pagamento con carta, carta di credito/carte di credito, pagare con [la] carta [di credito], pagare (con il|col) bancomat, POS
    label: il pagamento con carta
    with: pagamento con carta
  halal: piatti halal, halal~
  kosher: piatti kosher, kosher~
  liveMusic: musica dal vivo, musica live
  airConditioning: {words: "aria condizionata, climatizzatore, m:climatizzato~/climatizzati, f:climatizzata~/climatizzate", label: l'aria condizionata, with: aria condizionata}
  balcony: {words: balcone/balconi, label: il balcone, with: balcone}
  elevator: {words: ascensore, label: l'ascensore, with: ascensore}
  nonSmoking: camere per non fumatori, per non fumatori~, non fumatori
  sky:
    values: {sunny: sereno, partly cloudy: parzialmente nuvoloso, cloudy: nuvoloso, fog: nebbia, rain: pioggia, sleet: nevischio, snow: neve, thunderstorm: temporali}
  indoor:
    words: al coperto, al chiuso
    why: al coperto
    phrase: "{things} al coperto"
    excluded_phrase: "{things} non al coperto"
    idea_phrase: "{things} al coperto"
    says: "{name} è al coperto."
    denies: "{name} non è al coperto."
    categories: al (coperto|chiuso), [in caso di|con la] pioggia, [in caso di] maltempo, brutto tempo, quando piove
  outdoor:
    words: all'aria aperta, a cielo aperto
    why: all'aperto
    phrase: "{things} all'aperto"
    excluded_phrase: "{things} non all'aperto"
    idea_phrase: "{things} all'aperto"
    says: "{name} è all'aperto."
    denies: "{name} non è all'aperto."
    categories: all'aperto, all'aria aperta
  highlight:
    words: stato di imperdibile
    why: da non perdere
    phrase: "{things} da non perdere"
    excluded_phrase: "{things} fuori dagli imperdibili"
    idea_phrase: "{things} da non perdere"
    says: "{name} è tra le cose da non perdere."
    denies: "{name} non è tra le cose da non perdere."
    categories: imperdibil(e|i), da non perdere
  minAge:
    words: età minima, limite di età
    card: da {value} anni
    says: "L'età minima per {name} è di {value} anni."
  maxAge:
    words: età massima
    card: fino a {value} anni
    says: "L'età massima per {name} è di {value} anni."
