"""A corpus that is kept between runs, so that a few changed things cost only the comparisons that they bear on.

A thing bears on its own pairs, on the candidates of those who search for its terms, and on the pairs whose evidence
depends on how common its words and values are. The result is that of detecting on the whole corpus anew.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from kg_pipeline.claims.region import ReachesFar
from kg_pipeline.dedupe import prefilter
from kg_pipeline.dedupe.alignment import Field, field_by_name, looks_like_a_contact
from kg_pipeline.dedupe.calibration import Calibration
from kg_pipeline.dedupe.classes import Taxonomy
from kg_pipeline.dedupe.comparison import Comparer, Comparison, counted_values, sway_of_common_values
from kg_pipeline.dedupe.config import Config
from kg_pipeline.dedupe.corpus import Corpus, IdPair, Steps
from kg_pipeline.dedupe.decision import PLAUSIBLE, log_odds
from kg_pipeline.dedupe.descriptions import Description
from kg_pipeline.dedupe.detection import Relation, relation_of
from kg_pipeline.dedupe.indexes import Hits, Index, Query
from kg_pipeline.dedupe.names import word_weight, words_in
from kg_pipeline.dedupe.prefilter import Link, Partners
from kg_pipeline.dedupe.roles import Role
from kg_pipeline.dedupe.standardising import Record, standardise
from kg_pipeline.memo import Memo
from kg_pipeline.partitions import InProcess
from kg_pipeline.second_core import SecondCore, has_second_core
from kg_pipeline.terms import Triple
from shapes.model import Schema

Thing = tuple[Description, Collection[str]]  # with its sources
Finder = Callable[[Sequence[Record], int | None, Sequence[int], Config, Index], Partners]
_COMMON_VALUE = 100  # holders; one more or less can only matter to a pair that is notable already
_WORTH_A_SECOND_CORE = 10_000  # pairs


class _Looked(dict[Any, Any]):
    """Looks each key up once, when it is asked for."""

    def __init__(self, look_up: Callable[[Any], Any]) -> None:
        self._look_up = look_up

    def __missing__(self, key: Any) -> Any:
        self[key] = self._look_up(key)
        return self[key]

    def __bool__(self) -> bool:
        return True

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key]


class _Whole(Corpus):
    """Gives the decision only the comparisons that it takes notice of, and keeps them."""

    is_notable: Callable[[Comparison], bool]
    notable: dict[Link, Comparison]

    def compare_all(self, links: Collection[Link]) -> Iterator[tuple[Link, Comparison]]:
        def notable(some: Iterable[Link]) -> list[tuple[Link, Comparison]]:
            return [(link, of) for link in some if self.is_notable(of := self.compare(*link))]

        listed = list(links)
        halves = [listed[::2], listed[1::2]]
        runner = SecondCore() if len(listed) > _WORTH_A_SECOND_CORE and has_second_core() else InProcess()
        self.notable = dict(runner.run(notable, halves))
        return iter(self.notable.items())


class _Excerpt(Corpus):
    """Some records, with the pairs that have been compared already. Each record is read when it is used."""

    def __init__(
        self, ids: list[str], records: Any, comparer: Comparer, sources: Any, compared: Mapping[IdPair, Comparison]
    ) -> None:
        self.steps, self.split, self.records = Steps(), None, records
        self._ids, self._comparer, self._sources = ids, comparer, sources
        numbers = self._numbers[0]
        self._compared = {(numbers[left], numbers[right]): of for (left, right), of in compared.items()}

    def candidates(self, config: Config, of: Sequence[int] | None = None) -> set[Link]:
        return set(self._compared)

    def compare_all(self, links: Collection[Link]) -> Iterator[tuple[Link, Comparison]]:
        return ((link, self._compared[link]) for link in links)

    def ids(self, link: Link) -> IdPair:
        return self._ids[link[0]], self._ids[link[1]]

    @cached_property
    def _numbers(self) -> list[dict[str, int]]:
        return [{id: number for number, id in enumerate(self._ids)}]


class StandingCorpus:
    """A thing is known by its slot, which it keeps, while its number in a `Corpus` follows the order of the ids."""

    def __init__(self, memo: Memo, config: Config, schema: Schema) -> None:
        self._memo, self._config, self._weights = memo, config, config.weights.model_dump()
        self._things, self._slots = memo.table("things"), memo.table("slots")
        self._holders, self._asked = memo.postings("holders of terms", spread=6), memo.table("candidates")
        self._askers = memo.postings("askers")
        self._schema, self._taxonomy = schema, Taxonomy(schema, [[]])
        self._records: dict[int, Any] = {}  # by slot
        self._partners: Partners = {}
        self._terms: list[list[str]] = []

    def thing(self, id: str) -> Thing | None:
        stored = self._things.get(id)
        return (Description(id, *stored[0]), stored[1]) if stored else None

    def whole(self, statements: Iterable[Triple], sources: Mapping[str, Collection[str]], find: Finder) -> _Whole:
        """For detecting on all things. `begin_with` then keeps it."""

        def candidates(
            records: Sequence[Record], split: int | None, asking: Sequence[int], config: Config, index: Index
        ) -> set[Link]:
            def noting(documents: Iterable[Sequence[str]]) -> Any:
                self._terms = list(map(list, documents))
                return index(self._terms)

            self._partners = find(records, split, asking, config, noting)
            return prefilter.links_of(self._partners)

        corpus = _Whole(statements, sources=sources, schema=self._schema, steps=Steps(prefilter=candidates))
        corpus.is_notable = self._is_notable
        return corpus

    def begin_with(self, corpus: _Whole, sources: Mapping[str, Collection[str]]) -> None:
        for slot, record in enumerate(corpus.records):
            self._things.put(record.thing.id, (record.thing[1:], sources[record.thing.id]))
            self._slots.put(record.thing.id, slot)
            terms = self._terms[slot] if self._terms else prefilter.indexed_terms(record, self._config)
            self._holders.retag(slot, (), [*terms, *_counted(record)])
            self._set_partners(slot, (), self._partners.get(slot, []))
        values = {value for record in corpus.records for value in record.thing.values}
        self._memo.keep("ids", [record.thing.id for record in corpus.records])
        self._memo.keep("notable pairs", {corpus.ids(link): of for link, of in corpus.notable.items()})
        self._memo.keep("alignment", dict(corpus.alignment))
        self._memo.keep("named", sum(_is_named(record.thing) for record in corpus.records))
        self._memo.keep("contact-like", {predicate for predicate, value in values if _is_doubtful(predicate, value)})

    def change(self, changed: Mapping[str, Thing | None]) -> bool:
        """Settles the memo. Returns whether the decision may be another than before."""
        before = {id: self.thing(id) for id in changed}
        self._require_same_alignment(before, changed)
        slots = {id: self._slot_for(id) for id in changed}
        old = {slots[id]: self._standardise(thing[0]) for id, thing in before.items() if thing}
        new = {slots[id]: self._standardise(thing[0]) for id, thing in changed.items() if thing}
        asking, touched, due = self._take_in(old, new, changed)
        for slot in asking:
            earlier, found = self._asked.get(str(slot)) or [], self._search_for(slot) if self._record(slot) else []
            due.update((slot, other) for other in set(earlier).symmetric_difference(found))
            self._set_partners(slot, earlier, found)
        self._memo.settle()
        notable = self._memo.recall("notable pairs", {})
        plausible = {id for pair, of in notable.items() if log_odds(of, self._weights) > PLAUSIBLE for id in pair}
        matters = any(self._ids[slot] in plausible for slot in touched)
        pairs = self._excerpt([], _Looked(self._record), {})
        for link in {tuple(sorted(link, key=self._ids.__getitem__)) for link in due}:
            earlier = notable.pop(pair := (self._ids[link[0]], self._ids[link[1]]), None)
            if link[1] in self._linked(link[0]) and self._is_notable(comparison := pairs.compare(*link)):
                notable[pair] = comparison
            matters |= notable.get(pair) != earlier
        self._memo.keep("notable pairs", notable)
        self._memo.settle()
        return matters

    def for_deciding(self, constrained: Iterable[IdPair]) -> Corpus:
        notable = self._memo.recall("notable pairs", {})
        named = {id for pair in constrained for id in pair if self.thing(id)}
        ids = sorted(named.union(*notable))
        records = _Looked(lambda number: self._record(self._slot_for(ids[number])))
        return self._excerpt(ids, records, notable)

    @cached_property
    def _ids(self) -> list[str]:
        """By slot."""
        return list(self._memo.recall("ids", []))

    def _slot_for(self, id: str) -> int:
        if (slot := self._slots.get(id)) is None:
            self._slots.put(id, slot := len(self._ids))
            self._ids.append(id)
            self._memo.keep("ids", self._ids)
        return int(slot)

    def _require_same_alignment(self, before: Mapping[str, Thing | None], after: Mapping[str, Thing | None]) -> None:
        """A property's role is judged from all its values where its name says nothing, and some look like contacts."""
        old, new = ([thing[0] for thing in things.values() if thing] for things in (before, after))
        named = self._memo.recall("named", 0)
        values = {(of.id, *value) for of in old for value in of.values} ^ {
            (of.id, *value) for of in new for value in of.values
        }
        doubtful = self._memo.recall("contact-like", set())
        still_named = named - sum(map(_is_named, old)) + sum(map(_is_named, new))
        if not (named and still_named) or any(of[1] in doubtful or _is_doubtful(*of[1:]) for of in values):
            raise ReachesFar
        self._memo.keep("named", still_named)

    def _take_in(
        self, old: Mapping[int, Record], new: Mapping[int, Record], changed: Mapping[str, Thing | None]
    ) -> tuple[set[int], set[int], set[Link]]:
        """Returns who must search again, whose comparisons may differ, and the pairs to compare again."""
        slots = old.keys() | new.keys()
        tags = {
            slot: [Counter([*prefilter.indexed_terms(of, self._config), *_counted(of)] if of else ()) for of in both]
            for slot in slots
            if (both := (old.get(slot), new.get(slot)))
        }
        moved = {slot: set(before - after) | set(after - before) for slot, (before, after) in tags.items()}
        counts = {tag: len(self._holders.holders(tag)) for own in moved.values() for tag in own}
        for slot, (before, after) in tags.items():
            left, joined = ([tag for tag in of.elements() if tag in moved[slot]] for of in (before, after))
            self._holders.retag(slot, left, joined)
        for id, thing in changed.items():
            self._things.put(id, thing and (thing[0][1:], thing[1]))
        self._memo.settle()
        self._records.clear()

        asking, alone, due = set(slots), set(slots), set[Link]()
        touched = set[int]()
        for slot, own in moved.items():
            records = [of for of in (old.get(slot), new.get(slot)) if of]
            one_sided = {_tag(value) for of in records for value in (*of.names, *of.streets, of.point)}
            for tag in own:
                holders = self._holders.holders(tag)
                if tag.startswith("w "):
                    if word_weight(tag[2:], counts[tag]) != word_weight(tag[2:], len(holders)):
                        alone.update(holders)
                elif tag in one_sided:
                    alone.update(holders)
                elif tag.startswith("v "):
                    is_common = tag.startswith("v (") and min(counts[tag], len(holders)) >= _COMMON_VALUE
                    due.update(self._pairs_among(set(holders), only_notable=is_common))
                    touched.update(holders)
                elif prefilter.is_searched_for(min(counts[tag], len(holders))):
                    held = (term for of in records for term in prefilter.held_by_askers(tag, of, self._config))
                    asking.update(holder for term in held for holder in self._holders.holders(term))
        return asking, touched | alone, due | {(slot, other) for slot in alone for other in self._linked(slot)}

    def _pairs_among(self, group: set[int], *, only_notable: bool) -> list[Link]:
        if not only_notable:
            return [(slot, other) for slot in group for other in self._linked(slot) if other in group]
        slots = {self._ids[slot]: slot for slot in group}
        return [
            (slots[one], slots[other])
            for one, other in self._memo.recall("notable pairs", {})
            if one in slots and other in slots
        ]

    def _search_for(self, slot: int) -> list[int]:
        def search(queries: Sequence[Query], limit: int) -> list[Hits]:
            return [self._hits(query)[:limit] for query in queries]

        counts = _Looked(lambda term: len(self._holders.holders(term)))
        query = prefilter.query_for(self._record(slot), self._config.radius, counts, own=1)
        found = prefilter.best_hits(query, search, self._config, own=1, order=self._ids.__getitem__) if query else []
        return [other for other in found if other != slot]

    def _hits(self, query: Query) -> Hits:
        scores = Counter[int]()
        for term, weight in query:
            for slot in set(self._holders.holders(term)):
                scores[slot] += weight
        return sorted(((score, slot) for slot, score in scores.items()), key=lambda of: (-of[0], self._ids[of[1]]))

    def _set_partners(self, slot: int, before: Iterable[int], after: list[int]) -> None:
        self._asked.put(str(slot), after or None)
        self._askers.retag(slot, list(map(str, before)), list(map(str, after)))

    def _linked(self, slot: int) -> list[int]:
        return [*(self._asked.get(str(slot)) or ()), *self._askers.holders(str(slot))]

    def _excerpt(self, ids: list[str], records: Any, compared: Mapping[IdPair, Comparison]) -> Corpus:
        values = _Looked(lambda value: len(self._holders.holders(_tag(value))))
        words = _Looked(lambda word: len(self._holders.holders(f"w {word}")))
        sources = _Looked(lambda id: (self._things.get(id) or ((), ()))[1])
        corpus = _Excerpt(ids, records, Comparer((), values, words), sources, compared)
        corpus.alignment = self._alignment
        return corpus

    def _record(self, slot: int) -> Any:
        if slot not in self._records:
            self._records[slot] = (thing := self.thing(self._ids[slot])) and self._standardise(thing[0])
        return self._records[slot]

    def _standardise(self, thing: Description) -> Record:
        return standardise(thing, self._taxonomy.classes_of(thing), self._alignment)

    @cached_property
    def _alignment(self) -> Mapping[str, Field]:
        known = self._memo.recall("alignment", {})
        return _Looked(lambda predicate: known.get(predicate) or field_by_name(predicate))

    def _is_notable(self, comparison: Comparison) -> bool:
        """Whether the decision, its calibration or the related pairs may take notice of it."""
        sway = abs(self._weights["others_same"]) * sway_of_common_values(comparison, _COMMON_VALUE)
        if (value := log_odds(comparison, self._weights)) + sway > PLAUSIBLE:
            return True
        return relation_of(comparison) not in (None, Relation.NAMESAKE) or Calibration.heeds(comparison, value)


def _tag(value: object) -> str:
    """A search term has no space."""
    return f"v {tuple(value) if isinstance(value, tuple) else value!r}"


def _counted(record: Record) -> list[str]:
    return [*(f"w {word}" for word in words_in(record.names)), *(_tag(of) for of in counted_values(record) if of)]


def _is_named(thing: Description) -> bool:
    return any(field_by_name(predicate).role in (Role.NAME, Role.FAMILY_NAME) for predicate, _ in thing.values)


def _is_doubtful(predicate: str, value: str) -> bool:
    return field_by_name(predicate).role is Role.OTHER and looks_like_a_contact(value)
