"""Texts, contacts, and the properties whose shapes say how to read them."""

import re
from statistics import median

from kg_pipeline.formats.numbers import read_number
from kg_pipeline.formats.phones import read_phone
from kg_pipeline.formats.prices import split_price
from kg_pipeline.mapping.functions.text import url
from kg_pipeline.onboarding.contents import EMAIL, IMAGE, choice, flag_value, is_flag, is_number, reads
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.vocabulary import compact, tokens
from kg_pipeline.onboarding.worksheet import Worksheet, by_language, some
from kg_pipeline.onboarding.yarrrml import Lookup, call, first_of, quoted
from shapes.model import Kind, Property

_MARKUP = re.compile(r"<[a-zA-Z/]|&#?\w+;|[\t\xa0]")
_WITH_OWN_STEP = ("latitude", "longitude", "town", "alternateName", "price", "priceNote", "end", "rating")
_GROUPED = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*")


def add_texts(sheet: Worksheet) -> None:
    groups = [("name", sheet.every("name")), ("description", sheet.every("description", "summary"))]
    names = sheet.matches["name"][0].field
    groups += [("alternateName", [field]) for field in sheet.every("alternateName") if field.cells != names.cells]
    for key, fields in groups:
        marked_up = key == "description" or any(_MARKUP.search(text) for field in fields for text in field.counts)
        for annotation, value in by_language(fields).items():
            sheet.add(key, call("text", value) if marked_up else value, *fields, annotation=annotation)


def add_contacts(sheet: Worksheet) -> None:
    for key in ("phone", "email"):
        if fields := sheet.every(key):
            value = first_of([field.expression for field in fields])
            if not sheet.dataset.is_schema_org and key == "phone":
                value = call("text", value)  # drops a number that is marked as private
            texts = [text for field in fields for text in field.counts]
            if key == "phone" and any(read_phone(text) != text for text in texts):
                value = call("phone", value)
            elif key == "email" and not all(re.fullmatch(EMAIL, text) for text in texts):
                value = call("extract", value, quoted(EMAIL))
            if code := sheet.one("dialCode") if key == "phone" else None:
                value = call("if", call("present", value), call("join", code.expression, value, "separator = ' '"))
            sheet.add(key, value, *fields, code)
    for key in ("website", "image"):
        if fields := sheet.every(key):
            value = first_of([field.expression for field in fields])
            if key == "image" and key not in fields[0].scores and fields[0].share(IMAGE.match) < 1:
                value = call("extract", value, quoted(rf"{IMAGE.pattern}\S*"))
            elif any(" " in text and not reads(url)(text) for field in fields for text in field.counts):
                value = call("extract", value, quoted(r"\S+\.[^\s,;]+"))
            sheet.add(key, call("url", value), *fields)


def number_reader(field: Field) -> str:
    """No price or height has three decimals, so 1.250 among whole numbers is a whole number too."""
    marked = [text for text in field.counts if re.search(r"\d[.,]\d", text)]
    return "integer" if marked and all(map(_GROUPED.fullmatch, marked)) else "number"


def add_typed(sheet: Worksheet) -> None:
    """Every matched property that no other step has written."""
    for key, matches in sheet.matches.items():
        prop, field = sheet.schema.properties.get(key), matches[0].field
        if prop and field not in sheet.used and key not in _WITH_OWN_STEP:
            add_value(prop, field, sheet)


def add_value(prop: Property, field: Field, sheet: Worksheet) -> None:
    if prop.kind is Kind.FLAG:
        _add_flag(prop.key, field, sheet)
    elif prop.kind is Kind.NUMBER:
        if value := _number(prop, field, sheet):
            sheet.add(prop.key, value, field)
    elif prop.kind is Kind.CHOICE:
        sheet.add(prop.key, _choices(prop, field, sheet), field)
    elif prop.labels:  # declared by an earlier draft, which read it in each language
        for annotation, text in by_language([field]).items():
            sheet.add(prop.key, call("text", text), field, annotation=annotation)
    else:
        sheet.add(prop.key, field.expression, field)


def add_price_range_note(sheet: Worksheet) -> None:
    """schema.org's price range is free text. What is no level, such as "€80-120", is quoted."""
    prop = sheet.schema.properties["priceRange"]
    field = next((it for it in sheet.fields if it.variants[0].column.path == ("priceRange",)), None)
    if not field or any({"price", "priceNote"} & {*keys} for keys in sheet.used.values()) or not sheet.has("priceNote"):
        return
    levels = _levels(prop, field, sheet)
    if field.counts.keys() - levels.keys():
        if levels and field not in sheet.used:
            sheet.add(prop.key, Lookup(field.expression, levels), field)
        prose = call("except", field.expression, *map(quoted, levels)) if levels else field.expression
        sheet.add("priceNote", prose, field)


