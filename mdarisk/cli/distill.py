"""The `distill` command."""

from pathlib import Path
from typing import Annotated, Any

import typer

import mdarisk
from mdarisk.cli.agent_options import with_agent_options
from mdarisk.cli.help import Command

app = typer.Typer()


@app.command(cls=Command)
@with_agent_options
def distill(
    corpus: Annotated[Path, typer.Argument(metavar="CORPUS", help="Table with firm_id, year and text.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="File to write, such as heads.safetensors.")
    ],
    scores: Annotated[
        Path | None,
        typer.Argument(metavar="SCORES", help="An LLM's scores for some of the corpus, from `mdarisk score`."),
    ] = None,
    model: Annotated[
        list[str] | None, typer.Option(metavar="M", help="Without SCORES, the LLM to ask: provider/model.")
    ] = None,
    sample: Annotated[int, typer.Option(metavar="N", help="How many documents to ask it about.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, metavar="N", help="Picks the sample.")] = 0,
    **options: Any,
) -> None:
    """Teach the embedded agents to score as an LLM does, from its answers for a sample."""
    table = mdarisk.distill(corpus, scores, output=output, model=model, sample=sample, seed=seed, **options)
    print(f"Agreement with {table['teacher'][0]}, on firms held out of the fit:")
    print(table.drop(columns="teacher").to_string(index=False, float_format="{:.3f}".format, na_rep=""))
    print(f"Wrote {output}. Use it as --model embedded/{output}")
