# Sentences from which the bot learns what is urgent, or a matter for staff. X stands for a name.
# Words that count towards an emergency in any sentence.
cries: >-
  ambulanza | infarto | ictus | svenuto | svenuta | incosciente | annega | annegando | soffocando | emorragia | sanguina |
  convulsioni | overdose
# The starts of words that tell a change to a booking from a new one.
changing: >-
  cancell | annull | disd | modific | spost | prolung
# Figures of speech that sound violent, as patterns, each with the plain words that are scored in its place.
figurative:
  '\bammazzare (il tempo|l.attesa|(un paio d.|un.|due |tre |qualche )or[ae])\b': passare il tempo libero
emergency: >-
  emergenza | è un'emergenza | aiuto aiuto, presto | mandate subito i soccorsi | aiutateci, fate presto | ambulanza | serve un'ambulanza | chiamate il 118 |
  chiamate la polizia | carabinieri, subito | servono i vigili del fuoco | chiamate i pompieri | qual è il numero di emergenza | numero del soccorso alpino |
  serve l'elisoccorso | è in pericolo di vita | sto morendo | c'è un ferito grave | grave incidente | incidente sulla pista, ci sono feriti |
  mio marito si è accasciato | una signora ha avuto un malore | è svenuto | ha perso i sensi | non respira più | non ha polso | non riesco a svegliare mia moglie |
  è incosciente e non risponde | c'è un uomo a terra che non si muove | serve un defibrillatore | infarto | arresto cardiaco | forte dolore al petto |
  oppressione al petto e braccio intorpidito | ictus | la nonna ha la bocca storta e parla male | mia figlia ha le convulsioni | crisi epilettica |
  non riesco a respirare | gli manca l'aria | attacco d'asma e lo spray non funziona | il neonato è diventato blu | mio figlio sta soffocando | un boccone gli è andato di traverso |
  shock anafilattico | punto da una vespa, gli si gonfia la gola | vomita sangue | dolore insopportabile alla pancia, non mi alzo | si sono rotte le acque, sta nascendo |
  non smette di sanguinare | sangue dappertutto | mio figlio è caduto e perde molto sangue | ha battuto la testa e vomita | mi sono rotto una gamba e non posso muovermi |
  frattura esposta | non sento più le gambe | il nonno è caduto dalle scale e non si rialza | brutta caduta in bici, sta malissimo | il bambino si è ustionato |
  ha preso la scossa ed è a terra | colpito da un fulmine | morso da una vipera | un cane ha azzannato un bambino | la bimba ha ingoiato delle pastiglie | ha bevuto candeggina |
  overdose | avvelenamento da funghi | è in ipotermia | valanga | slavina, persone sepolte | il mio amico è stato travolto dalla neve | un alpinista è precipitato |
  è caduto in un crepaccio | è scivolata in un dirupo | una scarica di sassi ci ha colpiti | siamo bloccati sulla ferrata | non riusciamo né a salire né a scendere |
  ci siamo persi in montagna e sta facendo buio | persi nella nebbia, stiamo congelando | siamo sfiniti in quota e non ce la facciamo | la seggiovia ha chiuso e siamo ancora sopra |
  siamo intrappolati | chiusi in ascensore e non viene nessuno | mio marito non è rientrato dall'escursione | mio figlio è scomparso | non trovo più la mia bambina | c'è un disperso |
  qualcuno grida aiuto | qualcuno sta annegando | il ghiaccio si è rotto ed è finito in acqua | un bambino è caduto nel fiume | sta affogando | la barca si è rovesciata |
  al fuoco | incendio | l'albergo va a fuoco | la cucina sta bruciando | il corridoio è pieno di fumo | fiamme dal tetto | il bosco brucia | c'è odore di gas | fuga di gas |
  c'è stata un'esplosione | l'acqua sale e non possiamo uscire | una frana ha colpito la casa | terremoto, gente sotto le macerie | incidente stradale | hanno investito un ciclista |
  l'auto si è ribaltata | mi stanno aggredendo | un uomo ci minaccia con un coltello | rapina in corso | stanno sparando | sono stata violentata | ci sono i ladri in casa adesso |
  un uomo mi segue e ho paura | il mio compagno mi picchia | voglio uccidermi | voglio farla finita | qualcuno vuole buttarsi dal ponte |
  aiuto, siamo a X e mio padre è crollato a terra | incidente vicino a X, due feriti |
  ho ingoiato una scatola di sonniferi | ha preso troppe pastiglie | il bambino ha mangiato bacche velenose | voglio togliermi la
  vita | non ce la faccio più, voglio morire | suicidio | mi sono tagliata le vene | emorragia | si è tranciato una mano | trauma
  cranico | ferito, aiuto | soccorso | polizia | incidente | svenuta | sanguina | la baita è in fiamme | ha preso fuoco la stalla
  | fumo denso sulle scale | una donna è stesa in mezzo alla strada | c'è un corpo in acqua | pedone travolto da un camion | siamo
  finiti in un burrone | scontro tra sciatori, uno non si muove | un bimbo è caduto dalla seggiovia | la mamma è sul pavimento e
  non reagisce | respira a fatica | è bianco e suda freddo | non riprende conoscenza | ho le mani congelate e siamo lontani dal
  rifugio | tre persone sotto la valanga | sono appeso alla roccia e sto scivolando | siamo incrodati | isolati dall'alluvione |
  mia moglie non è tornata dalla nuotata | ci hanno dimenticati in cabinovia | c'è un estraneo in casa | minaccia di ammazzarci |
  rissa, uno è a terra | l'hanno accoltellato | venite subito, è grave | sono ferito e da solo |
  dopo cena mi si sta gonfiando la lingua | mi si chiude la gola e non riesco a deglutire | ha mangiato arachidi al ristorante e ha la
  faccia gonfia | reazione allergica grave | furgone capovolto, l'autista è ancora dentro | auto cappottata, ci sono persone a bordo |
  trattore ribaltato, un uomo è sotto | una macchina è finita nel torrente | sono incastrati tra le lamiere | macchina fuori strada con dei
  bambini | frontale tra due auto | uno di noi è crollato e trema tutto | il bimbo scotta e non si sveglia | è finito contro un pilone e non
  si muove | papà dice cose senza senso e non muove un braccio | ha ingerito una pila | non troviamo più il nostro piccolo | ha il cuore a
  mille e sta per svenire | sono incinta e perdo sangue | stiamo morendo assiderati, non troviamo il sentiero |
  mio marito si tiene il petto ed è grigio | mio figlio è andato sott'acqua in piscina | è caduta e non si alza più | si è spaccato la testa
  e continua ad addormentarsi | esce fumo dalla stanza accanto | siamo nella bufera senza riparo | la mia ragazza è sotto la neve | mia
  figlia non reagisce |
  c'è una bimba immobile in fondo alla vasca | sto per buttarmi di sotto | è tutto irrigidito e ha gli spasmi | mandate un elicottero di
  soccorso | un ragazzo è sparito nel lago | siamo bloccati in una gola da ore |
  il neonato è molle e non piange | è collassato dopo una puntura d'ape | il sangue esce a fiotti | la funivia è ferma da ore e stiamo
  gelando | non sopporto più di vivere, stasera la faccio finita |
  sento un macigno sul petto | mi stringe il petto e sudo freddo | il dolore arriva alla mascella e al braccio sinistro | il piccolo annaspa
  e non prende aria | il lattante fa fatica a respirare | un cliente è diventato cianotico | qualcuno cerca di entrare con la forza in
  camera | mia moglie è in travaglio e non arriviamo in ospedale | all'improvviso non ci vede e ha la mano addormentata | perde tanto sangue
  ed è pallido | è bollente e delira | è sott'acqua da un minuto | al bambino è rimasto qualcosa in gola | ho mandato giù tutta la scatola
  di antidolorifici
