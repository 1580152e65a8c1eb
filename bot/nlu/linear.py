"""Logistic regression over named features and an optional vector. Serving it needs only NumPy."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from actions.encoder import Vectors

Features = Mapping[str, float]


@dataclass(frozen=True)
class LinearModel:
    labels: list[str]
    rows: dict[str, int]  # the row of `weights` for each feature; the vector's rows follow them
    weights: Vectors
    bias: Vectors

    @classmethod
    def fit(
        cls,
        samples: Sequence[Features],
        labels: Sequence[str],
        *,
        strength: float,
        vectors: Vectors | None = None,
        importance: Sequence[float] | None = None,
    ) -> Self:
        """The sparse and the dense part are multiplied apart, which is twice as quick as one sparse matrix."""
        from scipy import sparse
        from scipy.optimize import minimize

        seen = Counter(name for sample in samples for name in sample)
        rows = {name: row for row, name in enumerate(sorted(name for name, count in seen.items() if count > 1))}
        cells = [(value, at, rows[it]) for at, own in enumerate(samples) for it, value in own.items() if it in rows]
        values, *places = np.array(cells, "f4").reshape(-1, 3).T
        named = sparse.csr_array((values, np.array(places, "i4")), shape=(len(samples), len(rows)))
        dense = np.zeros((len(samples), 0), "f4") if vectors is None else vectors
        classes, wanted = np.unique(labels, return_inverse=True)
        counts = np.ones(len(samples), "f4") if importance is None else np.array(importance, "f4")
        shares, each = counts / counts.sum(), np.arange(len(samples))
        # Two labels share one difference, which both their columns would otherwise halve the penalty for.
        penalty = (2 if len(classes) == 2 else 1) / (strength * float(counts.sum()))

        def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            table = flat.reshape(-1, len(classes)).astype("f4")
            scores = named @ table[: len(rows)] + dense @ table[len(rows) : -1] + table[-1]
            scores -= scores.max(axis=1, keepdims=True)
            errors = np.exp(scores)
            totals = errors.sum(axis=1)
            missed = (np.log(totals) - scores[each, wanted]).astype("f8") @ shares
            errors *= (shares / totals)[:, None]
            errors[each, wanted] -= shares
            slope = np.vstack([named.T @ errors, dense.T @ errors, errors.sum(axis=0)])
            slope[:-1] += penalty * table[:-1]
            return float(missed + penalty / 2 * np.square(flat[: -len(classes)]).sum()), slope.ravel().astype("f8")

        start = np.zeros((len(rows) + dense.shape[1] + 1) * len(classes))
        fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options={"gtol": 2e-4, "maxiter": 1000})
        table = fitted.x.reshape(-1, len(classes)).astype("f4")
        return cls(classes.tolist(), rows, table[:-1], table[-1])

    def predict(
        self, features: Features, vector: Vectors | None = None, among: Collection[str] | None = None
    ) -> dict[str, float]:
        """The probability of each label, the likeliest first."""
        rows = self.rows
        known = [name for name in features if name in rows]
        values = np.array([features[name] for name in known], "f4")
        scores = self.bias + values @ self.weights.take(np.array([rows[name] for name in known], np.intp), axis=0)
        if vector is not None:
            scores = scores + vector @ self.weights[len(self.rows) :]
        plain = scores.tolist()  # for so few numbers, NumPy's calls cost more than they save
        highest = max(plain)
        odds = {label: math.exp(score - highest) for label, score in zip(self.labels, plain, strict=True)}
        if among is not None:
            odds = {label: odds.get(label, 0.0) for label in among}
        total = sum(odds.values()) or 1.0
        return {label: odds[label] / total for label in sorted(odds, key=odds.__getitem__, reverse=True)}

    def persist(self, file: Path) -> None:
        features = "\n".join(sorted(self.rows, key=self.rows.__getitem__)).encode()
        arrays = {"labels": self.labels, "features": np.frombuffer(features, np.uint8)}
        np.savez(file, weights=self.weights, bias=self.bias, **arrays)  # type: ignore[arg-type]

    @classmethod
    def load(cls, file: Path) -> Self:
        with np.load(file) as stored:
            rows = {name: row for row, name in enumerate(stored["features"].tobytes().decode().split("\n"))}
            return cls(stored["labels"].tolist(), rows, stored["weights"], stored["bias"])
