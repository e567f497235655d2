import gzip
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest

import mdarisk
from mdarisk.filings import extract as driver
from mdarisk.filings import limits, store
from mdarisk.filings.reader import read_report
from mdarisk.study.demo.firms import firm_years
from mdarisk.study.demo.reports import reports as demo_reports
from mdarisk.study.demo.reports import with_names
from mdarisk.tables import read_table
from tests.filings.made_up import ENGLISH, MDA, as_pdf, cover, report
from tests.support.manifests import read_manifest

WHOLE = "\n".join(MDA)
PDF = as_pdf(report())
TEN_K = (
    "<SEC-DOCUMENT>\nCONFORMED SUBMISSION TYPE:\t10-K\nCONFORMED PERIOD OF REPORT:\t20051231\n"
    "FILED AS OF DATE:\t20060315\n"
    "COMPANY CONFORMED NAME:\tWIDGET WORKS INC\nCENTRAL INDEX KEY:\t0000012345\n<DOCUMENT>\n<TYPE>10-K\n<TEXT>\n"
    f"Item 7. Management's Discussion and Analysis\n\n{ENGLISH}\n\nItem 8. Financial Statements\n\nSee below.\n"
    "</TEXT>\n</DOCUMENT>\n</SEC-DOCUMENT>\n"
).encode()


