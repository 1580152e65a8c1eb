# What a language's replies.yml may leave out. Formats of dates, times and percentages then come from Babel.
templates:
  format.first_day: "1"
  one_to_five: 1 2 3 4 5
  labelled: "{label}: {value}"
  semicolon: "; "
  differences: "{first} / {second}:"
  dated: "{things} {value}"
  unit.metre: "{number} m"
  unit.kilometre: "{number} km"
  unit.centimetre: "{number} cm"
  unit.minute: "{number} min"
  unit.hour: "{number} h"
  unit.celsius: "{number} °C"

# The reply that stands in for a missing one.
stand_ins:
  with_part: with
  not_mentioning: without
  not: not_listed_under
  ideas.when: dated
