"""The period for which an event table is complete. Only inside it does no event mean that nothing happened."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import pandas as pd

from mdarisk.plural import counted

_CENTURY = pd.Timedelta(days=36_525)
_DAY = pd.Timedelta(days=1)
_QUARTER = pd.Timedelta(days=91)


class Dated(NamedTuple):
    """A table's dates, and the ends of its period as far as the user stated them."""

    days: pd.Series
    first: date | None
    last: date | None


@dataclass(frozen=True)
class Covered:
    """Complete from `first` to `last`. A window that holds an event may reach on to `earliest` and `latest`."""

    first: pd.Timestamp
    last: pd.Timestamp
    earliest: pd.Timestamp
    latest: pd.Timestamp
    basis: str

    def __str__(self) -> str:
        return f"{self.first:%Y-%m-%d} to {self.last:%Y-%m-%d} ({self.basis})"


class Coverage:
    """The union of several tables' periods. The time between two of them is not covered."""

    def __init__(self, tables: list[Dated]) -> None:
        self.spans: list[Covered] = []
        for span in sorted((coverage(*table) for table in _with_parts_pooled(tables)), key=lambda span: span.first):
            if self.spans and span.first <= self.spans[-1].last + _DAY:
                before = self.spans.pop()
                span = Covered(
                    first=before.first,
                    last=max(before.last, span.last),
                    earliest=min(before.earliest, span.earliest),
                    latest=max(before.latest, span.latest),
                    basis=before.basis if before.basis == span.basis else f"{before.basis}; {span.basis}",
                )
            self.spans.append(span)

    def labelled(self, after: pd.Series, through: pd.Series, count: pd.Series) -> pd.Series:
        """The counts for the windows (`after`, `through`] that are covered, and NaN for the others.

        Keeping every event found in a half-covered year would leave that year with ones and no zeros. Only a list with
        under four events a year keeps them: its last cases would else never count, and they are too few to skew a year.
        """
        opens, covered = after + _DAY, pd.Series(False, index=count.index)
        for span in self.spans:
            covered |= (opens >= span.first) & (through <= span.last)
            covered |= (count > 0) & (opens >= span.earliest) & (through <= span.latest)
        return count.where(covered)

    @property
    def last(self) -> pd.Timestamp:
        return self.spans[-1].last

    def __str__(self) -> str:
        return f"events cover {' and '.join(map(str, self.spans))}"


class FirmCoverage:
    """Periods that a table states firm by firm: `first` to `last`, as listed on the day `fetched`."""

    def __init__(self, firms: pd.Series, periods: pd.DataFrame) -> None:
        self._spans = firms.to_frame("firm").reset_index(names="row").merge(periods).set_index("row")

    def labelled(self, after: pd.Series, through: pd.Series, count: pd.Series) -> pd.Series:
        """A firm that stops filing is not cleared after that. Its events count, in any window that has closed."""
        spans = self._spans.assign(opens=after + _DAY, through=through, found=count > 0)
        closed = (spans["through"] <= spans["last"]) | (spans["found"] & (spans["through"] <= spans["fetched"]))
        inside = closed & (spans["opens"] >= spans["first"])
        return count.where(count.index.isin(spans.index[inside]))

    @property
    def last(self) -> pd.Series:
        return self._spans["last"].groupby(level=0).max()

    def __str__(self) -> str:
        spans = self._spans
        period = f"{spans['first'].min():%Y-%m-%d} to {spans['last'].max():%Y-%m-%d}"
        return f"events cover {counted(spans['firm'].nunique(), 'firm')}, each for its stated part of {period}"


def _with_parts_pooled(tables: list[Dated]) -> list[Dated]:
    """Where one table's dates run on into the next one's within three usual gaps, they are parts of one export."""
    parts: list[Dated] = []
    for table in sorted((table for table in tables if len(table.days)), key=lambda table: table.days.min()):
        if parts and (parts[-1].first, parts[-1].last) == (table.first, table.last):
            earlier, later = _without_strays(parts[-1].days), _without_strays(table.days)
            if later.min() - earlier.max() <= min(3 * max(_usual_gap(earlier), _usual_gap(later)), _QUARTER):
                table = table._replace(days=pd.concat([parts.pop().days, table.days]))
        parts.append(table)
    return parts + [table for table in tables if table.days.empty]


def _usual_gap(days: pd.Series) -> pd.Timedelta:
    return (days.max() - days.min()) / (days.nunique() - 1) if days.nunique() > 1 else _CENTURY / 3


def coverage(days: pd.Series, first: date | None, last: date | None) -> Covered:
    """What the user stated, and for an end not stated, what the dates suggest.

    Exports start on 1 January, so a first year counts as whole unless it opens with a silence of three usual gaps
    between events. They end on the day of download, so a last year counts as whole only if its last event falls in
    December, or within one usual gap (three months at most) of it.
    """
    if days.empty:
        days = pd.Series(pd.to_datetime([first or last, last]))
    days = _without_strays(days)
    start, end = days.min(), days.max()
    gap = _usual_gap(days)
    slack = min(3 * gap, _CENTURY)
    new_year, year_end = pd.Timestamp(start.year, 1, 1), pd.Timestamp(end.year, 12, 31)
    opens = new_year if start.month == 1 or start - slack <= new_year else start
    reaches_december = end + min(gap, _QUARTER) >= pd.Timestamp(end.year, 12, 1)
    closes = min(year_end, max(end, pd.Timestamp(date.today()))) if reaches_december else end
    reach = slack if gap > _QUARTER else pd.Timedelta(0)
    opens, earliest = (pd.Timestamp(first),) * 2 if first else (opens, min(opens, start - reach))
    closes, latest = (pd.Timestamp(last),) * 2 if last else (closes, max(closes, end + reach))
    assumed = [name for name, stated in (("events_from", first), ("events_to", last)) if not stated]
    basis = f"assumed from events dated {start:%Y-%m-%d} to {end:%Y-%m-%d}; state it with {' and '.join(assumed)}"
    return Covered(opens, closes, earliest, latest, basis if assumed else "as stated")


def _without_strays(days: pd.Series) -> pd.Series:
    """Leave out dates in the future, and the years beyond a fall from 100 events or more to under a tenth of that.

    An export chosen by one date has a few rows whose other date lies years outside it.
    """
    past = days[days <= pd.Timestamp(date.today())]
    days = past if len(past) else days
    counts = days.dt.year.value_counts()
    ends = []
    for step in (-1, 1):
        year = counts.idxmax()
        while year + step in range(counts.index.min(), counts.index.max() + 1):
            if counts.get(year, 0) >= max(100, 10 * counts.get(year + step, 0)):
                break
            year += step
        ends.append(year)
    return days[days.dt.year.between(*ends)]
