"""The search space of the study, and the samplers that can be chained in it."""

import random
from enum import StrEnum, auto
from typing import Any

from optuna import Study
from optuna.distributions import BaseDistribution, IntDistribution
from optuna.samplers import GridSampler, NSGAIISampler, RandomSampler
from optuna.trial import FrozenTrial

# Each setting's values in order. A trial picks a position, so that neighbours are alike.
SPACE: dict[str, tuple[float, ...]] = {
    "candidates": (3, 5, 10, 20),
    "radius": (250, 500, 1000, 2000),
    "threshold": tuple(step / 20 for step in range(1, 20)),
    "twin_allowance": (0, 1.5, 3, 6),
    "freedom": (0, 0.3, 1, 3, 10),  # how far the weights may move from those given
}
Position = dict[str, int]


class Sampler(StrEnum):
    GRID = auto()
    LOCAL = auto()
    GENETIC = auto()


def hand_over(study: Study, kind: Sampler, seed: int) -> None:
    """Sets the study's sampler, which continues from the best trial so far."""
    best = study.best_params
    if kind is Sampler.LOCAL:
        study.sampler = _Neighbours(seed)
    elif kind is Sampler.GENETIC:
        study.sampler = _Genetic(seed)
    else:
        coarse = {"threshold": range(1, len(SPACE["threshold"]), 2), "freedom": range(len(SPACE["freedom"]))}
        study.sampler = GridSampler({name: list(coarse.get(name, [best[name]])) for name in SPACE}, seed=seed)


class _Genetic(NSGAIISampler):
    """NSGA-II uses only its own trials, so its first generation takes half of its settings from the best trial."""

    def __init__(self, seed: int) -> None:
        super().__init__(population_size=10, seed=seed)
        self._random = random.Random(seed)

    def sample_independent(
        self, study: Study, trial: FrozenTrial, param_name: str, param_distribution: BaseDistribution
    ) -> Any:
        if self._random.random() < 0.5:
            return study.best_params[param_name]
        return super().sample_independent(study, trial, param_name, param_distribution)


class _Neighbours(RandomSampler):
    """Hill climbing: the best trial so far, with some of its settings moved by one step."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._random = random.Random(seed)

    def sample_independent(
        self, study: Study, trial: FrozenTrial, param_name: str, param_distribution: BaseDistribution
    ) -> int:
        assert isinstance(param_distribution, IntDistribution)
        moved: int = study.best_params[param_name] + self._random.choice((-1, 0, 0, 0, 1))
        return max(param_distribution.low, min(param_distribution.high, moved))
