"""The files that a screen leaves in its folder."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from mdarisk.files import PathLike
from mdarisk.parallel import Workers
from mdarisk.report.screening.drivers import Drivers
from mdarisk.report.screening.results import Screening
from mdarisk.report.screening.watchlist import watchlist_table
from mdarisk.report.screening.wording import Wording
from mdarisk.tables import check_output, write_table
from mdarisk.text import Language


def check_destination(folder: PathLike | None, inputs: Sequence[object] = ()) -> None:
    if folder is not None:
        for name in ("watchlist.csv", "watchlist.xlsx", "backtest.csv"):
            check_output(Path(folder, name), inputs)


def deliver(screening: Screening, language: Language, folder: Path | None, workers: Workers) -> pd.DataFrame:
    """The watchlist. With a `folder`, it is written there with the report, the questions and the backtest."""
    say = Wording(language)
    drivers = Drivers(screening.ranks, say)
    watchlist = watchlist_table(screening, drivers, say)
    if folder is None:
        return watchlist

    from mdarisk.report.screening.dossier import Dossiers
    from mdarisk.report.screening.letter import write_letter
    from mdarisk.report.screening.page import write_page

    notices = [notice[language] for notice in screening.notices]
    dossiers = list(Dossiers(screening, drivers, say).compile(workers))
    write_table(watchlist, folder / "watchlist.csv")
    write_table(watchlist, folder / "watchlist.xlsx")
    write_page(folder / "report.html", screening, dossiers, drivers, say)
    write_letter(folder / "questions.docx", dossiers, notices, say)
    if screening.ranks.fitted and (backtest := screening.ranks.fitted.backtest):
        marks = {"notice": " ".join(notices)} if notices else {}
        write_table(backtest.table().assign(**marks), folder / "backtest.csv")
    else:
        (folder / "backtest.csv").unlink(missing_ok=True)
    return watchlist
