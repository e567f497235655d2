"""What an analysis starts from, and what it hands back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from mdarisk.analysis.inputs import save_results
from mdarisk.analysis.paper.labels import Labels
from mdarisk.analysis.paper.tables import PaperTable
from mdarisk.errors import InputError
from mdarisk.panels import PanelSummary
from mdarisk.signals import Signal
from mdarisk.tables import column

ANALYSIS_FILES = (
    *(f"{name}.csv" for name in ("coefficients", "models", "metrics", "gains", "years", "runs", "predictions")),
    "tables.xlsx",
    "tables.docx",
    *(f"tables/{name}.{kind}" for name in ("sample", "table[3-8]") for kind in ("csv", "tex")),
    *(f"figures/{name}.{kind}" for name in ("roc", "figure6") for kind in ("png", "svg")),
    *(f"stata/table[3-7].{kind}" for kind in ("do", "dta")),
)


@dataclass(frozen=True)
class Material:
    """`measures` are the columns that `features` made, and `answers` those of the user's own tasks.

    `asked` are the controls that the study file asked `panel` for.
    """

    panel: pd.DataFrame
    measures: Sequence[str]
    summary: PanelSummary
    folder: Path
    notice: str
    answers: Sequence[Signal] = ()
    asked: Sequence[str] = ()

    def present(self, names: Iterable[str]) -> list[str]:
        """Those of `names` that the panel has values for."""
        return [name for name in names if name in self.panel and self.panel[name].notna().any()]

    @property
    def own_measures(self) -> list[str]:
        """The `answers` that vary."""
        return [name for name in self.present(signal.name for signal in self.answers) if self.panel[name].nunique() > 1]

    def usual(self, names: Iterable[str], outcome: str) -> list[str]:
        """Those of `names` that most rows with an `outcome` have, so that none of them costs a regression its rows."""
        rows = self.panel[self.panel[outcome].notna()]
        return [name for name in self.present(names) if rows[name].notna().mean() > 0.5]

    def rule(self, outcome: str) -> str:
        rules = self.summary.outcomes
        return f"{outcome}: {rules[outcome].rstrip('.')}." if outcome in rules else ""

    def sample_table(self, columns: Sequence[str] = ()) -> PaperTable:
        """The panel's steps, then the rows that lack each of `columns`, down to the N of the regressions."""
        sample, rows = self.summary.sample, self.panel
        steps = [(one.step, one.dropped if one in sample[1:-1] else None, one.rows) for one in sample]
        for name in columns:
            kept = rows[rows[name].notna()]
            if len(kept) < len(rows):
                years = ", ".join(map(str, sorted(set(rows["year"]) - set(kept["year"]))))
                step = f"Missing {name} (all of fiscal {years})" if years else f"Missing {name}"
                steps.append((step, len(rows) - len(kept), len(kept)))
            rows = kept
        if columns:
            steps.append(("Firm-years in the regressions", None, len(rows)))
        body = pd.DataFrame(steps, columns=["Step", "Dropped", "Left"]).astype({"Dropped": "Int64"})
        return PaperTable("sample", "Sample selection", body)


def needed(panel: pd.DataFrame, name: str, cure: str) -> str:
    """The panel's own name for a column that must have values."""
    if panel[found := column(panel, name)].isna().all():
        raise InputError(f"The panel's column '{found}' is empty. {cure}")
    return found


@dataclass
class Findings:
    """`results` are tables of plain numbers, and `headline` names the paper tables that the terminal shows.

    `predicted` is the outcome that the study's screen goes on to learn.
    """

    tables: list[PaperTable] = field(default_factory=list)
    results: dict[str, pd.DataFrame] = field(default_factory=dict)
    headline: Sequence[str] = ()
    facts: dict[str, Any] = field(default_factory=dict)
    predicted: str = ""
    labels: Labels = field(default_factory=Labels)

    def save(self, folder: Path, notice: str) -> dict[str, Any]:
        """Write everything, and return the facts. They hold the headline tables, for a later run to show again."""
        names = pd.Index([table.name.casefold() for table in self.tables])
        if names.has_duplicates:
            raise InputError(f"The study has a table '{names[names.duplicated()][0]}' already. Rename yours.")
        tables = save_results(self.results, map(self.labels.applied, self.tables), folder, notice)
        headline = [
            {"name": one.name, "title": one.title, "notes": one.notes, "footer": one.footer}
            | {"body": [one.header, *one.rows]}
            for one in tables
            if one.name in self.headline
        ]
        return self.facts | {"headline": headline}


def headline_tables(facts: Mapping[str, Any]) -> list[PaperTable]:
    return [
        PaperTable(**kept | {"body": pd.DataFrame(kept["body"][1:], columns=kept["body"][0])})
        for kept in facts["headline"]
    ]
