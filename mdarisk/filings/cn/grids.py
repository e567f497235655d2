"""The tables that hold a report's figures: the statements, the headline tables and two of the notes."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from mdarisk.filings.cn.amounts import is_large
from mdarisk.filings.cn.parts import statement_title
from mdarisk.filings.cn.rows import aligned, entries, unaligned
from mdarisk.filings.cn.script import matchable
from mdarisk.filings.lines import Line
from mdarisk.filings.report import Grid
from mdarisk.sections import MDA

# A statement's caption opens with its title. Every other table's opens with one of these, on a line of its own.
HEADLINES, CASH_FROM_PROFIT, FINANCE_COSTS = "主要会计数据", "现金流量补充资料", "财务费用"
SEGMENTS, BAD_LOANS = "分行业", "不良贷款"

_OPENS_A_TABLE = re.compile(r"单位[：均为]|20\d\d.*20\d\d|一季度|非经常性损益的?(?:项目|明细)|人民币[百千万]+元")
_HEADS_A_TABLE = re.compile(r"[^，。]{0,24}(?:主要|关键)(?:会计|财务)?(?:数据|指标).{0,12}|.{0,12}分季度.{0,12}")
_CASH_FROM_PROFIT = re.compile("利[润潤][调調][节節]")
_FINANCE_COSTS = re.compile(".{0,8}[财財][务務][费費]用")
_BAD_LOANS = re.compile(r"不良[贷貸]款(?:[余餘总總][额額]|合[计計])? [\d,.]+ \d\d?\.\d\d")
_ENDS_A_TABLE = re.compile(r"[|\s]*(?:[合小] ?[计計]|.*不涉及|.*分[产產]品|.*分地[区區])")
_LINES_A_ROW = 3
_MOST_COLUMNS = 4  # two years of the group and of the parent
_HAS_NOTES = re.compile("注|行次")
_LONGEST_CAPTION, _LONGEST_NOTE, _LONGEST_HIGHLIGHTS = 40, 80, 1500


def grids(parts: Mapping[str, Sequence[Line]]) -> Iterator[Grid]:
    statements = parts.get("statements", [])
    yield from map(_aligned_grid, _statements(statements))
    highlights = parts.get("highlights") or parts.get("front", [])
    mda = parts.get(MDA, [])
    if any("会计数据" in line.text for line in mda[:3]):
        highlights = [*highlights, *mda]
    yield from _headline_tables(highlights[:_LONGEST_HIGHLIGHTS])
    yield from _notes([*statements, *parts.get("notes", [])])
    yield from _in_the_mda(mda)


def headed(found: Iterable[Grid], head: str) -> list[Grid]:
    return [grid for grid in found if grid.caption.partition("\n")[0] == head]


def _statements(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    titles = [(at, title) for at, line in enumerate(lines) if (title := statement_title(line.text))]
    for (start, title), (end, _) in pairwise([*titles, (len(lines), None)]):
        if title and "变动" not in title["kind"]:
            yield lines[start:end]


def has_cells_out_of_order(statements: Sequence[Line]) -> bool:
    """Whether a converter gave each cell a line, and runs of amounts apart from their labels, as pdftotext does."""
    if not statements or statements[0].top is not None:
        return False
    rows = (entry.values for lines in _statements(statements) for entry in entries(lines))
    runs = [[word for word in values if is_large(word.text)] for values in rows]
    amounts = sum(map(len, runs))
    on_own_lines = sum(word.opens_line for run in runs for word in run)
    in_long_runs = sum(len(run) for run in runs if len(run) > _MOST_COLUMNS)
    return on_own_lines > 0.8 * amounts and in_long_runs > 0.2 * amounts


def in_reading_order(page: list[Line]) -> list[Line]:
    """Some pages draw the title last, or a table column by column. Others read best as they were drawn."""
    if not page or page[0].top is None:
        return page
    is_title_late = any(
        (line.top or 0) < (above.top or 0) - 3 * line.size and statement_title(line.text)
        for above, line in pairwise(page)
    )
    climbs = (above.top - line.top for above, line in pairwise(page) if above.top and line.top and is_large(line.text))
    if not is_title_late and max(climbs, default=0) < 10 * page[0].size:
        return page
    rows: list[list[Line]] = []
    for line in sorted(page, key=lambda line: line.top or 0):
        if rows and (line.top or 0) - (rows[-1][0].top or 0) < 0.4 * line.size:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.left)]


def _caption(lines: Sequence[Line]) -> str:
    """All that stands above the first amount."""
    first = next((at for at, line in enumerate(lines) if _has_amount(line)), len(lines))
    return "\n".join(line.text for line in lines[: min(max(first, 1), _LONGEST_CAPTION)])


def _has_amount(line: Line) -> bool:
    return is_large(line.text) and any(is_large(word) and word[-1] in "0123456789)）" for word in line.text.split())


def _aligned_grid(lines: Sequence[Line], head: str = "") -> Grid:
    caption = _caption(lines)
    return Grid(
        f"{head}\n{caption}".lstrip(), aligned(entries(lines), has_notes=bool(_HAS_NOTES.search(matchable(caption))))
    )


def _headline_tables(lines: Sequence[Line]) -> Iterator[Grid]:
    starts: list[int] = []
    has_amounts = False
    for at, line in enumerate(lines):
        text = matchable(line.text)
        if _has_amount(line):
            has_amounts = True
            continue
        may_open = has_amounts or not starts or at - starts[-1] > _LONGEST_CAPTION / 2
        if _HEADS_A_TABLE.fullmatch(text) or (may_open and _OPENS_A_TABLE.search(text)):
            starts.append(at)
            has_amounts = False
    for start, end in pairwise([*starts, len(lines)]):
        yield Grid(f"{HEADLINES}\n{_caption(lines[start:end])}", unaligned(entries(lines[start:end])))


def _notes(lines: Sequence[Line]) -> Iterator[Grid]:
    """The reconciliation of profit to cash, which has the depreciation, and the finance costs."""
    for at, line in enumerate(lines):
        if line.text[-1] == "用" and _FINANCE_COSTS.fullmatch(line.text):
            yield _aligned_grid(lines[at : _end_of_table(lines, at) + _LINES_A_ROW], FINANCE_COSTS)
        elif ("节" in line.text or "節" in line.text) and _CASH_FROM_PROFIT.search(line.text):
            yield _aligned_grid(lines[at : _end_of_table(lines, at)], CASH_FROM_PROFIT)


def _in_the_mda(lines: Sequence[Line]) -> Iterator[Grid]:
    """Revenue by industry, and a bank's bad loans."""
    for at, line in enumerate(lines):
        if SEGMENTS in line.text and "。" not in line.text:
            yield Grid(SEGMENTS, unaligned(entries(lines[at : _end_of_table(lines, at)])))
        elif line.text[0] == "不" and _BAD_LOANS.match(line.text):
            yield Grid(BAD_LOANS, unaligned(entries(lines[at : at + 10])))


def _end_of_table(lines: Sequence[Line], start: int) -> int:
    """The line with the total, or the next table's heading."""
    below = range(start + 1, min(start + _LONGEST_NOTE, len(lines)))
    return next((at for at in below if _ENDS_A_TABLE.match(lines[at].text)), below.stop)
