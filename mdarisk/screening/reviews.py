"""What reviewers decided on the page, read back from the files that it exports.

A file is a log of entries, each of which names those that it replaces. Merging is taking the union, so it loses
nothing. Two values of a field that neither replaced are a conflict. The page's `reviews.js` keeps the same log.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

import pandas as pd
from pydantic import BaseModel, ValidationError, model_validator

from mdarisk.errors import InputError
from mdarisk.files import PathLike, read_text

FORMAT = 1
VERDICT, OWNER, NOTE = "verdict", "owner", "note"
INQUIRE, WATCH, CLEAR = VERDICTS = ("inquire", "watch", "clear")
CONFIRMED, DISMISSED = DECISIONS = ("confirmed", "dismissed")
_LABELS = {INQUIRE: 1.0, CLEAR: 0.0}


class Entry(BaseModel):
    """`field` is the verdict, owner or note, or a finding such as `flag_restatement`. An empty value takes one back."""

    id: str
    filing: str
    firm: str = ""
    field: str
    value: str
    by: str
    at: str
    replaces: list[str]

    @model_validator(mode="after")
    def _is_a_choice(self) -> Self:
        choices = VERDICTS if self.field == VERDICT else DECISIONS
        if self.field not in (OWNER, NOTE) and self.value not in ("", *choices):
            raise ValueError(f"'{self.value}' is none of {', '.join(choices)}")
        return self


@dataclass(frozen=True)
class Review:
    """All that was entered on one filing."""

    entries: list[Entry] = field(default_factory=list)

    def values(self, name: str) -> list[str]:
        """The values of a field that still stand. More than one is a conflict."""
        entries = [entry for entry in self.entries if entry.field == name]
        replaced = {earlier for entry in entries for earlier in entry.replaces}
        return list(dict.fromkeys(entry.value for entry in entries if entry.value and entry.id not in replaced))

    def agreed(self, name: str) -> str | None:
        values = self.values(name)
        return values[0] if len(values) == 1 else None

    def findings(self, decision: str) -> list[str]:
        """Those on which all reviewers came to this decision. One in dispute thus still counts."""
        return [name for name in self._fields if name not in (OWNER, NOTE) and self.agreed(name) == decision]

    @property
    def conflicts(self) -> list[str]:
        return [name for name in self._fields if len(self.values(name)) > 1]

    @property
    def _fields(self) -> list[str]:
        return sorted({entry.field for entry in self.entries})


def read_reviews(paths: Iterable[PathLike]) -> dict[str, Review]:
    """The merged reviews by `filing_id`. The order of the files makes no difference."""
    entries = {entry.id: entry for path in paths for entry in _entries_in(path)}
    reviews: dict[str, Review] = defaultdict(Review)
    for entry in sorted(entries.values(), key=lambda entry: (entry.at, entry.id)):
        reviews[entry.filing].entries.append(entry)
    return dict(reviews)


def labels(reviews: Mapping[str, Review], ids: pd.Series) -> pd.Series:
    """1 where the verdict is to inquire and 0 where it is clear. Any other filing has no label."""
    by_id = {filing: _LABELS.get(review.agreed(VERDICT) or "") for filing, review in reviews.items()}
    return ids.map(by_id).astype(float)


def _entries_in(path: PathLike) -> list[Entry]:
    cure = "Give the file that the report's Export button saves."
    text = read_text(path)
    try:
        content = json.loads(text)
        version, entries = int(content["mdarisk_reviews"]), list(content["entries"])
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        raise InputError(f"{path} is not a file of reviews, or was cut short. {cure}") from None
    if version != FORMAT:
        raise InputError(f"{path} holds reviews in format {version}, and this version reads {FORMAT}. Upgrade mdarisk.")
    read = []
    for number, entry in enumerate(entries, start=1):
        try:
            read.append(Entry.model_validate(entry))
        except ValidationError as error:
            fault = error.errors()[0]
            what = " ".join([*map(str, fault["loc"]), fault["msg"].removeprefix("Value error, ")])
            raise InputError(f"{path}, entry {number}: {what}. {cure}") from None
    return read
