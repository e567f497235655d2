"""Numbers as people type them: `1,234.5`, `1.234,5`, `(12)`, `12.5%`, `$3`, `2.5x`, `１２`."""

import re
import unicodedata
from contextlib import suppress
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.types import is_numeric_dtype

from mdarisk.tables.cells import bad_cell, mapped, stated, uniform
from mdarisk.tables.columns import column

_DIGITS = {
    ".": re.compile(r"(?:(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,3})?"),
    # `2019,2020` is a list of years.
    ",": re.compile(r"(?!(?:19|20)\d\d,(?:19|20)\d\d$)(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d+)(?:,\d+)?(?:e[-+]?\d{1,3})?"),
}
_PLAIN = {mark: str.maketrans(mark, ".", " '’" + other) for mark, other in (".,", ",.")}
_CURRENCY = re.compile(r"\s*[$¥€£元]\s*")
_TIMES = re.compile(r"(?<=[\d)])\s?[x×倍](?=\)?$)")
_ANSWERS = {"true": 1.0, "yes": 1.0, "y": 1.0, "是": 1.0, "false": 0.0, "no": 0.0, "n": 0.0, "否": 0.0}


def number(text: str, decimal: str = ".") -> float | None:
    if len(text) > 60:
        return None
    text = _CURRENCY.sub("", unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")).strip().lower()
    text, sign = _TIMES.sub("", text, count=1), ""
    if text.startswith("(") and text.endswith(")"):
        sign, text = "-", text[1:-1]
    elif text.endswith("-"):
        sign, text = "-", text[:-1]
    elif text.startswith(("-", "+")):
        sign, text = text[0], text[1:]
    digits = text.removesuffix("%").strip()
    if not _DIGITS[decimal].fullmatch(digits):
        return float(sign + "inf") if digits in ("inf", "infinity", "∞") else None
    value = float(sign + digits.translate(_PLAIN[decimal]))
    return float(f"{value / 100:.15g}") if text.endswith("%") else value


def plain_numbers(cells: pd.Series) -> pd.Series | None:
    """The quick way, for text that a program wrote. None if any cell needs a closer look."""
    with suppress(pa.ArrowInvalid):
        values = pa.array(cells).cast(pa.float64()).to_numpy(zero_copy_only=False)
        return pd.Series(values, index=cells.index, name=cells.name)
    return None


def reading(cells: pd.Series, decimal: str) -> pd.Series:
    """`stated` cells as numbers with this decimal mark, and NaN for those that are none."""
    plain = plain_numbers(cells) if decimal == "." else None
    return mapped(cells, partial(number, decimal=decimal), "float64") if plain is None else plain


def stray_percent(cells: pd.Series, values: pd.Series) -> pd.Series:
    """The odd ones out where only some cells have a percent sign. Beside `12.5%`, 3 could be 3% or 300%."""
    signed = cells.str.contains("%|％")
    bare = values.notna() & (values != 0) & ~signed
    return min(signed, bare, key=np.count_nonzero)


def numbers(frame: pd.DataFrame, name: str) -> pd.Series:
    """A column as floats, NaN where missing. Yes and no are 1 and 0. Anything else is an error that names its row."""
    name = column(frame, name)
    cells = uniform(frame[name])
    if is_numeric_dtype(cells):
        values = cells.astype("float64")
    else:
        cells = stated(cells)
        answers = cells.str.lower().map(_ANSWERS).astype("float64")
        # The reading that explains most cells, so that the message blames the right one.
        values = max(reading(cells, "."), reading(cells, ","), answers, key=pd.Series.count)
        if (bad := cells.notna() & values.isna()).any():
            raise bad_cell(frame, name, bad, "is not a number")
        if (bad := stray_percent(cells, values)).any():
            raise bad_cell(frame, name, bad, "is in a column that mixes percentages and plain numbers", "Use one.")
    if (bad := np.isinf(values)).any():
        raise bad_cell(frame, name, bad, "is not a finite number")
    return values
