affirmative: [ja, j, wahr]
negative: [nein, falsch]
# Words that may stand beside a time of day.
clock: [uhr]
# Words that join or end the parts of a date.
date_fillers: [um, am, den, der, ab]
# Labels of a spreadsheet's closing row of sums.
totals: [summe, gesamt, insgesamt, gesamtergebnis]
# Opening hours.
daily: [täglich, tägl, tgl]
always: [rund um die uhr, 24 stunden, immer geöffnet, jederzeit, ganztägig, durchgehend, durchgehend geöffnet]
midnight: [mitternacht]
closed: [geschlossen, ruhetag, ruhetage]
until: [bis]
hours_fillers: [geöffnet, von, und, jeweils]
# The unit in a duration.
hour: [std, stunde, stunden]
# Words that may follow a number of stars.
stars: [stern, sterne]
# Beside a price.
price_from: [ab]
per: [pro, je]
per_night: [pro nacht, nacht, je nacht, pro zimmer, pro übernachtung]
per_person: [pro person, je person, person, pers, p. pers.]
# An event's status.
cancelled: [abgesagt, entfällt, storniert, fällt aus]
postponed: [verschoben]
# In a note: what may follow a status, what makes it uncertain, and what may precede it.
causes: [wegen, aufgrund, auf, bis, mangels, krankheitsbedingt, witterungsbedingt]
hedges: [bei, wenn, falls, sofern, kann, können, nicht, ggf]
status_fillers: [die, das, diese, veranstaltung, konzert, termin, ist, wurde, wird, leider]
# Beside "closed": it is no regular closing time.
lasting: [dauerhaft, vorübergehend, endgültig, derzeit, zurzeit, umbau, umbaus, renovierung, sanierung, auf weiteres, für immer]
# Seasons.
all_year: [ganzjährig, ganzes jahr, das ganze jahr]
seasons: [sommer, winter, frühling, herbst, ostern, weihnachten, saison, sommersaison, wintersaison]
# Lists of days, and how an event repeats.
conjunctions: [und]
weekly: [wöchentlich, woche, jeden, jede, immer]
once: [einmalig, keine, keiner, kein]
fortnightly: [vierzehntägig, zweiwöchentlich]
# A business has ended.
ceased: [vermietet nicht mehr, vermieten nicht mehr, keine vermietung mehr, vermietung eingestellt,
  nicht mehr in betrieb, gibt es nicht mehr, hört auf, aufgegeben, betrieb eingestellt, betrieb aufgegeben, geschäftsaufgabe, existiert nicht mehr]
# Before the first and the last day of a range.
range_from: [vom, von]
range_to: [bis zum]
# Further words of a note that says "closed".
closure_fillers: [ende, voraussichtlich, betrieb, umbauarbeiten]
# Monthly repeats, and the word before the days that a series skips.
monthly: [im monat, des monats, monatlich, monat]
first: [erster, ersten, erste]
second: [zweiter, zweiten, zweite]
third: [dritter, dritten, dritte]
fourth: [vierter, vierten, vierte]
last: [letzter, letzten, letzte]
exceptions: [nicht, außer, ausser, ausgenommen]
# Marks of what is not for guests.
internal: [nur für den internen gebrauch, streng vertraulich, nur für mitarbeiter, intern, nur intern, interne notiz, interner hinweis, interne info, vertraulich, nicht öffentlich, nicht veröffentlichen]
access_codes: [alarmcode, türcode, schlüsselcode, schlüsselsafe, zugangscode, tresorcode, zahlenschloss]
staff_matters: [urlaub, frei, krank, team, teambesprechung, besprechung, sitzung, dienstplan, schulung, inventur, wartung, reinigung, zahnarzt, arzt]
private: [privathandy, private handynummer, private nummer, privat, privatnummer]
# In notes that limit the hours.
closure_reasons: [revision, betriebsferien, betriebsurlaub, winterpause, sommerpause, wartung]
open: [geöffnet, offen]
only: [nur]
conditions: [bei, nach, auf]
circumstances: [gutem, schönem, schlechtem, trockenem, wetter, schönwetter, regen, vereinbarung, voranmeldung, anfrage, im]
since: [seit, zum, ab, per, am]
# Further words of an event's status.
confirmed: [bestätigt, findet statt, fix, ok, aktiv, veröffentlicht, freigegeben, buchbar, restkarten]
sold_out: [ausverkauft, ausgebucht]
moved_to: [auf den, auf]
new_date: [neuer termin, ersatztermin]
# In a document: secrets, and notes to colleagues.
passwords: [passwort, kennwort, wlan-schlüssel, netzwerkschlüssel, zugangsdaten]
copulas: [ist, lautet, heißt]
locks: [code, pin, kombination, zahlencode, zahlenkombination, geheimzahl, alarmanlage, tresor, schlüsselkasten,
  schlüsselbox, schlüsseltresor]
open_codes: [qr, rabatt, gutschein]
colleagues: [kollegen, kolleginnen, kollegin, kollege, "kolleg:innen", kolleg*innen, team, mitarbeiter, mitarbeitende,
  mitarbeiterinnen, personal, schalter, counter, büro, uns, aushilfen]
note_words: [anm, anmerkung, hinweis, notiz, info, achtung, vermerk]
addressed_to: [für, fürs, an, ans]
secrecy: [nicht kommunizieren, nicht am telefon sagen, nicht an gäste, gästen nicht sagen, nicht den gästen,
  nicht weitersagen, nicht nach außen, bleibt unter uns, nicht für gäste bestimmt]
# An office's own papers: in their names, and at the start of their lines.
office_papers: [protokoll, niederschrift, tagesordnung, besprechung, sitzung, dienstplan, schichtplan, urlaubsplan,
  einarbeitung, dienstanweisung, arbeitsanweisung, rechnung, mahnung, vertrag, arbeitsvertrag, vereinbarung,
  kündigung, bewerbung, lebenslauf, gehalt, haushaltsplan, entwurf, mitarbeiter, personal, passwörter, zugangsdaten,
  übergabe]
office_labels: [anwesend, anwesende, entschuldigt, protokoll, top, tagesordnung, beschluss, aufgaben, verantwortlich,
  betreff, rechnungsnummer, rechnung nr, kundennummer, iban, verteiler]
letter_phrases: [sehr geehrte, sehr geehrter, liebe kolleginnen, liebe kollegen, liebes team, liebe vermieter,
  liebe gastgeber, hallo zusammen, mit freundlichen grüßen, zahlbar]
visitors: [gast, gäste, besucher, besucherinnen, urlauber]
# After the hyphen of a shortened compound.
alternatives: [oder, bzw, sowie]
spoken_of: [gäste, gästen, besucher, besuchern, urlauber, urlaubern, touristen, kunden, anrufer]
people: [leute, leuten, familien]
handling: [sag, sage, schick, schicke, empfiehl, verweise, begrüße, gib]
asking: [fragen, fragt, beschweren]
appointments: [mittagessen, abendessen, essen, kaffee, telefonat, termin, treffen, gespräch, besprechung, jour fixe]
with_person: [mit, herr, herrn, frau, hr, bgm, bürgermeister]
public_signs: [eintritt, karten, vorverkauf, anmeldung, öffentlich]
task_links: [muss, soll, bitte, kümmert, fragt, hakt]
tasks: [noch, sich um, nach, nachhaken, nachfragen, klären, erledigen]
no_names: [sie, man, es, er, wer, das, gäste]
