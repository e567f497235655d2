"""A filing as a row of the corpus, and its figures as rows of the second table."""

import json
from collections.abc import Mapping
from typing import Any

import pandas as pd

from mdarisk.accounts import FIGURES, SOURCES_COLUMN
from mdarisk.filings.filing import Filing, Status
from mdarisk.sections import SECTION_COLUMNS, section_cells

TEXTS = dict.fromkeys(("text", *SECTION_COLUMNS), "str")
CONTENT_COLUMNS = {
    "audit_opinion": "str",
    "audit_page": "Int64",
    "audit_sentence": "str",
    "auditor": "str",
    "audit_date": "str",
    "audit_matters": "str",
    "control_opinion": "str",
    "currency": "str",
    **dict.fromkeys(FIGURES, "float64"),
    SOURCES_COLUMN: "str",
    **TEXTS,
}
FIGURE_COLUMNS = {"figure": "str", "value": "float64", "page": "Int64", "label": "str", "reason": "str"}


def content_cells(filing: Filing) -> dict[str, Any]:
    """What a filing says, as opposed to what it is."""
    audit = filing.audit
    sources = {
        figure.name: {name: cell for name in ("page", "label", "reason") if (cell := getattr(figure, name))}
        for figure in filing.figures
    }
    return {
        "audit_opinion": audit.opinion,
        "audit_page": audit.page,
        "audit_sentence": audit.sentence,
        "auditor": audit.auditor,
        "audit_date": audit.dated and audit.dated.isoformat(),
        "audit_matters": " | ".join(audit.matters) or None,
        "control_opinion": audit.control_opinion,
        "currency": filing.currency,
        **{figure.name: figure.value for figure in filing.figures},
        SOURCES_COLUMN: json.dumps(sources, ensure_ascii=False) if sources else None,
        "text": filing.text if filing.status == Status.OK else None,
        **section_cells(filing.sections),
    }


def figure_cells(filing: Filing) -> list[dict[str, Any]]:
    return [
        {"figure": one.name, "value": one.value, "page": one.page, "label": one.label, "reason": one.reason or None}
        for one in filing.figures
    ]


def typed_table(
    records: list[dict[str, Any]], columns: Mapping[str, str], index: pd.Index | None = None
) -> pd.DataFrame:
    cells = {name: pd.array([record.get(name) for record in records], dtype=kind) for name, kind in columns.items()}
    return pd.DataFrame(cells, index=index)
