"""Read the MD&A of annual reports and say which firms to look at.

Each name below loads on first use, so importing the package costs nothing.
"""

from importlib import import_module
from typing import Any

from mdarisk.errors import InputError, MdariskError, MdariskWarning, RunStopped

__version__ = "0.1.0"

_HOMES = {
    "MultiSenti": "multisenti",
    "add_lexicon": "measures",
    "ascore": "multisenti",
    "compare": "study.compare",
    "demo": "study.demo",
    "distill": "multisenti.embedded.distill",
    "extract": "filings.extract",
    "features": "multisenti.flags",
    "fetch_cninfo": "filings.fetch",
    "fetch_edgar": "filings.fetch",
    "init": "study.templates",
    "panel": "panels",
    "read_table": "tables",
    "regress": "study.regress",
    "run": "study.runner",
    "score": "multisenti",
    "screen": "study.screen",
    "validate": "multisenti",
    "write_table": "tables",
}

__all__ = ["InputError", "MdariskError", "MdariskWarning", "RunStopped"]
__all__ += _HOMES


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'mdarisk' has no attribute {name!r}")
    return getattr(import_module(f"mdarisk.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
