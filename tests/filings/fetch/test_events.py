"""The events that `fetch` lists, and what `panel` and `run` make of them. Every request goes to loopback."""

from datetime import date

import pandas as pd
import pytest
import yaml

import mdarisk
from mdarisk.files import read_yaml
from mdarisk.filings.fetch import edgar
from mdarisk.study.demo.firms import firm_years, until_first_event
from mdarisk.study.demo.reports import reports, with_names
from tests.support.archive import CONTACT, QUERY, cninfo_routes, edgar_route, notice

TODAY = date.today().isoformat()
STILL_FILING = ("10-Q", "q", TODAY, "", "")


@pytest.fixture(autouse=True)
def _no_pause(monkeypatch):
    monkeypatch.setattr(edgar, "INTERVAL", 0)


def from_edgar(server, folder, firms, years=2010):
    mdarisk.fetch_edgar(firms, years, output=folder, user_agent=CONTACT, base_url=server.url)
    return pd.read_csv(folder / "events-edgar.csv", dtype=str)


def happened(table):
    return table.dropna(subset="date")[["outcome", "date"]].to_numpy().tolist()


def test_8k_items_become_events_once_each(server, tmp_path):
    server.routes = edgar_route(
        11,
        ("8-K", "a", "2003-05-01", "2003-04-30", "3,7"),
        ("8-K", "b", "2010-03-05", "2010-03-01", "4.02,4.01,9.01"),
        ("8-K/A", "c", "2010-03-20", "2010-03-01", "4.01"),
        ("8-K", "d", "2011-06-03", "2001-06-01", "1.03,3.01"),
        ("8-K", "e", "2012-09-03", "2012-09-01", "1.03"),
        ("8-K", "f", "2019-01-03", "2019-01-02", "2.01,3.01,5.01"),
    )
    table = from_edgar(server, tmp_path, 11)
    assert happened(table) == [
        ["Bankrupt", "2011-06-03"],
        ["NonReliance", "2010-03-01"],
        ["DelistingNotice", "2011-06-03"],
        ["AuditorChange", "2010-03-01"],
    ]
    assert table.loc[0, ["cik", "covered_from", "covered_to"]].tolist() == ["11", "2004-08-23", "2019-01-03"]
    assert len(server.log) == 3


def current_report(text):
    form = f"<DOCUMENT><TYPE>8-K\n<TEXT><html><p>Item 1.03 Bankruptcy or Receivership.</p><p>{text}</p></html></TEXT>"
    return f"{form}</DOCUMENT><DOCUMENT><TYPE>EX-10.1\n<TEXT>A petition is a default.</TEXT></DOCUMENT>".encode()


def test_an_8k_listed_as_a_bankruptcy_is_read(server, tmp_path):
    petition = "the Company and the affiliates listed on Exhibit 99.1 filed voluntary petitions under chapter 11."
    texts = {
        "2008-02-01": "On January 30, 2008, the Company amended its revolving credit line.",
        "2012-11-19": f"On November&nbsp;16, 2012, {petition}",
        "2012-12-20": "On December 19, 2012, two more affiliates filed petitions.",
        "2013-10-02": f"On October 1, 2013, having left its first case, {petition}",
        "2016-06-06": f"On October 1, 2013, {petition} On June 1, 2016, the Debtors filed their plan.",
        "2020-04-02": "A state court has appointed a receiver.",
    }
    server.routes = edgar_route(11, *(("8-K", day, day, "", "1.03") for day in texts))
    server.routes |= {f"/Archives/edgar/data/11/{day}.txt": current_report(text) for day, text in texts.items()}
    assert [day for _, day in happened(from_edgar(server, tmp_path, 11))] == ["2012-11-16", "2013-10-01", "2020-04-02"]


def test_a_move_to_another_exchange_is_no_delisting(server, tmp_path):
    server.routes = edgar_route(
        11,
        ("8-K", "a", "2012-03-01", "", "3.01"),
        ("25", "b", "2012-03-12", "", ""),
        ("8-A12B", "c", "2012-03-12", "", ""),
        ("8-K", "d", "2015-03-02", "", "3.01"),
        ("25", "e", "2015-03-12", "", ""),
    )
    assert happened(from_edgar(server, tmp_path, 11)) == [["DelistingNotice", "2015-03-02"]]


def test_only_a_covered_firm_and_period_is_cleared(server, tmp_path):
    server.routes = {
        **edgar_route(11, STILL_FILING),
        **edgar_route(12, ("8-K", "a", "2011-06-03", "", "1.03")),
        **edgar_route(13, ("10-Q", "a", "2011-08-03", "", "")),
        **edgar_route(14, STILL_FILING[:4]),
    }
    from_edgar(server, tmp_path, [11, 12])
    from_edgar(server, tmp_path, [12, 13, 14, 15])
    rows = [(11, 2010), (12, 2010), (12, 2009), (13, 2009), (13, 2010), (14, 2010), (15, 2010), (11, 2003)]
    corpus = pd.DataFrame([*rows, (11, date.today().year - 1)], columns=["cik", "year"]).assign(text="Sales rose.")
    panel = mdarisk.panel(corpus, tmp_path / "events-edgar.csv").fillna({"Bankrupt": -1, "EverBankrupt": -1})
    assert panel["Bankrupt"].tolist() == [0, 1, 0, 0, -1, -1, -1, -1, -1]
    assert panel["EverBankrupt"].tolist() == [0, 1, 1, 0, 0, -1, -1, -1, 0]


