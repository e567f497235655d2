# How `panel` recognises other people's tables. Names match in any letter case, and the first one found is used.
# In a `chinese` vendor's table, a firm's number is a stock code, whatever its column is called.
format: 1

firm_data:
  - name: CSMAR
    chinese: true
    unit: 1
    # A table with one of these is the vendor's own export, of which only the `items` are wanted.
    layout: [Accper, EndDate, Reptdt, 统计截止日期, 截止日期, 会计期间, Typrep, Ysmvttl]
    # Consolidated statements, not the parent's own.
    only: {Typrep: A, 报表类型: A, 报表类型编码: A}
    # Directors in office at the year's end.
    prefer: {StatisticalCaliber: "1", 统计口径: "1"}
    items:
      assets: [A001000000, 资产总计]
      liabilities: [A002000000, 负债合计]
      current_assets: [A001100000, 流动资产合计]
      current_liabilities: [A002100000, 流动负债合计]
      undistributed_profit: [A003105000, 未分配利润]
      surplus_reserve: [A003103000, 盈余公积]
      revenue: [B001101000, 营业收入, B001100000, 营业总收入]
      pretax_income: [B001000000, 利润总额]
      finance_costs: [B001211000, 财务费用]
      net_income: [B002000000, 净利润]
      operating_cash: [C001000000, 经营活动产生的现金流量净额]
      market_value: [Ysmvttl, 年个股总市值]
      directors: [DirectorNumber, 董事人数, Boardsize]
      Top1: [LargestHolderRate, 第一大股东持股比率, 第一大股东持股比例]
      InsInvestorProp: [InsInvestorProp, 机构投资者持股比例]
      industry: [IndustryCode, IndustryCodeC, Nnindcd, 行业代码C, Indcd, 行业代码, 行业代码A, IndustryName, Nnindnme, Indnme, 行业名称]
      filed: [Annodt, 报告公布日期]
      listing: [LISTINGSTATE, 上市状态]
      delisted_on: [DelistedDate, 退市日期]
    percent: [Top1, InsInvestorProp]
    thousands: [market_value]
    # In the company file this is a six-way code of CSMAR's own. Elsewhere it is the CSRC's.
    codes:
      Indcd: &six {"1": 金融, "2": 公用事业, "3": 房地产, "4": 综合, "5": 工业, "6": 商业}
      行业代码A: *six

  - name: Tushare
    unit: 1
    chinese: true
    layout: [update_flag, f_ann_date, comp_type, ann_date]
    # Consolidated statements as first reported, and of two versions of a row the corrected one.
    only: {report_type: "1"}
    prefer: {update_flag: "1"}
    items:
      assets: [total_assets]
      liabilities: [total_liab]
      current_assets: [total_cur_assets]
      current_liabilities: [total_cur_liab]
      undistributed_profit: [undistr_porfit]
      surplus_reserve: [surplus_rese]
      revenue: [revenue, total_revenue]
      pretax_income: [total_profit]
      finance_costs: [fin_exp]
      net_income: [n_income]
      operating_cash: [n_cashflow_act]

  - name: Compustat
    unit: 1000000
    layout: [datadate, indfmt, datafmt, consol]
    only: {datafmt: STD, Data Format: STD, consol: C, Level of Consolidation - Company Annual Descriptor: C}
    prefer: {indfmt: INDL, Industry Format: INDL}
    items:
      assets: [at, Assets - Total]
      liabilities: [lt, Liabilities - Total]
      current_assets: [act, Current Assets - Total]
      current_liabilities: [lct, Current Liabilities - Total]
      retained_earnings: [re, Retained Earnings]
      revenue: [sale, Sales/Turnover (Net), revt, Revenue - Total]
      ebit: [ebit, Earnings Before Interest and Taxes, oiadp, Operating Income After Depreciation]
      net_income: [ni, Net Income (Loss), ib, Income Before Extraordinary Items]
      operating_cash: [oancf, Operating Activities - Net Cash Flow]
      price: [prcc_f, Price Close - Annual - Fiscal]
      shares: [csho, Common Shares Outstanding]
      industry: [sic, Standard Industry Classification Code, sich, Standard Industrial Classification - Historical, naics]
      delisted_on: [dldte, Research Company Deletion Date]

  # Any table may also use the items' own names.
  - name: plain names
    items:
      assets: [total_assets]
      liabilities: [total_liabilities]
      industry: [sector, 行业, 所属行业]
      listed_on: [LISTINGDATE, Listdt, 首次上市日期, 上市日期, list_date, ipodate, Company Initial Public Offering Date]

