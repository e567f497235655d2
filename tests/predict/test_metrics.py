from itertools import permutations

import numpy as np
import pytest
from sklearn import metrics as reference

from mdarisk.predict import metrics


@pytest.mark.parametrize("decimals", [0, 1, 8])
def test_every_metric_matches_scikit_learn(decimals):
    rng = np.random.default_rng(decimals)
    y = rng.random(300) < 0.2
    score = (0.3 * y + 0.7 * rng.random(300)).round(decimals)
    said = score > 0.6
    expected = {
        "auc": reference.roc_auc_score(y, score),
        "accuracy": reference.accuracy_score(y, said),
        "recall": reference.recall_score(y, said),
        "f1": reference.f1_score(y, said),
        "recall_macro": reference.recall_score(y, said, average="macro"),
        "f1_macro": reference.f1_score(y, said, average="macro"),
        "precision": reference.precision_score(y, said),
        "average_precision": reference.average_precision_score(y, score),
        "ndcg_at_k": reference.ndcg_score([y], [score], k=25),
        "brier": reference.brier_score_loss(y, score),
    }
    found = metrics.evaluate(y, score, said, k=25)
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_ties_at_the_cut_count_as_the_mean_over_every_order():
    y, score = np.array([1, 1, 0, 0, 1, 0]), np.array([9, 5, 5, 5, 1, 1])
    hits = np.mean([y[sorted(order, key=lambda row: -score[row])[:2]].sum() for order in permutations(range(6))])
    assert metrics.Ranking.of(y, score).precision_at(2) == pytest.approx(hits / 2)
    assert metrics.Ranking.of(y, score).recall_at(2) == pytest.approx(hits / 3)
    assert metrics.Ranking.of(y, score).precision_at(100) == 0.5


def test_one_class_has_no_ranking_metric():
    found = metrics.evaluate([0, 0, 0], [0.1, 0.2, 0.3], [0, 0, 0], k=2)
    assert np.isnan([found["auc"], found["average_precision"], found["recall"], found["ndcg_at_k"]]).all()
    assert found["accuracy"] == 1


def test_a_missing_score_is_refused():
    with pytest.raises(ValueError, match="without a score"):
        metrics.Ranking.of([0, 1], [0.1, np.nan])


def test_the_roc_curve_is_scikit_learns_with_tied_scores_too():
    random, rates = np.random.default_rng(0), np.linspace(0, 1, 97)
    y = random.random(200) < 0.2
    score = (y + random.normal(size=200)).round(1)
    expected = np.interp(rates, *reference.roc_curve(y, score)[:2])
    assert np.interp(rates, *metrics.Ranking.of(y, score).roc) == pytest.approx(expected)
