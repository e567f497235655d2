"""Summaries, correlations and tests of means. Each uses every row that has the values it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from scipy.special import stdtr

from mdarisk.errors import InputError
from mdarisk.predict.columns import quantity

Method = Literal["pearson", "spearman"]


def _quantities(frame: pd.DataFrame, columns: Sequence[str]) -> pd.DataFrame:
    return pd.DataFrame({name: quantity(frame[name]) for name in columns}, index=frame.index)


def describe(frame: pd.DataFrame, columns: Sequence[str]) -> pd.DataFrame:
    """One row a column: `n`, `mean`, `sd`, `min`, `median` and `max`."""
    table = _quantities(frame, columns).agg(["count", "mean", "std", "min", "median", "max"]).T
    return table.rename(columns={"count": "n", "std": "sd"}).astype({"n": int})


@dataclass(frozen=True)
class Correlations:
    """Square tables of coefficients, two-sided p-values and the rows behind each."""

    r: pd.DataFrame
    p: pd.DataFrame
    n: pd.DataFrame


def correlations(frame: pd.DataFrame, columns: Sequence[str], method: Method = "pearson") -> Correlations:
    values = _quantities(frame, columns)
    r = values.corr(method).clip(-1, 1)
    present = values.notna().astype(float)
    n = (present.T @ present).astype(int)
    return Correlations(r, 2 * stdtr(n - 2, -r.abs() * np.sqrt((n - 2).clip(lower=0) / (1 - r**2))), n)


def welch(frame: pd.DataFrame, columns: Sequence[str], by: str) -> pd.DataFrame:
    """One row a column: `n_`, `mean_` and `sd_` of groups `0` and `1`, and Welch's test of group 1 minus group 0."""
    group = quantity(frame[by])
    if set(group.dropna()) != {0, 1}:
        raise InputError(f"To compare two groups, '{by}' must hold both 0 and 1, and nothing else.")
    zero, one = (describe(frame[group == value], columns)[["n", "mean", "sd"]] for value in (0, 1))
    a, b = (side["sd"] ** 2 / side["n"] for side in (zero, one))
    difference = one["mean"] - zero["mean"]
    t = difference / np.sqrt(a + b)
    df = (a + b) ** 2 / (a**2 / (zero["n"] - 1) + b**2 / (one["n"] - 1))
    table = zero.add_suffix("_0").join(one.add_suffix("_1"))
    return table.assign(difference=difference, t=t, df=df, p=2 * stdtr(df, -t.abs()))
