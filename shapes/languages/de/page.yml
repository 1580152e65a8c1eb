# The chat page's own strings.
language: Sprache
language_automatic: Automatisch
tagline: Ihr Wegweiser durch die Region
restart: Neues Gespräch
close: Chat schließen

welcome_title: Wie kann ich helfen?
welcome_text: Fragen Sie mich, was Sie für Ihren Aufenthalt wissen möchten. Ich antworte mit Daten aus der Region und sage es, wenn ich etwas nicht weiß.
examples: Fragen Sie zum Beispiel

conversation: Gespräch
you: Sie
assistant: Assistent
typing: Ich sehe nach …
message: Ihre Nachricht
placeholder: Stellen Sie eine Frage …
send: Senden
over_limit: Bitte kürzen Sie Ihre Nachricht auf {limit} Zeichen.

suggestions: Ähnlich, aber kein genauer Treffer
call: Anrufen
website: Website
map: Karte

why: Warum diese Antwort?
understood: Das habe ich verstanden
sources: Quellen
release: Datenstand
query: SPARQL-Abfrage
copy: Kopieren
copied: Kopiert
selected: Markiert

location_share: Meinen Standort teilen
location_stop: Standort nicht mehr teilen
location_waiting: Ihr Standort wird ermittelt …
location_failed: Ich konnte Ihren Standort nicht ermitteln. Sie können mir auch einen Ort nennen.

person_ask: Mit einer Person sprechen
person_waiting: Ich habe das Gespräch an unser Team weitergegeben. Bitte lassen Sie diese Seite offen; Sie können dem Team hier schreiben. Telefonnummern und E-Mail-Adressen in Ihren Nachrichten werden verdeckt, nutzen Sie dafür „Kontakt hinterlassen“.
person_away: Unser Büro ist gerade geschlossen. Sie können einen Kontakt hinterlassen, damit wir uns bei Ihnen melden. Ihre Fragen beantworte ich gern weiter.
person_missed: Leider konnte niemand rechtzeitig antworten. Sie können einen Kontakt hinterlassen, damit wir uns bei Ihnen melden. Ihre Fragen beantworte ich gern weiter.
person_opens: Wir öffnen wieder am {time} (Ortszeit).
person_ended: Sie schreiben wieder mit dem automatischen Assistenten.
person_coming: Sie warten auf unser Team …
person_here: Sie schreiben mit einer Person
person_name: Unser Team
person_placeholder: Nachricht an unser Team …
person_leave: Zum Assistenten
contact_leave: Kontakt hinterlassen
contact_field: Ihre E-Mail-Adresse oder Telefonnummer
contact_consent: Ich bin einverstanden, dass dieser Kontakt gespeichert wird, damit das Team mir antworten kann. Er wird mit diesem Gespräch gelöscht, {days} nach meiner letzten Nachricht.
contact_save: Kontakt speichern
contact_cancel: Abbrechen
contact_saved: Danke. Unser Team hat Ihren Kontakt.
contact_remove: Kontakt löschen
contact_removed: Ihr Kontakt wurde gelöscht.

voice_speak: Frage sprechen
voice_listening: Ich höre zu … Zum Senden noch einmal auf das Mikrofon drücken.
voice_discard: Abbrechen
voice_hush: Vorlesen beenden
voice_refused: Ich kann Ihr Mikrofon nicht nutzen. Erlauben Sie es im Browser, oder schreiben Sie Ihre Frage.
error_busy: Ich kann gerade nicht zuhören. Versuchen Sie es gleich noch einmal, oder schreiben Sie Ihre Frage.

error_network: Es kam keine Antwort an. Bitte prüfen Sie Ihre Verbindung.
error_server: Bei uns ist etwas schiefgegangen.
error_too_fast: Das waren viele Nachrichten auf einmal. Bitte warten Sie einen Moment.
error_too_long: Diese Nachricht ist zu lang.
retry: Erneut versuchen
edit: Nachricht bearbeiten
mark_helpful: Hilfreich
mark_unhelpful: Nicht hilfreich
mark_thanks: Danke.
mark_failed: Das konnte nicht gesendet werden. Bitte versuchen Sie es noch einmal.
