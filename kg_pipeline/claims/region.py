"""The records, keys and entities that a run works on: all of them, or those that a change reaches.

Terms that can only be worked on together are tied, and a region holds whole groups of tied terms. A stage that finds
that it needs or affects a term outside says so, and the run starts again with a wider region.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NoReturn, TypeVar

from kg_pipeline.memo import Memo, empty_memo

_Vote = TypeVar("_Vote")
_Verdict = TypeVar("_Verdict")


class TooNarrow(Exception):
    def __init__(self, missing: set[str]) -> None:
        self.missing = missing


class ReachesFar(Exception):
    """Only a run on everything gives the right result, or it is quicker."""


class Region:
    """Without `terms`, it is everything. `memo` holds the last run."""

    def __init__(self, memo: Memo | None = None, terms: Iterable[str] | None = None) -> None:
        self.memo = memo = memo or empty_memo()
        self.is_whole = terms is None
        self.terms: set[str] = set()
        self._leaders, self._led = memo.table("leaders"), memo.table("tied terms")
        for term in terms or ():
            if term not in self.terms:
                self.terms.update(self._led.get(self._leaders.get(term) or term) or [term])
        self._groups: dict[str, list[str]] = {}
        self._missing: set[str] = set()

    def __contains__(self, term: str) -> bool:
        return self.is_whole or term in self.terms

    def need(self, terms: Iterable[str]) -> None:
        if not self.is_whole:
            self._missing.update(term for term in terms if term not in self.terms)

    def tie(self, one: str, other: str) -> None:
        if one == other:
            return
        self.need((one, other))
        small, large = self._groups.setdefault(one, [one]), self._groups.setdefault(other, [other])
        if small is not large:
            small, large = (small, large) if len(small) < len(large) else (large, small)
            large += small
            for term in small:
                self._groups[term] = large

    def tie_if_touched(self, terms: Iterable[str]) -> None:
        if any(map(self.__contains__, terms := list(terms))):
            for term in terms:
                self.tie(terms[0], term)

    def leader(self, term: str) -> str:
        """The same for all terms that have been tied."""
        return self._groups[term][0] if term in self._groups else term

    def check(self) -> None:
        if self._missing:
            raise TooNarrow(self._missing)

    def give_up(self) -> NoReturn:
        self.check()  # what a narrow region finds may be wrong
        raise ReachesFar

    def poll(
        self, name: str, votes: Mapping[str, _Vote], judge: Callable[[Mapping[str, _Vote]], dict[str, _Verdict]]
    ) -> dict[str, _Verdict]:
        """For what depends on all things, such as a median. `votes` are the region's, and `judge` gets everyone's."""
        table, before = self.memo.table(f"votes on {name}"), self.memo.recall(f"verdicts on {name}", {})
        changed = votes if self.is_whole else {of: votes.get(of) for of in self.terms if votes.get(of) != table.get(of)}
        verdicts: dict[str, _Verdict] = before
        if changed:
            verdicts = judge({term: vote for term, vote in table.items() if term not in self} | dict(votes))
            self.need(term for term in before.keys() | verdicts.keys() if before.get(term) != verdicts.get(term))
            self.memo.keep(f"verdicts on {name}", verdicts)
        for term, vote in changed.items():
            table.put(term, vote)
        return {term: verdict for term, verdict in verdicts.items() if term in votes}

    def remember(self) -> None:
        for term in self.terms:
            self._leaders.put(term, None)
            self._led.put(term, None)
        for term, group in self._groups.items():
            if term == group[0]:
                self._led.put(term, group)
            else:
                self._leaders.put(term, group[0])
