"""One module a format, each with `read(path)`, which yields blocks of raw rows, and `write(pieces, path)`."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from types import ModuleType

import pandas as pd
import pyarrow as pa

from mdarisk.errors import InputError
from mdarisk.tables.cells import is_text, longest
from mdarisk.tables.formats import common, delimited, excel, jsonl, parquet, stata

_WRITTEN = {".csv": delimited, ".tsv": delimited, ".xlsx": excel, ".parquet": parquet, ".jsonl": jsonl, ".dta": stata}
FORMATS = (*_WRITTEN, ".xls")
"""The extensions that always mean a table. A `.txt` or `.json` file is read as one only when asked for by name."""
_READ = _WRITTEN | {".xls": delimited, ".txt": delimited, ".json": jsonl}


def _reader(path: Path) -> ModuleType:
    module = _READ.get(path.suffix.lower())
    if path.is_dir():
        raise InputError("It is not a table but a folder. If it holds reports, run `extract` on it first.")
    if module is None:
        raise InputError(f"It is not a table. Give a file ending in {', '.join(FORMATS)}.")
    if not path.stat().st_size:
        raise InputError("It is empty.")
    # Vendors call tab-separated text `.xls`, and people rename workbooks to `.csv`.
    return excel if module is delimited and excel.is_workbook(path) else module


def worth_streaming(path: Path) -> bool:
    """Whether the file may be large, in a format that can be read a block at a time."""
    module = _READ.get(path.suffix.lower())
    return module is parquet or (module in (delimited, jsonl) and path.stat().st_size > common.BLOCK)


def blocks(path: Path, *, abridged: bool = False, needed: Collection[str] = ()) -> Iterator[pd.DataFrame]:
    """A file's rows as they are stored, in at least one block, numbered from 0 across blocks.

    When `abridged`, a format that gains by it may cut cells down to just over `LONG` bytes. Where only some
    columns are `needed`, it may leave out the others.
    """
    module = _reader(path)
    start = 0
    hints: dict[ModuleType, dict[str, object]] = {delimited: {"abridged": abridged}, parquet: {"needed": needed}}
    for block in module.read(path, **hints.get(module, {})):
        if block.shape[1] > common.MAX_COLUMNS:
            raise InputError(f"It has more than {common.MAX_COLUMNS:,} columns. Keep those that you need.")
        if module is not delimited and _has_oversize_cell(block):  # which refuses such a row before it parses it
            raise InputError(f"A cell is longer than {common.MAX_ROW >> 20} MB.")
        yield block.set_axis(pd.RangeIndex(start, start + len(block)))
        start += len(block)


def _has_oversize_cell(block: pd.DataFrame) -> bool:
    return any(is_text(cells) and longest(cells) > common.MAX_ROW for _, cells in block.items())


def writer(path: Path) -> Callable[[Iterator[pa.Table], Path], None]:
    if path.suffix.lower() not in _WRITTEN:
        raise InputError(f"Cannot write {path}: end the name in one of {', '.join(_WRITTEN)}.")
    return _WRITTEN[path.suffix.lower()].write
