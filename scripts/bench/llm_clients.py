"""One client's side of the LLM benchmark, in a process of its own: `llm_clients.py CLIENT URL CALLS`.

Prints CPU milliseconds a call, imports not counted. The peers make bare calls, and cache and check nothing.
"""

import asyncio
import json
import logging
import os
import sys
import tempfile
import time

IN_FLIGHT = 512
SENTENCE = "报告期内，公司主营业务收入保持稳定增长，但原材料价格上涨使毛利率有所下降。"
os.environ |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "ZHIPUAI_API_KEY": "benchmark"}


def text(number):
    return f"第{number}份。" + SENTENCE * (45_000 // len(SENTENCE.encode()))


def ours(url, calls, agents):
    import pandas as pd

    from mdarisk import score

    def run(texts):
        corpus = pd.DataFrame({"firm_id": "A", "year": 2021, "text": texts})
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
            started = time.process_time()
            scores = score(corpus, model="zhipu/m", base_url=url, cache=cache, agents=agents, concurrency=IN_FLIGHT)
            assert (scores["agents"] == agents).all()
            return time.process_time() - started

    run([text(-1)])
    return run([text(number) for number in range(calls // agents)])


async def peer(name, url, calls):
    logging.disable()
    if name == "litellm":
        import litellm

        def ask(messages):
            return litellm.acompletion("openai/m", messages, api_base=url, api_key="benchmark")
    else:
        import openai

        transport = {"http_client": openai.DefaultAioHttpClient()} if name == "openai-aiohttp" else {}
        client = openai.AsyncOpenAI(base_url=url, api_key="benchmark", max_retries=0, **transport)

        def ask(messages):
            return client.chat.completions.create(model="m", messages=messages)

    async def worker(texts):
        for one in texts:
            assert (await ask([{"role": "user", "content": one}])).choices[0].message.content

    await worker([text(-1)])
    texts = iter([text(number) for number in range(calls)])
    started = time.process_time()
    await asyncio.gather(*(worker(texts) for _ in range(IN_FLIGHT)))
    return time.process_time() - started


if __name__ == "__main__":
    name, url, calls = sys.argv[1], sys.argv[2], int(sys.argv[3])
    seconds = ours(url, calls, int(name[-1])) if name.startswith("mdarisk") else asyncio.run(peer(name, url, calls))
    print(json.dumps(1000 * seconds / calls))
