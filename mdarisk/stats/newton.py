"""Newton's method for every likelihood, the screen's too."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mdarisk.stats.sample import NotEstimable


@dataclass(frozen=True)
class Point:
    """A log-likelihood at `theta`, with `scores` whose rows add up to its gradient, and minus its Hessian."""

    theta: np.ndarray
    loglik: float
    scores: np.ndarray
    information: np.ndarray


def maximise(
    evaluate: Callable[[np.ndarray], Point],
    start: np.ndarray,
    *,
    inspect: Callable[[np.ndarray, np.ndarray], None] = lambda theta, step: None,
    tolerance: float = 1e-10,
    most_steps: int = 100,
) -> Point:
    """Climb until the step vanishes. `inspect` sees the place and step of a long climb, and raises if it has no end.

    Stopping when the likelihood stalls, as most packages do, would report separated data as converged.
    """
    point = evaluate(start)
    for count in range(most_steps):
        step, curves_down = _step(point)
        if np.abs(step).max() < tolerance * max(1, np.abs(point.theta).max()) and curves_down:
            return point
        if count >= 8:
            inspect(point.theta, step)
        if (higher := _climb(evaluate, point, step)) is None:
            break
        point = higher
    raise NotEstimable(
        "No convergence: no maximum was found. Look for near separation or vast outliers, and winsorise."
    )


def _step(point: Point) -> tuple[np.ndarray, bool]:
    """Newton's step, and whether the likelihood curves down in every direction."""
    gradient = point.scores.sum(axis=0)
    try:
        np.linalg.cholesky(point.information)  # it fails unless the matrix is positive definite
        return np.linalg.solve(point.information, gradient), True
    except np.linalg.LinAlgError:
        curvature, axes = np.linalg.eigh(point.information)
        # Absolute curvatures keep the step uphill where the likelihood is not concave.
        return axes @ (axes.T @ gradient / np.maximum(np.abs(curvature), 1e-300)), False


def _climb(evaluate: Callable[[np.ndarray], Point], point: Point, step: np.ndarray) -> Point | None:
    for halvings in range(30):
        with np.errstate(over="ignore", invalid="ignore", divide="ignore"):
            trial = evaluate(point.theta + step / 2**halvings)
        if trial.loglik >= point.loglik - 1e-12 * abs(point.loglik) and np.isfinite(trial.information).all():
            return trial
    return None
