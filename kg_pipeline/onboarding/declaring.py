"""Declares the properties that a schema.org file has and the shapes lack."""

import re
import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.mapping.functions.text import slug
from kg_pipeline.onboarding.own_shapes import OwnProperty
from kg_pipeline.onboarding.vocabulary import runs, tokens
from kg_pipeline.onboarding.worksheet import Worksheet
from shapes.model import Kind, Property
from shapes.namespaces import GG

_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,11})(?:\.\d{1,2}|\.\d{4,12})?")  # 1.250 may be a thousand and more
_LONGEST_CHOICE = 60
_WORDED = {Kind.CHOICE, Kind.TEXT}


def kind_of(cells: Collection[list[str]], *, is_category: bool = False) -> Kind:
    """The narrowest kind that every value fits."""
    texts = [text for cell in cells for text in cell]
    single = all(len(cell) == 1 for cell in cells)
    if single and all(map(_NUMBER.fullmatch, texts)):
        return Kind.NUMBER
    if single and all(read_boolean(text) is not None for text in texts):
        return Kind.FLAG
    # The bot listens for a category's values, and would hear the code "IN" in every sentence.
    labels = [text for text in texts if 2 < len(text) <= _LONGEST_CHOICE and re.match(r"(?!http)\W?\w*[^\W\d]", text)]
    recurring = is_category or len(set(texts)) <= 0.7 * len(texts)
    return Kind.CHOICE if recurring and len(labels) >= 0.9 * len(texts) else Kind.TEXT


def is_private(name: str, sheet: Worksheet, *, is_flag: bool = False) -> bool:
    """A yes or no holds no code or personal data: "Ten pin bowling" is an amenity."""
    words, terms = tokens(name), sheet.vocabulary.terms
    return not (terms["internal"] | (set() if is_flag else terms["private"])).isdisjoint(runs(words))


def in_words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def _key(name: str) -> str:
    first, *rest = slug(in_words(name)).split("-")
    key = "".join([first, *map(str.capitalize, rest)])
    if re.fullmatch(r"[a-z][a-zA-Z0-9]{0,59}", key):
        return key
    return f"feature{re.sub('[^a-zA-Z0-9]', '', key)[:30]}{zlib.crc32(key.encode()):08x}"


@dataclass
class Declarations:
    sheet: Worksheet
    earlier: Mapping[str, OwnProperty]  # by key: of the files that the same run has read
    own: dict[str, OwnProperty] = field(default_factory=dict)

    def declare(
        self, name: str, labels: Mapping[str, str], kind: Kind, records: Iterable[int], path: tuple[str, ...] = ()
    ) -> OwnProperty:
        """A property that another source has is shared, unless it is of another kind."""
        stem = _key(name)
        known: dict[str, Property | OwnProperty] = {**self.sheet.schema.properties, **self.earlier}
        for key in (f"{stem}{number if number > 1 else ''}" for number in count(1)):
            wanted = OwnProperty(key, kind=kind, path=path or (GG + key,), labels=tuple(labels.items()))
            rival = known.get(key) or next((it for it in known.values() if it.path == wanted.path), None)
            if key in self.own:
                continue
            if not rival:
                break
            if rival.path == wanted.path and (rival.kind is kind or {rival.kind, kind} == _WORDED):
                labelled = self.earlier[rival.key].labels if rival.key in self.earlier else ()
                wanted = OwnProperty(rival.key, kind=rival.kind, path=rival.path, labels=labelled)
                break
            path = () if rival.path == path else path
        self.own[wanted.key] = replace(wanted, classes=self._families(records))
        return wanted

    def attach(self, key: str, records: Iterable[int]) -> None:
        """Give a property of the shapes to those of the records' classes that lack it."""
        classes = self.sheet.schema.classes
        lacking = (n for n in records if not any(key in classes[of].properties for of in self.classes_of(n)))
        if families := self._families(lacking):
            before = self.own.get(key, OwnProperty(key))
            self.own[key] = replace(before, classes=tuple(sorted({*before.classes, *families})))

    def classes_of(self, record: int) -> set[str]:
        kinds = self.sheet.kinds
        found = {it.table.get(text) for it in kinds.lookups for text in it.field.cells.get(record, ())}
        return set(filter(None, found)) or {kinds.default}

    def _families(self, records: Iterable[int]) -> tuple[str, ...]:
        """Guests who ask for any lodging with a hot tub are to find the hotels that have one."""
        return tuple(sorted({self.sheet.schema.family(key) for n in records for key in self.classes_of(n)}))
