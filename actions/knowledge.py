"""All that the actions know: one release, opened for answering."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Literal, Protocol
from zoneinfo import ZoneInfo

from actions.downloads import public_downloads
from actions.graph import passages
from actions.graph.reading import Graph
from actions.graph.retrieval import Retriever
from actions.linking.labels import Labels
from actions.linking.linker import Linker, linker_for
from actions.linking.stated_texts import indexed_properties
from actions.parsing.parser import Model, Parser
from actions.quantities import EmbeddedReader, QuantityReader
from actions.replies import Replies
from actions.timetable.storage import open_timetable
from kg_pipeline.inventory import place_links
from kg_pipeline.reader import Release
from shapes.folding import fold, folded_words
from shapes.model import Kind, Property

_OFTEN_READ = ("town", "hours", "stars")

# What became of a message that was meant for the language model. With all but the first, the built-in answer stands.
Outcome = Literal[
    "used", "same", "no_better", "no_request", "unsupported", "invalid", "failed", "resting", "busy", "capped", "fault"
]


class LanguageModel(Protocol):
    is_always_asked: bool

    def complete(self, messages: Sequence[dict[str, Any]], schema: Mapping[str, Any]) -> str | None:
        """None if it gives no reply in time. It then notes the outcome itself."""

    def note(self, outcome: Outcome) -> None: ...


class Knowledge:
    def __init__(
        self,
        release: Release,
        model: Callable[[Linker], Model],
        clock: Callable[[], datetime] | None = None,
        quantities: QuantityReader | None = None,
    ) -> None:
        self.release_id, self.schema, self.locale = release.id, release.schema, release.locale
        self._clock = clock or (lambda: datetime.now(UTC))
        self.zone = ZoneInfo(self.locale.timezone)
        self.graph = Graph(release, self.now)
        self.linker = linker_for(release)
        self.things = self.linker.inventory.things
        self.ids = frozenset(self.things)
        self.labels = Labels(self.linker)
        self.passages = Retriever(release.part(passages.PART))
        self.timetable = open_timetable(release)
        self.downloads = public_downloads(release.state)
        self.quantities = quantities or EmbeddedReader(self.locale.languages)
        self.model = model(self.linker)
        self.parser = Parser(self.linker, self.graph, self.quantities, self.model, self.now)
        self.language_model: LanguageModel | None = None  # a second parser, where the settings name one
        # English is for those who write in none of the destination's languages.
        self.replies = {it: Replies(it, release.shapes_folder, self.locale) for it in (*self.locale.languages, "en")}
        self.place_links = {link.key: link for link in place_links(self.schema)}
        ranked = sorted(self.things.values(), key=lambda thing: (-thing.facts, thing.name("")))
        self.ranks = {thing.id: rank for rank, thing in enumerate(ranked)}
        spellings = self.linker.spellings
        self._negations = {code: {fold(word.text) for word in it.negations} for code, it in spellings.items()}

    def load_tables(self) -> None:
        """Those that need no query, so that workers which are forked afterwards share them."""
        graph, properties = self.graph, self.schema.properties
        for key in filter(graph.is_stored, _OFTEN_READ):
            graph.column(key)
        for key in (it.key for it in properties.values() if it.via and it.kind is Kind.NUMBER):
            if graph.is_stored(key):
                graph.numbers(key)
        if graph.is_stored("latitude", "longitude"):
            _ = graph.points
        if graph.is_stored(*indexed_properties(self.schema)):
            _ = self.parser.texts

    def now(self) -> datetime:
        return self._clock().astimezone(self.zone)

    def is_a(self, thing: str, class_key: str) -> bool:
        return any(self.schema.classes[key].is_a(class_key) for key in self.things[thing].classes)

    def properties_of(self, thing: str) -> list[Property]:
        keys = (key for cls in self.things[thing].classes for key in self.schema.classes[cls].properties)
        return [self.schema.properties[key] for key in dict.fromkeys(keys)]

    def has_data(self, classes: Iterable[str], key: str) -> bool:
        """Whether any thing of these classes has a value for the property."""
        if self.schema.properties[key].volatile:
            return any(key in self.schema.classes[cls].properties for cls in classes) and self.graph.has_any(key)
        return any(key in self.linker.inventory.coverage.get(cls, ()) for cls in classes)

    def link_to(self, place: str) -> Property:
        return next(link for link in self.place_links.values() if link.target and self.is_a(place, link.target))

    def denies(self, text: str, language: str) -> bool:
        """`language` is empty for a text that has no tag."""
        negations = self._negations.get(language) or self._negations[self.linker.language_of(text)]
        return not negations.isdisjoint(folded_words(text))
