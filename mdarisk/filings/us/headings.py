"""Recognise the headings that open and close an MD&A, and tell them from cross-references and contents lines."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from mdarisk.filings.us.blocks import Block, Kind, is_dangling, is_finished, is_running_text, prose_words


class Role(Enum):
    MDA = auto()
    REVIEW = auto()  # what annual reports to shareholders may call their MD&A
    ITEM = auto()  # any other numbered item
    TOPIC = auto()  # an item's title without its number, which may also head a part of an MD&A
    AUDIT = auto()  # never inside an MD&A: the auditor's report and the signatures
    OTHER = auto()  # another part of an annual report: the notes, management's report, the letter to shareholders
    FOOTER = auto()  # the line under a financial statement
    SCHEDULE = auto()  # a statement or table of the kind that follows an MD&A, but that an MD&A may also discuss


@dataclass(frozen=True, slots=True)
class Heading:
    """`item` is 7.0 for Item 7 and 7.1 for Item 7A. `listed` marks a line that ends in a page number."""

    index: int
    role: Role
    item: float | None = None
    listed: bool = False


_NUMBER = r"(?:\d{1,2}|VI{1,3})(?: ?\(?[A-C]\b\)?|\.[A-C]\b)?"
_ITEM = re.compile(
    r"(?:PART I[IV]{0,2}\b[-–—.,:| ]{0,4})?(?:I ?T ?E ?M ?S?[.:]? ?(?:No\.? ?|Number |# ?)?|(?=[78]A?\. [MQF]))"
    rf"(?P<number>{_NUMBER})(?!\d)(?:\.? ?(?:, and|,|and|&|/|through|[-–]) ?(?:Item )?{_NUMBER}(?!\w)){{0,4}}[-–—.:)|_ ]*+",
    re.I,
)
_ROMAN = {"VI": 6, "VII": 7, "VIII": 8}
_TITLE_WORDS = """
    a about accountant accountants accounting an analyses analysis and beneficial business capital cash certain changes
    combined comments common company compensation condition conditions consolidated cont continued controls corporate d
    data directors disagreements disclosure disclosures discussion discussions equity executive exhibits factors fees
    financial flows governance in information legal liquidity management managements market matters md narrative of
    officers on operating operation operations or other owners ownership plan plans position procedures proceedings
    properties qualitative quantitative registrant regarding related relationships reserved resources result results
    review risk risks s schedules security selected services statement statements stockholder supplemental supplementary
    the transactions trustee with
"""
_TITLE = re.compile(rf"(?:(?:{'|'.join(_TITLE_WORDS.split())})\b[-–—'’`,&/ ]*+)*+", re.I)
_NOT_LETTERS = re.compile(r"[^a-z]+")
_PAGE_AT_END = re.compile(r"(?:[ .]|^)(?:[A-Z]{1,2}-)?\d{1,3}\Z")
_MDA_WORDS = re.compile("discus|analys|^mda|plans?ofoperation|resultsofoperation|financialreview|narrative")

# Matched against a title's letters alone, since spacing, case and punctuation vary without end.
_UNNUMBERED = {
    Role.AUDIT: r"(?:reports?of(?:[a-z]{0,30})independent(?:registered|public|certified|account|audit)"
    r"|independent(?:registered|public|certified|auditor|accountant)[a-z]{0,30}(?:report|opinion)|auditorsreport)[a-z]*"
    r"|signatures?",
    Role.OTHER: r"notesto[a-z]{0,60}financialstatements[a-z]{0,60}|indextoconsolidatedfinancialstatements[a-z]{0,30}"
    r"|(?:dear|(?:letter)?to)(?:our|the)?(?:fellow)?(?:share|stock)(?:holder|owner)s?[a-z]{0,40}"
    r"|(?:consolidated)?financialstatementsandsupplementa(?:ry|l)[a-z]{0,12}"
    r"|reportof(?:the)?(?:company)?management[a-z]{0,60}|managements?(?:annual)?report(?:on[a-z]{0,60})?"
    r"|[a-z]{0,30}(?:responsibilit(?:y|ies)for(?:the)?(?:consolidated)?financial[a-z]{0,50}|(?:financial|managements?)responsibility)",
    Role.MDA: r"(?:combined)?(?:managements?|trustees?)(?:financial|narrative){0,2}(?:discussions?|analysis|review)"
    r"(?:(?:and|of|analysis|overview|continued|mda)[a-z]*)?"
    r"|(?:financialreview)(?:and)?managements?discussion[a-z]*|discussionandanalysisof(?:financialcon|results)[a-z]*|mda",
    Role.REVIEW: r"(?:operatingand)?financial(?:review|discussion|analysis|commentary)(?:andanalysis|continued)?"
    r"|(?:review|analysis)of(?:operations|resultsofoperations)andfinancial[a-z]{0,12}",
    Role.SCHEDULE: r"(?:consolidated|combined)?(?:statements?of[a-z]{4,90}|balancesheets?[a-z]{0,40}"
    r"|(?:income|earnings|cashflows?)statements?)|(?:consolidated)?financialstatements"
    r"|[a-z]{0,30}selected(?:consolidated|quarterly)?financial(?:data|information)[a-z]{0,20}"
    r"|(?:five|six|ten|eleven)year[a-z]{0,40}|quarterly(?:financial|results|data|information)[a-z]{0,40}"
    r"|(?:boardof)?directors(?:and[a-z]{0,20})?|(?:corporate|shareholders?|stockholders?|investor)information"
    r"|(?:common)?stock(?:price|market|data|information)[a-z]{0,30}|market(?:price|for)[a-z]{0,90}",
    Role.TOPIC: r"riskfactors|properties|legalproceedings|(?:disclosure)?controlsandprocedures|otherkeyinformation"
    r"|marketfor(?:the|our)?(?:registrant|common)[a-z]*|(?:informationaboutour)?executiveofficers[a-z]{0,20}"
    r"|quantitativeandqualitativedisclosures?aboutmarketrisks?|changesinanddisagreements[a-z]*|partiii",
}
_ROLES = re.compile("|".join(f"(?P<{role.name}>{pattern})" for role, pattern in _UNNUMBERED.items()))
# Where headings are pictures, or are set in two columns, the standard wording still gives a section away.
_WORDING = re.compile(
    r"(?P<AUDIT>We have audited the (?:accompanying|consolidated)|In our opinion, the (?:accompanying|consolidated)"
    r"(?=.{0,600}present fairly))"
    r"|(?P<OTHER>(?:note [1A]|\(?1)\W{1,4}(?:summary of )?significant accounting policies)"
    r"|(?P<FOOTER>(?:The )?(?:accompanying )?notes .{0,80}are an integral part|\(?See (?:accompanying )?notes.{0,50}$)",
    re.I,
)
_LONGEST_TITLE = 200


def find(blocks: list[Block]) -> list[Heading]:
    return [heading for index, block in enumerate(blocks) if block.text and (heading := _heading(blocks, index))]


def after_title(text: str) -> str:
    """What follows the MD&A's number and title in a block that they open, where the heading runs into the text."""
    item = _ITEM.match(text)
    rest = text[item.end() :] if item else text
    title = _TITLE.match(rest)
    assert title is not None
    rest = rest[len(re.sub(r"\b(?:The|An?|In|On|Certain)\b[^A-Z]*\Z|(?<= )The .*", "", title[0])) :]
    return rest.lstrip("-–—.: ")


