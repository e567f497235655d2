"""The LLM's answers that `distill` learns from: bought for a sample, or found in a table of scores."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from mdarisk.agents.options import NONE
from mdarisk.corpus import KEYS, Corpus
from mdarisk.errors import InputError, warn
from mdarisk.multisenti.options import EMBEDDED, ScoreOptions
from mdarisk.multisenti.scoring import score_corpus
from mdarisk.multisenti.tone import is_tone
from mdarisk.parallel import Workers
from mdarisk.plural import counted
from mdarisk.tables import Table, column, firm_key, read_table


@dataclass(frozen=True)
class TeacherScores:
    """`table` has `score` and `positive`, and is indexed by corpus row."""

    table: pd.DataFrame
    teacher: str
    facts: dict[str, Any]


def ask(corpus: Corpus, options: ScoreOptions, workers: Workers, size: int, seed: int, fewest: int) -> TeacherScores:
    """Score a random sample. A larger one with the same seed includes it, so only the difference is bought."""
    if {EMBEDDED, NONE} & options.kinds:
        raise InputError("Distilling needs an LLM to learn from.", "Name one with {model}, or give a table of scores.")
    if not all(map(is_tone, options.load_tasks())):
        raise InputError("The embedded agents judge tone, and cannot learn another task. Leave the task out.")
    usable = corpus.index[corpus.index["status"] == "ok"]
    if len(usable) < fewest:
        raise InputError(f"The corpus has only {counted(len(usable), 'text')}, and distilling needs {fewest} or more.")
    documents = list(corpus.documents(usable.sample(frac=1, random_state=seed).index[:size]))
    sample = usable.loc[[one.row for one in documents]].assign(text=[one.text for one in documents])
    scoring = score_corpus(sample.reset_index(drop=True), options, workers)
    return _answers(scoring.scores.set_axis(sample.index), scoring.facts)


def look_up(corpus: Corpus, source: Table, options: ScoreOptions) -> TeacherScores:
    """Match scores to the corpus: row by row where the table is for all of it, and otherwise by firm and year."""
    if "model" in options.model_fields_set:
        raise InputError(cure="Give a table of scores or a {model} to ask, and not both.")
    scores = read_table(source).reset_index(drop=True)
    keys = scores[[column(scores, key) for key in KEYS]].set_axis(KEYS, axis="columns")
    keys["firm_id"] = firm_key(keys["firm_id"])
    texts = corpus.index[list(KEYS)].assign(firm_id=firm_key(corpus.index["firm_id"]))
    if keys.equals(texts):
        return _answers(scores, {})
    usable = texts[corpus.index["status"] == "ok"].dropna()
    scored = keys[scores[column(scores, "avg_sentiment_score")].notna()]
    pairs = usable.reset_index(names="row").merge(scored.reset_index(names="answer"), on=list(KEYS))
    if len(twice := pairs[pairs.duplicated(list(KEYS))]):
        firm, year = corpus.index.loc[twice["row"].iloc[0], list(KEYS)]
        raise InputError(f"Firm {firm} has several rows for {year}, so its score cannot be matched. Keep one.")
    if unmatched := len(scored) - len(pairs):
        warn(f"{unmatched:,} of the {len(scored):,} scores match no text by firm_id and year, and were left out.")
    return _answers(scores.loc[pairs["answer"]].set_axis(pd.Index(pairs["row"])), {"unmatched": unmatched})


def _answers(scores: pd.DataFrame, facts: dict[str, Any]) -> TeacherScores:
    given = scores[column(scores, "avg_sentiment_score")].dropna()
    score = pd.to_numeric(given, errors="coerce").astype(float)
    if len(bad := given[~score.between(0, 1)]):
        raise InputError(f"avg_sentiment_score holds '{bad.iloc[0]}'. Every score must be a number from 0 to 1.")
    others = scores.rename(columns=lambda name: str(name).lower()).reindex(
        index=score.index, columns=["sentiment", "model"]
    )
    positive = pd.to_numeric(others["sentiment"], errors="coerce").astype(float).fillna((score >= 0.5) * 1.0) == 1
    teacher = "+".join(others["model"].dropna().astype(str).unique()) or "the table of scores"
    return TeacherScores(pd.DataFrame({"score": score, "positive": positive}), teacher, facts)
