"""Read one report. Its content picks the reader, whatever its name says. This is what runs in a worker."""

import gzip
import io
import re
import zlib

from mdarisk.errors import InputError
from mdarisk.files import decode
from mdarisk.filings import limits
from mdarisk.filings.filing import Filing, Refusal, Status

_PACKED_OR_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"Rar!", b"7z\xbc\xaf", b"{\\rtf")
_NOT_PLAIN_TEXT = re.compile(r"\.(x?html?|xml|md|log|py|r|do|sh|bat|toml|csv|tsv|jsonl?|ya?ml)$", re.IGNORECASE)


def read_report(report: tuple[bytes, str]) -> Filing:
    """The filing in these bytes, which have this file name. Whatever goes wrong costs only this file's row."""
    data, name = report
    try:
        if data.startswith(b"\x1f\x8b"):
            data, name = _gunzip(data), re.sub(r"(?i)\.gz$", "", name)
        return _read(data, name)
    except Refusal as refusal:
        return Filing(refusal.status, refusal.detail)
    except MemoryError:
        return Filing(Status.LOST, "The reader ran out of memory.")
    except Exception as error:
        return Filing(Status.LOST, f"The reader failed with {type(error).__name__}: {error}")


def _gunzip(data: bytes) -> bytes:
    try:
        return limits.read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)))
    except (OSError, EOFError, zlib.error) as error:
        raise Refusal(Status.UNREADABLE, f"It cannot be unpacked: {error}.") from None


def _read(data: bytes, name: str) -> Filing:
    # Each reader is imported when needed: a folder of 10-Ks never loads pdfium.
    if not data or data.isspace():
        raise Refusal(Status.EMPTY)
    if data.startswith(_PACKED_OR_OFFICE):
        raise Refusal(Status.UNREADABLE, "It is an Office file or an archive. Save it as PDF or text, or unpack it.")
    if b"%PDF-" in data[:1024] and b"<DOCUMENT>" not in data[:1024]:
        from mdarisk.filings.cn import read_pdf

        return read_pdf(data, name)
    if name.lower().endswith(".pdf"):
        raise Refusal(Status.UNREADABLE, "It is named .pdf but is no PDF. Download it again.")
    from mdarisk.filings import us

    if us.is_us_filing(data, name):
        return us.read_us(data, name)
    return _read_text(data, name)


def _read_text(data: bytes, name: str) -> Filing:
    from mdarisk.filings.cn import read_text

    try:
        text = decode(data, "It")
    except InputError as error:
        raise Refusal(Status.UNREADABLE, str(error)) from None
    return read_text(text, name, may_be_mda=not _NOT_PLAIN_TEXT.search(name))
