# Examples and replies for figures. docs/operators/questions.md describes the questions.
examples:
  - How many 4-star hotels per town?
  - What is the average room price?
  - How did prices change since last month?
  - Which restaurants lack opening hours?
  - What changed this week?
  - What did guests ask that we couldn't answer?

replies:
  operators_help: Ask me for breakdowns, statistics, price history, missing data, changes, or what guests asked. Follow up with “and for guesthouses?”, “per town” or “last month”.
  operators_only.history: Earlier values and changes are for the destination's operators, who can sign in to the console. I can tell you how things stand now.
  operators_only.guests: What other guests asked is for the destination's operators only, who can sign in to the console.
  figure.no_data: I have no information about {value} for {things}, so I can't work that out.
  no_things: I know of no {things}.
  no_values: I know of {things}, but have no value for “{label}”.
  parts: {one: "I know of one room in {things}. There may be more that are not listed.", other: "I know of {count} rooms in {things}. There may be more that are not listed."}
  current_only: These figures are for the data as it is now. I can't say how it stands {value}.
  current_only.history: These are the current values, not those {value}. Earlier ones are for operators who have signed in.
  no_measure: "Of what? I have numbers for: {value}."
  not_over_only: Only what is not over yet is counted.
  trend.movers: "Changed: {value}."
  future: That period has not begun yet.
  others: "{count} more"
  not_stated: Not stated
  band: "{low} to under {high}"
  band.last: "{low} and more"
  dimension.type: type
  dimension.month: month
  dimension.thing: name
  breakdown: "{things}, by {label}: {value}."
  groups: "By {label}: {value}."
  all_have: None of them lacks this value.
  lack_value: {one: "1 has no value for “{label}”.", other: "{count} have no value for “{label}”."}
  several_groups: Some count in more than one group.
  share: "{value}: {things}, out of {whole}."
  share.silent: {one: "1 has no value for “{label}”, so the true share may be higher.", other: "{count} have no value for “{label}”, so the true share may be higher."}
  statistic.average: "Average {label} of {things}: {value}."
  statistic.median: "Median {label} of {things}: {value}."
  statistic.lowest: "Lowest {label} of {things}: {value}."
  statistic.highest: "Highest {label} of {things}: {value}."
  statistic.total: "Total {label} of {things}: {value}."
  statistic_name.average: average
  statistic_name.median: median
  statistic_name.lowest: lowest
  statistic_name.highest: highest
  statistic_name.total: total
  spread: The values range from {lowest} to {highest}, with a median of {median}.
  rests_on: This rests on {count} of {whole}.
  every_part: "Every listed room counts: {count} values."
  lowest_part: Where only rooms have a value, the lowest counts.
  largest_part: Where only rooms have a value, the largest counts.
  missing: {one: "Of {things}, 1 has no value for {label}.", other: "Of {things}, {count} have no value for {label}."}
  missing.none: Of {things}, none lacks {label}.
  missing.noted: {one: "1 of them has a note in free text instead.", other: "{count} of them have a note in free text instead."}
  completeness: "Most often missing for {things}: {value}."
  completeness.full: Nothing is missing for {things}.
  past.weighted: This covers {value}, each value for as long as its source stated it.
  past.live: "The same for “{label}”, which {count} stated: {value}."
  history.none: The history cannot speak for “{label}” of {things} in that period.
  history.begins: The history has no values from before {value}.
  history.not_over: The rest of the period is still to come.
  trend.moved: "{label} of {things}, {period}: from {before} to {after}{change}."
  trend.same: "{label} of {things}, {period}: {after} at both ends."
  trend.moves: "Up: {up}, down: {down}, unchanged: {same}."
  trend.basis: This compares the {count} of {whole} that have a value at both ends.
  changes: "{period}{things}: {added} added, {removed} removed, {changed} changed."
  changes.none: "{period}{things}: nothing changed."
  changes.first_import: {one: "The first import of {value} falls in this period and is not counted as a change.", other: "The first imports of {count} sources fall in this period and are not counted as changes: {value}."}
  changes.basis: This is what the sources delivered, without live values such as day rates and forecasts.
  change.added: added
  change.removed: removed
  change.changed: changed
  guests.none: no messages from guests.
  guests.basis: {one: "1 message from a guest.", other: "{count} messages from guests (conversations: {conversations})."}
  guests.forgotten: Messages from before {value} are no longer kept.
  guests.cut: Only the latest {count} messages were read.
  unanswered: "{count} ({percent}) got no answer, or disputed one. Most often: {value}."
  unanswered.none: All were answered.
  popular: "Asked for most: {value}."
  why.no_fact: Not in the data
  why.no_match: Nothing matched
  why.not_understood: Not understood
  why.declined: Declined
  why.disputed: Said to be wrong
  why.error: Fault
  follow.per: per {label}
  follow.each_one: one by one
  follow.this_week: this week
  table.download: Download CSV
  table.expired: This table is no longer kept. Please ask again.
  table.cut: The first {shown} of {count} rows. The download has them all.
  column.count: Number
  column.share: Share (%)
  column.share_without: Missing (%)
  column.of: Out of
  column.with: With value
  column.without: No value
  column.average: Average
  column.median: Median
  column.lowest: Lowest
  column.highest: Highest
  column.total: Total
  column.lacks: Lacks
  column.property: Property
  column.date: Date
  column.change: Change
  column.before: Before
  column.after: After
  column.source: Source
  column.question: Question
  column.conversations: Conversations
  column.messages: Messages
  column.unanswered: Unanswered
  column.why: Why
  column.topic: About
