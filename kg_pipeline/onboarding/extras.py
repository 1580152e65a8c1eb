"""Lists of amenities and categories, and new properties for useful columns that the shapes lack."""

import re
from collections import defaultdict

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.internal import is_internal
from kg_pipeline.onboarding.choices import AMENITY, DENIAL
from kg_pipeline.onboarding.contents import is_flag
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.flags import Meaning, flag_meant
from kg_pipeline.onboarding.headings import SURE, is_wrapper, without_legend
from kg_pipeline.onboarding.own_shapes import OwnProperty
from kg_pipeline.onboarding.vocabulary import Vocabulary, compact, tokens
from kg_pipeline.onboarding.worksheet import Worksheet
from kg_pipeline.onboarding.yarrrml import Lookup, Statement, call, quoted
from shapes.folding import folded_words
from shapes.model import Kind

_MAX_FLAGS = 15
_MOSTLY = 0.6
_MAX_CATEGORIES = 40
_CATEGORY = re.compile(r"[^\W\d_][^\d_]{2,39}")
_UNIT = re.compile(r" *\((?:in )?([^\W\d]{1,2})\)$")
_MAX_NUMBERED = 30


def add_extras(sheet: Worksheet) -> list[OwnProperty]:
    own = [OwnProperty("area")] if sheet.one("area") and not sheet.has("area") else []
    matched = sheet.every(*sheet.matches)
    labelled = [it for it in sheet.fields if it not in (*sheet.used, *matched) and _holds_categories(it, sheet)]
    for field in dict.fromkeys([*sheet.every("amenities", "type"), *labelled]):
        add_known_choices(field, sheet)
        own += _add_tags(field, sheet, own)
    for field in sheet.fields:
        if field not in sheet.used and field not in matched:
            own += _add_column(field, sheet, own)
    return own


def add_chosen_flags(meanings: dict[Field, str], sheet: Worksheet) -> list[OwnProperty]:
    """The columns that a person has called an amenity, or the denial of one."""
    own: list[OwnProperty] = []
    for field, meaning in meanings.items():
        name, key = without_legend(field.title).strip(" ()?"), meaning.removeprefix(DENIAL)
        if field.share(is_flag) < _MOSTLY:
            continue
        if meaning != AMENITY:
            own += _add_known_flag(Meaning(key, answer=False, same=False), field, sheet)
        elif known := flag_meant(name, sheet.schema, sheet.vocabulary):
            own += _add_known_flag(known, field, sheet)
        elif new := _new_property(name, sheet):
            _state(new, call("boolean", field.expression), field, sheet)
            own.append(new)
    return own


def _holds_categories(field: Field, sheet: Worksheet) -> bool:
    heading, vocabulary = field.heading.parts[-1:], sheet.vocabulary
    is_named = any(vocabulary.phrase(part) in vocabulary.terms["categories of things"] for part in heading)
    is_named = is_named or max(field.scores.get(role, 0) for role in ("type", "amenities")) > SURE
    return (is_named or bool(_after_prefix(field, sheet))) and field.share(is_flag) < 0.5


def _after_prefix(field: Field, sheet: Worksheet) -> str | None:
    """The rest of a heading that says that it is an amenity or a tag: "Amenity: Billiards", facilities.billiards."""
    *outer, name = re.split(r": *|\0", "\0".join(field.variants[0].column.path))
    is_list = any("amenities" in sheet.vocabulary.roles.get(compact(it), ()) and it != "tags" for it in outer[-1:])
    return name if is_list else None


def detail_key(field: Field, vocabulary: Vocabulary) -> str | None:
    """The key of a common property that the shapes lack and whose value is a text."""
    return vocabulary.details.get(vocabulary.phrase(tokens(_UNIT.sub("", field.title))))


def add_known_choices(field: Field, sheet: Worksheet) -> None:
    for key in ("theme", "cuisine"):
        table = {tag: found for tag in field.tags if (found := sheet.vocabulary.values_in(key, tag))}
        if table and sheet.has(key) and not sheet.one(key):
            sheet.add(key, Lookup(field.tag_expression, table), field)
            sheet.having[field, key] = []  # Only the classes that have the property are meant.


