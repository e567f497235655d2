import json
import re
from urllib.parse import unquote

import pytest

from mdarisk import InputError, RunStopped
from mdarisk.llm import retry
from mdarisk.llm.profiles import is_mock
from tests.support.provider import KEY, Provider, Reply
from tests.support.scoring import BAD, GOOD, report


def model_facts(scores):
    return next(iter(scores.attrs["facts"]["models"].values()))


@pytest.mark.parametrize(
    "reply",
    [
        Reply(GOOD | {"score": 1.2}),
        Reply('{"label": "Positive", "score": NaN, "rationale": ""}'),
        Reply(GOOD | {"score": 0.1}),
        Reply(""),
        Reply('{"label": "Positive", "sco', finish="length"),
        Reply("", finish="network_error"),
        Reply(raw=(200, "<html>Gateway</html>")),
        Reply(raw=(200, '{"choices": []}')),
        Reply(raw=(200, '{"choices": [null]}')),
        Reply(drop=True),
    ],
)
def test_a_bad_reply_is_asked_again_with_the_same_prompt(run, reply):
    with Provider("zhipu", lambda call: reply if call.turn < 3 else Reply(BAD)) as provider:
        scores = run(provider, agents=1)
    assert scores["avg_sentiment_score"].tolist() == [0.2]
    assert len({json.dumps(call.body["messages"]) for call in provider.calls}) == 1


def test_failures_never_vote_and_are_never_cached(run):
    with Provider("zhipu", lambda call: Reply(GOOD if call.turn == 0 else "I cannot say.")) as provider:
        scores = run(provider)
        assert scores.loc[0, ["agents", "status"]].tolist() == [1, "no quorum: invalid reply"]
        assert scores["avg_sentiment_score"].isna().all()
        assert len(provider.calls) == 1 + 2 * 4
        provider.script = lambda call: Reply(BAD)
        assert run(provider).loc[0, ["sentiment", "avg_sentiment_score"]].tolist() == [0, 0.4]
    assert len(provider.calls) == 11


def test_a_cut_off_reply_gets_more_room_and_later_texts_start_with_it(run):
    def think(call):
        return Reply("", finish="length") if call.body["max_tokens"] < 3000 else None

    with Provider("deepseek", think) as provider:
        assert (run(provider, 6, concurrency=1)["agents"] == 3).all()
    assert len(provider.calls) <= 18 + 2


@pytest.mark.parametrize("finish", ["sensitive", "content_filter"])
def test_a_filtered_reply_is_not_retried(run, finish):
    with Provider("zhipu", lambda call: Reply(GOOD, finish=finish)) as provider:
        assert run(provider)["status"].tolist() == ["moderated"]
    assert len(provider.calls) == 3


@pytest.mark.parametrize(
    ("vendor", "quirks"),
    [
        ("openai", {"ignores_n": True}),
        ("openai", {"refuses": ["n", "response_format", "temperature", "max_completion_tokens"]}),
        ("openai", {"gives_usage": False}),
        ("gemini", {"refuses": ["n"]}),
        ("zhipu", {"refuses": ["thinking", "response_format"]}),
        ("qwen", {"refuses": ["enable_thinking"]}),
    ],
)
def test_a_server_that_departs_from_its_profile_still_gives_three_answers_a_text(run, vendor, quirks):
    with Provider(vendor, **quirks) as provider:
        scores = run(provider, 30)
    assert (scores["agents"] == 3).all()
    assert model_facts(scores)["answers_bought"] == 90
    assert model_facts(scores)["input_tokens"] > 0
    assert sum(call.status != 200 for call in provider.calls) < 15


def test_one_rejected_text_neither_ends_the_run_nor_changes_the_requests(run):
    odd = Reply(raw=(400, '{"error": {"message": "Something else"}}'))
    with Provider("openai", lambda call: odd if "number 1 " in call.text else None) as provider:
        scores = run(provider, 4, concurrency=1)
    assert scores["status"].tolist() == ["ok", "request rejected", "ok", "ok"]
    assert model_facts(scores)["request"]["n"] > 1
    assert model_facts(scores)["request"]["json_mode"] == "schema"


def test_retries_are_bounded(run):
    with Provider("zhipu", lambda call: Reply(error="overload") if "number 0 " in call.text else None) as provider:
        assert run(provider, 2)["status"].tolist() == ["provider error", "ok"]
    assert len(provider.calls) == 3 + retry.TRIES


def test_an_outage_is_waited_out(run, monkeypatch):
    monkeypatch.setattr(retry, "_HICCUP", 10_000)
    with Provider(
        "openai", lambda call: Reply(error="overload") if 5 < len(provider.calls) < 130 else None
    ) as provider:
        assert (run(provider, 20, concurrency=16)["agents"] == 3).all()


def test_a_run_in_which_nothing_works_stops(run):
    with Provider("openai", lambda call: Reply("No.")) as provider, pytest.raises(RunStopped, match="no usable answer"):
        run(provider, 500, concurrency=4)
    assert len(provider.calls) < 250


