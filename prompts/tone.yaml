# The tone task. To change the wording, copy this file and give the copy with --task.
name: tone

prompt:
  en: |
    You are a financial analyst who specialises in the tone of corporate disclosures.
    You will be given the Management's Discussion and Analysis (MD&A) of an annual report, or a part of one.
    Decide whether management's account of the company's results and prospects is Positive or Negative overall,
    and say how strongly. Read each statement in its context: weigh achievements and plans against losses, risks
    and hedged language, and give little weight to boilerplate. Judge from this text alone, and not from anything
    you may know about the company or about later events.
  zh: |
    你是一名财务分析师，专门研究上市公司信息披露的语调。
    你将读到一份年度报告中“管理层讨论与分析”的全文或其中一部分。
    请判断管理层对公司经营成果和前景的表述总体上是积极（Positive）还是消极（Negative），并给出强度。
    请结合上下文理解每句话：权衡业绩与规划、亏损与风险以及含糊其辞之处，不必看重套话。
    只依据这段文字作判断，不要借助你对该公司或此后事件的任何了解。

fields:
  label:
    choices: [Positive, Negative]
    follows: score
    description:
      en: Positive goes with a score above 0.5, and Negative with one below
      zh: 分数高于 0.5 时为 Positive，低于 0.5 时为 Negative
  score:
    range: [0, 1]
    description:
      en: 0 is the most negative tone, and 1 the most positive
      zh: 0 表示最消极，1 表示最积极
  rationale:
    description:
      en: one or two sentences that name the phrases that decided it
      zh: 用一两句中文说明起决定作用的表述

evidence: document
