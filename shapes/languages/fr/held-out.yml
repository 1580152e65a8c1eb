# Patterns that no model is trained on, for `gastgraph nlu test`. Model-written by the author of the others, so not blind.
intents: {search: ["Il nous manque encore <a> {kind} {adjective}", "Déniche-moi <a> {kind} avec {feature}", "{plural} {place} {feature} stp"],
  ask: ["Aurais-tu sous la main le {property} de {name} ?", "{name} serait équipé de {feature} ?"], count: ["{place} compte combien de {plural} ?"],
  compare: ["J'hésite entre {name} et {name}"], book: ["Bloque-moi {name} pour {time}"], weather: ["Faut-il un parapluie {time} ?"],
  departures: ["Le bus suivant quitte {place} quand ?"], more: [Continue la liste], greet: [Bien le bonjour], thanks: [Un grand merci],
  goodbye: ["Je vous laisse, salut"], affirm: [Tout à fait], deny: [Surtout pas], help: [Explique-moi ton rôle], human: ["Un employé peut me répondre ?"],
  restart: [On efface et on reprend], off_topic: ["Qui a peint la Joconde ?"]}
