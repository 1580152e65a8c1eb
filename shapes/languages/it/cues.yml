# The small words that give a message its form. docs/developers/languages.md says what each list does.
grammar:
  article: >-
    un, uno, una, un', qualche, qualcosa, alcun(i|e), tutt(i|e), altr(o|a|i|e), molto, troppo, così, tanto, proprio
  the: il, lo, la, l', i, gli, le, quest(o|a|i|e), quel, quell(o|a|i|e)
  own: mi(o|a|ei|e), nostr(o|a|i|e)
  relative: che, dove
  subject: io, noi, sono, siamo, ho, abbiamo, mi, ci, c'è
  pronoun: lì, quel posto, questo posto, quel locale, da loro
  one: quell(o|a)
  and: e, ed, &
  or: o, oppure, né, nè
  also: anche, poi, invece, inoltre
  clause: se no, ma, però, tuttavia, basta che, purché, perché, quindi, l'importante, altrimenti, sennò, bensì
  if: se, nel caso
  otherwise: se, se no, altrimenti, sennò, in alternativa, in mancanza, eventualmente
  continuing: e, ed, invece, allora, ora, adesso, ok, anche, ma, o, oppure, che ne dici, lo stesso
  correction: anzi, scusa, scusi, volevo dire, intendevo, o meglio, aspetta, pardon
  asking: >-
    che, cosa, dove, dov'è, quando, come, com'è, quant(o|a|i|e), qual, qual(e|i), chi, c'è, ci sono, è, posso, possiamo,
    puoi, si può, avete, esiste, a che ora
  wanting: >-
    cerco, cerchiamo, cercavo, cercando, vorrei, vorremmo, voglio, vogliamo, serve, servirebbe, bisogno, mostra,
    mostrami, trova, trovami, consiglia, consigliami, dimmi, dammi, prenotare, per favore
  not: no, non, niente, nulla, nessun[o|a], mai, neanche, nemmeno
  "no": no, niente, nessun[o|a]
  excluding: >-
    fuori dalla categoria, senza, né, nè, tranne [che], eccetto, fuorché, esclus(o|a|i|e), escludendo, a parte, divers(o|a|i|e) (da|dal|dalla|dai), fuori [da|dal|dalla],
    evita, evitare, odio, stuf(o|a|i) di, all'infuori di
  allowed: ammess(o|a|i|e), consentit(o|a|i|e), permess(o|a|i|e), inclus(o|a), piace, piacciono, va, voglio, grazie
  need: >-
    serve, servono, bisogno, necessari(o|a|e), necessariamente, indispensabile, essenziale, importa, importante, conta,
    preferenz(a|e), problema, problemi, per forza, occorre, obbligatori(o|a), particolare, fondamentale
  indifferent: >-
    (resta|rimane) a casa, indifferente, fa lo stesso, è uguale, lascia (perdere|stare), dimentica, togli, rimuovi, con o senza, anche senza,
    fare a meno, invece (di|del|della|che), anziché, piuttosto che, al posto (di|del|della), a prescindere, indipendentemente
  any: qualsiasi, qualunque, ogni
  having: con, col, ha, hanno, abbia, abbiano, offre, offra, offrono, dotat(o|a|i|e) di
  at: a, ad, in, in zona, nel, nella, nello, nell', di, presso, al, alla, all'
  beside: sul, sulla, sullo, sull', sulle, lungo, al, davanti (a|al|alla), di fronte (a|al|alla)
  near: >-
    tra, fra, (vicin(o|a|i|e)|accanto|attorno|intorno) [a|ad|al|alla|allo|all'|ai|agli|alle], presso,
    (nei (pressi|dintorni|paraggi)|nelle vicinanze) (di|del|della|dello|dell'|dei), non lontan(o|a|i|e) (da|dal|dalla|dall')
  far: lontan(o|a|i|e) (da|dal|dalla|dall'|dai)
  from: da, dal, dalla, dallo, dall', dai, dagli, dalle
  to: per, verso, a, ad, al, alla, all'
  of: di, del, della, dello, dell', dei, degli, delle
  most: più, più alt(o|a|i|e), maggior[e], più tardi, massim(o|a), molte
  least: meno, più bass(o|a|i|e), minor[e], più presto, minim(o|a)
  best: miglior[e|i], meglio, top
  worst: peggior[e|i]
  good: buon(a|e), ottim(a|e), ben, alt(o|a)
  sorted: (ordina|ordinati|ordinate|ordinare) per, in ordine di
  other: altr(o|a|i|e)
  # What matters and has no reading of its own.
  unread: "più (lontan|nuov|piccol|profond|tranquill)(o|a|i|e), più (antic|vecchi)(o|a), più (grande|grandi|recente|recenti), [scorso|scorsa] (inverno|estate|primavera|autunno|stagione), (anno|mese|settimana|inverno) scors(o|a)"
  closed: chius(o|a|i|e)
  where: dove
  dispute: >-
    (è|sono|mi sembra|risulta) (sbagliat|errat)(o|a|i|e), non è (vero|corretto|corretta|giusto|giusta|aggiornato|aggiornata),
    non esiste più, (chiuso|chiusa) definitivamente, ti sbagli, (numero|indirizzo|orario|prezzo) sbagliato
  # Turns of phrase in which a word of another list means nothing.
  idiom: >-
    non (so|saprei|vedo l'ora|è che|solo|riesco a trovare|conosco|mi dispiacerebbe), perché no, o no, no grazie,
    nessun problema, mai stat(o|a|i), cambiato (idea|programma), più o meno, di più
matters:
  forecast: meteo, previsioni, che tempo
  weather: >-
    tempo, meteo, previsioni, temperatura, temperature, pioggia, piove, pioverà, neve, nevica, nevicherà, sole, freddo,
    caldo, vento, ombrello, gradi, temporale, temporali, nebbia, nuvoloso, giacca
  departures: >-
    autobus, bus, pullman, corriera, treno, treni, tram, skibus, navetta, partenza, partenze, corsa, corse, linea, mezzi
  ideas: >-
    (cosa|che|che cosa) (posso|possiamo|potremmo|si può|si puo) (fare|vedere|visitare), (cosa|che) (fare|facciamo|faccio), (cose|qualcosa|cosa c'è|che c'è) da fare, attività, dove (andare|possiamo andare|andiamo),
    qualcosa (al coperto|al chiuso|all'aperto), ci annoiamo, mi annoio
  tips: idea, idee, consiglio, consigli, suggerimento, suggerimenti, proposte, cosa [ci|mi] (consigli|consigliate)
  permission: è (permesso|consentito|vietato|legale)
  booking: prenota, prenotare, prenoto, prenotami, prenotiamo, prenotarlo, prenotarla, prenotalo, prenotazione, riservare, riserva, bloccare
  detail: quando, che ora, quanto, dove, dov'è
  dearer: fanno pagare, più car(i|e) di
  # These count even inside one of the graph's phrases: "prezzo medio", "quale comune".
  within: medi(o|a|e|), qual(e|i), ultim(o|a|i|e), camer(a|e), più
  average: medio, media, medi, medie, in media, mediamente
  median: mediana, mediano
  lowest: minimo, minima, più bass(o|a|i)
  highest: massimo, massima, più alt(o|a|i)
  total: totale, in totale, somma, complessiv(o|a), complessivamente
  summary: statistica, statistiche, indicatori, (cifre|numeri) (su|sui|sugli|sulle)
  parts: camera, camere, stanza, stanze
  inquiring: qual è, qual era, quali sono, quanto, quant'è, dimmi, dammi, calcola
  count: quanti, quante, a quanti, a quante, numero (di|dei|degli|delle), conteggio, conta
  breakdown: ripartizione, distribuzione, suddivisione, suddivis(i|e), distribuit(i|e), distribuiscono, raggruppat(i|e), grafico, istogramma
  each: ogni, ciascun, (per|in|di) (ogni|ciascun|ciascuna), (tra|fra) [i|le]
  per: (suddivisi|suddivise|divisi|divise|raggruppati|raggruppate|ripartiti) per, nei (vari|singoli|diversi)
  by: per, secondo, in base a, in base al, in base alle
  their: loro
  sorted: ordina, ordinat(i|e), ordinare, filtra, cerco, cerca
  which: quale, quali, (in|a|per|di) (quale|quali), chi, elenca, elenco
  most: più, il maggior numero di
  fewest: meno, il minor numero di
  type: tipo, tipi, tipologia, tipologie
  category: categoria, categorie
  share: percentuale, (quale|che|la) quota (di|dei|degli|delle), in che proporzione
  lacking: manca, mancano, mancante, mancanti, priv(o|a|i|e) di, incomplet(o|a|i|e), sconosciut(o|a|i|e)
  needing: hanno bisogno di, serve ancora, servono ancora
  no_data: (senza|non abbiamo|non ci sono|non hanno) (dati|informazioni|indicazioni) (su|sul|sulla|sui|sugli|sulle), non sappiamo se
  completeness: quanto sono completi, completezza, lacune [nei dati], qualità dei dati, dati incompleti
  data: dati, informazioni, campi, valori
  recorded: indicat(o|a|i|e), registrat(o|a|i|e), inserit(o|a|i|e), nei dati, nel sistema
  about: su, sul, sulla, sui, sugli, sulle, se
  history: storico, andamento, evoluzione, cronologia, tendenza, trend, nel tempo, variazione, variazioni, aumenti, aumento
  change: cambiano, cambia, variano, aumentano, salgono, scendono
  comparing: confronto, confronta, rispetto, più car(i|e) di
  changed: >-
    cambiat(o|a|i|e), variat(o|a|i|e), aumentat(o|a|i|e), salit(o|i), sces(o|i), diminuit(o|a|i|e), calat(o|i), alzato, abbassato, evolut(o|i), aggiunt(o|i|e), rimoss(o|a|i|e),
    eliminat(o|a|i|e), modificat(o|a|i|e), (stato|stata|stati|state) aggiornat(o|a|i|e)
  changes: >-
    (cosa|cos'|che cosa|che) è (cambiato|stato modificato|stato aggiunto|stato rimosso|stato aggiornato), è cambiato qualcosa, (ultime|quali) modifiche, modifiche (recenti|ai dati|di questa|della|dal|da),
    (novità|cambiamenti) nei dati, ultimi (aggiornamenti|cambiamenti)
  news: novità, modifiche, aggiornamenti, cambiamenti, di nuovo, sono nuov(i|e)
  did: era, erano, stato, stati, costava, costavano
  guests_ask: >-
    (chiesto|chiedono|cercato|cercano|domandato|chiedevano|cercavano) [di più|più spesso|invano] (gli ospiti|i visitatori|gli utenti|i turisti|i clienti), (gli ospiti|i visitatori|gli utenti|i turisti) (hanno chiesto|chiedono|hanno cercato|cercano),
    (domande|richieste|ricerche) (degli ospiti|dei visitatori|degli utenti|dei turisti), (domande|richieste|ricerche) più (frequenti|comuni)
  audience: ospiti, visitatori, utenti, turisti, bot, chatbot, assistente, chat
  interest: interessa, interessano, interessati, domande, argomenti, chiesto, sapere
  traffic: traffico, utilizzo, usato, utilizzato, scritto, attività
  in_vain: >-
    fallisce, non (sa|ha saputo) rispondere,
    (senza|nessuna|senza ottenere|senza ricevere|senza avere) (risposta|risultati|risultato|successo), invano, non (abbiamo saputo|abbiamo potuto|sapevamo|sappiamo|siamo riusciti a) rispondere, non (abbiamo|ha) (risposto|capito), senza trovare
  unanswered: >-
    (domande|richieste|ricerche) [rimaste|sono rimaste] senza (risposta|risultati), (domande|richieste) non (capite|comprese), (domande|richieste|cosa) non (abbiamo|ha) (saputo rispondere|potuto rispondere|risposto),
    il bot non ha (capito|saputo rispondere)
  usage: (quante|numero di) (conversazioni|chat), (quanti|numero di) messaggi, (utilizzo|uso) del (bot|chatbot), statistiche (d'uso|di utilizzo), usato il (bot|chatbot), (conversazioni|messaggi) al giorno
  follow: solo, soltanto, per, a, in, con, senza, lo stesso, stavolta, invece
  them: loro, di (questi|queste|quelli|quelle)
  each_one: uno per uno, singolarmente, in dettaglio, nel dettaglio, per struttura
  since: confronta, dal, dall', dalla, dallo, dagli, da (ieri|lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica|gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre), rispetto (a|al|alla|all'|allo)
  last: scors(o|a|i|e), passat(o|a), precedente
  past: ultim(o|a|i|e)
  this: quest(o|a), quest', corrente
  ago: fa
  before: prima
  ahead: prossim(o|a|i|e), domani, dopodomani, sarà, saranno
  day: giorno, giorni
  week: settimana, settimane
  month: mese, mesi
  year: anno, anni
  filler: >-
    il, lo, la, i, gli, le, l', un, una, uno, di, del, dello, della, dei, degli, delle, dell', nel, nello, nella, nei, negli, nelle, nell', nostri, nostre, abbiamo, tabella, panoramica, riepilogo, rapporto, CSV, cifre, numeri, schede,
    notte, a notte, attualmente, attuale, esattamente, circa, finora, ancora, recentemente, di recente, spesso, domande, risposta, bot, assistente, database, per favore, ciascuno,
    rimaste, rispondere, saputo, valore, ospiti, avuto, offre, offrono, trovano
  # The booking form
  arrival: arrivo, arriviamo, arrivare, arriveremo, veniamo, venire, check-in, dal, a partire
  departure: partenza, partiamo, partire, parto, ripartiamo, ripartire, andare via, andiamo via, check-out, fino
  later: dopo, più tardi, posticipa, posticipare
  earlier: prima, anticipa, anticipare
  more: in più, altra, altro, aggiungi, aggiungere, prolungare, (viene|vengono) anche
  fewer: in meno, togli, non (viene|vengono), non può venire
  changing: meglio, invece, piuttosto, cambiare, cambia, cambio, modificare, modifica, sbagliat(o|a|e), altra data, spostare
  putting_off: ci (penso|pensiamo), pensarci
  confirming: confermo, conferma, confermare, procedi
  dates: data, date, periodo, orario
  nights: notte, notti, giorno, giorni
  people: persona, persone, ospiti, adulto, adulti
  vacancy: liber(o|a|i|e), disponibil(e|i|ità), posto, al completo
  open: apert(o|a), chius(o|a)
# Who travels
party:
  adult: adulto, adulta
  adults: adulti
  people: persone, ospiti
  companion: moglie, marito, compagn(o|a), fidanzat(o|a), madre, mamma, padre, papà, sorella, fratello, nonn(o|a)
  companions: amici, amiche, colleghi
  two_companions: genitori, nonni, suoceri
  child: bambin(o|a), bimb(o|a), figli(o|a), neonat(o|a)
  children: bambin(i|e), bimb(i|e), figli, figlie, ragazzi, nipoti
  two_children: gemell(i|e)
  couples: coppie
  we_are: siamo, saremo
  family: famiglia
  couple: coppia
  alone: (mamma|madre|papà|padre) single, solo io, da sol(o|a), solo per me
  me: io e, e io, ed io, me e
  we: noi, nostr(o|a|i|e), siamo
  besides: più, e
  aged: età
  years: anni, anno
  joining: e, &, di
