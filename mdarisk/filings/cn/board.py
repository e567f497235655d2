"""How many directors were in office at the year's end, from the table of officers or else the report's own words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mdarisk.filings.cn.flat import Flat
from mdarisk.filings.cn.script import NUMERAL, number
from mdarisk.filings.figures import Figure
from mdarisk.sections import Section

Month = tuple[int, int]

_HEAD = re.compile("姓名.{0,40}性别|性别.{0,20}姓名")
_SEX_AND_AGE = re.compile(r"[男女](?:19\d\d(?:[年./-]\d\d?(?!\d)月?(?:\d\d?日)?)?|\d\d(?!\d))")
_END = re.compile("合计|主要工作经历|。|注[：\\d]|董事会人数")
_AFTER_THE_LAST_ROW = re.compile(f"{_END.pattern}|{NUMERAL}[、）]|情况")
_POST = re.compile(
    "(?P<other>董事长助理|董事[会局]?秘书?|董事会办|监事|经理|总裁|行长|总监|师|官|书记|负责人|核心技术|秘|助理"
    "|主[席任]|副总|顾问|人员|委员|部长|厂长|院长|总工|总会|C[A-Z]O)"
    "|(?P<director>董事(?:[会局]副?主席)?|独立?董|副董)"
)
_DATE = re.compile(r"(?<![\d,.])((?:19|20)\d\d)[年./-] ?(\d\d?)(?!\d)(?:[月./-] ?(\d\d?)(?!\d))?")
_OWN_DATES = re.compile(r"长?(?:[、兼][^\d]{2,10})?(?:任期：|现任|离任|任免)?(?:19|20)\d\d")
# A converter that reads straight across the page hands one person's post to the row above.
_DIRECTOR_TWICE = re.compile(r"董事[^会男女]*[男女].*\d[是否]?董事(?:19|20)\d\d")
_LEFT = re.compile("离任|离职|辞[职任]|[届任]满离|解聘")
_BESIDE_A_NAME = re.compile(r"(?:（[^）]*）|独立|副|非?执行|职工|代表|常务|名誉|现任|离任)+$|^[-/—无是否日\s]+")
_ENDS_A_ROW = ("报酬", "持股", "原因", "任期", "换届", "日", "是", "否")
_COUNT = rf"(\d\d?|{NUMERAL})"
_STATED = re.compile(
    rf"董事会(?:成员)?(?:目前|现|共)*(?:由|有|设)(?:董事|成员)?{_COUNT}[名位人](?:董事|成员|组成|，其中)"
    rf"|董事会(?:目前|现|共)*[有设](?:董事|成员){_COUNT}[名位人]|董事会(?:人数|成员)[：为共]{_COUNT}(?![\d至-])"
)
_BIOGRAPHIES = re.compile("主要工作经历.*?在(?:股东|其他)单位的?任职")
_OPENS_A_LIFE = re.compile("[男女]，|(?:先生|女士)[，：](?![男女])")
_PRESENT_POST = re.compile("现任本?(?:公司|行)((?:党委副?书记、)?[^、，。；]{2,14})")
_INDEPENDENTS_REQUIRED = 2003
_LONGEST_ROW = 420
_FEWEST, _MOST = 4, 21


class _Term(NamedTuple):
    """A director's time in office. `has_left` is what the table says on the day of filing."""

    person: str
    start: Month | None
    end: Month | None
    has_left: bool


def directors(section: Section, year: int | None) -> Figure | None:
    flat = Flat(section)
    head = _HEAD.search(flat.text)
    rows = _officers(flat.text, head.end()) if head else []
    count, unexplained = _in_office(list(_terms(rows)), year) if year else (0, 0)
    figure = Figure("directors", count, head and flat.page_at(head.start()), "董事、监事和高级管理人员")
    # Some tables list only those who hold shares, which independent directors seldom do.
    is_whole = any("独" in row for _, row in rows) or (year or 0) < _INDEPENDENTS_REQUIRED
    if _FEWEST <= count <= _MOST and is_whole and not unexplained:
        return figure
    for stated in filter(None, (_stated(flat), _in_biographies(flat))):
        size = stated.value or 0
        if max(count, _FEWEST) <= size <= (count + unexplained if unexplained and is_whole else _MOST):
            return stated
    if unexplained:
        return figure.failed("A board was elected after the year's end, and the table does not show who sat before.")
    return figure.failed("The table of officers cannot be read, or leaves some out.") if head else None


def _stated(flat: Flat) -> Figure | None:
    found = _STATED.search(flat.text)
    return found and Figure("directors", number(found[found.lastindex or 0]), flat.page_at(found.start()), found[0])


def _in_biographies(flat: Flat) -> Figure | None:
    """Only where every officer's biography names their present post in the usual words."""
    part = _BIOGRAPHIES.search(flat.text)
    lives = _OPENS_A_LIFE.split(part[0])[1:] if part else []
    posts = [_PRESENT_POST.search(life) for life in lives]
    if part is None or not posts or not all(posts):
        return None
    count = sum(any(one["director"] for one in _POST.finditer(post[1])) for post in posts if post)
    return Figure("directors", count, flat.page_at(part.start()), "主要工作经历")


