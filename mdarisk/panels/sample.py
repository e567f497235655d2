"""The sample-selection table, and the exclusions that fill it."""

import pandas as pd

from mdarisk.errors import InputError, RunStopped
from mdarisk.measures.ratios.kinds import counts_as_financial
from mdarisk.panels.options import PanelOptions
from mdarisk.panels.result import SampleStep
from mdarisk.panels.sources import sources
from mdarisk.tables import column
from mdarisk.tables.cells import mapped

_NO_INDUSTRY = "Industry unknown, so perhaps financial"
_NO_STATE = "Listing state unknown, so perhaps ST"
_ADD_A_TABLE = "Add one that does, or take that out of {exclude}."


class SampleSteps:
    """Rows in, rows dropped by reason, rows left. A row counts under the first reason that drops it."""

    def __init__(self, rows: int) -> None:
        self._steps = [SampleStep(step="Rows in the corpus", dropped=0, rows=rows)]

    def drop(self, frame: pd.DataFrame, unwanted: pd.Series, reason: str, *, asked: bool = False) -> pd.DataFrame:
        """The other rows. A step that the user `asked` for is listed even when it drops nothing."""
        kept = frame[~unwanted.reindex(frame.index, fill_value=False).fillna(False).astype(bool)]
        if kept.empty:
            raise RunStopped(f"No row is left after dropping the last {len(frame):,} as '{reason}'.")
        if asked or len(kept) < len(frame):
            self._steps.append(SampleStep(step=reason, dropped=len(frame) - len(kept), rows=len(kept)))
        return kept

    def finished(self) -> list[SampleStep]:
        return [*self._steps, SampleStep(step="Firm-years in the panel", dropped=0, rows=self._steps[-1].rows)]


def select(frame: pd.DataFrame, firms: pd.DataFrame, options: PanelOptions, sample: SampleSteps) -> pd.DataFrame:
    """Apply the exclusions that the user asked for, and no other. `firms` is what is known of each row's firm."""
    steps = [step for name in options.exclude for step in _exclusion(name, frame, firms).items()]
    if options.years:
        first, last = sorted(options.years)
        frame = sample.drop(frame, ~frame["year"].between(first, last), f"Outside {first}-{last}", asked=True)
    for reason, unwanted in steps:
        frame = sample.drop(frame, unwanted, reason, asked=reason not in (_NO_INDUSTRY, _NO_STATE))
    for name in options.require:
        name = column(frame, name)
        missing = frame[name].isna()
        if missing.all():
            raise InputError(f"'{name}' is required, but no row has it.", "Add its table, or take it out of {require}.")
        frame = sample.drop(frame, missing, f"Missing {name}", asked=True)
    return frame


def _exclusion(name: str, frame: pd.DataFrame, firms: pd.DataFrame) -> dict[str, pd.Series]:
    """The rows to drop, by reason."""
    if name == "financial":
        return _financial(frame, firms)
    if name == "ST":
        return _special_treatment(frame, firms)
    if name == "no_text":
        return {"No usable MD&A": frame["status"] != "ok"}
    if name == "delisted":
        if "delisted" not in firms:
            raise InputError("To exclude 'delisted' firms, a table must give a listing state or date.", _ADD_A_TABLE)
        return {"Delisted firms": firms["delisted"]}
    if "AlreadyBankrupt" in frame:
        return {"Filed after a bankruptcy": frame["AlreadyBankrupt"]}
    # The user's own labels: a bankruptcy in the year after one report precedes every later report.
    failed_in = frame["year"].where(frame["Bankrupt"] == 1).groupby(firms["firm"]).transform("max")
    return {"Filed after a bankruptcy": frame["year"] > failed_in}


def _special_treatment(frame: pd.DataFrame, firms: pd.DataFrame) -> dict[str, pd.Series]:
    """Only a Chinese firm can be under it."""
    unknown = frame["ST"].isna() & firms["chinese"]
    if unknown.any() and not frame["ST"].count():
        raise InputError("To exclude 'ST' firms, the reports or a table must give their short names.", _ADD_A_TABLE)
    return {"ST and *ST firm-years": frame["ST"] == 1, _NO_STATE: unknown}


def _financial(frame: pd.DataFrame, firms: pd.DataFrame) -> dict[str, pd.Series]:
    """A blank industry is the firm's of another year. A firm that has none may be a bank, so it goes too.

    The exception has a Chinese legal name, in which a bank, an insurer or a broker says what it is.
    """
    firm = firms["firm"]
    industry = frame.sort_values("year")["industry"]
    industry = industry.mask(_says("no_industry", industry)).groupby(firm).ffill().groupby(firm).bfill()
    industry = industry.reindex(frame.index).fillna(firms.get("industry", industry))
    industry = industry.mask(_says("no_industry", industry))
    by_name = counts_as_financial(frame["name"]).groupby(firm).transform("any")
    told = industry.notna() | by_name | _says("legal_name", frame["name"]).groupby(firm).transform("any")
    if not told.any():
        raise InputError("To exclude 'financial' firms, a table must give their industry.", _ADD_A_TABLE)
    return {"Financial firms": counts_as_financial(industry) | (industry.isna() & by_name), _NO_INDUSTRY: ~told}


def _says(meaning: str, cells: pd.Series) -> pd.Series:
    return mapped(cells, lambda text: sources().says(meaning, text.strip()), "boolean").fillna(False)
