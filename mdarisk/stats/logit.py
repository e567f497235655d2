"""The pooled logit."""

import numpy as np
from scipy.special import expit, logit, xlogy

from mdarisk.stats.design import Design
from mdarisk.stats.errors import Scores
from mdarisk.stats.kinds import Errors
from mdarisk.stats.newton import Point, maximise
from mdarisk.stats.result import Estimates
from mdarisk.stats.sample import Sample
from mdarisk.stats.separation import logit_design, rarity_notes, watch_for_separation


def pooled_logit(sample: Sample, se: Errors = "cluster") -> Estimates:
    design = logit_design(sample)
    top = climb_pooled(design)
    y, w = design.sample.y.to_numpy(), design.sample.w
    residual = w * (y - expit(design.basis.times(top.theta)))
    scores = Scores.by_row(design.sample, design.basis, residual, top.information)
    rate = np.average(y, weights=w)
    return Estimates.of(
        design,
        top.theta,
        scores.covariance(se),
        scores=scores,
        response=_response,
        family="logit",
        model="pooled",
        errors=se,
        loglik=top.loglik,
        loglik_null=float(len(y) * (xlogy(rate, rate) + xlogy(1 - rate, 1 - rate))),
        notes=rarity_notes(design),
    )


def _response(index: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    probability = expit(index)
    return probability, probability * (1 - probability)


def climb_pooled(design: Design) -> Point:
    x, y, w = design.basis, design.sample.y.to_numpy(), design.sample.w
    sign = 2 * y - 1

    def evaluate(theta: np.ndarray) -> Point:
        margin = sign * x.times(theta)
        tail = np.exp(-np.abs(margin))
        near = 1 / (1 + tail)
        residual = w * sign * np.exp(-margin.clip(0)) * near
        loglik = float(w @ (margin.clip(max=0) + np.log(near)))
        return Point(theta, loglik, x.sums(residual)[None], x.square(w * tail * near**2))

    start = np.append(np.zeros(len(design.terms)), logit(np.average(y, weights=w)))
    return maximise(evaluate, start, inspect=watch_for_separation(design, np.zeros(len(y), dtype=int)))
