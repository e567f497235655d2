"""What a first, small or incomplete misconduct study tells its author."""

import shutil

import pandas as pd
import pytest

import mdarisk
from mdarisk.study.demo import generate
from tests.support.lexicons import install_made_up_lexicons, made_up_lexicons
from tests.support.provider import KEY, Provider

pytestmark = pytest.mark.filterwarnings("ignore::mdarisk.MdariskWarning")


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    with made_up_lexicons():
        yield generate(tmp_path_factory.mktemp("pilot"), firms=12, years=range(2018, 2023), english=0).parent / "input"


@pytest.fixture
def study(inputs, tmp_path):
    def write(data=("firms.csv", "events.csv"), score="model: mock"):
        (tmp_path / "data").mkdir()
        for name in data:
            shutil.copy(inputs / name, tmp_path / "data")
        (tmp_path / "study.yaml").write_text(
            f"study: misconduct\nreports: {inputs / 'reports'}\ndata: data\nscore: {{{score}}}\nscreen: false\n"
            "panel: {outcome: Misconduct, events_from: 2020, events_to: 2023}\ncompare: {test_from: 2019}\n",
            "utf-8",
        )
        return tmp_path / "study.yaml"

    return write


def test_a_pilot_is_told_what_was_read_what_was_lost_and_which_setting_to_change(cli, study, tmp_path):
    path = study()
    (tmp_path / "data" / "other.csv").write_text("firm_id,year,Age\n1,2019,3\n")
    first = cli("run", path, "--jobs", 1)
    assert first.code == 0
    assert "1 row; matches 0 firm-years" in first.out
    assert "Warning: Table 5: " in first.err
    assert "--test-from" not in first.err
    sample = pd.read_csv(tmp_path / "results" / "tables" / "sample.csv", index_col="Step")
    assert sample.loc["Missing Misconduct (all of fiscal 2018)", "Dropped"] == 12
    used = pd.read_stata(tmp_path / "results" / "stata" / "table5.dta")
    assert sample.loc["Firm-years in the regressions", "Left"] == len(used) == 48
    assert "There is no Table 8." in cli("run", path, "--jobs", 1).out


def test_a_missing_lexicon_redoes_the_features_only_once_it_arrives(study, tmp_path, monkeypatch):
    monkeypatch.setenv("MDARISK_HOME", str(tmp_path / "home"))
    path = study(data=["events.csv"])
    mdarisk.run(path, jobs=1)
    with pytest.warns(mdarisk.MdariskWarning, match="jiang_ columns are missing"):
        assert mdarisk.run(path.parent, jobs=1).redone == []
    install_made_up_lexicons()
    assert "features" in mdarisk.run(path, jobs=1).redone


def test_the_regressions_need_no_firm_data(study):
    result = mdarisk.run(study(data=["events.csv"]), jobs=1)
    assert [table.name for table in result.tables] == ["sample", "table5"]
    assert {"Size", "LEV"} <= set(result.facts["analysis"]["regressors"])


def test_with_one_offender_the_study_ranks_by_default(study, tmp_path):
    path = study(data=["events.csv"])
    events = pd.read_csv(tmp_path / "data" / "events.csv", dtype=str)
    events.head(1).assign(date="2020-09-01").to_csv(tmp_path / "data" / "events.csv", index=False)
    path.write_text(path.read_text("utf-8").replace("screen: false", "screen: {top: 1}"), "utf-8")
    with pytest.warns(mdarisk.MdariskWarning, match="under two firms"):
        assert mdarisk.run(path, jobs=1).facts["screen"]["risk_kind"] == "index"


def zhipu(server):
    return f"model: zhipu/glm-4-flash-250414, base_url: '{server.url}', cache: answers"


def test_missing_violations_stop_the_run_before_an_answer_is_bought(study, monkeypatch):
    monkeypatch.setenv("ZHIPUAI_API_KEY", KEY)
    with Provider("zhipu") as server, pytest.raises(mdarisk.InputError, match="Add a table of violations"):
        mdarisk.run(study(data=["firms.csv"], score=zhipu(server)), jobs=1)
    assert server.calls == []
