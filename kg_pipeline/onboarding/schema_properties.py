"""The properties of a schema.org file that no built-in shape has taken."""

import re
from collections import Counter, defaultdict

from kg_pipeline.formats.markup import plain_text
from kg_pipeline.formats.schema_org.terms import is_term
from kg_pipeline.onboarding.contents import is_flag
from kg_pipeline.onboarding.declaring import Declarations, in_words, is_private, kind_of
from kg_pipeline.onboarding.extras import add_known_choices
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.flags import flag_meant
from kg_pipeline.onboarding.values import add_value
from kg_pipeline.onboarding.vocabulary import compact, tokens
from kg_pipeline.onboarding.worksheet import Worksheet, by_language
from kg_pipeline.onboarding.yarrrml import Lookup, Statement, call, prefixed, quoted
from shapes.folding import fold
from shapes.model import Kind, Property
from shapes.namespaces import SCHEMA

_TAG_LISTS = ("category", "keywords", "paymentAccepted")


def add_properties(sheet: Worksheet, declarations: Declarations) -> None:
    built_in = {prop.path: prop for prop in sheet.schema.properties.values() if not prop.labels}
    about_the_file = sheet.every("licence", "supplier", "id", "status", "active", "gone")
    for field in sheet.fields:
        names = _names(field, sheet)
        path = tuple(SCHEMA + name for name in names) if all(map(is_term, names)) else ()
        if len(names) > 1 and not (names[0] == "address" and path):
            continue
        if field in sheet.every("type") or names[0] in _TAG_LISTS:
            add_known_choices(field, sheet)
        if names[0] in _TAG_LISTS:
            _add_tags(field, path, sheet, declarations)
        elif path in built_in:
            _add_built_in(built_in[path], field, sheet, declarations)
        elif field not in (*sheet.used, *about_the_file) and _is_for_guests(names[-1], sheet):
            _add_new(field, path, sheet, declarations)
    for field, keys in sheet.used.items():
        for key in keys:
            if key in sheet.schema.properties:
                declarations.attach(key, sheet.having.get((field, key), field.cells))


def _names(field: Field, sheet: Worksheet) -> tuple[str, ...]:
    variant = field.variants[0]
    path = variant.column.path
    return path[:-1] if len(path) > 1 and path[-1] in sheet.vocabulary.languages else path


def _is_for_guests(name: str, sheet: Worksheet) -> bool:
    words = tokens(name)
    technical = name.startswith("@") or {"".join(words), *words[-1:]} & sheet.vocabulary.terms["technical"]
    return bool(words) and not technical and not is_private(name, sheet)


def _add_built_in(prop: Property, field: Field, sheet: Worksheet, declarations: Declarations) -> None:
    """Also where the records' class lacks it, or where some of its values are prose."""
    if field not in sheet.used and prop.key in ("checkin", "checkout", "cuisine"):
        add_value(prop, field, sheet)
    if prop.kind is not Kind.FLAG:
        return
    if field not in sheet.used and any(map(is_flag, field.counts)):
        sheet.add(prop.key, call("boolean", field.expression), field)
    if prose := [record for record, cell in field.cells.items() if not all(map(is_flag, cell))]:
        name = f"{_label(_names(field, sheet)[-1])} details"
        note = declarations.declare(name, {"en": name}, Kind.TEXT, prose)
        unclear = call("absent", call("boolean", field.expression))
        sheet.state(note.path, call("if", unclear, call("text", field.expression)))
        sheet.use(f"{note.key} (new)", field)


