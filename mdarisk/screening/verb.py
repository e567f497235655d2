"""`screen`: reports or a corpus in, every stage run, a watchlist out."""

import os
import tempfile
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from mdarisk.agents.options import kind_of
from mdarisk.corpus import NO_TEXT
from mdarisk.errors import InputError, spelled
from mdarisk.files import PathLike
from mdarisk.llm.profiles import MOCK
from mdarisk.measures import measure_corpus
from mdarisk.multisenti import ScoreOptions
from mdarisk.multisenti.options import EMBEDDED
from mdarisk.multisenti.signals import task_signals
from mdarisk.outputs import claim_folder
from mdarisk.parallel import Workers
from mdarisk.plural import counted
from mdarisk.progress import note
from mdarisk.screening import firm_data
from mdarisk.screening.asking import Asking
from mdarisk.screening.evidence import Evidence
from mdarisk.screening.history import History, checked_outcome
from mdarisk.screening.inputs import Joined, Sources, listed
from mdarisk.screening.options import ScreenOptions
from mdarisk.screening.ranking.saved import FittedScreen
from mdarisk.screening.report.deliver import FITTED_FILES, SCREEN_FILES, WATCHLIST, Destination, deliver
from mdarisk.screening.report.watchlist import watchlist_table
from mdarisk.screening.reviews import VERDICT, read_reviews
from mdarisk.screening.run import screen_filings
from mdarisk.screening.season import Season
from mdarisk.tables import Table
from mdarisk.tables.outcomes import Window, declare


def screen(
    paths_or_corpus: Sources,
    *,
    output: PathLike | None = None,
    train: Sources | None = None,
    y: str | None = None,
    fitted: PathLike | None = None,
    data: Table | Iterable[Table] | None = None,
    tables: Mapping[str, Any] | None = None,
    earlier: Sources | None = None,
    reviews: PathLike | Iterable[PathLike] | None = None,
    model: str | Iterable[str] | None = "embedded",
    concern: str | None = None,
    top: int = 100,
    language: str | None = None,
    base_rate: float | str | None = None,
    predictors: str | Iterable[str] | None = None,
    score_only: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    **score_options: Any,
) -> pd.DataFrame:
    """Rank filings, riskiest first. Every filing has a row, and `top` limits only the report's dossiers.

    With `train`, filings whose outcome `y` is known, or with the `fitted` screen that such a run saved, `risk` is a
    probability. Otherwise it is the risk of `concern`: by default `misconduct` for Chinese filings, and `distress` for
    others. A table may have a `currency` and figures in place of texts.
    `data` adds tables of firm data or events, and `tables` their column maps, as `panel` takes them.
    `earlier` adds filings that only supply figures and tone over the years, and what is new.
    `reviews` are files that the report exported. The findings that they dismiss do not count, and with `y="verdict"`
    their verdicts on the filings of `train` are the outcome.
    An LLM as `model` also reviews the flags and drafts the dossiers, unless `score_only`. Other keywords go to `score`.
    With `dry_run`, nothing is bought or written, and the table that comes back is the forecast.
    The result is in rank order. To set it beside the input, sort it by `row`, each filing's position there.
    """
    options = ScreenOptions.of(
        {"concern": concern, "top": top, "language": language, "base_rate": base_rate, "predictors": predictors}
    )
    agents, workers = ScoreOptions.of({"model": model, **score_options}), Workers(jobs, cluster)
    given = {"ranked": listed(paths_or_corpus), "history": listed(train), "earlier": listed(earlier)}
    data = listed(data)
    _check_request(bool(given["history"]), y, fitted, options)
    review_files = [reviews] if isinstance(reviews, str | os.PathLike) else list(reviews or ())
    reviewed = read_reviews(review_files)
    saved_file = None if fitted is None else FittedScreen.file(fitted)
    saved = _saved_for(saved_file, agents) if saved_file else None
    texts = [Path(item) for items in given.values() for item in items if not isinstance(item, pd.DataFrame)]
    # A folder of reports may hold the output folder, whose files are then never read.
    inputs = [*(path for path in texts if not path.is_dir()), *data, *review_files, saved_file, *agents.task_files]
    names = [*SCREEN_FILES, *(FITTED_FILES if y else ["backtest.csv"] if saved else [])]
    claim = None if output is None else claim_folder("screen", output, names=names, inputs=inputs)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        joined = Joined.of(given, Path(scratch), workers)
        season = Season.of(joined.corpus, reviewed, claim.folder / WATCHLIST if claim else None)
        if review_files and y and y.lower() == VERDICT:
            joined = replace(joined, columns=season.with_verdicts(joined.columns, joined.rows["history"]))
        panel, ranked = joined.panel(data, tables or {}, _events_of(saved) if saved else y), joined.rows["ranked"]
        joined = joined.with_industries(panel)
        _hint_at_earlier(joined.columns.loc[ranked])
        basis = _history(panel, y, joined.rows, options) if y else saved
        asking = Asking(joined.corpus, agents, score_only=score_only)
        if agents.dry_run:
            return asking.forecast(ranked, options.top if claim else 0)
        measures = measure_corpus(joined.corpus, None, workers)
        scoring = asking.scores(workers)
        measures = asking.reviewed(measures)
        evidence = Evidence(joined.corpus, panel, measures, scoring if len(scoring.votes) else None, agents.cache)
        screening = screen_filings(evidence, ranked, basis, options, workers, season=season)
        screening = asking.billed(asking.drafted(screening)) if claim else screening
        watchlist = watchlist_table(screening)
        facts = screening.facts() | joined.facts | asking.facts | {"score": scoring.facts, "features": measures.facts}
        if claim:
            with claim.writing(facts) as folder:
                deliver(screening, watchlist, Destination(claim.folder, folder, texts), workers)
    watchlist.attrs["facts"] = facts
    return watchlist


