"""From a sample to a matrix of full rank, with a reason for each term that is left out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from math import prod
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from mdarisk.stats.basis import Basis, Columns, require_room
from mdarisk.stats.sample import NotEstimable, Sample
from mdarisk.tables.variables import few_of, is_category

INTERCEPT = "(Intercept)"
# Shares of a column's variance that the columns before it leave unexplained.
_COLLINEAR, _NEARLY_COLLINEAR = 1e-9, 1e-4


class Part(NamedTuple):
    """A numeric factor, or the dummy for one `level` of a category."""

    column: str
    level: str | None = None

    @property
    def name(self) -> str:
        return self.column if self.level is None else f"{self.column}={self.level}"

    def values(self, x: pd.DataFrame) -> np.ndarray:
        values = x[self.column].array
        return np.asarray(values if self.level is None else values == self.level, dtype=float)


@dataclass(frozen=True)
class Term:
    """The product of its `parts`. An `effect` is a dummy that only controls, and that tables do not print."""

    parts: tuple[Part, ...]
    effect: bool = False

    @property
    def name(self) -> str:
        return ":".join(part.name for part in self.parts)

    @property
    def source(self) -> str:
        """The term without its levels."""
        return ":".join(part.column for part in self.parts)

    def values(self, x: pd.DataFrame) -> np.ndarray:
        return reduce(np.multiply, (part.values(x) for part in self.parts))


def term_matrix(terms: Sequence[Term], x: pd.DataFrame, effects: pd.DataFrame) -> np.ndarray:
    """Terms by rows."""
    matrix = np.empty((len(terms), len(x)))
    for row, term in zip(matrix, terms, strict=True):
        row[:] = term.values(effects if term.effect else x)
    return matrix


@dataclass(frozen=True)
class Design:
    """Solvers work on `basis`, whose columns are orthonormal, so no result depends on the regressors' units.

    `back` turns coefficients on the basis into those of `names`, which ends with the intercept if there is one.
    """

    sample: Sample
    terms: tuple[Term, ...]
    names: tuple[str, ...]
    basis: Basis
    back: np.ndarray
    spread: np.ndarray
    omitted: Mapping[str, str]
    notes: tuple[str, ...]

    @classmethod
    def of(cls, sample: Sample, *, firm_effects: bool = False) -> Self:
        terms = terms_of(sample)
        columns, shift = _centred_columns(terms, sample)
        whole, evenly = Basis(columns, np.eye(columns.count)), np.ones(len(sample.y))
        gram = columns.square(evenly) / len(evenly)
        means = gram[-1].copy()
        gram -= np.outer(means, means)
        flat = np.sqrt(gram.diagonal()[:-1].clip(0)) <= 1e-13 * np.abs(shift + means)[:-1]
        reasons = dict.fromkeys(np.flatnonzero(flat).tolist(), "collinearity: it is constant")
        if firm_effects:
            weights, overall = sample.w, gram.diagonal()
            for values in columns.numbers:  # ahead of the products, in which large firm means would cost digits
                values -= sample.firm_means(values, weights)
            whole = whole.less_firm_means(sample.firm, weights)
            gram = whole.square(evenly) / len(evenly)
            for at in np.flatnonzero((gram.diagonal() <= 1e-13 * overall)[:-1]).tolist():
                reasons.setdefault(at, "no within-firm variation")
        kept, whitening, notes = _independent(gram, terms, reasons)
        omitted = {terms[at].name: why for at, why in reasons.items() if not terms[at].effect} | dict(sample.omitted)
        if terms and all(terms[at].effect for at in kept):
            listed = few_of(f"{name} ({reason})" for name, reason in omitted.items())
            raise NotEstimable(f"No regressor is left after omitting {listed or 'those that are also effects'}.")
        spread = np.sqrt(gram.diagonal()[kept])
        names = [terms[at].name for at in kept] + ([] if firm_effects else [INTERCEPT])
        mixing = np.zeros((columns.count, len(names)))
        mixing[kept, : len(kept)] = whitening.T / spread[:, None]
        back = mixing[kept]
        if not firm_effects:
            mixing[-1] = np.append(-means[kept] @ back[:, :-1], 1)
            back = np.vstack([back, mixing[-1] - shift[kept] @ back])
        basis = replace(whole, mixing=mixing)
        return cls(sample, tuple(terms[at] for at in kept), tuple(names), basis, back, spread, omitted, tuple(notes))

    def columns_along(self, direction: np.ndarray) -> list[str]:
        """The regressors that carry a direction in the basis, the heaviest first."""
        weight = np.abs(self.back @ direction)[: len(self.terms)] * self.spread
        heavy = [at for at in np.argsort(-weight) if weight[at] > 0.01 * weight.max()]
        return list(dict.fromkeys(self.terms[at].source for at in heavy))


def terms_of(sample: Sample) -> list[Term]:
    """The effects come first, so that a regressor that they absorb is left out and not given an arbitrary value."""
    products = [
        names
        for names in sample.formula.products
        if ":".join(names) not in sample.effects or not _all_categories(sample, names)
    ]
    present = {frozenset(), *map(frozenset, sample.formula.products), *(frozenset([name]) for name in sample.effects)}

    def parts(name: str, names: tuple[str, ...]) -> list[Part]:
        """A category has a base only where the model holds the rest of the product, as it holds `a` of `a:industry`."""
        if not is_category(sample.x[name]):
            return [Part(name)]
        every = [Part(name, level) for level in levels(sample.x[name])]
        return (every[1:] or every) if frozenset(names) - {name} in present else every

    effects = [
        Term((Part(name, level),), True) for name, values in sample.effects.items() for level in levels(values)[1:]
    ]
    choices = [[parts(name, names) for name in names] for names in products]
    require_room(len(effects) + sum(prod(map(len, choice)) for choice in choices), rows=1)
    return effects + [Term(chosen) for choice in choices for chosen in product(*choice)]


def _centred_columns(terms: Sequence[Term], sample: Sample) -> tuple[Columns, np.ndarray]:
    """The terms and then a column of ones, with what was taken off each. Nothing is taken off a dummy."""
    count = len(terms) + 1
    places, dummies = [], defaultdict[tuple[bool, str], dict[str, int]](dict)
    for at, term in enumerate(terms):
        column, level = term.parts[0]
        if len(term.parts) == 1 and level is not None:
            dummies[term.effect, column][level] = at
        else:
            places.append(at)
    require_room(len(places), len(sample.y))
    numbers = term_matrix([terms[at] for at in places], sample.x, sample.effects)
    shift = np.zeros(count)
    # The median of a few hundred rows. One vast outlier would move a mean so far as to cost the rest their digits.
    shift[places] = np.median(numbers[:, :: 1 + len(sample.y) // 500], axis=1)
    numbers -= shift[places, None]
    numbers = np.vstack([numbers, np.ones(len(sample.y))])
    codes = []
    for (is_effect, name), place_of in dummies.items():
        values = (sample.effects if is_effect else sample.x)[name].cat
        codes.append(np.array([place_of.get(level, count) for level in values.categories])[values.codes])
    return Columns(count, numbers, np.array([*places, count - 1]), codes), shift


def _all_categories(sample: Sample, names: Sequence[str]) -> bool:
    return all(is_category(sample.x[name]) for name in names)


def levels(values: pd.Series) -> list[str]:
    """The categories that occur, the base first."""
    return list(values.cat.categories[np.bincount(values.cat.codes, minlength=len(values.cat.categories)) > 0])


def _independent(
    gram: np.ndarray, terms: list[Term], reasons: dict[int, str]
) -> tuple[list[int], np.ndarray, list[str]]:
    """Keep each term that those before it do not explain, and add the others to `reasons`.

    With the kept come the inverse of their correlations' Cholesky factor, and notes on those that only just stay.
    """
    spread = np.sqrt(np.where(gram.diagonal() > 0, gram.diagonal(), 1))
    correlation = gram / np.outer(spread, spread)
    whitening = np.zeros_like(gram)  # it grows a row at a time
    kept: list[int] = []
    notes = []
    for at in (at for at in range(len(terms)) if at not in reasons):
        size = len(kept)
        along = whitening[:size, :size] @ correlation[kept, at]
        weights, unexplained = along @ whitening[:size, :size], 1 - along @ along
        if unexplained < _NEARLY_COLLINEAR:
            others = [terms[kept[place]] for place in np.flatnonzero(np.abs(weights) > 0.01)]
            listed = ", ".join(
                dict.fromkeys(f"the {one.source} effects" if one.effect else one.source for one in others)
            )
            if unexplained < _COLLINEAR:
                reasons[at] = f"collinearity with {listed}"
                continue
            notes.append(f"Near collinearity: {terms[at].name} is over 99.99% explained by {listed}.")
        whitening[size, : size + 1] = np.append(-weights, 1) / np.sqrt(unexplained)
        kept.append(at)
    return kept, whitening[: len(kept), : len(kept)], notes
