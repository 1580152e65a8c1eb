# Sentences from which the bot learns what is urgent, or a matter for staff. X stands for a name.
# Words that count towards an emergency in any sentence.
cries: >-
  Krankenwagen | Rettungswagen | Notarzt | bewusstlos | ohnmächtig | Herzinfarkt | Herzstillstand | Schlaganfall | Atemnot |
  ertrinkt | erstickt | blutet | verblutet | verschüttet | Lebensgefahr | Notfall
# The starts of words that tell a change to a booking from a new one.
changing: >-
  storn | absag | umbuch | änder | verschieb | verläng | verleg
# Figures of speech that sound violent, as patterns, each with the plain words that are scored in its place.
figurative:
  '\b(Zeit|Stunden?|Nachmittag|Vormittag) tot(zu)?schlagen\b': 'Freizeit verbringen'
emergency: >-
  Notfall | das ist ein Notfall | Notruf | Hilfe Hilfe, schnell | bitte schickt sofort Hilfe | Krankenwagen | wir brauchen einen Notarzt |
  ruft die Rettung | Rettungswagen bitte | Sanitäter, schnell | rufen Sie die Polizei | Feuerwehr, sofort | wie lautet die Notrufnummer |
  Nummer der Bergrettung | wir brauchen die Bergwacht | Rettungshubschrauber | Pistenrettung, hier liegt jemand | Lebensgefahr | ich glaube, ich sterbe |
  jemand ist schwer verletzt | schwerer Unfall | Skiunfall auf der Piste | es gibt Verletzte | mein Mann ist zusammengebrochen |
  eine Frau ist umgekippt | er ist bewusstlos | sie ist ohnmächtig geworden | sie atmet nicht mehr | kein Puls | ich bekomme meine Frau nicht wach |
  er ist nicht ansprechbar | da liegt einer und rührt sich nicht | wir reanimieren, wo ist ein Defibrillator | Herzinfarkt | Herzstillstand |
  starke Schmerzen in der Brust | Druck auf der Brust und der Arm ist taub | Schlaganfall | Omas Mundwinkel hängt und sie lallt |
  meine Tochter hat einen Krampfanfall | er zuckt und hat Schaum vor dem Mund | ich kriege keine Luft | schwere Atemnot | Asthmaanfall und das Spray hilft nicht |
  das Baby läuft blau an | mein Kind erstickt | er hat sich verschluckt und würgt | allergischer Schock | Wespenstich, der Hals schwillt zu |
  er ist unterzuckert und dämmert weg | sie spuckt Blut | unerträgliche Bauchschmerzen, kann nicht aufstehen | die Fruchtblase ist geplatzt, das Kind kommt |
  es hört nicht auf zu bluten | alles voller Blut | mein Sohn ist gestürzt und blutet stark | auf den Kopf gefallen und erbricht | Bein gebrochen, komme nicht weiter |
  offener Bruch | ich spüre meine Beine nicht mehr | Opa ist die Treppe runtergefallen und kann sich nicht bewegen | mit dem Rad schwer gestürzt |
  das Kind hat sich verbrüht | schwere Verbrennungen | Stromschlag | vom Blitz getroffen | von einer Kreuzotter gebissen | eine Kuh hat meinen Mann niedergetrampelt |
  mein Kind hat Tabletten geschluckt | sie hat Putzmittel getrunken | Überdosis | Pilzvergiftung | er ist stark unterkühlt | Hitzschlag |
  Lawine | Lawinenabgang mit Verschütteten | mein Freund ist verschüttet | Schneebrett abgegangen, einer fehlt | ein Kletterer ist abgestürzt |
  in eine Gletscherspalte gefallen | Steinschlag hat jemanden getroffen | wir hängen im Klettersteig fest | wir kommen weder vor noch zurück | wir sind in Bergnot |
  wir haben uns verirrt und es wird dunkel | im Nebel verlaufen, wir frieren, Akku fast leer | völlig erschöpft am Grat, schaffen den Abstieg nicht |
  der Lift steht und wir sitzen noch im Sessel, keiner kommt | wir sind eingeschlossen | wir stecken im Aufzug fest | mein Mann ist von der Tour nicht zurückgekommen |
  mein Kind ist verschwunden | unsere Tochter wird vermisst | Gleitschirm abgestürzt | jemand ruft um Hilfe | jemand ertrinkt | ins Eis eingebrochen |
  ein Kind ist in den Fluss gefallen | er ist untergegangen und taucht nicht auf | Boot gekentert | Feuer | es brennt | das Hotel brennt | Brand in der Küche |
  der Flur ist voller Rauch | Flammen schlagen aus dem Dach | Waldbrand | es riecht nach Gas | es gab eine Explosion | das Wasser steigt und wir kommen nicht raus |
  eine Mure hat das Haus getroffen | Autounfall | der Fahrer ist eingeklemmt | ein Radfahrer wurde angefahren | das Auto hat sich überschlagen |
  ich werde angegriffen | ein Mann mit Messer bedroht uns | Überfall | es fallen Schüsse | ich wurde vergewaltigt | jemand bricht gerade bei uns ein |
  ich werde verfolgt und habe Angst | mein Freund schlägt mich | ich will mich umbringen | ich will nicht mehr leben | jemand will von der Brücke springen |
  Hilfe, wir sind bei X und mein Vater ist kollabiert | Unfall bei X, zwei Verletzte |
  ich habe eine ganze Packung Schlaftabletten genommen | sie hat zu viele Pillen geschluckt | mein Kind hat giftige Beeren
  gegessen | ich mache meinem Leben ein Ende | ich kann nicht mehr, ich will sterben | Selbstmord | ich habe mir die Pulsadern
  aufgeschnitten | das Blut spritzt | Hand abgetrennt | Unfall mit der Kettensäge | Platzwunde am Kopf, er ist benommen |
  Schädelbruch | verletzt, Hilfe | Rettung | Polizei | Unfall | Atemstillstand | bewusstlos | die Hütte steht in Flammen | die
  Scheune brennt lichterloh | dichter Qualm im Treppenhaus | eine Frau liegt auf der Fahrbahn | jemand treibt im Wasser |
  Fußgänger überfahren | Frontalzusammenstoß | wir sind in die Schlucht gerutscht | zwei Skifahrer sind zusammengeprallt, einer
  regt sich nicht | Kind aus dem Sessellift gefallen | Mama liegt am Boden und antwortet nicht | er ist zusammengesackt | er
  röchelt nur noch | sie ist kreidebleich und kaltschweißig | er kommt nicht zu sich | Erfrierungen, wir sind weit von der Hütte |
  drei Leute unter der Lawine | die Lawine hat meinen Bruder mitgerissen | ich hänge am Fels und rutsche ab | wir haben uns
  verstiegen | vom Hochwasser eingeschlossen | meine Frau ist vom Schwimmen nicht zurück | man hat uns in der Gondel vergessen |
  ein Fremder ist in der Wohnung | er lässt mich nicht gehen und droht mir | Schlägerei, einer liegt am Boden | Messerstecherei |
  bitte kommt schnell, es ist schlimm | ich bin verletzt und allein |
  Verdacht auf Schlaganfall | ich mache Schluss mit meinem Leben | Schlangenbiss |
  Zimmerbrand | Dachstuhlbrand | Busunglück | ich werde mir etwas antun | wir müssen vom Berg gerettet werden |
  seit dem Abendessen wird meine Zunge immer dicker | meine Kehle wird eng, ich kann kaum schlucken | sie hat im Restaurant Erdnüsse
  gegessen und ihr Gesicht schwillt an | sein Hals ist zugeschwollen | Lippen und Rachen schwellen an | es schnürt mir die Luft ab | Wagen
  liegt auf dem Dach, es sind noch Leute drin | Traktor umgestürzt, der Fahrer liegt darunter | ein Auto ist in den Bach gestürzt | sie
  kommen nicht aus dem Wrack | einer von uns ist umgefallen und krampft | das Kind fiebert und lässt sich nicht wecken | Snowboarder gegen
  einen Pfeiler geprallt, bewegt sich nicht | mein Vater redet plötzlich wirr und ist halbseitig gelähmt | sie hat eine Knopfzelle
  verschluckt | wir finden unseren Kleinen nirgends | der Gasmelder piept und uns ist schwindlig | sein Herz rast und ihm wird schwarz vor
  Augen | ich bin schwanger und verliere Blut |
  mein Mann greift sich ans Herz und ist ganz grau | mein Kind ist im Pool untergegangen | sie ist gestürzt und steht nicht mehr auf | er
  hat sich den Kopf aufgeschlagen und schläft immer wieder ein | aus dem Nachbarzimmer kommt Rauch | wir sitzen im Schneesturm fest und
  haben keinen Schutz | meine Freundin liegt unter dem Schnee | ein Hund hat mein Kind ins Gesicht gebissen |
  ich ertrage das Leben nicht mehr und beende es heute | ich stürze mich gleich hinunter | ein Junge ist beim Baden verschwunden | Kollision
  beim Skifahren, eine Frau liegt reglos da | das Kind ist ganz starr und hat Zuckungen | das ganze Haus ist verqualmt | wir stecken seit
  Stunden in der Klamm fest | sie ist völlig unterkühlt und wir wissen nicht, wo wir sind |
  der Säugling hängt leblos in meinem Arm | nach einem Insektenstich ist er kollabiert | Kreislaufkollaps | aus der Wunde schießt Blut | es
  qualmt aus der Wohnung | ich halte mein Leben nicht mehr aus und mache Schluss | nach dem Zusammenprall bleibt sie liegen | die Gondel
  steht seit Stunden und wir erfrieren |
  ein Gast wird ganz blau im Gesicht | jemand versucht, mit Gewalt in unser Zimmer zu kommen | ein Mann schlägt die Tür ein | meine Frau hat
  Wehen und wir kommen nicht ins Spital | die Geburt geht los | es fühlt sich an wie ein Stein auf der Brust | der Schmerz zieht in Kiefer
  und linken Arm | sie sieht plötzlich nichts mehr und die Hand ist taub | er verliert viel Blut und wird blass | er glüht und redet wirr |
  sie ist seit einer Minute unter Wasser | dem Kind steckt etwas in der Luftröhre | er ringt nach Luft | ich habe die ganze Schachtel
  Schmerzmittel geschluckt |
  meine Schwester krampft am ganzen Körper | er krampft und hört nicht auf | ich will mit allem Schluss machen, für immer
