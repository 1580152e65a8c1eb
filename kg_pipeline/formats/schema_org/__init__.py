"""schema.org data, in any of its syntaxes, as records of one spelling."""
