import re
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
    assert study.score.cache == tmp_path / "answers"
    assert Path(study.score.model[0].partition("/")[2]) == tmp_path / "heads.npz"
    assert study.features.lexicon == ["stress", str(tmp_path / "mine.txt")]
    assert study.screen is None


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
