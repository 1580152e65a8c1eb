"""The served things, as far as enrichment needs to know them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz

from kg_pipeline.claims.entities import Entity, classes_of, gather
from kg_pipeline.enrichment.fees import FREE_KEY, PRICE_KEY
from kg_pipeline.files import GRAPH_FILE, read_graph
from kg_pipeline.terms import ALTERNATE_NAME, NAME, TOWN, Steps, language_of, steps_of, text_of
from kg_pipeline.verification.datasets import no_cycle_collection
from shapes.folding import fold
from shapes.model import Class, Kind, Schema
from shapes.namespaces import SCHEMA

WIKIDATA_ITEM = re.compile(r"(https?://[^/]*\bwikidata\.org(?::\d+)?)/(?:wiki|entity)/(Q\d+)")
WIKIPEDIA_PAGE = re.compile(r"https?://[\w-]+\.wikipedia\.org(?::\d+)?/wiki/.+")

_SAME_AS: Steps = (f"<{SCHEMA}sameAs>",)
_SAME_NAME = 92
_MIN_NAME_LENGTH = 6  # a shorter name turns up in titles by chance


@dataclass(frozen=True)
class Text:
    note_on: str | None  # None for a description
    language: str
    text: str


@dataclass(frozen=True)
class Thing:
    iri: str
    cls: Class
    names: tuple[str, ...]  # the one in the destination's first language first
    town: tuple[str, ...]  # its names
    has: frozenset[str]  # the keys of the properties that have a value
    website: str | None
    shares_website: bool
    encyclopedia: str | None  # its Wikipedia page or Wikidata item
    texts: tuple[Text, ...]

    @property
    def name(self) -> str:
        return self.names[0]

    def is_called(self, name: str) -> bool:
        """With or without its town. "Restaurant Post" is not "Hotel Post"."""
        town = {word for of in self.town for word in fold(of).split()}

        def bare(text: str) -> str:
            return " ".join(sorted(word for word in fold(text).split() if word not in town)) or fold(text)

        return any(fuzz.ratio(bare(name), bare(own)) >= _SAME_NAME for own in self.names)

    def is_named_in(self, title: str) -> bool:
        folded = f" {fold(title)} "
        is_whole = any(len(own := fold(name)) >= _MIN_NAME_LENGTH and f" {own} " in folded for name in self.names)
        return is_whole or any(map(self.is_called, re.split(r" [-–—|·] |: ", title)))

    def has_town_named_in(self, folded_text: str) -> bool:
        return any(f" {fold(name)} " in f" {folded_text} " for name in self.town)


@no_cycle_collection()
def read_things(fusion: Path, schema: Schema, language: str) -> dict[str, Thing]:
    entities = gather([read_graph(fusion / GRAPH_FILE)], schema)
    paths = {key: steps_of(prop) for key, prop in schema.properties.items()}
    keys = {path: key for key, path in paths.items()}
    texts = (of for of in schema.properties.values() if of.kind is Kind.TEXT)
    prose = {paths[of.key]: of.note_on for of in texts if of.note_on or of.key == "description"}
    sites = Counter(_site(url) for entity in entities.values() for url in _texts(entity, paths["website"]))
    things = {}
    for iri, entity in entities.items():
        cls = schema.narrowest(cls.iri for cls in classes_of(entity, schema))
        if cls and cls.listed and NAME in entity:
            website, links = next(iter(_texts(entity, paths["website"])), None), _texts(entity, _SAME_AS)
            things[iri[1:-1]] = Thing(
                iri[1:-1],
                cls,
                _names(entity, language),
                tuple(name for town in entity.get(TOWN, ()) for name in _names(entities.get(town.value, {}), language)),
                frozenset(keys[path] for path in entity if path in keys) | _price_if_free(entity, paths[FREE_KEY]),
                website,
                bool(website and sites[_site(website)] > 1),
                next((url for kind in (WIKIPEDIA_PAGE, WIKIDATA_ITEM) for url in links if kind.fullmatch(url)), None),
                tuple(_prose(entity, prose)),
            )
    return things


def _texts(entity: Entity, path: Steps) -> list[str]:
    return [text_of(claim.value) for claim in entity.get(path, ())]


def _price_if_free(entity: Entity, free: Steps) -> set[str]:
    """Free entry counts as a price."""
    return {PRICE_KEY} if _texts(entity, free) == ["true"] else set()


def _names(entity: Entity, language: str) -> tuple[str, ...]:
    names = sorted((claim.value for claim in entity.get(NAME, ())), key=lambda term: language_of(term) != language)
    return tuple(dict.fromkeys([*map(text_of, names), *_texts(entity, ALTERNATE_NAME)]))


def _prose(entity: Entity, paths: Mapping[Steps, str | None]) -> Iterable[Text]:
    for path, note_on in paths.items():
        yield from (Text(note_on, language_of(claim.value), text_of(claim.value)) for claim in entity.get(path, ()))


def _site(url: str) -> str:
    return url.casefold().partition("://")[2].removeprefix("www.").rstrip("/")
