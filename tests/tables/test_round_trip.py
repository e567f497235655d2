"""What is written comes back, in every format, whole or in chunks."""

from unittest.mock import patch

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from mdarisk.corpus import Corpus
from mdarisk.errors import InputError
from mdarisk.tables import formats, iter_table, read_table, write_table
from mdarisk.tables.formats import common, delimited

SUFFIXES = [".csv", ".tsv", ".xlsx", ".parquet", ".jsonl", ".dta"]
STREAMED = [".csv", ".parquet", ".jsonl"]
AWKWARD = ['"', "'", ",", ";", "\t", "\n", "\r", "\r\n", " ", "=", "-", "@", "\0", "\x1b", "\ufeff", "\u2028", "\\"]
AWKWARD += ["_x000D_", "<r>", "</r>", "&amp;", "NA", "12", "收入", "😀", "é", "#"]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=4), min_size=1, max_size=8).map("".join)


def corpus(cells):
    firms = [f"{2 * number + 1:06}" for number in range(len(cells))]
    return pd.DataFrame({"firm_id": firms, "year": pd.array([2020] * len(cells), "Int64"), "text": cells})


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(common, "BLOCK", 40_000)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_every_type_comes_back(tmp_path, suffix):
    frame = pd.DataFrame(
        {
            "firm_id": ["000001", "NA", None],
            "year": pd.array([2019, None, 72], "Int64"),
            "name": ["平安样本", "NULL", None],
            "filed": pd.to_datetime(["2020-03-04", None, "2021-12-31"]).astype("datetime64[us]"),
            "count": [1, 2, 3_000_000_000],
            "ratio": [-0.5, np.nan, 1 / 8],
            "nothing": np.nan,
            "sector code": ["01", "02", None],
            "a name that is much longer than Stata would allow": ["x", None, "z"],
        }
    )
    write_table(frame, tmp_path / f"t{suffix}")
    assert_frame_equal(read_table(tmp_path / f"t{suffix}"), frame, check_dtype=suffix != ".dta")


@pytest.mark.parametrize("suffix", SUFFIXES)
@given(cells=st.lists(texts, min_size=1, max_size=6))
@example(cells=["=1+1", "'=1+1", "-0.5", "'-0.5", " \n", "<r>a</r>", "_x0041_", "a\r\nb\rc", "007", "a\0"])
def test_any_text_comes_back_exactly(tmp_path_factory, suffix, cells):
    path = tmp_path_factory.getbasetemp() / f"texts{suffix}"
    write_table(corpus(cells), path)
    assert read_table(path)["text"].tolist() == cells


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_very_long_text_is_never_cut(tmp_path, suffix):
    cells = ['他说："收入, 下降"。\n' * 40_000, "short", "😀 " * 12_000, "1" * 40_000]
    write_table(corpus(cells), tmp_path / f"t{suffix}")
    assert_frame_equal(read_table(tmp_path / f"t{suffix}"), corpus(cells))


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".parquet", ".dta"])
def test_a_table_without_rows_keeps_its_columns(tmp_path, suffix):
    write_table(corpus([]), tmp_path / f"t{suffix}")
    (chunk,) = iter_table(tmp_path / f"t{suffix}")
    assert list(chunk) == ["firm_id", "year", "text"]
    assert chunk.empty


@pytest.mark.parametrize("suffix", STREAMED)
def test_chunks_add_up_to_the_whole_table_with_one_set_of_types(tmp_path, suffix, small_blocks):
    frame = corpus([f'第{row}段, "引文"\n' * 150 for row in range(400)])
    frame["late_text"] = [None] * 399 + ["word"]
    frame["late_word"] = [*map(str, range(399)), "pending"]
    frame["late_fraction"] = [*range(399), 0.5]
    write_table((frame.iloc[start : start + 10] for start in range(0, 400, 10)), tmp_path / f"t{suffix}")
    chunks = list(iter_table(tmp_path / f"t{suffix}", rows=7))
    assert max(map(len, chunks)) == 7
    assert len({tuple(chunk.dtypes.astype(str)) for chunk in chunks}) == 1
    assert_frame_equal(pd.concat(chunks), frame.astype({"late_text": "str"}))


