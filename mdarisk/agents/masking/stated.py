"""The names and codes that a text gives its own firm."""

import re
from collections import Counter

from mdarisk.agents.masking.companies import CAPITALISED, HAN_NAME, JOINT_STOCK, LEGAL_FORM, companies, group_brands
from mdarisk.text import han_count

_MOST_CANDIDATES = 20
_QUOTED = re.compile(r"[\"“「]([^\"“”「」\n]{1,40}?)[,.]?[\"”」]")
_SELF = re.compile(
    r"(?i)(?:the )?(?:we|us|our|ours|its?|company|corporation|registrant|partnership|trust|fund|bank|group|parent)"
    r"|[本我该]?(?:公司|集团|行|银行|企业)|上市公司|母公司|发行人"
)
_QUOTED_LIST = re.compile(r"[\"“][^\"“”\n]{1,40}[\"”](?:(?:[,\s]|or\b|and\b|the\b)*[\"“][^\"“”\n]{1,40}[\"”])*")
_CHINESE_LIST = re.compile(r"[（(](?:以下|下文)?(?:简称|统称|合称|下称|称)为?[：:]?([^（()）\n]{2,60})[)）]")
_CHINESE_COMMA = re.compile(r"[、，,/“”\"「」]|或者?")
_TICKER = r"[A-Z]{1,5}(?:[.-][A-Z]{1,2})?\b"
_ANNOUNCED = [
    re.compile(pattern)
    for pattern in (
        rf"(?:NYSE|NASDAQ|Nasdaq|AMEX|OTC)[\w ]{{0,16}}: ?({_TICKER})",
        rf"(?:symbol|ticker)(?: is| of)?:? [\"“]?({_TICKER})",
        r"(?:股票代码|证券代码|股份代号|CIK)[为是：:\s“]*(\d{4,10})",
        r"(?:股票|证券|公司|股)简称(?:[为是由：:\s]|变更)+[“\"]?([*\w]{2,8})(?![\w])",
        rf"(?:更名为|变更为|原名为?|曾用名|前身[为是系])[：:“\"]*({HAN_NAME}{{2,20}}?)股份有限公司",
        rf"(?:formerly(?: known as| named)?|f/k/a|our name (?:from|to)) ({CAPITALISED}),? {LEGAL_FORM}\b",
    )
]
_RENAMED = re.compile(r"简称[^。；\n]{0,60}")


def stated_names(text: str, known: list[str]) -> list[str]:
    """Short names, former names and tickers. With no name `known`, any often-named company may be the firm."""
    names = [name for pattern in _ANNOUNCED for name in pattern.findall(text)]
    names += [name for clause in _RENAMED.findall(text) if "变更" in clause for name in _QUOTED.findall(clause)]
    names += group_brands(text)
    definitions = [(match, _QUOTED.findall(match[0])) for match in _QUOTED_LIST.finditer(text)]
    definitions += [(match, _CHINESE_COMMA.split(match[1])) for match in _CHINESE_LIST.finditer(text)]
    for match, terms in definitions:
        before = text[max(0, match.start() - 80) : match.start()]
        if any(map(_SELF.fullmatch, terms)) or _defines(before, known):
            names += terms
            names += _companies(before)[-1:] if before.endswith(("(", "(the ", "公司")) else []
    if not known:
        names += [name for name, _ in Counter(_companies(text)).most_common(_MOST_CANDIDATES)]
    return [name for name in names if name and not _SELF.fullmatch(name)]


def _defines(before: str, known: list[str]) -> bool:
    """Whether a bracket opens straight after one of the firm's names."""
    tail = _letters(before)
    return before.endswith(("(", "(the ", "公司")) and any(tail.endswith(_letters(name)) for name in known)


def _letters(text: str) -> str:
    return re.sub(rf"(?i)\W|\b(?:{LEGAL_FORM}|the)\b|股份有限公司", "", text).lower()


def _companies(text: str) -> list[str]:
    """Those that could be listed. In China, only a joint-stock company can."""
    named = ((text[start:end], end) for start, end in companies(text))
    return [name for name, end in named if not han_count(name) or text.startswith(JOINT_STOCK, end)]
