"""What happened after each filing. Every window excludes its opening day and includes its closing day."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from mdarisk.errors import warn
from mdarisk.panels.coverage import Coverage, coverage
from mdarisk.panels.events import Events
from mdarisk.panels.filings import Filings
from mdarisk.panels.rows import among

OUTCOMES = (
    *("Misconduct", "CMisconduct", "MisconductAfterFiling", "Misstated"),
    *("Bankrupt", "YearsToBankruptcy", "EverBankrupt"),
)
"""The columns that look into the future, and so may never serve as predictors."""

_YEAR = pd.DateOffset(years=1)
_NEXT_YEAR = "in the calendar year after the fiscal year"
Columns = dict[str, tuple[pd.Series, str]]
"""Each column's values, and its rule in words (empty for a column of dates)."""


class _History:
    """The cases of some filings' firms, sorted so that a window is two binary searches."""

    def __init__(self, keys: pd.Series, cases: pd.DataFrame, covered: Coverage) -> None:
        firms = pd.Index(keys.unique())
        cases = cases[among(cases["key"], keys)]
        self._firms = firms.get_indexer(keys)
        self._places = np.sort(self._place(firms.get_indexer(cases["key"]), cases["date"]))
        self.covered = covered
        self.ever = among(keys, cases["key"])

    @staticmethod
    def _place(firms: np.ndarray, days: pd.Series) -> np.ndarray:
        """Firm and day as one number: the firm in the high bits, and in the low 32 the day, counted from far back."""
        number = days.fillna(pd.Timestamp(0)).to_numpy().astype("datetime64[D]").astype("int64")
        return (firms.astype("int64") << 32) + number + 2**31

    def _passed(self, days: pd.Series) -> np.ndarray:
        return self._places.searchsorted(self._place(self._firms, days), side="right")

    def count(self, after: pd.Series, through: pd.Series) -> pd.Series:
        count = pd.Series(self._passed(through) - self._passed(after), index=after.index, dtype="float64")
        return self.covered.labelled(after, through, count)

    def any_by(self, days: pd.Series) -> pd.Series:
        found = self._passed(days) > self._places.searchsorted(self._firms.astype("int64") << 32)
        return pd.Series(found, index=days.index, dtype="float64").where(days.notna())

    def next_after(self, days: pd.Series) -> pd.Series:
        places = np.append(self._places, -1)[self._passed(days)]
        found = pd.Series(((places & 0xFFFF_FFFF) - 2**31).astype("datetime64[D]"), index=days.index)
        return found.where((places >> 32 == self._firms) & days.notna())


@dataclass(frozen=True)
class Outcomes:
    columns: pd.DataFrame
    rules: dict[str, str]


def outcomes(filings: Filings, filed: pd.Series, tables: list[Events], window: str | None) -> Outcomes:
    """The columns for every outcome that the tables record. Tables of one outcome and one country are pooled."""
    columns: dict[str, list[pd.Series]] = {}
    rules: dict[str, list[str]] = {}
    for outcome in dict.fromkeys(table.outcome for table in tables):
        groups = _by_market(filings, [table for table in tables if table.outcome == outcome])
        dated = any(filed[keys.index].count() for keys, _ in groups)
        by_filing = window == "after_filing" or (window is None and dated)
        for keys, group in groups:
            history = _History(keys["key"], _distinct_cases(group), _coverage(group))
            year_end = _year_ends(keys["year"])
            opens = filed[keys.index] if by_filing else year_end
            if outcome == "Bankrupt":
                made = _bankruptcy(history, opens, by_filing)
            elif outcome == "Misstated":
                count = history.count(year_end - _YEAR, year_end).clip(upper=1)
                made = {outcome: (count, f"the fiscal year is listed as misstated; {history.covered}")}
            elif outcome == "Misconduct":
                made = _misconduct(history, year_end, filed[keys.index])
            else:
                made = _events(outcome, history, opens, filed[keys.index], by_filing)
            for name, (values, rule) in made.items():
                columns.setdefault(name, []).append(values)
                rules.setdefault(name, []).append(rule)
        if outcome not in ("Misconduct", "Misstated") and groups and not dated and window is None:
            warn(f"There are no filing dates, so {outcome} is an event {_NEXT_YEAR}, which may precede the report.")
    frame = pd.DataFrame({name: pd.concat(parts) for name, parts in columns.items()}, index=filings.keys.index)
    return Outcomes(frame, {name: " | ".join(dict.fromkeys(said)) for name, said in rules.items() if said[0]})


