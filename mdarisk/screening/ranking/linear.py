"""The penalised logit, and the model that it gives for one family of numeric signals."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
import pandas as pd
from pydantic import PlainValidator
from scipy.special import expit

from mdarisk.stats.newton import Point, maximise

FAMILY_VARIANCE = 1.0
Array = Annotated[np.ndarray, PlainValidator(np.asarray)]
"""An array that a saved screen can be read back into."""


def fit_logit(
    x: np.ndarray, y: np.ndarray, weights: np.ndarray, penalty: float, prior: float = 0.0
) -> tuple[np.ndarray, float]:
    """Slopes, drawn towards `prior`, and a free intercept."""
    design = np.column_stack([x, np.ones(len(x))])
    ridge = np.append(np.full(x.shape[1], penalty), 1e-9)

    def evaluate(beta: np.ndarray) -> Point:
        odds = design @ beta
        risk = expit(odds)
        loglik = weights @ (y * odds - np.logaddexp(0, odds)) - ridge @ (beta - prior) ** 2 / 2
        score = design.T @ (weights * (y - risk)) - ridge * (beta - prior)
        rooted = design * np.sqrt(weights * risk * (1 - risk))[:, None]
        return Point(beta, float(loglik), score[None], rooted.T @ rooted + np.diag(ridge))

    beta = maximise(evaluate, np.zeros(design.shape[1]), tolerance=1e-6).theta
    return beta[:-1], float(beta[-1])


@dataclass(frozen=True)
class FamilyModel:
    """Scores a filing in log-odds, with 0 for the average one. A missing value moves the score neither way."""

    columns: list[str]
    low: Array
    high: Array
    centre: Array
    spread: Array
    slopes: Array

    @classmethod
    def fit(cls, values: pd.DataFrame, outcome: pd.Series, weights: pd.Series) -> "FamilyModel":
        """Columns are winsorised at 1% and standardised. A 0/1 column is not, lest a rare flag escape the penalty."""
        values = values.loc[:, values.max() > values.min()]
        x = values.to_numpy(float)
        if not x.size:
            return cls([], *np.empty((5, 0)))
        quantile = np.nanquantile if np.isnan(x).any() else np.quantile  # the first goes column by column
        low, high = quantile(x, [0.01, 0.99], axis=0)
        binary = (np.isnan(x) | (x == 0) | (x == 1)).all(axis=0)
        whole = binary | (low == high)
        low, high = np.where(whole, np.nanmin(x, axis=0), low), np.where(whole, np.nanmax(x, axis=0), high)
        x = np.clip(x, low, high)
        centre, spread = np.nanmean(x, axis=0), np.where(binary, 0.3, np.nanstd(x, axis=0))
        standard = np.nan_to_num((x - centre) / spread)
        penalty = max(float(standard.var(axis=0).sum()), 1) / FAMILY_VARIANCE
        slopes, _ = fit_logit(standard, outcome.to_numpy(float), weights.to_numpy(), penalty)
        return cls(list(values.columns), low, high, centre, spread, slopes)

    def standardised(self, values: pd.DataFrame) -> pd.DataFrame:
        x = np.clip(values.reindex(columns=self.columns).to_numpy(float), self.low, self.high)
        return pd.DataFrame((x - self.centre) / self.spread, values.index, self.columns)

    def contributions(self, values: pd.DataFrame) -> pd.DataFrame:
        return pd.DataFrame(np.nan_to_num(self.standardised(values)) * self.slopes, values.index, self.columns)
