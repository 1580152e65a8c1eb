"""Which class the records have: from a type column, the file's name, or what the records hold."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from kg_pipeline.onboarding.columns import Dataset
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.matching import Matches
from kg_pipeline.onboarding.vocabulary import Vocabulary, compact
from kg_pipeline.onboarding.yarrrml import call, quoted
from shapes.model import Schema

_EVENT, _PLACE = "Event", "Place"
_CLASS_BY_ROLE = {
    "stars": "LodgingBusiness",
    "cuisine": "Restaurant",
    "difficulty": "Trail",
    "ascent": "Trail",
    "population": "City",
}
_MAX_TABLE = 150
_REGISTER = 100  # so many records of one subclass show that the column tells none apart


@dataclass(frozen=True)
class Subclasses:
    field: Field
    expression: str
    table: dict[str, str]


@dataclass(frozen=True)
class Kinds:
    default: str
    reason: str
    sure: bool
    lookups: list[Subclasses] = field(default_factory=list)

    @property
    def all(self) -> set[str]:
        return {self.default, *(key for lookup in self.lookups for key in lookup.table.values())}


def guess_kinds(
    dataset: Dataset, matches: Matches, stated: str | None, schema: Schema, vocabulary: Vocabulary
) -> Kinds:
    labels = [text for match in matches.get("type", []) for text, _ in match.field.counts.most_common(_MAX_TABLE)]
    headings = [name for column in dataset.columns for name in column.path[-1:]]
    guesser = _Guesser(matches, schema, vocabulary, vocabulary.main_languages([*headings, *labels]))
    from_title = guesser.from_title(dataset)
    if family := dataset.family:
        stated, from_title = (key if key and schema.classes[key].is_a(family) else None for key in (stated, from_title))
    events = not stated and not family and guesser.are_events(from_title)
    lookups = guesser.lookups(stated or family or (_EVENT if events and not dataset.is_schema_org else "Thing"))
    if stated:
        default, reason, sure = stated, "--type", True
    elif lookups:
        default, reason, sure = (
            _EVENT if events and dataset.is_schema_org else guesser.family(lookups[0], from_title),
            f"the column {lookups[0].field.label}",
            True,
        )
    elif from_title and schema.classes[from_title].is_a(_EVENT) == events:
        default, reason, sure = from_title, "the name of the file, sheet or name column", True
    elif family:
        default, reason, sure = family, "the file's format", True
    elif events:
        default, reason, sure = _EVENT, "its dates", True
    else:
        default, reason, sure = guesser.by_content(), "what the records hold", False
    return Kinds(
        default, reason, sure, lookups + guesser.subclasses_by_name(lookups) if lookups else guesser.by_name(default)
    )


@dataclass(frozen=True)
class _Guesser:
    matches: Matches
    schema: Schema
    vocabulary: Vocabulary
    languages: set[str]  # of the file

    def from_title(self, dataset: Dataset) -> str | None:
        found = [
            key for it in (dataset.part, dataset.file.stem) for key in self.vocabulary.classes_in(it, in_title=True)
        ]
        heading = (word for part in self.matches["name"][0].field.heading.parts[-1:] for word in part)
        headed = [key for word in heading for key in self.vocabulary.classes_called(word)]  # a column "Hotel name"
        # On a sheet "Dining", a column "Restaurant" says more.
        found = [key for key in headed[:1] if found and self._is_subclass(key, found[0])] + found + headed
        # "city-museums" are museums.
        found.sort(key=lambda key: (key == "City", self._is_event(key) != ("start" in self.matches)))
        if found[:1] == ["City"] and {"address", "town"} & self.matches.keys():
            return None
        return found[0] if found else None

    def are_events(self, from_title: str | None) -> bool:
        start = self.matches.get("start", [None])[0]
        if not start or start.field.fill < 0.6:
            return False
        if from_title:
            return self._is_event(from_title)
        kinds = [
            self.vocabulary.classes_in(text)
            for match in self.matches.get("type", [])[:1]
            for text in match.field.sample
        ]
        places = sum(bool(keys) and not any(map(self._is_event, keys)) for keys in kinds)
        return (
            (start.sure or not start.field.heading.parts) and places <= len(kinds) / 2 and "stars" not in self.matches
        )

    def lookups(self, within: str) -> list[Subclasses]:
        fields = [match.field for match in self.matches.get("type", [])]
        found = []
        for column in [column for column in fields if not column.repeats] or fields[:1]:
            counts = column.counts.most_common(_MAX_TABLE)
            if table := {text: key for text, _ in counts if (key := self._class_of(text, column, within))}:
                found.append(Subclasses(column, column.expression, table))
        return sorted(found, key=lambda lookup: -sum(lookup.field.counts[text] for text in lookup.table))

    def _class_of(self, text: str, column: Field, within: str) -> str | None:
        named = self.vocabulary.classes_in(text, languages=self.languages)
        keys = [key for key in named if self.schema.classes[key].is_a(within)]
        if within == "Thing" and any(map(self._is_event, keys)):
            # "Theatre" is a building or a play, and an event without a date cannot be served.
            starts = self.matches["start"][0].field.cells if "start" in self.matches else {}
            dated = any(record in starts for record, cell in column.cells.items() if text in cell)
            keys = [key for key in keys if self._is_event(key) == dated]
        # "Accommodation - Hostel" is a hostel.
        return next((key for key in keys if self._is_subclass(key, keys[0])), keys[0]) if keys else None

    def family(self, lookup: Subclasses, from_title: str | None) -> str:
        """The class of a record whose type is unknown: the broad one that nearly all others share."""
        votes = Counter[str]()
        for text, key in lookup.table.items():
            votes[self.schema.family(key)] += lookup.field.counts[text]
        root, count = votes.most_common(1)[0]
        if votes.total() < lookup.field.size / 2 and from_title and self._is_event(from_title) == self._is_event(root):
            return from_title if self.schema.family(from_title) == root else _PLACE
        return root if count >= 0.85 * votes.total() else _PLACE

    def by_content(self) -> str:
        names = self.matches["name"][0].field.sample
        languages = self.languages | self.vocabulary.main_languages(names)
        found = (self.vocabulary.classes_in(name, languages=languages)[:1] for name in names)
        votes = Counter(
            self.schema.family(key) for keys in found for key in keys if not self._is_event(key) and key != "City"
        )
        told = [
            key
            for role, key in _CLASS_BY_ROLE.items()
            for match in self.matches.get(role, [])[:1]
            # Values that only look like cuisines do not outweigh a type column that names no restaurant.
            if match.field.fill > 0.3 and (match.sure or "type" not in self.matches)
        ]
        root, count = next(iter(votes.most_common(1)), (_PLACE, 0))
        return told[0] if told else root if count >= max(0.3 * len(names), 0.7 * votes.total()) else _PLACE

    def by_name(self, default: str) -> list[Subclasses]:
        """Among lodgings, "Camping Rio" is a campsite."""
        if default == _PLACE or default != self.schema.family(default):
            return []
        names = self.matches["name"][0].field
        table, patterns, terms = {}, set(), self.vocabulary.terms
        words = sorted({word for name in names.counts for word in re.findall(r"\w{3,}", name.lower())})
        for word in words:
            # A compound is what its last part says.
            for ending in (word, *(word[start:] for start in range(3, len(word) - 4))):
                if keys := [
                    key
                    for key in self.vocabulary.classes_called(compact(ending))
                    if self._is_subclass(key, default) and key in self.vocabulary.literal_classes
                ]:
                    table[ending] = keys[0]
                    start = "" if len(ending) > 4 and ending not in terms["in place names"] else r"\b"
                    patterns.add(start + ending + self._as_head(ending))
                    break
        # "Castle Loop" is a loop.
        heads = "|".join(word for word in words if compact(word) in terms["named after"])
        unless = rf"(?![ -](?:{heads})\b)" if heads else ""
        pattern = quoted(rf"(?i)({'|'.join(sorted(patterns))})\b{unless}")
        return [Subclasses(names, call("extract", names.expression, pattern), table)] if table else []

    def _as_head(self, word: str) -> str:
        """What must follow a word in a name: a "Boat Museum" is no boat."""
        vocabulary = self.vocabulary
        if not (own := vocabulary.languages_of(compact(word))) or not own <= vocabulary.head_last:
            return ""
        return rf"(?! (?!(?:{'|'.join(vocabulary.written['after head'])})\b)[^\W\d])"

    def subclasses_by_name(self, lookups: list[Subclasses]) -> list[Subclasses]:
        """Where a register calls every inn a restaurant, its cafés and bars are known by their names."""
        if len(lookups) > 1 or lookups[0].field.repeats or "cuisine" in self.matches:  # a noodle bar is no bar
            return []
        (lookup,) = lookups
        root = self.schema.family(lookup.table[max(lookup.table, key=lookup.field.counts.__getitem__)])
        family = {text: key for text, key in lookup.table.items() if self.schema.family(key) == root}
        if len(set(family.values()) - {root}) > 1 or (
            len(lookup.field.cells) < _REGISTER and set(family.values()) != {root}
        ):
            return []
        inside = call("equal", lookup.expression, *map(quoted, family))
        return [replace(named, expression=call("if", inside, named.expression)) for named in self.by_name(root)]

    def _is_subclass(self, key: str, other: str) -> bool:
        return other in self.schema.classes[key].lineage[1:]

    def _is_event(self, key: str) -> bool:
        return self.schema.classes[key].is_a(_EVENT)
