"""How well the agents agree with the codes, and the coders with each other, over all the rows that were scored."""

import json
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from mdarisk.agents.agreement import paired, weighted_alpha
from mdarisk.analysis.coding.answers import NOT_STATED
from mdarisk.analysis.coding.codes import Coded
from mdarisk.stats.resampling import Drawn, Statistic

_MOST_LABELS = 30


class Estimate(NamedTuple):
    """`n` counts the coded rows behind it."""

    measure: str
    value: float
    low: float
    high: float
    n: int


def estimates(coded: Coded, firm: pd.Series, score: pd.Series | None) -> Iterator[Estimate]:
    """`score` is the agents' number behind a yes or no, where there is one."""
    rows, field = coded.codes.index, coded.field
    weight = pd.Series(coded.weights.values, coded.said.index)[rows]
    drawn = Drawn.of(weight, coded.stratum[rows], firm[rows] if coded.weights.by_firm else None)
    said, truth = coded.said[rows], coded.agreed[rows]
    if field.kind == "yes_no":
        names = {1.0: "positive", 0.0: "negative"} if field.is_tone else {1.0: "yes", 0.0: "no"}
        yield from _of_choices(drawn, said.map(names), truth.map(names), list(names.values()), score)
    elif field.kind == "choice":
        yield from _of_choices(drawn, said, truth, list(dict.fromkeys([*field.choices, *sorted(set(truth))])))
    elif field.kind == "labels":
        yield from _of_labels(drawn, said, truth)
    else:
        yield from _of_quantities(drawn, said, truth, unit="_days" if field.kind == "date" else "")
    if (coded.codes.count(axis="columns") > 1).any():
        yield from _of_coders(drawn, coded.codes, nominal=not field.is_quantity)