def test_a_call_that_hangs_times_out(run):
    with Provider(latency=5) as provider:
        assert run(provider, timeout=0.02)["status"].tolist() == ["provider error"]


def test_a_server_that_is_gone_stops_the_run(run):
    with Provider() as provider:
        pass
    with pytest.raises(RunStopped, match="cannot connect"):
        run(provider, patience=0.05)


def test_a_redirect_is_not_followed(run):
    with Provider() as other:
        moved = Reply(raw=(307, ""), headers={"Location": f"{other.url}/chat/completions"})
        with Provider(script=lambda call: moved) as provider, pytest.raises(RunStopped):
            run(provider)
    assert not other.calls


def test_an_empty_balance_keeps_what_was_bought(run, cli):
    with Provider("zhipu", lambda call: Reply(error="no_money") if len(provider.calls) > 10 else None) as provider:
        outcome = cli(*run.arguments(provider, 10))
        assert (outcome.code, "no money" in outcome.err) == (1, True)
        provider.script = None
        assert cli(*run.arguments(provider, 10)).code == 0
    assert sum(call.status == 200 for call in provider.calls) == 30


def test_a_long_retry_after_stops_and_says_when(run):
    later = Reply(error="too_fast", headers={"Retry-After": "7200"})
    with Provider(script=lambda call: later) as provider, pytest.raises(RunStopped, match=r"resets at \d{4}-"):
        run(provider)


def test_the_first_agent_finishes_before_the_others_so_the_prefix_is_cached(run):
    with Provider("deepseek", caches_prefixes=True, latency=0.02) as provider:
        run(provider, [report(number, 100) for number in range(5)])
    assert provider.stats["input"] / provider.stats["input_bill"] > 2


def test_the_same_text_twice_is_bought_once(run):
    with Provider("zhipu", latency=0.01) as provider:
        scores = run(provider, [report(0)] * 4)
    assert len(provider.calls) == 3
    assert scores["avg_sentiment_score"].nunique() == 1


def test_an_overflow_that_is_not_about_length_cuts_no_other_text(run):
    texts = [report(0, 30), report(1, 30) + " POISON", *(report(number, 30) for number in range(2, 30))]
    with Provider("zhipu", lambda call: Reply(error="too_long") if "POISON" in call.text else None) as provider:
        scores = run(provider, texts, concurrency=1, agents=1)
    assert 0.5 < scores.at[1, "coverage"] < 1
    assert all(any(text in call.text for call in provider.calls) for text in texts)


@pytest.mark.parametrize(("context", "sentences", "probes"), [(None, 200, 0), (1500, 100, 1), (1024, 55, 1)])
def test_a_silent_cut_is_confirmed_even_when_it_is_slight(run, context, sentences, probes):
    with Provider("ollama", context=context) as provider:
        scores = run(provider, [report(0, sentences)], agents=1)
    assert sum(call.body["max_tokens"] == 1 for call in provider.calls) == probes
    assert (model_facts(scores)["answers_bought"] > 1) == bool(context)


@pytest.mark.parametrize("context", [2048, 3333])
def test_a_cut_to_half_is_seen_after_longer_prompts_were_read_whole(run, context):
    texts = [report(number, int(share * context / 15)) for number, share in enumerate([0.4, 0.6, 0.7, 1, 1.05, 1.5])]

    def script(call):
        return Reply(BAD if len(call.text) > 3.8 * context - 1000 else GOOD)

    with Provider("ollama", script, context=context, cuts_to_half=True) as provider:
        scores = run(provider, texts, concurrency=1, agents=1)
    assert scores[["avg_sentiment_score", "coverage"]].to_numpy().tolist() == [[0.8, 1]] * 6


def test_a_model_that_must_think_is_asked_to_think_little(run):
    with Provider("zhipu", refuses=["thinking"]) as provider:
        run(provider)
    assert provider.calls[-1].body["reasoning_effort"] == "low"


@pytest.mark.parametrize("inner", ["\\ud83d", "\ud83d"])
def test_half_an_emoji_is_kept_out_of_the_tables(run, inner):
    message = {"content": json.dumps(GOOD).replace("rose.", inner)}
    with Provider("zhipu", lambda call: Reply(raw=(200, json.dumps({"choices": [{"message": message}]})))) as provider:
        run(provider)
        run(provider)
    assert len(provider.calls) == 3
    assert set(run.votes["rationale"]) == {"Sales ?"}


