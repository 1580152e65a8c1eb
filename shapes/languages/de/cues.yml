# The small words that give a message its form. docs/developers/languages.md says what each list does.
grammar:
  article: >-
    ein, eine, einen, einem, einer, eines, eins, etwas, was, irgendein[e|en|em], irgendwas, irgendwelche, alle, einige,
    paar, sehr, zu, so, allzu, ganz, andere[r|s|n], eigene[m|r|n]
  the: der, die, das, den, dem, des, diese[r|s|n|m]
  own: mein[e|en|em|er], unser[e|en|em|er]
  relative: der, die, das, wo
  subject: ich, wir, es, man, du, er
  pronoun: dort, da, es, er, sie
  one: derjenige, diejenige, dasjenige, der, die, das
  and: und, &, sowie, plus
  or: oder, bzw, noch
  also: auch, außerdem, was ist mit, wie (ist|wäre|wärs|sieht) [es]
  clause: wenn nicht, aber, sondern, jedoch, Hauptsache, solange, weil, obwohl, denn, sonst, ansonsten
  if: wenn, falls, ob, sofern
  otherwise: wenn, wenn nicht, falls, sonst, ansonsten, notfalls, andernfalls, alternativ
  continuing: und, was ist mit, wie (wäre|wärs|sieht) [es], dann, jetzt, ok, okay, auch, aber, oder, dasselbe
  correction: nein, ich meine, ich meinte, äh, ähm, oder besser, Entschuldigung, Quatsch, sorry
  asking: >-
    was, wo, wann, wie, wer, welche[r|s|n|m], gibt, gibts, ist, sind, hat, haben, kann, können, könnten, kannst, darf,
    wird, muss, bis wann, ab wann
  wanting: >-
    suche, suchen, such, brauche, brauchen, möchte, möchten, will, wollen, hätte, hätten, würde, zeig, zeige, zeigen,
    finde, empfiehl, empfehlen, nenn, nenne, buchen, bitte, gesucht
  not: nicht, nichts, nix, kein[e|en|em|er|s], nie, keinesfalls, auf keinen Fall, ungern
  "no": kein[e|en], nichts
  excluding: >-
    außerhalb der (Rubrik|Kategorie), ohne, außer, weder, ausgenommen, außerhalb der Stadt, abgesehen von, außerhalb [von], alles außer, hasse, hassen, genug von, vermeiden,
    mit Ausnahme [von]
  allowed: >-
    erlaubt, gestattet, willkommen, zugelassen, inklusive, sein, mag, mögen, so, mehr, bitte, essen, haben, ist, sind
  need: >-
    brauche, brauchen, braucht, benötige, benötigen, nötig, notwendig, wichtig, erforderlich, unbedingt, muss, müssen,
    Rolle, Vorliebe, Präferenz, bestimmte[r|s|n], wählerisch, Pflicht, Problem, entscheidend, festgelegt
  indifferent: >-
    bleibt [doch] (daheim|zu Hause|zuhause), lass [es] mal, lassen wir, egal, wurscht, schnuppe, einerlei, gleichgültig, (ist|sind) [mir|uns] gleich, ganz gleich, unwichtig, Nebensache,
    zweitrangig, optional, vergiss, vergessen, streich, streiche, streichen, weglassen, verzichten, mit oder ohne,
    auch ohne, statt, anstatt, anstelle, unabhängig, flexibel
  any: jede[r|s|n|m], beliebige[r|s|n|m], irgendeine[r], allen
  having: mit, hat, haben, bietet, bieten, inklusive, samt
  at: in, im, ins, auf, am, an, innerhalb
  beside: am, an, beim, entlang, gegenüber
  near: >-
    zwischen, näher (an|am|bei|beim), nahe, nah (an|am|bei|beim), nahe (an|am|bei|beim), bei, beim, neben, unweit [von|vom], nicht weit [weg] (von|vom),
    rund (um|ums), um, ums, [in der] Nähe (von|vom|des|der|eines|einer), Nähe
  far: weit (weg|entfernt) (von|vom), fern (von|vom), abseits [von|vom]
  from: von, vom, ab
  to: nach, zu, zum, zur, Richtung, bis
  of: des, um, ums
  most: meiste[n], höchste[r|n|s|m], größte[r|n|s|m], späteste[r|n|s|m], vielen
  least: wenigste[n], niedrigste[r|n|s|m], geringste[r|n|s|m], früheste[r|n|s|m]
  best: beste[r|n|s|m], am besten, top
  worst: schlechteste[r|n|s|m]
  good: gut[e|er|en|em], hohe[r|n], hoch
  sorted: (sortiert|sortiere|sortieren|geordnet) nach
  other: andere[r|s|n], weitere[r|s|n], sonst, noch
  # What matters and has no reading of its own.
  unread: "(weiteste|älteste|neueste|jüngste|tiefste|breiteste|ruhigste|kleinste|grösste)[r|n|s|m], [letzten|letzte|letzter] (Winter|Sommer|Frühling|Herbst|Saison), letzte[s|n] (Jahr|Monat|Woche|Wochenende)"
  closed: geschlossen, gesperrt
  closed_last: zu, dicht
  takes_place_last: statt
  where: wo, wohin
  dispute: >-
    (stimmt|stimmen) [so|gar|doch] nicht, (ist|sind) (falsch|veraltet|nicht (richtig|korrekt|mehr aktuell)),
    (falsche|falscher|falschen) (Nummer|Telefonnummer|Adresse|Öffnungszeiten|Preis), (Nummer|Link|Website)
    (geht|funktioniert) nicht
  # Turns of phrase in which a word of another list means nothing.
  idiom: >-
    weiß [noch|es] nicht, nicht (sicher|nur|zufällig|schlecht|wahr), keine Ahnung, kein Problem, macht nichts, warum nicht,
    oder nicht, oder so, noch nie, nichts (gegen|dagegen), (suche|suchen|brauche|brauchen|es|ich|wir|auch|und|Sie|du|hat|ist|sonst) noch,
    guten (Tag|Morgen|Abend), Meinung geändert, um wie viel
