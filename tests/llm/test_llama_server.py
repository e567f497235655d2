"""The command line against a real llama.cpp server. Run it with `pytest -m slow`, as docs/providers.md explains."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress

import pytest

from mdarisk.tables import read_table
from tests.support.manifests import read_manifest
from tests.support.scoring import corpus_of, report

pytestmark = pytest.mark.slow
CONTEXT = 1536


@pytest.fixture
def server():
    program, model = shutil.which("llama-server"), os.environ.get("MDARISK_TEST_GGUF")
    if not (program and model):
        pytest.skip("needs llama-server on the PATH, and a model file in MDARISK_TEST_GGUF")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", port, "--parallel", 3, "--ctx-size", 3 * CONTEXT, "--threads", 1]
    command = [program, "--model", model, *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(600):
                with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health") as health:
                    assert json.load(health)["status"] == "ok"
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def test_a_real_server_scores_overflows_and_replays(server, tmp_path):
    """A small model's judgement is worthless, so the task asks only for what its grammar makes valid."""
    (tmp_path / "task.yaml").write_text("prompt: Is trade good?\nfields: {good: {choices: [no, yes]}}\nevidence: none")
    corpus_of([report(0), report(1, 130)]).to_csv(tmp_path / "corpus.csv", index=False)
    corpus_of(["Sales rose to a record, and profit doubled."]).to_csv(tmp_path / "short.csv", index=False)

    def score(*arguments):
        command = [sys.executable, "-m", "mdarisk", "score", "--model", "llamacpp/small", "--base-url", server]
        return subprocess.run([*command, "--cache", "cache", *arguments], cwd=tmp_path, check=False).returncode

    assert score("corpus.csv", "--task", "task.yaml", "-o", "live.csv") == 0
    scores, facts = read_table(tmp_path / "live.csv"), read_manifest(tmp_path / "live.csv")["models"]["llamacpp/small"]
    assert scores[["agents", "coverage", "status"]].to_numpy().tolist() == [[3, 1, "ok"]] * 2
    assert facts["context"] == CONTEXT
    assert facts["answers_bought"] >= 9
    assert facts["request"]["n"] > 1

    assert score("corpus.csv", "--task", "task.yaml", "-o", "replay.csv", "--offline") == 0
    assert (tmp_path / "replay.csv").read_bytes() == (tmp_path / "live.csv").read_bytes()

    score("short.csv", "-o", "tone.csv", "--max-tokens", "200", "--context", str(CONTEXT))
    assert set(read_table(tmp_path / "tone.votes.csv")["status"]) <= {"ok", "invalid reply", "reply cut off"}
