import random

import pytest

from tests.filings.made_up import Text, both, lines, paragraphs, read_pdf, read_txt, table, whole

HEADS = "项目 | 附注 | 2021年12月31日 | 2020年12月31日"
BALANCE = f"""合并资产负债表
单位：元 币种：人民币
{HEADS}
流动资产：
货币资金 | 七、1 | 1,500.00 | 1,400.00
应收账款 | 5 | 2,000.00 | 1,600.00
存货
流动资产合计 | | 3,500.00 | 3,000.00
商誉 | 27 | | 2,000.00
非流动
资产合计 | | 6,500.00 | 6,000.00
资产总计 | | 10,000.00 | 9,000.00
短期借款 | | 1,200.00 |
一年内到期的非流动负债 | | 1,300.00 | 1,100.00
流动负债合计 | | 4,000.00 | 3,800.00
负债合计 | | 6,000.00 | 5,500.00
归属于母公司所有者权益
（或股东权益）合计 | | 3,000.00 | 2,400.00
少数股东权益 | | 1,000.00 | 1,100.00
所有者权益（或股东权益）合计 | | 4,000.00 | 3,500.00
负债和所有者权益总计 | | 10,000.00 | 9,000.00"""
PARENTS = f"母公司资产负债表\n单位：元\n{HEADS}\n货币资金 | | 1,111.00 | 1,222.00\n资产总计 | | 7,000.00 | 7,100.00"
INCOME = """合并利润表
单位：元
项目 | 附注 | 本期发生额 | 上期发生额
一、营业总收入 | | 8,400.00 | 7,300.00
其中：营业收入 | 61 | 8,000.00 | 7,000.00
其中：营业成本 | 61 | 5,000.00 | 4,000.00
财务费用 | | 1,100.00 | 1,050.00
四、利润总额（亏损总额以“－”号 | | -2,000.00 | 1,900.00
填列）
五、净利润（净亏损以“－”号填列） | | -2,100.00 | 1,700.00
1.持续经营净利润 | | -2,900.00 | 1,700.00
1.归属于母公司股东的净利润 | | -1,000.00 | 1,500.00"""
CASH = """合并现金流量表
单位：元
项目 | | 2021年度 | 2020年度
销售商品收到的现金 | | 7,700.00 | 6,600.00
经营活动产生的现金流
量净额 | | -1,234.00 | 2,345.00"""
HEADLINES = """六、主要会计数据和财务指标
项目 | 2021年 | 2020年 | 本年比上年增减 | 2019年
营业收入（元） | 8,000.00 | 7,000.00 | 14.29% | 6,000.00
归属于上市公司股东的净利润（元） | -1,000.00 | 1,500.00 | -166.67% | 1,400.00
归属于上市公司股东的扣除非经常性损益的
净利润（元） | -2,200.00 | 1,300.00 | -269.23% | 1,200.00
总资产（元） | 10,000.00 | 9,000.00 | 11.11% | 8,000.00
八、分季度主要财务指标
单位：元
项目 | 第一季度 | 第二季度 | 第三季度 | 第四季度
营业收入 | 1,000.00 | 1,500.00 | 2,000.00 | 3,500.00
九、非经常性损益项目及金额
项目 | 2021年金额 | 2020年金额
政府补助 | 1,200.00 | 1,100.00
合计 | 1,200.00 | 1,100.00"""


def figures(*statements, headlines=None, read=read_pdf):
    chapters = {"highlights": [table(headlines)]} if headlines else {}
    pages = [table(one) if isinstance(one, str) else one for one in statements]
    return {figure.name: figure for figure in whole(read, accounts=pages, **chapters).figures}


def values(found, *names):
    return [found[name].value if name in found else "absent" for name in names]


@both
def test_the_groups_figures_are_read_with_page_and_label(read):
    found = figures(PARENTS, BALANCE, INCOME, CASH, headlines=HEADLINES, read=read)
    assert values(found, "assets", "prior_assets", "cash", "receivables") == [10_000, 9_000, 1_500, 2_000]
    assert values(found, "equity", "equity_parent", "inventory") == [4_000, 3_000, 0]
    assert values(found, "revenue", "prior_revenue", "net_income", "net_income_parent") == [
        8_000,
        7_000,
        -2_100,
        -1_000,
    ]
    assert values(found, "operating_cash", "recurring_income", "non_recurring") == [-1_234, -2_200, 1_200]
    assert values(found, "revenue_q1", "revenue_q4", "loans") == [1_000, 3_500, "absent"]
    assert (found["operating_cash"].page, found["operating_cash"].label) == (14, "经营活动产生的现金流量净额")


