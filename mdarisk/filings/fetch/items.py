"""The events among a firm's 8-Ks, by the item numbers that EDGAR lists for each."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from mdarisk.filings.fetch.events import Event, FirmEvents
from mdarisk.filings.fetch.petitions import names_a_case, petition_day

NUMBERED_SINCE = "2004-08-23"  # Before it the form had other numbers, and no item for non-reliance or delisting.
_TAKEOVER = {"2.01", "5.01"}
_OWN_REPORT = re.compile(r"8-K|10-?[KQ]")
_SILENCE = timedelta(days=200)  # over two quarterly reports
_LATEST_NOTICE = timedelta(days=90)
_AMENDABLE = timedelta(days=365)
_LONGEST_CASE = timedelta(days=730)
_SHORTEST_CASE = timedelta(days=180)  # A petition sooner than this after the last is an affiliate's, joining the case.
_MOVE = timedelta(days=45)


class Submission(NamedTuple):
    """A row of a firm's listing. An 8-K's `period` is the day of the earliest event that it reports."""

    form: str
    accession: str
    filed: str
    period: str
    items: str | None
    url: str

    @property
    def numbers(self) -> set[str]:
        return set(re.findall(r"\d\.\d\d", self.items or ""))

    @property
    def filed_on(self) -> date:
        return date.fromisoformat(self.filed)


class Item(NamedTuple):
    outcome: str
    title: str


ITEMS = {
    "1.03": Item("Bankrupt", "Bankruptcy or receivership"),
    "4.02": Item("NonReliance", "Non-reliance on earlier statements"),
    "3.01": Item("DelistingNotice", "Notice of delisting, or of a failed listing rule"),
    "4.01": Item("AuditorChange", "Change of auditor"),
}


def firm_events(
    cik: str, submissions: Sequence[Submission], today: date, read: Callable[[Submission], str]
) -> FirmEvents | None:
    """None where the listing cannot clear the firm. One that has stopped reporting is covered to its last report.

    `read` gives an 8-K's text, or nothing if the archive lacks it. Only those listed as bankruptcies are read.
    """
    own = sorted((one for one in submissions if _OWN_REPORT.match(one.form)), key=lambda one: one.filed)
    current = [one for one in own if one.form.startswith("8-K") and one.filed >= NUMBERED_SINCE]
    if not own or any(one.items is None for one in own) or (current and not any(one.items for one in current)):
        return None
    until = own[-1].filed_on if today - own[-1].filed_on > _SILENCE else today
    under = {number: [one for one in current if number in one.numbers] for number in ITEMS}
    texts = {one: read(one) for one in under.pop("1.03")}
    failures = {one: text for one, text in texts.items() if not text or names_a_case(text)}
    under["3.01"] = [one for one in under["3.01"] if one in failures or not _left_by_choice(one, submissions)]
    events = [_event("1.03", one, day) for one, day in _petitions(failures)]
    events += [_event(number, one, _day(one)) for number, filings in under.items() for one in _first_notices(filings)]
    since = {item.outcome: NUMBERED_SINCE for item in ITEMS.values()}
    return FirmEvents(cik, events, since, until.isoformat(), today.isoformat())


def _event(number: str, one: Submission, day: date) -> Event:
    return Event(ITEMS[number].outcome, day.isoformat(), f"item {number}", ITEMS[number].title, one.url)


def _petitions(texts: dict[Submission, str]) -> Iterator[tuple[Submission, date]]:
    """The court's confirmation of a plan is filed under the same item. Without a petition's day, time must tell."""
    opened = last_filed = date.min
    for one, text in texts.items():
        day = petition_day(text)
        if day and day <= one.filed_on:
            is_new = day - opened > _SHORTEST_CASE
        else:
            day, is_new = _day(one), one.filed_on - last_filed > _LONGEST_CASE
        if is_new:
            opened = day
            yield one, day
        last_filed = one.filed_on


def _left_by_choice(notice: Submission, submissions: Sequence[Submission]) -> bool:
    """The firm was taken over, or it left one exchange (Form 25) and registered with another (Form 8-A)."""
    nearby = {one.form for one in submissions if abs(one.filed_on - notice.filed_on) <= _MOVE}
    return bool(notice.numbers & _TAKEOVER) or {"25", "8-A12B"} <= nearby


def _first_notices(filings: Sequence[Submission]) -> Iterator[Submission]:
    previous = date.min
    for one in filings:
        if one.filed_on - previous > (_AMENDABLE if one.form.endswith("/A") else timedelta(0)):
            yield one
        previous = one.filed_on


def _day(one: Submission) -> date:
    """The event's own day, so that a 10-K filed between it and its 8-K does not count as predicting it."""
    happened = date.fromisoformat(one.period or one.filed)
    return happened if one.filed_on - _LATEST_NOTICE <= happened <= one.filed_on else one.filed_on
