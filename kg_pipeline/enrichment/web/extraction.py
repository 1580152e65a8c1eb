"""Turns a page into candidates, each linked to the thing that it is about."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from urllib.parse import unquote

import httpx

from kg_pipeline.enrichment.model import Candidate, Extractor, Origin, Proposal, Reading, short_id
from kg_pipeline.enrichment.prose import HEADING, Labels, candidate, labelled_readings
from kg_pipeline.enrichment.questions import Ask, answers
from kg_pipeline.enrichment.things import Thing
from kg_pipeline.enrichment.values import Normaliser
from kg_pipeline.enrichment.web.documents import Document, Item
from kg_pipeline.enrichment.web.fetching import web_url
from kg_pipeline.enrichment.web.structured import class_of, item_readings, texts_at
from shapes.folding import fold

MAX_LINKS = 3
MAX_FINDS = 100  # of each kind, on one page
_LINK_SCHEMES = {"tel": "phone", "mailto": "email"}
_MAX_NAME = 200


@dataclass(frozen=True)
class Visit:
    thing: Thing
    wanted: Collection[str]  # the keys of the properties that it lacks
    url: httpx.URL
    document: Document
    origin: Origin | None  # None if the page as a whole is not about the thing

    @property
    def site(self) -> str:
        return self.url.host.removeprefix("www.")

    def where(self, origin: Origin | None = None) -> tuple[Origin, str, str]:
        origin = origin or self.origin or Origin.SEARCH
        # Its editions translate each other.
        return origin, "wikipedia.org" if origin is Origin.WIKIPEDIA else self.site, str(self.url)


@dataclass
class Finds:
    candidates: list[Candidate] = field(default_factory=list)
    proposals: list[Proposal] = field(default_factory=list)


class Extraction:
    def __init__(self, things: Mapping[str, Thing], normaliser: Normaliser, ask: Ask | None) -> None:
        self._things, self._normaliser, self._ask = things, normaliser, ask
        self._labels = Labels(normaliser)

    def finds(self, visit: Visit) -> Finds:
        finds, text = Finds(), fold(visit.document.text)
        for item in visit.document.items:
            self._link(visit, item, text, finds)
        if visit.origin:
            finds.candidates += self._of_whole_page(visit)
        if visit.origin and self._ask:
            unread = set(visit.wanted) - {of.property for of in finds.candidates if not of.doubts}
            language, plain = visit.document.language.lower(), visit.document.text.replace(HEADING, " ")
            finds.candidates += answers(
                self._ask, visit.thing, unread, plain, language, visit.where(), self._normaliser
            )
        return Finds(list(dict.fromkeys(finds.candidates))[:MAX_FINDS], finds.proposals[:MAX_FINDS])

    def further_pages(self, visit: Visit) -> tuple[str, ...]:
        """The first link of the same site for each of hours, prices and contact."""
        found: dict[str, str] = {}
        for target, text in visit.document.links:
            url = web_url(target, visit.url) if (key := self._labels.key_of(text)) else None
            if key and url and url.host == visit.url.host and url != visit.url and _is_subpage(url, visit.url):
                found.setdefault(key, str(url))
        return tuple(dict.fromkeys(found.values()))[:MAX_LINKS]

    def _of_whole_page(self, visit: Visit) -> Iterator[Candidate]:
        document = visit.document

        def found(reading: Reading, text: str, extractor: Extractor) -> Candidate:
            return candidate(visit.thing.iri, reading, text, visit.where(), extractor, document.language)

        for label, cell in document.infobox:
            if (key := self._labels.key_of(label)) and (of := self._normaliser.prose(key, cell, document.language)):
                passage = f"{label}: {cell}"
                yield found(replace(of, start=len(label) + 2, end=len(passage)), passage, Extractor.INFOBOX)
        if visit.origin is Origin.WIKIPEDIA:  # the rest of an article is history, and its links are others'
            return
        for passage, reading in _contact_links(visit, self._normaliser):
            yield found(reading, passage, Extractor.LINK)
        for reading in labelled_readings(document.text, document.language, self._labels, self._normaliser):
            yield found(reading, document.text.replace(HEADING, " "), Extractor.PROSE)

    def _link(self, visit: Visit, item: Item, folded_text: str, finds: Finds) -> None:
        """To the thing, to another of that name in a town that the page names, or else to a proposal."""
        name = " ".join(next(iter(texts_at(item.fields, ["name"])), "").split())
        cls = class_of(item.fields, self._normaliser.schema)
        if not 0 < len(name) <= _MAX_NAME or (cls and cls.is_a("Event") != visit.thing.cls.is_a("Event")):
            return
        places = fold(" ".join(texts_at(item.fields, ["address", "addressLocality"]))) or folded_text
        namesakes = self._things_by_name.get(fold(name), [])
        local = [thing for thing in namesakes if thing.has_town_named_in(places)]
        if visit.thing.is_called(name) and (visit.origin or visit.thing.has_town_named_in(places)):
            finds.candidates += self._of_item(visit, item, visit.thing.iri, visit.thing.cls.key, visit.origin)
        elif len(local) == 1:
            finds.candidates += self._of_item(visit, item, local[0].iri, local[0].cls.key, Origin.SEARCH)
        elif cls and cls.is_a("Place") and cls.key not in ("Place", "City") and not namesakes:
            own = list(self._of_item(visit, item, "", cls.key, Origin.SEARCH))
            values = {of.property: of.value for of in own if of.value and not of.doubts}
            if values and visit.thing.has_town_named_in(places):
                proposal_id = short_id(cls.key, fold(name), visit.thing.town[0])
                finds.proposals.append(Proposal(proposal_id, cls.key, name, values, tuple(of.evidence for of in own)))

    def _of_item(self, visit: Visit, item: Item, iri: str, cls: str, origin: Origin | None) -> Iterator[Candidate]:
        for passage, reading in item_readings(item.fields, cls, self._normaliser):
            yield candidate(iri, reading, passage, visit.where(origin), item.extractor, visit.document.language)

    @cached_property
    def _things_by_name(self) -> Mapping[str, list[Thing]]:
        called = defaultdict(list)
        for thing in self._things.values():
            for name in set(map(fold, thing.names)):
                called[name].append(thing)
        return dict(called)


def _is_subpage(url: httpx.URL, home: httpx.URL) -> bool:
    """If the thing has one page of a larger site, that site's "Contact" is not the thing's."""
    steps = [step for step in home.path.split("/") if len(step) > len("de-AT") and not step.startswith("index.")]
    return not steps or url.path.startswith(home.path.rstrip("/") + "/")


def _contact_links(visit: Visit, normaliser: Normaliser) -> Iterator[tuple[str, Reading]]:
    for target, text in visit.document.links:
        scheme, _, rest = target.strip().partition(":")
        key = _LINK_SCHEMES.get(scheme.lower())
        if key and (value := normaliser.value(key, unquote(rest.partition("?")[0]).lstrip("/"))):
            is_foreign = "@" in value and not f".{visit.site}".endswith(f".{value.rpartition('@')[2].lower()}")
            doubts = ("The address is at another domain, and may be the web designer's",) if is_foreign else ()
            yield f"{target} {text}", Reading(key, value, 0, len(target), doubts)
