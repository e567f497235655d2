import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdarisk.corpus import Corpus
from mdarisk.errors import InputError
from mdarisk.text import Document, format_page_starts, language_of, page_at, printed_page_at, sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Acme Inc. Sales rose 2.5% in the U.S. Army. Costs fell.",
            ["Acme Inc. Sales rose 2.5% in the U.S. Army.", "Costs fell."],
        ),
        ("Overview\nSales rose because of\nhigher prices.", ["Overview", "Sales rose because of\nhigher prices."]),
        (
            "一、概述\n收入增长。他说：“成本下降。”利润持平",
            ["一、概述", "收入增长。", "他说：“成本下降。”", "利润持平"],
        ),
    ],
)
def test_sentences(text, expected):
    assert sentences(text) == expected


@given(st.text("Ab c.\n。收入!”1"))
def test_splitting_loses_no_character(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())


@pytest.mark.parametrize(("text", "language"), [("公司 EBITDA 增长", "zh"), ("Sales at our unit 上海 rose", "en")])
def test_language(text, language):
    assert language_of(text) == language_of(text * 500) == language


def test_an_offset_finds_its_page():
    document = Document("x" * 30, "en", page_starts=format_page_starts([(12, 0), (14, 10)]))
    assert [document.page_at(offset) for offset in (0, 9, 10, 29)] == [12, 12, 14, 14]
    assert Document.of("x").page_at(0) is None


def test_a_lettered_page_is_printed_but_is_no_number():
    starts = format_page_starts([(40, 0), ("F-3", 10), (0, 20)])
    assert [printed_page_at(starts, offset) for offset in (0, 10, 20)] == ["40", "F-3", None]
    assert [page_at(starts, offset) for offset in (0, 10, 20)] == [40, None, None]


def test_a_corpus_keeps_every_row_and_reads_only_the_usable_ones():
    rows = [("Good.", "active", 0), (" \u3000", "ok", 0), (None, "scan", 0), ("Again.", "ok", 1)]
    corpus = Corpus(pd.DataFrame(rows, columns=["text", "status", "superseded"]).assign(firm_id="A", year=2020))
    assert [document.text for document in corpus.documents()] == ["Good."]
    table = corpus.table(pd.DataFrame({"words": [1]}))
    assert list(table["status"]) == ["ok", "empty text", "scan", "superseded"]
    assert table["words"].count() == 1


def test_a_corpus_without_a_text_column_is_named():
    with pytest.raises(InputError, match="no column 'text'"):
        list(Corpus(pd.DataFrame({"firm_id": ["A"], "year": [2020], "remarks": ["x"]})).documents())
