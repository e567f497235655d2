"""Estimate a provider's unstated limit on calls or tokens a second."""

from math import cbrt, inf
from typing import NamedTuple

_CLOSE = 1.06  # two rates this near end the bisection
_FIRST_STEP = 0.02  # by how much a rate that has held is raised


class Ticket(NamedTuple):
    """A call as it was sent, with the calls and tokens that went before it."""

    time: float
    calls: int
    tokens: int
    own_tokens: int = 0


class Rate:
    """What was admitted between refusals gives an estimate, and bisection refines it.

    `trial` is how many calls must be answered at this rate before `probe` may raise it.
    """

    def __init__(self, start: float, here: Ticket, pause: float, tried: float, *, by_tokens: bool) -> None:
        """`tried` is the calls a second that were refused. The flow so far includes pauses, so it errs low."""
        self._start, self._by_tokens = Ticket(start, 0, 0), by_tokens
        flow = self._flow(self._start, here, pause)
        self._rate = _between(flow, max(flow, tried * (here.tokens / here.calls if by_tokens else 1)))
        self._good, self._bad = 0.0, 3 * self._rate  # the last rate that held, and the last that did not
        self._step = _FIRST_STEP
        self._kept_up = 0.0  # the best rate that the provider has held since it first refused
        self._period = 0.0  # of a limit that shuts for long, once one is seen
        self._least_trial = 15.0
        self.trial = max(15.0, 2 * here.calls / (here.time + pause - start + 1))
        self._doubt(here)

    def gap(self, tokens: int) -> float:
        return (tokens if self._by_tokens else 1) / self._rate

    def refused(self, first: Ticket, last: Ticket, here: Ticket, pause: float, in_a_row: int) -> None:
        """Each ticket is a refusal, and counts what had been admitted by then."""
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
            if here.calls - first.calls >= 20:  # Fewer may be the last of a burst.
                self._kept_up = max(self._kept_up, self._flow(first, here))
            least = overall if self._period else min(self._rate, overall) / 16
            measured = max(self._flow(last, here), self._kept_up, least)
            self._rate = self._good if 0 < self._good < self._rate else min(0.98 * measured, 0.96 * self._rate)
            self._least_trial = min(self._least_trial * (1.5 if self._good else 1), 80)
        self._good, self._step = 0.0, _FIRST_STEP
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
            self._rate = _between(self._rate, self._bad)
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


def _between(good: float, bad: float) -> float:
    """The next rate to try. It is nearer the good one, since a refusal costs a pause."""
    return good * cbrt(bad / good)
