# What tells a wish from chatter. Entries are parted by bars, and the words of a wish stand between stars.
nouns: >-
  Halbpension | Kachelofen | Zirbenbett | Wärmflasche | Bademantel | Schreibtisch | Fernseher | Waschmaschine |
  Trockenraum | Fahrradkeller | Werkbank | Wallbox | Brötchenservice | Weckruf | Gepäcktransport | Matratzenlager |
  Himmelbett | Zustellbett | Babyfon | Wickeltisch | Bällebad | Sandkasten | Rutsche | Hüpfburg | Malbücher | Kegelbahn
  | Tischtennis | Minigolf | Beachvolleyball | Reitstall | Kutschfahrt | Rodelverleih | Loipe | Eisstockschießen |
  Fackelwanderung | Tretboote | Angelteich | Liegewiese | Strandkorb | Kneippbecken | Barfußpfad | Kräutergarten |
  Wintergarten | Gewölbekeller | Raucherlounge | Stammtisch | Tagungsraum | Flipchart | Bergblick | Gletschersicht |
  Aussichtsturm | Klamm | Hochmoor | Burgruine | Schutzhütte | Seilsicherung | Grillplatz | Infotafeln | Stempelstelle |
  Wildgehege | Bienenstöcke | Kaiserschmarrn | Käsespätzle | Schweinshaxe | Sauerbraten | Currywurst | Forelle | Spargel
  | Pfifferlinge | Flammkuchen | Maultaschen | Gulasch | Brettljause | Brezeln | Apfelstrudel | Sachertorte | Eisbecher
  | Lebkuchen | Glühwein | Weißbier | Obstler | Federweißer | Holundersaft | Buttermilch | Filterkaffee | Seniorenteller
  | Mittagstisch | Weinprobe | Kochkurs | Blasmusik | Krimidinner | Lesungen | Puppentheater | Sonderausstellung |
  Mitmachstationen | Schnitzeljagd | Mineralien | Oldtimer | Modelleisenbahn | Ritterrüstungen | Ölgemälde |
  Handschriften | Orgel | Klapphocker | Dirndl | Lederhosen | Kuckucksuhren | Holzspielzeug | Christbaumschmuck |
  Taschenmesser | Blasenpflaster | Wanderstöcke | Landkarten | Tageszeitungen | Lesebrillen | Seife | Schnittblumen |
  Passfotos | Schuhputzautomat | Steckdosen | Gefrierfach | Ventilator | Fliegengitter | Markise | Heizpilze | Shisha |
  Open-Air-Kino | Gruppenrabatt | Ratenzahlung | Diskokugel
adjectives: >-
  ruhig | urig | gemütlich | schattig | abgelegen | zentral | familiengeführt | kinderfreundlich | rauchfrei | autofrei
  | nachhaltig | regional | saisonal | deftig | laktosefrei | zuckerfrei | koscher | hausgemacht | gutbürgerlich |
  traditionell | denkmalgeschützt | gotisch | futuristisch | schlicht | schick | leger | alternativ | klein | geräumig |
  hell | klimaneutral | überdacht | windgeschützt | kühl | ebenerdig | schneesicher | lawinensicher | asphaltiert |
  markiert | beleuchtet | kurz | anspruchsvoll | bewaldet | ländlich | bewirtschaftet | unbekannt | menschenleer |
  belebt | gruselig | lehrreich | mehrsprachig | allergikergerecht | seniorengerecht | stornierbar | möbliert | neu |
  nostalgisch | verwinkelt | textilfrei | hochalpin
