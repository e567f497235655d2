"""The embedded agents: accuracy on two labelled sets, and speed beside sentence-transformers on whole real MD&As."""

import json
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from harness import parser, peer_python, run_json, show, timed
from sklearn.metrics import roc_auc_score

import mdarisk
from mdarisk.multisenti.embedded import EmbeddedAgents
from mdarisk.multisenti.embedded.download import MODEL
from mdarisk.multisenti.embedded.heads import fitted_heads
from mdarisk.multisenti.embedded.passages import passages
from mdarisk.parallel import Workers
from mdarisk.text import Document, sentence_spans

TONE_SETS = ("finentity-en", "finbert2-zh")
PEER = """
import json, sys, time
import numpy, torch
from sentence_transformers import SentenceTransformer

torch.set_num_threads(1)
model = SentenceTransformer(sys.argv[1], device="cpu")
model.encode(["Warm up."])
seconds = []
for path in sys.argv[2:]:
    sentences = json.load(open(path, encoding="utf-8"))
    start = time.process_time()
    vectors = model.encode(sentences, normalize_embeddings=True)
    seconds.append(time.process_time() - start)
    numpy.save(path + ".npy", vectors)
print(json.dumps(seconds))
"""


def scores(texts: list[str], cache: Path, jobs: int | None = None) -> np.ndarray:
    agents = EmbeddedAgents(workers=Workers(jobs), cache=cache)
    votes = agents.votes(Document.of(text, row) for row, text in enumerate(texts))
    return np.array([np.mean([vote.values["score"] for vote in some]) for _, some in votes])


def accuracy(data: Path, folder: Path) -> None:
    rows = []
    for name in TONE_SETS:
        table = pd.read_csv(data / "tone" / f"{name}.csv")
        found = scores(list(table["text"]), folder / "tone")
        correct = ((found >= 0.5) == table["positive"]).mean()
        rows.append([name, len(table), roc_auc_score(table["positive"], found), correct])
    show("Embedded agents: accuracy", ["set", "texts", "AUC", "labels right"], rows)


def real_mdas(data: Path, count: int) -> dict[str, list[str]]:
    """Whole MD&As of different firms, so that few sentences repeat."""
    us = pd.read_parquet(data / "credit-mda.parquet").drop_duplicates("firm_id").sample(count, random_state=7)
    cn = mdarisk.extract([data / "reports-cn"]).query("status == 'ok'").drop_duplicates("firm_id")
    return {"US": list(us["text"]), "Chinese": list(cn["text"].tail(count))}


def peer_scores(texts: list[str], vectors: np.ndarray) -> np.ndarray:
    """The same heads and cues, on the peer's vector for each sentence as it was written."""
    heads, found = fitted_heads(3), []
    for text in texts:
        starts = [start for start, _ in sentence_spans(text)]
        read = passages(text)
        own = vectors[np.searchsorted(starts, [passage.start for passage in read], side="right") - 1]
        found.append(heads.scores(heads.read(own, read), own).mean())
        vectors = vectors[len(starts) :]
    return np.array(found)


def speed(data: Path, folder: Path, count: int) -> None:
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
        agreement = np.corrcoef(cold.value, peer_scores(texts, np.load(folder / f"{name}.npy")))[0, 1]
        rows.append([name, len(texts), peer, cold.cpu, peer / cold.cpu, warm.cpu, spread.wall, agreement])
    header = ["MD&As", "count", "peer CPU s", "our CPU s", "times less", "rerun CPU s", "all cores, clock s", "score r"]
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
