"""The run that both archives share: list each firm's reports, save those that are not there yet, account for all."""

import json
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import pandas as pd

from mdarisk.errors import InputError, RunStopped
from mdarisk.files import PathLike, atomic, beside, shareable, write_text
from mdarisk.filings.fetch.client import Client, Failed, Missing
from mdarisk.filings.fetch.events import Event, FirmEvents, events_file, events_table, save_events
from mdarisk.manifest import read_record
from mdarisk.outputs import Claim, claim_folder
from mdarisk.progress import progress
from mdarisk.tables import claim_table, write_table

TABLE = "downloads.csv"
COLUMNS = ("firm_id", "year", "filed", "title", "status", "detail", "source", "url")

_LISTING_SECONDS = 24 * 3600
_FAILURES_IN_A_ROW = 5
_UNSAFE = re.compile(r"[^\w（）().-]+")

Row = dict[str, Any]


class Listed(NamedTuple):
    """A report in an archive's listing."""

    firm_id: str
    year: int
    filed: str
    title: str
    url: str
    file_name: str


class Archive(Protocol):
    name: str
    site: str
    firm_header: str
    client: Client

    def firm_id(self, typed: str) -> str:
        """The archive's spelling of a firm. Raises InputError for what cannot be one."""

    def documents(self, firm: str, years: list[int]) -> list[Listed]:
        """The firm's annual reports for these fiscal years. Raises Missing for an unknown firm."""

    def events(self, firm: str) -> FirmEvents | None:
        """What happened to the firm, or None if the archive cannot tell."""

    def content(self, document: Listed) -> bytes:
        """The whole file, as it is to be saved."""


def download(archive: Archive, typed: list[str], years: list[int], output: PathLike, *, events: bool) -> pd.DataFrame:
    firms, rows = _firms(archive, typed)
    folder = Path(output)
    claim = _claim(archive, folder)
    events_claim = claim_table(f"fetch {archive.name}", events_file(folder, archive.name)) if events else None
    found: dict[str, FirmEvents] = {}
    failures = 0
    try:
        with progress("Downloading", len(firms)) as advance:
            for firm in firms:
                for row in _firm_rows(archive, firm, years, folder, found if events else None):
                    rows.append(row)
                    if row["status"] != "no report":  # which took no request
                        failures = failures + 1 if row["status"] == "failed" else 0
                    if failures == _FAILURES_IN_A_ROW:
                        raise RunStopped(f"{failures} requests in a row failed ({row['detail']}). Run it again later.")
                advance(detail=firm)
    finally:
        table = _account(archive, rows, years, claim)
        if events_claim and len(listed := events_table(found.values())):
            table.attrs["facts"]["events"] = save_events(listed, archive.firm_header, events_claim)
    return table


def _firms(archive: Archive, typed: list[str]) -> tuple[list[str], list[Row]]:
    """The firms to ask for, and a row for each entry that cannot be one. Only a list with no firm at all is refused."""
    firms, rows = [], []
    for entry in typed:
        try:
            firms.append(archive.firm_id(entry))
        except InputError as error:
            rows.append({"firm_id": entry, "status": "unknown firm", "detail": str(error)})
    if not firms:
        raise InputError(rows[0]["detail"])
    return list(dict.fromkeys(firms)), rows


def _claim(archive: Archive, folder: Path) -> Claim:
    """The reports are not claimed, since none is ever replaced. Both archives may fill one folder."""
    first = read_record(folder / "manifest.json").command
    return claim_folder(first if first.startswith("fetch ") else f"fetch {archive.name}", folder, names=[TABLE])


def _firm_rows(
    archive: Archive, firm: str, years: list[int], folder: Path, events: dict[str, FirmEvents] | None
) -> Iterator[Row]:
    """Save the firm's reports, and add it to `events` unless that is None."""
    kept = folder / ".listings" / f"{archive.name}-{firm}.json"
    try:
        listed = _remembered(kept, [archive.site, years], lambda: archive.documents(firm, years))
    except Failed as error:
        status = "unknown firm" if isinstance(error, Missing) else "failed"
        yield {"firm_id": firm, "status": status, "detail": str(error)}
        return
    documents = [Listed(*fields) for fields in listed]
    for year in years:
        found = sorted(document for document in documents if document.year == year)
        yield from (_save(archive, document, folder) for document in found)
        if not found:
            yield {"firm_id": documents[0].firm_id if documents else firm, "year": year, "status": "no report"}
    if events is None:
        return
    try:
        if fields := _remembered(beside(kept, "events"), [archive.site], lambda: archive.events(firm)):
            told = FirmEvents(*fields)
            events[told.firm_id] = told._replace(events=[Event(*one) for one in told.events])
    except Failed as error:
        yield {"firm_id": firm, "status": "failed", "detail": f"Its events did not load. {error}"}


def _remembered(path: Path, question: list[Any], ask: Callable[[], Any]) -> Any:
    """A listing is kept for a day, so that a resumed run does not ask again about every firm."""
    if path.is_file() and time.time() - path.stat().st_mtime < _LISTING_SECONDS:
        kept = json.loads(path.read_text(encoding="utf-8"))
        if kept.get("question") == question and "answer" in kept:
            return kept["answer"]
    try:
        answer = ask()
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise Failed(f"The archive's reply is not in the expected form ({error!r}).") from None
    write_text(path, json.dumps({"question": question, "answer": answer}))
    return answer


def _save(archive: Archive, document: Listed, folder: Path) -> Row:
    # The name is built from the archive's reply, which must not be able to point outside the folder.
    path = folder / _UNSAFE.sub("_", document.file_name)
    row: Row = document._asdict() | {"status": "ok", "source": str(path)}
    if path.is_file():
        return row | {"detail": "Already there."}
    try:
        content = archive.content(document)
    except Failed as error:
        status = "missing" if isinstance(error, Missing) else "failed"
        return document._asdict() | {"status": status, "detail": str(error)}
    with atomic(path) as scratch:
        scratch.write_bytes(content)
    return row


def _account(archive: Archive, rows: list[Row], years: list[int], claim: Claim) -> pd.DataFrame:
    table = pd.DataFrame(rows, columns=list(COLUMNS)).astype(dict.fromkeys(COLUMNS, "str") | {"year": "Int64"})
    facts = {"years": years, "requests": archive.client.requests, "status": table["status"].value_counts().to_dict()}
    sources = table["source"].map(lambda path: shareable(path, [claim.folder]), na_action="ignore")
    with claim.writing({"archive": archive.name} | facts) as folder:
        write_table(table.assign(source=sources), folder / TABLE)
    table.attrs["facts"] = facts
    return table
