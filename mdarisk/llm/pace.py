"""Find a provider's unstated limit from its refusals. The caller supplies the time, so this can be simulated."""

from math import exp, inf, sqrt
from typing import NamedTuple

from mdarisk.llm.faults import Fault, Kind

_WINDOW_BEFORE_ANY_ANSWER = 32
_LONGEST_PAUSE = 10.0
_SHORT_SPELL = 20  # calls between refusals
_CLOSE = 1.06  # two rates this near end the bisection


class Ticket(NamedTuple):
    """A call as it was sent, with the calls and tokens that went before it."""

    time: float
    calls: int
    tokens: int
    own_tokens: int = 0


class Pace:
    """Widens the window of calls in flight until one is refused, and takes that for a limit on calls in flight.

    If refusals go on, the limit is a rate, and `_Rate` spaces the calls. Either limit is probed again now and then,
    so seldom that refusals stay near one in a hundred.
    """

    def __init__(self, ceiling: int, *, stated: bool, slowest: float = inf) -> None:
        self.window = float(ceiling if stated else min(2, ceiling))
        self.in_flight = 0
        self._ceiling, self._slowest = ceiling, slowest
        self._rate: _Rate | None = None
        self._latency: float | None = None
        self._widening, self._probing = True, False
        self._widened = self._not_before = self._adjusted = self._spaced_until = 0.0
        self._sent = self._sent_tokens = self._refused = self._refused_tokens = 0
        self._start = inf
        self._first: Ticket | None = None  # refusals, with what had been admitted by then
        self._last = Ticket(-inf, -1, 0)
        self._in_a_row = self._short_spells = self._surprises = self._deaf_until = 0
        self._clean, self._trial = 0, 30.0  # calls answered since the last adjustment, and needed for the next

    def ready_at(self, now: float) -> float:
        """When the next call may go: infinity if it must wait for an answer."""
        earliest = self._not_before
        if self.in_flight < int(self.window) or earliest > now:
            return earliest
        latency = self._latency or max(now - self._start, 0.1)
        most = self._ceiling if self._latency else min(self._ceiling, _WINDOW_BEFORE_ANY_ANSWER)
        if not self._widening or self.window >= most or latency > self._slowest:
            return inf
        # A slot at a time, by the clock. Widening on each answer would overshoot by a whole burst of them.
        if now < (due := self._widened + latency / self.window / 2):
            return due
        self.window = min(most, max(self.window + 1, self.window * exp(min(now - self._widened, 0.005) / latency)))
        self._widened = now
        return now

    def send(self, now: float, tokens: int) -> Ticket:
        if self._start == inf:
            self._start = self._widened = now
        ticket = Ticket(now, self._sent, self._sent_tokens, tokens)
        self.in_flight += 1
        self._sent += 1
        self._sent_tokens += tokens
        if self._rate:
            gap = self._rate.gap(tokens)
        elif self._probing or now < self._spaced_until:  # Here a whole window sent at once could all be refused.
            gap = (self._latency or 0.1) / self.window
        else:
            return ticket
        self._not_before = max(self._not_before, now - min(gap / 2, 0.02)) + gap
        return ticket

    def hold(self, until: float) -> None:
        self._not_before = max(self._not_before, until)
        self._spaced_until = self._not_before + (self._latency or 0.1)

    def release(self) -> None:
        """A call ended in a way that says nothing about the limit."""
        self.in_flight -= 1

    def answered(self, ticket: Ticket, now: float) -> None:
        self.release()
        took = max(now - ticket.time, 0.001)
        self._latency = took if self._latency is None else 0.9 * self._latency + 0.1 * took
        self._clean += ticket.time >= self._adjusted
        if self._first and self._clean >= (self._rate.trial if self._rate else self._trial):
            self._adjusted, self._clean, self._surprises = now, 0, 0
            if self._rate:
                self._rate.probe()
            elif self.window < self._ceiling:
                self._widening |= self._probing  # The last probe held, so the limit may be far off.
                self.window, self._probing = self.window + 1, True

    def refused(self, ticket: Ticket, fault: Fault, now: float) -> None:
        self.release()
        here = Ticket(ticket.time, ticket.calls - self._refused, ticket.tokens - self._refused_tokens)
        self._refused += 1
        self._refused_tokens += ticket.own_tokens
        # Once a limit on calls in flight has held for a while, a refusal is most likely a race for the last slot.
        settled = self._first is not None and here.calls - self._last.calls >= _SHORT_SPELL
        expected = self._probing or (self.in_flight > 0 and (settled or fault.kind is Kind.CROWDED))
        pause = fault.retry_after or 0
        if ticket.time > self._adjusted or self._probing:  # Else it left before we heard of the last refusal.
            pause = self._adjust(here, fault, now)
        elif not self._rate:
            self.window, expected = max(self.window - 1, 1), True
        if self._rate or self._in_a_row or not expected:  # A call that merely found no slot waits alone.
            self.hold(now + pause)

    def _adjust(self, here: Ticket, fault: Fault, now: float) -> float:
        """Learn from a refusal that is news, and return how long to pause."""
        admitted = here.calls - self._last.calls
        self._in_a_row = 0 if admitted > 0 else self._in_a_row + 1
        if admitted > 0:
            self._short_spells = self._short_spells + 1 if admitted < _SHORT_SPELL else 0
        pause = max(fault.retry_after or 0, min(0.05 * (2 ** min(self._in_a_row, 10) - 1), _LONGEST_PAUSE))
        self._first = self._first or here
        # Just after a pause, no race for a slot can explain a refusal.
        self._surprises += 0 if self._probing else 2 if here.time > self._last.time + 0.5 and self._short_spells else 1
        if self._short_spells > 6:  # Slowing down has not helped, so for a while the refusals are taken as noise.
            self._rate, self._short_spells, self._deaf_until = None, 0, here.calls + max(self._deaf_until, 200)
            self.window = min(max(self.window, 8), self._ceiling)
        if here.calls < self._deaf_until:
            self._short_spells = self._surprises = 0
        elif self._rate:
            self._rate.refused(self._first, self._last, here, pause, self._in_a_row)
        elif here.calls > 0 and (fault.counts_tokens or self._surprises > 2):
            self._rate = _Rate(self._start, here, pause, by_tokens=fault.counts_tokens)
            self._widening = True
        else:
            self.window, self._widening = max(min(int(self.window) - 1, self.in_flight), 1), False
            self._trial = min(2 * self._trial, 240) if self._probing else max(30, self.window)
        self._last, self._adjusted, self._clean, self._probing = here, now, 0, False
        return pause


