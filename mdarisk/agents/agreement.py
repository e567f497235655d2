"""Krippendorff's alpha: 1 where agents or coders always agree, 0 where they agree as often as by chance."""

from collections.abc import Callable

import numpy as np
import pandas as pd


def alpha(units: pd.Series, values: pd.Series, *, nominal: bool) -> float | None:
    """`values` are the votes and `units` their documents. None without two votes on a document, or any variation."""
    positions, documents = pd.factorize(units)
    votes = paired(values.set_axis(positions))
    if votes.nunique() < 2:
        return None
    return float(weighted_alpha(votes, nominal=nominal)(np.ones((1, len(documents))))[0])


def paired(votes: pd.Series) -> pd.Series:
    """The votes on those documents, named by the index, that have two or more."""
    votes = votes.dropna()
    return votes[votes.index.duplicated(keep=False)]


def weighted_alpha(votes: pd.Series, *, nominal: bool) -> Callable[[np.ndarray], np.ndarray]:
    """A function from lines of weights, with a column for each document, to the alpha under each line.

    `votes` are `paired`, and indexed by their document's column.
    """
    # Two one-hot rows differ by a constant exactly when the categories differ, so one formula serves both scales.
    points = pd.get_dummies(votes, dtype=float) if nominal else (votes - votes.mean()).astype(float).to_frame()
    within = points.groupby(level=0).transform("var").sum(axis="columns").to_numpy()
    values = points.to_numpy()

    def under(weights: np.ndarray) -> np.ndarray:
        shares = weights[:, points.index]
        shares = shares / shares.sum(axis=1, keepdims=True)
        spread = shares @ np.square(values).sum(axis=1) - np.square(shares @ values).sum(axis=1)
        return 1 - shares @ within / np.where(spread > 1e-12, spread * len(values) / (len(values) - 1), np.nan)

    return under
