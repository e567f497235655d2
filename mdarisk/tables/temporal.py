"""Dates and fiscal years, however they are spelled."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Literal

import pandas as pd
from pandas.api.types import is_datetime64_any_dtype, is_integer_dtype

from mdarisk.fiscal import fiscal_year
from mdarisk.tables.cells import bad_cell, mapped, stated, uniform
from mdarisk.tables.columns import column
from mdarisk.tables.firms import chinese_firms

Order = Literal["dmy", "mdy"]
DAY = "datetime64[us]"

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = re.compile(r"(?:t|,?\s+|:)(?:[上下]午\s*)?\d{1,2}:\d\d.*$")
_YEAR_FIRST = re.compile(r"(\d{4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)\s*[日号]?|(\d{4})(\d\d)(\d\d)(?:\.0+)?")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)")
_MONTH = re.compile(rf"(?<![a-z])({'|'.join(_MONTHS)})[a-z]{{0,6}}(?![a-z])")
_YEAR = re.compile(r"(?:fy|fiscal(?: year)?)?[ -]?(-?\d{1,7})(?:[.,]0+)?\s*(?:fy|年|年度|年报|财年)?")
# Spreadsheets count days from 1899 and Stata from 1960. Below 1980 on the first scale, a number is likelier the second.
_SERIALS = range(29_221, 73_051)


def day(text: str, order: Order = "dmy") -> datetime | None:
    """The calendar day as written, whatever time or zone follows it."""
    if len(text) > 60:
        return None
    text = _CLOCK.sub("", unicodedata.normalize("NFKC", text).strip().lower())
    with suppress(ValueError):
        if match := _YEAR_FIRST.fullmatch(text):
            return _made(*filter(None, match.groups()))
        if match := _YEAR_LAST.fullmatch(text):
            first, mark, second, year = match.groups()
            return _made(year, second, first) if order == "dmy" or mark == "." else _made(year, first, second)
        if match := _MONTH.search(text):
            first, second = re.findall(r"\d+", text)
            year, number = (first, second) if len(first) == 4 else (second, first)
            return _made(year, str(_MONTHS.index(match[1]) + 1), number)
        return _counted(float(text))
    return None


def _made(year: str, month: str, number: str) -> datetime | None:
    full = int(year) + (0 if len(year) > 2 else 1900 if int(year) > 68 else 2000)
    return datetime(full, int(month), int(number)) if full >= 1800 else None


def _counted(count: float) -> datetime | None:
    """A spreadsheet's serial number, or Unix time in seconds or, as pandas writes JSON, in milliseconds."""
    if _SERIALS.start <= count < _SERIALS.stop:
        return datetime(1899, 12, 30) + timedelta(days=int(count))
    for a_day in (86_400, 86_400_000):
        if 3_652 <= count / a_day < 47_482:  # 1980 to 2099
            return datetime(1970, 1, 1) + timedelta(days=count // a_day)
    return None


def dates(frame: pd.DataFrame, name: str, order: Order | None = None) -> pd.Series:
    """A column as calendar days. One `31/01/2020` settles how `02/03/2020` reads. With none, `order` must."""
    name = column(frame, name)
    cells = uniform(frame[name])
    if is_datetime64_any_dtype(cells):
        return cells.dt.tz_localize(None).dt.normalize().astype(DAY)
    cells = stated(cells)
    orders: tuple[Order, ...] = ("mdy", "dmy") if order is None else (order,)
    readings = [mapped(cells, partial(day, order=each), DAY) for each in orders]
    best = max(readings, key=pd.Series.count)
    if (bad := cells.notna() & best.isna()).any():
        raise bad_cell(frame, name, bad, "is not a date", "Write it as year-month-day, or leave the cell empty.")
    for other in readings:
        if other.count() == best.count() and (bad := best.notna() & (other != best)).any():
            raise bad_cell(frame, name, bad, "could have its day or its month first", "Write dates as year-month-day.")
    return best


def year(text: str) -> int | None:
    """A year or a period number as written, or the calendar year of a date."""
    text = unicodedata.normalize("NFKC", text).strip().lower()
    if (match := _YEAR.fullmatch(text)) and int(match[1]) not in _SERIALS:
        short = "f" in text and len(match[1]) == 2
        return datetime.strptime(match[1], "%y").year if short else int(match[1])
    if re.fullmatch(r"[12],\d{3}(\.0+)?", text):
        return int(text[0] + text[2:5])
    found = day(text) or day(text, "mdy")
    return found.year if found else None


def years(frame: pd.DataFrame, name: str) -> pd.Series:
    """A column of years or period numbers as Int64. `2019.0`, `2019年`, `FY2019` and `2019-12-31` are all 2019.

    A date is the end of a `fiscal_year`. China's is the calendar year, and a column of 1 Januaries only holds years.
    """
    name = column(frame, name)
    cells = uniform(frame[name])
    if is_integer_dtype(cells) and not (cells >= _SERIALS.start).any():
        return cells.astype("Int64")
    cells = stated(cells)
    values = mapped(cells, year, "Int64")
    if (bad := cells.notna() & values.isna()).any():
        raise bad_cell(frame, name, bad, "is not a year")
    ends = days_among(cells)
    if not ends.count() or ends.dropna().dt.is_year_start.all():
        return values
    return values.mask(ends.notna() & ~chinese_firms(frame), mapped(ends, fiscal_year, "Int64"))


def days_among(cells: pd.Series) -> pd.Series:
    """The cells that are dates, in a column that may also hold years or anything else."""
    cells = stated(cells)
    return max((mapped(cells, partial(day, order=order), DAY) for order in ("mdy", "dmy")), key=pd.Series.count)
