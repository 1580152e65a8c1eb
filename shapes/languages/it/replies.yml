# The bot's own sentences. A destination can replace any of them in shapes/replies.it.yml.
# The gender of {name} and {things} is not known here, so no article or adjective agrees with them.
locale: it_IT

greet: "Ciao! Sono la tua guida per {destination}: posso parlarti di {topics}. Che cosa cerchi?"
help: Sono un assistente automatico per {destination}. Chiedimi di {topics}. Scrivi il nome di un posto per saperne di più, oppure dimmi che cosa cerchi e restringiamo insieme la scelta.
thanks: Prego!
goodbye: Arrivederci e buon soggiorno!
affirm: Che cosa vorresti sapere?
deny: Va bene. Se ti serve altro, chiedi pure.
restart: Ricominciamo da capo. Che cosa cerchi?
human: "Sono un assistente automatico. Qui ti risponde una persona: {contact}"
human_no_contact: Sono un assistente automatico. L'ufficio turistico ti aiuterà volentieri.
ask_any_office: L'ufficio turistico ti aiuterà volentieri.
handover.complaint: Mi dispiace. Serve una persona, e io sono un assistente automatico.
handover.loss: Non posso cercare né registrare oggetti smarriti. Per un furto o un documento perso rivolgiti anche alla polizia.
handover.refund: Non posso vedere né rimborsare i pagamenti.
handover.change: Non posso vedere, modificare o annullare le prenotazioni.
handover.where_booked: Rivolgiti a chi ha preso la prenotazione.
handover.provider: "Contatta {name}: {contact}"
handover.office: "Qui ti risponde una persona: {contact}"
emergency.call: Chiama subito il {phone}. È il numero di emergenza.
emergency.call_ambulance: Chiama subito il {phone} per un'ambulanza.
emergency.no_country: Non conosco il numero di questo paese, ma il {phone} funziona in tutta Europa e dalla maggior parte dei cellulari.
emergency.mountain: "Soccorso alpino: {phone}."
emergency.air: "Elisoccorso e soccorso alpino: {phone}."
emergency.ambulance: "Ambulanza: {phone}."
emergency.fire: "Vigili del fuoco: {phone}."
emergency.police: "Polizia: {phone}."
emergency.advice: Di' dove sei e che cosa è successo. Non posso chiamare al posto tuo.
emergency.nearest: "L'assistenza medica più vicina che conosco:"
emergency.local: "Assistenza medica in zona:"
emergency.in_case: In caso di emergenza chiama il {phone}.
button.call: Chiama il {phone}
care.nearest: "Più vicino a te: {name}."
care.one: Puoi rivolgerti a {name}.
care.open: "Aperto adesso: {name}."
care.none_open: Per quanto ne so adesso è tutto chiuso, quindi telefona prima.
care.on_call: "Consulenza medica a ogni ora: {phone}."
off_topic: "Mi dispiace, su questo non posso aiutarti. Sono la guida per {destination}: chiedimi di {topics}."
no_answer_known: "Questo non lo so. Sono la guida per {destination}: chiedimi di {topics}."
ask_office: "Puoi chiedere qui: {contact}"
not_understood: Scusa, non ho capito. Che cosa cerchi?
empty: So leggere solo parole. Che cosa cerchi?
other_language: Mi dispiace, non parlo questa lingua. Scrivimi in {value}.
too_long: Il messaggio è troppo lungo per me. Resta sotto i {count} caratteri, per favore.
error: Scusa, ho avuto un problema. Riprova tra un momento.
sources: {one: "Fonte: {value}", other: "Fonti: {value}"}
quoted: «{value}»

