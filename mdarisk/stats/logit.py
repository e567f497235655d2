"""The pooled logit."""

import numpy as np
from scipy.special import logit, xlogy

from mdarisk.stats.design import Design
from mdarisk.stats.newton import Point, maximise
from mdarisk.stats.result import Errors, Estimates
from mdarisk.stats.sample import Sample
from mdarisk.stats.separation import logit_design, rarity_notes, watch_for_separation


def pooled_logit(sample: Sample, se: Errors = "cluster") -> Estimates:
    design = logit_design(sample)
    top = climb_pooled(design)
    y = design.sample.y
    return Estimates.of(
        design,
        top.theta,
        top.covariance(se),
        family="logit",
        model="pooled",
        errors=se,
        loglik=top.loglik,
        loglik_null=float(xlogy(y.sum(), y.mean()) + xlogy(len(y) - y.sum(), 1 - y.mean())),
        notes=rarity_notes(design),
    )


def climb_pooled(design: Design) -> Point:
    x, y = design.basis.T, design.sample.y.to_numpy()
    sign = 2 * y - 1

    def evaluate(theta: np.ndarray, by_firm: bool = False) -> Point:
        margin = sign * (theta @ x)
        tail = np.exp(-np.abs(margin))
        near = 1 / (1 + tail)
        residual = sign * np.exp(-margin.clip(0)) * near
        scores = [np.bincount(design.sample.firm, row * residual) for row in x] if by_firm else (x @ residual)[:, None]
        loglik = float((margin.clip(max=0) + np.log(near)).sum())
        return Point(theta, loglik, np.transpose(scores), (x * (tail * near**2)) @ x.T)

    start = np.append(np.zeros(len(x) - 1), logit(y.mean()))
    top = maximise(evaluate, start, inspect=watch_for_separation(design, np.zeros(len(y), dtype=int)))
    return evaluate(top.theta, by_firm=True)
