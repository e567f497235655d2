"""A small made-up study in Chinese and English, with a planted effect for the whole pipeline to find."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from mdarisk.errors import InputError
from mdarisk.files import PathLike, write_text
from mdarisk.filings.fetch.events import Event, FirmEvents, events_file, events_table
from mdarisk.outputs import Claim
from mdarisk.study.demo.firms import firm_years, until_first_event
from mdarisk.study.demo.reports import reports, with_names
from mdarisk.study.runner import StudyResult, run
from mdarisk.tables import write_table

NOTICE = "Made-up data: no firm here exists, and no figure says anything about real ones."
NOTICE_ZH = "虚构数据：其中的公司均不存在，结果与任何真实公司无关。"
_MARK = "# A made-up study, written by `mdarisk demo`. Edit it, and rerun it with `mdarisk run`.\n"


def demo(output: PathLike = "mdarisk-demo", *, model: str = "embedded", jobs: int | None = None) -> StudyResult:
    """Write the made-up reports, their events and a study file into `output`, and run the study there."""
    study = Path(output, "study.yaml")
    ours = study.is_file() and study.read_bytes().startswith(_MARK.strip().encode())
    if not ours and Path(output).is_dir() and any(Path(output).iterdir()):
        raise InputError(f"{output} holds other files. Give the demo an empty or new folder.")
    return run(generate(output, model=model, public=True), jobs=jobs)


def generate(
    folder: PathLike,
    study: str = "misconduct",
    *,
    model: str = "embedded",
    firms: int = 240,
    years: Sequence[int] = range(2018, 2025),
    english: float = 0.25,
    sentences: int = 16,
    seed: int = 0,
    public: bool = False,
) -> Path:
    """Write a made-up `misconduct` or `bankruptcy` study, and return its file. The last year has no outcomes yet.

    A `public` one has only what `fetch` would leave. Any other has tables of firm data and events, as from a vendor.
    """
    frame = with_names(firm_years(firms, years, english, seed))
    frame = until_first_event(frame) if study == "bankruptcy" else frame
    outcome, last_day = "Bankrupt" if study == "bankruptcy" else "Misconduct", f"{years[-1] + 1}-03-31"
    settings: dict[str, Any] = {
        "study": study,
        "notice": NOTICE,
        "reports": "input/reports",
        "output": ".",
        "score": {"model": model},
    }
    if not public:
        settings["data"] = ["input/firms.csv", "input/events.csv"]
        settings["panel"] = {"outcome": outcome, "events_from": years[0], "events_to": last_day}
    settings["screen"] = {"top": 20, "language": "en", "notice": {"en": NOTICE, "zh": NOTICE_ZH}}
    if study == "misconduct":
        settings |= {"analysis": {"leave_out_year": years[1] + 1}, "compare": {"seeds": 1 if public else 3}}
        settings["analysis"]["labels"] = {"avg_sentiment_score": "Tone", "sentiment": "Positive tone"}
        if public and english:  # a 10-K gives no largest holder and no board
            settings["analysis"]["controls"] = ["Size", "LEV"]
    frame["event_date"] = frame["event_date"].where(frame["event"] & (frame["year"] < years[-1]))
    with Claim("demo", Path(folder), "study.yaml", ()).writing({"notice": NOTICE}) as path:
        write_text(path, _MARK + yaml.safe_dump(settings, allow_unicode=True, sort_keys=False))
        for name, text in reports(frame, sentences, seed):
            write_text(path.parent / "input" / "reports" / name, text)
        if public:
            _write_public_events(frame, {outcome: f"{years[0]}-01-01"}, last_day, path.parent / "input" / "reports")
        else:
            _write_tables(frame, path.parent / "input")
    return Path(folder, "study.yaml")


def _write_tables(frame: pd.DataFrame, folder: Path) -> None:
    controls = ["firm_id", "year", "industry", "Size", "LEV", "Board", "Top1", "InsInvestorProp"]
    write_table(frame[controls], folder / "firms.csv")
    write_table(frame[["firm_id"]].assign(date=frame["event_date"]).dropna(), folder / "events.csv")


def _write_public_events(frame: pd.DataFrame, since: dict[str, str], until: str, folder: Path) -> None:
    (outcome,) = since
    for language, rows in frame.groupby("language"):
        firms = []
        for firm_id, days in rows.groupby("firm_id")["event_date"]:
            events = [Event(outcome, f"{day:%Y-%m-%d}", "made up", NOTICE, "") for day in days.dropna()]
            firms.append(FirmEvents(firm_id, events, since, until=until, fetched=until))
        archive, header = ("cninfo", "Stkcd") if language == "zh" else ("edgar", "cik")
        write_table(events_table(firms).rename(columns={"firm_id": header}), events_file(folder, archive))