found: Ho trovato {count} {things}.
first_few: Ecco {count} {things}.
count: Conosco {count} {things}.
page: Ecco i risultati da {first} a {last} su {count} {things}.
no_more: Non ci sono altri risultati.
none_found: Non ho trovato {things}.
none_listed: Non ho un elenco di {things}.
instead: Conosco però {count} {things}.
no_data: Per {things} non ho informazioni su {value}, quindi non so dire che cosa faccia al caso tuo.
apart_from_that: A parte questo, conosco {count} {things}.
loosen: Togliendo «{value}» posso proporti {count} {things}.
left_aside: "Non ho potuto tenere conto di {value}."
unknown_place: Conosco solo {destination}, e lì non mi risulta una località chiamata «{name}».
hours_unknown_for: {one: "Di un altro risultato non conosco gli orari.", other: "Di altri {count} risultati non conosco gli orari."}
unknown_for: {one: "Per un altro risultato non ho informazioni su «{label}».", other: "Per altri {count} risultati non ho informazioni su «{label}»."}
no_availability: Non posso vedere che cosa è libero {when}.
no_hours: Non conosco i loro orari.
several_rooms: Non mi risulta una camera per {party}, quindi potrebbero servirne più di una.
by_address: Mi sono basato sugli indirizzi, quindi potrebbero essercene altri.
by_timetable: Questo secondo l'orario; per quel momento non ho dati in tempo reale.
ordered_instead: Non so che cosa valga come «{value}» qui, quindi mi sono basato sul prezzo.
cannot_order: Non ho dati per ordinare i risultati per {label}.
no_anchor: Non so dove ti trovi, quindi non ho considerato la distanza. Indicami un luogo o condividi la tua posizione.
second_choice: Come seconda scelta posso proporti {count} {things}.
nearest_first: L'elenco è in ordine di distanza.
ascending: L'elenco è in ordine crescente di {label}.
descending: L'elenco è in ordine decrescente di {label}.
ideas.noun: {one: idea, other: idee}
ideas.when: "{things} ({value})"
ideas.ages: "{things} di {value} anni"
ideas.cheap: "{things} per spendere poco"
ideas.forecast: "Le previsioni per {name} danno {value}, quindi ho messo prima le idee al coperto."
ideas.precipitation: precipitazioni
ideas.ages_unknown: Dove non indico un'età, non so per quali età vada bene.
ideas.no_highlights: Qui nulla è segnalato come imperdibile, quindi sono idee generali.
why.open: apertura {when}
why.by_class: probabilmente {value} visto il genere
why.by_venue: probabilmente {value} vista la sede
why.kind: "categoria: {things}"
why.hours_unknown: orari non noti
stand_in: Non ho «{value}» sulla mia mappa, quindi ho misurato da {name}, che ne porta il nome.
which_kind: Di che tipo?

with: "{things} con {value}"
without: "{things} senza {value}"
not: "{things} di tipo non {value}"
outside: "{things} fuori da {value}"
other_than: "{things} tranne {value}"
called: "{things} di nome {value}"
having: "{things} con {label} {value}"
not_having: "{things} con {label} non {value}"
near: "{things} vicino a {value}"
not_near: "{things} lontano da {value}"
within: "{things} entro {distance} da {value}"
beyond: "{things} a più di {distance} da {value}"
you: te
open: "{things} con apertura {value}"
shut: "{things} con chiusura {value}"
open.m: {one: "{things} aperto {value}", other: "{things} aperti {value}"}
open.f: {one: "{things} aperta {value}", other: "{things} aperte {value}"}
shut.m: {one: "{things} chiuso {value}", other: "{things} chiusi {value}"}
shut.f: {one: "{things} chiusa {value}", other: "{things} chiuse {value}"}
dated: "{things} in programma {value}"
not_dated: "{things} non in programma {value}"
mentioning: "{things} con {value} nel nome o nella descrizione"
range: da {low} a {high}
at_least: almeno {value}
more_than: più di {value}
at_most: non più di {value}
less_than: meno di {value}
clock.less_than: prima delle {value}
clock.at_most: entro le {value}
clock.more_than: dopo le {value}
clock.at_least: dalle {value}
away: a {distance}

