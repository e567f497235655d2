"""Length and readability."""

import re

import numpy as np

from mdarisk.measures.words import SENTENCE_END, Prose, remembered

COLUMNS = ("words", "words_per_sentence", "number_share", "readability_fog", "readability_clause_length")

_NUMBER = re.compile(rb"\d[\d,.]*")
_NOT_IN_NUMBERS = bytes(code if code in b"0123456789,." else ord(" ") for code in range(256))
_SYLLABLE = re.compile(r"[aeiouy]+")
# Gunning does not count an inflection as a syllable. A final "e" is silent, except in "-ble" and its like.
_UNCOUNTED_ENDING = re.compile(r"(?:es|ed|ing|(?<![^aeiouy]l)e)$")


def measure(prose: Prose) -> dict[str, float]:
    words = prose.tokens.word_count
    numbers = len(_NUMBER.findall(b" ".join(prose.folded.encode().translate(_NOT_IN_NUMBERS).split())))
    values = {
        "words": words,
        "words_per_sentence": prose.words_per_sentence,
        "number_share": numbers / (numbers + words),
    }
    if not len(prose.phrase_starts):
        return values
    if prose.language == "zh":
        return values | {"readability_clause_length": _clause_length(prose)}
    complex_share = prose.tokens.each(_is_complex, bool)[prose.is_running_word].mean()
    return values | {"readability_fog": 0.4 * (prose.words_per_sentence + 100 * float(complex_share))}


@remembered
def _is_complex(word: str) -> bool:
    return len(_SYLLABLE.findall(_UNCOUNTED_ENDING.sub("", word))) >= 3


def _clause_length(prose: Prose) -> float:
    """Mean characters in a clause. Chinese strings whole statements together with commas, so sentences say less."""
    clause_of = np.cumsum(prose.tokens.among([",", ";", ":", SENTENCE_END]))
    lengths = np.bincount(clause_of, prose.tokens.each(len, int) * prose.is_running_word)
    return float(lengths.sum() / max(np.count_nonzero(lengths), 1))
