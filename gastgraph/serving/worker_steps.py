"""What is opened in which process, so that workers share as much as they can."""

import gc
from collections.abc import Callable, Collection
from datetime import datetime
from functools import partial
from typing import NamedTuple, NoReturn, Protocol

from threadpoolctl import threadpool_limits

from actions.encoder import shared_encoder
from actions.linking import foreign
from actions.linking.frequency import zipf
from actions.linking.linker import linker_for
from actions.parsing.cues import cues_of
from actions.parsing.journey_words import cue_list
from actions.quantities import DucklingReader, EmbeddedReader
from actions.quantities.grammar import grammar_of
from actions.triage import scores, strange_words
from bot.assistant import Assistant
from gastgraph.serving.language_model.limits import LimitedModel
from gastgraph.serving.turns import Turns
from gastgraph.serving.workers.capacity import can_have_workers
from gastgraph.serving.workers.messages import OnlyInServer
from gastgraph.serving.workers.processes import Origin
from gastgraph.serving.workers.team import Steps
from gastgraph.settings import Destination
from kg_pipeline.reader import open_release
from kg_pipeline.record.catalogue import open_catalogue
from kg_pipeline.record.location import locate
from kg_pipeline.release.manifest import find_manifest
from shapes.breaker import Unavailable

# A turn makes thousands of objects that go by themselves. Python's default of 700 would sweep them again and again.
OBJECTS_PER_COLLECTION = 20_000


class Bot(Protocol):
    """What a job gets, in whichever process it runs."""

    @property
    def assistant(self) -> Assistant: ...

    @property
    def turns(self) -> Turns: ...


class Workers(NamedTuple):
    origin: Origin
    size: int


class _WorkersBot(NamedTuple):
    assistant: Assistant
    turns: Turns


def set_aside_origin(destination: Destination, not_inherited: Collection[int] = ()) -> Origin:
    """Raises Unavailable or OSError where there can be no workers."""
    if not can_have_workers():
        raise Unavailable("worker processes need Linux")
    languages = find_manifest(destination.state).locale.languages
    _disconnect(destination)
    return Origin(partial(_load_common_parts, languages), not_inherited)


def steps_of(destination: Destination, now: datetime | None, open_assistant: Callable[[], Assistant]) -> Steps:
    return Steps(partial(_open, destination, open_assistant), partial(_start, destination, now), _report)


def outages_of(assistant: Assistant) -> dict[str, bool]:
    """Whether each outside service that it uses is failing."""
    quantities, store = assistant.knowledge.quantities, assistant.release.outside
    failing = {"duckling": quantities.breaker.is_down} if isinstance(quantities, DucklingReader) else {}
    model = assistant.knowledge.language_model
    failing |= {"language_model": model.breaker.is_down} if isinstance(model, LimitedModel) else {}
    return failing | ({"store": store.is_down} if store else {})


def _load_common_parts(languages: Collection[str], _: None) -> None:
    threadpool_limits(1)
    shared_encoder()
    foreign.warm_up()
    scores.warm_up()
    strange_words.warm_up()
    for language in languages:
        zipf("", language)
        grammar_of(language)
        cues_of(language)
        cue_list("journeys", language)
        cue_list("plans", language)
    gc.freeze()  # a collection writes to every object that it looks at, which would copy the shared pages


def load_lasting_parts(destination: Destination, release_id: str, _: None) -> None:
    """In the origin: what the next release will probably have too, and so need not load."""
    gc.disable()  # all that is made here stays, and guests wait for it
    try:
        EmbeddedReader(tuple(linker_for(open_release(destination.state, release_id)).spellings))
    finally:
        _disconnect(destination)
        gc.enable()
        gc.collect()  # a former linker, and the files that a fork must not have open


def _open(destination: Destination, open_assistant: Callable[[], Assistant], _: None) -> Assistant:
    """This must not query the graph: the store starts threads. Its files are shared all the same."""
    gc.disable()
    assistant = open_assistant()
    assistant.knowledge.load_tables()
    threadpool_limits(1)
    _disconnect(destination)
    gc.freeze()
    return assistant


def _start(destination: Destination, now: datetime | None, assistant: Assistant) -> Bot:
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    gc.enable()
    assistant.warm_up()
    assistant.executor.actions.update(dict.fromkeys(assistant.additions.actions, _leave_to_server))
    return _WorkersBot(assistant, Turns(destination, now, in_worker=True))


def _leave_to_server(*_: object) -> NoReturn:
    """A destination's own actions may keep state or connections in their modules."""
    raise OnlyInServer


def _report(bot: Bot) -> dict[str, bool]:
    return outages_of(bot.assistant)


def _disconnect(destination: Destination) -> None:
    if location := locate(destination.state):
        open_catalogue(location).dispose()
