import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import mdarisk
from mdarisk.analysis.compare import CompareRequest, compare_sets
from mdarisk.analysis.paper.comparisons import comparison_tables
from mdarisk.parallel import Workers
from mdarisk.predict.classifiers import CLASSIFIERS
from mdarisk.predict.metrics import confusion
from tests.stats.made_up import made_up
from tests.support.manifests import read_manifest

SETS = {"base": ["noise", "industry"], "语调": ["noise", "industry", "a", "b"]}
ONE_SET = {"all": SETS["语调"]}


def compared(frame, sets=ONE_SET, y="y", workers=None, **options):
    request = CompareRequest(y=y, sets=sets, **{"seeds": 1, "bootstrap": 100, "classifiers": "lda"} | options)
    return compare_sets(frame, request, workers or Workers(1))


EVERY = list(CLASSIFIERS)


def test_the_command_finds_a_planted_gain(cli, tmp_path):
    made_up(firms=150, periods=10, effects=0.5).to_csv(panel := tmp_path / "panel.csv", index=False)
    sets = [f"--set={name}={','.join(columns)}" for name, columns in SETS.items()]
    run = cli("compare", panel, "--y", "y", *sets, "--seeds", 2, "--jobs", 1, "-o", tmp_path)
    metrics, gains, runs = (pd.read_csv(tmp_path / f"{name}.csv") for name in ("metrics", "gains", "runs"))
    assert metrics["feature_set"].tolist() == [*SETS] * 6 + ["naive"] * 2
    assert metrics["f1"][0] == pytest.approx(runs["f1"][:2].mean())
    auc = gains[gains["metric"] == "auc"]
    assert auc["gain"].to_numpy() == pytest.approx(np.diff(metrics["auc"])[: 2 * len(auc) : 2])
    assert (auc["ci_low"] > 0).all() and (auc["delong_p"] < 0.05).all() and (auc["p"] < 0.05).sum() >= 4
    assert "Trained on 2010-2016" in run.out and "Nyström" in run.out and "no column y_known" in run.out
    assert read_manifest(tmp_path)["splits"][0]["test_rows"] == 450
    assert "语调" in (tmp_path / "figures" / "gains.svg").read_text(encoding="utf-8")
    mdarisk.compare(panel, y="y", sets={"only": "a"}, classifiers="lda", seeds=1, output=tmp_path, jobs=1)
    assert sorted(path.name for path in (tmp_path / "figures").iterdir()) == ["roc.png", "roc.svg"]


def test_a_feature_that_only_names_the_firm_gets_no_stars():
    frame = made_up(firms=150, periods=10, effects=4).assign(place=lambda frame: pd.factorize(frame["firm_id"])[0])
    found = compared(frame, {"base": "noise", "place": "noise,place"}, classifiers="xgboost")
    gain = found.metrics.iloc[1]
    assert gain["auc_gain_low"] > 0.1 > gain["auc_gain_apart_high"] - 0.05 and gain["auc_gain_apart_low"] < 0
    assert "*" not in comparison_tables(found)[2].body["AUC gain"][0]
    firms = found.rows.keys["firm_id"]
    assert all(not set(firms.iloc[fold.train]) & set(firms.iloc[fold.test]) for fold in found.apart.splits)
    assert sorted(found.apart.test) == sorted(found.test)


def test_an_event_before_the_report_is_not_predicted_by_it():
    frame = made_up().assign(
        Misconduct=lambda frame: frame["y"], MisconductAfterFiling=lambda frame: frame.eval("y * (1 - b)")
    )
    dropped, kept = (compared(frame, {"all": "a"}, "Misconduct", before_report=rule).rows for rule in ("drop", "keep"))
    assert (dropped.y.sum(), kept.y.sum()) == (frame["MisconductAfterFiling"].sum(), frame["y"].sum())


