# What tells a wish from chatter. Entries are parted by bars, and the words of a wish stand between stars.
nouns: >-
  bidet | cassaforte | zanzariere | angolo cottura | lavastoviglie | stendino | divano letto | soppalco | culla |
  scaldabiberon | seggiolone | miniclub | gonfiabili | altalene | calcetto | campo da padel | bocce | biliardino |
  maneggio | canoe | pedalò | ombrelloni | spiaggia privata | ormeggio | vista mare | pergolato | uliveto | limonaia |
  orto | chiostro | porticato | torre panoramica | cripta | mosaici | sculture | reperti etruschi | fossili | carrozze |
  strumenti musicali | realtà virtuale | laboratori didattici | visite guidate | guardaroba | archivio | auditorium |
  via ferrata | bivacco | sorgente | laghetto | trincee | ponte tibetano | staccionata | seggiovia | ciaspole |
  motoslitta | pattinaggio | mongolfiera | immersioni | degustazione di oli | forno a legna | brace | fritto misto |
  cozze | baccalà | risotto | tortellini | lasagne | polenta | canederli | porchetta | arrosticini | tagliere di salumi
  | burrata | carciofi | focaccia | piadina | arancini | cannoli | tiramisù | granita | cornetti | cioccolata calda |
  caldarroste | spritz | grappa | bollicine | vino sfuso | centrifughe | ginseng | apericena | mezze porzioni | menù
  fisso | buoni pasto | pianobar | dj set | cabaret | tombola | maxischermo | saletta riservata | pensione completa |
  facchino | navetta | noleggio scooter | officina | lavanderia a gettoni | parrucchiere | edicola | ceramiche |
  merletti | borse in pelle | gioielli | profumi | fumetti | presepi | aceto balsamico | zafferano | confetture |
  sandali | occhiali da sole | ricariche telefoniche | sartoria | confezioni regalo | fotocopie | defibrillatore |
  videosorveglianza | accappatoi | tisaneria | scrivania | stufa a pellet | fattoria didattica
adjectives: >-
  tranquillo | silenzioso | intimo | appartato | panoramico | ombreggiato | soleggiato | fresco | ventilato | luminoso |
  ampio | raccolto | storico | rinascimentale | romanico | ottocentesco | ristrutturato | tipico | casereccio | ruspante
  | raffinato | informale | giovanile | mondano | sfarzoso | spartano | bohémien | insolito | artigianale | biologico |
  ecosostenibile | piccante | leggero | crudista | analcolico | insonorizzato | riscaldato | recintato | custodito |
  pianeggiante | ripido | sterrato | ciclabile | impegnativo | breve | innevato | balneabile | sabbioso | costiero |
  collinare | sotterraneo | multimediale | itinerante | notturno | naturista | inclusivo | ipoallergenico | rimborsabile
  | poco frequentato | vintage
clauses: >-
  che accetti *Satispay* | dove si possa *cenare a lume di candela* | per una *festa di laurea* | ricavato in un
  *vecchio frantoio* | sul *lungomare* | fuori dalla *ZTL* | con *camere comunicanti* | senza *coperto* | a *conduzione
  familiare* | immerso nei *vigneti* | che faccia la *pasta a mano* | dove *ballare il tango* | per la *prima comunione*
  | a picco sulla *scogliera* | lontano dalla *movida* | con prodotti a *chilometro zero* | adatto ai *neonati* |
  frequentato da *universitari* | dedicato al *cinema muto* | sulla *Grande Guerra* | che esponga *arte africana* | dove
  *parlino russo* | raggiungibile in *traghetto* | con *ingresso indipendente* | che non chieda la *caparra* | per *fare
  smart working* | affacciato sulla *piazza* | dentro un *castello* | che organizzi *gite in barca* | dove *vedere la
  partita* | con *soffitti a volta* | per un *pranzo aziendale* | gestito da *suore* | che serva *selvaggina* |
  segnalato da *Slow Food* | vicino al *casello* | dove *assaggiare formaggi* | che *consegni a domicilio* | con *travi
  a vista* e *camino* | per *pellegrini* | in un *borgo medievale* | che *emetta fattura* | dove *partecipare alla
  vendemmia* | senza *moquette* | ai piedi del *ghiacciaio* | che affitti *sci da fondo* | con *percorso tattile* | per
  *camionisti* | arredato in *stile liberty* | dove *avvistare delfini* | che abbia *letti singoli* | convenzionato con
  le *terme* | per le *nozze d'oro* | in mezzo ai *larici* | che venda *francobolli* | dove *fare meditazione* | con
  *lievito madre* | a due passi dall'*ospedale* | che prepari *pappe* | per una *comitiva di scout* | scavato nella
  *roccia* | dove *lasciare il camper* | con *ping pong* o *freccette* | che usi *energia rinnovabile* | in cui abbiano
  *girato un film* | senza *obbligo di tessera* | per *guardare le stelle cadenti* | all'*ultimo piano* | che permetta
  di *portare la torta* | lungo la *pista ciclabile*
