import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn.metrics import cohen_kappa_score, roc_auc_score

import mdarisk
from mdarisk import InputError, MdariskWarning
from mdarisk.agents.agreement import alpha
from tests.support.coding import filled, population
from tests.support.scoring import corpus_of


@pytest.fixture
def scores():
    values = [0.9, 0.8, 0.4, 0.6, 0.2, None]
    table = corpus_of(6).drop(columns="text").assign(avg_sentiment_score=values)
    return table.assign(sentiment=pd.array([1, 1, 0, 1, 0, None]), model="mock")


def test_validate_compares_with_labels_however_they_are_spelt(scores, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    labels = scores[["firm_id", "year"]].assign(Label=["Positive", "1", " 积极", "neg", "0", "1"])
    for name, table in (("s.csv", scores), ("l.csv", labels)):
        mdarisk.write_table(table, name)
    outcome = cli("validate", "s.csv", "l.csv", "-o", "v.csv")
    table = mdarisk.read_table("v.csv").set_index("measure")
    assert (outcome.code, "1 of the 6" in outcome.err, "mock" in outcome.out) == (0, True, True)
    assert table.loc[["accuracy", "kappa", "auc"], "value"].tolist() == pytest.approx([0.6, 1 / 6, 5 / 6])
    assert table.loc["accuracy", ["low", "high"]].tolist() == pytest.approx([0.2307, 0.8824], abs=1e-4)


def test_validate_matches_a_firm_however_its_number_is_padded(scores):
    ciks = [str(424240 + 7 * row) for row in range(len(scores))]
    labels = scores[["year"]].assign(firm_id=[cik.zfill(10) for cik in ciks], label=1)
    assert mdarisk.validate(scores.assign(firm_id=ciks), labels[:5])["n"][0] == 5


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"label": "meh"}, "holds 'meh'"),
        ({"label": [1, 0, -1] * 2}, "no neutral"),
        ({"label": 1, "year": 1999}, "No labelled"),
    ],
)
def test_validate_refuses_labels_that_it_would_have_to_guess(scores, change, said):
    with pytest.raises(InputError, match=said):
        mdarisk.validate(scores, scores[["firm_id", "year"]].assign(**change))


def stratified():
    """100 rows of each answer, with the mistakes of the whole in proportion: 12.5 and 7.1 in 100."""
    scores, truth = population()
    sizes = {(1, 1): 88, (1, 0): 12, (0, 1): 7, (0, 0): 93}
    rows = [
        row
        for cell, group in scores.groupby([scores["sentiment"], truth])
        for row in group.sample(sizes[cell], random_state=0).index
    ]
    labels = scores.loc[rows, ["firm_id", "year"]].assign(label=truth)
    return scores, labels, scores["sentiment"][rows].map({1: 16, 0: 84})


def test_a_stratified_sample_gives_the_recall_of_the_whole():
    scores, labels, weight = stratified()
    table = mdarisk.validate(scores, labels.assign(sampling_weight=weight)).set_index("measure")
    assert table.loc["recall_positive", "value"] == pytest.approx(0.70, abs=0.01)  # unweighted, 88 of 95
    found, missed = np.random.default_rng(0).beta([88.5, 7.5], [12.5, 93.5], (100_000, 2)).T * [[16], [84]]
    jeffreys = np.quantile(found / (found + missed), [0.025, 0.975])
    assert table.loc["recall_positive", ["low", "high"]].tolist() == pytest.approx(jeffreys, abs=0.01)
    chosen = scores.loc[labels.index]
    kappa = cohen_kappa_score(labels["label"], chosen["sentiment"], sample_weight=weight)
    auc = roc_auc_score(labels["label"], chosen["avg_sentiment_score"], sample_weight=weight)
    assert table.loc[["kappa", "auc"], "value"].tolist() == pytest.approx([kappa, auc])


def test_without_its_weights_it_is_weighted_to_the_agents_answers():
    scores, labels, _ = stratified()
    with pytest.warns(MdariskWarning, match="no simple random sample"):
        table = mdarisk.validate(scores, labels).set_index("measure")
    assert table.loc["recall_positive", "value"] == pytest.approx(0.70, abs=0.01)


def test_weights_that_do_not_fit_the_sample_are_refused():
    scores, labels, weight = stratified()
    with pytest.raises(InputError, match="1 over the row's chance"):
        mdarisk.validate(scores, labels.assign(weight=1 / weight))
    with pytest.raises(InputError, match="100 have none"):
        mdarisk.validate(scores, labels.assign(weight=weight.where(weight > 20)))


def test_a_large_stratum_with_no_mistake_drawn_may_still_hold_some():
    scores, labels, weight = stratified()
    labels = labels.assign(label=scores["sentiment"], weight=weight)
    recall = mdarisk.validate(scores, labels).set_index("measure").loc["recall_positive"]
    assert (recall["value"], recall["low"]) == pytest.approx((1, 0.885), abs=0.015)


@pytest.mark.parametrize("layout", ["columns", "tables", "lines"])
def test_coders_are_compared_and_the_majority_counts(layout):
    scores, truth = population(200)
    flips = np.random.default_rng(1).random((3, 200)) < 0.15
    coders = {name: truth ^ flip for name, flip in zip("abc", flips, strict=True)}
    keys = scores[["firm_id", "year"]]
    tables = [keys.assign(label=codes, coder=name) for name, codes in coders.items()]
    given = {"columns": keys.assign(**coders), "tables": tables, "lines": pd.concat(tables)}[layout]
    found = mdarisk.validate(scores, given, label="a,b,c" if layout == "columns" else None).set_index("measure")
    lines = pd.concat(tables).reset_index()
    assert found.loc["coders_alpha", "value"] == pytest.approx(alpha(lines["index"], lines["label"], nominal=True))
    assert found.loc["accuracy", "value"] == pytest.approx(((sum(coders.values()) > 1) == scores["sentiment"]).mean())
    assert found.loc["coders_agree", "value"] == pytest.approx(1 - (flips.sum(axis=0) % 3 > 0).mean() * 2 / 3)


