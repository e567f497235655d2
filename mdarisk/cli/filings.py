"""`extract` and `fetch`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import mdarisk
from mdarisk.cli.common import Cluster, Jobs, OutputFile, OutputFolder, finish
from mdarisk.cli.help import Command, Group
from mdarisk.plural import counted

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()
fetch = typer.Typer(
    cls=Group,
    help="Download annual reports by firm and fiscal year, and the firms' public events.",
    no_args_is_help=True,
)
app.add_typer(fetch, name="fetch")

Years = Annotated[str, typer.Option(metavar="YEARS", help="Fiscal years: 2020, 2015-2020 or 2018,2020.")]
Events = Annotated[bool, typer.Option(help="Also list what happened to the firms, as outcomes for a study.")]
BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="Ask this mirror in place of the archive.")]


@app.command(cls=Command)
def extract(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Reports, or folders or zips of them.")],
    output: OutputFile,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Read Chinese annual reports and US 10-Ks into a corpus: the MD&A, other sections, audit and figures."""
    from mdarisk.filings.extract import extract_to

    corpus = extract_to(paths, output, jobs=jobs, cluster=cluster)
    finish(corpus, output)
    usable = corpus[corpus["status"] == "ok"]
    if superseded := usable["superseded"].sum():
        print(f"Later stages leave out {counted(superseded, 'ok row')}: the firm-year has an earlier version.")
    if unknown := usable[["firm_id", "year"]].isna().any(axis="columns").sum():
        print(f"The firm or the year is unknown in {counted(unknown, 'ok row')}. Name such files like 600000_2021.txt.")


@fetch.command(cls=Command)
def cninfo(
    firms: Annotated[list[str], typer.Argument(metavar="FIRM", help="Stock codes, or a file that lists them.")],
    years: Years,
    output: OutputFolder,
    events: Events = True,
    base_url: BaseUrl = None,
) -> None:
    """Download A-share annual reports from Cninfo, and list sanctions, investigations and inquiry letters."""
    table = mdarisk.fetch_cninfo(firms, years, output=output, events=events, base_url=base_url)
    _finish_download(table, output, "cninfo")


@fetch.command(cls=Command)
def edgar(
    firms: Annotated[list[str], typer.Argument(metavar="FIRM", help="CIKs or tickers, or a file that lists them.")],
    years: Years,
    output: OutputFolder,
    events: Events = True,
    user_agent: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Your name and email address, as the SEC requires. Default: SEC_USER_AGENT."),
    ] = None,
    base_url: BaseUrl = None,
) -> None:
    """Download 10-K submissions from the SEC's EDGAR, and list bankruptcies and other events from the 8-Ks."""
    table = mdarisk.fetch_edgar(firms, years, output=output, events=events, user_agent=user_agent, base_url=base_url)
    _finish_download(table, output, "edgar")


def _finish_download(table: "pd.DataFrame", output: Path, archive: str) -> None:
    from mdarisk.filings.fetch.download import TABLE
    from mdarisk.filings.fetch.events import events_file

    finish(table, output / TABLE)
    if counts := table.attrs["facts"].get("events"):
        listed = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())
        print(f"Events: {listed}. Wrote {events_file(output, archive)}")
    if (table["status"] == "failed").any():
        print("Run the same command again to retry those that failed.")
