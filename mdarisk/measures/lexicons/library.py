"""The lexicons on this machine: those that ship with the package, and those that were fetched or added."""

import json
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from mdarisk.errors import InputError, suggest
from mdarisk.files import PathLike, home, read_yaml, sha256, shipped, write_text
from mdarisk.measures.lexicons.formats import read_entries, slug
from mdarisk.measures.lexicons.lexicon import Lexicon, tidy
from mdarisk.measures.lexicons.sources import published
from mdarisk.text import Language, han_count

FORMAT = 1
BUILT_IN = ("stress", "stress_paper", "liwc_style")
_RESERVED = (*BUILT_IN, "flag", "flags", "none")
_OPEN_TERMS = "Part of mdarisk, under its MIT licence."


def find(name: str) -> Lexicon | None:
    """The lexicon of this name, if it is on this machine."""
    if name in BUILT_IN:
        return _built_in(name)
    path = _path(name)
    if not path.is_file():
        return None
    try:
        record = json.loads(path.read_bytes())
        if record.pop("format") == FORMAT:
            return Lexicon(**record)
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise InputError(f"{path} is damaged, or from another version of mdarisk. Run `mdarisk lexicon remove {name}`.")


def stored_names() -> list[str]:
    return sorted(path.stem for path in home("lexicons").glob("[!.]*.json"))


def store(lexicon: Lexicon) -> None:
    write_text(_path(lexicon.name), json.dumps({"format": FORMAT, **asdict(lexicon)}, ensure_ascii=False))


def remove_lexicon(name: str) -> None:
    if not _path(name).is_file():
        cure = suggest(name, stored_names()) if stored_names() else "None has been."
        raise InputError(f"No lexicon '{name}' was added or fetched. {cure}")
    _path(name).unlink()


def add_lexicon(path: PathLike, name: str | None = None, language: Language | None = None) -> Lexicon:
    """Keep a word list for later runs, in place of any other of its name. The authors' own files are recognised."""
    lexicon = from_file(path, name, language)
    store(lexicon)
    return lexicon


def from_file(path: PathLike, name: str | None = None, language: Language | None = None) -> Lexicon:
    categories, recognised = read_entries(path)
    digest = sha256(path)
    recognised = next(
        (key for key, entry in published().items() if entry["authors"].get("sha256") == digest), recognised
    )
    name = slug(name or recognised or Path(path).stem)
    if not name or name in _RESERVED:
        raise InputError(f"{path} cannot be named '{name}'. Name it yourself: `mdarisk lexicon add FILE --name NAME`.")
    languages = [language] if language else _languages(categories)
    lexicon = Lexicon(name, categories, languages, Path(path).name, f"your file, SHA-256 {digest}")
    return replace(lexicon, terms=published()[name]["terms"]) if name in published() else lexicon


def listing(lexicon: Lexicon) -> dict[str, list[str]]:
    """The entries under headings, which for the Stress dictionary say whose they are."""
    if lexicon.name != "stress":
        return lexicon.categories
    owners = {"the paper's": _stress("paper"), "ours": _stress("ours"), "ours, in Chinese": _stress("ours_zh")}
    return {f"{name}, {owner}": words[name] for name in lexicon.categories for owner, words in owners.items()}


def _languages(categories: dict[str, list[str]]) -> list[Language]:
    """A Chinese list may hold a few entries such as "AI" or "5G", which do not make it an English one too."""
    entries = [entry for found in categories.values() for entry in found]
    chinese = sum(han_count(entry) > 0 for entry in entries) / len(entries)
    shares: dict[Language, float] = {"zh": chinese, "en": 1 - chinese}
    return [language for language, share in shares.items() if share > 0.1]


def _path(name: str) -> Path:
    return home("lexicons", f"{slug(name)}.json")


@cache
def _built_in(name: str) -> Lexicon:
    if name == "liwc_style":
        words: dict[str, list[str]] = {}
        for category, spec in read_yaml(shipped("configs", "lexicons", "liwc_style.yaml")).items():
            words[category] = spec["words"].split() + [w for part in spec.get("includes", []) for w in words[part]]
        return Lexicon(
            name, tidy(words), ["en"], "LIWC-style: open word lists of ours, not LIWC", "mdarisk", _OPEN_TERMS
        )
    if name == "stress_paper":
        return Lexicon(name, _stress("paper"), ["en"], "the paper's 29 words, inflected", "mdarisk", _OPEN_TERMS)
    edition = "the paper's 29 words and 41 of ours, inflected; the Chinese is all ours"
    return Lexicon(name, _stress("paper", "ours", "ours_zh"), ["zh", "en"], edition, "mdarisk", _OPEN_TERMS)


def _stress(*parts: str) -> dict[str, list[str]]:
    lists = read_yaml(shipped("configs", "lexicons", "stress.yaml"))
    return tidy({name: ",".join(line for part in parts for line in lists[name][part]).split(",") for name in lists})