which_named: Conosco {count} posti che si chiamano «{name}». Quale intendi?
which_one: Quale intendi?
which_place: Di quale posto vorresti saperlo?
no_list_yet: Non ho ancora elencato nulla. Che cosa cerchi?
lost_track: Le nostre informazioni sono cambiate e ho perso il filo del discorso.
outdated: Le nostre informazioni sono cambiate dopo quella risposta. Cerca di nuovo, oppure dimmi il nome.
list_changed: L'elenco è cambiato, quindi ricomincio dall'inizio.
list_too_short: {one: "Ho elencato un solo risultato. Intendi quello?", other: "Ho elencato solo {count} risultati. Quale intendi?"}
unknown_name: Nei miei dati su {destination} non c'è nulla che si chiami «{name}».
not_in_place: A {place} non mi risulta «{name}», ma altrove sì.
where_are_you: Vicino a dove? Indicami un luogo o condividi la tua posizione.
no_position: Non so dove si trovi esattamente {name}.

fact: "{label} di {name}: {value}."
has: "{name} offre {label}."
lacks: "{name} non offre {word}."
regular_hours: Sono gli orari abituali; nei giorni festivi e secondo la stagione possono cambiare.
no_distance: Non ho potuto cercare in base alla distanza da {value}.
not_listed_under: "{things} fuori dalla categoria {value}"
listed_under: "{things} della categoria {value}"
listed_without: "Per {name} è indicato: senza «{label}»."
listed_with: "Per {name} è indicato «{label}»."
has_unknown: Non so se {name} offra {label}.
yes_answer: Sì.
no_answer: No.
"yes": sì
"no": "no"
note: "Per quanto riguarda {label}, {name} scrive: «{value}»"
address: "{name} si trova in {value}."
only_town: "{name} si trova a {value}. Non conosco la via."
in_town: "{name} è a {value}."
room_price_unknown: "Non so quanto costi quel tipo di camera da {name}. L'unico prezzo che ho è {value}, che può valere per un'altra camera."
takes_place: "{name} si svolge {when}."
took_place: "L'evento {name} è già passato: si è svolto {when}."
is_cancelled: "L'evento {name} è annullato. Era previsto {when}."
is_postponed: "L'evento {name} è rinviato. Era previsto {when} e non conosco una nuova data."
is_postponed_to: "L'evento {name} è rinviato. Era previsto {when}. La scheda dice: «{value}»"
card.cancelled: annullato (era previsto {when})
card.postponed: rinviato (era previsto {when})
later_dates: In seguito si svolge {when}.
distance: "{name} dista {distance} da {value} in linea d'aria."
and_more: {one: "un altro", other: "altri {count}"}
not_known: Per {name} non ho informazioni su {label}.
not_mentioned: Per {name} non ho informazioni su {label}.
cannot_say: Per {name} non ho questa informazione.
no_details: Non conosco i dettagli.
ask_them: "Puoi chiedere direttamente: {contact}"
dispute_noted: Grazie della segnalazione. Ne ho preso nota, così i dati di {name} potranno essere verificati.
quote_faq: "Dalle domande frequenti di {name}: «{question}» – «{value}»"
closest_passage: Su {label} non ho nulla di preciso; questo è ciò che si avvicina di più.
quote_description: "La descrizione di {name} dice: «{value}»"

no_differences: Non mi risultano differenze tra {first} e {second}.
unknown_value: non indicato
has_more: "{name} ha il valore più alto ({label})."
has_less: "{name} ha il valore più basso ({label})."
compare_which: Quali due vorresti confrontare?

