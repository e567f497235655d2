import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mdarisk.filings.filing import Status
from tests.support.us_filings import (
    AUDIT,
    CLOSING,
    ITEM_7,
    ITEM_7A,
    ITEM_8,
    LAYOUTS,
    MDA,
    NOTES,
    PAGE,
    PART_1,
    POINTER,
    TEXT,
    TITLE,
    as_cleaned,
    as_html,
    as_text,
    cover,
    discussion,
    filler,
    form,
    read,
    submission,
)

every_layout = pytest.mark.parametrize("layout", LAYOUTS)
CONTENTS = ["Item 1. Business 3", "Item 2. Properties 9", f"{ITEM_7} 12-30", f"{ITEM_7A[0]} 31", f"{ITEM_8[0]} 32"]
CAUTION = [
    "Forward-looking statements in this report are no promise, for much of what will happen is unknown to us."
] * 15
ANNUAL_REPORT = ["To Our Shareholders", *discussion("hopes"), TITLE, *MDA, *AUDIT, *NOTES]
HEADINGS = [
    [ITEM_7],
    [ITEM_7.upper()],
    [ITEM_7.capitalize()],
    [f"Item No. 7 - {TITLE}"],
    [f"ITEM 7: {TITLE}."],
    [f"Item7.{TITLE}"],
    [f"I TEM 7. {TITLE}"],
    [f"Item VII. {TITLE}"],
    [f"7. {TITLE}"],
    [f"PART II, Item 7. {TITLE}"],
    ["Item 7.", TITLE],
    ["Item 7. Management's Discussion and Analysis of", "Financial Condition and Results of Operations"],
    [f"Items 7 and 7A. {TITLE} and Quantitative and Qualitative Disclosures About Market Risk"],
    [f"Items 6 and 7. Selected Financial Data and {TITLE}"],
    ["Item 7. Management's Narrative Analysis of the Results of Operations"],
    ["Item 7. Trustee's Discussion and Analysis"],
    ["Item 7. Financial Review"],
    ["Item 7. Managment's Disscussion and Analysis"],
    [ITEM_7, TITLE.upper()],
    [TITLE],
]


def with_exhibit(item_7, exhibit, label="EX-13"):
    return read(submission(as_html(form(ITEM_7, *item_7)), [("EX-10", as_text(NOTES)), (label, as_text(exhibit))]))


@every_layout
@pytest.mark.parametrize("heading", HEADINGS, ids=lambda heading: heading[0][:30])
def test_heading_styles(layout, heading):
    assert read(layout(form(*heading, *MDA, before=CONTENTS))).text == TEXT


@every_layout
def test_heading_that_runs_into_its_text(layout):
    after = ["Item 8. Financial Statements. See the index on the last page of this report."]
    assert read(layout(form(f"{ITEM_7}. {MDA[0]}", *MDA[1:], after=after))).text == TEXT


@every_layout
@pytest.mark.parametrize("after", [ITEM_8, [], [*AUDIT, *NOTES], [*NOTES, *AUDIT]])
def test_no_item_7a(layout, after):
    assert read(layout(form(after=after))).text == TEXT


@every_layout
def test_small_business_form_has_it_as_item_6(layout):
    heading = "Item 6. Management's Discussion and Analysis or Plan of Operation"
    assert read(layout(form(heading, *MDA, after=["Item 7. Financial Statements", *NOTES]))).text == TEXT


@every_layout
def test_items_7_and_7a_stacked_over_one_answer(layout):
    body = ["Results of Operations", *MDA, "Liquidity", *MDA]
    assert TEXT in read(layout(form(ITEM_7, ITEM_7A[0], *body, after=ITEM_8))).text


@every_layout
def test_item_7a_is_not_taken_for_an_empty_item_7(layout):
    assert read(layout(form(ITEM_7))).status is Status.NO_MDA


@every_layout
def test_contents_page_is_never_the_body(layout):
    topics = [f"Sales of Kettles and Other Goods in Region {number} {number + 12}" for number in range(30)]
    contents = [*CONTENTS[:3], *topics, *CONTENTS[3:]]
    assert read(layout([*cover(), *contents, *PART_1, *ITEM_8, *CLOSING])).status is Status.NO_MDA


@every_layout
@pytest.mark.parametrize(
    "reference",
    [
        ["Item 8 of this report has the accounts on which all of these remarks are based."],
        ['Item 7A, "Quantitative and Qualitative Disclosures About Market Risk," says more of interest rates.'],
        ["The accounts on which all of these remarks are based can be found in", PAGE, f"{ITEM_8[0]}."],
        ["Read also:", "Item 1. Business", ITEM_7A[0], ITEM_8[0]],
        ["Independent Auditors' Report"],
        ["Signature"],
    ],
)
def test_references_inside_do_not_end_it(layout, reference):
    rest = discussion("lids", 12)
    assert read(layout(form(ITEM_7, *MDA, *reference, *rest))).text.endswith("\n".join(rest))


