"""The agents' answers to each field, and a coder's, in one form that can be compared."""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
import pandas as pd

from mdarisk.agents.tables import UNQUOTED
from mdarisk.corpus import KEYS
from mdarisk.errors import InputError, suggest
from mdarisk.files import read_text
from mdarisk.multisenti.tone import NEGATIVE, POSITIVE
from mdarisk.options import comma_list
from mdarisk.tables import Table, column, dates, find, firm_key, numbers, read_table
from mdarisk.tables.cells import as_text, bad_cell, stated, texts_of

Kind = Literal["yes_no", "choice", "labels", "number", "date", "records"]
TONE, TONE_SCORE = "sentiment", "avg_sentiment_score"
NOT_STATED = -np.inf
"""The answer that the text gives no such number or date. An empty cell is no answer at all."""

_YES = ("1", "true", "yes", "y", "是", "positive", "pos", "积极", "正面")
_NO = ("0", "-1", "false", "no", "n", "否", "negative", "neg", "消极", "负面")
_NONE = ("none", "无")
_EPOCH, _DAY = pd.Timestamp(0), pd.Timedelta(days=1)


@dataclass(frozen=True)
class ScoredField:
    """One column of the scores. Where no task declared its `choices`, they are those that the agents made."""

    name: str
    kind: Kind
    choices: tuple[str, ...] = ()
    task: str = ""
    is_tone: bool = False

    @property
    def is_quantity(self) -> bool:
        return self.kind in ("number", "date", "records")

    @property
    def hint(self) -> str:
        """What a coder may write."""
        listed = ", ".join(self.choices)
        return {
            "yes_no": "Positive or Negative" if self.is_tone else "yes or no",
            "choice": f"one of {listed}",
            "labels": f"{f'any of {listed}' if listed else 'any labels'}, with ; between them, or none",
            "number": "a number, or none if the text gives none",
            "date": "a date as year-month-day, or none if the text gives none",
            "records": "how many the text has",
        }[self.kind]

    def read(self, table: pd.DataFrame, name: str) -> pd.Series:
        """A column as floats, which for a date count days, or else as text. Labels are a sorted JSON list."""
        typed = as_text(table[name]).str.strip().replace("", None)
        if self.kind == "yes_no":
            return self._yes_no(typed, name)
        if self.kind == "choice":
            known = typed.str.casefold().isin([choice.casefold() for choice in self.choices])
            return typed.where(known, stated(typed)).map(lambda cell: self._choice(cell, name), na_action="ignore")
        if self.kind == "labels":
            return typed.map(lambda cell: self._labels(cell, name), na_action="ignore")
        none = typed.str.lower().isin(_NONE)
        if self.kind == "date":
            return ((dates(table, name) - _EPOCH) / _DAY).mask(none, NOT_STATED)
        if self.kind == "number":
            return numbers(table, name).mask(none, NOT_STATED)
        counts = typed.map(lambda cell: len(_listed(cell)) if cell.startswith("[") else cell, na_action="ignore")
        return numbers(as_text(counts.astype(object)).to_frame(name), name).mask(none, 0)

    def shown(self, values: pd.Series) -> pd.Series:
        """What `read` gave, as a table's column."""
        if self.kind == "yes_no":
            return values.astype("Int64")
        if self.is_quantity:
            values = values.mask(values == NOT_STATED)
        return _EPOCH + values.round() * _DAY if self.kind == "date" else values

    def _yes_no(self, typed: pd.Series, name: str) -> pd.Series:
        words = stated(typed).map(_as_typed, na_action="ignore").astype("str").str.removesuffix(".0")
        if (odd := words.notna() & ~words.isin([*_YES, *_NO])).any():
            cell = typed[odd].iloc[0][:40]
            raise InputError(f"Column '{name}' holds {cell!r}. Use 1 and 0, or {self.hint}, or leave it empty.")
        if {"-1", "0"} <= set(words):
            raise InputError(
                f"Column '{name}' holds both -1 and 0. Scores have no neutral class, so leave those rows empty."
            )
        return words.isin(_YES).astype(float).where(words.notna())

    def _choice(self, cell: str, name: str) -> str:
        for choice in self.choices:
            if _as_typed(choice) == _as_typed(cell):
                return choice
        if self.task:
            raise InputError(f"Column '{name}' holds {cell[:40]!r}, which is no choice. {suggest(cell, self.choices)}")
        return cell.casefold()

    def _labels(self, cell: str, name: str) -> str:
        if cell.startswith("["):
            given = list(map(str, _listed(cell)))
        elif cell.casefold() in map(str.casefold, self.choices):
            given = [cell]
        else:
            marks = "[;；|]" if any("," in choice for choice in self.choices) else "[;；|,，、]"
            given = [] if cell.lower() in _NONE else [part.strip() for part in re.split(marks, cell) if part.strip()]
        labels = {self._choice(label, name) if self.choices else label.casefold() for label in given}
        return json.dumps(sorted(labels), ensure_ascii=False)


