"""Average marginal effects: how far the expected outcome moves with a variable, averaged over the rows as they are.

A variable moves in every term that holds it. A number has a slope, a 0/1 flag goes from 0 to 1, and a category from
its base to each level. The row of a two-way interaction has the effect of one variable on the other's (Ai and Norton).
"""

from collections.abc import Callable, Iterator
from itertools import product
from math import prod
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mdarisk.stats.design import Design, Part, levels, term_matrix
from mdarisk.stats.expressions import columns_in

Response = Callable[[np.ndarray], tuple[np.ndarray, ...]]
"""From the linear index to the expected outcome, its slope, and its slope by each parameter beyond the coefficients."""

_STEP = 1e-4


class _Point(NamedTuple):
    """A value for one variable, and what the expected outcome there counts for in the effect."""

    column: str
    value: Any
    weight: Any


def marginal_effects(design: Design, coef: np.ndarray, cov: np.ndarray, response: Response) -> pd.DataFrame:
    """`ame` and `ame_se` by term, from estimates on the design's basis. Errors are by the delta method."""
    sample, beta = design.sample, design.back @ coef
    index, share, forth = design.basis.times(coef), sample.w / len(sample.y), np.linalg.inv(design.back)
    found = {}
    for name, parts in _contrasts(design):
        moved = {part.column for part in parts}
        moved |= {factor for factor, tree in sample.formula.derived.items() if moved & set(columns_in(tree))}
        places = [at for at, term in enumerate(design.terms) if _holds(term.parts, moved) and not term.effect]
        terms = [design.terms[at] for at in places]
        rest = index - beta[places] @ term_matrix(terms, sample.x, sample.effects)
        effect, pull, own = 0.0, np.zeros(len(index)), np.zeros(len(places))
        beyond = np.zeros(len(cov) - len(coef))
        for points in product(*(_points(design, part) for part in parts)):
            changed = sample.changing({point.column: point.value for point in points})
            matrix = term_matrix(terms, changed, sample.effects)
            weight = share * prod(point.weight for point in points)
            mean, slope, *others = response(rest + beta[places] @ matrix)
            effect += weight @ mean
            pull += weight * slope
            own += matrix @ (weight * slope)
            beyond += [weight @ other for other in others]
        gradient = design.basis.sums(pull) @ forth
        gradient[places] = own
        gradient = np.append(gradient @ design.back, beyond)
        variance = gradient @ cov @ gradient
        found[name] = effect, np.sqrt(variance) if variance > 0 else np.nan
    return pd.DataFrame(found.values(), list(found), ["ame", "ame_se"], dtype=float)


def _holds(parts: tuple[Part, ...], factors: set[str]) -> bool:
    return any(part.column in factors for part in parts)


def _contrasts(design: Design) -> Iterator[tuple[str, tuple[Part, ...]]]:
    """The variables, and the products of two that each have a term of their own. A square cannot move by itself."""
    sample = design.sample
    alone = {names[0] for names in sample.formula.products if len(names) == 1} - set(sample.formula.derived)
    for term in design.terms:
        movable = all(part.column in alone and part.column not in sample.effects for part in term.parts)
        if movable and not term.effect and len(term.parts) <= 2:
            yield term.name, term.parts


def _points(design: Design, part: Part) -> list[_Point]:
    sample, name = design.sample, part.column
    values = sample.x[name]
    if part.level is not None:
        ends = [pd.Categorical([level]).repeat(len(values)) for level in (part.level, levels(values)[0])]
        return [_Point(name, ends[0], 1), _Point(name, ends[1], -1)]
    if ((values == 0) | (values == 1)).all():
        return [_Point(name, 1.0, 1), _Point(name, 0.0, -1)]
    step: Any = _STEP * sample.sd[name]
    if sample.formula.derived:  # a logarithm or a root may need a small value to keep its sign
        step = np.where(values == 0, step, (_STEP * values.abs()).clip(1e-6 * step, step))
    return [_Point(name, values + step, 0.5 / step), _Point(name, values - step, -0.5 / step)]
