"""The embedded agents: each scores a document with its own head, and quotes the sentences that decided it."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from mdarisk.agents.votes import Quotation, Vote
from mdarisk.errors import warn
from mdarisk.files import sha256, shipped
from mdarisk.multisenti.embedded.download import EDITION, MODEL, REVISION, encoder_folder
from mdarisk.multisenti.embedded.heads import EXAMPLES, METHOD, Heads, fitted_heads
from mdarisk.multisenti.embedded.heads_file import load_heads
from mdarisk.multisenti.embedded.rationale import rationale
from mdarisk.multisenti.embedded.stream import Encoded, map_encoded
from mdarisk.multisenti.tone import NEGATIVE, POSITIVE
from mdarisk.parallel import Workers
from mdarisk.text import Document

NO_PROSE = "no prose"
FAVOURABLE, ADVERSE = "favourable", "adverse"
_QUOTATIONS = {POSITIVE: {FAVOURABLE: 3, ADVERSE: 2}, NEGATIVE: {ADVERSE: 4}}
"""Most reports are upbeat on balance, and whoever screens them still wants to see the worst that they admit."""
_SAME_POINT = 0.85


class EmbeddedAgents:
    """`agents` independently fitted heads on one sentence encoder. `heads` is a file that `distill` wrote."""

    def __init__(
        self, agents: int = 3, heads: Path | None = None, workers: Workers | None = None, cache: Path | None = None
    ) -> None:
        self._workers, self._cache = workers or Workers(), cache
        self._heads = load_heads(heads, agents) if heads else fitted_heads(agents)
        # Any download happens now, before the caller's progress bar would hide its own.
        encoder_folder()
        origin = self._heads.origin
        self._is_mock = bool(origin.get("mock")) and origin.get("kept") != "shipped"
        if self._is_mock:
            warn(f"{heads} was distilled from the mock model, so its scores mean nothing.")
        if self._heads.whole:
            warn(
                f"{heads} was distilled by mdarisk 0.1, so it reads every sentence alike, which is slow, and today's "
                "word lists move its scores a little. Run `mdarisk distill` again: cached answers are not bought twice."
            )
        sources = [heads] if heads else [shipped("configs", "embedded", name) for name in EXAMPLES]
        self._sources = [*sources, shipped("configs", "embedded", "cues.yaml")]

    def votes(self, documents: Iterable[Document]) -> Iterator[tuple[int, list[Vote]]]:
        return map_encoded(partial(judge, self._heads), documents, self._workers, self._cache, whole=self._heads.whole)

    def facts(self) -> dict[str, Any]:
        return {
            "kind": "a sentence encoder with one fitted head an agent, not an LLM",
            "mock": self._is_mock,
            "encoder": f"{MODEL}@{REVISION}",
            "edition": EDITION,
            "method": METHOD,
            "heads": self._heads.origin or {"fitted_on": "model-written example sentences"},
            "sha256": {path.name: sha256(path) for path in self._sources},
        }


def judge(heads: Heads, encoded: Encoded) -> list[Vote]:
    """One vote an agent."""
    if not encoded.skim.passages:
        return [Vote(failure=NO_PROSE)] * len(heads.gain)
    tones = heads.read(encoded.vectors, encoded.skim)
    scores, pulls = heads.scores(tones, encoded.vectors), heads.pulls(tones, encoded.vectors)
    votes = []
    for score, pull, salience in zip(scores.round(6).tolist(), pulls.T, tones.salience.T, strict=True):
        label = POSITIVE if score >= 0.5 else NEGATIVE
        evidence = [one for side, count in _QUOTATIONS[label].items() for one in _quote(encoded, pull, side, count)]
        reasons = rationale(encoded.document.language, label, salience, encoded.skim.headlines)
        votes.append(Vote({"label": label, "score": score}, reasons, evidence))
    return votes


def _quote(encoded: Encoded, pull: np.ndarray, side: str, count: int) -> list[Quotation]:
    """The sentences that pull hardest to one side, without two that make the same point."""
    skim = encoded.skim
    pull = np.where(skim.quotable, pull if side == FAVOURABLE else -pull, 0)
    chosen: list[int] = []
    for index in np.argsort(-pull, kind="stable"):
        if pull[index] <= 0 or len(chosen) == count:
            break
        if not (encoded.vectors[chosen] @ encoded.vectors[index] > _SAME_POINT).any():
            chosen.append(index)
    quoted = [skim.passages[index] for index in skim.chosen[chosen]]
    return [Quotation.at(encoded.document, passage.start, passage.end, side) for passage in quoted]