def _check_request(has_history: bool, y: str | None, fitted: PathLike | None, options: ScreenOptions) -> None:
    if has_history and fitted is not None:
        raise InputError(cure="Give {train} to fit a screen or {fitted} to reuse one, not both.")
    if has_history and not y:
        raise InputError(cure="{train} needs {y}, the column that holds the 0/1 outcome.")
    if not has_history and (y or options.predictors is not None):
        raise InputError(cure="{y} and {predictors} need {train}, the filings whose outcome is known.")
    if not has_history and fitted is None and options.base_rate is not None:
        raise InputError(cure="{base_rate} needs a fitted screen. Add {train} and {y}, or {fitted}.")


def _saved_for(file: Path, agents: ScoreOptions) -> FittedScreen:
    """Models answer on scales of their own, so a screen holds only for the models and the task of its history."""
    saved = FittedScreen.load(file)
    if saved.models and _named(saved.models) != _named(agents.model):
        cause = f"This screen was fitted with {' and '.join(saved.models)}."
        raise InputError(cause, "Give the same as {model}, or fit it again with {train}.")
    needed = {name for family in ("tone", "task") for name in saved.ranker.columns(family)}
    if needed - {signal.name for signal in task_signals(*agents.load_tasks())}:
        raise InputError("This screen was fitted on the answers to another task.", "Give that {task}, or fit it again.")
    return saved


def _named(models: Iterable[str]) -> set[tuple[str, str]]:
    """A model that is a file, such as `embedded/heads.safetensors`, is the same from any folder."""
    return {(kind_of(model), Path(model).name if kind_of(model) in (EMBEDDED, MOCK) else model) for model in models}


def _events_of(saved: FittedScreen) -> str | None:
    """The outcome, if the screen learnt from past cases of it. A plain list of events must be read as before."""
    outcome = declare(saved.outcome, firm_data.event_of(saved.outcome), Window.AFTER_FILING)
    return outcome.event if outcome.past in saved.ranker.columns("past") else None


def _hint_at_earlier(ranked: pd.DataFrame) -> None:
    readable = ranked[ranked["status"] == "ok"]
    if older := (readable["year"] < readable.groupby("firm_id")["year"].transform("max")).sum():
        note(
            f"{counted(older, 'filing is', 'filings are')} ranked beside a later one of the same firm. "
            f"To rank only the latest, give the older ones with {spelled('earlier')}."
        )


def _history(panel: pd.DataFrame, y: str, rows: Mapping[str, pd.Index], options: ScreenOptions) -> History:
    """Checked before any answer is paid for, and apart, so that a message names a row of the user's own table."""
    old, new = (panel.loc[rows[role]].reset_index(drop=True) for role in ("history", "ranked"))
    y = checked_outcome(old, y)
    try:
        with warnings.catch_warnings(action="ignore"):  # the fit will give them
            for part in (old, new):
                firm_data.figures(part, firm_data.chosen(part, y, options.predictors)[0])
    except InputError as error:
        raise InputError(str(error), "To choose the columns that are used, give {predictors}.") from None
    history = History.of(panel, y, rows["history"], new[new["status"].isin(["ok", NO_TEXT])])
    if history.labels.nunique() < 2:
        raise InputError(
            f"Too few labels of '{y}' were known by {history.day}, when the ranked filings were out. "
            "Add earlier years to the history, or rank later filings."
        )
    return history
