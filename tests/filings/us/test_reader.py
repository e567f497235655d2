import binascii
import gzip
import json
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdarisk.filings.filing import Status
from mdarisk.filings.us import is_us_filing, read_us
from mdarisk.filings.us import submission as submissions
from mdarisk.filings.us.titles import letters
from tests.support.us_filings import ITEM_7, ITEM_8, LAYOUTS, MDA, TEXT, as_html, as_text, cover, form, read, submission


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        as_text([ITEM_7, "We file Form 10-K with the Securities and Exchange Commission.", *MDA, ITEM_8[0]]),
        "第三节 管理层讨论与分析\n" + "报告期内，公司营业收入有所增长。" * 40,
        "<html><p>" + "报告期内，公司营业收入有所增长。" * 40,
        "",
    ],
    ids=["bare", "bare with headings", "Chinese", "Chinese web page", "empty"],
)
def test_what_is_not_a_us_filing(text):
    assert not is_us_filing(text.encode(), "10-K.txt")


def test_form_that_follows_a_cover_letter():
    letter = "<DOCUMENT>\n<TYPE>COVER\n<TEXT>\nPlease find our report enclosed.\n</TEXT>\n</DOCUMENT>\n<DOCUMENT>"
    assert read(submission(as_text(form())).replace("<DOCUMENT>", letter)).text == TEXT


def test_form_whose_cover_is_lost():
    assert read(as_text(form()[len(cover()) :])).text == TEXT


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("cp1252", "\r")])
def test_encodings_and_line_ends(layout, encoding, newline):
    quoted = "The café’s “best” year is behind it."
    data = layout(form(ITEM_7, *MDA, quoted)).replace("\n", newline).encode(encoding)
    assert is_us_filing(data, "a.txt")
    assert read_us(data, "a.txt").text == f"{TEXT}\n{quoted}"


def test_uuencoded_attachments_are_skipped():
    noise = random.Random(0)
    picture = "begin 644 a.pdf\n" + "".join(binascii.b2a_uu(noise.randbytes(45)).decode() for _ in range(5000)) + "end"
    assert read(submission(as_html(form()), [("GRAPHIC", picture), ("EX-13", f"<PDF>\n{picture}")])).text == TEXT


@pytest.mark.parametrize("unit", ["<div>", "<table><tr><td>", "<font>", "<!--", "<script>", "<a ", "&#1", " ", "."])
def test_deep_nesting_and_long_runs(unit):
    """A reader whose time grew with the square of these would not finish."""
    assert read(as_html(form(appendix=["<p>" + unit * 100_000]))).text == TEXT


@pytest.mark.parametrize("limit", ["MAX_CHARACTERS", "MAX_TAGS", "MAX_LINES"])
def test_limits(monkeypatch, limit):
    monkeypatch.setattr(submissions, limit, 20)
    assert read(as_html(form())).status is Status.TOO_LARGE


@given(layout=st.sampled_from(LAYOUTS), cut=st.integers(0, 9000), junk=st.text("<>/&#;\n\f .7Itempdr", max_size=30))
def test_damage_never_raises(layout, cut, junk):
    text = layout(form())
    filing = read_us((text[:cut] + junk + text[cut + 40 :]).encode(), "a.txt")
    assert (filing.status is Status.OK) == bool(filing.text)


def test_imports_stay_light():
    code = "import sys, mdarisk.filings.us; sys.exit('pandas' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_real_filings_of_each_kind(real_data):
    keys = map(json.loads, (real_data / "reports-us.expected.jsonl").read_text(encoding="utf-8").splitlines())
    for key in [key for key in keys if key["kind"] != "inline"]:
        filing = read_us(gzip.decompress((real_data / "reports-us" / key["file"]).read_bytes()), key["file"])
        text = letters(filing.text)
        assert (filing.status is Status.OK) == key["has_mda"], key["file"]
        assert sum(letters(phrase) not in text for phrase in key["inside"]) <= key["may_miss"], key["file"]
