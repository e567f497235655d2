"""Run a command, and watch the time and memory of it and its workers."""

import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

import psutil


@dataclass
class Usage:
    """`peak` is the most megabytes held at once by the whole tree of processes."""

    wall: float = 0.0
    peak: float = 0.0
    stages: dict[str, "Usage"] = field(default_factory=dict)


def watch(*arguments: object) -> Usage:
    """Run `mdarisk`. Where it is a study, each stage gets a usage of its own."""
    command = [sys.executable, "-m", "mdarisk", *map(str, arguments)]
    usage, said, started = Usage(), [], time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8")

    def listen() -> None:
        for line in process.stderr or ():
            said.append(line)
            if line.endswith(": running\n"):
                usage.stages[line.partition(":")[0]] = Usage()

    listener = threading.Thread(target=listen)
    listener.start()
    while process.poll() is None:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
        held, step = _megabytes(process.pid), time.perf_counter() - started - usage.wall
        for part in (usage, *list(usage.stages.values())[-1:]):
            part.wall, part.peak = part.wall + step, max(part.peak, held)
    listener.join()
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{''.join(said)}")
    return usage


def _megabytes(pid: int) -> float:
    total = 0
    with suppress(psutil.Error):
        for process in (root := psutil.Process(pid), *root.children(recursive=True)):
            total += process.memory_info().rss
    return total / 1e6
