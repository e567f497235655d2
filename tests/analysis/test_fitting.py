import pandas as pd
import pytest

import mdarisk
from tests.stats.made_up import made_up

pytestmark = pytest.mark.filterwarnings("ignore::mdarisk.MdariskWarning")
COLUMNS = {
    "Plain": {},
    "Late": {"sample": "year >= 2012", "add": "a*noise", "effects": "industry,year", "cluster_by": "firm_id,year"},
    "Count": {"y": "count", "family": "poisson", "effects": "firm_id"},
    "Split": {"y": "amount", "family": "linear", "by": "noise > 0", "model": "fe"},
    "Balanced": {"balance": "b"},
}
LABELS = {"A": "Tone", "b": "State owned", "y": "Sanctioned", "noise": "Age", "industry": "Sector"}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    frame, folder = made_up(), tmp_path_factory.mktemp("table")
    frame["count"] = frame["amount"].clip(0).round()
    found = mdarisk.regress(frame, y="y", x="a,b", columns=COLUMNS, winsorize=0.02, labels=LABELS, output=folder)
    return frame, found.set_index(["model", "term"]), folder


def test_a_column_is_the_regression_that_its_own_settings_give(table):
    frame, found, _ = table
    settings = {"effects": "industry,year", "cluster_by": "firm_id,year", "winsorize": 0.02}
    alone = mdarisk.regress(frame[frame["year"] >= 2012], y="y", x="a,b,a*noise", **settings)
    assert list(alone["model"].unique()) == ["pooled"]
    pd.testing.assert_frame_equal(
        found.loc["Late"].dropna(axis=1, how="all"), alone.drop(columns="model").set_index("term")
    )


def test_the_tables_speak_the_users_words(table):
    folder = table[2]
    printed = pd.read_csv(folder / "tables" / "regressions.csv", index_col="Variable")
    assert list(printed.index.dropna()[:5]) == ["Tone", "State owned", "Age", "Tone × Age", "Constant"]
    assert printed.loc["Sector effects"].tolist() == ["No", "Fixed", "No", "No", "No", "No"]
    assert printed.loc["Outcome"].tolist() == ["Sanctioned", "Sanctioned", "count", "amount", "amount", "Sanctioned"]
    assert {"P25", "P75"} <= set(pd.read_csv(folder / "tables" / "descriptives.csv"))
    assert {"margins", "differences", "balance"} <= {path.stem for path in folder.glob("tables/*.tex")}


def test_no_table_has_a_software_word(tmp_path):
    frame = made_up().assign(lasting=lambda rows: rows["firm_id"].str.len())
    mdarisk.regress(frame, y="y", x="a,lasting", output=tmp_path)
    text = "".join(path.read_text("utf-8") for path in tmp_path.glob("tables/*.csv"))
    assert "(3), (4): Left out lasting" in text
    assert not [word for word in ("fe_year", "firm_id", "(Intercept)") if word in text]


def test_the_do_file_reruns_every_column(table):
    _, found, folder = table
    commands = [line for line in (folder / "stata" / "regressions.do").read_text("utf-8").splitlines() if "," in line]
    assert [line for line in commands if not line.startswith(("*", "use", "margins"))] == [
        "logit y a i.b, vce(cluster firm_number)",
        "vcemway logit y i.industry i.year a_2 i.b noise c.a_2#c.noise if used_in_2, "
        "cluster(firm_number year) vmcfactor(minimum)",
        "ppmlhdfe count a i.b, absorb(firm_number) vce(cluster firm_number)",
        "xtreg amount a i.b if used_in_4, fe vce(cluster firm_number)",
        "xtreg amount a i.b if used_in_5, fe vce(cluster firm_number)",
        "logit y a i.b [pweight=weight_6], vce(cluster firm_number)",
    ]
    with pd.read_stata(folder / "stata" / "regressions.dta", iterator=True) as reader:
        data, labels = reader.read(), reader.variable_labels()
    assert (labels["a"], data["year"].min(), data["firm_number"].max()) == ("Tone", 2010, 120)
    reruns = {
        "Late": {"x": "a_2*noise,b", "effects": "industry,year", "sample": "used_in_2"},
        "Balanced": {"x": "a,b", "weights": "weight_6"},
    }
    for name, settings in reruns.items():
        again = mdarisk.regress(data, y="y", firm="firm_number", models="pooled", **settings)
        assert again["coef"][0] == pytest.approx(found.loc[(name, "a"), "coef"])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"by": "noise"}, "2 to 12 groups"),
        ({"sample": "year"}, "is no condition"),
        ({"sample": "year > 2050"}, "No row is left"),
        ({"sample": "year = 2012"}, "year == 2020"),
        ({"weights": "noise"}, "cannot be negative"),
        ({"weights": "year", "se": "conventional"}, "take no weights"),
        ({"balance": "noise"}, "treatment of 0 or 1"),
        ({"cluster_by": "firm_id,year,industry"}, "at most 2"),
        ({"y": "amount", "family": "poisson"}, "0 or more"),
        ({"effects": "firm_id", "models": "pooled"}, "Firm effects go with"),
        ({"columns": {"One": {"efects": "year"}}}, "Did you mean 'effects'"),
        ({"columns": {"One": {"add": "noize"}}}, "Column 'One'.*'noise'"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(mdarisk.InputError, match=message):
        mdarisk.regress(made_up(30), **{"y": "y", "x": "a,b"} | settings)


def test_groups_that_cannot_be_balanced_get_no_estimate():
    with pytest.raises(mdarisk.RunStopped, match="No balance"):
        mdarisk.regress(made_up().eval("apart = 100 * b + noise"), y="y", x="b,apart", balance="b")


def test_an_expression_is_printed_and_saved_without_its_programming(tmp_path):
    frame = made_up().assign(debt=lambda rows: rows["a"] + 50 * (rows.index < 30), size=2.0)
    with pytest.warns(match="Even winsorised, the values of"):
        x = "I(debt/size),log(size+noise**2)"
        mdarisk.regress(frame, y="amount", x=x, family="linear", models="pooled", winsorize=0.01, output=tmp_path)
    assert not [path.name for path in tmp_path.glob("tables/*.csv") if "I(" in path.read_text("utf-8")]
    assert "after winsorising" in (tmp_path / "tables" / "decisive.csv").read_text("utf-8")
    assert "regress amount debt_size log_size_noise_2," in (tmp_path / "stata" / "regressions.do").read_text()
