from email.utils import formatdate
from itertools import pairwise
from time import time

import pytest

from mdarisk import InputError, RunStopped
from mdarisk.llm.faults import seconds
from mdarisk.llm.limits import Meter
from tests.support.limits import InFlight
from tests.support.provider import Provider, Reply
from tests.support.scoring import report


def test_stated_concurrency_is_reached_and_not_passed(run):
    with Provider("zhipu", latency=0.1) as provider:
        run(provider, 6, concurrency=5)
    assert provider.stats["peak"] == 5


def test_a_hidden_limit_is_found_over_http(run):
    with Provider("zhipu", latency=0.03, limit=InFlight(6)) as provider:
        assert (run(provider, 100)["agents"] == 3).all()
    assert provider.stats["peak"] == 6
    assert provider.stats["rejected"] <= 0.05 * provider.stats["calls"]


@pytest.mark.parametrize("limit", [{"rpm": 1200}, {"tpm": 1200 * 1300}])
def test_stated_rates_space_the_calls(run, limit):
    with Provider("zhipu") as provider:
        run(provider, 4, **limit)
    assert provider.calls[-1].at - provider.calls[0].at > 0.3


def test_no_sliding_minute_passes_the_limit():
    limit, now, sent = Meter("tokens", 1000), 0.0, []
    for amount in [10, 400, 30, 700, 90] * 20:
        while (ready := limit.ready_at(now, amount)) > now:
            now = ready
        limit.take(now, amount)
        sent.append((now, amount))
    assert max(sum(amount for at, amount in sent if start <= at < start + 60) for start, _ in sent) <= 1000


@pytest.mark.parametrize(
    "first",
    [
        Reply(error="too_fast", headers={"Retry-After": "0.3"}),
        Reply(error="overload", headers={"retry-after-ms": "300"}),
        Reply(headers={"x-ratelimit-remaining-requests": "0", "x-ratelimit-reset-requests": "300ms"}),
        Reply(headers={"x-ratelimit-remaining-tokens": "5", "x-ratelimit-reset-tokens": "0.3s"}),
    ],
)
def test_headers_hold_the_next_call_back(run, first):
    with Provider(script=lambda call: first if len(provider.calls) == 1 else None) as provider:
        run(provider, 2, concurrency=1)
    assert next(later.at - earlier.at for earlier, later in pairwise(provider.calls)) >= 0.29


def test_durations():
    assert [seconds(text) for text in ("2", "1.5", "6m30s", "20ms", "soon", "-1", "")] == [
        2,
        1.5,
        390,
        0.02,
        *[None] * 3,
    ]
    for stamp in (time() + 10, (time() + 10) * 1000):
        assert 8 < seconds(str(int(stamp))) <= 10
    assert [seconds(text) for text in ("1700000000000", "86400000", "9" * 20, "9" * 400)] == [0, 86400, None, None]
    assert 8 < seconds(formatdate(time() + 10, usegmt=True)) <= 10


@pytest.mark.parametrize(
    "usage",
    [
        {"completion_tokens": 1000, "completion_tokens_details": {"reasoning_tokens": 950}},
        {"completion_tokens": 50, "completion_tokens_details": {"reasoning_tokens": 950}},
    ],
)
def test_the_budget_counts_reasoning_and_calls_in_flight(run, usage):
    with Provider("deepseek", lambda call: Reply(usage=usage), latency=0.01) as provider:
        with pytest.raises(RunStopped, match="budget"):
            run(provider, 50, budget=0.2, price="1,10", concurrency=64)
        spent = (provider.stats["input"] + 10 * 1000 * len(provider.calls)) / 1e6
    assert 0.15 < spent <= 0.2


def test_the_budget_holds_where_reasoning_outruns_the_replys_room(run):
    thinker = Reply(usage={"completion_tokens": 20_000})
    with Provider("deepseek", lambda call: thinker) as provider, pytest.raises(RunStopped, match="budget"):
        run(provider, 50, budget=0.2, price="0,1", concurrency=64)
    assert 0.15 < provider.stats["output"] / 1e6 <= 0.2


def test_the_budget_holds_without_usage_and_across_a_panel(run):
    with Provider(gives_usage=False) as provider, pytest.raises(RunStopped, match="budget"):
        run(provider, 200, model=["openai/a", "zhipu/b"], budget=0.1, price=[1, 1])
    assert {call.body["model"] for call in provider.calls} == {"a", "b"}
    assert provider.stats["input"] + provider.stats["output"] <= 0.1e6


def test_a_budget_needs_a_price(run):
    with Provider() as provider, pytest.raises(InputError, match="`price`"):
        run(provider, budget=1)


def test_a_dry_run_sends_nothing_and_foretells_the_run(run, cli, monkeypatch):
    texts = [report(number, 100) for number in range(4)]
    with Provider("deepseek", caches_prefixes=True) as provider:
        run(provider, texts[:1])
        plan = run(provider, texts, dry_run=True, price="1,0,0.2").iloc[0]
        assert len(provider.calls) == 3
        facts = run(provider, texts, price="1,0,0.2").attrs["facts"]
        assert (plan["cached_answers"], plan["calls"]) == (3, len(provider.calls) - 3)
        assert plan["input_tokens"] == pytest.approx(facts["tokens"]["input"], rel=0.05)
        assert plan["cost"] == pytest.approx(facts["cost"], rel=0.05)
        monkeypatch.delenv("DEEPSEEK_API_KEY")
        outcome = cli(*run.arguments(provider, 2), "--dry-run", "--price", "1,2")
    assert outcome.code == 0
    assert all(word in outcome.out for word in ("calls   6", "tokens", "cost", "time", "US dollars"))
