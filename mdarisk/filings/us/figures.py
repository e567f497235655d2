"""A US report's figures: read from its printed statements and its XBRL, each set against the other."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from mdarisk.accounts import PRIOR
from mdarisk.filings.figures import MEZZANINE, Figure, close, settle
from mdarisk.filings.filing import Filing
from mdarisk.filings.report import Report
from mdarisk.filings.us import balance_sheet, flows, tagged, units
from mdarisk.filings.us.aliases import name_words
from mdarisk.filings.us.cover import cover_figures
from mdarisk.filings.us.rows import Rows, now
from mdarisk.filings.us.statements import LineItem, Statement, Title, statements
from mdarisk.filings.us.tagged import TaggedYear

_READERS: list[tuple[tuple[Title, ...], Callable[[Sequence[LineItem]], Rows]]] = [
    ((Title.BALANCE,), balance_sheet.read),
    ((Title.INCOME, Title.COMPREHENSIVE), flows.read_income),
    ((Title.CASH,), flows.read_cash_flows),
]
_HEADED_BY_A_FIRM = re.compile(r"^\w.{2,70}[ ,](?:inc|corp|corporation|llc|l\.?p|ltd)\b", re.I | re.M)
_UNITS = (1.0, 1e3, 1e6)
# The taxonomy has one concept for each of these, so a printed row that differs from it was misread or mistagged.
_EXACT = ("assets", "current_assets", "current_liabilities")
_TEMPORARY_EQUITY = ("TemporaryEquity", "RedeemableNoncontrollingInterest", "MinorityInterest")


@dataclass(frozen=True, slots=True)
class _Read:
    statement: Statement
    rows: Rows


def read_figures(report: Report, filing: Filing, *, leads: bool) -> tuple[str | None, tuple[Figure, ...]]:
    """The currency and the figures. The tags and the cover are those of the registrant that `leads` a joint filing."""
    years = tagged.tagged_years(report.facts, filing.year) if leads else []
    cover = list(cover_figures(report)) if leads else []
    candidates = statements(report.grids, filing.year)
    read = _chosen([one for one in candidates if _is_the_firms(one, filing, leads=leads)])
    shares = next((figure.value for figure in cover if figure.name == "shares_outstanding"), None)
    votes = _unit_votes(read, years, shares)
    if read and not years:
        amounts = [now(row) for one in read for row in one.rows.values()]
        votes += units.units_in_prose(amounts, filing.text + report.section("notes").text)
        if not any(one.statement.unit for one in read):
            votes[1.0] += units.quoted_in_dollars(amounts, filing.text)
    printed = [figure for one in read for figure in _printed(one, read, votes)]
    figures = settle([*_with_tags(printed, years, read), *cover])
    stated = units.stated_currency(read[0].statement.caption) if read else "USD"
    return (tagged.currency_of(report.facts) or stated) if figures else None, figures


def _is_the_firms(statement: Statement, filing: Filing, *, leads: bool) -> bool:
    """A filing may carry an investee's statements, or those of each of several registrants."""
    heading = "".join(name_words(statement.caption))
    if not leads:
        return "".join(name_words(filing.name or "")) in heading
    words = [word for name in (filing.name or "", *filing.aliases) for word in name_words(name)[:2]]
    return not (words and _HEADED_BY_A_FIRM.search(statement.caption)) or any(word in heading for word in words)


def financial_industry(figures: Sequence[Figure]) -> str | None:
    """The SIC code of banks' or of insurers' major group, where the statements are plainly such a firm's."""
    values = {figure.name: figure.value for figure in figures if figure.value}
    if values.get("deposits", 0) > 0.3 * values.get("assets", math.inf) and "current_assets" not in values:
        return "6000"
    return "6300" if values.get("premiums", 0) > 0.5 * values.get("revenue", math.inf) else None


def _chosen(candidates: list[Statement]) -> list[_Read]:
    """The first statement of each kind that can be read. The notes have other entities' statements, or extracts."""
    chosen: list[_Read] = []
    for titles, reader in _READERS:
        ordered = (one for title in titles for one in candidates if one.title is title)
        readable = [_Read(one, rows) for one in ordered if (rows := reader(one.entries))]
        own = [one for one in readable if not _starts_from_anothers_result(one, chosen)]
        chosen += (own or readable)[:1]
    return chosen


def _starts_from_anothers_result(one: _Read, chosen: list[_Read]) -> bool:
    """Cash flows that open with no row of the income statement may be an investee's, whose name was not seen."""
    income = _income_statement(chosen)
    if one.statement.title is not Title.CASH or income is None or "net_income" not in one.rows:
        return False
    return all(abs(now(row)) != abs(now(one.rows["net_income"])) for row in income.statement.rows())


def _income_statement(read: list[_Read]) -> _Read | None:
    return next((one for one in read if one.statement.title in (Title.INCOME, Title.COMPREHENSIVE)), None)


