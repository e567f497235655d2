"""Which words of a text are negated."""

from functools import cache

import numpy as np

from mdarisk.files import read_yaml, shipped
from mdarisk.measures.words import Tokens

REACH = 3


def negated(tokens: Tokens) -> np.ndarray:
    """True for the `REACH` words after a negator, within its clause."""
    carries = tokens.is_word & ~tokens.among(_lists()["cancel"])
    reached = tokens.among(_lists()["negators"])
    result = np.zeros(len(reached), bool)
    for _ in range(REACH):
        reached = np.concatenate([[False], reached[:-1]]) & carries
        result |= reached
    return result


@cache
def _lists() -> dict[str, list[str]]:
    return {role: words.split() for role, words in read_yaml(shipped("configs", "lexicons", "negation.yaml")).items()}
