"""A red flag in a firm's next report, as this year's outcome."""

import pandas as pd

from mdarisk.errors import InputError, suggest
from mdarisk.measures.flags.definitions import flag_definitions
from mdarisk.plural import counted
from mdarisk.tables import numbers
from mdarisk.tables.outcomes import Window, known_column, next_column


def next_report(reports: pd.DataFrame, given: pd.DataFrame, asked: list[str]) -> tuple[pd.DataFrame, dict[str, str]]:
    """The columns and rules of these flags. `reports` has each row's `firm`, `year`, `transition` and `as_of`."""
    if not asked:
        return pd.DataFrame(index=reports.index), {}
    following = _following(reports)
    known = following.map(reports["as_of"]).reindex(reports.index)
    rule = (
        f"flagged {Window.NEXT_REPORT}, and empty for the "
        f"{counted(len(reports) - len(following), 'firm-year that has', 'firm-years that have')} none, "
        "so a firm that fails, is delisted or stops filing is missed"
    )
    columns: dict[str, pd.Series] = {}
    for name in _flags(asked):
        flag = flag_definitions()[name].column
        if flag not in given:
            raise InputError(f"No table has {flag}.", "Add the output of `features`, or leave out {next_report}.")
        values = following.map(numbers(given, flag)).astype("float64").reindex(reports.index)
        columns |= {next_column(name): values, known_column(next_column(name)): known.where(values.notna())}
    return pd.DataFrame(columns), {next_column(name): f"{name} {rule}" for name in _flags(asked)}


def _flags(asked: list[str]) -> list[str]:
    names = [name.lower().removeprefix("flag_").removeprefix("next_") for name in asked]
    for name in names:
        if name not in (*flag_definitions(), "all"):
            raise InputError(f"There is no flag '{name}'. {suggest(name, flag_definitions())}")
    return list(flag_definitions() if "all" in names else dict.fromkeys(names))


def _following(reports: pd.DataFrame) -> pd.Series:
    """The row of the next year's report, for each row that has one. One that came out no later tells of no future."""
    annual = reports.loc[~reports["transition"], ["firm", "year", "as_of"]].reset_index(names="row")
    pairs = annual.merge(annual.assign(year=annual["year"] - 1), on=["firm", "year"], suffixes=("", "_next"))
    return pairs[~(pairs["as_of_next"] <= pairs["as_of"])].set_index("row")["row_next"]
