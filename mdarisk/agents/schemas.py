"""A user's pydantic model as the settings of a task."""

from collections.abc import Callable
from inspect import cleandoc
from typing import Any

from pydantic import BaseModel, PydanticUserError
from pydantic.alias_generators import to_snake

from mdarisk.agents.fields import as_word
from mdarisk.errors import InputError

_PLAIN = {"boolean": "yes_no", "number": "number", "integer": "integer", "string": "text"}
_FIELD_SETTINGS = ("description", "quote", "agents", "parts", "key", "follows", "any_part")
_TASK_SETTINGS = ("name", "prompt", "sections", "evidence")

Schema = dict[str, Any]


def settings_of(model: type[BaseModel]) -> dict[str, Any]:
    """What `json_schema_extra` adds, to the model or to a field, is read as a task file's keys."""
    try:
        schema = model.model_json_schema(by_alias=False)
    except PydanticUserError as error:
        raise InputError(f"{model.__name__} cannot be a task: {error.message}") from None
    definitions = schema.get("$defs", {})
    schema = _resolved(schema, definitions)
    own = {"name": to_snake(model.__name__), "fields": _fields(schema, definitions, within_record=False)}
    if model.__doc__:
        own["prompt"] = cleandoc(model.__doc__)
    return own | {name: schema[name] for name in _TASK_SETTINGS if name in schema}


def validator_of(model: type[BaseModel]) -> Callable[[dict[str, Any]], BaseModel]:
    """Puts an agent's values to the model's own validators."""
    schema = model.model_json_schema(by_alias=False)
    definitions = schema.get("$defs", {})
    return lambda values: model.model_validate(_declared(values, schema, definitions), strict=False, by_name=True)


def _declared(value: Any, schema: Schema, definitions: Schema) -> Any:
    """A value as the model declares it: a choice may be a number there, and a record has no quotation."""
    schema = _resolved(_not_null(schema)[0], definitions)
    if isinstance(value, dict):
        return {name: _declared(value[name], inner, definitions) for name, inner in schema["properties"].items()}
    if isinstance(value, list | tuple):
        return [_declared(item, schema["items"], definitions) for item in value]
    return next((choice for choice in _choices(schema) if as_word(choice) == value), value)


def _fields(schema: Schema, definitions: Schema, *, within_record: bool) -> dict[str, Any]:
    fields = {}
    for name, given in schema.get("properties", {}).items():
        options = _not_null(given)
        shape = _shape(_resolved(options[0], definitions), definitions, within_record) if len(options) == 1 else None
        if shape is None:
            raise InputError(
                f"{schema['title']}.{name} has a type that a task cannot ask for. Use bool, int, float, date, str, "
                "a Literal or an Enum, a list of those last three, or a list of models that hold no other model."
            )
        if shape["type"] not in ("labels", "records"):
            shape["optional"] = len(options) < len(given.get("anyOf", ()))
        fields[name] = shape | {setting: given[setting] for setting in _FIELD_SETTINGS if setting in given}
    return fields


def _shape(schema: Schema, definitions: Schema, within_record: bool) -> Schema | None:
    if choices := _choices(schema):
        return {"type": "choice", "choices": choices}
    if schema.get("type") == "array":
        item = _resolved(schema.get("items", {}), definitions)
        if "properties" in item and not within_record:
            return {"type": "records", "fields": _fields(item, definitions, within_record=True)}
        is_label = _choices(item) or (item.get("type") == "string" and "format" not in item)
        return {"type": "labels", "choices": _choices(item)} if is_label else None
    if "format" in schema:
        return {"type": "date"} if schema["format"] == "date" else None
    if schema.get("type") not in _PLAIN:
        return None
    low, high = (schema.get(end, schema.get(f"exclusive{end.title()}")) for end in ("minimum", "maximum"))
    return {"type": _PLAIN[schema["type"]], "range": None if low is None or high is None else (low, high)}


def _not_null(schema: Schema) -> list[Schema]:
    return [option for option in schema.get("anyOf", [schema]) if option.get("type") != "null"]


def _choices(schema: Schema) -> list[Any]:
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def _resolved(schema: Schema, definitions: Schema) -> Schema:
    return definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
