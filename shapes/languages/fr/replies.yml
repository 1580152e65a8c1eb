# The bot's own sentences, besides those of actions/replies.yml. A destination can replace any of them in shapes/replies.fr.yml.
locale: fr_FR
format.time: H'h'mm
format.first_day: 1er
# In order: a dot marks where a name may take an article; then articles, contractions, elision and agreement. Values stand between ⟨ and ⟩.
joins:
  '(^|[.,] |\b([Dd]e|à|[Pp]our|sur|vers|depuis|dans|par|entre|et|si|que|c''est|hormis|trouve|contacter|réserver) )⟨': \1·⟨
  '^·(?=⟨[^⟩]*⟩\s[/:])': ''
  '·(?=⟨(H[oô]tel|Hôpital|Office|Aéroport|Auberge|Église|Abbaye|Exposition) )': l'
  '·(?=⟨(Musée|Château|Restaurant|Café|Grand H[oô]tel|Parc|Lac|Camping|Refuge|Marché|Sentier|Festival|Théâtre|Centre|Concert) )': 'le '
  '·(?=⟨(Pension|Pharmacie|Gare|Maison|Chapelle|Cathédrale|Piscine|Brasserie|Pizzeria|Trattoria|Galerie|Fête|Place|[Vv]allée) )': 'la '
  '·(?=⟨)': ''
  '(^|\. )l(?=(e |a |'')⟨[A-ZÉ])': \1L
  '\b([Dd])e (le ⟨|⟨[Ll]e )': \1u ⟨
  '\b([Dd])e ⟨[Ll]es ': \1es ⟨
  '\bà (le ⟨|⟨[Ll]e )': au ⟨
  '\bà ⟨[Ll]es ': aux ⟨
  '\b(à|de) ⟨(?=entre )': ⟨
  '\bà ⟨au moins ': à partir de ⟨
  '\b(sans ⟨[^⟩«]*) ou ': '\1 ni '
  '\b([Dd]|[Qq]u)e ⟨(?=(?i:[aeiouàâéèêîôœäöü]|h[oô](?:te|pi|ra)|h[ée]berg|hist|heure))': \1'⟨
  '(([Ll]a ⟨|⟨La |⟨(Auberge|Église|Abbaye|Exposition) )[^⟩]*⟩ est (ouvert|fermé))\b': \1e

greet: "Bonjour ! Je suis votre guide pour {destination} : {topics}. Que cherchez-vous ?"
help: "Je suis un assistant automatique pour {destination}. Mes sujets : {topics}. Nommez un lieu ou dites-moi ce que vous cherchez, puis nous affinerons."
thanks: Je vous en prie !
goodbye: Au revoir et bon séjour !
affirm: Que souhaitez-vous savoir ?
deny: Très bien. N'hésitez pas si vous avez besoin d'autre chose.
restart: Reprenons depuis le début. Que cherchez-vous ?
human: "Je suis un assistant automatique. Vous pouvez joindre quelqu'un ici : {contact}"
human_no_contact: Je suis un assistant automatique. L'office de tourisme vous aidera volontiers.
ask_any_office: L'office de tourisme vous aidera volontiers.
handover.complaint: J'en suis désolé. Il faut qu'une personne s'en occupe, et je ne suis qu'un assistant automatique.
handover.loss: Je ne peux ni rechercher ni enregistrer un objet perdu. En cas de vol ou de perte d'un passeport, adressez-vous aussi à la police.
handover.refund: Je ne peux ni consulter ni rembourser un paiement.
handover.change: Je ne peux ni consulter, ni modifier, ni annuler une réservation.
handover.where_booked: Veuillez vous adresser à l'établissement ou au site auprès duquel vous avez réservé.
handover.provider: "Veuillez contacter {name} : {contact}"
handover.office: "Vous pouvez joindre quelqu'un ici : {contact}"
emergency.call: Appelez immédiatement le {phone}. C'est le numéro d'urgence.
emergency.call_ambulance: Appelez immédiatement le {phone} pour demander une ambulance.
emergency.no_country: Je ne connais pas le numéro propre à ce pays, mais le {phone} fonctionne dans toute l'Europe et depuis la plupart des portables.
emergency.mountain: "Secours en montagne : {phone}."
emergency.air: "Secours aérien et en montagne : {phone}."
emergency.ambulance: "Ambulance : {phone}."
emergency.fire: "Pompiers : {phone}."
emergency.police: "Police : {phone}."
emergency.advice: Dites où vous êtes et ce qui s'est passé. Je ne peux pas appeler à votre place.
emergency.nearest: "L'aide médicale la plus proche, à ma connaissance :"
emergency.local: "Aide médicale dans les environs :"
emergency.in_case: En cas d'urgence, appelez le {phone}.
care.nearest: "Au plus près : {name}."
care.one: Vous pouvez vous adresser à {name}.
care.open: "{name} est ouvert en ce moment."
care.none_open: À ma connaissance, tout est fermé en ce moment. Téléphonez avant de vous déplacer.
care.on_call: "Conseil médical à toute heure : {phone}."
off_topic: "Désolé, je ne peux pas vous aider sur ce point. Mes sujets pour {destination} : {topics}."
no_answer_known: "Je n'ai pas cette information. Mes sujets pour {destination} : {topics}."
ask_office: "Vous pouvez vous renseigner ici : {contact}"
not_understood: Désolé, je n'ai pas compris. Que cherchez-vous ?
empty: Désolé, je ne sais lire que du texte. Que cherchez-vous ?
other_language: Désolé, je ne parle pas cette langue. Merci de m'écrire en {value}.
too_long: Ce message est trop long pour moi. Merci de ne pas dépasser {count} caractères.
error: Désolé, un problème est survenu de mon côté. Veuillez réessayer dans un instant.
sources: {one: "Source : {value}", other: "Sources : {value}"}
quoted: « {value} »
labelled: "{label} : {value}"
semicolon: " ; "

