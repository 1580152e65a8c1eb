"""Adjusts a few weights to what the data at hand shows, without labels."""

from collections import Counter
from collections.abc import Mapping
from math import log

from kg_pipeline.dedupe.comparison import Comparison, site_difference

_SURE = 3.0  # log-odds
_PRIOR_PAIRS = 10  # pairs assumed beforehand on the cautious side, so that a few pairs change little
_WRONG_LINK_COST = 2  # a wrong link costs more than a missed one
_MAX_SHIFT = 2.0
# Evidence of a difference, and the evidence that shows the property to be there at all.
_DIFFERENCES = {"phone_differs": "phone_same", "point_differs": "point_same", "class_differs": "prior"}


class Calibration:
    def __init__(self) -> None:
        self._agreeing, self._differing = Counter[str](), Counter[str]()

    @classmethod
    def heeds(cls, comparison: Comparison, log_odds: float) -> bool:
        if "name_equal" not in comparison.evidence and log_odds <= _SURE:
            return False
        (trial := cls()).count(comparison, log_odds)
        return bool(trial._agreeing or trial._differing)

    def count(self, comparison: Comparison, log_odds: float) -> None:
        evidence = comparison.evidence
        if "name_equal" in evidence and "same_source" not in evidence:
            if "unplaced" not in evidence and comparison.name_count <= 2:
                (self._agreeing if log_odds > 0 else self._differing)["name_alone"] += 1
            elif "unplaced" in evidence and comparison.name_count <= 3:
                # Where chance gives two things one name, it also gives some names to three.
                (self._agreeing if comparison.name_count <= 2 else self._differing)["name_alone"] += 1
            if site_difference(evidence) and ("phone_apart" in evidence or "phone_differs" in evidence):
                (self._differing if "phone_differs" in evidence else self._agreeing)["phone_apart"] += 1
        if log_odds > _SURE:
            self._differing.update(name for name in _DIFFERENCES if name in evidence)
            self._agreeing.update(name for name, of in _DIFFERENCES.items() if of in evidence and name not in evidence)

    def adjust(self, weights: Mapping[str, float], *, two_graphs: bool) -> dict[str, float]:
        # A name alone is worth more where equal names prove to be one place, and less where many things share a name.
        same, other = self._agreeing["name_alone"], self._differing["name_alone"]
        shift = log((same + _PRIOR_PAIRS) / (_WRONG_LINK_COST * other + _PRIOR_PAIRS))
        adjusted = {"name_alone": weights["name_alone"] + max(-_MAX_SHIFT, min(_MAX_SHIFT, shift))}
        # Branches may share a telephone. Where namesakes prove to have their own, a shared one is more likely a
        # corner house or a misplaced pin.
        rarity = log(1 + self._differing["phone_apart"] / (self._agreeing["phone_apart"] + 1))
        adjusted["phone_apart"] = weights["phone_apart"] + min(_MAX_SHIFT, rarity)
        if two_graphs:
            # Where sure pairs nearly always agree on a value, as when one graph is a copy, a difference says more.
            for name in _DIFFERENCES:
                differing = self._differing[name] + _PRIOR_PAIRS
                adjusted[name] = min(weights[name], log(differing / (differing + self._agreeing[name])))
        return adjusted
