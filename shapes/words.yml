# What holds for the words of every built-in language. docs/office/shapes.md explains the keys.
classes:
  Hotel: {loose: true}
  Restaurant: {loose: true}
properties:
  elevation: {height: true}
  ascent: {height: true}
  capacity: {at_least: true}
