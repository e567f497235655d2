import pytest

from mdarisk.filings.filing import Status
from mdarisk.text import printed_page_at
from tests.support.us_accounts import BALANCE, CASH, INCOME, Table, accounts, as_fixed_width, as_web_page, values
from tests.support.us_filings import ITEM_7, MDA, POINTER, as_html, form, read, submission

both_layouts = pytest.mark.parametrize("layout", [as_web_page, as_fixed_width])
THOUSANDS = {
    "assets": 9000,
    "prior_assets": 7500,
    "liabilities": 10000,
    "equity": -1000,
    "current_assets": 5000,
    "current_liabilities": 2600,
    "inventory": 1500,
    "prior_short_term_debt": 300,
    "long_term_debt": 7400,
    "retained_earnings": -4000,
    "revenue": 12000,
    "prior_revenue": 14000,
    "ebit": -1100,
    "interest_expense": 400,
    "net_income": -1500,
    "depreciation": 500,
    "operating_cash": -1800,
    "prior_operating_cash": 200,
    "financing_raised": 2400,
}
EXPECTED = {name: 1000 * value for name, value in THOUSANDS.items()}
UNITLESS = [Table(table.title.rpartition("\n")[0], table.rows) for table in (BALANCE, INCOME, CASH)]


def income(rows):
    return Table(INCOME.title, rows)


def reason(text, name):
    figure = next(figure for figure in read(text).figures if figure.name == name)
    assert figure.value is None
    return figure.reason


@both_layouts
def test_statements(layout):
    found = values(layout())
    assert found.items() >= EXPECTED.items()
    assert "prior_inventory" not in found and "short_term_debt" not in found


@both_layouts
def test_the_earlier_year_may_come_first(layout):
    turned = [
        Table(table.title, "\n".join(" | ".join([label, *cells[::-1]]) for label, *cells in table.cells))
        for table in (BALANCE, INCOME, CASH)
    ]
    assert values(layout(*turned)).items() >= EXPECTED.items()


def test_unnamed_cash_flows_that_open_with_another_result_give_way_to_the_firms():
    investees = Table(CASH.title.partition("\n")[2], CASH.rows.replace("1,500", "777").replace("1,800", "1,077"))
    assert values(as_web_page(BALANCE, investees, INCOME, CASH))["operating_cash"] == -1_800_000


def test_label_and_page():
    filing = read(as_web_page())
    assert (filing.currency, filing.figures[0].label) == ("USD", "Total assets [page F-3]")
    statements = next(section for section in filing.sections if section.name == "statements")
    assert printed_page_at(statements.page_starts, statements.text.index("Total assets")) == "F-3"
    numbered = as_web_page().replace(">F-", ">4")
    assert [(one.page, one.label) for one in read(numbered).figures[:1]] == [(43, "Total assets")]


def test_statements_in_an_exhibit_of_a_filing_with_no_mda():
    text = submission(as_html(form(ITEM_7, POINTER)), [("EX-13", as_html(accounts()))])
    assert read(text).status == Status.POINTER and values(text).items() >= EXPECTED.items()


@both_layouts
def test_a_statement_over_two_pages(layout):
    assets, claims = BALANCE.rows.split("Current liabilities:")
    pages = Table(BALANCE.title, assets), Table("Quillon Kettle Corp.", "| 2020 | 2019\nCurrent liabilities:" + claims)
    assert values(layout(*pages, INCOME, CASH)).items() >= EXPECTED.items()


@both_layouts
def test_totals_with_no_labels(layout):
    bare = Table(BALANCE.title, "\n".join(" | ".join(["" if "Total" in a else a, *b]) for a, *b in BALANCE.cells))
    assert values(layout(bare, INCOME, CASH)).items() >= EXPECTED.items()


@both_layouts
def test_a_wrapped_label(layout):
    wrapped = CASH.edited("(used in) operating", "(used in)\noperating")
    assert values(layout(wrapped))["operating_cash"] == -1_800_000


@pytest.mark.parametrize(
    ("words", "unit"),
    [
        ("(Dollars in millions, shares in thousands)", 1e6),
        ("(shares in thousands, dollars in millions)", 1e6),
        ("(In millions, except shares, which are in thousands)", 1e6),
        ("(000's omitted)", 1e3),
        ("(Thousands of Dollars)", 1e3),
        ("(Expressed in US dollars)", 1),
    ],
)
def test_units(words, unit):
    assert values(as_web_page(BALANCE.edited("(in thousands, except share data)", words)))["assets"] == 9000 * unit


def test_a_unit_that_only_the_prose_shows():
    said = "Sales fell to $12.0 million, assets came to $9.0 million, and the total of our debt rose to $7.4 million."
    text = as_html(form(ITEM_7, *MDA[:1], said, *[line.replace("$", "") for line in MDA], appendix=accounts(UNITLESS)))
    assert values(text)["assets"] == 9_000_000


