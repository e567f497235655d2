"""The events among an A-share firm's announcements, by their titles."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from mdarisk.filings.fetch.events import Event


class Announcement(NamedTuple):
    day: date
    title: str
    short_name: str
    url: str


class Kind(NamedTuple):
    """`words` are searched for, and a title of this kind holds one of them."""

    outcome: str
    type: str
    words: tuple[str, ...]


PENALTY = Kind("Misconduct", "penalty", ("处罚",))
LETTER = Kind("InquiryLetter", "inquiry", ("问询函",))
# A title that names two is of the first.
KINDS = (
    PENALTY,
    Kind("Misconduct", "censure", ("谴责", "通报批评", "纪律处分")),
    Kind("Misconduct", "warning", ("警示函", "监管措施", "责令改正", "监管谈话", "监管警示", "监管函")),
    Kind("Investigation", "investigation", ("立案", "调查通知")),
    LETTER,
)
# Firms have had to announce their cases since the disclosure rules of 2007, and letters were public by 2015.
SINCE = {"Misconduct": "2007-02-01", "Investigation": "2007-02-01", "InquiryLetter": "2015-01-01"}

_NO_NEW_EVENT = re.compile(
    "回复|答复|回函|复函|说明(?:$|的?公告|\\()|(?:核查|法律|独立|专项|的)意见|核查报告|"  # replies
    "进展|后续|整改(?:报告|情况|方案|措施|计划|完成|结果)|更正(?:公告|后|版)|"  # follow-ups
    "补充(?:披露|说明|的?公告)|取消|"
    "关于关注|关注公告|受托管理|债权代理|"  # a rating agency or a bond trustee repeats the firm's news
    "(?:事先|预先|处罚)告知|听证|拟(?:对|被|给予)|可能被(?!实施|暂停|终止)|复议|第.{1,3}次风险提示|"  # not yet
    "结案(?:通知|告知)|撤销(?!.*风险警示)|解除|终止调查|不予|免[予于除]|"  # cleared
    "近[五三53]年|未被|未受|不存在|是否|制度|办法|非本公司|非因公司|个人原因"  # routine
)
# The review of an offering, and the board's own letter to its controller after a jump in the price.
_ROUTINE_LETTER = re.compile("(?<!事后)审核问询|审核中心|轮问询|申请文件|异常波动|异动")
_OTHER_AUTHORITY = re.compile(
    "法院|诉讼|仲裁|纠纷|起诉|受理|执行|破产|重整|公安|检察|刑事|侦查|监察|监委|纪委|留置|"
    "税务|环保|环境|海关|市场监[督管]|应急|安监|消防|药监|药品|外汇|银保监|银监|保监|金融监[督管]|人民银行|"
    "财政[局厅]|安全生产|能源局|商务部|发改委|发展和改革|垄断|倾销|补贴|337|国土|自然资源|住建|交易商协会"
)
_SECURITIES = re.compile("证监|证券监督|证券监管|交易所|[深上北]交所|财政部|市场禁入")
_BEFORE_A_PENALTY = re.compile("立案(?:调查|告知|通知)|调查通知|事先告知")
_OTHER_PARTY = re.compile(
    "股东|控制人|实控人|一致行动|董事(?!会)|独董|监事(?!会)|高管|人员|经理|总裁|总监|秘书|董秘|负责人|责任人|当事人|"
    "先生|女士|[子孙分]公司|参股|下属|联营|关联|标的|交易对|会计师|审计机构|保荐|评估|顾问|客户"
)
_SUBJECT = re.compile("(.*?)(?:再次|近日)?(?:收到|接到|受到|被|因|涉嫌)")
_OBJECT = re.compile("对(.+?)(?:采取|给予|予以|出具|作出|进行|实施|立案|的)")
_THE_FIRM = re.compile("(?:本|我|上市)?(?:公司|行|司)|.*股份有限公司")
_SAME_LETTER = timedelta(days=60)
_LONGEST_CASE = timedelta(days=5 * 365)


def events_among(announcements: Iterable[Announcement]) -> Iterator[Event]:
    """One firm's events, with each title read in the light of the earlier ones.

    A letter is followed by delays, the reply and the advisers' opinions, and the first of them stands for all. A
    penalty that names no authority is the securities regulator's only after a case, or else it is for a fire or a leak.
    """
    last_letter = last_case = date.min
    for one in sorted(announcements):
        kind = kind_of(one.title, one.short_name)
        if _BEFORE_A_PENALTY.search(one.title) and not _is_outside_securities_law(one.title):
            last_case = one.day
        is_repeated = kind is LETTER and one.day - last_letter <= _SAME_LETTER
        is_unexplained = kind is PENALTY and one.day - last_case > _LONGEST_CASE and not _SECURITIES.search(one.title)
        if kind is LETTER:
            last_letter = one.day
        if kind and not is_repeated and not is_unexplained:
            yield Event(kind.outcome, one.day.isoformat(), kind.type, one.title, one.url)


def kind_of(title: str, short_name: str = "") -> Kind | None:
    """None for a progress notice, another party's case, and a case outside securities law.

    A reply is all that most firms publish of an inquiry letter, so it counts as the letter.
    """
    title = re.sub(r"[\s《》<>〈〉“”\"]", "", unicodedata.normalize("NFKC", title))
    kind = next((kind for kind in KINDS if any(word in title for word in kind.words)), None)
    if LETTER.words[0] in title and (kind is LETTER or _NO_NEW_EVENT.search(title)):
        return None if _ROUTINE_LETTER.search(title) else LETTER
    if kind is None or _NO_NEW_EVENT.search(title) or _is_outside_securities_law(title):
        return None
    # A warning that the case may end in delisting comes with its first notice, and then every month.
    if "风险提示" in title and not re.search("收到|接到|暨", title):
        return None
    return kind if _is_the_firm_s(_without_name(title, short_name)) else None


def _is_outside_securities_law(title: str) -> bool:
    return bool(_OTHER_AUTHORITY.search(title)) and not _SECURITIES.search(title)


def _without_name(title: str, short_name: str) -> str:
    """Under ST a short name is cut to make room, as 青岚精密 is to ST青岚, and a title may still give it whole."""
    short_name = re.sub(r"\s|[AB]$", "", unicodedata.normalize("NFKC", short_name))
    if not (name := re.sub(r"^S?\*?ST", "", short_name)):
        return title
    rest = "" if name == short_name else "(?:(?!集团|控股|投资)[\u4e00-\u9fff]{1,2})??"
    return re.sub(rf"(?:\*?ST)?{re.escape(name)}{rest}(?=[及和与、:]|关于|收到|被|采取|给予|予以|出具)", "公司", title)


def _is_the_firm_s(title: str) -> bool:
    issuer, about, matter = title.partition("关于")
    if not about:
        issuer, matter = "", title.rpartition(":")[2]
    if _OTHER_PARTY.search(issuer):
        return False
    subject, named = _SUBJECT.match(matter), _OBJECT.search(matter)
    if subject and subject[1]:
        return _names_the_firm(subject[1])
    return _names_the_firm(named[1]) if named else not _OTHER_PARTY.search(matter)


def _names_the_firm(parties: str) -> bool:
    return any(
        _THE_FIRM.fullmatch(party) and not _OTHER_PARTY.search(party) for party in re.split("以及|[及和与、,]", parties)
    )
