# Examples and replies for figures. docs/operators/questions.md describes the questions.
examples:
  - Quanti hotel a 4 stelle ci sono per comune?
  - Qual è il prezzo medio delle camere?
  - Come sono cambiati i prezzi dal mese scorso?
  - A quali ristoranti mancano gli orari di apertura?
  - Cosa è cambiato questa settimana?
  - Quali domande sono rimaste senza risposta?

replies:
  operators_help: Puoi chiedermi ripartizioni, statistiche, l'andamento dei prezzi, i dati mancanti, le modifiche o le domande degli ospiti. Poi prosegui con «e per le pensioni?», «per comune» o «il mese scorso».
  operators_only.history: I valori passati e le modifiche sono riservati agli operatori della destinazione, che possono accedere alla console. Posso dirti com'è la situazione adesso.
  operators_only.guests: Le domande degli altri ospiti sono riservate agli operatori della destinazione, che possono accedere alla console.
  figure.no_data: Non ho informazioni su {value} per {things}, quindi non posso calcolarlo.
  no_things: Non conosco {things}.
  no_values: Conosco {things}, ma non ho valori per «{label}».
  parts: "Camere nei miei dati: {count}, in {things}. Possono essercene altre."
  current_only: Le cifre riflettono i dati attuali. Non posso dire quali siano {value}.
  current_only.history: Sono i valori attuali, non quelli validi {value}. Quelli passati sono riservati agli operatori che hanno effettuato l'accesso.
  no_measure: "Di che cosa? Ho cifre per: {value}."
  not_over_only: È contato solo ciò che non è ancora finito.
  trend.movers: "Variazioni: {value}."
  future: Quel periodo non è ancora iniziato.
  others: altri {count}
  not_stated: Non indicato
  band: da {low} a meno di {high}
  band.last: da {low} in su
  dimension.type: tipo
  dimension.month: mese
  dimension.thing: nome
  breakdown: "{things}, per {label}: {value}."
  groups: "Per {label}: {value}."
  all_have: Il valore non manca mai.
  lack_value: {one: "1 non ha un valore per «{label}».", other: "{count} non hanno un valore per «{label}»."}
  several_groups: Alcuni contano in più gruppi.
  share: "{value}: {things}, su {whole}."
  share.silent: {one: "1 non ha un valore per «{label}», quindi la quota reale può essere più alta.", other: "{count} non hanno un valore per «{label}», quindi la quota reale può essere più alta."}
  statistic.average: "{label} in media per {things}: {value}."
  statistic.median: "{label}, mediana per {things}: {value}."
  statistic.lowest: "{label}, valore minimo per {things}: {value}."
  statistic.highest: "{label}, valore massimo per {things}: {value}."
  statistic.total: "{label} in totale per {things}: {value}."
  statistic_name.average: media
  statistic_name.median: mediana
  statistic_name.lowest: minimo
  statistic_name.highest: massimo
  statistic_name.total: totale
  spread: I valori vanno da {lowest} a {highest}, con una mediana di {median}.
  rests_on: Il calcolo si basa su {count} di {whole}.
  every_part: "Conta ogni camera registrata: {count} valori."
  lowest_part: Dove solo le camere hanno un valore, conta il più basso.
  largest_part: Dove solo le camere hanno un valore, conta il più alto.
  missing: {one: "Su {things}, 1 non ha un valore per {label}.", other: "Su {things}, {count} non hanno un valore per {label}."}
  missing.none: Su {things}, il valore per {label} non manca mai.
  missing.noted: {one: "1 ha invece una nota in testo libero.", other: "{count} hanno invece una nota in testo libero."}
  completeness: "Per {things} mancano più spesso: {value}."
  completeness.full: Per {things} non manca nulla.
  past.weighted: "Periodo: {value}. Ogni valore conta per il tempo in cui la fonte lo ha indicato."
  past.live: "Lo stesso per «{label}» (base: {count}): {value}."
  history.none: Per quel periodo lo storico non dice nulla su «{label}» ({things}).
  history.begins: "Lo storico non ha valori anteriori a questa data: {value}."
  history.not_over: Il resto del periodo deve ancora venire.
  trend.moved: "{label} per {things}, {period}: da {before} a {after}{change}."
  trend.same: "{label} per {things}, {period}: {after} sia all'inizio sia alla fine."
  trend.moves: "In aumento: {up}, in calo: {down}, invariati: {same}."
  trend.basis: "Il confronto riguarda chi ha un valore sia all'inizio sia alla fine: {count} su {whole}."
  changes: "{period}{things}: aggiunte {added}, rimozioni {removed}, modifiche {changed}."
  changes.none: "{period}{things}: nessuna modifica."
  changes.first_import: {one: "La prima importazione di {value} cade in questo periodo e non conta come modifica.", other: "Le prime importazioni di {count} fonti cadono in questo periodo e non contano come modifiche: {value}."}
  changes.basis: È quanto hanno fornito le fonti, senza i valori in tempo reale come tariffe del giorno e previsioni.
  change.added: aggiunta
  change.removed: rimozione
  change.changed: modifica
  guests.none: nessun messaggio dagli ospiti.
  guests.basis: {one: "1 messaggio di un ospite.", other: "{count} messaggi degli ospiti (conversazioni: {conversations})."}
  guests.forgotten: "I messaggi anteriori a questa data non sono più conservati: {value}."
  guests.cut: Sono stati letti solo gli ultimi {count} messaggi.
  unanswered: "Senza risposta o con una contestazione: {count} ({percent}). I più frequenti: {value}."
  unanswered.none: Tutti hanno avuto risposta.
  popular: "Le richieste più frequenti: {value}."
  why.no_fact: Non è nei dati
  why.no_match: Nessun risultato
  why.not_understood: Non compresa
  why.declined: Rifiutata
  why.disputed: Segnalata come errata
  why.error: Errore
  follow.per: per {label}
  follow.each_one: uno per uno
  follow.this_week: questa settimana
  table.download: Scarica il CSV
  table.expired: Questa tabella non è più disponibile. Ripeti la domanda.
  table.cut: Le prime {shown} righe su {count}. Il file le contiene tutte.
  column.count: Numero
  column.share: Quota (%)
  column.share_without: Mancanti (%)
  column.of: Su
  column.with: Con valore
  column.without: Senza valore
  column.average: Media
  column.median: Mediana
  column.lowest: Minimo
  column.highest: Massimo
  column.total: Totale
  column.lacks: Manca
  column.property: Proprietà
  column.date: Data
  column.change: Variazione
  column.before: Prima
  column.after: Dopo
  column.source: Fonte
  column.question: Domanda
  column.conversations: Conversazioni
  column.messages: Messaggi
  column.unanswered: Senza risposta
  column.why: Motivo
  column.topic: Argomento
