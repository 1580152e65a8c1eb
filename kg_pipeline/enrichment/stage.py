"""Fills a build's gaps with found facts. Every run starts afresh, so a fact goes when its evidence does."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import FOUND_RANK, Claim, Entity, classes_of
from kg_pipeline.claims.notes import PAGE
from kg_pipeline.claims.policy import Policy
from kg_pipeline.enrichment.corroboration import corroborate
from kg_pipeline.enrichment.fees import FREE_KEY, PRICE_KEY
from kg_pipeline.enrichment.model import Candidate, Extractor, Fact, Origin, State, Verdict
from kg_pipeline.enrichment.prose import Labels, candidate, labelled_readings
from kg_pipeline.enrichment.values import OFTEN_OUTDATED, Normaliser, comparison_key, is_findable
from kg_pipeline.enrichment.words import Words
from kg_pipeline.formats.prices import read_terms
from kg_pipeline.history.decisions import EVERY_VALUE
from kg_pipeline.terms import NAME, Steps, language_of, literal, steps_of, text_of
from shapes.locale import Locale
from shapes.model import Kind, Schema

_FILE = "found.json"
_FACTS = TypeAdapter(list[Fact])


@dataclass(frozen=True)
class Enrichment:
    locale: Locale
    words: Sequence[Words]
    reads_feeds: bool
    accept_above: float
    gathered: Sequence[Candidate] = ()  # from pages, and by the model
    verdicts: Sequence[Verdict] = ()  # oldest first


def read_facts(fusion: Path) -> list[Fact]:
    return _FACTS.validate_json((fusion / _FILE).read_bytes())


def write_facts(fusion: Path, facts: list[Fact]) -> None:
    (fusion / _FILE).write_bytes(_FACTS.dump_json(facts))


def as_served(facts: Sequence[Fact], served: Mapping[str, Entity], schema: Schema) -> list[Fact]:
    """An accepted fact that validation left out goes to review."""
    return [
        replace(fact, state=State.REVIEW, doubts=(*fact.doubts, "The shapes do not allow it"))
        if fact.state is State.ACCEPTED and steps_of(schema.properties[fact.property]) not in entity
        else fact
        for fact in facts
        if (entity := served.get(f"<{fact.entity}>"))
    ]


def credits_of(facts: Sequence[Fact], schema: Schema) -> dict[str, set[tuple[str, str]]]:
    """For each entity, the first step of each found path with whose text it came from: a source, or a site."""
    found = defaultdict(set)
    for fact in (fact for fact in facts if fact.state is State.ACCEPTED):
        step = steps_of(schema.properties[fact.property])[0]
        for of in fact.evidence:
            found[f"<{fact.entity}>"].add((step, of.source if of.origin is Origin.FEED else PAGE + of.source))
    return found


class GapFiller:
    """`ids` leads from records, keys and former IRIs to entities. `sources` are the ids by rank."""

    def __init__(
        self, enrichment: Enrichment, schema: Schema, policy: Policy, sources: Sequence[str], ids: Mapping[str, str]
    ) -> None:
        self._enrichment, self._schema, self._policy, self._sources = enrichment, schema, policy, sources
        locale = enrichment.locale
        self._normaliser = Normaliser(schema, enrichment.words, locale.country, locale.currency)
        self._read_note = lru_cache(maxsize=4096)(self._normaliser.prose)
        self._labels, self._coercion = Labels(self._normaliser), Coercion(schema, locale.timezone)
        self._paths = {key: steps_of(prop) for key, prop in schema.properties.items()}
        notes = (prop for prop in schema.properties.values() if prop.kind is Kind.TEXT)
        self._notes = {self._paths[prop.key]: prop.note_on for prop in notes if prop.note_on}
        self._texts = (*self._notes, self._paths["description"])
        self._readable = {"", *(of.language for of in enrichment.words)}
        self._gathered: dict[str | None, list[Candidate]] = defaultdict(list)
        for of in enrichment.gathered:
            self._gathered[ids.get(f"<{of.entity}>")].append(of)
        self._verdicts: dict[tuple[str | None, str], list[Verdict]] = defaultdict(list)
        for verdict in enrichment.verdicts:
            self._verdicts[next(filter(None, map(ids.get, verdict.records)), None), verdict.property].append(verdict)

    def fill(
        self, valid: Mapping[str, Entity], stated: Mapping[str, Entity], barred: Collection[tuple[str, Steps, str]]
    ) -> list[Fact]:
        """Adds the accepted values to both, where no source and no curator gives or bars one."""
        facts = []
        for iri, entity in sorted(valid.items()):
            by_key = defaultdict(list)
            for of in self._candidates(iri, entity):
                by_key[of.property].append(replace(of, entity=iri[1:-1]))
            own = {key for cls in classes_of(entity, self._schema) for key in cls.properties} if by_key else set()
            for key in sorted(by_key.keys() & own):
                path = self._paths[key]
                if not is_findable(self._schema.properties[key]) or (iri, path, EVERY_VALUE) in barred:
                    continue
                for fact in self._facts(iri, entity, key, by_key):
                    term = self._coercion.value(path, literal(fact.value)) or literal(fact.value)
                    if (iri, path, term) not in barred:
                        facts.append(fact)
                        if fact.state is State.ACCEPTED:
                            entity[path] = [Claim(FOUND_RANK, iri, term)]
                            stated[iri][path] = [*stated[iri].get(path, ()), *entity[path]]
        return facts

    def _facts(self, iri: str, entity: Entity, key: str, by_key: Mapping[str, list[Candidate]]) -> list[Fact]:
        prop, cutoff = self._schema.properties[key], self._enrichment.accept_above
        if prop.via and self._paths[prop.via] in entity:  # its rooms have the prices
            return []
        name = self._name(entity)
        if given := self._policy.choose(entity).get(self._paths[key]):
            value = text_of(given[0].value)
            from_pages = [of for of in by_key[key] if of.evidence.origin is not Origin.FEED and key in OFTEN_OUTDATED]
            facts = corroborate(from_pages, self._verdicts[iri, key], name, cutoff) if from_pages else []
            return [
                replace(fact, stated=value, state=State.REVIEW if fact.state is State.ACCEPTED else fact.state)
                for fact in facts
                if fact.score >= cutoff and comparison_key(key, fact.value) != comparison_key(key, value)
            ]
        return corroborate(self._with_contradictions(entity, key, by_key), self._verdicts[iri, key], name, cutoff)

    def _with_contradictions(self, entity: Entity, key: str, by_key: Mapping[str, list[Candidate]]) -> list[Candidate]:
        """A price and free entry exclude each other, and so do a note that was not understood and either."""
        if not (other := {PRICE_KEY: FREE_KEY, FREE_KEY: PRICE_KEY}.get(key)):
            return by_key[key]
        doubt = f"It does not fit the {other} that is given"
        given = {text_of(claim.value) for claim in entity.get(self._paths[other], ()) if claim.rank != FOUND_RANK}

        def excludes(value: str, other_value: str) -> bool:
            price, free = (value, other_value) if key == PRICE_KEY else (other_value, value)
            return (price == "0") != (free == "true")

        own = [
            replace(of, doubts=(*of.doubts, doubt)) if any(excludes(of.value, value) for value in given) else of
            for of in by_key[key]
        ]
        return own + [
            replace(of, property=key, evidence=replace(of.evidence, value=""), doubts=of.doubts or (doubt,))
            for of in by_key.get(other, ())
            if not of.value or any(excludes(mine.value, of.value) for mine in own)
        ]

    def _candidates(self, iri: str, entity: Entity) -> Iterator[Candidate]:
        """Only the texts that are served are read: an outranked note may well be out of date."""
        texts = {path: entity[path] for path in self._texts if path in entity}
        if not texts and iri not in self._gathered:
            return
        claims = [(path, of) for path, served in self._policy.choose(texts).items() for of in served if of.rank >= 0]
        read = [(path, of) for path, of in claims if language_of(of.value).partition("-")[0].lower() in self._readable]
        known = {path for path, _ in read}
        for path, claim in claims if self._enrichment.reads_feeds else ():
            # A translation into a language without words would only count as a note that was not understood.
            if (path not in known or (path, claim) in read) and not self._is_per_guest(entity, path, claim):
                yield from self._read(iri, path, claim)
        for of in self._gathered.get(iri, ()):
            # The model read a feed's text as it was then.
            if of.evidence.origin is not Origin.FEED or any(
                of.evidence.passage in text_of(it.value) for _, it in claims
            ):
                yield of

    def _is_per_guest(self, entity: Entity, path: Steps, claim: Claim) -> bool:
        """What one guest pays is not the price of a night."""
        if self._notes.get(path) != PRICE_KEY or not read_terms(text_of(claim.value)).per_person:
            return False
        return any(cls.is_a("LodgingBusiness") for cls in classes_of(entity, self._schema))

    def _read(self, iri: str, path: Steps, claim: Claim) -> Iterator[Candidate]:
        text, language = text_of(claim.value), language_of(claim.value)
        where = Origin.FEED, self._sources[claim.rank], claim.record[1:-1]
        if key := self._notes.get(path):
            if reading := self._read_note(key, text, language, is_note=True):
                yield candidate(iri, reading, text, where, Extractor.NOTE, language)
        elif ":" in text or "\n" in text:
            for reading in labelled_readings(text, language, self._labels, self._normaliser):
                yield candidate(iri, reading, text, where, Extractor.PROSE, language)

    def _name(self, entity: Entity) -> str:
        languages = (self._enrichment.locale.languages[0], "")
        names = sorted(entity.get(NAME, ()), key=lambda claim: (language_of(claim.value) not in languages, claim))
        return text_of(names[0].value) if names else ""
