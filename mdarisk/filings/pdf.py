"""The lines of a PDF, read a page at a time so that the pages after the MD&A cost nothing."""

import re
from collections.abc import Iterator
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from mdarisk.filings import limits
from mdarisk.filings.filing import Refusal, Status
from mdarisk.filings.fonts import install_stand_in
from mdarisk.filings.lines import Line, tidy

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_HAN = re.compile(r"[\u4e00-\u9fff]")


def open_pdf(data: bytes) -> pypdfium2.PdfDocument:
    install_stand_in()
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise Refusal(Status.ENCRYPTED, "The PDF needs a password.") from None
        raise Refusal(Status.UNREADABLE, "The PDF is damaged or cut short. Download it again.") from None
    if (pages := len(document)) > limits.MAX_PAGES:
        document.close()
        raise Refusal(Status.TOO_LARGE, f"It has {pages:,} pages, and the limit is {limits.MAX_PAGES:,}.")
    return document


def pdf_pages(document: pypdfium2.PdfDocument) -> Iterator[list[Line]]:
    """Each page's lines, in the order in which they were drawn: that keeps columns and table cells apart."""
    for index in range(len(document)):
        try:
            with closing(document[index]) as page:
                lines = _mend(_lines(page, index + 1))
        except pypdfium2.PdfiumError:
            lines = []
        yield lines


def bookmarks(document: pypdfium2.PdfDocument) -> Iterator[tuple[str, int]]:
    """The title and page of each top-level bookmark."""
    for bookmark in document.get_toc():
        destination = bookmark.get_dest()
        if bookmark.level == 0 and destination and (index := destination.get_index()) is not None:
            yield tidy(bookmark.get_title()), index + 1


def _lines(page: pypdfium2.PdfPage, number: int) -> Iterator[Line]:
    textpage = page.get_textpage()
    text = textpage.get_text_range()
    handle, rotation, rect = textpage.raw, page.get_rotation(), pdfium.FS_RECTF()
    aligned = len(text) == textpage.count_chars()

    def box(at: int) -> tuple[float, float, float]:
        """The left, right and foot of a character, as the reader sees the page."""
        pdfium.FPDFText_GetLooseCharBox(
            handle, at if aligned else pdfium.FPDFText_GetCharIndexFromTextIndex(handle, at), rect
        )
        if rotation == 0:
            return rect.left, rect.right, -rect.bottom
        if rotation == 90:
            return rect.bottom, rect.top, rect.right
        return (-rect.right, -rect.left, rect.top) if rotation == 180 else (-rect.top, -rect.bottom, -rect.left)

    for found in _LINE.finditer(text):
        if line := tidy(found[0]):
            start, end = found.span()
            first = box(start)
            han = _HAN.search(text, start, end)
            left, right, foot = box(han.start()) if han and han.start() > start else first
            size = max((right - left) * (1 if han else 2), 1)
            yield Line(line, number, first[0], box(end - 1)[1], foot - size, size)


def _mend(pieces: Iterator[Line]) -> list[Line]:
    """Join the pieces of a line that was drawn in several goes, and drop a line that was drawn twice to look bold."""
    lines: list[Line] = []
    for piece in pieces:
        for at in range(len(lines) - 1, max(len(lines) - 4, -1), -1):
            line = lines[at]
            if abs((line.top or 0) - (piece.top or 0)) > line.size / 2:
                continue
            if line.text == piece.text and abs(line.left - piece.left) < line.size / 2:
                break
            if abs(piece.left - line.right) < line.size / 5:
                lines[at] = line._replace(text=line.text + piece.text, right=piece.right)
                break
        else:
            lines.append(piece)
    return lines
