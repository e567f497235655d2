"""The rows on which every feature set is compared, and what each row's firm did the year before."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
import pandas as pd

from mdarisk.errors import InputError
from mdarisk.predict.options import CompareOptions
from mdarisk.tables import dates
from mdarisk.tables.outcomes import Window, outcome_of
from mdarisk.tables.periods import as_of
from mdarisk.tables.variables import COPY, binary


@dataclass(frozen=True)
class Labelled:
    """`keys` has the columns of `timing`, and `firm_id`, `y` and `past`. `scores` are published ones.

    An outcome that is not `declared` counts as known with its own report.
    """

    outcome: str
    keys: pd.DataFrame
    x: pd.DataFrame
    dropped: dict[str, int]
    past_source: str
    declared: bool
    scores: pd.DataFrame = field(default_factory=pd.DataFrame)

    @classmethod
    def of(cls, frame: pd.DataFrame, y: str, x: pd.DataFrame, options: CompareOptions, copies: pd.Series) -> Self:
        """`frame` has `firm_id` and `year`, and `copies` marks the rows that only repeat an earlier one."""
        outcome = outcome_of(frame, y)
        recorded = outcome and outcome.past
        keys = timing(frame, y).assign(firm_id=frame["firm_id"], y=binary(frame[y]))
        keys["past"] = binary(frame[recorded]) if recorded else _previous_outcome(keys)
        needed = [frame[y].where(keys["y"].notna()), keys["firm_id"], keys["year"]]
        if options.missing == "drop":
            needed += [x[name] for name in x]
        losses = {COPY: copies} | {f"{values.name} is missing": values.isna() for values in needed}
        if outcome and outcome.forecast and options.before_report == "drop":
            later = binary(frame[outcome.forecast])
            losses["the event came before the report"] = (keys["y"] == 1) & (later == 0)
            losses[f"{later.name} is missing"] = later.isna()  # the negatives too, lest a year be left with only them
        keep, dropped = np.ones(len(frame), dtype=bool), {}
        for reason, rows in losses.items():
            if lost := int((keep & rows).sum()):
                dropped[reason] = lost
            keep &= ~rows.to_numpy()
            if not keep.any():
                raise InputError(f"No row is left without those where {reason}. Fill it in, or leave it out.")
        # Sorted, so that the order of the user's rows changes no result.
        keys = keys[keep].astype({"year": int, "y": int}).sort_values(["year", "firm_id"], kind="stable")
        past_source = recorded or f"the firm's {y} in the panel's previous year"
        return cls(y, keys, x.loc[keys.index], dropped, past_source, declared=outcome is not None)

    def beside(self, scores: pd.DataFrame) -> Self:
        return replace(self, scores=scores.loc[self.keys.index])

    @property
    def y(self) -> np.ndarray:
        return self.keys["y"].to_numpy()

    @property
    def imputed(self) -> dict[str, int]:
        return {
            name: int(count) for table in (self.x, self.scores) for name, count in table.isna().sum().items() if count
        }


def timing(frame: pd.DataFrame, y: str) -> pd.DataFrame:
    """Each row's `year`, the day on which its report was `filed` or due, and that from which its outcome was `known`.

    An outcome with no date of its own is known when its window closes, or failing that when its report is out.
    Period numbers have no days.
    """
    outcome, filed = outcome_of(frame, y), as_of(frame)
    window = outcome and outcome.window
    if window is Window.ANY_TIME:
        raise InputError(f"{y} looks any distance ahead, so it is never known in time to train on. Use Bankrupt.")
    if outcome and outcome.known:
        return frame[["year"]].assign(filed=filed, known=dates(frame, outcome.known))
    if window is Window.FISCAL_YEAR:
        raise InputError(
            f"{y} comes to light years later, and nothing says when. "
            f"Build the panel with `mdarisk panel`, or add the dates as {y}_known."
        )
    if filed.isna().all():
        return frame[["year"]]
    known = filed + pd.DateOffset(years=1) if window is Window.AFTER_FILING else filed
    return frame[["year"]].assign(filed=filed, known=known)


def _previous_outcome(keys: pd.DataFrame) -> np.ndarray:
    """Missing where the firm has no row then, or its outcome was still open. Years that the panel skips don't count."""
    period = keys["year"].rank(method="dense").astype(float)
    firm = pd.factorize(keys["firm_id"])[0]
    previous = keys.filter(["y", "known"]).groupby([firm, period + 1]).max()
    previous = previous.reindex(pd.MultiIndex.from_arrays([firm, period])).set_axis(keys.index)
    if "known" in keys:
        return previous["y"].where(previous["known"] <= keys["filed"]).to_numpy()
    return previous["y"].to_numpy()
