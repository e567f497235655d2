"""Batch jobs: half the price, and up to a day's wait. Their answers go into the same cache as live ones."""

import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from mdarisk.errors import RunStopped
from mdarisk.llm.batch_service import BatchService
from mdarisk.llm.cancel import checkpoint
from mdarisk.llm.client import stopped_by
from mdarisk.llm.driver import Job
from mdarisk.llm.faults import FATAL, PASSING, Fault, Kind
from mdarisk.llm.model import Model
from mdarisk.llm.question import Form, Question
from mdarisk.llm.wire import Dialect, read_response
from mdarisk.progress import note, progress

FIRST_POLL, LONGEST_POLL = 0.25, 60.0
_ENDED = {"completed", "failed", "expired", "cancelled"}


class _Line(NamedTuple):
    name: str
    data: bytes
    facts: list[Any]  # what it takes to check the response without the text


class Batches:
    """Each round submits what is open, waits, and collects. Bad replies and split texts make the next round.

    A job is written into the cache before it is created, so a run that is killed neither loses it nor pays twice.
    """

    def __init__(self, model: Model, forms: Sequence[Form]) -> None:
        self._model, self._forms = model, list(forms)
        self._service = BatchService(model.endpoint, model.options)
        self._prefix = f"batch/{model.fingerprint(*(form.encoded for form in forms))}/"
        self._troubled: dict[str, Question] = {}  # by digest, without their texts
        self._reserved: dict[str, float] = {}
        self._stop: RunStopped | None = None

    def recall(self, question: Question) -> None:
        """Fill in the cached answers, and what went wrong in earlier rounds."""
        self._model.recall(question)
        if earlier := self._troubled.get(question.digest):
            question.reply_room = earlier.reply_room
            for agent in earlier.faults.keys() & question.open:
                question.fail(earlier.faults[agent], [agent])

    def run(self, jobs: Callable[[], Iterable[Job]]) -> None:
        tally = self._model.tally
        self._collect_all()  # what an earlier run left
        self._troubled.clear()
        cached, self._stop = tally.answers_cached, None
        while self._submit(question for job in jobs() for question in job.open_questions()):
            bought = tally.answers_bought
            self._collect_all()
            # A job can fail only because the queue was full, so a round that brought answers earns another.
            if self._stop and tally.answers_bought == bought:
                raise self._stop
            self._stop = None
        # Every pass has counted its hits, and the one that takes the votes will find this run's answers there too.
        tally.answers_cached = cached - tally.answers_bought

    def _submit(self, questions: Iterable[Question]) -> bool:
        """Send as much as the budget covers at its worst, in files within the provider's limits."""
        limits = self._service.limits
        lines = self._lines(questions)
        line = first = next(lines, None)
        while line:
            with tempfile.TemporaryDirectory() as folder:
                requests: dict[str, Any] = {}
                with (path := Path(folder, "requests.jsonl")).open("wb") as file:
                    while line and len(requests) < limits.requests:
                        if requests and file.tell() + len(line.data) > limits.megabytes * 1e6:
                            break
                        file.write(line.data)
                        requests[line.name] = line.facts
                        line = next(lines, None)
                record: dict[str, Any] = {"file": self._service.upload(path), "requests": requests}
            self._model.cache.put(key := self._prefix + record["file"], record)
            job = self._service.create(record["file"])
            self._model.cache.put(key, record | {"job": job})
            note(f"Submitted batch job {job} with {len(requests):,} requests. If you stop now, a rerun collects it.")
        return first is not None

    def _lines(self, questions: Iterable[Question]) -> Iterator[_Line]:
        model, seen = self._model, set()
        for question in questions:
            checkpoint()
            waiting, n = [] if question.digest in seen else question.open, model.dialect.n
            seen.add(question.digest)
            for agents in (waiting[at : at + n] for at in range(0, len(waiting), n)):
                room, worst = model.reply_room(question), model.worst_cost(question, len(agents))
                if not model.budget.reserve(worst):
                    return
                self._reserved[name := f"{question.digest}-{agents[0]}"] = worst
                body = model.dialect.body(model.endpoint, question, agents, room)
                line = {"custom_id": name, "method": "POST", "url": self._service.limits.url, "body": body}
                facts = [self._forms.index(question.form), question.size, question.tokens, agents, room]
                yield _Line(name, orjson.dumps(line) + b"\n", facts)

    def _collect_all(self) -> None:
        cache = self._model.cache
        waiting = dict(cache.records(self._prefix))
        pause = FIRST_POLL
        with progress("Waiting for batch jobs", len(waiting)) as advance:
            while waiting:
                for key, record in list(waiting.items()):
                    record["job"] = record.get("job") or self._service.find(record["file"])
                    if (job := self._service.status(record["job"])) is None or job.status in _ENDED:
                        self._collect(job, record["requests"])
                        cache.remove(key)
                        del waiting[key]
                        advance()
                checkpoint()
                time.sleep(pause if waiting else 0)
                pause = min(1.5 * pause, LONGEST_POLL)

    def _collect(self, job: Any, requests: dict[str, Any]) -> None:
        """`job` is None if it was never created, or the provider no longer knows it."""
        model, dialect = self._model, self._model.dialect
        results = self._service.results(job) if job else {}
        if not results:
            ending = self._service.ending(job) if job else "is unknown to the provider"
            self._stop = RunStopped(f"A batch job of {model.endpoint.name} {ending}. Run again, or leave out --batch.")
        for name, (form, size, tokens, agents, room) in requests.items():
            spent: float | None = 0.0
            if name in results:
                digest = name.partition("-")[0]
                question = self._troubled.pop(digest, None) or Question(self._forms[form], "", digest, size, tokens, ())
                spent = self._take(question, agents, room, dialect, *results[name])
                if question.attempts or question.faults:
                    self._troubled[digest] = question
            if (worst := self._reserved.pop(name, None)) is not None:
                model.budget.settle(worst, worst if spent is None else spent)

    def _take(
        self, question: Question, agents: list[int], room: int, dialect: Dialect, status: int, body: Any
    ) -> float | None:
        model = self._model
        try:
            completion = read_response(model.endpoint, status, {}, orjson.dumps(body))
        except Fault as fault:
            model.tally.failed_calls += 1
            plainer = dialect.without_named(fault.message, len(agents), room) if fault.kind is Kind.REJECTED else None
            if fault.kind in FATAL:
                self._stop = stopped_by(model.endpoint, fault)
            elif plainer or fault.kind in PASSING:
                model.dialect = plainer or model.dialect
                for agent in agents:
                    question.miss(fault, agent)
            else:
                model.fail(question, agents, fault)
            return 0.0
        model.accept(question, agents, completion, room)
        return model.bill(completion, question.tokens)
