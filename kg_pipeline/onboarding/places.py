"""Where a record is: its address, town and position."""

import re

from kg_pipeline.formats.positions import AxisOrder, read_position
from kg_pipeline.mapping.functions.text import slug
from kg_pipeline.mapping.functions.tourism import postcode
from kg_pipeline.mapping.functions.tourism import town as bare_town
from kg_pipeline.onboarding.contents import has_state_codes, postal_towns, reads
from kg_pipeline.onboarding.countries import country_codes
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.worksheet import Worksheet, by_language
from kg_pipeline.onboarding.yarrrml import Lookup, Rule, Statement, call, embedded, quoted

_TOWN_AFTER_COMMA = r", *([^\W\d][^\d,]+)$"
_TOWN_BEFORE_COUNTRY = r", *([^\W\d][^\d,]+),[^\d,]+$"
_REGION_CODE = r"^(.*[a-z])[ ,(]+[A-Z]{2}\)?$"  # Küsnacht ZH, Merano (BZ)
_BEFORE_STATE = r"^([^\d,]+?)(?:,? [A-Z]{2}\b.*)?$"  # Beaufort, SC
_TOWN_STATE_CODE = r", *[^\d,]+,? [A-Z]{2},? \d{5}(?:-\d{4})?(?:,\D*)?$"


def add_address(sheet: Worksheet) -> None:
    street, number, code, town = map(sheet.one, ("address", "houseNumber", "postcode", "town"))
    no_streets = postal_towns(street, sheet.vocabulary) if street else []
    if street and no_streets:
        sheet.add("address", call("except", street.expression, *map(quoted, no_streets)), street)
    elif street and len(parts := _street_parts(street, number, sheet)) > 1:
        joined = call("join", *(part.expression for part in parts), "separator = ' '")
        sheet.add("address", call("if", call("present", street.expression), joined), *parts)
    elif street and not sheet.dataset.is_schema_org and _repeats_town(street, code, town, sheet):
        sheet.add("address", call("replacePattern", street.expression, quoted(_TOWN_STATE_CODE)), street)
    elif street:
        sheet.add("address", call("join", street.expression) if street.repeats else street.expression, street)
    if code:
        is_float = any(text.endswith(".0") for text in code.counts)
        sheet.add("postcode", call("replace", code.expression, "'.0'") if is_float else code.expression, code)
    elif holder := next((each for each in (town, street) if each and _has_postcodes(each, sheet)), None):
        sheet.add("postcode", call("postcode", holder.expression), holder)
    for village in sheet.every("town")[1:2]:
        if not _has_postcodes(village, sheet):
            sheet.add("locality", village.expression, village)


def _repeats_town(street: Field, code: Field | None, town: Field | None, sheet: Worksheet) -> bool:
    """Whether addresses end in a town and postcode that are also stated apart."""
    is_apart = (code and town) or _has_postcodes(street, sheet)
    return bool(is_apart and not street.repeats and street.share(re.compile(_TOWN_STATE_CODE).search))


def _street_parts(street: Field, number: Field | None, sheet: Worksheet) -> list[Field]:
    """The number stands before the street if its column does, as in French and English files."""
    parts = [*sheet.every("streetType"), street]
    if not number or street.share(lambda text: re.search(r"\d", text)) >= 0.3:
        return parts
    leads = sheet.fields.index(number) + 1 == sheet.fields.index(parts[0])
    return [number, *parts] if leads else [*parts, number]


def add_town(sheet: Worksheet) -> None:
    if sheet.kinds.all == {"City"}:
        own = sheet.matches["name"][0].field
        if len(set(map(slug, own.counts))) == sheet.dataset.size:  # Other sources' towns then merge with these.
            keys = dict.fromkeys(by_language([own]).values())
            sheet.main.statements += [Statement("gg:key", f"town/{embedded(call('slug', name))}") for name in keys]
        return
    town, street = sheet.one("town"), sheet.one("address")
    if town:
        source, name = town, _bare_name(town, town.expression)
        names = {annotation: _bare_name(town, value) for annotation, value in by_language([town]).items()}
    elif street and (in_address := _town_in(street, sheet)):
        source, name = street, in_address
        names = {"": name}
        sheet.unsure.append(f"No column names the town, so it is taken from {street.label}.")
    else:
        sheet.unsure.append("No column names the town, so guests cannot search these by town.")
        return
    key = f"town/{embedded(call('slug', name))}"
    statements = [Statement("a", "schema:City"), Statement("gg:key", key)]
    for annotation, value in names.items():
        statements.append(Statement("schema:name", _usual_spelling(town, value) if town else value, annotation))
    if town and any("/" in text for text in town.counts):
        statements.append(Statement("schema:alternateName", call("split", name, quoted("/"))))
    if town and not has_state_codes(town) and any(re.search(_REGION_CODE, text) for text in town.counts):
        statements.append(Statement("schema:alternateName", call("extract", name, quoted(_REGION_CODE))))
    sheet.others["town"] = Rule("town", f"ex:{key}", statements, comment="one for each name, shared by all sources")
    sheet.main.statements.append(Statement("schema:containedInPlace", "town", is_link=True))
    sheet.use("town", source)