def _by_market(filings: Filings, tables: list[Events]) -> list[tuple[pd.DataFrame, list[Events]]]:
    """Each country's filings with the tables that speak of them: a list of Chinese sanctions clears no US firm."""
    groups = []
    for market in filings.markets:
        keys = filings.keys_in(market)
        if group := [table for table in tables if _speaks_of(table, market, keys["key"], len(filings.markets) == 1)]:
            unnamed = pd.concat([table.unnamed for table in group])
            groups.append((keys[~among(keys["key"], unnamed)], group))
    return groups


def _speaks_of(table: Events, market: str, keys: pd.Series, only_market: bool) -> bool:
    theirs = table.cases["key"]
    if not only_market:
        return table.market == market if table.market else bool(among(theirs, keys).any())
    if len(theirs) and theirs.str.isdecimal().any() != keys.str.isdecimal().any() and not among(theirs, keys).any():
        warn(
            f"{table.label} names firms like {theirs.iloc[0]}, and the corpus like {keys.iloc[0]}, "
            "so it labels nothing. Name the matching column as `firm` in the column map."
        )
        return False
    return True


def _distinct_cases(tables: list[Events]) -> pd.DataFrame:
    """A case may fill several rows, and dates from its first. Without case numbers, a firm has one case a day."""
    cases = pd.concat([table.cases for table in tables]).sort_values("date", kind="stable")
    numbered = cases["case"].notna()
    return cases[~cases.duplicated(["key", "case"]).where(numbered, cases.duplicated(["key", "date"]))]


def _coverage(tables: list[Events]) -> Coverage:
    firsts, lasts = ([day for day in days if day] for days in zip(*(table.stated for table in tables), strict=True))
    days = pd.concat([table.days for table in tables])
    if tables[0].outcome == "Misstated" and len(days):
        firsts = firsts or [days.min().replace(month=1, day=1)]
    return coverage(days, min(firsts, default=None), max(lasts, default=None))


def _year_ends(years: pd.Series) -> pd.Series:
    """31 December of each year. A period number has none."""
    ends = (years.to_numpy("int64") - 1969).astype("datetime64[Y]").astype("datetime64[D]") - 1
    return pd.Series(ends, index=years.index).where(years.between(1800, 2200)).astype("datetime64[us]")


def _with_known(name: str, values: pd.Series, closes: pd.Series, rule: str) -> Columns:
    return {name: (values, rule), f"{name}_known": (closes.where(values.notna()), "")}


def _after_filing(filed: pd.Series) -> str:
    undated = f", which {filed.isna().sum():,} firm-years lack" if filed.hasnans else ""
    return f"in the 12 months after the filing date{undated}"


def _events(name: str, history: _History, opens: pd.Series, filed: pd.Series, by_filing: bool) -> Columns:
    window, start = (_after_filing(opens), "filing date") if by_filing else (_NEXT_YEAR, "end of the fiscal year")
    count = history.count(opens, opens + _YEAR)
    # The past stops where the window opens, or at the filing if that comes first.
    read = opens.mask(filed < opens, filed)
    past = history.count(read - _YEAR, read).clip(upper=1)
    return {
        **_with_known(name, count.clip(upper=1), opens + _YEAR, f"an event {window}; {history.covered}"),
        **_with_known(f"C{name}", count, opens + _YEAR, f"the number of cases {window}"),
        f"Past{name}": (past, f"an event in the 12 months to the {start}"),
    }


def _misconduct(history: _History, year_end: pd.Series, filed: pd.Series) -> Columns:
    """The paper's calendar year keeps the plain name, and the window that suits prediction stands beside it."""
    after_filing = history.count(filed, filed + _YEAR).clip(upper=1)
    return {
        **_events("Misconduct", history, year_end, filed, by_filing=False),
        **_with_known("MisconductAfterFiling", after_filing, filed + _YEAR, f"an event {_after_filing(filed)}"),
    }


def _bankruptcy(history: _History, opens: pd.Series, by_filing: bool) -> Columns:
    window, start = (_after_filing(opens), "the filing") if by_filing else (_NEXT_YEAR, "the end of the year")
    bankrupt = history.count(opens, opens + _YEAR).clip(upper=1)
    failure = history.next_after(opens)
    past_anniversary = failure.dt.month * 100 + failure.dt.day > opens.dt.month * 100 + opens.dt.day
    return {
        **_with_known("Bankrupt", bankrupt, opens + _YEAR, f"a bankruptcy {window}; {history.covered}"),
        "YearsToBankruptcy": (
            failure.dt.year - opens.dt.year + past_anniversary,
            f"years from {start} to the next bankruptcy, rounded up",
        ),
        "EverBankrupt": (history.ever.astype("float64"), "the firm has a bankruptcy at any date"),
        "AlreadyBankrupt": (history.any_by(opens), f"a bankruptcy on or before the day of {start}"),
    }