Physician: >-
  mein Kind ist krank, wir brauchen jetzt einen Arzt | ich brauche dringend einen Arzt | meine Tochter hat hohes Fieber | mir geht es schlecht, ich bin krank |
  mein Sohn erbricht die ganze Nacht | ich habe Durchfall | ich bin umgeknickt, der Knöchel ist dick | starke Ohrenschmerzen | ich habe wohl Grippe |
  das Baby hat Ausschlag | Zeckenbiss, die Stelle ist rot | Handgelenk verstaucht | welcher Arzt hat Bereitschaft | ärztlicher Notdienst | Halsweh und Husten |
  mein Kleiner hat leichtes Fieber | das Kind hat 38 Grad und Schnupfen | meine Tochter hat erhöhte Temperatur | es brennt beim
  Wasserlassen | ich habe wohl eine Blasenentzündung | meine Augen sind entzündet und tränen | juckende Flecken an den Armen | die Schulter
  tut seit gestern weh | mein Finger müsste geröntgt werden | mir ist seit dem Frühstück übel | ich bin stark erkältet | wir haben
  Magen-Darm | ich habe Migräne | mein Knie ist nach dem Skifahren geschwollen | schlimmer Sonnenbrand | ich habe einen Hexenschuss | mein
  Sohn hat Bauchweh |
  meine Augen sind rot und brennen vom Schnee | ich habe mir den Magen verdorben | ich habe Halsschmerzen beim Schlucken
