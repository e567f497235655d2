"""The `compare` stage: do more features predict better, out of time?"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from pydantic import Field

from mdarisk.errors import RunStopped, warn
from mdarisk.files import PathLike
from mdarisk.manifest import write_manifest
from mdarisk.options import Names, Options
from mdarisk.parallel import Workers
from mdarisk.predict.comparison import Comparison
from mdarisk.predict.labelled import Labelled
from mdarisk.predict.options import CompareOptions
from mdarisk.report.comparisons import gains_figure, gains_table, performance_table, ranking_table, roc_figure
from mdarisk.report.export import save_tables
from mdarisk.report.tables import PaperTable
from mdarisk.study.analysis import check_folder, columns, keyed, marked, mock_notice, remove_stale
from mdarisk.tables import Table, read_table, write_table

RESULTS = ("metrics", "gains", "runs", "predictions")


class Question(Options):
    """What to predict, and from what. The first of `sets` is the baseline, and each lists all of its columns."""

    y: str
    sets: dict[str, Annotated[Names, Field(min_length=1)]] = Field(min_length=1)
    firm: str = "firm_id"
    year: str = "year"


def compare(
    panel: Table,
    *,
    y: str,
    sets: Mapping[str, str | Sequence[str]],
    firm: str = "firm_id",
    year: str = "year",
    seeds: int = 5,
    output: PathLike | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    **more: Any,
) -> pd.DataFrame:
    """The test metrics of each classifier on each feature set, and of the naive baselines.

    `more` takes the other fields of `CompareOptions`.
    """
    question = Question.of({"y": y, "sets": sets, "firm": firm, "year": year})
    options = CompareOptions.of({"seeds": seeds, **more})
    return compare_with_tables(panel, question, options, output, Workers(jobs, cluster))[0]


def compare_with_tables(
    panel: Table, question: Question, options: CompareOptions, output: PathLike | None, workers: Workers
) -> tuple[pd.DataFrame, list[PaperTable]]:
    """The metrics, and the paper tables that were saved in `output`, if it is given."""
    check_folder(output, RESULTS, panel)
    frame = read_table(panel, ids=[question.firm])
    found, notice = compare_sets(frame, question, options, workers), mock_notice(frame)
    metrics = marked(found.metrics, notice)
    metrics.attrs["facts"] = facts = found.facts() | ({"notice": notice} if notice else {})
    if output is None:
        return metrics, []
    tables = [performance_table(found), ranking_table(found)]
    save_results(found, output, notice)
    roc_figure(found, output, notice=notice)
    if len(found.gains):
        tables.append(gains_table(found))
        gains_figure(found, output, notice=notice)
    else:
        remove_stale(output, "gains")
    tables = [table.noting(notice) for table in tables]
    save_tables(tables, output)
    write_manifest(output, "compare", facts, [panel])
    return metrics, tables


def compare_sets(frame: pd.DataFrame, question: Question, options: CompareOptions, workers: Workers) -> Comparison:
    """Run the grid, and warn of whatever weakens its figures."""
    frame, y, firm, year = keyed(frame, question.y, question.firm, question.year)
    sets = {label: columns(frame, names) for label, names in question.sets.items()}
    options = options.model_copy(update={"categorical": columns(frame, options.categorical)})
    features = list(dict.fromkeys(name for names in sets.values() for name in names))
    rows = Labelled.of(frame, y, features, firm, year, options)
    found = Comparison.run(rows, sets, options, workers)
    if len(found.failures) == len(sets) * len(options.classifiers):
        raise RunStopped(f"No classifier could be fitted. {' '.join(found.cautions)}")
    for caution in found.cautions:
        warn(caution)
    return found


def save_results(found: Comparison, folder: PathLike, notice: str = "") -> None:
    """Write `metrics.csv`, `gains.csv`, `runs.csv` and `predictions.csv`."""
    for name, table in zip(RESULTS, (found.metrics, found.gains, found.runs, found.predictions()), strict=True):
        write_table(marked(table, notice), Path(folder, f"{name}.csv"))
