"""Abnormal tone: the part of a text's tone that the firm's numbers do not explain."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mdarisk.errors import InputError
from mdarisk.measures.ratios.books import Books, has_figures, positive
from mdarisk.tables import Table, column, read_table

# Columns of a corpus that `features` takes for firm numbers, in any letter case.
FIRM_NUMBERS = ("size", "lev", "leverage", "roa", "roe", "growth", "loss", "btm", "mtb", "tobinq", "ret", "cfo", "age")
# A fit with fewer rows to spare than this leaves residuals that are mostly zero by construction.
SPARE_ROWS = 5


def abnormal_tone(panel: Table, tone: str, controls: Sequence[str] | str, *, year: str | None = "year") -> pd.Series:
    """Residuals of `tone` on `controls`, fitted by least squares within each year so that no later year is used.

    `year=None` makes one pooled fit. Rows with a missing value, and years with too few rows, are empty.
    """
    frame = read_table(panel)
    names = [column(frame, name) for name in (tone, *([controls] if isinstance(controls, str) else controls))]
    if len(names) == 1:
        raise InputError("Abnormal tone needs at least one control, such as ROA or Size.")
    values = np.column_stack([_numbers(frame[name]) for name in names])
    groups = pd.factorize(frame[column(frame, year)])[0] if year else np.zeros(len(frame), int)
    groups[~np.isfinite(values).all(axis=1)] = -1
    residuals = np.full(len(frame), np.nan)
    for group in np.unique(groups[groups >= 0]):
        rows = groups == group
        if rows.sum() >= len(names) + SPARE_ROWS:
            residuals[rows] = _residuals(values[rows])
    return pd.Series(residuals, index=frame.index, name=f"{names[0]}_abnormal")


def firm_numbers(index: pd.DataFrame) -> pd.DataFrame:
    """A corpus's own controls, or else those that its figures give for most of the rows that have assets."""
    numeric = index.select_dtypes(["number", "bool"]).dropna(axis="columns", how="all")
    given = numeric[[name for name in numeric if str(name).lower() in FIRM_NUMBERS]]
    if len(given.columns) or not has_figures(index):
        return given
    books = Books.of(index)
    figures, assets = books.figures, books.figures["assets"]
    derived = pd.DataFrame(
        {
            "Size": np.log(assets / books.per_dollar),
            "LEV": figures["liabilities"] / assets,
            "ROA": figures["net_income"] / assets,
            "Loss": (figures["net_income"] < 0).astype(float).where(figures["net_income"].notna()),
            "Growth": figures["revenue"] / positive(figures["prior_revenue"]) - 1,
        }
    )
    return derived.loc[:, derived.count() > assets.count() / 2]


def _numbers(cells: pd.Series) -> np.ndarray:
    try:
        return cells.to_numpy(float, na_value=np.nan)
    except (TypeError, ValueError) as error:
        raise InputError(f"Abnormal tone needs numbers in the column '{cells.name}': {error}.") from None


def _residuals(values: np.ndarray) -> np.ndarray:
    centred = values - values.mean(axis=0)
    tone, controls = centred[:, 0], centred[:, 1:]
    # Scaled, or assets in yuan beside a ratio would look like a matrix of rank one.
    controls = controls / np.where(np.ptp(controls, axis=0) > 0, controls.std(axis=0), np.inf)
    return tone - controls @ np.linalg.lstsq(controls, tone)[0]
