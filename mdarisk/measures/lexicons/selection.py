"""Which lexicons a run uses: those that the user named, or else those of each language that it meets."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from mdarisk.errors import InputError, suggest, warn
from mdarisk.files import PathLike
from mdarisk.measures.lexicons import library
from mdarisk.measures.lexicons.lexicon import Lexicon
from mdarisk.measures.lexicons.sources import Unavailable, check_source, download, published
from mdarisk.options import comma_list
from mdarisk.text import Language

if TYPE_CHECKING:
    import pandas as pd

LexiconNames: TypeAlias = PathLike | Iterable[PathLike] | None
_LANGUAGE_NAMES = {"zh": "Chinese", "en": "English"}


def known_names() -> list[str]:
    return list(dict.fromkeys([*library.BUILT_IN, *published(), "liwc", *library.stored_names()]))


def obtain(wanted: PathLike) -> Lexicon:
    """The lexicon with this name or in this file, fetched if need be. `liwc` is LIWC-style until one is added."""
    name = os.fspath(wanted).lower()
    if name not in known_names():
        if Path(wanted).suffix or Path(wanted).is_file():
            return library.from_file(wanted)
        raise InputError(f"There is no lexicon '{wanted}'. {suggest(name, known_names())}")
    if found := library.find(name):
        check_source(found)
        return found
    return obtain("liwc_style") if name == "liwc" else fetch(name)


def fetch(name: str, *, again: bool = False) -> Lexicon:
    """A published lexicon, downloaded and kept unless a copy is here already."""
    if (name := name.lower()) not in published():
        raise InputError(f"There is no lexicon '{name}' to fetch. {suggest(name, published())}")
    if again or not (lexicon := library.find(name)):
        library.store(lexicon := download(name))
    check_source(lexicon)
    return lexicon


def fetch_default(name: str) -> Lexicon | Unavailable:
    """A lexicon that nobody named. A run goes on without it, and says so."""
    try:
        return obtain(name)
    except Unavailable as error:
        warn(f"{error} Until then, the {name}_ columns are missing.")
        return error


class Selection:
    """Named lexicons are loaded at once. A default one is fetched only when a text of its language turns up."""

    def __init__(self, names: LexiconNames) -> None:
        self._named = names is not None
        self._met: set[Language] = set()
        self.missing: dict[str, str] = {}
        self._chosen: dict[str, Lexicon] = {}
        for lexicon in map(obtain, listed(names)):
            if self._chosen.setdefault(lexicon.name, lexicon) != lexicon:
                raise InputError(f"Two lexicons are named '{lexicon.name}'. Add one with `mdarisk lexicon add --name`.")

    @property
    def lexicons(self) -> list[Lexicon]:
        return list(self._chosen.values())

    def for_languages(self, languages: set[Language]) -> list[Lexicon]:
        for language in sorted(languages - self._met) if not self._named else ():
            self._add_defaults(language)
        self._met |= languages
        return [lexicon for lexicon in self.lexicons if languages.intersection(lexicon.languages)]

    def check_matched(self, values: "pd.DataFrame", languages: Collection[str]) -> None:
        """A column of zeros would pass for a finding. `values` holds the counts of a whole corpus."""
        for lexicon in self.lexicons if len(values) else ():
            if values.reindex(columns=[f"{lexicon.name}_{name}" for name in lexicon.categories]).any(axis=None):
                continue
            problem = f"The lexicon '{lexicon.name}' matches nothing in this corpus."
            if not set(languages).intersection(lexicon.languages):
                spoken = " or ".join(_LANGUAGE_NAMES[language] for language in lexicon.languages)
                problem += f" It is for {spoken}, and no text is. Leave it out."
            else:
                problem += f" Check its words with `mdarisk lexicon show {lexicon.name}`, or leave it out."
            if self._named:
                raise InputError(problem)
            if lexicon.name not in (*library.BUILT_IN, *published()):
                warn(problem)

    def facts(self) -> dict[str, Any]:
        used = {lexicon.name: lexicon.record() for lexicon in self.lexicons}
        return {"lexicons": used, "lexicons_missing": self.missing}

    def _add_defaults(self, language: Language) -> None:
        theirs = [name for name, entry in published().items() if entry["language"] == language]
        for name in dict.fromkeys(["stress", *theirs, "liwc", *library.stored_names()]):
            found = fetch_default(name)
            if isinstance(found, Unavailable):
                self.missing[name] = str(found)
            elif language in found.languages:
                self._chosen.setdefault(found.name, found)


def listed(names: LexiconNames) -> list[PathLike]:
    """A string may hold several names, with commas between them. `none` asks for no lexicon."""
    listed: list[PathLike] = []
    for item in [names] if isinstance(names, str | os.PathLike) else names or []:
        several = isinstance(item, str) and not os.path.isfile(item)  # noqa: PTH113
        listed += comma_list(item) if several else [item]
    return [name for name in listed if str(name).lower() != "none"]
