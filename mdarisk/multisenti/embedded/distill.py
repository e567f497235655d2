"""The `distill` verb: pay an LLM for a sample, and teach the embedded agents to score the rest as it would."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from mdarisk.corpus import Corpus
from mdarisk.errors import InputError, warn
from mdarisk.files import PathLike
from mdarisk.llm.profiles import is_mock
from mdarisk.multisenti.embedded.heads import Heads, fitted_heads
from mdarisk.multisenti.embedded.heads_file import save_heads
from mdarisk.multisenti.embedded.refit import FOLDS, Summary, refit, summarise
from mdarisk.multisenti.embedded.stream import map_encoded
from mdarisk.multisenti.embedded.teacher import TeacherScores, ask, look_up
from mdarisk.multisenti.options import ScoreOptions
from mdarisk.outputs import claim_file
from mdarisk.parallel import Workers
from mdarisk.plural import counted
from mdarisk.progress import progress
from mdarisk.tables import Table, firm_key

FEWEST = 20
_NOISE = 0.05


def distill(
    corpus: Table,
    scores: Table | None = None,
    *,
    output: PathLike | None = None,
    sample: int = 1000,
    seed: int = 0,
    jobs: int | None = None,
    cluster: str | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Refit the embedded heads to an LLM, and return their agreement with it on firms that were held out.

    The LLM's answers are `scores`, a table from `score` for some or all of the corpus. Without it, `model` is asked
    about `sample` documents, and `options` are those of `score`. With `output`, the heads are saved there, to be used
    as `model="embedded/OUTPUT"`. Where refitting does not beat the shipped heads, those are saved instead.
    """
    settings, workers, texts = ScoreOptions.of(options), Workers(jobs, cluster), Corpus(corpus)
    if scores is None and sample < FEWEST:
        raise InputError(f"A sample of {sample} is too small to learn from. Use {FEWEST} or more; 1,000 is usual.")
    claim = None if output is None else claim_file("distill", output, inputs=[corpus, scores])
    # Before anything is bought, in case the encoder cannot be had.
    heads = fitted_heads(max(3, len(settings.seats)))
    answers = (
        ask(texts, settings, workers, sample, seed, FEWEST) if scores is None else look_up(texts, scores, settings)
    )
    summaries = _summaries(heads, texts, answers, workers, settings.cache)
    taught = answers.table.loc[list(summaries)]
    firms = _firms(texts.index.loc[taught.index, "firm_id"])
    _check_sample(taught, firms, answers.teacher)
    refitted, held_out = refit(heads, list(summaries.values()), taught["score"].to_numpy(), firms)
    shipped = np.array([0.5 + one.tone.mean() / 2 for one in summaries.values()])
    table = _agreement(taught, {"distilled": held_out, "shipped": shipped}).assign(teacher=answers.teacher)
    records = json.loads(table.drop(columns="teacher").to_json(orient="records", double_precision=4))
    kept = _better_heads(table.set_index("heads"))
    origin = {"teacher": answers.teacher, "mock": is_mock([answers.teacher]), "agreement": records, "kept": kept}
    table.attrs["facts"] = facts = origin | {"agents": len(heads.gain), "answers": answers.facts}
    if claim:
        with claim.writing(facts) as path:
            save_heads(replace(refitted if kept == "distilled" else heads, origin=origin), path)
    return table


def _better_heads(agreement: pd.DataFrame) -> str:
    """Distilled heads must be closer to the LLM than the shipped ones, and put texts in its order about as well."""
    error, correlation = agreement["mean_error"], agreement["correlation"].fillna(0)
    if error["distilled"] >= error["shipped"] or correlation["distilled"] < correlation["shipped"] - _NOISE:
        warn("The distilled heads are no closer to the LLM than the shipped ones, which are kept. Try a larger sample.")
        return "shipped"
    if error["distilled"] >= error["constant"]:
        warn("The distilled heads are no closer to the LLM than a constant is. Try a larger sample.")
    return "distilled"


def _summaries(
    heads: Heads, corpus: Corpus, answers: TeacherScores, workers: Workers, cache: Path | None
) -> dict[int, Summary]:
    found = {}
    documents = corpus.documents(answers.table.index)
    with progress("Encoding", len(answers.table)) as advance:
        for row, summary in map_encoded(partial(summarise, heads), documents, workers, cache):
            advance()
            if summary:
                found[row] = summary
    return found


def _firms(firm_ids: pd.Series) -> np.ndarray:
    """A number for each document's firm. A document without one is a firm of its own."""
    codes = pd.factorize(firm_key(firm_ids))[0]
    return np.where(codes < 0, len(codes) + np.arange(len(codes)), codes)


def _check_sample(taught: pd.DataFrame, firms: np.ndarray, teacher: str) -> None:
    if len(taught) < FEWEST or len(set(firms)) < FOLDS:
        raise InputError(
            f"There is both prose and a score for only {counted(len(taught), 'text')} "
            f"of {counted(len(set(firms)), 'firm')}. "
            f"Distilling needs {FEWEST} texts of {FOLDS} firms or more. Score a larger sample."
        )
    if taught["score"].nunique() == 1:
        raise InputError(f"{teacher} gave every text the same score, so there is nothing to learn. Check its answers.")


def _agreement(taught: pd.DataFrame, predictions: dict[str, np.ndarray]) -> pd.DataFrame:
    """How close each set of scores is to the LLM's, beside always giving its usual answer."""
    score, positive = taught["score"], taught["positive"]
    rows = [
        (name, np.corrcoef(score, found)[0, 1] if np.ptp(found) else np.nan, score - found, positive == (found >= 0.5))
        for name, found in predictions.items()
    ]
    rows.append(("constant", np.nan, score - score.median(), positive == (positive.mean() >= 0.5)))
    return pd.DataFrame(
        [(name, len(taught), correlation, error.abs().mean(), same.mean()) for name, correlation, error, same in rows],
        columns=["heads", "n", "correlation", "mean_error", "label_agreement"],
    )