def _add_tags(field: Field, sheet: Worksheet, so_far: list[OwnProperty]) -> list[OwnProperty]:
    """A tag says yes, and its absence says nothing. Tags that are no flag, class or theme become categories."""
    vocabulary, known, categories = sheet.vocabulary, defaultdict[str, dict[str, str]](dict), []
    own: list[OwnProperty] = []
    is_list = field in sheet.every("amenities")
    for tag, count in field.tags.most_common(200):
        common = _common_key(tag, sheet)
        meaning = None if common else flag_meant(tag, sheet.schema, vocabulary)
        if is_internal(tag) or not vocabulary.terms["negations"].isdisjoint(tokens(tag)):
            continue
        if field in sheet.every("type") and vocabulary.classes_in(tag):
            continue  # A swimming pool has no pool.
        if meaning or compact(tag) in vocabulary.terms["for families"]:
            if not meaning or meaning.answer:
                known[meaning.key if meaning else "familyFriendly"][tag] = "true"
        elif (common or (is_list and count > 1)) and len(own) < _MAX_FLAGS and (new := _new_property(tag, sheet)):
            own.append(new)
            _state(new, Lookup(field.tag_expression, {tag: "true"}), field, sheet)
        elif _may_be_category(tag, sheet):
            categories.append(tag)
    for key, table in known.items():
        if not sheet.one(key):
            sheet.state_flag(
                sheet.schema.properties[key].path, call("boolean", str(Lookup(field.tag_expression, table)))
            )
            sheet.use(key, field)
            own += _for_classes_without(key, sheet)
    if 0 < len(categories) <= _MAX_CATEGORIES and len(field.counts) > 1:
        word = None if "tag" in sheet.schema.properties else _after_prefix(field, sheet) or field.title
        new = OwnProperty("tag", word, Kind.CHOICE)
        _state(new, Lookup(field.tag_expression, {tag: tag for tag in categories}), field, sheet)
        own.append(new)
    return [prop for prop in own if prop.key not in (it.key for it in so_far)]


def _may_be_category(tag: str, sheet: Worksheet) -> bool:
    """Not a word that means something else to the bot."""
    vocabulary, phrase = sheet.vocabulary, compact(tag)
    is_property = not sheet.schema.properties.keys().isdisjoint(vocabulary.roles.get(phrase, ()))
    is_taken = any(phrase in it for it in (vocabulary.terms["geometries"], *vocabulary.values.values()))
    return bool(_CATEGORY.fullmatch(tag)) and not (is_property or is_taken or vocabulary.classes_called(phrase))


def _add_known_flag(meaning: Meaning, field: Field, sheet: Worksheet) -> list[OwnProperty]:
    """A denial says the opposite of its cell. A lacking "Indoor pool" does not say that there is no pool."""
    answer = call("boolean", field.expression)
    if not meaning.same:
        table = {"true": "true"} if meaning.answer else {"true": "false", "false": "true"}
        answer = call("boolean", str(Lookup(answer, table)))
    sheet.state_flag(sheet.schema.properties[meaning.key].path, answer, leads=meaning.answer and not meaning.same)
    sheet.use(meaning.key if meaning.answer else f"{meaning.key} (the opposite)", field)
    return _for_classes_without(meaning.key, sheet)


def _for_classes_without(key: str, sheet: Worksheet) -> list[OwnProperty]:
    """A hut keeps its terrace, although only the list's cafés are known to have such a thing."""
    lacking = tuple(sorted(kind for kind in sheet.kinds.all if key not in sheet.schema.classes[kind].properties))
    return [OwnProperty(key, classes=lacking if sheet.has(key) else ())] if lacking else []


def _add_column(field: Field, sheet: Worksheet, so_far: list[OwnProperty]) -> list[OwnProperty]:
    """Only under a known heading. An unknown yes or no may be "Fee paid", and an unknown category "Sales agent"."""
    path = field.variants[0].column.path
    if not field.heading.parts or not all(is_wrapper(part, sheet.vocabulary) for part in field.heading.parts[:-1]):
        return []
    amenity = _after_prefix(field, sheet)
    name = amenity or next(part for part in reversed(path) if part not in sheet.vocabulary.languages or len(path) == 1)
    bare = without_legend(name).strip(" ()?")
    common = _common_key(bare, sheet)
    meaning = None if common else flag_meant(bare, sheet.schema, sheet.vocabulary)
    if (meaning or common or amenity) and field.share(is_flag) >= _MOSTLY:
        is_code = field.fill == 1 and field.counts.keys() == {"1"} and field.size > 5
        if is_code or not field.share(read_boolean):
            return []
        if meaning:
            return _add_known_flag(meaning, field, sheet)
        new, value = _new_property(bare, sheet), call("boolean", field.expression)
    elif (key := detail_key(field, sheet.vocabulary)) and field.share(is_flag) < 0.8:
        new = OwnProperty(key, None if key in sheet.schema.properties else _UNIT.sub("", field.title), Kind.TEXT)
        value = call("text", call("except", field.expression, "0") if "0" in field.counts else field.expression)
        if unit := _UNIT.search(field.title):
            value = call("if", call("present", value), call("join", value, quoted(unit[1]), "separator = ' '"))
    elif (word := _numbered_word(field)) and compact(word) in sheet.vocabulary.terms["districts"]:
        new, value = _new_property(word, sheet, Kind.CHOICE), field.expression
    else:
        return []
    if not new or new.key.lower() in (prop.key.lower() for prop in so_far):
        return []
    _state(new, value, field, sheet)
    return [new]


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
    annotation = "xsd:boolean" if isinstance(value, Lookup) and prop.kind is Kind.FLAG else ""
    sheet.main.statements.append(Statement(f"gg:{prop.key}", value, annotation, comment="declared in shapes/"))
    sheet.use(f"{prop.key} (new)", field)
