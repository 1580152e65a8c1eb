# The console is written in English. Here are only those sentences of the server that it words differently.

server:
  it is volatile, and comes from its feed alone: it is a live fact, and comes from its source alone
  its shape allows one value: only one value is allowed
  The markup also has hours for certain dates: The page also has hours for certain dates
  The markup's hours are not understood: The page's hours are not understood
  The shapes do not allow it: Such a value is not allowed here
  "{kind}: add the {property}": "{kind}: add “{property}”"
  "{kind}: review the likely duplicates": "{kind}: review the likely duplicates"
  is not a readable {format} workbook ({cause}): is damaged
  Check the path: Ask whoever runs the server
  Widen the view: Ask whoever runs the server
  Edit it by hand: Ask whoever runs the server
  Remove it there: Ask whoever runs the server
  Ask for larger pages, or raise `max_pages`: Ask whoever runs the server
  Ask for less, or raise `max_megabytes`: Ask whoever runs the server
  Check the `paging` against the API: Ask whoever runs the server
  Make that the `url`: Ask whoever runs the server
  Raise `timeout`: Ask whoever runs the server
  Set `timezone` in gastgraph.yml: Ask whoever runs the server