found: J'ai trouvé {count} {things}.
first_few: Voici {count} {things}.
count: Je connais {count} {things}.
page: Voici les résultats {first} à {last} sur {count} {things}.
no_more: Je n'ai pas d'autres résultats.
none_found: Je n'ai pas trouvé de {things}.
none_listed: Je n'ai pas de liste de {things}.
instead: Je connais en revanche {count} {things}.
no_data: Je n'ai pas d'informations sur {value} pour les {things}, je ne peux donc pas dire ce qui conviendrait.
apart_from_that: Ce critère mis à part, je connais {count} {things}.
loosen: Sans le critère « {value} », je peux vous proposer {count} {things}.
left_aside: Je n'ai pas pu tenir compte de {value}.
unknown_place: Je ne couvre que {destination}, et je n'y connais aucun lieu nommé « {name} ».
hours_unknown_for: {one: "Pour un autre résultat, je ne connais pas les horaires.", other: "Pour {count} autres résultats, je ne connais pas les horaires."}
unknown_for: {one: "Pour un autre résultat, l'information « {label} » manque.", other: "Pour {count} autres résultats, l'information « {label} » manque."}
no_availability: Je ne peux pas voir ce qui est disponible {when}.
no_hours: Je ne connais pas leurs horaires.
several_rooms: Je ne connais pas de chambre pour {party} ; il vous en faudra peut-être plusieurs.
by_address: Je me suis fondé sur les adresses ; il y en a peut-être d'autres.
by_timetable: Ce sont les horaires prévus ; je n'ai pas d'information en temps réel pour ce moment-là.
ordered_instead: Je ne sais pas ce qui passe pour « {value} » ici, j'ai donc trié par prix.
cannot_order: Je n'ai pas de chiffres pour faire un classement par {label}.
no_anchor: Ne sachant pas où vous êtes, je n'ai pas tenu compte de la distance. Indiquez un lieu ou partagez votre position.
second_choice: Pour votre second choix, je peux vous proposer {count} {things}.
nearest_first: La liste est triée par distance.
ascending: La liste est triée par {label}, dans l'ordre croissant.
descending: La liste est triée par {label}, dans l'ordre décroissant.
ideas.noun: {one: idée, other: idées}
ideas.when: "{things} ({value})"
ideas.ages: "{things} de {value} ans"
ideas.cheap: "{things} à petit prix"
ideas.forecast: Vu la météo prévue pour {name} ({value}), j'ai placé en tête les idées en intérieur.
ideas.precipitation: pluie ou neige probable
ideas.ages_unknown: Quand je n'indique pas d'âge, j'ignore à quels âges l'activité convient.
ideas.no_highlights: Aucun incontournable n'est signalé ici ; ce sont donc des idées générales.
why.open: ouvert {when}
why.by_class: sans doute {value} vu sa catégorie
why.by_venue: sans doute {value} vu le lieu
why.kind: "catégorie : {things}"
why.hours_unknown: horaires inconnus
stand_in: Je n'ai pas « {value} » sur ma carte ; j'ai donc mesuré depuis {name}, qui en porte le nom.
which_kind: De quel type ?

