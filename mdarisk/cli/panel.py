"""`mdarisk panel`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mdarisk.cli.common import OutputFile
from mdarisk.cli.help import Command
from mdarisk.plural import counted

if TYPE_CHECKING:
    from mdarisk.panels.result import PanelSummary, TableRead

app = typer.Typer()


def _text(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help)


@app.command(cls=Command)
def panel(
    corpus: Annotated[Path, typer.Argument(metavar="CORPUS", help="The corpus, or any table of firm-years.")],
    output: OutputFile,
    data: Annotated[
        list[Path] | None,
        typer.Argument(metavar="DATA", help="Scores, features, firm data and events: tables, folders and zips."),
    ] = None,
    controls: Annotated[
        str | None, _text("NAMES", "Extra controls, such as ROA, SOE, Age, Big4 or AltmanZ; or scores; or all.")
    ] = None,
    keep: Annotated[str | None, _text("COLUMNS", "More columns to take from a vendor's tables or the corpus.")] = None,
    years: Annotated[str | None, _text("FIRST-LAST", "Keep only these fiscal years.")] = None,
    exclude: Annotated[
        str | None, _text("NAMES", "Drop any of: financial, delisted, ST, no_text, after_bankruptcy.")
    ] = None,
    require: Annotated[str | None, _text("COLUMNS", "Drop rows in which one of these is missing.")] = None,
    outcome: Annotated[str | None, _text("NAME", "What your own event table records, such as Bankrupt.")] = None,
    events_from: Annotated[str | None, _text("DATE", "The day or year from which the events are complete.")] = None,
    events_to: Annotated[str | None, _text("DATE", "The day or year to which the events are complete.")] = None,
    window: Annotated[str | None, _text("RULE", "after_filing or next_year. Not for Misconduct.")] = None,
    next_report: Annotated[
        str | None, _text("FLAGS", "Red flags whose presence in the next report is an outcome, such as restatement.")
    ] = None,
    types: Annotated[
        str | None, _text("NAMES", "Misconduct by type: accounting, disclosure, tunnelling, trading, or a code.")
    ] = None,
    column_map: Annotated[
        Path | None, typer.Option("--map", metavar="YAML", help="Column maps, as under `tables:` in a study file.")
    ] = None,
) -> None:
    """Join each firm-year to its measures, its controls and what happened next."""
    from mdarisk import panels
    from mdarisk.files import read_yaml

    options = {
        **{"controls": controls, "keep": keep, "years": years, "exclude": exclude, "require": require},
        **{"outcome": outcome, "events_from": events_from, "events_to": events_to, "window": window},
        **{"next_report": next_report, "types": types},
        "tables": read_yaml(column_map) if column_map else None,
    }
    settings = panels.PanelOptions.of({name: value for name, value in options.items() if value})
    made = panels.make_panel(corpus, data or [], settings, output)
    _show(made.summary)
    firms = counted(made.table["firm_id"].nunique(), "firm")
    print(f"\n{counted(len(made.table), 'firm-year')} of {firms}. Wrote {output}")


def show_tables(tables: "list[TableRead]") -> None:
    """What each table was taken for, and how much of the corpus it matched."""
    for table in tables:
        left_out = "".join(f", {count:,} {reason} left out" for reason, count in (table.left_out or {}).items())
        extent = ""
        if table.rows is not None:
            extent = f", {counted(table.rows, 'row')}{left_out}; matches {counted(table.matched or 0, 'firm-year')}"
        print(f"{table.table}\n  {table.read_as}{extent}")
        if table.unused:
            print(f"  not taken without `keep`: {', '.join(table.unused[:6])}{', …' if table.unused[6:] else ''}")


def _show(summary: "PanelSummary") -> None:
    show_tables(summary.tables)
    if summary.overlaps:
        print(f"\n{'Controls that the corpus gives too':<44}{'in both':>9}{'differ':>10}{'filled':>10}")
    for name, overlap in summary.overlaps.items():
        print(f"  {name:<42}{overlap.compared:>9,}{overlap.disagree:>10,}{overlap.filled:>10,}")
    if summary.outcomes:
        print("\nOutcomes")
    for name, rule in summary.outcomes.items():
        counts = summary.outcome_counts[name]
        print(f"  {name} ({counts.labelled:,} labelled, {counts.positive:,} above 0): {rule}")
    print(f"\n{'Sample selection':<44}{'dropped':>9}{'rows':>10}")
    for step in summary.sample:
        dropped = f"{step.dropped:,}" if step in summary.sample[1:-1] else ""
        print(f"  {step.step:<42}{dropped:>9}{step.rows:>10,}")
