"""Every request here goes to a stand-in on loopback, built from the replies that the archives' clients document."""

import gzip
import socket

import pandas as pd
import pytest

import mdarisk
from mdarisk.filings.fetch import client, edgar
from mdarisk.filings.fetch.wanted import firm_list, year_list
from tests.filings.made_up import as_pdf, report
from tests.support.archive import CONTACT, QUERY, edgar_route, filings, notice

PDF = as_pdf(report())
SUBMISSION = b"<SEC-DOCUMENT><DOCUMENT>a made-up filing</DOCUMENT></SEC-DOCUMENT>\n"


def query(form):
    if form["stock"] != "600999,org1":
        return {"announcements": None, "hasMore": False}
    first = [notice(1, "2021年年度报告（修订版）", "2022-06-01"), notice(2, "2021年年度报告摘要", "2022-04-20")]
    second = [notice(3, "<em>2021年</em>年度报告", "2022-04-20"), notice(4, "2022年年度报告", "2023-04-20")]
    return {"announcements": second if form["pageNum"] == "2" else first, "hasMore": True}


@pytest.fixture
def archive(server):
    recent = filings(("10-Q", "q", "2006-05-01", "2006-03-31"), ("10-K", "b", "2006-04-10", "2006-01-31"))
    older = [{"name": "old.json", "filingTo": "2005-12-01"}, {"name": "older.json", "filingTo": "1999-01-01"}]
    server.routes = {
        "/new/data/szse_stock.json": {
            "stockList": [{"code": "600999", "orgId": "org1"}, {"code": "000002", "orgId": "o"}]
        },
        QUERY: query,
        "/finalpage/1.PDF": PDF,
        "/finalpage/3.PDF": PDF,
        "/files/company_tickers.json": {"0": {"cik_str": 12345, "ticker": "WID-B"}},
        "/submissions/CIK0000012345.json": {"filings": {"recent": recent, "files": older}},
        "/submissions/old.json": filings(("10-K405/A", "a", "2005-04-01", "")),
        "/Archives/edgar/data/12345/a.txt": SUBMISSION,
        "/Archives/edgar/data/12345/b.txt": SUBMISSION,
    }
    return server


def fetch(archive, folder, firms="600999"):
    return mdarisk.fetch_cninfo(firms, 2021, output=folder, base_url=archive.url)


def test_cninfo_reports_arrive_under_names_that_extract_reads(archive, tmp_path, cli):
    firms = ["600999.SH", "2", "300000"]
    outcome = cli("fetch", "cninfo", *firms, "--years", "2020-2021", "-o", tmp_path, "--base-url", archive.url)
    table = mdarisk.read_table(tmp_path / "downloads.csv")
    assert outcome.code == 0
    assert table["status"].tolist() == ["no report", "ok", "ok", "no report", "no report", "unknown firm"]
    form = next(form for path, form, *_ in archive.log if path == QUERY)
    assert (form["category"], form["seDate"][:11], form["pageSize"]) == ("category_ndbg_szsh", "2021-01-01~", "30")
    corpus = mdarisk.extract(tmp_path, jobs=1)
    assert corpus[["filed", "amended", "superseded"]].to_numpy().tolist() == [
        ["2022-04-20", 0, 0],
        ["2022-06-01", 1, 1],
    ]


@pytest.mark.parametrize("fault", [503, 429, "cut", PDF[:500], b"<html>busy</html>"], ids=range(5))
def test_a_bad_reply_is_asked_for_again_and_never_saved(archive, tmp_path, fault):
    archive.faults = {"/finalpage/1.PDF": [fault] * client.ATTEMPTS, "/finalpage/3.PDF": [fault]}
    assert fetch(archive, tmp_path)["status"].tolist() == ["ok", "failed"]
    assert [path.read_bytes() for path in tmp_path.glob("*.pdf")] == [PDF]
    archive.log.clear()
    assert fetch(archive, tmp_path)["status"].tolist() == ["ok", "ok"]
    assert [path for path, *_ in archive.log] == ["/finalpage/1.PDF"]


def test_a_block_or_an_outage_stops_the_run_and_keeps_what_came(archive, tmp_path):
    archive.faults = {"/finalpage/1.PDF": [403]}
    with pytest.raises(mdarisk.RunStopped, match="403"):
        fetch(archive, tmp_path)
    assert mdarisk.read_table(tmp_path / "downloads.csv")["status"].tolist() == ["ok"]
    archive.routes |= {f"/submissions/CIK000000000{n}.json": 400 for n in range(1, 9)}
    with pytest.raises(mdarisk.RunStopped, match="5 requests in a row"):
        mdarisk.fetch_edgar(range(1, 9), 2005, output=tmp_path, user_agent=CONTACT, base_url=archive.url)


def test_failed_files_stop_the_run_although_years_without_a_report_lie_between_them(server, tmp_path):
    for cik in range(1, 9):
        server.routes |= edgar_route(cik, ("10-K", "a", "2006-03-01", "2005-12-31", ""))
        server.routes[f"/Archives/edgar/data/{cik}/a.txt"] = 400
    with pytest.raises(mdarisk.RunStopped, match="5 requests in a row"):
        mdarisk.fetch_edgar(range(1, 9), "2004-2005", output=tmp_path, user_agent=CONTACT, base_url=server.url)


