"""A Chinese report's figures: the statements, checked against the headline tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from mdarisk.accounts import PRIOR
from mdarisk.filings.cn.board import directors
from mdarisk.filings.cn.headlines import headlines
from mdarisk.filings.cn.holders import largest_holder
from mdarisk.filings.cn.statements import (
    Entity,
    Figures,
    TitledStatement,
    agree,
    from_notes,
    scale_between,
    statements,
    total,
)
from mdarisk.filings.figures import Figure, settle
from mdarisk.filings.report import Report

# What a statement shares with the headline table.
_OF_THE_GROUP = ("assets", "revenue", "total_revenue", "operating_cash")
_SHARED = (*_OF_THE_GROUP, "equity_parent", "net_income_parent", "net_income")
_DISAGREES = "The statement disagrees with the headline figures, so its unit, column or entity is in doubt."
_SCRAMBLED = "The text has its tables' cells out of order. Give the PDF itself."


def figures(report: Report, year: int | None) -> tuple[tuple[Figure, ...], str | None]:
    """The checked figures, and their currency."""
    headline = headlines(report.grids, year)
    candidates = statements(report.grids, year)
    stated: Figures = {}
    for kind in dict.fromkeys(statement.kind for statement in candidates):
        stated |= _consolidated([one for one in candidates if one.kind == kind], headline, candidates)
    for figure in from_notes(report.grids, stated):
        if figure.name not in stated or not stated[figure.name].value:
            stated[figure.name] = figure
    appearances = [*stated.values(), *_second_appearances(headline, stated)]
    appearances += _derived(headline | stated)
    units = (statement.unit for statement in candidates if statement.unit)
    currency = next((unit.currency for unit in units), "CNY" if appearances else None)
    people = (largest_holder(report.section("shareholders")), directors(report.section("governance"), year))
    settled = settle([*appearances, *filter(None, people)])
    if report.is_scrambled:
        twice = {name for name, figure in stated.items() if figure.value and agree(figure, headline.get(name))}
        settled = tuple(figure if figure.name in twice else figure.failed(_SCRAMBLED) for figure in settled)
    return settled, currency


def _consolidated(same_kind: Sequence[TitledStatement], headline: Figures, every: Sequence[TitledStatement]) -> Figures:
    """The statement that agrees with the headlines. If none does, its unit, column or entity is wrong throughout."""
    for statement in same_kind:
        scales = {scale_between(statement.figures[name], headline[name]) for name in _compared(statement, headline)}
        for scale in filter(None, scales):
            if statement.unit is None or statement.unit.scale == scale:
                return statement.scaled(scale)
    first = same_kind[0]
    if first.entity == Entity.PARENT:
        return {}  # It is the group's only in a firm without subsidiaries, and then it agrees with the headlines.
    units = {one.unit for one in every if one.unit}
    unit = first.unit or (units.pop() if len(units) == 1 else None)
    if _compared(first, headline):
        reason = _DISAGREES
    elif unit is None:
        reason = "The statement does not state its unit."
    elif not first.is_certain:
        reason = "The statement's heads do not say which column is this year's."
    else:
        return first.scaled(unit.scale)
    return {name: figure.failed(reason) for name, figure in first.figures.items()}


def _compared(statement: TitledStatement, headline: Figures) -> list[str]:
    """Until 2006 the parent's profit and equity equalled the group's, so they prove nothing about an unnamed entity."""
    shared = [name for name in _SHARED if name in headline and name in statement.figures]
    read = [name for name in shared if statement.figures[name].value]
    return read if statement.entity == Entity.GROUP else [name for name in read if name in _OF_THE_GROUP]


def _second_appearances(headline: Figures, stated: Figures) -> Iterator[Figure]:
    """A headline's comparative may be from before a restatement, so it only stands in for a missing statement."""
    for name, figure in headline.items():
        own = stated.get(name)
        if own and (own.reason == _DISAGREES or (name.startswith(PRIOR) and own.value is not None)):
            continue
        if name == "revenue" and agree(figure, stated.get("total_revenue")):
            continue  # Firms with a finance arm headline 营业总收入 under this name.
        yield figure
        if name.endswith("total_revenue") and not {name.replace("total_", "")} & {*headline, *stated}:
            yield replace(figure, name=name.replace("total_", ""))


def _derived(found: Mapping[str, Figure]) -> Iterable[Figure]:
    for prefix in ("", PRIOR):
        parts = [found.get(prefix + name) for name in ("pretax_income", "interest_expense")]
        if all(parts):
            yield total(prefix + "ebit", list(filter(None, parts)))
    profit, recurring = found.get("net_income_parent"), found.get("recurring_income")
    if profit and recurring:
        gap = total("non_recurring", [profit, recurring], [1, -1])
        yield replace(gap, unit=2 * gap.unit)
