"""A stand-in for the fonts that a PDF names but does not embed.

pdfium skips a run of text whose glyphs have no width. On a machine without CJK fonts that is every Chinese character
or comma that was drawn on its own. A font whose only glyph is a box gives each character a width. It replaces the
machine's fonts altogether, so a report reads the same everywhere.
"""

import ctypes
from functools import cache
from struct import pack
from typing import Any

import pypdfium2.raw as pdfium

_CJK = (
    pdfium.FXFONT_GB2312_CHARSET,
    pdfium.FXFONT_CHINESEBIG5_CHARSET,
    pdfium.FXFONT_SHIFTJIS_CHARSET,
    pdfium.FXFONT_HANGEUL_CHARSET,
)


@cache
def install_stand_in() -> pdfium.FPDF_SYSFONTINFO:
    """Register the stand-in for this process. The cache keeps the callbacks alive for as long as pdfium needs them."""
    fonts = pdfium.FPDF_SYSFONTINFO(version=1)
    fonts.MapFont = type(fonts.MapFont)(_map_font)
    fonts.GetFontData = type(fonts.GetFontData)(_font_data)
    pdfium.FPDF_SetSystemFontInfo(fonts)
    return fonts


def _map_font(_fonts: Any, _weight: int, _italic: int, charset: int, *_: Any) -> int | None:
    """Any non-zero handle will do. With none, pdfium uses its built-in Latin fonts."""
    return 1 if charset in _CJK else None


def _font_data(_fonts: Any, _handle: int, table: int, buffer: Any, size: int) -> int:
    """Table 0 is the whole file. pdfium asks once for the size and once for the bytes."""
    font = b"" if table else _box_font()
    if buffer and size >= len(font):
        ctypes.memmove(buffer, font, len(font))
    return len(font)


@cache
def _box_font() -> bytes:
    """The least TrueType file that FreeType loads: every character maps to glyph 1, a box of one em."""
    bounds = (50, -100, 950, 800)
    box = pack(">h4hHH4B4h4h", 1, *bounds, 3, 0, 1, 1, 1, 1, 50, 0, 900, 0, -100, 900, 0, -900) + bytes(2)
    tables = {
        b"cmap": pack(">HHHHIHHIIIIII", 0, 1, 3, 10, 12, 13, 0, 28, 0, 1, ord("!"), 0x2FFFF, 1),
        b"glyf": box,
        b"head": pack(">IIIIHH16x4h10x", 0x10000, 0x10000, 0, 0x5F0F3CF5, 0, 1000, *bounds),
        b"hhea": pack(">Ihh26xH", 0x10000, 860, -140, 2),
        b"hmtx": pack(">HhHh", 1000, 0, 1000, 50),
        b"loca": pack(">3H", 0, 0, len(box) // 2),
        b"maxp": pack(">IHHH22x", 0x10000, 2, 4, 1),
    }
    directory, body = pack(">IH6x", 0x10000, len(tables)), b""
    for tag, table in tables.items():
        directory += pack(">4s4xII", tag, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return directory + body
