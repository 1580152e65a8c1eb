# The built-in construct tests. docs/curators/verification.md explains the keys.

iri-scheme:
  on: [iri, class, property]
  match: '^(https?://[^/?#]|urn:[^:]+:.|mailto:.|tel:.|geo:.|tag:.)'
  message: The IRI has an unusual scheme. Is a prefix not declared?
iri-has-no-placeholder:
  on: iri
  forbid: '[/#:=](None|null|NULL|nan|NaN|undefined)($|[/#])|%24%28|%7B\w+%7D'
  message: The IRI was made from a missing value or an unfilled template.
iri-has-one-scheme:
  on: iri
  forbid: '^https?://https?[:/]'
  message: The IRI has its scheme twice.
iri-is-encoded-once:
  on: iri
  forbid: '%25[0-9A-F]{2}'
  message: The IRI is percent-encoded twice.
  severity: warning

known-term:
  on: [class, property, datatype]
  must_be: known
  message: Neither the shapes nor its vocabulary has this term.
class-is-capitalised:
  on: class
  where: '^https://schema\.org/'
  match: '/[A-Z0-9]\w*$'
  message: A property is used as a class.
property-is-lower-case:
  on: property
  where: '^https://schema\.org/'
  match: '/[a-z][\w-]*$'
  message: A class is used as a property.

lexical-form:
  on: typed
  must_be: well_formed
  message: The value is not a valid spelling for its datatype.
text-is-decoded:
  on: text
  forbid: '\uFFFD|Ã[\u0080-\u00BF]|â€'
  message: The text was read in the wrong encoding.
  severity: warning
text-has-no-control-character:
  on: text
  forbid: '[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x9F]'
  message: The text holds a control character.
  severity: warning
text-has-no-markup:
  on: text
  forbid: '(?i)</?(p|br|div|span|b|i|a|ul|li|strong|em)(\s[^<>]{0,200})?/?>|&(amp|nbsp|quot|lt|gt|[aou]uml|#\d+);'
  message: The text holds HTML. Pass it through fn:text.
  severity: warning
text-is-no-placeholder:
  on: text
  forbid: '(?i)^\s*(null|nan|undefined|n/a|#n/a|[-.?_]*)\s*$'
  message: The text is empty or stands for a missing value.
  severity: warning

language-tag:
  on: language
  must_be: known
  message: The tag names no language. Is it a country's code?