def _officers(text: str, start: int) -> list[tuple[str, str]]:
    """Each person's name, sex and age, and their row. Nothing if rows lack posts: they are then cut wrong."""
    marks: list[re.Match[str]] = []
    while mark := _SEX_AND_AGE.search(text, start, start + _LONGEST_ROW):
        if marks and _END.search(text, start, mark.start()) and not _goes_on(text[start : mark.start()]):
            break
        marks.append(mark)
        start = mark.end()
    if not marks:
        return []
    end = _AFTER_THE_LAST_ROW.search(text, start, start + _LONGEST_ROW)
    is_post_first = bool(_POST.search(text[_row_start(text, marks[0].start()) : marks[0].start()][-12:]))
    starts = [_row_start(text, mark.start()) if is_post_first else mark.start() - 2 for mark in marks]
    spans = pairwise([*starts, end.start() if end else start + _LONGEST_ROW // 3])
    rows = [(text[first:last], mark[0]) for (first, last), mark in zip(spans, marks, strict=True)]
    posts = [_POST.search(row) for row, _ in rows]
    # A cell of several lines may start above the name, and then seems to end the row before.
    if is_post_first:
        posts = [_POST.search(row, 0, row.index(sex_and_age)) for row, sex_and_age in rows]
    may_be_directors = [post for before, post in pairwise([None, *posts]) if not before or before["director"]]
    if not all(may_be_directors) or (is_post_first and any(_DIRECTOR_TWICE.search(row) for row, _ in rows)):
        return []
    officers: list[tuple[str, str]] = []
    for (row, sex_and_age), post in zip(rows, posts, strict=True):
        name = _BESIDE_A_NAME.sub("", row[: post.start() if post and is_post_first else 2])
        is_second_post = len(name) < 2 and officers and officers[-1][0].endswith(sex_and_age)
        officers.append((officers[-1][0] if is_second_post else name[-2:] + sex_and_age, row))
    return officers


def _goes_on(between: str) -> bool:
    """Some tables have a remark in a cell, or list those who left under a heading of their own."""
    return "合计" not in between and "经历" not in between and between.count("。") < 2


def _row_start(text: str, sex: int) -> int:
    """A row's name and posts run back from the sex to the last figure of the row above, or to the table's head."""
    before = re.search(r"[^\d]{0,40}$", text[max(0, sex - 40) : sex])
    words = before[0] if before else ""
    cut = max(words.rfind(mark) + len(mark) if mark in words else 0 for mark in _ENDS_A_ROW)
    return sex - len(words) + cut


def _terms(officers: list[tuple[str, str]]) -> Iterator[_Term]:
    for person, row in officers:
        sex = next(_SEX_AND_AGE.finditer(row))
        row = row[: sex.start()] + " " + row[sex.end() :]
        posts = (post for post in _POST.finditer(row) if post["director"])
        post = next((post for post in posts if _is_a_post(post, sex.start())), None)
        if post is None:
            continue
        first = _DATE.search(row, post.end())
        following = _POST.search(row, first.end()) if first else None
        own = row[: following.start() if following else None]
        months = [_month(*found) for found in _DATE.findall(own, post.end())] + [None, None]
        says_left = bool(_LEFT.search(own[: first.start() if first else None].replace("现任", "", 1)))
        has_left = says_left and "现任" not in own[post.end() :]
        start, end = (None, months[0]) if has_left and months[1] is None else months[:2]
        if not has_left and "现任" in own:
            end = None  # A term that has run out goes on until the election.
        yield _Term(person, start, end, has_left)


def _is_a_post(post: re.Match[str], sex: int) -> bool:
    """The last row runs on into the text below. A post stands beside the sex, or has dates of its own."""
    is_beside = post.start() < sex or not re.search(r"\d", post.string[sex : post.start()])
    return is_beside or bool(_OWN_DATES.match(post.string, post.end()))


def _month(year: str, month: str, day: str) -> Month:
    """One who serves to 31 December is there at the year's end."""
    return (int(year) + 1, 0) if (month, day) == ("12", "31") else (int(year), int(month))


def _in_office(terms: list[_Term], year: int) -> tuple[int, int]:
    """How many served, and how many more joined later than can be filling a seat: they may have been re-elected.

    Where nobody is marked as gone, a term that ran out for most of the board means that the election is overdue.
    """
    year_end, filing = (year, 12), (year + 1, 5)
    ends = Counter(term.end for term in terms if term.end and not term.has_left)
    has_successors = any(term.start and (year, 1) <= term.start for term in terms) and any(
        end > year_end for end in ends
    )
    overdue = next((end for end, count in ends.most_common(1) if count > len(terms) / 2 and not has_successors), None)

    def serves(term: _Term) -> bool:
        if term.start and term.start > (year + 1, 0):
            return False
        if term.has_left:
            return bool(term.end and year_end < term.end < filing)
        return term.end is None or term.end > year_end or term.end == overdue

    serving = {term.person for term in terms if serves(term)}
    joined = {term.person for term in terms if term.start and term.start > (year + 1, 0)} - serving
    gone = {term.person for term in terms if term.end and (year, 1) <= term.end < filing and term.end != overdue}
    arrived = {term.person for term in terms if term.start and (year, 1) <= term.start <= (year + 1, 0)}
    return len(serving), max(0, len(joined) - max(len(gone) - len(arrived), len(gone & serving)))
