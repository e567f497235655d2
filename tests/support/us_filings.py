"""Made-up US filings. A document is a list of paragraphs, which each layout writes out in its own way."""

import html
import textwrap

from mdarisk.filings.us import is_us_filing, read_us

TITLE = "Management's Discussion and Analysis of Financial Condition and Results of Operations"
ITEM_7 = f"Item 7. {TITLE}"
PAGE = "<PAGE>"


def discussion(subject="kettles", count=8):
    return [
        f"Sales of {subject} in region {number} increased {number + 2}% to ${number + 10}.5 million, because the "
        f"dealers there ordered early and the new factory was able to ship what they had ordered."
        for number in range(count)
    ]


def filler(subject, count=4):
    return [
        f"This paragraph is about {subject}, and it goes on for long enough that a reader would take it for part "
        f"{number} of an ordinary section of the report rather than for a heading."
        for number in range(count)
    ]


MDA = discussion()
TEXT = "\n".join(MDA)
POINTER = "The information required by this item is incorporated by reference to the Annual Report to Shareholders."
AUDIT = ["Report of Independent Auditors", "We have audited the accompanying balance sheets of the Company."]
NOTES = ["Notes to Consolidated Financial Statements", *discussion("leases", 14)]
ITEM_7A = ["Item 7A. Quantitative and Qualitative Disclosures About Market Risk", *filler("interest rates")]
ITEM_8 = ["Item 8. Financial Statements and Supplementary Data", *filler("the accounts")]
CLOSING = [
    "Item 9. Changes in and Disagreements with Accountants",
    "None.",
    "SIGNATURES",
    "Pursuant to the requirements of the Exchange Act, the registrant has duly caused this report to be signed.",
]
PART_1 = ["Item 1. Business", *filler("the business", 12), "Item 2. Properties", *filler("the factory", 12)]


def cover(form="10-K", ended="December 31, 2020"):
    return [
        "SECURITIES AND EXCHANGE COMMISSION",
        "Washington, D.C. 20549",
        f"FORM {form}",
        f"For the fiscal year ended {ended}",
        "Quillon Kettle Corp.",
        "(Exact name of registrant as specified in its charter)",
        "12-3456789",
        "(I.R.S. Employer Identification No.)",
    ]


def form(*item_7, before=(), after=(*ITEM_7A, *ITEM_8), appendix=()):
    return [*cover(), *before, *PART_1, *(item_7 or [ITEM_7, *MDA]), *after, *CLOSING, *appendix]


def as_html(paragraphs):
    """A paragraph that starts with a tag is markup already."""
    marked = ('<hr style="page-break-after:always">' if text == PAGE else text for text in paragraphs)
    body = "\n".join(text if text.startswith("<") else f"<p>{html.escape(text)}</p>" for text in marked)
    return f"<html><body>{body}</body></html>"


def as_text(paragraphs):
    """A paragraph with a line break in it is laid out already."""
    return "\n\n".join(text if "\n" in text else textwrap.fill(text, 78) for text in paragraphs) + "\n"


def header(kind="10-K", period="20201231", filed="20210301", filers=(("QUILLON KETTLE CORP", 4242),)):
    companies = "".join(
        f"FILER:\n\tCOMPANY CONFORMED NAME:\t{name}\n\tCENTRAL INDEX KEY:\t{cik:010}\n"
        "\tSTANDARD INDUSTRIAL CLASSIFICATION:\tHOUSEHOLD APPLIANCES [3630]\n"
        for name, cik in filers
    )
    dates = f"CONFORMED PERIOD OF REPORT:\t{period}\nFILED AS OF DATE:\t{filed}\n"
    return f"<SEC-HEADER>\nCONFORMED SUBMISSION TYPE:\t{kind}\n{dates}{companies}</SEC-HEADER>\n"


def submission(main, exhibits=(), kind="10-K", **facts):
    documents = "".join(
        f"<DOCUMENT>\n<TYPE>{label}\n<TEXT>\n{body}\n</TEXT>\n</DOCUMENT>\n"
        for label, body in [(kind, main), *exhibits]
    )
    return f"<SEC-DOCUMENT>\n{header(kind, **facts)}{documents}</SEC-DOCUMENT>\n"


def as_sgml(paragraphs):
    return submission(as_text(paragraphs))


def as_cleaned(paragraphs, exhibit=()):
    """As Loughran and McDonald leave HTML: tags and entities become spaces, and lines break anywhere."""

    def blanked(texts):
        return "      ".join(textwrap.fill(text.replace("'", " "), 150) for text in texts if text != PAGE)

    tail = f"\n<EX-13>\n 2\n ex13.htm\n\n{blanked(exhibit)}\n</EX-13>\n" if exhibit else "\n"
    return (
        f"<Header>\n<FileStats>\n</FileStats>\n{header()}</Header>\n\n10-K\n 1\n k.htm\n\n{blanked(paragraphs)}{tail}"
    )


LAYOUTS = [as_html, as_text, as_sgml, as_cleaned]


def read(text, name="report.txt"):
    assert is_us_filing(text.encode(), name)
    return read_us(text.encode(), name)
