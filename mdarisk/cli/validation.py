"""`sheet` and `validate`."""

from pathlib import Path
from typing import Annotated

import typer

import mdarisk
from mdarisk.cli.common import OutputFile
from mdarisk.cli.help import Command
from mdarisk.files import beside
from mdarisk.plural import counted

app = typer.Typer()

Scores = Annotated[Path, typer.Argument(metavar="SCORES", help="What `score` wrote.")]
Fields = Annotated[list[str] | None, typer.Option(metavar="A,B", help="Columns of the scores. Default: every field.")]


@app.command(cls=Command)
def sheet(
    scores: Scores,
    output: OutputFile,
    corpus: Annotated[Path | None, typer.Argument(metavar="CORPUS", help="What was scored, for its texts.")] = None,
    n: Annotated[int, typer.Option("--n", "-n", metavar="N", help="Rows to draw.")] = 200,
    field: Fields = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed draws other rows.")] = 0,
) -> None:
    """Draw a blind coding sheet, stratified by the agents' answers. The sampling weights go in its key."""
    drawn = mdarisk.sheet(scores, corpus, n=n, field=",".join(field or ()), seed=seed, output=output)
    strata = counted(drawn.key["stratum"].nunique(), "stratum", "strata")
    print(f"Wrote {output}: {counted(len(drawn.sheet), 'row')} from {strata}, in random order.")
    print("Give each coder a copy, to fill in from the top:")
    for name, hint in drawn.hints.items():
        print(f"  {name}: {hint}")
    print(f"Keep {beside(output, 'key')} from them. Its weights show what the agents said, and `validate` needs them.")


@app.command(cls=Command)
def validate(
    scores: Scores,
    labels: Annotated[
        list[Path], typer.Argument(metavar="LABELS", help="Each coder's sheet, or table with firm_id and year.")
    ],
    label: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="The codes, a column a coder. Default: the field's name.")
    ] = None,
    field: Fields = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="The sheet's key. Default: beside it.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="File to write.")
    ] = None,
) -> None:
    """Compare the agents' answers with coders', and the coders with each other."""
    columns, fields = ",".join(label or ()), ",".join(field or ())
    table = mdarisk.validate(scores, labels, label=columns, field=fields, key=key, output=output)
    weighted = ", weighted to all the scored rows" if table.attrs["facts"]["weighted"] else ""
    for name, rows in table.groupby("field", sort=False):
        against = rows["model"].iloc[0] or "the scores"
        print(f"{name}: {counted(rows['n'].max(), 'labelled row')} against {against}{weighted}, with 95% intervals:")
        print(rows.drop(columns=["model", "field"]).to_string(index=False, na_rep="", float_format="{:.3f}".format))
    if output:
        print(f"Wrote {output}, and {beside(output, 'coded')} to join to a panel for `regress --correct`.")
