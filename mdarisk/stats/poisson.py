"""Poisson regression by quasi-likelihood, which needs only the mean to be right. Firm effects are concentrated out."""

import numpy as np
from scipy.special import gammaln, xlogy

from mdarisk.errors import InputError
from mdarisk.stats.basis import Basis
from mdarisk.stats.errors import Scores
from mdarisk.stats.kinds import Errors, Model
from mdarisk.stats.newton import Point, maximise
from mdarisk.stats.result import Estimates
from mdarisk.stats.sample import NotOffered, Sample
from mdarisk.stats.separation import poisson_design


def poisson_model(sample: Sample, model: Model, se: Errors = "cluster") -> Estimates:
    if model == "re":
        raise NotOffered("No such estimator: Poisson models are pooled, or have firm effects.")
    if sample.y.min() < 0:
        raise InputError(
            f"A Poisson model needs an outcome of 0 or more, and '{sample.y.name}' holds {sample.y.min():g}."
        )
    within = model != "pooled"
    design = poisson_design(sample.with_year_effects() if model == "fe_year" else sample, firm_effects=within)
    sample = design.sample
    y, w = sample.y.to_numpy(), sample.w

    def fitted(theta: np.ndarray) -> tuple[np.ndarray, Basis]:
        """The means, and the regressors less what the firm effects take of them."""
        mean = np.exp(design.basis.times(theta))
        if not within:
            return mean, design.basis
        mean *= sample.firm_means(y, w) / sample.firm_means(mean, w)
        return mean, design.basis.less_firm_means(sample.firm, w * mean)

    def evaluate(theta: np.ndarray) -> Point:
        mean, x = fitted(theta)
        return Point(theta, float(w @ (xlogy(y, mean) - mean)), x.sums(w * (y - mean))[None], x.square(w * mean))

    average, start = np.average(y, weights=w), np.zeros(len(design.names))
    if not within:
        start[-1] = np.log(average)
    top = maximise(evaluate, start)
    mean, x = fitted(top.theta)
    scores = Scores.by_row(sample, x, w * (y - mean), top.information)
    constant = float(w @ gammaln(y + 1))
    return Estimates.of(
        design,
        top.theta,
        scores.covariance(se),
        scores=scores,
        response=None if within else lambda index: (np.exp(index),) * 2,
        family="poisson",
        model=model,
        errors=se,
        loglik=top.loglik - constant,
        loglik_null=np.nan if within else float(w @ (xlogy(y, average) - average)) - constant,
        hidden=sample.firms if within else 0,
    )