class _Rate:
    """Calls or tokens a second. What was admitted between refusals gives an estimate, and bisection refines it."""

    def __init__(self, start: float, here: Ticket, pause: float, *, by_tokens: bool) -> None:
        self._start, self._by_tokens = Ticket(start, 0, 0), by_tokens
        self._rate = self._flow(self._start, here, pause)
        self._good, self._bad = 0.0, 2 * self._rate
        self._step = 0.02
        self._kept_up = 0.0  # the best rate that the provider has held since it first refused
        self._period = 0.0  # of a limit that shuts for long, once one is seen
        self._least_trial = 15.0
        self.trial = max(15.0, 2 * here.calls / (here.time + pause - start + 1))
        self._doubt(here)

    def gap(self, tokens: int) -> float:
        return (tokens if self._by_tokens else 1) / self._rate

    def refused(self, first: Ticket, last: Ticket, here: Ticket, pause: float, in_a_row: int) -> None:
        overall = self._flow(self._start, here, pause)
        if in_a_row:  # Still shut: the calls of a period are used up, and its length is coming to light.
            self._rate = min(self._rate, overall)
            if in_a_row >= 4:
                self._period = min(here.time + pause - self._start.time, 60)
                self._bad = self._flow(self._start, here)
        else:
            self._bad = self._rate
            if here.calls - last.calls < 5:  # A new period would have admitted more.
                self._period = 0.0
            if here.calls - first.calls >= 5:
                self._kept_up = max(self._kept_up, self._flow(first, here))
            measured = max(self._flow(last, here), self._kept_up, overall if self._period else self._rate / 16)
            self._rate = self._good if 0 < self._good < self._rate else min(0.98 * measured, 0.96 * self._rate)
            self._least_trial = min(self._least_trial * (1.5 if self._good else 1), 80)
        self._good, self._step = 0.0, 0.02
        # A failed probe costs a refusal and a pause, so enough calls must come between to make up for both.
        calls_a_second = self._rate * (here.calls / max(here.tokens, 1) if self._by_tokens else 1)
        if self._bad <= _CLOSE * self._rate:
            self.trial = max(80, calls_a_second * max(20 * min(pause, 2), 2 * self._period))
        else:
            self.trial = max(self._least_trial, 2 * calls_a_second)
        self._doubt(here)

    def _doubt(self, here: Ticket) -> None:
        """A few refusals at the very start are thin evidence for a crawl, so the rate then doubles every few calls."""
        if here.calls < 10:
            self._bad, self._step, self.trial = inf, 1.0, 2

    def probe(self) -> None:
        self._good = self._rate
        if _CLOSE * self._rate < self._bad < inf:
            self._rate = sqrt(self._rate * self._bad)
            if self._bad <= _CLOSE * self._rate:
                self.trial = max(self.trial, 40)
        else:
            self._rate = min(self._rate * (1 + self._step), 1e12)
            if self._period < 2 and self.trial > 40:
                self.trial = max(self.trial / 2, 40)
            self._step, self._bad = min(2 * self._step, 1.0), inf

    def _flow(self, start: Ticket, end: Ticket, pause: float = 0.0) -> float:
        amount = end.tokens - start.tokens if self._by_tokens else end.calls - start.calls
        return max(amount, 1) / max(end.time + pause - start.time, 0.001)
