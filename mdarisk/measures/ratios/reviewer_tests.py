"""A reviewer's tests of the figures, as `configs/reviewer_tests.yaml` defines and explains them."""

from functools import cache
from typing import Any, Literal

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, Field

from mdarisk.accounts import FIGURES
from mdarisk.files import read_yaml, shipped
from mdarisk.measures.ratios.books import Books
from mdarisk.measures.ratios.kinds import GENERAL
from mdarisk.text import Language

Concern = Literal["distress", "misconduct"]


class ReviewerTest(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    title: dict[Language, str]
    value: str
    when: str = "True"
    start: float = Field(alias="from")
    full: float = Field(alias="to")
    firms: list[str] = [GENERAL]
    currency: str | None = None
    odds: dict[Concern, float]
    group: str | None = None
    shown: Literal["percent", "times", "money"]
    says: dict[Language, str]
    question: dict[Language, str]

    @property
    def column(self) -> str:
        return f"test_{self.name}"

    @property
    def figures(self) -> list[str]:
        """The figures that the test reads, in the order in which it names them."""
        names = compile(f"{self.value}, {self.when}", self.name, "eval").co_names
        return [name for name in names if name in FIGURES]

    def values(self, books: Books) -> pd.Series:
        """Missing where the test does not apply to the firm, or lacks a figure."""
        applies = books.kind.isin(self.firms)
        if self.currency:
            applies &= books.currency == self.currency
        values = _worked_out(self.value, books)
        return values.where(applies & np.isfinite(values))

    def strength(self, books: Books) -> pd.Series:
        share = ((self.values(books) - self.start) / (self.full - self.start)).clip(0, 1)
        return share * _worked_out(self.when, books)


@cache
def reviewer_tests() -> dict[str, ReviewerTest]:
    entries = read_yaml(shipped("configs", "reviewer_tests.yaml"))
    return {name: ReviewerTest(name=name, **entry) for name, entry in entries.items()}


def strengths(books: Books) -> pd.DataFrame:
    return pd.DataFrame({test.column: test.strength(books) for test in reviewer_tests().values()})


def _worked_out(formula: str, books: Books) -> Any:
    """Formulas come only from the package's own file, never from a user's."""
    helpers = {
        "smaller": np.minimum,
        "either": pd.Series.fillna,
        "total": lambda one, other: one.add(other, fill_value=0),
        "revenue_floor": books.revenue_floor,
    }
    return eval(formula, {"__builtins__": {}} | helpers, books.figures)