def test_the_sec_is_asked_nothing_more_once_it_says_too_many(archive, tmp_path):
    archive.faults = {"/submissions/CIK0000012345.json": [429]}
    with pytest.raises(mdarisk.RunStopped, match=r"429.*ten minutes"):
        mdarisk.fetch_edgar("12345,777", 2005, output=tmp_path, user_agent=CONTACT, base_url=archive.url)
    assert len(archive.log) == 1


def test_an_odd_entry_costs_its_own_row(archive, tmp_path):
    firms = pd.DataFrame({"cik": [None, None, None, 777], "tic": ["5952B", "A^B", "WID/B", "X"]})
    table = mdarisk.fetch_edgar(firms, 2005, output=tmp_path, user_agent=CONTACT, base_url=archive.url)
    assert table.groupby("status")["firm_id"].agg(set).to_dict() == {
        "ok": {"12345"},
        "unknown firm": {"5952B", "A^B", "777"},
    }
    assert fetch(archive, tmp_path, "平安,600999")["status"].tolist() == ["unknown firm", "ok", "ok"]
    assert str(tmp_path) not in (tmp_path / "downloads.csv").read_text(encoding="utf-8")


def test_a_table_of_the_user_s_is_not_replaced(archive, tmp_path):
    (tmp_path / "downloads.csv").write_text("mine")
    with pytest.raises(mdarisk.InputError, match="no record"):
        fetch(archive, tmp_path)


def test_downloads_go_through_the_proxy(archive, tmp_path, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.2", 0))
        mirror = f"http://127.0.0.2:{closed.getsockname()[1]}"
        archive.routes = {mirror + path: reply for path, reply in archive.routes.items()}
        monkeypatch.setenv("no_proxy", "[::1]")
        monkeypatch.setenv("http_proxy", archive.url.removeprefix("http://"))
        monkeypatch.setenv("all_proxy", archive.url.replace("http", "socks"))
        assert set(mdarisk.fetch_cninfo("600999", 2021, output=tmp_path, base_url=mirror)["status"]) == {"ok"}


def test_a_strange_reply_costs_one_firm_and_a_title_stays_in_the_folder(archive, tmp_path):
    archive.faults = {
        QUERY: [
            {"announcements": [{}]},
            {"announcements": [notice(3, "../../2021年年度报告", "2022-04-20")], "hasMore": False},
        ]
    }
    assert fetch(archive, tmp_path / "out", "000002,600999")["status"].tolist() == ["failed", "ok"]
    assert [path.parent.name for path in tmp_path.rglob("*.pdf")] == ["out"]


def test_edgar_is_asked_politely_for_whole_submissions(archive, tmp_path, cli, monkeypatch):
    monkeypatch.setenv("SEC_USER_AGENT", CONTACT)
    outcome = cli(
        "fetch", "edgar", "wid.b", "GONE", "777", "--years", "2004,2005", "-o", tmp_path, "--base-url", archive.url
    )
    assert "2 of 4 rows ok" in outcome.out
    assert "2 unknown firm" in outcome.out
    saved = {path.name: gzip.decompress(path.read_bytes()) for path in tmp_path.glob("*.gz")}
    assert saved == {"cik12345_2004_10-K405_A_a.txt.gz": SUBMISSION, "cik12345_2005_10-K_b.txt.gz": SUBMISSION}
    paths, _, agents, times = zip(*archive.log, strict=True)
    assert set(agents) == {CONTACT}
    assert "/submissions/older.json" not in paths
    assert edgar.INTERVAL > 0.1
    assert times[-1] - times[0] > 0.1 * (len(times) - 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["edgar", "12345", "--years", "2005"], "name and email"),
        (["edgar", "../x", "--years", "2005", "--user-agent", CONTACT], "no CIK or ticker"),
        (["cninfo", "平安", "--years", "2005"], "no stock code"),
        (["cninfo", "1", "--years", "2021-2019"], "no fiscal year"),
        (["cninfo", "firms.txt", "--years", "2021"], "does not exist"),
    ],
)
def test_mistakes_are_caught_before_any_request(archive, tmp_path, cli, arguments, message):
    outcome = cli("fetch", *arguments, "-o", tmp_path, "--base-url", archive.url)
    assert (outcome.code, archive.log) == (2, [])
    assert message in outcome.err


def test_firms_and_years_as_people_give_them(tmp_path):
    (tmp_path / "firms.txt").write_text("股票代码\r\n600999\r\n\r\n600998, 600999\r\n", encoding="utf-8-sig")
    (tmp_path / "firms.csv").write_text("name,Stkcd\nA,600999\nB,600998\nC,\n", encoding="utf-8")
    for firms in ("600999，600998", [600999, "600998"], tmp_path / "firms.txt", [str(tmp_path / "firms.csv")]):
        assert firm_list(firms) == ["600999", "600998"]
    assert firm_list(pd.DataFrame({"CIK": [12345.0, None]})) == ["12345"]
    assert year_list("2018 - 2019, 2021") == year_list([2021, 2018, 2019]) == [2018, 2019, 2021]
