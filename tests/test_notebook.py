"""The package as a notebook and an editor meet it."""

import ast
import sys
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest

import mdarisk
from mdarisk.corpus import Corpus
from mdarisk.progress import progress

TEXTS = pd.DataFrame({"firm_id": ["A", "B", "C"], "year": 2020, "text": ["Sales rose.", None, "Sales fell."]})


def test_type_checkers_see_the_names_that_load_lazily():
    tree = ast.parse(Path(mdarisk.__file__).read_text(encoding="utf-8"))
    (typed,) = [node.body for node in tree.body if isinstance(node, ast.If)]
    homes = {name.name: line.module.removeprefix("mdarisk.") for line in typed for name in line.names}
    assert homes == mdarisk._HOMES
    assert homes.keys() <= set(mdarisk.__all__)


def test_a_misspelt_verb_gets_a_suggestion():
    with pytest.raises(AttributeError, match="Did you mean 'features'"):
        _ = mdarisk.feature


def test_a_warning_points_at_the_callers_line():
    with pytest.warns(mdarisk.MdariskWarning, match="Two columns") as caught:
        mdarisk.read_table(pd.DataFrame([[1, 2]], columns=["x", "x"]))
    assert caught[0].filename == __file__


def test_ipython_shows_the_callers_lines_and_the_message():
    def cell():
        mdarisk.read_table("absent.csv")

    with pytest.raises(mdarisk.InputError) as caught:
        cell()
    line, message = caught.value._render_traceback_()
    assert line.endswith('mdarisk.read_table("absent.csv")')
    assert message == f"InputError: {caught.value}"


def test_a_notebooks_bar_is_one_output_that_ends_empty(monkeypatch, capsys):
    drawn = []
    handle = SimpleNamespace(**dict.fromkeys(["display", "update"], lambda data, raw: drawn.append(data["text/html"])))
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: SimpleNamespace(kernel=None)))
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(DisplayHandle=lambda: handle))
    with progress("Reading", 1000) as advance:
        for _ in range(1000):
            advance(detail="<b>")
    assert drawn[0].endswith(" 0/1,000") and drawn[-2].endswith("1,000/1,000 &lt;b&gt;") and drawn[-1] == ""
    assert len(drawn) < 100
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "frame",
    [
        TEXTS.iloc[::-1],
        TEXTS.set_axis([7, 7, 0]),
        TEXTS.set_axis(["x", "y", "z"]).rename_axis("filing"),
        TEXTS.set_index(["firm_id", "year"]),
    ],
)
def test_results_take_the_callers_index(frame):
    corpus = Corpus(frame)
    found = corpus.aligned(
        corpus.table(pd.DataFrame({"length": {one.row: len(one.text) for one in corpus.documents()}}))
    )
    assert frame.assign(length=found["length"])["length"].equals(frame["text"].str.len())
    assert found.groupby("firm_id").size().tolist() == [1, 1, 1]


def test_a_row_that_the_reader_left_out_shifts_no_other():
    frame = TEXTS.astype(object).set_axis([30, 20, 10])
    frame.loc[20] = list(frame.columns)
    corpus = Corpus(frame)
    assert corpus.aligned(corpus.index)["firm_id"].to_dict() == {30: "A", 10: "C"}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (TEXTS["text"], "this is a Series"),
        (["Sales rose."], "this is a list"),
        (None, "this is None"),
        ("Sales rose. " * 500, "this is a text"),
        ("Overview\nSales rose.", "this is a text"),
        (Path(__file__).parent, "a folder. If it holds reports, run `extract`"),
        (TEXTS.rename(columns={"text": "body"}), "no column 'text'. Add it, or give that name to one of yours"),
    ],
    ids=range(7),
)
def test_what_is_no_corpus_is_named(given, message):
    with pytest.raises(mdarisk.InputError, match=message):
        list(Corpus(given).documents())


@pytest.mark.parametrize("name", ["MD&A", "Item 7", "section_7"])
def test_the_text_is_found_under_its_usual_names(name):
    assert next(Corpus(TEXTS.rename(columns={"text": name})).documents()).text == "Sales rose."
