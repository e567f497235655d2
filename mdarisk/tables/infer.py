"""Give each column its type. A column becomes numbers or dates only if every cell is one: otherwise it stays text."""

import re
from collections.abc import Collection
from contextlib import suppress

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from mdarisk.errors import InputError
from mdarisk.tables.cells import MISSING, as_text, bad_cell, is_text, longest, stated, uniform, whole_if_possible
from mdarisk.tables.numeric import number, plain_numbers, reading, stray_percent
from mdarisk.tables.temporal import dates

_LABEL = 100  # bytes up to which a column's texts are labels, and spaces around them mean nothing
_ISO_DAY = r"[0-9]{4}[-/年][0-9]{1,2}[-/月][0-9]{1,2}日?(?:[T ]00:00(?::00(?:\.0+)?)?)?"


def typed(frame: pd.DataFrame, skip: Collection[str], separator: str) -> pd.DataFrame:
    """Type the columns not in `skip`. Those typed with `%` signs are listed in `attrs["percent"]`."""
    columns = {name: frame[name] if name in skip else uniform(frame[name]) for name in frame}
    texts = {name: as_text(cells) for name, cells in columns.items() if name not in skip and is_text(cells)}
    firsts = {name: _first(cells) for name, cells in texts.items()}
    numeric = {name: cells for name, cells in texts.items() if _looks_numeric(firsts[name])}
    values = _numbers(frame, numeric, separator)
    for name, cells in texts.items():
        columns[name] = values[name] if name in values else _not_numbers(cells, firsts[name])
    result = pd.DataFrame(columns, index=frame.index, copy=False)
    if percent := [name for name in values if any(map(_has_percent, numeric[name].dropna().iloc[:200].tolist()))]:
        result.attrs["percent"] = percent
    return result


def _has_percent(cell: str) -> bool:
    return "%" in cell or "％" in cell


def _first(cells: pd.Series) -> str:
    """The first cell that says anything, which spares most columns of text any further look."""
    for some in (cells.iloc[:20], cells):
        for cell in some.dropna():
            if cell.strip().lower() not in MISSING:
                return cell.strip()
    return ""


def _looks_numeric(cell: str) -> bool:
    return number(cell) is not None or number(cell, ",") is not None


def _numbers(frame: pd.DataFrame, columns: dict[str, pd.Series], separator: str) -> dict[str, pd.Series]:
    """The columns that are numbers throughout. Where `1,234` has two readings, the table's other cells decide."""
    marks = ".," if separator in (";", "\t") else "."
    options = {name: _readings(cells, marks) for name, cells in columns.items()}
    proven = {mark for found in options.values() if len(found) == 1 for mark in found}
    chosen = {}
    for name, found in options.items():
        if len(found) == 2 and len(proven) != 1 and separator == ";" and not found["."].equals(found[","]):
            differs = found["."].notna() & (found["."] != found[","])
            cure = "Save the table without thousands separators, or as .xlsx."
            raise bad_cell(frame, name, differs, "could have a decimal mark or a thousands separator", cure)
        if found:
            values = found["," if "." not in found or (proven == {","} and "," in found) else "."]
            if not _is_code(columns[name], values):
                chosen[name] = whole_if_possible(values)
    return chosen


def _readings(cells: pd.Series, marks: str) -> dict[str, pd.Series]:
    """The column under each decimal mark that explains all of it."""
    found = {}
    if (plain := plain_numbers(cells)) is not None:
        # Only a point with exactly three digits after it can be anything else.
        if "," not in marks or cells.str.contains(r"\.(?:[0-9]{0,2}|[0-9]{4,})$|^-?0\.").any():
            return {".": plain}
        if not cells.str.contains(".", regex=False).any():
            return dict.fromkeys(marks, plain)
    cells = stated(cells)
    for mark in marks:
        values = reading(cells, mark)
        if values.count() == cells.count() and not stray_percent(cells, values).any():
            found[mark] = values
    return found


def _is_code(cells: pd.Series, values: pd.Series) -> bool:
    """Whether a number would lose something: leading zeros, or digits past a float's precision."""
    if pc.any(pc.and_(pc.starts_with(pa.array(cells), "0"), pa.array(values.to_numpy() >= 1))).as_py():
        return True
    return bool((values.to_numpy() >= 2**53).any() and cells.str.isdecimal().sum() == cells.count())


def _not_numbers(cells: pd.Series, first: str) -> pd.Series:
    if first.lower() in ("true", "false"):
        words = stated(cells).str.lower()
        if words.isin(["true", "false"]).sum() == words.count():
            return words == "true" if words.notna().all() else (words == "true").astype("boolean").mask(words.isna())
    if re.fullmatch(_ISO_DAY, first) and stated(cells.drop_duplicates()).dropna().str.fullmatch(_ISO_DAY).all():
        with suppress(InputError):
            return dates(cells.to_frame("day"), "day")
    cells = without_empty(cells.str.strip() if longest(cells) <= _LABEL else cells)
    return cells if cells.count() else cells.astype("float64")


def without_empty(cells: pd.Series) -> pd.Series:
    """Most formats cannot tell an empty text from a missing one, so none does."""
    empty = cells == ""
    return cells.mask(empty) if empty.any() else cells
