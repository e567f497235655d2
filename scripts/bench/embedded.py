"""The embedded agents: agreement with an LLM's reading of real MD&As, and speed beside sentence-transformers."""

import json
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from harness import parser, peer_python, run_json, show, timed
from scipy.optimize import least_squares

import mdarisk
from mdarisk.multisenti.embedded import EmbeddedAgents
from mdarisk.multisenti.embedded.download import MODEL
from mdarisk.multisenti.embedded.heads import BLEND, fitted_heads
from mdarisk.multisenti.embedded.stream import Encoded, map_encoded
from mdarisk.parallel import Workers
from mdarisk.text import Document, sentence_spans

PEER = """
import json, sys, time
import torch
from sentence_transformers import SentenceTransformer

torch.set_num_threads(1)
model = SentenceTransformer(sys.argv[1], device="cpu")
model.encode(["Warm up."])
seconds = []
for path in sys.argv[2:]:
    sentences = json.load(open(path, encoding="utf-8"))
    start = time.process_time()
    model.encode(sentences, normalize_embeddings=True)
    seconds.append(time.process_time() - start)
print(json.dumps(seconds))
"""


def documents(texts: list[str]) -> list[Document]:
    return [Document.of(text, row) for row, text in enumerate(texts)]


def scores(texts: list[str], cache: Path, jobs: int | None = None) -> np.ndarray:
    votes = EmbeddedAgents(workers=Workers(jobs), cache=cache).votes(documents(texts))
    return np.array([np.mean([vote.values["score"] for vote in some]) for _, some in votes])


def labelled_mdas(data: Path) -> pd.DataFrame:
    labels = pd.read_csv(data / "tone" / "mda.csv").set_index("file")["score"]
    corpus = mdarisk.extract([path for path in data.glob("reports-*/*") if path.name in labels.index], jobs=1)
    corpus = corpus.query("status == 'ok'").reset_index(drop=True)
    return corpus.assign(llm=[labels[Path(source).name] for source in corpus["source"]])


def parts(encoded: Encoded) -> np.ndarray:
    return fitted_heads(3).read(encoded.vectors, encoded.skim).parts.mean(axis=1)


def blended(fitted: np.ndarray, found: np.ndarray) -> np.ndarray:
    return 0.5 + np.tanh(found @ [*fitted, BLEND[-1]]) / 2


def fit_blend(found: np.ndarray, llm: np.ndarray) -> np.ndarray:
    return least_squares(lambda fitted: blended(fitted, found) - llm, BLEND[:-1]).x


def one_firm_out(found: np.ndarray, llm: np.ndarray, firms: np.ndarray) -> np.ndarray:
    """Each firm's scores, with the two constants refitted on the other firms."""
    predicted = np.empty(len(llm))
    for firm in set(firms):
        own = firms == firm
        predicted[own] = blended(fit_blend(found[~own], llm[~own]), found[own])
    return predicted


def accuracy(data: Path, folder: Path) -> None:
    table = labelled_mdas(data)
    texts, llm = list(table["text"]), table["llm"].to_numpy()
    table["ours"] = scores(texts, folder / "tone", 1)
    found = np.array([one for _, one in map_encoded(parts, documents(texts), Workers(1), folder / "tone")])
    print("Constants fitted on all firms:", fit_blend(found, llm).round(2))
    refitted = table.assign(ours=one_firm_out(found, llm, table["firm_id"].to_numpy()))
    rows = []
    for name, some in {"as shipped": table, "refitted without the firm": refitted}.items():
        for language, group in some.groupby("language"):
            right = f"{((group['ours'] >= 0.5) == (group['llm'] >= 0.5)).sum()} of {len(group)}"
            error = (group["ours"] - group["llm"]).abs().mean()
            rows.append([name, language, group["firm_id"].nunique(), group["ours"].corr(group["llm"]), error, right])
    header = ["constants", "language", "firms", "correlation", "mean error", "labels right"]
    show("Embedded agents beside an LLM's reading (model-labelled)", header, rows)


def real_mdas(data: Path, count: int) -> dict[str, list[str]]:
    """Whole MD&As of different firms, so that few sentences repeat."""
    us = pd.read_parquet(data / "credit-mda.parquet").drop_duplicates("firm_id").sample(count, random_state=7)
    cn = mdarisk.extract([data / "reports-cn"]).query("status == 'ok'").drop_duplicates("firm_id")
    return {"US": list(us["text"]), "Chinese": list(cn["text"].tail(count))}


def speed(data: Path, folder: Path, count: int) -> None:
    """The peer encodes every sentence, as a user of it would."""
    corpora = real_mdas(data, count)
    (folder / "peer.py").write_text(PEER, encoding="utf-8")
    for name, texts in corpora.items():
        sentences = [text[start:end] for text in texts for start, end in sentence_spans(text)]
        (folder / name).write_text(json.dumps(sentences), encoding="utf-8")
    python = peer_python("sentence-transformers", "torch==2.13.0", "sentence-transformers")
    peer_seconds = run_json(python, folder / "peer.py", MODEL, *(folder / name for name in corpora))
    rows = []
    for (name, texts), peer in zip(corpora.items(), peer_seconds, strict=True):
        cold, warm = (timed(partial(scores, texts, folder / "speed", 1)) for _ in range(2))
        spread = timed(partial(scores, texts, folder / "spread"))
        rows.append([name, len(texts), peer, cold.cpu, peer / cold.cpu, warm.cpu, spread.wall])
    header = ["MD&As", "count", "peer CPU s", "our CPU s", "times less", "rerun CPU s", "all cores, clock s"]
    show("Embedded agents beside sentence-transformers (models loaded, cache empty)", header, rows)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--only", choices=["accuracy", "speed"])
    options.add_argument("--count", type=int, help="MD&As of each language for the speed table")
    arguments = options.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        scores(["Load the model before any clock starts."], Path(scratch))
        if arguments.only != "speed":
            accuracy(arguments.data, Path(scratch))
        if arguments.only != "accuracy":
            speed(arguments.data, Path(scratch), arguments.count or (3 if arguments.quick else 6))