def is_title(text: str) -> bool:
    """Whether a block holds nothing but an item's number or the words that titles are made of."""
    return len(text) < _LONGEST_TITLE and not re.sub(r"\(.{0,12}\)|\W", "", after_title(text))


def _heading(blocks: list[Block], index: int) -> Heading | None:
    text = blocks[index].text
    if item := _ITEM.match(text):
        return _numbered(blocks, index, item)
    if wording := _WORDING.match(text):
        return Heading(index, Role[str(wording.lastgroup)])
    if len(text) > _LONGEST_TITLE or (text[0].islower() and not text.islower()):
        return None
    known = _ROLES.fullmatch(_letters(text))
    if not known and len(text) < 30 and blocks[index].kind is not Kind.TABLE:
        known = _ROLES.fullmatch(_letters(text + blocks[index + 1].text[:_LONGEST_TITLE]))
        text = f"{text} {blocks[index + 1].text}"
        if _ROLES.fullmatch(_letters(blocks[index + 1].text)):
            return None
    if not known or (is_running_text(text) and not is_title(text)) or _continues_sentence(blocks, index):
        return None
    return Heading(index, Role[str(known.lastgroup)], listed=_is_listed(blocks, index))


def _numbered(blocks: list[Block], index: int, item: re.Match[str]) -> Heading | None:
    title = blocks[index].text[item.end() : item.end() + 2 * _LONGEST_TITLE]
    if (
        not title
        and blocks[index].kind is Kind.FURNITURE
        and is_running_text(blocks[index + 1].text[:80])
        and not is_title(blocks[index + 1].text)
    ):
        return None
    for block in blocks[index + 1 : index + 4]:
        if len(title) < 20 and not _ITEM.match(block.text) and not (title and is_running_text(block.text)):
            title = f"{title} {block.text[: 2 * _LONGEST_TITLE]}".lstrip("-–—.: ")
    if _is_reference(title) or _continues_sentence(blocks, index):
        return None
    role = Role.MDA if _MDA_WORDS.search(_letters(title)[:70]) else Role.ITEM
    number = _item_number(item["number"])
    if role is Role.MDA and number % 1 and not _letters(title).startswith("manage"):
        role = Role.ITEM
    return Heading(index, role, number, _is_listed(blocks, index))


def _item_number(label: str) -> float:
    label = re.sub(r"\W", "", label.upper())
    digits = label.rstrip("ABC")
    return (_ROMAN.get(digits) or int(digits)) + (0 if label == digits else (ord(label[-1]) - 64) / 10)


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text.lower().replace(" & ", "and"))


def _is_reference(title: str) -> bool:
    """A reference quotes the title or goes on in small letters: 'Item 8, Financial Statements, of this report'."""
    known = _TITLE.match(title)
    assert known is not None
    rest = title[known.end() :]
    if title.startswith((",", '"', "“", "of ", "and ", "in ")) or rest.lstrip(".").startswith(('"', "”")):
        return True
    return rest[:1].islower() and (is_running_text(title) or is_finished(title))


def _continues_sentence(blocks: list[Block], index: int) -> bool:
    for block in reversed(blocks[max(0, index - 8) : index]):
        if block.kind is Kind.TABLE:
            return False
        if block.kind is Kind.TEXT:
            return is_dangling(block.text) and is_running_text(block.text) and not blocks[index].text.isupper()
    return False


def _is_listed(blocks: list[Block], index: int) -> bool:
    block, below = blocks[index : index + 2]
    if block.kind is Kind.FURNITURE or len(block.text) > _LONGEST_TITLE or _ITEM.fullmatch(block.text):
        return False
    if block.kind is Kind.TABLE and not any(map(prose_words, blocks[index + 1 : index + 12])):
        return True
    return bool(_PAGE_AT_END.search(block.text[-8:]) or (below.kind is Kind.TEXT and _PAGE_AT_END.match(below.text)))
