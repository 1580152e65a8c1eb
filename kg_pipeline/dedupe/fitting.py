"""Fits the weights to labelled pairs: a logistic regression that is pulled towards the weights it starts from."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from kg_pipeline.dedupe.comparison import Comparison
from kg_pipeline.dedupe.config import Weights

_Vector = NDArray[np.float64]


def fit_weights(examples: Sequence[tuple[Comparison, bool]], start: Weights, freedom: float) -> Weights:
    """`freedom` is the variance of each weight around its start. No weight changes its sign."""
    examples = [example for example in examples if not example[0].conflict]
    if not freedom or not examples:
        return start
    given = start.model_dump()
    origin = np.array(list(given.values()))
    evidence = np.array([[comparison.evidence.get(name, 0.0) for name in given] for comparison, _ in examples])
    matches = np.array([match for _, match in examples], dtype=float)

    def loss(weights: _Vector) -> tuple[float, _Vector]:
        odds, moved = evidence @ weights, weights - origin
        value = np.sum(np.logaddexp(0, odds) - matches * odds) + moved @ moved / (2 * freedom)
        return float(value), evidence.T @ (expit(odds) - matches) + moved / freedom

    bounds = [(0, None) if weight > 0 else (None, 0) for weight in Weights().model_dump().values()]
    fitted = minimize(loss, origin, jac=True, bounds=bounds).x
    return Weights(**{name: round(float(weight), 3) for name, weight in zip(given, fitted, strict=True)})
