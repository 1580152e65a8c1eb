"""Finds the passage of a thing's FAQ or description that answers a question."""

from actions.dialogue.subjects import is_own_kind
from actions.dialogue.turn import Turn
from actions.graph.passages import STAND_IN
from actions.graph.retrieval import Hit
from actions.parsing.pieces import Tag
from shapes.entities import Entity

LIKELY_QUOTE_SCORE = 0.55  # needed where the message may be no question at all
SURE_QUOTE_SCORE = 0.75  # needed where the message could as well mean something else


def is_covered(turn: Turn, thing: str, score: float = SURE_QUOTE_SCORE) -> bool:
    """Right after talk of one place, its FAQ takes what it covers well, whatever that would mean elsewhere."""
    hit = turn.state.on_focus and best_passage(turn, thing, free_text(turn))
    return bool(hit and hit.passage.question and hit.score >= score)


def best_passage(turn: Turn, thing: str, text: str) -> Hit | None:
    readings = turn.knowledge.linker.glossaries[turn.language].readings(text)
    return max(filter(None, (_passage(turn, thing, it) for it in readings)), key=lambda it: it.score, default=None)


def _passage(turn: Turn, thing: str, text: str) -> Hit | None:
    linker, language = turn.knowledge.linker, turn.language
    senses = (
        (word, linker.lexicon.meanings(word, language, whole=True)) for word in linker.telling_words(text, language)
    )
    words = [
        word
        for word, meanings in senses
        if not any(it.entity == Entity.KIND and not it.detail and is_own_kind(turn, thing, it.key) for it in meanings)
    ]
    return turn.knowledge.passages.answering(text, words, language, thing) if text else None


def free_text(turn: Turn) -> str:
    text = turn.question.message.text
    for named in reversed([it for it in turn.question.pieces if it.tag is Tag.NAME and it.things and it.text]):
        text = text[: named.start] + STAND_IN + text[named.end :]
    return " ".join(text.split())
