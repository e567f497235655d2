"""`run`: bring a study's folder up to date with its study file."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from mdarisk.analysis.paper.tables import PaperTable
from mdarisk.errors import InputError, within
from mdarisk.files import PathLike, existing
from mdarisk.manifest import Record
from mdarisk.outputs import claim_folder
from mdarisk.parallel import Workers
from mdarisk.study.algorithm import mdarisk
from mdarisk.study.designs.findings import headline_tables
from mdarisk.study.file import RatioStudy, Study, TextStudy, load_study
from mdarisk.study.ledger import Ledger
from mdarisk.study.stages import Stages, analyse_ratios, outputs_of


@dataclass(frozen=True)
class StudyResult:
    """`redone` names the stages that ran this time, `tables` are the headline ones, and `facts` is keyed by stage.

    A dry run has only a `forecast`, with a row for each variant and LLM.
    """

    folder: Path
    redone: list[str]
    tables: list[PaperTable]
    facts: dict[str, dict[str, Any]]
    forecast: pd.DataFrame | None = None

    @property
    def report(self) -> Path | None:
        return self.folder / "report.html" if "screen" in self.facts else None


def run(
    study: PathLike,
    *,
    output: PathLike | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    dry_run: bool = False,
) -> StudyResult:
    """Run every stage of a study file whose settings or inputs have changed since it last finished.

    With `dry_run`, price the study and all its variants. Nothing is bought, and the results folder is left alone.
    """
    study = Path(study, "study.yaml") if Path(study).is_dir() else Path(study)
    plan = load_study(study)
    if output is not None:
        plan = plan.model_copy(update={"output": Path(output)})
    _check_paths(plan)
    workers = Workers(jobs, cluster)
    spelling = {name: f"`{section}.{name}`" for section, name in reversed(plan.paths())}
    if dry_run:
        with within(spelling=spelling):
            return StudyResult(plan.output, [], [], {}, _forecast(plan, workers))
    inputs = [study, *_inputs(plan)]
    claim = claim_folder("run", plan.output, inputs=inputs)
    ledger = Ledger(plan.output, outputs_of(plan), [*inputs, *plan.other_files])
    settings = plan.model_dump(mode="json", exclude={"score": {"base_url"}})

    def record(finished: bool) -> None:
        facts = {"finished": finished, "notice": plan.notice, "settings": settings, "stages": ledger.facts}
        claim.save(Record(claim.record().path, "run"), facts)

    finished = False
    record(finished)
    try:
        with within(spelling=spelling):
            if isinstance(plan, RatioStudy):
                analyse_ratios(plan, ledger)
            elif isinstance(plan, TextStudy):
                mdarisk(Stages(plan, ledger, workers))
        finished = True
    finally:
        record(finished)
    return StudyResult(plan.output, ledger.redone, headline_tables(ledger.facts["analysis"]), ledger.facts)


def _forecast(plan: Study, workers: Workers) -> pd.DataFrame:
    """The reports are extracted aside. Their texts stay in the store, so the real run does not read them again."""
    if not isinstance(plan, TextStudy):
        return pd.DataFrame()
    with tempfile.TemporaryDirectory() as scratch:
        stages = Stages(
            plan.model_copy(update={"output": Path(scratch)}), Ledger(Path(scratch), outputs_of(plan)), workers
        )
        stages.extract()
        return stages.forecast(stages.sample())


def _inputs(plan: Study) -> list[Path]:
    texts = [*plan.reports, *filter(None, [plan.corpus])] if isinstance(plan, TextStudy) else []
    return [*texts, *plan.data]


def _check_paths(plan: Study) -> None:
    """Inputs and results are kept apart, so that no result is read as an input and no input is overwritten."""
    results = plan.output.resolve()
    for path in _inputs(plan):
        given = existing(path).resolve()
        if results.is_relative_to(given):
            raise InputError(f"The results would go inside the input {path}. Set `output` to a folder outside it.")
        if given.is_file() and given.parent in (results, results / "tables"):
            raise InputError(f"The input {path} is in the results folder. Set `output` to a folder of its own.")
        if given.is_dir() and not any(given.iterdir()):
            raise InputError(f"The folder {path} is empty. Put your files in it, or change the study file.")
