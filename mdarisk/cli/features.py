"""`features`, and `lexicon` for the word lists that it counts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

import mdarisk
from mdarisk.cli.agent_options import DryRun, with_agent_options
from mdarisk.cli.agents import print_forecast, print_run
from mdarisk.cli.common import OutputFile, finish
from mdarisk.cli.help import Command, Group
from mdarisk.errors import RunStopped
from mdarisk.files import beside
from mdarisk.plural import counted

if TYPE_CHECKING:
    from mdarisk.measures.lexicons.lexicon import Lexicon

app = typer.Typer()
lexicons = typer.Typer(cls=Group, help="Add, fetch and inspect word lists.", no_args_is_help=True)
app.add_typer(lexicons, name="lexicon")

Lexicons = Annotated[
    list[str] | None,
    typer.Option(
        metavar="A,B",
        help="Names (stress, stress_paper, lm, jiang, liwc, your own) or files, or none. "
        "Default: those of each text's language.",
    ),
]


@app.command(cls=Command)
@with_agent_options
def features(
    corpus: Annotated[Path, typer.Argument(metavar="CORPUS", help="A table with firm_id, year, and text or figures.")],
    output: OutputFile,
    lexicon: Lexicons = None,
    flags_from: Annotated[
        Literal["report", "mda"],
        typer.Option(metavar="report|mda", help="Raise flags from the whole report, or from its MD&A alone."),
    ] = "report",
    model: Annotated[
        list[str] | None,
        typer.Option(metavar="M", help="Have LLM agents review the flags: PROVIDER/MODEL or mock. Default: rules."),
    ] = None,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Count lexicons, raise red flags, test the figures, and measure style and change since last year."""
    table = mdarisk.features(
        corpus, output=output, lexicon=lexicon, flags_from=flags_from, model=model, dry_run=dry_run, **options
    )
    if dry_run:
        return print_forecast(table)
    only_flags = (table["status"] != "ok") & table.filter(regex="^(flags_raised|test_)").notna().any(axis="columns")
    finish(table.assign(status=table["status"].mask(only_flags, "ok")), output)
    if only_flags.any():
        print(f"Of the ok rows, {counted(only_flags.sum(), 'has', 'have')} no MD&A, and so only flags and ratios.")
    facts = table.attrs["facts"]
    for name, record in facts["lexicons"].items():
        print(f"Lexicon {name}: {record['edition']}")
    if "flags_status" in table:
        print_run(facts["flags"])
        if table["flags_raised"].isna().all():
            raise RunStopped(f"The agents gave no verdict on any filing. See flags_status in {output}.")
    print(f"{(table['flags_raised'] > 0).sum():,} with a red flag. The findings are in {beside(output, 'flags')}")


@lexicons.command("list", cls=Command)
def list_lexicons() -> None:
    """List the lexicons, and whether each is on this machine."""
    from mdarisk.measures.lexicons import library, selection

    for name in selection.known_names():
        absent = "not added: liwc_style is used" if name == "liwc" else "not fetched yet: it arrives on first use"
        print(_summary(found) if (found := library.find(name)) else f"{name:<14}{absent}")


@lexicons.command(cls=Command)
def show(name: Annotated[str, typer.Argument(metavar="NAME", help="A lexicon's name, or a file.")]) -> None:
    """Print a lexicon's edition, terms and words."""
    from mdarisk.measures.lexicons import library, selection

    lexicon = selection.obtain(name)
    print(f"{_summary(lexicon)}\nSource: {lexicon.source}\nTerms: {lexicon.terms or 'your own'}")
    for heading, entries in library.listing(lexicon).items():
        print(f"\n{heading} ({len(entries):,}): {', '.join(entries)}")


@lexicons.command(cls=Command)
def add(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The authors' own file, a LIWC .dic, or your list.")],
    name: Annotated[
        str | None, typer.Option(metavar="NAME", help="Starts its columns' names. Default: from the file.")
    ] = None,
    language: Annotated[
        Literal["zh", "en"] | None, typer.Option(metavar="zh|en", help="Default: from its words.")
    ] = None,
) -> None:
    """Keep a word list. Later runs count it in every text of its language."""
    lexicon = mdarisk.add_lexicon(file, name, language)
    print(f"Added {_summary(lexicon)}")
    print(
        "Columns:", ", ".join(f"{lexicon.name}_{name} ({len(words):,})" for name, words in lexicon.categories.items())
    )
    if lexicon.terms:
        print(f"Terms: {lexicon.terms}")


@lexicons.command(cls=Command)
def fetch(
    names: Annotated[list[str] | None, typer.Argument(metavar="NAME", help="Default: jiang and lm.")] = None,
    again: Annotated[bool, typer.Option("--again", help="Replace the copy on this machine.")] = False,
) -> None:
    """Download the published lexicons now, for a later run without a network."""
    from mdarisk.measures.lexicons import selection, sources

    for name in names or sources.published():
        print(_summary(selection.fetch(name, again=again)))


@lexicons.command(cls=Command)
def remove(name: Annotated[str, typer.Argument(metavar="NAME", help="As `lexicon list` shows it.")]) -> None:
    """Delete a lexicon that was added or fetched."""
    from mdarisk.measures.lexicons import library

    library.remove_lexicon(name)
    print(f"Removed {name}")


def _summary(lexicon: "Lexicon") -> str:
    entries = len({entry for found in lexicon.categories.values() for entry in found})
    return f"{lexicon.name:<13} {'+'.join(lexicon.languages):<6}{entries:>6,} entries  {lexicon.edition}"
