"""A corpus as the stages that read text see it: a small index, and a stream of documents."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

import pandas as pd
from more_itertools import constrained_batches, consume

from mdarisk.accounts import FIGURES
from mdarisk.errors import InputError, suggest
from mdarisk.files import shareable
from mdarisk.sections import MDA, SECTION_COLUMNS, TEXT_COLUMNS, Section, sections_in
from mdarisk.tables import Table, find, numbered, read_table
from mdarisk.tables.cells import plain_cells
from mdarisk.tables.firms import chinese_firms
from mdarisk.tables.periods import interim, transitions
from mdarisk.tables.read import TableStream
from mdarisk.text import Document, language_of

KEYS = ("firm_id", "year")
INTERIM, NO_TEXT = "interim report", "no text"
CARRIED = (*KEYS, "filing_id", "source", "superseded")
TEXTS = ("text", *SECTION_COLUMNS)
"""The columns that are streamed, and that no table of measures holds."""
_CHUNK_ROWS = 2_000
_OF_A_DOCUMENT = ("text", *KEYS, "name", "page_starts", "aliases", "filing_id")


@dataclass(frozen=True, slots=True)
class WholeFiling:
    """A corpus row with all its text. `mda.text` is empty where there is no MD&A, and an empty cell is None."""

    mda: Document
    other_sections: tuple[Section, ...]
    cells: dict[str, Any]

    @property
    def sections(self) -> tuple[Section, ...]:
        own = (Section(MDA, self.mda.text, self.mda.page_starts),) if self.mda.text else ()
        return (*own, *self.other_sections)


class Texts(Protocol):
    def __call__(self, *, whole: bool) -> Iterator[pd.DataFrame]:
        """Chunks of `text`, and if `whole` of the other sections too, indexed by corpus row."""


class Corpus:
    """A DataFrame or table file with `firm_id`, `year` and `text`. A file's texts are never in memory all at once.

    With `or_figures`, a `currency` and figures will do in place of `text`, and the rows' status is then `NO_TEXT`.
    """

    def __init__(self, source: "Table | Corpus", *, or_figures: bool = False) -> None:
        self.source: Table = source.source if isinstance(source, Corpus) else source
        self.excluded: pd.Index = pd.Index([])
        self._or_figures = or_figures
        self._texts: Texts | None = None
        self._index: pd.DataFrame | None = None
        self._table: TableStream | None = None
        self._interim_rows: pd.Series | None = None
        if isinstance(source, Corpus):
            self.excluded, self._texts, self._table = source.excluded, source._texts, source._table
            self._index, self._interim_rows = source._index, source._interim_rows
            self._or_figures |= source._or_figures

    @classmethod
    def apart(cls, index: pd.DataFrame, texts: Texts) -> "Corpus":
        """A corpus whose `index` is settled already, and whose texts are kept elsewhere."""
        corpus = cls(index)
        corpus._index, corpus._texts = index, texts
        return corpus

    def without(self, rows: pd.Index) -> "Corpus":
        """The same corpus, in which these rows have the status `excluded`, so that no stage reads them."""
        corpus = Corpus(self)
        corpus.excluded, corpus._index = self.excluded.union(rows), None
        return corpus

    @property
    def index(self) -> pd.DataFrame:
        """Every row, numbered from 0, with every column but the texts. `status` is `ok` where there is a text to read.

        A full pass of `documents` leaves it ready, so asking afterwards saves reading the file twice.
        """
        if self._index is None:
            consume(self.chunks(whole=False))
        assert self._index is not None
        return self._index

    @property
    def in_force(self) -> pd.DataFrame:
        """The rows of `index` that are not superseded, interim or excluded, whether or not they have a text."""
        index = self.index
        return index[~(_is_superseded(index) | (index["status"] == INTERIM) | index.index.isin(self.excluded))]

    def documents(self, rows: Iterable[int] | None = None) -> Iterator[Document]:
        """The documents whose status is `ok`, in order: all of them, or those among `rows`."""
        for chunk in self._among(rows, whole=False):
            for row, record in _records(chunk[chunk["status"] == "ok"].filter(_OF_A_DOCUMENT)):
                yield _document(row, record, record["text"])

    def filings(self, rows: Iterable[int] | None = None) -> Iterator[WholeFiling]:
        """Like `documents`, with the other sections. A report whose MD&A is a pointer, or was not found, comes too."""
        for chunk in self._among(rows, whole=True):
            only_others = _has_only_other_sections(chunk) & ~chunk.index.isin(self.excluded)
            for row, record in _records(chunk[(chunk["status"] == "ok") | only_others]):
                sections = sections_in(record)
                longest = record["text"] or max((section.text for section in sections), key=len)
                cells = {name: cell for name, cell in record.items() if name not in TEXTS}
                yield WholeFiling(_document(row, record, longest), sections, cells)

    def batches(self, characters: int = 1_000_000) -> Iterator[list[Document]]:
        """The documents, in lists of about this many characters: the unit of work to hand a worker."""
        batches = constrained_batches(self.documents(), characters, get_len=lambda one: len(one.text), strict=False)
        return map(list, batches)

    def table(self, measured: pd.DataFrame) -> pd.DataFrame:
        """A stage's output, with a row for every corpus row. `measured` is indexed by row and may hold a `status`."""
        status = self.index["status"]
        if "status" in measured:
            status = measured["status"].reindex(status.index).fillna(status).astype("str")
        carried = self.index[[name for name in CARRIED if name in self.index]]
        if transitions(self.index).any():  # only the form tells one from the same year's annual report
            carried = carried.assign(form=self.index["form"])
        values = measured.drop(columns=["status", *carried], errors="ignore").reindex(carried.index)
        return pd.concat([carried[list(KEYS)], values, carried.drop(columns=list(KEYS)), status], axis="columns")

    def aligned(self, table: pd.DataFrame) -> pd.DataFrame:
        """A stage's output under the index of the caller's DataFrame, so that assigning its columns back is right."""
        if not isinstance(self.source, pd.DataFrame):
            return table
        labels = self.source.index
        if len(labels) != len(table):  # the reader left out captions or repeated headers
            labels = labels[read_table(numbered(self.source)).index]
        # pandas will not group or join on a name that is both a level and a column.
        return table.set_axis(labels.set_names([None if name in table else name for name in labels.names]))

    def chunks(self, *, whole: bool = True) -> Iterator[pd.DataFrame]:
        """The rows with their `status` and `text`. Unless `whole`, what no `Document` holds may be left out."""
        seen = []
        for chunk in self._with_texts(self._texts, whole) if self._texts else self._read(whole):
            is_excluded = (chunk["status"] == "ok") & chunk.index.isin(self.excluded)
            chunk = chunk.assign(status=chunk["status"].mask(is_excluded, "excluded"))
            if self._index is None:
                seen.append(chunk.drop(columns=list(TEXTS), errors="ignore"))
            yield chunk
        if self._index is None:
            self._index = pd.concat(seen)

    def _among(self, rows: Iterable[int] | None, *, whole: bool) -> Iterator[pd.DataFrame]:
        wanted = None if rows is None else pd.Index(list(rows))
        for chunk in self.chunks(whole=whole):
            yield chunk if wanted is None else chunk[chunk.index.isin(wanted)]

    def _with_texts(self, texts: Texts, whole: bool) -> Iterator[pd.DataFrame]:
        assert isinstance(self.source, pd.DataFrame)
        cells = self.source if whole or self._index is None else self.source.filter([*_OF_A_DOCUMENT, "status"])
        for chunk in texts(whole=whole):
            yield pd.concat([cells.loc[chunk.index], chunk], axis="columns")

    def _read(self, whole: bool) -> Iterator[pd.DataFrame]:
        label = "The corpus" if isinstance(self.source, pd.DataFrame) else str(self.source)
        start = 0
        table = self._table = self._table or TableStream(self.source)
        for chunk in table.chunks(_CHUNK_ROWS, without=() if whole else SECTION_COLUMNS):
            self._check_columns(chunk, label)
            chunk = chunk.set_axis(pd.RangeIndex(start, start + len(chunk)))
            start += len(chunk)
            if "text" in chunk:
                chunk = chunk.astype({"text": "str"})
                status = row_status(chunk)
            else:
                chunk = chunk.assign(text=pd.Series(None, chunk.index, "str"))
                status = pd.Series(NO_TEXT, chunk.index, "str").mask(_is_superseded(chunk), "superseded")
            status[status.isin(["ok", NO_TEXT, "empty text"]) & self._interim(chunk, table)] = INTERIM
            yield chunk.assign(status=status)
        if not start:
            raise InputError(f"{label} has no rows.")

    def _check_columns(self, chunk: pd.DataFrame, label: str) -> None:
        needed = [*KEYS, "text"]
        if self._or_figures and "text" not in chunk and any(find(chunk, name) for name in FIGURES):
            needed.remove("text")
            if not find(chunk, "currency"):
                cure = "Add it, with a code such as USD or CNY, and give the figures in whole units."
                raise InputError(f"{label} has figures, but no column 'text' and no column 'currency'. {cure}")
        for name in needed:
            if name not in chunk:
                cure = f"Add it, or give that name to one of yours. {suggest(name, chunk.columns)}"
                raise InputError(f"{label} has no column '{name}'. {cure}")

    def _interim(self, chunk: pd.DataFrame, table: TableStream) -> pd.Series:
        """Outside China, only the firm's other rows tell whether June ends a half-year or a year."""
        if_calendar = interim(chunk, pd.Series(True, index=chunk.index))
        if not if_calendar.any() or chinese_firms(chunk)[if_calendar].all():
            return if_calendar
        if self._interim_rows is None:
            self._interim_rows = interim(table.outline, chinese_firms(table.outline))
        return self._interim_rows[chunk.index]


