"""What `regress` and `compare` share: reading the user's panel, and marking what a mock model touched."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from mdarisk.analysis.paper.export import save_tables
from mdarisk.analysis.paper.tables import PaperTable
from mdarisk.errors import InputError, warn
from mdarisk.llm.profiles import is_mock
from mdarisk.plural import counted
from mdarisk.tables import Table, column, find, firm_key, numbered, read_table, write_table, years

THREE_COLUMNS = "The outcome, the firm and the year must be three different columns."
MOCK_NOTICE = "The agents' answers come from the mock model, so these results are a rehearsal."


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


def keyed(frame: pd.DataFrame, firm: str, year: str) -> tuple[pd.DataFrame, str, str]:
    """The panel with whole years and one spelling for each firm, and its own names for these two columns."""
    firm, year = column(frame, firm), column(frame, year)
    if firm == year:
        raise InputError(THREE_COLUMNS)
    if frame.empty:
        raise InputError("The panel has no rows. Check the file, or the steps that filtered it.")
    frame = frame.reset_index(drop=True)
    frame[year] = years(frame, year)
    frame[firm] = _one_spelling(frame, firm, year)
    return frame, firm, year


def _one_spelling(frame: pd.DataFrame, firm: str, year: str) -> pd.Series:
    """`aapl` is `AAPL`, and `0000002488` is `2488`. But the stock code `002488` is another firm than the CIK `2488`."""
    codes, distinct = pd.factorize(frame[firm], use_na_sentinel=False)
    ids, keys = pd.Series(distinct).astype("str"), firm_key(pd.Series(distinct))
    if keys.is_unique:
        return frame[firm].astype("str")
    is_code = ids.str.fullmatch(r"0\d{5}")
    clash = is_code.groupby(keys).transform("nunique") > 1
    if clash.any():
        rows = frame.filter([year, "language"]).assign(key=keys.array[codes], is_code=is_code.array[codes])
        rows = rows[clash.to_numpy()[codes]]
        pairs = rows.groupby(["key", year])["is_code"].nunique()
        languages = rows.filter(["language"]).groupby(rows["key"]).nunique()
        if pairs.max() < 2 and not (languages > 1).any(axis=None):
            both = " and ".join(ids[keys == keys[clash].iloc[0]].unique())
            raise InputError(
                f"{both} may be one firm or two. If one, spell it one way. If two, give one a prefix, such as US."
            )
    return ids.groupby([keys, is_code]).transform("first").take(codes).set_axis(frame.index)


def is_counter(values: pd.Series) -> bool:
    """Whether a column only numbers the rows, as pandas, Stata and `panel` do."""
    return values.name in ("row", "index", "_n", "column_1", "Unnamed: 0") and values.dtype.kind == "i"


def exact_copies(frame: pd.DataFrame) -> pd.Series:
    """Whether each row only repeats an earlier one."""
    return frame[[name for name in frame if not is_counter(frame[name])]].astype("str").duplicated()


def copied_rows(frame: pd.DataFrame, firm: str, year: str) -> pd.Series:
    """The exact copies. Rows that share a firm and year but differ, as quarters do, all count, with a warning."""
    shared = frame.duplicated([firm, year], keep=False)
    copies = exact_copies(frame[shared]).reindex(frame.index, fill_value=False)
    if copies.any():
        warn(f"Left out {counted(copies.sum(), 'exact copy', 'exact copies')} of other rows.")
    keys = frame.loc[shared & ~copies, [firm, year]].dropna()
    if len(repeats := keys[keys.duplicated()]):
        example = " in ".join(map(str, repeats.iloc[0]))
        repeating = counted(len(repeats), "row repeats", "rows repeat")
        warn(f"{repeating} a firm and year with other values, such as {example}. Each one counts.")
    return copies


def mock_notice(frame: pd.DataFrame) -> str:
    models = frame[name].dropna().unique() if (name := find(frame, "model")) else []
    return MOCK_NOTICE if is_mock(models) else ""


def marked(table: pd.DataFrame, notice: str) -> pd.DataFrame:
    return table.assign(notice=notice) if notice else table


def save_results(
    results: Mapping[str, pd.DataFrame], tables: Iterable[PaperTable], folder: Path, notice: str
) -> list[PaperTable]:
    """Write each table of plain numbers as `NAME.csv`, and the paper tables, which come back with their notice."""
    for name, table in results.items():
        write_table(marked(table, notice), folder / f"{name}.csv")
    noted = [table.noting(notice) for table in tables]
    save_tables(noted, folder)
    return noted
