"""The companies that a text names, and the brands that those of the firm's own group go by."""

import re
from collections import defaultdict
from collections.abc import Iterator

from mdarisk.agents.masking.names import is_brand, place_names
from mdarisk.text import Span

LEGAL_FORM = (
    r"(?:Inc|Incorporated|Corp|Corporation|Co|Ltd|Limited|LLC|L\.?P|PLC|plc|Holdings|Group|INC|CORP|CORPORATION)"
)
CAPITALISED = r"(?!(?:The|Our|This|In|On|At|For)\b)[A-Z][\w&'’-]{0,30}+(?:,? (?:& )?[A-Z][\w&'’-]{0,30}+){0,3}?"
HAN_NAME = r"[\u4e00-\u9fff（）]"
JOINT_STOCK = "股份有限公司"

_ENGLISH = re.compile(rf"\b{CAPITALISED}(?=,? {LEGAL_FORM}\b)")
_CHINESE_FORM = re.compile(r"(?:股份)?有限(?:责任)?公司|(?:合伙企业)?[（(]有限合伙")
_RUN = re.compile(rf"{HAN_NAME}+\Z")
_LONGEST, _LONGEST_WITH_NO_PLACE = 20, 12
_NOT_IN_A_NAME = re.compile(
    r".*(?:公司|股东|关于|收购|转让|出售|处置|注销|设立|成立|新设|新增|续聘|更名为|持有的?|控股的)(?=..)"
)
_SELDOM_IN_A_NAME = re.compile(r".*[与及对向由在是了于将系从为](?=.{4})")
_MEMBER = r"(?:[子孙]|控股|参股|下属|附属|所属)(?:公司|企业)|(?:控股|全资拥有|旗下)的|旗下"
_INSTITUTION = re.compile(rf"(?:控股|全资拥有|旗下)的({HAN_NAME}{{2,4}}?(?:银行|证券|保险|信托|基金|集团))")


def companies(text: str) -> Iterator[Span]:
    """The name of any company, before its legal form."""
    yield from (match.span() for match in _ENGLISH.finditer(text))
    for form in _CHINESE_FORM.finditer(text):
        if run := _RUN.search(text, max(0, form.start() - _LONGEST), form.start()):
            yield _start_of_name(text, *run.span()), run.end()


def _start_of_name(text: str, start: int, end: int) -> int:
    """Chinese has no capitals to show where a name starts, so the words that lead up to one are cut off."""
    if lead_in := _NOT_IN_A_NAME.match(text, start, end):
        start = lead_in.end()
    place = place_names().search(text, start, end)
    lead_in = _SELDOM_IN_A_NAME.match(text, start, end)
    start = max(lead_in.end() if lead_in else start, end - _LONGEST_WITH_NO_PLACE)
    return min(start, place.start()) if place else start


def group_brands(text: str) -> list[str]:
    """Subsidiaries carry the firm's brand, and often a former one, or one that it will take.

    A brand counts if the text calls its company a subsidiary, or if several companies share it, as in a list of them.
    """
    opening = rf"(?:{place_names().pattern})({HAN_NAME}{{2}})"
    brands = re.findall(rf"(?:{_MEMBER})[：:“—]*{opening}", text)
    owners = defaultdict(set)
    for start, end in companies(text):
        if found := re.search(opening, text[start:end]):
            owners[found[1]].add(text[start + found.start() : end])
    brands += [brand for brand, names in owners.items() if len(names) > 1]
    return [*filter(is_brand, brands), *_INSTITUTION.findall(text)]
