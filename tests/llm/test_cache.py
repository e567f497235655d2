import gc
import json
import os
import pickle
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import diskcache
import pytest

from mdarisk import InputError, RunStopped
from mdarisk.files import shipped
from mdarisk.llm.cache import Cache
from tests.support.provider import Provider
from tests.support.scoring import report


def test_only_new_answers_are_bought(run):
    def bought(texts, **options):
        before = len(provider.calls)
        run(provider, texts, **options)
        return sum(call.body.get("n", 1) for call in provider.calls[before:])

    reworded = run.folder / "tone.yaml"
    reworded.write_bytes(shipped("prompts", "tone.yaml").read_bytes().replace(b"analyst", b"auditor"))
    with Provider() as provider, Provider() as elsewhere:
        assert [bought(2), bought(2), bought(3), bought(3, agents=5)] == [6, 0, 3, 6]
        assert bought(3, max_tokens=4000, timeout=5, concurrency=2, context=50_000) == 0
        assert [bought(1, temperature=0.9), bought(1, model="openai/other"), bought(1, task=reworded)] == [3, 3, 3]
        run(elsewhere)
    assert elsewhere.calls
    assert run.votes["score"].nunique() == 3


def test_an_export_replays_with_no_key_or_server(run, cli, monkeypatch):
    texts = [report(0, 200), report(1)]
    with Provider("zhipu", context=1500) as provider:
        assert cli(*run.arguments(provider, texts)).code == 0
    scores, votes = run.output.read_bytes(), run.votes
    assert cli("cache", "export", "answers.jsonl", "--cache", run.cache).code == 0
    assert cli("cache", "import", "answers.jsonl", "--cache", "fresh").code == 0
    monkeypatch.delenv("ZHIPUAI_API_KEY")
    run.output.unlink()
    assert cli(*run.arguments(provider, texts), "--offline", "--cache", "fresh").code == 0
    assert run.output.read_bytes() == scores
    assert run.votes.equals(votes)
    missing = cli(*run.arguments(provider, texts), "--offline", "--cache", "empty")
    assert (missing.code, "2 not in the cache" in missing.out) == (1, True)


@pytest.mark.parametrize(
    "line", ["{", "[]", '{"format": 1, "key": "format", "reply": ""}', '{"format": 1, "key": "a/0"}']
)
def test_a_damaged_file_imports_nothing(tmp_path, line):
    (file := tmp_path / "answers.jsonl").write_text('{"format": 1, "key": "ab/0", "reply": "x"}\n' + line)
    with pytest.raises(InputError, match="Line 2"):
        Cache(tmp_path).absorb(file)
    assert Cache(tmp_path).get("ab/0") is None


def test_an_import_never_replaces_an_answer(tmp_path):
    (cache := Cache(tmp_path)).add("ab/0", {"reply": "mine"})
    lines = [json.dumps({"format": 1, "key": key, "reply": "theirs"}) for key in ("ab/0", "ab/1", "ab/1")]
    (file := tmp_path / "answers.jsonl").write_text("\r\n\r\n".join(lines), encoding="utf-8-sig")
    assert cache.absorb(file) == (1, 1, 1)
    assert cache.get("ab/0") == {"reply": "mine"}


def test_a_pickle_in_the_cache_is_not_loaded_and_is_bought_again(run):
    class Trap:
        def __reduce__(self):
            return open, (str(run.folder / "sprung"), "w")

    scores = run(None)
    with closing(sqlite3.connect(run.cache / "cache.db")) as database, database:
        database.execute("UPDATE Cache SET mode = 4, value = ? WHERE key != 'format'", [pickle.dumps(Trap())])
        assert database.execute("SELECT value FROM Settings WHERE key = 'eviction_policy'").fetchone() == ("none",)
    assert run(None).equals(scores)
    assert (run(None, offline=True)["agents"] == 3).all()
    assert not (run.folder / "sprung").exists()


def test_a_read_only_cache_replays_and_buys_nothing(run, monkeypatch):
    with Provider() as provider:
        scores = run(provider, 2)
        gc.collect()  # Closing the database moves its log into it.
        before = {path: path.read_bytes() for path in run.cache.glob("cache.db")}
        # Permissions do not bind the administrator, who may be running this.
        monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK or "cache" not in os.fspath(path)[-9:])
        assert run(provider, 2, offline=True).equals(scores)
        assert run(provider, 2).equals(scores)
        with pytest.raises(RunStopped, match="read-only"):
            run(provider, 3)
    assert len(provider.calls) == 2
    assert before == {path: path.read_bytes() for path in before}


def test_another_format_is_refused(tmp_path):
    Cache(tmp_path).put("format", 2)
    with pytest.raises(InputError, match="format 2"):
        Cache(tmp_path)


def test_a_full_disk_stops_the_run_and_keeps_the_rest(run, monkeypatch):
    add, room = diskcache.Cache.add, iter(range(8))

    def add_until_full(*arguments, **keywords):
        if next(room, None) is None:
            raise sqlite3.OperationalError("database or disk is full")
        return add(*arguments, **keywords)

    with Provider("zhipu") as provider:
        with monkeypatch.context() as patch, pytest.raises(RunStopped, match="disk is full"):
            patch.setattr(diskcache.Cache, "add", add_until_full)
            run(provider, 10, concurrency=2)
        run(provider, 10)
    assert len(provider.calls) <= 30 + 2


def test_a_killed_run_loses_only_calls_in_flight_and_two_processes_share_a_cache(run):
    halfway = threading.Event()
    with Provider("zhipu", lambda call: halfway.set() if len(provider.calls) == 30 else None, latency=0.02) as provider:
        command = [sys.executable, "-m", "mdarisk", *run.arguments(provider, 20), "--concurrency", "4"]
        with subprocess.Popen(command) as process:
            assert halfway.wait(60)
            process.kill()
        halfway.clear()
        run(provider, 20)
        assert len(provider.calls) <= 60 + 4

        provider.script, before = lambda call: halfway.set(), len(provider.calls)
        command = [sys.executable, "-m", "mdarisk", *run.arguments(provider, 40), "-o", "other.csv"]
        with subprocess.Popen(command) as process:
            assert halfway.wait(60)
            run(provider, 40)
    assert (process.returncode, len(provider.calls) - before) == (0, 60)
    assert (run.folder / "other.csv").read_bytes() == run.output.read_bytes()


def test_an_error_of_whoever_holds_a_claim_is_not_blamed_on_the_cache(tmp_path):
    with pytest.raises(FileNotFoundError), Cache(tmp_path).claim("0123456789"):
        (tmp_path / "corpus.csv").read_text()
