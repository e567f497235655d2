"""Settings that users type, in a study file, on the command line or as keywords."""

from collections.abc import Mapping
from typing import Annotated, Any, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from mdarisk.errors import InputError, suggest


def _listed(value: Any) -> Any:
    if isinstance(value, str):
        return [name.strip() for name in value.replace("，", ",").split(",") if name.strip()]
    return value


Names = Annotated[list[str], BeforeValidator(_listed)]
"""A list of names, which may also be typed as `A, B`."""


class Options(BaseModel):
    """A set of settings in which a typo is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @classmethod
    def of(cls, settings: Mapping[str, Any], where: object = "") -> Self:
        """Check the settings. `where` names the file that they came from."""
        try:
            return cls.model_validate(settings)
        except ValidationError as error:
            problems = dict.fromkeys(_explain(cls, problem) for problem in error.errors())
            raise InputError(f"{f'{where}: ' if where else ''}{' '.join(problems)}") from None


def _explain(model: type[BaseModel], problem: Mapping[str, Any]) -> str:
    path = ".".join(str(part) for part in problem["loc"])
    if problem["type"] == "extra_forbidden":
        *parents, typed = problem["loc"]
        return f"There is no setting '{path}'. {suggest(str(typed), _section(model, parents).model_fields)}"
    if problem["type"] == "missing":
        return f"The setting '{path}' is missing."
    reason = problem["msg"].removeprefix("Value error, ")
    reason += "" if reason.endswith((".", "?")) else "."
    return f"Setting '{path}': {reason}" if path else reason


def _section(model: type[BaseModel], path: list[Any]) -> type[BaseModel]:
    for part in path:
        if part in model.model_fields:
            model = _model_in(model.model_fields[part].annotation) or model
    return model


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
