"""Refit heads to another model's document scores, and say how well that holds for firms left out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from mdarisk.multisenti.embedded.heads import Heads, resample
from mdarisk.multisenti.embedded.stream import Encoded

FOLDS = 5
_PENALTIES = (100.0, 10.0, 1.0, 0.1, 0.01)
_GAIN_PENALTY = 0.01


@dataclass(frozen=True)
class Summary:
    """What a document's score is linear in: by agent, its tone, its pooled vector and the weight pooled into it."""

    tone: np.ndarray
    pooled: np.ndarray
    mass: np.ndarray


def summarise(heads: Heads, encoded: Encoded) -> Summary | None:
    if not encoded.skim.passages:
        return None
    tones = heads.read(encoded.vectors, encoded.skim)
    mass = tones.shares[encoded.skim.chosen].sum(axis=0) + 1
    return Summary(tones.document_tone, tones.pooled(encoded.vectors), mass)


def refit(heads: Heads, summaries: list[Summary], scores: np.ndarray, firms: np.ndarray) -> tuple[Heads, np.ndarray]:
    """The heads refitted on every document, and each document's mean score from heads that never saw its firm."""
    centre = np.mean([one.pooled[0] / one.mass[0] for one in summaries], axis=0)
    fitted, held_out = [], np.empty((len(heads.gain), len(scores)))
    for agent, predictions in enumerate(held_out):
        design = np.array([[1, one.tone[agent], *(one.pooled[agent] - one.mass[agent] * centre)] for one in summaries])
        # The shipped head is the starting point, so what is learnt is its error, and a small sample changes little.
        sample = _Sample(design, 2 * scores - 1 - design[:, 1], resample(len(scores), agent), firms)
        for left_out in sample.folds():
            predictions[left_out] = design[left_out, 1] + design[left_out] @ sample.without(left_out).best_fit()
        fitted.append(sample.best_fit())
    offset, gain, *correction = np.transpose(fitted)
    heads = replace(heads, offset=offset, gain=1 + gain, correction=np.array(correction), centre=centre)
    return heads, np.clip(0.5 + held_out / 2, 0, 1).mean(axis=0)


@dataclass(frozen=True)
class _Sample:
    design: np.ndarray
    target: np.ndarray
    weights: np.ndarray
    firms: np.ndarray

    def folds(self) -> Iterator[np.ndarray]:
        """Masks of whole firms, because a firm's reports repeat each other."""
        fold = np.unique(self.firms, return_inverse=True)[1] % FOLDS
        return (fold == number for number in np.unique(fold))

    def without(self, left_out: np.ndarray) -> "_Sample":
        return _Sample(*(values[~left_out] for values in (self.design, self.target, self.weights, self.firms)))

    def best_fit(self) -> np.ndarray:
        """Ridge regression, with the penalty that cross-validates best."""
        errors = sum(
            ((self.without(left_out).fits() @ self.design[left_out].T - self.target[left_out]) ** 2).sum(axis=1)
            for left_out in self.folds()
        )
        return self.fits()[np.argmin(errors)]

    def fits(self) -> np.ndarray:
        weighted = self.design.T * self.weights
        gram, moment = weighted @ self.design, weighted @ self.target
        penalties = ([0, _GAIN_PENALTY, *[penalty] * (len(gram) - 2)] for penalty in _PENALTIES)
        return np.array([np.linalg.solve(gram + np.diag(diagonal), moment) for diagonal in penalties])
