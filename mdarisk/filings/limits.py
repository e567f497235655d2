"""How much one report may cost. Each limit is well above any real report."""

from io import BufferedIOBase
from typing import IO

from mdarisk.filings.filing import Refusal, Status

MAX_BYTES = 500 * 2**20
MAX_PAGES = 3_000
MAX_MEMBERS = 200_000
MAX_SECONDS = 120.0


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(Status.TOO_LARGE, f"The limit is {MAX_BYTES // 2**20} MB a report, packed or unpacked.")


def read_limited(stream: IO[bytes] | BufferedIOBase) -> bytes:
    """Read to the end, but stop at the limit: a packed file can lie about its size."""
    chunks, size = [], 0
    while chunk := stream.read(2**23):
        size += len(chunk)
        check_size(size)
        chunks.append(chunk)
    return b"".join(chunks)
