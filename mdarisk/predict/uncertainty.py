"""How sure a gain is: a bootstrap that redraws whole firms, and DeLong's test."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.special import ndtr

from mdarisk.predict.metrics import Confusion, Ranking, rungs, summarise

_SAMPLES_AT_ONCE = 100


def delong(y: ArrayLike, first: ArrayLike, second: ArrayLike) -> tuple[float, float]:
    """The z and two-sided p of the first AUC minus the second. Rows count as independent.

    Either score may have a row for each seed, and the test is then of the mean AUC.
    """
    positive = np.asarray(y, dtype=bool)
    scores = [np.atleast_2d(np.asarray(score, dtype=float)) for score in (first, second)]
    wins = np.array([np.mean([_share_below(s[positive], s[~positive]) for s in seeds], axis=0) for seeds in scores])
    losses = np.array([np.mean([_share_below(s[~positive], s[positive]) for s in seeds], axis=0) for seeds in scores])
    variance = sum(np.var(side[0] - side[1], ddof=1) / side.shape[1] for side in (wins, losses))
    gain = (wins[0] - wins[1]).mean()
    z = float(gain / np.sqrt(variance)) if variance > 0 else np.nan if gain else 0.0
    return z, float(2 * ndtr(-abs(z)))


def _share_below(values: np.ndarray, others: np.ndarray) -> np.ndarray:
    others = np.sort(others)
    return (np.searchsorted(others, values, "left") + np.searchsorted(others, values, "right")) / (2 * len(others))


def bootstrap(
    y: ArrayLike, firms: ArrayLike, forecasts: Sequence[tuple[np.ndarray, np.ndarray]], k: int, samples: int = 1000
) -> dict[str, np.ndarray]:
    """Each metric as forecasts by samples. A forecast is a probability and a yes or no for each row.

    All forecasts meet the same samples, so differences between them are paired. A sample is only a count of how often
    each firm was drawn: the rows are ranked once, and one sparse product recounts the ranking for many samples.
    """
    positive = np.asarray(y, dtype=bool)
    firm = np.unique(np.asarray(firms), return_inverse=True)[1]
    tallies = [_Tally(positive, firm, *forecast) for forecast in forecasts]
    batches = [[tally.metrics(drawn, k) for tally in tallies] for drawn in _draws(firm.max() + 1, samples)]
    return {name: np.hstack([[found[name] for found in batch] for batch in batches]) for name in batches[0][0]}


def interval(samples: np.ndarray) -> tuple[float, float]:
    """The central 95% of the samples in which the figure is defined."""
    defined = samples[~np.isnan(samples)]
    return tuple(np.quantile(defined, [0.025, 0.975])) if len(defined) else (np.nan, np.nan)


def two_sided_p(gains: np.ndarray) -> float:
    """Twice the share of the defined samples that lie on the rarer side of zero."""
    rarer = min((gains <= 0).sum(), (gains >= 0).sum())
    return min(1.0, 2 * (rarer + 1) / (np.isfinite(gains).sum() + 1))


def _draws(firms: int, samples: int) -> Iterator[np.ndarray]:
    random = np.random.default_rng(0)
    for start in range(0, samples, _SAMPLES_AT_ONCE):
        size = min(_SAMPLES_AT_ONCE, samples - start)
        counts = [np.bincount(random.integers(firms, size=firms), minlength=firms) for _ in range(size)]
        yield np.column_stack(counts).astype(np.float32)


class _Tally:
    """What each firm adds to one forecast's ranking, confusion counts and squared error."""

    def __init__(self, y: np.ndarray, firm: np.ndarray, probability: np.ndarray, predicted: np.ndarray) -> None:
        def by_firm(line: np.ndarray, lines: int, rows: Any = slice(None), weight: Any = 1) -> sparse.csr_array:
            weights = np.broadcast_to(weight, line.shape).astype(np.float32)
            return sparse.csr_array((weights[rows], (line[rows], firm[rows])), shape=(lines, firm.max() + 1))

        rung, size = rungs(y, probability)
        self.rows, self.hits = by_firm(rung, size), by_firm(rung // 2, size // 2, y)
        cells = by_firm(2 * y + predicted, 4)
        error = by_firm(np.zeros_like(firm), 1, weight=(probability - y) ** 2)
        self.totals = sparse.vstack([cells, error]).toarray()

    def metrics(self, drawn: np.ndarray, k: int) -> dict[str, np.ndarray]:
        tn, fp, fn, tp, error = (self.totals @ drawn).astype(float)
        ranking = Ranking.from_counts(self.rows @ drawn, self.hits @ drawn)
        return summarise(ranking, Confusion(tp=tp, fp=fp, fn=fn, tn=tn), error / ranking.rows, k)
