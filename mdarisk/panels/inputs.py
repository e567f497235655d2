"""The tables in the user's files, folders and zips, each with its column map applied."""

import re
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

import pandas as pd

from mdarisk.errors import InputError
from mdarisk.files import existing
from mdarisk.panels.options import TableMap
from mdarisk.tables import FORMATS, Table, column, read_table
from mdarisk.tables.cells import as_text
from mdarisk.tables.columns import firm_columns
from mdarisk.tables.formats.common import MAX_UNPACKED, refusing

MAX_ZIP_DEPTH = 3
# Descriptions, lock files and hidden files, and the tables that our own stages write beside their output.
_NOT_DATA = re.compile(r"\[DES\]|(^|/)(\.|~\$|__MACOSX/)|\.(votes|flags|sample)\.\w+$", re.IGNORECASE)


@dataclass(frozen=True)
class Input:
    label: str
    source: Table
    named: bool = True  # given by the user, not merely found in a folder or a zip
    files: tuple[Path, ...] = ()  # the file on disk that holds it


class Unrecognised(InputError):
    """A table that has nothing to join on. Where it was only found in a folder or a zip, it is passed over."""


def gather(data: Iterable[Table], ignored: Iterable[object]) -> Iterator[Input]:
    """Every table among `data`, once. A zip's member exists only until the next is asked for."""
    seen = {Path(path).resolve() for path in ignored if isinstance(path, str | PurePath)}
    for position, source in enumerate(data, 1):
        if isinstance(source, pd.DataFrame):
            yield Input(f"table {position}", source)
            continue
        folder = existing(source).is_dir()
        paths = [Path(source)]
        if folder:
            paths = [path for path in sorted(paths[0].rglob("*")) if _is_data(path.relative_to(source).as_posix())]
            if not paths:
                raise InputError(f"{source} holds no table or zip.")
        for path in paths:
            if path.is_file() and path.resolve() not in seen:
                seen.add(path.resolve())
                yield from _unpacked(Input(str(path), path, not folder, (path,)), path, [MAX_UNPACKED])


def _is_data(name: str) -> bool:
    """Older CSMAR exports are `.txt`, under their table's code."""
    wanted = name.lower().endswith((*FORMATS, ".zip")) or re.search(r"(^|/)[A-Z]{2,4}_\w+\.txt$", name)
    return bool(wanted) and not _NOT_DATA.search(name)


def _unpacked(found: Input, path: Path, room: list[int], depth: int = 1) -> Iterator[Input]:
    """The input itself, or a zip's tables. `room` holds the bytes left, and is shared by zips inside it."""
    if path.suffix.lower() != ".zip":
        yield found
        return
    if depth > MAX_ZIP_DEPTH:
        raise InputError(f"{found.label} is a zip more than {MAX_ZIP_DEPTH} deep. Unpack it first.")
    errors = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError)
    with refusing(found.label, "a zip", *errors), zipfile.ZipFile(path) as archive, TemporaryDirectory() as folder:
        members = [member for member in archive.infolist() if _is_data(member.filename)]
        room[0] -= sum(member.file_size for member in members)
        if room[0] < 0:
            raise InputError(f"{found.label} unpacks to more than {MAX_UNPACKED >> 30} GB. Unpack it first.")
        if found.named and not members:
            raise InputError(f"{found.label} holds no table.")
        for member in members:
            copy = Path(folder, f"member{PurePath(member.filename).suffix}")
            with archive.open(member) as packed, copy.open("wb") as file:
                shutil.copyfileobj(packed, file)
            inner = Input(f"{found.label}/{_member_name(member)}", copy, False, found.files)
            yield from _unpacked(inner, copy, room, depth + 1)


def _member_name(member: zipfile.ZipInfo) -> str:
    """Chinese Windows writes names in GBK, which a zip has no flag for."""
    return member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode("gb18030", "replace")


class Maps:
    """The column maps of the settings. One that fits no table is a typo."""

    def __init__(self, maps: Mapping[str, TableMap]) -> None:
        self._maps = maps
        self._labels: list[str] = []

    def of(self, label: str) -> TableMap:
        self._labels.append(label)
        return next((found for pattern, found in self._maps.items() if _fits(label, pattern)), TableMap())

    def check_all_used(self) -> None:
        for pattern in self._maps:
            if not any(_fits(label, pattern) for label in self._labels):
                given = ", ".join(PurePath(label).name for label in self._labels)
                raise InputError(f"The column map for '{pattern}' fits none of the tables: {given}.")


def _fits(label: str, pattern: str) -> bool:
    """Whether the pattern is the table's name, the end of its path, or the zip or folder that holds it."""
    label, pattern = (f"/{PurePath(name).as_posix().lower().strip('/')}/" for name in (label, pattern))
    return pattern in label or fnmatch(label, f"*{pattern}*")


@contextmanager
def about(found: Input) -> Iterator[None]:
    """Name the table in any message, under the user's name for it and not a temporary file's."""
    try:
        yield
    except InputError as error:
        path = "" if isinstance(found.source, pd.DataFrame) else str(found.source)
        message = str(error)
        rest = message.removeprefix(path) if path and message.startswith(path) else f": {message}"
        raise type(error)(found.label + rest) from None


def remapped(frame: pd.DataFrame, table_map: TableMap) -> pd.DataFrame:
    """The rows that the map keeps, with the panel's names on the columns that it names."""
    for name, wanted in table_map.where.items():
        values = [str(value).lower() for value in (wanted if isinstance(wanted, list) else [wanted])]
        frame = frame[as_text(frame[column(frame, name)]).str.strip().str.lower().isin(values)]
    names = {"firm_id": table_map.firm, "year": table_map.year, **table_map.columns}
    renames = {column(frame, theirs): ours for ours, theirs in names.items() if theirs}
    if not renames:
        return frame
    displaced = [name for name in renames.values() if name in frame and name not in renames]
    if table_map.firm:
        displaced += [name for name in firm_columns(frame) if name not in renames]
    return read_table(frame.drop(columns=displaced).rename(columns=renames))