def _has_only_other_sections(chunk: pd.DataFrame) -> pd.Series:
    has_sections = chunk.filter(TEXT_COLUMNS.values()).notna().any(axis="columns")
    return has_sections & chunk["text"].isna() & ~_is_superseded(chunk)


def _is_superseded(chunk: pd.DataFrame) -> pd.Series:
    marks = chunk.reindex(columns=["superseded"])["superseded"]
    return marks.astype("str").str.lower().isin(["1", "1.0", "true"])


def _records(chunk: pd.DataFrame) -> Iterable[tuple[int, dict[str, Any]]]:
    if chunk.empty:  # which in a wide table is worth knowing
        return []
    names = chunk.columns.tolist()
    records = (dict(zip(names, cells, strict=True)) for cells in plain_cells(chunk, None))
    return zip(chunk.index.tolist(), records, strict=True)


def _document(row: int, record: dict[str, Any], sample: str) -> Document:
    """The row's MD&A, in the language of `sample`."""
    aliases = record.get("aliases")
    return Document(
        record["text"] or "",
        language_of(sample),
        row=row,
        firm_id=record["firm_id"],
        year=record["year"],
        name=record.get("name") and str(record["name"]),
        page_starts=record.get("page_starts") or "",
        aliases=tuple(alias.strip() for alias in str(aliases).split("|")) if aliases else (),
        filing_id=record.get("filing_id") and str(record["filing_id"]),
    )


def with_shareable_sources(table: pd.DataFrame) -> pd.DataFrame:
    """For writing. A corpus that was extracted in memory keeps its reports' paths as they were given."""
    if "source" not in table:
        return table
    return table.assign(source=table["source"].map(lambda path: shareable(path) if isinstance(path, str) else path))


def row_status(chunk: pd.DataFrame) -> pd.Series:
    """`ok`, or why later stages leave the row out. Beside a text, a `status` of the user's own is no such reason."""
    status = pd.Series("ok", index=chunk.index, dtype="str")
    empty = chunk["text"].isna() | (chunk["text"] == "") | chunk["text"].str.isspace()
    status[empty] = "empty text"
    if "status" in chunk:
        given = chunk["status"].astype("str")
        refused = empty & given.notna() & (given != "ok")
        status[refused] = given[refused]
    status[~empty & _is_superseded(chunk)] = "superseded"
    return status
