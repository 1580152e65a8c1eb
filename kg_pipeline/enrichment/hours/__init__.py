"""Opening hours in prose, with their seasons, holidays and exceptions. A line that is not understood is a doubt."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from kg_pipeline.enrichment.hours.clauses import TWELVE_AM, Opening, read_clauses
from kg_pipeline.enrichment.hours.schedule import Schedule
from kg_pipeline.enrichment.hours.seasons import UnclearError
from kg_pipeline.enrichment.hours.tokens import Token, kinds_of, read_tokens
from kg_pipeline.enrichment.model import TYPO, Reading
from kg_pipeline.enrichment.words import Words
from kg_pipeline.formats.hours import read_hours

HOURS_KEY = "hours"
MAX_LENGTH = 2000

_PART = re.compile(r"\([^()\n]*\)|[^()\n;]+")
_HAS_TIME = re.compile(r"t|[nN][cm]|c[nN]|n-[nN]")


def read_prose_hours(text: str, languages: Sequence[Words], *, needs_days: bool = False) -> Reading:
    """In the first language that explains it all. With `needs_days`, bare times are not taken to hold every day."""
    if len(text) > MAX_LENGTH:
        return Reading(HOURS_KEY, "", 0, len(text), (f"It is longer than {MAX_LENGTH:,} characters",))
    readings = []
    for words in languages:
        readings.append(_Reader(words).read(text, needs_days))
        if not readings[-1].doubts:
            return readings[-1]
    # A plain week may be in a language that has no words here, or run past midnight.
    values = [token.value for token in read_tokens(text, languages[0])]
    if TWELVE_AM not in map(list, pairwise(values)) and (weekly := read_hours([text])):
        return Reading(HOURS_KEY, weekly, 0, len(text))
    mended = _Reader(languages[0]).read(languages[0].hours.without_typos(text), needs_days)
    if not mended.doubts:
        return Reading(HOURS_KEY, mended.value, 0, len(text), (TYPO,))
    return min(readings, key=lambda reading: (not reading.value, len(reading.doubts)))


class _Reader:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._schedule = Schedule()
        self._doubts: list[str] = []
        self._under_aside = False  # below a heading such as "Guided tours"
        self._after_aside = False
        self._awaits_dates = False  # below a heading such as "Summer"

    def read(self, text: str, needs_days: bool) -> Reading:
        for part in (found[0].strip() for found in _PART.finditer(text)):
            tokens = self._without_asides(part, read_tokens(part.strip("()"), self._words))
            try:
                self._take(part, tokens)
            except UnclearError:
                self._doubts.append(f"Not understood: {part}")
        value = ""
        with suppress(UnclearError):
            value = self._schedule.written() if self._schedule.names_days or not needs_days else ""
        if value not in ("", "24/7") and self._schedule.is_bare:
            self._doubts.append("It names no days")
        if not value and not self._doubts:
            self._doubts.append("It does not say plainly which times hold on which days")
        return Reading(HOURS_KEY, value, 0, len(text), tuple(self._doubts))

    def _take(self, part: str, tokens: list[Token]) -> None:
        if tokens and tokens[0].kind == "V":
            self._awaits_dates, tokens = True, tokens[1:]
        for clause in read_clauses(tokens):
            if isinstance(clause, Opening):
                is_bracketed_season = part.startswith("(") and clause.season and not (clause.spans or clause.says_open)
                if self._awaits_dates and clause.season:
                    self._awaits_dates = False
                elif self._awaits_dates or is_bracketed_season:
                    raise UnclearError
                if self._under_aside and clause.spans:
                    raise UnclearError
            elif self._awaits_dates:
                raise UnclearError
            self._schedule.add(clause)

    def _without_asides(self, part: str, tokens: list[Token]) -> list[Token]:
        """Tours, groups, appointments at other times, fees and the last entry do not change when one can walk in."""
        tokens = list(_without_last_entry(tokens))
        kinds, has_times = kinds_of(tokens), self._schedule.has_times
        follows_aside, self._after_aside = self._after_aside, True
        is_timeless = not (_HAS_TIME.search(kinds) or re.search("[WMFPd]", kinds))
        if "X" not in kinds:
            if kinds.startswith("G") and (not part.startswith("(") or "R" in kinds):
                is_complete = _HAS_TIME.search(kinds) or ("R" in kinds and has_times)
                self._under_aside |= part.endswith(":") or not is_complete
                return []
            if has_times and is_timeless and "R" in kinds and "!" not in kinds and re.search("[G|Y]", kinds):
                return []
            if part.startswith("(") and re.fullmatch(r"\$f?[cntm]*", kinds):
                return []
            if is_timeless and ("A" in kinds or (follows_aside and part.startswith("("))):
                return []
        # "…, tours on request" at the end of a line
        if (tail := re.search(r",G[^XtcmW]*R[^XtcmW]*$|\|[?>]*R$", kinds)) and _HAS_TIME.search(kinds):
            return tokens[: tail.start()]
        self._after_aside = follows_aside and not tokens
        return tokens


def _without_last_entry(tokens: list[Token]) -> Iterator[Token]:
    start = 0
    for found in re.finditer(r"L[^,XWMFPd]*", kinds_of(tokens)):
        yield from tokens[start : found.start()]
        start = found.end()
    yield from tokens[start:]
