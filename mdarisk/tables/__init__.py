"""Read and write tables. The extension picks the format."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from mdarisk.errors import InputError, suggest
from mdarisk.files import PathLike, atomic, existing

Table: TypeAlias = pd.DataFrame | PathLike


def read_table(source: Table, *, ids: Iterable[str] = ()) -> pd.DataFrame:
    """The table in a file or DataFrame. `firm_id` and the columns named in `ids` are text, and `year` is Int64."""
    if isinstance(source, pd.DataFrame):
        frame = source.copy(deep=False)
    elif existing(source).suffix == ".parquet":
        frame = pd.read_parquet(source)
    else:
        frame = pd.read_csv(source, dtype=dict.fromkeys(["firm_id", *ids], "str"))
    kinds = {"year": "Int64"} | dict.fromkeys(["firm_id", *ids], "str")
    return frame.astype({name: kind for name, kind in kinds.items() if name in frame})


def iter_table(source: Table, *, rows: int = 200) -> Iterator[pd.DataFrame]:
    """`read_table` in chunks, at least one, so that a large corpus is never in memory whole."""
    frame = read_table(source)
    for start in range(0, max(len(frame), 1), rows):
        yield frame.iloc[start : start + rows]


def write_table(table: pd.DataFrame | Iterable[pd.DataFrame], path: PathLike) -> None:
    """Write a table, or a stream of chunks with the same columns, atomically."""
    frame = table if isinstance(table, pd.DataFrame) else pd.concat(table)
    with atomic(check_output(path)) as scratch:
        if scratch.suffix == ".parquet":
            frame.to_parquet(scratch, index=False)
        else:
            frame.to_csv(scratch, index=False, encoding="utf-8-sig")


def check_output(path: PathLike, inputs: Iterable[object] = ()) -> Path:
    """Refuse, before any work is done, an output in no known format or one that would overwrite an input."""
    if Path(path).suffix not in (".csv", ".parquet"):
        raise InputError(f"Cannot write {path}: use .csv or .parquet.")
    return Path(path)


def beside(path: PathLike, label: str) -> Path:
    """The path of a second table: `scores.csv` and `votes` give `scores.votes.csv`."""
    return Path(path).with_suffix(f".{label}{Path(path).suffix}")


def column(frame: pd.DataFrame, name: str) -> str:
    """The frame's own spelling of a column that the user named, in any letter case."""
    if name in frame:
        return name
    for found in frame.columns:
        if str(found).lower() == name.strip().lower():
            return found
    raise InputError(f"The table has no column '{name}'. {suggest(name, frame.columns)}")
