"""Find the answer in what a model wrote."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

import orjson

T = TypeVar("T")

_THINKING = re.compile(r"\A.*</(?:think|thinking|thought|reasoning)>|<(?:think|thinking|thought|reasoning)>.*", re.S)
_OPENING = re.compile(r'\{\s*"')
_DECODER = json.JSONDecoder(strict=False)  # Models put real line breaks inside strings.
_MOST_TRIES = 200


def read_reply(reply: str, check: Callable[[Any], T]) -> T:
    """The one JSON object in `reply` that passes `check`: bare, fenced, in prose or after a thinking block.

    A draft inside the thinking block does not count. Raises ValueError with none, and with two that differ.
    """
    with suppress(orjson.JSONDecodeError):
        if isinstance(whole := orjson.loads(reply), dict):
            return check(whole)
    answers = []
    problem = ValueError("the reply holds no JSON object")
    for candidate in _objects(_THINKING.sub("", reply)):
        try:
            answers.append(check(candidate))
        except ValueError as error:
            problem = error
    if not answers:
        raise problem
    if any(answer != answers[0] for answer in answers):
        raise ValueError("the reply holds two different answers")
    return answers[0]


def _objects(text: str) -> Iterator[Any]:
    at = 0
    for _ in range(_MOST_TRIES):
        if not (opening := _OPENING.search(text, at)):
            return
        try:
            found, at = _DECODER.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            at = opening.end()
        else:
            yield found
