import json

import pytest

from mdarisk.llm.replies import read_reply
from mdarisk.multisenti.forms import form_of
from mdarisk.multisenti.task import tone
from tests.support.scoring import BAD, GOOD

CHECK = form_of(tone(), "en").check
YES, NO = json.dumps(GOOD), json.dumps(BAD)


@pytest.mark.parametrize(
    "reply",
    [
        YES,
        f"```json\n{YES}\n```",
        f"Here {{is}} my answer: {YES} I hope it helps :-}}",
        f"<think>Perhaps {NO}? No.</think>\n{YES}",
        f"Perhaps {NO}? No.</think>{YES}",
        f'The format is {{"label": "...", "score": "0 to 1"}}, so: {YES}',
        f"[{YES}]",
        f"{YES}\n{YES}",
        '{"label": " positive", "score": "0.8", "rationale": "Line\nbreak {in} it", "evidence": 7, "more": 1}',
    ],
)
def test_the_answer_is_found(reply):
    values = read_reply(reply, CHECK).values
    assert (values["label"], values["score"]) == ("Positive", 0.8)


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Positive, 0.8",
        f"<think>Perhaps {YES}",
        f"{YES} or {NO}",
        YES[:-5],
        pytest.param('{"a":' * 100_000, id="deep"),
        *(json.dumps(GOOD | {"score": score}) for score in (80, -0.1, 0.49, True, None, "high", "nan", float("inf"))),
        json.dumps(GOOD | {"label": "Neutral"}),
        json.dumps({"label": "Positive", "rationale": ""}),
    ],
)
def test_nothing_is_clamped_or_guessed(reply):
    with pytest.raises(ValueError, match=r"reply|score|label"):
        read_reply(reply, CHECK)
