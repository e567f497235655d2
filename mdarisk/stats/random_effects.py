"""The logit with a normal random intercept for each firm, by adaptive Gauss-Hermite quadrature.

The intercept is sigma times a standard normal z. The likelihood is even in sigma, so sigma = 0 is an ordinary point
and not a boundary.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.polynomial.hermite_e import hermegauss
from scipy.special import expit

from mdarisk.stats.design import Design
from mdarisk.stats.errors import Scores, require_firm_likelihood
from mdarisk.stats.kinds import Errors
from mdarisk.stats.logit import climb_pooled
from mdarisk.stats.margins import Response
from mdarisk.stats.newton import Point, maximise
from mdarisk.stats.result import Estimates
from mdarisk.stats.sample import NotEstimable, Sample
from mdarisk.stats.separation import logit_design, rarity_notes

POINTS = (25, 50, 100, 200)
_BLOCK_ROWS = 2000
_TOO_WIDE = "No convergence: the variance of the firm effects is too large to estimate. Use the other models."


def random_effects_logit(sample: Sample, se: Errors = "cluster") -> Estimates:
    require_firm_likelihood(sample, se)
    design = logit_design(sample)
    design.sample.require_changing_outcome()
    top, points = _climb(design)
    sigma = abs(float(top.theta[-1])) if abs(top.theta[-1]) > 1e-4 else 0.0
    pooled = () if sigma else ("No firm-level variance: the random-effects logit equals the pooled one.",)
    shortest_first = np.argsort(np.bincount(design.sample.firm), kind="stable")
    scores = Scores.by_firm(design.sample, top.scores, top.information, shortest_first)
    return Estimates.of(
        design,
        top.theta[:-1],
        scores.covariance(se),
        scores=scores,
        response=_response(float(top.theta[-1])),
        family="logit",
        model="re",
        errors=se,
        loglik=top.loglik,
        hidden=1,
        extra={"sigma_u": sigma, "rho": sigma**2 / (sigma**2 + np.pi**2 / 3), "points": points},
        notes=rarity_notes(design) + pooled,
    )


def _response(sigma: float) -> Response:
    """The probability averaged over the firm effect. It is smooth, so a spline spares each row its own integral."""
    from scipy.interpolate import CubicSpline

    z = np.linspace(-8, 8, 401)
    reach = 30 + 8 * abs(sigma)
    grid = np.linspace(-reach, reach, 2001)
    curve = CubicSpline(grid, np.average(expit(grid[:, None] + sigma * z), axis=1, weights=np.exp(-(z**2) / 2)))

    def response(index: np.ndarray) -> tuple[np.ndarray, ...]:
        index = index.clip(-reach, reach)
        # By Stein's lemma, the slope by sigma is sigma times the curvature.
        return curve(index), curve(index, 1), sigma * curve(index, 2)

    return response


def _climb(design: Design) -> tuple[Point, int]:
    """The maximum on the fewest points at which twice as many would move no estimate by a twentieth of its error."""
    start = np.append(1.2 * climb_pooled(design).theta, 1.0)
    for points, finer in pairwise(POINTS):
        likelihood = _Likelihood(design, points)
        try:
            top = maximise(likelihood, start, inspect=_watch_sigma, tolerance=1e-7, most_steps=30)
        except NotEstimable:
            continue
        gradient = _Likelihood(design, finer)(top.theta).scores.sum(axis=0)
        if gradient @ np.linalg.solve(top.information, gradient) < 0.05**2:
            return top, points
        start = top.theta
    raise NotEstimable(_TOO_WIDE)


def _watch_sigma(theta: np.ndarray, step: np.ndarray) -> None:
    if abs(theta[-1]) > 15:
        raise NotEstimable(_TOO_WIDE)


@dataclass
class _Block:
    """Firms with the same number of rows: `x` is firms by rows by terms. `mode` is where z was last most likely."""

    x: np.ndarray
    y: np.ndarray
    mode: np.ndarray


def _blocks(design: Design) -> Iterator[_Block]:
    firm, x = design.sample.firm, design.basis.array()
    size = np.bincount(firm)[firm]
    order = np.lexsort((firm, size))
    for length in np.unique(size):
        rows = order[size[order] == length].reshape(-1, length)
        for part in np.array_split(rows, min(len(rows), 1 + rows.size // _BLOCK_ROWS)):
            yield _Block(x[part], design.sample.y.to_numpy()[part], np.zeros(len(part)))


class _Likelihood:
    def __init__(self, design: Design, points: int) -> None:
        self.blocks = list(_blocks(design))
        self.nodes, weights = hermegauss(points)
        self.log_weights = np.log(weights) + self.nodes**2 / 2 - np.log(2 * np.pi) / 2

    def __call__(self, theta: np.ndarray) -> Point:
        logliks, scores, informations = zip(*(self._block(block, theta) for block in self.blocks), strict=True)
        return Point(theta, sum(logliks), np.concatenate(scores), np.sum(informations, axis=0))

    def _block(self, block: _Block, theta: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        x, y, sigma = block.x, block.y, theta[-1]
        index = x @ theta[:-1]
        mode = block.mode = _mode(index, y, sigma, block.mode)
        width, mode_slope, log_width_slope = _adaptation(x, y, index, sigma, mode)
        z = mode[:, None] + width[:, None] * self.nodes

        # Axes from here: firms, rows, nodes.
        eta = index[:, :, None] + sigma * z[:, None, :]
        tail = np.exp(-np.abs(eta))
        fit = (y[:, None, :] @ eta)[:, 0] - (np.maximum(eta, 0) + np.log1p(tail)).sum(axis=1)
        log_mass = fit - z**2 / 2 + self.log_weights
        peak = log_mass.max(axis=1, keepdims=True)
        posterior = np.exp(log_mass - peak)
        total = posterior.sum(axis=1, keepdims=True)
        posterior /= total
        loglik = float((peak + np.log(total * width[:, None])).sum())

        p = np.where(eta > 0, 1, tail) / (1 + tail)
        residual = y[:, :, None] - p
        surplus = residual.sum(axis=1)
        node_scores = np.concatenate([residual.transpose(0, 2, 1) @ x, (surplus * z)[:, :, None]], axis=2)
        scores = (posterior[:, None, :] @ node_scores)[:, 0]
        spread = ((node_scores - scores[:, None]) * np.sqrt(posterior)[:, :, None]).reshape(-1, len(theta))
        information = _expected_curvature(x, p * (1 - p), posterior, z) - spread.T @ spread

        # The nodes move with theta. These terms vanish for an exact integral, and make the gradient that of the sum.
        pull = posterior * (sigma * surplus - z)
        scores += pull.sum(axis=1)[:, None] * mode_slope + (1 + width * (pull @ self.nodes))[:, None] * log_width_slope
        return loglik, scores, information


def _mode(index: np.ndarray, y: np.ndarray, sigma: float, start: np.ndarray) -> np.ndarray:
    """Each firm's most likely z, by Newton steps that are kept short enough not to overshoot."""
    z, events, reach = np.nan_to_num(start), y.sum(axis=1), 1.5 / max(abs(sigma), 1e-3)
    for _ in range(100):
        p = expit(index + sigma * z[:, None])
        step = (sigma * (events - p.sum(axis=1)) - z) / (1 + sigma**2 * (p * (1 - p)).sum(axis=1))
        z = z + step.clip(-reach, reach)
        if not np.abs(step).max() > 1e-7:
            break
    return z


