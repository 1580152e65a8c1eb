guessed: "J'ai compris {words} comme {value}."
kept: "J'ai gardé {value} de votre dernière recherche."
forgotten: "J'ai laissé de côté {value}, dont il était question plus tôt."
