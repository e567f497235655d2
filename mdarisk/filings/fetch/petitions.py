"""What an 8-K that EDGAR lists under the bankruptcy item says in its own words."""

import re
from datetime import date

from mdarisk.filings.us.dates import MONTH, dates_in

_HEADING = re.compile(r"bankruptcy (?:or|and) receivership", re.I)
_A_CASE = re.compile(
    r"\bchapter (?:7|11|15)\b|\bpetitions?\b|\breceiver|\bconservator|\bliquidator|\badministrators\b"
    r"|bankruptcy (?:court|code|protection|case|proceeding)|insolvency (?:act|court|proceeding)|arrangement act"
    r"|benefit of (?:its )?creditors|\b(?:into|under) (?:administration|liquidation)|\bfor (?:bankruptcy|insolvency)",
    re.I,
)
_FILED = re.compile(
    r"\b(?:filed|commenced)\b.{0,60}?(?<!-)\b"
    r"(?:petitions?\b(?! date)|voluntary (?:chapter 11 )?(?:cases?|proceedings))",
    re.I,
)
_ON_A_DAY = re.compile(rf"\bon (?={MONTH}\.? \d)", re.I)
_LIST_OF_DEBTORS = 1000


def names_a_case(text: str) -> bool:
    """Filers tick the item by mistake, for a credit agreement or a merger, and some even copy its heading."""
    return bool(_A_CASE.search(_HEADING.sub("", text)))


def petition_day(text: str) -> date | None:
    """The day of the latest petition that it tells of. A plan's confirmation repeats that of its own case."""
    days = []
    for filed in _FILED.finditer(text):
        before = text[max(filed.start() - _LIST_OF_DEBTORS, 0) : filed.start()]
        _, *dated = _ON_A_DAY.split(before)
        if dated and (day := next(dates_in(dated[-1]), None)):
            days.append(day)
    return max(days, default=None)
