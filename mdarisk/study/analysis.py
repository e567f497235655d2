"""What `regress` and `compare` share: reading the user's panel, and marking what a mock model touched."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from mdarisk.errors import InputError, warn
from mdarisk.files import PathLike
from mdarisk.tables import Table, check_output, column, find, firm_key, numbered, read_table, years

MOCK_NOTICE = "The tone scores come from the mock model, so these results are a rehearsal."


def read_panel(panel: Table, firm: str, year: str) -> pd.DataFrame:
    """The tidy panel. A DataFrame's categorical columns stay so, in their own order, even if they hold numbers."""
    if not isinstance(panel, pd.DataFrame):
        return read_table(panel, ids=[firm])
    panel = numbered(panel)
    frame = read_table(panel, ids=[firm])
    keys = {find(frame, firm), find(frame, year)}
    given = panel.loc[:, ~panel.columns.duplicated()].select_dtypes("category")
    return frame.assign(**{name: values for name, values in given.items() if name in frame and name not in keys})


def columns(frame: pd.DataFrame, names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(column(frame, name) for name in names))


def keyed(frame: pd.DataFrame, y: str, firm: str, year: str) -> tuple[pd.DataFrame, str, str, str]:
    """The panel with whole years and one spelling for each firm, and its own names for these three columns."""
    y, firm, year = (column(frame, name) for name in (y, firm, year))
    if len({y, firm, year}) < 3:
        raise InputError("The outcome, the firm and the year must be three different columns.")
    if frame.empty:
        raise InputError("The panel has no rows. Check the file, or the steps that filtered it.")
    frame = frame.reset_index(drop=True)
    frame[firm] = frame[firm].groupby(firm_key(frame[firm])).transform("first")
    frame[year] = years(frame, year)
    keys = frame[[firm, year]].dropna()
    # Quarterly rows repeat a year rightly, and a bad merge wrongly. Only the user knows which it is.
    if len(repeats := keys[keys.duplicated()]):
        example = " in ".join(map(str, repeats.iloc[0]))
        warn(f"{len(repeats):,} rows repeat a firm and year, such as {example}. Each counts as an observation.")
    return frame, y, firm, year


def mock_notice(frame: pd.DataFrame) -> str:
    models = frame[name].dropna().unique() if (name := find(frame, "model")) else []
    return MOCK_NOTICE if any("mock" in str(model) for model in models) else ""


def marked(table: pd.DataFrame, notice: str) -> pd.DataFrame:
    return table.assign(notice=notice) if notice else table


def check_folder(output: PathLike | None, names: Iterable[str], panel: object) -> None:
    """Refuse, before the work, a folder in which these tables cannot be written or would replace the panel."""
    if output is not None:
        for name in names:
            check_output(Path(output, f"{name}.csv"), [panel])


def remove_stale(folder: PathLike, name: str) -> None:
    """Remove a table and figure that an earlier run wrote and this one does not, lest they be read as its own."""
    for path in (f"tables/{name}.csv", f"tables/{name}.tex", f"figures/{name}.png", f"figures/{name}.svg"):
        Path(folder, path).unlink(missing_ok=True)
