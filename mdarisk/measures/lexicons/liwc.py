"""LIWC's summary variables, which no word list holds."""

import string

import numpy as np

from mdarisk.measures.words import Prose, Tokens

LIWC_NAMES = ("liwc", "liwc_style")
LIWC_VARIABLES = (
    *("wps", "wc", "sixltr", "dic", "function", "affect", "social", "cogproc", "percept", "bio", "drives"),
    *("relativ", "allpunc", "focuspast", "focuspresent", "focusfuture", "anger", "posemo", "negemo"),
)
"""The bankruptcy paper's 19, as they are spelled after `liwc_` or `liwc_style_`."""

_ASCII_MARKS = string.punctuation.encode()
_OTHER_MARKS = "“”–—。、《》"


def summary_variables(prose: Prose, tokens: Tokens, hits: np.ndarray) -> dict[str, float]:
    words = max(tokens.word_count, 1)
    return {
        "wc": tokens.word_count,
        "wps": prose.words_per_sentence,
        "sixltr": 100 * np.count_nonzero((tokens.each(len, int) > 6) & tokens.is_word) / words,
        "dic": 100 * np.count_nonzero(hits.any(axis=0)) / words,
        "allpunc": min(100 * _count_marks(prose.folded) / words, 100),
    }


def _count_marks(text: str) -> int:
    data = text.encode()
    return len(data) - len(data.translate(None, _ASCII_MARKS)) + sum(map(text.count, _OTHER_MARKS))
