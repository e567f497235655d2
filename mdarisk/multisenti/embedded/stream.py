"""Run a stream of documents through the encoder, here or on a cluster."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

import numpy as np
from more_itertools import constrained_batches
from threadpoolctl import ThreadpoolController

from mdarisk.files import home
from mdarisk.multisenti.embedded.cache import SentenceCache
from mdarisk.multisenti.embedded.skim import Skim, skimmed
from mdarisk.parallel import Workers
from mdarisk.text import Document

R = TypeVar("R")

_BYTES_A_THREAD = 1_000_000
_THREADS_A_PROCESS = 8
"""Splitting sentences holds Python's lock, and one process can feed about this many encoding threads."""
_thread_pools = lru_cache(ThreadpoolController)


@dataclass(frozen=True)
class Encoded:
    """A document, its skim, and a unit vector for each passage that the skim chose."""

    document: Document
    skim: Skim
    vectors: np.ndarray


def map_encoded(
    function: Callable[[Encoded], R],
    documents: Iterable[Document],
    workers: Workers,
    cache: Path | None = None,
    *,
    whole: bool = False,
) -> Iterator[tuple[int, R]]:
    """Each document's row and `function` of it, in order. The function runs beside the encoder, so it must pickle."""
    if workers.cluster:
        threads = 1
    else:
        processes = -(-workers.cores // _THREADS_A_PROCESS)
        threads, workers, cache = workers.cores // processes, Workers(processes), cache or home("embedded")
    batches = constrained_batches(documents, _BYTES_A_THREAD * threads, get_len=_size, strict=False)
    for results in workers.map(partial(_run, function, cache, threads, whole), batches):
        yield from results


def document_vectors(
    documents: Iterable[Document], workers: Workers, cache: Path | None = None
) -> Iterator[tuple[int, np.ndarray | None]]:
    """Each document's row and the mean vector of the sentences that the agents encode, or None where it has no prose.

    The sentences come from the same cache as the agents', so doing both encodes them once.
    """
    return map_encoded(_mean_vector, documents, workers, cache)


def _size(document: Document) -> int:
    return len(document.text.encode(errors="replace"))


def _mean_vector(encoded: Encoded) -> np.ndarray | None:
    return encoded.vectors.mean(axis=0) if encoded.skim.passages else None


def _run(
    function: Callable[[Encoded], R], cache: Path | None, threads: int, whole: bool, documents: Sequence[Document]
) -> list[tuple[int, R]]:
    found = [skimmed(document, whole) for document in documents]
    wordings = [skim.passages[index].wording for skim in found for index in skim.chosen]
    vectors = SentenceCache(cache or home("embedded")).vectors(wordings, threads)
    parts = np.split(vectors, list(accumulate(len(skim.chosen) for skim in found))[:-1])
    # The heads' matrices are small, and BLAS threads would spin for longer than they work.
    with _thread_pools().limit(limits=1, user_api="blas"):
        return [(one[0].row, function(Encoded(*one))) for one in zip(documents, found, parts, strict=True)]