@every_layout
def test_plan_of_operation_in_item_1_is_not_it(layout):
    before = ["Item 1. Business and Plan of Operation", *discussion("plans", 30)]
    assert read(layout(form(before=before))).text == TEXT


@every_layout
@pytest.mark.parametrize(
    "answer",
    [
        [POINTER],
        ["See pages 12 through 30 of the 2020 Annual Report."],
        ["Reference is made to Exhibit 13."],
        [POINTER, *CAUTION],
        [*CAUTION, POINTER],
        [POINTER, *discussion("spouts", 80)],
    ],
)
def test_pointer_to_an_absent_document(layout, answer):
    filing = read(layout(form(ITEM_7, *answer)))
    assert (filing.status, filing.text, filing.year) == (Status.POINTER, "", 2020)


@pytest.mark.parametrize(
    "aside",
    [
        "This discussion should be read together with the financial statements on pages F-1 to F-20.",
        "For 2019 compared with 2018, see Item 7 of last year's report, which is incorporated by reference.",
        "Our MD&A and the documents incorporated by reference in it contain forward-looking statements.",
    ],
)
def test_a_short_mda_may_refer_to_other_pages(aside):
    assert read(as_html(form(ITEM_7, aside, *MDA))).text == f"{aside}\n{TEXT}"


@pytest.mark.parametrize("answer", [[POINTER], [POINTER, *CAUTION], []])
def test_pointer_is_followed_into_exhibit_13(answer):
    filing = with_exhibit(answer, ANNUAL_REPORT)
    assert (filing.text, filing.detail) == (TEXT, "Taken from EX-13.")


def test_exhibit_13_of_a_cleaned_file():
    assert read(as_cleaned(form(ITEM_7, POINTER), ANNUAL_REPORT)).text == TEXT


@pytest.mark.parametrize(
    "title",
    [
        "Financial Review",
        "MANAGEMENT'S DISCUSSION OF OPERATIONS",
        f"Quillon Kettle Corp. and Subsidiaries {TITLE}",
        "FINANCIAL REVIEW INCORPORATING                QUILLON KETTLE CORP.\nMANAGEMENT'S DISCUSSION AND ANALYSIS",
    ],
)
def test_titles_in_an_annual_report(title):
    assert with_exhibit([POINTER], [*filler("our year"), title, *MDA, *NOTES]).text.endswith(TEXT)


def test_title_that_only_the_pointer_gives():
    pointer = 'The information required by this item is under "How We Did" on pages 4-9 of the Annual Report.'
    assert with_exhibit([pointer], [*filler("our year"), "How We Did", *MDA, *AUDIT]).text == TEXT


def test_financial_review_is_taken_whole_where_the_pointer_names_it():
    pointer = 'The information required by this item is under "Financial Review" on pages 4-9 of the Annual Report.'
    text = with_exhibit([pointer], ["Financial Review", *MDA, TITLE, *discussion("lids"), *AUDIT]).text
    assert text.startswith(TEXT) and "lids" in text


def test_contents_of_an_annual_report_do_not_open_it():
    assert with_exhibit([POINTER], ["Contents", TITLE, *ANNUAL_REPORT]).text == TEXT


def test_statements_after_it_are_left_out_and_those_inside_do_not_end_it():
    statement = ["Consolidated Statements of Income", "The accompanying notes are an integral part of this statement."]
    rest = discussion("lids", 14)
    text = with_exhibit([POINTER], [TITLE, *MDA, *statement, *rest, *statement, *NOTES]).text
    assert text.startswith(TEXT) and text.endswith("\n".join(rest))


def test_exhibit_without_an_mda_is_no_answer():
    assert with_exhibit([POINTER], [*discussion("hopes"), *AUDIT, *NOTES]).status is Status.POINTER


def test_another_exhibit_is_read_only_on_the_pointers_word():
    assert with_exhibit([POINTER], ANNUAL_REPORT, "EX-99.1").status is Status.POINTER
    assert with_exhibit(["The MD&A is filed as Exhibit 99.1."], ANNUAL_REPORT, "EX-99.1").text == TEXT


@every_layout
@pytest.mark.parametrize("heading", [TITLE, ITEM_7])
@pytest.mark.parametrize("accounts", [[*AUDIT, *NOTES], NOTES, []])
def test_financial_section_after_the_signatures(layout, heading, accounts):
    pointer = "Reference is made to the Financial Section of this report."
    assert read(layout(form(ITEM_7, pointer, appendix=["FINANCIAL SECTION", heading, *MDA, *accounts]))).text == TEXT


