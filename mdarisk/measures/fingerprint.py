"""What is kept of a text to compare it with others: hashes of its words and of its short phrases."""

from typing import NamedTuple
from zlib import crc32

import numpy as np

from mdarisk.measures.words import PHRASE, Prose
from mdarisk.text import Document, Span, is_prose

_MIX = np.uint64(0x9E3779B97F4A7C15)


class Fingerprint(NamedTuple):
    """Four arrays of uint32. `words` is sorted, and `phrases` is in the text's order."""

    words: np.ndarray
    word_counts: np.ndarray
    phrases: np.ndarray
    phrases_by_sentence: np.ndarray

    @classmethod
    def of(cls, prose: Prose) -> "Fingerprint":
        hashes = np.fromiter(map(crc32, map(str.encode, prose.tokens.distinct)), np.uint32)[prose.tokens.ids]
        words, counts = np.unique(hashes[prose.tokens.is_word], return_counts=True)
        phrases = np.zeros(len(prose.phrase_starts), np.uint64)
        for step in range(PHRASE[prose.language]):
            phrases = (phrases + hashes[prose.phrase_starts + step]) * _MIX
        sizes = prose.phrases_by_sentence[prose.phrases_by_sentence > 0]
        return cls(*(part.astype(np.uint32) for part in (words, counts, phrases >> 32, sizes)))

    def similarity(self, other: "Fingerprint") -> float:
        """The cosine of word counts, damped by their logarithm so that "the" and 的 do not decide it."""
        mine, theirs = 1 + np.log(self.word_counts), 1 + np.log(other.word_counts)
        _, here, there = np.intersect1d(self.words, other.words, assume_unique=True, return_indices=True)
        return min(float(mine[here] @ theirs[there] / np.sqrt((mine @ mine) * (theirs @ theirs))), 1.0)

    def is_new(self, earlier: "Fingerprint") -> np.ndarray:
        """For each sentence with a phrase: whether most of its phrases are absent from the earlier text.

        Figures are in no phrase, so a sentence that only has new figures, or a word changed, is not new.
        """
        known = np.sort(earlier.phrases)
        is_known = np.searchsorted(known, self.phrases, "right") > np.searchsorted(known, self.phrases, "left")
        sizes = self.phrases_by_sentence
        return 2 * np.bincount(np.repeat(np.arange(len(sizes)), sizes), is_known, len(sizes)) < sizes


def new_sentences(text: Document | str, last_year: Document | str) -> list[Span]:
    """Where the prose sentences of `text` that are new since `last_year` start and end."""
    now, before = (Prose(Document.of(item) if isinstance(item, str) else item) for item in (text, last_year))
    numbers = np.flatnonzero(now.phrases_by_sentence)[Fingerprint.of(now).is_new(Fingerprint.of(before))]
    spans = [now.spans[number] for number in numbers]
    return [(start, end) for start, end in spans if is_prose(now.document.text[start:end])]
