affirmative: [sì, si, s, vero]
negative: [no, falso]
# Words that may stand beside a time of day.
clock: [ore]
# Words that join or end the parts of a date.
date_fillers: [alle, il]
# Labels of a spreadsheet's closing row of sums.
totals: [totale]
# Opening hours.
daily: [tutti]
always: [sempre aperto, 24 ore, h24]
midnight: [mezzanotte]
closed: [chiuso, chiusa, riposo]
until: [alle, al, a]
hours_fillers: [aperto, aperta, da, dal, dalle, e, i, il, giorni]
# The unit in a duration.
hour: [ora, ore]
# Words that may follow a number of stars.
stars: [stella, stelle, l, lusso, superiore]
price_from: [da, a partire da]
per: [per, a, al]
per_night: [a notte, notte, per notte]
per_person: [a persona, per persona, persona]
# An event's status.
cancelled: [annullato, annullata, cancellato, cancellata]
postponed: [rinviato, rinviata]
# In a note: what may follow a status, what makes it uncertain, and what may precede it.
causes: [per, causa, a causa, a, al]
hedges: [se, caso, qualora, può, potrebbe, non]
status_fillers: [l, il, evento, concerto, è, stato, stata, purtroppo]
# Beside "closed": it is no regular closing time.
lasting: [definitivamente, definitiva, temporaneamente, permanentemente, restauro, ristrutturazione, lavori, nuovo avviso]
# Seasons.
all_year: ["tutto l'anno", annuale]
seasons: [estate, inverno, primavera, autunno, pasqua, natale, stagionale, estiva, invernale, estivo, estivi, invernali]
# Lists of days, and how an event repeats.
conjunctions: [e]
weekly: [settimanale, settimana, ogni]
once: [una volta, nessuno, nessuna]
fortnightly: [quindicinale]
# A business has ended.
ceased: [non affitta più, non più attivo, non più attiva, cessata, cessato, cessata attività, attività cessata, cessazione attività]
# Before the first and the last day of a range.
range_from: [dal, dall, da]
range_to: [all, fino al, fino all]
# Further words of a note that says "closed".
closure_fillers: [fino, di, attualmente, struttura, locale]
confirmed: [confermato, confermata, attivo, pubblicato, in programma, programmato]
monthly: [del mese, mese, mensile]
first: [primo, prima]
second: [secondo, seconda]
third: [terzo, terza]
fourth: [quarto, quarta]
last: [ultimo, ultima]
exceptions: [tranne, escluso, eccetto]
internal: [solo per uso interno, ad uso interno, documento riservato, uso interno, nota interna, note interne, non pubblicare]
access_codes: [codice allarme, codice porta, codice di accesso, codice cassaforte]
staff_matters: [ferie, malattia, riunione, turni, colloquio, formazione, inventario, manutenzione, pulizie, dentista]
private: [privato]
closure_reasons: [ferie, manutenzione]
open: [aperto, aperta]
only: [solo]
conditions: [su, con]
circumstances: [bel, tempo, prenotazione, appuntamento]
since: [dal, nel]
sold_out: [esaurito, tutto esaurito, posti esauriti]
moved_to: [al, a]
new_date: [nuova data]
# In a document: secrets, and notes to colleagues.
passwords: [parola d'ordine, credenziali]
copulas: [è]
locks: [codice, combinazione, allarme, cassaforte]
colleagues: [colleghi, colleghe, personale, sportello, ufficio]
note_words: [nota, appunto, promemoria]
addressed_to: [per, ai, al]
secrecy: [non comunicare, non dire agli ospiti, non dirlo, da non divulgare, non divulgare]
# An office's own papers: in their names, and at the start of their lines.
office_papers: [verbale, ordine del giorno, riunione, turni, fattura, preventivo, contratto, convenzione, busta paga,
  bozza, personale, dipendenti, mansionario]
office_labels: [presenti, assenti, ordine del giorno, odg, oggetto, fattura, fattura n, imponibile]
letter_phrases: [spett, spettabile, egregio, gentile, cari colleghi, distinti saluti, cordiali saluti]
visitors: [ospite, ospiti, visitatore, visitatori]
