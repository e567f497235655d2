"""A radial-kernel support vector machine whose time grows with the rows, and not with their square."""

import warnings
from typing import Self

import numpy as np

LANDMARKS = 500
_CHUNK = 4096


class NystromSVM:
    """The kernel and penalty of scikit-learn's `SVC()`, restricted to the span of some random training rows.

    The hinge is squared, which lets a few Newton steps solve it. `Nystroem` with `LinearSVC` fits the same model, but
    spends most of the grid's time outside BLAS.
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
    """Minimise |w|² / 2 + the sum of squared hinges. Only rows that cross the margin change the Hessian."""

    def cost(weights: np.ndarray, slack: np.ndarray) -> float:
        return float(weights @ weights / 2 + np.square(slack.clip(0)).sum())

    def gram(rows: np.ndarray) -> np.ndarray:
        part = features if rows.all() else features[rows]
        return 2.0 * (part.T @ part)

    weights, slack, inside = np.zeros(features.shape[1]), np.ones(len(sign)), np.zeros(len(sign), dtype=bool)
    hessian = np.eye(len(weights))
    for _ in range(50):
        hessian += gram((slack > 0) & ~inside) - gram((slack <= 0) & inside)
        inside = slack > 0
        gradient = weights - 2 * ((sign * slack.clip(0)).astype(np.float32) @ features)
        step = -np.linalg.solve(hessian, gradient)
        before = cost(weights, slack)
        if -gradient @ step < 1e-6 * before:
            return weights
        shift = sign * (features @ step.astype(np.float32))
        size = next(
            (size for size in 0.5 ** np.arange(20) if cost(weights + size * step, slack - size * shift) < before), 0
        )
        weights, slack = weights + size * step, slack - size * shift
    warnings.warn("the SVM did not converge in 50 Newton steps", RuntimeWarning, stacklevel=2)
    return weights
