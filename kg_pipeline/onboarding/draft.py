"""From one dataset to its mapping, and the report on it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from kg_pipeline.onboarding.choices import LEFT_OUT, Choices
from kg_pipeline.onboarding.columns import Dataset
from kg_pipeline.onboarding.declaring import Declarations
from kg_pipeline.onboarding.extras import add_chosen_flags, add_extras
from kg_pipeline.onboarding.features import add_features
from kg_pipeline.onboarding.fields import fields_of
from kg_pipeline.onboarding.identity import record_id
from kg_pipeline.onboarding.kinds import guess_kinds
from kg_pipeline.onboarding.matching import Matcher, matcher_for, roles_of
from kg_pipeline.onboarding.outline import ColumnOutline, outline
from kg_pipeline.onboarding.own_shapes import OwnProperty
from kg_pipeline.onboarding.places import add_address, add_position, add_town
from kg_pipeline.onboarding.prices import add_prices, currency_signs
from kg_pipeline.onboarding.privacy import is_private_column
from kg_pipeline.onboarding.ratings import add_rating
from kg_pipeline.onboarding.schema_properties import add_properties
from kg_pipeline.onboarding.selection import add_condition
from kg_pipeline.onboarding.times import add_dates, add_hours, needs_date_order
from kg_pipeline.onboarding.values import (
    add_contacts,
    add_price_range_note,
    add_texts,
    add_typed,
    has_named_districts,
)
from kg_pipeline.onboarding.vocabulary import Vocabulary
from kg_pipeline.onboarding.worksheet import Worksheet
from kg_pipeline.onboarding.yarrrml import Lookup, Rule, Statement, prefixed, write_mapping
from shapes.errors import InputError
from shapes.model import Schema

_STEPS = (
    add_texts,
    add_dates,
    add_address,
    add_town,
    add_position,
    add_contacts,
    add_hours,
    add_prices,
    add_rating,
    add_typed,
)
_ABOUT_THE_FILE = ("country", "currency", "licence", "supplier")
_SHOWN = 8


@dataclass(frozen=True)
class Draft:
    dataset: Dataset
    mapping: str
    classes: list[str]  # the broadest of those that the records have
    reason: str  # where the class comes from
    mapped: list[tuple[str, list[str]]]  # a column, and the keys of its properties
    unsure: list[str]
    left_out: list[str]
    private: list[str]
    own: list[OwnProperty]
    named_districts: bool
    currencies: Counter[tuple[str, ...]]  # of the prices
    stated: dict[str, str]  # what most records give as their country, currency, licence or supplier
    columns: list[ColumnOutline]
    kind: str  # the class of a record that names none
    is_kind_sure: bool
    needs_date_order: bool


class MissingColumn(InputError):
    """No column has a role that every record needs. A person can say which does."""

    def __init__(self, role: str, dataset: Dataset, columns: list[ColumnOutline]) -> None:
        found = ", ".join(it.label for it in sorted(columns, key=lambda it: it.position)[:_SHOWN])
        problem, remedy = {
            "name": ("no column holds the records' names", f'Call that column "name". It has: {found}.'),
            "start": ("no column holds the events' dates", 'Call that column "start", or give another --type.'),
        }[role]
        super().__init__(problem, file=dataset.file, place=dataset.part, remedy=remedy)
        self.role, self.columns = role, columns


def draft_mapping(
    dataset: Dataset,
    source_id: str,
    access: str,
    stated: str | None,
    schema: Schema,
    vocabulary: Vocabulary,
    earlier: Mapping[str, OwnProperty],
    choices: Choices | None = None,
    subject: str | None = None,
) -> Draft:
    """`access` is where the mapping will find the file, and `stated` the key of the records' class, if it is known.

    `earlier` are the properties that other files of the same run have declared.
    A `subject` is that of an earlier mapping, whose ids are to stay.
    """
    choices = choices or Choices()
    every = list(map(choices.applied_to, fields_of(dataset, vocabulary)))
    private = [field for field in every if is_private_column(field, schema, vocabulary)]
    guessed = [field for field in every if field not in private and not choices.meaning_of(field)]
    chosen = [(role, field) for field in every if (role := choices.role_of(field))]
    matcher = matcher_for(dataset, guessed, schema, vocabulary).led_by(chosen)
    roles = roles_of(schema, [key for key, cls in schema.classes.items() if cls.listed])
    # Without other names, the list is one of the venues themselves.
    barred = set() if "name" in matcher.match(roles) else {"venue"}
    matches = matcher.match(roles - barred)
    # A sheet of notes has lines that could be names, and nothing else.
    if "name" not in matches or (len(matches) == 1 and "name" not in matches["name"][0].field.scores):
        raise MissingColumn("name", dataset, outline(every, private, choices, matcher, matches))
    kinds = guess_kinds(dataset, matches, choices.kind or stated, schema, vocabulary)
    matches = matcher.match(roles_of(schema, kinds.all) - barred)
    if schema.classes[kinds.default].is_a("Event") and "start" not in matches:
        raise MissingColumn("start", dataset, outline(every, private, choices, matcher, matches))
    # A column whose chosen meaning cannot be used is not guessed to be something else.
    matched = {match.field for found in matches.values() for match in found}
    fields = [field for field in every if field in guessed or field in matched]
    sheet = Worksheet(dataset, fields, matches, kinds, schema, vocabulary, Rule("record"), unsure=list(dataset.notes))
    sheet.date_order = choices.date_order
    sheet.main.subject = subject or f"ex:{source_id}/{record_id(sheet)}"
    _add_classes(sheet)
    for step in _STEPS:
        step(sheet)
    own, unkept = _add_schema_org_extras(sheet, earlier) if dataset.is_schema_org else (add_extras(sheet), [])
    flags = {it: meaning for it in every if (meaning := choices.meaning_of(it)) and not choices.role_of(it)}
    own += add_chosen_flags({it: meaning for it, meaning in flags.items() if meaning != LEFT_OUT}, sheet)
    add_condition(sheet)
    sheet.unsure += [
        f'{match.field.label} is taken as {role} ("{match.field.sample[0][:40]}").'
        for role, found in matches.items()
        for match in found
        if not match.sure and match.field in sheet.used and role != "remark"
    ]
    sheet.unsure += _unsure_columns(matcher, sheet)
    about = {role: field for role in _ABOUT_THE_FILE if (field := sheet.one(role))}
    unused = [field.label for field in fields if field not in sheet.used and field not in about.values()]
    left_out = [label for label in unused if not label.endswith(".@type")] + unkept
    source = {"access": access, "referenceFormulation": dataset.formulation, "iterator": dataset.iterator}
    remarks = [f"Drafted by gastgraph init from {dataset.file.name}. Edit it freely.", *sheet.unsure]
    return Draft(
        dataset,
        write_mapping(
            {key: value for key, value in source.items() if value} | dataset.options,
            [sheet.main, *sheet.others.values()],
            remarks + ([f"Left out: {shortened(left_out, 30)}"] if left_out else []),
        ),
        sorted(key for key in kinds.all if kinds.all.isdisjoint(schema.classes[key].lineage[1:])),
        kinds.reason,
        [(field.label, sheet.used[field]) for field in fields if field in sheet.used] + list(sheet.features.items()),
        sheet.unsure,
        left_out,
        [field.label for field in private if field not in sheet.used],
        list(dict.fromkeys(own)),
        has_named_districts(sheet),
        currency_signs(sheet),
        {
            role: value
            for role, field in about.items()
            for value, n in field.counts.most_common(1)
            if 2 * n > field.size
        },
        outline(every, private, choices, matcher, matches, sheet),
        kinds.default,
        kinds.sure,
        needs_date_order(sheet),
    )


def _unsure_columns(matcher: Matcher, sheet: Worksheet) -> list[str]:
    """A heading that only shares a syllable with a known one gives no hint."""
    wanted = roles_of(sheet.schema, sheet.kinds.all) - sheet.matches.keys()
    hints = [(role, it) for role, it in matcher.unsure if role in wanted and it.field.scores.get(role, 1) >= 0.7]
    doubts = {match.field: role for role, match in reversed(hints) if role not in ("reviewCount", "area")}
    return [
        f"{field.label} is left out. If it is the {doubts[field]} and meant for guests, call it so."
        for field in sheet.fields
        if field in doubts and field not in sheet.used
    ] + [
        f'{field.label} may hold internal notes, so guests do not see it. To show it, call it "description".'
        for field in sheet.every("remark")
    ]


def _add_schema_org_extras(sheet: Worksheet, earlier: Mapping[str, OwnProperty]) -> tuple[list[OwnProperty], list[str]]:
    """Of a schema.org file: the properties to declare, and the features that are left out."""
    declarations = Declarations(sheet, earlier)
    add_price_range_note(sheet)
    add_properties(sheet, declarations)
    left_out = add_features(sheet, declarations)
    return list(declarations.own.values()), left_out


def shortened(names: list[str], limit: int = _SHOWN) -> str:
    return ", ".join(names[:limit]) + (f" and {len(names) - limit} more" if len(names) > limit else "")


def _add_classes(sheet: Worksheet) -> None:
    def written(key: str) -> str:
        return prefixed(sheet.schema.classes[key].iri)

    kinds = sheet.kinds
    if not kinds.sure:
        sheet.unsure.append(f"The class {kinds.default} is a guess; --type sets it.")
    if not kinds.lookups:
        sheet.main.statements.append(Statement("a", written(kinds.default)))
    for lookup in kinds.lookups:
        first = lookup is kinds.lookups[0]
        table = {text: written(key) for text, key in lookup.table.items()}
        sheet.main.statements.append(Statement("a", Lookup(lookup.expression, table, written(kinds.default) * first)))
        sheet.use("class", lookup.field)
        unknown = [text for text, _ in lookup.field.counts.most_common() if text not in table]
        if first and unknown and lookup.field in sheet.every("type"):
            sheet.unsure.append(f"These kinds are unknown and count as {kinds.default}: {shortened(unknown)}.")
