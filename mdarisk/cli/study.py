"""`demo`, `init` and `run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mdarisk.cli.common import Cluster, Jobs, OutputFolder
from mdarisk.cli.help import Command
from mdarisk.cli.panel import show_tables

if TYPE_CHECKING:
    import pandas as pd

    from mdarisk.study.runner import StudyResult

app = typer.Typer()


@app.command(cls=Command)
def demo(
    output: OutputFolder = Path("mdarisk-demo"),
    model: Annotated[str, typer.Option(metavar="M", help="embedded, mock, none or PROVIDER/MODEL.")] = "embedded",
    jobs: Jobs = None,
) -> None:
    """Run a small made-up study, from annual reports to tables and a watchlist."""
    from mdarisk.study.demo import NOTICE, demo
    from mdarisk.study.demo.firms import PLANTED

    result = demo(output, model=model, jobs=jobs)
    effects = ", ".join(f"{name} {effect:+g}" for name, effect in PLANTED.items())
    _show(result, f"{NOTICE}\nPlanted log odds: {effects}, all else 0. Tone is the true share of good news.\n")


@app.command(cls=Command)
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="Folder for the study.")],
    study: Annotated[str, typer.Option(metavar="misconduct|bankruptcy|ratios", help="Which paper.")] = "misconduct",
) -> None:
    """Start a study from a commented study file."""
    from mdarisk.study.templates import init

    path = init(folder, study)
    print(f"Wrote {path}. Its comments say where your files go. Then: mdarisk run {path}")


@app.command(cls=Command)
def run(
    study: Annotated[Path, typer.Argument(metavar="STUDY", help="The study file that `init` wrote, or its folder.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", file_okay=False, metavar="DIR", help="Default: the study file's `output`."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Price the study and all its variants, and stop.")] = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Run a study, redoing only the stages whose settings or inputs have changed."""
    from mdarisk.panels.result import TableRead
    from mdarisk.study.runner import run

    result = run(study, output=output, jobs=jobs, cluster=cluster, dry_run=dry_run)
    if result.forecast is not None:
        return _show_forecast(result.forecast)
    tables = result.facts.get("panel", {}).get("tables", [])
    show_tables([TableRead(**one) for one in tables if Path(one["table"]).name not in ("scores.csv", "features.csv")])
    _show(result)


def _show_forecast(table: "pd.DataFrame") -> None:
    from mdarisk.analysis.paper.tables import print_tables
    from mdarisk.study.forecast import forecast_table

    print("Dry run: nothing was sent.")
    if table.empty:
        return print("No LLM is named, so a run makes no calls and has no cost.")
    print_tables([forecast_table(table)])


def _show(result: "StudyResult", closing: str = "") -> None:
    from mdarisk.analysis.paper.tables import print_tables

    print_tables(result.tables)
    print()
    said: dict[str, int] = {}
    for stage in ("extract", "features", "score"):
        facts = result.facts.get(stage, {})
        failed = {why: n for why, n in facts.get("dropped", facts.get("status", {})).items() if why != "ok"}
        failed, said = {why: n for why, n in failed.items() if said.get(why) != n}, said | failed
        if failed:
            print(f"{stage}: rows left empty: {', '.join(f'{n:,} {why}' for why, n in failed.items())}")
    if why := result.facts["analysis"].get("table8", {}).get("not_fitted"):
        print(f"There is no Table 8. {why}")
    print(f"{closing}Tables and figures: {result.folder}")
    if result.report:
        print(f"Screening report: {result.report}")
