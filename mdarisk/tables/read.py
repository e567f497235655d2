"""One reader for every format and for DataFrames: the same table comes out, however it was saved."""

import os
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from mdarisk.errors import InputError, within
from mdarisk.files import PathLike, existing
from mdarisk.tables import formats
from mdarisk.tables.cells import OPENING, as_text, is_text, longest, mapped, uniform
from mdarisk.tables.columns import (
    PERIOD_ENDS,
    STOCK_CODES,
    US_CODES,
    distinct,
    find,
    firm_columns,
    renames,
    stem,
    unnamed,
)
from mdarisk.tables.firms import FIRM_HEADER, clean_ids, restore_zeros
from mdarisk.tables.formats.common import LONG, SEPARATOR, with_index_columns
from mdarisk.tables.infer import typed, without_empty
from mdarisk.tables.layout import body
from mdarisk.tables.temporal import dates, days_among, years

Table: TypeAlias = pd.DataFrame | PathLike

_PROSE = ("text", "name", "page_starts")
_WIDE = 50
_LONGEST_NAME = 255  # of a file or folder, on any system


def read_table(source: Table, *, ids: Iterable[str] = (), named: bool = True) -> pd.DataFrame:
    """The table in a file or DataFrame. `firm_id` and the columns named in `ids` are text, and `year` is Int64.

    Standard columns get their standard names, and `column` finds them by the old ones. A DataFrame keeps its index.
    Messages begin with the file's path, unless `named` is false because the caller names it.
    """
    ids = [ids] if isinstance(ids, str) else list(ids)
    if isinstance(source, pd.DataFrame):
        frame = _tidy(source, ids)
        frame.attrs = source.attrs | frame.attrs
        return frame
    path = _path(source)
    with within(str(source) if named else ""):
        return _tidy_file(list(formats.blocks(path)), ids).reset_index(drop=True)


def numbered(frame: pd.DataFrame) -> pd.DataFrame:
    """The frame indexed by position, so that the rows that `read_table` keeps can be traced to the caller's."""
    return with_index_columns(frame).reset_index(drop=True)


def iter_table(source: Table, *, rows: int = 200, named: bool = True) -> Iterator[pd.DataFrame]:
    """`read_table` in chunks of at most `rows`, at least one, so that a large corpus is never in memory whole."""
    yield from TableStream(source, named=named).chunks(rows)


class TableStream:
    """A table to go through as often as needed, which is checked and typed only once.

    For a large file that takes a pass of its own, which keeps all but the long texts. So types are settled on whole
    columns, and a bad last row is reported before any work is spent on the first.
    """

    def __init__(self, source: Table, *, named: bool = True) -> None:
        self._source, self._name = source, ""
        self._long: dict[str, str] = {}
        if _is_streamed(source):
            self._name = str(source) if named else ""
            frame, self._long = _outline(Path(source), self._name)
            self._frame, self._raw_rows = frame.reset_index(drop=True), frame.index
        else:
            self._frame = read_table(source, named=named)

    @property
    def outline(self) -> pd.DataFrame:
        """The whole table, numbered from 0. Of a large file's long texts, it has only the openings of `text`."""
        return self._frame.reset_index(drop=True)

    def chunks(self, rows: int, *, without: Collection[str] = ()) -> Iterator[pd.DataFrame]:
        """At most `rows` at a time, and at least one chunk. The columns in `without` are not fetched."""
        frame = self._frame.drop(columns=list(without), errors="ignore")
        long = {label: column for label, column in self._long.items() if column in frame}
        for block in self._with_texts(frame, long) if long and len(frame) else [frame]:
            for start in range(0, max(len(block), 1), rows):
                yield block.iloc[start : start + rows]

    def _with_texts(self, frame: pd.DataFrame, long: dict[str, str]) -> Iterator[pd.DataFrame]:
        blocks, start = formats.blocks(Path(self._source), needed=long.keys()), 0
        while True:
            with within(self._name):  # not across a yield, or the name would head the caller's own messages too
                if (block := next(blocks, None)) is None:
                    return
            stop = self._raw_rows.searchsorted(block.index.stop)
            if stop > start:
                texts = block.reindex(columns=list(long))
                if stop - start < len(block):
                    texts = texts.loc[self._raw_rows[start:stop]]
                texts = texts.set_axis(frame.index[start:stop])
                whole = {column: without_empty(as_text(texts[label])) for label, column in long.items()}
                yield frame.iloc[start:stop].assign(**whole)
            start = stop


def _is_streamed(source: Table) -> bool:
    return not isinstance(source, pd.DataFrame) and formats.worth_streaming(_path(source))


