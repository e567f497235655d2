"""What every benchmark shares: the data folder, the peers' environments, the clock and the printed table."""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = ROOT / ".bench"


def parser(description: str | None) -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data", help="real filings and tables")
    arguments.add_argument("--quick", action="store_true", help="smaller inputs")
    return arguments


def peer_python(name: str, *requirements: str) -> Path:
    """The interpreter of an environment that holds one peer. Peers pin versions that clash with ours."""
    folder = SCRATCH / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp = folder / "installed.txt"
    if not stamp.exists() or stamp.read_text() != " ".join(requirements):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-compile", *requirements], check=True)
        stamp.write_text(" ".join(requirements))
    return python


def run_json(python: Path | str, script: Path | str, *arguments: object) -> Any:
    """Run a script in a process of its own, and return the JSON on its last line."""
    command = [str(part) for part in (python, script, *arguments)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()[-1])


@dataclass(frozen=True)
class Timing:
    value: Any
    cpu: float
    wall: float


def timed(function: Callable[[], Any]) -> Timing:
    """Seconds of this process's CPU, all threads counted, and of the clock."""
    cpu, wall = time.process_time(), time.perf_counter()
    value = function()
    return Timing(value, time.process_time() - cpu, time.perf_counter() - wall)


def show(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        cells = (f"{cell:,.{0 if abs(cell) >= 100 else 3}f}" if isinstance(cell, float) else str(cell) for cell in row)
        print("| " + " | ".join(cells) + " |", flush=True)