def _unit_votes(read: list[_Read], years: list[TaggedYear], shares: float | None) -> Counter[float]:
    """The evidence for each unit from the tags, and from the shares that the earnings per share imply."""
    votes: Counter[float] = Counter()
    rows = {name: row for one in reversed(read) for name, row in one.rows.items()}
    for name, row in rows.items():
        if years and (fact := years[0].figure(name)) and fact[1]:
            votes.update(unit for unit in _UNITS if close(now(row) * unit, fact[1]))
    if shares and (per_share := rows.get(flows.EARNINGS_PER_SHARE)) and 0 < abs(now(per_share)) < 500:
        implied = abs(now(rows.get("net_income") or rows["net_income_parent"]) / now(per_share))
        votes.update(unit for unit in _UNITS if 0.1 < implied * unit / shares < 5)
    return votes


def _unit(statement: Statement, read: list[_Read], votes: Counter[float]) -> tuple[float, str]:
    """The stated unit, or another statement's, or the one that the rest of the filing bears out, or else dollars."""
    stated = statement.unit or next((one.statement.unit for one in read if one.statement.unit), None)
    best, support = votes.most_common(1)[0] if votes else (1.0, 0)
    if stated is None:
        against = votes.total() - support
        is_clear = support >= 2 * against + (0 if best == 1 else 2)
        return best, "" if is_clear else "The statement gives no unit, and the rest of the filing leaves it open."
    if support >= 3 and support >= 4 * votes[stated]:
        return stated, "The statement's unit disagrees with the amounts in the rest of the filing."
    return stated, ""


def _printed(one: _Read, read: list[_Read], votes: Counter[float]) -> Iterator[Figure]:
    unit, doubt = _unit(one.statement, read, votes)
    for name, row in one.rows.items():
        if name == flows.EARNINGS_PER_SHARE or (name == "net_income" and _is_another_result(one, read)):
            continue
        for prefix, value in zip(("", PRIOR), row.values, strict=True):
            if value is not None:
                figure = Figure(
                    prefix + name.removesuffix(balance_sheet.FOOTED),
                    round(value * unit, 2),
                    row.page,
                    _label(row),
                    unit,
                )
                reason = one.statement.fault or doubt
                yield figure.failed(reason) if reason else figure


def _label(row: LineItem) -> str:
    """A lettered page, such as F-3, is no number, and so it goes with the label."""
    return (row.label[:200] or "Total with no label") + (f" [page {row.folio}]" if row.folio else "")


def _is_another_result(one: _Read, read: list[_Read]) -> bool:
    """The cash flows may start from a row of the income statement other than its net income."""
    income = _income_statement(read)
    if one.statement.title is not Title.CASH or income is None:
        return False
    start = one.rows["net_income"].values
    if (whole := income.rows.get("net_income")) and whole.values == start:
        return False
    return any(abs(now(row)) == abs(start[0] or 0) for row in income.statement.rows())


def _with_tags(printed: list[Figure], years: list[TaggedYear], read: list[_Read]) -> Iterator[Figure]:
    """Every appearance of each figure, printed or tagged."""
    by_name: dict[str, list[Figure]] = defaultdict(list)
    for figure in printed:
        by_name[figure.name].append(figure)
    for column, (prefix, year) in enumerate(zip(("", PRIOR), years, strict=False)):
        for name in tagged.CONCEPTS:
            if fact := year.figure(name):
                tag = _as_printed(Figure(prefix + name, fact[1], label=f"us-gaap:{fact[0]}"), column, read)
                by_name[tag.name] = _weighed(by_name[tag.name], tag, year)
        if prefix + MEZZANINE not in by_name:
            yield from _tagged_mezzanine(prefix, year)
    yield from chain.from_iterable(by_name.values())


def _weighed(printed: list[Figure], tag: Figure, year: TaggedYear) -> list[Figure]:
    """A printed row stands unless the tags show that it is the wrong one. A tag fills in what is not printed."""
    if not printed:
        return [tag]
    row, name = printed[0], tag.name.removeprefix(PRIOR)
    if row.value is None or tag.value is None:
        return printed
    if close(row.value, tag.value, row.unit) or name in _EXACT:
        return [row, tag]
    is_a_part = name == "revenue" and year.values.get("Revenues", 0) > row.value and "total" not in row.label.lower()
    is_reckoned = " + " in row.label or " less " in row.label
    return printed if is_reckoned or (_is_tagged(row, year) and not is_a_part) else [tag]


def _is_tagged(figure: Figure, year: TaggedYear) -> bool:
    """Whether any concept has this value, which shows that the column and the unit are right."""
    return any(abs(value) == abs(figure.value or 0) for value in year.values.values())


def _as_printed(tag: Figure, column: int, read: list[_Read]) -> Figure:
    """The tagged figure, with the page and label of the row that prints it."""
    for row in (row for one in read for row in one.statement.rows()):
        value = row.values[column]
        if value and row.label and any(abs(value) * unit == abs(tag.value or 0) for unit in _UNITS):
            return Figure(tag.name, tag.value, row.page, _label(row))
    return tag


def _tagged_mezzanine(prefix: str, year: TaggedYear) -> Iterator[Figure]:
    """What liabilities and equity leave of the assets, if interests outside both are tagged at that amount."""
    assets, liabilities, equity = (year.figure(name) for name in ("assets", "liabilities", "equity"))
    if assets and liabilities and equity:
        gap = assets[1] - liabilities[1] - equity[1]
        outside = [value for concept, value in year.values.items() if concept.startswith(_TEMPORARY_EQUITY)]
        if any(close(gap, value) for value in [*outside, sum(outside)]):
            yield Figure(prefix + MEZZANINE, gap)
