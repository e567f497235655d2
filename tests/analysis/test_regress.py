import json

import numpy as np
import pandas as pd
import pytest

import mdarisk
from mdarisk.analysis.regress import RegressOptions, fit_regressions
from tests.stats.made_up import made_up
from tests.support.manifests import read_manifest

R_MODELS = {
    "logit": {"pooled": "pooled_logit", "re": "re_logit", "fe": "clogit", "fe_year": "clogit_year"},
    "linear": {"re": "linear_re", "fe": "linear_fe", "fe_year": "linear_fe_twoway"},
}


@pytest.mark.parametrize("family", R_MODELS)
@pytest.mark.parametrize("case", ["patents", "psid", "union", "wagepan"])
def test_the_command_matches_r(cli, real_data, tmp_path, case, family):
    panel = real_data / "panels" / f"{case}.csv"
    reference = json.loads(panel.with_suffix(".reference.json").read_text())
    y, x = reference[R_MODELS[family]["re"]]["formula"].removesuffix(" + (1|id)").replace(" + ", ",").split(" ~ ")
    typed = ["--y", y, "--x", x, "--firm", "id", "--year", "year", "--family", family, "--se", "conventional"]
    assert cli("regress", panel, *typed, "-o", tmp_path).code == 0
    table, fits = (pd.read_csv(tmp_path / name, index_col="model") for name in ("coefficients.csv", "models.csv"))
    clustered = fit_regressions(pd.read_csv(panel), RegressOptions(y=y, x=x, firm="id", family=family)).fits
    for model, key in R_MODELS[family].items():
        r, rows, fit = reference[key], table.loc[model].set_index("term"), fits.loc[model]
        tolerance = 1e-3 if key == "re_logit" else 1e-6
        for name, ours in {"coef": rows["coef"], "se": rows["se"], "se_cluster": clustered[model].se}.items():
            if name in r:
                expected = {term.replace("factor(year)", "year="): value for term, value in r[name].items()}
                assert ours.to_dict() == pytest.approx(expected, abs=tolerance)
        renamed = {
            "n_used": "n",
            "groups_used": "firms",
            "n_dropped": "rows_dropped",
            "groups_dropped": "firms_dropped",
        }
        expected = {renamed.get(name, name): value for name, value in r.items() if renamed.get(name, name) in fit}
        if "sigma2" in r:
            expected |= {"sigma_e": r["sigma2"]["idios"] ** 0.5, "sigma_u": r["sigma2"]["id"] ** 0.5}
        assert fit[list(expected)].to_dict() == pytest.approx(expected, abs=tolerance)


def test_the_command_writes_what_the_verb_returns(cli, tmp_path):
    made_up().rename(columns={"a": "资产 (log)"}).to_csv(panel := tmp_path / "panel.csv", index=False)
    run = cli("regress", panel, "--y", "Y", "--x", "资产 (log)，b", "-o", tmp_path / "out")
    written = pd.read_csv(tmp_path / "out" / "coefficients.csv")
    assert list(written.columns[:7]) == ["model", "term", "coef", "se", "z", "p", "n"]
    assert list(written.loc[written["term"] == "资产 (log)", "model"]) == ["pooled", "re", "fe", "fe_year"]
    assert written["coef"].tolist() == pytest.approx(mdarisk.regress(panel, y="y", x="资产 (log),b")["coef"].tolist())
    assert f"{written['coef'][0]:.4f}***" in run.out
    assert "the firm's y is always 0" in run.out
    assert read_manifest(tmp_path / "out")["models"]["fe"]["dropped"][0]["reason"] == "the firm's y is always 0"


def test_the_do_file_reruns_each_model_on_the_rows_that_it_used(tmp_path):
    frame = made_up().rename(columns={"a": "2 x"}).assign(flag=lambda frame: frame["y"] * (frame["noise"] > 1.5))
    with pytest.warns(mdarisk.MdariskWarning):
        ours = mdarisk.regress(frame, y="y", x=["2 x", "flag", "industry"], winsorize=0.05, output=tmp_path)
    commands = (tmp_path / "stata" / "regressions.do").read_text(encoding="utf-8").splitlines()
    assert "logit y _2_x i.industry if used_in_1, vce(cluster firm_number)" in commands
    assert "clogit y i.year _2_x if used_in_4, group(firm_number) vce(cluster firm_number)" in commands
    data = pd.read_stata(tmp_path / "stata" / "regressions.dta").query("used_in_4 == 1")
    again = mdarisk.regress(data, y="y", x="_2_x", firm="firm_number", models="fe_year")
    assert again["coef"][0] == pytest.approx(ours.query("model == 'fe_year'")["coef"].iloc[0])


def test_a_model_that_cannot_be_fitted_is_reported_beside_the_others(cli, tmp_path):
    made_up(firms=200, periods=1).to_csv(panel := tmp_path / "panel.csv", index=False)
    run = cli("regress", panel, "--y", "y", "--x", "a", "-o", tmp_path)
    assert run.code == 0
    assert "re, fe, fe_year: Not fitted. No within-firm variation" in run.err
    assert pd.read_csv(tmp_path / "models.csv")["n"].notna().tolist() == [True, False, False, False]


