"""Asks an extractive question-answering model for what patterns did not find. The model comes from the caller."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from kg_pipeline.enrichment.hours import HOURS_KEY
from kg_pipeline.enrichment.model import Candidate, Extractor, Origin
from kg_pipeline.enrichment.prose import candidate
from kg_pipeline.enrichment.things import Thing
from kg_pipeline.enrichment.values import Normaliser

LEAST_CONFIDENCE = 0.2


class Span(NamedTuple):
    start: int
    end: int
    confidence: float


Ask = Callable[[str, str], Span]  # takes a question and a text


def answers(
    ask: Ask,
    thing: Thing,
    keys: Iterable[str],
    text: str,
    language: str,
    where: tuple[Origin, str, str],
    normaliser: Normaliser,
) -> Iterator[Candidate]:
    """The model always returns a span, so an answer counts only if it reads as a value of the property."""
    questions = next((of.questions for of in normaliser.words if of.language == language.partition("-")[0]), {})
    for key in sorted(questions.keys() & set(keys)) if any(map(str.isdigit, text)) else ():
        start, end, confidence = ask(questions[key].format(name=thing.name, town=" ".join(thing.town[:1])), text)
        reading = normaliser.prose(key, text[start:end], language) if confidence >= LEAST_CONFIDENCE else None
        if reading and reading.property == key and reading.value and not reading.doubts:
            doubts = ("The model picked these words alone; look for exceptions",) if key == HOURS_KEY else ()
            reading = replace(reading, start=start, end=end, doubts=doubts)
            found = candidate(thing.iri, reading, text, where, Extractor.MODEL, language)
            yield replace(found, confidence=round(confidence, 2))
