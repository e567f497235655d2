import pandas as pd
import pytest

from mdarisk import write_table
from mdarisk.corpus import Corpus
from mdarisk.sections import Section, section_cells

EVENTS = Section("material_events", "一、处罚及整改情况\n☑适用 ☐不适用\n是否改聘 ☐是 ☑否\n担保 ☐是 ☐否", "p40@0 p41@20")


def test_a_tick_box_has_its_prompt_answer_and_page():
    boxes = [(box.prompt, box.ticked, EVENTS.page_at(box.end)) for box in EVENTS.tick_boxes()]
    assert boxes == [("一、处罚及整改情况", "适用", 40), ("是否改聘", "否", 41), ("担保", None, 41)]


@pytest.mark.parametrize("suffix", [None, "csv", "parquet", "xlsx", "dta", "jsonl"])
def test_sections_reach_a_later_stage_also_without_an_mda(tmp_path, suffix):
    rows = [
        {"text": "收入增长。", "status": "ok", "superseded": 0} | section_cells([EVENTS]),
        {"text": None, "status": "pointer", "superseded": 0} | section_cells([EVENTS]),
        {"text": None, "status": "pointer", "superseded": 1} | section_cells([EVENTS]),
        {"text": None, "status": "scan", "superseded": 0} | section_cells([]),
    ]
    source = pd.DataFrame(rows).assign(firm_id="600000", year=2020)
    if suffix:
        write_table(source, source := tmp_path / f"corpus.{suffix}")
    corpus = Corpus(source)
    assert [filing.sections for filing in corpus.filings()] == [(Section("mda", "收入增长。"), EVENTS), (EVENTS,)]
    assert not corpus.index.columns.str.startswith("section").any()