clauses: >-
  wo man *mit EC-Karte zahlen* kann | mit *Blick aufs Tal* | für einen *Junggesellinnenabschied* | zum *Entschleunigen*
  | ohne *Kurtaxe* | direkt an der *Piste* | in der *Fußgängerzone* | wo man *Kühe melken* darf | mit *eigener Brauerei*
  | für eine *Taufe* | zum *Sternegucken* | am *Waldrand* | wo es *Knödel* gibt | ohne *Animation* | mit *getrennten
  Schlafzimmern* | für *Alleinreisende* | aus der *Gründerzeit* | in einer *alten Mühle* | wo *Bundesliga* läuft | zum
  *Selberpflücken* | mit *Stellplatz fürs Wohnmobil* | für unsere *Weihnachtsfeier* | weit weg von der *Autobahn* | wo
  man *Schach spielen* kann | mit *Fleisch vom eigenen Hof* | zum Thema *Bergbau* | über die *Geschichte des Buchdrucks*
  | wo man *alles anfassen* darf | für *Schulklassen* | ohne *Voranmeldung* | mit *Abholung vom Bahnhof* | im
  *Jugendstil* | auf einem *Bauernhof* | wo *Niederländisch gesprochen* wird | zum *Heilfasten* | mit *Dampfbad* und
  *Solarium* | für *Rennradfahrer* | unter *Kastanienbäumen* | wo man *Ausrüstung leihen* kann | mit *wenig Höhenmetern*
  | neben dem *Messegelände* | zum *Tanzen* | wo keine *Reisebusse halten* | für die *Flitterwochen* | mit
  *Bioland-Siegel* | ohne *Mindestaufenthalt* | wo man *im Heu schlafen* kann | am *Flussufer* | mit *offener Küche* |
  zum *Pilzesammeln* | für *Sehbehinderte* | wo man *Glasbläsern zuschauen* kann | aus *Massivholz* | mit *Anschluss an
  den Radweg* | wo *PayPal* akzeptiert wird | für ein *Klassentreffen* | bei *Hitze* | zum *Draußensitzen* | mit *Kamin*
  oder *Feuerschale* | wo man den *Sonnenaufgang sieht* | ohne *Glockengeläut* | in einem *Baumhaus* | für *Schwangere*
  | wo ich *meinen Akku laden* kann | mit *Führung hinter die Kulissen* | bekannt aus dem *Fernsehen* | wo wir *unter
  uns* sind | zum *Schnorcheln* | mit *Platz für den Anhänger* | entlang der *Stadtmauer*
sentences: >-
  mein Mann hat eine *Hausstauballergie* | es sollte *nicht hellhörig* sein | und wo *löse ich den Fahrschein*? | wir
  brauchen ein *Gitterbett* | ich vertrage keinen *Knoblauch* | unsere Tochter liebt *Pferde* | bitte keine
  *Massenabfertigung* | ist *Bettwäsche* dabei? | ich bin *nicht schwindelfrei* | wichtig wäre eine *harte Matratze* |
  wir reisen mit *Motorrädern* an | gilt dort die *Gästekarte*? | Oma ist mit dem *Rollator* unterwegs | am liebsten im
  *Dachgeschoss* | Hauptsache, es gibt *Pommes* | braucht man eine *Vignette*? | ich möchte *Bahnen schwimmen* | ein
  *Kühlschrank* ist Pflicht | wie wird das *Wetter*? | wir würden gern *selbst kochen* | auf *Plastikgeschirr* kann ich
  verzichten | darf man dort *filmen*? | ich habe nur *Bargeld* | mein Sohn interessiert sich für *Vulkane* | es muss
  *kinderwagentauglich* sein | gibt es *Ermäßigung für Rentner*? | wir wollen *Karten spielen* | bloß kein
  *Baustellenlärm* | ich muss zwischendurch *an Videokonferenzen teilnehmen* | toll wäre ein *Steg* | wann fährt die
  *letzte Gondel*? | meine Freundin isst keinen *Fisch* | wir haben *sperriges Gepäck* | kann man das *Zimmer schmücken*
  lassen? | ich suche außerdem *Mitbringsel* | die *Zufahrt* sollte *geräumt* sein | wir sind *zu neunt* | ich habe
  *Angst vor Kühen* | eine *Einkehrmöglichkeit* wäre schön | reichen *Turnschuhe*? | wir legen Wert auf *Sauberkeit* |
  ich trinke keinen *Alkohol* | lässt sich ein *Feuerwerk* organisieren? | die Jungs möchten *Kart fahren* |
  *Selbstbedienung* mögen wir nicht | wo bekomme ich *Schneeketten*? | ich brauche eine *Quittung* | das *Fenster* muss
  sich *öffnen lassen* | wir hätten Lust auf *Raclette* | wie hoch ist die *Kaution*? | ich bin zwei Meter groß und
  brauche *Überlänge* | gern etwas mit *Tieren* | wir müssen *vor Tagesanbruch auschecken* | sind die *Wege gestreut*? |
  ich leide unter *Platzangst* | vielleicht mit *Zithermusik* | kann ich *Pakete hinschicken*? | es darf nicht *nach
  Frittierfett riechen* | wir möchten *Gämsen beobachten* | übrigens, wo ist das *Fundbüro*?
