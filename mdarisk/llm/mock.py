"""A deterministic, scriptable model for tests and rehearsals. Its answers fit the schema and mean nothing."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

import orjson
from pydantic import Field

from mdarisk.errors import InputError
from mdarisk.files import PathLike, read_yaml
from mdarisk.llm.question import tokens_in
from mdarisk.options import Options

_MARKED = re.compile(r"<document-\w+>\n")


class Cue(Options):
    """Texts that contain `when` get these replies in turn, and the last one from then on. With `asked`, only where
    the instructions contain that.

    A reply is the model's text, or an object to send as JSON, or `{status: 429, body: {...}}` for an HTTP error.
    """

    when: str = ""
    asked: str = ""
    replies: list[str | dict[str, Any]] = Field(min_length=1)


class Mock:
    def __init__(self, script: PathLike | None = None) -> None:
        if not isinstance(cues := read_yaml(script) if script else [], list):
            raise InputError(f"{script} must be a list of cues, each with `when` and `replies`.")
        self.script = [Cue.of(cue, script) for cue in cues]
        self._turns: Counter[tuple[bytes, str]] = Counter()

    async def post(self, body: dict[str, Any]) -> tuple[int, Mapping[str, str], bytes]:
        status, response = self.complete(body)
        return status, {}, orjson.dumps(response)

    def complete(self, body: dict[str, Any], schema: dict[str, Any] | None = None) -> tuple[int, Any]:
        """The status and the response. `schema` is for requests that carry none."""
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema", schema)
        message = body["messages"][-1]["content"]
        text = message[mark.end() : message.rfind("\n</document-")] if (mark := _MARKED.match(message)) else message
        digest = hashlib.sha256(text.encode()).digest()
        asked = body["messages"][0]["content"] + message.rpartition("\n</document-")[2].partition(">")[2]
        cue = next((cue for cue in self.script if cue.when in text and cue.asked in asked), None)
        contents = []
        for index in range(body.get("n", 1)):
            turn = self._turns[digest, asked]
            self._turns[digest, asked] += 1
            if cue:
                reply = cue.replies[min(turn, len(cue.replies) - 1)]
            else:
                seed = body["seed"] + index if "seed" in body else turn
                reply = _invent(schema or {}, _level(digest, seed), text)
            if isinstance(reply, dict) and reply.keys() == {"status", "body"}:
                return reply["status"], reply["body"]
            contents.append(reply if isinstance(reply, str) else orjson.dumps(reply).decode())
        choices = [
            {"index": index, "message": {"role": "assistant", "content": content}, "finish_reason": "stop"}
            for index, content in enumerate(contents)
        ]
        sent, written = _tokens([message["content"] for message in body["messages"]]), _tokens(contents)
        usage = {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written}
        return 200, {"id": "mock", "object": "chat.completion", "model": "mock", "choices": choices, "usage": usage}


def _tokens(texts: list[str]) -> int:
    return sum(map(tokens_in, texts))


def _level(digest: bytes, seed: int) -> float:
    """From 0 to 1. Most of it comes from the text and a little from the seed, so agents mostly agree."""
    return (0.8 * digest[0] + 0.2 * hashlib.sha256(digest + str(seed).encode()).digest()[0]) / 256


def _invent(schema: dict[str, Any], level: float, text: str, name: str = "") -> Any:
    """A high level gives high numbers, yes and early choices. A list gets one item, and a quotation is the text's."""
    schema = schema.get("anyOf", [schema])[0]
    kind = schema.get("type")
    if "enum" in schema:
        return schema["enum"][min(int((1 - level) * len(schema["enum"])), len(schema["enum"]) - 1)]
    if kind in ("number", "integer"):
        low, high = schema.get("minimum", 0), schema.get("maximum", 1 if kind == "number" else 100)
        return min(max(round(low + level * (high - low), 3 if kind == "number" else None), low), high)
    if kind == "boolean":
        return level >= 0.5
    if kind == "array":
        return [_invent(schema.get("items", {"type": "string"}), level, text, "quote")]
    if schema.get("format") == "date":
        return f"2000-{1 + int(level * 12):02}-01"
    if kind == "string" and name == "quote":
        start = int(level * max(len(text) - 60, 0))
        return text[start : start + 60].strip()
    if kind == "string":
        return "A mock answer, which says nothing about the text."
    return {name: _invent(part, level, text, name) for name, part in schema.get("properties", {}).items()}