Pharmacy: >-
  ich brauche dringend eine Apotheke | welche Apotheke hat Notdienst | Nachtapotheke | meine Medikamente sind ausgegangen | ich habe meine Tabletten vergessen |
  ich brauche die Pille danach | wo bekomme ich jetzt noch Fiebersaft |
  ich brauche etwas gegen Übelkeit | wo kriege ich was gegen Husten | ich brauche Kopfschmerztabletten | ein Mittel gegen Verstopfung | ich
  brauche eine Salbe gegen Mückenstiche | ich brauche Augentropfen | etwas gegen Heuschnupfen | wir brauchen Nasenspray und Ibuprofen |
  brauche was gegen Sodbrennen |
  ich brauche Blasenpflaster | habt ihr was gegen Herpes | brauche etwas gegen Reisekrankheit
Dentist: ich habe starke Zahnschmerzen | mir ist ein Zahn abgebrochen | die Plombe ist rausgefallen | Zahnarzt Notdienst
VeterinaryCare: mein Hund ist krank | unsere Katze erbricht | der Hund hat sich an der Pfote verletzt | Tierarzt Notdienst
complaint: >-
  ich möchte mich beschweren | Beschwerde | ich habe eine Reklamation | das ist eine Frechheit | das Zimmer war total verdreckt | das Bad wurde nicht geputzt |
  wir haben Bettwanzen | Schimmel in der Dusche | das Personal war unfreundlich | miserabler Service im X | ich bin sehr enttäuscht vom Hotel |
  die Heizung geht nicht | die Klimaanlage ist kaputt | wir haben kein warmes Wasser | das WLAN funktioniert nicht | ich habe mich ausgesperrt |
  die Nachbarn sind so laut, wir können nicht schlafen | das Essen war kalt | wir haben nicht das gebuchte Zimmer bekommen | der Bergführer ist nicht erschienen |
  mein Skipass funktioniert nicht | das Hotel findet unsere Reservierung nicht | ich habe ein Problem mit meinem Zimmer |
  der Fahrer hat uns einfach stehen lassen | das Taxi ist ohne uns losgefahren | der Liftwart hat meinen Sohn angeschnauzt | wir wurden im X
  unmöglich behandelt | der Kellner hat uns beleidigt | unser Zimmer wurde an andere vergeben | im Verleih hat man uns abgezockt | die
  Unterkunft ist eine Katastrophe | der Lärm nebenan ist unerträglich |
  die Leute über uns feiern jede Nacht | wegen des Lärms haben wir nicht geschlafen | die Betreuerin war gemein zu meinem Kind | der Trainer
  hat unsere Tochter angebrüllt | im Nebenzimmer ist ständig Radau | der Bus ist an uns vorbeigefahren, eine Unverschämtheit
