import pytest

from mdarisk.text import Document, format_page_starts
from tests.support.us_filings import ITEM_7, MDA, PAGE, TEXT, as_cleaned, as_html, as_sgml, discussion, form, read

SENTENCE = "Our lenders agreed to wait until the spring for the money that we owe to them under the loan."


def between(layout, *paragraphs):
    """The lines that these paragraphs become, in the middle of an MD&A."""
    lines = read(layout(form(ITEM_7, *MDA, *paragraphs, MDA[0]))).text.split("\n")
    assert lines[: len(MDA)] == MDA and lines[-1] == MDA[0]
    return lines[len(MDA) : -1]


def table(*rows):
    return "<table>" + "".join("<tr>" + "".join(f"<td><p>{cell}</p>" for cell in row) for row in rows) + "</table>"


def paged(footer, header=()):
    pages = [[paragraph, footer.format(number), PAGE, *header] for number, paragraph in enumerate(MDA, 21)]
    return form(ITEM_7, *(text for page in pages for text in page))


def test_html_table_of_figures_goes_but_its_note_stays():
    rows = [["", "2020", "2019"], ["Net sales", "$", "1,204", "(17", ")"], ["Costs:"], ["(1)", SENTENCE]]
    assert between(as_html, table(*rows)) == [f"(1) {SENTENCE}"]


@pytest.mark.parametrize("bullet", ["&#149;", "&bull;", "<font face=Wingdings>l</font>", "-"])
def test_bullets_laid_out_in_a_table(bullet):
    assert between(as_html, table(["", bullet, SENTENCE], ["", bullet, "lower rent."])) == [
        f"• {SENTENCE}",
        "• lower rent.",
    ]


def test_prose_and_headings_laid_out_in_tables():
    page = f"<table><tr><td><p>{MDA[0]}<p>{MDA[1]}{table(['Sales', '12', '13'])}<p>{MDA[2]}</table>"
    heading = table(["Item&nbsp;7.", ITEM_7.removeprefix("Item 7. ")])
    assert read(as_html(form(heading, page, *MDA[3:]))).text == TEXT


def test_inline_markup_joins_words_and_hidden_text_is_dropped():
    markup = (
        "<div><span>Cash f</span><b>ell</b> to $<ix:nonFraction name='x'>4.2</ix:nonFraction>&#160;million"
        "<!-- <p>draft --> at R&amp;D&#146;s request.<script>alert(1)</script></div>"
    )
    assert between(as_html, markup) == ["Cash fell to $4.2 million at R&D’s request."]


def test_html_with_a_tag_for_each_line():
    lines = ["Our lenders agreed to wait until the spring for the money that", "we owe to them under the", "loan."]
    assert between(as_html, *lines) == [SENTENCE]


def test_fixed_width_text_inside_html():
    assert read(f"<html><pre>{as_sgml(form()).partition('<TEXT>')[2]}</pre></html>").text == TEXT


def test_fixed_width_table_goes():
    rows = "<TABLE>\n<S>   <C>   <C>\n             2020     2019\nNet sales...  $ 1,204  $ 1,100\n- -----\n</TABLE>"
    assert between(as_sgml, rows) == []


def test_justified_and_indented_paragraphs():
    text = (
        "LIQUIDITY\n"
        "     Our  long-term  debt  rose  to  $4.0  million,  or  12%  of our  long-\n"
        "term capital,  in the year.\n"
        "     We  repaid  none of it.\n"
    )
    assert between(as_sgml, text) == [
        "LIQUIDITY",
        "Our long-term debt rose to $4.0 million, or 12% of our long-term capital, in the year.",
        "We repaid none of it.",
    ]


@pytest.mark.parametrize("layout", [as_html, as_sgml])
def test_paragraph_split_by_a_page_break(layout):
    first, second = SENTENCE.split(" money ")
    assert between(layout, first, "- 14 -", PAGE, "Table of Contents", f"money {second}") == [SENTENCE]


def test_sentence_split_by_a_chart():
    first, second = SENTENCE.split(" money ")
    chart = ["[CHART HERE]", "DEBT BY YEAR", "Debt        12      13\nCash        4      5"]
    assert between(as_sgml, first, *chart, f"money {second}") == [SENTENCE]


def test_cleaned_text_gets_its_apostrophes_back():
    assert between(as_cleaned, "The Company's MD A is short.") == ["The Company's MD&A is short."]


@pytest.mark.parametrize("layout", [as_html, as_sgml])
@pytest.mark.parametrize("footer", ["{}", "- {} -", "Page {}", "Quillon Kettle Corp. | 2020 Form 10-K | {}"])
@pytest.mark.parametrize("header", [[], ["PART II", "Item 7"], [f"{ITEM_7} (continued)"], ["Quillon Kettle Corp."]])
def test_furniture_goes_and_quotations_get_the_printed_page(layout, footer, header):
    filing = read(layout(paged(footer, header)))
    assert (filing.text, filing.first_page, filing.last_page) == (TEXT, 21, 28)
    document = Document(filing.text, "en", page_starts=format_page_starts(filing.page_starts))
    assert document.page_at(filing.text.index(MDA[3])) == 24


def test_cleaned_text_keeps_its_page_numbers_without_breaks():
    filing = read(as_cleaned(paged("{}")))
    assert (filing.text, filing.first_page, filing.last_page) == (TEXT, 21, 28)


def test_pages_without_numbers_are_counted():
    filing = read(as_html(form(PAGE, ITEM_7, *MDA, PAGE, *discussion("lids"))))
    assert (filing.first_page, filing.last_page) == (2, 3)


@pytest.mark.parametrize("paragraphs", [form(), paged("F-{}")])
def test_no_page_is_made_up(paragraphs):
    filing = read(as_html(paragraphs))
    assert (filing.text, filing.first_page, filing.page_starts) == (TEXT, None, ())
