guessed: "I took {words} to mean {value}."
kept: "I kept {value} from your last search."
forgotten: "I left out {value}, which came up earlier."
