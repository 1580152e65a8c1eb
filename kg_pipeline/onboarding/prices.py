"""The price is the lowest regular one of a night or a ticket. Any other amount is quoted, with what it is for."""

import re
from collections import Counter
from dataclasses import replace
from statistics import mean

from kg_pipeline.formats.prices import read_terms, split_price
from kg_pipeline.formats.vocabulary import words
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.headings import is_explained
from kg_pipeline.onboarding.values import number_reader, rough_numbers
from kg_pipeline.onboarding.vocabulary import compact, runs, tokens
from kg_pipeline.onboarding.worksheet import Worksheet, by_language
from kg_pipeline.onboarding.yarrrml import Lookup, call, first_of, prefixed, quoted

_ZERO = re.compile(r"0(?:[.,]0+)?")


def add_prices(sheet: Worksheet) -> None:
    nightly = _is_nightly(sheet)
    regular = [field for field in sheet.every("price") if not (nightly and field.heading.per_person)]
    regular.sort(key=lambda field: mean(rough_numbers(field)))
    amounts = {field: _amount(field, sheet, nightly=nightly) for field in regular}
    if amounts:
        values = [_as_number(field, amount) for field, amount in amounts.items()]
        sheet.add("price", first_of(values), *amounts, *_unit_columns(sheet))
    for field in regular[:1] if sheet.has("freeEntry") and not sheet.one("freeEntry") else ():
        if free := _free(field, sheet):
            sheet.add(
                "freeEntry", Lookup(field.expression, dict.fromkeys(free, "true")), field, annotation="xsd:boolean"
            )
    others = [field for field in sheet.fields if field not in regular and _is_other_price(field, sheet)]
    sheet.unsure += [
        f'{field.label} is not known to be a price for guests, so it is left out. If it is, call it "price".'
        for field in sheet.fields
        if _has_amounts(field) and field not in (*regular, *others, *sheet.every(*sheet.matches))
    ]
    if sheet.has("priceNote"):
        _add_note(amounts, others, sheet, nightly=nightly)
        sheet.unsure += [
            f"{field.label} may not be the lowest regular price of a night or a ticket, so it is only quoted. "
            'If it is, call that column "price".'
            for field in others
            if not (regular and _names_basis(field, sheet))
        ]
        if sheet.one("start") and not sheet.dataset.is_schema_org:
            _add_sold_out(sheet)


def currency_signs(sheet: Worksheet) -> Counter[tuple[str, ...]]:
    """How many amounts are in each currency, given as the codes that its sign may stand for, or as none."""
    signs = Counter[tuple[str, ...]]()
    for field in (field for field in sheet.fields if field in sheet.every("price") or _is_other_price(field, sheet)):
        for text, count in field.counts.items():
            if price := split_price(text):
                named = price[1].currencies or read_terms(field.heading.currency).currencies
                signs[named[0] if named else ()] += count
    return signs


def _is_nightly(sheet: Worksheet) -> bool:
    return any(sheet.schema.classes[key].is_a("LodgingBusiness") for key in sheet.kinds.all)


def _has_amounts(field: Field) -> bool:
    return bool(field.heading.currency or "price" in field.scores) and field.share(split_price) > 0.6


def _names_basis(field: Field, sheet: Worksheet) -> bool:
    """Whether the heading says what or whom the price is for."""
    return not sheet.vocabulary.terms["price bases"].isdisjoint(runs(tokens(field.title)))


def _is_other_price(field: Field, sheet: Worksheet) -> bool:
    """Every word of the heading has to be known, as an office also lists what it pays and earns."""
    if field in sheet.every(*sheet.matches):
        return field in sheet.every("price")
    terms = sheet.vocabulary.terms
    known = terms["price bases"] | terms["price words"]
    heading = tokens(field.title)
    if _names_basis(field, sheet):  # "Children (6-15 years)"
        known = known | terms["ages"] | {word for word in heading if word.isdecimal() and len(word) < 3}
    if not field.heading.parts or not is_explained(field.heading, "price", sheet.vocabulary, known):
        return False
    is_money = field.heading.currency or not words("price_from").isdisjoint(heading) or "price" in field.scores
    is_money = is_money or any("price" in sheet.vocabulary.roles.get(word, ()) for word in heading)
    beside_ticket = sheet.one("price") and not _is_nightly(sheet) and _names_basis(field, sheet)  # "Children"
    amounts = field.share(lambda text: split_price(text) or compact(text) in terms["free"])
    return bool(is_money or beside_ticket) and amounts > 0.6


