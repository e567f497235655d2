import pytest
from scipy import stats

from mdarisk.stats.descriptives import correlations, describe, welch
from tests.stats.made_up import made_up

FRAME = made_up().assign(a=lambda frame: frame["a"].round(1).where(frame["noise"] < 1))
COMPLETE = FRAME.dropna()


@pytest.mark.parametrize(("method", "reference"), [("pearson", stats.pearsonr), ("spearman", stats.spearmanr)])
def test_correlations_match_scipy_on_the_rows_that_each_pair_has(method, reference):
    found = correlations(FRAME, ["a", "b", "y"], method)
    assert (found.r.loc["a", "b"], found.p.loc["b", "a"]) == pytest.approx(reference(COMPLETE["a"], COMPLETE["b"]))
    assert (found.n.loc["a", "b"], found.n.loc["b", "y"]) == (len(COMPLETE), len(FRAME))


def test_welch_matches_scipy():
    groups = [COMPLETE.loc[COMPLETE["b"] == value, "a"] for value in (1, 0)]
    theirs = stats.ttest_ind(*groups, equal_var=False)
    assert welch(FRAME, ["a"], "b").loc["a", ["t", "p", "df"]].tolist() == pytest.approx([*theirs, theirs.df])


def test_describe_counts_only_the_values_present():
    assert describe(FRAME, ["a"]).loc["a", ["n", "sd"]].tolist() == pytest.approx([len(COMPLETE), COMPLETE["a"].std()])
