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
  word_edge: '\b'
  gaps:
    "~": '\b([^;]{1,70}?)\b'
    "~~": '\b([^;]{1,200}?)\b'
  terms:
    we: we|the company|the corporation|the partnership|the registrant|the group|the bank|management|it
    us: us|the company|the corporation|the partnership|the registrant|the group|the bank
    our: our|its|the company's|the corporation's|the partnership's|the registrant's|the group's|the bank's
    be: is|are|was|were|has been|have been|had been|remains?|remained|continues? to be
    adverb: '\w+ly|also|now|still|again|since|then|not yet|therefore|thus'
    money: '\$ ?\d[\d.]*|\d[\d.]* (million|billion)'
    clause: >-
      ;|\b(but|however|although|though|nevertheless|whereas|except|other than|because|accordingly|as a result|therefore)\b|(,|\band)
      (<we>|our|there|these|this|such)\b|, (and )?the\b
    authority: >-
      sec|securities and exchange commission|doj|department of justice|justice department|attorneys? general|u\.s\.
      attorney|united states attorney|district attorney|grand jury|ftc|federal trade commission|cftc|finra|fbi|cfpb|ofac|inspector
      general|european commission|serious fraud office|(division of|office of) enforcement|enforcement (division|staff)|regulators?|prosecutors?|authorities|government(al)?|fcpa|antitrust division
    holder: (controlling|majority|principal|largest|major) (share|stock)holders?|actual controller|related part(y|ies)|parent company|chairman|founder
    writedown: >-
      goodwill( and [\w -]{1,40}?)? (impairments?|write-? ?(downs?|offs?))|(impairments?|write-? ?(downs?|offs?))( charges?|
      loss(es)?)? (of|to|on|for|related to) ([\w']+ ){0,4}goodwill
    auditor: auditors?|accounting firm|audit firm|(independent|certifying|principal|public) accountants?
    case: lawsuits?|suits?|class.actions?|complaints?|derivative actions?|arbitration
    probe: investigations?|inquiry|inquiries|probes?
    modal: could|would|may|might|should|can|will|shall
    others: customers?|suppliers?|vendors?|tenants?|lessees?|counterpart(y|ies)|competitors?|franchisees?|licensees?|clients?|obligors?|insurers?|other (companies|issuers|institutions)
  guards:
    denial:
      words: ['no|not|never|neither|nor|none|without|absence of|free of|free from|cannot|\w+n''t']
      until: ['<clause>', ', (which|and|resulting|causing|leading|triggering)', 'and (is|are|was|were|has|have|had|received|recorded|identified|concluded)', 'due to']
    supposition:
      words: ['<modal>|whether|possib\w+|potential\w*|likelihood|(the|a|any) risks? (of|that)|risks (of|that|associated|relat\w+)|avoid\w*|prevent\w*|assurances?|hypothetical\w*|any future|any (such|failure|inability)']
      until: ['<clause>']
    condition:
      words: ['if|unless|in the event|in case|assuming|to the extent|were (we|it|the company)|^had (we|it|the company)|^should|(so|as) long as|provided that|whenever|upon (the occurrence|an?|any)|such as|risks (and uncertainties )?(that )?include|factors (that )?include']
      until: [';(?! \(?\w{1,4}\))(?= (however|we|the company|accordingly))', '(but|however,?) (<we>|in|on|during)']
  # Guard words that guard nothing.
  harmless:
    - '(in|on|of|since|from|until|through|by|during|to|ended|ending|late|early|dated|and) may|may \d+'
    - 'not only|not limited to|no later than|no\. ?\d+|without (admitting|limitation|prejudice)|if any|as well as'
    - '(could|would) not (?=be relied|meet|comply)'
  # Matched against what follows a fact: the rest of its sentence, a line break, then the next sentence.
  retractions:
    - '(,? (or|and) [\w -]{1,40}?)?( (of|in|on|under|with|from|by|to|for|over|against) ((?!which|that|and )[\w''$ -]){1,70}?)?,? (could|would|may(?! \d)|might|can|if any)\b'
    - '[\w'' -]{0,60}? (was|were|is|are|has|have|had|did|does|do) not (been )?(required|necessary|identified|recorded|recognized|indicated|found|warranted|exist|occur|occurred|present)\b'
    - '(?:(?!which|that|and )[^;,\n]){0,80}\b(only if|if|unless|in the event)\b(?! any)'
  answer_no: ['[^.\n]{0,80}[:\n] ?(none|no|not applicable|n/a|nil)\.?$', '[^.\n]{0,80}: ?(none|no|not applicable|n/a|nil)\b\.?\n']
  answer_yes: []
zh:
  word_edge: ''
  gaps:
    "~": '([^,;。]{0,24}?)'
    "~~": '([^;。]{0,70}?)'
  terms:
    tick: '[√✓✔☑☒■\uf052\uf0fe]'
    box: '[□☐\uf0a3\uf06f]'
    holder: 控股股东|实际控制人|实控人|大股东|关联方|关联人|关联企业|控股方
    money: '\d[\d.]* ?余?[万亿千]?余?(元|美元|港元)|\d[\d.]* ?[万亿]'
    turn: 但|然而|不过|却|鉴于|由于
  guards:
    denial:
      words: ['不存在|没有|未|无|不涉及|不会|不构成|不属于|不再|不需|不必|不予|不计提|不得|不能|不触及|不进行|不发生|不被|并非|是否|有无|否认']
      until: ['[,;。]|<turn>|而|导致|致使|被']
    listed_denial:
      words: ['不存在|未发生|未发现|未出现']
      until: ['<turn>|[;。]|,(?![^,。存]{0,30}(的情[况形]|等(情[况形]|事项|问题)))']
    supposition:
      words: ['可能|或将|或会|将会|将被|将面临|防止|防范|避免|杜绝|严禁|禁止|严防|预防|谨防|以免|以防|确保|保证不|承诺不|警惕|不排除']
      until: ['[,;。]|<turn>']
    condition:
      words: ['如果|若|倘|一旦|假如|假设|假定|万一|如(?=[未不公本上在发出因果有无被遇后届相标])|未来如']
      until: ['[;。]|但']
    unticked:
      words: ['<box>']
      until: ['<tick>']
  harmless:
    - 未来(?!如)|若干|无形|无锡|无线|无限售|无保留|无法表示|未分配|未决|未弥补|无偿|无论|例如|比如|诸如
    - 未[经按履][^,。]{0,20}?(程序|审议|审批|批准|同意|披露|授权)|未能?(按期|按时|如期|及时)|(无法|不能)(按期|按时|如期|清偿|偿还)
  retractions:
    - '[^,;。\n]{0,12}?的?(可能性|风险(?!警示|提示|已))'
    - '[^,;。\n]{0,12}?的?(情[况形]|事项|问题|余额|金额|总额)?[:为是]? ?(不存在|未发生|无(?![法力形])|零|0(\.0+)? ?万?元?)[,;。\n ]'
    - '[^,;。\n]{0,16}?(管理制度|管理办法|专项制度|长效机制|自查|专项审计说明|专项说明)'
  answer_no:
    - '[^。\n√✓✔☑☒■]{0,80}\n?(<box> ?(适用|是) ?)?<tick> ?(不适用|否|不存在|无)'
    - '[^。\n]{0,60}[:?\n] ?(不适用|无|否|不存在)[。.]?(\n|$)'
  answer_yes:
    - '[^。\n□☐]{0,60}?\n?<tick> ?(适用|是)(?! ?(<box> ?(不适用|否))?\s*(无[。\n]|无$|[^。\n]{0,20}(不存在|未发生|没有|无重大)))'
