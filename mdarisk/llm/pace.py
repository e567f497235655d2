"""Find a provider's unstated limit from its refusals. The caller supplies the time, so this can be simulated."""

from math import exp, inf

from mdarisk.llm.faults import Fault, Kind
from mdarisk.llm.rate import Rate, Ticket

_WINDOW_BEFORE_ANY_ANSWER = 32
_LONGEST_PAUSE = 10.0
_SHORT_SPELL = 20  # calls between refusals
_FULL_TRIAL = 30  # calls answered without a refusal
_NOISE = 7  # short spells in a row


class Pace:
    """Widens the window of calls in flight until one is refused, and takes that for a limit on calls in flight.

    If refusals go on, the limit is a rate, and `Rate` spaces the calls. Either limit is probed again now and then,
    so seldom that refusals stay near one in a hundred.
    """

    def __init__(self, ceiling: int, *, stated: bool, slowest: float = inf) -> None:
        self.window = float(ceiling if stated else min(2, ceiling))
        self.in_flight = 0
        self._ceiling, self._slowest = ceiling, slowest
        self._rate: Rate | None = None
        self._latency: float | None = None
        self._widening, self._probing = True, False
        self._widened = self._not_before = self._adjusted = self._spaced_until = 0.0
        self._sent = self._sent_tokens = self._refused = self._refused_tokens = 0
        self._start = inf
        self._first: Ticket | None = None  # refusals, with what had been admitted by then
        self._last = Ticket(-inf, -1, 0)
        self._in_a_row = 0  # refusals with no call admitted between them
        self._short_spells = 0  # refusals in a row with few admitted between them
        self._surprises = 0  # recent refusals that no probe explains
        self._deaf_until = 0  # calls admitted, up to which refusals are taken as noise
        self._clean = self._trial = 0.0  # calls answered since the last adjustment, and needed for the next

    def ready_at(self, now: float) -> float:
        """When the next call may go: infinity if it must wait for an answer."""
        if self.in_flight < int(self.window) or self._not_before > now:
            return self._not_before
        latency = self._latency or max(now - self._start, 0.1)
        most = self._ceiling if self._latency else min(self._ceiling, _WINDOW_BEFORE_ANY_ANSWER)
        if not self._widening or self.window >= most or latency > self._slowest:
            return inf
        # A slot at a time, by the clock. Widening on each answer would overshoot by a whole burst of them.
        if now < (due := self._widened + latency / self.window / 1.5):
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
        self._not_before = max(self._not_before, now - min(gap / 4, 0.02)) + gap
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
            if self._clean >= _FULL_TRIAL:
                self._surprises = 0
            self._adjusted, self._clean = now, 0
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
        if not self._probing:  # Just after a pause, no race for a slot can explain a refusal, so it counts twice.
            self._surprises += 2 if self._short_spells and here.time > self._last.time + 0.5 else 1
        if self._short_spells >= _NOISE:  # Slowing down has not helped, so the refusals are not of our making.
            self._rate, self._short_spells, self._deaf_until = None, 0, here.calls + max(self._deaf_until, 200)
            self.window = min(max(self.window, 8), self._ceiling)
        if here.calls < self._deaf_until:
            self._short_spells = self._surprises = 0
        elif self._rate:
            self._rate.refused(self._first, self._last, here, pause, self._in_a_row)
        elif here.calls > 0 and (fault.counts_tokens or self._surprises > 2):
            tried = self.window / (self._latency or inf)
            self._rate = Rate(self._start, here, pause, tried, by_tokens=fault.counts_tokens)
            self._widening = True
        else:
            self.window, self._widening = max(min(int(self.window) - 1, self.in_flight), 1), False
            if self._probing:
                self._trial = min(max(2 * self._trial, _FULL_TRIAL), 240)
            else:  # A narrow window is soon probed: a rate that allows no burst refuses even the second call.
                self._trial = max(min(2 * self.window, _FULL_TRIAL), self.window)
        self._last, self._adjusted, self._clean, self._probing = here, now, 0, False
        return pause
