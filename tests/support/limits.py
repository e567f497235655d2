"""The ways in which providers limit their callers. `admits` says whether a call that arrives now is let in."""

from collections import deque


class InFlight:
    def __init__(self, most):
        self.most = most

    def admits(self, now, in_flight, tokens):
        return in_flight < self.most


class Bucket:
    """Refills at `rate` a second, and holds `burst`."""

    def __init__(self, rate, burst, by_tokens=False):
        self.rate, self.burst, self.by_tokens = rate, burst, by_tokens
        self.level, self.filled = burst, None

    def admits(self, now, in_flight, tokens):
        self.level = min(self.burst, self.level + self.rate * (now - (self.filled or now)))
        self.filled = now
        amount = tokens if self.by_tokens else 1
        admitted = self.level >= amount
        self.level -= amount * admitted
        return admitted


class Window:
    """`most` calls in any `seconds`."""

    def __init__(self, most, seconds):
        self.most, self.seconds = most, seconds
        self.recent = deque()

    def admits(self, now, in_flight, tokens):
        while self.recent and self.recent[0] <= now - self.seconds:
            self.recent.popleft()
        if admitted := len(self.recent) < self.most:
            self.recent.append(now)
        return admitted


class FixedWindow:
    """`most` calls in each `seconds` of the clock."""

    def __init__(self, most, seconds):
        self.most, self.seconds = most, seconds
        self.period = self.used = 0

    def admits(self, now, in_flight, tokens):
        if (period := now // self.seconds) != self.period:
            self.period, self.used = period, 0
        self.used += 1
        return self.used <= self.most
