import shutil

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from scipy.special import expit

import mdarisk
from mdarisk.predict.penalised import Search


def firms(rows=80, signal=1.5, seed=0):
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, 4)) * [1, 1000, 0.01, 5] + [0, 5000, 1, 0]
    return x, (random.random(rows) < expit(signal * x[:, 0])).astype(int)


def source_optimum(x, y, penalty):
    """The minimum of the source's cost function, found without our code. The intercept comes first."""
    design, m = np.column_stack([np.ones(len(x)), (x - x.mean(axis=0)) / x.std(axis=0, ddof=1)]), len(x)

    def cost(theta):
        h = expit(design @ theta)
        return np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h)) + penalty / m / 2 * np.sum(theta[1:] ** 2)

    return minimize(cost, np.zeros(design.shape[1]), method="BFGS", jac="3-point", tol=1e-10).x


@pytest.mark.parametrize("penalty", [0.1, 1, 30])
def test_the_fit_minimises_the_sources_cost(penalty):
    x, y = firms()
    fit = next(Search([]).path(x, y, [penalty]))
    assert [fit.intercept, *fit.coef] == pytest.approx(source_optimum(x, y, penalty), abs=1e-5)


def test_a_rows_own_label_plays_no_part_in_its_risk():
    x, y = firms(rows=400, signal=0)
    risk = Search([0.01, 1], degree=3).nested(x, y, np.arange(len(y)), seed=0)
    assert np.corrcoef(risk, y)[0, 1] < 0.1
    assert np.corrcoef(next(Search([], degree=3).path(x, y, [0.01])).log_odds(x), y)[0, 1] > 0.15


def test_the_polynomial_map_finds_a_curved_boundary():
    x = np.random.default_rng(0).normal(size=(120, 2))
    y = (np.hypot(*x.T) > 1.2).astype(int)
    right = [np.mean((Search([0.1, 1], degree).nested(x, y, np.arange(120), 0) > 0.5) == y) for degree in (1, 2)]
    assert right[0] < 0.7 < 0.9 < right[1]


@pytest.fixture
def study(tmp_path):
    path = mdarisk.init(tmp_path, "ratios")
    path.write_text(path.read_text("utf-8").replace("repeats: 5", "repeats: 2"), "utf-8")
    return path


def table(rows=80):
    x, y = firms(rows)
    return pd.DataFrame(x, columns=["GEAR", "SALES", "CACL", "AGE"]).assign(Firm=[f"f{n}" for n in range(rows)], fail=y)


def test_the_study_runs_and_counts_what_it_left_out(cli, study):
    table().assign(AGE=lambda frame: frame["AGE"].mask(frame.index < 3)).to_excel(
        study.parent / "data" / "r.xlsx", index=False
    )
    outcome = cli("run", study)
    assert (outcome.code, "3 more lack a value" in outcome.out) == (0, True)
    coefficients = pd.read_csv(study.parent / "results" / "coefficients.csv").set_index("term")["coef"]
    assert coefficients.drop("(Intercept)").abs().idxmax() == "GEAR"


def test_codes_copies_and_wild_values_do_not_move_the_fit(study):
    frame = table(200).assign(year=2010 + np.arange(200) % 5, sic=2834 + np.arange(200) % 7)
    frame.loc[frame["fail"].idxmin(), "GEAR"] = 1e6
    pd.concat([frame, frame[:9]]).to_csv(study.parent / "data" / "r.csv", index=False)
    result = mdarisk.run(study)
    assert (result.facts["analysis"]["rows"], "sic" in result.facts["analysis"]["ratios"]) == (200, False)
    forecast = pd.read_csv(result.folder / "metrics.csv").iloc[0]
    assert forecast["classifier"] == "later years" and forecast["auc"] > 0.7


@pytest.mark.parametrize(
    ("frame", "message"),
    [(table(12), "Too few firms"), (table().astype({"AGE": object}).replace({table()["AGE"][5]: "old"}), "'old'")],
)
def test_an_unusable_table_is_explained(cli, study, frame, message):
    frame.to_csv(study.parent / "data" / "r.csv", index=False)
    outcome = cli("run", study)
    assert (outcome.code, message in outcome.err) == (2, True)


def test_the_sixty_real_firms(real_data, study):
    path = shutil.copy(real_data / "ratios-60-firms.csv", study.parent / "data")
    result = mdarisk.run(study)
    data = pd.read_csv(path).drop(columns="Firm")
    reference = source_optimum(data.drop(columns="FAIL").to_numpy(), data["FAIL"], result.facts["analysis"]["penalty"])
    assert np.roll(pd.read_csv(result.folder / "coefficients.csv")["coef"], 1) == pytest.approx(reference, abs=1e-5)


def figures_of(firms):
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"firm_id": [f"F{number}" for number in range(firms)], "year": 2015, "currency": "USD"})
    frame["assets"], leverage = 1e8 * random.lognormal(size=firms), random.uniform(0.1, 1.2, firms)
    frame["Bankrupt"] = (random.logistic(size=firms) + 8 * leverage > 7).astype(int)
    return frame.assign(liabilities=leverage * frame["assets"], net_income=random.normal(size=firms) * 1e6)


@pytest.mark.parametrize(
    ("ratios", "expected"),
    [
        ("", ["Log of assets", "Liabilities / assets", "Net income / assets"]),
        ("ratios: [log(assets), liabilities/assets],", ["log(assets)", "liabilities / assets"]),
    ],
)
def test_a_table_of_figures_is_turned_into_ratios(tmp_path, ratios, expected):
    figures_of(400).to_csv(tmp_path / "firms.csv", index=False)
    (tmp_path / "study.yaml").write_text(
        f"study: ratios\ndata: firms.csv\nanalysis: {{{ratios} repeats: 1, penalties: [1]}}"
    )
    found = mdarisk.run(tmp_path / "study.yaml")
    assert found.facts["analysis"]["ratios"] == expected
    assert pd.read_csv(found.folder / "metrics.csv")["auc"][0] > 0.85


@pytest.mark.filterwarnings("ignore::mdarisk.MdariskWarning")
def test_the_ratios_come_from_the_reports_own_figures(tmp_path):
    frame = figures_of(150)
    frame.drop(columns="Bankrupt").assign(text="Sales rose and our debt fell. " * 40).to_parquet(
        tmp_path / "mda.parquet"
    )
    in_millions = frame[["firm_id", "year", "Bankrupt"]].assign(assets=frame["assets"] / 1e6)
    in_millions.to_csv(tmp_path / "outcomes.csv", index=False)
    lines = ["study: ratios", "corpus: mda.parquet", "data: outcomes.csv", "analysis: {repeats: 1, penalties: [1]}"]
    (tmp_path / "study.yaml").write_text("\n".join(lines))
    found = mdarisk.run(tmp_path / "study.yaml", jobs=1)
    assert found.redone == ["features", "panel", "analysis"]
    assert pd.read_csv(found.folder / "coefficients.csv").set_index("term")["coef"].idxmax() == "Liabilities / assets"
    assert pd.read_csv(found.folder / "predictions.csv")["assets"].sum() == pytest.approx(frame["assets"].sum())