chatter: >-
  Servus | Grüß Gott | Moin moin | Grüezi mitenand | guten Abend zusammen | Hallöchen | na, alles klar? | sehr geehrte
  Damen und Herren | danke schön | besten Dank im Voraus | vergelt's Gott | tausend Dank | lieb von dir | das hilft mir
  weiter | entschuldige die Störung | tut mir leid, vertippt | sorry, die Autokorrektur | Verzeihung, ich war unklar |
  mein Fehler | ich hoffe, ich nerve nicht | ich bin etwas ratlos | wir schwanken noch | schwer zu sagen | puh, die Qual
  der Wahl | wir sind uns nicht einig | ich habe keinen Plan | mal überlegen | ist mir eigentlich wurscht | wir sind da
  flexibel | klingt gut | ach so | aha, verstehe | passt schon | na ja, geht so | das meinte ich anders | schade
  eigentlich | super, das ging flott | stimmt, da hast du recht | vergiss es | noch mal von vorn | damit kann ich was
  anfangen | das überzeugt mich nicht ganz | wir machen hier Urlaub | ich kenne mich null aus | wir sind gerade
  angekommen | ich war ewig nicht mehr weg | wir sind Wiederholungstäter | die Reise war ein Geschenk | ich muss
  Überstunden abbauen | Kollegen haben von der Gegend geschwärmt | ich bin Lehrerin | wir brauchen einen Tapetenwechsel
  | ich habe früher mal hier gewohnt | die Planung bleibt wieder an mir hängen | wir haben uns spontan entschieden | ich
  bin nicht von hier | uns hat das Fernweh gepackt | hast du einen Tipp? | was meinst du? | her mit den Vorschlägen |
  ich lasse mich gern inspirieren | Sie kennen sich ja aus | fällt dir was ein? | entscheide du | bin für jeden Rat
  dankbar | schieß los | ich bin gespannt | wir freuen uns riesig | endlich ist es so weit | das wird bestimmt herrlich
  | juhu | ich bin schon ganz aufgeregt | die Vorfreude ist groß | bisher gefällt es uns prima | Wahnsinn | schönen Tag
  noch | liebe Grüße | tschüss | bis später | mach's gut | nur keine Hektik | kurze Frage | ach, noch etwas | wo wir
  gerade dabei sind | reine Neugier | vielleicht eine blöde Frage | ich probiere das hier zum ersten Mal | mit Technik
  habe ich es nicht so | im Netz findet man ja alles und nichts | ich blicke nicht mehr durch | das bespreche ich daheim
  | ich melde mich wieder | ist notiert | schauen wir mal | wäre echt nett | du weißt schon, was ich meine | das war's
  auch schon | kein Ding | Moment bitte | so, da bin ich wieder | ganz ehrlich | man gönnt sich ja sonst nichts | wird
  schon klappen | ich verlasse mich auf dich | hihi | nichts für ungut | du bist ein Schatz | ich wollte mich bloß mal
  erkundigen | jetzt habe ich den Faden verloren | aller guten Dinge sind drei