def test_a_stated_unit_that_the_prose_belies():
    said = "Sales fell to $12.0 billion, assets came to $9.0 billion, and the total of our debt rose to $7.4 billion."
    text = as_html(form(ITEM_7, said, *[line.replace("$", "") for line in MDA], appendix=accounts()))
    assert "unit" in reason(text, "assets")


@both_layouts
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1)])
def test_totals_since_inception_are_no_year(layout, order):
    columns = [("2020", "-", "4,000", "(4,000)"), ("2019", "-", "3,000", "(3,000)")]
    columns.append(("Inception to 2020", "500", "9,500", "(9,000)"))
    rows = zip(("", "Revenue", "Total expenses", "Net loss"), *(columns[at] for at in order), strict=True)
    found = values(layout(income("\n".join(map(" | ".join, rows)))))
    assert (found["revenue"], found["net_income"], found["prior_net_income"]) == (0, -4e6, -3e6)


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("| Successor period 2020 | Predecessor period 2020", "split"),
        ("| Six months ended 2020 | Year ended 2019", "shorter"),
        ("| Quillon 2020 | Marsh 2020", "several entities"),
    ],
)
def test_columns_that_are_not_the_year(heading, words):
    assert words in reason(as_web_page(INCOME.edited("| 2020 | 2019", heading)), "revenue")


@pytest.mark.parametrize(
    "table",
    [
        BALANCE.edited("Balance Sheets", "Balance Sheets (Parent Company Only)"),
        BALANCE.edited("Quillon Kettle Corp.", "Marsh Steel, Inc."),
        BALANCE.edited("2020 | 2019", "2018 | 2017"),
    ],
)
def test_another_entity_or_year_is_not_read(table):
    assert "assets" not in values(as_web_page(table))
    assert values(as_web_page(table.edited("9,000", "8,000"), BALANCE))["assets"] == 9_000_000


def test_sides_that_differ():
    assert "sides" in reason(as_web_page(BALANCE.edited("Total assets | $9,000", "Total assets | $9,900")), "assets")


def test_redeemable_stock_stands_between_debt_and_equity():
    table = BALANCE.edited("7,400", "6,400").edited("10,000 | 7,000", "9,000 | 7,000\nSeries A preferred | 1,000 | -")
    found = values(as_web_page(table))
    assert (found["liabilities"], found["equity"]) == (9e6, -1e6)


def test_liabilities_with_no_printed_total():
    assert values(as_web_page(BALANCE.edited("Total liabilities | 10,000 | 7,000\n", "")))["liabilities"] == 1e7


def test_a_loss_and_an_outflow_printed_without_brackets():
    shell = income("| 2020 | 2019\nExpenses:\nAudit fees | 1,500 | 1,250\nNet loss | 1,500 | 1,250")
    cash = "| 2020 | 2019\nNet loss | 1,500 | 1,250\nNet cash used in operating activities | 1,500 | 1,250"
    found = values(as_web_page(shell, Table(CASH.title, cash)))
    assert (found["revenue"], found["net_income"], found["operating_cash"]) == (0, -1.5e6, -1.5e6)


@pytest.mark.parametrize(
    "top",
    [
        "Revenues:\nProducts | 9,000 | 9,000\nResearch grants | 3,000 | 5,000\n| 12,000 | 14,000",
        "Gross sales | 13,000 | 15,000\nLess returns | 1,000 | 1,000\nNet sales | 12,000 | 14,000",
        "Premiums earned | 11,000 | 13,500\nNet investment income | 1,000 | 500\nTotal revenues | 12,000 | 14,000",
        "Operating revenues (1) | 12,000 | 14,000\nInterest income | 70 | 60",
        "Total interest income | 10,000 | 11,000\nNet interest income | 6,000 | 7,000\n"
        "Total noninterest income | 2,000 | 3,000",
    ],
)
def test_top_lines(top):
    found = values(as_web_page(INCOME.edited("Net sales | $12,000 | $14,000", top)))
    assert (found["revenue"], found["prior_revenue"]) == (12e6, 14e6)


def test_revenue_that_cannot_be_read_is_not_zero():
    assert "revenue" not in values(as_web_page(INCOME.edited("$12,000 | $14,000", "12,000[a] | 14,000[a]")))


def test_minority_interests():
    shares = (
        "\nLess: loss of noncontrolling interest | (100) | (50)\nNet loss attributable to Quillon | (1,400) | (200)"
    )
    found = values(as_web_page(income(INCOME.rows.rstrip() + shares), CASH))
    assert (found["net_income"], found["net_income_parent"]) == (-1.5e6, -1.4e6)