def _adaptation(
    x: np.ndarray, y: np.ndarray, index: np.ndarray, sigma: float, mode: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The width of each firm's posterior, and the derivatives by theta of its mode and of its log width."""
    p = expit(index + sigma * mode[:, None])
    weight = p * (1 - p)
    skew = weight * (1 - 2 * p)
    curvature = 1 + sigma**2 * weight.sum(axis=1, keepdims=True)

    def along_theta(values: np.ndarray) -> np.ndarray:
        return np.column_stack([(values[:, None, :] @ x)[:, 0], values.sum(axis=1) * mode])

    mode_slope = -sigma * along_theta(weight)
    mode_slope[:, -1] += (y - p).sum(axis=1)
    mode_slope /= curvature
    curvature_slope = sigma**2 * (along_theta(skew) + sigma * skew.sum(axis=1, keepdims=True) * mode_slope)
    curvature_slope[:, -1] += 2 * sigma * weight.sum(axis=1)
    return curvature[:, 0] ** -0.5, mode_slope, -curvature_slope / (2 * curvature)


def _expected_curvature(x: np.ndarray, weight: np.ndarray, posterior: np.ndarray, z: np.ndarray) -> np.ndarray:
    """The posterior mean of a plain logit's information, with z as one more regressor."""
    moments = (weight @ np.stack([posterior, posterior * z, posterior * z**2], axis=2)).reshape(-1, 3)
    rows = x.reshape(len(moments), -1)
    cross = moments[:, 1] @ rows
    return np.block([[(rows * moments[:, :1]).T @ rows, cross[:, None]], [cross, moments[:, 2].sum()]])