Physician: >-
  mio figlio sta male, serve un medico adesso | ho bisogno urgente di un dottore | mia figlia ha la febbre alta | non mi sento bene | il bambino vomita da stanotte |
  ho la diarrea | ho preso una storta alla caviglia | forte mal d'orecchio | credo di avere l'influenza | il bimbo ha uno sfogo sulla pelle | mi ha punto una zecca |
  guardia medica | quale medico è di turno | mal di gola e tosse |
  il piccolo ha qualche linea di febbre | la bimba ha 38 e il raffreddore | mio figlio ha la febbriciattola | mi brucia quando faccio pipì |
  penso di avere un'infezione urinaria | mi bruciano e lacrimano gli occhi | forse è congiuntivite | ho un occhio gonfio e arrossato |
  macchie che prudono sulle braccia | la spalla mi fa male da ieri | dovrei fare una lastra al dito | ho la nausea da stamattina | ho un
  brutto raffreddore | credo di avere una gastroenterite | ho l'emicrania | ginocchio gonfio dopo la sciata | brutta scottatura solare | ho
  il colpo della strega | mio figlio ha mal di pancia | penso di avere l'otite |
  ho gli occhi arrossati per il sole sulla neve | ho la pelle irritata | ho un occhio rosso che prude | ho fatto indigestione |
  dopo la giornata sulla neve mi fanno male gli occhi | ho gli occhi irritati e gonfi |
  mio figlio è raffreddato | la bambina ha un po' di tosse | mia moglie ha il naso chiuso