def _add_new(field: Field, path: tuple[str, ...], sheet: Worksheet, declarations: Declarations) -> None:
    name = _names(field, sheet)[-1]
    kind = kind_of(field.cells.values(), is_category=compact(name) in sheet.vocabulary.terms["categories"])
    # A provider's own key may hold anything, so only flags, recurring values and translated texts are served.
    recurring = kind is Kind.CHOICE and len(field.counts) > 1
    if not (path or kind is Kind.FLAG or recurring or field.variants[0].language):
        return
    if kind is Kind.FLAG and (meaning := flag_meant(name, sheet.schema, sheet.vocabulary)) and meaning.same:
        sheet.state_flag(sheet.schema.properties[meaning.key].path, call("boolean", field.expression))
        sheet.use(meaning.key, field)
        return
    labels = {"en": _label(name)} if path else {"": _as_spelled(_label(name), sheet)}
    if kind is Kind.CHOICE and len(field.variants) > 1 and field.share(lambda text: len(text.split()) > 3):
        kind = Kind.TEXT  # A category has its values in one language, and sentences are better read in the guest's.
    prop = declarations.declare(name, labels, kind, field.cells, path)
    if prop.kind is Kind.TEXT:
        for annotation, value in by_language([field]).items():
            sheet.state(prop.path, call("text", value), annotation)
    else:
        reader = {Kind.FLAG: "boolean", Kind.NUMBER: "number"}.get(prop.kind)
        sheet.state(prop.path, call(reader, field.expression) if reader else field.expression)
    sheet.use(f"{prop.key} (new)", field)


def _add_tags(field: Field, path: tuple[str, ...], sheet: Worksheet, declarations: Declarations) -> None:
    """A tag may be a class or a flag of the shapes. The others are the values of a category."""
    name = _names(field, sheet)[0]
    bearers: dict[str, list[int]] = defaultdict(list)
    for record, cell in field.cells.items():
        for tag in cell:
            bearers[tag].append(record)
    flags: dict[str, dict[str, str]] = defaultdict(dict)
    classes = {}
    for tag, records in bearers.items():
        if name == "category" and (key := _class_called(tag, records, sheet, declarations)):
            classes[tag] = prefixed(sheet.schema.classes[key].iri)
        elif meaning := flag_meant(tag, sheet.schema, sheet.vocabulary):
            flags[meaning.key][tag] = str(meaning.answer).lower()
            sheet.having.setdefault((field, meaning.key), []).extend(records)
    for key, table in flags.items():
        sheet.state_flag(sheet.schema.properties[key].path, call("boolean", str(Lookup(field.expression, table))))
        sheet.use(key, field)
    if classes:
        sheet.main.statements.append(Statement("a", Lookup(field.expression, classes)))
        sheet.use("class", field)
    if bearers.keys() - classes.keys():
        prop = declarations.declare(name, {"en": _label(name)}, Kind.CHOICE, field.cells, path)
        others = call("except", field.expression, *map(quoted, classes)) if classes else field.expression
        sheet.state(prop.path, others)
        sheet.use(f"{prop.key} (new)", field)


def _class_called(tag: str, records: list[int], sheet: Worksheet, declarations: Declarations) -> str | None:
    """Only within the family of the records that bear it: a museum that is filed under "Restaurants" is none."""
    if "\\" in tag:
        return None
    families = [{sheet.schema.family(key) for key in declarations.classes_of(record)} for record in records]
    keys = sheet.vocabulary.classes_called(compact(tag))
    return next((key for key in keys if all(of & {sheet.schema.family(key), "Place"} for of in families)), None)


def _label(name: str) -> str:
    words = in_words(name).split()
    return " ".join(words[1:] if len(words) > 1 and words[0] in ("has", "is", "address") else words)


def _as_spelled(words: str, sheet: Worksheet) -> str:
    """The key zurichCard is "Zürich Card" if the descriptions write it so."""
    size, wanted = len(words.split()), fold(words)
    fields = sheet.every("description", "summary") if size > 1 else []
    texts = [plain_text(text) for field in fields for text in field.sample]
    found = Counter(
        run
        for written in (re.findall(r"[^\W_]+", text) for text in texts if wanted in fold(text))
        for start in range(len(written))
        if fold(run := " ".join(written[start : start + size])) == wanted
    )
    return found.most_common(1)[0][0] if found else words
