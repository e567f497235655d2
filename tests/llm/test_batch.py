import json

import pytest

from mdarisk import RunStopped
from mdarisk.llm.batch_service import BatchService
from tests.support.provider import Provider, Reply
from tests.support.scoring import report


def submitted(provider):
    return [provider.files[job["input_file_id"]] for job in provider.jobs.values()]


@pytest.mark.parametrize(("vendor", "version"), [("openai", "v1"), ("qwen", "v1"), ("zhipu", "v4")])
def test_a_batch_fills_the_same_cache_at_half_the_price(run, vendor, version):
    texts = ["公司营业收入稳步增长。", report(1), report(1)]
    with Provider(vendor, polls_per_job=2) as provider:
        scores = run(provider, texts, batch=True, price=[2, 0])
        calls = len(provider.calls)
        assert run(provider, texts).equals(scores)
    (file,) = submitted(provider)
    lines = [json.loads(line) for line in file.splitlines()]
    assert len(provider.calls) == calls == len(lines) == (6 if vendor == "zhipu" else 2)
    assert {line["url"] for line in lines} == {f"/{version}/chat/completions"}
    assert texts[0].encode() in file
    assert (scores["agents"] == 3).all()
    assert scores.attrs["facts"]["cost"] == pytest.approx(provider.stats["input"] / 1e6)


@pytest.mark.parametrize(("limit", "jobs"), [("requests: 4", 3), ("megabytes: 0.01", 3)])
def test_files_keep_to_the_limits(run, limit, jobs):
    (profiles := run.folder / "mine.yaml").write_text(f"openai: {{batch: {{{limit}}}}}")
    with Provider() as provider:
        assert (run(provider, 10, batch=True, providers=profiles)["agents"] == 3).all()
    assert len(provider.jobs) == jobs
    assert all(len(file) <= 10_000 and len(file.splitlines()) <= 4 for file in submitted(provider))


@pytest.mark.parametrize("step", ["create", "status", "results"])
def test_an_interrupted_run_resumes_without_paying_twice(run, monkeypatch, step):
    real = getattr(BatchService, step)

    def interrupted(*arguments):
        real(*arguments)
        raise KeyboardInterrupt

    with Provider() as provider:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(BatchService, step, interrupted)
            run(provider, 3, batch=True)
        assert (run(provider, 3, batch=True)["agents"] == 3).all()
    assert len(provider.jobs) == 1


def test_later_rounds_mend_what_can_be_mended(run):
    def script(call):
        if "number 0 " in call.text:
            return Reply(error="moderated")
        return Reply("Hmm.") if "number 1 " in call.text or ("number 2 " in call.text and call.turn == 0) else None

    with Provider(script=script, context=1500, refuses=["n"]) as provider:
        scores = run(provider, [report(0), report(1), report(2), report(3, 200)], batch=True)
    assert scores["status"].tolist() == ["moderated", "invalid reply", "ok", "ok"]
    assert scores.at[3, "coverage"] == 1
    assert sum("number 0 " in call.text for call in provider.calls) == 1


def test_an_empty_balance_stops_a_batch(run):
    with Provider(script=lambda call: Reply(error="no_money")) as provider, pytest.raises(RunStopped, match="no money"):
        run(provider, 3, batch=True)
    assert len(provider.jobs) == 1


def test_the_budget_caps_a_batch(run):
    with Provider() as provider, pytest.raises(RunStopped, match="budget"):
        run(provider, 100, batch=True, budget=0.02, price=[2, 2])
    assert 0.01e6 < provider.stats["input"] + provider.stats["output"] <= 0.02e6
