"""LLM scoring against a loopback server: the input bill, hidden limits, CPU a call, and a large cached rerun.

The texts are generated and the answers are the mock's. Nothing here says how well a model reads.
"""

import asyncio
import os
import random
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import openai
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from harness import ROOT, parser, peer_python, run_json, show, timed

sys.path.insert(0, str(ROOT))

import mdarisk
from tests.support.limits import Bucket, InFlight
from tests.support.provider import CACHED_PRICE, Provider

WORDS = {
    "zh": "公司 营业收入 同比 增长 下降 报告期内 市场 风险 产品 研发 客户 成本 利润 现金流 12.5% 3,450万元 ， ， 。",
    "en": "the company revenue increased decreased compared to prior year due to costs of $3.4 million and risk.",
}
READ_AND_HASH = """
import hashlib, sys, pyarrow.parquet as pq
for batch in pq.ParquetFile(sys.argv[1]).iter_batches(200):
    for text in batch["text"].to_pylist():
        hashlib.sha256(text.encode()).digest()
"""


def texts(count, language, characters=25_000):
    luck, words, space = random.Random(0), WORDS[language].split(), " " * (language == "en")
    pool = "\n".join(space.join(luck.choices(words, k=80)) for _ in range(10_000))
    for number in range(count):
        start = luck.randrange(len(pool) - characters)
        yield (f"{number} " + pool[start : start + characters])[:characters]


def score(provider, corpus, **options):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        table = pd.DataFrame({"firm_id": "A", "year": 2021, "text": corpus})
        mdarisk.score(table, model=f"{provider.vendor}/m", base_url=provider.url, cache=cache, **options)


def input_bill():
    async def three_plain_calls(url):
        async with openai.AsyncOpenAI(base_url=url, api_key="benchmark") as client:
            prompts = [[{"role": "user", "content": text}] for text in corpus for _ in range(3)]
            await asyncio.gather(*(client.chat.completions.create(model="m", messages=one) for one in prompts))

    corpus, rows = list(texts(10, "zh")), []
    for how, vendor, caches in [
        ("`n` works", "openai", False),
        (f"prefix cached at {CACHED_PRICE:.0%}", "zhipu", True),
    ]:
        with (
            Provider(vendor, latency=1, caches_prefixes=caches) as plain,
            Provider(vendor, latency=0.1, caches_prefixes=caches) as ours,
        ):
            asyncio.run(three_plain_calls(plain.url))
            score(ours, corpus)
        bills = [float(server.stats["input_bill"]) for server in (plain, ours)]
        rows.append([how, *bills, bills[0] / bills[1]])
    show("Input bill, in full-price tokens", ["provider", "three plain calls", "mdarisk", "times lower"], rows)


def hidden_limits(seconds):
    rows = []
    for name, vendor, limit, per_second, burst, retry_after in [
        ("20 in flight", "zhipu", InFlight(20), 20 / 0.4, 0, None),
        ("40 a second, with Retry-After", "deepseek", Bucket(40, 40), 40, 40, 1),
    ]:
        with Provider(vendor, latency=0.4, limit=limit, retry_after=retry_after) as provider:
            score(provider, list(texts(int(seconds * per_second / 3), "en", 500)))
        calls, rejected = provider.calls, provider.stats["rejected"]
        possible = burst + per_second * (calls[-1].at - calls[0].at + 0.4 * (not burst))
        rows.append([name, len(calls), f"{(len(calls) - rejected) / possible:.1%}", f"{rejected / len(calls):.1%}"])
    show("A limit that the client is not told", ["limit", "calls", "used", "rejected"], rows)


@contextmanager
def separate_server():
    command = [sys.executable, ROOT / "tests/support/provider.py", "--latency", "0.2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def client_cpu(calls):
    clients = [
        ("mdarisk, 3 agents", "mdarisk-3", sys.executable),
        ("mdarisk, 1 agent", "mdarisk-1", sys.executable),
        ("AsyncOpenAI", "openai", sys.executable),
        ("AsyncOpenAI on aiohttp", "openai-aiohttp", sys.executable),
        ("LiteLLM", "litellm", peer_python("litellm", "litellm")),
    ]
    with separate_server() as url:
        script = Path(__file__).with_name("llm_clients.py")
        cpu = {label: run_json(python, script, name, url, calls) for label, name, python in clients}
    rows = [[label, cost, cost / cpu["mdarisk, 3 agents"]] for label, cost in cpu.items()]
    show("Client CPU: 45 KB prompts, 512 in flight", ["client", "ms a call", "times mdarisk's"], rows)


def measured(*arguments):
    """A whole process's seconds, CPU seconds and peak megabytes. Not on Windows."""
    # A fresh, small parent: a child's peak starts at the size of the process that it was forked from.
    parent = (
        "import json, resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
        "used = resource.getrusage(resource.RUSAGE_CHILDREN); "
        "print(json.dumps([used.ru_utime + used.ru_stime, used.ru_maxrss]))"
    )
    timing = timed(lambda: run_json(sys.executable, "-c", parent, sys.executable, *arguments))
    cpu, peak = timing.value
    return timing.wall, cpu, peak / (1e6 if sys.platform == "darwin" else 1e3)


def large_corpus(documents):
    rows = []
    for language in WORDS:
        with tempfile.TemporaryDirectory() as folder:
            corpus, stream = Path(folder, "corpus.parquet"), texts(documents, language)
            schema = pa.schema({"firm_id": pa.string(), "year": pa.int64(), "text": pa.string()})
            with pq.ParquetWriter(corpus, schema) as writer:
                for start in range(0, documents, 200):
                    firms = [f"F{number}" for number in range(start, start + 200)]
                    writer.write_table(pa.table([firms, [2021] * 200, [next(stream) for _ in firms]], schema=schema))
            command = ["-m", "mdarisk", "score", corpus, "-o", f"{folder}/s.csv", "--model", "mock", "--cache", folder]
            first, rerun, floor = measured(*command), measured(*command), measured("-c", READ_AND_HASH, corpus)
        rows.append([language, max(first[2], rerun[2]), first[0], rerun[0], floor[0]])
        rows[-1] += [rerun[0] / floor[0], rerun[1] / floor[1]]
    header = ["language", "peak MB", "first run, s", "cached rerun, s", "read and hash, s", "ratio", "ratio of CPU"]
    show(f"{documents:,} texts of 25,000 characters, whole commands", header, rows)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--only", choices=["bill", "limits", "cpu", "large"])
    given = options.parse_args()
    os.environ |= dict.fromkeys(["OPENAI_API_KEY", "ZHIPUAI_API_KEY", "DEEPSEEK_API_KEY"], "benchmark")
    parts = {
        "bill": input_bill,
        "limits": lambda: hidden_limits(8 if given.quick else 15),
        "cpu": lambda: client_cpu(1200 if given.quick else 2400),
        "large": lambda: large_corpus(2000 if given.quick else 20_000),
    }
    for name, part in parts.items():
        if given.only in (None, name):
            part()
