"""A radial-kernel support vector machine whose time grows with the rows, and not with their square."""

from typing import Self

import numpy as np

LANDMARKS = 600
PENALTY = 0.5
_CHUNK = 1024


class NystromSVM:
    """The kernel of scikit-learn's `SVC()`, restricted to the span of some random training rows.

    The hinge's corner is rounded, so that a few Newton steps, all of them matrix products, solve it.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self:
        self.gamma = 1 / (x.shape[1] * x.var())
        self.landmarks = x[np.random.default_rng(self.seed).permutation(len(x))[:LANDMARKS]]
        values, vectors = np.linalg.eigh(self._kernel(self.landmarks))
        keep = values > 1e-7 * values[-1]
        whiten = (vectors[:, keep] / np.sqrt(values[keep])).astype(np.float32)
        features = np.ones((len(x), keep.sum() + 1), dtype=np.float32)
        for start in range(0, len(x), _CHUNK):
            features[start : start + _CHUNK, :-1] = self._kernel(x[start : start + _CHUNK], np.float32) @ whiten
        weights, self.converged = _solve(features, np.where(y, 1, -1).astype(np.float32), PENALTY)
        self.weights, self.intercept = whiten @ weights[:-1], weights[-1]
        return self

    def decision_function(self, x: np.ndarray) -> np.ndarray:
        parts = [self._kernel(x[start : start + _CHUNK]) @ self.weights for start in range(0, len(x), _CHUNK)]
        return np.concatenate(parts) + self.intercept

    def _kernel(self, x: np.ndarray, kind: type = np.float64) -> np.ndarray:
        # -gamma |a - b|² as one product, of (a, |a|², 1) and gamma (2b, -1, -|b|²).
        left = np.column_stack([x, np.square(x).sum(axis=1), np.ones(len(x))])
        marks = self.landmarks
        right = self.gamma * np.column_stack([2 * marks, -np.ones(len(marks)), -np.square(marks).sum(axis=1)])
        exponent = (left @ right.T).astype(kind, copy=False)
        # The floor keeps far rows out of the denormal numbers, on which matrix products crawl.
        return np.exp(exponent.clip(-40, 0, out=exponent), out=exponent)


def _solve(features: np.ndarray, sign: np.ndarray, penalty: float) -> tuple[np.ndarray, bool]:
    """Minimise |w|² / 2 + `penalty` times the sum of hinges, each rounded between margins of 0.5 and 1.5.

    Only rows on the rounded part shape the Hessian, so each step updates it for those that came or went. Starting
    from the solution on a fifth of the rows keeps them few.
    """

    def cost(weights: np.ndarray, slack: np.ndarray) -> float:
        rounded = slack.clip(0, 1)
        return float(weights @ weights / 2 + penalty * rounded @ (slack - rounded / 2))

    weights = _solve(features[::5], sign[::5], 5 * penalty)[0] if len(sign) > 50_000 else np.zeros(features.shape[1])
    slack = 1.5 - sign * (features @ weights.astype(np.float32)).astype(float)
    hessian, counted = np.eye(len(weights)), np.zeros(len(sign), dtype=bool)
    for _ in range(100):
        # At zero no row is on the rounded part, and a fifth of them stand in to give the first step its scale.
        curved = (slack > 0) & (slack < 1) if weights.any() else np.arange(len(sign)) % 5 == 0
        hessian += penalty * (_gram(features, curved & ~counted) - _gram(features, counted & ~curved))
        gradient = weights - penalty * ((sign * slack.clip(0, 1)).astype(np.float32) @ features)
        step, counted = -np.linalg.solve(hessian, gradient), curved
        before = cost(weights, slack)
        if -gradient @ step < 1e-5 * before:
            return weights, True
        shift = sign * (features @ step.astype(np.float32))
        for size in 0.5 ** np.arange(20):
            if cost(weights + size * step, slack - size * shift) < before:
                break
        weights, slack = weights + size * step, slack - size * shift
    return weights, False


def _gram(features: np.ndarray, rows: np.ndarray) -> np.ndarray:
    total = np.zeros((features.shape[1],) * 2)
    for chunk in np.array_split(np.flatnonzero(rows), 1 + rows.sum() // _CHUNK):
        part = features[chunk]
        total += part.T @ part
    return total
