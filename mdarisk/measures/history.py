"""Measures that set a text against others: the firm's own of last year, and other firms' of the same year."""

from collections.abc import Collection, Iterable
from itertools import chain
from typing import IO

import numpy as np
import pandas as pd

from mdarisk.measures.fingerprint import Fingerprint
from mdarisk.tables.periods import last_year
from mdarisk.text import Document, Language

COLUMNS = ("boilerplate_share", "similarity", "new_sentence_share", "length_change")
# A phrase is boilerplate when this many of the year's other firms use it, and this share of them.
MIN_FIRMS, MIN_SHARE = 2, 0.1


class Fingerprints:
    """Every text's fingerprint, in a scratch file, so that a corpus in any order is compared in bounded memory."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._places: dict[int, tuple[int, list[int]]] = {}
        self._keys: list[tuple[str, int, Language, int]] = []

    def add(self, document: Document, fingerprint: Fingerprint) -> None:
        if document.firm_id is None or document.year is None:
            return
        self._places[document.row] = self._scratch.tell(), [len(part) for part in fingerprint]
        self._scratch.write(np.concatenate(fingerprint).tobytes())
        self._keys.append((document.firm_id, document.year, document.language, hash(fingerprint.phrases.tobytes())))

    def compare(self, tones: pd.DataFrame) -> pd.DataFrame:
        """`COLUMNS`, and the change in each column of `tones`, by corpus row."""
        filings = pd.DataFrame(self._keys, index=list(self._places), columns=["firm_id", "year", "language", "version"])
        earlier = last_year(filings)
        changes = pd.DataFrame(map(self._change, earlier.index, earlier), index=earlier.index)
        tone_changes = tones - tones.loc[earlier].set_axis(earlier.index)
        cohorts = (cohort.groupby("firm_id").groups.values() for _, cohort in filings.groupby(["language", "year"]))
        shares = {row: share for firms in cohorts for row, share in self._boilerplate(firms)}
        table = changes.reindex(tones.index).assign(boilerplate_share=pd.Series(shares, dtype=float))
        return table.reindex(columns=COLUMNS).join(tone_changes.add_suffix("_change")).astype(float)

    def _change(self, row: int, earlier: int) -> dict[str, float]:
        now, before = self._read(row), self._read(earlier)
        is_new = now.is_new(before)
        return {
            "similarity": now.similarity(before),
            "new_sentence_share": is_new.mean() if len(is_new) else np.nan,
            "length_change": np.log(now.word_counts.sum() / before.word_counts.sum()),
        }

    def _boilerplate(self, firms: Collection[Iterable[int]]) -> Iterable[tuple[int, float]]:
        """`firms` holds each firm's rows in one year and language."""
        others = len(firms) - 1
        if others < MIN_FIRMS:
            return
        # Counts by hash bucket. Collisions add a few at most, and only where the threshold is in the hundreds.
        users = np.zeros(1 << 24, np.uint32)
        for rows in firms:
            users[np.concatenate([self._read(row).phrases for row in rows]) >> 8] += 1
        for row in chain.from_iterable(firms):
            if len(phrases := self._read(row).phrases):
                yield row, np.mean(users[phrases >> 8] - 1 >= max(MIN_FIRMS, MIN_SHARE * others))

    def _read(self, row: int) -> Fingerprint:
        offset, sizes = self._places[row]
        self._scratch.seek(offset)
        values = np.frombuffer(self._scratch.read(4 * sum(sizes)), np.uint32)
        return Fingerprint(*np.split(values, np.cumsum(sizes[:-1])))
