"""Recognise a table of events, and reduce it to the firm, date and case of each row that counts."""

from dataclasses import dataclass
from datetime import date
from pathlib import PurePath

import pandas as pd
from pandas.api.types import is_numeric_dtype

from mdarisk.errors import InputError, warn
from mdarisk.panels.filings import Filings
from mdarisk.panels.options import EventOptions, TableMap
from mdarisk.panels.sources import EventSource, Market, sources
from mdarisk.tables import column, dates, find, numbers, years
from mdarisk.tables.cells import as_text
from mdarisk.tables.columns import PERIOD_ENDS

_ANY = EventSource(name="events")
_SPELLINGS = {"bankrupt": "Bankrupt", "bankruptcy": "Bankrupt", "misconduct": "Misconduct"}


@dataclass(frozen=True)
class Events:
    """`cases` has `key`, `date` and `case`. `days` has every row's date, counted or not: they show the coverage.

    `unnamed` are the keys of the corpus's firms that the table has no way to name, and so does not clear.
    """

    label: str
    kind: str
    outcome: str
    market: Market | None
    cases: pd.DataFrame
    days: pd.Series
    stated: tuple[date | None, date | None]
    left_out: dict[str, int]
    unnamed: pd.Series


def events(
    frame: pd.DataFrame, label: str, table_map: TableMap, options: EventOptions, filings: Filings
) -> Events | None:
    """The table's events, or None if it is not a table of events."""
    source = next((source for source in sources().events if find(frame, *source.marks)), _ANY)
    general = {"events_from", "events_to"} | ({"outcome"} if source is _ANY else set())
    table_map = table_map.model_copy(
        update={name: getattr(table_map, name) or getattr(options, name) for name in general}
    )
    if not table_map.firm and (firm := find(frame, *source.firm)):
        frame = frame.rename(columns={"firm_id": "firm", firm: "firm_id"})
    if "firm_id" not in frame:
        return None
    if when := column(frame, table_map.date) if table_map.date else _date_column(frame, label, source, table_map):
        days = _days(frame, when, table_map, source)
        outcome = table_map.outcome or source.outcome or _named(when, label) or _guessed(label, filings)
        case = column(frame, table_map.case) if table_map.case else find(frame, *source.case)
    elif (when := find(frame, *source.misstated_year)) and frame[find(frame, *source.marks)].notna().all():
        days = pd.to_datetime(as_text(years(frame, when)) + "-12-31", errors="coerce")
        outcome, case = "Misstated", None
    else:
        return None
    stated = (table_map.events_from, table_map.events_to)
    if not days.count() and not all(stated):
        raise InputError(
            f"'{when}' has no dates. If nothing happened, state the period with events_from and events_to."
        )
    firms = filings.firms_of(frame)
    if len(firms.unnamed):
        warn(
            f"{label} names firms by an identifier that {len(firms.unnamed):,} of the corpus's firms lack or share, "
            "so their outcome is empty. Add the corpus's firm_id to the table."
        )
    cases = pd.DataFrame({"key": firms.keys, "date": days, "case": as_text(frame[case]) if case else None})
    incomplete = cases["key"].isna() | days.isna()
    personal = _personal(frame, label, source) & ~incomplete
    left_out = {"without a firm or a date": int(incomplete.sum()), "personal": int(personal.sum())}
    return Events(
        label,
        source.name,
        _SPELLINGS.get(outcome.lower(), outcome),
        source.market,
        cases[~incomplete & ~personal],
        days.dropna(),
        stated,
        {reason: count for reason, count in left_out.items() if count},
        firms.unnamed,
    )


def _date_column(frame: pd.DataFrame, label: str, source: EventSource, table_map: TableMap) -> str | None:
    """The column with the events' dates. A table of firm-years has none, whatever other dates it holds."""
    if found := find(frame, *source.date):
        return found
    if source.date and (find(frame, *source.case) or "year" not in frame):
        raise InputError(
            f"This looks like {source.name}, but has no column '{source.date[0]}'. Export it again with that column, "
            "or name another as `date` in the column map."
        )
    says = sources().says
    dated = [name for name in frame if frame[name].dtype.kind == "M" or says("date", name) or name == "filed"]
    dated = [name for name in dated if not says("no_event_date", name)]
    dated = [name for name in dated if _named(name) or says("event", name)] or dated
    if not dated or (source is _ANY and _is_firm_data(frame, dated, label, table_map)):
        return None
    if len(dated) > 1:
        raise InputError(f"Either '{dated[0]}' or '{dated[1]}' could date the events. Name one as `date` in the map.")
    return dated[0]


def _is_firm_data(frame: pd.DataFrame, dated: list[str], label: str, table_map: TableMap) -> bool:
    """Whether a table's dates are periods or attributes of firm-years. Misread as events, they would condemn all."""
    if find(frame, *PERIOD_ENDS, "datadate") or (dated == ["filed"] and "year" in frame and not _named(label)):
        return True
    hinted = (
        table_map.outcome or _named(dated[0], label) or sources().says("event", f"{dated[0]} {PurePath(label).name}")
    )
    figures = any(is_numeric_dtype(frame[name]) for name in frame if name not in ("year", *dated))
    if hinted and not (figures and "year" in frame):
        return False
    try:
        days = dates(frame, dated[0], table_map.date_order)
    except InputError:
        return "year" in frame
    period_ends = days.dropna().dt.is_month_end.all()
    if "year" not in frame:
        return figures and period_ends and bool(find(frame, "date"))
    return period_ends or days.isna().any() or not (days.dt.year == frame["year"]).all()


def _days(frame: pd.DataFrame, name: str, table_map: TableMap, source: EventSource) -> pd.Series:
    """A vendor's order of day and month is only a default: a spreadsheet may have saved the file in another."""
    try:
        return dates(frame, name, table_map.date_order)
    except InputError:
        if table_map.date_order or not source.date_order:
            raise
        return dates(frame, name, source.date_order)


def _personal(frame: pd.DataFrame, label: str, source: EventSource) -> pd.Series:
    if (name := find(frame, *source.by_company)) and frame[name].count():
        return numbers(frame, name) == 0
    if source.by_company and len(frame):
        warn(f"{label} gives no '{source.by_company[0]}', so personal violations count as the firm's.")
    return pd.Series(False, index=frame.index)


def _named(*names: str) -> str | None:
    """The outcome that a column's or a file's name speaks of."""
    spoken = (
        outcome
        for name in names
        for outcome in ("Bankrupt", "Misconduct")
        if sources().says(outcome, PurePath(name).name)
    )
    return next(spoken, None)


def _guessed(label: str, filings: Filings) -> str:
    outcome = "Misconduct" if "cn" in filings.markets else "Bankrupt"
    warn(f"{label} does not say what its events are, and was read as {outcome}. To choose, set `outcome`.")
    return outcome
