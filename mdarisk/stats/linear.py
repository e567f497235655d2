"""Linear panel models from `linearmodels`, with the small-sample factors of Stata and R."""

from math import inf, nan
from typing import Any

import pandas as pd
from linearmodels.panel import PanelOLS, PooledOLS, RandomEffects

from mdarisk.stats.design import Design
from mdarisk.stats.newton import cluster_factor
from mdarisk.stats.result import Errors, Estimates, Model
from mdarisk.stats.sample import NotEstimable, Sample


def linear_model(sample: Sample, model: Model, se: Errors = "cluster") -> Estimates:
    within = model in ("fe", "fe_year")
    design = Design.of(sample, firm_effects=within, year_effects=model == "fe_year")
    rows, terms = design.basis.shape
    df_resid = rows - terms - within * sample.firms
    _check(design, model, df_resid)
    fitted = _fit(design, model, se)
    if fitted.rsquared > 1 - 1e-12:
        raise NotEstimable(f"Perfect fit: the regressors reproduce {sample.y.name} exactly. Check for a leak.")
    # Firm effects are nested in the clusters, so they count as one constant. The library counts them all.
    if se == "cluster":
        factor, df = cluster_factor(sample.firms) * (rows - 1) / (rows - terms - within), sample.firms - 1
    else:
        factor, df = rows / df_resid, df_resid
    extra = {"r2": float(fitted.rsquared), "ssr": float(fitted.resid_ss), "df_resid": df_resid}
    if model == "re":
        effects, residual, rho = fitted.variance_decomposition
        extra = {"sigma_u": effects**0.5, "sigma_e": residual**0.5, "rho": rho}
    return Estimates.of(
        design,
        fitted.params.to_numpy(),
        fitted.cov.to_numpy() * factor,
        family="linear",
        model=model,
        errors=se,
        loglik=nan if model == "re" else float(fitted.loglik),
        hidden=within,
        df=inf if model == "re" else df,
        extra=extra,
    )


def _check(design: Design, model: Model, df_resid: int) -> None:
    sample = design.sample
    if sample.y.nunique() < 2:
        raise NotEstimable(f"No variation: {sample.y.name} is {sample.y.iloc[0]:g} in every usable row.")
    if model != "pooled":
        sample.require_changing_outcome()
    if df_resid < 1:
        raise NotEstimable(f"Too few rows: {len(sample.y):,} cannot support this many terms.")


def _fit(design: Design, model: Model, se: Errors) -> Any:
    """The library's fit with no small-sample factor at all. Rows are numbered within firms, as a year may repeat."""
    sample = design.sample
    index = pd.MultiIndex.from_arrays([sample.firm, sample.y.groupby(sample.firm).cumcount()])
    y = pd.Series(sample.y.to_numpy(), index, name="y")
    x = pd.DataFrame(design.basis, index).add_prefix("x")
    errors: dict[str, Any] = {"cov_type": "clustered", "cluster_entity": True} if se == "cluster" else {}
    if model == "pooled":
        return PooledOLS(y, x).fit(debiased=False, **errors)
    if model != "re":
        return PanelOLS(y, x, entity_effects=True).fit(debiased=False, auto_df=False, count_effects=False, **errors)
    try:
        return RandomEffects(y, x).fit(small_sample=True, debiased=False, **errors)
    except ValueError as error:
        raise NotEstimable(f"Too few rows: {error}") from None
