"""One small head an agent: how much tone a sentence carries, and which way it points.

A head is two kernel ridge regressions on sentence vectors. They have a closed form, so fitting takes milliseconds
and gives the same heads on every machine.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from mdarisk.files import read_yaml, shipped
from mdarisk.multisenti.embedded.cache import SentenceCache
from mdarisk.multisenti.embedded.download import encoder_folder
from mdarisk.multisenti.embedded.encoder import DIMENSIONS
from mdarisk.multisenti.embedded.skim import Skim
from mdarisk.multisenti.embedded.wording import plain_wording

METHOD = 2
"""Rises whenever tone or a document's vector changes its meaning, so that what was fitted to them can tell."""
EXAMPLES = ("examples-en.yaml", "examples-zh.yaml")
_TONES = {"negative": -1, "neutral": 0, "positive": 1}
_SHARPNESS = 2.5
_RIDGE = 0.5
_NEUTRAL, _TONED = 0.41, 0.8
"""A sentence whose relevance is below the first has no weight at all, and one above the second has full weight."""
_UNENCODED_RELEVANCE, _UNENCODED_LEAN = 0.2, 0.3
"""What a head is taken to say of a sentence that was not encoded. Without a cue, such a sentence has no weight."""
_DOUBT, _DOUBT_OF_FORMAT_1 = 4, 0.25
"""The weight of imagined neutral sentences, which keep a text with little tone near the middle."""
_FAINT = 0.02
_HEADLINE_SALIENCE = 20
BLEND = np.array([1.15, 0.26, 0.35])
"""What the prose, the results and a threat each add to a document's tone. The first two are fitted to MD&As."""


class SentenceTones(NamedTuple):
    """A document as the agents see it. Each array has a row a passage and a column an agent."""

    skim: Skim
    weight: np.ndarray
    tone: np.ndarray
    salience: np.ndarray

    @property
    def shares(self) -> np.ndarray:
        """Each sentence's part in the tone of the prose. Where none carries weight, all share a faint lean."""
        total, doubt = self.weight.sum(axis=0), _DOUBT if self.skim.headlines else _DOUBT_OF_FORMAT_1
        return np.where(total > 0, self.weight / (total + doubt), _FAINT / len(self.weight))

    @property
    def parts(self) -> np.ndarray:
        """The tone of the prose, the results and the threat, a row each."""
        prose = (self.shares * self.tone).sum(axis=0)
        if not (news := self.skim.headlines):
            return prose[None]
        credited = np.where(prose > 0, prose * (1 - news.gloom), prose)
        return np.array(np.broadcast_arrays(credited, news.results.sum(), -news.threat))

    @property
    def document_tone(self) -> np.ndarray:
        return np.tanh(BLEND @ self.parts) if self.skim.headlines else self.parts[0]

    def pooled(self, vectors: np.ndarray) -> np.ndarray:
        """A vector an agent for the whole document: all of its encoded sentences, and the toned ones over again."""
        return (self.shares[self.skim.chosen] + 1 / len(vectors)).T @ vectors