matters:
  forecast: Wetter, Wetterbericht, Wettervorhersage
  weather: >-
    Wetter, Wetterbericht, Wettervorhersage, Vorhersage, Prognose, Temperatur, Temperaturen, Regen, regnet, regnen, Schnee,
    schneit, schneien, Sonne, sonnig, kalt, warm, heiß, windig, trocken, Schirm, Regenschirm, Grad, Gewitter, Nebel, Jacke
  departures: >-
    Bus, Busse, Zug, Züge, Bahn, Tram, Skibus, Postauto, Abfahrt, Abfahrten, Abfahrtszeiten, Fahrplan, Busfahrplan,
    Verbindung, Linie, Öffis
  ideas: >-
    unternehmen, Unternehmung[en], Aktivität[en], erleben, Ausflugs(tipp|tipps|idee|ideen), Freizeit(tipp|tipps|angebote|aktivitäten), Familien(ausflug|ausflüge|aktivitäten), (Indoor|Outdoor)aktivitäten,
    (Abend|Regen|Schlechtwetter)programm, was tun, zu tun, was (geht|läuft) [so|denn] (heute|morgen|am|hier), (uns|mir) ist langweilig, wohin (bei|mit|am|heute|morgen), was machen wir, (etwas|was) für (drinnen|draußen)
  # With a word of `doing` later in the sentence, it asks for ideas.
  what_can: was (kann|können|könnte|könnten|soll|sollen|sollte|sollten) (man|ich|wir|Kinder|Familien)
  doing: machen, tun, ansehen, anschauen, besichtigen, besuchen, sehen
  tips: Idee, Ideen, Tipp, Tipps, Vorschlag, Vorschläge, Empfehlung[en], was (empfiehlst du|empfehlen Sie), was nun
  permission: darf (man|ich), dürfen wir, ist es (erlaubt|verboten)
  booking: buchen, buche, buch, Buchung, gebucht, reservieren, reserviere, reservier, Reservierung, sichern, bestellen
  detail: wann, um wie viel Uhr, wie (viel|teuer|lange), was kostet, wo
  dearer: verlangen, verlangt, (teurer|billiger|günstiger) (als|geworden)
  # These count even inside one of the graph's phrases: "mittlerer Preis", "welcher Ort".
  within: durchschnittlich[e|er|en|es|em], (der|die) mittlere, welche[r|n|m|s], seit, letzte[r|n|s|m], Zimmer, Zimmerpreis[e|en]
  # These make a compound with one of the graph's words: "Durchschnittspreis".
  joining: >-
    Durchschnitts, Durchschnitt, Median, Gesamt, Verlauf, Entwicklung, Historie, Trend, Änderung, Änderungen, Erhöhung,
    Erhöhungen, Statistik, Verteilung, Anteil, Daten, Angaben
  average: Durchschnitt, Durchschnitts, im (Durchschnitt|Schnitt|Mittel), durchschnittlich[e|er|en|es|em], Mittelwert, (der|die) mittlere, typischerweise
  median: Median, Zentralwert
  lowest: niedrigste[r|n|s], Minimum, minimale[r|n], geringste[r|n], kleinste[r|n]
  highest: höchste[r|n|s], Maximum, maximale[r|n], größte[r|n]
  total: Gesamt, gesamte[r|n], insgesamt, Summe, zusammengerechnet
  summary: Statistik, Statistiken, Kennzahlen, Zahlen (zu|zum|zur|über|für), Spannweite
  parts: Zimmer, Zimmern, Zimmers, Zimmerpreis, Zimmerpreise, Zimmerpreisen, Zimmerpreises
  inquiring: was (ist|sind|war|waren|kostet|kosten|kostete|kosteten), wie (hoch|teuer|lang|viel), wieviel, wie (ist|sind|war|waren), nenne, nenn, berechne, sag mir, gib mir
  count: wie viele, wieviele, wie vielen, Anzahl, Zahl der, zähle
  breakdown: Aufschlüsselung, aufgeschlüsselt, aufschlüsseln, Verteilung, verteilt, verteilen sich, Aufteilung, aufgeteilt, gruppiert, Diagramm, Histogramm
  each: jeder, in (jedem|jeder), [für] (jeden|jede|jedes), auf die, zwischen [den]
  per: pro, je, (gruppiert|aufgeschlüsselt|aufgeteilt|getrennt) nach, (in den|auf die) einzelnen
  by: nach, je nach
  their: ihrer, ihrem, ihren
  sorted: sortiert, sortieren, sortiere, geordnet, ordne, filtern, suche
  which: welche, welcher, welchen, welchem, welches, (in|bei|für|von) (welchem|welcher|welchen|welche), wer, Liste
  most: meisten, die meisten, am meisten, am häufigsten
  fewest: wenigsten, die wenigsten
  type: Art, Arten, Typ, Typen, Betriebsart, Unterkunftsart, Unterkunftstyp
  category: Kategorie, Kategorien
  share: Anteil, (wie viel|wie viele|wieviel) Prozent, Prozentsatz, Quote
  lacking: fehlt, fehlen, fehlend[e|er|en|em], unbekannt, unvollständig[e|en]
  needing: brauchen noch, braucht noch, benötigen, benötigt
  no_data: (keine|ohne) (Angabe|Angaben|Daten|Information|Informationen|Info|Infos) (zu|zum|zur|über), nicht bekannt ob, wissen wir nicht ob
  completeness: wie (vollständig|lückenhaft), Vollständigkeit, Datenlücken, Datenqualität, Lücken in den Daten, unvollständige (Daten|Einträge)
  data: Daten, Angaben, Angabe, Informationen, Infos, Felder, Werte
  recorded: hinterlegt[e|en], eingetragen[e|en], angegeben[e|en], erfasst[e|en], in den Daten, im System
  about: zu, zum, zur, über, ob
  history: Verlauf, Entwicklung, Historie, Trend, Zeitverlauf, im Lauf der Zeit, über die Zeit, Änderung, Änderungen, Veränderung, Veränderungen, Erhöhung, Erhöhungen, Anstieg
  change: ändern, ändert, verändern, entwickeln, entwickelt sich, steigen, steigt, sinken, sinkt
  comparing: höher, niedriger, Vergleich, vergleiche, verglichen, (teurer|billiger|günstiger) als
  changed: >-
    geändert, verändert, entwickelt, gestiegen, gesunken, gefallen seit, erhöht, gesenkt, geworden, stiegen, sanken, änderte, änderten, entwickelten, hinzugekommen, dazugekommen,
    hinzugefügt, gelöscht, weggefallen, aktualisiert
  changes: was hat sich, hat sich (etwas|was), was wurde (geändert|aktualisiert|gelöscht|hinzugefügt), (letzte|letzten|neueste|neuesten|welche) Änderungen, Datenänderungen, Änderungsprotokoll, Änderungen (seit|in den Daten|an den Daten|dieser|diese|der letzten), neu in den Daten
  news: was ist neu, was gibt es Neues, Änderungen, Aktualisierungen, sind neu, neue Einträge, verschwunden
  did: war, waren, wurde, wurden, lag, lagen, kostete, kosteten
  guests_ask: >-
    (fragen|fragten|suchen|suchten|wollten) [die|unsere] (Gäste|Besucher|Nutzer|Leute|Touristen), (was|wonach) haben [die|unsere] (Gäste|Besucher|Nutzer|Leute|Touristen),
    Fragen (der|unserer|von|haben|haben die|stellen|stellen die) (Gäste|Gästen|Besucher|Nutzer), Gästefragen, Gästeanfragen, (häufigste|häufigsten|beliebtesten) (Fragen|Suchen|Anfragen|Themen), am (häufigsten|meisten) (gefragt|gesucht)
  audience: Gäste, Gästen, Besucher, Nutzer, Touristen, Leute, Bot, Chatbot, Assistent, Chat
  interest: interessiert, interessieren, Interesse, beliebt, Fragen, Themen, gefragt, wissen
  traffic: ausgelastet, Auslastung, Nutzung, genutzt, benutzt, geschrieben, Aktivität
  in_vain: scheitert, scheiterte, gescheitert, nicht (beantworten|beantwortet|verstanden|gefunden|finden|wussten|helfen), vergeblich, erfolglos, (ohne|keine) (Antwort|Ergebnis|Erfolg|Treffer), unbeantwortet, nichts
  unanswered: >-
    (unbeantwortete|unbeantworteten|erfolglose|erfolglosen|unverstandene) (Fragen|Anfragen|Suchen|Nachrichten|Gästefragen), (blieb|blieben|bleiben) unbeantwortet, (Fragen|Anfragen) blieben,
    (konnten wir|konnte der Bot|konnte der Assistent|hat der Bot) nicht (beantworten|verstehen|verstanden|beantwortet), (Suchen|Anfragen) ohne (Ergebnis|Treffer|Antwort)
  usage: (wie viele|Anzahl der) (Gespräche|Unterhaltungen|Chats|Nachrichten), Nutzungsstatistik, Nutzungszahlen, Nutzung des (Bots|Chats|Assistenten), den (Bot|Chat|Assistenten) (genutzt|benutzt), (Gespräche|Nachrichten) pro Tag
  follow: nur, für, in, im, mit, ohne, bei, das Gleiche, dasselbe, diesmal, stattdessen
  them: deren, davon, ihr, ihre, von (denen|diesen|ihnen)
  each_one: einzeln, im Einzelnen, im Detail, (pro|je) Betrieb
  since: seit, im Vergleich (zu|zum|zur), gegenüber, verglichen, vergleiche, als
  last: letzte[r|n|s|m], vorige[r|n|s|m], vergangene[r|n|s|m]
  past: zurückliegende[n]
  this: diese[r|n|s|m], laufende[r|n|s|m], aktuelle[r|n|s|m]
  ago: vor
  before: davor, zuvor, vorher
  ahead: nächste[r|n|s|m], kommende[r|n|s|m], morgen, übermorgen, wird, werden
  day: Tag, Tage, Tagen
  week: Woche, Wochen
  month: Monat, Monate, Monaten, Monats
  year: Jahr, Jahre, Jahren, Jahres
  filler: >-
    der, die, das, den, dem, des, ein, eine, einen, einer, von, bei, für, unsere, unserer, unseren, wir, Tabelle, Grafik, Übersicht, Überblick, Bericht, Export, CSV, Zahlen, Einträge, Einträgen,
    Nacht, pro Nacht, aktuell, derzeit, momentan, genau, ungefähr, bisher, zuletzt, kürzlich, jeweils, liegt, liegen, beträgt, gefragt, gesucht, gestellt, Fragen, konnten, konnte, wissen,
    häufig, oft, Bot, Assistent, Datenbank, bitte, hoch, groß, Betriebe, Betrieben, gab, getan, wonach, worauf, woran, wofür, unbeantwortet, Wert
  # The booking form
  arrival: anreisen, Anreise, ankommen, Ankunft, kommen, einchecken, Check-in, ab, vom
  departure: ab, abreisen, Abreise, abfahren, auschecken, Check-out, bis, heimfahren, fahren
  later: später, nach hinten
  earlier: früher, eher, vorziehen
  more: mehr, zusätzlich[e|er|en], weitere[r|n], länger, verlängern, dazu, noch (eine|ein|einer), (kommt|kommen) [doch] (auch|noch)
  fewer: weniger, kürzer, verkürzen, (kommt|kommen) [doch] nicht, fällt aus, abgesagt
  changing: lieber, besser, stattdessen, ändern, Änderung, andere[s|r|n], falsch[e|es], korrigieren, anpassen, verschieben
  putting_off: (überleg|überlege|überlegen) (es|das) (mir|uns), (mir|uns) [das|es] noch überlegen, (darüber|drüber) nachdenken
  confirming: bestätigen, bestätige, bestätigt
  dates: Datum, Daten, Termin, Zeitraum, Uhrzeit
  nights: Nacht, Nächte, Tag, Tage
  people: Person, Personen, Personenzahl, Leute, Gäste, Erwachsene, Erwachsener
  vacancy: frei, freie[s|n], verfügbar, Verfügbarkeit, ausgebucht, Platz
  open: offen, geöffnet, geschlossen
# Who travels
party:
  adult: Erwachsener, Erwachsenem
  adults: Erwachsene, Erwachsenen
  people: Personen, Leute, Gäste
  companion: Frau, Mann, Ehefrau, Ehemann, Partner, Partnerin, Freundin, Mutter, Vater, Schwester, Bruder, Oma, Opa
  companions: Freunde, Freunden, Freundinnen, Kollegen
  two_companions: Eltern, Großeltern, Schwiegereltern
  child: Kind, Sohn, Tochter, Baby, Kleinkind, Teenager, Enkelin
  children: Kinder, Kindern, Kids, Söhne, Söhnen, Töchter, Töchtern, Jugendliche, Enkel, Enkeln
  two_children: Zwillinge, Zwillingen
  couples: Paare, Ehepaare
  we_are: wir sind, sind wir
  family: Familie
  couple: (als|ein) (Paar|Pärchen|Ehepaar), wir beide
  alone: alleinerziehend[e|er], nur ich, nur für mich, allein, alleine
  me: ich und, und ich, mich und, und mich
  we: wir, unser[e|en|em], uns
  besides: plus, und
  aged: Alter
  years: Jahre, Jahren, jährig[e|en|er]
  joining: und, &, von
