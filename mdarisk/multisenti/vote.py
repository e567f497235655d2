"""Algorithm 1 of the paper: from the agents' answers on a document to its label and score."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum

from mdarisk.multisenti.agent import POSITIVE, Value, Vote
from mdarisk.multisenti.task import Task


@dataclass(frozen=True, slots=True)
class Verdict:
    """The panel's result on one document. Unless `status` is `ok`, it has no values."""

    status: str
    values: Mapping[str, Value] = field(default_factory=dict)
    agents: int = 0
    agreement: float | None = None
    coverage: float | None = None
    votes: Sequence[Vote] = field(default=(), repr=False)

    @property
    def label(self) -> Value | None:
        return self.values.get("label")

    @property
    def score(self) -> Value | None:
        return self.values.get("score")

    @property
    def sentiment(self) -> int | None:
        return None if self.label is None else int(self.label == POSITIVE)


def multisenti(task: Task, votes: Sequence[Vote]) -> Verdict:
    """Algorithm 1: the label is the majority's and the score is the mean. More than half the agents must vote."""
    cast = [vote for vote in votes if vote.failure is None]
    if 2 * len(cast) <= len(votes):
        return Verdict(_why_empty(votes), agents=len(cast), votes=votes)
    values: dict[str, Value] = {name: _mean([vote.values[name] for vote in cast]) for name in task.numbers}
    shares = []
    for name in task.categories:
        counts = Counter(vote.values[name] for vote in cast)
        values[name] = winner(task, name, counts, values)
        shares.append(counts[values[name]] / len(cast))
    coverage = _mean([vote.coverage for vote in cast])
    return Verdict("ok", values, len(cast), _mean(shares) if shares else None, coverage, votes)


def winner(task: Task, name: str, weights: Mapping[Value, float], numbers: Mapping[str, Value]) -> str:
    """The choice with most weight. An even split goes by the number that the category follows, such as the mean
    score, and to the second choice at its midpoint. With no such number, it goes to the choice listed first."""
    choices = task.fields[name].choices
    most = max(weights.values())
    leaders = [choice for choice in choices if weights.get(choice) == most]
    if len(leaders) > 1 and task.fields[name].follows:
        return task.implied(name, numbers) or choices[1]
    return leaders[0]


def _mean(numbers: Sequence[Value]) -> float:
    return round(fsum(map(float, numbers)) / len(numbers), 12)


def _why_empty(votes: Sequence[Vote]) -> str:
    if not votes:
        return "no agents"
    reason, count = Counter(vote.failure for vote in votes if vote.failure).most_common(1)[0]
    return reason if count == len(votes) else f"no quorum: {reason}"
