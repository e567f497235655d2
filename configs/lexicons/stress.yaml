# The Stress dictionary of the bankruptcy paper. A line is one word, followed by its inflections.
#   paper:   the 29 words that the paper's text names. The inflections are ours.
#   ours:    41 words that we added, to reach the paper's 70. They are not the author's choice.
#   ours_zh: a Chinese version, wholly ours.
# `stress` counts all three, and `stress_paper` only the first.
debt:
  paper:
    - agreement, agreements
    - amendment, amendments
    - borrow, borrows, borrowed, borrowing, borrowings
    - claim, claims, claimed, claiming
    - collateral, collaterals
    - guarantees, guarantee, guaranteed, guaranteeing
    - secured
  ours:
    - debt, debts
    - indebtedness
    - loan, loans
    - lender, lenders
    - creditor, creditors
    - credit facility, credit facilities
    - line of credit, lines of credit
    - debenture, debentures
    - indenture, indentures
    - lien, liens
    - subordinated
    - repay, repays, repaid, repaying
    - repayment, repayments
    - obligation, obligations
  ours_zh:
    - 债务, 负债, 有息负债, 借款, 短期借款, 长期借款, 银行借款, 贷款, 银行贷款, 借贷, 欠款, 举债, 债券, 公司债, 公司债券
    - 债权人, 授信, 授信额度, 协议, 补充协议, 索赔, 抵押, 抵押物, 质押, 担保, 偿还, 偿债, 还款, 还本付息
distress:
  paper:
    - loss, losses
    - chapter 11
    - chapter 7
    - downgrade, downgrades, downgraded, downgrading
    - bankruptcy, bankruptcies
    - covenant, covenants
    - default, defaults, defaulted, defaulting
    - breach, breaches, breached, breaching
    - violate, violates, violated, violating
    - amend, amends, amended, amending
    - restrictive
    - waiver, waivers
  ours:
    - going concern
    - substantial doubt
    - violation, violations
    - waive, waives, waived, waiving
    - forbearance, forbearances
    - noncompliance, non-compliance
    - insolvency, insolvencies
    - insolvent
    - foreclosure, foreclosures
    - receivership
    - delist, delists, delisted, delisting
  ours_zh:
    - 亏损, 亏损额, 巨亏, 净亏损, 损失, 破产, 破产清算, 资不抵债, 违约, 逾期, 拖欠, 违反, 违背, 豁免, 展期, 限制性条款
    - 评级下调, 下调评级, 冻结, 查封, 强制执行, 失信, 资金紧张, 资金短缺, 资金链断裂, 债务危机, 流动性危机, 重大疑虑, 退市, 停产
restructure:
  paper:
    - dispose, disposes, disposed, disposing
    - recapitalize, recapitalizes, recapitalized, recapitalizing
    - restructure, restructures, restructured, restructuring, restructurings
    - liquidate, liquidates, liquidated, liquidating
    - alternative, alternatives
  ours:
    - recapitalization, recapitalizations
    - liquidation, liquidations
    - reorganize, reorganizes, reorganized, reorganizing
    - reorganization, reorganizations
    - refinance, refinances, refinanced, refinancing, refinancings
    - renegotiate, renegotiates, renegotiated, renegotiating
    - divest, divests, divested, divesting
    - divestiture, divestitures
    - asset sale, asset sales
  ours_zh:
    - 重组, 债务重组, 资产重组, 重整, 预重整, 处置, 剥离, 变卖, 清算, 出售资产, 资产出售, 资产置换, 债转股, 再融资, 注资
    - 盘活, 纾困, 裁员, 关停, 以资抵债
healthy:
  paper:
    - retain, retains, retained, retaining
    - profit, profits
    - cash
    - dividend, dividends
    - meet, meets, met, meeting
  ours:
    - profitable
    - profitability
    - sufficient
    - adequate
    - surplus, surpluses
    - repurchase, repurchases, repurchased, repurchasing
    - investment grade
  ours_zh:
    - 盈利, 盈利能力, 利润, 净利润, 盈余, 留存收益, 未分配利润, 现金, 现金流, 分红, 股利, 股息, 红利, 派息, 回购, 满足
    - 充足, 充裕, 稳健
