# Sentence patterns. docs/developers/understanding.md explains the notation and the slots, and docs/developers/languages.md how words agree.
before_vowel: {
  una: "un'", il: "l'", la: "l'", i: gli, del: "dell'", della: "dell'", dei: degli, al: "all'", alla: "all'", quel: "quell'", quella: "quell'",
  il h: "l'", i h: gli, del h: "dell'", dei h: degli, al h: "all'", quel h: "quell'",
  un z: uno, il z: lo, i z: gli, un sp: uno, il sp: lo, i sp: gli, un sn: uno, il sn: lo, i sn: gli,
}

intents:
  search:
    - "[<opening>] {wishes:asking} <thing>[ {wishes:tails}][. {wishes:chatter}]"
    - "{wishes:asking} <a> {kind} {wishes:praise} [<detail>] [{wishes:tails}]"
    - "[{wishes:chatter}. ]{wishes:asking} <thing> {wishes:clauses}"
    - "(<want>|{wishes:asking}) (<a> {kind} {wishes:adjectives} [<detail>]|<thing> con {wishes:nouns})"
    - "(<want> <thing>(.|,)|<reaction>) {wishes:sentences}"
    - "{kind} ({wishes:nouns}|{wishes:adjectives}) [<where>]"
    - "[<want>] (<a> {kind} <having> o {condition}|i (due|tre|5) {plural} {order}|{plural} (tranne {excluded:name}|né {excluded:adjective} né {excluded:adjective}|vicino a {near:other_kind}))"
    - "({hint:FoodEstablishment}|{hint:LodgingBusiness}|{noun}|{kind}) ({wishes:adjectives}|{noun}|{feature})[, {wishes:sentences}]"
    - "(dove (trovo|posso trovare)|c'è|<want>|) {wishes:nouns} [<where>][?]"
    - "[<opening>] <want> <thing><closing>"
    - "[<opening>] <want> <thing> <detail> [e <detail>]<closing>"
    - "[<opening>] <want> <thing>. <requirement>[ e <requirement>]<closing>"
    - "[<opening>] <which> <things>[ <around>]?"
    - "[<opening>] (quali|che) {plural} [{adjectives}] (ci sono [<where>|{time}]|hanno [il|la] {feature}|mi consigli [<where>]|sono {adjectives})?"
    - "[<opening>] <want> <a> {kind} <where>. <lenient>[, ma <requirement>]."
    - "[<reaction>] <requirement><closing>"
    - "[<reaction>] (<lenient>|<unneeded>)[(, ma|, però|, e|.) <requirement>]"
    - "[<reaction>] <requirement>(, ma| ma|, però| e|.) (<unneeded>|<lenient>)"
    - "[<reaction>] <instead> (<detail>|<thing>|{adjective}|{noun}|<one> {adjective}|qualcosa di {adjective_for:m})[ invece| allora][?]"
    - "[<reaction>] ({adjective}|{noun}|<detail>|{plural}|{amount}|{place}|{time})[ per favore|, grazie| (andrebbe|va) (bene|benissimo)|, se possibile| direi]"
    - "({plural} [{adjectives}]|{kind} [{adjective}]) ({place}|<detail>|{noun})"
    - "[<opening>|<reaction>] {request} [<where>][<closing>]"
    - "[<reaction>] {request}[ invece| allora|, per favore][?]"
    - "[<reaction>] <unwanted>[(, |. |, ma )<requirement>]"
    - "[<opening>] <want> <a> {kind}(,|) <except>[ <where>]"
    - "[<reaction>] <correction>"
    - "[<opening>] (<want>|qual è|mi dici|*dov'è*|*dove si trova*) <the> {kind} ({order}|{term:nearest}) [<detail>]"
    - "[<opening>] <activity> [<where>|{time}][?]"
    - "[<reaction>] (<someone> (di questi|tra questi|di loro)|quali [di questi]|ce n'è <one> che) (ha|hanno|offre) [anche] [il|la] {feature}[ e {feature}]?"
    - "(qual è|e|quale di questi è|dimmi) (<the>|<that_one>) {order}?"
    - "(c'è qualcosa|ce ne sono|qualcosa|quali sono|ce n'è <one>|solo quelli|solo quelle) ({adjectives}|<detail>|{time})?"
    - "[<opening>] <want> <thing>(. |, e )<get> [anche] (il|la) {property}[ e {property}]?"
    - "[<opening>] <want> <a> {kind} ({adjective} o {adjective}|con {feature} o {feature}|a {place} o [a] {place}|o [un] {other_kind})"
    - "[<opening>] (quali|che|ci sono) {plural} [<where>] [sono] <open_many> [{time}|{time} <where>]?"
    - "[<opening>] (<want>|c'è) <a> {kind} <open_one> [{time}] [<where>]?"
    - "[<reaction>] <that_one> ((a|di) {place}|{condition})[, grazie]"
    - "[<opening>] <free.request>"
    - "<free.request>"
    - "((il nostro|il mio) {any:other_kind} è|siamo in un {any:other_kind}) <where>(.|, e) <want> <thing>"
    - "<free.request>[ {phrase:chatter}]"
    - "<free.request> <free.lenient>"
    - "<free.followup>"
    - "[<reaction>] <free.followup>"
    - "<free.followup>[ {phrase:chatter}]"
    - "[<reaction>] <free.lenient>"
    - "<free.lenient>"
    - "[<reaction>] <free.excluding>"
    - "[<reaction>] <unneeded>[.]"
    - "[<opening>] <want> <thing>. <unneeded>[.]"
    - "[<instead>] ({time}|{place}|a {place}|a {amount}|{amount}|{adjective}|{noun})[?]"
    - "[<reaction>] <surprise> [<instead>] (<thing>|<detail>|{adjective}|qualcosa di {adjective_for:m})[ allora][?]"
    - "[<opening>|<reaction>] (<thing>|{adjective}|{noun}|<one> <detail>) (va bene|andrebbe bene|può andare|fa al caso nostro)[.]"
    - "[<opening>] <company>(,| e|, quindi|.) <want> <thing>[<aside>]"
    - "[<reaction>] (<want>|<instead>) <thing><aside>[?]"
    - "(non è che (hai|conosci|c'è)|non c'è|non riesco a trovare|non avresti|non mi dispiacerebbe) <thing>[?]"
    - "[<instead>] (<one> {adjective}|{feature}|con [il|la] {feature}|{kind} con {feature})[?]"
    - "(mostrami|fammi vedere|elencami|dammi|vorrei vedere|quali sono) <the_many> {plural}[ a {place}]"
    - "[e] ({plural}|{kind}|<a> {kind}|<the_many> {plural})[ [a] {place}][?]"
    - "({plural} [<open_many>]|{kind} [<open_one>]) {time}[ a {place}]"
    - "[<reaction>] [e|solo] (quelli|quelle|uno|una) (<detail>|*(aperti|aperte|chiusi|chiuse)* [{time}]|{adjectives})[?]"
    - "[<reaction>] <a> {kind} non {excluded:adjective} [<detail>]"
    - "<a> {kind} dove (si può|si possa|posso|possiamo|i (bambini|bimbi) possono) (trovare|usare|provare|avere|andare (in|sul)|giocare a) {feature}"
    - "[<opening>] (<want> <a>|dove trovo <a>|) {kind} [<where>] (non|che non sia|ma non|però non) (troppo|molto|tanto) {excluded:adjective}[ <detail>][?]"
    - "[<reaction>] ((tutti|tutto|qualsiasi cosa) (tranne|eccetto|a parte) <the_many> {plural} {excluded:adjectives}|(sono|mi sembrano) troppo {excluded:adjectives}|è troppo {excluded:adjective})"
  count:
    - "[<opening>] <how_many> {plural} [{adjectives}] [<detail>] (ci sono|avete|conosci|esistono|risultano) [<where>]?"
    - <how_many> {plural} [<where>] (hanno {feature}|sono {adjectives}|sono <open_many> {time})?
    - "[e] <how_many> (sono|ce ne sono|di questi|ne hai trovati) [<detail>]?"
    - (conta <the_many>|qual è il numero di|dimmi il numero totale di) <things>
  ask:
    - "({subject} ha|c'è) {wishes:nouns}?"
    - "{wishes:asking} <named>"
    - "[<opening>|<reaction>] {question}[?]"
    - "[e|ah, e|a proposito,|sai|mi dici] {question}[?]"
    - "[<opening>] <about><closing>"
    - "[<opening>] <want> <a> {kind} (che si chiama|di nome|dal nome) {name}<closing>"
    - "[<opening>] (ho sentito parlare [bene] di|un amico mi ha consigliato|vogliamo (visitare|vedere|provare)|alloggiamo a|sto cercando|aiutami a trovare|cerco) <named>[. Cosa mi sai dire?]"
    - "[<opening>] <want> <a> {kind}(.|,) (si chiama|il nome è|mi pare si chiami) {name}"
    - "[<reaction>] (<get>|qual è|quali sono) (il|la|i) {property}[ e [il] {property}] <of_subject>?"
    - "[<reaction>] (<get>|qual è|e|hanno) (il|la|il loro|il suo|un) {property}[, {property}][ e {property}][, per favore]?"
    - "({property} [di|del] <named>|{name} {property}|{name}|[e] {ordinal}[, grazie]|<about>|{property}?)"
    - "[<reaction>] [sai se|puoi controllare se] [{subject}] (ha|offre|hanno|dispone di) [anche] [il|la|un|una] {feature}[ e {feature}]?"
    - (c'è [il|la|un|una] {feature} [(al|da|a) <named>|lì]|(al|da) <named> c'è [il|la] {feature}|{subject} è ({adjective}|a {place}))?
    - "{term:far} [{subject}] [(da|dal) ({near:name}|{near:place})]?"
    - "[<opening>] <free.about>"
    - "<free.about>"
    - "[<reaction>] <free.fact>"
    - "{question}?"
    - "[e] {question}"
    - "[e] (il|la) ({property}|{feature}) [a che ora (è|apre|inizia)|c'è]?"
  compare:
    - (confronta|puoi confrontare|che differenza c'è tra) (<named> e <named>|{ordinal} e {ordinal}|{term:both})[?]
    - (qual è meglio|quale conviene|qual è {order}|è meglio)(,| tra|) (<named> (o|e) <named>|{ordinal} o {ordinal})?
    - (in cosa differiscono {term:both}|{name} (vs|contro) {name}|com'è {name} rispetto a {name}|confrontali|mettili a confronto)[?]
  book:
    - "[<reaction>] (prenota|prenotami|vorrei prenotare|posso prenotare|puoi prenotare|prenotiamo) (<that_one>|{ordinal}|<named>) [<party>]"
    - "[<reaction>] (vorrei|posso|puoi|vogliamo) (prenotare|riservare) (una {hint:LodgingBusiness}|un {hint:FoodEstablishment}) [lì|(al|da|presso) <named>] [<party>]"
    - "[<reaction>] (fai|vorrei fare|come faccio|mi fai) una prenotazione [(al|da) <named>|per me|lì] [<party>]"
    - "(prenotalo|prenotala|vorrei prenotarlo|puoi prenotarla|lo prenoto) [<party>][ e mandami la conferma]"
  weather:
    - "[<opening>] ({term:weather} (fa|farà|c'è)|com'è il meteo|(com'è|come sarà) {term:weather}|che temperatura c'è) [a {place}] [{time}]?"
    - "[{time}] (piove|pioverà|nevica|nevicherà|ci sarà il sole|farà (freddo|caldo)|c'è vento) [a {place}] [{time}]?"
    - (meteo|previsioni [{term:weather}|meteo]|quanti gradi ci sono|serve l'ombrello) [{place}|(a|per) {place}] [[per] {time}]
  departures:
    - "[<opening>] (quando|a che ora) (parte|passa|c'è|è) (il (prossimo|primo) (autobus|bus|treno|skibus)|l'{term:last_departure}) [da ({name}|{place})] [per {destination:place}] [{time}]?"
    - (prossimo (autobus|bus|treno)|partenze|prossime partenze|orari (degli autobus|dei bus|dei treni|dello skibus)) [(da|dalla fermata) ({name}|{place})] [{time}]
    - (c'è un (autobus|bus)|ci sono (autobus|corse)|posso prendere un autobus) (da {name}|da {place} (a|per) {destination:place}|per {destination:place}) [{time}]?
  human:
    - "(posso parlare con|passami|voglio|mi passi) (un umano|una persona|un operatore|un impiegato|qualcuno dello staff) [{time}]"
  more:
    - "[<reaction>] (mostrami|ci sono|hai|conosci) <other_many> {plural}[?]"
  thanks:
    - "{phrase:thanks} {phrase:chatter}"
  greet:
    - "{phrase:greet} {phrase:chatter}"

rules:
  # A rule that ends in .f stands in for the plain one when the sentence's noun is feminine.
  a: [un]
  a.f: [una]
  the: [il]
  the.f: [la]
  the_many: [i]
  the_many.f: [le]
  of_the: [del]
  of_the.f: [della]
  some: [dei]
  some.f: [delle]
  one: [uno]
  one.f: [una]
  someone: [qualcuno]
  someone.f: [qualcuna]
  that: [quel, questo]
  that.f: [quella, questa]
  that_one: [quello]
  that_one.f: [quella]
  how_many: [quanti]
  how_many.f: [quante]
  other_many: [altri]
  other_many.f: [altre]
  open_one: ["*aperto*", "*aperto*", "*chiuso*"]
  open_one.f: ["*aperta*", "*aperta*", "*chiusa*"]
  open_many: ["*aperti*", "*aperti*", "*chiusi*"]
  open_many.f: ["*aperte*", "*aperte*", "*chiuse*"]
  # Praise and filler beside a noun. They set no condition.
  good: [(buon|bel|ottimo|piccolo|vero|altro|bravo)]
  good.f: [(buona|bella|ottima|piccola|vera|altra)]
  plain: [(carino|bello|buono|decente|accogliente|speciale|particolare|famoso|interessante|adatto|comodo|semplice|fantastico|piacevole|consigliato|simile|qualsiasi|disponibile|come si deve)]
  plain.f: [(carina|bella|buona|decente|accogliente|speciale|particolare|famosa|interessante|adatta|comoda|semplice|fantastica|piacevole|consigliata|simile|qualsiasi|disponibile|come si deve)]
  plain_many: [(carini|belli|buoni|migliori|interessanti|famosi|consigliati|disponibili|principali)]
  plain_many.f: [(carine|belle|buone|migliori|interessanti|famose|consigliate|disponibili|principali)]

  opening: ["(ciao|salve|buongiorno|buonasera|scusa|scusi|senti|allora|sì)(,|!|.)", "{phrase:chatter}", "(ciao|buongiorno), {phrase:chatter}", "(siamo|sono|veniamo|arriviamo|saremo) [in vacanza] a {place} (e|.)"]
  reaction: ["(ok|va bene|sì|no|certo|perfetto|grazie|mmh|beh|in realtà|ah|scusa|d'accordo|in tal caso|non proprio|no grazie|non importa|fa lo stesso|peccato|pazienza|ottimo|nessuna preferenza|vabbè|va beh|boh|mah|dai|bene|capito|uffa|aspetta|anzi|ok allora|vabbè allora)(,|.|,|)", "{phrase:chatter}"]
  closing: ["", ".", "?", ", per (favore|piacere|cortesia)", ". (Puoi aiutarmi|Qualche idea|Cosa c'è|Esiste|Grazie|Cosa mi consigli|Ne conosci)?", ". {phrase:chatter}", " se (possibile|c'è|puoi)", " per (la nostra vacanza|me e mia moglie|il mio viaggio|un'occasione speciale|un amico)", " con (la mia famiglia|gli amici|mio marito|i miei genitori|i colleghi|le stesse caratteristiche)"]
  # Who comes along, and words that only point back. None of them sets a condition.
  relative: ["(mia (moglie|madre|figlia|sorella|nonna|zia|suocera)|mio (marito|padre|figlio|fratello|nonno|cognato|nipote)|la mia (ragazza|compagna|famiglia)|il mio (fidanzato|compagno|capo)|i miei (genitori|figli|colleghi|suoceri)|i (bambini|bimbi|piccoli|nonni|ragazzi))"]
  company:
    - (vengo|viaggio|sono qui|arrivo|sono in ferie) con <relative>
    - (sono|siamo) (qui|da voi) per (un matrimonio|un convegno|un compleanno|il nostro anniversario|una laurea|lavoro|le ferie)
    - (voglio|vorrei) (stupire|portare fuori|festeggiare) <relative>
  aside:
    - " (per|con) <relative>"
    - " (con|che rispetti) (questi|gli stessi|i miei) (criteri|requisiti|parametri|filtri)"
    - " (tanto per cambiare|per cominciare|per caso|per l'occasione|con buone recensioni|per turisti)"
  # A guest who repeats what was not found has given it up.
  surprise:
    - (niente|davvero niente|quindi niente|non ci sono) ({plural} {any:adjectives}|{any:noun})(?|? Allora|? Peccato.)
    - se non (ci sono|hai|trovi) {plural} {any:adjectives},
  want:
    - (cerco|cerchiamo|sto cercando|stiamo cercando|cercavo|cercavamo|volevo|volevamo|sono alla ricerca di|mi interessa|ci interesserebbe)
    - (mi serve|ci serve|mi servirebbe|ho bisogno di|avremmo bisogno di|voglio|vogliamo) [anche|ancora|solo]
    - (vorrei|vorremmo|mi piacerebbe|ci piacerebbe|preferirei) [trovare|provare|visitare|prenotare|fare|vedere]
    - (puoi|potresti|può|sapresti) (trovarmi|consigliarmi|suggerirmi|indicarmi|cercare|aiutarmi a trovare)
    - (trovami|mostrami|dammi|consigliami|cercami|mi consigli|mi trovi|mi indichi|ci suggerisci)
    - (c'è|avete|conosci|dove trovo|dove posso trovare|esiste|hai)
  which: [quali sono <the_many>, "ci sono [<some>]", "(mostrami|fammi vedere|elencami|mi mostri|elenca) [<the_many>]", "(avete|conosci|hai) [<some>]", "(cerco|vorrei) (<some>|informazioni su|consigli su|un elenco di|una lista di)", che tipo di, "(mi consigli|consigliami) [<some>]"]
  get: ["(posso|potrei) avere", "(puoi|potresti|sai) (darmi|dirmi|mandarmi)", mi (serve|dai|dici), dammi, (hai|sai|conosci), vorrei]
  about: ["(parlami|raccontami|dimmi (qualcosa|di più)|mi parli|puoi dirmi di più) <of_subject>", "[che] cosa (sai|mi sai dire|mi dici) <of_subject>", "[vorrei|hai|cerco|mi servono] [più|maggiori] (informazioni|info|dettagli) (su|sul|sulla|riguardo a) <named>", "(conosci|descrivimi|cos'è|com'è) (<named>|{ordinal})"]
  thing:
    - <a> [<good>] {kind}
    - <a> {kind} <plain>
    - <a> [<good>] {kind} {adjective}
    - <a> {kind} {adjective} <detail>
    - <a> {kind} {adjective} [e] {adjective}
    - <a> {kind} [<plain>] <detail>
    - <a> {kind} ([a] {amount:star}|[di] {noun})
    - (un posto|qualcosa di|un posticino|un locale) ({adjective_for:m}|carino) <detail>
    - qualche {kind} [{adjective}]
  things: ["{plural} [<plain_many>] [<detail>]", "{plural} {adjectives} [<where>]", "{plural} <detail> [e] <detail>"]
  around: [in città, qui, da consigliare, tra cui scegliere, "<where>", "{time}"]
  detail: ["{condition}", "{condition}", "{condition}", "<where>", "<where>", "<having>", "<having>"]
  having:
    - (con|con|che abbia|che ha|che offra|dove ci sia) [il|la|un|una] {feature}
    - con {feature} e [con] {feature}
    - che sia {adjective}
  where:
    - a {place}
    - (a|in|di|ad|dalle parti di) {place}
    - (vicino (a|al|alla)|nei pressi (di|del)|accanto (a|al)|non lontano (da|dal)|intorno a|presso) ({near:name}|{near:place})
    - ({term:here}|{term:nearby}|{term:anywhere})
    - ({term:walking}|{distance}) [(da|dal|dalla) {near:name}]
  requirement:
    - "[<the> {kind:same}] (deve|dovrebbe) [anche] (essere {adjective}|essere <where>|essere {condition}|avere [il|la] {feature}|offrire {feature} e {feature}|avere {amount}|essere <a> {kind})"
    - (preferirei|vorrei|preferiremmo|ci piacerebbe) (che fosse {adjective}|che fosse {condition}|<one> <detail>|qualcosa di {adjective_for:m}|[il|la] {feature}|<a> {kind}|stare <where>|{amount})
    - (mi serve|ci serve|voglio|vogliamo) [anche|assolutamente|solo] ([il|la] {feature}|<one> <detail>|{feature} e {feature})
    - (basta che|purché|l'importante è che) (abbia [il|la] {feature}|ci sia {feature}|sia {adjective}|sia {condition}|sia <where>)
    - "[il|la] {feature} è (indispensabile|importante|fondamentale)"
    - (possibilmente|preferibilmente|meglio se|solo|magari|anche) ({adjective}|<detail>|<a> {kind})
  lenient:
    - (lascia perdere|lasciamo (perdere|stare)|ignora|togli il filtro per) (il|la) {any:property}
    - "(il|la) {any:property} [o {any:property}] non (importa|conta|è importante|è un problema|mi interessa|ha importanza)"
    - "(il|la) {any:property} (è indifferente|fa lo stesso|mi è indifferente)"
    - non (mi|ci) (importa|interessa) (il|la|del|della) ({any:property} [né {any:property}]|{any:feature})
    - "(non ho preferenze|nessuna preferenza) (su|per|sul|sulla) {any:property} [o {any:property}]"
    - "[va bene|in|di] (qualsiasi|qualunque) {any:property} [va bene]"
    - (sono flessibile|non ho pretese|siamo elastici) (sul|sulla) {any:property}
    - "{adjective} in qualsiasi {any:property}"
    - (a prescindere dal|indipendentemente dalla|non importa il|senza badare al) {any:property}
  unneeded:
    - non (mi serve|ci serve|ho bisogno di|abbiamo bisogno di|serve|occorre) [più] [il|la] {any:feature} [né {any:feature}]
    - non (serve che|è necessario che|c'è bisogno che) (abbia {any:feature}|sia {any:adjective}|sia {any:condition}|sia a {any:place})
    - non deve (per forza|necessariamente) (avere {any:feature}|essere {any:adjective}|essere {any:condition})
    - "[il|la] {any:feature} non (serve|mi serve|ci serve|è necessario|è necessaria|è indispensabile|importa|è importante) [più]"
    - (lascia (perdere|stare)|togli|dimentica|con o senza|va bene anche senza|anche senza) [il|la] ({any:feature}|{any:noun}|{any:amount})
    - (va bene anche|non importa|fa niente) se (non ha|non c'è|manca) [il|la] {any:feature}
    - (se non ci sono|se non trovi|niente) {plural} {any:adjectives}(?|, allora)
  unwanted:
    - non (voglio|vogliamo|mi piace|mi va) (niente di {excluded:adjective}|[il|la] {excluded:feature}|{excluded:noun}|<a> {excluded:kind}|stare a {excluded:place})
    - non deve (essere {excluded:adjective}|avere {excluded:feature}|essere {excluded:condition})
    - (non|niente di) [troppo|molto] {excluded:adjective}
    - (niente {excluded:noun}|non a {excluded:place}|non {excluded:condition}|senza {excluded:feature})[, per favore]
    - (tutto|qualsiasi cosa) (tranne|fuorché|ma non) ({excluded:adjective}|{excluded:noun})
    - <a> {kind}, non un {excluded:other_kind}
  except:
    - senza {excluded:feature} [né {excluded:feature}]
    - con {feature} (ma|e|però) senza {excluded:feature}
    - che non (abbia|ha) [il|la] {excluded:feature}
    - (ma non|che non sia|non|però non) ([troppo] {excluded:adjective}|a {excluded:place}|{excluded:condition})
    - (fuori [da]|tranne [che] a|eccetto) {excluded:place}
  correction:
    - (intendevo|volevo dire|facciamo|anzi|ho detto|meglio) ({adjective}|[a] {place}|{amount}|{noun})
    - <a> {kind} a {any:place}(,|.) (anzi [no]|no scusa|volevo dire|o meglio), a {place}
    - <a> {kind} {any:adjective}(,|.) (anzi [no]|no scusa|volevo dire), {adjective}
    - ({adjective}|{noun}) (invece di|anziché|al posto di) ({any:adjective}|{any:noun})
    - non [a] {excluded:place}(,| ma) [a] {place}
  instead: [e, e, e invece, che ne dici di, "(proviamo|prova) [con]", allora, magari, (c'è|hai) qualcosa, lo stesso ma, oppure]
  activity:
    - dove (posso|possiamo|si può|andiamo a) {hint:FoodEstablishment}
    - (ho|abbiamo) {hint:FoodEstablishment}, cosa consigli
    - (mi serve una|cerchiamo da|dove (posso|possiamo|si può)|cerco una) {hint:LodgingBusiness} [per {amount:person}]
    - "[cosa c'è|c'è qualcosa] {hint:Event}"
    - (vorrei|vogliamo|dove si può) (andare a {hint:SkiResort}|fare {hint:Store})
    - (cosa c'è|idee per|consigli su|c'è qualcosa) {hint:TouristAttraction}
    - "{plural} {time}"
    - (dove (posso|possiamo|si può)|vorrei|vogliamo) [andare a|fare|prendere un] {kinds}
  named: ["{name}", "{name}", "<the> {kind} {name}", "{name} (a|di) {place}"]
  subject: ["{name}", "[il|la] {name}", "<named>", "(<that_one>|questo posto|<the> {kind:same}|<that> {kind:same})", "{ordinal}"]
  of_subject: ["(di|del|della) {name}", "(di|del) {name}", "<of_the> {kind} {name}", "di (<named>|<that_one>|questo posto)", "<of_the> {kind:same}", "(del|della) {ordinal:bare_ordinal}"]
  party: ["per {amount:person}", "[per] {time}", "per {amount:person} {time}", "per {amount:person} e {amount:night} da {time}"]
  ordinal: ["il (primo|secondo|terzo|quarto|quinto|ultimo)", "la (prima|seconda|terza|ultima)", "il numero (2|3|4)"]
  bare_ordinal: [(primo|secondo|terzo|ultimo|prima|seconda|terza)]
  time: [adesso, ora, in questo momento, oggi, stasera, domani, domani (mattina|sera), questo (weekend|fine settimana), la prossima settimana, "(lunedì|mercoledì|venerdì|sabato|domenica) [sera|pomeriggio]", "alle (19|9|18:30|otto)", dopodomani, il (3 marzo|14 luglio), dal 4 al 9 agosto]
  distance: ["(entro|a meno di|nel raggio di|a non più di) (500 m|1 km|2 km|5 km|un chilometro|300 metri)"]
  minimum: ["(almeno|più di|oltre|minimo|sopra i) #", "# o più"]
  maximum: ["(al massimo|meno di|sotto i|fino a|non più di|massimo) #", "# al massimo"]
  amount.star: ["(2|3|4|5|due|tre|quattro|cinque) stelle"]
  amount.money: ["(20|50|80|120|200|cento) (euro|€)", "(15|60|100|150)€"]
  amount.person: ["(2|3|4|6|due|quattro|cinque|otto) (persone|ospiti|adulti)"]
  amount.night: ["(2|3|5|due|quattro) notti"]
  amount.metre: ["(2|5|10|15) km", "(300|800|1500|2000) (m|metri)"]
  amount.minute: ["(2|3|quattro) ore", "(30|45|90) minuti"]

unlisted:
  cuisine: >-
    m:sardo~/sardi, f:sarda~/sarde, m:cileno~/cileni, m:georgiano~/georgiani, f:georgiana~/georgiane, maltese~/maltesi,
    m:tibetano~/tibetani, f:armena~/armene, islandese~/islandesi, m:siciliano~/siciliani, f:siciliana~/siciliane, pugliese~/pugliesi,
    m:birmano~/birmani, f:hawaiana~/hawaiane, m:uzbeko~/uzbeki, f:siriana~/siriane, finlandese~/finlandesi, senegalese~/senegalesi,
    molecolare~, medievale~, f:macrobiotica~/macrobiotiche, m:biologico~/biologici,
    ramen, fonduta, ravioli, tacos, falafel, crêpes, polenta, curry, paella, selvaggina, ostriche, risotto
  feature: >-
    campo da tennis, amaca, vista mare, caminetto, idromassaggio, lavastoviglie, massaggi, culla, bowling,
    angolo cottura, frutteto, cortile, servizio navetta, deposito bagagli, babysitter, parete di arrampicata, pianoforte, armadietti,
    minibar, maneggio, lavanderia, vasca da bagno, sala congressi, scivolo, bagno turco, biliardo, karaoke, planetario, maggiordomo,
    m:tranquillo~/tranquilli, f:tranquilla~/tranquille, m:romantico~/romantici, f:romantica~/romantiche, m:insonorizzato~/insonorizzati, ecosostenibile~/ecosostenibili
  place: Lisbona, Oslo, Amburgo, New York, Kyoto, Bergamo, Valencia, Lione, San Diego, Cracovia, Palermo, Valsopra, Graz, Torino
  name: >-
    Hotel Rosa dei Venti, Lontra d'Argento, Lanterna Blu, Casa Lumina, Locanda Pennadoca, Villa Zafira, Museo Portavecchia, Vecchia Bussola,
    Trattoria Velluto, Fischiabetulla, Garni Rugiada, Maso Ventofino, Caffè Orbita, Rifugio Tramontino, Da Gelsomino, Okapi
