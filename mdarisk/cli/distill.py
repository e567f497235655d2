"""The `distill` command."""

from pathlib import Path
from typing import Annotated

import typer

from mdarisk.cli.common import Cluster, Jobs

app = typer.Typer()


@app.command()
def distill(
    corpus: Annotated[Path, typer.Argument(help="Table with firm_id, year and text.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="File to write, such as heads.safetensors.")],
    scores: Annotated[
        Path | None, typer.Argument(help="An LLM's scores for some of the corpus, from `mdarisk score`.")
    ] = None,
    model: Annotated[list[str] | None, typer.Option(help="Without SCORES, the LLM to ask: provider/model.")] = None,
    sample: Annotated[int, typer.Option(help="How many documents to ask it about.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Picks the sample.")] = 0,
    agents: Annotated[int | None, typer.Option(help="LLM agents to ask, and heads to fit. Default: 3.")] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="Send the provider's requests here.")] = None,
    cache: Annotated[Path | None, typer.Option(metavar="DIR", help="Where answers and vectors are kept.")] = None,
    budget: Annotated[float | None, typer.Option(metavar="AMOUNT", help="Stop before spending more.")] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Teach the embedded agents to score as an LLM does, from its answers for a sample."""
    from mdarisk.multisenti.embedded.distill import distill

    options = {"model": model, "agents": agents, "base_url": base_url, "cache": cache, "budget": budget}
    table = distill(corpus, scores, output=output, sample=sample, seed=seed, jobs=jobs, cluster=cluster, **options)
    print(f"Agreement with {table['teacher'][0]}, on firms held out of the fit:")
    print(table.drop(columns="teacher").to_string(index=False, float_format="{:.3f}".format, na_rep=""))
    print(f"Wrote {output}. Use it as --model embedded/{output}")