asking: >-
  ich suche | zeig mir | empfiehl uns | nenne mir bitte | wir bräuchten | ich hätte gern | kennst du | gibt es hier | wo
  finde ich | hast du zufällig | könnten Sie mir etwas sagen über | ich interessiere mich für | such mal | finde |
  erstelle eine Liste für | starte eine Suche für | ermittle | lokalisiere | durchforste die Datenbank für | filtere mir
  | öffne die Treffer für | ich benötige | wir wünschen uns | ich hab Bock auf | sag mir mal | her mit Ideen für |
  besorg mir | organisier uns | verrat mir | weißt du vielleicht | ich bitte um Auskunft über | hiermit ersuche ich um |
  dürfte ich Sie bitten um | wir wären dankbar für | ich spekuliere auf | wir denken an | ich erwäge | wir vermissen
  noch | ich will | ich möchten | bitte du geben mir | ich suchen | haben Sie | präsentiere mir | recherchiere | check
  mal | schlag was vor für | wähle für mich | vermittle uns | ich brauch dringend | wie komme ich an | wo gibt's denn |
  was wäre dein Favorit für | ich erbitte Vorschläge für | es geht um | meine Anfrage betrifft | schick mir | liefere
  mir | wir hoffen auf | mich packt die Lust auf | hilf mir bei der Auswahl für | wüsstest du | wo kriege ich | wir
  schielen auf | berate mich in Bezug auf | ich sammle Anregungen für | wir bevorzugen | google mal | skizzier mir
  Optionen für | wo entdeckt man
praise: >-
  nett | gut | schön | toll | passend | geeignet | ordentlich | anständig | vernünftig | empfehlenswert | brauchbar |
  gescheit | prima | super | klasse | großartig | wunderbar | hervorragend | fein | angenehm | lohnend | möglich |
  bestimmt | konkret | beliebig | akzeptabel | annehmbar | solide | genial | cool | fantastisch | tadellos | erstklassig
  | entsprechend | interessant
tails: >-
  wenn möglich | falls es so was gibt | für unseren Aufenthalt | zum Ausprobieren | deiner Wahl | oder so | nach deinem
  Geschmack | für den Anfang | wenn's recht ist | bei Gelegenheit | aus deiner Liste | für die nächste Reise | als
  Anregung | zur Auswahl | für alle Fälle | wo es sich lohnt | wo du selbst hingehen würdest | wenn es keine Umstände
  macht | sofern vorhanden | für mich | zum Vormerken | auf die Schnelle | wie besprochen | Ihrer Meinung nach | egal
  welcher Art | wo man nichts falsch macht | zur Abwechslung | als Alternative | für die Urlaubsplanung | falls dir was
  einfällt | wenn du so lieb wärst | zum Anschauen | nur zur Info | oder etwas in der Richtung | aus dem Stegreif | wo
  es uns gefallen könnte | für unsere Zwecke | zur Orientierung | bitte schön | ganz unverbindlich | wenn Sie eine Idee
  haben | im Großen und Ganzen | zum Beispiel | für die engere Wahl | soweit bekannt
