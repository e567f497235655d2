"""Finished reports, kept so that a run resumes where it stopped and a rerun reads only what is new."""

import hashlib
import json
from dataclasses import fields, is_dataclass
from importlib.metadata import version
from pathlib import Path

import pyarrow as pa
from pydantic import TypeAdapter

from mdarisk import files
from mdarisk.filings.filing import Filing

FORMAT = 2
_JSON = TypeAdapter(Filing)
_SHARED_CODE = ("text.py", "files.py", "sections.py", "accounts.py")
_LIBRARIES = ("pypdfium2", "charset-normalizer")


def extractor_version() -> str:
    """A hash of all that decides a result, so that no one has to remember to raise a version number."""
    package = Path(__file__).parent
    code = [*sorted(package.rglob("*.py")), *(package.parent / name for name in _SHARED_CODE)]
    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for path in code:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _plain(value: object) -> object:
    """`dataclasses.asdict` would first copy every figure."""
    return {field.name: getattr(value, field.name) for field in fields(value)} if is_dataclass(value) else str(value)


class Store:
    """One small file a report. Another extractor's entry counts as absent and is overwritten."""

    def __init__(self) -> None:
        self.folder = files.home("extracted", f"v{FORMAT}")
        self.extractor = extractor_version()

    @staticmethod
    def key(content_hash: str, name: str) -> str:
        """The name counts as well as the content, since firm, year and date may be read from it."""
        return hashlib.sha256(f"{content_hash} {name}".encode()).hexdigest()[:40]

    def get(self, key: str, *, any_extractor: bool = False) -> Filing | None:
        try:
            with pa.input_stream(self._path(key), compression="zstd") as file:
                extractor, _, record = file.read().partition(b"\n")
            return _JSON.validate_json(record) if any_extractor or extractor.decode() == self.extractor else None
        except (OSError, ValueError):
            return None

    def put(self, key: str, filing: Filing) -> None:
        record = json.dumps(filing, ensure_ascii=False, default=_plain)
        with files.atomic(self._path(key)) as scratch, pa.output_stream(scratch, compression="zstd") as file:
            file.write(f"{self.extractor}\n{record}".encode(errors="replace"))

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key[2:]}.json.zst"