with: "{things} avec {value}"
without: "{things} sans {value}"
outside: "{things} en dehors de {value}"
other_than: "{things} hormis {value}"
called: "{things} du nom de {value}"
having: "{things} ({label} : {value})"
not_having: "{things} ({label} : pas {value})"
listed_under: "{things} de la catégorie {value}"
not_listed_under: "{things} hors de la catégorie {value}"
near: "{things} près de {value}"
not_near: "{things} loin de {value}"
within: "{things} à moins de {distance} de {value}"
beyond: "{things} à plus de {distance} de {value}"
you: vous
open: {one: "{things} ouvert {value}", other: "{things} ouverts {value}"}
open.f: {one: "{things} ouverte {value}", other: "{things} ouvertes {value}"}
shut: {one: "{things} fermé {value}", other: "{things} fermés {value}"}
shut.f: {one: "{things} fermée {value}", other: "{things} fermées {value}"}
dated: "{things} ayant lieu {value}"
not_dated: "{things} n'ayant pas lieu {value}"
mentioning: "{things} dont le nom ou la description mentionne {value}"
range: entre {low} et {high}
at_least: au moins {value}
more_than: plus de {value}
at_most: "{value} maximum"
less_than: moins de {value}
clock.less_than: avant {value}
clock.at_most: au plus tard à {value}
clock.more_than: après {value}
clock.at_least: à partir de {value}
away: à {distance}

which_named: Je connais {count} lieux nommés « {name} ». Duquel parlez-vous ?
which_one: De quel lieu parlez-vous ?
which_place: Pour quel lieu souhaitez-vous le savoir ?
no_list_yet: Je ne vous ai encore rien proposé. Que cherchez-vous ?
lost_track: Nos informations ont changé et j'ai perdu le fil de notre conversation.
outdated: Nos informations ont changé depuis cette réponse. Relancez la recherche, ou donnez-moi le nom.
list_changed: La liste a changé, je la reprends donc au début.
list_too_short: {one: "Je n'ai donné qu'un résultat. Parlez-vous de celui-là ?", other: "Je n'ai donné que {count} résultats. Duquel parlez-vous ?"}
unknown_name: Rien ne s'appelle « {name} » dans mes données sur {destination}.
not_in_place: Je ne connais pas « {name} » à {place}, mais ce nom existe ailleurs.
where_are_you: Près de quel endroit ? Indiquez un lieu ou partagez votre position.
no_position: Je ne sais pas exactement où se trouve {name}.
fact: "{label} de {name} : {value}."
has: "{name} propose {label}."
lacks: "{name} ne propose pas de {word}."
has_unknown: Je ne sais pas si {name} propose {label}.
regular_hours: Ce sont les horaires habituels ; ils peuvent changer les jours fériés et selon la saison.
no_distance: Je n'ai pas pu tenir compte de la distance par rapport à {value}.
listed_with: La fiche de {name} indique « {label} ».
listed_without: "La fiche de {name} indique « {label} : non »."
yes_answer: Oui.
no_answer: Non.
"yes": oui
"no": non
note: "{name} précise ({label}) : « {value} »"
address: "Adresse de {name} : {value}."
only_town: "{name} se trouve à {value}. Je ne connais pas la rue."
in_town: "{name} se trouve à {value}."
room_price_unknown: Je ne connais pas le prix de ce type de chambre pour {name}. Le seul prix dont je dispose, {value}, peut concerner une autre chambre.
takes_place: "{name} a lieu {when}."
took_place: "{name} a déjà eu lieu, {when}."
is_cancelled: L'événement « {name} » est annulé. Il devait avoir lieu {when}.
is_postponed: L'événement « {name} » est reporté. Il devait avoir lieu {when}, et je ne connais pas de nouvelle date.
is_postponed_to: "L'événement « {name} » est reporté. Il devait avoir lieu {when}. Sa fiche indique : « {value} »"
card.cancelled: annulé (était prévu {when})
card.postponed: reporté (était prévu {when})
later_dates: "Dates suivantes : {when}."
distance: "{name} se trouve à {distance} de {value} à vol d'oiseau."
and_more: "{count} de plus"
not_known: "Je n'ai pas cette information pour {name} : {label}."
not_mentioned: Je n'ai pas d'informations sur {label} pour {name}.
cannot_say: Je n'ai pas cette information pour {name}.
no_details: Je ne connais pas les détails.
ask_them: "Vous pouvez vous renseigner directement : {contact}"
dispute_noted: Merci de me l'avoir signalé. J'en ai pris note, afin que les informations sur {name} puissent être vérifiées.
quote_faq: "Extrait de la FAQ de {name} : « {question} » – « {value} »"
closest_passage: Je n'ai rien de précis sur {label} ; voici ce qui s'en rapproche le plus.
quote_description: "La description de {name} indique : « {value} »"
differences: "{first} / {second} :"
no_differences: Je ne connais pas de différence entre {first} et {second}.
unknown_value: non précisé
has_more: Sur le critère « {label} », c'est {name} qui a le chiffre le plus élevé.
has_less: Sur le critère « {label} », c'est {name} qui a le chiffre le plus bas.
compare_which: Quels sont les deux lieux que vous souhaitez comparer ?

