"""Which stages of a study are up to date.

A stage is current when its settings, its inputs and the program are what they were, and its outputs are untouched.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mdarisk.files import sha256, shipped, write_text
from mdarisk.progress import note

Facts = dict[str, Any]
FORMAT = 1
OUTDATED = "outdated"


@dataclass(frozen=True)
class Stage:
    """`needs` names earlier stages, and `outputs` holds patterns in the study's folder.

    `given` returns all else that decides the result. `holds` says from a past run's facts whether it is still good.
    """

    name: str
    work: Callable[[], Facts]
    outputs: Sequence[str]
    given: Callable[[], object]
    needs: Sequence[str] = ()
    holds: Callable[[Facts], bool] = lambda _: True


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / ".stages.json"
        saved = json.loads(self.path.read_text(encoding="utf-8")) if self.path.is_file() else {}
        self.entries: dict[str, dict[str, Any]] = saved["stages"] if saved.get("format") == FORMAT else {}

    def facts(self, name: str) -> Facts:
        return self.entries[name]["facts"] if name in self.entries else {}

    def bring_up_to_date(self, stages: Sequence[Stage]) -> list[str]:
        """Run the stages that are not current, in order, and name them."""
        for name in set(self.entries) - {stage.name for stage in stages}:
            self._retire(name)
        return [stage.name for stage in stages if self._refresh(stage)]

    def _refresh(self, stage: Stage) -> bool:
        made_from = [_program(), stage.given(), [self.entries.get(name, {}).get("files") for name in stage.needs]]
        key = hashlib.sha256(json.dumps(made_from, sort_keys=True, default=str).encode()).hexdigest()
        before = self.entries.get(stage.name, {})
        if before.get("key") != key or before["files"] != self._hashes(stage.outputs):
            self._set_aside(stage.name, stage.outputs)
        elif stage.holds(before["facts"]):
            note(f"{stage.name}: up to date")
            return False
        note(f"{stage.name}: running")
        try:
            facts = stage.work()
        finally:
            if (files := self._hashes(stage.outputs)) != before.get("files"):
                self._retire_dependants(stage.name)
        self.entries[stage.name] = {
            "key": key,
            "needs": list(stage.needs),
            "outputs": list(stage.outputs),
            "files": files,
            "facts": json.loads(json.dumps(facts, default=str)),
        }
        self._save()
        return True

    def _retire(self, name: str) -> None:
        self._retire_dependants(name)
        self._set_aside(name)

    def _retire_dependants(self, name: str) -> None:
        for other in [other for other, entry in self.entries.items() if name in entry["needs"]]:
            self._retire(other)

    def _set_aside(self, name: str, outputs: Sequence[str] = ()) -> None:
        """Move a stage's files to where nobody takes them for current. They may hold the user's edits, so they stay."""
        for path in self._files([*outputs, *self.entries.pop(name, {}).get("outputs", ())]):
            target = self.folder / OUTDATED / path.relative_to(self.folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            path.replace(target)
        self._save()

    def _files(self, patterns: Iterable[str]) -> list[Path]:
        found = {path for pattern in patterns for path in self.folder.glob(pattern)}
        return sorted(path for path in found if path.is_file() and not path.name.startswith((".", "~")))

    def _hashes(self, patterns: Iterable[str]) -> Mapping[str, str]:
        """Manifests hold the time of writing, so they would make equal results look different."""
        files = [path for path in self._files(patterns) if not path.name.endswith("manifest.json")]
        return {path.relative_to(self.folder).as_posix(): sha256(path) for path in files}

    def _save(self) -> None:
        write_text(self.path, json.dumps({"format": FORMAT, "stages": self.entries}, ensure_ascii=False))


def files_under(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        inside = (Path(folder, name) for folder, _, names in os.walk(path, followlinks=True) for name in names)
        yield from [path] if path.is_file() else sorted(filter(Path.is_file, inside))


def contents(*paths: Path) -> list[tuple[bytes, str]]:
    """The name and hash of each file in these files and folders. Names are bytes, which no locale changes."""
    return [(os.fsencode(path.name), sha256(path)) for path in files_under(paths)]


def listing(*paths: Path) -> list[tuple[bytes, int, int, int]]:
    """The path, size and times of each file: a whole market's reports are too many gigabytes to hash on every run."""
    found = ((os.fsencode(path.resolve()), path.stat()) for path in files_under(paths))
    return [(name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in found]


@cache
def _program() -> list[tuple[bytes, str]]:
    return contents(*sorted(Path(__file__).parents[1].rglob("*.py")), shipped("configs"))
