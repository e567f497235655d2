"""A user's columns as a model needs them: outcomes, numbers and categories."""

import unicodedata
from collections.abc import Collection, Iterable

import numpy as np
import pandas as pd

from mdarisk.errors import InputError
from mdarisk.tables import numbers

MOST_CATEGORIES = 300
_FEW_CODES = 20  # up to this many, values such as `10K` or `5Y` may be labels
_FIGURE = r"\W*\d[\d.,\s]*([eE][-+]?\d+)?"


def variables(frame: pd.DataFrame, names: Iterable[str], categorical: Collection[str] = ()) -> pd.DataFrame:
    """Each column as floats, or as categories if it is text, is named in `categorical` or is `industry`."""
    return pd.DataFrame(
        {name: _variable(frame[name], name in categorical or str(name).lower() == "industry") for name in names},
        index=frame.index,
    )


def is_category(values: pd.Series) -> bool:
    return isinstance(values.dtype, pd.CategoricalDtype)


def quantity(values: pd.Series) -> pd.Series:
    """Floats, with yes and no as 1 and 0. An infinite value, as from a ratio over zero, is missing."""
    if not pd.api.types.is_numeric_dtype(values):
        values = numbers(values.to_frame(), values.name).rename(values.name)
    found = values.to_numpy(dtype=float, na_value=np.nan)
    found = np.where(np.isinf(found), np.nan, found)
    if (np.abs(found) > 1e100).any():
        raise InputError(f"'{values.name}' holds values beyond 1e100. If they stand for missing, empty those cells.")
    return pd.Series(found, values.index, name=values.name, copy=False)


def binary(values: pd.Series) -> pd.Series:
    """An outcome as 0, 1 or missing."""
    found = quantity(values)
    other = found[(found != 0) & (found != 1)].dropna()
    if len(other):
        raise InputError(
            f"The outcome '{values.name}' must be 0 or 1, but it holds {other.iloc[0]:g}. "
            "Recode it, or for a count or an amount use `regress --family linear`."
        )
    return found


def winsor_limits(frame: pd.DataFrame, share: float) -> pd.DataFrame:
    """Each continuous column's `low` and `high` limit. Flags and rare counts, which clipping would erase, have none."""
    continuous = [name for name in frame if not is_category(frame[name]) and frame[name].nunique() > 2]
    # Stata's definition of a percentile, so that its `winsor2` clips at the same values.
    limits = {
        name: np.nanquantile(frame[name], [share, 1 - share], method="averaged_inverted_cdf") for name in continuous
    }
    return pd.DataFrame({name: ends for name, ends in limits.items() if ends[0] < ends[1]}, index=["low", "high"])


def clipped(frame: pd.DataFrame, limits: pd.DataFrame) -> pd.DataFrame:
    frame = frame.copy(deep=False)
    for name in limits:
        frame[name] = frame[name].clip(*limits[name])
    return frame


def _variable(values: pd.Series, categorical: bool) -> pd.Series:
    if pd.api.types.is_datetime64_any_dtype(values):
        raise InputError(f"'{values.name}' holds dates, which a model cannot use. Leave it out, or give a number.")
    if not categorical and not is_category(values) and (found := _as_quantity(values)) is not None:
        return found
    categories = as_categories(values)
    if (count := len(categories.cat.categories)) > MOST_CATEGORIES:
        raise InputError(
            f"'{values.name}' has {count:,} different values, and a category may have {MOST_CATEGORIES}. "
            "Leave out names, identifiers and free text, or group the values."
        )
    return categories


def _as_quantity(values: pd.Series) -> pd.Series | None:
    """None for words, and for codes such as `01`. A stray word among numbers is an error, and makes no category.

    Nor do amounts with a unit, such as `1.2bn` or `150 bps`, which would get a dummy each.
    """
    if pd.api.types.is_numeric_dtype(values):
        return quantity(values)
    distinct = values.dropna().drop_duplicates().astype("str")
    if distinct.str.fullmatch(r"0\d+").any():
        return None
    try:
        return quantity(values)
    except InputError:
        unit = r"[A-Za-z万亿元]{0,8}" if len(distinct) > _FEW_CODES else ""
        if distinct.str.fullmatch(rf"{_FIGURE}{unit}\W*").mean() >= 0.5:
            raise
        return None


def as_categories(values: pd.Series) -> pd.Series:
    """Labels in sorted order, whatever the order of the rows. `Retail` and `retail` take the commoner spelling."""
    codes, found = pd.factorize(values, sort=True)
    labels = [f"{value:.15g}" if isinstance(value, float) else str(value).strip() for value in found]
    keys = [unicodedata.normalize("NFKC", label).casefold().rstrip(".。") for label in labels]
    commonest = {keys[at]: at for at in np.argsort(np.bincount(codes + 1)[1:], kind="stable") if keys[at]}
    shown = sorted(commonest.values())
    place = {keys[at]: position for position, at in enumerate(shown)}
    merged = np.array([*(place.get(key, -1) for key in keys), -1])[codes]
    return pd.Series(pd.Categorical.from_codes(merged, [labels[at] for at in shown]), values.index, name=values.name)


def few_of(names: Iterable[str]) -> str:
    """A list for a message, which stays short however many columns there are."""
    names = list(names)
    return ", ".join(names) if len(names) <= 5 else f"{', '.join(names[:4])} and {len(names) - 4} more"
