"""What `score` declares of its columns: each number that a later stage can fit, regress or show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from mdarisk.agents.fields import Field
from mdarisk.agents.tables import tallies
from mdarisk.agents.task import Task
from mdarisk.multisenti.columns import TONE_COLUMNS, Columns
from mdarisk.signals import Signal, read_signals
from mdarisk.tables.cells import as_text

_DAYS_A_YEAR = 365.25


@dataclass(frozen=True)
class Measure:
    """One number about each filing, from a `column` of the scores. With a `choice`, it is 1 where that was made."""

    signal: Signal
    task: str
    field: Field
    column: str
    choice: str | None = None

    def values(self, scores: pd.DataFrame) -> pd.Series:
        """A date counts the years since the end of the calendar year in `year`."""
        given = scores[self.column]
        if self.choice is not None:
            return (as_text(given) == self.choice).where(given.notna()).astype(float)
        if self.field.kind == "date":
            day = pd.to_datetime(given, errors="coerce").dt
            return (day.year - scores["year"].astype(float) - 1 + day.day_of_year / _DAYS_A_YEAR).astype(float)
        return given.astype(float)


def task_measures(*tasks: Task) -> list[Measure]:
    """Tone's two, and one for each number, yes or no, date, choice, label and list of the other fields."""
    columns = Columns(tasks)
    return [measure for task in tasks for measure in _measures(task, columns)]


def task_signals(*tasks: Task) -> list[Signal]:
    return [measure.signal for measure in task_measures(*tasks)]


def task_values(tasks: Sequence[Task], scores: pd.DataFrame) -> pd.DataFrame:
    """A column for each of `task_signals`."""
    values = {measure.signal.name: measure.values(scores) for measure in task_measures(*tasks)}
    return pd.DataFrame(values, index=scores.index)


def _measures(task: Task, columns: Columns) -> Iterator[Measure]:
    named = columns.in_scores(task)
    of_tone = {signal.name: signal for signal in read_signals(Path(__file__).with_suffix(".yaml"))}
    for name in task.judged:
        field, column = task.fields[name], named[name]
        if task is columns.tone and name in TONE_COLUMNS:
            yield Measure(of_tone[column], task.name, field, column)
        elif field.kind == "choice":
            for choice in field.choices:
                yield Measure(_signal(f"{column} = {choice}"), task.name, field, column, choice)
        else:
            for own in tallies(name, field) or [name]:
                yield Measure(_signal(named[own]), task.name, field, named[own])


def _signal(words: str) -> Signal:
    """The prefix is there because a field may share its name with a measure or with firm data."""
    return Signal(name=f"answer: {words}", family="task", wording={"en": words, "zh": words})