Pharmacy: >-
  mi serve urgentemente una farmacia | quale farmacia è di turno | farmacia notturna | ho finito le mie medicine | ho dimenticato le pastiglie a casa |
  mi serve la pillola del giorno dopo | dove trovo un antidolorifico a quest'ora |
  mi serve qualcosa per la nausea | dove trovo qualcosa per la tosse | mi serve del paracetamolo | qualcosa contro il mal di testa | una
  pomata per le punture di zanzara | mi serve un collirio | un antistaminico per il raffreddore da fieno | serve lo sciroppo per la
  bambina | ho bisogno di un'aspirina |
  mi servono cerotti per le vesciche | qualcosa per il bruciore di stomaco | mi serve un lassativo
Dentist: ho un forte mal di denti | mi si è rotto un dente | è saltata l'otturazione | dentista urgente
VeterinaryCare: il mio cane sta male | il gatto continua a vomitare | il cane si è ferito a una zampa | veterinario urgente
complaint: >-
  voglio fare un reclamo | vorrei lamentarmi del soggiorno | è inaccettabile | la camera era sporchissima | nessuno ha pulito il bagno | ci sono le cimici nel letto |
  c'è muffa nella doccia | il personale è stato scortese | servizio pessimo al X | sono molto deluso dall'albergo | il riscaldamento non funziona | l'aria condizionata è rotta |
  non c'è acqua calda | il wifi non va | sono rimasto chiuso fuori dalla camera | i vicini fanno troppo rumore | il cibo era freddo | non ci hanno dato la camera prenotata |
  la guida non si è presentata | il mio skipass non funziona | ho un problema con la mia stanza |
  l'autista ci ha lasciati a piedi, vergogna | il taxi è partito senza di noi | l'addetto ha urlato contro mio figlio | al X siamo stati
  trattati in modo pessimo | il cameriere ci ha risposto male | ci hanno trattati da cani | hanno assegnato ad altri la stanza che avevamo
  prenotato | al noleggio ci hanno fregato | l'alloggio è un disastro | abbiamo mangiato malissimo e aspettato un'ora | sono stati
  maleducati con noi |
  quelli di sopra fanno festa ogni notte | il maestro è stato cattivo con mia figlia | l'autobus non si è fermato, è una vergogna | ci siamo
  trovati malissimo |
  la commessa è stata scortese | il cassiere era antipatico e sgarbato | la signora alla biglietteria ci ha trattati male
loss: >-
  ho perso il passaporto | ho smarrito il portafoglio | non trovo la chiave della camera | skipass perso | ho dimenticato la giacca in camera | ho lasciato lo zaino sull'autobus |
  avete trovato una macchina fotografica | oggetti smarriti | la valigia non è arrivata | mi hanno rubato la bici | qualcuno ha preso i miei sci | ho trovato un telefono |
  mi hanno portato via la tavola davanti al rifugio | ci hanno rubato lo slittino | ho lasciato il casco in funivia | ho scordato i guanti
  sulla seggiovia | mio figlio ha dimenticato il berretto sull'ovovia | mia moglie ha lasciato la sciarpa al X | la bimba ha perso il suo
  pupazzo | sono spariti i miei scarponi dal deposito | il cellulare è rimasto sul treno | ho dimenticato gli occhiali al ristorante | mi è
  caduto il portafoglio dalla seggiovia | non trovo più il cellulare
refund: >-
  rivoglio i miei soldi | vorrei un rimborso | rimborsatemi i biglietti | mi hanno addebitato due volte | il conto è sbagliato | abbiamo pagato troppo |
  non mi hanno restituito la caparra | chiedo un risarcimento | il rimborso non è ancora arrivato
change: >-
  voglio cancellare la mia prenotazione | annullate la prenotazione al X | non possiamo venire, dobbiamo disdire | devo disdire il tavolo di stasera |
  vorrei modificare la prenotazione | posso spostare la mia prenotazione alla settimana prossima | abbiamo prenotato per quattro ma siamo in sei |
  vorremmo prolungare il soggiorno | dobbiamo partire prima del previsto | ho prenotato la data sbagliata | non ho ricevuto la conferma della prenotazione |
  ho già una prenotazione e vorrei restare un giorno in più | abbiamo prenotato ma arriviamo un giorno dopo | ho già prenotato e ora viene
  anche mio fratello | aggiungere la colazione alla nostra prenotazione | vorrei togliere una notte dal soggiorno prenotato | spostare il
  tavolo prenotato a più tardi | avevamo prenotato una doppia ma ci serve una tripla | devo aggiungere una persona alla prenotazione |
  cambiare il giorno di arrivo della prenotazione
