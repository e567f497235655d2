from datetime import date

import pytest

from mdarisk.filings.reader import read_report
from tests.filings.made_up import ENGLISH, FIRM, MDA, Text, cover, paragraphs, read_pdf, read_txt, report


def lines(*texts):
    return [Text(text) for text in texts]


@pytest.mark.parametrize(
    ("title", "status"),
    [
        (["2021年年度报告摘要"], "summary"),
        (["2021 年年度报告", "（摘要）"], "summary"),
        (["2021年半年度报告摘要"], "summary"),
        (["2021年半年度报告"], "interim report"),
        (["二〇〇一年中期報告"], "interim report"),
        (["2021年第三季度报告"], "interim report"),
        (["关于2021年年度报告的", "更正公告"], "not an annual report"),
        (["2021年度社会责任报告"], "not an annual report"),
        (["2021年度报告"], "ok"),
        (["2021年年度报告", "§1 重要提示", "本年度报告摘要摘自年度报告全文。"], "summary"),
        (["2021年年度报告及摘要"], "ok"),
        (["2021年年度报告", "重要提示", "董事会已审议年度报告摘要，全体董事出席了会议。"], "ok"),
    ],
)
def test_the_cover_says_what_a_document_is(title, status):
    filing = read_pdf(report(front=lines("证券代码：000999", FIRM, *title)))
    assert (filing.status, filing.firm_id, bool(filing.text)) == (status, "000999", status == "ok")


def test_where_the_cover_is_a_picture_the_name_and_the_assurance_decide():
    pages = report(front=[Text("")])
    assert read_pdf(pages, "青岚精密2021年半年度报告.pdf").status == "interim report"
    pages[2].insert(1, Text("本半年度报告未经审计。"))
    assert read_pdf(pages).status == "interim report"


@pytest.mark.parametrize(
    ("profile", "code"),
    [
        (["股票简称 青岚精密 股票代码 300999"], "300999"),
        (
            [
                "股票种类 股票上市交易所 股票简称 股票代码",
                "H股 香港联合交易所 青岚精密 01999",
                "A股 上海证券交易所 青岚精密 688999",
            ],
            "688999",
        ),
        (["股票代码：200999、000999"], "000999"),
        (["股票代码：900999", "邮政编码：300100"], "900999"),
        (["证券代码 : 839999"], "839999"),
        (["青岚集团 指 青岚集团股份有限公司（股票代码：600888）", "股票代码 002999"], "002999"),
        (["证券代码：600888）", "股票简称：青岚控股，股票代码：002999"], "002999"),
        (["股份代號：６０１９９９"], "601999"),
    ],
)
def test_the_stock_code_is_read_from_the_profile(profile, code):
    pages = report(front=lines(FIRM, "2021年年度报告"))
    pages[3] += lines(*profile)
    assert read_txt(pages).firm_id == code


@pytest.mark.parametrize(
    "title", ["二○○五年年度报告", "2005 年度报告", "年度报告 2005", "二零零五年年報", "2005 Annual Report"]
)
def test_the_cover_outranks_the_name_on_firm_and_year(title):
    filing = read_pdf(report(front=[*cover(title), Text("二〇〇六年四月二十日")]), "000123_2006.pdf")
    assert (filing.firm_id, filing.name, filing.year, filing.filed) == ("600999", FIRM, 2005, date(2006, 4, 20))


def test_an_amended_cover_and_a_stated_industry_are_recorded():
    body = paragraphs("根据行业分类指引，公司所属行业为“C34 通用设备制造业”。", *MDA)
    filing = read_pdf(report(front=cover("2021年年度报告（修订版）"), body=body))
    assert (filing.amended, filing.industry) == (True, "通用设备制造业")
    assert read_pdf(report()).industry is None
    pages = report()
    pages[3] += lines("上市公司行业分类 C 制造业-34 通用设备制造业-345 轴承制造")
    assert read_pdf(pages).industry == "通用设备制造业"


def test_an_english_version_is_turned_away():
    front = lines("Annual Report 2021", "Important Notice", "Stock Code 000999 on the Shenzhen Stock Exchange")
    pages = [front, [Text(ENGLISH[start : start + 80]) for start in range(0, len(ENGLISH), 80)]]
    assert read_pdf(pages).status == read_txt(pages).status == "English version"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize(("text", "language"), [("管理层讨论与分析\n" + "\n".join(MDA), "zh"), (ENGLISH, "en")])
def test_a_text_that_is_already_an_mda_is_taken_as_it_is(text, language, encoding):
    filing = read_report((text.replace("\n", "\r\n").encode(encoding), "mda.txt"))
    assert (filing.status, filing.text, filing.language) == ("ok", text, language)


def test_a_short_text_and_a_readme_are_no_mda():
    assert read_report((MDA[0].encode(), "mda.txt")).status == "too short"
    assert read_report((ENGLISH.encode(), "README.md")).status == "not an annual report"


def test_an_mda_text_keeps_parts_titled_like_chapters_and_the_year_of_its_name():
    text = "\n".join(["董事会工作报告", *MDA, "同业数据来自2019年年报。", "重要事项", "可比数据来自2019年年报。", *MDA])
    filing = read_report((text.encode(), "600999_2020.txt"))
    assert (filing.text, filing.firm_id, filing.year) == (text, "600999", 2020)
