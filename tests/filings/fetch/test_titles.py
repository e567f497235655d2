"""Made-up titles in the forms that firms use."""

from datetime import date

import pytest

from mdarisk.filings.fetch.titles import Announcement, events_among, kind_of

EVENTS = {
    "关于收到中国证券监督管理委员会《立案告知书》的公告": "investigation",
    "关于公司及实际控制人收到中国证监会立案告知书的公告": "investigation",
    "关于控股股东及公司收到《调查通知书》的公告": "investigation",
    "关于公司被中国证监会立案调查暨风险提示的公告": "investigation",
    "关于公司因涉嫌信息披露违法违规被立案的公告": "investigation",
    "*ST青岚：关于收到《行政处罚决定书》的公告": "penalty",
    "青岚精密股份有限公司关于公司及相关当事人收到行政处罚及市场禁入决定书的公告": "penalty",
    "关于收到行政处罚决定书暨立案调查结案的公告": "penalty",
    "关于对青岚精密股份有限公司及有关责任人予以通报批评的决定": "censure",
    "关于对青岚精密及相关当事人给予公开谴责处分的公告": "censure",
    "关于公司、董事长及财务总监收到江苏证监局警示函的公告": "warning",
    "关于收到深圳证监局对公司采取责令改正并对相关责任人出具警示函措施的公告": "warning",
    "关于收到行政监管措施决定书的公告": "warning",
    "关于收到上海证券交易所对公司2021年年度报告的信息披露监管问询函的公告": "inquiry",
    "关于收到交易所关于控股股东股权转让事项问询函的公告": "inquiry",
    "关于收到2023年年报问询函的公告": "inquiry",
    "关于收到2015年年度报告非标审计意见及会计差错更正问询函的公告": "inquiry",
    "关于收到申请撤销退市风险警示事项问询函的公告": "inquiry",
    "关于公司因延期披露2025年年报收到立案告知书的公告": "investigation",
    "关于对深圳证券交易所年报问询函的回复公告": "inquiry",
    "独立董事关于年报问询函相关事项的独立意见": "inquiry",
    "关于年报问询函的专项说明（修订稿）": "inquiry",
    "关于延期回复年报问询函的公告": "inquiry",
    "岚山会计师事务所关于年报问询函的专项说明": "inquiry",
    "关于收到2016年年报事后审核问询函的公告": "inquiry",
    "关于公司及有关人员收到江苏证监局监管谈话决定的公告": "warning",
    "关于收到深圳证券交易所监管函的公告": "warning",
    "关于收到财政部行政处罚决定书的公告": "penalty",
}
OTHERS = [
    "关于收到向特定对象发行股票审核问询函的公告",
    "关于立案调查进展暨风险提示的公告",
    "关于公司股票存在被实施重大违法强制退市风险暨立案调查的第三次风险提示公告",
    "关于立案调查事项的风险提示公告",
    "关于收到《行政处罚事先告知书》的公告",
    "关于收到中国证监会结案通知书不予行政处罚的公告",
    "关于江苏证监局责令改正措施的整改报告",
    "关于最近五年被证券监管部门和交易所处罚或采取监管措施情况的公告",
    "关于公司董事长收到立案告知书的公告",
    "关于公司控股股东、实际控制人收到行政处罚决定书的公告",
    "关于公司持股5%以上股东及其一致行动人收到警示函的公告",
    "关于全资子公司收到行政处罚决定书的公告",
    "关于独立董事因非本公司事项收到行政处罚决定书的公告",
    "关于对赵一给予通报批评处分的决定",
    "关于对远汀控股集团有限公司予以公开谴责的决定",
    "关于赵一先生被立案的公告",
    "控股子公司关于收到警示函的公告",
    "关于收到生态环境局行政处罚决定书的公告",
    "关于收到法院立案通知书的公告",
    "2021年年度报告",
    "远汀资信关于关注青岚精密股份有限公司收到警示函的公告",
    "远汀评级关于青岚精密股份有限公司被立案的关注公告",
    "远汀证券股份有限公司关于青岚精密股份有限公司收到行政处罚的临时受托管理事务报告",
    "关于行政监管措施决定书所涉事项的补充披露公告",
    "关于收到《行政处罚告知书》的公告",
    "关于股票交易异常波动问询函的回函",
    "关于发行可转债第二轮问询函的回复",
]


@pytest.mark.parametrize(("title", "kind"), EVENTS.items())
def test_the_firms_own_case_counts(title, kind):
    assert kind_of(title, "*ST青岚精密").type == kind


@pytest.mark.parametrize("title", OTHERS)
def test_repeats_progress_and_other_parties_do_not(title):
    assert kind_of(title, "青岚精密") is None


def test_a_name_cut_short_by_st_is_the_firms_and_its_parents_is_not():
    assert kind_of("青岚精密收到江苏证监局警示函的公告", "ST青岚").type == "warning"
    assert kind_of("青岚集团收到江苏证监局警示函的公告", "ST青岚") is None


def days_of(titles):
    found = events_among(Announcement(date.fromisoformat(day), title, "青岚精密", day) for day, title in titles.items())
    return [(event.date, event.type) for event in found]


def test_a_letter_counts_once_from_the_first_title_that_shows_it():
    titles = {
        "2021-07-20": "关于年报问询函的回复公告",
        "2021-05-10": "关于延期回复年报问询函的公告",
        "2021-06-15": "关于再次延期回复年报问询函的公告",
        "2022-05-20": "关于年报问询函的回复公告",
    }
    assert days_of(titles) == [("2021-05-10", "inquiry"), ("2022-05-20", "inquiry")]


def test_a_penalty_from_nobody_counts_only_after_a_securities_case():
    titles = {
        "2015-03-02": "关于收到行政处罚决定书的公告",
        "2016-03-02": "关于收到江苏证监局行政处罚决定书的公告",
        "2018-01-05": "关于收到环保局行政处罚事先告知书的公告",
        "2018-03-02": "关于收到行政处罚决定书的公告",
        "2020-01-06": "关于收到立案告知书的公告",
        "2021-03-02": "关于收到行政处罚决定书的公告",
    }
    assert days_of(titles) == [("2016-03-02", "penalty"), ("2020-01-06", "investigation"), ("2021-03-02", "penalty")]
