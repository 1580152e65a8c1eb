"""Learns a configuration from labelled pairs in a seeded, time-boxed Optuna study."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import hypot
from time import monotonic

import optuna

from kg_pipeline.dedupe.clustering import cluster
from kg_pipeline.dedupe.config import Aim, Config, Weights
from kg_pipeline.dedupe.corpus import Corpus, IdPair
from kg_pipeline.dedupe.decision import Problem
from kg_pipeline.dedupe.fitting import fit_weights
from kg_pipeline.dedupe.prefilter import Link
from kg_pipeline.dedupe.samplers import SPACE, Position, Sampler, hand_over

_FOLDS = 3
_USUAL_FREEDOM = 0.3  # barely moves weights that were right, so it needs no significance test
_TRIALS = 50  # for each sampler
_SIGNIFICANCE = 2.2  # standard deviations; the best of many trials gains this much on a few labels by chance
_STEP_COST = 0.05  # pairs for each step away from the start, so that the nearest of equals wins


@dataclass(frozen=True)
class Learned:
    config: Config
    before: float  # the aim's F-score on the labels, cross-validated
    after: float
    trials: int


def learn(
    corpus: Corpus,
    labels: Mapping[IdPair, bool],
    start: Config | None = None,
    *,
    aim: Aim = Aim.F1,
    seconds: float = 30,
    samplers: Sequence[Sampler] = tuple(Sampler),
    seed: int = 0,
) -> Learned:
    """The same input and seed give the same result, unless time runs out. Without a match, nothing is learned."""
    deadline = monotonic() + seconds
    start = start or aim.default()
    known = {link: match for pair, match in sorted(labels.items()) if (link := corpus.link(pair))}
    if not any(known.values()):
        return Learned(start, 0, 0, 0)
    scorer = _Scorer(corpus, known, start, aim, seed)
    given = start.model_dump() | {"freedom": _USUAL_FREEDOM}
    initial = {name: min(range(len(of)), key=lambda at: abs(of[at] - given[name])) for name, of in SPACE.items()}
    one_pair = 1 / (2 * sum(known.values()))

    def settings(position: Position) -> tuple[Config, float]:
        moved = {name: SPACE[name][at] for name, at in position.items() if at != initial[name]}
        freedom = moved.pop("freedom", _USUAL_FREEDOM)
        return Config.model_validate(start.model_dump() | moved), freedom

    def objective(trial: optuna.Trial) -> float:
        position = {name: trial.suggest_int(name, 0, len(values) - 1) for name, values in SPACE.items()}
        steps = sum(abs(position[name] - initial[name]) for name in SPACE)
        return scorer.score(*settings(position)) - one_pair * _STEP_COST * steps

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize")
    study.enqueue_trial(initial)
    study.optimize(objective, n_trials=1)
    for done, kind in enumerate(samplers):
        if (share := (deadline - monotonic()) / (len(samplers) - done)) > 0:
            hand_over(study, kind, seed)
            study.optimize(objective, n_trials=_TRIALS, timeout=share)
    config, freedom = settings(study.best_params)
    if not scorer.is_significant(config, freedom):
        config, freedom = settings(initial)
    before, after = scorer.score(start, 0), scorer.score(config, freedom)
    return Learned(config.model_copy(update={"weights": scorer.fit(freedom, None)}), before, after, len(study.trials))


class _Scorer:
    """Scores a configuration by running detection around the labelled records, with weights fitted on other folds."""

    def __init__(self, corpus: Corpus, known: dict[Link, bool], start: Config, aim: Aim, seed: int) -> None:
        self._corpus, self._start, self._aim = corpus, start, aim
        self._labelled = sorted({number for link in known for number in link})
        self._compare = cache(corpus.compare)
        self._candidates, self.fit, self._found = cache(self._prefilter), cache(self._fit), cache(self._detect)
        if all(known.values()):
            known = self._implied(known) | known
        self._known = known
        # Folds are by record, so that a match is held out together with its rivals.
        order = random.Random(seed).sample(self._labelled, len(self._labelled))
        folds = {number: at % _FOLDS for at, number in enumerate(order)}
        self._folds = {link: folds.get(link[0], folds.get(link[1])) for link in known}

    def _implied(self, matches: dict[Link, bool]) -> dict[Link, bool]:
        """Where only matches are listed, a listed record's other candidates stand for the non-matches."""
        group = {number: of[0] for of in cluster({}, lambda *_: False, matches) for number in of}
        found = self._candidates(self._start.candidates, self._start.radius)
        return {link: group.get(link[0]) == group.get(link[1]) for link in sorted(found)}

    def _prefilter(self, candidates: int, radius: float) -> set[Link]:
        return self._corpus.candidates(Config(candidates=candidates, radius=radius), self._labelled)

    def _fit(self, freedom: float, held_out: int | None) -> Weights:
        examples = [
            (self._compare(*link), match) for link, match in self._known.items() if self._folds[link] != held_out
        ]
        return fit_weights(examples, self._start.weights, freedom)

    def _detect(self, config: Config, freedom: float) -> set[Link]:
        candidates = [(link, self._compare(*link)) for link in self._candidates(config.candidates, config.radius)]
        problem = Problem(candidates, self._compare, self._corpus.split)
        found: set[Link] = set()
        for fold in range(_FOLDS) if freedom else [None]:
            decision = self._corpus.steps.decide(
                problem, config.model_copy(update={"weights": self.fit(freedom, fold)})
            )
            linked = self._known.keys() & self._corpus.links_within(decision.clusters)
            found.update(link for link in linked if fold in (None, self._folds[link]))
        return found

    def is_significant(self, config: Config, freedom: float) -> bool:
        """A sign test on the pairs that the configuration decides otherwise than the first trial does."""
        found = self._found(config, freedom)
        gains = [
            (self._aim.beta**2 if self._known[link] else 1) * (1 if (link in found) == self._known[link] else -1)
            for link in found ^ self._found(self._start, _USUAL_FREEDOM)
        ]
        return sum(gains) > _SIGNIFICANCE * hypot(*gains)

    def score(self, config: Config, freedom: float) -> float:
        found = self._found(config, freedom)
        right = sum(self._known[link] for link in found)
        recall_weight = self._aim.beta**2
        return (1 + recall_weight) * right / (recall_weight * sum(self._known.values()) + len(found))