def test_a_text_with_its_cells_out_of_order_keeps_only_what_it_prints_twice():
    def read(*cells):
        sheet = ["合并资产负债表", "单位：元", "项目", "2021年12月31日", "2020年12月31日", *cells]
        totals = ["流动资产合计", "4,600.00", "4,050.00", "资产总计", "10,000.00", "9,000.00"]
        return figures(lines("\n".join([*sheet, *totals])), headlines=HEADLINES, read=read_txt)

    cash, receivables, inventory = ["1,500.00", "1,400.00"], ["2,000.00", "1,600.00"], ["1,100.00", "1,050.00"]
    by_rows = read("货币资金", *cash, "应收账款", *receivables, "存货", *inventory)
    assert values(by_rows, "assets", "cash", "inventory") == [10_000, 1_500, 1_100]
    labels_last = read("货币资金", *cash, *receivables, *inventory, "应收账款", "存货")
    assert values(labels_last, "assets", "cash", "inventory") == [10_000, None, None]
    assert "out of order" in labels_last["inventory"].reason


def test_quarters_whose_heads_are_mixed_up_are_left_out():
    mixed = HEADLINES.replace("第一季度 | 第二季度 | 第三季度 | 第四季度", "第四季度 | 第一季度 | 第二季度 | 第三季度")
    assert values(figures(INCOME, headlines=mixed, read=read_txt), "revenue", "revenue_q4") == [8_000, "absent"]


def test_a_lone_amount_is_placed_by_its_column_and_in_plain_text_is_not_guessed():
    names = ("goodwill", "prior_goodwill", "short_term_debt", "prior_short_term_debt")
    assert values(figures(BALANCE), *names) == [0, 2_000, 2_500, 1_100]
    found = figures(BALANCE, read=read_txt)
    assert values(found, *names) == [None] * 4
    assert "which column" in found["goodwill"].reason


@pytest.mark.parametrize(
    ("unit", "scale", "currency"),
    [
        ("单位：千元 币种：人民币", 1e3, "CNY"),
        ("编制单位：三元机械股份有限公司 金额单位：人民币万元", 1e4, "CNY"),
        ("(除特别注明外，金额单位均为人民币百万元)", 1e6, "CNY"),
        ("（除另有标明外，所有金额均以人民币千元列示）", 1e3, "CNY"),
        ("单位：千元 币种：美元", 1e3, "USD"),
    ],
)
def test_amounts_are_in_whole_units(unit, scale, currency):
    filing = whole(accounts=[table(BALANCE.replace("单位：元 币种：人民币", unit))])
    assert (filing.figures[0].value, filing.currency) == (10_000 * scale, currency)


def test_a_unit_that_is_not_stated_comes_from_the_headlines_or_is_missing():
    bare = BALANCE.replace("单位：元 币种：人民币\n", "")
    assert figures(bare, headlines=HEADLINES.replace("（元）", "（万元）"))["liabilities"].value == 6e7
    assert figures(bare)["liabilities"].reason == "The statement does not state its unit."


@pytest.mark.parametrize(
    "wrong",
    [
        BALANCE.replace("单位：元", "单位：万元"),
        BALANCE.replace(HEADS, "项目 | 附注 | 年初数 | 年末数"),
        PARENTS.replace("母公司", ""),
    ],
    ids=["unit", "column", "entity"],
)
def test_a_statement_that_the_headlines_contradict_gives_nothing(wrong):
    found = figures(wrong, INCOME, headlines=HEADLINES)
    assert values(found, "assets", "cash", "revenue") == [None, None, 8_000]
    assert "headline" in found["cash"].reason


def test_without_statements_the_headlines_stand_alone():
    found = figures(lines("（财务报表见附件）"), headlines=HEADLINES)
    assert values(found, "assets", "prior_revenue", "liabilities") == [10_000, 7_000, "absent"]


