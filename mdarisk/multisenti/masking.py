"""Hide who and when, so that a model cannot draw on what it knows of the firm's later fate."""

import re
from collections import Counter
from dataclasses import replace

from mdarisk.text import Document, han_count

_DIGITS = str.maketrans("〇○零Ｏ一二三四五六七八九０１２３４５６７８９", "00001234567890123456789")
_YEAR = re.compile(
    r"(?<![\d$¥￥])(?<!\d\.)(?:19[5-9]\d|20[0-4]\d)"
    r"(?!\d|\.(?!(?:0?[1-9]|1[0-2])(?!\d))\d|(?:\.\d+)?\s?(?:[%万亿元]|million|billion))"  # a month may follow, no unit
    r"|(?:一九|二[〇○零Ｏ]|１９|２０)[〇○零Ｏ一二三四五六七八九０-９]{2}(?=\s?年)"
)
_LEGAL_FORM = r"(?:Inc|Incorporated|Corp|Corporation|Co|Ltd|Limited|LLC|L\.?P|PLC|Holdings|Group)"
_COMPANY = (
    rf"(?!(?:The|Our|This)\b)(?:\b[A-Z][\w&'’-]*,? ){{1,4}}(?=(?:{_LEGAL_FORM}|INC|CORP|CORPORATION)\b)"
    r"|[\u4e00-\u9fff（）]{2,12}(?=股份有限公司)"
)
_TRIMMINGS = re.compile(
    rf"^(?:S?\*?ST|The )|/\w+/?$|(?:[, ]+(?:{_LEGAL_FORM}|Company)\.?)+$"
    r"|(?:集团)?股份(?:有限公司)?$|(?<=[\u4e00-\u9fff])[ＡＢAB]$",
    re.IGNORECASE,
)


def mask(document: Document) -> Document:
    """The text keeps its length, so a quotation found in it has the same place in the filing."""
    text = _mask_years(document.text, document.year)
    for pattern in (_COMPANY, *_names(document)):
        text = re.sub(pattern, lambda match: re.sub(r"\w", "X", match[0]), text)
    return replace(document, text=text)


def _mask_years(text: str, fiscal_year: int | None) -> str:
    """Y+00 is the fiscal year and Y-01 the one before, so that comparisons between years still read."""
    years = Counter(int(year.translate(_DIGITS)) for year in _YEAR.findall(text))
    base = fiscal_year or max(years, key=lambda year: (years[year], year), default=0)
    return _YEAR.sub(lambda match: f"Y{max(-99, min(int(match[0].translate(_DIGITS)) - base, 99)):+03d}", text)


def _names(document: Document) -> list[str]:
    patterns = []
    if document.firm_id and document.firm_id.isdecimal() and len(document.firm_id) >= 6:
        patterns.append(rf"(?<![\d.,]){document.firm_id}(?!\d)")
    name = (document.name or "").strip()
    for spelling in dict.fromkeys([name, core := _TRIMMINGS.sub("", _TRIMMINGS.sub("", name).strip())]):
        if han_count(spelling) >= 2:
            patterns.append(r"\s?".join(map(re.escape, "".join(spelling.split()))))
        elif len(spelling) >= 2:
            patterns.append(_capitalised(spelling.split()))
    # Firms call themselves by their first word. If the text also has it in lower case, it is an ordinary word.
    first = core.partition(" ")[0]
    if len(first) >= 3 and first.isascii() and not re.search(rf"\b{re.escape(first.lower())}\b", document.text):
        patterns.append(_capitalised([first]))
    return patterns


def _capitalised(words: list[str]) -> str:
    return r"(?<![A-Za-z])(?![a-z])(?i:" + r"\s+".join(map(re.escape, words)) + r")(?![A-Za-z])"
