"""Counts in English sentences."""

from typing import SupportsInt


def counted(number: SupportsInt, one: str, many: str = "") -> str:
    """`1 firm` or `1,200 firms`. Give `many` where an s will not do, as in `counted(n, "row is", "rows are")`."""
    return f"{int(number):,} {one if int(number) == 1 else many or f'{one}s'}"
