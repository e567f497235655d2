import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdarisk.multisenti.embedded.cues import cues
from mdarisk.multisenti.embedded.passages import passages
from mdarisk.multisenti.embedded.wording import plain_wording


def read(text):
    return [text[passage.start : passage.end] for passage in passages(text)]


@pytest.mark.parametrize(
    ("sentence", "wording"),
    [
        ("• In 2021, Acme (the “Company”) sold\n1,204 pumps.", "In 2015, Acme sold 5 pumps."),
        ("Net income was $900 million compared to $1.1 billion.", "Net income was $5 million, down from $5 billion."),
        (
            "Gross margin was 31.5% in 2020 compared with 29.0% in 2019.",
            "Gross margin was 5% in 2015, up from 5% in 2015.",
        ),
        ("Income was $2 compared to a loss of $9.", "Income was $5 compared to a loss of $5."),
        ("Results of 2021 compared to 2020", "Results of 2015 compared to 2015"),
        ("2023年度，公司营业收入 1,234.5 万元，同比增长-12.5%。", "公司营业收入5万元，同比下降5%。"),
        ("公司实现净利润-3,000万元。", "公司亏损5万元。"),
    ],
)
def test_figures_are_put_into_words(sentence, wording):
    assert plain_wording(sentence) == wording


@pytest.mark.parametrize(
    ("sentence", "news"),
    [
        ("Our net loss narrowed.", 1),
        ("Freight costs rose.", -1),
        ("Cost of sales increased 5%.", -1),
        ("Selling expenses as a percentage of net sales decreased.", 1),
        ("Although costs rose, profit grew.", 1),
        ("Revenue grew but margins fell.", -1),
        ("Sales fell, partially offset by higher volumes, lower costs and higher demand.", -1),
        ("Higher volumes were more than offset by lower selling prices.", -1),
        ("The increase was due to higher freight costs.", -1),
        ("Bad debt expense reached a record high.", -1),
        ("The lawsuit was dismissed.", 1),
        ("Profit totalled EUR 8.7 mn compared to EUR 13.1 mn.", -1),
        ("销售下滑幅度明显收窄。", 1),
        ("Accounts payable increased.", 0),
        ("Revenue did not decline.", 0),
        ("本期管理费用5万元，同比下降5%。", 1),
        ("虽然收入增长，但亏损扩大。", -1),
        ("针对风险较高的客户，提高准入门槛。", 0),
    ],
)
def test_a_movement_is_news_by_what_moved(sentence, news):
    assert cues(plain_wording(sentence)).news == news


def test_headings_tables_and_boilerplate_are_passed_over():
    text = (
        "Sales fell.\nLiquidity and Capital Resources\nNet sales 1,204 1,377 (12.6)%\n"
        "Actual results could differ materially from these statements.\n□适用 √不适用\n我们的订单明显减少。"
    )
    assert read(text) == ["Sales fell.", "我们的订单明显减少。"]


def test_notes_without_full_stops_are_all_read():
    assert read("Year in brief\nLost largest customer\n12 34") == ["Year in brief", "Lost largest customer"]


def test_a_grave_hypothesis_is_still_read():
    grave = "If we cannot refinance, we will be unable to continue as a going concern."
    assert read(f"Sales fell. {grave} If it rains, we stay in.") == ["Sales fell.", grave]


@pytest.mark.parametrize(
    "text", ["市场需求旺盛公司订单充足" * 90, "demand was strong and " * 200 + "so on", "订单减少，" * 200]
)
def test_a_sentence_too_long_for_the_encoder_is_read_whole_in_pieces(text):
    pieces = read(text)
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")
    assert len(pieces) > 5


def test_a_cut_never_falls_inside_a_figure():
    assert all(piece.endswith(("元", "，", "。")) for piece in read("支付货款1,234,567元，" * 30 + "共计三十笔。"))


@given(st.text(st.sampled_from("ab Z5.,$%()\n\t。，亏损增长-\x00\ud800") | st.characters(), max_size=900))
def test_passages_are_ordered_stretches_of_any_text(text):
    edges = [edge for passage in passages(text) for edge in passage[:2]]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
    assert all(passage.wording.encode() and -1 <= cues(passage.wording).words <= 1 for passage in passages(text))
