marks:
  list: "、"
  clause: "；"
  aside: "{text}（{aside}）"
  quoted: "“{text}”"
  page: "第 {page} 页"
  none: "—"
  tag: zh-CN
  labelled: "{label}：{text}"
  times: "{n}倍"
head:
  title: 年报 MD&A 风险筛查报告
  disclaimer: 排名只是关注和核查的线索，不构成对违法违规的认定；排名靠后也不代表没有问题。
  screened: 筛查范围
  ranked: "{n:,} 份报告参与排名"
  firms: "{n:,} 家公司"
  years: "{years} 年度"
  unranked: "{n:,} 份未能排名"
  method: 排名依据
  by_screen: "“{outcome}”的预测概率"
  history: "由 {rows:,} 份历史报告训练，其中 {positives:,} 份发生该结果"
  by_index: 财务困境或违规风险
  index_note: 依据财务数据、披露事实与文本
  agents: 阅读模型
  cost: 费用
  tokens: "本次调用 {tokens:,} 个 token"
  free: 无费用
  local: 文本未发送给模型服务商
  unpriced: 价格未知
  files: 附件
  letter: 问询问题（Word）
  made: "mdarisk {version} · {date}"
  new: "新增 {n:,} 份"
  no_script: 本报告需要启用 JavaScript。同一名单见 watchlist.xlsx。
outcomes:
  Misconduct: 次年受到违规处罚的概率
  MisconductAfterFiling: 披露后 12 个月内受到违规处罚的概率
  Bankrupt: 一年内破产的概率
models:
  embedded: 内置智能体
  no_llm: "{model}（非 LLM）"
  embedded_note: 本地句向量模型，并非 LLM
  none: 未使用智能体
  none_note: 仅用词典和规则
  none_fitted_note: 仅用词典、规则和文本模型
  agents: "{n} 个智能体"
list:
  title: 关注名单
  search: 搜索名称、代码或备注
  industries: 全部行业
  all_flags: 全部疑点
  any_flag: 有疑点
  rank: 排名
  firm: 公司
  year: 年度
  industry: 行业
  probability: 风险
  flags: 疑点与原因
  count: "显示 {shown} 份，共 {found} 份"
  more: 显示更多
  all: 显示全部
  empty: 没有符合条件的报告。
  unnamed: 未注明公司
  no_industry: 未注明行业
  all_owners: 全部负责人
  no_owner: 未分配
  added: 首次筛查日期
  any_day: 全部日期
  new: 新增
  new_filings: "本次新增（{n:,}）"
  no_mda: 排名未含经营讨论
  clear: 清除筛选
trust:
  title: 结果的可信程度
  forward: "仅用 {first_year} 年以前的数据重新训练，再检验其后的 {rows:,} 份报告，其中 {positives:,} 份发生该结果。"
  firms: "检验了 {rows:,} 份历史报告，其中 {positives:,} 份发生该结果。每份报告均由未见过该公司的模型打分。"
  hits: 前 k 名命中数
  screen: 本模型
  firm_data: 仅用公司数据
  index: 默认排名
  chance: 随机抽取
  auc: AUC
  calibration: 校准图
  predicted: 预测风险
  observed: 实际发生率
  calibration_note: 每个点是一组受检报告，竖线为 95% 区间。越靠近对角线，预测风险与实际发生率越一致。
  rate_history: "风险值假定总体发生率为 {rate}，与历史样本相同。"
  rate_stated: "风险值按给定的总体发生率 {rate} 计算。回测按历史样本原样进行。"
  untested: 历史样本中的公司太少，无法回测，因此不能说明这些风险值可靠。
  no_labels: 未提供带标签的历史数据，因此排名未在同类报告上回测。
  index_how: 每份报告从基础风险出发，按财务数据、审核指标、披露事实和措辞调整发生比。保留、否定、无法表示意见或持续经营存在重大不确定性的报告排在最前。困境模型以美国破产样本拟合，其余权重为主观设定。
  index_use: 指数用于决定先读哪些报告。得分与同批其他报告无关，不同批次可以比较。
  families: 各类信息的贡献
  family: 信息类别
  alone: 单独使用的 AUC
  without: 剔除后的 AUC
  caveats: 提示
  auc_meaning: "AUC 为 {auc}，是指任取一份发生该结果的报告和一份未发生的，本模型每 100 次中约有 {n} 次把前者排在前面。"
  units: 以百分比表示的风险是概率，按美国非金融企业校准；0 至 1 的数值仅用于排序。
