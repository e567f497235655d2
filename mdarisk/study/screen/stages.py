"""The work of the earlier stages, which a screen builds on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from mdarisk.corpus import CARRIED, Corpus
from mdarisk.multisenti.options import EMBEDDED, kind_of
from mdarisk.parallel import Workers


@dataclass(frozen=True)
class Stages:
    """A corpus with its tables, as `features` and `score` give them. `facts` holds theirs under those two names."""

    corpus: Corpus
    features: pd.DataFrame
    flags: pd.DataFrame
    scores: pd.DataFrame | None = None
    votes: pd.DataFrame | None = None
    facts: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @cached_property
    def models(self) -> list[str]:
        """What the agents were: nothing, with `--model none`."""
        return [] if self.votes is None or self.votes.empty else sorted(self.votes["model"].dropna().unique())

    @cached_property
    def measured(self) -> pd.DataFrame:
        """Every number that the stages give for each corpus row."""
        tables = [self.features, self.scores] if self.models and self.scores is not None else [self.features]
        numbers = [table.reset_index(drop=True).select_dtypes("number") for table in tables]
        return pd.concat(numbers, axis="columns").drop(columns=list(CARRIED), errors="ignore").astype(float)

    @cached_property
    def status(self) -> pd.Series:
        """`ok`, or the reason of the first stage that could do nothing with the row."""
        status = self.features["status"].reset_index(drop=True)
        if self.models and self.scores is not None:
            status = status.where(status != "ok", self.scores["status"].reset_index(drop=True))
        return status

    def vectors(self, rows: pd.Index, workers: Workers) -> pd.DataFrame:
        """These rows' mean sentence embeddings, if the embedded agents ran. Their cache then holds every sentence."""
        if EMBEDDED not in map(kind_of, self.models):
            return pd.DataFrame()
        from mdarisk.multisenti.embedded import document_vectors

        cache = self.facts.get("score", {}).get("settings", {}).get("cache")
        found = document_vectors(self.corpus.documents(rows), workers, Path(cache) if cache else None)
        vectors = {row: vector for row, vector in found if vector is not None}
        return pd.DataFrame(np.array(list(vectors.values())), list(vectors)).add_prefix("meaning_")
