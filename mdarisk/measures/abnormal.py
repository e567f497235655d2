"""Abnormal tone: the part of a text's tone that the firm's numbers do not explain."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mdarisk.errors import InputError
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


def firm_numbers(frame: pd.DataFrame) -> list[str]:
    numeric = frame.select_dtypes(["number", "bool"]).dropna(axis="columns", how="all")
    return [name for name in numeric if str(name).lower() in FIRM_NUMBERS]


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
