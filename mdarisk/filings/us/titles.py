"""The words of headings: item numbers, the names of an annual report's parts, and the wording that opens them."""

import re
from enum import Enum, auto

LONGEST_TITLE = 200


class Role(Enum):
    MDA = auto()
    REVIEW = auto()  # what an annual report to shareholders may call its MD&A
    ITEM = auto()  # any other numbered item
    TOPIC = auto()  # an item's title without its number, which may also head a part of an MD&A
    SCHEDULE = auto()  # a statement or table of the kind that follows an MD&A, but that an MD&A may also discuss
    FOOTER = auto()  # the line under a financial statement
    OTHER = auto()  # another part of the report: the notes, management's or the auditor's report, a letter
    ATTESTATION = auto()  # the auditor's or the signatories' own words, which no MD&A contains


_NUMBER = r"(?:\d{1,2}|VI{1,3})(?: ?\(?[A-C]\b\)?|\.[A-C]\b)?"
ITEM = re.compile(
    r"(?:PART I[IV]{0,2}\b[-–—.,:| ]{0,4})?"
    r"(?:I ?T ?E ?M ?S?[.:]? ?(?:No\.? ?|Number |# ?)?"
    r"|(?=[78]A?\. (?:Management\W{0,2}s? Disc|Quantit|Financial Stat)))"
    rf"(?P<number>{_NUMBER})(?!\d)"
    rf"(?P<more>(?:\.? ?(?:, and|,|and|&|/|through|[-–]) ?(?:Item )?{_NUMBER}(?!\w)){{0,4}})[-–—.:)|_ ]*+",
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
_TITLE = re.compile(rf"(?:(?:{'|'.join(_TITLE_WORDS.split())})\b[-–—'’`,&/ ]*+){{1,40}}+", re.I)
_FIRM = re.compile(
    r".{0,60}?\b(?:inc|corp|corporation|co|company|llc|l\.?p|ltd|(?:19|20)\d\d annual report)\b\W{0,3}"
    r"(?:and (?:\w+ )?subsidiar(?:y|ies)(?: companies)?)?",
    re.I,
)

# These match a title's letters alone, since spacing, case and punctuation vary without end.
_NAMES = {
    Role.OTHER: (
        r"notesto.{0,60}financialstatements.{0,60}",
        r"indextoconsolidatedfinancialstatements.{0,30}",
        r"(?:consolidated)?financialstatementsandsupplementa(?:ry|l).{0,12}",
        r"reports?of.{0,30}independent(?:registered|public|certified|account|audit).*",
        r"independent(?:registered|public|certified|auditor|accountant).{0,30}report.*",
        r"reportof(?:the)?(?:company)?management.{0,60}|managements?(?:annual)?report(?:on.{0,60})?",
        r"(?:management|statement|report|respons).{0,30}(?:ibilit(?:y|ies)for.{0,15}financial.{0,50}|responsibility)",
        r"(?:dear|(?:letter)?to)(?:our|the)?(?:fellow)?(?:share|stock)(?:holder|owner).{0,40}",
    ),
    Role.MDA: (
        r"(?:combined|financialreview.{0,15})?(?:management|trustee)s?(?:financial|narrative){0,2}"
        r"(?:discussions?|analysis|review)(?:(?:and|of|analysis|overview|continued|mda).*)?",
        r"discussionandanalysisof(?:financialcondition|results).*|mda",
    ),
    Role.REVIEW: (
        r"(?:operatingand)?financial(?:review|discussion|analysis|commentary)(?:andanalysis|continued)?",
        r"(?:review|analysis)of(?:resultsof)?operationsandfinancial.{0,12}",
    ),
    Role.SCHEDULE: (
        r"(?:consolidated|combined)?(?:statements?of.{4,90}|balancesheet.{0,40}|financialstatements)",
        r"(?:consolidated|combined)?(?:income|earnings|cashflows?)statements?",
        r"(?:summaryof)?selected(?:consolidated|quarterly)?financial(?:data|information).{0,40}",
        r"(?:five|six|ten|eleven)year.{0,60}|quarterly(?:financial|results|data|information).{0,40}",
        r"(?:boardof)?directors(?:and.{0,20})?|(?:corporate|shareholders?|stockholders?|investor)information",
        r"(?:common)?stock(?:price|market|data|information).{0,30}|marketprice.{0,90}|signatures|partiii",
    ),
    Role.TOPIC: (
        r"riskfactors|properties|legalproceedings|(?:disclosure)?controlsandprocedures|otherkeyinformation",
        r"marketfor(?:the|our)?(?:registrant|common|compan).*|(?:informationaboutour)?executiveofficers.{0,20}",
        r"quantitativeandqualitativedisclosures?aboutmarketrisk.{0,30}|changesinanddisagreements.*",
    ),
}
_ROLES = re.compile("|".join(f"(?P<{role.name}>{'|'.join(names)})" for role, names in _NAMES.items()))
_NAMED_MDA = re.compile(r"manag.{0,20}(?:discus|analys)|mda")
_LIKE_MDA = re.compile(r"discus|analys|plans?ofoperation|resultsofoperation|financialreview|narrative")
_NEIGHBOUR = re.compile(r"selected|reserved|qua[ln]|(?:consolidated)?financialstatements")

# Where a heading is a picture, or is not one that we know, the standard wording still gives a part away.
_WORDING = re.compile(
    r"(?P<ATTESTATION>We have audited |In our opinion, the (?:accompanying|consolidated).{0,600}present fairly"
    r"|(?:SIGNATURES? )?(?:Pursuant to the requirements of|In accordance with) .{0,120}duly (?:caused|authorized))"
    r"|(?P<OTHER>(?:note [1A]|\(?1)\W{1,4}(?:summary of )?significant accounting policies\W{0,2}$)"
    r"|(?P<FOOTER>(?:The )?(?:accompanying )?notes .{0,80}are an integral part|See (?:accompanying )?notes.{0,50}$)",
    re.I,
)


def letters(text: str) -> str:
    return re.sub(r"[^a-z]+", "", text.lower().replace(" & ", "and"))


def role_of_name(text: str) -> Role | None:
    """The part of a report that this title names, with or without the firm's name before it."""
    known = _ROLES.fullmatch(letters(text))
    if not known and (firm := _FIRM.match(text)):
        known = _ROLES.fullmatch(letters(text[firm.end() :]))
    return Role[str(known.lastgroup)] if known else None


def role_of_wording(text: str) -> Role | None:
    known = _WORDING.match(text)
    return Role[str(known.lastgroup)] if known else None


def read_item(item: re.Match[str], title: str) -> tuple[Role, float]:
    """An item's role and number, with 7.1 for 7A. The title outweighs the number, which filers mistype."""
    label = re.sub(r"\W", "", item["number"].upper())
    digits = label.rstrip("ABC")
    number = (_ROMAN.get(digits) or int(digits)) + (0 if label == digits else (ord(label[-1]) - 64) / 10)
    name = letters(title)[:90]
    if item["more"] and number <= 7 and _NAMED_MDA.search(name):
        return Role.MDA, 7
    if _NAMED_MDA.match(name) or (number in (6, 7) and _LIKE_MDA.search(name[:60]) and not _NEIGHBOUR.match(name)):
        return Role.MDA, number
    return Role.ITEM, 7.1 if number == 7 and name.startswith("qua") else number


def after_known_words(title: str) -> str:
    known = _TITLE.match(title)
    return title[known.end() :] if known else title


def after_title(text: str) -> str:
    """What follows an item's number and title in a block that they open, where a heading runs into its text."""
    item = ITEM.match(text)
    text = text[item.end() :] if item else text
    title = text[: len(text) - len(after_known_words(text))]
    sentence = re.search(r"(?<= )(?:The|Certain|In|On|An?) (?:[a-z]|Company|$)", title)
    return text[sentence.start() if sentence else len(title) :].lstrip("-–—.: ")


def is_title(text: str) -> bool:
    """Whether a block holds nothing but an item's number or the words that titles are made of."""
    return len(text) < LONGEST_TITLE and not re.sub(r"\(.{0,12}\)|\W", "", after_title(text))
