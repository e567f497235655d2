"""The whole firm's revenue, profit and cash flow in Chinese prose."""

import re
from collections.abc import Iterator

from mdarisk.multisenti.embedded.result import UNSIZED, Item, Result

_ITEM = re.compile(
    r"(?P<REVENUE>主?营业?[务总]?收入|销售收入|营收|总收入)"
    r"|(?P<NET_PROFIT>(?:归属?于?[^，。；]{0,16}?|扣[除非][^，。；]{0,12}?)?(?:净利润|净亏损)|(?<![补计扣])亏损|扭亏)"
    r"|(?P<OTHER_PROFIT>利润总额|营业利润(?!率)|税前利润)"
    r"|(?P<CASH>经营(?:活动|性)(?:产生)?的?净?现金净?流量?(?:净额)?)"
)
_FILLER = (
    r"(?:[\d年月\-—~至、.()（）]|报告期内?|[本全当]年度?|本期|年度|度|累计|合计|共计?|实现了?|完成|取得|合并|报表|口径|整体|总体"
    r"|的|[较与]|经审计|经营性?|仅|已|再度|连续|业绩|首次|出现|发生|重大|大幅度?|较大|巨额|严重|仍然?|持续|继续|成功|由盈转为?|最终|其中[：:]?(?=归))*"
)
_FIRM = r"(?:(?<![子该分])(?<!有限)(?<!控股)(?<!参股)公司|本行|我行|集团)"
_ADVERBS = r"(?:(?!业务|产品|板块|地区|市场|项目|分部|公司|旗下|下属)\w){1,6}(?:实现|出现|发生)"
_NAMED = re.compile(rf"{_FIRM}(?:{_ADVERBS})?{_FILLER}$")
_UNNAMED = re.compile(_FILLER)
_UNIT_OF_FIRM = re.compile(r"该公司|子公司|注册资本|有限(?:责任)?公司(?!审计)")
_CLAUSE_END = re.compile(r"[，；。：;]|,(?!\d)")
_CLAUSE = r"(?:[^，；。;,]|,(?=\d))*"
_SEQUEL = r"[，,](?:本期)?(?:同比|[较比与增降减]|[上去]年|下[降滑]|上[升涨]|实现扭亏|扭亏|由盈|亏损)"
_STATEMENT = re.compile(f"{_CLAUSE}(?:{_SEQUEL}{_CLAUSE})*")
_AMOUNT = re.compile(
    r"[为达到约是了的：人民币总金额]*([-−－]|亏损|负)?(\d[\d,]*(?:\.\d+)?)(亿|千万|百万|万|千)?(?:元|(?<=[万亿]))"
)
_CAUSE = re.compile(r"主要|由于|导致")
_LAST_YEAR = re.compile(r"[上去]年(?:同期|度)?")
_UNITS = {None: 1, "千": 1e3, "万": 1e4, "百万": 1e6, "千万": 1e7, "亿": 1e8}
_MOVE = re.compile(r"(增[长加幅亏]|上[升涨]|提[高升]|扩大|新高|翻番)|下[降滑跌]|减[少幅亏]|降[低幅]|回落|收窄|缩[小减]")
_PERCENT = re.compile(r"([-−－])?(\d[\d,]*(?:\.\d+)?)([%％倍])")
_NO_STATEMENT = re.compile(r"的|比[重例]|中|占|率|增速|增长点|企业|子公司|合同|门店")


def chinese_results(before: str, sentence: str, length: int) -> Iterator[Result]:
    """The results that begin in a sentence's first `length` characters. `before` is its paragraph up to there."""
    earlier = "".join(before.split())
    text = earlier + "".join(sentence.split())
    limit = len(earlier) + len("".join(sentence[:length].split()))
    is_whole_firm, end = True, 0
    for match in _ITEM.finditer(text):
        if match.start() >= limit:
            return
        lead = _CLAUSE_END.split(text[: match.start()])[-1]
        if _UNIT_OF_FIRM.search(text, end, match.start()) or not _UNNAMED.fullmatch(lead):
            is_whole_firm = False
        if _NAMED.search(lead) or match[0].startswith("归"):
            is_whole_firm = True
        end = match.end()
        if is_whole_firm and match.start() >= len(earlier) and (result := _result(match, lead)):
            yield result


def _result(match: re.Match[str], lead: str) -> Result | None:
    statement = _STATEMENT.match(match.string, match.end())
    rest = _CAUSE.split(statement[0], maxsplit=1)[0] if statement else ""
    if _NO_STATEMENT.match(rest) or lead.endswith("占"):
        return None
    is_loss, now = "亏损" in match[0], _amount(rest, 0)
    if now and is_loss:
        now = -abs(now)
    item, amount = Item[str(match.lastgroup)], abs(now) if now else None
    if "扭亏" in match[0] + rest:
        return Result(item, amount, 1.0)
    if "转亏" in lead + match[0] + rest:
        return Result(item, amount, -1.0, negative=True)
    negative = is_loss or (now or 0) < 0 or rest.startswith(("为负", "亏损"))
    change = _change(rest, now, is_loss)
    if amount is None and change is None and not negative:
        return None
    return Result(item, amount, change, negative, in_passing=lead.startswith(("较", "与")))


def _amount(text: str, at: int) -> float | None:
    if not (figure := _AMOUNT.match(text, at)):
        return None
    size = float(figure[2].replace(",", "")) * _UNITS[figure[3]]
    return -size if figure[1] else size


def _change(rest: str, now: float | None, is_loss: bool) -> float | None:
    last_year = _LAST_YEAR.search(rest)
    if now and last_year and (before := _amount(rest, last_year.end())):
        return (now - before) / abs(before)
    if not (move := _MOVE.search(rest)):
        return None
    percent = _PERCENT.search(rest, move.end())
    rose = bool(move[1]) and not (percent and percent[1])
    of_a_loss = is_loss or "亏" in rest[: move.end()]
    sign = 1 if rose != of_a_loss else -1
    if percent:
        return sign * float(percent[2].replace(",", "")) / (1 if percent[3] == "倍" else 100)
    if now and (step := _amount(rest, move.end())):
        return sign * abs(step / (now - sign * abs(step) or step))
    return sign * UNSIZED * (3 if "大幅" in rest else 1)
