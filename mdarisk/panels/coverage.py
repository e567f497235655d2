"""The period for which an event table is complete. Only inside it does no event mean that nothing happened."""

from dataclasses import dataclass
from datetime import date

import pandas as pd

_CENTURY = pd.Timedelta(days=36_525)
_QUARTER = pd.Timedelta(days=91)


@dataclass(frozen=True)
class Coverage:
    """Complete from `first` to `last`. A window that holds an event may reach on to `earliest` and `latest`."""

    first: pd.Timestamp
    last: pd.Timestamp
    earliest: pd.Timestamp
    latest: pd.Timestamp
    basis: str

    def labelled(self, after: pd.Series, through: pd.Series, count: pd.Series) -> pd.Series:
        """The counts for the windows (`after`, `through`] that are covered, and NaN for the others.

        Keeping every event found in a half-covered year would leave that year with ones and no zeros. Only a list with
        under four events a year keeps them: its last cases would else never count, and they are too few to skew a year.
        """
        opens = after + pd.Timedelta(days=1)
        covered = (opens >= self.first) & (through <= self.last)
        return count.where(covered | ((count > 0) & (opens >= self.earliest) & (through <= self.latest)))

    def __str__(self) -> str:
        return f"events cover {self.first:%Y-%m-%d} to {self.last:%Y-%m-%d} ({self.basis})"


def coverage(days: pd.Series, first: date | None, last: date | None) -> Coverage:
    """What the user stated, and for an end not stated, what the dates suggest.

    Exports start on 1 January, so a first year counts as whole unless it opens with a silence of three usual gaps
    between events. They end on the day of download, so a last year counts as whole only if its last event falls in
    December, or within one usual gap (three months at most) of it.
    """
    if days.empty:
        days = pd.Series(pd.to_datetime([first or last, last]))
    days = _without_strays(days)
    start, end = days.min(), days.max()
    gap = (end - start) / (days.nunique() - 1) if start < end else _CENTURY / 3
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
    return Coverage(opens, closes, earliest, latest, basis if assumed else "as stated")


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