@dataclass(frozen=True)
class Scores:
    """A table of scores, numbered from 0. `declared` is what `score` recorded of its fields, if that is at hand."""

    table: pd.DataFrame
    declared: Mapping[str, Mapping[str, Any]]

    @classmethod
    def read(cls, source: Table) -> Self:
        table = read_table(source).reset_index(drop=True)
        facts = table.attrs.get("facts", {})
        if not isinstance(source, pd.DataFrame) and (manifest := Path(f"{source}.manifest.json")).is_file():
            facts = _manifest(manifest)
        if facts.get("command") == "sheet":
            raise InputError(f"{source} is a coding sheet. Give the scores first, and then the sheets.")
        table = table.rename(columns={column(table, key): key for key in KEYS})
        return cls(table, {name: one for name, one in facts.get("fields", {}).items() if name in table})

    @cached_property
    def keys(self) -> pd.DataFrame:
        return pd.DataFrame({"firm_id": firm_key(self.table["firm_id"]), "year": self.table["year"]})

    def fields(self, names: str | Sequence[str] | None) -> list[ScoredField]:
        """Without `names`, every field that was asked, and of tone its label alone."""
        names = comma_list(names if isinstance(names, str) else list(names or ()))
        names = names or [name for name in self.declared if name != TONE_SCORE] or [find(self.table, TONE)]
        if names == [None]:
            cause = f"The scores have no column '{TONE}', and no manifest beside them lists their fields."
            raise InputError(cause, "Name the column with {field}.")
        return [self._field(name) for name in dict.fromkeys(column(self.table, name) for name in names)]

    def said(self, field: ScoredField) -> pd.Series:
        """The agents' answers. Where they reached a verdict and it has no number or date, the text states none."""
        values = field.read(self.table, field.name)
        if field.kind not in ("number", "date") or not field.task:
            return values
        return values.mask(values.isna() & self._is_decided(field), NOT_STATED)

    def _is_decided(self, field: ScoredField) -> pd.Series:
        """Where the task has a verdict, and this field was not left out of it for want of a quotation."""
        status, unquoted = (
            texts_of(self.table, find(self.table, f"{field.task}_{name}") or name) for name in ("status", UNQUOTED)
        )
        asked = self.declared[field.name]["field"]
        return (status == "ok") & unquoted.fillna("").map(lambda names: asked not in names.split("|"))

    def _field(self, name: str) -> ScoredField:
        declared = self.declared.get(name)
        # A user's own field may be called sentiment too, with other answers than tone's.
        if name.lower() == TONE and (declared is None or declared["choices"] == [POSITIVE, NEGATIVE]):
            return ScoredField(name, "yes_no", is_tone=True)
        if declared:
            choices = tuple(declared["choices"])
            kind: Kind = "number" if declared["type"] == "integer" else declared["type"]
            return ScoredField(name, "yes_no" if set(choices) == {"yes", "no"} else kind, choices, declared["task"])
        return _as_found(self.table[name])


def _as_found(cells: pd.Series) -> ScoredField:
    name, seen = str(cells.name), as_text(cells).dropna().drop_duplicates()
    if pd.api.types.is_datetime64_any_dtype(cells):
        return ScoredField(name, "date")
    if seen.str.lower().isin([*_YES, *_NO]).all() and len(seen) <= 2:
        return ScoredField(name, "yes_no")
    if pd.api.types.is_numeric_dtype(cells):
        return ScoredField(name, "number")
    if seen.str.startswith("[").all():
        return ScoredField(name, "records" if seen.str.startswith("[{").any() else "labels")
    if len(seen) > 50:
        raise bad_cell(cells.to_frame(), name, cells.notna(), "is free text, which cannot be compared with codes")
    return ScoredField(name, "choice", tuple(sorted(seen)))


def _as_typed(word: str) -> str:
    """Without its case, and without the full-width letters and digits that a Chinese keyboard gives."""
    return unicodedata.normalize("NFKC", word).casefold()


def _listed(cell: str) -> list[Any]:
    try:
        return list(json.loads(cell))
    except ValueError:
        raise InputError(f"{cell[:40]!r} is no JSON list. Leave out the brackets.") from None


def _manifest(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(read_text(path)))
    except (ValueError, TypeError):
        raise InputError(f"{path} is damaged. Delete it, and name the column to check.") from None
