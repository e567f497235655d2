"""CSV and its relatives. Arrow parses them, a block of whole rows at a time."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from mdarisk.errors import InputError, warn
from mdarisk.tables.columns import distinct
from mdarisk.tables.formats import common
from mdarisk.tables.layout import HEAD_ROWS, header_row, is_note, known_names

# A spreadsheet evaluates a cell that starts like this, unless it is a plain number. An apostrophe stops it. Cells
# that already start with apostrophes get one more, so that taking one off always restores the original.
_FORMULA = r"[\s']*[=+\-@＝＋－＠]"
_NUMBER = r"^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$"
_HEAD = 1 << 16  # characters in which to find the header
_STRAY_QUOTE = "a quotation mark is out of place"


@dataclass(frozen=True)
class _Dialect:
    encoding: str
    separator: str
    spaced: bool  # a space follows each separator
    names: list[str]
    preamble: list[str]  # the lines down to the header's last

    @property
    def newline(self) -> bytes:
        return b"\r" if self.preamble[-1].endswith("\r") else b"\n"

    @property
    def quoted(self) -> bytes:
        """The pattern of a quoted cell, or else of a quotation mark inside a bare one, as in `5" disk`."""
        edge = rb"%b\r\n" % self.separator.encode()
        before = edge + b" " if self.spaced else edge
        return rb'"(?:(?<![^%b]")[^"]*+(?:""[^"]*+)*+"(?![^%b])|(?<=[^%b]"))' % (before, edge, before)


def read(path: Path, *, abridged: bool = False) -> Iterator[pd.DataFrame]:
    short: list[int] = []
    with common.refusing("text", UnicodeError, csv.Error, pa.ArrowInvalid):
        dialect = _dialect(path)
        for rows, line in _whole_rows(path, dialect):
            if dialect.spaced:
                rows = re.sub(
                    b"(%b)|(?<![^%b\r\n]) +" % (dialect.quoted, dialect.separator.encode()), rb"\1", bytes(rows)
                )
            few_cells = abridged and bytes(rows[:_HEAD]).count(b'"') < _HEAD / 100
            block, odd = _parsed(re.sub(dialect.quoted, _abridged, rows) if few_cells else rows, dialect)
            if odd:
                block, lines = _mended(bytes(rows), line, dialect)
                short += lines
            columns = list(map(_unguarded, block.columns)) if re.search(b"'", rows) else block.columns
            frame = pa.table(columns, names=dialect.names).to_pandas()
            frame.attrs[common.SEPARATOR] = dialect.separator
            yield frame
    if short:
        warn(f"It has too few cells on {len(short):,} of its lines, first on line {short[0]}. The rest are empty.")


def _dialect(path: Path) -> _Dialect:
    encoding = common.sampled_encoding(path)
    with path.open(encoding=encoding, newline="") as file:
        head = file.read(_HEAD)
    if head.count("\0") > len(head) / 4 or head.lstrip()[:5].lower() in ("<html", "<!doc", "<?xml", "<tabl", "%pdf-"):
        raise InputError("It is not a table in plain text. Open it, and save it as .xlsx or as UTF-8 CSV.")
    if not head.strip():
        raise InputError("It is empty.")
    lines = io.StringIO(head, newline="").readlines()
    _, separator, header, length = max((_tried(lines, separator) for separator in ",\t;|"), key=lambda tried: tried[0])
    if length == len(lines) and len(head) == _HEAD:
        raise InputError(f"It has no header row in its first {_HEAD:,} characters.")
    spaced = len(header) > 1 and all(name.startswith(" ") for name in header[1:])
    if spaced:
        header = _tried(lines, separator, spaced=True)[2]
    names = distinct(_unguarded(pa.chunked_array([header], pa.string())).to_pylist())
    return _Dialect(encoding, separator, spaced, names, lines[:length])


def _tried(lines: list[str], separator: str, spaced: bool = False) -> tuple[tuple[int, ...], str, list[str], int]:
    """How well a separator explains the first rows, with the header that it finds and the line where that ends."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced)
    rows, ends = zip(*((row, reader.line_num) for row in islice(reader, HEAD_ROWS)), strict=True)
    at = header_row([[] if row and row[0].startswith("sep=") else row for row in rows])
    header = rows[at] or [""]
    alike = sum(len(row) == len(header) for row in rows)
    return (len(header) > 1 and known_names(header), len(header) > 1, alike, -at), separator, header, ends[at]


def _whole_rows(path: Path, dialect: _Dialect) -> Iterator[tuple[bytes | memoryview, int]]:
    """Stretches of UTF-8 that end with a row, and the first line of each. Arrow would let a stray quote eat rows."""
    well_quoted = re.compile(rb'(?:(?:[^"]*+%b)*?[^"]*[\r\n])*+' % dialect.quoted)
    line = len(dialect.preamble) + 1
    with path.open("rb") as file:
        stream = file if dialect.encoding == "utf-8-sig" else codecs.EncodedFile(file, "utf-8", dialect.encoding)
        data = stream.read(4 * _HEAD).removeprefix(codecs.BOM_UTF8)[len("".join(dialect.preamble).encode()) :]
        for more in chain(iter(lambda: stream.read(common.BLOCK), b""), [b"\n"]):
            data += more
            while (match := well_quoted.match(data, 0, common.MAX_ROW)) and (end := match.end()):
                yield memoryview(data)[:end], line
                data, line = data[end:], line + _count(dialect.newline, memoryview(data)[:end])
            if len(data) > common.MAX_ROW:
                raise InputError(f"line {line}: a cell is longer than {common.MAX_ROW >> 20} MB, or {_STRAY_QUOTE}.")
    if data:
        raise InputError(
            f'line {line}: {_STRAY_QUOTE}, or the file was cut short. Inside a quoted cell, write " twice.'
        )