def _bare_name(town: Field, value: str) -> str:
    states = {(found[1], found[2]) for text in town.counts if (found := re.match(r"([^,]+), ([A-Z]{2})\b", text))}
    if has_state_codes(town) and len(dict(states)) == len(states):  # unless two towns differ only in the state
        value = call("extract", value, quoted(_BEFORE_STATE))
    elif any(re.search(r"\d{3}", text) for text in town.counts):
        value = call("town", value)
    if town.share(lambda text: text.isupper() or text.islower()) > 0.8:
        return call("title", value)
    return value


def _usual_spelling(town: Field, value: str) -> str | Lookup:
    """Zurich and ZÜRICH are one town, which is called as most records spell it."""
    usual: dict[str, str] = {}
    names = [name for text, _ in town.counts.most_common() if (name := bare_town(text))]
    table = {name: first for name in names if (first := usual.setdefault(slug(name), name)) != name}
    return Lookup(value, table, function="translate") if table and not value.startswith("fn:title") else value


def _has_postcodes(field: Field, sheet: Worksheet) -> bool:
    towns = postal_towns(field, sheet.vocabulary)

    def has_code(text: str) -> bool:
        code = postcode(text)
        # In "1200 Harbour Road" the number is the house's.
        return bool(code) and ("town" in field.scores or text in towns or not text.startswith(f"{code} "))

    return field.share(has_code) >= 0.5


def _town_in(street: Field, sheet: Worksheet) -> str | None:
    if _has_postcodes(street, sheet):
        return call("if", call("present", call("postcode", street.expression)), call("town", street.expression))
    abroad = street.share(lambda text: text.rpartition(",")[2].strip().casefold() in country_codes())
    pattern = _TOWN_BEFORE_COUNTRY if abroad > 0.5 else _TOWN_AFTER_COMMA
    endings = [found[1] for text in street.sample if (found := re.search(pattern, text))]
    recurring = len(endings) >= 0.8 * len(street.sample) and len(set(endings)) <= 0.7 * len(endings)
    return call("extract", street.expression, quoted(pattern)) if recurring else None


def add_position(sheet: Worksheet) -> None:
    options = [fields for fields in (sheet.every("latitude", "longitude"), sheet.every("position")) if fields]
    if not options:
        return
    fields = max(options, key=lambda option: _readable(option, sheet))
    order, crs = _reading(fields, sheet)
    ordered = fields[::-1] if crs else fields
    arguments = [field.expression for field in ordered]
    arguments += [f"crs = {crs}"] if crs else ["order = lonlat"] if order == "lonlat" else []
    for key in ("latitude", "longitude"):
        sheet.add(key, call(key, *arguments), *fields)
    if _readable(fields, sheet) < len(fields[0].cells) / 2:
        sheet.unsure.append(
            f"Most values of {' and '.join(field.label for field in fields)} are not degrees, and are left out "
            f'(the first: "{", ".join(next(iter(field.counts))[:40] for field in fields)}"). '
            "If they are projected, call fn:latitude(easting, northing, crs = EPSG-CODE), and fn:longitude alike."
        )
    elif len(fields) == 1 and order == "latlon" and "(" not in fields[0].sample[0]:
        sheet.unsure.append(f"{fields[0].label} is read as latitude, then longitude.")


def _reading(fields: list[Field], sheet: Worksheet) -> tuple[AxisOrder, int | None]:
    first = fields[0]
    if len(fields) > 1:
        return "latlon", first.heading.crs
    # GeoJSON and KML put the longitude first.
    is_geometry = first.heading.parts[-1:] == (("coordinates",),) and len(first.heading.parts) > 1
    swapped = is_geometry or re.search(r"(?i)(lon|lng).*lat", first.label)
    return "lonlat" if swapped else "latlon", first.heading.crs or (sheet.dataset.crs if is_geometry else None)


def _readable(fields: list[Field], sheet: Worksheet) -> int:
    order, crs = _reading(fields, sheet)
    ordered = fields[::-1] if crs else fields

    def position(record: int) -> object:
        return read_position([text for field in ordered for text in field.cells.get(record, ())], order, crs)

    return sum(map(reads(position), fields[0].cells))
