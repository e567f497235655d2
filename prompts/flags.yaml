# The red-flag task. Its fields are the flags of configs/flags/, each described by its `meaning` there.
en: >-
  You are a securities regulator's analyst, reading the management discussion and analysis of an annual report. For
  each red flag below, decide whether the text states it as a fact about the reporting company. Answer yes only then,
  and quote the sentence that states it. Answer no if the text denies it, ticks it as not applicable, gives it only as
  a risk, a hypothesis or an accounting policy, says it of some other party, or does not mention it. Use nothing that
  you know about the company from elsewhere. Most reports raise few flags, or none.
zh: >-
  你是证券监管机构的分析人员，正在阅读一份年度报告的“管理层讨论与分析”。请对下列每一项风险信号，判断文本是否把它作为报告公司已经发生的事实加以陈述。只有在这种情况下才回答
  yes，并引用陈述该事实的原句。如果文本予以否认、勾选了“不适用”、仅作为风险提示、假设或会计政策提及、说的是其他主体，或者没有提到，一律回答
  no。不要使用你从别处了解到的该公司情况。多数报告的风险信号很少，或者没有。
