import numpy as np
import pandas as pd
import pytest

import mdarisk
from mdarisk.stats.basis import Basis, Columns, require_room
from mdarisk.stats.sample import NotEstimable


@pytest.mark.parametrize("share", [None, 1, np.linspace(0.1, 0.9, 12)])
def test_each_product_is_that_of_the_matrix_written_out(share):
    random = np.random.default_rng(0)
    numbers, firm = random.normal(size=(2, 60)), np.arange(60) // 5
    first, second = random.choice([0, 2, 6], 60), random.choice([3, 4, 6], 60)
    weights, values, mixing = random.random(60), random.normal(size=60), random.normal(size=(6, 4))
    x = np.column_stack([first == 0, numbers[0], first == 2, second == 3, second == 4, numbers[1]])
    basis = Basis(Columns(6, numbers, np.array([1, 5]), [first, second]), mixing)
    if share is not None:
        basis = basis.less_firm_means(firm, weights, share)
        means = np.array([np.average(x[firm == one], axis=0, weights=weights[firm == one]) for one in range(12)])
        x = x - (means.T * share).T[firm]
    x = x @ mixing

    assert basis.array() == pytest.approx(x)
    assert basis.times(values[:4]) == pytest.approx(x @ values[:4])
    assert basis.sums(values) == pytest.approx(values @ x)
    assert basis.square(weights) == pytest.approx(x.T * weights @ x)
    for groups in (firm, np.arange(60) % 7 * 10, np.arange(60)):
        sums = pd.DataFrame(x * values[:, None]).groupby(groups).sum().to_numpy()
        assert basis.square_of_sums(groups, values) == pytest.approx(sums.T @ sums)


def test_many_effects_need_no_table_of_rows_by_dummies(monkeypatch):
    monkeypatch.setattr("mdarisk.stats.basis.MOST_TERMS", (10, 2500))
    monkeypatch.setattr("mdarisk.stats.basis.MOST_CELLS", 30_000)
    random = np.random.default_rng(0)
    panel = pd.DataFrame({"firm_id": np.arange(2000) // 10, "year": 2010 + np.arange(2000) % 10})
    panel = panel.assign(industry=panel["firm_id"] % 10, tone=random.normal(size=2000))
    panel["y"] = random.logistic(size=2000) < panel["tone"]
    rest = panel[["tone", "y"]] - panel.groupby(["industry", "year"])[["tone", "y"]].transform("mean")

    linear = mdarisk.regress(panel, y="y", x="tone", effects="industry:year", family="linear", models="pooled")
    assert linear["coef"][0] == pytest.approx(rest["tone"] @ rest["y"] / (rest["tone"] @ rest["tone"]))
    with pytest.warns(match="Too many terms: 10. with the dummies"):
        logits = mdarisk.regress(panel, y="y", x="tone", effects="industry:year", models="pooled,re")
    assert logits.query("term == 'tone'")["coef"].notna().tolist() == [True, False]


def test_the_limit_on_terms_falls_as_a_table_grows():
    require_room(2500, 24_000)
    require_room(400, 10_000_000)
    with pytest.raises(NotEstimable, match="this model allows 600"):
        require_room(601, 100_000)