off_topic: >-
  wie entwickelt sich der Strompreis? | was bedeutet das Rating AAA? | Excel lässt sich nicht öffnen | mein Hund haart
  extrem | wie bewerbe ich mich als Kurator im Museum? | korrigiere meine Italienisch-Hausaufgabe | wer spielte in
  Jurassic Park mit? | warum sehe ich in der Nähe unscharf? | welcher Staubsauger ist der beste? | wie viel Chlor gehört
  in meinen Pool? | wie zieht der Springer beim ersten Zug? | wie buche ich eine Abschreibung? | Sterne aus Papier
  basteln | was ist ein Insektenhotel? | Zimmer streichen ohne Streifen | was kostet eine Zahnkrone? | erkläre die
  Völkerwanderung | meine Grafikkarte wird heiß | das Schloss an der Haustür klemmt | wie viel Bar braucht ein
  Autoreifen? | der dritte Gang hakt | Küche günstig renovieren | Bewertung bei eBay löschen | Eintritt in die Rente
  berechnen | fasse den Zauberberg zusammen | was kam beim Klimagipfel heraus? | das Startmenü reagiert nicht | Tipps
  zur Führung von Mitarbeitern | wie werde ich Restaurantfachfrau? | mein Kind will nicht ins Bett | Ursachen der
  Französischen Revolution | wo steht der DAX-Kurs? | Unterkunftskosten beim Bürgergeld | Buch im Selbstverlag
  veröffentlichen | mein Handy will nicht laden | was ist die Wurzel aus 144? | schreib eine Kündigung fürs Fitnessabo |
  erzähl einen Flachwitz | wie funktioniert eine Wärmepumpe? | Sauerteig ansetzen | wer wählt den Bundespräsidenten? |
  dass oder das? | bist du ein Mensch? | ich habe Liebeskummer | Elterngeld beantragen | was hilft gegen Blattläuse? |
  Kaffeemaschine entkalken | dichte einen Reim auf Onkel | wie lauten die Lottozahlen? | Python-Schleife abbrechen | was
  ist Quantenverschränkung? | Krawatte binden | wie alt werden Schildkröten? | Gliederung für meine Bachelorarbeit |
  mein Router blinkt rot | lohnt sich ein Bausparvertrag? | Regeln beim Skat | wie nehme ich ab? | was meint Kant mit
  Vernunft? | Akkorde für Wonderwall | zeichne ein Einhorn | warum ist der Himmel blau? | Testament selbst aufsetzen |
  wer war der Mörder im Tatort? | Instagram-Konto gehackt | wie entsteht Rost? | Socken stopfen | stell mir ein Rätsel |
  Nachbar mäht ständig Rasen | was ist ein Palindrom?
local: >-
  was kostet eine Tageskarte für den Bus? | gilt das Deutschlandticket hier? | kann ich beim Fahrer bezahlen? | muss ich
  einen Sitzplatz reservieren? | bekomme ich bei Verspätung Geld zurück? | wie viel Trinkgeld ist üblich? | ist das
  Brunnenwasser trinkbar? | passen meine Stecker? | gibt es eine Gepäckaufbewahrung? | wo kriege ich eine Prepaidkarte?
  | wo kann ich Franken wechseln? | wie sperre ich meine Kreditkarte? | welche Viertel sollte man meiden? | wie erreiche
  ich die Bergrettung? | welche Apotheke hat Notdienst? | zahlt meine Krankenkasse hier? | reicht der Personalausweis? |
  wie hoch ist die Ortstaxe? | wo liegt die Promillegrenze? | brauche ich eine Umweltplakette? | muss man tagsüber mit
  Licht fahren? | gilt Helmpflicht auf der Piste? | darf man im Auto übernachten? | ist Lagerfeuer erlaubt? | herrscht
  Leinenzwang? | gibt es Flaschenpfand? | ab wann gilt Nachtruhe? | duzt man sich hier? | welchen Dialekt sprechen die
  Leute? | welche Feiertage gibt es? | wie viele Zigaretten darf ich einführen? | was tun bei einer Panne? | mein Wagen
  wurde abgeschleppt, was nun? | wo melde ich einen Diebstahl? | gibt es hier Bären? | wie verhalte ich mich bei
  Gewitter? | wie hoch ist die Lawinengefahr? | brauche ich Impfungen? | darf ich Edelweiß pflücken? | sind öffentliche
  Toiletten kostenlos? | was bedeuten die blauen Linien am Straßenrand? | wird mein Führerschein anerkannt? | wo ist das
  Konsulat? | zahlt man getrennt oder zusammen? | darf man oben ohne baden?
