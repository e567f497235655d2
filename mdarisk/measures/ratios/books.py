"""A table's figures as the ratios need them, and the kind of firm that each row is."""

import re
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from mdarisk.accounts import FIGURES, PRIOR
from mdarisk.errors import InputError, warn
from mdarisk.measures.ratios.claims import FALSE_RISE
from mdarisk.measures.ratios.kinds import BANK, INSURER, kinds_of
from mdarisk.tables import find
from mdarisk.tables.cells import as_text, bad_cell

# Round rates, which only place a firm's size among those of US firms.
UNITS_PER_DOLLAR = {"USD": 1.0, "CNY": 7.0, "HKD": 7.8, "EUR": 0.9, "GBP": 0.75, "CAD": 1.3, "JPY": 125.0}
TYPICAL_DOLLARS = 3e8
"""The assets of a middling US firm, which stand in for those of a firm whose currency has no rate here."""
_LEAST_USUAL_ASSETS = 1e5
_SCALE = re.compile(r"[万亿千]|thousand|million|billion|000|\b(?:k|m|mn|mm|bn)\b", re.IGNORECASE)
_CURRENCY_SPELLINGS = {"RMB": "CNY", "人民币": "CNY", "元": "CNY", "$": "USD", "US$": "USD", "美元": "USD"}
INDUSTRY_NAMES = ("industry", "sector", "IndustryCode", "行业", "行业名称", "行业代码", "sic")


@dataclass(frozen=True)
class Books:
    """`figures` has every declared figure as a column, and `year`. What the table does not give is missing."""

    figures: pd.DataFrame
    currency: pd.Series
    kind: pd.Series
    revenue_floor: pd.Series
    """The revenue below which a Chinese exchange warns a loss-making firm of delisting."""

    @classmethod
    def of(cls, table: pd.DataFrame) -> Self:
        table = with_standard_names(table)
        given = {name: _numbers(table, name) for name in (*FIGURES, FALSE_RISE) if name in table}
        figures = pd.DataFrame(given, table.index).reindex(columns=[*FIGURES, FALSE_RISE, "year"]).astype(float)
        if "year" in table:
            figures["year"] = table["year"].astype(float)
        for year in ("", PRIOR):
            _complete(figures, year)
        return cls(figures, _currencies(table), _kinds(table, figures), _revenue_floors(table, figures["year"]))

    def among(self, rows: pd.Index) -> Self:
        return type(self)(**{name: part.loc[rows] for name, part in vars(self).items()})

    @property
    def per_dollar(self) -> pd.Series:
        return self.currency.map(UNITS_PER_DOLLAR).astype(float)


def figure_labels(table: pd.DataFrame) -> list[str]:
    """The columns that hold figures. With no `currency` beside them, such columns are the user's own firm data."""
    if not find(table, "currency"):
        return []
    return [label for name in FIGURES if (label := find(table, name))]


def with_standard_names(table: pd.DataFrame) -> pd.DataFrame:
    """`Net Income` becomes `net_income`. A name such as `Revenue (millions)` is refused."""
    names = {label: name for name in ("currency", *FIGURES) if (label := find(table, name))}
    if scaled := next(filter(_SCALE.search, names), None):
        raise InputError(f"The column '{scaled}' is not in whole units. Multiply it out, and call it {names[scaled]}.")
    return table.rename(columns=names)


def has_figures(table: pd.DataFrame) -> bool:
    return bool(table[figure_labels(table)].notna().any(axis=None))


def warn_of_small_units(books: Books) -> None:
    assets = books.figures["assets"].dropna()
    if len(assets) >= 5 and assets.median() < _LEAST_USUAL_ASSETS:
        warn(
            f"Half of the firms have assets under {_LEAST_USUAL_ASSETS:,.0f}. If the figures are in thousands or "
            "millions, multiply them out: a firm's size counts towards its risk."
        )


def positive(values: pd.Series) -> pd.Series:
    """A logarithm of anything else, or a ratio to it, is missing and not infinite."""
    return values.where(values > 0)


def _numbers(table: pd.DataFrame, label: str) -> pd.Series:
    values = pd.to_numeric(table[label], errors="coerce").astype(float)
    if (unread := values.isna() & table[label].notna()).any():
        raise bad_cell(table, label, unread, "is not a number", "Give figures in whole units, or leave the cell empty.")
    return values.where(np.isfinite(values))


def _complete(figures: pd.DataFrame, year: str) -> None:
    """Fill in what follows from the other figures of the same year."""

    def of(name: str) -> pd.Series:
        return figures[year + name]

    figures[year + "assets"] = positive(of("assets"))
    figures[year + "liabilities"] = of("liabilities").fillna(of("assets") - of("equity"))
    figures[year + "equity"] = of("equity").fillna(of("assets") - of("liabilities"))
    figures[year + "net_income"] = of("net_income").fillna(of("net_income_parent"))
    interest = of("interest_expense").fillna(of("finance_costs"))
    figures[year + "ebit"] = of("ebit").fillna(of("pretax_income") + interest)


def _currencies(table: pd.DataFrame) -> pd.Series:
    label = find(table, "currency")
    if label is None:
        return pd.Series(None, table.index, "str")
    codes = as_text(table[label]).str.normalize("NFKC").str.strip().str.upper().replace(_CURRENCY_SPELLINGS)
    if (unread := codes.notna() & ~codes.str.fullmatch("[A-Z]{3}")).any():
        raise InputError(
            f"'{table[label][unread].iloc[0]}' in the column '{label}' is no currency. "
            "Give a code such as USD or CNY, and the figures in whole units of it."
        )
    return codes


def _kinds(table: pd.DataFrame, figures: pd.DataFrame) -> pd.Series:
    """By the stated industry, and then by the statements, which show a bank or an insurer whatever it is called."""
    industries = pd.Series(None, table.index, "str")
    for label in filter(None, (find(table, name) for name in INDUSTRY_NAMES)):
        industries = industries.fillna(as_text(table[label]))
    kinds = kinds_of(industries)
    kinds[figures["premiums"] > 0.5 * figures["revenue"]] = INSURER
    kinds[figures["deposits"] > 0.3 * figures["assets"]] = BANK
    return kinds


def _revenue_floors(table: pd.DataFrame, years: pd.Series) -> pd.Series:
    """The floor was ¥10m until 2019. The main boards raised theirs again for 2024, and Beijing's is lower."""
    codes = as_text(table.reindex(columns=["firm_id"])["firm_id"]).str.zfill(6)
    floors = pd.Series(1e8, table.index)
    floors[codes.str.match(r"60|00") & (years >= 2024)] = 3e8
    floors[codes.str.match(r"4|8|92")] = 5e7
    floors[years < 2020] = 1e7
    return floors
