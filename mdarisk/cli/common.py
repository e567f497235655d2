"""Options and closing lines that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mdarisk.errors import RunStopped
from mdarisk.plural import counted

if TYPE_CHECKING:
    import pandas as pd

OutputFile = Annotated[
    Path,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Table to write: .csv, .xlsx, .parquet, .jsonl or .dta.", dir_okay=False
    ),
]
OutputFolder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Folder to write.", file_okay=False)]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes to use. Default: one a core.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")]


def finish(table: "pd.DataFrame", output: Path, unit: str = "row") -> None:
    """Print how many rows are `ok` and why the others are not. With none `ok`, the command has failed."""
    counts = table["status"].value_counts()
    print(f"{counts.get('ok', 0):,} of {counted(len(table), unit)} ok. Wrote {output}")
    for reason, count in counts.drop("ok", errors="ignore").head(20).items():
        print(f"  {count:,} {reason}")
    if "ok" not in counts:
        raise RunStopped(f"No row is usable. The status column of {output} gives each reason.")