# Facts that any table, or the corpus, may give in words or codes. `one` and `zero` are patterns, in any letter case.
traits:
  state_owned:
    - {columns: [EquityNature, 股权性质, 产权性质], one: "(?<!非)国[企有]|央企", zero: "民营|外资|其[他它]|非国|集体|公众"}
    - {columns: [EquityNatureID, 股权性质编码], one: \b1\b, zero: "^[2-4]\\b"}
  big_four:
    # With their forerunners and Andersen. CSMAR's `Auditor` names the people who signed, and so gives nothing.
    - columns: [Dadtunit, 境内审计事务所, audit_agency, auditor]
      one: 普华永道|德勤|安永|毕马威|安达信|price\s*waterhouse|\bpwc\b|deloitte|ernst\W+(and )?young|^ey\b|kpmg|peat marwick|coopers\W+lybrand|arthur andersen
      zero: 事务所|[a-z]{2}
    - {columns: [au], one: "^0?[1-8]$", zero: "^(0?9|[1-9]\\d)$"}
  modified_opinion:
    - columns: [Audittyp, 审计意见类型, audit_result, audit_opinion]
      one: (?<!无)保留|否定|无法|拒绝|(?<!un)qualified|adverse|disclaimer
      zero: 无保留|unqualified|emphasis
    - {columns: [auop], one: "^[235]$", zero: "^[14]$"}
  special_treatment:
    - {columns: [LISTINGSTATE, 上市状态], by_year: true, one: ST\b|暂停上市, zero: 正常}
    - columns: [name]
      by_year: true
      # With the marks of the share reform before it, and the names of a firm's last weeks on the exchange.
      one: &st ^[GS]?[*＊]?\s?([SP]T|ＳＴ)\s?[A-Z]{0,3}[\u4e00-\u9fff]|^退市|[\u4e00-\u9fff]退$
      zero: ^(?!.*公司)[A-Z]{0,4}[\u4e00-\u9fff ]{2,7}[ABＡＢ]?$

events:
  - name: CSMAR violations
    chinese: true
    outcome: Misconduct
    marks: [ViolationID, ViolationTypeID, ViolationYear, IsViolated, 违规事件ID, 违规类型编码, 上市公司是否违规]
    date: [DeclareDate, 公告日期]
    case: [ViolationID, 违规事件ID]
    # N where a person broke the rules and the company did not.
    by_company: [IsViolated, 上市公司是否违规]
    committed_in: [ViolationYear, 违规年度]
    types: [ViolationTypeID, 违规类型编码]

  - name: LoPucki
    outcome: Bankrupt
    marks: [CikBefore, NameCorp]
    date: [DateFiled]
    date_order: mdy

  - &aaer
    name: AAER
    outcome: Misconduct
    marks: [P_AAER]
    case: [P_AAER, AAER, AAER_No, AAER_Num, AAER_Number, AAER_ID]
    date: [Release Date, AAER_Date, date, Date Released, Issue Date]
    date_order: mdy
    # Some lists give the misstated fiscal years, with or without a release date.
    misstated_year: [YEARA, year]

  # In any other list of AAERs, a plain `year` may as well be that of the release.
  - <<: *aaer
    marks: [AAER, AAER_No, AAER_Num, AAER_Number, AAER_ID, AAER_Date]
    misstated_year: [YEARA]

# Groups of CSMAR's codes, for `types`.
violation_types:
  accounting: [P2501, P2502, P2503, P2515]    # invented profit or assets, false records, improper accounting
  disclosure: [P2504, P2505, P2506]           # late, incomplete or otherwise untrue
  tunnelling: [P2509, P2510, P2514]           # diverted funds, occupied assets, illegal guarantees
  trading: [P2511, P2512, P2513]              # insider dealing, illegal trades, manipulation

# Patterns, in any letter case.
words:
  # What a list of firms and dates records, going by the name of its date column or of its file.
  Bankrupt: bankrupt\w*|chapter ?(7|11)|defaults?|defaulted|insolven\w*|failures?|failed|petitions?|lopucki|破产|违约
  Misconduct: misconduct|violations?|sanction\w*|frauds?|penalt\w*|enforcements?|aaers?|违规|处罚|舞弊
  # Words of such a name that add nothing to its meaning. With any other, as in `default_cure_date`, it is in doubt.
  neutral: >-
    \b(dates?|day|on|of|at|events?|announce(d|ments?)?|declared?|releases?|list|table|data|firms?|cases?|all|my|our|part|us|cn)\b|\d+|日期|时间|事件|公告|名单|记录|数据|企业|公司|日|表
  filing: \bfil(ed|ings?)\b|申请
  date: (^|[^a-z])date|date($|[^a-z])|日期|时间
  no_event_date: list|ipo|estab|found|update|上市|退市|成立|更新
  delisted: 终止上市|退市|delist|terminat
  special_treatment: *st
  legal_name: (有限|股份)公司$
  # Numbers that may be from any scheme, and words for no industry.
  no_industry: ^(\d{1,2}|\d{5}|\d{7,}|0+|9999|unknown|unclassified|未知|不详)$
