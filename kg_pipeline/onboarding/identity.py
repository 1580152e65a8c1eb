"""The subject of each record: the same in the next export, and never shared by two different records."""

from collections import Counter, defaultdict
from dataclasses import replace

from kg_pipeline.mapping.functions.text import slug
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.times import add_dates
from kg_pipeline.onboarding.worksheet import Worksheet
from kg_pipeline.onboarding.yarrrml import Rule, call, embedded, quoted

_FEW = 20
_NATURAL = ("name", "town", "address", "houseNumber", "start", "startTime", "venue")
_FURTHER = ("position", "latitude", "longitude", "postcode", "type", "end", "phone", "website")


def record_id(sheet: Worksheet) -> str:
    """The part of the subject's template that tells the records apart."""
    columns, named = sheet.dataset.columns, sheet.matches["name"][0].field.cells
    different = len({tuple(tuple(column.cells.get(n, ())) for column in columns) for n in named})
    own = sheet.one("id")
    if own and named.keys() <= own.cells.keys() and _ids(own, sheet) >= different and not _is_row_number(own):
        sheet.use("id", own)
        return embedded(own.expression)
    # "Nr." may have been taken for the house number.
    running = [field for field in sheet.every("houseNumber") if field.variety == 1 and _is_row_number(field)]
    key = [field for field in sheet.every(*_NATURAL) if field not in running]
    if not sheet.one("address") and not sheet.one("town"):
        key += sheet.every("position", "latitude", "longitude")[:2]  # Two chapels may share a name.
    count, lasting = _distinct(key, sheet), sheet.every(*_NATURAL, *_FURTHER)
    expressions, name = _expressions(key, sheet), key[0]
    others = sorted(sheet.fields, key=lambda field: (_is_row_number(field), "other" in field.scores))
    for field in dict.fromkeys([*lasting, *others]):
        if count < different and (more := _distinct([*key, field], sheet)) > count:
            twins = _twins(key, sheet)
            # A column that may well change enters only the ids of the few records that need it.
            only_twins = call("if", call("equal", name.expression, *map(quoted, twins)), field.expression)
            few = field not in lasting and len(twins) <= _FEW and not any("\\" in twin for twin in twins)
            expressions.append(only_twins if few and twins else field.expression)
            key, count = [*key, field], more
    sheet.unsure.append(
        f"No column is a lasting, unique id, so ids are made of {', '.join(field.label for field in key)}. "
        "A record in which one of these changes counts as new."
    )
    return embedded(call("slug", call("join", *expressions)))


def _expressions(key: list[Field], sheet: Worksheet) -> list[str]:
    """An event's start enters as the moment that it means, however it is spelled."""
    dated = replace(sheet, main=Rule("record"), others={}, used=defaultdict(list), unsure=[])
    add_dates(dated)
    start = [str(of.value) for of in dated.main.statements if of.predicate == "schema:startDate"][:1]
    spelled = sheet.every("start", "startTime") if start else []
    return [field.expression for field in key if field not in spelled] + start


def _keys(fields: list[Field], sheet: Worksheet) -> list[str]:
    rows = (" ".join(text for field in fields for text in field.cells.get(n, ())) for n in range(sheet.dataset.size))
    return list(map(slug, rows))


def _distinct(fields: list[Field], sheet: Worksheet) -> int:
    keys = _keys(fields, sheet)
    return len({keys[record] for record in sheet.matches["name"][0].field.cells})


def _ids(own: Field, sheet: Worksheet) -> int:
    return len({own.cells[record][0] for record in sheet.matches["name"][0].field.cells})


def _twins(key: list[Field], sheet: Worksheet) -> list[str]:
    """The names of the records that share their key."""
    keys = _keys(key, sheet)
    uses = Counter(keys)
    return sorted({name for record, names in key[0].cells.items() if uses[keys[record]] > 1 for name in names})


def _is_row_number(field: Field) -> bool:
    """Whether it only numbers the rows, in any order and with gaps. A column that says "id" is believed."""
    numbers = [text.rstrip(".)") for text in field.counts]
    is_running = all(text.isdecimal() and len(text) < 10 and int(text) <= 2 * field.size + _FEW for text in numbers)
    return is_running and not any("id" in part for part in field.heading.parts)
