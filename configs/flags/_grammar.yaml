# What the red flags share. Every other file here is one flag, and its name gives the column `flag_<name>`.
#
# A flag's rules, for each language:
#   cues         plain strings. Only a sentence that holds one is read further.
#   look_alikes  blanked out of the sentence first.
#   facts        ways of stating the flag. One raises it, unless a guard, a retraction or a "no" below applies.
#   unless       keeps the flag down, wherever it stands in the sentence.
#   headings     a form's headings, which raise the flag when "applicable" or "yes" is ticked under them.
#
# Patterns are regular expressions over lower-case text with ASCII punctuation and no thousands separators.
# <name> is one of `terms`, ~ is a short gap and ~~ a long one. Guards apply to what comes before a fact and to what
# fills its gaps, never to the fact's own words, so "was not in compliance" is a fact and "was not in default" is not.
en:
  whole_words: '(?!(?<=\w)\w)(?:{})(?!(?<=\w)\w)'
  gaps:
    "~": '(?=\W)([^;•]{0,70}?)(?<=\W)'
    "~~": '(?=\W)([^;•]{0,200}?)(?<=\W)'
  # A term may use those above it.
  terms:
    word: '(?!(no|not|never|nor|any|if|may|could|would|might)\b)[\w''-]+'
    firm: the (company|corporation|partnership|registrant|group|bank)
    we: we|<firm>|management|it
    us: us|<firm>|our (\w+ )?subsidiar(y|ies)
    our: our|its|<firm>'s
    be: is|are|was|were|has been|have been|had been|remains?|remained|continues? to be
    been: was|were|ha(s|ve|d) (<word> )?been
    adverb: '((\w+ly|also|now|still|again|since|then|therefore|thus) )?'
    not_be: (<be>) <adverb>(not|no longer)|(is|are|was|were)n't|ha(s|ve|d) not been
    did_not: (did|does|do|could|had|has|have)( not|n't)|fail(ed|s)? to|(was|were|been|is|are) (unable|not able) to|no longer
    money: '(\$|rmb|usd|eur|€|£) ?(?!0(\.0+)?(?![.]?\d))\d[\d.]*|\d[\d.]* (million|billion)'
    debt: >-
      (credit|loan|financing|debt|bank|secured|revolving) (agreements?|facility|facilities)|indentures?|term loans?|revolver|line of credit
    authority: >-
      sec|securities (and|&) exchange commission|doj|department of justice|justice department|attorneys? general|(u\.s\.|united
      states|district) attorney|grand jury|ftc|federal trade commission|cftc|finra|fbi|cfpb|ofac|oig|pcaob|csrc|inspector
      general|(european|regulatory) commission|serious fraud office|(division|office) of enforcement|enforcement
      (division|staff)|regulators?|prosecutors?|authorities|government(al)?|fcpa|antitrust|criminal|police
    probe: investigations?|inquiry|inquiries|probes?
    holder: >-
      (controlling|majority|principal|largest|major) (share|stock)holders?|actual controller|related
      part(y|ies)|parent company|chairman|founder|chief executive|ceo
    auditor: auditors?|accounting firms?|audit firms?|(independent|certifying|principal|public) accountants?
    case: lawsuits?|suits?|class.actions?|complaints?|derivative actions?|arbitration|legal action
    writedown: >-
      goodwill( and (?!no )[\w -]{1,40}?)? (impairments?|write-? ?(downs?|offs?))|(impairments?|write-? ?(downs?|offs?))( charges?|
      loss(es)?)? (of|to|on|for|against|relat\w+ to) (<word> ){0,4}goodwill
    others: >-
      customers?|suppliers?|vendors?|(sub)?tenants?|lessees?|counterpart(y|ies)|competitors?|franchisees?|licensees?|clients?|obligors?|insurers?|servicers?|borrowers|peers|investees?|venture partners?|other
      (\w+ ){0,2}(companies|issuers|institutions|manufacturers|banks|firms)|companies
    # A clause about somebody else.
    others_do: >-
      (<others>)(, [^;]{1,80}?,| who [^,;]{1,60}?)? <adverb>(is|are|was|were|has|have|had|defaulted|failed|received|restated|announced|disclosed|reported|recorded|expressed|identified|did)\b[^,;]*
    new_clause: >-
      ;|\b(but|however|although|though|nevertheless|whereas|except|other than|because|accordingly|as a
      result(?! of)|therefore)\b|(,|\band) (<we>|our|there|these|this|such)\b|, (and )?(the|substantial)\b|,? and (these|those) \w+
  # A guard holds from one of its `words` up to the next match of `until`, or else to the end of the sentence.
  guards:
    denial:
      words: ['no|not|never|neither|nor|none|without|absence of|free of|free from|cannot|\w+n''t|zero']
      until:
        - '<new_clause>|due to|, (which|and|resulting|causing|leading|triggering|raising|is|was|were)'
        - 'and (is|are|was|were|has|have|had|\w+ed)|which (resulted|constituted|caused|triggered|led)'
    supposition:
      words:
        - 'could|would|may|might|should|can|will|shall|whether|possibly|possible that|possibility|potentially|potential (for|of)|likelihood|unlikely|more likely than not'
        - '(the|a|any) risks? (of|that)|risks (of|that|associated|relat\w+)|avoid\w*|prevent\w*|assur(e|ances?)|hypothetical\w*'
        - 'any (future|such|failure|inability)|prohibit\w*'
      until: ['<new_clause>|(,|and|, which) (raise|raised|resulted|constituted|caused)|, which raises|(?<!that )(?<!which )(?<!or )raises']
    adjective:
      words: ['possible|potential|future']
      until: ['(?<=\w) (of|in|on|for|to|and|that)|[,;]']
    condition:
      words:
        - 'if|unless|in the event|in case|assuming|to the extent|(so|as) long as|provided that|whenever|^when|when (<we>) (is|are)|(may|cannot) .{0,60} while'
        - 'were (we|it|<firm>) to|^had (we|it|<firm>)|^should|upon (the occurrence|an?|any)|(risks|uncertainties|factors) [^;]{0,60}include'
      until: ['(but|however,?) (<we>|in|on|during)|, which raises?']
  # Guard words that guard nothing.
  harmless:
    - '(in|on|of|since|from|until|through|by|during|to|ended|ending|late|early|dated) may|may \d+'
    - 'not only|not limited to|no later than|no\. ?\d+|without (admitting|limitation|prejudice)|if any(?=[,)])|not (tax.)?deductible'
    - 'not (been )?(fully )?(alleviate|remediate|cure)d?|(?<=doubt about )whether|(?<=doubt as to )whether|not (have|generated?) (sufficient|enough|adequate)|the fact that [\w ]{1,30} (not|no|may)'
  # Matched against what follows a fact: the rest of its sentence, a line break, then the next sentence.
  retractions:
    - '( charges?| loss(es)?)?(,? or [\w -]{1,40}?| and (\w+ ){0,2}\w+)?( (of|in|on|under|with|from|by|to|for|over|against) ((?!which|that|and )[\w''$ -]){1,70}?)?,? (could|would|may(?! \d)|might|can|if any)\b'
    - '((?!which|that|and )[\w'' -]){0,60}? (was|were|is|are|has|have|had|did|does|do) not (been )?(required|necessary|identified|recorded|recognized|indicated|found|warranted|exist|occur|occurred|present)\b'
    - '((?!which|that|and )[^;,\n]){0,80}\b(if|unless|in the event)\b(?! any)'
  answer_no: ['[^.\n]{0,80}[:\n] ?(none|no|not applicable|n/a|nil)\.?(\n|$)']
  answer_yes: []
  # New accounting standards, and the lists of what might go wrong that open a filing.
  unless:
    - 'fasb|asu|accounting standards? update|this update|(guidance|standard|statement no\. \d+|sfas no\. \w+) (also )?(requires|defines|makes|provides)'
    - 'risk factor (titled|entitled)|^\W*(the )?(impact|outcome|effects?|results?|risks?) of[^.]*;( and)?$'
zh:
  whole_words: '{}'
  gaps:
    "~": '([^,;。]{0,24}?)'
    "~~": '([^;。]{0,70}?)'
  terms:
    tick: '[√✓✔☑☒■\uf052\uf0fe]'
    box: '[□☐◻\uf0a3\uf0a8\uf06f]'
    firm: 本?公司|本行|本集团|我司
    holder: 控股股东|实际控制人|实控人|大股东|关联方|关联人|关联企业|控股方
    money: '(?<![\d.])(?!0(\.0+)? ?[万亿]?元)\d[\d.]* ?[余多]?([万亿千]?余?(元|美元|港元)|[万亿])'
    debt: 借款|贷款|债务|债券|票据|本息|融资款|有息负债|公司债|美元债|可转债|融资券
    regulator: 证监会|证监局|证券监督管理|监管局|监管部门|监管机构|交易所|[深上北]交所|公安|监察?委|纪委|检察|监督?管理?总?局|稽查局
    some: 部分|个别|某些?|一些|少数|不少|多家|多个|数家|一批|大量|众多|其他|\d+ ?余?家
    # Other firms, in the market or among the company's investments. Subsidiaries and banks are not among them.
    peers: >-
      (<some>|同行业?|行业内|业内)((?![子孙本属股对向及和与的因]|成员|关联|收购|并购|标的|董|监|高管|媒体)[^,;。]){0,6}?(企业|公司|房企|厂商|车企|同行|发行人)(?![债股])|(参股|联营|合营)的?[^,;。]{0,4}(公司|企业)
    partners: 客户|供应商|经销商|承租人|债务人|借款人|竞争对手|同行业?(?![^,;。]{0,8}(企业|公司))|被担保[方人]
    clause_start: '(?<![^,;。:])'
    partners_do: '<clause_start>(由于|因|受)?(本?公司的?)?(<some>|主要|下游|上游|重要)*<partners>(?!起诉)[^,;。]*'
    peers_cause: '<clause_start>(由于|因|受|随着)<peers>((?!导致|致使)[^,;。])*'
    # Peers stay the subject of later clauses, until one names the company or its holder.
    not_ours: '(?!<firm>|<holder>)[^,;。]'
    peers_do: '<clause_start>((?![因受])<not_ours>){0,8}?(本?公司的?)?<peers>[^,;。]*(,<not_ours>*(?![^,;。]))*'
    # A clause about somebody else.
    others_do: '<partners_do>|<peers_cause>|<peers_do>|被[^,;。]{0,16}的(某|其他|一家)(上市)?(公司|企业)'
    auditor: 会计师事务所|审计机构|审计师|年审机构|年审会计师
    turn: 但|然而|不过|却
  guards:
    denial:
      words: ['不存在|没有|未|无|不(涉及|会|构成|属于|再|需|必|予|计提|得|能|触及|进行|发生|被|以|占用|曾|影响|适用)|并非|是否|有无|否认']
      until: ['[,;。]|<turn>|而|(?<![会能未])(导致|致使)(?!对)']
    # "不存在A，B等情形" denies B too.
    listed_denial:
      words: ['不存在|未存在|未发生|未发现|未出现|没有|无(?![法力需须])']
      until: ['<turn>|[;。]|,(?![^,。存]{0,30}(的情[况形]|等(情[况形]|事项|问题)))']
    supposition:
      words: ['可能|或将|或会|将会|将面临|防止|防范|避免|杜绝|严禁|禁止|严防|预防|谨防|以免|以防|确保|保证不|承诺不|警惕|不排除|防控|打击|整治|严惩|严查|识别(?![出了到])']
      until: ['[,;。]|<turn>']
    condition:
      words: ['如果|若|倘|一旦|假如|假设|假定|万一|否则|(?<![^,;:。司来])如(?![下期上])']
      until: ['[;。]|但']
    unticked:
      words: ['<box>']
      until: ['<tick>']
  harmless:
    - 未来(?!如)|若干|无形|无锡|无线|无限售|无保留|无法表示|未分配|未决|未弥补|无偿|无论|持续经营假设
    - 未(经|按|履行|披露|依法|如实|达)|未能?(按期|按时|如期|及时)|(无法|不能)(按期|按时|如期|清偿|偿还)|逾期未|尚未(?=归还|解除|偿还)|未能?(得到)?有效(执行|运行)
  retractions:
    - '[^,;。\n]{0,12}?的?(可能性|风险(?!警示|提示|已)|(查处|打击|惩处|监管)力度)'
    - '[^,;。\n]{0,12}?[:为是] ?(不存在|未发生|无(?![法力形])|零|0(\.0+)? ?万?元?)[,;。\n ]'
    - '[^,;。\n]{0,16}?(管理制度|管理办法|专项制度|长效机制|自查|核查|检查|排查|培训|专项审计|专项说明|情况表|汇总表|的情形(不存在|未发生))'
    - '[^,;。\n]{0,16}(的|时|期间),'
    # A question, or a heading.
    - '[^,;。\n]{0,16}是否|[^,;。\n]{0,4}(具体情况|情况说明|的说明)'
    - '[^,;。\n]{0,12}(情况|说明)(\(如有\))?:?\n'
  answer_no:
    - '[^。\n√✓✔☑☒■]{0,80}\n?(<box>? ?(适用|是) ?)?<tick> ?(不适用|否|不存在|无)'
    - '[^。\n]{0,60}([:?\n %] ?(无|否|不存在)|\n?(适用)?(?<![□☐◻\uf0a3\uf0a8\uf06f])(?<![□☐◻] )不适用)[。.]?(\n|$)'
  answer_yes:
    - '[^。\n□☐]{0,60}?\n?<tick> ?(适用|是)(?! ?(<box> ?(不适用|否))?\s*(无[。\n]|无$|[^。\n]{0,20}(不存在|未发生|没有|无重大)))'
  unless: ['本人承诺|应当披露|认定标准|定[性量]标准|是指']