sentences: >-
  mia figlia è *intollerante al lattosio* | deve essere *al coperto* | e come si *timbra il biglietto*? | ci serve un
  *lettino da campeggio* | non sopporto la *musica alta* | mio marito va matto per i *funghi* | niente *scale a
  chiocciola* | si può *pagare alla romana*? | soffro di *vertigini* | abbiamo un *passeggino gemellare* | meglio se c'è
  un *giardino* | le *lenzuola* sono incluse? | vorremmo un *tavolo all'aperto* | sono *incinta* | arriviamo con un
  *furgone* | l'importante è che ci sia il *riscaldamento* | dove posso *prelevare*? | evitiamo i *tornanti* | il nonno
  *cammina col bastone* | mi piacerebbe *pescare* | fanno lo *sconto militari*? | ho bisogno di *ricaricare il
  monopattino* | i bimbi vogliono vedere i *cervi* | non mangiamo *crostacei* | che sia *poco turistico* | serve il
  *casco*? | preferirei la *vasca da bagno* | c'è molta *fila*? | siamo appassionati di *archeologia* | è prevista
  *pioggia*? | vorrei far trovare delle *rose in camera* | per favore niente *buffet* | devo *stampare dei documenti* |
  il *silenzio* è fondamentale | si può *fumare*? | cerco anche un *veterinario* | odio le *zanzare* | ci terrei ad
  avere la *moka* | siamo *una trentina* | quanto costa il *pedaggio*? | la mia compagna adora l'*opera lirica* |
  dobbiamo *depositare gli zaini* | magari con le *amache* | ho il *favismo* | il *cellulare* deve *prendere* | vorremmo
  *fare il bagno* | accettano *assegni*? | escludi i *villaggi vacanze* | mi raccomando, *porzioni abbondanti* | ho
  *paura del buio* | a che ora passa l'*ultima corriera*? | ci vorrebbe un *interprete* | non voglio *condividere il
  bagno* | sarebbe bello *andare a cavallo* | posso *disdire senza penale*? | ho voglia di *gelato al pistacchio* | ci
  portiamo le *tavole da surf* | bisogna *togliersi le scarpe*? | la *reception* dev'essere *sempre presidiata* | mio
  figlio è *autistico* e non regge la *folla*
