"""Published scores of distress and of misstatement, from one filing's two years of figures.

A score is missing where a figure that it needs is. None was made for banks or insurers.
"""

from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy.special import expit

from mdarisk.accounts import COMPARED, PRIOR
from mdarisk.measures.ratios.books import Books, positive
from mdarisk.measures.ratios.kinds import GENERAL

# The US price level with 1968 as 100, rounded. It is interpolated between these years and held after the last.
_PRICE_LEVEL = {1968: 100, 1980: 200, 1990: 302, 2000: 371, 2010: 457, 2020: 537, 2024: 638}
MISSTATEMENT_RATE = 0.0037


def altman_z(books: Books) -> pd.Series:
    """Altman (1968). Below 1.81 is distress."""
    now = books.figures
    on_assets = 1.2 * _working_capital(now) + 1.4 * now.retained_earnings + 3.3 * now.ebit + now.revenue
    return on_assets / now.assets + 0.6 * now.market_value / positive(now.liabilities)


def altman_z2(books: Books) -> pd.Series:
    """Altman's Z'', for any non-financial firm and with no market value. Below 1.1 is distress."""
    now = books.figures
    on_assets = 6.56 * _working_capital(now) + 3.26 * now.retained_earnings + 6.72 * now.ebit
    return on_assets / now.assets + 1.05 * now.equity / positive(now.liabilities)


def ohlson_o(books: Books) -> pd.Series:
    """Ohlson (1980), model 1, with assets in dollars and operating cash as the funds from operations."""
    now = books.figures
    price_level = np.interp(now.year, list(_PRICE_LEVEL), list(_PRICE_LEVEL.values()))
    both_years = positive(now.net_income.abs() + now.prior_net_income.abs())
    return (
        -1.32
        - 0.407 * np.log(now.assets / books.per_dollar / price_level)
        + 6.03 * now.liabilities / now.assets
        - 1.43 * _working_capital(now) / now.assets
        + 0.0757 * now.current_liabilities / positive(now.current_assets)
        - 1.72 * (now.liabilities > now.assets)
        - 2.37 * now.net_income / now.assets
        - 1.83 * now.operating_cash / positive(now.liabilities)
        + 0.285 * ((now.net_income < 0) & (now.prior_net_income < 0))
        - 0.521 * (now.net_income - now.prior_net_income) / both_years
    )


def zmijewski(books: Books) -> pd.Series:
    """Zmijewski (1984), a probit index. Above 0 is distress."""
    now = books.figures
    current_ratio = now.current_assets / positive(now.current_liabilities)
    return -4.336 - 4.513 * now.net_income / now.assets + 5.679 * now.liabilities / now.assets + 0.004 * current_ratio


def beneish_m(books: Books) -> pd.Series:
    """Beneish (1999). Above -1.78 suggests manipulation. As in his paper, three indexes are 1 where undefined."""
    now, before = books.figures, _last_year(books.figures)

    def index(ratio: Callable[[pd.DataFrame], pd.Series]) -> pd.Series:
        return ratio(now) / positive(ratio(before))

    receivables = index(lambda year: year.receivables / positive(year.revenue))
    margin = 1 / positive(index(lambda year: 1 - year.cost_of_sales / positive(year.revenue)))
    asset_quality = index(lambda year: 1 - (year.current_assets + year.ppe) / year.assets).fillna(1)
    sales = index(lambda year: year.revenue)
    depreciation = (1 / positive(index(lambda year: year.depreciation / (year.depreciation + year.ppe)))).fillna(1)
    overheads = index(lambda year: year.sga / positive(year.revenue)).fillna(1)
    leverage = index(lambda year: (year.current_liabilities + _if_printed(year.long_term_debt)) / year.assets)
    accruals = (now.net_income - now.operating_cash) / now.assets
    return (
        -4.84
        + 0.92 * receivables
        + 0.528 * margin
        + 0.404 * asset_quality
        + 0.892 * sales
        + 0.115 * depreciation
        - 0.172 * overheads
        + 4.679 * accruals
        - 0.327 * leverage
    )


def dechow_f(books: Books) -> pd.Series:
    """Dechow, Ge, Larson and Sloan (2011), model 1: the odds of a misstatement, where 1 is those of the average firm.

    A filing shows two balance sheets, so last year's closing assets and receivables stand for its opening ones.
    """
    now, before = books.figures, _last_year(books.figures)
    mean_assets = (now.assets + before.assets) / 2
    new_receivables = now.receivables - before.receivables
    # Working capital, non-current and financial accruals add up to the change in net assets other than cash.
    accruals = (now.equity - now.cash) - (before.equity - before.cash)
    log_odds = (
        -7.893
        + 0.790 * accruals / mean_assets
        + 2.518 * new_receivables / mean_assets
        + 1.191 * (_if_printed(now.inventory) - _if_printed(before.inventory)) / mean_assets
        + 1.979 * (now.assets - now.ppe - now.cash) / now.assets
        + 0.171 * ((now.revenue - new_receivables) / positive(before.revenue) - 1)
        - 0.932 * (now.net_income / mean_assets - before.net_income / before.assets)
        + 1.029 * (now.financing_raised > 0)
    )
    return expit(log_odds) / MISSTATEMENT_RATE


SCORES: dict[str, Callable[[Books], pd.Series]] = {
    "AltmanZ": altman_z,
    "AltmanZ2": altman_z2,
    "OhlsonO": ohlson_o,
    "Zmijewski": zmijewski,
    "BeneishM": beneish_m,
    "DechowF": dechow_f,
}


def published_scores(books: Books) -> pd.DataFrame:
    scores = pd.DataFrame({name: formula(books) for name, formula in SCORES.items()})
    return scores.where(books.kind == GENERAL, axis="index")


def _working_capital(year: pd.DataFrame) -> pd.Series:
    return year.current_assets - year.current_liabilities


def _last_year(figures: pd.DataFrame) -> pd.DataFrame:
    return figures[[PRIOR + name for name in COMPARED]].set_axis(list(COMPARED), axis="columns")


def _if_printed(line: pd.Series) -> pd.Series:
    """A balance sheet has no line for inventory or debt that the firm does not have."""
    return line.fillna(0)