is_open: "{name} est ouvert {when}."
is_closed: "{name} est fermé {when}."
closed_for_good: "{name} a fermé définitivement."
opens_again: Réouverture {when}.
hours_of_day: "{name} est ouvert {day} : {times}."
hours_that_day: "Horaires pour {day} : {times}."
hours_of_days: "Horaires de {name} : {times}."
hours_exceptions: "Exceptions : {times}."
hours_of_dates: "{name} n'ouvre qu'à certaines dates : {times}."
hours_follow_sun: Les horaires suivent le soleil ; ceux-ci valent pour {day}.
times_unknown: horaires inconnus
from_day: à partir du {first}
free: gratuit
closed: fermé
all_day: toute la journée
daily: tous les jours
unconfirmed: à confirmer
these_days: ces prochains jours
now: en ce moment
today: aujourd'hui
tomorrow: demain
on_day: le {day}
at_time: "{day} à {time}"
from_time: "{day} à partir de {time}"
between_times: "{day} de {first} à {last}"
days: du {first} au {last}

book_which: {one: "Souhaitez-vous réserver ?", other: "Que souhaitez-vous réserver dans cette liste ?"}
book_by_contact: "Je ne peux pas réserver {name} pour vous, mais voici ses coordonnées : {contact}"
book_no_contact: Je ne peux pas réserver {name} pour vous, et je n'ai pas ses coordonnées.
book_ask.arrival: Quand souhaitez-vous arriver à {name} ?
book_ask.departure: Combien de nuits souhaitez-vous rester ?
book_ask.time: Pour quel jour et à quelle heure ?
book_ask.party: Pour combien de personnes ?
book_ask.other: "{name} demande aussi de remplir le champ « {label} ». Que dois-je indiquer ?"
book_ask.adults: Combien d'adultes y aura-t-il ?
book_ask.side: "{when}, est-ce le jour de votre arrivée ou de votre départ ?"
book_resume: Revenons à votre réservation pour {name}.
book_ended: J'ai abandonné la réservation pour {name}. Rien n'a été réservé.
book_objection: "À noter : {value}"
no_such_room: À ma connaissance, {name} n'a pas de chambre de ce type.
book_unchanged: Je n'ai rien modifié. Vous pouvez m'indiquer une autre date, ou un autre nombre de nuits ou de personnes.
book_past: Cette date est déjà passée.
book_confirm: "{summary}. Dois-je préparer le lien de réservation ?"
book_hand_over: "Voici le lien, prérempli avec vos informations. Rien n'est encore réservé : veuillez terminer sur le site de {name}."
book_cancelled: Très bien, j'en reste là. Rien n'a été réservé.

forecast: Prévisions pour {name}.
no_forecast: Je n'ai pas de prévisions pour {name} {when}.
no_forecast_at_all: Je n'ai pas de prévisions à jour.
weather_where: Pour quelle localité souhaitez-vous la météo ?
at_times: "{value} par moments"
precipitation: risque de précipitations de {value}
departures: "Prochains départs de {name}, selon les horaires :"
last_departure: "Dernier départ de {name}, selon les horaires :"
departure: "{when} : ligne {line}, direction {headsign}"
departure_no_line: "{when} : direction {headsign}"
no_such_headsign: Aucun n'a pour terminus {value}, et je ne connais pas les arrêts intermédiaires.
no_departures: Je ne connais aucun départ de {name} ces prochains jours.
no_timetables: Je n'ai pas les horaires des transports.
which_stop: De quel arrêt partez-vous ?

example.search: Je cherche des {things}
example.search_in: Montrez-moi des {things} à {place}
example.about: Parlez-moi de {name}
button.call: Appeler le {phone}
button.more: Voir plus
button.show: Voir les résultats
button.loosen: Retirer « {value} » ({count})
button.book: Réserver
button.arrival: Arrivée
button.departure: Départ
button.confirm: Oui, merci
button.cancel: Annuler
button.finish: Continuer sur le site de {name}
unit.adult: {one: "{number} adulte", other: "{number} adultes"}
unit.child: {one: "{number} enfant", other: "{number} enfants"}
unit.star: {one: "{number} étoile", other: "{number} étoiles"}
unit.person: {one: "{number} personne", other: "{number} personnes"}
unit.night: {one: "{number} nuit", other: "{number} nuits"}
unit.review: "{number} avis"
unit.inhabitant: {one: "{number} habitant", other: "{number} habitants"}
