# How `panel` recognises other people's tables. Names match in any letter case, and the first one found is used.
# `market` (cn or us) keeps a vendor's rows from the other country's firms in a corpus that has both.
format: 1

firm_data:
  - name: CSMAR
    market: cn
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
      industry: [IndustryCode, IndustryCodeC, Indcd, Nnindcd, 行业代码, 行业代码C]
      listing: [LISTINGSTATE, 上市状态]
      delisted_on: [DelistedDate, 退市日期]
    percent: [Top1, InsInvestorProp]
    thousands: [market_value]

  - name: Compustat
    market: us
    layout: [datadate, indfmt, datafmt, consol]
    only: {datafmt: STD, consol: C}
    prefer: {indfmt: INDL}
    items:
      assets: [at]
      liabilities: [lt]
      current_assets: [act]
      current_liabilities: [lct]
      retained_earnings: [re]
      revenue: [sale, revt]
      ebit: [ebit, oiadp]
      net_income: [ni, ib]
      operating_cash: [oancf]
      price: [prcc_f]
      shares: [csho]
      industry: [sic, sich]
      delisted_on: [dldte]

  # Any table may also use the items' own names.
  - name: plain names
    items:
      assets: [total_assets]
      liabilities: [total_liabilities]
      industry: [sector, 行业]

events:
  - name: CSMAR violations
    market: cn
    outcome: Misconduct
    marks: [ViolationID, ViolationTypeID, ViolationYear, IsViolated, 违规事件ID, 违规类型编码, 上市公司是否违规]
    date: [DeclareDate, 公告日期]
    case: [ViolationID, 违规事件ID]
    # N where a person broke the rules and the company did not.
    by_company: [IsViolated, 上市公司是否违规]

  - name: LoPucki
    market: us
    outcome: Bankrupt
    marks: [CikBefore, NameCorp]
    firm: [CikBefore]
    date: [DateFiled]
    date_order: mdy

  - name: AAER
    market: us
    outcome: Misconduct
    marks: [P_AAER, AAER, AAER_No, AAER_Num, AAER_Number, AAER_ID, AAER_Date]
    case: [P_AAER, AAER, AAER_No, AAER_Num, AAER_Number, AAER_ID]
    date_order: mdy
    # Some lists give the misstated fiscal years and no release date.
    misstated_year: [YEARA, year]

# Patterns, in any letter case.
words:
  # What a table of firm and date records, going by the name of its date column or of its file.
  Bankrupt: bankrupt|chapter_?(7|11)|default|insolven|fail|lopucki|破产|违约
  Misconduct: misconduct|violat|sanction|fraud|penalt|enforce|aaer|违规|处罚|舞弊
  event: event|事件
  date: (^|[^a-z])date|date($|[^a-z])|日期|时间
  no_event_date: list|ipo|establish|found|update|datadate|enddate|上市|退市|成立|截止|更新
  delisted: 终止上市|退市|delist|terminat
  # The CSRC's J since 2012 and its I before, SIC 6000-6999, or an industry's name.
  financial: ^J(6\d)?$|^I[0-49][19]|^6\d{3}$|^J\s|金融|银行|保险|证券|资本市场服务|financ|bank|insurance
