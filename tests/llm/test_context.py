import pytest

from mdarisk.llm.context import Context
from mdarisk.llm.question import Form, Question

FORM = Form("Judge the tone.", "Reply now.", {}, dict)


@pytest.mark.parametrize(
    ("message", "limit"),
    [
        ("The limit of 272000 tokens is passed. Your messages resulted in 297006 tokens.", 272_000),
        ("The limit of 272,000 tokens is passed. Your messages resulted in 297,006 tokens.", 272_000),
        ("The prompt does not fit the context window of 256K.", 256_000),
        ("Input and reply exceed context limit: 299759 + 1024 > 200000", 200_000),
        ("The request passes the limit of 100 MB.", None),
        ("The request passes the limit of 512KB.", None),
        ("Too long.", None),
    ],
)
def test_a_limit_is_read_however_it_is_written_and_a_text_just_over_it_is_halved(message, limit):
    context, question = Context(None, 1024), Question(FORM, "", "digest", 1_200_000, 300_000, [0])
    context.overflowed(question, message)
    assert (context.limit, context.parts(question), context.reply_room(1024)) == (limit, 2, 1024)
