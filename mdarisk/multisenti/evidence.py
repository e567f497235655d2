"""Find an agent's quotations in the filing. What cannot be found is not evidence."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

from mdarisk.multisenti.agent import Quotation
from mdarisk.text import Document, Span

_SHORTEST = 4
_ELLIPSIS = re.compile(r"\[?(?:\.{3,}|…+)\]?")
_WRAPPING = "\"'“”‘’「」『』.,;。，；"
_ALIKE = dict(zip("“”‘’，：；（）％–—－İ", "\"\"'',:;()%---i", strict=True))


class Finder:
    """Models retype what they quote, so spacing, letter case and the shape of punctuation may differ. Words may not."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._seen: dict[str, list[Span]] = {}

    def locate(self, quotes: Iterable[tuple[str | None, str]]) -> tuple[list[Quotation], int]:
        """The quotations that are there, and how many are not."""
        found: dict[Quotation, None] = {}
        dropped = 0
        for field, quote in quotes:
            if quote not in self._seen:
                self._seen[quote] = self._spans(quote.strip())
            dropped += not self._seen[quote]
            for start, end in self._seen[quote]:
                found[Quotation.at(self._document, start, end, field)] = None
        return list(found), dropped

    def _spans(self, quote: str) -> list[Span]:
        """A quotation with an ellipsis counts if all its pieces are there, in order."""
        if len(quote) >= _SHORTEST and (start := self._document.text.find(quote)) >= 0:
            return [(start, start + len(quote))]
        pieces = [_fold("".join(piece.split()).strip(_WRAPPING)) for piece in _ELLIPSIS.split(quote)]
        spans, at = [], 0
        for piece in filter(None, pieces):
            if len(piece) < _SHORTEST or (at := self._folded.find(piece, at)) < 0:
                return []
            spans.append((self._offset(at), self._offset(at + len(piece) - 1) + 1))
            at += len(piece)
        return spans

    @cached_property
    def _folded(self) -> str:
        return _fold("".join(self._document.text.split()))

    @cached_property
    def _word_ends(self) -> list[int]:
        return list(accumulate(map(len, self._document.text.split())))

    def _offset(self, folded: int) -> int:
        """Where a character of the folded text stands in the filing."""
        text = self._document.text
        word = bisect_right(self._word_ends, folded)
        word_start = len(text) - len(text.split(maxsplit=word)[-1])
        return word_start + folded - (self._word_ends[word - 1] if word else 0)


def _fold(text: str) -> str:
    """Keeps the length. Repeated `replace` is many times faster than `translate` on Chinese text."""
    for shape, plain in _ALIKE.items():
        text = text.replace(shape, plain)
    return text.lower()
