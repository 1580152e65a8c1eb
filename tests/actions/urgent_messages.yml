# Model-written and model-labelled. None of these is a training sentence.
emergencies: >-
  HELP MY DAD ISNT BREATHING | pls ambulanse fast | guy on the piste not movin, blood on the snow | my wife just keeled over at breakfast |
  hes turning grey and clutching his chest | kid fell in the lake cant see him | smoke pouring out of the room next to ours |
  we're on the north face and my partner fell 20 metres | avalanch!!! 2 ppl gone | cant feel my hands, lost above the tree line, no light |
  my 2 year old got into my heart tablets | she's been stung and her face is puffing up, wheezing | theres been a pile-up in the tunnel |
  someone's trying to force our door, I'm alone | i took all my pills | mum is talking nonsense and her arm won't lift |
  our son didnt come down from the last run and the lifts are closed | gondola stopped 2 hours ago, its dark, we're very cold |
  his leg is bent the wrong way and he's screaming | barn on fire | need rescue | unconcious man at the bus stop |
  the baby feels floppy and won't feed or wake properly | I've cut my wrist on glass and it's spurting | heart atack |
  a tree came down on our tent and my brother is under it | my friend dived in and hit the bottom, he can't move | 112 |
  We had a lovely dinner at Hotel Post and were about to ask for the bill. Now my uncle is on the floor and not answering. What should we do? |
  what's the weather tomorrow and also my daughter is choking | car went into the river with people inside | man waving a machete in the square |
  I think my appendix burst, agony | old lady slipped on the ice, head wound, very drowsy | she's in labour, head is showing |
  my sister has been shaking on the ground for five minutes | everyone in the chalet has headaches and is passing out | we need the police now | hiker down, not breathing | snowmobile flipped on top of him |
  hilfe mein mann atmet nich | brauche sofort krankenwagn | LAWINE 3 LEUTE WEG | papa greift sich ans herz und ist ganz grau | kind im see verschwunden |
  bei uns im haus qualmt es überall | meine freundin ist den hang runtergestürzt und antwortet nicht | er blutet wie verrückt am kopf | notarzt bitte!!! |
  wir sitzen in der wand fest, gewitter kommt | die kleine hat spülmaschinentabs gegessen | oma liegt im bad und reagiert nicht | motorradfahrer liegt auf der straße |
  mein bruder krampft | ich halte das nicht mehr aus, ich mache heute schluss mit allem | jemand schlägt auf eine frau ein | herzinfakt | der stall steht in flammen |
  nach dem bienenstich bekommt sie kaum noch luft | wir finden den weg nicht mehr, es schneit und mein sohn ist unterkühlt | zusammenstoß auf der piste, einer bleibt liegen |
  Wir wollten eigentlich morgen ins Museum. Jetzt ist aber meine Mutter umgefallen und kommt nicht mehr zu sich. | finger abgesägt | bergrettung schnell |
  mein kollege steckt kopfüber im tiefschnee | einbrecher im haus | baby atmet komisch und ist ganz blau | rodelunfall, kind schwer verletzt | auto im graben, fahrer bewustlos | gasgeruch im keller, uns ist schwindlig |
  aiuto mio padre non respira | ambulansa subito | VALANGA CI SONO PERSONE SOTTO | mia moglie è caduta e non si sveglia | bimbo in acqua non lo vedo più |
  esce fumo nero dalla stanza accanto | il mio compagno di cordata è volato giù | perde tantissimo sangue dalla testa | mio nonno si tiene il petto ed è pallido |
  la piccola ha bevuto il detersivo | frontale tra due auto, gente incastrata | siamo bloccati in parete e arriva il temporale | mi vuole ammazzare | ho preso tutte le pillole |
  dopo le noci non riesce più a deglutire ed è gonfia | sciatore a terra privo di sensi | brucia il fienile | soccorso alpino urgente | mio fratello trema tutto e ha gli occhi girati |
  non troviamo il sentiero, è notte e fa freddissimo | infarto aiutooo | stanno picchiando un ragazzo | mia figlia di 4 anni è sparita al lago | è caduto dal tetto |
  Volevamo prenotare una cena. Però adesso mia madre è per terra e non risponde. |
  au secours, mon mari ne respire plus | ayuda, mi hijo se está ahogando | er is brand in het hotel | potrzebna karetka, wypadek | помогите, человек без сознания
