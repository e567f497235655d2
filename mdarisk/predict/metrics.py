"""How well scores rank, and labels match, a 0/1 outcome. A higher score means riskier.

Rows with equal scores count as if in every order equally often, so no result depends on the order of the rows.
A metric that the rows do not define, such as the AUC of one class, is NaN.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

Count = Any
"""A number, or an array with one number for each bootstrap sample."""


def _ratio(part: Count, whole: Count) -> Count:
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.true_divide(part, whole)


@dataclass(frozen=True)
class Confusion:
    tp: Count
    fp: Count
    fn: Count
    tn: Count

    @property
    def accuracy(self) -> Count:
        return _ratio(self.tp + self.tn, self.tp + self.fp + self.fn + self.tn)

    @property
    def precision(self) -> Count:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> Count:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def f1(self) -> Count:
        return _ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    @property
    def recall_macro(self) -> Count:
        return (self.recall + self._of_negatives().recall) / 2

    @property
    def f1_macro(self) -> Count:
        return (self.f1 + self._of_negatives().f1) / 2

    def _of_negatives(self) -> "Confusion":
        return Confusion(tp=self.tn, fp=self.fn, fn=self.fp, tn=self.tp)


def confusion(y: ArrayLike, predicted: ArrayLike) -> Confusion:
    tn, fp, fn, tp = np.bincount(2 * np.asarray(y, dtype=int) + np.asarray(predicted, dtype=bool), minlength=4).tolist()
    return Confusion(tp=tp, fp=fp, fn=fn, tn=tn)


def rungs(y: np.ndarray, score: np.ndarray) -> tuple[np.ndarray, int]:
    """Each row's rung on a ladder that runs down from the top score, and the number of rungs.

    Odd rungs are the scores that some positive has, and even rungs the gaps around them. Order within a gap changes
    no metric, so a ranking of many rows with few positives shrinks to a short ladder.
    """
    if np.isnan(score).any():
        raise ValueError("Rows without a score cannot be ranked. Leave them out, or give them the lowest score.")
    levels = np.unique(-score[y])
    return np.searchsorted(levels, -score, "left") + np.searchsorted(levels, -score, "right"), 2 * len(levels) + 1


@dataclass(frozen=True)
class Ranking:
    """Counts at each score that a positive has, from the top. A second axis, if any, runs over bootstrap samples.

    scikit-learn would sort the rows again for every sample and metric, which takes over a hundred times as long.
    """

    hits: np.ndarray
    tied: np.ndarray
    above: np.ndarray
    hits_so_far: np.ndarray
    positives: Count
    rows: Count

    @classmethod
    def of(cls, y: ArrayLike, score: ArrayLike) -> Self:
        positive = np.asarray(y, dtype=bool)
        rung, size = rungs(positive, np.asarray(score, dtype=float))
        return cls.from_counts(np.bincount(rung, minlength=size), np.bincount(rung[positive] // 2, minlength=size // 2))

    @classmethod
    def from_counts(cls, rows: np.ndarray, hits: np.ndarray) -> Self:
        """From the rows on every rung and the positives on the odd ones."""
        tied = rows[1::2]
        above = np.cumsum(rows[:-1:2] + tied, axis=0) - tied
        return cls(hits, tied, above, np.cumsum(hits, axis=0), hits.sum(axis=0), rows.sum(axis=0))

    @property
    def auc(self) -> Count:
        # Mann and Whitney's statistic, from the positives' mid-ranks.
        outranked = (self.hits * (self.above + self.tied / 2)).sum(axis=0, dtype=float) - self.positives**2.0 / 2
        return 1 - _ratio(outranked, self.positives * (self.rows - self.positives))

    @property
    def roc(self) -> tuple[np.ndarray, np.ndarray]:
        """The false and true positive rates at the corners of the ROC curve. It is for one sample only."""
        rows = np.column_stack([self.above, self.above + self.tied]).ravel()
        hits = np.column_stack([self.hits_so_far - self.hits, self.hits_so_far]).ravel()
        false, true = _ratio(rows - hits, self.rows - self.positives), _ratio(hits, self.positives)
        return np.r_[0, false, 1], np.r_[0, true, 1]

    @property
    def average_precision(self) -> Count:
        precision = self.hits_so_far / np.maximum(self.above + self.tied, 1)
        return _ratio((self.hits * precision).sum(axis=0), self.positives)

    def precision_at(self, k: int) -> Count:
        return _ratio(self._gain(np.ones(k)), np.minimum(k, self.rows))

    def recall_at(self, k: int) -> Count:
        return _ratio(self._gain(np.ones(k)), self.positives)

    def ndcg_at(self, k: int) -> Count:
        worth = 1 / np.log2(np.arange(k) + 2)
        best = np.append(0, worth.cumsum())[np.minimum(k, self.positives).astype(int)]
        return _ratio(self._gain(worth), best)

    def _gain(self, worth: np.ndarray) -> Count:
        """The total worth of the places that positives hold. Tied rows share their places."""
        k, total = len(worth), np.append(0, worth.cumsum())
        reach = (self.above < k).sum(axis=0).max()
        above, tied, hits = self.above[:reach], self.tied[:reach], self.hits[:reach]
        shared = total[np.minimum(above + tied, k).astype(int)] - total[np.minimum(above, k).astype(int)]
        return (shared * hits / np.maximum(tied, 1)).sum(axis=0)


def auc(y: ArrayLike, score: ArrayLike) -> float:
    return float(Ranking.of(y, score).auc)


def brier(y: ArrayLike, probability: ArrayLike) -> float:
    return float(np.mean((np.asarray(probability, dtype=float) - np.asarray(y, dtype=float)) ** 2))


def summarise(ranking: Ranking, counts: Confusion, brier_score: Count, k: int) -> dict[str, Count]:
    """Every metric, under its column name."""
    return {
        "auc": ranking.auc,
        "accuracy": counts.accuracy,
        "recall": counts.recall,
        "f1": counts.f1,
        "recall_macro": counts.recall_macro,
        "f1_macro": counts.f1_macro,
        "precision": counts.precision,
        "average_precision": ranking.average_precision,
        "precision_at_k": ranking.precision_at(k),
        "recall_at_k": ranking.recall_at(k),
        "ndcg_at_k": ranking.ndcg_at(k),
        "brier": brier_score,
    }


def evaluate(y: ArrayLike, probability: ArrayLike, predicted: ArrayLike, k: int) -> dict[str, float]:
    """Every metric of one model: `probability` ranks the rows, and `predicted` is its yes or no."""
    found = summarise(Ranking.of(y, probability), confusion(y, predicted), brier(y, probability), k)
    return {name: float(value) for name, value in found.items()}
