"""`run`: bring a study's folder up to date with its study file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mdarisk.errors import InputError
from mdarisk.files import PathLike, existing
from mdarisk.manifest import write_manifest
from mdarisk.parallel import Workers
from mdarisk.report.tables import PaperTable
from mdarisk.study.designs.findings import headline_tables
from mdarisk.study.designs.messages import in_study_terms, reworded
from mdarisk.study.file import Study, TextStudy, load_study
from mdarisk.study.ledger import Ledger
from mdarisk.study.stages import stages_of


@dataclass(frozen=True)
class StudyResult:
    """`redone` names the stages that ran this time, `tables` are the headline ones, and `facts` is keyed by stage."""

    folder: Path
    redone: list[str]
    tables: list[PaperTable]
    facts: dict[str, dict[str, Any]]

    @property
    def report(self) -> Path | None:
        return self.folder / "report.html" if "screen" in self.facts else None


def run(
    study: PathLike, *, output: PathLike | None = None, jobs: int | None = None, cluster: str | None = None
) -> StudyResult:
    """Run every stage of a study file whose settings or inputs have changed since it last finished."""
    plan = load_study(study)
    if output is not None:
        plan = plan.model_copy(update={"output": Path(output)})
    _check_paths(plan)
    ledger = Ledger(plan.output)
    stages = stages_of(plan, ledger, Workers(jobs, cluster))

    def record(finished: bool) -> dict[str, dict[str, Any]]:
        facts = {stage.name: ledger.facts(stage.name) for stage in stages if ledger.facts(stage.name)}
        settings = plan.model_dump(mode="json", exclude={"score": {"base_url"}})
        manifest = {"finished": finished, "notice": plan.notice, "settings": settings, "stages": facts}
        write_manifest(plan.output, "run", manifest, [study, *_inputs(plan)])
        return facts

    plan.output.mkdir(parents=True, exist_ok=True)
    record(finished=False)
    with reworded(lambda message: in_study_terms(message, type(plan))):
        redone = ledger.bring_up_to_date(stages)
    return StudyResult(plan.output, redone, headline_tables(ledger.facts("analysis")), record(finished=True))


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
