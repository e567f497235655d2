"""The gate that every call passes: the limits that the user states, those that headers state, and the budget."""

import asyncio
import heapq
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from math import inf

from mdarisk.errors import RunStopped
from mdarisk.llm.faults import THROTTLES, Fault, seconds
from mdarisk.llm.pace import Pace, Ticket
from mdarisk.llm.spending import Budget
from mdarisk.llm.wire import Completion

_MINUTE = 60.5  # a little over, since calls do not arrive as evenly as they leave


class PerMinute:
    """Spaces calls evenly, and keeps every sliding minute within the limit."""

    def __init__(self, limit: float | None) -> None:
        self._limit = limit
        self._recent: deque[tuple[float, float]] = deque()
        self._total = self._next = 0.0

    def ready_at(self, now: float, amount: float) -> float:
        if self._limit is None:
            return now
        while self._recent and self._recent[0][0] + _MINUTE <= now:
            self._total -= self._recent.popleft()[1]
        if self._recent and self._total + amount > self._limit:
            return self._recent[0][0] + _MINUTE
        return self._next

    def take(self, now: float, amount: float) -> None:
        if self._limit is not None:
            self._recent.append((now, amount))
            self._total += amount
            gap = amount * _MINUTE / self._limit
            self._next = max(self._next, now - min(gap / 2, 0.01)) + gap


class Announced:
    """What `x-ratelimit-*` headers say is left of requests or of tokens, less what was sent since."""

    def __init__(self, unit: str) -> None:
        self._names = [f"x-ratelimit-{part}-{unit}" for part in ("remaining", "reset", "limit")]
        self.taken = 0.0
        self._allowed = self._limit = inf
        self._resets = self._heard = 0.0

    def ready_at(self, now: float, amount: float) -> float:
        if self.taken + amount <= self._allowed:
            return now
        if now >= self._resets:
            self._allowed, self._resets = self.taken + max(self._limit, amount), now + 1
            return now
        return self._resets

    def hear(self, headers: Mapping[str, str], taken_then: float, now: float) -> None:
        remaining, reset, limit = (headers.get(name, "") for name in self._names)
        if remaining.isdecimal() and taken_then >= self._heard and (wait := seconds(reset)) is not None and wait < 3600:
            self._heard, self._allowed, self._resets = taken_then, taken_then + int(remaining), now + wait
            self._limit = int(limit) if limit.isdecimal() else inf


@dataclass(frozen=True, slots=True)
class Pass:
    ticket: Ticket
    worst_cost: float
    taken: tuple[float, float]


@dataclass(order=True, slots=True)
class _Waiter:
    priority: tuple[int, int]
    tokens: int = field(compare=False)
    worst_cost: Callable[[], float | None] = field(compare=False)
    future: asyncio.Future[Pass | None] = field(compare=False)


class Gate:
    """Lets the earliest text's calls through first, so its prefix is still cached and a stop leaves few half done."""

    def __init__(self, pace: Pace, rpm: float | None, tpm: float | None, budget: Budget) -> None:
        self.pace = pace
        self.stopped: RunStopped | None = None
        self._budget = budget
        self._stated = PerMinute(rpm), PerMinute(tpm)
        self._announced = Announced("requests"), Announced("tokens")
        self._waiting: list[_Waiter] = []
        self._order = count()
        self._has_answer = False
        self._timer: asyncio.TimerHandle | None = None

    async def enter(self, priority: int, tokens: int, worst_cost: Callable[[], float | None]) -> Pass | None:
        """Wait for a turn and reserve the worst cost as it is then; None withdraws the call. A pass must `leave`."""
        future: asyncio.Future[Pass | None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, _Waiter((priority, next(self._order)), tokens, worst_cost, future))
        self._pump()
        try:
            return await future
        except asyncio.CancelledError:
            if not future.cancelled() and not future.exception() and (passed := future.result()):
                self.leave(passed, None, 0)
            raise

    def leave(self, passed: Pass, outcome: Completion | Fault | None, spent: float) -> None:
        now = time.monotonic()
        self._budget.settle(passed.worst_cost, spent)
        if isinstance(outcome, Completion):
            self._has_answer = True
            self.pace.answered(passed.ticket, now)
        elif outcome and outcome.kind in THROTTLES:
            self.pace.refused(passed.ticket, outcome, now)
        else:
            self.pace.release()
            if outcome and outcome.retry_after:
                self.pace.hold(now + outcome.retry_after)
        # Not at once: this text's next calls should join the queue before the slot is given away.
        asyncio.get_running_loop().call_soon(self._pump)

    def hear(self, passed: Pass, headers: Mapping[str, str]) -> None:
        for announced, taken in zip(self._announced, passed.taken, strict=True):
            announced.hear(headers, taken, time.monotonic())

    def stop(self, error: RunStopped) -> RunStopped:
        """Turn away every call that has not left, and return the first reason given."""
        self.stopped = self.stopped or error
        self._pump()
        return self.stopped

    def _pump(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._waiting:
            waiter = self._waiting[0]
            if not waiter.future.done():
                if self.stopped:
                    waiter.future.set_exception(self.stopped)
                elif (worst := waiter.worst_cost()) is None:
                    waiter.future.set_result(None)
                elif wait := self._admit(waiter, worst):
                    if wait < inf:
                        self._timer = asyncio.get_running_loop().call_later(wait, self._pump)
                    return
            if waiter.future.done():
                heapq.heappop(self._waiting)

    def _admit(self, waiter: _Waiter, worst: float) -> float:
        """Let the call go and return 0, or return how long it must wait."""
        if self._budget.cap is not None and self.pace.in_flight and not self._has_answer:
            return inf  # The first answer shows whether the provider holds reasoning to the reply's room.
        now = time.monotonic()
        amounts = (1, waiter.tokens)
        limits = list(zip(self._stated, self._announced, amounts, strict=True))
        ready = max(max(own.ready_at(now, amount), told.ready_at(now, amount)) for own, told, amount in limits)
        if ready > now or (ready := self.pace.ready_at(now)) > now:
            return ready - now
        try:
            if not self._budget.reserve(worst):
                return 0.05  # The money may come back through another model's gate.
        except RunStopped as error:
            self.stopped = error
            return 0
        for stated, announced, amount in limits:
            stated.take(now, amount)
            announced.taken += amount
        taken = self._announced[0].taken, self._announced[1].taken
        waiter.future.set_result(Pass(self.pace.send(now, waiter.tokens), worst, taken))
        return 0