def _count(byte: bytes, rows: memoryview) -> int:
    """Several times as fast as `bytes.count`."""
    return int(np.count_nonzero(np.frombuffer(rows, np.uint8) == ord(byte)))


def _abridged(cell: re.Match[bytes]) -> bytes:
    """Enough of a long cell to be known for one."""
    if cell.end() - cell.start() < 2 * common.LONG:
        return cell[0]
    opening = bytes(cell.string[cell.start() + 1 : cell.start() + common.LONG + 10])
    return b'"%b"' % opening.replace(b'"', b" ").decode(errors="ignore").encode()


def _mended(rows: bytes, line: int, dialect: _Dialect) -> tuple[pa.Table, list[int]]:
    """Rows of the header's width, and the short ones' lines. Spreadsheets drop or add empty cells at the end."""
    block, odd = _parsed(rows, dialect)
    width, short, at = len(dialect.names), [], 0
    widest = max(width, *(row.actual_columns for row in odd))
    padded = "".join(f"{row.text}{dialect.separator * (widest - row.actual_columns)}\n" for row in odd)
    mended, _ = _parsed(padded.encode(), dialect, widest)
    lines = b"\n" + rows.replace(b"\r", b"\n")
    for row, cells in zip(odd, zip(*mended.to_pydict().values(), strict=True), strict=True):
        found = lines.find(b"\n%b\n" % row.text.encode().replace(b"\r", b"\n"), at)
        at, line = found + 1, line + rows.count(dialect.newline, max(at - 1, 0), found)
        filled = [place for place, cell in enumerate(cells) if cell and cell.strip()]
        if filled and filled[-1] >= width:
            raise InputError(
                f"line {line}: {row.actual_columns} cells under a header of {width}. "
                f"Put quotes around any cell that holds a {dialect.separator!r}."
            )
        if filled and row.actual_columns < width and not is_note(cells[0] or ""):
            short.append(line)
    places = np.array([row.number - 1 for row in odd])
    others = np.delete(np.arange(len(block) + len(odd)), places)
    order = np.argsort(np.concatenate([others, places]))
    return pa.concat_tables([block, mended.select(range(width))]).take(order), short


def _parsed(rows: bytes | memoryview, dialect: _Dialect, width: int = 0) -> tuple[pa.Table, list[arrow_csv.InvalidRow]]:
    """The rows of the header's width or of this one, as text, and the others."""
    names, odd = [str(at) for at in range(width or len(dialect.names))], []

    def set_aside(row: arrow_csv.InvalidRow) -> str:
        odd.append(row)
        return "skip"

    block = arrow_csv.read_csv(
        pa.BufferReader(rows),
        arrow_csv.ReadOptions(column_names=names, block_size=len(rows) + 1, use_threads=False),
        arrow_csv.ParseOptions(delimiter=dialect.separator, newlines_in_values=True, invalid_row_handler=set_aside),
        arrow_csv.ConvertOptions(
            column_types=dict.fromkeys(names, pa.large_string()), null_values=[""], strings_can_be_null=True
        ),
    )
    return block, odd


def _unguarded(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    if not pc.any(pc.starts_with(cells, "'")).as_py():
        return cells
    return pc.if_else(pc.match_substring_regex(cells, f"^'{_FORMULA}"), pc.utf8_replace_slice(cells, 0, 1, ""), cells)


def _guarded(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    if not common.is_string(cells) or not pc.any(live := pc.match_substring_regex(cells, f"^{_FORMULA}")).as_py():
        return cells
    live = pc.and_not(live, pc.match_substring_regex(cells, _NUMBER))
    return pc.if_else(live, pc.utf8_replace_slice(cells, 0, 0, "'"), cells)


def write(pieces: Iterator[pa.Table], path: Path) -> None:
    """UTF-8 with a byte-order mark, without which Excel garbles Chinese."""
    separator = "\t" if path.suffix.lower() == ".tsv" else ","
    options = arrow_csv.WriteOptions(include_header=False, delimiter=separator)
    first = next(pieces)
    header = io.StringIO()
    csv.writer(header, delimiter=separator).writerow(
        _guarded(pa.chunked_array([first.column_names], pa.string())).to_pylist()
    )
    with path.open("wb") as file:
        file.write(f"{header.getvalue()[:-2]}\n".encode("utf-8-sig"))
        for piece in chain([first], pieces):
            columns = [_guarded(cells) for cells in common.with_days(piece).columns]
            arrow_csv.write_csv(pa.table(columns, names=piece.column_names), file, options)
