"""Async twins of blocking functions."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

_CANCELLED: ContextVar[Event | None] = ContextVar("cancelled", default=None)


async def in_thread(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but cancelling it also stops the work, and so the spending, at the next checkpoint."""
    cancelled = Event()
    token = _CANCELLED.set(cancelled)
    try:
        return await asyncio.to_thread(work)
    finally:
        cancelled.set()
        _CANCELLED.reset(token)


def checkpoint() -> None:
    if (cancelled := _CANCELLED.get()) and cancelled.is_set():
        raise asyncio.CancelledError
