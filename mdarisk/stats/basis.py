"""A model's matrix, with the few products that its solvers need.

The dummies of a category are held as one code for each row, and firm means are taken off inside each product. So a
thousand industry-years cost a row no more than one regressor does.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from mdarisk.stats.sample import NotEstimable

# The limit on terms falls from the second figure to the first as the rows, firms or clusters grow.
MOST_TERMS, MOST_CELLS = (400, 2500), 60_000_000


@dataclass(frozen=True)
class Columns:
    """`count` columns. Those at `places` are the lines of `numbers`, and the others are dummies.

    Each of `dummies` gives the column in which a row has its 1, or `count` if it has none.
    """

    count: int
    numbers: np.ndarray
    places: np.ndarray
    dummies: Sequence[np.ndarray] = ()

    def lines(self) -> np.ndarray:
        """Columns by rows."""
        rows = self.numbers.shape[1]
        require_room(self.count, rows)
        lines = np.zeros((self.count + 1, rows))
        lines[self.places] = self.numbers
        for codes in self.dummies:
            lines[codes, np.arange(rows)] = 1
        return lines[:-1]

    def times(self, coef: np.ndarray) -> np.ndarray:
        index = coef[self.places] @ self.numbers
        for codes in self.dummies:
            index += np.append(coef, 0)[codes]
        return index

    def sums(self, values: np.ndarray) -> np.ndarray:
        """For each column, the sum of its products with `values`."""
        sums = np.zeros(self.count + 1)
        sums[self.places] = self.numbers @ values
        for codes in self.dummies:
            sums += np.bincount(codes, values, len(sums))
        return sums[:-1]

    def sums_by(self, groups: np.ndarray, size: int, values: np.ndarray) -> np.ndarray:
        """The same within each of `size` groups of rows."""
        require_room(self.count, size)
        sums = np.zeros((self.count + 1, size))
        for place, numbers in zip(self.places, self.numbers, strict=True):
            sums[place] = np.bincount(groups, numbers * values, size)
        for codes in self.dummies:
            np.add.at(sums.reshape(-1), codes * size + groups, values)
        return sums[:-1].T

    def square(self, weights: np.ndarray) -> np.ndarray:
        """X'WX, for weights of 0 or more."""
        square = np.zeros((self.count, self.count))
        for codes in self.dummies:
            square += self.sums_by(codes, self.count + 1, weights)[:-1]
        square[self.places] = square[:, self.places].T
        rooted = self.numbers * np.sqrt(weights)
        square[np.ix_(self.places, self.places)] = rooted @ rooted.T
        return square


class _Means(NamedTuple):
    """`values` has a line for each firm, and `firm` says which is a row's."""

    firm: np.ndarray
    values: np.ndarray


@dataclass(frozen=True)
class Basis:
    """The matrix (`columns` - `means`) @ `mixing`."""

    columns: Columns
    mixing: np.ndarray
    means: _Means | None = None

    @classmethod
    def of(cls, array: np.ndarray) -> Self:
        count = array.shape[1]
        return cls(Columns(count, array.T, np.arange(count)), np.eye(count))

    def less_firm_means(self, firm: np.ndarray, weights: np.ndarray, share: np.ndarray | float = 1) -> Self:
        """With each firm's `share` of its weighted means taken off, in place of any that were."""
        total = np.bincount(firm, weights)
        means = self.columns.sums_by(firm, len(total), weights) / total[:, None]
        return replace(self, means=_Means(firm, means * np.reshape(share, (-1, 1))))

    def times(self, coef: np.ndarray) -> np.ndarray:
        coef = self.mixing @ coef
        index = self.columns.times(coef)
        if self.means:
            index -= (self.means.values @ coef)[self.means.firm]
        return index

    def sums(self, values: np.ndarray) -> np.ndarray:
        """For each column, the sum of its products with `values`."""
        sums = self.columns.sums(values)
        if self.means:
            sums -= np.bincount(self.means.firm, values) @ self.means.values
        return sums @ self.mixing

    def square(self, weights: np.ndarray) -> np.ndarray:
        """X'WX, for weights of 0 or more."""
        square = self.columns.square(weights)
        if self.means:
            firm, means = self.means
            sums = self.columns.sums_by(firm, len(means), weights)
            half = means.T @ (sums - np.bincount(firm, weights)[:, None] / 2 * means)
            square -= half + half.T
        return self.mixing.T @ square @ self.mixing

    def square_of_sums(self, groups: np.ndarray, values: np.ndarray) -> np.ndarray:
        """S'S, where S has the `sums` of each group of rows."""
        groups, distinct = pd.factorize(groups)
        if len(distinct) == len(groups):
            return self.square(values**2)
        sums = self.columns.sums_by(groups, len(distinct), values)
        if self.means:
            from scipy.sparse import csr_array  # a twentieth of a second to load

            sums -= csr_array((values, (groups, self.means.firm))) @ self.means.values
        return self.mixing.T @ (sums.T @ sums) @ self.mixing

    def array(self) -> np.ndarray:
        """Rows by columns, for the estimators that need every cell."""
        lines = self.columns.lines()
        if self.means:
            lines -= self.means.values.T[:, self.means.firm]
        return (self.mixing.T @ lines).T


def require_room(terms: int, rows: int) -> None:
    """Refuse a table of so many terms by so many rows, firms or clusters, if it would be too large."""
    if terms > (most := int(np.clip(MOST_CELLS // rows, *MOST_TERMS))):
        raise NotEstimable(f"Too many terms: {terms:,} with the dummies, and this model allows {most:,}. Merge groups.")