@pytest.mark.filterwarnings("ignore:.*too few cells")
@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16"])
@pytest.mark.parametrize("late_row", ["", "   \n", '9,2020,a 5" disk\n', "9,2020\n", "Source: made up\n"])
def test_streaming_agrees_with_reading_whole_when_a_late_row_is_irregular(tmp_path, small_blocks, encoding, late_row):
    rows = "".join(f'{2 * row + 1},2020,"{"收入增长，" * 300}\n""{row}"""\n' for row in range(120))
    path = tmp_path / "t.csv"
    path.write_bytes(f"标题\n\nStkcd,Year,Text\n证券代码,年份,正文\n{rows},,\n{late_row}".encode(encoding))
    whole = read_table(path)
    assert len(whole) == 120 + late_row.startswith("9")
    assert whole["text"][119].endswith('\n"119"')
    assert_frame_equal(pd.concat(iter_table(path)), whole)


@given(st.lists(st.tuples(texts, st.sampled_from([1, 150, 900])), min_size=1, max_size=6), st.integers(100, 5_000))
def test_a_block_may_end_anywhere(tmp_path_factory, repeats, block):
    frame = corpus([text * times for text, times in repeats])
    frame["note"] = "(" + frame["text"].to_numpy()[::-1] + "!"
    path = tmp_path_factory.getbasetemp() / "blocks.csv"
    write_table(frame, path)
    with patch.object(common, "BLOCK", block), patch.object(delimited, "_HEAD", 40):
        assert_frame_equal(pd.concat(iter_table(path)), frame)


@pytest.mark.parametrize("suffix", STREAMED)
def test_a_corpus_is_checked_once_and_fetches_its_sections_only_when_asked(tmp_path, suffix, small_blocks):
    frame = corpus([f"第{row}段。" * 200 for row in range(60)]).assign(section_notes="附注。" * 400)
    write_table(frame, tmp_path / f"t{suffix}")
    read = Corpus(tmp_path / f"t{suffix}")
    with patch.object(formats, "blocks", wraps=formats.blocks) as passes:
        assert [document.text for document in read.documents()] == list(frame["text"])
        filings = read.without(pd.Index([0])).filings()
        assert [filing.other_sections[0].text for filing in filings] == list(frame["section_notes"][1:])
    needed = [list(call.kwargs.get("needed", ["the outline"])) for call in passes.call_args_list]
    assert [sorted(names) for names in needed] == [["the outline"], ["text"], ["section_notes", "text"]]


def test_a_bad_last_row_is_reported_before_the_first_chunk(tmp_path, small_blocks):
    path = tmp_path / "t.csv"
    path.write_text("firm_id,year,text\n" + f"A,2020,{'word ' * 1000}\n" * 100 + "B,soon,text\n")
    with pytest.raises(InputError, match=r"row 101 \(B\): 'soon' is not a year"):
        next(iter_table(path))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_chunks_whose_types_drift_are_written_as_one_table(tmp_path, suffix):
    day = pd.Timestamp("2020-01-02")
    chunks = [
        pd.DataFrame({"firm_id": ["A"], "filed": [None], "note": [np.nan], "x": [1]}),
        pd.DataFrame({"x": [0.5], "firm_id": ["B"], "filed": [day], "note": ["late"]}),
        pd.DataFrame({"firm_id": ["C"], "filed": [None], "note": [None], "x": [None]}),
    ]
    write_table(iter(chunks), tmp_path / f"t{suffix}")
    back = read_table(tmp_path / f"t{suffix}")
    assert back.iloc[1].tolist() == ["B", day, "late", 0.5]
    assert back.count().tolist() == [3, 1, 1, 2]
    assert [path.name for path in tmp_path.iterdir()] == [f"t{suffix}"]


@pytest.mark.parametrize("suffix", STREAMED)
def test_chunks_reach_the_disk_while_more_are_being_made(tmp_path, suffix, small_blocks):
    sizes = []

    def chunks():
        for seed in range(6):
            sizes.append(sum(path.stat().st_size for path in tmp_path.iterdir()))
            yield corpus([np.random.default_rng(seed).bytes(30_000).hex()])

    write_table(chunks(), tmp_path / f"t{suffix}")
    assert sizes[-1] > 150_000


def test_parquet_row_groups_stay_small(tmp_path, small_blocks):
    write_table(corpus([f"{row}" + "x" * 5_000 for row in range(100)]), tmp_path / "t.parquet")
    meta = pq.read_metadata(tmp_path / "t.parquet")
    assert max(meta.row_group(group).num_rows for group in range(meta.num_row_groups)) <= 32  # four blocks
    assert not meta.row_group(0).column(2).is_stats_set