@pytest.mark.parametrize("url", ["http://{}?key=MADE%2FUP+1", "http://me:MADE%2FUP@{}", "http://MADEUP12@{}?k=UP1"])
def test_a_key_in_the_address_is_sent_and_never_shown(run, cli, url):
    def echo(call):
        said = f"{call.key} {call.query} {unquote(url)}"
        rejection = Reply(raw=(400, json.dumps({"error": {"message": said, "param": said}})))
        return Reply(GOOD | {"rationale": said}) if "number 0 " in call.text else rejection

    with Provider("compatible", echo) as provider:
        outcome = cli(*run.arguments(provider, 2), "--base-url", url.format(provider.url.removeprefix("http://")))
    assert cli("cache", "export", "answers.jsonl", "--cache", run.cache).code == 0
    assert provider.calls[0].key.startswith("Basic ") == ("@" in url)
    assert bool(provider.calls[0].query) == ("?" in url)
    written = "".join(path.read_text("latin-1") for path in run.folder.rglob("*") if path.is_file())
    assert not re.search("MADE|UP1|TUFERV|Ok1BRE", outcome.out + outcome.err + written)


def test_the_context_is_learnt_once(run):
    with Provider("openai", context=1500) as provider:
        run(provider, [report(number, 300 - number) for number in range(40)], concurrency=1)
    assert sum(call.status == 400 for call in provider.calls) <= 2


def test_no_key_reaches_a_file_or_the_terminal(run, cli):
    def echo(call):
        rejection = Reply(raw=(400, json.dumps({"error": {"message": f"Bad {KEY}"}})))
        return Reply(GOOD | {"rationale": KEY}) if "number 0 " in call.text else rejection

    with Provider("zhipu", echo) as provider:
        outcome = cli(*run.arguments(provider, 2), "--base-url", f"{provider.url}?key={KEY}")
    assert "Bad [key]" in outcome.out
    assert KEY not in outcome.out + outcome.err
    assert not [path for path in run.folder.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


def test_an_env_file_is_read_first_and_named_only_in_messages(run, monkeypatch, tmp_path):
    monkeypatch.delenv("ZHIPUAI_API_KEY")
    monkeypatch.chdir(run.folder)
    keys = tmp_path / "keys.env"
    with Provider("zhipu", lambda call: Reply(error="bad_key") if call.key != "the-right-key" else None) as provider:
        with pytest.raises(InputError) as missing:
            run(provider, env_file=keys)
        (run.folder / ".env").write_text("ZHIPUAI_API_KEY=an-old-key")
        with pytest.raises(RunStopped) as refused:
            run(provider, env_file=keys)
        keys.write_text("ZHIPUAI_API_KEY=the-right-key")
        facts = run(provider, env_file=keys).attrs["facts"]
    assert f"{keys} or " in str(missing.value)
    assert f"ZHIPUAI_API_KEY in {run.folder / '.env'}" in str(refused.value)
    assert "keys.env" not in str(facts)
    assert "the-right-key" not in str(facts)


def test_a_missing_key_is_named_and_dotenv_is_read(run, monkeypatch):
    monkeypatch.delenv("ZHIPUAI_API_KEY")
    with Provider("zhipu") as provider:
        with pytest.raises(InputError, match="ZHIPUAI_API_KEY"):
            run(provider)
        (run.folder / ".env").write_text("ZHIPUAI_API_KEY='from-the-file'\r\n", encoding="utf-8-sig")
        run(provider)
    assert provider.calls[0].key == "from-the-file"


def test_the_mock_is_known_by_its_provider_and_not_by_its_letters():
    assert all(is_mock(["embedded", name]) for name in ("mock", "Mock/script.yaml", "embedded+mock"))
    assert not is_mock(["ollama/mockingbird", "embedded/mock.safetensors", None])


def test_a_new_vendor_needs_no_code(run):
    with Provider("zhipu", lambda call: Reply(raw=(400, '{"error": {"code": 77}}')) if call.turn else None) as provider:
        (profiles := run.folder / "mine.yaml").write_text(
            f"acme:\n  base_url: {provider.url}\n  key: OPENAI_API_KEY\n  json_mode: none\n"
            "  errors: [{means: no_money, code: [77]}]\n  models: {'big-*': {extra: {depth: 2}}}\n"
        )
        with pytest.raises(RunStopped, match="no money"):
            run(None, model="acme/big-1", providers=profiles)
    assert provider.calls[0].body["depth"] == 2
    assert "response_format" not in provider.calls[0].body


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"model": "zipu/x"}, "Did you mean 'zhipu'"),
        ({"model": "zhipu"}, "Name a model"),
        ({"model": "compatible/x"}, "needs a `base_url`"),
        ({"model": "compatible/x", "base_url": "http://me:pass/word@host/v1"}, "write / as %2F"),
        ({"model": "compatible/x", "base_url": "http://[host/v1"}, "needs a `base_url`"),
        ({"modle": "mock"}, "Did you mean 'model'"),
        ({"model": ["mock", "none"]}, "cannot sit"),
        ({"batch": True}, "no batch jobs"),
        ({"context": 100}, "leaves no room"),
    ],
)
def test_bad_settings_get_one_message(run, options, said):
    with pytest.raises(InputError, match=said):
        run(None, **options)