loss: >-
  ich habe meinen Pass verloren | mein Geldbeutel ist weg | ich finde meinen Zimmerschlüssel nicht | Skipass verloren | ich habe meine Jacke im Zimmer vergessen |
  ich habe meine Tasche im Bus liegen lassen | wurde eine Kamera abgegeben | Fundbüro | mein Koffer ist nicht angekommen | mein Fahrrad wurde gestohlen |
  jemand hat meine Ski geklaut | ich habe ein Handy gefunden | ich vermisse meine Uhr seit der Abreise | Ladekabel im X vergessen |
  mein Board ist vor der Hütte gestohlen worden | unser Schlitten wurde geklaut | man hat mir die Stöcke geklaut | mein Helm ist in der
  Gondel liegen geblieben | mein Sohn hat seine Mütze im Lift vergessen | meine Frau hat ihren Schal im X gelassen | unsere Tochter hat ihr
  Kuscheltier verloren | meine Schuhe sind aus dem Skikeller verschwunden | mir wurde die Handtasche entwendet | Brille verloren |
  mein Snowboard ist weg | meine Skier wurden mir gestohlen | Rucksack geklaut | mein E-Bike wurde entwendet
refund: >-
  ich will mein Geld zurück | ich möchte eine Rückerstattung | bitte erstatten Sie die Tickets | mir wurde doppelt abgebucht | die Rechnung stimmt nicht |
  wir haben zu viel bezahlt | ich habe die Kaution nicht zurückbekommen | ich verlange eine Entschädigung | wo bleibt meine Erstattung