@dataclass(frozen=True)
class Heads:
    """Every array but `examples` and `centre` has a last axis of agents.

    `gain`, `offset` and `correction` are what `distill` refits. Until then they change nothing.
    Heads that are `whole` were fitted to a reading of every sentence alike, and must go on reading so.
    """

    examples: np.ndarray
    direction: np.ndarray
    relevance: np.ndarray
    gain: np.ndarray
    offset: np.ndarray
    correction: np.ndarray
    centre: np.ndarray
    origin: dict[str, Any] = field(default_factory=dict)
    whole: bool = False

    def read(self, vectors: np.ndarray, skim: Skim) -> SentenceTones:
        """Each sentence's weight from 0 to 1 and tone from -1 to 1. Its salience is their product, uncapped."""
        moved, news, reversal, words, tentative = np.array(skim.cues, np.float32).T[:, :, None]
        lean = np.tile(_UNENCODED_LEAN * np.sign(news + 2 * words), len(self.gain))
        relevance = np.full_like(lean, _UNENCODED_RELEVANCE)
        likeness = _likeness(vectors, self.examples)
        lean[skim.chosen], relevance[skim.chosen] = likeness @ self.direction, likeness @ self.relevance
        # Where something bad moved, the vector is as often wrong as right, and the cue decides.
        trust, urge = np.where(reversal, 0.35, 1), np.where(reversal, 0.6, 0.25)
        direction = trust * lean + urge * news + 0.55 * words
        # A movement of nothing that matters, a plan and a possibility all look more toned to the encoder than they are.
        relevance = relevance + np.where(news, 0.4, -0.45 * moved) + 0.6 * abs(words) - 0.25 * tentative
        importance = np.where([passage.boilerplate for passage in skim.passages], 0, skim.importance)
        weight = np.clip((relevance - _NEUTRAL) / (_TONED - _NEUTRAL), 0, 1) * importance[:, None]
        tone, salience = np.tanh(1.5 * direction), np.where(weight > 0, relevance * direction, 0)
        if skim.headlines:
            # The figures of a headline have been read, and they settle which way it points.
            prominent, pulls = skim.headlines.is_prominent[:, None], skim.headlines.pulls[:, None]
            tone = np.where(prominent, np.copysign(tone, pulls), tone)
            salience = np.where(prominent, np.copysign(salience, pulls) + _HEADLINE_SALIENCE * pulls, salience)
        return SentenceTones(skim, weight, tone, salience)

    def scores(self, tones: SentenceTones, vectors: np.ndarray) -> np.ndarray:
        """The document's score from 0 to 1, by each agent."""
        learnt = (tones.pooled(vectors - self.centre) * self.correction.T).sum(axis=1)
        return np.clip(0.5 + (self.offset + self.gain * tones.document_tone + learnt) / 2, 0, 1)

    def pulls(self, tones: SentenceTones, vectors: np.ndarray) -> np.ndarray:
        """How hard each encoded sentence pulls each agent's score up or down, for choosing quotations."""
        chosen = tones.skim.chosen
        return self.gain * tones.salience[chosen] + (1 + tones.weight[chosen]) * (
            (vectors - self.centre) @ self.correction
        )


@cache
def fitted_heads(agents: int) -> Heads:
    """Heads fitted on the shipped examples. An agent's head depends on its number, and not on how many there are."""
    texts, labels = _examples()
    vectors = SentenceCache(encoder_folder().parent).vectors([plain_wording(text) for text in texts])
    likeness = _likeness(vectors, vectors).astype(np.float64)
    draws = [resample(len(texts), agent) for agent in range(agents)]
    direction = [_fit(likeness, labels, draw * (labels != 0)) for draw in draws]
    relevance = [_fit(likeness, np.abs(labels), draw) for draw in draws]
    return Heads(
        vectors,
        np.stack(direction, axis=1),
        np.stack(relevance, axis=1),
        gain=np.ones(agents),
        offset=np.zeros(agents),
        correction=np.zeros((DIMENSIONS, agents)),
        centre=np.zeros(DIMENSIONS),
    )


def resample(count: int, agent: int) -> np.ndarray:
    """How much each example counts for this agent: a smooth bootstrap, from a generator whose stream is frozen."""
    return np.random.RandomState(agent).gamma(3, 1 / 3, size=count)


def _examples() -> tuple[list[str], np.ndarray]:
    files = [read_yaml(shipped("configs", "embedded", name)) for name in EXAMPLES]
    labelled = [(line, tone) for lists in files for name, tone in _TONES.items() for line in lists[name].splitlines()]
    return [line for line, _ in labelled], np.array([tone for _, tone in labelled], np.float64)


def _likeness(vectors: np.ndarray, examples: np.ndarray) -> np.ndarray:
    return np.exp(_SHARPNESS * (vectors @ examples.T - 1))


def _fit(likeness: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> np.ndarray:
    used = np.flatnonzero(weights)
    coefficients = np.zeros(len(targets), np.float32)
    coefficients[used] = np.linalg.solve(likeness[np.ix_(used, used)] + np.diag(_RIDGE / weights[used]), targets[used])
    return coefficients
