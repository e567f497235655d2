"""A first reading of a document, by its words alone. It decides which sentences are worth the encoder's time."""

from dataclasses import dataclass

import numpy as np

from mdarisk.multisenti.embedded.cues import Cues, cues
from mdarisk.multisenti.embedded.headlines import Headlines, headlines
from mdarisk.multisenti.embedded.passages import Sentence, passages
from mdarisk.multisenti.embedded.scope import Scope, scopes
from mdarisk.text import Document

_IMPORTANCE = {Scope.OWN: 1.0, Scope.PAST: 0.5, Scope.SURROUNDINGS: 0.2, Scope.STATISTIC: 0.0}
_CHARACTERS = {"zh": 1_700, "en": 10_000}
"""How much of a document is encoded: about 30 Chinese sentences, or 60 English ones, whose words mislead more often."""


@dataclass(frozen=True)
class Skim:
    """`chosen` holds the places of the passages to encode, in order. All else has an entry for every passage.

    With no `headlines`, every passage is encoded and counts alike, which is what heads of format 1 were fitted to.
    """

    passages: list[Sentence]
    cues: list[Cues]
    scopes: list[Scope]
    importance: np.ndarray
    chosen: np.ndarray
    headlines: Headlines | None

    @property
    def quotable(self) -> np.ndarray:
        """Which of the chosen are the firm's own news of the year. Failing any, all but the world's statistics."""
        found = [self.scopes[index] for index in self.chosen]
        if Scope.OWN in found:
            return np.array([scope is Scope.OWN for scope in found])
        return np.array([scope is not Scope.STATISTIC for scope in found])


def skimmed(document: Document, whole: bool = False) -> Skim:
    found = passages(document.text)
    marks, whose = [cues(passage.wording) for passage in found], scopes(document.text, found)
    if whole:
        return Skim(found, marks, whose, np.ones(len(found)), np.arange(len(found)), None)
    news = headlines(document.text, found, whose)
    importance = np.array([_IMPORTANCE[scope] for scope in whose])
    order = _by_promise(marks, importance, news)
    spent = np.cumsum([len(found[index].wording) for index in order])
    return Skim(found, marks, whose, importance, np.sort(order[spent <= _CHARACTERS[document.language]]), news)


def _by_promise(marks: list[Cues], importance: np.ndarray, news: Headlines) -> np.ndarray:
    """The headlines first. Then good and bad news in turn, the plainest first, so that neither crowds out the other."""
    lean = np.array([one.news + one.words for one in marks])
    promise = importance * [
        abs(one.news) + abs(one.words) + 0.2 * one.moved - 0.3 * one.tentative + 0.4 for one in marks
    ]
    order = np.argsort(-promise, kind="stable")
    turn = np.full(len(order), float(len(order)))
    for side in (lean < 0, lean > 0):
        own = order[(side & (importance == 1))[order]]
        turn[own] = np.arange(len(own))
    turn = np.where(news.is_prominent, -abs(news.pulls), turn)
    return order[np.argsort(turn[order], kind="stable")]