def test_a_misstated_year_needs_the_day_on_which_it_came_to_light():
    frame = made_up(periods=8).rename(columns={"y": "Misstated"})
    with pytest.raises(mdarisk.InputError, match="add the dates as Misstated_known"):
        compared(frame, y="Misstated")
    found = compared(
        frame.assign(Misstated_known=pd.to_datetime((frame["year"] + 4).astype(str))), y="Misstated", test_from=2016
    )
    assert found.rows.keys["year"].iloc[found.splits[0].train].max() == 2013
    assert found.metrics["recall"].iloc[-1] == 0  # nor does "offended last year" know of it


def test_a_late_report_is_not_trained_on_before_it_came_out():
    frame = made_up().assign(filed=lambda frame: pd.to_datetime((frame["year"] + 1).astype(str) + "-03-01"))
    frame.loc[(frame["firm_id"] == "F0") & (frame["year"] == 2011), "filed"] = "2015-01-01"
    assert compared(frame, test_from=2013).splits[0].withheld == 1


def test_an_exact_copy_of_a_row_changes_nothing():
    frame = made_up()
    with pytest.warns(mdarisk.MdariskWarning, match="exact copies"):
        pd.testing.assert_frame_equal(compared(pd.concat([frame, frame[:99]])).metrics, compared(frame).metrics)


def test_shuffled_labels_give_an_auc_near_a_half():
    frame = made_up(firms=600)
    frame["y"] = np.random.default_rng(0).permutation(frame["y"])
    assert compared(frame, classifiers=EVERY).metrics["auc"].to_numpy() == pytest.approx(0.5, abs=0.05)


def test_changing_test_rows_changes_nothing_fitted():
    frame = made_up().assign(a=lambda frame: frame["a"].where(frame["noise"] < 1))
    changed, last = frame.copy(), frame["year"] == 2014
    changed.loc[last, ["a", "noise", "industry"]] = [1e6, np.nan, "farming"]
    changed.loc[frame["year"] >= 2013, "y"] = 1 - frame["y"]
    options = {"classifiers": EVERY, "winsorize": 0.05, "threshold": "f1", "test_from": 2013}
    before, after = compared(frame, **options), compared(changed, **options)
    for classifier in EVERY:
        (one,), (other,) = before.forecasts[classifier, "all"], after.forecasts[classifier, "all"]
        assert (one.probability[:120] == other.probability[:120]).all()
        assert (one.predicted[:120] == other.predicted[:120]).all()


def test_probabilities_undo_smotes_even_odds():
    found = compared(made_up(firms=600, effects=0), classifiers=EVERY)
    assert found.predictions().filter(like=":all").mean().to_numpy() == pytest.approx(found.y.mean(), abs=0.03)


def test_the_f1_threshold_beats_even_odds_on_rare_outcomes():
    frame = made_up(firms=600).eval("y = amount > 1.5")
    even, tuned = (compared(frame, smote=False, threshold=rule).metrics["f1"][0] for rule in ("even", "f1"))
    assert tuned > even + 0.1


def test_the_order_of_the_rows_changes_nothing():
    frame = made_up()
    pd.testing.assert_frame_equal(compared(frame).metrics, compared(frame[::-1]).metrics)


def test_a_cluster_gives_the_local_figures():
    distributed = pytest.importorskip("distributed")
    frame, options = made_up(firms=60), {"classifiers": EVERY, "seeds": 2}
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        remote = compared(frame, workers=Workers(cluster=cluster.scheduler_address), **options)
    pd.testing.assert_frame_equal(remote.predictions(), compared(frame, **options).predictions(), check_exact=True)


def test_walk_forward_refits_before_each_year():
    frame = made_up()
    walked = compared(frame, split="walk-forward", test_from=2013).predictions()
    last = compared(frame, test_from=2014).predictions()
    pd.testing.assert_frame_equal(walked[walked["year"] == 2014].reset_index(drop=True), last)


def test_only_outcomes_known_at_the_split_are_trained_on():
    frame = made_up().assign(filed=lambda frame: pd.to_datetime((frame["year"] + 1).astype(str) + "-04-01"))
    frame["y_known"] = frame["filed"] + pd.DateOffset(months=13)
    found = compared(frame, test_from=2013)
    assert (
        found.facts()["splits"][0] | {"train_rows": 240, "withheld_as_not_yet_known": 120} == found.facts()["splits"][0]
    )
    with pytest.raises(mdarisk.InputError, match="'y' is an outcome"):
        compared(frame, {"leaky": "a,y"}, y="b")


