"""Chamberlain's conditional logit, which removes each firm's effect by conditioning on its number of events.

A firm's likelihood sums over every way to place its k events in its T rows. A recursion over the rows gives that sum,
its gradient and its Hessian in time proportional to T times k. It carries only logarithms and probabilities, so
nothing overflows however long the panel is.
"""

import numpy as np
from scipy.special import gammaln

from mdarisk.stats.design import Design
from mdarisk.stats.errors import Scores, require_firm_likelihood
from mdarisk.stats.kinds import Errors
from mdarisk.stats.newton import Point, maximise
from mdarisk.stats.result import Estimates
from mdarisk.stats.sample import NotEstimable, Sample
from mdarisk.stats.separation import logit_design, rarity_notes, watch_for_separation

MOST_STATES = 20_000_000


def conditional_logit(sample: Sample, se: Errors = "cluster", *, year_effects: bool = False) -> Estimates:
    require_firm_likelihood(sample, se)
    design = logit_design(sample.with_year_effects() if year_effects else sample, firm_effects=True)
    likelihood = _Likelihood(design)
    start = np.zeros(len(design.names))
    top = maximise(likelihood, start, inspect=watch_for_separation(design, design.sample.firm))
    scores = Scores.by_firm(design.sample, top.scores, top.information, likelihood.firms)
    return Estimates.of(
        design,
        top.theta,
        scores.covariance(se),
        scores=scores,
        family="logit",
        model="fe_year" if year_effects else "fe",
        errors=se,
        loglik=top.loglik,
        loglik_null=likelihood.null,
        notes=rarity_notes(design),
    )


class _Likelihood:
    """Firms run from the longest down, and step t holds the t-th row of each firm that has one.

    So every step is a slice of the rows, and concerns a leading slice of the firms.
    """

    def __init__(self, design: Design) -> None:
        firm, y = design.sample.firm, design.sample.y.to_numpy()
        sizes, events = np.bincount(firm), np.bincount(firm, y).astype(int)
        # Swapping events and non-events, and the sign of x, leaves a firm's likelihood as it is, and keeps k <= T / 2.
        swap = (2 * events > sizes)[firm]
        events = np.minimum(events, sizes - events)
        if events.max() * len(y) > MOST_STATES:
            raise NotEstimable(f"Too large: one firm has {sizes.max():,} rows. Check that the firm column names firms.")
        self.firms = longest_first = np.argsort(-sizes, kind="stable")
        place = np.argsort(longest_first)[firm]
        step = np.empty_like(firm)
        step[np.argsort(firm, kind="stable")] = np.arange(len(y)) - np.repeat(sizes.cumsum() - sizes, sizes)
        order = np.lexsort((place, step))
        ends = np.bincount(step).cumsum()
        self.steps = [slice(start, end) for start, end in zip([0, *ends[:-1]], ends, strict=True)]
        self.x = np.ascontiguousarray((design.basis.array() * np.where(swap, -1, 1)[:, None])[order].T)
        self.events = events[longest_first]
        chosen = self.x * ((y == 1) != swap)[order]
        self.observed = np.array([np.bincount(place[order], values) for values in chosen])
        self.null = -float((gammaln(sizes + 1) - gammaln(events + 1) - gammaln(sizes - events + 1)).sum())

    def __call__(self, theta: np.ndarray) -> Point:
        log_total, shares = self._sums(theta @ self.x)
        expected, second_moment = self._moments(shares, self._joint(shares))
        loglik = float((theta @ self.observed - log_total).sum())
        return Point(theta, loglik, (self.observed - expected).T, second_moment - expected @ expected.T)

    def _sums(self, index: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
        """Each firm's log denominator, and for each step P(this row is an event | j events up to here), j from 1."""
        firms, most = len(self.events), self.events.max()
        log_sum = np.full((most + 1, firms), -np.inf)
        log_sum[0] = 0
        shares = []
        for count, rows in enumerate(self.steps, start=1):
            states, active = min(count, most), rows.stop - rows.start
            with_event = log_sum[:states, :active] + index[rows]
            total = log_sum[1 : states + 1, :active]
            np.logaddexp(total, with_event, out=total)
            shares.append(np.exp(with_event - total))
        return log_sum[self.events, np.arange(firms)], shares

    def _joint(self, shares: list[np.ndarray]) -> list[np.ndarray]:
        """For each step, P(this row is the firm's j-th event), working back from its k events in all."""
        state = (np.arange(self.events.max() + 1)[:, None] == self.events).astype(float)
        joint = []
        for share in reversed(shares):
            states, active = share.shape
            joint.append(state[1 : states + 1, :active] * share)
            state[1 : states + 1, :active] -= joint[-1]
            state[:states, :active] += joint[-1]
        return joint[::-1]

    def _moments(self, shares: list[np.ndarray], joint: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
        """With S the sum of x over a firm's events: E[S] for each firm, and E[SS'] summed over firms."""
        mean = np.zeros((self.events.max() + 1, *self.observed.shape))
        earlier = np.empty_like(self.x)
        for rows, share, chance in zip(self.steps, shares, joint, strict=True):
            states, active = share.shape
            fewer, same = mean[:states, :, :active], mean[1 : states + 1, :, :active]
            earlier[:, rows] = np.einsum("jg,jkg->kg", chance, fewer)
            change = fewer - same
            change += self.x[:, rows]
            change *= share[:, None]
            same += change
        half = (earlier + self.x * np.concatenate([chance.sum(axis=0) for chance in joint]) / 2) @ self.x.T
        return mean[self.events, :, np.arange(len(self.events))].T, half + half.T
