"""The settings of `score`, which are also the `score:` section of a study file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import Field, model_validator

from mdarisk.llm.settings import ClientOptions
from mdarisk.multisenti.task import Task, tone
from mdarisk.options import Names

EMBEDDED, MOCK, NONE = "embedded", "mock", "none"


def kind_of(model: str) -> str:
    return model.partition("/")[0].lower()


class ScoreOptions(ClientOptions):
    """docs/multisenti.md explains each. A value of None means the default."""

    model: Names = Field(default=[EMBEDDED], min_length=1)
    agents: int | None = Field(default=None, ge=1, le=99)
    task: Path | Task | None = None
    mask: bool = False
    dry_run: bool = False

    @model_validator(mode="before")
    @classmethod
    def _drop_unset(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        return {name: value for name, value in given.items() if value is not None or name not in cls.model_fields}

    @model_validator(mode="after")
    def _check(self) -> Self:
        kinds = set(map(kind_of, self.model))
        if NONE in kinds and len(kinds) > 1:
            raise ValueError("The model 'none' cannot sit on a panel with others. Leave it out")
        if self.agents and self.agents < len(self.model):
            raise ValueError(f"{len(self.model)} models need {len(self.model)} or more agents. Raise --agents")
        if self.task and EMBEDDED in kinds:
            raise ValueError("The embedded agents judge tone and read no prompt. For a task, name an LLM with --model")
        if self.base_url and kinds == {EMBEDDED}:
            raise ValueError("--base-url redirects a provider. Name one, as in --model compatible/MODEL")
        return self

    @property
    def seats(self) -> list[str]:
        """Each agent's model. The models take turns, so with more agents than models the first ones sit twice."""
        if kind_of(self.model[0]) == NONE:
            return []
        return [self.model[seat % len(self.model)] for seat in range(self.agents or max(3, len(self.model)))]

    def load_task(self) -> Task:
        return Task.load(self.task) if isinstance(self.task, Path) else self.task or tone()
