"""Find a provider's unstated limit from its refusals. The caller supplies the time, so this can be simulated."""

from dataclasses import dataclass
from math import exp, inf, sqrt

from mdarisk.llm.faults import Fault, Kind

_FIRST_WINDOW = 4
_WINDOW_BEFORE_ANY_ANSWER = 32
_LONGEST_PAUSE = 8.0


@dataclass(frozen=True, slots=True)
class Ticket:
    """A call as it was sent. `level` is the number then in flight, itself included."""

    sent: float
    level: int
    tokens: int


@dataclass(frozen=True)
class _Mark:
    time: float
    calls: int
    tokens: int


class Pace:
    """Widens the window of calls in flight until one is refused, and takes that for a limit on calls in flight.

    If refusals go on as the window narrows, the limit is a rate. Then calls are spaced evenly, and the rate is found
    by bisection. Either limit is probed again now and then, so seldom that refusals stay near one in a hundred.
    """

    def __init__(self, ceiling: int, *, stated: bool, slowest: float = inf) -> None:
        self.window = float(ceiling if stated else min(_FIRST_WINDOW, ceiling))
        self.rate: float | None = None
        self.in_flight = 0
        self._ceiling = ceiling
        self._slowest = slowest
        self._latency: float | None = None
        self._widening = True
        self._widened = 0.0
        self._crowd: float | None = None  # the window at which refusals began
        self._not_before = self._next_send = self._adjusted = 0.0
        self._calls = self._tokens = 0  # sent and not refused
        self._by_tokens = False
        self._start = self._first_refusal = self._last_refusal = _Mark(inf, 0, 0)
        self._refusals_in_a_row = self._short_spells = 0
        self._floor, self._good, self._bad = 0.0, 0.0, inf
        self._clean = 0  # calls answered since the last adjustment
        self._trial = 30.0
        self._pause = 0.0
        self._step = 0.03

    def ready_at(self, now: float) -> float:
        """When the next call may go: infinity if it must wait for an answer."""
        earliest = max(self._not_before, self._next_send)
        if self.in_flight < int(self.window) or earliest > now:
            return earliest
        latency = self._latency or max(now - self._start.time, 0.25)
        most = self._ceiling if self._latency else min(self._ceiling, _WINDOW_BEFORE_ANY_ANSWER)
        if not self._widening or self.window >= most or latency > self._slowest:
            return inf
        # A slot at a time, by the clock. Widening on each answer would overshoot by a whole burst of them.
        step = latency / self.window
        if now < self._widened + step:
            return self._widened + step
        self.window = min(most, max(self.window + 1, self.window * exp(min(now - self._widened, 0.005) / latency)))
        self._widened = now
        return now

    def send(self, now: float, tokens: int) -> Ticket:
        if self._start.time == inf:
            self._start, self._widened = _Mark(now, 0, 0), now
        self.in_flight += 1
        self._calls += 1
        self._tokens += tokens
        if self.rate:
            gap = (tokens if self._by_tokens else 1) / self.rate
            self._next_send = max(self._next_send, now - gap / 2) + gap
        return Ticket(now, self.in_flight, tokens)

    def hold(self, until: float) -> None:
        self._not_before = max(self._not_before, until)

    def release(self) -> None:
        """A call ended in a way that says nothing about the limit."""
        self.in_flight -= 1

    def answered(self, ticket: Ticket, now: float) -> None:
        self.release()
        took = max(now - ticket.sent, 0.001)
        self._latency = took if self._latency is None else 0.9 * self._latency + 0.1 * took
        if ticket.sent >= self._adjusted:
            self._clean += 1
            if self._clean >= self._trial and self._crowd is not None:
                self._probe(now)

    def refused(self, ticket: Ticket, fault: Fault, now: float) -> None:
        self.release()
        self._calls -= 1
        self._tokens -= ticket.tokens
        here = _Mark(now, self._calls, self._tokens)
        news = ticket.sent > self._last_refusal.time or self._crowd is None
        if self._crowd is None:
            self._crowd, self._first_refusal = ticket.level - 1, here
        elif news:
            self._refusals_in_a_row = self._refusals_in_a_row + 1 if here.calls <= self._last_refusal.calls else 0
        crowded = self.rate is None and not fault.counts_tokens and self._is_crowd(ticket.level)
        if not (crowded and fault.kind is Kind.CROWDED and not self._refusals_in_a_row):
            backoff = 0.0 if crowded else min(0.05 * 2 ** min(self._refusals_in_a_row, 10), _LONGEST_PAUSE)
            self._pause = max(fault.retry_after or 0, backoff)
            self.hold(now + self._pause)
        if crowded:
            self._narrow(ticket.level, news)
        elif news or self.rate is None:
            self._slow(here, fault)
        if news:
            self._last_refusal, self._adjusted, self._clean = here, now, 0

    def _is_crowd(self, level: int) -> bool:
        crowd = self._crowd or 0
        return level > max(crowd - max(2, 0.1 * crowd), 1)

    def _narrow(self, level: int, news: bool) -> None:
        self._widening = False
        self.window = min(self.window, level - 1)
        if news:
            self._trial = max(min(2 * self._trial, 800), 60, 30 * self._pause * self.window / (self._latency or inf))

    def _slow(self, here: _Mark, fault: Fault) -> None:
        if self.rate is None:
            self._by_tokens = fault.counts_tokens
            self._widening, self._trial = True, 30
            self._good, self._bad = 0.0, inf
        unit = max(self._tokens, 1) / max(self._calls, 1) if self._by_tokens else 1
        # Between two refusals the provider gave all it had, which bounds its rate from both sides.
        self._floor = max(self._floor, self._flow(self._first_refusal, here, -unit))
        overall = self._flow(self._start, _Mark(here.time + self._pause, here.calls, here.tokens), 0)
        if self.rate is None or self._refusals_in_a_row:
            rate = min(self.rate or inf, overall) if self._calls > 0 else None
        else:
            self._bad = self.rate
            recent = min(self._flow(self._last_refusal, here, unit), 0.95 * self.rate)
            rate = self._good if 0 < self._good < self.rate else max(recent, min(self._floor, 0.97 * self.rate))
            self._good = self._good if self._good < self.rate else 0.0
            self._short_spells = self._short_spells + 1 if self._clean < 20 else 0
        self.rate, self._step = rate, 0.03
        self._trial = self._next_trial(unit)
        if self._short_spells >= 8:  # Slowing down has not helped, so the refusals are not of our making.
            self.rate, self._short_spells = None, 0

    def _flow(self, start: _Mark, end: _Mark, slack: float) -> float:
        amount = end.tokens - start.tokens if self._by_tokens else end.calls - start.calls
        return (amount + slack) / max(end.time - start.time, 0.001)

    def _next_trial(self, unit: float) -> float:
        if self.rate is None or self._bad > 1.08 * self.rate:
            return 30
        return max(100, 30 * self._pause * self.rate / unit)

    def _probe(self, now: float) -> None:
        self._adjusted, self._clean, self._short_spells = now, 0, 0
        if self.rate is None:
            if self.window > (self._crowd or 0):
                self._trial = max(self._trial / 4, self.window)
            self._crowd = self.window
            self.window = min(self.window + 1, self._ceiling)
            return
        self._good = self.rate
        if 1.08 * self.rate < self._bad < inf:
            self.rate = sqrt(self.rate * self._bad)
        else:
            self.rate *= 1 + self._step
            self._step, self._trial = min(2 * self._step, 0.5), max(self._trial / 2, 30)
            self._bad = self._bad if self._bad > self.rate else inf
