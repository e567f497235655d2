"""A word list, with the record of where it came from."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mdarisk.measures.words import SENTENCE_END, fold
from mdarisk.text import Language


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Entries by category. An entry is a word or a phrase.

    A `*` at the end of a word stands for any ending. An entry that starts with `!` is an exception, never counted.
    """

    name: str
    categories: dict[str, list[str]]
    languages: list[Language]
    edition: str
    source: str
    terms: str = ""

    @cached_property
    def digest(self) -> str:
        """Equal for two copies with the same entries, whatever file each came in."""
        return hashlib.sha256(json.dumps(self.categories, sort_keys=True).encode()).hexdigest()

    @property
    def has_tone(self) -> bool:
        return "positive" in self.categories and "negative" in self.categories

    def record(self) -> dict[str, Any]:
        """What a manifest says of it."""
        sizes = {category: len(entries) for category, entries in self.categories.items()}
        return {"edition": self.edition, "source": self.source, "sha256": self.digest, "entries": sizes}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and (self.name, self.digest) == (other.name, other.digest)

    def __hash__(self) -> int:
        return hash((self.name, self.digest))


def tidy(categories: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    """Entries folded as texts are, trimmed, sorted and each once. A category with none is left out."""
    tidied = {name: set(map(_tidy_entry, entries)) - {""} for name, entries in categories.items()}
    return {name: sorted(entries) for name, entries in tidied.items() if entries}


def _tidy_entry(entry: str) -> str:
    return " ".join(fold(entry).replace(SENTENCE_END, " ").split())
