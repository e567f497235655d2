"""Tests of rows that apply to the corpus and to firm data alike."""

from contextlib import suppress

import numpy as np
import pandas as pd

from mdarisk.errors import InputError
from mdarisk.tables import dates, find
from mdarisk.tables.columns import PERIOD_ENDS


def among(firms: pd.Series, others: pd.Series) -> pd.Series:
    """`isin`, which pandas does one Python object at a time when the others are text."""
    return pd.Series(pd.Index(others.dropna().unique()).get_indexer(firms) >= 0, index=firms.index)


def stand_ins(keys: pd.DataFrame, status: pd.Series) -> pd.Series:
    """The rows that are not `ok` and whose firm-year has a better or an earlier row, such as a report's summary."""
    failed = (status != "ok").to_numpy()
    best_first = np.argsort(failed.astype(int) + (status == "superseded").to_numpy(), kind="stable")
    return keys.iloc[best_first].duplicated().reindex(keys.index) & failed


def interim(frame: pd.DataFrame, calendar_years: bool) -> pd.Series:
    """The rows for a period that ends on any day but 31 December, if the table's years are `calendar_years`."""
    if calendar_years and (period := find(frame, *PERIOD_ENDS)):
        with suppress(InputError):  # the period may be a plain year
            ends = dates(frame, period)
            return ends.notna() & ~ends.dt.is_year_end
    return pd.Series(False, index=frame.index)
