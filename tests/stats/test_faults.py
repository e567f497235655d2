import numpy as np
import pytest

from mdarisk import InputError
from mdarisk.stats.models import MODELS, Column, Regressions
from mdarisk.stats.sample import Dropped
from tests.stats.made_up import made_up, sample_of


def fitted(frame, x, family="logit", y="y"):
    sample = sample_of(frame, x, y)
    return Regressions(tuple(Column(model, sample, family, model, "cluster").fitted() for model in MODELS))


@pytest.mark.parametrize(
    "leak",
    [
        lambda frame: frame["y"],
        lambda frame: frame["y"] + frame["noise"] / 100,
        lambda frame: frame["y"] * (frame["noise"] > 1) * frame["noise"],
    ],
    ids=["copy", "complete", "quasi-complete"],
)
def test_a_separating_regressor_is_named_by_every_logit(leak):
    found = fitted(made_up().assign(leak=leak), ["a", "leak"])
    assert [found.failures[model].split(" predicts")[0] for model in MODELS] == ["Separation: leak"] * 4


def test_regressors_that_separate_only_together_are_named():
    frame = made_up().assign(y=lambda frame: (frame["a"] + frame["noise"] > 0).astype(int))
    failures = fitted(frame, ["a", "noise"]).failures
    assert all(failures[model].startswith(("Separation: a with noise", "Separation: noise with a")) for model in MODELS)


def test_a_vast_outlier_is_not_taken_for_separation():
    frame = made_up()
    far = frame.assign(a=frame["a"].mask(frame.index == frame["y"].idxmax(), 1e10))
    without = fitted(frame.drop(index=frame["y"].idxmax()), ["a"]).fits["pooled"]
    assert fitted(far, ["a"]).fits["pooled"].coef["a"] == pytest.approx(without.coef["a"], rel=1e-4)


def test_a_flag_with_one_outcome_costs_only_its_own_rows():
    frame = made_up().assign(flag=lambda frame: frame["y"] * (frame["noise"] > 1.5))
    found, rest = fitted(frame, ["a", "flag"]), fitted(frame[frame["flag"] == 0], ["a"])
    for model in MODELS:
        assert found.fits[model].omitted == {"flag": "separation: y is always 1 where flag is 1"}
        assert found.fits[model].coef.to_dict() == pytest.approx(rest.fits[model].coef.to_dict())


def test_categories_without_events_go_together_under_one_message():
    frame = made_up().assign(y=lambda frame: frame["y"] * (frame["industry"] == "retail"))
    fit = fitted(frame, ["a", "industry"]).fits["pooled"]
    assert [loss.reason for loss in fit.dropped] == ["separation: y is always 0 where industry is mining, 制造业"]
    assert fit.n == (frame["industry"] == "retail").sum()


def test_a_first_year_without_events_does_not_cost_the_year_effects():
    frame = made_up().assign(y=lambda frame: frame["y"] * (frame["year"] > 2010))
    fit = fitted(frame, ["a"]).fits["fe_year"]
    assert fit.omitted == {"year=2010": "separation: y is always 0 where year is 2010"}
    assert list(fit.coef.index) == ["year=2012", "year=2013", "year=2014", "a"]


@pytest.mark.parametrize("family", ["logit", "linear"])
def test_terms_that_cannot_be_estimated_are_empty_with_a_reason(family):
    frame = made_up().eval("total = 2 * a - b").assign(one=0.1, gdp=lambda frame: np.sqrt(frame["year"]))
    frame["founded"] = frame["firm_id"].str[1:].astype(int) / 7
    table = fitted(frame, ["a", "b", "total", "one", "founded", "gdp"], family).coefficients()
    assert table["coef"].isna().equals(table["status"] != "ok")
    status = table.set_index(["model", "term"])["status"]
    assert status["pooled", "total"] == "collinearity with a, b"
    assert status["re", "one"] == "collinearity: it is constant"
    assert (status["re", "founded"], status["fe", "founded"]) == ("ok", "no within-firm variation")
    assert (status["fe", "gdp"], status["fe_year", "gdp"]) == ("ok", "collinearity with the year effects")


@pytest.mark.parametrize("family", ["logit", "linear"])
def test_a_cross_section_keeps_its_pooled_model(family):
    found = fitted(made_up(firms=200, periods=1), ["a"], family)
    assert list(found.fits) == ["pooled"]
    assert found.coefficients().query("model == 're'")["status"].item().startswith("No within-firm variation")


def test_unbounded_firm_effects_are_no_convergence():
    frame = made_up(firms=30, effects=0)
    frame["y"] = (frame["a"] + frame["firm_id"].str[1:].astype(int) % 7 > 3).astype(int)
    found = fitted(frame, ["a"])
    assert list(found.fits) == ["pooled"]
    assert found.failures["re"].startswith("No convergence")


def test_one_class_and_few_positives_are_named():
    frame = made_up()
    assert fitted(frame.assign(y=0), ["a"]).failures["pooled"].startswith("One class")
    few = frame.assign(y=(frame["noise"].rank() <= 4).astype(int))
    assert fitted(few, ["a"]).fits["pooled"].notes[0].startswith("Too few positives: 4")


def test_a_linear_outcome_made_from_its_regressors_is_refused():
    found = fitted(made_up().eval("total = a + b"), ["a", "b"], "linear", "total")
    assert [why.split(":")[0] for why in found.failures.values()] == ["Perfect fit"] * 4


def test_every_row_and_firm_is_accounted_for():
    frame = made_up(keep=0.6)
    frame.loc[frame["firm_id"] == "F3", "a"] = np.inf
    for fit in fitted(frame, ["a"]).fits.values():
        assert fit.dropped[0] == Dropped("a is missing", (frame["firm_id"] == "F3").sum(), 1)
        assert fit.n + sum(loss.rows for loss in fit.dropped) == len(frame)
        assert fit.firms + sum(loss.firms for loss in fit.dropped) == frame["firm_id"].nunique()


def test_a_count_is_refused_as_a_logits_outcome():
    with pytest.raises(InputError, match="`family` linear"):
        fitted(made_up().eval("y = y * 2"), ["a"])
