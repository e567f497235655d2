"""Paid answers on disk: JSON only, never evicted, shared between processes, and portable as JSON Lines."""

import os
import re
import shutil
import sqlite3
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import diskcache
import orjson

from mdarisk.errors import InputError, RunStopped
from mdarisk.files import PathLike, existing, home
from mdarisk.llm.claims import claim
from mdarisk.outputs import claim_file

FORMAT = 1
Record = dict[str, Any]

# An answer is filed under its question's digest and its agent; the cuts in a long text under `split`.
_PORTABLE = re.compile(r"[0-9a-f]+/(?:(?P<agent>\d+)|split\d*)")


class _JsonDisk(diskcache.Disk):
    """Left to itself, diskcache unpickles what a row tells it to, and so would run code from a shared cache."""

    def get(self, key: Any, raw: bool) -> Any:
        return key

    def store(self, value: Any, read: bool, key: Any = None) -> tuple[int, int, None, bytes]:
        return 0, diskcache.core.MODE_RAW, None, orjson.dumps(value)

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
        try:
            return orjson.loads(value)
        except orjson.JSONDecodeError:
            return None

    def remove(self, file_path: str) -> None:
        """Values live in the database, so a row that names a file to delete is not ours."""


class Cache:
    def __init__(self, folder: PathLike | None = None) -> None:
        self.folder = Path(folder).expanduser() if folder else home("answers")
        self._claims = self.folder.resolve() / "cache.db-claims"
        database = self.folder / "cache.db"
        self._read_only = os.access(database, os.R_OK) and not all(
            os.access(at, os.W_OK) for at in (database, self.folder)
        )
        with self._guarded("open"):
            place = self._copy() if self._read_only else self.folder
            self._store = diskcache.Cache(place, disk=_JsonDisk, eviction_policy="none", cull_limit=0)
            self._store.add("format", FORMAT, retry=True)
            found = self._store.get("format")
        if found != FORMAT:
            raise InputError(f"The cache in {self.folder} has format {found}, not {FORMAT}. Upgrade mdarisk.")

    def get(self, key: str) -> Record | None:
        with self._guarded("read"):
            record = self._store.get(key, retry=True)
        return record if isinstance(record, dict) else None

    def add(self, key: str, record: Record) -> bool:
        """Store a record unless there is one. The first stands, so that all who share a cache get the same result."""
        with self._guarded("write to"):
            return bool(self._store.add(key, record, retry=True))

    def put(self, key: str, record: Record) -> None:
        with self._guarded("write to"):
            self._store.set(key, record, retry=True)

    def remove(self, key: str) -> None:
        with self._guarded("write to"):
            self._store.delete(key, retry=True)

    @contextmanager
    def claim(self, digest: str) -> Iterator[bool]:
        """The sole right to buy these answers, or False while another run has it."""
        self._check_writable()
        with ExitStack() as held:
            with self._guarded("write to"):  # Only around the lock: the caller's own errors are not the cache's.
                claimed = held.enter_context(claim(self._claims, digest))
            yield claimed

    def records(self, prefix: str = "") -> Iterator[tuple[str, Record]]:
        """SQL finds a prefix by its index, where diskcache would go through every key."""
        query = "SELECT key FROM Cache WHERE key >= ? AND key < ? ORDER BY rowid"
        with closing(sqlite3.connect(Path(self._store.directory, "cache.db"), timeout=60)) as database:
            keys = database.execute(query, (prefix, f"{prefix}~")).fetchall()
        for (key,) in keys:
            if record := self.get(key):
                yield key, record

    def export(self, path: PathLike) -> int:
        """Write every answer and split as JSON Lines, and return the number of answers."""
        output = claim_file("cache export", path, inputs=self.folder.glob("cache.db*"))
        answers = 0
        with output.writing({}) as scratch, scratch.open("wb") as file:
            for key, record in self.records():
                if match := _PORTABLE.fullmatch(key):
                    file.write(orjson.dumps({"format": FORMAT, "key": key} | record) + b"\n")
                    answers += bool(match["agent"])
            if not answers:
                raise InputError(f"The cache in {self.folder} holds no answers.", "Give the {cache} that the run used.")
        return answers

    def absorb(self, path: PathLike) -> tuple[int, int, int]:
        """Import an exported file, whole or not at all. Return how many records are new, known, and in conflict."""
        if not sum(1 for _ in _exported(path)):
            raise InputError(f"{path} is empty. Give a file that `mdarisk cache export` wrote.")
        self._check_writable()
        new = known = different = 0
        for key, record in _exported(path):
            if self.add(key, record):
                new += 1
            elif self.get(key) == record:
                known += 1
            else:
                different += 1
        return new, known, different

    def _copy(self) -> str:
        """SQLite's shared log and diskcache both write as they open, so a read-only cache is replayed from a copy."""
        place = tempfile.mkdtemp(prefix="mdarisk-cache-")
        weakref.finalize(self, shutil.rmtree, place, ignore_errors=True)
        for name in ("cache.db", "cache.db-wal"):
            if (self.folder / name).exists():
                shutil.copyfile(self.folder / name, Path(place, name))
        return place

    def _check_writable(self) -> None:
        if self._read_only:
            raise RunStopped(
                f"The cache in {self.folder} is read-only, so new answers would be lost.",
                "Replay it with {offline}, or give a copy as {cache}.",
            )

    @contextmanager
    def _guarded(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, diskcache.Timeout) as error:
            cure = "Free some space and run the same command, or choose another {cache}."
            raise RunStopped(f"Cannot {verb} the cache in {self.folder} ({error}).", cure) from None


def _exported(path: PathLike) -> Iterator[tuple[str, Record]]:
    with existing(path).open("rb") as file:
        for number, line in enumerate(file, 1):
            if not (line := line.removeprefix(b"\xef\xbb\xbf").strip()):
                continue
            try:
                record = orjson.loads(line)
                version, key = record.pop("format"), record.pop("key")
                match = _PORTABLE.fullmatch(key)
                sound = match and (isinstance(record["reply"], str) if match["agent"] else list(record["cuts"]))
            except (ValueError, KeyError, TypeError, AttributeError):
                sound = False
            if not sound:
                raise InputError(f"Line {number} of {path} is not from `mdarisk cache export`. Nothing was imported.")
            if version != FORMAT:
                raise InputError(f"{path} has format {version}, not {FORMAT}. Upgrade mdarisk.")
            yield key, record
