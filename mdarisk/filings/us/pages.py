"""Give each block its page, and mark what belongs to the page rather than the text: numbers, headers and footers."""

import re
from collections import Counter
from collections.abc import Iterator

from mdarisk.filings.us.blocks import Block, Kind, is_running_text, page_break

_FOLIO = re.compile(r"(?:Page )?[-–—(\[ ]{0,3}(?:([A-Z]{1,3}) ?[-–] ?)?(\d{1,3})[-–—)\]. ]{0,3}(?: of \d{1,3})?", re.I)
_NUMBER_AT_EDGE = re.compile(r"^(\d{1,3}) |(?<=[ |])(\d{1,3})$")
_NAVIGATION = re.compile(
    r"\(?(?:(?:back|return) to (?:the )?)?(?:(?:table of )?contents|index|top)(?: (?:index )?to financial statements)?\)?"
    r"|index to financial statements|\(?continued\)?",
    re.I,
)
_DIGITS = re.compile(r"\d+")
_EDGE = 5
_REPEATS = 3

Page = list[Block]


def paginate(blocks: list[Block]) -> list[Block]:
    """Pages go by their printed numbers, which a reader can search for. Where none are printed, they are counted."""
    pages = _split(blocks)
    repeats = Counter(shape for page in pages for shape in {_shape(block) for block in page[:_EDGE] + page[-_EDGE:]})
    printed = [_strip(page, repeats) for page in pages]
    found: list[Block] = []
    for page, number in zip(pages, _numbers(printed), strict=True):
        for block in page:
            block.page = number
            if len(block.text) < 60 and _NAVIGATION.fullmatch(block.text):
                block.kind = Kind.FURNITURE
        found += [*page, page_break()]
    return found


def _split(blocks: list[Block]) -> list[Page]:
    """Where the breaks were not marked or were cleaned away, a page ends at its number."""
    folios = list(_folios_in_sequence(blocks))
    marked = sum(block.kind is Kind.PAGE_BREAK for block in blocks)
    last_blocks = set(folios) if len(folios) > 2 * marked else set()
    pages: list[Page] = [[]]
    for index, block in enumerate(blocks):
        if block.kind is not Kind.PAGE_BREAK:
            pages[-1].append(block)
        if pages[-1] and (block.kind is Kind.PAGE_BREAK or index in last_blocks):
            pages.append([])
    return [page for page in pages if page]


def _folios_in_sequence(blocks: list[Block]) -> Iterator[int]:
    """Lone numbers that count up with their neighbours, unlike a figure left over from a table."""
    lone = [
        (index, int(match[2]))
        for index, block in enumerate(blocks)
        if block.kind is Kind.TEXT and (match := _FOLIO.fullmatch(block.text))
    ]
    for at, (index, number) in enumerate(lone):
        before, after = lone[max(0, at - 3) : at], lone[at + 1 : at + 4]
        if any(other == number - 1 for _, other in before) or any(other == number + 1 for _, other in after):
            yield index


def _shape(block: Block) -> str:
    return _DIGITS.sub("#", block.text[:160].lower())


def _strip(page: Page, repeats: Counter[str]) -> int | None:
    """Mark furniture from the foot and the head inwards, and return the page's printed number."""
    alone, in_line = [], []
    for edge in (page[: -_EDGE - 1 : -1], page[:_EDGE]):
        for block in edge:
            if folio := _FOLIO.fullmatch(block.text):
                alone += [] if folio[1] else [int(folio[2])]
            elif repeats[_shape(block)] >= _REPEATS and not _is_sentence(block.text):
                if number := _NUMBER_AT_EDGE.search(block.text):
                    in_line.append(int(number[1] or number[2]))
            elif not _NAVIGATION.fullmatch(block.text):
                break
            block.kind = Kind.FURNITURE
    return next(iter(alone + in_line), None)


def _is_sentence(text: str) -> bool:
    return len(text) > 160 or (is_running_text(text) and text.endswith((".", ":")))


def _numbers(printed: list[int | None]) -> list[int | None]:
    """A printed number is believed if a nearby page agrees with it. Pages without one count on from the last."""
    if len(printed) == 1:
        return [None]
    offsets = [None if number is None else number - index for index, number in enumerate(printed)]
    believed = {
        index: offset
        for index, offset in enumerate(offsets)
        if offset is not None and offsets[max(0, index - 2) : index + 3].count(offset) > 1
    }
    offset = next(iter(believed.values()), 1)
    numbers: list[int | None] = []
    for index in range(len(printed)):
        offset = believed.get(index, offset)
        numbers.append(index + offset if index + offset > 0 else None)
    return numbers