@every_layout
def test_mention_of_the_title_in_another_item_is_not_followed(layout):
    earlier = ["Item 3. Legal Proceedings", TITLE, *discussion("lawsuits"), "Item 6. Selected Financial Data"]
    assert read(layout(form(*earlier, ITEM_7, POINTER))).status is Status.POINTER


@every_layout
def test_items_named_only_in_a_cross_reference_index(layout):
    topics = [text for topic in ("Risk Factors", "Properties", "Legal Proceedings") for text in (topic, *filler(topic))]
    index = ["Form 10-K Cross-Reference Index", "Item 1. Business", "Pages 1-3", ITEM_7, "Pages 4-9", ITEM_8[0]]
    assert read(layout([*cover(), *filler("us"), TITLE, *MDA, *topics, *AUDIT, *NOTES, *index])).text == TEXT


def test_subheading_with_an_unnumbered_items_title_does_not_end_it():
    topics = [text for topic in ("Risk Factors", "Properties", "Legal Proceedings") for text in (topic, *filler(topic))]
    body = [*MDA, "Legal Proceedings", *discussion("lids", 2)]
    assert read(as_html([*cover(), TITLE, *body, *topics, *AUDIT])).text == "\n".join(body)


@pytest.mark.parametrize(("cik", "subject"), [(1, "power"), (2, "gas"), (3, None)])
def test_each_registrant_of_a_combined_filing_gets_its_own(cik, subject):
    filers = [("TARN POWER CO", 1), ("TARN GAS CO /DE/", 2), ("TARN WATER CO", 3)]
    parts = [[f"Tarn {kind.title()} Company", TITLE, *discussion(kind), *AUDIT, *NOTES] for kind in ("power", "gas")]
    text = submission(as_html(form(ITEM_7, POINTER, appendix=[*parts[0], *parts[1]])), filers=filers)
    filing = read(text, f"20210301_10-K_edgar_data_{cik}_0000000001-21-000001.txt")
    assert (filing.firm_id, filing.text) == (str(cik), "\n".join(discussion(subject)) if subject else "")


@every_layout
@pytest.mark.parametrize("answer", [["Not applicable."], MDA[:2]])
def test_under_a_hundred_words(layout, answer):
    assert read(layout(form(ITEM_7, *answer))).status is Status.TOO_SHORT


@every_layout
def test_file_cut_off_inside_it(layout):
    filing = read(layout([*cover(), *PART_1, ITEM_7, *MDA]))
    assert filing.status is Status.NO_MDA and "cut short" in filing.detail


def test_web_page_that_holds_only_the_mda():
    assert read(as_html([ITEM_7, *MDA])).text == TEXT


@given(
    layout=st.sampled_from(LAYOUTS),
    heading=st.sampled_from(HEADINGS),
    contents=st.sampled_from([[], CONTENTS, [line.rpartition(" ")[0] for line in CONTENTS]]),
    after=st.sampled_from([[*ITEM_7A, *ITEM_8], ITEM_8, [*AUDIT, *NOTES]]),
    count=st.integers(4, 30),
    breaks=st.sets(st.integers(0, 30), max_size=4),
)
def test_any_arrangement_gives_exactly_the_mda(layout, heading, contents, after, count, breaks):
    paragraphs = discussion(count=count)
    body = [text for at, paragraph in enumerate(paragraphs) for text in ([PAGE] * (at in breaks) + [paragraph])]
    assert read(layout(form(*heading, *body, before=contents, after=after))).text == "\n".join(paragraphs)


@given(
    layout=st.sampled_from(LAYOUTS),
    parts=st.lists(st.sampled_from([CONTENTS, PART_1, [ITEM_7, POINTER], ITEM_7A, ITEM_8, AUDIT, NOTES, CLOSING])),
)
@example(layout=as_html, parts=[CONTENTS, NOTES, ITEM_7A, ITEM_8])
def test_no_arrangement_of_other_parts_is_taken_for_one(layout, parts):
    assert read(layout([*cover(), *(text for part in parts for text in part)])).status is not Status.OK


def test_a_text_with_a_paragraph_on_each_line_and_no_blank_ones():
    prose = " ".join(filler("sales", 6))
    heading = "ITEM\xa07. \t MANAGEMENT'S DISCUSSION AND ANALYSIS OF FINANCIAL CONDITION AND RESULTS OF OPERATIONS"
    filing = read("\n".join(form("Total assets rose in each of the five years shown", heading, prose, prose)))
    assert (filing.status, filing.text) == (Status.OK, f"{prose}\n{prose}")
