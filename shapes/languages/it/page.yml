# The chat page's own strings.
language: Lingua
language_automatic: Automatica
tagline: La tua guida al territorio
restart: Nuova conversazione
close: Chiudi la chat

welcome_title: Come posso aiutarti?
welcome_text: Chiedimi del tuo soggiorno con parole tue. Rispondo con i dati del territorio e, se non so qualcosa, te lo dico.
examples: Prova a chiedere

conversation: Conversazione
you: Tu
assistant: Assistente
typing: Sto cercando…
message: Il tuo messaggio
placeholder: Fai una domanda…
send: Invia
over_limit: Accorcia il messaggio a {limit} caratteri.

suggestions: Simili, ma non proprio quello che cerchi
call: Chiama
website: Sito web
map: Mappa

why: Perché questa risposta?
understood: Che cosa ho capito
sources: Fonti
release: Versione dei dati
query: Query SPARQL
copy: Copia
copied: Copiato
selected: Selezionato

location_share: Condividi la mia posizione
location_stop: Non condividere più la posizione
location_waiting: Cerco la tua posizione…
location_failed: Non riesco a rilevare la tua posizione. Puoi indicarmi un luogo.

person_ask: Parla con una persona
person_waiting: Ho passato la conversazione al nostro team. Tieni aperta questa pagina; puoi scrivergli qui. I numeri di telefono e gli indirizzi e-mail nei tuoi messaggi vengono nascosti, quindi per questi usa «Lascia un recapito».
person_away: Il nostro ufficio al momento è chiuso. Puoi lasciare un recapito per farti ricontattare. Intanto posso rispondere io alle tue domande.
person_missed: Purtroppo nessuno ha potuto rispondere in tempo. Puoi lasciare un recapito per farti ricontattare. Intanto posso rispondere io alle tue domande.
person_opens: Riapriamo {time} (ora locale).
person_ended: Stai parlando di nuovo con l’assistente automatico.
person_coming: In attesa di una persona…
person_here: Stai parlando con una persona
person_name: Il nostro team
person_placeholder: Scrivi al nostro team…
person_leave: Torna all’assistente
contact_leave: Lascia un recapito
contact_field: Il tuo indirizzo e-mail o numero di telefono
contact_consent: Acconsento alla conservazione di questo recapito affinché il team possa rispondermi. Sarà cancellato con questa conversazione, {days} dopo il mio ultimo messaggio.
contact_save: Salva il recapito
contact_cancel: Annulla
contact_saved: Grazie. Il nostro team ha il tuo recapito.
contact_remove: Cancella il recapito
contact_removed: Il tuo recapito è stato cancellato.

voice_speak: Fai la domanda a voce
voice_listening: Ti ascolto… Premi di nuovo il microfono per inviare.
voice_discard: Annulla
voice_hush: Interrompi la lettura
voice_refused: Non posso usare il microfono. Consentilo nel browser, oppure scrivi la tua domanda.
error_busy: In questo momento non posso ascoltare. Riprova tra poco, oppure scrivi la tua domanda.

error_network: Non è arrivata nessuna risposta. Controlla la connessione.
error_server: Si è verificato un problema da parte nostra.
error_too_fast: Troppi messaggi in una volta. Aspetta un momento.
error_too_long: Il messaggio è troppo lungo.
retry: Riprova
edit: Modifica il messaggio
mark_helpful: Utile
mark_unhelpful: Non utile
mark_thanks: Grazie.
mark_failed: Invio non riuscito. Riprova.
