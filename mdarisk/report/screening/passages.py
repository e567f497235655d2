"""Verbatim passages of a filing, and those that weighed most with the text model."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from mdarisk.predict.ranking.stack import Ranker
from mdarisk.text import Document, Span, is_prose

MAX_CHARACTERS = 900


@dataclass(frozen=True)
class Passage:
    """The filing's own words from `offset` on. `marks` are the stretches of `text` to highlight."""

    text: str
    offset: int
    page: int | None
    marks: frozenset[int] = frozenset()

    @classmethod
    def at(cls, document: Document, span: Span, marked: Iterable[Span] = ()) -> "Passage":
        start, end = span
        marks = frozenset(at - start for first, last in marked for at in range(first, last))
        return cls(document.text[start:end], start, document.page_at(start), marks)

    @property
    def pieces(self) -> list[tuple[str, bool]]:
        """The text in order, each piece with whether it is highlighted."""
        if not self.marks:
            return [(self.text, False)]
        runs = groupby(enumerate(self.text), key=lambda item: item[0] in self.marks)
        return [("".join(character for _, character in run), marked) for marked, run in runs]


def quotable(document: Document, span: Span) -> bool:
    return span[1] - span[0] <= MAX_CHARACTERS and is_prose(document.text[span[0] : span[1]])


def telling_passages(document: Document, sentences: list[Span], ranker: Ranker, count: int = 3) -> list[Passage]:
    """The sentences whose terms raised the text model's score most, with their weightiest terms marked."""
    terms = ranker.text.occurrences(ranker.vocabulary, document.text)
    starts, ends, pushes = (terms[name].to_numpy() for name in ("start", "end", "push"))
    sentence_of = np.searchsorted([start for start, _ in sentences], starts, "right") - 1
    totals = np.bincount(sentence_of, pushes, minlength=len(sentences))
    found: dict[str, Passage] = {}
    for at in np.argsort(-totals, kind="stable"):
        if totals[at] <= 0 or len(found) == count:
            break
        if quotable(document, sentences[at]):
            inside = np.flatnonzero(sentence_of == at)
            marked = inside[pushes[inside] >= pushes[inside].max() / 3]
            passage = Passage.at(document, sentences[at], zip(starts[marked], ends[marked], strict=True))
            found.setdefault(passage.text, passage)
    return list(found.values())
