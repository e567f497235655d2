"""One of the firm's headline results, as a sentence of its MD&A states it."""

from dataclasses import dataclass
from enum import Enum, auto

UNSIZED = 0.12
"""The size of a change that the text does not put a figure on."""


class Item(Enum):
    REVENUE = auto()
    NET_PROFIT = auto()
    OTHER_PROFIT = auto()
    CASH = auto()


@dataclass(frozen=True)
class Result:
    """`change` is against last year's size, and above 0 for the better: a loss that narrowed by half has 0.5.

    `amount` has no sign. `negative` marks a loss or an outflow, and `in_passing` a figure that is named only to
    compare another with it.
    """

    item: Item
    amount: float | None = None
    change: float | None = None
    negative: bool = False
    in_passing: bool = False
