"""Reads waiting messages together. It only fills caches, so that their turns are quicker and otherwise the same."""

from collections.abc import Iterable

from actions.answers.urgent.reading import without_names
from actions.encoder import shared_encoder
from actions.knowledge import Knowledge
from actions.parsing.message import Message
from actions.triage.scores import as_encoded
from shapes.entities import Intent
from shapes.folding import folded_words

_LONGEST = 200  # characters. Longer messages seldom share a length, and would hold up the first turn


def read_ahead(texts: Iterable[str], knowledge: Knowledge) -> None:
    """A third of the encoder's time for a message goes to reading its weights, which texts of one length share."""
    parser, linker = knowledge.parser, knowledge.linker
    typed = (it for it in dict.fromkeys(texts) if len(it) <= _LONGEST and folded_words(it) and it.lstrip()[0] != "/")
    sentences = [parser.segment(it, linker.language_of(it)) for it in typed]
    for_intents = knowledge.model.as_encoded(sentences)
    questions = (parser.parse(Message(intent=Intent.SEARCH, text=it.text), it.language) for it in sentences)
    shared_encoder().remember([*for_intents, *(as_encoded(without_names(it)) for it in questions)])
