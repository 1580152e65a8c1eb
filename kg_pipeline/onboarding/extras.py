"""Lists of amenities and categories, and new properties for useful columns that the shapes lack."""

import re

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.onboarding.contents import is_flag, is_words
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.flags import Meaning, flag_meant
from kg_pipeline.onboarding.headings import is_wrapper, without_legend
from kg_pipeline.onboarding.own_shapes import OwnProperty
from kg_pipeline.onboarding.vocabulary import tokens
from kg_pipeline.onboarding.worksheet import Worksheet
from kg_pipeline.onboarding.yarrrml import Lookup, Statement, call
from shapes.folding import folded_words
from shapes.model import Kind

_MAX_FLAGS = 15
_MOSTLY = 0.6
_MAX_CATEGORIES = 2
_MAX_VALUES = 12
_MAX_NUMBERED = 30


def add_extras(sheet: Worksheet) -> list[OwnProperty]:
    own = [OwnProperty("area")] if sheet.one("area") and not sheet.has("area") else []
    labelled = [field for field in sheet.fields if field not in sheet.used and field.scores.get("type", 0) > 0.8]
    for field in dict.fromkeys([*sheet.every("amenities", "type"), *labelled]):
        add_known_choices(field, sheet)
        if field.repeats or field.separator or field in sheet.every("amenities"):
            own += _add_tags(field, sheet)
    matched = sheet.every(*sheet.matches)
    for field in sheet.fields:
        if field not in sheet.used and field not in matched and not {"other", "active"} & field.scores.keys():
            own += _add_column(field, sheet, own)
    return own


def add_known_choices(field: Field, sheet: Worksheet) -> None:
    for key in ("theme", "cuisine"):
        table = {tag: found for tag in field.tags if (found := sheet.vocabulary.values_in(key, tag))}
        if table and sheet.has(key) and not sheet.one(key):
            sheet.add(key, Lookup(field.tag_expression, table), field)
            sheet.having[field, key] = []  # Only the classes that have the property are meant.


def _add_tags(field: Field, sheet: Worksheet) -> list[OwnProperty]:
    """A tag says yes. Its absence says nothing."""
    known: dict[str, dict[str, str]] = {}
    own: list[OwnProperty] = []
    room = _MAX_FLAGS if any(match.field is field and match.sure for match in sheet.matches.get("amenities", [])) else 0
    for tag, count in field.tags.most_common(200):
        denied = not sheet.vocabulary.terms["negations"].isdisjoint(tokens(tag))
        common = _common_key(tag, sheet)
        meaning, wanted = None if common else flag_meant(tag, sheet.schema, sheet.vocabulary), common or count > 1
        if meaning and meaning.answer:
            known.setdefault(meaning.key, {})[tag] = "true"
        elif not meaning and wanted and not denied and len(own) < room and (new := _new_property(tag, sheet)):
            own.append(new)
            _state(new, Lookup(field.tag_expression, {tag: "true"}), field, sheet)
    for key, table in known.items():
        if not sheet.one(key):
            sheet.state_flag(
                sheet.schema.properties[key].path, call("boolean", str(Lookup(field.tag_expression, table)))
            )
            sheet.use(key, field)
            own += [] if sheet.has(key) else [OwnProperty(key)]
    return own


def _add_known_flag(meaning: Meaning, field: Field, sheet: Worksheet) -> list[OwnProperty]:
    """A denial says the opposite of its cell. A lacking "Indoor pool" does not say that there is no pool."""
    answer = call("boolean", field.expression)
    if not meaning.same:
        table = {"true": "true"} if meaning.answer else {"true": "false", "false": "true"}
        answer = call("boolean", str(Lookup(answer, table)))
    sheet.state_flag(sheet.schema.properties[meaning.key].path, answer, leads=meaning.answer and not meaning.same)
    sheet.use(meaning.key if meaning.answer else f"{meaning.key} (the opposite)", field)
    return [] if sheet.has(meaning.key) else [OwnProperty(meaning.key)]


