"""The agents of a run, of one model or several, and their votes on each document."""

from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import tee
from typing import Any

from mdarisk.agents.excerpts import Assignment, Excerpt
from mdarisk.agents.masking import mask
from mdarisk.agents.options import NONE, AgentOptions
from mdarisk.agents.provider import ProviderAgents, Votes
from mdarisk.agents.task import Task
from mdarisk.agents.votes import Agents, Vote
from mdarisk.errors import InputError, warn
from mdarisk.llm.cancel import checkpoint
from mdarisk.llm.spending import Budget
from mdarisk.manifest import without_absolute_paths
from mdarisk.plural import counted

Assignments = Callable[[], Iterable[Assignment]]
"""Called again for each pass of a batch run."""


class Ensemble:
    """`local` has the agents that are no LLM, by the model's name in `options`. They answer the first task alone.

    All LLMs share one budget. Pass a `budget` to share it with other ensembles too.
    """

    def __init__(
        self, tasks: Sequence[Task], options: AgentOptions, local: Mapping[str, Agents], budget: Budget | None = None
    ) -> None:
        self.tasks, self.options, self.seats = tuple(tasks), options, options.seats
        self.seat_names: list[str] = without_absolute_paths(self.seats)  # a model may be a file
        self.name = "+".join(dict.fromkeys(self.seat_names)) or NONE
        self.left_unmasked: dict[int, list[str]] = {}
        self._counts, budget = Counter(self.seats), budget or Budget(options.budget)
        if options.mask:
            _check_maskable(tasks)
        llms = {name: count for name, count in self._counts.items() if name not in local}
        self._providers = {name: ProviderAgents(name, count, tasks, options, budget) for name, count in llms.items()}
        self._members: dict[str, ProviderAgents | _Local] = dict(self._providers)
        self._members |= {name: _Local(agents, tasks[0]) for name, agents in local.items()}
        if options.temperature == 0 and any(count > 1 for count in llms.values()):
            warn("At temperature 0 the agents of one model all give the same answer. Raise it, or use one agent.")

    def ask(self, assignments: Assignments) -> Iterator[tuple[int, Task, list[Vote]]]:
        """For each filing's row and each task that it is assigned, a vote for each seat. Rows come in any order."""
        tasks = {task.name: task for task in self.tasks}
        if not self._members:
            yield from ((row, tasks[name], []) for row, excerpts in assignments() for name in excerpts)
            return
        for provider in self._providers.values():
            provider.prepare(lambda: map(self._shown, assignments()))
        waiting: dict[int, dict[str, Votes]] = {}
        with closing(self._interleave(map(self._shown, assignments()))) as results:
            for model, row, votes in results:
                checkpoint()
                by_model = waiting.setdefault(row, {})
                by_model[model] = votes
                if len(by_model) == len(self._members):
                    del waiting[row]
                    for name in votes:
                        cast = {model: iter(by_task[name]) for model, by_task in by_model.items()}
                        yield row, tasks[name], [next(cast[seat]) for seat in self.seats]

    def activity(self) -> str:
        """Cache hits and spend so far, for the progress bar."""
        tallies = [provider.model.tally for provider in self._providers.values()]
        if not tallies:
            return ""
        cached, bought = sum(t.answers_cached for t in tallies), sum(t.answers_bought for t in tallies)
        priced = all(provider.model.price is not None for provider in self._providers.values())
        spend = f"cost {sum(t.cost for t in tallies):,.4f}" if priced else "price unknown"
        return f"{counted(cached, 'answer')} from the cache, {bought:,} new, {spend}"

    def facts(self) -> dict[str, Any]:
        models = {name: {"agents": self._counts[name]} | member.facts() for name, member in self._members.items()}
        paid = [models[name] for name in self._providers]
        costs = [facts["cost"] for facts in paid]
        return {
            "model": self.name,
            "mock": any(facts.get("mock") for facts in models.values()),
            "task": "+".join(task.name for task in self.tasks),
            "prompt_sha256": paid[0]["prompt_sha256"] if paid else None,
            "tokens": {side: sum(facts[f"{side}_tokens"] for facts in paid) for side in ("input", "output")},
            "cost": None if None in costs else sum(costs),
            "models": models,
        }

    def _shown(self, assignment: Assignment) -> Assignment:
        if not self.options.mask:
            return assignment
        masked, self.left_unmasked[assignment.row] = _masked(assignment)
        return masked

    def _interleave(self, assignments: Iterator[Assignment]) -> Generator[tuple[str, int, Votes], None, None]:
        """Always hear the model that is furthest behind, so that all work at once and few documents are held."""
        copies = tee(assignments, len(self._members))
        with ExitStack() as stack:
            streams = {
                name: stack.enter_context(closing(result for result in member.votes(copy)))
                for (name, member), copy in zip(self._members.items(), copies, strict=True)
            }
            heard = dict.fromkeys(streams, 0)
            while heard:
                name = min(heard, key=heard.__getitem__)
                if result := next(streams[name], None):
                    heard[name] += 1
                    yield name, *result
                else:
                    del heard[name]


def forecast(
    tasks: Sequence[Task], options: AgentOptions, llms: Collection[str], assignments: Assignments
) -> list[dict[str, Any]]:
    """What a run would buy from each of the `llms` that has a seat."""
    if options.mask:
        _check_maskable(tasks)
    rows = []
    for name, count in Counter(seat for seat in options.seats if seat in llms).items():
        shown = (_masked(one)[0] if options.mask else one for one in assignments())
        provider = ProviderAgents(name, count, tasks, options, Budget(None))
        rows.append({"model": name, "agents": count} | provider.forecast(shown))
    return rows


class _Local:
    """Agents that read plain documents, as a member of an ensemble."""

    def __init__(self, agents: Agents, task: Task) -> None:
        self._agents, self._task = agents, task.name

    def votes(self, assignments: Iterable[Assignment]) -> Iterator[tuple[int, Votes]]:
        waiting: dict[int, Excerpt] = {}
        documents = (waiting.setdefault(row, excerpts[self._task]).document for row, excerpts in assignments)
        for row, votes in self._agents.votes(documents):
            excerpt = waiting.pop(row)
            yield row, {self._task: [_unmasked(vote, excerpt) for vote in votes]}

    def facts(self) -> dict[str, Any]:
        return self._agents.facts()


def _masked(assignment: Assignment) -> tuple[Assignment, list[str]]:
    """With the words of the firm's names that were left."""
    row, excerpts = assignment
    masks = {document: mask(document) for document in dict.fromkeys(one.document for one in excerpts.values())}
    hidden = {task: replace(one, document=masks[one.document].document) for task, one in excerpts.items()}
    return Assignment(row, hidden), list(dict.fromkeys(word for masked in masks.values() for word in masked.left))


def _unmasked(vote: Vote, excerpt: Excerpt) -> Vote:
    placed = (excerpt.quotation(one.offset, one.offset + len(one.text), one.field) for one in vote.evidence)
    return replace(vote, evidence=list(filter(None, placed)))


def _check_maskable(tasks: Sequence[Task]) -> None:
    for task in tasks:
        for name, field in task.fields.items():
            if any(one.kind == "date" for one in (field, *field.fields.values())):
                cause = f"The field '{name}' asks for a date, and masking hides the years."
                raise InputError(cause, "Run that task without {mask}.")
