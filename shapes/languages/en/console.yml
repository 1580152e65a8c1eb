# The console is written in English. Here are only those sentences of the server that it words differently.

server:
  it is volatile, and comes from its feed alone: it is a live fact, and comes from its source alone
  its shape allows one value: only one value is allowed
  The markup also has hours for certain dates: The page also has hours for certain dates
  The markup's hours are not understood: The page's hours are not understood
  The shapes do not allow it: Such a value is not allowed here
  "{kind}: add the {property}": "{kind}: add “{property}”"
  "{kind}: review the likely duplicates": "{kind}: review the likely duplicates"
