"""Columns that hold the same thing, such as a name in three languages, grouped and freed of placeholders."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.onboarding.columns import Column, Dataset
from kg_pipeline.onboarding.headings import SURE, Heading, read_heading, role_scores, shared_affix
from kg_pipeline.onboarding.vocabulary import CAMEL, Tokens, Vocabulary, tokens
from kg_pipeline.onboarding.yarrrml import call, first_of, quoted

_SAMPLE = 300
_CONTAINERS = ("properties", "attributes", "fields", "tags")
_NO_VALUE = re.compile(r"[-–—/?._]{1,3}|#[A-Z][A-Z/0]{1,7}[!?]|#N/?[AV]")  # with spreadsheets' errors


@dataclass(frozen=True)
class Variant:
    column: Column
    language: str | None
    placeholders: tuple[str, ...]

    @property
    def expression(self) -> str:
        reference = f"$({self.column.reference})"
        return call("except", reference, *map(quoted, self.placeholders)) if self.placeholders else reference


@dataclass(frozen=True, eq=False)
class Field:
    heading: Heading
    variants: list[Variant]  # the fullest first
    size: int
    scores: dict[str, float]  # by role, from the heading alone
    filled_rows: int  # A spreadsheet's empty rows may still hold an unticked box.

    @property
    def label(self) -> str:
        column = self.variants[0].column
        label = ".".join(column.path) or f"column {column.reference[1:]}"
        return label + (f" (+{len(self.variants) - 1})" if len(self.variants) > 1 else "")

    @property
    def title(self) -> str:
        """The heading, for guests."""
        names = [name for name in self.variants[0].column.path[-2:] if name not in _CONTAINERS]
        return CAMEL.sub(lambda gap: gap[0] or " ", " ".join(names)).replace("_", " ").strip(" :\\")

    @property
    def is_key(self) -> bool:
        """Whether the heading was written for programs."""
        return bool(re.search("_|[a-z][A-Z]", self.label)) or len(self.variants[0].column.path) > 1

    @property
    def expression(self) -> str:
        """One value, whatever its language."""
        complete = len(self.variants[0].column.cells) == self.size and not self.variants[0].placeholders
        return first_of([variant.expression for variant in self.variants[: 1 if complete else None]])

    @cached_property
    def cells(self) -> dict[int, list[str]]:
        """What `expression` gives for each record."""
        return {
            record: kept
            for variant in reversed(self.variants)
            for record, texts in variant.column.cells.items()
            if (kept := [text for text in texts if text not in variant.placeholders])
        }

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(text for _, texts in sorted(self.cells.items()) for text in texts)

    @cached_property
    def sample(self) -> list[str]:
        texts = [text for _, texts in sorted(self.cells.items()) for text in texts]
        return texts[:: len(texts) // _SAMPLE + 1]

    @property
    def fill(self) -> float:
        return len(self.cells) / max(self.filled_rows, len(self.cells))

    @cached_property
    def variety(self) -> float:
        return len(self.counts) / self.counts.total()

    @cached_property
    def repeats(self) -> bool:
        """Whether records have several values."""
        return self.counts.total() > len(self.cells)

    @cached_property
    def separator(self) -> str | None:
        return next((mark for mark in "|;#," if any(mark in text for text in self.counts)), None)

    @cached_property
    def tags(self) -> Counter[str]:
        """The values, with lists in one cell taken apart."""
        tags = Counter[str]()
        for text, count in self.counts.items():
            tags.update({tag.strip(): count for tag in text.split(self.separator or "\0") if tag.strip()})
        return tags

    @property
    def tag_expression(self) -> str:
        if self.separator in (None, ","):
            return call("split", self.expression) if self.separator else self.expression
        return call("split", self.expression, quoted(self.separator or ""))

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self.sample) / len(self.sample)


def fields_of(dataset: Dataset, vocabulary: Vocabulary) -> list[Field]:
    placeholders = set(vocabulary.written["placeholders"])
    groups: dict[tuple[Heading, str], list[Variant]] = defaultdict(list)
    affix = shared_affix([column.path for column in dataset.columns], vocabulary)
    for column in dataset.columns:
        heading, language = read_heading(tuple(affix.sub("", name) for name in column.path), vocabulary)
        texts = {text for cell in column.cells.values() for text in cell}
        empty = {text for text in texts if text.lower() in placeholders or _NO_VALUE.fullmatch(text)}
        if "0" in texts and all(len(text) > 4 and _is_prose(text) for text in texts - empty - {"0"}) and len(texts) > 2:
            empty.add("0")
        if texts - empty:
            alone = "" if heading.parts or language else column.reference
            groups[heading, alone].append(Variant(column, language, tuple(sorted(empty))))
    prefixes = {heading.parts[: depth + 1] for heading, _ in groups for depth in range(len(heading.parts))}
    widths = Counter(record for column in dataset.columns for record in column.cells)
    filled_rows = sum(width > 1 for width in widths.values())
    fields: list[Field] = []
    for (heading, alone), variants in groups.items():
        variants.sort(key=lambda variant: -len(variant.column.cells))
        scores = role_scores(heading, vocabulary) if heading.parts or alone else {"name": 0.75}  # "English", "German"
        field = Field(heading, variants, dataset.size, scores, filled_rows)
        if twin := next((other for other in fields if _fill_each_others_gaps(field, other)), None):
            fields[fields.index(twin)] = _joined(twin, field)
        elif not _is_caption(field, prefixes):
            fields.append(field)
    return fields


def _fill_each_others_gaps(field: Field, other: Field) -> bool:
    """Whether some records have at one place what the rest have at another.

    So it is with address.city and location.address.city, and with an address that is a text here and an object there.
    """
    short, long = sorted((field.heading.parts, other.heading.parts), key=len)
    roles = [{role for role, score in each.scores.items() if score >= SURE} for each in (field, other)]
    alike = roles[0] & roles[1] if short and long[:-1] == short else short[-1:] == long[-1:] and roles[0] == roles[1]
    return bool(alike and roles[0]) and short != long and field.cells.keys().isdisjoint(other.cells)


def _joined(field: Field, other: Field) -> Field:
    """A key of an object is read before the text that may stand in the object's place."""
    first, second = (other, field) if other.heading.parts[:-1] == field.heading.parts else (field, other)
    return replace(first, variants=first.variants + second.variants)


def _is_caption(field: Field, headings: set[tuple[Tokens, ...]]) -> bool:
    """In {"phone": {"name": "Telephone", "value": "…"}}, the name is no data."""
    *outer, leaf = field.heading.parts or ((),)
    return bool(outer) and leaf != tokens("value") and (*outer, tokens("value")) in headings and len(field.counts) == 1


def _is_prose(text: str) -> bool:
    return read_boolean(text) is None and not re.fullmatch(r"\D{0,6}[\d' ]+(?:[.,]\d{3})*(?:[.,]\d+)?\D{0,6}", text)
