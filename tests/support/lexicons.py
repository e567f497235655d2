"""Small made-up editions of the lexicons that are not ours to ship."""

import tempfile
from contextlib import contextmanager

import pytest

from mdarisk.measures.lexicons.lexicon import Lexicon, tidy
from mdarisk.measures.lexicons.library import store

LM = {
    "negative": "loss losses decline declined weak adverse default defaulted doubt impairment deteriorated failed",
    "positive": "gain gains improve improved strong profitable achieved success successful favorable",
    "uncertainty": "may could uncertain risk approximately",
    "litigious": "lawsuit court plaintiff",
}
JIANG = {
    "negative": "亏损 下滑 下降 困难 恶化 逾期 风险 低迷 不利 资金链紧张",
    "positive": "增长 提升 改善 盈利 良好 突破 稳健 领先 稳中向好",
}


def install_made_up_lexicons():
    """Put `lm` and `jiang` in the current MDARISK_HOME."""
    for name, language, lists in (("lm", "en", LM), ("jiang", "zh", JIANG)):
        categories = tidy({category: words.split() for category, words in lists.items()})
        store(Lexicon(name, categories, [language], "made up for tests", "tests"))


@contextmanager
def made_up_lexicons():
    """A home folder of its own that holds them, so that no other test finds them there."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, pytest.MonkeyPatch.context() as patch:
        patch.setenv("MDARISK_HOME", home)
        install_made_up_lexicons()
        yield
