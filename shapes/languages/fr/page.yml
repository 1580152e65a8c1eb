# The chat page's own strings.
language: Langue
language_automatic: Automatique
tagline: Votre guide de la région
restart: Nouvelle conversation
close: Fermer la discussion
welcome_title: Comment puis-je vous aider ?
welcome_text: Posez-moi vos questions sur votre séjour, avec vos propres mots. Je réponds à partir de données locales, et je vous le dis quand je ne sais pas.
examples: Essayez par exemple
conversation: Conversation
you: Vous
assistant: Assistant
typing: Je cherche…
message: Votre message
placeholder: Posez une question…
send: Envoyer
over_limit: Veuillez limiter votre message à {limit} caractères.
suggestions: Résultats approchants
call: Appeler
website: Site web
map: Carte
why: Pourquoi cette réponse ?
understood: Ce que j’ai compris
sources: Sources
release: Version des données
query: Requête SPARQL
copy: Copier
copied: Copié
selected: Sélectionné
location_share: Partager ma position
location_stop: Ne plus partager ma position
location_waiting: Recherche de votre position…
location_failed: Je n’ai pas pu obtenir votre position. Vous pouvez indiquer un lieu à la place.
person_ask: Parler à quelqu’un
person_waiting: J’ai transmis cette conversation à notre équipe. Gardez cette page ouverte ; vous pouvez lui écrire ici. Les numéros de téléphone et
  les adresses e-mail sont masqués dans vos messages ; pour les communiquer, utilisez « Laisser mes coordonnées ».
person_away: Notre bureau est fermé pour le moment. Laissez vos coordonnées si vous souhaitez être recontacté. Je peux toujours répondre à vos questions.
person_missed: Désolé, personne n’a pu répondre à temps. Laissez vos coordonnées si vous souhaitez être recontacté. Je peux toujours répondre à vos questions.
person_opens: Nous rouvrons {time} (heure locale).
person_ended: Vous parlez de nouveau à l’assistant automatique.
person_coming: En attente d’un membre de l’équipe…
person_here: Vous parlez à un membre de l’équipe
person_name: Notre équipe
person_placeholder: Écrivez à notre équipe…
person_leave: Revenir à l’assistant
contact_leave: Laisser mes coordonnées
contact_field: Votre adresse e-mail ou votre numéro de téléphone
contact_consent: J’accepte que ces coordonnées soient conservées pour que l’équipe puisse me répondre. Elles seront supprimées avec cette conversation,
  {days} après mon dernier message.
contact_save: Enregistrer
contact_cancel: Annuler
contact_saved: Merci. Notre équipe a bien vos coordonnées.
contact_remove: Supprimer mes coordonnées
contact_removed: Vos coordonnées ont été supprimées.
voice_speak: Poser votre question à voix haute
voice_listening: Je vous écoute… Appuyez de nouveau sur le micro pour envoyer.
voice_discard: Annuler
voice_hush: Arrêter la lecture
voice_refused: Je n’ai pas accès à votre micro. Autorisez-le dans votre navigateur, ou écrivez votre question.
error_busy: Je ne peux pas vous écouter pour le moment. Réessayez dans un instant, ou écrivez votre question.
error_network: Aucune réponse n’est arrivée. Veuillez vérifier votre connexion.
error_server: Un problème est survenu de notre côté.
error_too_fast: Cela fait beaucoup de messages à la fois. Veuillez patienter un instant.
error_too_long: Ce message est trop long.
retry: Réessayer
edit: Modifier le message
mark_helpful: Utile
mark_unhelpful: Pas utile
mark_thanks: Merci.
mark_failed: L’envoi a échoué. Veuillez réessayer.