caveats:
  outdated: 该模型由 0.1 版保存，以下信号的度量方式已经改变：{names}。仍可排名，但风险值可能有偏差，请用 {train} 重新训练。
  years_overlap: 历史数据截至 {names} 年，有 {n:,} 份受筛报告不晚于该年。其排名可能借助了事后信息，优于真正的预测。
  firms_overlap: 有 {n:,} 家受筛公司也在历史数据中。其排名部分反映自身过往的结果，不能当作对新公司的检验。
  stale: 历史数据截至 {names} 年，有 {n:,} 份报告晚于该年三年以上。请用近年数据重新训练。
  language: 有 {n:,} 份报告的语言未在历史数据中出现。这些报告未予排名：请单独筛查，不用历史数据或改用同一语言的历史数据。
  vocabulary: 有 {n:,} 份报告的用语与历史数据差异很大，其风险值的可靠性较低。
  missing: 训练时用到的下列信息在本批报告中缺失，现不起作用：{names}。请用 {data} 提供公司数据，用 {earlier} 提供上年报告。
  shifted: 本批报告在下列方面与历史数据相差一个标准差以上，风险值可能整体偏高或偏低：{names}。
  balanced: 历史样本中有 {n}% 发生该结果，风险值沿用这一比例。如为配对或平衡样本，风险值会偏高，请用 {base_rate} 给出真实发生率。
  doubted: 下列变量从名称看可能含有事后信息，已剔除：{names}。如需使用，请在 {predictors} 中列出所用变量。
  leak: 下列变量能完全区分历史结果，疑为结果本身的副本，已剔除：{names}。如需保留，请写入 {predictors}。
  unshared: 受筛报告缺少下列变量，因此未予使用：{names}。
  weak: 本模型在历史数据上的表现与随机抽取相差无几，排名的参考价值很低。
  addresses_model: 有 {n:,} 份报告含有写给 AI 模型的文字。大模型对其所作的回答不计入排名。无论排名如何，都请人工阅读。
  withheld: 排名以 {names} 为时点。当时有 {n:,} 条历史结果尚未确定，未用于训练。
  none_known: 截至受筛报告披露之时（{names}），已确定的历史结果太少，因此改用默认排名。
  unlabelled: 历史数据中有 {n:,} 行没有标签或可读的文本，未参与训练。
dossier:
  back: 返回关注名单
  overall: 总排名
  of: "{rank:,} / {total:,}"
  peers: "行业内排名（{industry}）"
  unknown_industry: 行业未知，无法作同业比较。
  filed: 披露日期
  source: 原文
  drivers: 排名原因
  passages: 关键段落
  telling: 文本模型权重最高
  adverse: 负面
  favourable: 正面
  evidence: 依据
  quoted: "智能体 {agents} 引用"
  votes: 智能体投票
  agent: "智能体 {agent}"
  Positive: 正面
  Negative: 负面
  no_vote: 未投票
  agree: 意见一致
  disagree: "意见分歧：{negative} 票负面，{positive} 票正面"
  tone: 历年语调
  avg_sentiment_score: 智能体平均得分，0 为负面，1 为正面。
  net_tone: 正面词减负面词，占总词数的百分比。
  one_year: 未提供该公司其他年度的报告。
  no_tone: 未能测得语调。
  changes: 较上年新增
  no_last_year: 没有可供比较的上年报告。
  new_sentences: "新增 {n:,} 句。"
  new_share: "约占全文的 {share}。"
  new_flags: "新出现的风险信号：{flags}。"
  new: 较上年新增
  addresses_model: 本报告含有写给 AI 模型的文字，其语调得分可能受到诱导。
  previous: 上一份
  next: 下一份
  print: 打印
  close: 关闭
  probability: 概率
  index: 指数
  opinion: 审计意见
  no_opinion: 未在本报告中找到审计意见。
  control_opinion: 内部控制审计
  matters: 关键审计事项
  summary: 摘要
  drafted: "由 {model} 起草"
  findings: 疑点
  no_findings: 未发现风险信号，各项审核指标也未触发。
  only_mda: 仅提供了管理层讨论与分析，其他章节披露的事项不在筛查范围内。
  figures: 主要财务数据
  no_figures: 未能从本报告中读出财务报表。
  industry_median: "行业（图中虚线）：本批报告中{industry} {n:,} 家公司 {year} 年的中位数。"
  few_peers: 本批报告中同行业、同年度的公司太少，无法比较。
  drivers_note: 各因素按所示倍数调整发生比（odds）。
  as_read: 以上为从报告中读出的文字，表格中的空白单元格可能缺失。
  original: 打开原文件（需存有该文件）
  bare_rank: "排名第 {rank}，风险值 {risk}。"
  bare: 未为本报告生成档案。如需生成，请调大 --top，或在复核后用 --reviews 重新运行。
  lost: 其档案存于 dossiers 文件夹，但该文件夹不在本页旁边。请解压或复制整个输出文件夹。
