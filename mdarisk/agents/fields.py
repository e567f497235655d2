"""One thing that a task asks: its type, and how several answers to it become one."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, FiniteFloat, model_validator

from mdarisk.options import Names, Options
from mdarisk.text import Language

Kind = Literal["yes_no", "choice", "labels", "number", "integer", "date", "records", "text"]
QUOTE = "quote"
"""The key under which a record holds its quotation."""


class Rules(NamedTuple):
    """The ways to combine the answers of several agents, and of the parts of a text. The first is the default."""

    agents: tuple[str, ...]
    parts: tuple[str, ...]


_OF_A_SCALE = Rules(("mean", "median", "min", "max"), ("mean", "min", "max", "sum", "first"))
_OF_A_FIGURE = Rules(("median", "mean", "min", "max"), ("first", "mean", "min", "max", "sum"))
_RULES: dict[Kind, Rules] = {
    "yes_no": Rules(("majority", "any", "all"), ("any", "majority", "all")),
    "choice": Rules(("majority",), ("majority",)),
    "labels": Rules(("majority", "any", "all"), ("any", "majority", "all")),
    "number": _OF_A_FIGURE,
    "integer": _OF_A_FIGURE,
    "date": Rules(("median", "earliest", "latest"), ("first", "earliest", "latest")),
    "records": Rules(("majority", "any", "all"), ("join",)),
    "text": Rules(("first",), ("join",)),
}


def as_word(value: Any) -> Any:
    """YAML reads a bare yes or no as a boolean, and models answer a yes-or-no question with one."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int) else value


Choice = Annotated[str, BeforeValidator(as_word)]
Wording = str | dict[Language, str]


def worded(wording: Wording, language: Language) -> str:
    """The wording in this language, or else in the one that there is."""
    return (wording if isinstance(wording, str) else wording.get(language) or next(iter(wording.values()), "")).strip()


class Field(Options):
    """docs/tasks.md explains each setting. Without a `type`, `choices`, `range` or `fields` implies one."""

    type: Kind | None = None
    choices: tuple[Choice, ...] = ()
    range: tuple[FiniteFloat, FiniteFloat] | None = None
    fields: dict[str, "Field"] = {}  # noqa: RUF012
    key: Names = []  # noqa: RUF012
    description: Wording = ""
    optional: bool | None = None
    quote: bool = False
    agents: str | None = None
    parts: str | None = None
    follows: str | None = None
    any_part: Choice | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_name(cls, given: Any) -> Any:
        """In YAML, a name with nothing after it."""
        return {} if given is None else given

    @property
    def kind(self) -> Kind:
        if self.type:
            return self.type
        if self.fields:
            return "records"
        if self.choices:
            return "choice"
        return "number" if self.range else "text"

    @property
    def is_number(self) -> bool:
        return self.kind in ("number", "integer")

    @property
    def may_be_null(self) -> bool:
        """A text can always be put on a scale, but it need not state a figure or a date."""
        if self.optional is not None:
            return self.optional
        return self.kind == "date" or (self.is_number and not self.range)

    @property
    def across_agents(self) -> str:
        return self.agents or self._rules.agents[0]

    @property
    def across_parts(self) -> str:
        return self.parts or self._rules.parts[0]

    @property
    def _rules(self) -> Rules:
        return _OF_A_SCALE if self.range else _RULES[self.kind]

    def asserts(self, value: Any) -> bool:
        """Whether an answer says that something is in the text. That nothing is there cannot be quoted."""
        if self.kind == "choice" and value is not None:
            return value == self.any_part if self.any_part else value.casefold() not in ("no", "none")
        return value is not None if self.is_number else bool(value)

    @model_validator(mode="after")
    def _check_shape(self) -> Self:
        if self.choices and self.range:
            raise ValueError("a field has choices or a range, not both")
        owners = {"choices": ("choice", "labels"), "range": ("number", "integer"), "fields": ("records",)}
        for setting, kinds in (owners | {"key": ("records",), "any_part": ("choice",)}).items():
            if getattr(self, setting) and self.kind not in kinds:
                raise ValueError(f"`{setting}` goes with the type {' or '.join(kinds)}, not {self.kind}")
        different = len({choice.casefold() for choice in self.choices})
        if different < len(self.choices) or (self.kind == "choice" and different < 2):
            raise ValueError("give two or more choices, all different")
        if self.range and self.range[0] >= self.range[1]:
            raise ValueError("a range is [lowest, highest]")
        if self.any_part is not None and self.any_part not in self.choices:
            raise ValueError("any_part must be one of the choices")
        if self.optional and self.kind in ("labels", "records"):
            raise ValueError("a list cannot be optional, as it may be empty")
        return self

    @model_validator(mode="after")
    def _check_rules(self) -> Self:
        for setting, allowed in self._rules._asdict().items():
            if getattr(self, setting) not in (None, *allowed):
                raise ValueError(f"for this type, `{setting}` is {' or '.join(allowed)}")
        return self

    @model_validator(mode="after")
    def _check_records(self) -> Self:
        if self.kind == "records" and not self.fields:
            raise ValueError("records need `fields`")
        if unknown := [name for name in self.key if name not in self.fields]:
            raise ValueError(f"the key '{unknown[0]}' is not one of the records' fields")
        if self.quote and QUOTE in self.fields:
            raise ValueError(f"each record gets its '{QUOTE}' by itself. Leave that field out")
        for name, field in self.fields.items():
            if field.fields or field.quote or field.follows:
                raise ValueError(f"within a record, '{name}' cannot have `fields`, `quote` or `follows`")
        return self
