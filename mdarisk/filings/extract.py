"""Annual reports in, a corpus out: one row for every file, with what it says or a reason."""

import hashlib
import os
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from mdarisk.errors import InputError, RunStopped
from mdarisk.files import PathLike, shareable
from mdarisk.filings import limits
from mdarisk.filings.columns import (
    CONTENT_COLUMNS,
    FIGURE_COLUMNS,
    TEXTS,
    content_cells,
    figure_cells,
    typed_table,
)
from mdarisk.filings.filing import Filing, Refusal, Status
from mdarisk.filings.names import fill_from_path, is_copy
from mdarisk.filings.reader import read_report
from mdarisk.filings.sources import Source, Sources
from mdarisk.filings.spool import Spool, spooled
from mdarisk.filings.store import Store
from mdarisk.filings.us.firms import as_one_firm
from mdarisk.outputs import Claim
from mdarisk.parallel import Workers
from mdarisk.progress import progress
from mdarisk.tables import beside, claim_table, write_table
from mdarisk.text import format_page_starts

Paths = PathLike | Iterable[PathLike]

COLUMNS = {
    "firm_id": "str",
    "year": "Int64",
    "name": "str",
    "aliases": "str",
    "status": "str",
    "detail": "str",
    "superseded": "int64",
    "filed": "str",
    "language": "str",
    "form": "str",
    "amended": "int64",
    "industry": "str",
    "filing_id": "str",
    "source": "str",
    "first_page": "Int64",
    "last_page": "Int64",
    "page_starts": "str",
}
_FIGURE_KEYS = {name: COLUMNS[name] for name in ("filing_id", "firm_id", "year")}
_CHUNK_ROWS = 50


def extract(
    paths: Paths, *, output: PathLike | None = None, jobs: int | None = None, cluster: str | None = None
) -> pd.DataFrame:
    """The MD&A, other sections, audit and figures of every report in these files, folders and zips.

    A file that has no MD&A gets a `status` saying why.
    """
    given = _listed(paths)
    claim = None if output is None else _claim(given, output)
    run = _run(given, Workers(jobs, cluster))
    rest = []
    with spooled(TEXTS) as texts:

        def keep(chunk: pd.DataFrame) -> None:
            texts.add(chunk)
            rest.append(chunk.drop(columns=list(TEXTS)))

        if claim:
            run.write(claim, given, keep)
        else:
            for chunk, _ in run.chunks():
                keep(chunk)
        corpus = pd.concat([pd.concat(rest), texts.mapped()], axis="columns")
    corpus.attrs["facts"] = run.facts
    return corpus


def extract_to(paths: Paths, output: PathLike, *, jobs: int | None = None, cluster: str | None = None) -> pd.DataFrame:
    """Like `extract`, for any number of reports: all goes to `output`, and only who filed what comes back."""
    given = _listed(paths)
    claim = _claim(given, output)
    run = _run(given, Workers(jobs, cluster))
    run.write(claim, given)
    run.index.attrs["facts"] = run.facts
    return run.index


@dataclass
class _Row:
    """A report without its texts and figures, which wait in the store under `key`."""

    source: Source
    filing: Filing = field(default_factory=Filing)
    content_hash: str = ""
    key: str = ""
    reused: bool = False
    is_read: bool = False

    def settle(self, filing: Filing) -> None:
        self.is_read = filing.status == Status.OK or bool(filing.sections)
        self.filing = fill_from_path(replace(filing, text="", sections=(), figures=()), self.source.path)


class _Run:
    """The outcome. `superseded` needs every row, so the texts are fetched afterwards, a chunk at a time."""

    def __init__(self, rows: list[_Row], store: Store, skipped: Counter[str]) -> None:
        self.rows, self.store = rows, store
        superseded = _superseded(rows)
        records = [_record(row, number in superseded) for number, row in enumerate(rows)]
        self.index = pd.DataFrame(records, columns=list(COLUMNS)).astype(COLUMNS)
        self.facts: dict[str, Any] = {
            "extractor": store.extractor,
            "files": len(rows),
            "reused": sum(row.reused for row in rows),
            "status": dict(Counter(str(row.filing.status) for row in rows)),
            "superseded": len(superseded),
            "skipped": dict(skipped),
        }

    def chunks(self) -> Iterator[tuple[pd.DataFrame, list[Filing]]]:
        """The corpus, each chunk with its filings."""
        for start in range(0, len(self.rows), _CHUNK_ROWS):
            part = slice(start, start + _CHUNK_ROWS)
            index, filings = self.index[part], [self._whole(row) for row in self.rows[part]]
            content = typed_table([content_cells(filing) for filing in filings], CONTENT_COLUMNS, index.index)
            yield pd.concat([index, content], axis="columns"), filings

    def write(self, claim: Claim, given: Sequence[Path], keep: Callable[[pd.DataFrame], None] | None = None) -> None:
        """The corpus and its figures, from one pass over the store. `keep` is handed each chunk on the way.

        A corpus is passed on, so its `source` does not say where on this machine the reports are.
        """
        shown = partial(shareable, starts=_starts(given, claim.folder))
        hashes = {shown(row.source.path): row.content_hash for row in self.rows if row.content_hash}

        def corpus(figures: Spool) -> Iterator[pd.DataFrame]:
            for chunk, filings in self.chunks():
                figures.add(_figures_table(chunk, filings))
                if keep:
                    keep(chunk)
                yield chunk.assign(source=chunk["source"].map(shown))

        with claim.writing(self.facts | {"inputs": hashes}) as path, spooled(_FIGURE_KEYS | FIGURE_COLUMNS) as figures:
            write_table(corpus(figures), path)
            write_table(figures.chunks(), beside(path, "figures"))

    def _whole(self, row: _Row) -> Filing:
        stored = self.store.get(row.key, any_extractor=True) if row.is_read else row.filing
        if stored is None:
            raise RunStopped(f"{self.store.folder} was emptied during the run. Run the same command again.")
        return stored