def test_a_search_that_fails_or_is_cut_short_clears_nobody_and_costs_no_report(server, tmp_path, cli):
    letters = [notice(n, "关于收到警示函的公告", f"2021-05-{n:02}") for n in range(1, 32)]
    annual = notice(99, "2020年年度报告", "2021-04-20", "TXT")
    server.routes = cninfo_routes({"600999": [annual], "600998": letters}) | {"/finalpage/99.TXT": b"made up"}
    whole = server.routes[QUERY]
    server.routes[QUERY] = lambda form: whole(form) | ({"totalAnnouncement": 5} if "600999" in form["stock"] else {})
    command = ("fetch", "cninfo", "600999", "600998", "--years", "2020", "-o", tmp_path, "--base-url", server.url)
    assert "31 Misconduct" in cli(*command).out
    assert mdarisk.read_table(tmp_path / "downloads.csv")["status"].tolist() == ["ok", "failed", "no report"]
    assert set(mdarisk.read_table(tmp_path / "events-cninfo.csv")["firm_id"]) == {"600998"}
    server.routes[QUERY] = whole
    server.log.clear()
    cli(*command)
    assert set(mdarisk.read_table(tmp_path / "events-cninfo.csv")["firm_id"]) == {"600998", "600999"}
    assert {form["stock"][:6] for _, form, *_ in server.log if form} == {"600999"}


def test_events_can_be_left_out_and_an_edited_table_is_not_replaced(server, tmp_path):
    server.routes = edgar_route(11, STILL_FILING)
    from_edgar(server, tmp_path, 11)
    with (tmp_path / "events-edgar.csv").open("a") as table:
        table.write("mine\n")
    with pytest.raises(mdarisk.InputError, match="changed after"):
        from_edgar(server, tmp_path, 11)
    mdarisk.fetch_edgar(11, 2010, output=tmp_path, events=False, user_agent=CONTACT, base_url=server.url)
    assert (tmp_path / "events-edgar.csv").read_text("utf-8").endswith("mine\n")


def run_study(cli, server, folder, study, archive, frame, **settings):
    """The first walk-through: `init`, `fetch` and `run`."""
    assert cli("init", folder, "--study", study).code == 0
    options = ["--years", "2018-2023", "-o", folder / "reports", "--base-url", server.url]
    options += ["--user-agent", CONTACT] if archive == "edgar" else []
    assert cli("fetch", archive, *frame["firm_id"].unique(), *options).code == 0
    quick = {"score": {"model": "mock"}, "features": {"lexicon": "stress"}} | settings
    (folder / "study.yaml").write_text(yaml.safe_dump(read_yaml(folder / "study.yaml") | quick))
    outcome = cli("run", folder / "study.yaml", "--jobs", 1)
    assert outcome.code == 0, outcome.err
    assert (folder / "results" / "screen.npz").is_file()
    panel = mdarisk.read_table(folder / "results" / "panel.csv")
    return frame.merge(panel, on=["firm_id", "year"], suffixes=("_true", ""))


def test_fetch_then_run_gives_the_misconduct_study_and_a_fitted_screen(server, tmp_path, cli):
    frame = with_names(firm_years(40, range(2018, 2024), english=0, seed=0))
    notices = {firm: [] for firm in frame["firm_id"]}
    for row, (_, text) in zip(frame.itertuples(), reports(frame, 16, 0), strict=True):
        server.routes[f"/finalpage/{row.Index}.TXT"] = text.encode()
        title = "关于收到警示函的公告" if row.event else "关于股东收到警示函的公告"
        notices[row.firm_id].append(notice(row.Index, f"{row.year}年年度报告", f"{row.filed:%F}", "TXT"))
        notices[row.firm_id].append(notice(f"e{row.Index}", title, f"{row.event_date:%F}"))
    server.routes |= cninfo_routes(notices)
    compare = {"seeds": 1, "classifiers": "lda", "bootstrap": 100}
    panel = run_study(cli, server, tmp_path, "misconduct", "cninfo", frame, compare=compare)
    assert panel["Misconduct"].tolist() == frame["event"].tolist()
    for name in ("Size", "LEV", "Top1", "Board"):
        assert panel[name].tolist() == pytest.approx(frame[name].tolist(), abs=1e-3)
    assert (tmp_path / "results" / "tables" / "table8.csv").is_file()


def test_fetch_then_run_gives_the_bankruptcy_study_and_a_fitted_screen(server, tmp_path, cli):
    frame = until_first_event(with_names(firm_years(70, range(2018, 2024), english=1, seed=0)))
    listed = {firm: [STILL_FILING] for firm in frame["firm_id"]}
    for row, (_, text) in zip(frame.itertuples(), reports(frame, 16, 0), strict=True):
        server.routes[f"/Archives/edgar/data/{row.firm_id}/{row.year}.txt"] = text.encode()
        listed[row.firm_id].append(("10-K", str(row.year), f"{row.filed:%F}", f"{row.year}-12-31", ""))
        if row.event:
            listed[row.firm_id][0] = ("8-K", "last", f"{row.event_date:%F}", "", "1.03,9.01")
    for firm, rows in listed.items():
        server.routes |= edgar_route(firm, *rows)
    panel = run_study(cli, server, tmp_path, "bankruptcy", "edgar", frame)
    assert panel["Bankrupt"].tolist() == frame["event"].tolist()
    assert (tmp_path / "results" / "tables" / "models_time.csv").is_file()
