import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from mdarisk.stats.linear import linear_model
from tests.stats.made_up import made_up, sample_of

DUMMIES = {"pooled": "", "fe": " + C(firm_id)", "fe_year": " + C(firm_id) + C(year)"}


@pytest.mark.parametrize(("model", "counted"), [("pooled", 3), ("fe", 3), ("fe_year", 7)])
def test_estimates_match_least_squares_on_dummies_with_statas_factors(model, counted):
    frame = made_up(firms=40, keep=0.6)
    sample, ols = sample_of(frame, y="amount"), smf.ols(f"amount ~ a + b{DUMMIES[model]}", frame)
    ours, theirs = linear_model(sample, model, "conventional").tidy().set_index("term"), ols.fit()
    for term in "ab":
        expected = [theirs.params[term], theirs.bse[term], theirs.pvalues[term]]
        assert ours.loc[term, ["coef", "se", "p"]].tolist() == pytest.approx(expected)
    raw = ols.fit(cov_type="cluster", cov_kwds={"groups": pd.factorize(frame["firm_id"])[0], "use_correction": False})
    rows, firms = len(frame), sample.firms
    clustered = linear_model(sample, model)
    factor = firms / (firms - 1) * (rows - 1) / (rows - counted)
    assert clustered.se["a"] == pytest.approx(raw.bse["a"] * np.sqrt(factor))
    assert clustered.df == firms - 1


def test_random_effects_are_swamy_and_aroras():
    frame = made_up(firms=40)
    columns = frame[["amount", "a", "b"]].assign(one=1.0)
    means = columns.groupby(frame["firm_id"]).transform("mean")
    within = smf.ols("amount ~ a + b + C(firm_id)", frame).fit().scale
    between = 5 * smf.ols("amount ~ a + b", means.groupby(frame["firm_id"]).first()).fit().scale
    theirs = smf.ols("amount ~ 0 + a + b + one", columns - (1 - np.sqrt(within / between)) * means).fit()
    ours = linear_model(sample_of(frame, y="amount"), "re", "conventional")
    assert np.array([ours.coef, ours.se]) == pytest.approx(np.array([theirs.params, theirs.bse]))
