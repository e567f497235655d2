"""Give each block its page, and mark what belongs to the page rather than the text: numbers, headers and footers."""

import re
from collections import Counter
from collections.abc import Iterator

from mdarisk.filings.us.blocks import Block, Kind, is_running_text, page_break

_FOLIO = re.compile(
    r"(?:Page )?[-–—(\[ ]{0,3}(?P<series>[A-Z]{1,3} ?[-–] ?)?(?P<number>\d{1,3})[-–—)\]. ]{0,3}(?: of \d{1,3})?", re.I
)
_NUMBER_AT_EDGE = re.compile(r"^(\d{1,3}) |(?<=[ |])(\d{1,3})$")
_COUNTED_THING = re.compile(r"\(\d+\)|\d+[.)]|.*\b(?:note|table|item|figure|chart|level|tier|phase|exhibit)\b.*", re.I)
_NAVIGATION = re.compile(
    r"(?:(?:back|return) to (?:the )?)?(?:(?:table of )?contents|index|top)(?: (?:index )?to financial statements)?"
    r"|\(?continued\)?|\W?(?:this|remainder of) .{0,30}left blank\W{0,2}",
    re.I,
)
_PART_AND_ITEMS = re.compile(r"(?:part [IV]{1,3},? ?)*+(?:items? (?:\d\d?[A-C]?,? ?)++)?", re.I)
_DIGITS = re.compile(r"\d+")
_EDGE = 5
_REPEATS = 3
_LONGEST_PAGE = 20_000

Page = list[Block]


def paginate(blocks: list[Block]) -> list[Block]:
    """The same blocks with a break after every page, the last included."""
    pages = _split(blocks)
    repeats = Counter(shape for page in pages for shape in {_shape(block) for block in page[:_EDGE] + page[-_EDGE:]})
    for page in pages:
        _mark_furniture(page, repeats)
    found: list[Block] = []
    for page, number in zip(pages, _numbers(pages), strict=True):
        folio = "" if number else _lettered(page)
        for block in page:
            block.page, block.folio = number, folio
        found += [*page, page_break()]
    return found


def _split(blocks: list[Block]) -> list[Page]:
    """Where the breaks were not marked or were cleaned away, a page ends at its number."""
    folios = set(_folios_in_sequence(blocks))
    marked = sum(block.kind is Kind.PAGE_BREAK for block in blocks)
    last_blocks = folios if len(folios) > 2 * marked else set()
    pages: list[Page] = [[]]
    for index, block in enumerate(blocks):
        if block.kind is not Kind.PAGE_BREAK:
            pages[-1].append(block)
        if pages[-1] and (block.kind is Kind.PAGE_BREAK or index in last_blocks):
            pages.append([])
    return [page for page in pages if page]


def _folios_in_sequence(blocks: list[Block]) -> Iterator[int]:
    """Lines whose number counts up with its neighbours', unlike a figure left over from a table."""
    lines: dict[str, list[tuple[int, int]]] = {}
    for index, block in enumerate(blocks):
        text = block.text
        if block.kind is not Kind.TEXT or len(text) > 80:
            continue
        if (folio := _FOLIO.fullmatch(text)) and not _COUNTED_THING.fullmatch(text):
            lines.setdefault("", []).append((index, int(folio["number"])))
        elif (number := _edge_number(text)) is not None and not _COUNTED_THING.fullmatch(text):
            lines.setdefault(_shape(block), []).append((index, number))
    for shape, run in lines.items():
        for at, (index, number) in enumerate(run if not shape or len(run) >= 10 else []):
            if any(abs(other - number) in (1, 2) for _, other in run[max(0, at - 2) : at + 3]):
                yield index


def _shape(block: Block) -> str:
    return _DIGITS.sub("#", block.text[:160].lower())


def _edge_number(text: str) -> int | None:
    match = _NUMBER_AT_EDGE.search(text)
    return int(match[1] or match[2]) if match else None


def _mark_furniture(page: Page, repeats: Counter[str]) -> None:
    """Links to the contents wherever they stand, and then from the foot and the head inwards until the text begins."""
    for block in page:
        if len(block.text) < 60 and _NAVIGATION.fullmatch(block.text):
            block.kind = Kind.FURNITURE
    for edge in (page[: -_EDGE - 1 : -1], page[:_EDGE]):
        for block in edge:
            text = block.text
            if len(text) > 160 or (is_running_text(text) and text.endswith((".", ":"))):
                break
            standard = block.kind is Kind.FURNITURE or _FOLIO.fullmatch(text) or _PART_AND_ITEMS.fullmatch(text)
            if not standard and repeats[_shape(block)] < _REPEATS:
                break
            block.kind = Kind.FURNITURE


def _printed(page: Page) -> set[int]:
    """The numbers in a page's furniture that could be its own. A lettered one, such as F-7, is kept apart."""
    numbers = set()
    for text in (block.text for block in page if block.kind is Kind.FURNITURE):
        if folio := _FOLIO.fullmatch(text):
            numbers.add(None if folio["series"] else int(folio["number"]))
        elif not _COUNTED_THING.fullmatch(text):
            numbers.add(_edge_number(text))
    return {number for number in numbers if number is not None}


def _lettered(page: Page) -> str:
    folios = (_FOLIO.fullmatch(block.text) for block in page[-_EDGE:] if block.kind is Kind.FURNITURE)
    return next((f"{one['series'].rstrip('-– ')}-{one['number']}" for one in folios if one and one["series"]), "")


def _numbers(pages: list[Page]) -> Iterator[int | None]:
    """The printed numbers, which a reader can search for. Only a document with none has its pages counted."""
    offsets = [{number - index for number in _printed(page)} for index, page in enumerate(pages)]
    counted = len(pages) > 1 and not any(_FOLIO.fullmatch(page[-1].text) for page in pages) and not any(offsets)
    for index, page in enumerate(pages):
        before, after = set().union(*offsets[max(0, index - 2) : index]), set().union(*offsets[index + 1 : index + 3])
        agreed = offsets[index] & (before | after) or before & after or ({1} if counted else offsets[index])
        too_long = sum(len(block.text) for block in page) > _LONGEST_PAGE
        yield index + max(agreed) if agreed and not too_long else None
