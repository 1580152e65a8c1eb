guessed: "Ich habe {words} als {value} verstanden."
kept: "Aus der letzten Suche habe ich {value} beibehalten."
forgotten: "Ich habe {value} von vorhin weggelassen."