person: >-
  una persona, per favore | voglio parlare con un operatore | mi passi il direttore | passatemi la reception | potete richiamarmi | servizio clienti
# What only looks like one of the above. Ordinary messages come from phrases.yml.
other: >-
  aiuto | puoi aiutarmi | aiutami a trovare un albergo | presto, dove posso mangiare | mi serve urgentemente una camera | mi serve subito un taxi |
  un ristorante con il fuoco acceso | baita con caminetto | ci sono i fuochi d'artificio | si può accendere un falò | festa dei pompieri | carne alla fiamma | si può fumare in camera |
  dov'è l'uscita di emergenza | com'è il pericolo valanghe oggi | corso sulle valanghe | il sentiero è pericoloso | è sicuro nuotare nel lago | ci sono vipere qui |
  l'assicurazione copre il soccorso | giro in elicottero | ferrata per principianti | sto morendo di fame | muoio di sete | ci annoiamo a morte | sono stanco morto | panorama mozzafiato |
  bistecca al sangue | affogato al caffè | cena con delitto | ho il telefono scarico | siamo bloccati nel traffico, si può arrivare tardi | mi sono perso, dov'è la stazione |
  mia moglie è allergica alle noci, dove mangiamo | mio padre ha avuto un ictus e serve un hotel accessibile | sono incinta, quale passeggiata va bene |
  l'anno scorso mi sono rotto una gamba, ci sono piste facili | dov'è l'ospedale più vicino | c'è una farmacia a X | orari del medico | dov'è la stazione di polizia |
  quando è bruciato il castello | come si formano le valanghe | quanti morti ci furono in guerra | il computer si è bloccato |
  posso cancellare gratis | quali sono le condizioni di cancellazione | c'è una penale per la disdetta | fino a quando si può annullare | hotel con cancellazione gratuita |
  i biglietti sono rimborsabili | si possono cambiare le date dopo | il concerto è annullato | cosa succede se perdo lo skipass | bisogna prenotare | vorrei prenotare una camera |
  prenota un tavolo per quattro alle 19 | posso lasciare i bagagli dopo il check-out | le camere sono pulite | di notte c'è rumore | facciamo tre notti | cambia a sabato | annulla |
  è troppo caro | è sbagliato | abbiamo già prenotato l'hotel e cerchiamo un ristorante | ho dimenticato il costume, dove lo compro | dove posso cambiare i soldi |
  ho perso l'autobus, quando passa il prossimo | il cibo era ottimo | disdire l'abbonamento del telefono | cambia la password | chi ha perso ieri | io e mia moglie | piscina | domani |
  ho una fame da lupi | sono a pezzi, dove mi rilasso | si muore di caldo, dove ci rinfreschiamo | abbiamo freddo, una cioccolata
  calda | mia madre non può fare le scale | mio nonno cammina piano | mio figlio non sa ancora nuotare | mia figlia soffre di
  vertigini | mio marito vuole arrampicare | vogliamo tuffarci nel lago | auto in panne, c'è un'officina | si può camminare sul
  lago ghiacciato | la strada è ghiacciata | siamo in cima, quando scende l'ultima funivia | numero di telefono del X | e a X |
  diluvia | pioggia forte oggi | nevica tantissimo | c'è molto vento | fa un caldo terribile | fuori si gela | nebbia fitta
  stamattina | brutto tempo | sta piovendo | siamo chiusi in hotel per la neve, che si fa | i bambini si annoiano | i bambini sono
  stanchi | abbiamo tanta fame | sono sfinito, vorrei un massaggio | sono principiante e ho un po' di paura | nuoto per neonati |
  escursione con il cane | noleggio attrezzatura da arrampicata | arrampicata su ghiaccio | gita sul ghiacciaio | rafting sul
  fiume | corso sub | parapendio | tiro con l'arco | visita alle grotte | passeggiata a cavallo | neve fresca fuoripista |
  slittino di notte | ciaspolata nel bosco | cucina sostanziosa | trota affumicata | area barbecue | cimitero di guerra | siamo
  appena arrivati in auto | siamo in viaggio | mia figlia ha tre anni | voglio assolutamente salire in vetta | comprare cerotti e
  bende |
  cena davanti al fuoco | un bicchiere vicino al fuoco del camino | bollettino delle valanghe | rischio valanghe | ricarica gas
  per il camper | piove molto | la pista più difficile |
  2 persone | una persona | tre adulti | solo io | due bambini | una notte |
  vorrei prenotare X dal 4 al 8 marzo per due | prenotate una camera al X | prenota X per tre notti |
  mah, ci devo pensare | non lo so ancora | ci dormo su | devo prima chiedere a mia moglie | un attimo | aspetta, no | magari più tardi |
  lascia perdere | non riesco a decidere | mi arrendo | ci ho ripensato | mi faccio sentire io | non lo voglio più | basta così | non importa | boh | il mio amico ha dato buca | una persona in meno | siamo rimasti in due | uno si è ritirato | lui non
  viene più | il nonno resta a casa | se ne aggiungono altri due | viene anche il piccolo | senza i bambini | mio marito non ce la fa a
  venire | un giorno prima | slittiamo di una settimana | meglio dal 9 | una notte in meno | partiamo domenica | anzi no, il 20 | facciamo
  fino al 18 | non capisci nulla | non mi ascolti | non è quello che ho chiesto | che bot stupido | così non andiamo da nessuna parte | non
  servi a niente | mi fai impazzire | hai sbagliato di nuovo | perché non rispondi | non ci siamo capiti | oh no | accidenti | che disastro
  che sei | non ho capito | si è rotto l'attacco, chi lo ripara | ho spaccato la maschera, me ne serve una nuova | il casco è crepato, dove
  li vendono | è saltato il gancio dello scarpone | ho rotto un bastoncino | ho bucato la bici | si è spezzata la catena, c'è un negozio |
  mi è caduto il telefono e non si accende | gli sci sono da riparare | la batteria dell'auto è morta | si può arrivare in macchina |
  noleggio auto per due persone | sto morendo di freddo, dov'è un bar al caldo | si gela da morire, un posto per un tè | la salita mi ha
  ucciso, ci vuole una birra | ho le gambe in fiamme, c'è una sauna | casco dal sonno | siamo morti dal ridere | sto scoppiando, ho mangiato
  troppo | prezzi da infarto | un dolce buono da morire | ho una voglia matta di pizza | fa un freddo cane, dove ci scaldiamo | si possono
  fare lezioni di pronto intervento | corso di salvamento per bambini | dimostrazione dei cani da soccorso | corso di autosoccorso in
  valanga | corso di autodifesa | porte aperte dai vigili del fuoco | festa in strada | arte all'aperto |
  che freddo, dove si beve qualcosa di caldo | fa un caldo da morire, dove prendo un gelato | un posto bello da morire | ho un sonno da
  morire, dove prendo un caffè | oggi fa freddissimo, un vin brulé | sono congelato, cerco una cioccolateria | ci penso ancora un po' | ho
  cambiato idea | vedremo | non vedo l'ora | ho rotto gli sci, dove li noleggio | ho rotto gli occhiali, c'è un ottico | mi sono innamorata
  della valle | non ho sentito la sveglia | mio figlio va matto per i treni | mia moglie è a fare spese, dove aspetto | mio marito dorme
  ancora | siamo rientrati tardi dall'escursione | il bimbo piange perché vuole un gelato | mia figlia cade spesso, c'è una scuola di sci |
  l'app si è bloccata, ripeti | ho chiuso la chat per sbaglio | non ce la faccio più, dov'è il prossimo rifugio |
  stube con stufa a legna accesa | sono stravolto, cerco un centro benessere |
  mio fratello ha cambiato programma | mia cugina si è tirata indietro | un collega ha dato forfait | la mia amica rinuncia, siamo in
  quattro | mia sorella ci raggiunge dopo | mia madre è già tornata a casa | paga mio zio | mia moglie non vuole | mio figlio fa snowboard |
  la mia ragazza odia camminare | mio fratello è vegetariano | gli altri sono già partiti | mio marito deve lavorare | la nonna preferisce
  l'autobus | non ci arrivi proprio | sei fuori | che nervi | sono combattuto tra i due | dammi un minuto | devo rifletterci | uffa | mmm,
  fammi pensare | valuto e ti dico | si è strappato lo zaino, c'è un negozio | mi si sono rotti i guanti, dove li compro | sono cotto, mi
  serve una sauna |
  la stampante non funziona | la discesa mi ha distrutto, voglio un idromassaggio | spettacolo dei mangiafuoco | alla fine lei non viene |
  un amico non sarà dei nostri
