"""`mdarisk screen`."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from mdarisk.cli.agent_options import DryRun, Models, Tasks, with_agent_options
from mdarisk.cli.agents import print_forecast
from mdarisk.cli.common import OutputFolder, finish
from mdarisk.cli.help import Command

app = typer.Typer()

SHOWN = 10
_REPEATABLE = ("--train", "--data", "--earlier", "--reviews", "--task", "--model")


class _Screen(Command):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """In `reports/ --reviews a.json b.json`, the second file would silently count among the reports to rank."""
        for start, (option, first, second) in enumerate(zip(args, args[1:], args[2:], strict=False)):
            if option in _REPEATABLE and not second.startswith("-") and self._has_paths(args[:start]):
                ctx.fail(
                    f"{option} takes one value. Repeat it, as in {option} {first} {option} {second}. "
                    f"To rank {second}, put it before the options."
                )
        return super().parse_args(ctx, args)

    def _has_paths(self, args: list[str]) -> bool:
        with_values = {flag for one in self.params if not getattr(one, "is_flag", True) for flag in one.opts}
        return any(not word.startswith("-") and last not in with_values for last, word in pairwise(["", *args]))


@app.command(cls=_Screen)
@with_agent_options
def screen(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH", help="Reports, folders or zips of them, a corpus or a table of figures."),
    ],
    output: OutputFolder,
    train: Annotated[
        list[Path] | None,
        typer.Option(metavar="LABELLED", help="Filings whose outcome is known. Risk is then a probability."),
    ] = None,
    y: Annotated[str | None, typer.Option("--y", metavar="COL", help="The 0/1 outcome, in --train or --data.")] = None,
    fitted: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Reuse the screen.npz that a run with --train saved.")
    ] = None,
    data: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="Firm data or events, as `panel` takes them. Repeatable.")
    ] = None,
    column_map: Annotated[
        Path | None, typer.Option("--map", metavar="YAML", help="Column maps for --data, as `panel` takes them.")
    ] = None,
    earlier: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Earlier filings, not ranked: for past figures and tone, and what is new."),
    ] = None,
    reviews: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Reviews that the report exported. Dismissed findings stop counting. Repeatable."
        ),
    ] = None,
    base_rate: Annotated[
        str | None,
        typer.Option(metavar="RATE", help="The outcome's true rate, such as 0.05 or 5%. Default: the history's."),
    ] = None,
    predictors: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="The firm data to use. Default: every numeric column that is safe."),
    ] = None,
    concern: Annotated[
        str | None,
        typer.Option(metavar="distress|misconduct", help="What to rank by. Default: misconduct in China, or distress."),
    ] = None,
    top: Annotated[int, typer.Option(min=0, metavar="N", help="How many filings get a full dossier.")] = 100,
    language: Annotated[
        str | None, typer.Option(metavar="zh|en", help="Of the report. Default: most filings'.")
    ] = None,
    model: Models = None,
    task: Tasks = None,
    score_only: Annotated[
        bool, typer.Option("--score-only", help="Have the LLM score, and neither review the flags nor draft dossiers.")
    ] = False,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Rank filings by risk, and write a watchlist and a report with the reasons."""
    from mdarisk.files import read_yaml
    from mdarisk.screening.verb import screen as run

    watchlist = run(
        paths,
        output=output,
        train=train,
        y=y,
        fitted=fitted,
        data=data,
        tables=read_yaml(column_map) if column_map else None,
        earlier=earlier,
        reviews=reviews,
        base_rate=base_rate,
        predictors=predictors,
        concern=concern,
        top=top,
        language=language,
        model=model,
        task=task,
        score_only=score_only,
        dry_run=dry_run,
        **options,
    )
    if dry_run:
        return print_forecast(watchlist)
    for notice in watchlist.attrs["facts"]["notices"]:
        print(notice)
    if len(ranked := watchlist.dropna(subset="rank")):
        is_index = (ranked["risk_kind"] == "index").any()
        print("Rank  Index (0 to 1, not a probability)" if is_index else "Rank   Risk")
        for row in ranked.head(SHOWN).astype(object).fillna("").itertuples():
            firm = " ".join(f"{row.firm_id} {row.year} {row.name}".split()) or row.source
            flags = f"  [{row.flags}]" if row.flags else ""
            flags += "  (new)" if row.new else ""
            print(f"{row.rank:4}  {row.risk:5.{'3f' if is_index else '0%'}}  {firm}{flags}")
    if new := watchlist.attrs["facts"]["new"]:
        print(f"New since the last run: {new:,}.")
    finish(watchlist, output / "report.html", "filing")
    print("Beside it are watchlist.xlsx, watchlist.csv and questions.docx.")
