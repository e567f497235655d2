"""A radial-kernel support vector machine whose time grows with the rows, and not with their square."""

import warnings
from typing import Self

import numpy as np

LANDMARKS = 600
PENALTY = 0.5
_CHUNK = 4096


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
        weights = _solve(features, np.where(y, 1, -1).astype(np.float32))
        self.weights, self.intercept = whiten @ weights[:-1], weights[-1]
        return self

    def decision_function(self, x: np.ndarray) -> np.ndarray:
        parts = [self._kernel(x[start : start + _CHUNK]) @ self.weights for start in range(0, len(x), _CHUNK)]
        return np.concatenate(parts) + self.intercept

    def _kernel(self, x: np.ndarray, kind: type = np.float64) -> np.ndarray:
        exponent = x @ (2 * self.gamma * self.landmarks.T)
        exponent -= self.gamma * np.square(x).sum(axis=1)[:, None]
        exponent -= self.gamma * np.square(self.landmarks).sum(axis=1)
        # The floor keeps far rows out of the denormal numbers, on which matrix products crawl.
        return np.exp(exponent.clip(-40, 0, out=exponent).astype(kind, copy=False))


def _solve(features: np.ndarray, sign: np.ndarray) -> np.ndarray:
    """Minimise |w|² / 2 + C times the sum of hinges, each rounded between margins of 0.5 and 1.5.

    Only rows on the rounded part shape the Hessian, so each step updates it for those that came or went.
    """
    weights, slack = np.zeros(features.shape[1]), np.full(len(sign), 1.5)
    curved = np.ones(len(sign), dtype=bool)
    hessian = np.eye(len(weights)) + PENALTY * _gram(features, curved)
    for _ in range(100):
        gradient = weights - PENALTY * ((sign * slack.clip(0, 1)).astype(np.float32) @ features)
        step = -np.linalg.solve(hessian, gradient)
        before = _cost(weights, slack)
        if -gradient @ step < 1e-5 * before:
            return weights
        shift = sign * (features @ step.astype(np.float32))
        for size in 0.5 ** np.arange(20):
            if _cost(weights + size * step, slack - size * shift) < before:
                break
        weights, slack = weights + size * step, slack - size * shift
        was, curved = curved, (slack > 0) & (slack < 1)
        hessian += PENALTY * (_gram(features, curved & ~was) - _gram(features, was & ~curved))
    warnings.warn("the SVM did not converge", RuntimeWarning, stacklevel=2)
    return weights


def _cost(weights: np.ndarray, slack: np.ndarray) -> float:
    rounded = slack.clip(0, 1)
    return float(weights @ weights / 2 + PENALTY * rounded @ (slack - rounded / 2))


def _gram(features: np.ndarray, rows: np.ndarray) -> np.ndarray:
    total = np.zeros((features.shape[1],) * 2)
    for chunk in np.array_split(np.flatnonzero(rows), 1 + rows.sum() // _CHUNK):
        part = features[chunk]
        total += part.T @ part
    return total
