"""What `regress` and `compare` share: reading the user's panel, and marking what a mock model touched."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from mdarisk.errors import InputError, warn
from mdarisk.files import PathLike
from mdarisk.predict.columns import find
from mdarisk.tables import column

MOCK_NOTICE = "The tone scores come from the mock model, so these results are a rehearsal."


def columns(frame: pd.DataFrame, names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(column(frame, name) for name in names))


def warn_of_repeats(frame: pd.DataFrame, firm: str, year: str) -> None:
    """Quarterly rows repeat a year rightly, and a bad merge wrongly. Only the user knows which it is."""
    keys = frame[[firm, year]].dropna()
    if len(repeats := keys[keys.duplicated()]):
        example = " in ".join(map(str, repeats.iloc[0]))
        warn(f"{len(repeats):,} rows repeat a firm and year, such as {example}. Each counts as an observation.")


def mock_notice(frame: pd.DataFrame) -> str:
    models = frame[name].dropna().unique() if (name := find(frame, "model")) else []
    return MOCK_NOTICE if any("mock" in str(model) for model in models) else ""


def marked(table: pd.DataFrame, notice: str) -> pd.DataFrame:
    return table.assign(notice=notice) if notice else table


def check_folder(output: PathLike | None) -> None:
    if output is not None and any(path.is_file() for path in (Path(output), *Path(output).parents)):
        raise InputError(f"Cannot make the folder {output}: a file is in the way. Choose another name.")
