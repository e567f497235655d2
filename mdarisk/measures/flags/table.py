"""Findings as tables."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from mdarisk.measures.flags.definitions import flag_definitions
from mdarisk.measures.flags.rules import Finding
from mdarisk.text import Document

_COLUMNS = {
    "row": "int64",
    "firm_id": "str",
    "year": "Int64",
    "flag": "str",
    "sentence": "str",
    "offset": "Int64",
    "page": "Int64",
}


def flag_rows(document: Document, findings: Iterable[Finding]) -> list[tuple[Any, ...]]:
    return [(document.row, document.firm_id, document.year, *finding) for finding in findings]


def flag_table(rows: list[tuple[Any, ...]]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)


def flag_columns(flags: pd.DataFrame, rows: pd.Index) -> pd.DataFrame:
    """Each flag as 0 or 1, and how many are raised, for the corpus rows that were read."""
    raised = {flag.column: rows.isin(flags["row"][flags["flag"] == name]) for name, flag in flag_definitions().items()}
    table = pd.DataFrame(raised, index=rows)
    return table.assign(flags_raised=table.sum(axis="columns")).astype("Int64")
