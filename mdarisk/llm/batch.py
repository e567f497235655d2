"""Batch jobs: half the price, and up to a day's wait. Their answers go into the same cache as live ones."""

import re
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count, islice
from math import inf
from typing import IO, Any

import orjson

from mdarisk.errors import RunStopped
from mdarisk.llm.batch_service import BatchService, Results
from mdarisk.llm.cache import Record
from mdarisk.llm.cancel import checkpoint
from mdarisk.llm.client import Client
from mdarisk.llm.driver import Driver
from mdarisk.llm.faults import FATAL, PASSING, Fault, Kind
from mdarisk.llm.model import Model
from mdarisk.llm.question import Form, Job, Question, open_questions
from mdarisk.llm.wire import read_response
from mdarisk.plural import counted
from mdarisk.progress import note, progress

FIRST_POLL, LONGEST_POLL = 0.25, 60.0
_MOST_TRIALS = 5
_QUEUE_SHARE = 0.9  # Our count of tokens is an estimate.


class Batches:
    """Each round submits what is open, waits, and collects. Bad replies and split texts make the next round.

    A job is written into the cache before it is created, so a run that is killed neither loses it nor pays twice.
    """

    def __init__(self, model: Model, forms: Sequence[Form]) -> None:
        self._model, self._forms = model, list(forms)
        self._digest = model.fingerprint(*(form.encoded for form in forms))
        self._prefix = f"batch/{self._digest}/"
        self._queue = inf  # the tokens that we may have queued
        self._troubled: dict[str, Question] = {}  # by digest, without their texts
        self._reserved: dict[str, float] = {}
        self._stop: RunStopped | None = None

    @cached_property
    def _service(self) -> BatchService:
        return BatchService(self._model.endpoint, self._model.options.timeout, self._model.options.patience)

    def recall(self, question: Question) -> None:
        """Fill in the cached answers, and what went wrong in earlier rounds."""
        self._model.recall(question)
        if earlier := self._troubled.get(question.digest):
            question.reply_room = earlier.reply_room
            for agent in earlier.faults.keys() & question.open:
                question.fail(earlier.faults[agent], [agent])

    def run(self, jobs: Callable[[], Iterable[Job]]) -> None:
        """A live run submits nothing, but collects the jobs that hold its texts rather than pay for them again."""
        model, tally = self._model, self._model.tally
        known = tally.answers_cached + tally.answers_bought
        queued = {_digest(name) for _, record in model.cache.records(self._prefix) for name in record["requests"]}
        wanted = open_questions(jobs() if model.options.batch or queued else ())
        if any(model.options.batch or question.digest in queued for question in wanted):
            for tries in count():
                with model.cache.claim(self._digest) as claimed:
                    if (queued or not claimed) and not tries:
                        note("Waiting for another run's batch jobs. To do without one, cancel it at the provider.")
                    if claimed:
                        self._rounds(jobs)
                        break
                checkpoint()
                time.sleep(FIRST_POLL)
        # Every pass has counted its hits, and the one that takes the votes will find this run's answers there too.
        tally.answers_cached = known - tally.answers_bought

    def _rounds(self, jobs: Callable[[], Iterable[Job]]) -> None:
        self._collect_all()
        self._troubled, self._stop = {}, None
        if self._model.options.batch:
            self._try_live(open_questions(jobs()))
            bought = self._model.tally.answers_bought
            while self._submit(open_questions(jobs())):
                self._collect_all()
                # One job can fail for a passing reason, so a round that brought answers earns another.
                if self._stop and self._model.tally.answers_bought == bought:
                    raise self._stop
                bought, self._stop = self._model.tally.answers_bought, None

    def _try_live(self, questions: Iterator[Question]) -> None:
        """A live call shows in seconds what the server refuses. In a job, each such field would cost up to a day."""
        driver, rejected = Driver(Client(self._model)), 0
        for question in islice(questions, _MOST_TRIALS):
            agents = question.open
            question.agents = agents[: self._model.dialect.n]
            list(driver.run([question]))
            if question.answers.keys() & agents:
                return
            if (fault := question.faults[agents[0]]).kind not in PASSING:
                question.fail(fault, agents)
                self._troubled[question.digest] = question
            rejected += fault.kind is Kind.REJECTED
            if rejected == _MOST_TRIALS:
                raise self._model.endpoint.stopped_by(fault)

    def _submit(self, questions: Iterable[Question]) -> bool:
        """Send as much as the budget covers at its worst, in files within the provider's limits."""
        model, limits = self._model, self._service.limits
        requests: dict[str, list[Any]] = {}  # what it takes to check each response without the text
        tokens, name = 0.0, ""
        with tempfile.TemporaryFile() as file:
            for question, agents in ((one, agents) for one in questions for agents in one.calls(model.dialect.n)):
                name = f"{question.digest}-{agents[0]}"
                room, size = model.reply_room(question), question.tokens * model.tokens_per_estimate
                body = model.dialect.body(model.endpoint, question, agents, room)
                line = orjson.dumps({"custom_id": name, "method": "POST", "url": limits.url, "body": body}) + b"\n"
                full = len(requests) == limits.requests or file.tell() + len(line) > limits.megabytes * 1e6
                if requests and (full or tokens + size > self._queue):
                    self._create(file, requests)
                    requests, tokens = {}, 0
                if self._stop or not model.budget.reserve(worst := model.worst_cost(question, len(agents), batch=True)):
                    break
                self._reserved[name] = worst
                requests[name] = [self._forms.index(question.form), question.size, question.tokens, agents, room]
                file.write(line)
                tokens += size
            if requests:
                self._create(file, requests)
        return bool(name)

    def _create(self, file: IO[bytes], requests: dict[str, list[Any]]) -> None:
        """Make a job of the file, and leave it empty for the next."""
        file.flush()
        record: Record = {"file": self._service.upload(file), "requests": requests, "alone": self._queue < inf}
        file.truncate(file.seek(0))
        self._model.cache.put(key := self._prefix + record["file"], record)
        try:
            self._model.cache.put(key, record | {"job": (job := self._service.create(record["file"]))})
            note(
                f"Submitted batch job {job} with {counted(len(requests), 'request')}. If you stop, a rerun collects it."
            )
        except Fault as fault:
            self._close(key, record, self._failed(record, fault))
        if self._queue < inf:
            self._collect_all()

    def _collect_all(self) -> None:
        waiting, pause = dict(self._model.cache.records(self._prefix)), FIRST_POLL
        with progress("Waiting for batch jobs", len(waiting)) as advance:
            while waiting:
                for key, record in list(waiting.items()):
                    try:
                        results = self._service.results(record["file"], record.get("job"))
                    except Fault as fault:
                        results = self._failed(record, fault)
                    if results is not None:
                        self._close(key, waiting.pop(key), results)
                        advance()
                checkpoint()
                time.sleep(pause if waiting else 0)
                pause = min(1.5 * pause, LONGEST_POLL)

    def _failed(self, record: Record, fault: Fault) -> Results:
        """Once a job passes the account's cap on queued tokens, jobs go one at a time, each within the cap."""
        requests, alone = record["requests"], record.get("alone")
        tokens = sum(facts[2] for facts in requests.values()) * self._model.tokens_per_estimate
        cap = int(said[1].replace(",", "")) if (said := re.search(r"Limit: (\d[\d,]*)", fault.message)) else inf
        if fault.kind is Kind.QUEUE_FULL:
            seemed_to_fit = tokens <= _QUEUE_SHARE * cap
            self._queue = min(self._queue, tokens / 2 if seemed_to_fit and (alone or not said) else _QUEUE_SHARE * cap)
            if len(requests) == 1 and not seemed_to_fit:
                return dict.fromkeys(requests, (413, f"the queue has a limit of {cap} tokens"))
        if fault.kind is not Kind.QUEUE_FULL or (alone and len(requests) == 1):
            self._stop = self._model.endpoint.stopped_by(fault)
        return {}

    def _close(self, key: str, record: Record, results: Results) -> None:
        for name, (form, size, tokens, agents, room) in record["requests"].items():
            spent: float | None = 0.0
            if name in results:
                digest = _digest(name)
                question = self._troubled.pop(digest, None) or Question(self._forms[form], "", digest, size, tokens, ())
                spent = self._take(question, agents, room, results[name])
                if question.attempts or question.faults:
                    self._troubled[digest] = question
            if (worst := self._reserved.pop(name, None)) is not None:
                self._model.budget.settle(worst, worst if spent is None else spent)
        self._model.cache.remove(key)

    def _take(self, question: Question, agents: list[int], room: int, response: tuple[int, Any]) -> float | None:
        model, (status, body) = self._model, response
        try:
            completion = read_response(model.endpoint, status, {}, orjson.dumps(body))
        except Fault as fault:
            model.tally.failed_calls += 1
            if fault.kind in FATAL:
                self._stop = model.endpoint.stopped_by(fault)
            elif fault.kind in PASSING:
                question.miss(fault, agents)
            else:
                model.fail(question, agents, fault)
            return 0.0
        model.accept(question, agents, completion, room)
        return model.bill(completion, question.tokens, batch=True)


def _digest(name: str) -> str:
    return name.partition("-")[0]
