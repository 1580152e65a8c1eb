guessed: "Ho inteso {words} come {value}."
kept: "Ho mantenuto {value} dall'ultima ricerca."
forgotten: "Ho tralasciato {value}, di cui si parlava prima."
