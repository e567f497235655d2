"""Whether a coefficient differs between two subsamples, which may share firms or other clusters."""

import numpy as np
import pandas as pd
from scipy.special import stdtr

from mdarisk.stats.basis import Basis
from mdarisk.stats.errors import clustered_square
from mdarisk.stats.result import Estimates


def differences(first: Estimates, second: Estimates) -> pd.DataFrame:
    """By term, the second's coefficient less the first's, with its `se`, `z` and `p`, as by Stata's `suest`.

    A category is left out unless it has the same base in both.
    """
    shared = [
        term.name
        for term in first.terms
        if term in second.terms
        and not term.effect
        and all(first.bases.get(part.column) == second.bases.get(part.column) for part in term.parts)
    ]
    one, two = first.se[shared], second.se[shared]
    se = np.sqrt(one**2 + two**2 - 2 * _correlations(first, second, shared) * one * two)
    difference = second.coef[shared] - first.coef[shared]
    z = difference / se
    degrees = np.minimum(first.degrees[shared], second.degrees[shared])
    table = {"difference": difference, "se": se, "z": z, "p": 2 * stdtr(degrees, -z.abs())}
    return pd.DataFrame(table).rename_axis("term")


def _correlations(first: Estimates, second: Estimates, terms: list[str]) -> np.ndarray:
    if first.errors == "conventional" or first.influence is None or second.influence is None:
        return np.zeros(len(terms))
    pair = [first.influence()[terms], second.influence()[terms]]
    one, two, both = (
        clustered_square(Basis.of(table.to_numpy()), np.ones(len(table)), table.index.to_frame().to_numpy()).diagonal()
        for table in (*pair, pd.concat(pair))
    )
    with np.errstate(invalid="ignore"):
        return ((both - one - two) / (2 * np.sqrt(one * two))).clip(-1, 1)
