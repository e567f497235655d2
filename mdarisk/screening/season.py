"""What a run takes over from the days before: the reviewers' work, and when each filing first came."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Self

import pandas as pd

from mdarisk.corpus import Corpus
from mdarisk.errors import InputError, warn
from mdarisk.progress import note
from mdarisk.screening.identity import filing_ids
from mdarisk.screening.reviews import DISMISSED, VERDICT, Review, labels
from mdarisk.tables import find, read_table
from mdarisk.tables.cells import texts_of


@dataclass(frozen=True)
class Season:
    """`ids` has each corpus row's `filing_id`, by which `reviews` and `seen`, the last run's filings, are keyed."""

    ids: pd.Series
    reviews: Mapping[str, Review] = field(default_factory=dict)
    seen: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, corpus: Corpus, reviews: Mapping[str, Review], last_watchlist: Path | None) -> Self:
        season = cls(filing_ids(corpus), reviews, _first_seen(last_watchlist) if last_watchlist else {})
        if strangers := len(reviews.keys() - set(season.ids)):
            tell = note if season.reviewed else warn
            tell(f"{strangers:,} of the {len(reviews):,} reviewed filings are not in this run, or their files changed.")
        return season

    @cached_property
    def reviewed(self) -> dict[int, Review]:
        """By corpus row."""
        return {row: self.reviews[name] for row, name in self.ids.items() if name in self.reviews}

    @cached_property
    def is_new(self) -> pd.Series:
        """In a first run, nothing is."""
        return self.ids.map(self.seen).isna() & bool(self.seen)

    @cached_property
    def first_seen(self) -> pd.Series:
        return self.ids.map(self.seen).astype("str").fillna(date.today().isoformat())

    def review(self, row: int) -> Review:
        return self.reviewed.get(row) or Review()

    def dismissed(self, rows: pd.Index) -> dict[int, set[str]]:
        """Give only the ranked rows. In a history, a dismissal would give away the verdict that is to be learnt."""
        return {row: set(review.findings(DISMISSED)) for row, review in self.reviewed.items() if row in rows}

    def with_verdicts(self, panel: pd.DataFrame, history: pd.Index) -> pd.DataFrame:
        """The panel with the verdicts on the filings of the `history` as a 0/1 column."""
        if own := find(panel.dropna(axis="columns", how="all"), VERDICT):
            raise InputError(f"Both the reviews and the column '{own}' give verdicts. Rename the column.")
        known = labels(self.reviews, self.ids[history])
        if known.nunique() < 2:
            raise InputError(
                f"Of the training filings, {(known == 1).sum():,} have the verdict 'inquire' and "
                f"{(known == 0).sum():,} 'clear'. A screen needs both. Give the same files that were reviewed."
            )
        return panel.assign(**{VERDICT: known})


def _first_seen(watchlist: Path) -> dict[str, str]:
    if not watchlist.is_file() or not watchlist.stat().st_size:
        return {}
    table = read_table(watchlist)
    days = texts_of(table, "first_seen").str.slice(0, 10).set_axis(texts_of(table, "filing_id"))
    return days.dropna().to_dict()
