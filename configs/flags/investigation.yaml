severity: 3
title: {en: Regulatory investigation, zh: 被立案调查或处罚}
meaning:
  en: >-
    A regulator or prosecutor is investigating, has subpoenaed or has penalised the company, its officers or its
    controlling shareholder, or its board is investigating suspected wrongdoing. Routine audits, site clean-ups and
    trade cases do not count.
  zh: 公司或其控股股东、实际控制人、董事、高级管理人员被监管或司法机关立案调查、采取强制措施或处罚。市场调查、尽职调查和例行检查不算。
question:
  en: >-
    Please state who is investigating, the conduct and periods concerned, the stage reached, and the possible effect on
    the financial statements, including any provision.
  zh: 请说明调查或处罚的机关、事由、涉及期间和最新进展，对财务报表及生产经营的影响，以及是否可能触及重大违法强制退市情形。
rules:
  en:
    cues: [investigat, subpoena, inquir, wells notice, grand jury, probe, enforcement, search warrant, indict, deferred prosecution]
    look_alikes:
      - 'investigational|(clinical|principal) investigators?|(remedial|site|environmental|clinical|background|soil|groundwater) investigations?|investigat\w+,? (and|or|and/or) (remedia\w+|clean\w*)'
      - '(anti-?dumping|countervailing|trade|safeguard|section \d+)( duty)? investigations?'
    facts:
      - '(<authority>) ~~ (is|are|has been|have been|was|were|began|started) (<adverb> )?(investigating|probing|conducting ~ <probe>)'
      - '(<authority>) (is|are|has been|have been|was|were|began|started) (<adverb> )?(investigating|probing|conducting ~ <probe>)'
      - '(<authority>) ~~ (opened|commenced|initiated|launched|began|begun|issued|started|served|executed|brought|filed|expanded) ~ (<probe>|subpoenas?|search warrants?|enforcement (action|proceeding)s?)'
      - '(received|served with|issued|responding to|responded to) ~ (subpoenas?|wells notices?|civil investigative demands?|formal order of (private )?investigation|target letter)'
      - '(<be>|became) (<adverb> )?(under|(the |a )?(subject|target) of) ~ <probe>(?=.*(<authority>)|\W*$)'
      - '(<be>) (<adverb> )?(being )?(investigated|subpoenaed|indicted) (by|for|on)'
      - '(cooperat(ing|ed|e|es)) ~~ <probe>'
      - '(the|an|a|this|these|ongoing|pending|previously disclosed) (\w+ ){0,2}(<authority>)(''s)? (\w+ ){0,2}<probe>'
      - '(the|an|a|ongoing|pending) (\w+ )?<probe> ((being )?(conducted|initiated|commenced|opened) )?by ~ (<authority>)'
      - '(audit|special) committee ~ (conduct\w+|commenced|initiated|began|completed|launched|opened) ~ investigation'
      - '(conducting|conducted|commenced|initiated|launched|began) an? (internal|independent) investigation'
      - '(entered into|signed) ~ (deferred|non).prosecution agreement'
    unless:
      - 'from time to time|ordinary course|normal course|periodically|routine\w*|superfund|cercla|contaminat\w+|remediation|dumping|countervailing|rate case'
      - '(closed|concluded|terminated|ended|completed) .{0,80}(without|no) (\w+ ){0,3}(action|charges)|not (intend to )?recommend'
      - '(investigations?|investigating) (of|into) (a |one of |certain |several )?(our |its )?(<others>)'
  zh:
    cues: [立案, 调查, 处罚, 留置, 强制措施, 逮捕, 拘留, 公开谴责, 警示函]
    look_alikes: ['(尽职|市场|问卷|满意度|抽样|反倾销|反补贴|双反|贷前|背景|地质|资源|337|301)(立案)?调查|立案(受理|审理|执行)|法院[^,。]{0,8}立案']
    facts:
      - '立案(调查|侦查|稽查|审查)'
      - '(证监会|证监局|证券监督管理委员会|公安|监察?委|检察)~~(对|被)~立案'
      - '(收到|下发|送达|出具|下达)~~(立案告知书|立案通知书|调查通知书|行政处罚(事先告知|决定)书|警示函)'
      - '(被|受到|遭到?)~(证监会|证监局|证券监督管理委员会|交易所|深交所|上交所|公安|监管|监察?委)~(调查|处罚|公开谴责|立案)'
      - '(正在?|已)?接受~(证监会|证监局|公安|监察?委|纪委|有关部门|机关)~调查'
      - '(董事|实际控制人|实控人|总经理|总裁|财务总监|高管|监事|控股股东)~~被~(留置|逮捕|刑事拘留|采取~强制措施)'
    unless: ['报案|竞争对手|同行业|被诈骗|倾销']
    headings: ['处罚及整改情况']
