# Croatian and Slovene.
affirmative: [da]
negative: [ne]
totals: [ukupno, skupaj]
closed: [zatvoreno, zaprto]
stars: [zvjezdice, zvjezdica, zvezdice]
