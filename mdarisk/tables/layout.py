"""Find the table among what surrounds it: titles above, captions under the header, blank rows, totals and notes."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from mdarisk.errors import warn
from mdarisk.tables.cells import MISSING, cell_text, is_text, plain_cells
from mdarisk.tables.columns import PERIOD_ENDS, standard_name, stem
from mdarisk.tables.numeric import number
from mdarisk.tables.temporal import day, year

HEAD_ROWS = 40
_NO_UNIT = "没有单位"
_TOTAL = re.compile(r"(?:grand )?totals?:?|sum|合\s*计[:：]?|总\s*计[:：]?", re.IGNORECASE)
_NOTE = re.compile(r"#|```|(?:data )?sources?\s*:|notes?\s*:|数据来源|资料来源|(?:备?注|说明)\s*[:：]", re.IGNORECASE)

Row = Sequence[str]


def known_names(row: Row) -> int:
    names = {standard_name(cell) or stem(cell) for cell in row if len(cell) < 60}
    return len(names & {"firm_id", "year", "text", "name", "filed", "date", *PERIOD_ENDS})


def header_row(rows: Sequence[Row]) -> int:
    """Which of a file's first rows names the columns: the first with standard names, or else the first full one."""
    filled = [sum(1 for cell in row if cell.strip()) for row in rows]
    widest = max(filled, default=0)
    full = next((at for at, count in enumerate(filled) if count > 0.7 * widest), 0)
    for at, row in enumerate(rows):
        enough = 1 if at == full and filled[at] > 2 else 2
        if known_names(row) >= enough and 2 * filled[at] >= widest:
            return at
    return full


def is_note(cell: str) -> bool:
    return _NOTE.match(cell) is not None


def body(frame: pd.DataFrame, *, grid: bool) -> pd.DataFrame:
    """The rows that are data. Only a `grid`, which is a sheet or a CSV, has blank rows and footers."""
    if grid:
        if (blank := _blank(frame)).any():
            frame = frame[~blank]
        while len(frame) > 1 and _is_footer(_rows(frame.iloc[-1:])[0], frame.columns):
            frame = frame.iloc[:-1]
    if "firm_id" in frame and (repeats := _repeated_headers(frame)).any():
        frame = frame[~repeats]
    for _ in range(3):
        if frame.empty or not _is_caption(frame.iloc[:10], grid):
            break
        frame = frame.iloc[1:]
    return frame


def _rows(frame: pd.DataFrame) -> list[Row]:
    return [[cell_text(cell).strip() for cell in row] for row in plain_cells(frame, "")]


def _blank(frame: pd.DataFrame) -> np.ndarray:
    blank = np.ones(len(frame), dtype=bool)
    for name in sorted(frame.columns, key=lambda name: name == "text"):
        cells = frame[name][blank]
        blank[blank] = cells.isna() | cells.str.isspace() if is_text(cells) else cells.isna()
        if not blank.any():
            break
    return blank


def _is_value(cell: str) -> bool:
    return len(cell) < 60 and any(read(cell) is not None for read in (number, year, day))


def _is_footer(row: Row, names: pd.Index) -> bool:
    """A note or a totals row. The oil company Total has a year or a date beside its name."""
    filled = [(name, cell) for name, cell in zip(names, row, strict=True) if cell]
    (first_name, label), *others = filled or [("", "")]
    if not others:
        return len(names) > 1 and first_name != "text" and is_note(label)
    dated = any(name == "year" or (day(cell) and number(cell) is None) for name, cell in others)
    if _TOTAL.fullmatch(label) and not dated:
        warn(f"The table's last row, '{label}', was read as a total and left out.")
        return True
    return False


def _repeated_headers(frame: pd.DataFrame) -> np.ndarray:
    """Header rows, which recur wherever the parts of an export were pasted together."""
    words = [name for name in frame["firm_id"].unique().tolist() if isinstance(name, str) and not name.isdecimal()]
    labels = [word for word in words if word == _NO_UNIT or standard_name(word) == "firm_id"]
    if not labels:
        return np.zeros(len(frame), dtype=bool)
    repeats = frame["firm_id"].isin(labels).to_numpy(copy=True)
    repeats[repeats] = [not any(map(_is_value, row)) for row in _rows(frame[repeats])]
    return repeats


def _is_caption(head: pd.DataFrame, grid: bool) -> bool:
    """Whether the first row holds labels or units: no value of its own, and words where the rows below have values."""
    first, *below = _rows(head)
    if any(map(_is_value, first)) or max(map(len, first)) > 100:
        return False
    if grid and any(first) and all(re.fullmatch(r"[-:=—]*", cell) for cell in first):
        return True
    words = sum(
        cell.lower() not in MISSING and 2 * sum(_is_value(row[at]) for row in below) >= max(len(below), 1)
        for at, cell in enumerate(first)
    )
    named = dict(zip(head.columns, first, strict=True))
    return words >= (2 if named.get("firm_id", True) else 1) and not (named.get("firm_id") and named.get("text"))
