"""What every kind of cell shares: text, the ways of typing "missing", and the message for a bad one."""

import json
from collections.abc import Callable
from datetime import datetime, time
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pandas.api.types import infer_dtype, is_integer_dtype, is_object_dtype

from mdarisk.errors import InputError

OPENING = 200  # characters of a long text that are enough to tidy its row
# Only numbers and dates can be missing this way. As text, NA is a bank's ticker.
MISSING = [
    *("", ".", "-", "--", "—", "–", "——", "/", "na", "n/a", "n.a.", "nan", "nat", "<na>", "null", "none", "\\n"),
    *("#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!", "缺失", "无", "0000-00-00"),
    *("nm", "n/m", "n.m.", "nmf", "#n/a n/a"),  # "not meaningful", as of a ratio over a loss, and Bloomberg's blank
]


def is_text(cells: pd.Series) -> bool:
    return isinstance(cells.dtype, pd.StringDtype)


def longest(texts: pd.Series) -> int:
    """The longest cell's bytes, which Arrow knows without reading them."""
    return pc.max(pc.binary_length(pa.array(texts))).as_py() or 0


def has_chinese(texts: pd.Series) -> pd.Series:
    """Judged by each text's opening, for all rows at once."""
    return texts.str.slice(0, OPENING).str.contains("[\u4e00-\u9fff]")


def cell_text(value: Any) -> str:
    """A cell as the user would have typed it: the code 1 is not `1.0`."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple | dict):
        value = json.dumps(value, ensure_ascii=False, default=str)
    return str(value).encode(errors="backslashreplace").decode()


def plain_cells(frame: pd.DataFrame, missing: Any) -> list[list[Any]]:
    """The rows as Python objects. pandas' own `where` takes a millisecond a column."""
    cells = frame.astype(object).to_numpy(copy=True)
    cells[pd.isna(cells)] = missing
    return cells.tolist()


def as_text(cells: pd.Series) -> pd.Series:
    if is_text(cells):
        return cells.astype("str")
    if is_object_dtype(cells):
        texts = [cell_text(value) if filled else None for value, filled in zip(cells, cells.notna(), strict=True)]
        return pd.Series(texts, index=cells.index, name=cells.name, dtype="str")
    return mapped(cells, cell_text, "str")


def texts_of(frame: pd.DataFrame, name: str) -> pd.Series:
    """A column as text, all missing if the frame has no such column."""
    if name in frame:
        return frame[name].astype("str")
    return pd.Series(pd.array(pa.nulls(len(frame), pa.large_string()), dtype="str"), index=frame.index)


def uniform(cells: pd.Series) -> pd.Series:
    """A column of Python objects or categories as one plain type: text, where they are of several kinds."""
    if isinstance(cells.dtype, pd.CategoricalDtype) or str(cells.dtype).endswith("[pyarrow]"):
        cells = cells.astype(object)
    if not is_object_dtype(cells):
        return cells
    kind = infer_dtype(cells, skipna=True)
    complete = cells.notna().all()
    if kind == "boolean":
        return cells.astype("bool" if complete else "boolean")
    if kind == "integer" and cells.dropna().abs().max() >= 2**53:
        return as_text(cells)
    if kind in ("integer", "floating", "mixed-integer-float", "decimal"):
        return cells.where(cells.notna(), None).astype("int64" if kind == "integer" and complete else "float64")
    if kind in ("date", "datetime"):
        return mapped(cells, lambda day: pd.Timestamp(day).tz_localize(None), "datetime64[us]")
    return as_text(cells)


def whole_if_possible(values: pd.Series) -> pd.Series:
    """Integers for floats that are all present and whole. Neither a sheet nor `12.0` says which was meant."""
    floats = values.to_numpy()
    whole = values.dtype.kind == "f" and (np.floor(floats) == floats).all() and (np.abs(floats) < 2**53).all()
    return values.astype("int64") if whole else values


def mapped(cells: pd.Series, convert: Callable[[Any], Any], dtype: str) -> pd.Series:
    """Convert each distinct value once. Firms, years and dates repeat thousands of times."""
    codes, values = pd.factorize(cells)
    converted = pd.Series([*map(convert, values.tolist()), None], dtype=dtype)
    return pd.Series(converted.array.take(codes), index=cells.index, name=cells.name)


def stated(cells: pd.Series) -> pd.Series:
    """Trimmed text, missing wherever it only says so."""
    codes, values = pd.factorize(cells)
    trimmed = as_text(pd.Series(values)).str.strip()
    trimmed = trimmed.mask(trimmed.str.lower().isin(MISSING))
    return pd.Series(trimmed.array.take(codes, allow_fill=True), index=cells.index, name=cells.name)


def bad_cell(frame: pd.DataFrame, name: str, bad: pd.Series, problem: str, cure: str = "") -> InputError:
    """The error for the first cell marked in `bad`. Rows count from 1, below the header."""
    at = int(bad.to_numpy().argmax())
    row = frame.index[at] + 1 if is_integer_dtype(frame.index) else at + 1
    keys = [frame[key].iloc[at] for key in ("firm_id", "year") if key in frame and key != name]
    known = ", ".join(cell_text(key) for key in keys if pd.notna(key))
    where = f"Column '{name}', row {row}{f' ({known})' if known else ''}"
    more = f" There are {bad.sum():,} such cells." if bad.sum() > 1 else ""
    value = cell_text(frame[name].iloc[at])[:60]
    return InputError(f"{where}: {value!r} {problem}.{more} {cure or 'Correct it, or leave the cell empty.'}")