def _levels(prop: Property, field: Field, sheet: Worksheet) -> dict[str, str]:
    """With the runs of a currency sign that only a later export may hold."""
    signs = [text[0] * length for text in field.counts if re.fullmatch(r"[€$£]+", text) for length in range(1, 6)]
    return {text: found for text in (*signs, *field.counts) if (found := choice(prop, sheet.vocabulary, text))}


def _add_flag(key: str, field: Field, sheet: Worksheet) -> None:
    answers = {text: flag_value(key, sheet.vocabulary, text) for text in field.counts}
    if not sheet.dataset.is_schema_org and (unclear := [text for text, answer in answers.items() if answer is None]):
        sheet.unsure.append(f"These values of {field.label} are no plain yes or no, and are left out: {some(unclear)}.")
    if all(answer is None or is_flag(text) for text, answer in answers.items()):
        sheet.add(key, call("boolean", field.expression), field)
    else:
        table = {text: str(answer).lower() for text, answer in answers.items() if answer is not None}
        sheet.add(key, Lookup(field.expression, table), field, annotation="xsd:boolean")


def rough_numbers(field: Field) -> list[float]:
    """Roughly, to compare columns and to guess a unit."""
    texts = [re.sub(r"[.,](?=\d{3}\b)", "", text) for text in field.sample]
    texts = [price[0] if (price := split_price(text)) else text for text in texts]
    return [float(read_number(text, ".")) for text in texts if is_number(text)] or [0]


def _number(prop: Property, field: Field, sheet: Worksheet) -> str | None:
    value = field.expression
    if prop.unit == "star":
        return call("stars", value)
    if prop.key != "ascent" and (zeros := [text for text in field.counts if re.fullmatch(r"0(?:[.,]0+)?", text)]):
        value = call("except", value, *map(quoted, zeros))  # Feeds write 0 for "unknown".
    unit = field.heading.unit
    if prop.unit == "minute":
        if field.share(re.compile(r"[\d.,]+").fullmatch) < 0.5:
            return call("minutes", value)
        if not unit:
            sheet.unsure.append(f"{field.label} has no unit, so it is left out. Map it to gg:minutes with fn:scale.")
            return None
        return call("number", value) if unit == "min" else call("scale", value, "60" if unit == "h" else "1/60")
    if prop.key == "length":
        unit = unit or next(
            (name for name in ("km", "m") if field.share(re.compile(rf"\d ?{name}$").search) > 0.9), None
        )
        if not unit:
            unit = "km" if median(rough_numbers(field)) < 100 else "m"
            sheet.unsure.append(f"{field.label} has no unit; by its size it is read as {unit}.")
    if prop.unit == "metre" and unit == "km":
        return call("scale", value, "1000")
    return call("integer" if (prop.datatype or "").endswith("integer") else number_reader(field), value)


def has_named_districts(sheet: Worksheet) -> bool:
    """Whether the parts of town have names of their own, rather than "centre" and "north"."""
    area = sheet.one("area")
    return area is not None and area.share(lambda text: compact(text) in sheet.vocabulary.values["area"]) < 0.8


def _known(prop: Property, text: str, sheet: Worksheet) -> list[str]:
    """As cuisines, "traditional Greek and fish" is two, but "Latin American" is not American."""
    vocabulary = sheet.vocabulary
    known = vocabulary.values[prop.key]
    if compact(text) in known:
        return [known[compact(text)]]
    words = [word for word in tokens(text) if prop.key not in vocabulary.roles.get(word, ())]
    words = [word for word in words if word not in vocabulary.terms["qualifiers"]]
    understood = all(word in known for word in words) and (len(words) == 1 or not prop.single)
    return list(dict.fromkeys(known[word] for word in words)) if understood else []


def _choices(prop: Property, field: Field, sheet: Worksheet) -> str | Lookup:
    """Values become those that the bot has words for; where the shape has no closed list, others stay as they are."""
    if prop.choices:
        return Lookup(field.expression, _levels(prop, field, sheet))
    if prop.key == "area" and has_named_districts(sheet):
        return field.expression
    value, texts = (field.expression, field.counts) if prop.single else (field.tag_expression, field.tags)
    if not prop.single:
        value = call("lower", call("replace", value, "_", "' '") if any("_" in text for text in texts) else value)
    labels = {text if prop.single else text.lower().replace("_", " ") for text in texts}
    renamed = {text: known for text in sorted(labels) if (known := _known(prop, text, sheet)) not in ([], [text])}
    return Lookup(value, renamed, function="translate") if renamed else value