@both
@pytest.mark.parametrize(
    ("heads", "row"),
    [
        ("项目 | 期末数 | | 期初数\n | 合并 | 母公司 | 合并 | 母公司", "5,000.00 | 1,111.00 | 4,000.00 | 2,222.00"),
        ("项目 | 母公司 | | 合并\n | 年初数 | 年末数 | 年初数 | 年末数", "2,222.00 | 1,111.00 | 4,000.00 | 5,000.00"),
        ("项目 | 本集团 | | 本行\n | 2021年 | 2020年 | 2021年 | 2020年", "5,000 | 4,000 | 1,111 | 2,222"),
        ("项目 | 2021年 | 2020年 | 2021年 | 2020年\n | 合并 | 合并 | 公司 | 公司", "5,000 | 4,000 | 1,111 | 2,222"),
        (
            "项目 | 2021年 | 2021年 | 2020年 | 2020年\n | 合并数 | 公司数 | 合并数 | 公司数",
            "5,000 | 1,111 | 4,000 | 2,222",
        ),
        ("项目 | 2021年12月31日 | 2021年1月1日 | 2020年12月31日", "5,000.00 | 4,100.00 | 4,000.00"),
        ("项目 | 2021年末 | 2020年末 | 2020年末\n | | 调整前 | 调整后", "5,000.00 | 4,100.00 | 4,000.00"),
        ("项目 | 行次 | 年初数 | 期末数", "12 | 4,000.00 | 5,000.00"),
        ("项目 | 二零二一年 | 二零二零年", "5,000 | 4,000"),
    ],
)
def test_the_heads_say_which_columns_are_the_groups(heads, row, read):
    found = figures(f"资产负债表\n2021年12月31日\n单位：元\n{heads}\n货币资金 | {row}\n资产总计 | {row}", read=read)
    assert values(found, "assets", "prior_assets") == [5_000, 4_000]


def test_before_2007_the_minority_stood_outside_equity_and_profit():
    heads = "单位：元\n项目 | 期末数 | 期初数"
    balance = f"""合并资产负债表\n{heads}
    应收帐款 | 1,900.00 | 1,800.00
    应收帐款净额 | 1,700.00 | 1,600.00
    资产总计 | 9,000.00 | 8,000.00
    负债合计 | 5,000.00 | 4,500.00
    少数股东权益 | 1,000.00 | 1,000.00
    股东权益合计 | 3,000.00 | 2,500.00"""
    income = """合并利润及利润分配表\n单位：元\n项目 | 本年累计数 | 上年同期数
    一、主营业务收入 | 9,900.00 | 8,800.00
    减：少数股东损益 | 1,000.00 | 1,100.00
    五、净利润 | 2,000.00 | 1,200.00"""
    found = figures(balance, income)
    assert values(found, "receivables", "equity", "equity_parent") == [1_700, 4_000, 3_000]
    assert values(found, "revenue", "net_income", "net_income_parent") == [9_900, 3_000, 2_000]


def test_assets_and_liabilities_side_by_side():
    rows = """资产负债表\n单位：元
    资产 | 期末数 | 期初数 | 负债和股东权益 | 期末数 | 期初数
    货币资金 | 1,500.00 | 1,400.00 | 短期借款 | | 1,100.00
    存货 | 2,500.00 | | 负债合计 | 3,000.00 | 2,000.00
    资产总计 | 9,000.00 | 8,000.00 | 负债和股东权益总计 | 9,000.00 | 8,000.00"""
    found = figures(table(rows, edges=(180, 260, 360, 450, 530)))
    assert values(found, "assets", "liabilities", "inventory", "prior_short_term_debt") == [9_000, 3_000, 2_500, 1_100]


@both
def test_an_insurers_and_a_banks_statements_in_an_auditors_own_style(read):
    income = """2021年度合并利润表
    (除特别注明外，金额单位为人民币百万元)
    | 附注 | 2021年度 | 2020年度
    一、营业收入
    已赚保费 | 四(38) | 6,200 | 6,100
    营业收入合计 | | 8,500 | 8,200
    业务及管理费 | 41 | (1,500) | (1,400)
    | | (7,000) | (6,900)
    三、（亏损）/利润总额 | | (1,300) | 1,250
    四、净（亏损）/利润 | | (1,100) | 950
    归属于母公司股东的净（亏损）/利润 | | (1,050) | 900"""
    cash = "合并现金流量表\n人民币百万元\n | 2021年 | 2020年\n经营活动（使用）/产生的现金流量净额 | (2,300) | 1,900"
    found = figures(income, cash, read=read)
    assert values(found, "revenue", "premiums", "sga", "pretax_income") == [8.5e9, 6.2e9, 1.5e9, -1.3e9]
    assert values(found, "net_income", "prior_net_income_parent", "operating_cash") == [-1.1e9, 9e8, -2.3e9]