def _add_sold_out(sheet: Worksheet) -> None:
    """A sold-out event has that as its note, and no price."""
    sold_out = call("soldOut", *(it.expression for it in (*sheet.every("status", "name"), *sheet.notes())))
    predicates = [prefixed(sheet.schema.properties[key].path[-1]) for key in ("price", "priceNote")]
    sheet.main.statements = [
        replace(it, value=call("if", call("absent", sold_out), str(it.value))) if it.predicate in predicates else it
        for it in sheet.main.statements
    ]
    sheet.state(sheet.schema.properties["priceNote"].path, sold_out)


def _free(field: Field, sheet: Worksheet) -> list[str]:
    return [text for text in field.counts if compact(text) in sheet.vocabulary.terms["free"]]


def _unit_columns(sheet: Worksheet) -> list[Field]:
    # The currencies that a place accepts are not that of its price.
    return [it.field for role in ("currency", "priceUnit") for it in sheet.matches.get(role, []) if it.score > 0.85]


def _usual_sign(field: Field) -> str:
    """The heading's. Else that of most cells, which then holds for those without one."""
    signs = Counter(price[1].currencies[:1] for text in field.sample if (price := split_price(text)))
    usual = next((sign for sign, count in signs.items() if 2 * count > signs.total()), ())
    return field.heading.currency or (usual[0][0] if usual and len(usual[0]) == 1 else "")


def _stated(field: Field, expression: str, *, nightly: bool) -> str:
    zeros = [text for text in field.counts if nightly and _ZERO.fullmatch(text)]  # Feeds write 0 for "unknown".
    return call("except", expression, *map(quoted, zeros)) if zeros else expression


def _amount(field: Field, sheet: Worksheet, *, nightly: bool) -> str:
    value = _stated(field, field.expression, nightly=nightly)
    if free := _free(field, sheet):
        value = str(Lookup(value, dict.fromkeys(free, "0"), function="translate"))
    units = [f"unit = {column.expression}" for column in _unit_columns(sheet)]
    units += [f"currency = {quoted(sign)}"] if (sign := _usual_sign(field)) else []
    return call("price", value, "night" if nightly else "ticket", *units)


def _as_number(field: Field, amount: str) -> str:
    """Beside a currency sign, 15.000 is never fifteen."""
    reader = number_reader(field)
    signed = (price[0] for text in field.counts if (price := split_price(text)) and price[1].currencies)
    marks = {mark for text in signed for mark in re.findall(r"[.,](?=\d{3})", text)}
    if reader == "integer" and len(marks) == 1:
        return call("number", amount, f"decimal = {quoted(',' if marks == {'.'} else '.')}")
    return call(reader, amount)


def _add_note(amounts: dict[Field, str], others: list[Field], sheet: Worksheet, *, nightly: bool) -> None:
    """Drafted even if this export needs none, as the next one may."""
    given, fields = sheet.every("priceNote"), [*amounts, *others]
    units = [column.expression for column in _unit_columns(sheet)]
    languages = by_language(given) or by_language(fields[:1])
    for annotation in languages:
        parts = [call("text", languages[annotation])] if given else []
        for field in fields:
            text = call("text", _stated(field, by_language([field]).get(annotation, field.expression), nightly=nightly))
            if (
                field in others
                or len(fields) > 1
                or field.heading.currency
                or field.heading.per_person
                or _names_basis(field, sheet)
            ):
                beside = [quoted(f"{field.title}:"), text, *units]
            else:
                beside = [text, *units]
            said = call("join", *beside, "separator = ' '") if len(beside) > 1 else text
            # The price alone would not say that it is that of a single room.
            is_plain = field in amounts and len(amounts) == 1 and not _names_basis(field, sheet)
            needed = call("absent", amounts[field]) if is_plain else ""
            present = call("present", text) if len(beside) > 1 else ""
            parts.append(call("if", call("and", present, needed) if present and needed else present or needed, said))
        note = call("join", *parts, "separator = '; '") if len(parts) > 1 else parts[0]
        sheet.add("priceNote", note, *given, *others, annotation=annotation)
