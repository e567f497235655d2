"""A fitted screen as one `.npz` file of plain arrays and JSON. Loading one runs no code."""

import json
import zipfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from mdarisk.errors import InputError
from mdarisk.files import PathLike, atomic, existing
from mdarisk.screening.ranking.backtest import Backtest
from mdarisk.screening.ranking.drift import Profile
from mdarisk.screening.ranking.stack import Ranker
from mdarisk.signals import Phrase

FORMAT = 2
MAX_BYTES = 2**29


@dataclass(frozen=True)
class FittedScreen:
    """`models` is the `--model` that scored the history, and `notices` are marks that its outputs must carry on.

    `changes` holds each measure of change since last year for the filings that were ranked when it was fitted.
    Format 1 has the same fields. Its signals were measured as `migration.py` describes.
    """

    outcome: str
    models: list[str]
    notices: list[Phrase]
    ranker: Ranker
    profile: Profile
    backtest: Backtest | None
    changes: dict[str, dict[str, float]]
    format: int = FORMAT

    def save(self, path: PathLike) -> None:
        record: dict[str, Any] = asdict(self)
        ranker = record["ranker"]
        arrays = {name: ranker["text"].pop(name) for name in ("scale", "slopes")}
        arrays["vocabulary"] = ranker.pop("vocabulary")
        arrays["record"] = np.frombuffer(json.dumps(record, default=np.ndarray.tolist).encode(), np.uint8)
        with atomic(path) as scratch:
            np.savez(scratch, allow_pickle=False, **arrays)

    @staticmethod
    def file(path: PathLike) -> Path:
        """The file, or the `screen.npz` in a folder."""
        return existing(Path(path, "screen.npz") if Path(path).is_dir() else path)

    @classmethod
    def load(cls, path: PathLike) -> "FittedScreen":
        file = cls.file(path)
        try:
            with zipfile.ZipFile(file) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                    raise zipfile.BadZipFile
            with np.load(file, allow_pickle=False) as arrays:
                record = json.loads(arrays["record"].tobytes())
                if record["format"] in (1, FORMAT):
                    record["ranker"]["vocabulary"] = arrays["vocabulary"]
                    record["ranker"]["text"] |= {name: arrays[name] for name in ("scale", "slopes")}
                    return TypeAdapter(cls).validate_python(record)
        except (zipfile.BadZipFile, KeyError, TypeError, ValueError):
            raise InputError(f"{file} is not a saved screen.", "Name the screen.npz that {train} wrote.") from None
        raise InputError(
            f"{file} has format {record['format']}, and this version reads up to {FORMAT}.",
            "Fit it again with {train}.",
        )
