"""The sample-selection table, and the exclusions that fill it."""

from typing import Any

import pandas as pd

from mdarisk.errors import InputError, RunStopped, warn
from mdarisk.panels.options import PanelOptions
from mdarisk.panels.sources import sources
from mdarisk.tables import column
from mdarisk.tables.cells import as_text, mapped


class Sample:
    """Rows in, rows dropped by reason, rows left. A row counts under the first reason that drops it."""

    def __init__(self, rows: int) -> None:
        self.steps: list[dict[str, Any]] = [{"step": "Rows in the corpus", "dropped": 0, "rows": rows}]

    def drop(self, frame: pd.DataFrame, unwanted: pd.Series, reason: str, *, asked: bool = False) -> pd.DataFrame:
        """The other rows. A step that the user `asked` for is listed even when it drops nothing."""
        kept = frame[~unwanted.reindex(frame.index, fill_value=False).fillna(False).astype(bool)]
        if kept.empty:
            raise RunStopped(f"No row is left after dropping the last {len(frame):,} as '{reason}'.")
        if asked or len(kept) < len(frame):
            self.steps.append({"step": reason, "dropped": len(frame) - len(kept), "rows": len(kept)})
        return kept

    def finished(self) -> list[dict[str, Any]]:
        return [*self.steps, {"step": "Firm-years in the panel", "dropped": 0, "rows": self.steps[-1]["rows"]}]


def select(frame: pd.DataFrame, delisted: pd.Series | None, options: PanelOptions, sample: Sample) -> pd.DataFrame:
    """Apply the exclusions that the user asked for, and no other."""
    if options.years:
        first, last = sorted(options.years)
        frame = sample.drop(frame, ~frame["year"].between(first, last), f"Outside {first}-{last}", asked=True)
    rules = {
        "financial": ("Financial firms", _financial(frame["industry"]), "an industry"),
        "delisted": ("Delisted firms", delisted, "a listing state or a delisting date"),
        "no_text": ("No usable MD&A", frame["status"] != "ok", ""),
        "after_bankruptcy": ("Filed after a bankruptcy", frame.get("AlreadyBankrupt"), "bankruptcies"),
    }
    for name in options.exclude:
        reason, unwanted, needed = rules[name]
        if unwanted is None:
            warn(f"Nothing was excluded as '{name}', since no table gives {needed}.")
            reason, unwanted = f"{reason} (no data to tell)", pd.Series(False, index=frame.index)
        frame = sample.drop(frame, unwanted, reason, asked=True)
    for name in options.require:
        name = column(frame, name)
        missing = frame[name].isna()
        if missing.all():
            raise InputError(
                f"'{name}' is required, but no row has it. Add the table that holds it, or stop requiring it."
            )
        frame = sample.drop(frame, missing, f"Missing {name}", asked=True)
    return frame


def _financial(industry: pd.Series) -> pd.Series | None:
    if not industry.count():
        return None
    return mapped(as_text(industry), lambda name: sources().says("financial", name.strip()), "boolean")
