"""The gates that judge one source: against fixed limits, and against its figures in the last release."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from gastgraph.assessing.evidence import WHOLE_RECORDS, Evidence
from gastgraph.assessing.verdict import Fault
from gastgraph.settings.releases import Gate, GateSettings

FEWEST = 5  # a change to fewer values or records than this is no pattern
_Found = tuple[str, str, dict[str, int | float | str]]  # a fault's message, code and values


def beyond_limits(source: str, now: Evidence, settings: GateSettings) -> Iterator[Fault]:
    values, unreadable = now.values.total(), now.unreadable.total
    constructs, errors = now.lasting.constructs + now.volatile.constructs, now.lasting.errors + now.volatile.errors
    shares = (
        (Gate.SYNTAX, "max_unreadable", unreadable, values + unreadable, "values cannot be read"),
        (Gate.CONSTRUCTS, "max_construct_errors", errors, constructs, "constructs fail a test"),
        (Gate.SHAPES, "max_violations", now.left_out.total, values, "values violate the shapes"),
    )
    for gate, setting, count, among, what in shares:
        if (limit := getattr(settings, setting)) is not None and count > limit * among:
            message = f"{count:,} of {among:,} {what}; `{setting}` is {limit * 100:g}%"
            yield Fault(gate, message, source, "limit", {"found": count, "among": among, "share": limit})


@dataclass(frozen=True)
class Comparison:
    source: str
    before: Evidence
    now: Evidence
    settings: GateSettings
    today: str

    def faults(self) -> Iterator[Fault]:
        for gate, found in (
            (Gate.SYNTAX, self._syntax()),
            (Gate.CONSTRUCTS, self._constructs()),
            (Gate.SHAPES, self._shapes()),
            (Gate.SIZE, self._size()),
            (Gate.SIZE, self._volatile_size()),
            (Gate.QUALITY, self._shifts()),
        ):
            yield from (Fault(gate, message, self.source, code, values) for message, code, values in found)

    def _syntax(self) -> Iterator[_Found]:
        # Summed, since a rule is known by its line, which moves when the mapping is edited.
        was, found = self.before.unreadable.total, self.now.unreadable.total
        if self._has_risen(was, self.before.records, found, self.now.records):
            example = self.now.unreadable.commonest_example
            message = f"{found:,} values cannot be read, against {was:,} before; such as {example}"
            yield message, "unreadable", {"was": was, "found": found}

    def _constructs(self) -> Iterator[_Found]:
        before, now = (Counter(of.lasting.failed) + Counter(of.volatile.failed) for of in (self.before, self.now))
        for test, found in now.items():
            is_known = test in self.before.lasting.failed
            if is_known and self._has_risen(before[test], self.before.records, found, self.now.records):
                example = (self.now.volatile.examples | self.now.lasting.examples)[test][:60]
                message = f"{found:,} constructs fail {test}, against {before[test]:,} before; such as {example!r}"
                yield message, "odd", {"was": before[test], "found": found, "example": example}

    def _shapes(self) -> Iterator[_Found]:
        before, now = ({WHOLE_RECORDS: of.records, **of.values} for of in (self.before, self.now))
        for key, found in self.now.left_out.counts.items():
            was = self.before.left_out.counts.get(key, 0)
            if key in before and key in now and self._has_risen(was, before[key], found, now[key]):
                what = "records" if key == WHOLE_RECORDS else f"values of {key}"
                example = self.now.left_out.examples[key]
                message = f"{found:,} of {now[key]:,} {what} are left out, against {was:,} before; such as {example}"
                code = "records left out" if key == WHOLE_RECORDS else "values left out"
                yield message, code, {"was": was, "found": found, "among": now[key], "property": key}

    def _size(self) -> Iterator[_Found]:
        if self.before.served is None or self.now.served is None:
            return
        before, now = self.before.lasting, self.now.lasting
        # A feed may drop the events that are over.
        over = before.share_over_on(self.today)
        still_due = 1 - max(0.0, over - now.share_over_on(self.today) * now.records / (before.records or 1))
        sizes = {
            "records served": (self.before.served, self.now.served),
            "different names": (before.names, now.names),
            **{f"values of {key}": (count, now.values.get(key, 0)) for key, count in before.values.items()},
        }
        for what, (was, found) in sizes.items():
            lost = was * still_due - found
            if lost >= FEWEST and lost > self.settings.max_loss * was * still_due:
                key = what.removeprefix("values of ")
                code = "fewer values" if key != what else "fewer names" if what == "different names" else "fewer"
                yield f"{what} fell from {was:,} to {found:,}", code, {"was": was, "found": found, "property": key}
                if what == "records served":
                    return  # all else fell with them

    def _volatile_size(self) -> Iterator[_Found]:
        """By records alone: a single property, such as the depth of snow, may well go."""
        was, found = self.before.volatile.records, self.now.volatile.records
        if was - found >= FEWEST and was - found > self.settings.max_loss * was:
            yield f"records with volatile facts fell from {was:,} to {found:,}", "fewer", {"was": was, "found": found}

    def _shifts(self) -> Iterator[_Found]:
        """Cents for euros, or kilometres for metres. Of volatile numbers only prices: snow depth varies more."""
        before, now = (
            of.lasting.medians
            | {key: of.volatile.medians[key] for key in of.volatile.medians if key in of.volatile.prices}
            for of in (self.before, self.now)
        )
        for key in sorted(before.keys() & now.keys()):
            was, found, most = before[key], now[key], self.settings.max_shift
            enough = min(self.before.values[key], self.now.values[key]) >= FEWEST
            if enough and was > 0 and not was / most <= found <= was * most:
                message = f"the median of {key} went from {was:,.15g} to {found:,.15g}"
                yield message, "shift", {"was": was, "found": found, "property": key}

    def _has_risen(self, was: int, among_before: int, found: int, among_now: int) -> bool:
        excess = found - was * among_now / among_before
        return excess >= FEWEST and excess > self.settings.max_rise * among_now
