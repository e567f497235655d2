"""What an outcome must have before a logit or a Poisson model exists, and the names of the faults when it does not."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from mdarisk.plural import counted
from mdarisk.stats.design import Design, Part, terms_of
from mdarisk.stats.sample import NotEstimable, Sample
from mdarisk.tables.variables import binary, few_of, is_category

_SEPARATED = "Separation: {} predicts {} perfectly, so the estimates are infinite. Check for a leak, or leave it out."


def logit_design(sample: Sample, *, firm_effects: bool = False) -> Design:
    if binary(sample.y).nunique() < 2:
        raise NotEstimable(f"One class: {sample.y.name} is {sample.y.iloc[0]:g} in every usable row.")
    return _informative(sample, (0, 1), firm_effects)


def poisson_design(sample: Sample, *, firm_effects: bool = False) -> Design:
    sample.require_varying_outcome()
    return _informative(sample, (0,), firm_effects)


def _informative(sample: Sample, bounds: tuple[int, ...], firm_effects: bool) -> Design:
    """The design on the rows that carry information. `bounds` are the outcomes that a model only ever approaches.

    Where one value of a dummy or category always has such an outcome, its coefficient is infinite, and the others
    tend to their estimates without those rows. So the rows and the term go, as in Stata.
    """
    while True:
        if firm_effects:
            sample = _changing_firms(sample, bounds)
        found = next(_perfect_predictors(sample, bounds), None)
        if found is None:
            return Design.of(sample, firm_effects=firm_effects)
        parts, label, rows = found
        reason = f"separation: {sample.y.name} is always {sample.y[rows].iloc[0]:g} where {label}"
        omitted = {**sample.omitted, **{part.name: reason for part in parts}}
        sample = replace(sample.without(rows, reason), omitted=omitted)
        if sample.y.nunique() < 2 or (firm_effects and not sample.outcome_changes()):
            raise NotEstimable(_SEPARATED.format(parts[0].column, sample.y.name))


def _changing_firms(sample: Sample, bounds: tuple[int, ...]) -> Sample:
    sample.require_changing_outcome()
    sample = sample.without(np.bincount(sample.firm)[sample.firm] == 1, "the firm has one row")
    for value in bounds:
        rows = sample.firm_means(sample.y.to_numpy()) == value
        sample = sample.without(rows, f"the firm's {sample.y.name} is always {value}")
    return sample


def _perfect_predictors(sample: Sample, bounds: tuple[int, ...]) -> Iterator[tuple[list[Part], str, np.ndarray]]:
    y = sample.y.to_numpy()
    for values in _dummies(sample):
        if is_category(values):
            codes, levels = values.cat.codes.to_numpy(), list(values.cat.categories)
        else:
            numbers = values.to_numpy()
            low, high = numbers.min(), numbers.max()
            if not ((numbers == low) | (numbers == high)).all():
                continue
            codes, levels = (numbers == high).astype(int), [f"{low:g}", f"{high:g}"]
        rows, events = np.bincount(codes), np.bincount(codes, y)
        for pure in (events == bound * rows for bound in bounds):
            if names := [levels[code] for code in np.flatnonzero(pure & (rows > 0))]:
                parts = [Part(str(values.name), name if is_category(values) else None) for name in names]
                yield parts, f"{values.name} is {few_of(names)}", pure[codes]


def _dummies(sample: Sample) -> Iterator[pd.Series]:
    """The effects and the terms, any of which may take only two values. A category that stands alone comes whole."""
    yield from (sample.x[names[0]] for names in sample.formula.products if len(names) == 1)
    yield from (values for _, values in sample.effects.items())
    for term in terms_of(sample):
        if len(term.parts) > 1:
            yield pd.Series(term.values(sample.x), name=term.name)


def watch_for_separation(design: Design, groups: np.ndarray) -> Callable[[np.ndarray, np.ndarray], None]:
    """A check that raises on a direction along which no negative outscores a positive of its group.

    Such a direction proves that the likelihood has no maximum, whereas large coefficients only hint at it.
    """
    positive = design.sample.y.to_numpy() == 1

    def separates(index: np.ndarray, slack: float = 0) -> bool:
        lowest, highest = np.full(groups.max() + 1, np.inf), np.full(groups.max() + 1, -np.inf)
        np.minimum.at(lowest, groups[positive], index[positive])
        np.maximum.at(highest, groups[~positive], index[~positive])
        return bool((highest - lowest).max() <= slack * np.ptp(index))

    def inspect(*directions: np.ndarray) -> None:
        for direction in directions:
            if not separates(design.basis.times(direction), slack=1e-8):
                continue
            numeric = {term.name: term for term in design.terms if term.name == term.source}
            for name, term in numeric.items():
                values = term.values(design.sample.x)
                if separates(values) or separates(-values):
                    raise NotEstimable(_SEPARATED.format(name, design.sample.y.name))
            first, *others = design.columns_along(direction)
            # A number that passes alone with slack, and failed without it, only has a vast outlier.
            if others or first not in numeric:
                culprit = f"{first} with {', '.join(others)}" if others else first
                raise NotEstimable(_SEPARATED.format(culprit, design.sample.y.name))

    return inspect


def rarity_notes(design: Design) -> tuple[str, ...]:
    events = int(design.sample.y.sum())
    rare, name = min((events, "positives"), (len(design.sample.y) - events, "negatives"))
    if rare >= max(10, 5 * len(design.terms)):
        return ()
    return (f"Too few {name}: {rare} for {counted(len(design.terms), 'term')}, so estimates and tests may be biased.",)
