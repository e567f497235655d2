"""The whole firm's revenue, profit and cash flow in English prose."""

import re
from collections.abc import Iterator

from mdarisk.multisenti.embedded.result import UNSIZED, Item, Result

_ITEM = re.compile(
    r"\b(?:(?P<OTHER_PROFIT>operating (?:income|earnings|profit|loss(?:es)?)"
    r"|(?:income|earnings|loss) (?:from (?:continuing )?operations|before (?:income )?taxes))"
    r"|(?P<NET_PROFIT>net (?:income|earnings|profit|loss(?:es)?)"
    r"|(?:diluted )?(?:earnings|loss) per (?:diluted )?share|earnings)"
    r"|(?P<CASH>(?:net )?cash (?:flows? )?(?:provided by|generated (?:by|from)|from|used (?:in|by|for))"
    r" operati(?:ng activities|ons))"
    r"|(?P<REVENUE>(?:net |operating |gross )*(?:sales|revenues?)(?! per )))\b"
)
_WHOLE_FIRM = re.compile(
    r"(?:^\W*|[,:)] |\d |['’]s |\b(?:our|its|the|an?|total|consolidated|worldwide|overall|annual|year|record|company"
    r"|had|reported|recorded|generated|incurred|posted|achieved|earned|realized|delivered|suffered|on|and|while|but"
    r"|sales|revenues?|income|loss|operations|overview) )$"
)
"""What may stand before the firm's own total. The last words are those of a heading that has run into the sentence."""
_NOT_THE_YEAR_S = re.compile(
    r"\b(?:segment|division|subsidiar\w+|lines?|region|domestic\w*|international\w*|quarter|three months|excluding"
    r"|percent(?:age)? of|costs? of|adjusted|non-gaap|discontinued|compared (?:to|with)|offset|due to|gains? on"
    r"|attributable to (?:the|an?)|result of|if|included in|(?:sales|revenues?) and a net)\b"
    r"|^\W*(?:in|at) (?!addition|total|summary)(?:(?!year)[a-z &])+[,:]"
)
_GOES_ON = re.compile(
    r",? (?:was|were|of \(?\$?\(?\d|of approx|total|amounted|reached|increased|decreased|rose|grew|fell|declined"
    r"|dropped|improved|widened|narrowed|ha(?:s|ve) (?:in|de)creased|(?:attributable|available|applicable) to"
    r"|from continuing|per |(?:for|in|during) (?:the )?(?:fiscal|year|full|twelve|current|\d))"
)
_ANOTHER_MATTER = re.compile(
    r";|\b(?:due|primarily|mainly|as a result|driven|because|reflect|which|includ|while|following|after|consisted"
    r"|combined|affected|impacted|than if|(?:and|on) (?:net|our|revenues|sales|used|operating))"
)
_OF_PROFIT = re.compile(r"\b(?:net|operating) (?:income|earnings|loss)")
_PART = re.compile(r"\b(?:segment|division|quarter)\b")
_MOVE = re.compile(
    r"\b(?:(increase|rose|grew|up\b|higher|above|widened)|(improve)"
    r"|decrease|fell|decline|drop|down\b|lower|below|narrowed)"
)
_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|percent)(?! of)")
_AMOUNT = re.compile(r"(\$ ?)?\(?(\d{1,3}(?:,?\d{3})*(?:\.\d+)?)\)?(?: (thousand|million|billion))?")
_PER_SHARE = re.compile(r"(?:,? \(?or | \()\(?\$?\(?[\d.]+\)? [a-z ]{0,24}?\b(?:per|a) [a-z ]{0,30}?share\)?")
_UNITS = {None: 1, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_ROLES = {
    "now": re.compile(r"(?<!compared )\bto (?:a |an |approximately |record |net |loss |income |of )*\(?$"),
    "step": re.compile(r"(?:crease[ds]?|rose|grew|fell|declined?|improved|up|down)(?: by| of)?(?: approximately)? $"),
    "before": re.compile(r"\b(?:from(?! continuing)|compare[ds]|comparison|versus|vs|over)\b"),
}
_LISTED = re.compile(r"\)?(?: (?:in|for) (?:fiscal )?\d{4})?(?:,|,? and) \(?")
_STEP = re.compile(r",? (?:or [\d.]+ ?%,? )?(?:above|below|higher|lower|more|less|increase|decrease)")
_NAMED_AFTER = re.compile(r" (?:in |of )?(?:diluted |net |operating )*(?:loss|income|earnings|profit)")
_YEARS_LISTED = re.compile(r"\b(\d{4})(?:,|,? and) (\d{4})\b")
_LOSS, _PROFIT = re.compile(r"\b(?:loss|used)"), re.compile(r"\b(?:income|earnings|profit|provided)")


def english_results(sentence: str) -> Iterator[Result]:
    text = " ".join(sentence.lower().split())
    for match in _ITEM.finditer(text):
        lead, rest = text[: match.start()], _PER_SHARE.sub("", text[match.end() :])
        rest = _ANOTHER_MATTER.split(rest, maxsplit=1)[0]
        if match["REVENUE"]:
            rest = _OF_PROFIT.split(rest, maxsplit=1)[0]
        if not (_WHOLE_FIRM.search(lead) and _GOES_ON.match(rest)) or _NOT_THE_YEAR_S.search(lead):
            continue
        if not _PART.search(rest) and (result := _result(match, rest)):
            yield result


def _result(match: re.Match[str], rest: str) -> Result | None:
    item, is_loss = Item[str(match.lastgroup)], bool(_LOSS.search(match[0]))
    amounts = _amounts(rest, is_loss)
    now, before = amounts.get("now"), amounts.get("before")
    if now is not None and before:
        change: float | None = (now - before) / abs(before)
    else:
        change = _stated_change(rest, is_loss, amounts)
    negative = is_loss if now is None else now < 0
    if now is None and change is None:
        return None
    is_total = now is not None and "share" not in match[0] and not rest.startswith(" per ")
    return Result(item, abs(now) if now and is_total else None, change, negative)


def _amounts(rest: str, is_loss: bool) -> dict[str, float]:
    """This year's amount, last year's and the step between them, as far as they are given. A loss is below 0."""
    found: dict[str, float] = {}
    listed: list[float] = []
    end = 0
    for match in _AMOUNT.finditer(rest):
        if not (match[1] or match[3]):
            continue
        lead, end = rest[end : match.start()], match.end()
        size = float(match[2].replace(",", "")) * _UNITS[match[3]]
        named = trailing[0] if (trailing := _NAMED_AFTER.match(rest, end)) else lead
        amount = -size if _LOSS.search(named) or (is_loss and not _PROFIT.search(named)) else size
        end = trailing.end() if trailing else end
        if _STEP.match(rest, end):
            found.setdefault("step", amount)
        elif role := next((role for role, pattern in _ROLES.items() if pattern.search(lead)), None):
            found.setdefault(role, amount)
        elif not listed or _LISTED.fullmatch(lead):
            listed.append(amount)
    if (years := _YEARS_LISTED.search(rest)) and years[1] < years[2]:
        listed.reverse()
    return dict(zip(("now", "before"), listed, strict=False)) | found


def _stated_change(rest: str, is_loss: bool, amounts: dict[str, float]) -> float | None:
    if not (move := _MOVE.search(rest)):
        return None
    size = UNSIZED
    if percent := _PERCENT.search(rest):
        size = float(percent[1]) / 100
    elif amounts.get("step") and amounts.get("now"):
        step, now = abs(amounts["step"]), abs(amounts["now"])
        size = step / (abs(now - step if move[1] else now + step) or step)
    return size if move[2] or bool(move[1]) != is_loss else -size
