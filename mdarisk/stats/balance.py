"""Entropy balancing (Hainmueller, 2012): the evenest weights that give the controls the treated rows' moments."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import logsumexp

from mdarisk.errors import InputError
from mdarisk.stats.design import Design, Term, term_matrix, terms_of
from mdarisk.stats.expressions import columns_in
from mdarisk.stats.formula import Formula
from mdarisk.stats.newton import Point, maximise
from mdarisk.stats.sample import NotEstimable, Sample


@dataclass(frozen=True)
class Balance:
    """`table` has a row for each of `terms`. `effective` is Kish's number of controls that the weights are worth."""

    treatment: str
    moments: int
    terms: tuple[Term, ...]
    table: pd.DataFrame
    treated: int
    controls: int
    effective: float


def balanced(sample: Sample, treatment: pd.Series, made_of: list[str], moments: int = 1) -> tuple[Sample, Balance]:
    """The sample with its new weights. Every regressor is balanced, but those that use the columns `made_of`."""
    treatment = treatment[sample.y.index]
    if not treatment.isin([0, 1]).all():
        raise InputError(f"Balancing needs a treatment of 0 or 1, and '{treatment.name}' is none. Give a condition.")
    treated, base = treatment.to_numpy() == 1, sample.w
    if treated.all() or not treated.any():
        raise NotEstimable(f"No balance: {treatment.name} is {treatment.iloc[0]:g} in every usable row.")
    terms = _covariates(sample, made_of)
    x = term_matrix(terms, sample.x, sample.effects)
    powers = pd.DataFrame(
        np.vstack([(x - x.mean(axis=1, keepdims=True)) ** power for power in range(1, moments + 1)]).T
    )
    powers = powers.add_prefix("moment ")
    plain = replace(sample, x=powers, formula=Formula(tuple((name,) for name in powers)), effects=sample.effects[[]])
    basis = Design.of(plain).basis.array()[:, :-1]
    gaps = basis[~treated] - np.average(basis[treated], axis=0, weights=base[treated])
    weights = base.copy()
    weights[~treated] = _shares(gaps, base[~treated]) * base[treated].sum()
    effective = float(weights[~treated].sum() ** 2 / np.square(weights[~treated]).sum())
    table = _table(x, treated, base, weights).set_axis([term.name for term in terms])
    balance = Balance(str(treatment.name), moments, tuple(terms), table, int(treated.sum()), len(gaps), effective)
    weighted = replace(sample, weights=pd.Series(weights, sample.y.index, name="entropy balancing"))
    return weighted.without(weights == 0, "its balancing weight is 0"), balance


def _covariates(sample: Sample, made_of: list[str]) -> list[Term]:
    formula = sample.formula
    own = {name for name, tree in formula.variables.items() if set(columns_in(tree)) & set(made_of)}
    own |= {name for name, tree in formula.derived.items() if set(columns_in(tree)) & own}
    terms = terms_of(replace(sample, effects=sample.effects[[]]))
    if terms := [term for term in terms if not any(part.column in own for part in term.parts)]:
        return terms
    raise InputError("Balancing needs a regressor besides the treatment. Add the controls.")


def _shares(gaps: np.ndarray, base: np.ndarray) -> np.ndarray:
    """By the dual problem, which has one unknown for each moment."""

    def tilted(theta: np.ndarray) -> tuple[float, np.ndarray]:
        index = np.log(base) + gaps @ theta
        total = float(logsumexp(index))
        return total, np.exp(index - total)

    def evaluate(theta: np.ndarray) -> Point:
        total, shares = tilted(theta)
        mean = shares @ gaps
        return Point(theta, -total, -mean[None], (gaps.T * shares) @ gaps - np.outer(mean, mean))

    try:
        shares = tilted(maximise(evaluate, np.zeros(gaps.shape[1])).theta)[1]
        if np.abs(shares @ gaps).max() < 1e-6:
            return shares
    except NotEstimable:
        pass
    raise NotEstimable(
        "No balance: no weights make the controls match the treated rows. A category may occur in only one of the "
        "groups. Make it an effect, or balance fewer regressors or moments."
    )


def _table(x: np.ndarray, treated: np.ndarray, before: np.ndarray, after: np.ndarray) -> pd.DataFrame:
    def moments(rows: np.ndarray, weights: np.ndarray) -> tuple[pd.Series, pd.Series]:
        mean = np.average(x[:, rows], axis=1, weights=weights[rows])
        variance = np.average(np.square(x[:, rows] - mean[:, None]), axis=1, weights=weights[rows])
        return pd.Series(mean), pd.Series(variance)

    target, spread = moments(treated, before)
    table = {"treated": target}
    for when, weights in (("before", before), ("after", after)):
        mean, variance = moments(~treated, weights)
        table[f"controls_{when}"] = mean
        table[f"difference_{when}"] = ((target - mean) / np.sqrt(spread.where(spread > 0))).round(8)
        table[f"variance_ratio_{when}"] = spread / variance.where(variance > 0)
    return pd.DataFrame(table)
