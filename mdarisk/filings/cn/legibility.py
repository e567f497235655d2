"""Tell text from a scan, and from the nonsense that a font without a character map gives."""

import re
from collections.abc import Sequence

from mdarisk.filings.filing import Refusal, Status
from mdarisk.filings.lines import Line
from mdarisk.text import han_count

_UNMAPPED = re.compile(
    r"\(cid:\d+\)|[\ue000-\uf8ff\ufffd\u0080-\u00a0\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02af\u0400-\u1fff]|锟斤拷"
)
# These make up a fifth of a report's Chinese, and next to none of a wrongly mapped one's.
_COMMON_HAN = re.compile("[的公司年和业業产產及在为為本期资資有元务務理发發行金额額收入一不]")
_COMMON_ENGLISH = re.compile(r"\b(?:the|of|and|to|in|our|we|for|is|was|were|by|as)\b", re.IGNORECASE)
_CHARACTERS_A_PAGE = 40
_LOST_SHARE = 0.3
_LEAST_PROSE, _LEAST_UNPUNCTUATED = 0.2, 0.65


def is_english(text: str) -> bool:
    return len(_COMMON_ENGLISH.findall(text)) * 100 > len(text) > 10 * han_count(text)


def is_garbled(text: str) -> bool:
    han = han_count(text)
    if len(_UNMAPPED.findall(text)) > max(10, han / 4):
        return not is_english(text)
    if han <= 100 or (common := len(_COMMON_HAN.findall(text)) / han) >= 0.02:
        return False
    # A table of products has few common characters too, but its others are in everyday use.
    everyday = han_count(text.encode("gb2312", errors="ignore").decode("gb2312")) / han
    return everyday < 0.6 or (common == 0 and han > 500)


def check_legible(pages: Sequence[Sequence[Line]], what: str, lost_share: float = _LOST_SHARE) -> int:
    """How many pages cannot be read. If they are many, refuse: the rest would pass for the whole."""
    texts = ["".join(line.text for line in page) for page in pages]
    garbled = sum(is_garbled(text) or _is_symbols(text) for text in texts)
    blank = sum(len(text) < _CHARACTERS_A_PAGE for text in texts)
    if garbled > lost_share * len(pages) / 2:
        where = f"{garbled} of the {len(pages)} pages of {what}" if len(pages) > 1 else what
        raise Refusal(Status.GARBLED, f"The fonts or the encoding give nonsense in {where}. Run OCR on the PDF.")
    if blank > max(lost_share * len(pages), 2) or not any(texts):
        raise Refusal(Status.SCAN, f"{blank} of the {len(pages)} pages of {what} have no text. Run OCR on the PDF.")
    return garbled + blank


def _is_symbols(text: str) -> bool:
    """Glyph numbers read as ASCII."""
    return len(text) > 200 and len(re.findall(r'[!"#$&*+;<=>?@\[\\\]^`{}~]', text)) > max(
        len(text) / 8, han_count(text)
    )


def check_joined(text: str, lines: Sequence[Line]) -> None:
    """Refuse if little of a chapter came out as prose. Its tables alone never cost that much."""
    least = _LEAST_PROSE if "。" in text else _LEAST_UNPUNCTUATED
    if han_count(text) + 100 < least * han_count("".join(line.text for line in lines)):
        raise Refusal(Status.GARBLED, "The chapter's lines do not join up into sentences.")
