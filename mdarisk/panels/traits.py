"""Ownership, listing, auditor and opinion as numbers, from a table's columns."""

import re
from collections.abc import Collection
from functools import partial

import pandas as pd

from mdarisk.panels.sources import TraitColumn, sources
from mdarisk.tables import dates, find
from mdarisk.tables.cells import mapped, stated

TRAITS = ("state_owned", "listing_year", "big_four", "modified_opinion", "special_treatment")


def table_traits(frame: pd.DataFrame, wanted: Collection[str]) -> dict[str, pd.Series]:
    """Those that the table has a column for. Words that say neither yes nor no give nothing."""
    found: dict[str, pd.Series] = {}
    for trait, spellings in sources().traits.items():
        for spelling in spellings if trait in wanted else ():
            if (name := find(frame, *spelling.columns)) and ("year" in frame or not spelling.by_year):
                values = mapped(stated(frame[name]), partial(_answer, spelling), "float64")
                found[trait] = found.get(trait, values).fillna(values)
    if "listing_year" in wanted and (name := sources().item(frame, "listed_on")[1]):
        found["listing_year"] = dates(frame, name).dt.year.astype("float64")
    return found


def _answer(spelling: TraitColumn, cell: str) -> float | None:
    if re.search(spelling.one, cell, re.IGNORECASE):
        return 1.0
    return 0.0 if re.search(spelling.zero, cell, re.IGNORECASE) else None
