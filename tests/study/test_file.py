import re
from datetime import date
from pathlib import Path

import pytest

import mdarisk
from mdarisk.study.file import KINDS, load_study

START = "study: misconduct\nreports: reports\ndata: data\n"


@pytest.mark.parametrize("kind", KINDS)
def test_each_template_loads_with_its_examples_switched_on_too(kind, tmp_path):
    path = mdarisk.init(tmp_path, kind)
    assert load_study(path).data == [tmp_path / "data"]
    path.write_text(re.sub(r"(?m)^(  )# (?= *[a-z_.]+:)", r"\1", path.read_text("utf-8")), "utf-8")
    assert isinstance(load_study(path), KINDS[kind])


def test_init_never_overwrites_a_study(cli, tmp_path):
    (tmp_path / "study.yaml").write_text("mine")
    assert cli("init", tmp_path, "--study", "ratios").code == 2
    assert (tmp_path / "study.yaml").read_text() == "mine"


def test_paths_start_from_the_study_file(tmp_path):
    more = "score: {model: embedded/heads.npz, cache: answers}\nfeatures: {lexicon: 'stress, mine.txt'}\nscreen: no\n"
    (tmp_path / "study.yaml").write_text(START + more)
    study = load_study(tmp_path / "study.yaml")
    assert (study.score.cache, study.score.env_file) == (tmp_path / "answers", tmp_path / ".env")
    assert Path(study.score.model[0].partition("/")[2]) == tmp_path / "heads.npz"
    assert study.features.lexicon == ["stress", str(tmp_path / "mine.txt")]
    assert study.screen is None


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("day", ["2023/6/30", "2023年6月30日", "20230630", "2023.06.30"])
def test_a_file_typed_in_chinese_notepad_loads(tmp_path, encoding, day):
    more = f"# 语调与违规\npanel:\n  exclude: [financial， delisted]\n  years: 2018～2022\n  events_to: {day}\n"
    (tmp_path / "study.yaml").write_text(START + more, encoding, newline="\r\n")
    panel = load_study(tmp_path / "study.yaml").panel
    assert (panel.exclude, panel.years, panel.events_to) == (["financial", "delisted"], (2018, 2022), date(2023, 6, 30))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "study: misconduct"),
        ("study: misconduc", "Did you mean 'misconduct'?"),
        (START + "score: {agnets: 5}", "no setting 'score.agnets'. Did you mean 'agents'?"),
        (START + "compare: {seeds: many}", "compare.seeds"),
        (START + "corpus: c.csv", "either 'reports'"),
        ("study: misconduct\nreports: reports", "'data' is missing"),
        (START + "score: [", "not valid YAML"),
        (START + "score:\n\tmodel: none", "line 5 is indented with a tab"),
        (START + "score:\n\u3000\u3000model: none", "line 5 is indented with a tab or a wide space"),
        (START + "score:\n  model：none", "line 5 has a full-width colon"),
        (START.replace("study:", "study："), "line 1 has a full-width colon"),
        (START + "score:\n  model:none", "line 5 needs a plain space"),
        (START + "panel:\n  exclude: 【financial】", "line 5 has full-width quotation marks or brackets"),
        (START + 'output: "D:\\年报"', "line 4 has a Windows path"),
        (START + "score: none", "'score' is a section"),
        (START + "agents: 5", "It belongs under `score:`"),
        (START + "score: {notice: x}", "not indented"),
        (START + "score: {api_key: abc}", "in a .env file"),
        (START + "panel: {events_to: 2023/13/1}", "month must be in 1..12"),
        (START + "panel: {events_to: 01/02/2023}", "with the year first"),
        (START + "data: other", "'data' twice"),
        (START.replace("reports: reports", "reports: nowhere"), "nowhere does not exist"),
        (START, "reports is empty"),
        (START + "output: reports/results", "inside the input"),
    ],
)
def test_a_mistake_gets_one_message_and_writes_nothing(cli, tmp_path, text, message):
    mdarisk.init(tmp_path).write_text(text)
    outcome = cli("run", tmp_path / "study.yaml")
    assert (outcome.code, outcome.err.count("\n")) == (2, 1)
    assert message in outcome.err
    assert not list(tmp_path.rglob("results"))
