"""Faults that would make a comparison's figures mean nothing, each under its name."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from mdarisk.errors import InputError
from mdarisk.plural import counted
from mdarisk.predict.labelled import Labelled
from mdarisk.predict.metrics import auc
from mdarisk.predict.prepare import NEIGHBOURS
from mdarisk.predict.splits import Split, tested
from mdarisk.tables.variables import few_of, is_category

FEW = 20
_SUSPECT_AUC = 0.99


def check_classes(rows: Labelled, splits: Sequence[Split]) -> Iterator[str]:
    """Refuse splits that cannot be fitted or measured, and yield a caution for those that barely can."""
    first, test = splits[0].first_test_year, tested(splits)
    poorest = min(splits, key=lambda split: np.bincount(rows.y[split.train], minlength=2).min())
    still_open = f", less {poorest.withheld:,} whose outcome was still open" if poorest.withheld else ""
    parts = {
        f"training rows (before {poorest.first_test_year}{still_open})": (rows.y[poorest.train], NEIGHBOURS + 1),
        f"test rows ({first} on)": (rows.y[test], 2),
    }
    for part, (y, least) in parts.items():
        count, kind = min((int(y.sum()), "positives"), (int(len(y) - y.sum()), "negatives"))
        cure = "Add rows, or move the split with {test_from}."
        if count == 0:
            raise InputError(f"One class: {rows.outcome} is {y[0]} in all {len(y):,} {part}.", cure)
        if count < least:
            raise InputError(f"Too few {kind}: the {part} have {count}, and need {least} or more.", cure)
        if count < FEW:
            yield f"Too few {kind}: the {part} have {count}, so every figure is rough."
    if (firms := rows.keys["firm_id"].iloc[test].nunique()) < FEW:
        tested_on = counted(firms, "test firm")
        yield f"Few clusters: intervals from {tested_on} are likely too narrow, so no gain gets stars."


def can_train(y: np.ndarray) -> bool:
    return bool(np.bincount(y, minlength=2).min() >= 2)


def check_features(rows: Labelled, split: Split, sets: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """Cautions about the training rows' features. They leave predictions valid, so nothing is taken out."""
    x, y = rows.x.iloc[split.train], rows.y[split.train]
    distinct = x.nunique()
    for state, count in (("empty", 0), ("constant", 1)):
        if idle := list(distinct.index[distinct == count]):
            yield f"No variation: {few_of(idle)} cannot help, being {state} in the training rows."
    for name in distinct.index[distinct > 1]:
        if (alone := _auc_alone(x[name], y)) >= _SUSPECT_AUC:
            yield f"Separation: {name} alone ranks {rows.outcome} with a training AUC of {alone:.3f}. Check for a leak."
    for label, columns in sets.items():
        if (distinct[list(columns)] < 2).all():
            raise InputError(f"No variation: no column of the set '{label}' varies in the training rows. Add one.")
        numeric = [name for name in columns if distinct[name] > 1 and not is_category(x[name])]
        if len(numeric) > 1 and (tied := _collinear(x[numeric])):
            yield f"Collinearity: {few_of(tied)} repeat each other, so one of them adds nothing."


def _auc_alone(values: pd.Series, y: np.ndarray) -> float:
    present = values.notna().to_numpy()
    if min(y[present].sum(), (1 - y[present]).sum()) <= NEIGHBOURS:
        return 0.5
    if is_category(values):
        values = pd.Series(y, values.index).groupby(values).transform("mean")
    found = auc(y[present], values[present])
    return max(found, 1 - found)


def _collinear(x: pd.DataFrame) -> list[str]:
    variances, axes = np.linalg.eigh(np.corrcoef(x.fillna(x.mean()).to_numpy(), rowvar=False))
    return list(x.columns[(np.abs(axes[:, variances < 1e-9]) > 1e-3).any(axis=1)])
