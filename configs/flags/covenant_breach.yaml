severity: 3
title: {en: Covenant breach or default, zh: 债务违约或违反借款条款}
meaning:
  en: The company has broken a covenant of its own debt, missed a payment on it, or is in default, even if lenders then waived it.
  zh: 公司自身的借款或债券已经逾期、违约，或已违反借款合同的约定条款，即使事后获得豁免。
question:
  en: >-
    Please list each obligation that is overdue or in breach, with its amount, the term that was broken, any waiver and
    its expiry, and the other debt that cross-default clauses make callable.
  zh: 请逐笔列示逾期或违约债务的债权人、金额、到期日及违反的条款，说明是否取得豁免或展期、是否触发交叉违约，以及对生产经营的影响和偿付安排。
rules:
  en:
    cues: [covenant, default, forbear, compliance with, did not make, failed to, missed, did not pay, past due, unable to, in breach, arrears]
    look_alikes:
      - 'credit default|default (rates?|risk|swaps?|probabilit\w+|judgments?|service|experience)|loss given default|probability of default|covenants? not to \w+|non-?compete covenants?'
    facts:
      - '(<be>) (<adverb> )?(not|no longer) (<adverb> )?in (full )?compliance with ~~ (covenants?|ratios?|(net worth|ebitda|coverage|liquidity) (requirements?|tests?)|(credit|loan) (agreements?|facility|facilities)|indentures?)'
      - '(<be>|fell) (<adverb> )?(in (technical )?(violation|breach|non-?compliance)|out of compliance|non-?compliant) (of|with|under) ~~ (covenants?|ratios?|(credit|loan) (agreements?|facility|facilities)|indentures?)'
      - '(violated|breached|broke|tripped|(failed|(was|were|been) (unable|not able)) to (comply with|meet|satisfy|maintain)|(did|does|do|had|has|have) not (comply with|complied with|meet|met|satisfy|satisfied|maintain)) ~ (covenants?)'
      - '(resulted|resulting) in (<us> )?not being in compliance with ~ covenants?'
      - 'covenants?(?= ) ~ (was|were|been) (violated|breached|not met|not satisfied)'
      - 'covenants? (was|were|ha(s|ve|d) been) (violated|breached|not met|not satisfied)'
      - '(<be>) (<adverb> )?in (technical |payment )?default'
      - '(<we>|subsidiary|and) ((has|have|had) )?(<adverb> )?defaulted (on|under|in)'
      - '(constituted|constitutes(?<=this constitutes)|triggered|caused|resulted in|gave rise to|declared) (an? |the )?(technical |payment |cross.)?(events? of )?defaults?'
      - '(resulted in|caused|constituted) (an? |the )?(violation|breach|non-?compliance) (of|with) ~ covenants?'
      - '(events? of default|defaults?) ((has|have|had) )?(occurred|existed|exists) (under|on|as a result|when|because|due)'
      - '(received|delivered|sent us) ~ (notices? of (an? )?(events? of )?(default|acceleration)|default notices?)'
      - '(waived|(obtained|received|granted|provided|secured) ~ waivers?) ~ ((events? of )?defaults?|violations?|breach(es)?|non-?compliance|failure to (comply|meet|maintain))(?=.*(covenant|default|lender|credit|loan|bank))'
      - '(as a result of|due to|because of) (<our>|the|these|this) (\w+ ){0,2}(covenant (violations?|breach(es)?|defaults?)|(violation|breach|non-?compliance|failure to comply) (of|with) ~ covenants?|(existing|payment) defaults?)'
      - '(entered into|executed|signed|operating under) ~ forbearance agreements?'
      - '(did not (make|pay)|failed to (make|pay|repay)|missed|(elected|decided) not to (make|pay)|(was|were) unable to (make|pay|repay)) ~ ((interest|principal|debt service|coupon|amortization) payments?|(payments? of )?(interest|principal)( \w+){0,2} due|(notes|loans?|bonds|debentures) (at maturity|when due))'
    unless:
      - '(<others>|borrowers|a borrower|the borrower|issuers|mortgagors?|operators?|buyer|purchaser) ([\w,]+ ){0,4}(defaulted|in default|failed|did not|missed|not in compliance|violated|breached)'
      - '(loans|securities|receivables|mortgages|leases|bonds|investments) (that|which) (are|were|have)|loan portfolio|non-?accrual|nonperforming'
      - '(customary|usual) (events|covenants)|events of default includ\w+'
      - '(merger|purchase|license|supply|employment) agreement'
  zh:
    cues: [逾期, 违约, 未能, 未按, 违反, 到期未, 无法按, 不能按, 不能清偿, 无力偿, 无法偿, 未偿还, 提前到期]
    look_alikes:
      - '违约(风险|概率|率|损失率|金|责任)|逾期(率|风险|应收\w{0,2}|账款|货款|担保)'
    facts:
      - '(借款|贷款|债务|债券|票据|本息|融资款?|负债|利息)~(已经?|出现了?|发生了?|陆续|构成了?|存在|均|处于)(实质性?)?(逾期|违约)'
      - '(借款|债务|债券|银行贷款)(本息|本金)?(逾期|违约)'
      - '(逾期|违约)的?(未偿还?的?|未还的?)?(银行|短期|长期|有息)?(借款|债务|负债)~<money>'
      - '(存在|出现|发生)~(逾期|违约)的?(未偿还?的?)?(银行)?(借款|债务)'
      - '(未能?|无法|不能|无力)(按期|按时|如期|及时|按约定?|足额)+(足额)?(偿还|兑付|偿付|归还|清偿|支付)~(借款|贷款|债|本息|本金|利息|票据)'
      - '(借款|贷款|债务|债券|债|票据)~(未能?|无法)(按期|按时|如期|足额)+(偿还|兑付|偿付|归还|清偿|支付|付息)'
      - '(不能|无法|无力|未能)(清偿|偿还)到期的?(债务|借款|贷款)'
      - '(借款|贷款|债务|债券)~到期未能?(偿还|清偿|兑付|归还)'
      - '(违反|未能?满足|未能?达到|触发)了?~(借款|贷款|授信|融资|债券|银团)~(财务指标|约定|条款|契约|承诺)'
      - '构成了?实质性?违约|触发了?交叉违约|宣布~(贷款|借款|债务|债券)~提前到期'
    unless:
      - '本行|不良贷款|不良率|贷款余额|发放贷款|委托贷款|客户|借款人|债务人|应收|被担保|欠款方|信用风险|清收|催收|债券市场|违约事件频'
    headings: ['逾期未偿还(债券|债项|的短期借款)', '有息债务逾期情况']