def test_a_bank_is_known_by_its_balance_sheet():
    rows = """| 2020 | 2019
        Loans | 8,100 | 7,100
        Allowance for loan losses | (100) | (100)
        Total assets | 8,000 | 7,000
        Total deposits | 7,200 | 6,300
        Total liabilities | 7,200 | 6,300
        Total stockholders' equity | 800 | 700"""
    text = as_web_page(Table("Statements of Financial Condition\n(in thousands)", rows))
    assert values(text).items() >= {"loans": 8.1e6, "loan_allowance": 1e5, "deposits": 7.2e6}.items()
    assert read(text).industry == "6000"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (
            "The aggregate market value of the stock held by non-affiliates, at the closing price of $2.50, was "
            "$5,000,000. There were 3,000,000 shares of common stock, $0.01 par value, outstanding.",
            {"public_float": 5e6, "shares_outstanding": 3e6, "market_value": 7.5e6},
        ),
        (
            "The aggregate market value held by nonaffiliates was about $1.2 billion. Outstanding were 1,000,000 "
            "shares of Class A stock and 250,000 shares of Class B stock.",
            {"public_float": 1.2e9, "shares_outstanding": 1.25e6},
        ),
        ("The aggregate market value held by non-affiliates was $28,500,0000.", {}),
        ("State the aggregate market value held by non-affiliates: not applicable.", {}),
    ],
)
def test_cover(words, expected):
    assert values(as_html(form(before=[words]))) == expected


def test_an_unlabelled_total_of_liabilities_under_the_heading_of_the_whole_side():
    table = BALANCE.edited("Current liabilities:", "Liabilities and Equity\nCurrent liabilities:")
    table = table.edited("Total liabilities and stockholders' equity (deficit)", "").edited("Total liabilities", "")
    assert values(as_web_page(table, INCOME, CASH)).items() >= EXPECTED.items()


def test_a_misprinted_title():
    misnamed = CASH.edited("Cash Flows", "Retained Earnings")
    assert values(as_web_page(BALANCE, INCOME, misnamed)).items() >= EXPECTED.items()


def test_a_days_number_among_the_headings():
    assert values(as_web_page(BALANCE.edited("| 2020", "| December | 31\n| 2020")))["assets"] == 9e6


def spaced_rows(table):
    return [*table.title.split("\n"), *(" ".join(cell or "-" for cell in cells).lstrip("- ") for cells in table.cells)]


def stacked_rows(table):
    head, *body = table.cells
    columns = ([cells[at] or "-" for cells in body if len(cells) > at] for at in range(3))
    rows = ("".join(f"<td>{cell}</td>" for cell in cells) for cells in (head, map("<br>".join, columns)))
    return [*table.title.split("\n"), "<table><tr>" + "<tr>".join(rows) + "</table>"]


@pytest.mark.parametrize("layout", [spaced_rows, stacked_rows])
def test_web_pages_without_a_cell_for_each_amount(layout):
    assert values(as_html(form(appendix=accounts(layout=layout)))).items() >= EXPECTED.items()


@both_layouts
@pytest.mark.parametrize(
    ("old", "new", "name", "thousands"),
    [
        ("Inventories | 1,500 |", "Inventories:\nRaw materials | 900 |\nFinished goods | 600 |", "inventory", 1500),
        ("Accounts receivable, net", "Notes and accounts receivable, less allowances", "receivables", 2300),
        ("Notes payable", "Debtor-in-possession financing", "prior_short_term_debt", 300),
        ("Notes payable", "Loan from director", "prior_short_term_debt", 300),
        ("Long-term debt", "Convertible notes, including accrued interest", "long_term_debt", 7400),
        ("Accumulated deficit", "Distributions in excess of net income", "retained_earnings", -4000),
        ("| 2020 | 2019", "| 31-Dec-20 | 31-Dec-19", "prior_assets", 7500),
        (
            "Long-term debt | 7,400 | 5,000",
            "Long-term debt | 7,000 | 4,700\nDeferred credits and other long-term obligations | 400 | 300",
            "long_term_debt",
            7000,
        ),
    ],
)
def test_other_captions_of_a_balance_sheet(layout, old, new, name, thousands):
    assert values(layout(BALANCE.edited(old, new), INCOME, CASH))[name] == 1000 * thousands


@pytest.mark.parametrize(
    "costs",
    [
        "Cost of product sales | 5,000 | 5,000\nCost of service revenues | 4,000 | 4,500",
        "Job related costs | 9,000 | 9,500\nGross profit | 3,000 | 4,500",
    ],
)
def test_cost_of_sales_is_the_whole_of_it(costs):
    statement = INCOME.edited("Cost of sales | 9,000 | 9,500", costs)
    assert values(as_web_page(BALANCE, statement, CASH))["cost_of_sales"] == 9_000_000


@pytest.mark.parametrize(
    ("row", "ebit"),
    [("Professional fees", -1_500_000), ("Interest expense, net", -1_100_000), ("Other expense, net", None)],
)
def test_ebit_with_no_operating_income_and_no_tax(row, ebit):
    rows = f"| 2020 | 2019\nRevenue | - | -\nRent expense | 1,100 | 200\n{row} | 400 | 50\nNet loss | (1,500) | (250)"
    assert values(as_web_page(BALANCE, income(rows), CASH)).get("ebit") == ebit
