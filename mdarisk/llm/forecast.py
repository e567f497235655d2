"""What a run would buy, worked out without a call."""

from collections.abc import Iterable
from math import ceil
from typing import Any

from mdarisk.llm.driver import Job
from mdarisk.llm.model import Model
from mdarisk.llm.spending import cost
from mdarisk.llm.wire import Usage

REPLY_TOKENS = 300
CALL_SECONDS = 10
IN_FLIGHT = 16
_SHORTEST_CACHED_PREFIX = 1024
_BATCH_SECONDS = 24 * 3600


def forecast(model: Model, jobs: Iterable[Job]) -> dict[str, Any]:
    """`most_cost` has no prefix cached and every reply filling its room, as when a model thinks before it answers."""
    options = model.options
    calls = answers = sent = repeated = room = 0
    seen = set()
    for question in (question for job in jobs for question in job.open_questions()):
        if question.digest not in seen:
            seen.add(question.digest)
            wanted = len(question.open)
            needed = ceil(wanted / model.dialect.n)
            calls, answers, sent = calls + needed, answers + wanted, sent + needed * question.tokens
            room += wanted * model.reply_room(question)
            if question.tokens >= _SHORTEST_CACHED_PREFIX and not options.batch:
                repeated += (needed - 1) * question.tokens
    written = min(REPLY_TOKENS * answers, room)
    seconds = max(
        ceil(calls / (options.concurrency or IN_FLIGHT)) * CALL_SECONDS,
        60 * calls / options.rpm if options.rpm else 0,
        60 * (sent + room) / options.tpm if options.tpm else 0,
    )
    priced = model.price is not None
    return {
        "cached_answers": model.tally.answers_cached,
        "calls": calls,
        "input_tokens": sent,
        "output_tokens": written,
        "cost": cost(model.price, Usage(sent, written, repeated)) if priced else None,
        "most_cost": cost(model.price, Usage(sent, room)) if priced else None,
        "seconds": _BATCH_SECONDS if options.batch and calls else seconds,
    }
