"""The pooled logit."""

import numpy as np
from scipy.special import expit, log_expit, logit, xlogy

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
    x, y, firm = np.ascontiguousarray(design.basis.T), design.sample.y.to_numpy(), design.sample.firm
    sign = 2 * y - 1

    def evaluate(theta: np.ndarray) -> Point:
        margin = sign * (theta @ x)
        miss = expit(-margin)
        scores = np.column_stack([np.bincount(firm, values) for values in x * (sign * miss)])
        return Point(theta, float(log_expit(margin).sum()), scores, (x * (miss * (1 - miss))) @ x.T)

    start = np.append(np.zeros(len(x) - 1), logit(y.mean()))
    return maximise(evaluate, start, inspect=watch_for_separation(design, np.zeros(len(y), dtype=int)))
