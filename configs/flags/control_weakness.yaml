severity: 2
title: {en: Internal control weakness, zh: 内部控制重大缺陷}
meaning:
  en: The company has a material weakness in internal control, or its controls were found not to be effective, and this is not yet remedied.
  zh: 公司内部控制存在重大缺陷或被认定为无效，或内部控制审计报告为否定意见。
question:
  en: >-
    Please describe each material weakness, the accounts and periods that it affects, whether it led to a misstatement,
    and the timetable for remedying it.
  zh: 请说明内部控制缺陷的具体情形、发生时间和责任人，涉及的会计科目及是否导致财务报表错报，以及整改措施和完成时间。
rules:
  en:
    cues: [material weakness, not effective, ineffective, maintain effective, adverse opinion, significant deficienc]
    facts:
      - '(identified|found|discovered|reported|disclosed|noted|had|has|have|concluded|determined|constituted?s?|represent(ed|s)?|there (is|are|was|were)|advised|resulted in|amount(ed|s)? to) ~ material weakness(es)?'
      - '(the|this|these|our|its|those) (\w+ ){0,2}material weakness(es)?'
      - 'material weakness(es)? ((in|over|relat\w+) [\w'' -]{1,80} )?(exist(s|ed)?|(was|were|ha(s|ve) been) (identified|found|discovered|reported|noted)|remains?|persist\w*)'
      - '(due to|because of|result of) (a|two|three|several|certain) material weakness(es)?'
      - '(controls?|procedures|financial reporting) .{0,90}(<be>) (<adverb> )?(not effective|ineffective)'
      - '(did|does|do|has|have|had) not maintain(ed)? effective (\w+ )?controls?|failed to maintain effective (\w+ )?controls?'
      - '(issued|expressed|received) an adverse opinion ~ internal control'
    unless:
      - 'material weakness is (defined as )?an? (control |significant )?deficiency|defines? a material weakness'
      - '(has|have|had) (been )?(<adverb> )?remediated(?<!yet remediated)|(was|were) (<adverb> )?remediated|(we|company|management) (<adverb> )?remediated|no longer exists?|completed the remediation'
      - 'hedg\w+|not (considered |deemed )?(to be )?(a )?material weakness'
  zh:
    cues: [缺陷, 否定意见, 内部控制, 内控]
    facts:
      - '(内部控制|内控)~(存在|出现|发现|有)了?着?~(重大|重要|严重)的?缺陷'
      - '(存在|发现|出现|认定|识别出?)了?~(内部控制|内控)~(重大|重要|严重)的?缺陷'
      - '(存在|发现|构成|认定为)了?~(重大|重要)的?(内部控制|内控)缺陷'
      - '(内部控制|内控)~~(构成|认定为|属于)了?重大缺陷'
      - '(内部控制|内控)~(被出具|出具)了?~否定意见|(出具|发表)了?~否定意见的?~(内部控制|内控)'
      - '(内部控制|内控)(制度|体系)?(运行|评价结论)?[是为]?(无效|失效)|未能?~保持有效的~内部控制'
    unless: ['认定标准|定[性量]标准|是指|迹象包括|已(全部|经)?(整改完[毕成]|完成整改)|缺陷(数量)?\W{0,3}个?\W{0,3} ?0']
    headings: ['内部控制(是否)?存在重大缺陷', '内部控制重大缺陷的具体情况']
