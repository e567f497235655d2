"""Linear panel models, with the small-sample factors of Stata and R. `linearmodels` gives the random effects.

The others are one small solve on the design's basis, for which the library takes several times the rest of the fit.
"""

from math import inf, log, nan, pi

import numpy as np
import pandas as pd

from mdarisk.stats.design import Design
from mdarisk.stats.errors import Scores, fewest_clusters, holds_whole_firms, require_firm_likelihood
from mdarisk.stats.kinds import Errors, Model
from mdarisk.stats.result import Estimates
from mdarisk.stats.sample import NotEstimable, Sample


def linear_model(sample: Sample, model: Model, se: Errors = "cluster") -> Estimates:
    within = model in ("fe", "fe_year")
    if model == "re":
        require_firm_likelihood(sample, se)
    sample = sample.with_year_effects() if model == "fe_year" else sample
    design = Design.of(sample, firm_effects=within)
    rows, terms = len(sample.y), len(design.names)
    df_resid = rows - terms - within * sample.firms
    _check(design, model, df_resid)
    x, y, w = design.basis, sample.y.to_numpy(), sample.w
    if model == "re":
        share, components = _random_effects(design)
        x, y = x.less_firm_means(sample.firm, w, share), y - share[sample.firm] * sample.firm_means(y)
    elif within:
        y = y - sample.firm_means(y, w)

    information = x.square(w)
    coef = np.linalg.solve(information, x.sums(w * y))
    residual = y - x.times(coef)
    ssr = float(w @ residual**2)
    r2 = 1 - ssr / float(w @ (y - np.average(y, weights=w)) ** 2)
    if r2 > 1 - 1e-12:
        raise NotEstimable(f"Perfect fit: the regressors reproduce {sample.y.name} exactly. Check for a leak.")
    scores = Scores.by_row(sample, x, w * residual, information)
    if se == "cluster":
        # Firm effects that are nested in the clusters count as one constant.
        free = rows - terms - within if holds_whole_firms(sample).any() else df_resid
        factor, df = (rows - 1) / free, fewest_clusters(scores.clusters) - 1
    else:
        factor, df = ssr / df_resid, df_resid
    return Estimates.of(
        design,
        coef,
        scores.covariance(se) * factor,
        scores=scores,
        response=lambda index: (index, np.ones_like(index)),
        family="linear",
        model=model,
        errors=se,
        loglik=nan if model == "re" else -rows / 2 * (1 + log(2 * pi * ssr / rows)),
        hidden=within,
        df=inf if model == "re" else df,
        extra=components if model == "re" else {"r2": r2, "ssr": ssr, "df_resid": df_resid},
    )


def _check(design: Design, model: Model, df_resid: int) -> None:
    sample = design.sample
    sample.require_varying_outcome()
    if model != "pooled":
        sample.require_changing_outcome()
    if df_resid < 1:
        raise NotEstimable(f"Too few rows: {len(sample.y):,} cannot support this many terms.")


def _random_effects(design: Design) -> tuple[np.ndarray, dict[str, float]]:
    """The share of its means that each firm's rows lose, and the variance components behind it."""
    from linearmodels.panel import RandomEffects  # it takes a second to load

    sample = design.sample
    # Rows are numbered within firms, as a year may repeat.
    index = pd.MultiIndex.from_arrays([sample.firm, sample.y.groupby(sample.firm).cumcount()])
    y, x = pd.Series(sample.y.to_numpy(), index, name="y"), pd.DataFrame(design.basis.array(), index).add_prefix("x")
    try:
        fitted = RandomEffects(y, x, check_rank=False).fit(small_sample=True, debiased=False)
    except ValueError as error:
        raise NotEstimable(f"Too few rows: {error}") from None
    effects, residual, rho = fitted.variance_decomposition
    share = fitted.theta["theta"].sort_index().to_numpy()
    return share, {"sigma_u": effects**0.5, "sigma_e": residual**0.5, "rho": rho}
