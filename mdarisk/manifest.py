"""The record that sits beside every output: what made it, from what, and what was left out."""

import json
import platform
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mdarisk.files import PathLike, sha256, write_text

FORMAT = 1
LIBRARIES = ("mdarisk", "numpy", "pandas", "scipy", "scikit-learn", "pypdfium2", "ctranslate2", "openai")


def manifest_path(output: PathLike) -> Path:
    """`DIR/manifest.json` for a folder, and `scores.csv.manifest.json` for the file `scores.csv`."""
    path = Path(output)
    return path / "manifest.json" if path.is_dir() else path.with_name(f"{path.name}.manifest.json")


def write_manifest(output: PathLike, command: str, facts: Mapping[str, Any], inputs: Iterable[object] = ()) -> None:
    """Record a run beside `output`, which must exist. Those `inputs` that are files are hashed."""
    paths = [Path(item) for item in inputs if isinstance(item, str | Path)]
    record = {
        "format": FORMAT,
        "command": command,
        "written": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": {"python": platform.python_version()} | {name: version(name) for name in LIBRARIES},
        "inputs": {str(path): sha256(path) for path in paths if path.is_file()},
        **facts,
    }
    write_text(manifest_path(output), json.dumps(record, ensure_ascii=False, indent=2, default=str) + "\n")