chatter: >-
  ciao | buongiorno a tutti | salve | buonasera | ehilà | come va? | gentile assistente | grazie mille | ti ringrazio di
  cuore | gentilissimo | grazie in anticipo | sei un mito | mi hai salvato | scusa il disturbo | perdona l'insistenza |
  ho sbagliato a scrivere | colpa del correttore | mi sono spiegato male | abbi pazienza | non so che pesci pigliare |
  siamo indecisi | boh | ci devo pensare | cambio idea di continuo | brancolo nel buio | per me è uguale | non abbiamo
  pretese | ci adattiamo | va benissimo | ah ecco | ho capito | d'accordo | non male | mah, non mi convince | peccato |
  lascia stare | ricominciamo da capo | ottimo, proprio così | caspita che velocità | non ci avevo pensato | buono a
  sapersi | hai ragione | siamo in ferie | non sono della zona | è la prima volta che veniamo | siamo appena atterrati |
  manco da una vita | faccio l'impiegato | ho bisogno di staccare la spina | ce ne hanno parlato benissimo | i miei
  nonni erano di queste parti | tocca sempre a me organizzare | siamo di passaggio | abbiamo deciso all'ultimo | è stato
  un anno pesante | ci piace viaggiare | ho vinto questo viaggio | vengo a trovare un'amica | che ne dici? | hai qualche
  dritta? | accetto consigli | mi affido a te | fai tu | stupiscimi | tu cosa faresti? | ogni spunto è gradito |
  sentiamo un po' | illuminami | non vedo l'ora | che emozione | siamo al settimo cielo | evviva | finalmente si parte |
  sarà uno spasso | lo sognavo da tempo | finora tutto stupendo | che meraviglia | buona giornata | cordiali saluti | a
  presto | un abbraccio | alla prossima | buon lavoro | fai con calma | una domandina | ah, dimenticavo | già che ci
  sono | tanto per sapere | sarà una sciocchezza | non sono pratico di queste chat | su internet non ci capisco niente |
  ho la testa in confusione | ne parlo con gli altri | poi ti faccio sapere | me lo segno | speriamo bene | ahah | tutto
  qui | un attimo | eccomi di nuovo | ci sei? | non so se mi spiego | figurati | ci mancherebbe | dai, proviamo | a
  dirla tutta non ho programmi | chiedo per un amico | approfitto della tua disponibilità | ultima cosa e poi smetto |
  vabbè
asking: >-
  cerco | vorrei | mi consigli | trovami | mostrami | mi servirebbe | avrei bisogno di | conosci per caso | c'è |
  sapresti indicarmi | potrebbe cortesemente segnalarmi | suggeriscimi | dammi | dimmi | visualizza | localizza | avvia
  una ricerca per | elenca | seleziona | individua | estrai dall'archivio | filtra per | carica i risultati per | sono a
  caccia di | siamo alla ricerca di | mi occorre | desidererei | gradirei informazioni su | le scrivo per chiedere di |
  mi chiedevo se esistesse | scovami | beccami | sparami | buttami lì | tirami fuori | rimediami | procurami | proponici
  | hai presente | ti viene in mente | dove trovo | come faccio a reperire | aiutami a scegliere | fammi vedere | ci
  piacerebbe | avremmo in mente | stavo pensando a | mi interessa | punto a | sto valutando | ci vorrebbe | urge | io
  volere | io cercare per favore | tu sapere | indirizzami verso | guidami a | orientami su | fammi il nome di | hai
  sottomano | mi farebbe comodo | sarei grato se mi raccomandasse | si richiede | verifica se risulta | controlla se hai
  | passami | mandami | parlami di | necessito di | sarebbe possibile avere
praise: >-
  bello | buono | carino | decente | adatto | valido | consigliato | possibile | discreto | ottimo | eccellente |
  splendido | fantastico | magnifico | stupendo | gradevole | piacevole | dignitoso | adeguato | idoneo | opportuno |
  meritevole | raccomandabile | eventuale | specifico | determinato | qualsiasi | giusto | perfetto | ideale | figo |
  favoloso | notevole | accettabile | apprezzabile
tails: >-
  che mi consiglieresti | se esiste | da provare | per il nostro soggiorno | che valga la pena | se non ti dispiace |
  quando puoi | a tua scelta | tanto per cominciare | o qualcosa del genere | per noi | se possibile | che faccia al
  caso nostro | da tenere presente | tra quelli che conosci | secondo te | per sicurezza | come alternativa | che meriti
  | su cui andare sul sicuro | per farmi un'idea | da prendere in considerazione | per cortesia | al volo | come si deve
  | che non deluda | per la prossima vacanza | dove andresti tu | se ti capita | di qualunque tipo | da mettere in lista
  | giusto per curiosità | come dicevo | che possa piacerci | a tuo giudizio | senza impegno | se ne hai | per cambiare
  un po' | a cui dare un'occhiata | degno di nota | che ti ispira | per l'occasione | se non chiedo troppo | ad esempio
  | in linea di massima
