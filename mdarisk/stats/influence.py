"""The rows that decide an estimate: those with a far-out value, without which a model tells another story.

They are taken out together, since a dozen wild values hide each other from a test of one row at a time.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from mdarisk.stats.result import Estimates, stars
from mdarisk.stats.sample import Sample
from mdarisk.tables.variables import few_of


def far_out(sample: Sample) -> pd.DataFrame:
    """The `firm`, `year`, `column` and `value` of each far-out cell, the farthest first, labelled by its row.

    It lies beyond the central 90% of its column's distinct values by more than their width: 5 SDs, were they normal.
    """
    cells = []
    for values in [sample.y, *(sample.x[name] for name in sample.sd)]:
        distinct = np.unique(values)
        tail = int(np.ceil(0.05 * (len(distinct) - 1)))
        low, high = distinct[tail], distinct[-1 - tail]
        if low < high and max(low - distinct[0], distinct[-1] - high) > high - low:
            distance = np.maximum(low - values, values - high) / (high - low)
            far = distance[distance > 1]
            cells.append(pd.DataFrame({"column": values.name, "value": values[far.index], "distance": far}))
    if not cells:
        return pd.DataFrame(columns=["firm", "year", "column", "value"])
    found = pd.concat(cells).join(pd.DataFrame({"firm": sample.ids, "year": sample.year}, sample.y.index))
    return found.sort_values("distance", ascending=False, kind="stable")[["firm", "year", "column", "value"]]


def changes(full: Estimates, trimmed: Estimates) -> Iterator[str]:
    """Each regressor that moves by two standard errors, or by one with a change of its stars or their sign."""
    before, after = (fit.tests() for fit in (full, trimmed))
    for name in (term.name for term in full.terms if not term.effect and term in trimmed.terms):
        old, new = before.loc[name], after.loc[name]
        shift = abs(new["coef"] - old["coef"])
        verdicts = {np.sign(row["coef"]) * len(stars(row["p"])) for row in (old, new)}
        if shift > 2 * max(old["se"], new["se"]) or (len(verdicts) > 1 and shift > min(old["se"], new["se"])):
            yield f"{name} goes from {old['coef']:.3g}{stars(old['p'])} to {new['coef']:.3g}{stars(new['p'])}"


def naming(cells: pd.DataFrame, *, is_winsorised: bool) -> str:
    rows = (f"{cell.firm} in {cell.year} ({cell.column} = {cell.value:g})" for cell in cells.itertuples())
    if is_winsorised:
        return f"Even winsorised, the values of {few_of(rows)} are far out. Winsorise more, or transform."
    return f"The far-out values are of {few_of(rows)}. Check them, and winsorise or transform."