@both
@pytest.mark.parametrize("wrapped", [["-", "1,234,567.89"], ["-1,234,567.8", "9"], ["-1,234,5", "67.89"]])
def test_an_amount_that_a_narrow_cell_wraps_keeps_its_sign_and_digits(wrapped, read):
    page = table(CASH.partition("\n经营活动")[0])
    halves = [Text(half, 8, 530 - 4 * len(half) - 100, 650 - 12 * n) for n, half in enumerate(wrapped)]
    page += [Text("经营活动产生的现金流量净额", 8, 40, 650), *halves, Text("2,345.00", 8, 498, 638)]
    assert values(figures(page, read=read), "operating_cash", "prior_operating_cash") == [-1_234_567.89, 2_345]


def test_a_title_drawn_after_its_table_still_heads_it():
    title, *rest = table(BALANCE)
    assert figures([*rest, title], [*table(PARENTS)[1:], table(PARENTS)[0]])["assets"].value == 10_000


def test_depreciation_and_interest_come_from_the_notes_that_match_the_statements():
    opening = [*lines("三、公司基本情况"), *paragraphs("本公司成立于1998年，属通用设备制造行业。")]
    parents = "66、财务费用\n项目 | 本期 | 上期\n利息支出 | 9,000.00 | 9,100.00\n合计 | 8,000.00 | 8,100.00"
    groups = "66、财务费用\n项目 | 本期 | 上期\n利息支出 | 1,600.00 | 1,550.00\n合计 | 1,100.00 | 1,050.00"
    reconciled = """1．将净利润调节为经营活动现金流量：
    固定资产折旧、油气资产折耗、生产性生物资产折旧 | 3,000.00 | 2,800.00
    无形资产摊销 | 1,000.00 |
    经营活动产生的现金流量净额 | -1,234.00 | 2,345.00"""
    found = figures(INCOME, CASH, opening, parents, groups, reconciled)
    assert values(found, "interest_expense", "ebit", "depreciation", "prior_depreciation") == [
        1_600,
        -400,
        4_000,
        2_800,
    ]


def test_a_report_whose_mda_is_a_pointer_gives_all_the_rest():
    filing = whole(mda=[paragraphs("详见本公司另行披露的经营报告。")], accounts=[table(BALANCE)])
    assert (filing.status, filing.text, filing.figures[0].value) == ("pointer", "", 10_000)


def test_the_parents_statement_counts_only_for_a_firm_without_subsidiaries():
    own = BALANCE.replace("合并资产", "母公司资产")
    assert figures(own, headlines=HEADLINES)["cash"].value == 1_500
    assert "cash" not in figures(own) | figures(PARENTS, headlines=HEADLINES)


def test_a_profit_that_its_parts_do_not_give_is_missing():
    found = figures(INCOME + "\n2.少数股东损益 | | -5,000.00 | 200.00")
    assert values(found, "net_income", "prior_net_income") == [None, 1_700]


def test_damaged_tables_cost_figures_and_never_the_report():
    chance = random.Random(1)
    for _ in range(30):
        kept = [[row for row in text.splitlines() if chance.random() < 0.8] for text in (BALANCE, INCOME, CASH)]
        pages = [table("\n".join(row[chance.choice([0] * 9 + [3]) :] for row in rows)) for rows in kept]
        filing = whole(chance.choice([read_pdf, read_txt]), accounts=pages, highlights=[table(HEADLINES)])
        found = {figure.name: figure.value for figure in filing.figures}
        assert (filing.status, found["assets"] in (10_000, None)) == ("ok", True)


@pytest.mark.parametrize(
    ("other", "debts"), [("1,500.00 | 2,700.00", [2_500, 1_100]), ("1,400.00 | 2,700.00", [None, None])]
)
def test_in_plain_text_a_subtotal_that_adds_up_places_a_lone_amount(other, debts):
    rows = f"其他应付款 | | {other}\n其中：应付利息 | | 1,001.00 |\n应付股利 | | | 1,002.00\n流动负债合计"
    found = figures(BALANCE.replace("流动负债合计", rows), read=read_txt)
    assert values(found, "short_term_debt", "prior_short_term_debt") == debts


@pytest.mark.parametrize(("label", "retained"), [("（累计亏损）/未分配利润", -1_000), ("历年滚存损益", "absent")])
def test_retained_earnings_are_never_the_surplus_reserve_alone(label, retained):
    rows = f"盈余公积 | | 1,500.00 | 1,500.00\n{label} | | -2,500.00 | -1,500.00\n少数股东权益"
    assert values(figures(BALANCE.replace("少数股东权益", rows)), "retained_earnings") == [retained]