def _add_column(field: Field, sheet: Worksheet, so_far: list[OwnProperty]) -> list[OwnProperty]:
    path = field.variants[0].column.path
    if not field.heading.parts or not all(is_wrapper(part, sheet.vocabulary) for part in field.heading.parts[:-1]):
        return []
    name = next(part for part in reversed(path) if part not in sheet.vocabulary.languages or len(path) == 1)
    flags = sum(prop.kind is Kind.FLAG for prop in so_far)
    bare = without_legend(name).strip(" ()?")
    meaning = None if _common_key(bare, sheet) else flag_meant(bare, sheet.schema, sheet.vocabulary)
    if field.share(is_flag) >= (_MOSTLY if meaning else 1):
        if not field.share(read_boolean) or len(field.cells) < min(2, field.size):
            return []
        if field.fill == 1 and field.counts.keys() == {"1"} and field.size > 5:
            return []  # a code
        if meaning:
            return _add_known_flag(meaning, field, sheet)
        new = _new_property(bare, sheet) if flags < _MAX_FLAGS else None
        value = call("boolean", field.expression)
    elif (key := sheet.vocabulary.details.get(sheet.vocabulary.phrase(tokens(name)))) and field.share(is_words) > 0.8:
        new = OwnProperty(key, None if key in sheet.schema.properties else name, Kind.TEXT)
        value = call("text", field.expression)
    else:
        numbered = _numbered_word(field)
        name, is_choice = numbered or name, numbered or _is_category(field)
        wanted = is_choice and sum(prop.kind is Kind.CHOICE for prop in so_far) < _MAX_CATEGORIES
        new = _new_property(name, sheet, Kind.CHOICE) if wanted else None
        value = field.expression
    if not new or new.key.lower() in (prop.key.lower() for prop in so_far):
        return []
    _state(new, value, field, sheet)
    return [new]


def _is_category(field: Field) -> bool:
    few = 2 <= len(field.counts) <= _MAX_VALUES and field.variety <= 0.4 and field.fill >= 0.5
    return few and all(is_words(text) and re.fullmatch(r"[^\W\d_][^\d_]{2,29}", text) for text in field.counts)


def _numbered_word(field: Field) -> str | None:
    """The word of a column whose values are "District 1", "District 2" and so on."""
    if not (2 <= len(field.counts) <= _MAX_NUMBERED and field.variety <= 0.4 and field.fill >= 0.5):
        return None
    found = {it and it[1] for it in map(re.compile(r"([^\W\d_]{3,20}) \d\d?").fullmatch, field.counts)}
    return found.pop() if len(found) == 1 else None


def _common_key(name: str, sheet: Worksheet) -> str | None:
    return sheet.vocabulary.extras.get(sheet.vocabulary.phrase(tokens(name)))


def _new_property(name: str, sheet: Worksheet, kind: Kind = Kind.FLAG) -> OwnProperty | None:
    """None for a name that means something to the bot already, as it would then hear it wrongly."""
    if kind is Kind.FLAG and (common := _common_key(name, sheet)):
        return OwnProperty(common, None if common in sheet.schema.properties else name)
    words = re.findall(r"[^\W_]+(?:['’][^\W_]+)?", re.sub(r"(?<=[a-zß-ÿ])(?=[A-Z])", " ", name))
    words = [re.sub(r"^has(?=[a-z]{4})", "", word) for word in words]
    words = words[1:] if len(words) > 1 and words[0].lower() in ("is", "has") else words
    folded = folded_words(" ".join(words))
    key = "".join([*folded[:1], *map(str.capitalize, folded[1:])])
    phrase, vocabulary = "".join(folded), sheet.vocabulary
    taken = phrase in vocabulary.roles or phrase in vocabulary.classes or key in sheet.schema.properties
    if taken or phrase in vocabulary.terms["vague"] or any(phrase in values for values in vocabulary.values.values()):
        return None
    usable = re.fullmatch(r"[a-z][a-zA-Z0-9]{2,39}", key) and len(words) <= 4
    return OwnProperty(key, " ".join(words), kind) if usable else None


def _state(prop: OwnProperty, value: str | Lookup, field: Field, sheet: Worksheet) -> None:
    annotation = "xsd:boolean" if isinstance(value, Lookup) else ""
    sheet.main.statements.append(Statement(f"gg:{prop.key}", value, annotation, comment="declared in shapes/"))
    sheet.use(f"{prop.key} (new)", field)