@pytest.fixture
def asked():
    """A task's scores, as `score` writes them, and a coder who differs on the last of every four rows."""
    fields = {"doubt": "yes_no", "risk": "choice", "topics": "labels", "debt": "number", "due": "date"}
    choices = {"risk": ["none", "low", "high"], "topics": ["tax", "cash"]}
    said = {
        "doubt": [1, 0, 0, 1],
        "risk": ["none", "low", "low", "low"],
        "topics": ['["tax","cash"]', "[]", '["tax"]', '["cash"]'],
        "debt": [1.5, None, 3, 8],
        "due": ["2020-01-31", None, "2021-03-01", "2022-01-01"],
        "suits": ['[{"who":"A"}]', "[]", "[]", '[{"who":"A"},{"who":"B"}]'],
    }
    codes = {
        "doubt": ["Yes", "no", "否", "no"],
        "risk": ["None", "low", "LOW ", "high"],
        "topics": ["Cash；tax", "none", "tax", "tax"],
        "debt": ["1.5", "none", "3", "5"],
        "due": ["2020/1/31", "none", "2021-03-01", "2022-01-07"],
        "suits": [1, 0, "none", 4],
    }
    scores = population(12)[0][["firm_id", "year"]].assign(**{name: cells * 3 for name, cells in said.items()})
    declared = {
        name: {"task": "mine", "field": name, "type": kind, "choices": choices.get(name, [])}
        for name, kind in (fields | {"suits": "records"}).items()
    }
    scores = scores.assign(status="ok")
    scores.attrs["facts"] = {"fields": declared}
    drawn = mdarisk.sheet(scores, n=12)
    return scores, filled(drawn.sheet, drawn.key, **{name: cells * 3 for name, cells in codes.items()}), drawn.key


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_every_kind_of_field_is_compared(asked, tmp_path, suffix):
    scores, done, key = asked
    mdarisk.write_table(done, path := tmp_path / f"done{suffix}")
    found = mdarisk.validate(scores, path, key=key).set_index(["field", "measure"])["value"]
    expected = {
        ("doubt", "precision_yes"): 0.5,
        ("risk", "recall_high"): 0,
        ("risk", "recall_none"): 1,
        ("topics", "accuracy"): 0.75,
        ("topics", "recall_tax"): 2 / 3,
        ("debt", "accuracy_on_whether_stated"): 1,
        ("debt", "mean_error"): 1,
        ("debt", "correlation"): np.corrcoef([1.5, 3, 8], [1.5, 3, 5])[0, 1],
        ("due", "mean_error_days"): -2,
        ("suits", "mean_error"): -0.5,
    }
    assert found[list(expected)].to_dict() == pytest.approx(expected)
    last = mdarisk.codes(scores, path, key=key).iloc[-1]
    assert last[["coded_risk", "coded_risk_low", "coded_topics_tax", "coded_suits_count"]].tolist() == ["high", 0, 1, 4]
    assert last["coded_due"] == pd.Timestamp("2022-01-07")


def test_a_misspelt_choice_is_no_disagreement(asked):
    scores, done, key = asked
    with pytest.raises(InputError, match="Did you mean 'high'"):
        mdarisk.validate(scores, done.replace({"risk": {"high": "hihg"}}), key=key)


def _scored_by_script(folder, fields, replies):
    """Scores of twenty texts, of which the first five get the first reply and the rest the second."""
    cues = [{"when": "Rare", "replies": [replies[0]]}, {"replies": [replies[1]]}]
    (script := folder / "script.yaml").write_text(yaml.safe_dump(cues))
    corpus = corpus_of([f"{'Rare' if row < 5 else 'Usual'} news of a debt, number {row}." for row in range(20)])
    return mdarisk.score(corpus, model=f"mock/{script}", task={"prompt": "Read.", "fields": fields})


def test_a_field_of_your_own_called_sentiment_keeps_its_choices(tmp_path):
    fields = {"sentiment": {"choices": ["bullish", "neutral", "bearish"]}}
    scores = _scored_by_script(tmp_path, fields, [{"sentiment": "bearish"}, {"sentiment": "bullish"}])
    assert mdarisk.sheet(scores, n=10).hints == {"sentiment": "one of bullish, neutral, bearish"}
    found = mdarisk.validate(scores, scores[["firm_id", "year"]].assign(label="bullish")).set_index("measure")
    assert found.loc["recall_bullish", "value"] == 0.75


def test_an_answer_left_out_for_want_of_a_quotation_does_not_count_as_not_stated(tmp_path):
    replies = [{"debt": 7, "evidence": {"debt": [quote]}} for quote in ("Words of no filing", "news of a debt")]
    scores = _scored_by_script(
        tmp_path,
        {"debt": {"type": "number", "quote": True}, "risky": {"type": "yes_no"}},
        [reply | {"risky": True} for reply in replies],
    )
    with pytest.warns(MdariskWarning, match="5 of the 20"):
        found = mdarisk.validate(scores, scores[["firm_id", "year"]].assign(debt=7)).set_index("measure")
    assert found.loc["exactly_right", ["value", "n"]].tolist() == [1, 15]


def test_a_sheet_in_place_of_the_scores_is_refused(tmp_path):
    mdarisk.sheet(scores := population(100)[0], n=20, output=tmp_path / "sheet.csv")
    with pytest.raises(InputError, match="Give the scores first"):
        mdarisk.validate(tmp_path / "sheet.csv", scores)
