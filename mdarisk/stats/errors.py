"""The covariance of an estimate: conventional, or clustered in one way or two."""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
import pandas as pd

from mdarisk.stats.basis import Basis
from mdarisk.stats.kinds import Errors
from mdarisk.stats.sample import NotEstimable, NotOffered, Sample


@dataclass(frozen=True)
class Scores:
    """What each row, or each firm, adds to the gradient at the estimate: its `x` times its `residual`.

    `clusters` has codes for each way.
    """

    x: Basis
    residual: np.ndarray
    information: np.ndarray
    clusters: np.ndarray

    @classmethod
    def by_row(cls, sample: Sample, x: Basis, residual: np.ndarray, information: np.ndarray) -> Self:
        return cls(x, residual, information, sample.clusters.to_numpy())

    @classmethod
    def by_firm(cls, sample: Sample, values: np.ndarray, information: np.ndarray, firms: np.ndarray) -> Self:
        """`firms` are the codes of the firms in the order of `values`."""
        clusters = sample.clusters.groupby(sample.firm).first().to_numpy()[firms]
        return cls(Basis.of(values), np.ones(len(values)), information, clusters)

    def influence(self, contrasts: np.ndarray) -> np.ndarray:
        """What each row or firm adds to each line of `contrasts` times the leading parameters."""
        loadings = contrasts @ np.linalg.inv(self.information)[: contrasts.shape[1]]
        return np.array([self.x.times(line) * self.residual for line in loadings]).reshape(-1, len(self.residual)).T

    def covariance(self, errors: Errors) -> np.ndarray:
        """The clustered one has Stata's factor, G / (G - 1). With two ways, G is the smaller number of clusters."""
        bread = np.linalg.inv(self.information)
        if errors == "conventional":
            return bread
        if (count := fewest_clusters(self.clusters)) < 2:
            raise NotEstimable("Too few clusters: clustered errors need two or more. Ask for conventional errors.")
        return bread @ clustered_square(self.x, self.residual, self.clusters) @ bread * count / (count - 1)


def fewest_clusters(clusters: np.ndarray) -> int:
    return min(len(pd.unique(codes)) for codes in clusters.T)


def clustered_square(x: Basis, residual: np.ndarray, clusters: np.ndarray) -> np.ndarray:
    """The sum of the products of every two rows that share a cluster, after Cameron, Gelbach and Miller."""
    one_way = partial(x.square_of_sums, values=residual)
    if clusters.shape[1] == 1:
        return one_way(clusters[:, 0])
    first, second = clusters.T.astype(np.int64)
    return one_way(first) + one_way(second) - one_way(first * (second.max() + 1) + second)


def holds_whole_firms(sample: Sample) -> pd.Series:
    """For each way of clustering, whether every firm lies in one cluster."""
    return (sample.clusters == sample.clusters.groupby(sample.firm).transform("first")).all()


def require_firm_likelihood(sample: Sample, errors: Errors) -> None:
    """A likelihood with one factor a firm can neither weight a firm's rows nor deal them to several clusters."""
    if sample.weights is not None:
        raise NotOffered("Weights: this estimator takes a firm's rows together, so it cannot weight them.")
    whole = holds_whole_firms(sample)
    if errors == "cluster" and not whole.all():
        raise NotOffered(f"Clusters split firms: this estimator needs each firm in one cluster of {whole.idxmin()}.")
