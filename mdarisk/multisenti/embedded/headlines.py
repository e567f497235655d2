"""What a reader takes from an MD&A before all else: the year's results, and any threat to the firm's survival."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mdarisk.multisenti.embedded.passages import Sentence
from mdarisk.multisenti.embedded.result import Item, Result
from mdarisk.multisenti.embedded.results_en import english_results
from mdarisk.multisenti.embedded.results_zh import chinese_results
from mdarisk.multisenti.embedded.scope import Scope, is_forecast
from mdarisk.text import han_count

_SHARES = {Item.NET_PROFIT: 0.55, Item.OTHER_PROFIT: 0.4, Item.REVENUE: 0.35, Item.CASH: 0.1}
_MARKED_CHANGE = {Item.NET_PROFIT: 0.3, Item.OTHER_PROFIT: 0.3, Item.REVENUE: 0.2, Item.CASH: 1.0}
_HEAVY_LOSS = 0.2
"""A loss of this share of revenue is as bad as any."""
_BEST_NARROWING = 0.5
"""A loss that has narrowed is still a loss."""
_REPEAT = 0.4
"""What an item's next statement counts for beside the last. The firm's total comes first, and its parts later."""
_MENTIONS = re.compile(r"(?i)sales|revenue|income|earnings|profit|loss|cash|收入|营收|利润|亏|现金")
_PARAGRAPH = 400
_SEQUEL = re.compile(r"\s+Th(?:is|ese) compare[sd]? .{0,120}")
_PROFITS = (Item.NET_PROFIT, Item.OTHER_PROFIT)
_PROMINENT = 0.04
_IN_PASSING = 0.3
_SURVIVAL = re.compile(
    r"doubts? .{0,80}going concern|(?:unable|not be able) to continue as a going concern"
    r"|(?:we|company) (?:\w+ )?filed.{0,60}(?:chapter 5|bankruptcy (?:protection|code))"
    r"|持续经营能力.{0,16}(?:不确定|疑虑)|资不抵债|资金链断裂|(?:申请|进入).{0,8}破产(?:重整|清算)"
)
_TROUBLE = re.compile(
    r"(?:we|company) (?:\w+ )?(?:defaulted|(?:are|is|were|was|remains?) (?:currently |now )?"
    r"(?:in default|not in compliance with.{0,50}covenant))"
    r"|(?:not be |not |not have |in)sufficient (?:\w+ ){0,2}to (?:fund|meet|continue|sustain) (?:our|its|operations)"
    r"|资金链紧张|(?:借款|债务|债券).{0,8}(?:逾期|违约)|被.{0,8}实[施行].{0,4}退市风险警示|被.{0,12}立案(?:调查|侦查)"
)
_THREATS = ((_SURVIVAL, 1.0), (_TROUBLE, 0.4))
_NO_THREAT = re.compile(
    r"\b(?:if|unless|should|could|would|whether|no longer|alleviat\w+|not raise|no (?:\w+ )?doubt|waive\w*|cured"
    r"|emerged|customers?|tenants?)\b"
    r"|不存在|没有|未[发出被]|无(?!法|力)|消除|撤销|如果|若|一旦|客户|企业|债务人|借款人|子公司|参股|该公司"
)


class _Statement(NamedTuple):
    place: int
    result: Result


@dataclass(frozen=True)
class Headlines:
    """`results` is each passage's part in how the year went, and sums to between -1 and 1.

    `threats` is how grave each passage's threat is, and `loss` how bad the year's loss was, both from 0 to 1.
    """

    results: np.ndarray
    threats: np.ndarray
    loss: float

    @property
    def threat(self) -> float:
        return float(self.threats.max(initial=0))

    @property
    def gloom(self) -> float:
        """From 0 to 1: the worse the year, the less a reader credits the cheerful sentences around it."""
        return max(self.loss, self.threat, -self.results.sum() / 2)

    @property
    def pulls(self) -> np.ndarray:
        return self.results - self.threats

    @property
    def is_prominent(self) -> np.ndarray:
        return abs(self.pulls) > _PROMINENT


def headlines(text: str, passages: Sequence[Sentence], scopes: Sequence[Scope]) -> Headlines:
    results, threats = np.zeros(len(passages)), np.zeros(len(passages))
    stated: dict[Item, list[_Statement]] = defaultdict(list)
    for index, passage in enumerate(passages):
        if scopes[index] is Scope.OWN:
            threats[index] = _threat(passage.wording)
            for result in _results(text, passage):
                stated[result.item].append(_Statement(index, result))
    _keep_one_profit(stated)
    revenue = max((result.amount or 0 for _, result in stated.get(Item.REVENUE, [])), default=0)
    loss = 0.0
    for item, statements in stated.items():
        for (index, result), weight in _weighted(statements):
            worth = weight * _worth(result, revenue)
            results[index] += _SHARES[item] * worth
            if result.negative and item in _PROFITS:
                loss -= worth
    return Headlines(results, threats, max(loss, 0))


def _threat(wording: str) -> float:
    lowered = wording.lower()
    gravity = next((gravity for pattern, gravity in _THREATS if pattern.search(lowered)), 0)
    return 0 if gravity and _NO_THREAT.search(lowered) else gravity


def _results(text: str, passage: Sentence) -> Iterator[Result]:
    if passage.boilerplate or not _MENTIONS.search(passage.wording) or is_forecast(passage.wording):
        return
    start, end = passage.start, passage.end
    if han_count(passage.wording):
        before = text[max(0, start - _PARAGRAPH) : start].rpartition("\n")[2]
        # A passage may be a piece of a sentence, and end between an amount and its change.
        yield from chinese_results(before, text[start : end + 80], end - start)
    else:
        sequel = _SEQUEL.match(text, end)
        yield from english_results(text[start : sequel.end() if sequel else end])


def _keep_one_profit(stated: dict[Item, list[_Statement]]) -> None:
    """Net profit, unless only another kind is said to have moved."""
    if any(_is_telling(one.result) for one in stated.get(Item.NET_PROFIT, [])):
        stated.pop(Item.OTHER_PROFIT, None)
    elif Item.OTHER_PROFIT in stated:
        stated.pop(Item.NET_PROFIT, None)


def _weighted(statements: list[_Statement]) -> Iterator[tuple[_Statement, float]]:
    """The statements of one item share its weight. Those that give an amount come first."""
    telling = [one for one in statements if _is_telling(one.result)] or statements
    telling.sort(key=lambda one: one.result.amount is None)
    weights = _REPEAT ** np.arange(len(telling))
    for one, weight in zip(telling, weights / weights.sum(), strict=True):
        yield one, weight * _IN_PASSING if one.result.in_passing else weight


def _is_telling(result: Result) -> bool:
    return result.negative or result.change is not None


def _worth(result: Result, revenue: float) -> float:
    """From -1 to 1."""
    moved = math.tanh((result.change or 0) / _MARKED_CHANGE[result.item])
    if not result.negative:
        # To make any profit is mildly good news.
        return moved if result.item is Item.REVENUE else 0.15 + 0.85 * moved
    if moved > 0 and result.amount is None:
        return moved / 2
    heavy = _heaviness(result.amount, revenue)
    return max(-1, -0.45 - 0.5 * heavy + (0.9 if moved > 0 else 0.3) * min(moved, _BEST_NARROWING))


def _heaviness(loss: float | None, revenue: float) -> float:
    """From 0 to 1. A loss that is worth a figure, with no revenue beside it, is presumed heavy."""
    if loss is None:
        return 0.4
    return min(1, loss / revenue / _HEAVY_LOSS) if revenue else 0.85