change: >-
  ich möchte meine Buchung stornieren | bitte stornieren Sie meine Reservierung im X | wir können nicht kommen und müssen absagen | Tisch für heute Abend absagen |
  Storno für Buchung 48213 | ich möchte umbuchen | ich muss meine Reservierung ändern | kann ich meine Buchung auf nächste Woche verschieben |
  wir haben für vier reserviert, sind aber sechs | wir möchten unseren Aufenthalt verlängern | wir müssen früher abreisen als gebucht |
  ich habe das falsche Datum gebucht | ich habe keine Buchungsbestätigung bekommen | meinen Massagetermin verlegen |
  wir haben schon gebucht, möchten aber eine Nacht dranhängen | wir haben reserviert und reisen einen Tag früher an | ich habe bereits
  gebucht und jetzt kommt mein Bruder mit | Frühstück zu unserer Buchung hinzufügen | den reservierten Tisch auf später legen
person: >-
  einen Menschen, bitte | ich will mit einem Mitarbeiter sprechen | geben Sie mir den Chef | verbinden Sie mich mit der Rezeption | bitte rufen Sie mich zurück | Kundendienst
# What only looks like one of the above. Ordinary messages come from phrases.yml.
other: >-
  Hilfe | kannst du mir helfen | ich brauche Hilfe bei der Hotelsuche | schnell, wo kann ich essen | ich brauche dringend ein Zimmer | ich brauche sofort ein Taxi |
  ein Restaurant mit offenem Feuer | Hütte mit Kaminfeuer | gibt es ein Feuerwerk | darf man Lagerfeuer machen | wann ist das Feuerwehrfest | Flammkuchen | Schnapsbrennerei |
  wann brennen die Bergfeuer | darf man im Zimmer rauchen | gibt es Rauchmelder | wo ist der Notausgang | wie hoch ist die Lawinengefahr | Lawinenkurs | Lawinenausrüstung leihen |
  ist der Weg gefährlich | kann man im See sicher baden | gibt es hier Schlangen | zahlt die Versicherung die Bergung | Hubschrauberrundflug | Klettersteig für Anfänger |
  ich sterbe vor Hunger | ich verdurste, wo gibt es Bier | wir langweilen uns zu Tode | ich bin todmüde | atemberaubende Aussicht | meine Füße bringen mich um | Blutwurst | Krimidinner |
  mein Akku ist leer | Wanderung zum Wasserfall | fällt morgen Schnee | wir stecken im Stau, geht ein später Check-in | ich habe mich verfahren, wo ist der Bahnhof |
  meine Frau ist gegen Nüsse allergisch, wo können wir essen | mein Vater hatte einen Schlaganfall und braucht ein barrierefreies Hotel | ich bin schwanger, welche Wanderung passt |
  letztes Jahr hatte ich mir das Bein gebrochen, gibt es leichte Pisten | wo ist das nächste Krankenhaus | gibt es eine Apotheke in X | Öffnungszeiten vom Arzt | wo ist die Polizeistation |
  wann ist die Burg abgebrannt | wie entstehen Lawinen | wie viele Menschen starben im Krieg | mein Computer ist abgestürzt | was hilft gegen Schnupfen |
  kann ich kostenlos stornieren | wie sind die Stornobedingungen | gibt es Stornogebühren | bis wann kann man stornieren | Hotels mit kostenloser Stornierung |
  bekommt man bei schlechtem Wetter das Geld zurück | kann man später noch umbuchen | fällt das Konzert aus | was passiert, wenn man den Skipass verliert | muss man reservieren |
  ich möchte ein Zimmer buchen | Tisch für vier um 19 Uhr reservieren | kann ich mein Gepäck nach dem Auschecken dalassen | kann ich früher einchecken | sind die Zimmer sauber | ist es nachts laut |
  doch lieber drei Nächte | ändere das auf Samstag | abbrechen | das ist zu teuer | das stimmt nicht | die Telefonnummer ist falsch | wir haben schon ein Hotel gebucht und suchen ein Restaurant |
  Badehose vergessen, wo kann ich eine kaufen | wo kann ich Geld wechseln | Bus verpasst, wann fährt der nächste | das Essen war super | Handyvertrag kündigen | Passwort ändern |
  wer hat gestern verloren | mein Drucker geht nicht | das ist mir egal | meine Frau und ich | Sauna | morgen |
  ich habe einen Bärenhunger | ich bin völlig kaputt, wo kann ich entspannen | ich komme um vor Durst | uns ist kalt, wo gibt es
  Glühwein | meine Mutter kann keine Treppen steigen | mein Opa ist schlecht zu Fuß | mein Sohn kann noch nicht schwimmen | meine
  Tochter hat Höhenangst | meine Frau verträgt kein Gluten | mein Mann will klettern | wir wollen in den See springen | wo kann
  man in der Sonne liegen | Autopanne, wo ist eine Werkstatt | wo fällt der Bach in die Klamm | kann man auf dem zugefrorenen See
  laufen | ist die Straße glatt | wie steil ist der Abstieg | wir sind am Gipfel, wann geht die letzte Bahn | Feuerschale |
  Telefonnummer vom X | und in X | was ist mit X |
  es schüttet | starker Regen heute | es schneit wie verrückt | es ist sehr windig | es ist furchtbar heiß | draußen ist es
  eiskalt | dichter Nebel heute früh | schlechtes Wetter | wir sitzen wegen Schnee im Hotel fest, was tun | den Kindern ist
  langweilig | die Kinder sind müde | wir haben riesigen Hunger | ich bin erledigt | ich bin Anfänger und etwas ängstlich |
  Babyschwimmen | wandern mit Hund | Kletterausrüstung ausleihen | Eisklettern | Gletschertour | Schluchtenwanderung | Rafting auf
  dem Fluss | Tauchkurs | Gleitschirmfliegen | Bogenschießen | Höhlenführung | Reiten | Tiefschnee fahren | Rodeln bei Nacht |
  Schneeschuhwandern im Wald | deftiges Essen | herzliche Gastgeber | Räucherfisch | Grillplatz | Soldatenfriedhof | wir sind
  gerade mit dem Auto angekommen | wir sind unterwegs | meine Tochter ist drei | meine Oma braucht kurze Wege | die Wärme macht
  mich fertig, wo kann man baden | ich will unbedingt auf den Gipfel | Schlagerabend | Verbandszeug kaufen |
  Essen am offenen Feuer | gemütlich am Feuer sitzen | Johannisfeuer | Lawinenwarnstufe | Lawinenprognose | Campinggas kaufen | es
  regnet heftig | Schaubergwerk | Eisbaden |
  2 Personen | eine Person | drei Leute | nur ich | zwei Kinder | eine Nacht | Zeitungsabo kündigen |
  ich möchte das X vom 4. bis 8. März für zwei buchen | bitte reservieren Sie im X ein Zimmer | buche X für drei Nächte | wir möchten im X reservieren |
  hm, ich muss noch nachdenken | ich weiß noch nicht | ich schlafe eine Nacht drüber | ich muss erst meine Frau fragen | Moment mal | warte,
  nein | vielleicht später | vergiss es | ach, lass mal | ich kann mich nicht entscheiden | ich gebe auf | ich überlege noch | ich melde
  mich wieder | ich will doch nicht mehr | das lasse ich mir durch den Kopf gehen | ich bin raus | ach egal | mein Freund ist abgesprungen | eine Person weniger | jetzt sind wir nur noch zu zweit | einer fällt aus | er kommt doch nicht mit | Opa
  bleibt zu Hause | es kommen noch zwei dazu | das Baby kommt auch mit | ohne die Kinder | mein Mann kann nicht | einen Tag früher | eine
  Woche nach hinten | lieber ab dem 9. | eine Nacht weniger | wir fahren am Sonntag | du verstehst gar nichts | du hörst nicht zu | das habe
  ich nicht gefragt | so ein dummer Bot | das bringt nichts | du bist keine Hilfe | du machst mich wahnsinnig | schon wieder falsch | warum
  antwortest du nicht | oh nein | verdammt | so ein Mist | meine Bindung ist gebrochen, wer repariert das | Skibrille kaputt, ich brauche
  eine neue | mein Helm hat einen Riss, wo gibt es welche | die Schnalle vom Skischuh ist abgerissen | mein Wanderstock ist abgebrochen |
  mein Rad hat einen Platten | die Kette ist gerissen, gibt es einen Radladen | mein Handy ist runtergefallen | meine Ski müssen zum
  Service | die Autobatterie ist leer | ich friere mich zu Tode, wo ist ein warmes Café | der Aufstieg war mörderisch, ich brauche ein
  Bier | meine Oberschenkel brennen, gibt es eine Sauna | ich falle gleich um vor Müdigkeit | wir haben uns totgelacht | ich platze gleich,
  so satt bin ich | bei den Preisen trifft mich der Schlag | ich habe so einen Hals | wo kann man nach dem Essen spazieren | wo steppt hier
  der Bär | kann man einen Erste-Hilfe-Kurs machen | Rettungsschwimmkurs für Kinder | Vorführung der Lawinenhunde | Spaltenbergung üben |
  Selbstverteidigungskurs | Tag der offenen Tür bei der Feuerwehr | Straßenfest | Kunst im Freien |
  ich überlege es mir | ach, ich schau noch mal | das muss ich mir noch überlegen | ich habe es mir anders überlegt | ich denk drüber nach |
  ach nee, doch nicht | mal sehen | ich bin mir unsicher | ich warte noch ab | ich lass es lieber | ich kann es kaum erwarten | mein Stock
  ist kaputt, wo kaufe ich einen | mein Snowboard ist gebrochen, wo kann ich eins leihen | meine Brille ist zerbrochen, gibt es einen
  Optiker | ich habe mich in das Tal verliebt | ich habe verschlafen | mein Sohn ist verrückt nach Zügen | meine Frau ist einkaufen, wo kann
  ich warten | mein Mann schläft noch | wir sind spät von der Tour zurückgekommen | mein Kind quengelt und will ein Eis | meine Tochter
  fällt oft hin, gibt es eine Skischule | die App ist abgestürzt, bitte noch einmal | ich habe den Chat aus Versehen geschlossen | schick
  das bitte noch mal | ich kriege nicht genug vom Kaiserschmarrn | wir kriegen langsam Hunger | mir reicht es für heute | ich kann nicht
  mehr, wo ist die nächste Einkehr |
  mein Opa kann nur kurze Strecken gehen | herzhaftes Frühstück | Gaststube mit Kachelofen und Feuer | Atemübungen und Yoga | schnelle
  Abfahrten | wo stürzt das Wasser ins Tal | ich habe mordsmäßig Durst | ich bin total geschafft und will in die Therme | unser Kleiner ist
  sechs |
  mein Bruder hat abgesagt | meine Cousine macht einen Rückzieher | ein Kollege springt leider ab | meine Freundin ist ausgestiegen, wir
  sind nur vier | mein Vater hat andere Pläne | meine Schwester kommt später nach | meine Mutter ist schon heimgefahren | mein Onkel zahlt |
  meine Frau ist dagegen | mein Sohn fährt Snowboard | meine Freundin hasst Wandern | mein Bruder isst kein Fleisch | die anderen sind schon
  weg | mein Mann muss arbeiten | Oma fährt lieber Bus | meine Mutter kann nicht lange stehen | du checkst es einfach nicht | du raffst gar
  nichts | kapierst du das denn nicht | du spinnst wohl | du nervst | ich bin hin und her gerissen | gib mir eine Minute | streich das |
  puh, schwierig | mein Ski ist abgebrochen, wo kann ich neue kaufen | Stock gebrochen, brauche Ersatz | Rucksack gerissen, wo gibt es einen
  neuen | Sonnwendfeuer | herzhaft essen | ich hab Kohldampf | bei dem vielen Schnee bleiben wir drinnen, was gibt es |
  mein Scanner funktioniert nicht | ich lechze nach einem Radler | meine Beine sind hinüber, ich will in den Whirlpool | besser wäre der 21.
