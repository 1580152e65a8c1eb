# Sentence patterns. They add to nlu_data_gen/common.yml, which has those that need no words of their own.
extends: common
before_vowel: {le: l', la: l', de: d', que: qu', je: j', le h: l', de h: d'}
intents: {
  search: ["[<opening>] (quels|quelles) {plural} (sont {adjectives}|ont (un|une) {feature}|y a-t-il <where>|me conseillez-vous|sont *(ouverts|ouvertes|fermés)*
    [{time}])?", "[<want>] <a> {kind} [qui est|encore] *(ouvert|ouverte)* [{time}] [<where>]", "(lequel|laquelle|lesquels|et celui qui) (est <the> {order}|a
    (un|une) {feature}|sont {adjectives})?", "(<want>|*où (est|se trouve)*|quel est|c'est quoi) <the> {kind} <the> ({order}|{term:nearest}) [<where>]", "(où
    [peut-on|puis-je|est-ce qu'on peut]|je voudrais|on aimerait) ({hint:FoodEstablishment}|{hint:LodgingBusiness}|{hint:SkiResort}|faire une {kind}) [<where>]
    [{time}]", "(qu'est-ce qui|que|qu'y a-t-il) {hint:Event} [<where>] {time}?", "(qu'est-ce qu'il y a|il y a quoi|des choses) {hint:TouristAttraction}
    [<where>]?", "[<reaction>] ((on a|nous avons|j'ai|il nous faut) [aussi] un|(on vient|je voyage|nous venons) avec (notre|un|mon)) {feature}", "(je suis|ma
    femme est|on est|mon fils est) {adjective}(,|.) <want> <thing>", "(on loge|nous sommes|je suis) (à|au) {near:name}(,|.) <want> <thing> {term:nearby}", "(on
    est|nous sommes|nous serons) {amount:person}(,| et) <want> <thing> [pour {time}]", "[<reaction>] ((parmi|dans) ceux-là, lesquels ont|il y en a [un] avec|y
    en a-t-il avec|(juste|seulement) ceux qui ont) [un] {feature}?", (j'ai envie de|ça me dirait bien|on a envie d'aller dans|ce serait pour|qu'est-ce que tu me
    conseilles comme|une adresse pour) <thing><end>, "(oups|pardon|non|ah non|désolé|en fait)[,] (je voulais dire|je parlais de|plutôt|c'est) ([à]
    {place}|{adjective}|{time})", "[bon|ok|bon alors|va pour] ({adjective}|{noun}|<thing>) [alors|dans ce cas]", "[<reaction>] on peut se passer de la
    {any:feature}", "[<reaction>] (juste|seulement|que) les ({adjectives}|{plural}) [<please>]", "(montre|liste|affiche)-moi (tous|toutes) (tes|vos|les)
    {plural}", "(y a moyen de|c'est possible de|on peut|est-il possible de) trouver <thing> [quelque part]?", "(mon mari|ma fille|les enfants|ma copine) (rêve
    de|adore|réclame|tient à|voudrait) (<thing>|{noun}), (tu as une idée|où aller|c'est où)?", "(on (monte|vient|débarque)|nous (passons|séjournons|serons))
    [quelques jours] à {place} [{time}](,| et) (quels {plural} nous (accepteraient|conviendraient|recommandez-vous)|<want> <thing>)?", "(t'aurais pas|tu
    connaîtrais pas|vous n'auriez pas|je ne trouve pas) <thing> [à me conseiller]?"],
  count: ["[il y a|vous avez] combien de {plural} [{adjectives}] [y a-t-il|avez-vous|existe-t-il] [<detail>]?", "[et] (il y en a combien|combien y en a-t-il|ça
    en fait combien) [<detail>]?", "[quel est le] nombre de <things>"],
  ask: ["[<reaction>] [est-ce que] ({subject}|il|elle) (a|propose|a-t-il|dispose de) [un|une|le] {feature}?", "(ils ont|il y a|y a-t-il|est-ce qu'il y a)
    (un|une|le) {feature} [(à|au|chez) <named>|là-bas|sur place]?", "({subject} est[-il]|c'est|est-ce) ({adjective}|à {place})?", "[et|est-ce que] <the>
    {kind:same} [de {place}] (est[-il] *ouvert* [{time}]|a un {feature})?", "(<get>|) {property} du {kind:same} [de {place}][?]", "((je voudrais|on aimerait)
    savoir si|savez-vous si|sais-tu si) {subject} (a|propose) (un|le) {feature}", "(dis|dites)-m'en [un peu] plus [sur (<named>|{ordinal})]",
    "[ok|oui|intéressant,] (dis-m'en plus|dis m'en plus|dis-moi en plus|je veux en savoir plus|plus de détails|des infos) [sur (lui|ça|celui-là)] [<please>]",
    "[<reaction>] (ils|il|elle|on|{subject}) (font|fait|servent|prennent|peut avoir) (du|des|le) {feature}?"],
  compare: ["(compare|comparez|peux-tu comparer|quelle est la différence entre) (<named> et <named>|{ordinal} et {ordinal}|{term:both})", "(lequel est (le
    mieux|le {order})|que choisir)(,| entre) <named> (ou|et) <named>?", "(compare-les|quelle différence|{name} ou {name})[?]"], book: ["[<reaction>] (je
    (voudrais|veux|peux|souhaite) réserver|réserve[z][-moi]|on aimerait réserver|faire une réservation pour) ({ordinal}|<named>|celui-là|une (chambre|table)
    [(à|au|chez) <named>|là-bas]) [pour {amount:person}] [{time}]", "(je le prends|réserve-le|comment réserver|je peux réserver)[?]"],
  weather: ["[<opening>] ({term:weather} (fait-il|fera-t-il|va-t-il faire)|[quelle est la] (météo|température)|prévisions) [à {place}] [[pour] {time}]?",
    "[est-ce que] (il va|va-t-il) (pleuvoir|neiger|faire (beau|froid|chaud)) [à {place}] [{time}]?", "il (pleut|neige|fait combien|fera beau) {time}?"],
  departures: ["(quand|à quelle heure) (part|passe|est) le ((prochain|premier) (bus|train)|{term:last_departure}) [(de|depuis) ({name}|{place})] [pour
    {destination:place}] [{time}]?", "(prochain bus|prochains départs|y a-t-il un (bus|train)) [(de|depuis|à) {place}] [(pour|vers) {destination:place}]
    [{time}]"], more: ["[<reaction>] (il y a|montre-moi|vous avez|tu as|y a-t-il) d'autres ({plural}|résultats|choix|options|propositions)[?]", "[<reaction>]
    ((tu en as|t'en as|vous en avez|il y en a|j'en veux) d'autres|la suite|les suivants) [<please>][?]"], affirm: ["(oui|ouais|ok|d'accord|oui oui|parfait|très
    bien)[,] (<please>|merci|c'est (bon|ça|correct|parfait)|volontiers|je (confirme|veux bien)|on y va|ça me va)"],
  deny: ["(non|nan|non non|finalement non)[,] (merci|pas (ça|encore|pour l'instant)|ça ira|annulez|laissez tomber|c'est bon|je ne préfère pas)"],
  thanks: ["[ok|super|parfait|génial|d'accord|top|très bien][,] merci [beaucoup|bien|infiniment] [pour (tout|l'info|ton aide|les conseils)|à toi|c'est
    (gentil|super|noté)][!]"],
  goodbye: ["[merci|merci beaucoup|c'est tout|ok][,] (au revoir|à (bientôt|plus tard|demain)|bonne (journée|soirée|continuation))[!]"],
  greet: ["(bonjour|salut|bonsoir|coucou) [à (toi|vous|tous)|ça va ?|tu vas bien ?|madame|monsieur|{wishes:chatter}]"],
  help: ["[bonjour,] (tu (peux|sais) (faire quoi|m'aider)|(qu'est-ce que|comment) (tu peux|vous pouvez) (faire|m'aider)|je peux te demander quoi|qui
    (es-tu|êtes-vous)|ça fonctionne comment)[?]"], human: ["(je (veux|voudrais|préfère)|puis-je|on peut|j'aimerais) (parler à|discuter avec|avoir|contacter) (un
    (humain|conseiller|agent|responsable)|une vraie personne|quelqu'un) [<please>]"],
  restart: ["[bon|ok|non|laisse tomber|oublie tout ça][,] (on recommence|recommençons|on repart|repartons|reprenons) [de zéro|à zéro|depuis le début|tout]"]}
rules: {please: [(s'il vous plaît|s'il te plaît|svp|stp)], a: [un], a.f: [une], the: [le], the.f: [la], the_many: [les, des], and: [et], or: [ou],
  of: [de, du, de la], with: ["avec [un|une]", qui (a|ait|propose) (un|une)], at: [à, à, (a|sur|de|dans|du côté de)],
  near: [(près|proche|à côté|pas loin|autour|à proximité) (de|du)], good: [(bon|bonne|petit|petite|joli|belle|autre)],
  hello: ["(bonjour|salut|bonsoir|coucou|excusez-moi|dites-moi)(,|!|)", "(nous sommes|je suis|on est|on loge) [en vacances] à {place}(,| et)"],
  reaction: ["(ok|d'accord|oui|non|merci|super|parfait|bon|ah|en fait|finalement|pardon|dommage|très bien|non merci|alors|euh|ah oui|au fait|du coup)[,]"],
  closing: ["[?]", "[?]", "[,] (<please>|merci [d'avance]|si possible|c'est possible ?|ça existe ?|une idée ?)", "[,] (pour|avec) (ma famille|nos vacances|des
    amis|mes parents)"],
  want: ["(je (cherche|recherche|veux|voudrais|souhaite)|nous (cherchons|voudrions|aimerions)|on (cherche|veut|voudrait|aimerait)|j'aimerais [bien])
    [trouver|visiter|faire|voir]", (il (me|nous) (faut|faudrait)|j'ai besoin de|je suis à la recherche de|cherche|(trouve|montre|montrez|donne|conseille)-moi),
    ((pouvez|pourriez)-vous|tu peux|peux-tu) (me|nous) (conseiller|recommander|trouver|indiquer|proposer), "(y a-t-il|est-ce qu'il y a|il y a|y a|avez-vous|vous
    (avez|auriez|connaissez)|tu (connais|as)|où [puis-je|peut-on] trouver|existe-t-il)"], which: [(quels|quelles) sont les, "(montre|montrez)-moi [tous] les",
    "[la] liste des", (y a-t-il|vous avez|je cherche|il y a) des, (qu'est-ce qu'il y a|il y a quoi|qu'avez-vous) comme], get: ["(quel est|quelle est|quels
    sont|c'est quoi|(tu as|vous avez|je peux avoir|donne-moi|pouvez-vous me donner|je voudrais [connaître])|et) (le|la|les|leur|son|sa|ses)"],
  about: [(parle|parlez)-moi de, "(dis-m'en plus|je voudrais en savoir plus|[des|plus de] (infos|informations|détails)|que sais-tu) sur", (c'est quoi|tu
    connais)], instead: [et, et, (plutôt|et plutôt|sinon|alors|seulement|uniquement ceux|pareil mais|et pour|je voulais dire|de préférence|je préfère|on
    préférerait|il faut que ce soit)], lenient: ["(peu importe|laisse tomber|oublie|tant pis pour) (le|la) ({any:property}|{any:feature})", "[on n'a|je n'ai]
    pas besoin de {any:feature}", "(le|la) ({any:feature}|{any:property}) (n'est pas (nécessaire|important|indispensable)|m'est égal)"],
  unwanted: ["[mais] (pas [trop] {excluded:adjective}|sans {excluded:feature}|pas à {excluded:place}|sauf ({excluded:name}|{excluded:adjective})|qui ne soit pas
    {excluded:adjective}|pas de {excluded:noun})", "je (ne veux|n'aime) pas (de {excluded:noun}|les {excluded:plural})"],
  ordinal: [le (premier|deuxième|troisième|dernier), la (première|deuxième|dernière)], time: ["(maintenant|aujourd'hui|ce soir|demain [matin|soir]|ce
    week-end|la semaine prochaine|[le] (lundi|samedi|dimanche) [soir]|à (19h|9h30)|le 3 mars|du 4 au 9 août)"], distance: [à moins de (500 m|2 km)],
  minimum: ["(au moins|plus de) #"], maximum: ["(moins de|maximum) #"], amount.star: [(2|3|4|cinq) étoiles], amount.person: [(2|4|six) personnes]}
unlisted: {cuisine: "sarde~, chilien~, savoyard~, tibétaine~, corse~, créole~, breton~, ramen, fondue, raclette, tacos, crêpes, couscous",
  feature: "tennis, cheminée, jacuzzi, hammam, massages, navette, bowling, laverie, calme~, romantique~"}
