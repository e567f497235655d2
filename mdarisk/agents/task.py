"""A task: a prompt, the sections that it is put to, and the fields that each agent fills in."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, PrivateAttr, field_validator, model_validator

from mdarisk.agents.fields import Field, Wording, worded
from mdarisk.agents.schemas import settings_of
from mdarisk.errors import InputError, suggest
from mdarisk.files import PathLike, read_yaml
from mdarisk.options import Names, Options
from mdarisk.sections import MDA, SECTIONS
from mdarisk.tables.columns import PERIOD_ENDS, standard_name, stem

_TAKEN = {"row", "firm_id", "year", "agent", "agents", "agreement", "coverage", "model", "status", "evidence"}
_TAKEN |= {"source", "superseded", "parts", "quotes_dropped", "addresses_model", "unmasked", "filing_id", "unquoted"}
_OF_OTHER_TABLES = {"form": "the filing's form", "item": "a coding sheet's item", "stratum": "a coding sheet's stratum"}
_EVERY_SECTION = "all"


class Task(Options):
    """`evidence` asks for quotations on the `document` as a whole, for each `field`, or `none`."""

    name: str = "task"
    prompt: Wording
    fields: dict[str, Field]
    evidence: Literal["document", "field", "none"] = "document"
    sections: Names = [MDA]  # noqa: RUF012
    _model: type[BaseModel] | None = PrivateAttr(None)

    @classmethod
    def load(cls, path: PathLike) -> "Task":
        content = read_yaml(path)
        return cls.of({"name": Path(path).stem} | content if isinstance(content, dict) else {}, path)

    @classmethod
    def from_model(cls, model: type[BaseModel], **settings: Any) -> "Task":
        """The model's docstring is the prompt and its fields are the task's. `settings` are a task file's keys."""
        settings = settings_of(model) | settings
        if "prompt" not in settings:
            raise InputError(f"{model.__name__} has no docstring. Write the prompt there.")
        task = cls.of(settings, model.__name__)
        task._model = model
        return task

    @field_validator("sections")
    @classmethod
    def _known(cls, names: list[str]) -> list[str]:
        """In one order, so that tasks that name the same sections read the same text."""
        known = [MDA, *SECTIONS]
        for name in names or [""]:
            if name not in (*known, _EVERY_SECTION):
                raise ValueError(f"there is no section '{name}'. {suggest(name, known)}")
        return [name for name in known if name in names or _EVERY_SECTION in names]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not worded(self.prompt, "en"):
            raise ValueError("The prompt is empty")
        if not self.judged:
            raise ValueError("A task needs a field with `choices`, a `range` or a `type`, to vote on or to average")
        for name, field in self.fields.items():
            if name in _TAKEN or (name == "rationale" and field.kind != "text"):
                raise ValueError(f"The output has a column '{name}' of its own. Give the field another name")
            if field.kind != "text" and (meaning := _meaning_elsewhere(name)):
                raise ValueError(
                    f"Later stages would take a column '{name}' for {meaning}. Give the field another name"
                )
            if field.quote and field.kind == "text":
                raise ValueError(f"'{name}' is free text, which is not voted on, so it cannot require a quotation")
            number = self.fields.get(field.follows or "")
            if field.follows and not (field.kind == "choice" and len(field.choices) == 2 and number and number.range):
                raise ValueError(f"To follow '{field.follows}', '{name}' needs two choices, and that field a range")
        return self

    @property
    def categories(self) -> list[str]:
        return [name for name, field in self.fields.items() if field.kind == "choice"]

    @property
    def numbers(self) -> list[str]:
        return [name for name, field in self.fields.items() if field.is_number]

    @property
    def judged(self) -> list[str]:
        """The fields that are voted or averaged: all but free text."""
        others = [name for name, field in self.fields.items() if field.kind != "text"]
        return list(dict.fromkeys([*self.categories, *self.numbers, *others]))

    @property
    def cited(self) -> list[str]:
        """The fields whose quotations the reply gives under their names. Records hold their own."""
        outer = [name for name in self.judged if not (self.fields[name].fields and self.fields[name].quote)]
        required = [name for name in outer if self.fields[name].quote]
        return outer if self.evidence == "field" or (required and self.evidence == "document") else required

    def implied(self, name: str, values: Mapping[str, Any]) -> str | None:
        """The choice that goes with the number that this category follows. None at the midpoint, or with no number."""
        field = self.fields[name]
        if field.follows is None or (span := self.fields[field.follows].range) is None:
            return None
        if (number := values.get(field.follows)) is None:
            return None
        above = number - sum(span) / 2
        return None if abs(above) < 1e-9 else field.choices[above < 0]

    @property
    def user_model(self) -> type[BaseModel] | None:
        """The pydantic model that the task was made from. A reply must pass its validators too."""
        return self._model


def _meaning_elsewhere(name: str) -> str | None:
    """What a column of this name means in any table, and so would be taken to mean in the scores."""
    if standard := standard_name(name):
        return f"the filing's {standard}"
    return "the end of the filing's period" if stem(name) in PERIOD_ENDS else _OF_OTHER_TABLES.get(name)
