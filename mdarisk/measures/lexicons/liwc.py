"""LIWC's summary variables, which no word list holds."""

import string

import numpy as np

from mdarisk.measures.words import Memo, Prose, Tokens

LIWC_NAMES = ("liwc", "liwc_style")
LIWC_VARIABLES = (
    *("wps", "wc", "sixltr", "dic", "function", "affect", "social", "cogproc", "percept", "bio", "drives"),
    *("relativ", "allpunc", "focuspast", "focuspresent", "focusfuture", "anger", "posemo", "negemo"),
)
"""The bankruptcy paper's 19, as they are spelled after `liwc_` or `liwc_style_`."""

_IS_LONG = Memo(lambda token: len(token) > 6)
_MARKS = string.punctuation + "“”–—。、《》"


def summary_variables(prose: Prose, tokens: Tokens, hits: np.ndarray) -> dict[str, float]:
    words = max(tokens.word_count, 1)
    return {
        "wc": tokens.word_count,
        "wps": prose.words_per_sentence,
        "sixltr": 100 * np.count_nonzero(tokens.each(_IS_LONG, bool) & tokens.is_word) / words,
        "dic": 100 * np.count_nonzero(hits.any(axis=0)) / words,
        "allpunc": min(100 * sum(map(prose.folded.count, _MARKS)) / words, 100),
    }