drivers:
  text_up: 措辞接近历史上发生该结果的报告
  phrases: "主要用语：{phrases}"
  text_down: 措辞接近历史上未发生该结果的报告
  meaning_up: 语句的主题接近历史上发生该结果的报告
  meaning_down: 语句的主题接近历史上未发生该结果的报告
  against_history: "{signal}：{value}（通常为 {usual}）"
reasons:
  earlier: 以前年度：{signal}
  no_mda: 排名未含管理层讨论与分析：{status}。
  unscored_mda: 排名未含管理层讨论与分析的语调：{status}。
  text: 措辞接近历史案例
  meaning: 内容接近历史案例
  industry: 所在行业风险较高
  past: 过往记录
  high: "{signal}偏高"
  low: "{signal}偏低"
  high_words: "{signal}较多"
  low_words: "{signal}较少"
  no_text: 没有文本，仅按财务数据排名。
questions:
  title: 问询函问题（草稿）
  draft: 以下为供审核的草稿。发出前请逐条核对年报原文。
  heading: "第 {rank} 名：{firm}"
  states: "年报（{section}）显示："
  states_on: "年报第 {page} 页（{section}）显示："
  auditor: 请年审会计师对上述问题进行核查并发表明确意见。
  none: 没有需要问询的当期重大疑点。
  figures: "相关数据：{figures}。"
  emphasis: 请说明审计报告强调事项的具体情况、可能影响的科目和金额、不影响审计意见类型的依据，以及期后进展。
  none_title: 排名靠前但无需问询的报告
  reviews: 复核情况（内部使用，请勿外发本页）
unranked:
  title: 未能排名的报告
  note: 以下报告未能读取或评分。除已有其他文件参与排名的以外，其风险未知，并非低风险。
  source: 文件
  reason: 原因
  covered: 该公司该年度已由另一份文件参与排名。
families:
  default: 默认风险评分
  ratios: 财务比率
  books: 财务数据
  scores: 文献评分
  tests: 审核指标
  text: 措辞
  meaning: 内容主题
  controls: 公司数据
  industry: 行业
  past: 过往记录
  tone: 智能体语调
  task: 自定义任务的回答
  lexicons: 词典用词
  flags: 风险信号
  change: 较上年的变化
  style: 文风
  size: 文中金额
statuses:
  nothing that the screen was fitted on: 缺少该模型所用的全部信号
  too few figures: 没有文本，财务数据也不足
  language not in the history: 历史数据中没有该语言的报告
  summary: 年报摘要，不是全文
  interim report: 中期或季度报告
  cancelled: 已取消的公告
  English version: 英文版
  not an annual report: 不是年度报告
  no MD&A found: 未找到管理层讨论与分析
  pointer: 正文在另一份未提供的文件中
  too short: 正文过短
  scan: 扫描件，没有文字
  garbled text: 文字为乱码
  empty file: 空文件
  empty text: 正文为空
  encrypted: 文件已加密
  unreadable: 文件已损坏，或不是可读取的报告格式
  too large: 文件过大
  reader hung or crashed: 读取超时或崩溃
  superseded: 同一年报的后续版本
  no words: 正文没有文字
  no prose: 正文没有完整的句子
  no quorum: 有效投票不足
  invalid reply: 模型的回答无效
  reply cut off: 模型的回答被截断
  rate limited: 调用被限流
  provider error: 模型服务出错
  no connection: 无法连接模型服务
  request rejected: 请求被拒绝
  moderated: 被内容审核拦截
  not in the cache: 缓存中没有回答
