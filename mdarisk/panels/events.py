"""Reduce a table of events to the firm, date and case of each row that counts."""

from dataclasses import dataclass, replace
from datetime import date

import pandas as pd

from mdarisk.errors import InputError, warn
from mdarisk.panels.coverage import Dated
from mdarisk.panels.matching import Match
from mdarisk.panels.options import EventOptions, TableMap
from mdarisk.panels.roles import COVERED, EventLayout, outcome_named
from mdarisk.panels.sources import EventSource
from mdarisk.plural import counted
from mdarisk.tables import column, dates, find, numbers, years
from mdarisk.tables.cells import as_text, bad_cell, stated, texts_of
from mdarisk.tables.periods import year_ends
from mdarisk.tables.variables import as_categories


@dataclass(frozen=True)
class Events:
    """`cases` has `firm`, `date`, `case` and `released`, for the corpus's firms. `doubts` has the same for the rows
    that may or may not be a firm's event, or have no date. `dated` has every row's date: they show the coverage.

    `unnamed` are the corpus's firms that the table has no way to name, and so does not clear. `counts` is the outcome
    whose windows it takes. A table that states its coverage has `periods`. One that gives them has `types` and `years`
    in its cases, and all its distinct `types`.
    """

    label: str
    layout: EventLayout
    outcome: str
    counts: str
    cases: pd.DataFrame
    doubts: pd.DataFrame
    dated: Dated
    left_out: dict[str, int]
    unnamed: pd.Series
    types: pd.Series
    periods: pd.DataFrame | None = None


@dataclass(frozen=True)
class EventTable:
    """A table of events as it was recognised. `match` has the corpus's firm for each row."""

    frame: pd.DataFrame
    label: str
    layout: EventLayout
    match: Match
    table_map: TableMap
    options: EventOptions

    def read(self) -> list[Events]:
        return self._with_stated_periods() if self.layout.source is COVERED else self._by_date_and_year()

    @property
    def _period(self) -> tuple[date | None, date | None]:
        own, shared = self.table_map, self.options
        return own.events_from or shared.events_from, own.events_to or shared.events_to

    def _by_date_and_year(self) -> list[Events]:
        """The events by their dates, and the misstatements by their years, as far as the table has either."""
        frame, layout, source = self.frame, self.layout, self.layout.source
        released = _days(frame, layout.date, self.table_map, source) if layout.date else None
        dated = {} if released is None else {layout.outcome: released}
        if layout.misstated_year:
            dated["Misstated"] = year_ends(years(frame, layout.misstated_year))
        case = column(frame, self.table_map.case) if self.table_map.case else find(frame, *source.case)
        rows = pd.DataFrame({"firm": self.match.firms, "case": as_text(frame[case]) if case else None})
        for ours, name in {"types": find(frame, *source.types), "years": find(frame, *source.committed_in)}.items():
            if name and frame[name].count():
                rows[ours] = stated(frame[name])
        by_company = _by_company(frame, source)
        found = []
        for outcome, days in dated.items():
            if not days.count() and not all(self._period):
                raise InputError(
                    "It has no dates.", "If nothing happened, say when with {events_from} and {events_to}."
                )
            listed = self._events(outcome, rows.assign(released=released, date=days), by_company)
            if len(doubts := listed.doubts.index):
                warn(
                    f"{counted(doubts.nunique(), 'row lacks', 'rows lack')} a date, "
                    "or may be a firm's under another code or a "
                    f"person's, first row {doubts.min() + 1}. Where they could decide {outcome}, it is empty."
                )
            found.append(listed)
        return found

    def _with_stated_periods(self) -> list[Events]:
        """The outcomes of a table such as `fetch` writes, in which every row states the period covered for its firm.

        A row with no date says that nothing happened.
        """
        frame = self.frame
        for name in (column(frame, name) for name in ("outcome", "covered_from", "covered_to")):
            if frame[name].hasnans:
                raise bad_cell(frame, name, frame[name].isna(), "is empty", "Every row of this table needs one.")
        periods, days = self._stated_periods(), self._dates("date")
        rows = pd.DataFrame({"firm": self.match.firms, "case": None, "released": days, "date": days})
        if kind := find(frame, "type"):
            rows["types"] = stated(frame[kind])
        outcomes = as_categories(frame[column(frame, "outcome")]).astype("str")
        found = []
        for outcome, part in rows.groupby(outcomes.map(outcome_named), sort=False):
            happened = part.dropna(subset="date")
            listed = self._events(outcome, happened, by_company=pd.Series(1.0, index=happened.index))
            found.append(replace(listed, periods=periods.loc[part.index].dropna(subset="firm").drop_duplicates()))
        return found

    def _stated_periods(self) -> pd.DataFrame:
        """The settings can shorten a period, and never lengthen it."""
        opens, closes = self._dates("covered_from"), self._dates("covered_to")
        fetched = self._dates("fetched").fillna(closes) if find(self.frame, "fetched") else closes
        periods = pd.DataFrame({"firm": self.match.firms, "first": opens, "last": closes, "fetched": fetched})
        first, last = self._period
        if first:
            periods["first"] = periods["first"].clip(lower=pd.Timestamp(first))
        if last:
            periods[["last", "fetched"]] = periods[["last", "fetched"]].clip(upper=pd.Timestamp(last))
        return periods

    def _dates(self, name: str) -> pd.Series:
        return dates(self.frame, column(self.frame, name), self.table_map.date_order)

    def _events(self, outcome: str, rows: pd.DataFrame, by_company: pd.Series) -> Events:
        """The rows sorted into the sure cases of the corpus's firms, the doubtful ones, and those that are left out."""
        undated, personal = rows["date"].isna(), by_company == 0
        sure = ~undated & (by_company == 1)
        possible = rows[~personal].drop(columns="firm").join(self.match.possible, how="inner")
        marks = {"without a firm": self.frame["firm_id"].isna(), "without a date": undated, "personal": personal}
        return Events(
            label=self.label,
            layout=self.layout,
            outcome=outcome,
            counts=outcome,
            cases=rows[sure].dropna(subset="firm"),
            doubts=pd.concat([rows[~sure & ~personal], possible]).dropna(subset="firm"),
            dated=Dated(rows["date"].dropna(), *self._period),
            left_out={reason: int(marked.sum()) for reason, marked in marks.items() if marked.any()},
            unnamed=self.match.unnamed,
            types=texts_of(rows, "types").dropna().drop_duplicates(),
        )


def _days(frame: pd.DataFrame, name: str, table_map: TableMap, source: EventSource) -> pd.Series:
    """A vendor's order of day and month is only a default: a spreadsheet may have saved the file in another."""
    try:
        return dates(frame, name, table_map.date_order)
    except InputError:
        if table_map.date_order or not source.date_order:
            raise
        return dates(frame, name, source.date_order)


def _by_company(frame: pd.DataFrame, source: EventSource) -> pd.Series:
    """1 for the firm's own case, 0 for a person's, and missing where the table leaves that open."""
    name = find(frame, *source.by_company)
    return numbers(frame, name) if name and frame[name].count() else pd.Series(1.0, index=frame.index)
