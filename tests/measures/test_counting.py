import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdarisk.files import read_yaml, shipped
from mdarisk.measures import LIWC_VARIABLES
from mdarisk.measures.lexicons import library
from mdarisk.measures.lexicons.counting import measure
from mdarisk.measures.lexicons.lexicon import Lexicon, tidy
from mdarisk.measures.words import Prose
from mdarisk.text import Document


def percents(text, **categories):
    lexicon = Lexicon("x", tidy(categories), ["zh", "en"], "test", "test")
    return {name[2:]: value for name, value in measure(Prose(Document.of(text)), lexicon).items()}


@pytest.mark.parametrize(
    ("text", "entries", "expected"),
    [
        ("A loss, then a LOSS.", ["loss"], 40),
        ("Losses and glossy lossless covers", ["loss"], 0),
        ("The loss was $1,200.50 or 12% in 2019", ["loss"], 20),
        ("The lender’s “waiver”—the lenders' waiver", ["lender", "lenders", "waiver"], 400 / 6),
        ("We ﬁled under Chapter\u00a011 today", ["filed", "chapter 11"], 40),
        ("See the next chapter. 11 stores closed", ["chapter 11"], 0),
        ("a going\nconcern and going-concern doubts", ["going concern"], 200 / 7),
        ("going concern", ["going", "concern", "going concern"], 50),
        ("impaired impairment pair", ["impair*"], 200 / 3),
        ("writing down written off", ["writ* down"], 25),
        ("credit default swaps in default", ["default", "!credit default"], 20),
        ("Die Prüfung der PRÜFUNG", ["prüfung"], 50),
        ("revenue 2020 2020", ["2020", "revenue"], 100),
        ("公司，资金链紧张。", ["资金链紧张"], 50),
        ("公司，虧損。", ["亏损"], 50),
        ("公司，５Ｇ，业务，增长", ["5G"], 25),
    ],
)
def test_entries_are_counted_in_percent_of_words(text, entries, expected):
    assert percents(text, all=entries)["all"] == pytest.approx(expected)


def test_a_chinese_word_wrapped_over_two_lines_is_whole():
    line = "报告期内受到市场环境变化以及原材料价格上涨等多种因素的影响，公司出现亏"
    assert percents(f"{line}\n损。", all=["亏损"]) == percents(f"{line}损。", all=["亏损"]) != {"all": 0}


@pytest.mark.parametrize(
    ("text", "plain", "aware"),
    [
        ("Sales did not improve", 25, -25),
        ("Sales didn't really improve", 25, -25),
        ("We had no loss", -25, 0),
        ("Not only improve it", 25, 25),
        ("If not, improve it", 25, 25),
        ("not one two three improve", 20, 20),
        ("业绩，未能改善", 100 / 3, -100 / 3),
        ("业绩，不断改善", 100 / 3, 100 / 3),
    ],
)
def test_negation_changes_only_its_own_column(text, plain, aware):
    found = percents(text, positive=["improve", "改善"], negative=["loss"])
    assert (found["tone"], found["tone_negation"]) == pytest.approx((plain, aware))


WORDS = st.sampled_from(["debt", "Debt", "loss", "the", "covenants", "12", "x1", "é"])


@given(st.lists(st.tuples(WORDS, st.sampled_from([" ", ". ", ", ", "\n", "-", " ("])), min_size=1))
def test_counts_equal_a_plain_reference(pairs):
    text = "debt " + "".join(word + gap for word, gap in pairs)
    words = [word for word in re.findall(r"\w+", text.lower()) if not word.isdigit()]
    expected = 100 * sum(word in ("debt", "loss") for word in words) / len(words)
    assert percents(text, all=["debt", "loss"])["all"] == pytest.approx(expected)


@given(st.lists(st.lists(WORDS, min_size=1, max_size=3).map(" ".join), min_size=1), st.lists(WORDS, min_size=1))
def test_no_percentage_passes_100(entries, words):
    assert 0 <= percents(" ".join(["loss", *words]), all=entries)["all"] <= 100 + 1e-9


def test_the_stress_dictionary_has_the_papers_29_words_among_70():
    lists = read_yaml(shipped("configs", "lexicons", "stress.yaml")).values()
    assert [len(words["paper"]) for words in lists] == [7, 12, 5, 5]
    assert sum(len(words["ours"]) for words in lists) == 41


def test_the_papers_own_list_leaves_our_words_out():
    prose = Prose(Document.of("We violated covenants, filed under Chapter 11 and are insolvent"))
    assert measure(prose, library.find("stress"))["stress_distress"] == pytest.approx(400 / 9)
    assert measure(prose, library.find("stress_paper"))["stress_paper_distress"] == pytest.approx(300 / 9)


def test_liwc_style_gives_the_papers_19_variables():
    found = measure(
        Prose(Document.of("We will improve our margins. Zebras were in the yard.")), library.find("liwc_style")
    )
    assert set(found) == {f"liwc_style_{name}" for name in LIWC_VARIABLES}
    expected = {"wc": 10, "wps": 5, "sixltr": 20, "dic": 70, "allpunc": 20, "focusfuture": 10, "affect": 10}
    assert {name: found[f"liwc_style_{name}"] for name in expected} == pytest.approx(expected)