@pytest.fixture(autouse=True)
def _empty_store(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("MDARISK_HOME", str(tmp_path_factory.mktemp("store")))


def folder(root, files):
    for name, content in files.items():
        (root / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "in" / name).write_bytes(content)
    return root / "in"


def by_name(corpus, column):
    return dict(zip((Path(source).name for source in corpus["source"]), corpus[column], strict=True))


def test_a_mixed_folder_gives_every_report_a_row(tmp_path, cli):
    files = {
        "a/600999.pdf": PDF,
        "a/b/widget.txt.gz": gzip.compress(TEN_K),
        "000888_2020.txt": WHOLE.encode("gbk"),
        "cut.txt.gz": gzip.compress(TEN_K)[:60],
        "empty.pdf": b"",
        "broken.zip": b"PK and no more",
        "firms.csv": b"firm_id\n1\n",
        ".DS_Store": b"\0",
    }
    output = tmp_path / "corpus.csv"
    outcome = cli("extract", folder(tmp_path, files), tmp_path / "in" / "a", "-o", output, "--jobs", 1)
    corpus = read_table(output)
    assert (outcome.code, outcome.out.startswith("3 of 6 rows ok")) == (0, True)
    assert corpus["status"].tolist() == ["ok", "ok", "ok", "unreadable", "unreadable", "empty file"]
    assert corpus[["firm_id", "year", "language", "text"]].head(3).to_numpy().tolist() == [
        ["000888", 2020, "zh", WHOLE],
        ["600999", 2021, "zh", WHOLE],
        ["12345", 2005, "en", ENGLISH],
    ]
    manifest = read_manifest(output)
    assert (manifest["status"]["unreadable"], manifest["skipped"], len(manifest["inputs"])) == (2, {".csv": 1}, 5)


def test_the_verbs_agree_across_chunks(tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "_CHUNK_ROWS", 2)
    reports = folder(tmp_path, {f"00000{n}_2020.txt": f"{n}{WHOLE}".encode() for n in range(5)})
    corpus = mdarisk.extract(str(reports), jobs=1)
    index = driver.extract_to([reports], tmp_path / "corpus.parquet", jobs=1)
    assert corpus["text"].tolist() == read_table(tmp_path / "corpus.parquet")["text"].tolist()
    assert corpus["text"].str[0].tolist() == list("01234")
    pd.testing.assert_frame_equal(corpus[index.columns], index)


@pytest.mark.parametrize("suffix", ["csv", "parquet", "xlsx", "dta", "jsonl"])
def test_one_pass_over_the_store_gives_the_corpus_its_file_and_the_figures(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(driver, "_CHUNK_ROWS", 2)
    whole = dict(demo_reports(with_names(firm_years(3, [2020], english=0.5, seed=0)), sentences=16, seed=0))
    reports = folder(tmp_path, {name: text.encode() for name, text in whole.items()} | {"0.pdf": b"", "1.pdf": b""})
    fetched, get = [], store.Store.get
    monkeypatch.setattr(store.Store, "get", lambda *given, **how: fetched.append(get(*given, **how)) or fetched[-1])
    corpus = mdarisk.extract(reports, output=tmp_path / f"corpus.{suffix}", jobs=1)
    assert len(list(filter(None, fetched))) == 3
    pd.testing.assert_frame_equal(corpus, mdarisk.extract(reports, jobs=1))
    assert read_table(tmp_path / f"corpus.{suffix}")["section_statements"].equals(corpus["section_statements"])
    figures = read_table(tmp_path / f"corpus.figures.{suffix}").query("figure == 'assets'")
    assert list(figures["value"]) == list(corpus["assets"].dropna())
    assert list(figures["filing_id"]) == list(corpus.query("status == 'ok'")["filing_id"])


def test_a_zip_from_chinese_windows(tmp_path):
    archive = tmp_path / "reports.zip"
    name = "年报/000888_2020年年度报告.txt"
    placeholder = "x" * len(name.encode("gbk"))
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(placeholder, WHOLE)
        file.writestr("../packed.pdf.gz", gzip.compress(PDF))
        file.writestr("__MACOSX/._packed.pdf", "litter")
    archive.write_bytes(archive.read_bytes().replace(placeholder.encode(), name.encode("gbk")))
    corpus = mdarisk.extract(archive, jobs=1)
    assert by_name(corpus, "text") == {"packed.pdf.gz": WHOLE, "000888_2020年年度报告.txt": WHOLE}
    assert list(tmp_path.iterdir()) == [archive]


def test_several_zips_and_a_damaged_member(tmp_path):
    for name in "abc":
        with zipfile.ZipFile(tmp_path / f"{name}.zip", "w") as file:
            file.writestr("mda.txt", name + WHOLE)
    (tmp_path / "b.zip").write_bytes((tmp_path / "b.zip").read_bytes().replace("钢材".encode(), "木材".encode()))
    assert mdarisk.extract(tmp_path, jobs=1)["status"].tolist() == ["ok", "unreadable", "ok"]


def test_of_several_versions_the_original_stays(tmp_path):
    versions = {
        "a 2021年年度报告（更新后）.pdf": PDF,
        "b 2021年年度报告.pdf": PDF,
        "c 2021年年度报告（已取消）.pdf": PDF,
        "d 2021年年度报告摘要.pdf": as_pdf(report(front=cover("2021年年度报告摘要"))),
        "e 000888_20210601.txt": WHOLE.encode(),
        "f 000888_20210330.txt": WHOLE.encode(),
        "g unknown.txt": WHOLE.encode(),
        "h unknown.txt": WHOLE.encode(),
    }
    corpus = mdarisk.extract(folder(tmp_path, versions), jobs=1)
    assert corpus["superseded"].tolist() == [1, 1, 0, 0, 1, 0, 0, 0]
    assert corpus["text"].eq(WHOLE).tolist() == corpus["status"].eq("ok").tolist() == [n != 3 for n in range(8)]


@pytest.mark.parametrize("mark", [" - 副本", " (1)", "（2）", " copy", " - Copy (2)"])
def test_a_copy_gives_way_to_the_file_it_was_made_from(tmp_path, mark):
    corpus = mdarisk.extract(folder(tmp_path, {f"a{mark}.pdf": PDF, "a.pdf": PDF}), jobs=1)
    assert [Path(source).name for source in corpus["source"][corpus["superseded"] == 0]] == ["a.pdf"]


def test_a_rerun_reuses_all_that_is_unchanged_and_nothing_stale(tmp_path, monkeypatch):
    reports = folder(tmp_path, {"a.pdf": PDF, "b.txt": f"甲{WHOLE}".encode()})

    def run():
        corpus = mdarisk.extract(reports, jobs=1)
        return corpus.attrs["facts"]["reused"], corpus["text"][1][0]

    first = mdarisk.extract(reports, jobs=1)
    pd.testing.assert_frame_equal(mdarisk.extract(reports, jobs=1), first)
    assert run() == (2, "甲")
    before = (reports / "b.txt").stat()
    (reports / "b.txt").write_bytes(f"乙{WHOLE}".encode())
    os.utime(reports / "b.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run() == (1, "乙")
    next(store.Store().folder.rglob("*.zst")).write_bytes(b"damaged")
    assert run()[1] == "乙"
    monkeypatch.setattr(store, "extractor_version", lambda: "a later release")
    assert run() == (0, "乙")


def test_an_interrupted_run_resumes(tmp_path, monkeypatch):
    reports = folder(tmp_path, {f"{name}.pdf": PDF for name in "abc"})
    put = store.Store.put

    def put_and_stop(*arguments):
        put(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(store.Store, "put", put_and_stop)
        mdarisk.extract(reports, output=tmp_path / "corpus.csv", jobs=1)
    assert not (tmp_path / "corpus.csv").exists()
    assert mdarisk.extract(reports, jobs=1).attrs["facts"]["reused"] == 1


def test_a_reader_that_crashes_or_hangs_costs_one_row_and_is_tried_again(tmp_path, monkeypatch):
    def treacherous(item):
        import os
        import time

        if item[1] == "b.pdf":
            os._exit(1)
        if item[1] == "c.pdf":
            time.sleep(60)
        return read_report(item)

    reports = folder(tmp_path, {f"{name}.pdf": PDF for name in "abcd"})
    with monkeypatch.context() as patch:
        patch.setattr(driver, "read_report", treacherous)
        patch.setattr(limits, "MAX_SECONDS", 3)
        assert mdarisk.extract(reports, jobs=1)["status"].tolist() == ["ok", *["reader hung or crashed"] * 2, "ok"]
    assert set(mdarisk.extract(reports, jobs=1)["status"]) == {"ok"}


def test_sizes_past_the_limit_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    reports = folder(tmp_path, {"large.txt": b"a" * (2**20 + 1)})
    with zipfile.ZipFile(reports / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("bomb.txt", b"a" * 2**22)
    assert mdarisk.extract(reports, jobs=1)["status"].tolist() == ["too large"] * 2
    assert read_report((gzip.compress(b"a" * 2**22), "bomb.txt.gz")).status == "too large"
    monkeypatch.setattr(limits, "MAX_MEMBERS", 0)
    assert mdarisk.extract(reports / "bomb.zip", jobs=1)["detail"][0] == "The limit is 0 files a zip."


def test_mistakes_get_one_message(tmp_path, cli):
    output = tmp_path / "corpus.csv"
    assert "does not exist" in cli("extract", tmp_path / "nowhere", "-o", output).err
    assert "There is no report" in cli("extract", tmp_path, "-o", output).err
    reports = folder(tmp_path, {"empty.pdf": b""})
    assert cli("extract", reports, "-o", tmp_path / "corpus.exe").code == 2
    assert cli("extract", reports, "-o", output, "--jobs", 1).code == 1
    assert read_table(output)["status"].tolist() == ["empty file"]


def test_workers_stay_light():
    code = (
        "import sys, mdarisk.filings.reader, mdarisk.filings.cn, mdarisk.filings.pdf; sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_real_reports(real_data, tmp_path):
    output = tmp_path / "corpus.csv"
    corpus = mdarisk.extract([real_data / "reports-cn", real_data / "reports-cn-text"], output=output, jobs=1)
    check = [sys.executable, real_data.parent / "check_extraction.py", output, real_data / "reports-cn.expected.jsonl"]
    assert subprocess.run(check, check=False).returncode == 0
    assert corpus.iloc[-1][["firm_id", "year", "status"]].tolist() == ["000001", 2022, "ok"]
