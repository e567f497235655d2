from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.filings.made_up import (
    CLOSING,
    ELSEWHERE,
    FIRM,
    MDA,
    MODERN,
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

LAYOUTS = {
    "shenzhen 2003": "第一节 重要提示|第二节 公司基本情况简介|*第三节 董事会报告|第四节 监事会报告|第五节 重要事项",
    "shanghai 2008": "一、重要提示|二、公司基本情况|三、股东大会情况简介|*四、董事会报告|五、监事会报告|六、重要事项",
    "chapters": "第一章 重要提示|第二章 公司简介|*第三章 董事局工作报告|第四章 监事会工作报告|第五章 财务会计报告",
    "parts": "第一部分 重要提示|第二部分 公司简介|*第三部分 董事会报告|第四部分 监事会报告|第五部分 财务报告",
    "brackets": "（一）重要提示|（二）公司简介|*（三）董事会报告|（四）监事会报告|（五）财务报告",
    "section signs": "§1 重要提示|§2 公司基本情况简介|*§3 董事会报告|§4 监事会报告|§5 财务报告",
    "2013": "第一节 重要提示、目录和释义|第二节 公司简介|*第三节 董事会报告|第四节 重要事项|第五节 财务报告",
    "2017": "第一节 释义|第二节 公司业务概要|*第三节 经营情况讨论与分析|第四节 重要事项|第五节 财务报告",
    "2025": "第一节 释义|第二节 公司简介|*第三节 管理层讨论与分析|第四节 公司治理、环境和社会|第五节 重要事项",
    "beijing": "第一节 释义|第二节 公司概况|*第三节 管理层讨论与分析|第四节 重大事件|第五节 财务会计报告",
    "board first": "第一节 释义|第二节 董事会报告|*第三节 管理层讨论与分析|第四节 重要事项|第五节 财务报告",
    "board after": "第一节 释义|第二节 公司简介|*第三节 管理层讨论及分析|第四节 董事会报告|第五节 监事会报告",
    "joint title": "第一节 释义|第二节 公司简介|*第三节 董事会报告（管理层讨论与分析）|第四节 重要事项|第五节 财务报告",
    "unusual next": "第一章 释义|第二章 公司简介|*第三章 管理层讨论与分析|第四章 ESG与绿色金融|第五章 财务报告",
    "bank": "1. 释义|2. 公司基本情况简介|3. 财务概要|*4. 讨论与分析|5. 股本变动及主要股东持股情况|6. 董事会报告",
    "insurer": "重要提示|董事长致辞|*管理层讨论与分析|内含价值|重要事项|董事会报告|财务报告",
    "letter-spaced": "第一节 释 义|第二节 公 司 简 介|*第 三 节 董 事 会 报 告|第四节 监 事 会 报 告|第五节 财务报告",
    "bilingual": "01 释义|02 公司简介|*03 管理层讨论与分析 MD&A|04 公司治理 Governance|05 财务报告",
    "traditional": "第一節 釋義|第二節 公司簡介|*第三節 管理層討論及分析|第四節 企業管治報告|第五節 董事會報告",
    "ornaments": "【第一节】释义|【第二节】公司简介|*【第三节】董事会报告|【第四节】监事会报告|【第五节】财务报告",
    "roman": "I. 释义|II. 公司简介|*III. 董事会报告|IV. 监事会报告|V. 财务报告",
    "repeated number": "第一节 释义|第二节 公司简介|*第三节 董事会报告|第三节 监事会报告|第五节 财务报告",
    "skipped number": "第一节 释义|第二节 公司简介|*第三节 董事会报告|第五节 重要事项|第六节 财务报告",
    "mixed styles": "第一节 释义|第二节 公司简介|*第三节 董事会报告|四、重要事项|五、财务报告",
}


def layout(name, **options):
    titles = LAYOUTS[name].split("|")
    mda = next(n for n, title in enumerate(titles) if title.startswith("*"))
    return report([title.lstrip("*") for title in titles], mda, **options), mda


@both
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_chapter_and_its_page(name, read):
    pages, mda = layout(name)
    filing = read(pages)
    assert (filing.text, filing.first_page, filing.last_page) == (WHOLE, mda + 3, mda + 3)


@pytest.mark.parametrize("name", LAYOUTS)
def test_no_table_of_contents_is_needed(name):
    assert read_pdf(layout(name, contents=False)[0]).text == WHOLE


@both
@pytest.mark.parametrize(
    "part", ["一、管理层讨论与分析", "（一）管理层讨论与分析", "管理层讨论与分析", "第一节 管理层讨论与分析"]
)
@pytest.mark.parametrize("name", ["shanghai 2008", "chapters"])
def test_a_discussion_inside_the_board_report_gives_the_whole_board_report(name, part, read):
    second = part.replace("一", "二").replace("管理层讨论与分析", "投资情况")
    body = [Text(part), *paragraphs(*MDA[:4]), Text(second), *paragraphs(CLOSING)]
    filing = read(layout(name, body=body)[0])
    assert OPENING in filing.text
    assert filing.text.endswith(CLOSING)
    assert filing.detail.startswith("Taken from 董事")


@both
@pytest.mark.parametrize("part", ["五、内部控制", "五、其他重要事项"])
def test_a_part_numbered_like_the_next_chapter_does_not_end_it(part, read):
    body = [*paragraphs(*MDA[:4]), Text(part), *paragraphs(CLOSING)]
    assert read(layout("shanghai 2008", body=body)[0]).text.endswith(CLOSING)


@both
def test_cross_references_neither_start_nor_end_the_chapter(read):
    pages = report(
        body=[*paragraphs(*MDA[:4]), Text("有关董事会的运作情况详见"), Text(MODERN[3]), *paragraphs(CLOSING)]
    )
    pages[2] += [Text("公司面对的风险"), Text(MODERN[2]), *paragraphs(ELSEWHERE)]
    pages[3] += [Text("公司面对的风险请参阅"), Text(MODERN[2]), *paragraphs(ELSEWHERE)]
    text = read(pages).text
    assert text.startswith(OPENING)
    assert text.endswith(CLOSING)


@both
def test_contents_without_page_numbers_are_not_the_chapter(read):
    pages = report()
    pages[1] = [Text(title) for title in MODERN]
    assert read(pages).text == WHOLE


@both
def test_a_chapter_may_start_and_end_in_the_middle_of_a_page(read):
    pages = report()
    filing = read([*pages[:3], pages[3] + pages[4][:5], pages[4][5:] + pages[5], pages[6]])
    assert (filing.text, filing.first_page, filing.last_page) == (WHOLE, 4, 5)


@both
def test_the_number_may_stand_above_the_title(read):
    pages = report()
    for page in pages[2:]:
        page[:1] = [Text(part, 16) for part in page[0].text.split()]
    assert read(pages).text == WHOLE


def test_pages_joined_without_a_line_break_keep_their_headings():
    assert read_txt(report(), page_break="12").text == WHOLE


def test_a_heading_drawn_after_its_page_still_opens_it():
    pages = report()
    for page in pages[2:]:
        page.append(Text(page.pop(0).text, 16, y=800))
    assert read_pdf(pages).text == WHOLE


def test_a_bar_of_chapter_names_on_every_page_is_ignored():
    pages = report()
    for page in pages[2:]:
        page += [Text(title, 7, x=480, y=700 - 40 * n) for n, title in enumerate(MODERN)]
    assert read_pdf(pages).text == WHOLE


def test_an_unnumbered_chapter_runs_past_its_own_parts():
    titles = ["释义", "公司简介", "讨论与分析", "重要事项", "财务报告"]
    pages = report(titles, body=[*paragraphs(*MDA[:4]), Text("社会责任", 16), *paragraphs(CLOSING)], size=16)
    pages[1].insert(4, Text("社会责任 ........ 5", x=92))
    assert read_pdf(pages).text.endswith(CLOSING)


def test_bookmarks_stand_in_for_headings_that_are_pictures():
    pages = report()
    pages[2:] = [page[1:] for page in pages[2:]]
    assert read_pdf(pages).status == "no MD&A found"
    assert read_pdf(pages, bookmarks=[(title, n + 3) for n, title in enumerate(MODERN)]).text == WHOLE


@both
@pytest.mark.parametrize("name", ["2017", "shanghai 2008", "insurer", "bank"])
def test_a_missing_end_is_refused_and_not_guessed(name, read):
    pages, mda = layout(name)
    assert read(pages[: mda + 3]).status == "no MD&A found"
    del pages[mda + 3][0]
    assert read(pages).status == "no MD&A found"


@both
def test_the_board_report_does_not_replace_an_mda_whose_heading_is_lost(read):
    pages, mda = layout("board after")
    del pages[mda + 2][0]
    assert read(pages).status == "no MD&A found"


@both
def test_a_pointer_and_a_stub_are_refused(read):
    assert read(report(body=paragraphs("详见本报告董事会报告的相关内容。"))).status == "pointer"
    assert read(report(body=paragraphs(OPENING))).status == "too short"


def test_a_whole_report_on_one_line_is_not_taken_for_an_mda():
    assert read_txt([[Text("".join(line.text for page in report() for line in page))]]).status == "no MD&A found"


@given(
    name=st.sampled_from(sorted(LAYOUTS)),
    width=st.integers(24, 46),
    breaks=st.sets(st.integers(1, 70), max_size=6),
    header=st.sampled_from(["", f"{FIRM} 2021年年度报告全文", "2021 年年度报告"]),
    spaced=st.booleans(),
)
def test_page_breaks_widths_and_headers_never_change_the_text(name, width, breaks, header, spaced):
    cover, contents, *rest = layout(name, body=paragraphs(*MDA, width=width))[0]
    lines = [line for page in rest for line in page]
    cuts = [0, *sorted(cut for cut in breaks if cut < len(lines)), len(lines)]
    assume(sum(b - a < 4 for a, b in pairwise(cuts)) <= 2)  # More pages that are all but blank would be a scan.
    pages = [[Text(header), *lines[a:b], Text(f"- {n} -")] for n, (a, b) in enumerate(pairwise(cuts))]
    pages = edited([cover, contents, *pages], lambda text: f"  {text} \r" if spaced else text)
    assert read_txt(pages).text == WHOLE


@given(name=st.sampled_from(sorted(LAYOUTS)), lost=st.sets(st.integers(2, 8), min_size=1, max_size=3))
def test_whatever_headings_are_lost_no_other_chapter_is_marked_ok(name, lost):
    pages = [page[1:] if n in lost else page for n, page in enumerate(layout(name)[0])]
    assert read_txt(pages).text in (WHOLE, "")
    assert read_pdf(pages).text in (WHOLE, "")