def test_offended_last_year_is_the_firms_previous_outcome_unless_the_panel_records_it():
    frame = made_up(keep=0.8)
    test = frame.merge(frame.eval("year = year + 1"), "left", ["firm_id", "year"]).query("year >= 2013")
    expected = confusion(test["y_x"], test["y_y"] == 1)
    naive = compared(frame, test_from=2013).metrics.set_index("classifier")
    assert naive.loc["offended_last_year", ["f1", "accuracy"]].tolist() == [expected.f1, expected.accuracy]
    assert naive.loc["always_no", ["auc", "recall"]].tolist() == [0.5, 0]
    recorded = frame.assign(MisconductAfterFiling=frame["y"], PastMisconduct=frame["y"])
    assert compared(recorded, y="MisconductAfterFiling").metrics["f1"].iloc[-1] == 1


def test_every_set_meets_the_same_rows():
    frame = made_up().assign(a=lambda frame: frame["a"].where(frame["noise"] < 0))
    dropped, imputed = compared(frame, SETS, missing="drop"), compared(frame, SETS)
    assert dropped.metrics["auc"][0] == compared(frame.dropna(), {"base": SETS["base"]}).metrics["auc"][0]
    assert dropped.rows.dropped["a is missing"] == imputed.facts()["values_imputed"]["a"] == frame["a"].isna().sum()


def test_exact_classifiers_name_no_approximation():
    frame = made_up(firms=60)
    quick, exact = (compared(frame, classifiers="svm,gbdt", exact=exact).metrics[:2] for exact in (False, True))
    assert quick["approximation"].notna().all() and exact["approximation"].isna().all()
    assert (quick["brier"] != exact["brier"]).all()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("y = y * (year > 2012)", "One class: y is 0 in all 360 training rows"),
        ("y = y * (year < 2013)", "One class: y is 0 in all 240 test rows"),
        ("y = y * (year > 2012 or noise > 2)", "Too few positives: the training rows"),
        ("a = 1", "No variation: no column of the set"),
    ],
)
def test_a_split_that_cannot_be_measured_is_refused_by_name(change, message):
    with pytest.raises(mdarisk.InputError, match=message):
        compared(made_up().eval(change), {"only": "a"}, test_from=2013)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("b = y + noise / 100", "Separation: b alone"),
        ("b = a - noise", "Collinearity: noise, a, b"),
        ("b = 0", "No variation: b"),
    ],
)
def test_a_suspect_feature_is_named(change, message):
    with pytest.warns(mdarisk.MdariskWarning, match=message):
        compared(made_up().eval(change))


def test_a_classifier_that_fails_does_not_cost_the_others(tmp_path):
    sets = {"base": "a", "copy": "leak"}
    with pytest.warns(mdarisk.MdariskWarning):
        metrics = mdarisk.compare(
            made_up().eval("leak = y"), y="y", sets=sets, classifiers="lda,logistic", seeds=1, jobs=1, output=tmp_path
        )
    assert metrics["auc"].isna().tolist() == [False, True, False, False, False, False]
    assert metrics["status"][1].startswith("Not fitted")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (["--set", "a,b"], "baseline=Size,LEV"),
        (["--set", "s=a", "--set", "s=b"], "Two sets are named 's'"),
        (["--set", "naive=a"], "kept for the naive baselines"),
        (["--set", "s=a", "--classifiers", "xgbost"], "Did you mean 'xgboost'"),
        (["--set", "s=a", "--seeds", "0"], "'seeds'"),
    ],
)
def test_bad_usage_gets_one_message(cli, tmp_path, typed, message):
    made_up(30).to_csv(panel := tmp_path / "panel.csv", index=False)
    run = cli("compare", panel, "--y", "y", *typed, "-o", tmp_path / "out")
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert message in run.err