@pytest.mark.parametrize(
    ("typed", "code", "message"),
    [
        (["--y", "y", "--x", "noize"], 2, "Did you mean 'noise'"),
        (["--y", "amount", "--x", "a"], 2, "must be 0 or 1"),
        (["--y", "y", "--x", "a,y"], 2, "is the outcome"),
        (["--y", "y", "--x", "empty"], 2, "once 'empty' is required"),
        (["--y", "y", "--x", ","], 2, "'x'"),
        (["--y", "y", "--x", "a", "--firm", "year"], 2, "three different columns"),
        (["--y", "y", "--x", "leak"], 1, "Separation: leak"),
    ],
)
def test_bad_input_gets_one_message(cli, tmp_path, typed, code, message):
    made_up(30).assign(empty=np.nan).eval("leak = y").to_csv(panel := tmp_path / "panel.csv", index=False)
    run = cli("regress", panel, *typed, "-o", tmp_path / "out")
    assert (run.code, run.err.count("\n")) == (code, 1)
    assert message in run.err
    assert not (tmp_path / "out").exists()


def test_rows_that_share_a_firm_and_year_count_unless_they_are_copies():
    frame = made_up()
    with pytest.warns(mdarisk.MdariskWarning, match="3 rows repeat a firm and year"):
        assert mdarisk.regress(pd.concat([frame, frame[:3].assign(a=0)]), y="y", x="a")["n"][0] == len(frame) + 3
    copied = pd.concat([frame, frame[:50]]).assign(row=range(len(frame) + 50))
    with pytest.warns(mdarisk.MdariskWarning, match="Left out 50 exact copies"):
        pd.testing.assert_frame_equal(mdarisk.regress(copied, y="y", x="a"), mdarisk.regress(frame, y="y", x="a"))


def test_a_stock_code_and_a_cik_are_two_firms():
    frame = made_up().replace({"firm_id": {"F1": "002488", "F2": "2488", "F3": "0000320193"}})
    frame.loc[(frame["firm_id"] == "0000320193") & (frame["year"] == 2010), "firm_id"] = "320193"
    assert fit_regressions(frame, RegressOptions(y="y", x="a", models="pooled")).sample.firms == 120
    in_turn = frame.query("firm_id != '2488' or year > 2011").query("firm_id != '002488' or year <= 2011")
    with pytest.raises(mdarisk.InputError, match="may be one firm or two"):
        mdarisk.regress(in_turn, y="y", x="a")


def test_codes_get_dummies_and_the_table_prints_them(tmp_path):
    frame = made_up().assign(sic=lambda frame: frame["industry"].map({"mining": 1040, "retail": 5311, "制造业": 2834}))
    found = mdarisk.regress(frame, y="y", x="a,sic,year", categorical="year", models="pooled,re", output=tmp_path)
    table = pd.read_csv(tmp_path / "tables" / "regressions.csv", index_col="Variable")
    assert table.loc["sic=5311", "(1) Pooled"].lstrip("−").startswith(f"{abs(found['coef'][2]):.4f}")
    assert table.loc["Year effects"].tolist() == ["Fixed", "Fixed"]
    assert "The base of sic is 1040." in table.index


def test_wild_values_that_decide_an_estimate_are_named(tmp_path):
    frame = made_up()
    wild = frame.index[frame["y"] == 0][:6]
    assert mdarisk.regress(frame, y="y", x="a").attrs["facts"]["decisive_rows"] == []
    frame.loc[wild, "a"] = 500
    with pytest.warns(mdarisk.MdariskWarning, match=r"without these 6.*In pooled, a goes from -.* to 0\.\d+\*\*\*"):
        mdarisk.regress(frame, y="y", x="a,noise", output=tmp_path)
    named = pd.read_csv(tmp_path / "tables" / "decisive.csv").dropna()
    assert sorted(named["Firm"]) == sorted(frame.loc[wild, "firm_id"])


def test_the_do_files_own_columns_replace_none_of_the_users(tmp_path):
    frame = made_up().rename(columns={"a": "firm_number"})
    mdarisk.regress(frame, y="y", x="firm_number", models="fe", output=tmp_path)
    saved = pd.read_stata(tmp_path / "stata" / "regressions.dta", convert_categoricals=False)
    assert saved[["firm_number", "year"]].values.tolist() == frame[["firm_number", "year"]].values.tolist()
    command = "clogit y firm_number, group(firm_number_) vce(cluster firm_number_)"
    assert command in (tmp_path / "stata" / "regressions.do").read_text("utf-8")


def test_mock_scores_mark_every_output(tmp_path):
    mdarisk.regress(made_up().assign(model="mock"), y="y", x="a", output=tmp_path)
    for name in ("coefficients.csv", "models.csv", "tables/odds.tex", "stata/regressions.do", "manifest.json"):
        assert "mock model" in (tmp_path / name).read_text(encoding="utf-8")
