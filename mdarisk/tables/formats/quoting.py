"""Where the quoted cells of a CSV lie. Finding them with NumPy is many times quicker than parsing."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from mdarisk.tables.formats.common import LONG


class Irregular(Exception):
    """The bytes are not CSV as programs write it, so a slower and more careful parser must take over."""


@dataclass(frozen=True)
class Quoted:
    """Bytes that start at a row, with the position of each quoted cell's opening and closing mark."""

    data: bytes
    opens: np.ndarray
    closes: np.ndarray

    @classmethod
    def find(cls, data: bytes) -> Self:
        """A cell that is still open at the end closes just past it."""
        marks = np.flatnonzero(np.frombuffer(data, np.uint8) == ord('"'))
        opens, closes = marks[::2], np.append(marks, len(data))[1::2]
        doubled = np.flatnonzero(opens[1:] == closes[:-1] + 1)
        return cls(data, np.delete(opens, doubled + 1), np.delete(closes, doubled))

    def last_row_end(self) -> int:
        """The position after the last line break outside quotes, or 0."""
        at = self.data.rfind(b"\n")
        while (cell := self.closes.searchsorted(at)) < len(self.opens) and self.opens[cell] < at:
            at = self.data.rfind(b"\n", 0, self.opens[cell])
        return at + 1

    def rows(self, end: int, separator: str, *, abridged: bool) -> bytes | memoryview:
        """The bytes up to `end`, if every quotation mark is where it belongs. Arrow would let a stray one eat rows.

        When `abridged`, a long cell keeps only enough to be known for one.
        """
        opens, closes = self.opens[self.opens < end], self.closes[self.opens < end]
        neighbours = np.concatenate([opens[opens > 0] - 1, closes[closes < end - 1] + 1])
        outside = np.frombuffer(self.data, np.uint8)[neighbours]
        if (closes >= end).any() or not np.isin(outside, list(f"{separator}\r\n".encode())).all():
            raise Irregular
        long, kept = closes - opens > 2 * LONG, LONG + 10
        if not abridged or not long.any():
            return memoryview(self.data)[:end]
        pieces, start = [], 0
        for first, last in zip(opens[long].tolist(), closes[long].tolist(), strict=True):
            opening = self.data[first + 1 : first + kept].replace(b'"', b" ").decode(errors="ignore").encode()
            pieces += [self.data[start : first + 1], opening]
            start = last
        return b"".join([*pieces, self.data[start:end]])