def test_a_rolling_window_forgets_old_years_and_each_test_year_has_its_row():
    frame = made_up(firms=200, periods=8)
    found = compared(frame, split="rolling", window=2, test_from=2015)
    year = found.rows.keys["year"].to_numpy()
    assert [sorted(set(year[split.train])) for split in found.splits] == [[2013, 2014], [2014, 2015], [2015, 2016]]
    tested = found.predictions().query("year == 2016")
    row = found.years.set_index(["year", "classifier"]).loc[2016, "lda"]
    assert row[["auc", "n_test"]].tolist() == pytest.approx([roc_auc_score(tested["y"], tested["lda:all"]), 200])
    assert comparison_tables(found)[-1].body["Year"].tolist() == ["2015", "2016", "2017"]


@pytest.mark.parametrize("split", ["time", "rolling"])
def test_published_scores_rank_as_published_even_where_that_is_wrong(split):
    frame = made_up().eval("AltmanZ = -a").eval("BeneishM = -a").assign(OhlsonO=lambda rows: rows["a"][:50])
    found = compared(frame, SETS, test_from=2013, split=split)
    tested = frame[frame["year"] >= 2013]
    right = roc_auc_score(tested["y"], tested["a"])
    aucs = found.metrics.query("feature_set == 'published'").set_index("classifier")["auc"]
    assert aucs.to_dict() == pytest.approx({"AltmanZ": right, "BeneishM": 1 - right})
    assert "The variables of 'base' are noise, industry." in comparison_tables(found)[0].notes
    assert "published" not in set(compared(frame, scores="none").metrics["feature_set"])
    with pytest.raises(mdarisk.InputError, match="neither DechowF nor the figures"):
        compared(frame, scores="dechowf")


def test_a_set_may_hold_arithmetic_but_not_on_an_outcome():
    frame = made_up().eval("ratio = a / (2 + b)")
    assert compared(frame, {"s": "a/(2+b)"}).metrics["auc"][0] == compared(frame, {"s": "ratio"}).metrics["auc"][0]
    with pytest.raises(mdarisk.InputError, match="'y' is an outcome"):
        compared(frame, {"s": "a*y"})


def test_published_scores_come_from_a_panels_figures():
    frame = made_up().assign(assets=100, liabilities=lambda rows: 50 + 5 * rows["a"], net_income=1)
    found = compared(frame.assign(current_assets=30, current_liabilities=20))
    tested = frame[frame["year"] >= found.splits[0].first_test_year]
    assert found.metrics.set_index("classifier").at["Zmijewski", "auc"] == pytest.approx(
        roc_auc_score(tested["y"], tested["a"])
    )


@pytest.mark.parametrize("split", ["time", "walk-forward", "rolling"])
def test_no_case_of_several_years_is_both_trained_and_tested_on(split):
    random, codes = np.random.default_rng(0), [f"{600000 + number}" for number in range(150)]
    corpus = pd.MultiIndex.from_product([codes, range(2005, 2020)], names=["firm_id", "year"]).to_frame(index=False)
    corpus = corpus.assign(text="收入增长。", Size=random.normal(size=len(corpus)))
    firsts = random.integers(2005, 2017, len(codes))
    cases = pd.DataFrame(
        {
            "Stkcd": codes,
            "ViolationID": range(len(codes)),
            "IsViolated": "Y",
            "ViolationYear": [f"{first};{first + 1};{first + 2}" for first in firsts],
            "DeclareDate": [f"{first + 2}-09-01" for first in firsts],
        }
    )
    firms = corpus[["firm_id", "year", "Size"]]
    panel = mdarisk.panel(corpus.drop(columns="Size"), firms, cases, events_from=2005, events_to="2023-12-31")
    found = compared(panel, {"base": "Size"}, y="MisconductCommitted", split=split)
    keys = found.rows.keys
    for one in found.splits:
        trained, tested = (set(keys.iloc[rows].query("y == 1")["firm_id"]) for rows in (one.train, one.test))
        assert trained and not trained & tested
    assert found.y.sum() > 20