def _figures_table(chunk: pd.DataFrame, filings: list[Filing]) -> pd.DataFrame:
    keys = chunk[list(_FIGURE_KEYS)].loc[chunk.index.repeat([len(filing.figures) for filing in filings])]
    figures = [cells for filing in filings for cells in figure_cells(filing)]
    return pd.concat([keys.reset_index(drop=True), typed_table(figures, FIGURE_COLUMNS)], axis="columns")


def _listed(paths: Paths) -> list[Path]:
    return list(map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths))


def _claim(given: Sequence[Path], output: PathLike) -> Claim:
    """A table inside a folder of reports is never read as one, so only the files named can be written over."""
    return claim_table("extract", output, seconds=["figures"], inputs=[path for path in given if not path.is_dir()])


def _starts(given: Sequence[Path], output: Path) -> list[Path]:
    """The folder that holds the reports and the corpus, else all the reports, else each input."""
    parents = [path.parent for path in given if path.is_absolute()]
    groups = ([*parents, output.absolute()], parents)
    shared = [Path(os.path.commonpath(group)) for group in groups if len({path.anchor for path in group}) == 1]
    return [*shared, *dict.fromkeys(parents)]


def _run(given: Sequence[Path], workers: Workers) -> _Run:
    store = Store()
    with Sources() as sources:
        rows = [_Row(source) for source in sources.find(given)]
        if not rows:
            where = ", ".join(map(str, given)) or "the empty list of paths"
            raise InputError(
                f"There is no report in {where}. Give PDF, HTML or text files, or folders or zips of them."
            )
        with progress("Reading reports", len(rows)) as advance:
            _read_all(rows, store, workers, advance)
    for row, filing in zip(rows, as_one_firm([row.filing for row in rows]), strict=True):
        row.filing = filing
    return _Run(rows, store, sources.skipped)


def _read_all(rows: list[_Row], store: Store, workers: Workers, advance: Callable[[], None]) -> None:
    """Settle every row. Workers get the bytes, not the path, since a worker may be another machine."""
    waiting: deque[_Row] = deque()

    def unread() -> Iterator[tuple[bytes, str]]:
        for row in rows:
            if (data := _load_unless_known(row, store)) is None:
                advance()
            else:
                waiting.append(row)
                yield data, row.source.path.name

    lost = Filing(Status.LOST, f"The reader died, or took over {limits.MAX_SECONDS:g} seconds.")
    for filing in workers.map_guarded(read_report, unread(), timeout=limits.MAX_SECONDS, lost=lambda _: lost):
        row = waiting.popleft()
        row.settle(filing)
        if filing.status != Status.LOST:  # A busy machine may be to blame, so the next run tries again.
            store.put(row.key, filing)
        advance()


def _load_unless_known(row: _Row, store: Store) -> bytes | None:
    """The bytes that a worker has to read, or None if the row could be settled here."""
    try:
        data = row.source.read()
    except Refusal as refusal:
        row.settle(Filing(refusal.status, refusal.detail))
        return None
    except OSError as error:
        row.settle(Filing(Status.UNREADABLE, f"It cannot be opened: {error.strerror or error}."))
        return None
    row.content_hash = hashlib.sha256(data).hexdigest()
    row.key = store.key(row.content_hash, row.source.path.name)
    if (known := store.get(row.key)) is None:
        return data
    row.settle(known)
    row.reused = True
    return None


def _superseded(rows: Sequence[_Row]) -> set[int]:
    """Of a firm-year's usable versions, all but the one that the market saw first. One with an MD&A is preferred.

    A transition report covers a period of its own, so it is a version only of another such report.
    """
    filings = [row.filing for row in rows]

    def order(number: int) -> tuple[bool, bool, bool, date, bool]:
        filing = filings[number]
        lacks_mda, filed = filing.status != Status.OK, filing.filed or date.max
        return lacks_mda, filing.amended, not filing.withdrawn, filed, is_copy(rows[number].source.path)

    known = [n for n, filing in enumerate(filings) if rows[n].is_read and filing.firm_id and filing.year]
    originals: dict[tuple[str | None, int | None, bool], int] = {}
    for number in sorted(known, key=order):
        filing = filings[number]
        transition = (filing.form or "").startswith("10-KT")
        originals.setdefault((filing.firm_id, filing.year, transition), number)
    return set(known) - set(originals.values())


def _record(row: _Row, superseded: bool) -> dict[str, Any]:
    filing = row.filing
    return {name: getattr(filing, name, None) for name in COLUMNS} | {
        "status": str(filing.status),
        "aliases": " | ".join(filing.aliases) or None,
        "detail": filing.detail or None,
        "superseded": superseded,
        "filed": filing.filed and filing.filed.isoformat(),
        "filing_id": f"f{row.content_hash[:16]}" if row.content_hash else None,  # the letter keeps it text in Excel
        "source": str(row.source.path),
        "page_starts": format_page_starts(filing.page_starts) or None,
    }
