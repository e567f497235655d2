from pathlib import Path

import pytest

from mdarisk.files import read_yaml
from mdarisk.measures import flag_definitions
from mdarisk.measures.flags.rules import find_flags
from mdarisk.measures.words import Prose
from mdarisk.text import Document, language_of

SENTENCES = read_yaml(Path(__file__).with_name("flag_sentences.yaml"))
DOUBT = "there is substantial doubt about our ability to continue as a going concern"


def found(text, **fields):
    return find_flags(Prose(Document(text, language_of(text), **fields)))


def raises(flag, text):
    return flag in {finding.flag for finding in found(text)}


@pytest.mark.parametrize("flag", flag_definitions())
def test_a_stated_fact_raises_the_flag(flag):
    assert {language_of(text) for text in SENTENCES[flag]["up"]} == {"en", "zh"}
    assert [text for text in SENTENCES[flag]["up"] if not raises(flag, text)] == []


@pytest.mark.parametrize("flag", flag_definitions())
def test_a_denial_a_hypothesis_or_a_look_alike_does_not(flag):
    assert [text for text in SENTENCES[flag]["down"] if raises(flag, text)] == []


@pytest.mark.parametrize("flag", flag_definitions().values(), ids=flag_definitions())
def test_a_flag_is_worded_in_both_languages(flag):
    assert flag.severity in (1, 2, 3)
    for wording in (flag.title, flag.meaning, flag.question):
        assert {language: language_of(text) for language, text in wording.items()} == {"en": "en", "zh": "zh"}


def test_a_finding_quotes_the_filing_and_gives_its_page():
    sentence = "We  breached the ﬁnancial\ncovenants in May."
    text = f"Sales™ fell. İt was a hard year.\n{sentence} We hope to recover."
    assert found(text, page_starts="p7@0 p8@20") == [("covenant_breach", sentence, text.index(sentence), 8)]


def test_a_ticked_heading_is_quoted_with_its_tick():
    text = "一、违规担保情况\n□适用 √不适用\n二、重大诉讼、仲裁事项\n√适用 □不适用\n详见附注。"
    assert [finding[:2] for finding in found(text)] == [("major_litigation", "二、重大诉讼、仲裁事项\n√适用 □不适用")]


def test_a_tick_followed_by_a_denial_raises_nothing():
    assert found("重大诉讼、仲裁事项\n√适用 □不适用\n报告期内公司不存在重大诉讼。") == []


def test_a_text_with_no_stops_is_quoted_around_the_fact():
    [finding] = found(f"{'sales rose and ' * 2000}{DOUBT}{' and costs fell' * 2000}")
    assert DOUBT in finding.sentence
    assert len(finding.sentence) < 2000
