import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdarisk.multisenti.embedded.results_en import english_results
from mdarisk.multisenti.embedded.results_zh import chinese_results
from mdarisk.multisenti.embedded.skim import skimmed
from mdarisk.text import Document


def first_reading(text):
    return skimmed(Document.of(text))


def stated(sentence):
    found = english_results(sentence) if sentence.isascii() else chinese_results("", sentence, len(sentence))
    return [(one.item.name, one.amount, one.change and round(one.change, 2), one.negative) for one in found]


@pytest.mark.parametrize(
    ("sentence", "result"),
    [
        ("Net sales rose 25% to $5 million.", ("REVENUE", 5e6, 0.25, False)),
        ("Total revenues decreased from $8 million in 2020 to $6 million in 2021.", ("REVENUE", 6e6, -0.25, False)),
        ("Revenues were $12 million, an increase of $2 million.", ("REVENUE", 12e6, 0.2, False)),
        ("Operating income was $4 million and $6 million for 2020 and 2021.", ("OTHER_PROFIT", 6e6, 0.5, False)),
        ("We had a net loss of $1 million compared with net income of $2 million.", ("NET_PROFIT", 1e6, -1.5, True)),
        ("Net loss was $3,000, or $0.10 per share, compared to $6,000.", ("NET_PROFIT", 3e3, 0.5, True)),
        ("Net income was $2 million compared to a net loss of $2 million.", ("NET_PROFIT", 2e6, 2, False)),
        ("Operating income fell to a $2 million loss from $4 million.", ("OTHER_PROFIT", 2e6, -1.5, True)),
        ("Loss per share was $0.50, compared with $1.00 in diluted earnings.", ("NET_PROFIT", None, -1.5, True)),
        ("受灾情影响，公司全年仅仅实现营业收入9万元，同比下降40%。", ("REVENUE", 9e4, -0.4, False)),
        ("公司经营性亏损300万元，主要系费用减少不及预期。", ("NET_PROFIT", 3e6, None, True)),
        ("Cash used in operating activities was $7 million.", ("CASH", 7e6, None, True)),
        ("公司实现营业收入1,200万元，同比增长-25%。", ("REVENUE", 12e6, -0.25, False)),
        ("实现营业收入12亿元，比上年减少4亿元。", ("REVENUE", 12e8, -0.25, False)),
        ("实现净利润1,000万元，上年同期为2,000万元。", ("NET_PROFIT", 1e7, -0.5, False)),
        ("归属于母公司股东的净利润为-300万元，同比减亏40%。", ("NET_PROFIT", 3e6, 0.4, True)),
        ("公司全年亏损2亿元，同比增加30%。", ("NET_PROFIT", 2e8, -0.3, True)),
        ("公司成功扭亏。", ("NET_PROFIT", None, 1, False)),
    ],
)
def test_a_result_is_read_with_its_size_and_direction(sentence, result):
    assert stated(sentence) == [result]


@pytest.mark.parametrize(
    "text",
    [
        "Cost of sales increased 9%.",
        "In the Valves segment, net sales fell 40%.",
        "Fourth quarter net income fell 40%.",
        "We expect net sales of $9 million, up 20%.",
        "Sales were affected by decreased volumes of $5 million.",
        "公司阀门业务实现营业收入5万元，同比下降9%。",
        "子公司甲厂实现营业收入5万元，净利润-3万元。",
        "研发投入占营业收入的5%，同比下降2%。",
        "全行业实现营业收入2万亿元，同比下降8%；实现净利润900亿元，同比下降30%。",
    ],
)
def test_what_is_not_the_whole_firm_s_year_is_no_headline(text):
    assert not first_reading(text).headlines.results.any()


def test_an_earlier_year_s_results_are_not_this_year_s():
    text = (
        "Net income was $6 million in 2021 compared to $4 million in 2020. Sales were $9 million in 2021.\n\n"
        "2020 versus 2019\n\nNet income fell 80%. At the end of 2021 we held $2 million."
    )
    reading = first_reading(text)
    assert [scope.name for scope in reading.scopes] == ["OWN", "OWN", "PAST", "OWN"]
    assert reading.headlines.results.sum() > 0.4


def test_a_section_on_the_industry_lasts_until_the_next_heading():
    text = "概述如下所示。\n一、所处行业情况\n水泵产量下降9%。\n公司订单充足。\n二、主营业务分析\n水泵产量下降3%。"
    assert [scope.name for scope in first_reading(text).scopes][-3:] == ["STATISTIC", "OWN", "OWN"]


@pytest.mark.parametrize(
    ("text", "threat"),
    [
        ("There is substantial doubt about our ability to continue as a going concern.", 1),
        ("We are in default under our term loan.", 0.4),
        ("Our plans alleviate the substantial doubt about our ability to continue as a going concern.", 0),
        ("If sales fall, we may be unable to continue as a going concern.", 0),
        ("公司持续经营能力存在重大不确定性。", 1),
        ("公司持续经营能力不存在重大不确定性。", 0),
        ("部分客户已经资不抵债。", 0),
    ],
)
def test_a_threat_counts_only_where_it_is_the_firm_s_and_real(text, threat):
    assert first_reading(text).headlines.threat == threat


WORDS = [
    *[
        "Net income ",
        "net loss ",
        "Sales ",
        "was ",
        "rose ",
        "to ",
        "from ",
        "$0 ",
        "$5 million ",
        "0% ",
        "2020 ",
        ". ",
    ],
    *["净利润", "营业收入", "亏损", "-5万元", "0元", "5万元", "，上年同期", "增加", "减少", "0%", "，", "。", "\n"],
]


@given(st.lists(st.sampled_from(WORDS), max_size=30).map("".join))
def test_the_results_of_any_text_stay_in_range(text):
    news = first_reading(text).headlines
    assert abs(news.results.sum()) <= 1 + 1e-9
    assert 0 <= news.gloom <= 1 + 1e-9
