"""The files that a screen leaves in its folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote

import pandas as pd

from mdarisk.analysis.inputs import marked
from mdarisk.files import is_above_home, shareable
from mdarisk.parallel import Workers
from mdarisk.screening.report.dossier import Dossiers
from mdarisk.screening.report.letter import Letters
from mdarisk.screening.report.page import Page
from mdarisk.screening.report.screening import Screening
from mdarisk.tables import write_table

WATCHLIST = "watchlist.csv"
SCREEN_FILES = (WATCHLIST, "watchlist.xlsx", "report.html", "questions.docx")
FITTED_FILES = ("screen.npz", "backtest.csv")
_WORTH_A_PROCESS = 10_000
"""A workbook of this many rows takes longer to write than a worker takes to start."""


@dataclass(frozen=True)
class Destination:
    """Files are written in `scratch` and end up in `folder`. The reports that they cite are sought near `inputs`."""

    folder: Path
    scratch: Path
    inputs: Sequence[Path] = ()

    def original(self, source: str | None) -> str | None:
        """A web address as it is, or the way to a PDF that exists. A local HTML filing would run its own markup."""
        if not source or source.startswith(("https://", "http://")):
            return source
        if not source.lower().endswith(".pdf"):
            return None
        starts = dict.fromkeys([Path.cwd(), *(start for path in self.inputs for start in path.absolute().parents)])
        file = next((start / source for start in starts if os.path.isfile(start / source)), None)  # noqa: PTH113
        if file is None:
            return None
        file, folder = file.resolve(), self.folder.resolve()
        if file.anchor != folder.anchor or is_above_home(Path(os.path.commonpath([file, folder]))):
            return None  # the way would spell out an absolute path
        return quote(Path(os.path.relpath(file, folder)).as_posix())


def deliver(screening: Screening, watchlist: pd.DataFrame, destination: Destination, workers: Workers) -> None:
    folder, fitted = destination.scratch, screening.ranks.fitted
    shared = watchlist.assign(source=watchlist["source"].map(shareable, na_action="ignore"))
    write_table(shared, folder / WATCHLIST)
    writers = workers if len(shared) > _WORTH_A_PROCESS else Workers(1)
    with writers.meanwhile(partial(write_table, shared, folder.absolute() / "watchlist.xlsx")):
        page, letters = Page(screening, folder, cache(destination.original)), Letters(screening)
        for dossier in Dossiers(screening).compile(workers):
            page.add(dossier)
            letters.add(dossier)
        page.write()
        letters.write(folder / "questions.docx")
    if fitted and fitted.backtest:
        write_table(marked(fitted.backtest.table(), " ".join(screening.marks)), folder / "backtest.csv")
    if fitted and screening.is_new:
        replace(fitted, notices=screening.notices).save(folder / "screen.npz")
