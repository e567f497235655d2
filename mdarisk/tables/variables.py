"""A user's columns as a model needs them: outcomes, numbers and categories."""

import re
import unicodedata
from collections.abc import Collection, Iterable

import numpy as np
import pandas as pd

from mdarisk.errors import InputError
from mdarisk.tables.numeric import numbers

MOST_CATEGORIES = 300
COPY = "an exact copy of another row"
_FEW_CODES = 20  # up to this many, values such as `10K` or `5Y` may be labels
_FIGURE = r"\W*\d[\d.,\s]*([eE][-+]?\d+)?"
# Classifications that vendors give as numbers, and any name that ends by calling itself a code.
_CODE_NAME = re.compile(
    r"(\w+_)?(h?sic|naics|gics|nace|isic|icb|trbc|ff|ffi|ffind|csrc)_?(h|cd|ccd)?_?(\d+_?(d|digits?)?)?(_(x|y))?"
    r"|g(sector|group|ind|subind)|spc(sec|ind)cd|n{0,2}indcd|(ind|industry|sector)_?(\d+|code|cd|id|class|group)?"
    r"|exchg|(exch|shr)cd|exchange|markettype|au|auop|auopic|auditor|state|province|region|country|county|city"
    r"|(zip|post|area|city|country|province|region|state)_?(code)?|fips|gvkey|cik|permno|permco"
    r"|\w+_(code|cd|id|type)|\w*(代码|编码|类型|类别|行业|省份|地区)"
)
_COUNT_NAME = re.compile(r"(n|num|count)_")


def variables(frame: pd.DataFrame, names: Iterable[str], categorical: Collection[str] = ()) -> pd.DataFrame:
    """Each column as floats, or as categories if it is text, holds codes or is named in `categorical`."""
    return pd.DataFrame(
        {name: _variable(frame[name], name in categorical or is_code(frame[name])) for name in names},
        index=frame.index,
    )


def is_code(values: pd.Series) -> bool:
    """Whether these are whole numbers under the name of a classification, such as `sic`. A 0/1 flag is none."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(values.name)))
    name = "_".join(words).lower()
    if name == "industry":
        return True
    if _COUNT_NAME.match(name) or not _CODE_NAME.fullmatch(name):
        return False
    found = pd.to_numeric(values, errors="coerce").dropna().astype(float)
    return bool((found % 1 == 0).all() and (found > 1).any())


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
            f"The outcome '{values.name}' must be 0 or 1, but it holds {other.iloc[0]:g}.",
            "Recode it, or for a count or an amount use `regress` with {family} linear.",
        )
    return found


def winsor_limits(frame: pd.DataFrame, share: float) -> pd.DataFrame:
    """Each continuous column's `low` and `high` limit. Flags and rare counts, which clipping would erase, have none."""
    continuous = [name for name in frame if share and not is_category(frame[name]) and frame[name].nunique() > 2]
    # Stata's definition of a percentile, so that its `winsor2` clips at the same values.
    limits = {
        name: np.nanquantile(frame[name], [share, 1 - share], method="averaged_inverted_cdf") for name in continuous
    }
    return pd.DataFrame({name: ends for name, ends in limits.items() if ends[0] < ends[1]}, index=["low", "high"])


def winsor_note(names: Collection[str], share: float) -> str:
    return f"Winsorised at {100 * share:g}% and {100 - 100 * share:g}%: {', '.join(names)}." if names else ""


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
            "Leave out names, identifiers and free text, or group the values, as by a code's first two digits."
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
