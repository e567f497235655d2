"""What happened after each filing, and the day from which that was known."""

from collections import defaultdict
from typing import NamedTuple

import pandas as pd

from mdarisk.errors import InputError, warn
from mdarisk.panels.coverage import Coverage, FirmCoverage
from mdarisk.panels.events import Events
from mdarisk.panels.history import EventHistory
from mdarisk.panels.options import PanelOptions
from mdarisk.panels.violations import DETECTION_YEARS, in_detail
from mdarisk.plural import counted
from mdarisk.tables.firms import among
from mdarisk.tables.outcomes import AFTER_FILING, COMMITTED, MISCONDUCT, STANDARD, Window, known_column
from mdarisk.tables.periods import year_ends

_ALWAYS = [*(name for name, one in STANDARD.items() if one.window is not Window.FISCAL_YEAR), "PastMisconduct"]
_YEAR = pd.DateOffset(years=1)
_DETECTION = pd.DateOffset(years=DETECTION_YEARS)
_BY_FISCAL_YEAR = ("Misstated", MISCONDUCT + COMMITTED)


class Made(NamedTuple):
    """A column, with its rule in words. `known` is None for one that is known when the report is read."""

    values: pd.Series
    rule: str
    known: pd.Series | None = None


def outcomes(
    reports: pd.DataFrame, tables: list[Events], given: pd.DataFrame, options: PanelOptions
) -> tuple[pd.DataFrame, dict[str, str]]:
    """The outcomes' columns, and the rule of each that comes from events. Tables of one outcome and country are pooled.

    `reports` has each row's `firm`, `year`, `chinese`, `filed` and `as_of`. A standard outcome comes from events, from
    the user's own column among the `given` ones, or is empty. It is never a mix, so one rule holds.
    """
    parts: dict[str, list[Made]] = defaultdict(list)
    tables = _not_overruled(reports, tables, given)
    tables += in_detail(tables, options.types)
    for outcome in dict.fromkeys(table.outcome for table in tables):
        for rows, group in _by_country(reports, [table for table in tables if table.outcome == outcome]):
            doubts = pd.concat([table.doubts for table in group])
            history = EventHistory(rows["firm"], _distinct_cases(group), doubts, _coverage(rows, group))
            for name, made in _made(group[0], history, rows, options.window).items():
                parts[name].append(made)
    columns: dict[str, pd.Series | float] = dict.fromkeys(_ALWAYS, float("nan"))
    known = {}
    for name, found in parts.items():
        columns[name] = pd.concat([made.values for made in found])
        if found[0].known is not None:
            known[name] = pd.concat([made.known for made in found])
    for name in given.filter(dict.fromkeys([*STANDARD, *columns])).dropna(axis="columns", how="all"):
        if name in parts:
            raise InputError(f"'{name}' is both a column of a table and made from the events. Rename or drop it.")
        columns[name] = given[name]
        if name in STANDARD and known_column(name) not in given and (closes := _closes(name, reports)) is not None:
            known[name] = closes
    frame = pd.DataFrame(columns, index=reports.index)
    frame = frame.assign(**{known_column(name): days.where(frame[name].notna()) for name, days in known.items()})
    return frame, {name: _one_rule(found) for name, found in parts.items()}


def _one_rule(parts: list[Made]) -> str:
    """The rule of an outcome that several countries' tables give: its definition once, then each one's coverage."""
    return "; ".join(dict.fromkeys(clause for made in parts for clause in made.rule.split("; ", 1)))


def _closes(name: str, reports: pd.DataFrame) -> pd.Series | None:
    """When a standard outcome of the user's own making was known, if its window closes."""
    return {
        Window.NEXT_YEAR: year_ends(reports["year"]) + _YEAR,
        Window.AFTER_FILING: reports["as_of"] + _YEAR,
        Window.FISCAL_YEAR: reports["as_of"] + _DETECTION,
    }.get(STANDARD[name].window)


def _not_overruled(reports: pd.DataFrame, tables: list[Events], given: pd.DataFrame) -> list[Events]:
    """A public list yields to a vendor's or the user's own for the same outcome. Pooled, a case would count twice."""

    def countries(table: Events) -> set[bool]:
        return set(reports["chinese"][~among(reports["firm"], table.unnamed)])

    def is_overruled(table: Events) -> bool:
        rivals = [one for one in tables if one.outcome == table.outcome and one.periods is None]
        in_a_column = table.outcome in given and given[table.outcome].count() > 0
        return in_a_column or any(countries(rival) & countries(table) for rival in rivals)

    kept = []
    for table in tables:
        if table.periods is not None and is_overruled(table):
            warn(f"{table.label} is not used for {table.outcome}, which another table gives.")
        else:
            kept.append(table)
    return kept


def _by_country(reports: pd.DataFrame, tables: list[Events]) -> list[tuple[pd.DataFrame, list[Events]]]:
    """Each country's reports with the tables that speak of them: a list of Chinese sanctions clears no US firm."""
    groups = []
    for _, rows in reports.groupby("chinese"):
        group = [table for table in tables if not among(rows["firm"], table.unnamed).all()]
        unnamed = pd.Series(False, index=rows.index)
        for table in group:
            if (lacking := among(rows["firm"], table.unnamed)).any():
                warn(
                    f"{table.label} names firms by an identifier that {rows['firm'][lacking].nunique():,} of the "
                    "corpus's firms lack or share, so their outcome is empty. Add the corpus's firm_id to the table."
                )
            unnamed |= lacking
        if group and group[0].periods is not None:
            unnamed |= ~_is_watched(rows, group)
        if group and not unnamed.all():
            groups.append((rows[~unnamed], group))
    return groups


