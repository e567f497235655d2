"""Made-up corpora, and `score` pointed at a loopback provider."""

import pandas as pd
import pytest

import mdarisk
from mdarisk.llm import batch, retry
from mdarisk.tables import beside, read_table
from tests.support.provider import KEY

GOOD = {"label": "Positive", "score": 0.8, "rationale": "Sales rose."}
BAD = {"label": "Negative", "score": 0.2, "rationale": "Sales fell."}
KEYS = [
    "ZHIPUAI",
    "ZAI",
    "OPENAI",
    "DEEPSEEK",
    "DASHSCOPE",
    "ANTHROPIC",
    "GEMINI",
    "OLLAMA",
    "VLLM",
    "LLAMA",
    "MDARISK",
]


def report(number, sentences=3):
    return " ".join(f"In region {at} of firm number {number} the widget trade went on." for at in range(sentences))


def corpus_of(texts):
    texts = [report(number) for number in range(texts)] if isinstance(texts, int) else texts
    return pd.DataFrame({"firm_id": [f"{at + 1:06d}" for at in range(len(texts))], "year": 2021, "text": texts})


class Runner:
    """Runs share a cache unless told otherwise."""

    def __init__(self, folder):
        self.folder, self.cache, self.output = folder, folder / "cache", folder / "scores.csv"

    def __call__(self, provider, texts=1, **options):
        corpus = texts if isinstance(texts, pd.DataFrame) else corpus_of(texts)
        where = {"model": f"{provider.vendor}/m", "base_url": provider.url} if provider else {"model": "mock"}
        return mdarisk.score(corpus, output=self.output, **where | {"cache": self.cache} | options)

    def arguments(self, provider, texts=1):
        """The same run, for the command line."""
        corpus_of(texts).to_csv(path := self.folder / "corpus.csv", index=False)
        where = ["--model", f"{provider.vendor}/m", "--base-url", provider.url] if provider else ["--model", "mock"]
        return ["score", str(path), "-o", str(self.output), "--cache", str(self.cache), *where]

    @property
    def votes(self):
        return read_table(beside(self.output, "votes"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    for vendor in KEYS:
        monkeypatch.setenv(f"{vendor}_API_KEY", KEY)
    monkeypatch.setattr(retry, "FIRST_WAIT", 0.002)
    monkeypatch.setattr(batch, "FIRST_POLL", 0.002)
    monkeypatch.chdir(tmp_path)
    return Runner(tmp_path)
