"""Which rows are read: not those without a name, headings and sums among the rows, or what the file calls gone."""

from collections import Counter
from collections.abc import Iterator

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.closures import name_says_shut, note_says_shut, says_shut
from kg_pipeline.formats.event_status import read_status
from kg_pipeline.formats.internal import is_internal
from kg_pipeline.formats.markup import plain_text
from kg_pipeline.formats.remarks import is_known_status
from kg_pipeline.formats.repeats import ONCE
from kg_pipeline.formats.vocabulary import words
from kg_pipeline.mapping.functions.tourism import cancelled_days
from kg_pipeline.onboarding.contents import is_number
from kg_pipeline.onboarding.date_columns import has_rules
from kg_pipeline.onboarding.times import cancelling_columns
from kg_pipeline.onboarding.vocabulary import compact, runs, tokens
from kg_pipeline.onboarding.worksheet import Worksheet, some
from kg_pipeline.onboarding.yarrrml import all_of, call, embedded, quoted

_READ = "whether the record is read"
_WIDE = 3  # among rows of so many cells, a row of one stands out


def add_condition(sheet: Worksheet) -> None:
    sheet.main.condition = all_of(
        [*_named(sheet), *_current(sheet), *_not_shut(sheet), *_not_internal(sheet), *_with_known_dates(sheet)]
    )
    for rule in sheet.others.values():  # A row that is left out gives no town or address either.
        if not rule.iterator:
            rule.condition = all_of([it for it in (sheet.main.condition, rule.condition) if it])


def _named(sheet: Worksheet) -> Iterator[str]:
    names = sheet.matches["name"][0].field
    if (unnamed := sheet.dataset.size - len(names.cells)) > 0:
        yield call("present", names.expression)
        sheet.unsure.append(f"{unnamed:,} of the records have no name and are left out.")
    if labels := _labels(sheet):
        yield call("notEqual", names.expression, *map(quoted, labels))
        sheet.unsure.append(f"These rows are taken for headings, notes or sums: {'; '.join(labels)[:300]}.")


def _labels(sheet: Worksheet) -> list[str]:
    """The texts in the name column that name no thing."""
    if sheet.dataset.iterator:
        return []
    names, vocabulary = sheet.matches["name"][0].field, sheet.vocabulary
    filled = Counter(row for field in sheet.fields for row in field.cells)
    towns = {compact(text) for field in sheet.every("town", "area") for text in field.counts}
    wide = 2 * sum(count >= _WIDE for count in filled.values()) >= len(filled)
    others = [field for field in sheet.fields if field is not names]

    def is_label(row: int, text: str) -> bool:
        if text.split()[0].rstrip(":").casefold() in words("totals"):
            cells = [cell for field in others for cell in field.cells.get(row, ())]
            return wide and filled[row] < max(filled.values()) and all(map(is_number, cells))
        if filled[row] > 1 or not wide:
            return False
        phrase = compact(text)
        if row in sheet.dataset.footnotes:
            return True
        return bool(vocabulary.classes_called(phrase)) or phrase in towns or ":" in text or text[0] in "*©"

    found = Counter(text for row, (text, *_) in names.cells.items() if is_label(row, text))
    return [text for text, count in found.items() if count == names.counts[text] and "\\" not in text]


def _current(sheet: Worksheet) -> Iterator[str]:
    for match in sheet.matches.get("active", []):
        if match.score > 0.95 and match.field.share(read_boolean):
            yield call("notEqual", call("boolean", match.field.expression), "false")
            sheet.use(_READ, match.field)
    for match in sheet.matches.get("gone", []):
        if match.sure and match.field.share(read_boolean) < 1 and match.field not in cancelling_columns(sheet):
            yield call("notEqual", call("boolean", match.field.expression), "true")
            sheet.use(_READ, match.field)
            if marked := sum(count for text, count in match.field.counts.items() if read_boolean(text)):
                sheet.unsure.append(f"{match.field.label} marks {marked:,} of the records, which are left out.")
    for field in sheet.every("status"):
        texts = [text for text in field.counts if not (sheet.one("start") and read_status(text))]
        terms = sheet.vocabulary.terms
        unconfirmed = terms["unconfirmed"] if sheet.one("start") else set()
        gone = [text for text in texts if compact(text) in terms["gone"] or unconfirmed & {*runs(tokens(text))}]
        if sheet.one("start") and not sheet.dataset.is_schema_org:
            known, series = call("isKnownStatus", field.expression), _is_series(sheet)
            skipping = [text for text in texts if series and cancelled_days(text)]
            skips = call("and", series, call("present", call("cancelledDays", field.expression)))
            yield call("or", known, skips) if skipping else known
            sheet.use(_READ, field)
            if unknown := [text for text in texts if text not in gone + skipping and not is_known_status(text)]:
                sheet.unsure.append(
                    f"Events whose {field.label} is not understood are left out: {some(unknown)}. "
                    'If they take place, write "confirmed", or take fn:isKnownStatus out of the mapping.'
                )
        if gone:
            yield call("notEqual", field.expression, *map(quoted, gone))
            sheet.use(_READ, field)
            sheet.unsure.append(f"Records whose {field.label} is {' or '.join(gone)} are left out.")


def _is_series(sheet: Worksheet) -> str:
    start, repeats = sheet.every("start")[0], sheet.one("repeats")
    if repeats:
        rule = call("repeatRule", repeats.expression)
        return call("and", call("present", rule), call("notEqual", rule, quoted(ONCE)))
    return call("present", call("seriesRule", start.expression)) if has_rules(start) else ""


def _not_shut(sheet: Worksheet) -> Iterator[str]:
    """Drafted even if this export names none, as the next one may."""
    if sheet.one("start") or sheet.dataset.is_schema_org:
        return
    names, statuses, closed = sheet.matches["name"][0].field, sheet.every("status"), sheet.every("closed")
    said = [it.expression for it in statuses] + [f"closed {embedded(it.expression)}" for it in closed]
    notes = sheet.notes()
    arguments = [f"status = {it}" for it in said] + [f"note = {it.expression}" for it in notes]
    yield call("not", call("isShut", names.expression, *arguments))
    sheet.use(_READ, *statuses)
    rows = {row for row, cell in names.cells.items() if name_says_shut(cell[0])}
    for field in (*statuses, *closed):
        shut = {text for text in field.counts if says_shut(f"closed {text}" if field in closed else text)}
        rows |= {row for row, cell in field.cells.items() if shut.intersection(cell)}
    for field in notes:
        shut = {text for text in field.counts if note_says_shut(plain_text(text))}
        rows |= {row for row, cell in field.cells.items() if shut.intersection(cell)}
    if named := [names.cells[row][0] for row in sorted(rows & names.cells.keys())]:
        sheet.unsure.append(f"These are left out while the file calls them closed: {'; '.join(named)[:300]}.")


def _not_internal(sheet: Worksheet) -> Iterator[str]:
    if sheet.dataset.is_schema_org:
        return
    labelling = [it for it in sheet.fields if it.scores.keys() & {"type", "amenities", "status"}]
    fields = list(dict.fromkeys([*sheet.every("name", "type"), *labelling]))
    yield call("not", call("isInternal", *(field.expression for field in fields)))
    if rows := {row for field in fields for row, cell in field.cells.items() if any(map(is_internal, cell))}:
        sheet.unsure.append(f"{len(rows):,} of the records are marked as internal and are left out.")


def _with_known_dates(sheet: Worksheet) -> Iterator[str]:
    if sheet.one("start") and (repeats := sheet.one("repeats")):
        yield call("or", call("absent", repeats.expression), call("present", call("repeatRule", repeats.expression)))