cures:
  language not in the history: 请单独筛查该语言的报告。
  nothing that the screen was fitted on: 请补充训练时用到的文本或数据。
  too few figures: 请补充总资产、总负债和净利润。
  summary: 请补充年度报告全文。
  interim report: 请补充年度报告。
  cancelled: 请补充重新披露的版本。
  English version: 请补充中文版。
  not an annual report: 请换成年度报告全文。
  no MD&A found: 请确认是完整的年度报告，必要时重新下载。
  pointer: 请补充其引用的文件。
  too short: 请确认文件完整，必要时重新下载。
  scan: 请先做文字识别（OCR），或下载文字版。
  garbled text: 请先做文字识别（OCR），或重新下载 PDF。
  empty file: 请重新下载。
  empty text: 请在 text 列填入正文。
  encrypted: 请去除密码后另存，压缩包请先解压。
  unreadable: 请重新下载，或另存为 PDF、HTML 或文本文件。
  too large: 请压缩或去除其中的图片。
  reader hung or crashed: 请再运行一次；仍失败则重新下载。
  superseded: 如需改用这一版本，请移走较早的版本。
  "no ": 请检查正文和模型设置后重新运行。
  invalid reply: 请重新运行，或换用其他模型。
  reply cut off: 请换用其他模型。
  rate limited: 请稍后重新运行。
  provider error: 请稍后重新运行。
  request rejected: 请检查模型名称和设置。
  moderated: 请换用其他模型。
  not in the cache: 请联网后重新运行。
concerns:
  distress: 财务困境风险
  misconduct: 违规风险
findings:
  amount: "涉及金额{amount}。"
  amount_of_assets: "涉及金额{amount}，占总资产的{share}。"
  pledged: "该股东所持股份的{share}被质押或冻结。"
  past: 发生于以前年度
  resolved: 发生于以前年度，称已了结
review:
  title: 复核
  yours: 我的复核
  verdict: 结论
  owner: 负责人
  note: 备注
  confirm: 确认
  dismiss: 排除
  confirmed: 已确认
  dismissed: 已排除
  pending: 导出复核记录并用 --reviews 重新运行后，排名随之更新。
  conflict: 有分歧
  disagree: 复核意见不一致
  keep: 采用
  keep_all: 全部保留
  unsigned: 未署名
  reviewer: 姓名
  export: 导出
  import: 导入
  how: 复核记录保存在本浏览器中。导出后可交给同事、留作备份，或在下次运行时导回。
  done: "已有结论：{filings} 份"
  conflicts: "有分歧：{filings} 份"
  exported: "已导出 {filings} 份报告的复核记录。"
  imported: "已导入 {filings} 份报告的复核记录。"
  imported_conflicts: "其中 {filings} 份有分歧，有待处理。"
  imported_elsewhere: "其中 {filings} 份不在本报告内，将随下次导出保留。"
  not_reviews: "{file} 不是本版本能读取的复核记录，未导入任何内容。"
  not_stored: 本浏览器无法保存复核记录，请在关闭页面前导出。
verdicts:
  inquire: 发函问询
  watch: 持续关注
  clear: 无需处理
progress:
  all: 全部结论
  open: 尚无结论
  undecided: 有疑点待复核
  confirmed: 有疑点已确认
  dismissed: 有疑点已排除
  noted: 有备注
  conflict: 有分歧
opinions:
  unqualified: 标准无保留意见
  emphasis: 带强调事项段的无保留意见
  qualified: 保留意见
  adverse: 否定意见
  disclaimer: 无法表示意见
sections:
  mda: 管理层讨论与分析
  front: 重要提示
  highlights: 公司简介和主要财务指标
  business: 业务概要
  risk_factors: 风险因素
  legal_proceedings: 法律诉讼
  material_events: 重要事项
  shareholders: 股份变动及股东情况
  governance: 公司治理
  auditor_changes: 会计师变更
  controls: 内部控制
  audit_report: 审计报告
  statements: 财务报表
  notes: 财务报表附注
  other: 其他章节
currencies:
  USD: "{n}美元"
  CNY: "{n}元"
  other: "{n} {code}"
  none: "{n}"
figures:
  prior: "上年{figure}"
  assets: 总资产
  liabilities: 总负债
  equity: 净资产
  equity_parent: 归母净资产
  current_liabilities: 流动负债
  cash: 货币资金
  receivables: 应收账款
  contract_assets: 合同资产
  other_receivables: 其他应收款
  inventory: 存货
  goodwill: 商誉
  short_term_debt: 短期有息负债
  long_term_debt: 长期有息负债
  revenue: 营业收入
  revenue_q4: 第四季度营业收入
  finance_costs: 财务费用
  net_income: 净利润
  net_income_parent: 归母净利润
  recurring_income: 扣非净利润
  operating_cash: 经营活动现金流量净额
  loans: 贷款总额
  loan_allowance: 贷款减值准备
  bad_loans: 不良贷款
  deposits: 存款
  premiums: 已赚保费
  return_on_assets: 总资产净利率
  leverage: 资产负债率
