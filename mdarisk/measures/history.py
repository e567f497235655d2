"""Measures that set a text against others: the firm's own of last year, and other firms' of the same year."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import IO

import numpy as np
import pandas as pd

from mdarisk.measures.fingerprint import Fingerprint
from mdarisk.text import Document, Language

COLUMNS = ("boilerplate_share", "similarity", "new_sentence_share", "length_change")
# A phrase is boilerplate when this many of the year's other firms use it, and this share of them.
MIN_FIRMS, MIN_SHARE = 2, 0.1


@dataclass(frozen=True)
class _Filing:
    row: int
    offset: int
    sizes: list[int]


class History:
    """Every text's fingerprint, in a scratch file, so that a corpus in any order is compared in bounded memory."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._cohorts: dict[tuple[Language, int], dict[str, list[_Filing]]] = defaultdict(dict)

    def add(self, document: Document, fingerprint: Fingerprint) -> None:
        if document.firm_id is None or document.year is None:
            return
        filing = _Filing(document.row, self._scratch.tell(), [len(part) for part in fingerprint])
        self._scratch.write(np.concatenate(fingerprint).tobytes())
        self._cohorts[document.language, document.year].setdefault(document.firm_id, []).append(filing)

    def compare(self, tones: pd.DataFrame) -> pd.DataFrame:
        """`COLUMNS`, and the change in each column of `tones`, by corpus row."""
        pairs = self._with_last_year()
        changes = pd.DataFrame([self._change(*pair) for pair in pairs], index=[now.row for now, _ in pairs])
        last_year = tones.loc[[before.row for _, before in pairs]].set_axis(changes.index)
        shares = {row: share for firms in self._cohorts.values() for row, share in self._boilerplate(firms)}
        table = changes.reindex(tones.index).assign(boilerplate_share=pd.Series(shares, dtype=float))
        return table.reindex(columns=COLUMNS).join((tones - last_year).add_suffix("_change")).astype(float)

    def _with_last_year(self) -> list[tuple[_Filing, _Filing]]:
        """Where last year has several different texts, none is picked: the row order would decide the result."""
        pairs = []
        for (language, year), firms in self._cohorts.items():
            for firm, filings in firms.items():
                earlier = self._cohorts.get((language, year - 1), {}).get(firm, [])
                if len(earlier) == 1 or len({self._read(filing).phrases.tobytes() for filing in earlier}) == 1:
                    pairs += [(filing, earlier[0]) for filing in filings]
        return pairs

    def _change(self, filing: _Filing, earlier: _Filing) -> dict[str, float]:
        now, before = self._read(filing), self._read(earlier)
        is_new = now.is_new(before)
        return {
            "similarity": now.similarity(before),
            "new_sentence_share": is_new.mean() if len(is_new) else np.nan,
            "length_change": np.log(now.word_counts.sum() / before.word_counts.sum()),
        }

    def _boilerplate(self, firms: dict[str, list[_Filing]]) -> Iterable[tuple[int, float]]:
        others = len(firms) - 1
        if others < MIN_FIRMS:
            return
        # Counts by hash bucket. Collisions add a few at most, and only where the threshold is in the hundreds.
        users = np.zeros(1 << 24, np.uint32)
        for filings in firms.values():
            users[np.concatenate([self._read(filing).phrases for filing in filings]) >> 8] += 1
        for filings in firms.values():
            for filing in filings:
                if len(phrases := self._read(filing).phrases):
                    yield filing.row, np.mean(users[phrases >> 8] - 1 >= max(MIN_FIRMS, MIN_SHARE * others))

    def _read(self, filing: _Filing) -> Fingerprint:
        self._scratch.seek(filing.offset)
        values = np.frombuffer(self._scratch.read(4 * sum(filing.sizes)), np.uint32)
        return Fingerprint(*np.split(values, np.cumsum(filing.sizes[:-1])))
