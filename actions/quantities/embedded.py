"""The default reader, which needs only the language files."""

from collections.abc import Sequence
from datetime import datetime

from actions.quantities.amounts import amount_of
from actions.quantities.compounds import split_tokens
from actions.quantities.frames import Frame, MisreadingError
from actions.quantities.grammar import grammar_of
from actions.quantities.matching import Chart, Match
from actions.quantities.periods import period_of
from actions.quantities.values import Ordinal, Quantity, Value


class EmbeddedReader:
    """Reads from left to right, and takes the longest reading that makes sense at each place."""

    def __init__(self, languages: Sequence[str]) -> None:
        self._grammars = {language: grammar_of(language) for language in languages}
        self._default = self._grammars[languages[0]]

    def read(self, text: str, language: str, now: datetime) -> list[Quantity]:
        grammar = self._grammars.get(language, self._default)
        tokens = split_tokens(text, grammar)
        chart = Chart(tokens, text)
        quantities = []
        at = 0
        while at < len(tokens):
            end, value = at, None
            if chart.keys[at] in grammar.reading.openers:
                end, value = _best(grammar.reading.match(chart, at), now)
                chart.found.clear()  # keeps memory flat on a long text
            if value is not None:
                quantities.append(Quantity(tokens[at].start, tokens[end - 1].end, value))
            at = max(end, at + 1)
        return quantities


def _best(matches: list[Match], now: datetime) -> tuple[int, Value | None]:
    """Where the best match ends, and its value. Idioms and impossible dates use up their words and have none."""
    impossible_end = 0
    for end, fields in sorted(matches, key=lambda match: -match[0]):
        if end < impossible_end:
            break
        try:
            return end, _value(Frame(fields), now)
        except MisreadingError:
            continue
        except (ValueError, OverflowError):
            impossible_end = end
    return impossible_end, None


def _value(frame: Frame, now: datetime) -> Value | None:
    match frame.text("kind"):
        case "period":
            return period_of(frame, now)
        case "amount":
            return amount_of(frame)
        case "ordinal":
            return Ordinal(frame.whole("position"))
    return None