def _is_watched(rows: pd.DataFrame, tables: list[Events]) -> pd.Series:
    """Which reports came out after their firm's stated period had begun."""
    since = pd.concat([table.periods for table in tables]).groupby("firm")["first"].min()
    return rows["as_of"] >= since.reindex(rows["firm"]).set_axis(rows.index)


def _distinct_cases(tables: list[Events]) -> pd.DataFrame:
    """A case may fill several rows, and dates from its first. Without case numbers, a firm has one case a day.

    A misstatement has a row for each of its years.
    """
    cases = pd.concat([table.cases for table in tables], ignore_index=True).sort_values("date", kind="stable")
    if tables[0].counts in _BY_FISCAL_YEAR:
        return cases
    return cases[~cases.duplicated(["firm", "case"]).where(cases["case"].notna(), cases.duplicated(["firm", "date"]))]


def _coverage(rows: pd.DataFrame, tables: list[Events]) -> Coverage | FirmCoverage:
    if tables[0].periods is not None:
        return FirmCoverage(rows["firm"], pd.concat([table.periods for table in tables]))
    dated = [table.dated for table in tables]
    if tables[0].outcome == "Misstated":
        dated = [one._replace(first=one.first or one.days.min().replace(month=1, day=1)) for one in dated]
    return Coverage(dated)


def _made(table: Events, history: EventHistory, rows: pd.DataFrame, window: str | None) -> dict[str, Made]:
    outcome, year_end, read = table.outcome, year_ends(rows["year"]), rows["as_of"]
    after_filing = str(Window.AFTER_FILING)
    if undated := rows["filed"].isna().sum():
        after_filing += (
            f", or the legal deadline for the {counted(undated, 'firm-year that lacks', 'firm-years that lack')} one"
        )
    if outcome == "Misstated":
        return {outcome: _misstated(history, year_end, read)}
    if table.counts == MISCONDUCT + COMMITTED:
        return {outcome: _committed(history, year_end)}
    if table.counts == MISCONDUCT:
        # The paper's calendar year keeps the plain name, and the window that suits prediction stands beside it.
        later = Made(history.any(read, read + _YEAR), f"an event {after_filing}", read + _YEAR)
        return _events(outcome, history, year_end, read, Window.NEXT_YEAR) | {outcome + AFTER_FILING: later}
    opens, words = (year_end, Window.NEXT_YEAR) if window == "next_year" else (read, after_filing)
    return (
        _bankruptcy(history, opens, words) if outcome == "Bankrupt" else _events(outcome, history, opens, read, words)
    )


def _start(window: str) -> str:
    return "the end of the fiscal year" if window == Window.NEXT_YEAR else "the filing date"


def _events(name: str, history: EventHistory, opens: pd.Series, read: pd.Series, window: str) -> dict[str, Made]:
    closes = opens + _YEAR
    past_ends = opens.mask(read < opens, read)
    return {
        name: Made(history.any(opens, closes), f"an event {window}; {history.covered}", closes),
        f"C{name}": Made(history.count(opens, closes), f"the number of cases {window}", closes),
        f"Past{name}": Made(
            history.any(past_ends - _YEAR, past_ends), f"an event in the 12 months to {_start(window)}"
        ),
    }


def _bankruptcy(history: EventHistory, opens: pd.Series, window: str) -> dict[str, Made]:
    closes, failure = opens + _YEAR, history.next_after(opens)
    past_anniversary = failure.dt.month * 100 + failure.dt.day > opens.dt.month * 100 + opens.dt.day
    years_left = failure.dt.year - opens.dt.year + past_anniversary
    already = history.any_by(opens)
    # That a firm never failed is known only once the list has ended.
    settled = opens.where(already == 1, failure).fillna(history.covered.last).clip(lower=opens)
    return {
        "Bankrupt": Made(history.any(opens, closes), f"a bankruptcy {window}; {history.covered}", closes),
        "YearsToBankruptcy": Made(
            years_left, f"years from {_start(window)} to the next bankruptcy, rounded up", failure
        ),
        "EverBankrupt": Made(history.ever, f"the firm has a bankruptcy {Window.ANY_TIME}", settled),
        "AlreadyBankrupt": Made(already, f"a bankruptcy on or before {_start(window)}"),
    }


def _misstated(history: EventHistory, year_end: pd.Series, read: pd.Series) -> Made:
    rule = f"the fiscal year is listed as misstated; {history.covered}"
    return Made(history.any(year_end - _YEAR, year_end), rule, _exposed(history, year_end, read + _DETECTION))


def _committed(history: EventHistory, year_end: pd.Series) -> Made:
    watched_to = year_end + _DETECTION
    rule = (
        f"a violation committed in the fiscal year, where the events cover it and {DETECTION_YEARS} more years; "
        f"{history.covered}"
    )
    return Made(
        history.any_found(year_end - _YEAR, year_end, watched_to), rule, _exposed(history, year_end, watched_to)
    )


def _exposed(history: EventHistory, year_end: pd.Series, soonest: pd.Series) -> pd.Series:
    """When each year's label was known: once its cases were released, and no sooner than a clean year's.

    No year of a case is known before the report on its last year is out, so one case never lies on both sides of a
    split. Without a release date, it stays hidden for the usual time after that report.
    """
    cases = history.cases
    last_year = cases.groupby(["firm", cases["case"].fillna("")])["date"].transform("max")
    released = cases["released"].astype(soonest.dtype).fillna(last_year + pd.DateOffset(months=3) + _DETECTION)
    exposed = released.mask(released < last_year + _YEAR, last_year + _YEAR)
    latest = exposed.groupby([cases["firm"], cases["date"]]).max()
    found = pd.Series(latest.reindex(pd.MultiIndex.from_arrays([history.firms, year_end])).array, index=soonest.index)
    return soonest.mask(found > soonest, found)
