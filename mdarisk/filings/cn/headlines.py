"""The figures in 主要会计数据: the year's headlines, its quarters and its non-recurring items."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, product

from mdarisk.accounts import PRIOR
from mdarisk.filings.cn import labels
from mdarisk.filings.cn.amounts import Unit, is_amount, is_large, unit_in, value_of
from mdarisk.filings.cn.columns import LAST, THIS, periods
from mdarisk.filings.cn.grids import BAD_LOANS, HEADLINES, headed
from mdarisk.filings.cn.labels import Named
from mdarisk.filings.cn.script import matchable
from mdarisk.filings.cn.statements import Figures, figure_in, scale_between, scaled
from mdarisk.filings.figures import Figure
from mdarisk.filings.report import Grid

_QUARTER = re.compile("([一二三四])季度")
_NON_RECURRING = re.compile("非经常性损益的?(?:项目|明细)")
_SEVERAL_VERSIONS = re.compile("调整[前后]|重述[前后]|境外审计|国际(?:会计|财务报告)准则")
_SENTENCE = re.compile("^.*[，。《》].*", re.MULTILINE)
_NEW_STANDARDS = 2007


def headlines(grids: Sequence[Grid], year: int | None) -> Figures:
    """Each figure's first appearance, in whole units. A table that states no unit has the one before's."""
    found: Figures = {}
    unit = None
    for grid in headed(grids, HEADLINES):
        caption = matchable(grid.caption)
        unit = unit_in(caption) or unit
        for named, figure in _table(caption, labels.HEADLINES.find(grid.rows), year):
            own: Unit | None = unit_in(matchable(named.label)) or unit
            if own and figure.value is not None:
                found.setdefault(figure.name, scaled(figure, own.scale))
    for figure in _bad_loans(headed(grids, BAD_LOANS), found):
        found.setdefault(figure.name, figure)
    return found


def _bad_loans(grids: Sequence[Grid], found: Figures) -> Iterator[Figure]:
    """A row of amounts and their shares of all loans. The share proves the year, the unit and the row."""
    for grid, (column, prefix) in product(grids, enumerate(("", PRIOR))):
        rows, loans = labels.HEADLINES.find(grid.rows), found.get(prefix + "loans")
        if "bad_loans" not in rows or not (loans and loans.value):
            continue
        for amount, share in pairwise(cell.rstrip("%") for cell in rows["bad_loans"].row.cells[1:]):
            printed = figure_in(rows["bad_loans"], amount)
            implied = loans.value * value_of(share) / 100 if is_amount(share) else None
            if scale := scale_between(printed, Figure("", implied, unit=loans.value / 20_000)):
                yield replace(scaled(printed, scale), name=prefix + "bad_loans")
                yield from _allowance(rows.get("loan_allowance"), column, scale)


def _allowance(named: Named | None, column: int, scale: float) -> Iterator[Figure]:
    amounts = [cell for cell in named.row.cells[1:] if is_amount(cell) and is_large(cell)] if named else []
    if named and len(amounts) == 2:
        yield replace(scaled(figure_in(named, amounts[column]), scale), name=("", PRIOR)[column] + named.name)


def _table(caption: str, rows: Mapping[str, Named], year: int | None) -> Iterator[tuple[Named, Figure]]:
    quarters = ["一二三四".index(numeral) + 1 for numeral in _QUARTER.findall(caption)]
    if quarters:
        yield from _quarters(rows, quarters)
        return
    order = periods(_SENTENCE.sub("", caption), year)
    if order and (THIS not in order or LAST in order[: order.index(THIS)]):
        return
    has_prior = LAST in order and not _SEVERAL_VERSIONS.search(caption)
    for name, named in rows.items():
        cells = named.row.cells[1:]
        if name == "total" and (_NON_RECURRING.search(caption) or "非经常" in matchable(named.label)):
            name = "non_recurring"
        elif name == "net_income" and year and year < _NEW_STANDARDS:
            name = "net_income_parent"
        if cells and is_amount(cells[0]):
            yield named, replace(figure_in(named, cells[0]), name=name)
            if has_prior and len(cells) > 2 and is_large(cells[1]) == is_large(cells[0]):
                yield named, replace(figure_in(named, cells[1]), name=PRIOR + name)


def _quarters(rows: Mapping[str, Named], order: list[int]) -> Iterator[tuple[Named, Figure]]:
    """Banks print last year's quarters too, after this year's. Heads in any other order were wrapped and mixed up."""
    if order[:4] not in ([1, 2, 3, 4], [4, 3, 2, 1]):
        return
    for stem, names in {"revenue": ("revenue", "total_revenue"), "net_income": ("net_income_parent",)}.items():
        named = next((rows[name] for name in names if name in rows), None)
        if named and len(named.row.cells) - 1 == len(order):
            for quarter, cell in zip(order[:4], named.row.cells[1:], strict=False):
                yield named, replace(figure_in(named, cell), name=f"{stem}_q{quarter}")
