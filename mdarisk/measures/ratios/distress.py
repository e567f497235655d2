"""The odds that a filing is a firm's last before bankruptcy, from boosted trees that `scripts/fit_distress.py` fits.

The trees are stored as plain arrays, so that scoring needs no model library and does not depend on its version.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from mdarisk.files import shipped
from mdarisk.measures.ratios.books import TYPICAL_DOLLARS, Books, positive

MODEL = ("configs", "distress.npz")
NEEDED = ["assets", "liabilities", "net_income"]
_BLOCK_ROWS = 500


class Ratio(NamedTuple):
    """`direction` is 1 where a higher value can only raise the risk, -1 where it can only lower it, and else 0."""

    theme: str
    direction: int
    values: pd.Series


def ratios(books: Books) -> dict[str, Ratio]:
    """The model's inputs. A cover's public float stands in for a market value that the filing does not give."""
    now = books.figures
    assets, debts, due_soon = now.assets, positive(now.liabilities), positive(now.current_liabilities)
    sales = now.revenue.clip(lower=0) + 0.01 * assets
    prior_sales = now.prior_revenue.clip(lower=0) + 0.01 * assets
    inventory = now.inventory.fillna(0)
    liquid = now.current_assets - now.receivables.fillna(0) - inventory
    prior_liquid = now.prior_current_assets - now.prior_receivables.fillna(0) - now.prior_inventory.fillna(0)
    market = positive(now.market_value).fillna(positive(now.public_float))
    firm_value = market + debts
    per_dollar = books.per_dollar.fillna(assets / TYPICAL_DOLLARS)
    return {
        "size": Ratio("size", 0, np.log(assets / per_dollar)),
        "leverage": Ratio("debt", 1, now.liabilities / assets),
        "long_debt": Ratio("debt", 1, now.long_term_debt / assets),
        "debt_cover": Ratio("debt", -1, (now.ebit + now.depreciation) / debts),
        "return": Ratio("profit", -1, now.net_income / assets),
        "operating_return": Ratio("profit", -1, now.ebit / assets),
        "profit_to_debt": Ratio("profit", -1, now.net_income / debts),
        "below_the_line": Ratio("profit", -1, (now.net_income - now.ebit) / assets),
        "margin": Ratio("profit", -1, now.net_income / sales),
        "gross_return": Ratio("profit", 0, (now.revenue - now.cost_of_sales) / assets),
        "retained": Ratio("profit", 0, now.retained_earnings / assets),
        "working_capital": Ratio("liquidity", -1, (now.current_assets - due_soon) / assets),
        "current_ratio": Ratio("liquidity", -1, now.current_assets / due_soon),
        "due_soon": Ratio("liquidity", 1, due_soon / assets),
        "due_soon_to_sales": Ratio("liquidity", 1, due_soon / sales),
        "liquid": Ratio("liquidity", -1, liquid / assets),
        "liquid_to_due": Ratio("liquidity", -1, liquid / due_soon),
        "profit_to_due": Ratio("liquidity", -1, now.ebit / due_soon),
        "cash_burn": Ratio("liquidity", -1, (now.net_income + now.depreciation) / np.maximum(liquid, 0.005 * assets)),
        "turnover": Ratio("size", 0, sales / assets),
        "depreciation": Ratio("size", 0, now.depreciation / assets),
        "receivables": Ratio("size", 0, now.receivables / assets),
        "inventory": Ratio("size", 0, inventory / assets),
        "asset_growth": Ratio("trend", 0, assets / now.prior_assets),
        "sales_growth": Ratio("trend", 0, sales / prior_sales),
        "leverage_rise": Ratio("trend", 1, now.liabilities / assets - now.prior_liabilities / now.prior_assets),
        "prior_return": Ratio("trend", -1, now.prior_net_income / now.prior_assets),
        "profit_rise": Ratio("trend", -1, (now.net_income - now.prior_net_income) / assets),
        "operating_rise": Ratio("trend", 0, (now.ebit - now.prior_ebit) / assets),
        "due_soon_rise": Ratio("trend", 1, (due_soon - now.prior_current_liabilities) / assets),
        "long_debt_rise": Ratio("trend", 0, (now.long_term_debt - now.prior_long_term_debt) / assets),
        "current_growth": Ratio("trend", -1, now.current_assets / positive(now.prior_current_assets)),
        "liquid_rise": Ratio("trend", -1, (liquid - prior_liquid) / assets),
        "market_size": Ratio("market", -1, np.log(market / per_dollar)),
        "market_leverage": Ratio("market", 1, debts / firm_value),
        "market_to_assets": Ratio("market", -1, market / assets),
        "market_return": Ratio("market", -1, now.net_income / firm_value),
        "market_liquid": Ratio("market", 0, liquid / firm_value),
        "market_due_soon": Ratio("market", 1, due_soon / firm_value),
        "earnings_yield": Ratio("market", -1, now.net_income / market),
    }


def with_stand_ins(books: Books) -> Books:
    """Where a total that the trees need is missing, the nearest line that is there."""
    now = books.figures
    liabilities = now.liabilities.fillna(now.current_liabilities + now.long_term_debt)
    net_income = now.net_income.fillna(now.pretax_income).fillna(now.ebit)
    return replace(books, figures=now.assign(liabilities=liabilities, net_income=net_income))


@dataclass(frozen=True)
class Trees:
    """Each array has an entry for every node of every tree. A leaf is its own child.

    `value` is the mean of the leaves below a node, so each step down a tree credits its change to the ratio that split.
    """

    names: np.ndarray
    base: np.ndarray
    roots: np.ndarray
    depth: np.ndarray
    ratio: np.ndarray
    threshold: np.ndarray
    below: np.ndarray
    above: np.ndarray
    missing: np.ndarray
    value: np.ndarray

    def contributions(self, books: Books) -> pd.DataFrame:
        """Log odds by theme, which with `base` add up to each row's. They are missing without the `NEEDED` figures."""
        found = ratios(books)
        known = books.figures[NEEDED].notna().all(axis="columns")
        matrix = np.column_stack([found[name].values[known] for name in self.names]).astype(np.float32)
        blocks = np.array_split(matrix, 1 + len(matrix) // _BLOCK_ROWS)
        by_ratio = pd.DataFrame(np.vstack([self._credit(block) for block in blocks]), known.index[known])
        return by_ratio.T.groupby([found[name].theme for name in self.names], sort=False).sum().T.reindex(known.index)

    def _credit(self, matrix: np.ndarray) -> np.ndarray:
        cells, credit = matrix.ravel(), np.zeros(matrix.size)
        row_starts = np.arange(len(matrix))[:, None] * len(self.names)
        children = np.column_stack([self.above, self.below, self.missing]).astype(np.intp)
        changes = self.value[children] - self.value[:, None]
        nodes = self.roots
        for _ in range(self.depth):
            places = row_starts + self.ratio.take(nodes)
            values = cells.take(places)
            branches = 3 * nodes + (values < self.threshold.take(nodes)) + 2 * np.isnan(values)  # places in `children`
            credit += np.bincount(places.ravel(), changes.take(branches).ravel(), matrix.size)
            nodes = children.take(branches)
        return credit.reshape(matrix.shape)


def distress(books: Books) -> pd.DataFrame:
    """The shipped trees' log odds as `distress`, and each theme's part of them, missing where it has no ratio."""
    books, trees = with_stand_ins(books), shipped_trees()
    parts = trees.contributions(books)
    total = trees.base + parts.sum(axis="columns", min_count=1)
    found = ratios(books).values()
    for theme in parts:
        is_measured = np.any([ratio.values.notna() for ratio in found if ratio.theme == theme], axis=0)
        parts[theme] = parts[theme].where(is_measured)
    return parts.assign(distress=total)[["distress", *parts]]


@cache
def shipped_trees() -> Trees:
    with np.load(shipped(*MODEL), allow_pickle=False) as arrays:
        return Trees(**arrays)
