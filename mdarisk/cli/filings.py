"""`extract` and `fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from mdarisk.cli.common import Cluster, Jobs, OutputFile, finish

app = typer.Typer()


@app.command()
def extract(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Reports, or folders or zips of them.")],
    output: OutputFile,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Find the MD&A in Chinese annual reports and US 10-Ks, and write a corpus."""
    from mdarisk.filings.extract import extract_to

    corpus = extract_to(paths, output, jobs=jobs, cluster=cluster)
    finish(corpus, output)
    usable = corpus[corpus["status"] == "ok"]
    if superseded := usable["superseded"].sum():
        print(f"{superseded:,} of the ok rows are later versions of a firm-year. Later stages leave them out.")
    if unknown := usable[["firm_id", "year"]].isna().any(axis="columns").sum():
        print(f"{unknown:,} of the ok rows lack a firm or a year. Name such files like 600000_2021.txt.")