off_topic: >-
  qual è il prezzo del petrolio? | come si calcola il punteggio in graduatoria? | voglio aprire la partita IVA | il mio
  cane abbaia al postino | chi recita in Una notte al museo? | riassumi la Costituzione italiana | come funziona un
  parco eolico? | il vicino fa rumore col trapano | miglior smartphone per le foto | costruire una piscina richiede
  permessi edilizi? | quanto dura un treno di gomme? | come si compila il libro giornale? | chi ha fondato il Movimento
  5 Stelle? | quanti deputati ha la Camera? | trama del Sentiero dei nidi di ragno | come si mette un albergo a
  Monopoli? | frasi per un biglietto di condoglianze | rinnovo del permesso di soggiorno | ho la vista annebbiata |
  spiegami la tavola periodica | calcola la probabilità di un evento | cos'è una rete locale? | quando scade la prima
  rata del mutuo? | come si monta una cucina Ikea? | scrivi la recensione di un videogioco | esame di guida, domande
  frequenti | prenotare una risonanza magnetica | mappa concettuale su Leopardi | calorie di una pizza | mostra i file
  nascosti | la pensione di reversibilità a chi spetta? | chi ha dipinto la Notte stellata? | come coltivare un pero in
  vaso sul terrazzo? | cos'è il menù contestuale? | verbi irregolari in tedesco | quanto fa 17 per 23? | raccontami una
  barzelletta | come attivo lo SPID? | chi schiero al fantacalcio? | parafrasi del quinto canto dell'Inferno | la
  lavatrice non centrifuga | sei innamorato? | ho litigato con mia suocera | come leggere la busta paga | cos'è un buco
  nero? | traduci questa versione di latino | chi ha vinto Sanremo? | come si toglie la muffa? | inventa una favola |
  teorema di Pitagora | meglio ETF o BTP? | si scrive qual è con l'apostrofo? | non riesco a dormire | installare Linux
  | perché i gatti fanno le fusa? | prepara il mio curriculum | come smettere di fumare | regole della briscola |
  ascendente dello scorpione | quando morì Napoleone? | backup di WhatsApp | esercizi per la cervicale | come si fa la
  maionese? | cos'è la blockchain? | tingere i capelli in casa | contestare una bolletta | slogan per la mia azienda | a
  cosa serve il pancreas? | esiste il libero arbitrio? | imparare l'uncinetto
local: >-
  dove si comprano i biglietti dell'autobus? | quanto vale una corsa semplice? | esiste un abbonamento turistico? | si
  può pagare contactless sulla metro? | i taxi hanno tariffa fissa? | si usa lasciare la mancia? | l'acqua del rubinetto
  è potabile? | che prese elettriche ci sono? | dove lascio le valigie per qualche ora? | conviene una eSIM? | c'è un
  limite ai contanti? | dove cambio le sterline? | è pericoloso girare da sola? | quali truffe sono comuni? | come
  chiamo la guardia medica? | vale la tessera sanitaria? | che documenti servono ai minori? | chi è esente dalla tassa
  di soggiorno? | come funziona la zona a traffico limitato? | servono le catene a bordo? | dove pago una multa? | si
  guida a destra? | il cane deve avere la museruola sui mezzi? | si possono raccogliere castagne? | è vietato bere
  alcolici per strada? | come funziona la raccolta differenziata? | a che ora si cena di solito? | come si dice grazie
  da queste parti? | ci si può sedere sui monumenti? | ho smarrito il portafoglio, a chi mi rivolgo? | ci sono vipere? |
  cosa significa la bandiera rossa in spiaggia? | è zona sismica? | posso portare salumi in aereo? | come ottengo il
  rimborso tax free? | è previsto uno sciopero? | si può fare autostop? | serve un'assicurazione per sciare? | quanto
  costa la benzina? | qual è il prefisso telefonico? | come spedisco un pacco a casa? | devo conservare lo scontrino? |
  posso far volare un drone? | quando iniziano i saldi? | i monopattini possono andare sul marciapiede?