is_open: "{name}: {when} è aperto."
is_closed: "{name}: {when} è chiuso."
closed_for_good: "{name} ha chiuso definitivamente."
opens_again: Riapre {when}.
hours_of_day: "Orari di {name} per {day}: {times}."
hours_that_day: "Orari di {day}: {times}."
hours_of_days: "Orari di apertura di {name}: {times}."
hours_exceptions: "Eccezioni: {times}."
hours_of_dates: "{name} apre solo in alcune date: {times}."
hours_follow_sun: Gli orari seguono il sole e valgono così {day}.
times_unknown: orari non noti
from_day: da {first}
free: gratis
closed: chiuso
all_day: tutto il giorno
daily: tutti i giorni
unconfirmed: da confermare
these_days: nei prossimi giorni

now: adesso
today: oggi
tomorrow: domani
on_day: "{day}"
at_time: "{day} alle {time}"
from_time: "{day} dalle {time}"
between_times: "{day} dalle {first} alle {last}"
days: da {first} a {last}

book_which: {one: "Vuoi procedere con la prenotazione?", other: "Quale vorresti prenotare?"}
book_by_contact: "Non posso prenotare {name} per te, ma ecco i contatti: {contact}"
book_no_contact: Non posso prenotare {name} per te e non ho i suoi contatti.
book_ask.arrival: "{name}: quando vorresti arrivare?"
book_ask.departure: Quante notti vorresti fermarti?
book_ask.time: Per quale giorno e a che ora?
book_ask.party: Per quante persone?
book_ask.other: "{name} chiede anche questo dato: {label}. Che cosa inserisco?"
book_ask.adults: "Quanti adulti siete?"
book_ask.side: "{when} è il giorno di arrivo o di partenza?"
button.arrival: "Arrivo"
button.departure: "Partenza"
book_resume: "Torniamo alla tua prenotazione presso {name}."
book_ended: "Ho lasciato perdere la prenotazione presso {name}. Non è stato prenotato nulla."
book_objection: "Attenzione: {value}"
unit.adult: {one: "{number} adulto", other: "{number} adulti"}
unit.child: {one: "{number} bambino", other: "{number} bambini"}
no_such_room: "Non mi risulta una camera così presso {name}."
book_unchanged: Non ho cambiato nulla. Puoi indicarmi un'altra data, o un altro numero di notti o di persone.
book_past: Questa data è già passata.
book_confirm: "{summary}. Preparo il link per la prenotazione?"
book_hand_over: "Ecco il link con i tuoi dati già inseriti. Non è ancora prenotato nulla: completa la prenotazione sul sito di {name}."
book_cancelled: Va bene, lascio stare. Non è stato prenotato nulla.

forecast: Previsioni per {name}.
no_forecast: Per {name} non ho previsioni ({when}).
no_forecast_at_all: Non ho previsioni aggiornate.
weather_where: Il meteo di quale località?
at_times: a tratti {value}
precipitation: probabilità di precipitazioni {value}

departures: "Prossime partenze da {name}, secondo l'orario:"
last_departure: "Ultima partenza da {name}, secondo l'orario:"
departure: "{when}: linea {line} per {headsign}"
departure_no_line: "{when}: per {headsign}"
no_such_headsign: Nessuna corsa ha come destinazione {value}, e non conosco le fermate intermedie.
no_departures: Non mi risultano partenze da {name} nei prossimi giorni.
no_timetables: Non ho gli orari dei mezzi pubblici.
which_stop: Da quale fermata?

example.search: Quali {things} ci sono?
example.search_in: Mostrami {things} a {place}
example.about: Parlami di {name}

button.more: Mostra altri
button.show: Mostra i risultati
button.loosen: Togli «{value}» ({count})
button.book: Prenota
button.confirm: Sì, grazie
button.cancel: Annulla
button.finish: Continua su {name}

unit.star: {one: "{number} stella", other: "{number} stelle"}
unit.person: {one: "{number} persona", other: "{number} persone"}
unit.night: {one: "{number} notte", other: "{number} notti"}
unit.review: {one: "{number} recensione", other: "{number} recensioni"}
unit.inhabitant: {one: "{number} abitante", other: "{number} abitanti"}
