"""Columns of figures as people keep them, with the odd "neg." or "see note" among the numbers."""

import pandas as pd

from mdarisk.errors import InputError, warn
from mdarisk.tables import numbers
from mdarisk.tables.cells import as_text

MOST_REMARKS = 50


def without_remarks(cells: pd.Series) -> pd.Series:
    """The cells with stray words emptied, and a warning that quotes them.

    A column that is half words, and a figure in an unknown unit such as `1.2bn`, are left for `numbers` to refuse.
    """
    if pd.api.types.is_numeric_dtype(cells):
        return cells
    text = as_text(cells)
    worded = text[text.str.match("[\\s(（*#<>-]*[A-Za-z\u4e00-\u9fff]")].unique().tolist()
    remarks = [word for word in worded if not _is_readable(word)] if len(worded) <= MOST_REMARKS else []
    stray = text.isin(remarks)
    if not remarks or 2 * stray.sum() >= text.count():
        return cells
    warn(f"'{cells.name}' has words such as '{remarks[0]}' in {stray.sum():,} of its cells, which count as missing.")
    return cells.mask(stray)


def figures(frame: pd.DataFrame, name: str) -> pd.Series:
    return numbers(frame.assign(**{name: without_remarks(frame[name])}), name)


def _is_readable(word: str) -> bool:
    """As `yes` and `NM` are."""
    try:
        numbers(pd.DataFrame({"cell": [word]}), "cell")
    except InputError:
        return False
    return True
