"""Which words of a text are negated."""

from functools import cache

import numpy as np

from mdarisk.files import read_yaml, shipped
from mdarisk.measures.words import Memo, Tokens

REACH = 3
_PLAIN, _NEGATOR, _CANCELS = range(3)


def negated(tokens: Tokens) -> np.ndarray:
    """True for the `REACH` words after a negator, within its clause."""
    roles = tokens.each(_roles(), np.int8)
    carries = tokens.is_word & (roles != _CANCELS)
    result = np.zeros(len(roles), bool)
    reached = roles == _NEGATOR
    for _ in range(REACH):
        reached = np.concatenate([[False], reached[:-1]]) & carries
        result |= reached
    return result


@cache
def _roles() -> Memo[int]:
    lists = read_yaml(shipped("configs", "lexicons", "negation.yaml"))
    roles = dict.fromkeys(lists["negators"].split(), _NEGATOR) | dict.fromkeys(lists["cancel"].split(), _CANCELS)
    return Memo(lambda token: _NEGATOR if token.endswith("n't") else roles.get(token, _PLAIN))
