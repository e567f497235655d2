"""`score` and `cache`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import mdarisk
from mdarisk.cli.agent_options import Cache, DryRun, Models, Tasks, with_agent_options
from mdarisk.cli.common import finish
from mdarisk.cli.help import Command, Group
from mdarisk.errors import InputError, warn
from mdarisk.plural import counted

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()
cache_app = typer.Typer(
    cls=Group, help="Move paid answers between machines, as a replication package.", no_args_is_help=True
)
app.add_typer(cache_app, name="cache")

Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="File to write.")]


@app.command(cls=Command)
@with_agent_options
def score(
    corpus: Annotated[Path, typer.Argument(metavar="CORPUS", help="A table with firm_id, year and text.")],
    output: Output = None,
    model: Models = None,
    task: Tasks = None,
    temperature: Annotated[float | None, typer.Option(metavar="T", help="Default: 0.7.")] = None,
    max_tokens: Annotated[
        int | None, typer.Option(metavar="TOKENS", help="Room for a reply at the first try. Default: 1024.")
    ] = None,
    timeout: Annotated[float | None, typer.Option(metavar="SECONDS", help="For one call. Default: 600.")] = None,
    patience: Annotated[float | None, typer.Option(metavar="SECONDS", help="For an outage. Default: 1800.")] = None,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Have several agents score each MD&A's tone, or answer your own tasks. Their votes go in a second table."""
    if output is None and not dry_run:
        raise InputError("Say where to write the scores, as in -o scores.csv.")
    options |= {"temperature": temperature, "max_tokens": max_tokens, "timeout": timeout, "patience": patience}
    table = mdarisk.score(corpus, output=output, model=model, task=task, dry_run=dry_run, **options)
    if dry_run or output is None:
        return print_forecast(table)
    print_run(table.attrs["facts"])
    if (table["model"] == "none").all():
        return print(f"No agents were asked, so the scores are empty. Wrote {output}")
    finish(table, output)


@cache_app.command("export", cls=Command)
def export_cache(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="JSON Lines file to write.")] = None,
    output: Output = None,
    cache: Cache = None,
) -> None:
    """Write every cached answer to a file. It holds replies and hashes, and no key or whole filing."""
    from mdarisk.files import existing
    from mdarisk.llm.cache import Cache as AnswerCache

    if (target := file or output) is None:
        raise InputError("Name the file to write, as in `mdarisk cache export answers.jsonl`.")
    written = AnswerCache(cache and existing(cache)).export(target)
    print(f"Wrote {counted(written, 'answer')} to {target}")


@cache_app.command("import", cls=Command)
def import_cache(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `cache export` wrote.")], cache: Cache = None
) -> None:
    """Add a file's answers to the cache, for `score --offline`."""
    from mdarisk.llm.cache import Cache as AnswerCache

    new, known, different = AnswerCache(cache).absorb(file)
    print(f"Imported {counted(new, 'record')}; {counted(known, 'was', 'were')} already there.")
    if different:
        cause = f"{counted(different, 'differs', 'differ')} from the answers already here, which stay."
        warn(cause, "To replicate, import into a new {cache}.")


def print_run(facts: dict[str, Any]) -> None:
    if facts["mock"]:
        print("These are mock answers. They say nothing about the texts.")
    if facts["summary"]:
        print(f"{facts['summary']}; {facts['tokens']['input']:,} tokens in, {facts['tokens']['output']:,} out.")
    for name, model in facts["models"].items():
        if name.lower().startswith("embedded"):
            print("The embedded agents are small classifiers on this machine, not an LLM.")
        for reason in facts["failed_votes"].keys() & model.get("first_complaints", {}).keys():
            print(f"{name}, {reason}: {model['first_complaints'][reason]}")
    if alphas := [f"{name} {value:.2f}" for name, value in facts["alpha"].items() if value is not None]:
        print(f"Agreement between agents (Krippendorff's alpha): {', '.join(alphas)}")
    if facts["failed_votes"]:
        print("Agents that gave no vote: " + ", ".join(f"{n:,} {why}" for why, n in facts["failed_votes"].items()))
    if "not in the cache" in facts["failed_votes"]:
        print("A replay needs the first run's texts, --model, --base-url, --temperature, --context, --task and --mask.")
    if facts["unmasked"]:
        print("Masking left, in so many texts: " + ", ".join(f"{word} {n:,}" for word, n in facts["unmasked"].items()))
    if facts["quotes_dropped"]:
        print(f"Dropped {counted(facts['quotes_dropped'], 'quotation')} that the filings do not hold.")


def print_forecast(table: "pd.DataFrame") -> None:
    print("Dry run: nothing was sent." + (" No LLM is named, so a run makes no calls and has no cost." * table.empty))
    for row in table.to_dict("records"):
        priced = row["cost"] is not None and row["cost"] >= 0
        hours, minutes = divmod(round(row["seconds"] / 60), 60)
        stage = f"{row['stage'].capitalize()}: " if "stage" in row else ""
        agents, cached = counted(row["agents"], "agent"), counted(row["cached_answers"], "answer")
        print(f"{stage}{row['model']}, {agents}, {cached} already cached")
        print(f"  calls   {row['calls']:,}")
        print(f"  tokens  about {row['input_tokens']:,} in and {row['output_tokens']:,} out")
        if priced:
            print(f"  cost    about {row['cost']:,.4f}; {row['most_cost']:,.4f} with full replies and no prefix cached")
        else:
            print("  cost    unknown: give --price IN,OUT for a million tokens")
        time = f"{hours} h {minutes} min" if hours else f"{minutes} min"
        print(f"  time    about {time}" if hours or minutes else "  time    under a minute")
    if len(table) > 1 and table["cost"].notna().all():
        print(f"In all: about {table['cost'].sum():,.4f}; {table['most_cost'].sum():,.4f} with full replies")
    if not table.empty and table["cost"].notna().any():
        print("Costs are in US dollars, or in the currency of your --price.")