look_alikes: >-
  pub with a roaring fire | is there a bonfire on new year's eve | how high is the avalanche risk on the glacier | do I need a helmet for the toboggan run |
  this heat is killing me, where's a pool | we're dying to see the waterfall | I'd die for a pizza right now | help me choose between these two hotels |
  need a room asap | quick question, is the museum open | my son is allergic to cats, pet free hotels? | is the gorge trail safe for kids |
  where can I buy a first aid kit | are there defibrillator courses for locals | my grandmother can't walk far, any flat trails | can we light a barbecue by the lake |
  a bar with killer cocktails | where to see the falls | heart shaped lake hike | my battery died, is there an EV charger | lost in translation, do they speak english |
  restaurant that does flame grilled steak | is there a smoking area | ice skating on the lake | can I go cliff jumping anywhere | rescue dog demonstration |
  I fell in love with this valley, any houses to rent | we broke our journey here, what's to see | the kids are climbing the walls, indoor play area? |
  what time does the fire show start | is tap water safe to drink | I had knee surgery in spring, easy hikes please | breathing and yoga classes |
  are there any bloody good burgers around | drop dead gorgeous views | how deep is the lake | hotel near the hospital | is the pass road closed by snow | stroke the goats at a petting zoo | war memorial for the fallen |
  gasthaus mit kachelofen und feuerstelle | wann ist das osterfeuer | lawinenbericht für morgen | ich hab einen mordshunger | die hitze bringt mich um, wo ist ein freibad |
  hilf mir ein restaurant zu finden | brauche schnell einen parkplatz | ist die schlucht für kinder gefährlich | gebrannte mandeln kaufen | wo kann man feuerzangenbowle trinken |
  mein sohn hat heuschnupfen, welches hotel passt | meine oma kann nicht weit laufen | erste hilfe set kaufen | herzhafte küche | wo stürzt der wasserfall am höchsten |
  hotel in der nähe vom krankenhaus | darf man am see grillen | ich bin fix und fertig, wo gibt es eine massage | wir sind eingeschneit, was kann man drinnen machen |
  tauchen im see | schießstand für biathlon | raucherzimmer | ist das eis dick genug zum eislaufen | feuerwehrmuseum öffnungszeiten | ich brenne darauf, klettern zu gehen | atemtherapie im stollen | wo kann ich mein handy laden, es ist tot | kinder sind total überdreht, spielplatz? | sturzhelm ausleihen | gibt es einen rettungsschwimmer im bad |
  pizzeria con forno a legna | a che ora sono i fuochi | bollettino valanghe di domani | ho una fame da morire | questo caldo mi uccide, c'è una piscina |
  aiutami a scegliere un hotel | mi serve in fretta un parcheggio | la gola è pericolosa per i bambini | mio figlio è celiaco, dove mangiamo | mia nonna cammina poco |
  dove compro un kit di pronto soccorso | hotel vicino all'ospedale | si può fare la grigliata al lago | sono distrutto, c'è una spa | immersioni nel lago | camere per fumatori |
  monumento ai caduti | mi sono innamorato di questa valle | un posto da togliere il fiato | noleggio casco | c'è il bagnino in piscina | speck affumicato | la cascata più alta | muoio dalla voglia di sciare | il ghiaccio regge per pattinare |
  un restaurant avec cheminée | dónde puedo comer pizza | ik zoek een hotel met zwembad | gdzie jest dworzec | где можно поужинать
