"""The one interface that provider, mock and embedded agents stand behind.

The votes table has a row for each agent and each document that was read:

    row, firm_id, year   the document; `row` is its position in the corpus and in the scores, from 0
    agent, model         the agent's number in the panel, from 1, and what answered
    label, score         Positive or Negative, and 0 to 1; another task has a column for each of its own fields
    rationale            the agent's reason
    evidence             its quotations as JSON text, which `parse_evidence` reads
    quotes_dropped       how many more it gave that are not in the filing
    coverage             the share of the text that the vote rests on
    status               `ok`, or why the agent did not vote
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import orjson

from mdarisk.text import Document

POSITIVE, NEGATIVE = "Positive", "Negative"
Value = str | float


@dataclass(frozen=True, slots=True)
class Quotation:
    """The filing's own words: `text` is `document.text[offset:offset + len(text)]`.

    `field` names the task's field that it supports, where the task asks for quotations field by field. The embedded
    agents mark theirs `favourable` or `adverse`.
    """

    text: str
    offset: int
    page: int | None = None
    field: str | None = None

    @classmethod
    def at(cls, document: Document, start: int, end: int, field: str | None = None) -> "Quotation":
        return cls(document.text[start:end], start, document.page_at(start), field)


@dataclass(frozen=True, slots=True)
class Vote:
    """One agent's answer on one document. With a `failure`, a short reason, it has no values and is never counted."""

    values: Mapping[str, Value] = field(default_factory=dict)
    rationale: str = ""
    evidence: Sequence[Quotation] = ()
    coverage: float = 1.0
    quotes_dropped: int = 0
    failure: str | None = None

    @classmethod
    def tone(
        cls, label: str, score: float, rationale: str, evidence: Sequence[Quotation] = (), coverage: float = 1.0
    ) -> "Vote":
        return cls({"label": label, "score": score}, rationale, evidence, coverage)

    @classmethod
    def failed(cls, reason: str) -> "Vote":
        return cls(coverage=0.0, failure=reason)


class Agents(Protocol):
    """A fixed number of independent agents of one model."""

    def votes(self, documents: Iterable[Document]) -> Iterator[tuple[int, list[Vote]]]:
        """Yield each document's `row` with one vote an agent, in any order, holding few documents at a time."""

    def facts(self) -> dict[str, Any]:
        """What the manifest should say about these agents, once they have voted. Never a key."""


def format_evidence(evidence: Iterable[Quotation]) -> str:
    """The votes table's `evidence` cell."""
    return orjson.dumps(list(evidence)).decode()


def parse_evidence(cell: object) -> list[Quotation]:
    """The quotations in an `evidence` cell, which may be missing."""
    return [Quotation(**record) for record in orjson.loads(cell)] if isinstance(cell, str) and cell else []