class _Confusion:
    """Shares of a table of choices, among which a mistake that the sample happens to lack is still possible."""

    def __init__(self, drawn: Drawn, said: pd.Series, truth: pd.Series, choices: list) -> None:
        self._counted = (pd.Categorical(said, choices).codes, pd.Categorical(truth, choices).codes)
        self.drawn, self.like, self.truth = drawn.with_unseen(self._counted[0], len(choices))
        self.said = np.append(self._counted[0], self._counted[0][self.like])
        self.truth = np.append(self._counted[1], self.truth)
        self._rows, self._choices = len(said), len(choices)

    def share(self, name: str, hit: np.ndarray, among: np.ndarray | None = None) -> Estimate:
        among = np.ones(len(hit), dtype=bool) if among is None else among
        n = int(among[: self._rows].sum())
        estimate = _estimate(name, self.drawn, partial(_mean, hit, among), n)
        if not (self.drawn.is_simple and n):
            return estimate
        return estimate._replace(**binomtest(round(estimate.value * n), n).proportion_ci(method="wilson")._asdict())

    def recall(self, name: str, choice: int) -> Estimate:
        return self.share(f"recall_{name}", self.said == choice, self.truth == choice)

    def precision(self, name: str, choice: int) -> Estimate:
        return self.share(f"precision_{name}", self.truth == choice, self.said == choice)

    def kappa(self, weights: np.ndarray) -> np.ndarray:
        chance = sum(
            _mean(self.said == choice, True, weights) * _mean(self.truth == choice, True, weights)
            for choice in range(self._choices)
        )
        return (_mean(self.said == self.truth, True, weights) - chance) / (1 - chance)

    def auc(self, score: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Of the first choice against the second."""
        score = np.append(score, score[self.like])
        order = np.argsort(score)
        starts = np.unique(score[order], return_index=True)[1]
        first, second = (np.add.reduceat((weights * (self.truth == one))[:, order], starts, axis=1) for one in (0, 1))
        return (first * (second.cumsum(axis=1) - second / 2)).sum(axis=1) / (first.sum(axis=1) * second.sum(axis=1))


def _of_choices(
    drawn: Drawn, said: pd.Series, truth: pd.Series, choices: list[str], score: pd.Series | None = None
) -> Iterator[Estimate]:
    table = _Confusion(drawn, said, truth, choices)
    yield table.share("accuracy", table.said == table.truth)
    commonest = np.bincount(table.truth[: len(said)], drawn.weight).argmax()
    yield table.share("accuracy_of_majority_guess", table.truth == commonest)
    yield _estimate("kappa", table.drawn, table.kappa, len(said))
    if score is not None:
        yield _estimate("auc", table.drawn, partial(table.auc, score[said.index].to_numpy()), len(said))
    yield from (table.recall(name, at) for at, name in enumerate(choices))
    yield from (table.precision(name, at) for at, name in enumerate(choices))


def _of_labels(drawn: Drawn, said: pd.Series, truth: pd.Series) -> Iterator[Estimate]:
    """`accuracy` asks for the whole set to be right."""
    yield _share("accuracy", drawn, said == truth)
    given = [cells.map(json.loads) for cells in (said, truth)]
    for label in sorted(pd.concat(given).explode().value_counts().index[:_MOST_LABELS]):
        has_said, has_truth = (pd.Series([label in labels for labels in cells]) for cells in given)
        table = _Confusion(drawn, has_said, has_truth, [True, False])
        yield from (table.recall(label, 0), table.precision(label, 0))


def _of_quantities(drawn: Drawn, said: pd.Series, truth: pd.Series, unit: str) -> Iterator[Estimate]:
    both = ((said != NOT_STATED) & (truth != NOT_STATED)).to_numpy()
    if not both.all():
        yield _share("accuracy_on_whether_stated", drawn, (said == NOT_STATED) == (truth == NOT_STATED))
    ours, theirs = (np.where(both, values, 0) for values in (said, truth))
    n, mean = int(both.sum()), partial(_mean, among=both)
    centred = [values - values.sum() / max(n, 1) for values in (ours, theirs)]

    def correlation(weights: np.ndarray) -> np.ndarray:
        def covariance(first: np.ndarray, second: np.ndarray) -> np.ndarray:
            return mean(first * second, weights=weights) - mean(first, weights=weights) * mean(second, weights=weights)

        return covariance(*centred) / np.sqrt(covariance(centred[0], centred[0]) * covariance(centred[1], centred[1]))

    yield _estimate("correlation", drawn, correlation, n)
    yield _estimate(f"mean_error{unit}", drawn, partial(_mean, ours - theirs, both), n)
    yield _estimate(f"mean_absolute_error{unit}", drawn, partial(_mean, np.abs(ours - theirs), both), n)
    yield _share("exactly_right", drawn, pd.Series(np.isclose(said, truth, rtol=1e-6, atol=0)))


def _of_coders(drawn: Drawn, codes: pd.DataFrame, *, nominal: bool) -> Iterator[Estimate]:
    """Krippendorff's alpha, with each row at its weight, and the share of pairs of coders who wrote the same."""
    cells = paired(codes.reset_index(drop=True).stack().droplevel(1))
    shared = np.isin(np.arange(len(codes)), cells.index)
    count, alike = cells.groupby(level=0).size(), cells.groupby([cells.index, cells]).size()
    agreeing = ((alike * (alike - 1)).groupby(level=0).sum() / (count * (count - 1))).reindex(range(len(codes)))
    n = int(shared.sum())
    yield _estimate("coders_agree", drawn, partial(_mean, agreeing.fillna(0).to_numpy(), shared), n)
    if not nominal:
        cells = paired(cells[cells != NOT_STATED])
    if len(cells):
        yield _estimate("coders_alpha", drawn, weighted_alpha(cells, nominal=nominal), cells.index.nunique())


def _share(name: str, drawn: Drawn, hit: pd.Series) -> Estimate:
    table = _Confusion(drawn, pd.Series(True, hit.index), hit, [True, False])
    return table.share(name, table.truth == 0)


def _mean(values: np.ndarray, among: np.ndarray | bool, weights: np.ndarray) -> np.ndarray:
    counted = np.broadcast_to(among, len(values)).astype(float)
    return weights @ (values * counted) / (weights @ counted)


def _estimate(name: str, drawn: Drawn, statistic: Statistic, n: int) -> Estimate:
    return Estimate(name, *drawn.estimate(statistic), n)
