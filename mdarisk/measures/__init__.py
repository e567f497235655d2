"""Text measures that need no model: lexicons, red flags, style and change since last year.

Names load on first use, so that a worker process does not pay for pandas.
"""

from importlib import import_module
from typing import Any

_HOMES = {
    "LIWC_VARIABLES": "lexicons.liwc",
    "Measures": "stage",
    "abnormal_tone": "abnormal",
    "add_lexicon": "lexicons.library",
    "flag_definitions": "flags.definitions",
    "measure_corpus": "stage",
    "new_sentences": "fingerprint",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