def _path(source: object) -> Path:
    """The file that was named. A column or a text in its place is a common slip in a notebook."""
    if isinstance(source, str) and ("\n" in source or any(len(part) > _LONGEST_NAME for part in Path(source).parts)):
        given = "a text"
    elif isinstance(source, str | os.PathLike):
        return existing(source)
    else:
        given = "None" if source is None else f"a {type(source).__name__}"
    raise InputError(f"A table is a pandas DataFrame or the path of a file, and this is {given}. Make a DataFrame.")


def _outline(path: Path, name: str) -> tuple[pd.DataFrame, dict[str, str]]:
    """The tidy table by raw row number, with long texts cut short, and the label and name of each column so cut."""
    blocks, labels = [], set()
    with within(name):
        for block in formats.blocks(path, abridged=True):
            long = [label for label, cells in block.items() if _has_long_text(cells)]
            openings = {label: as_text(block[label]).str.slice(0, OPENING) for label in long}
            blocks.append(block.assign(**openings).copy())  # a view would keep the whole texts alive
            labels.update(long)
        names = _names(list(dict.fromkeys(label for block in blocks for label in block)))
        cut = {label: column for label, column in names.items() if label in labels}
        frame = _tidy_file(blocks, [], prose=cut.values())
    unused = {column: pd.Series(None, frame.index, "str") for column in cut.values() if column != "text"}
    return frame.assign(**unused), cut


def _has_long_text(cells: pd.Series) -> bool:
    cells = uniform(cells)
    return is_text(cells) and longest(cells) > LONG


def _names(labels: list[str]) -> dict[str, str]:
    """Each label's name in the tidy table."""
    names = distinct(labels)
    standard = renames(names)
    return {label: standard.get(name, name) for label, name in zip(labels, names, strict=True)}


def _plain_name(name: str) -> str | None:
    return " ".join(unicodedata.normalize("NFC", name).split()) or None


def _tidy_file(blocks: list[pd.DataFrame], ids: list[str], prose: Iterable[str] = ()) -> pd.DataFrame:
    frame = pd.concat(blocks) if len(blocks) > 1 else blocks[0]
    return _tidy(frame, ids, prose, blocks[0].attrs.get(SEPARATOR))


def _tidy(raw: pd.DataFrame, ids: list[str], prose: Iterable[str] = (), separator: str | None = None) -> pd.DataFrame:
    frame = with_index_columns(raw)
    frame = frame.set_axis(distinct(frame.columns), axis="columns")
    frame.attrs = {}
    standard = renames(frame.columns)
    padding = [name for at, name in enumerate(frame, 1) if name == unnamed(at) and not frame[name].count()]
    frame = body(frame.drop(columns=padding).rename(columns=standard), grid=separator is not None)
    labels = frame.index
    frame = frame.reset_index(drop=True)

    firms = {*firm_columns(frame), *(find(frame, name) or "" for name in ids)}
    fixed = {name: without_empty(as_text(frame[name])) for name in (*_PROSE, *prose) if name in frame}
    fixed |= {name: clean_ids(frame[name]) for name in firms if name in frame}
    if "name" in fixed:
        fixed["name"] = mapped(fixed["name"], _plain_name, "str")
    frame = frame.assign(**fixed)
    if "firm_id" in frame:
        header = next(label for label, name in standard.items() if name == "firm_id")
        header = raw.attrs.get(FIRM_HEADER, "firmid") if header == "firm_id" else stem(header)
        frame.attrs[FIRM_HEADER] = header
        if header not in US_CODES:
            frame["firm_id"] = restore_zeros(frame, stock_codes=header in STOCK_CODES)
    if "year" in frame:
        ends = days_among(frame["year"])
        if (ends.notna() & ~ends.dt.is_year_end & ~ends.dt.is_year_start).any() and not find(frame, *PERIOD_ENDS):
            frame["period_end"] = ends  # or a half-year could no longer be told from its year
        frame["year"] = years(frame, "year")
    # A stage that needs these dates reports a bad one. The others should not stop for it.
    with suppress(InputError):
        if "year" not in frame and (period := find(frame, *PERIOD_ENDS)):
            frame["year"] = years(frame, period)
    with suppress(InputError):
        if "filed" in frame:
            frame["filed"] = dates(frame, "filed")
    tidy = typed(frame, {*fixed, "year"}, separator or "").set_axis(labels)
    tidy.attrs |= frame.attrs
    # Columns typed one by one lie apart, and past a hundred of them pandas warns whoever adds another.
    return tidy.copy() if len(tidy.columns) > _WIDE else tidy
