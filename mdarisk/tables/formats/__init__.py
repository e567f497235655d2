"""One module a format, each with `read(path)`, which yields blocks of raw rows, and `write(pieces, path)`."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pandas as pd
import pyarrow as pa

from mdarisk.errors import InputError
from mdarisk.files import existing
from mdarisk.tables.formats import delimited, excel, jsonl, parquet, stata
from mdarisk.tables.formats.common import MAX_COLUMNS

_WRITTEN = {".csv": delimited, ".tsv": delimited, ".xlsx": excel, ".parquet": parquet, ".jsonl": jsonl, ".dta": stata}
FORMATS = (*_WRITTEN, ".xls")
"""The extensions that always mean a table. A `.txt` or `.json` file is read as one only when asked for by name."""
_READ = _WRITTEN | {".xls": delimited, ".txt": delimited, ".json": jsonl}


def blocks(path: Path) -> Iterator[pd.DataFrame]:
    """A file's rows as they are stored, in at least one block, numbered from 0 across blocks."""
    module = _READ.get(existing(path).suffix.lower())
    if module is None or path.is_dir():
        raise InputError(f"{path} is not a table. Give a file ending in {', '.join(FORMATS)}.")
    if not path.stat().st_size:
        raise InputError(f"{path} is empty.")
    # Vendors call tab-separated text `.xls`, and people rename workbooks to `.csv`.
    if module is delimited and excel.is_workbook(path):
        module = excel
    start = 0
    for block in module.read(path):
        if block.shape[1] > MAX_COLUMNS:
            raise InputError(f"{path} has more than {MAX_COLUMNS:,} columns. Keep those that you need.")
        yield block.set_axis(pd.RangeIndex(start, start + len(block)))
        start += len(block)


def writer(path: Path) -> Callable[[Iterator[pa.Table], Path], None]:
    if path.suffix.lower() not in _WRITTEN:
        raise InputError(f"Cannot write {path}: end the name in one of {', '.join(_WRITTEN)}.")
    return _WRITTEN[path.suffix.lower()].write
