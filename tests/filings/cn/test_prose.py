import pytest

from mdarisk.text import Document, format_page_starts
from tests.filings.made_up import (
    CLOSING,
    FIRM,
    MDA,
    MIDDLE,
    OPENING,
    WHOLE,
    Text,
    both,
    edited,
    paragraphs,
    read_pdf,
    read_txt,
    report,
)


def around(*lines):
    """A report with these lines before the MD&A's last paragraph."""
    added = [line if isinstance(line, Text) else Text(line) for line in lines]
    return report(body=[*paragraphs(*MDA[:4]), *added, *paragraphs(CLOSING)])


def split_in_a_sentence(top=(), foot=()):
    pages = report()
    pages[4:5] = [[*top, *pages[4][:4], *foot], [*top, *pages[4][4:], *foot]]
    return pages


@both
def test_a_sentence_runs_on_past_header_and_footer_and_keeps_its_pages(read):
    top = [Text(f"{FIRM} 2021年年度报告", 8), Text("匠心制造 行稳致远", 8)]
    filing = read(split_in_a_sentence(top, [Text("第 5 页 共 9 页", 8, y=40)]))
    document = Document(filing.text, "zh", page_starts=format_page_starts(filing.page_starts))
    assert filing.text == WHOLE
    assert (filing.first_page, filing.last_page) == (5, 6)
    start = WHOLE.index(MIDDLE)
    assert [document.page_at(at) for at in (0, start + 33, start + 34, len(WHOLE) - 1)] == [5, 5, 6, 6]


def test_a_text_without_page_breaks_loses_its_headers_and_claims_no_pages():
    pages = split_in_a_sentence([Text(f"12{FIRM}"), Text("第三节 管理层讨论与分析"), Text("2021年年度报告")])
    filing = read_txt(pages, page_break="")
    assert (filing.text, filing.first_page, filing.page_starts) == (WHOLE, None, ())


def test_a_header_run_into_a_line_is_cut_out():
    pages = edited(report(), lambda text: text.replace("海外订单", f"海外{FIRM}2021年年度报告全文 12 订单"))
    assert read_txt(pages).text == WHOLE


@both
@pytest.mark.parametrize(
    "lines",
    [
        ["七、面临退市情况", "□适用 √不适用"],
        ["七、面临退市情况", "□ 适用 √ 不适用", "公司报告期不存在面临退市的情况。"],
        ["七、面临退市情况 □适用√不适用"],
        ["七、面临退市情况", "□适用 ■不适用"],
        ["七、面临退市情况", "□适用 不适用"],
        ["七、面臨退市情況", "□適用 √不適用"],
        ["七、面临退市情况", "不适用。"],
        ["七、面临退市情况：不适用"],
        ["七、面临退市情况", "无"],
        ["七、面临退市情况", "（一）导致退市风险警示的原因", "□适用 √不适用", "（二）应对措施", "□适用 √不适用"],
        ["是否存在被控股股东非经营性占用资金情况", "□是 √否"],
        ["是否存在被控股股东非经营性占用资金情况", "√是 □否 □不适用"],
        ["年度报告披露后存在退市风险警示或者终止上市情形的，公司应当披露导致上述情", "形的原因。", "□适用 √不适用"],
        ["公司需遵守《行业信息披露指引》中制造业的披露要求"],
    ],
)
def test_a_prompt_leaves_no_trace(lines, read):
    assert read(around(*lines)).text == WHOLE


@both
def test_a_heading_that_applies_stays_with_its_answer(read):
    text = read(around("七、面临退市情况", "√适用 □不适用")).text
    assert text.endswith(f"\n七、面临退市情况\n{CLOSING}")


@both
def test_a_heading_goes_when_its_only_sentence_denies_it_or_it_has_none(read):
    text = read(around("六、重大会计差错更正", "七、面临退市情况", "报告期内，公司不存在上述情况。")).text
    assert "差错" not in text
    assert "退市" not in text


@both
def test_tables_go(read):
    table = ["（一）主营业务分产品情况", "单位：元 币种：人民币", "产品 营业收入 营业成本", "毛利率比上年", "增减（%）"]
    rows = ["轴承 1,204,332.10 988,120.55 -3.20", "齿轮 204,332.10 188,120.55 主要系销量", "下降所致。"]
    assert read(around(*table, *rows)).text == WHOLE


def test_an_explanation_in_a_cell_is_kept_whole():
    cell = ["主要系下游客户资金紧张而推迟提", "货，公司据此对库存商品计提了跌", "价准备所致。"]
    text = read_pdf(around("存货 1,204.10 988.55", *(Text(line, x=300) for line in cell))).text
    assert f"\n{''.join(cell)}\n" in text


@both
def test_figures_and_english_words_survive_wrapping(read):
    lines = [
        "本年度公司各项业务均保持平稳，合并口径全年累计实现营业总收入",
        "1,204,332,100.25 元，其中面向欧洲市场的新产品通过了当地的 Quality",
        "Mark 认证，收入增长",
    ]
    lines[2] += "较快。"
    text = read(around(*lines)).text
    assert "营业总收入1,204,332,100.25元，其中面向欧洲市场的新产品通过了当地的Quality Mark认证，收入增长较快。" in text


def test_two_columns_are_read_one_after_the_other():
    left, right = paragraphs(*MDA, width=20)[:7], paragraphs(*MDA, width=20, x=320)[7:]
    right[0] = Text(right[0].text, x=right[0].x, y=748)
    assert read_pdf(report(body=left + right)).text == WHOLE


@pytest.mark.parametrize("times", [2, 4])
def test_fake_bold_is_undone(times):
    def bold(text):
        return "".join(letter * times for letter in text) if text.startswith("第") or "订单" in text else text

    assert read_txt(edited(report(contents=False), bold)).text == WHOLE


def test_real_doubled_words_are_not_taken_for_bold():
    sentence = "全体员工兢兢业业、勤勤恳恳，完成产量1100万套。"
    assert sentence in read_txt(around(sentence)).text


def test_look_alike_characters_become_the_ordinary_ones():
    text = read_txt(around("公司所在⾏业增⻓１２．５％，(cid:122)好于预期。")).text
    assert "公司所在行业增长12.5%，好于预期。" in text


def test_ascii_commas_and_lost_punctuation_cost_no_prose():
    assert read_txt(edited(report(), lambda text: text.replace("，", ","))).text == WHOLE.replace("，", ",")
    bare = read_txt(edited(report(), lambda text: text.replace("，", " ").replace("。", ""))).text
    assert "".join(bare.split()) == "".join(MDA).replace("，", "").replace("。", "")


def test_traditional_script_is_kept_as_written():
    script = str.maketrans("报节层讨论与务财简标经营", "報節層討論與務財簡標經營")
    filing = read_pdf(edited(report(), lambda text: text.translate(script)))
    assert (filing.year, filing.text.splitlines()[0]) == (2021, OPENING.translate(script))


def test_landscape_pages_do_not_break_the_paragraphs_of_upright_ones():
    pages = report()
    pages[5:5] = [paragraphs(*[MIDDLE * 2] * 8, width=50, x=60)]
    assert read_pdf(pages).text.splitlines() == [*MDA, *[MIDDLE * 2] * 8]
