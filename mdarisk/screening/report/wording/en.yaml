marks:
  list: ", "
  clause: "; "
  aside: "{text} ({aside})"
  quoted: "“{text}”"
  page: "p. {page}"
  none: "—"
  tag: en
  labelled: "{label}: {text}"
  times: "{n} times"
head:
  title: MD&A screening report
  disclaimer: A rank is a reason to look. It is not a finding of wrongdoing, and a low rank clears no one.
  screened: Screened
  ranked: ["{n:,} filing ranked", "{n:,} filings ranked"]
  firms: ["{n:,} firm", "{n:,} firms"]
  years: "fiscal {years}"
  unranked: "{n:,} not ranked"
  method: Ranked by
  by_screen: "Probability of “{outcome}”"
  history: "learned from {rows:,} filings, {positives:,} with that outcome"
  by_index: Risk of distress or of misconduct
  index_note: from the books, the facts and the text
  agents: Read by
  cost: Cost
  tokens: "{tokens:,} tokens bought in this run"
  free: No charge
  local: no text went to a provider
  unpriced: Price unknown
  files: Files
  letter: Questions (Word)
  made: "mdarisk {version} · {date}"
  new: "{n:,} new"
  no_script: This report needs JavaScript. The same list is in watchlist.xlsx.
outcomes:
  Misconduct: Probability of a sanction next year
  MisconductAfterFiling: Probability of a sanction within 12 months
  Bankrupt: Probability of bankruptcy within a year
models:
  embedded: Embedded agents
  no_llm: "{model} (not an LLM)"
  embedded_note: a local sentence encoder, not an LLM
  none: No agents
  none_note: word lists and rules only
  none_fitted_note: word lists, rules and the text model
  agents: ["{n} agent a filing", "{n} agents a filing"]
list:
  title: Watchlist
  search: Name, code or note
  industries: All industries
  all_flags: All findings
  any_flag: With a finding
  rank: Rank
  firm: Firm
  year: Year
  industry: Industry
  probability: Risk
  flags: Findings and reasons
  count: "Showing {shown} of {found}"
  more: Show more
  all: Show all
  empty: No filing matches.
  unnamed: Unnamed filing
  no_industry: No industry given
  all_owners: All owners
  no_owner: No owner
  added: First screened
  any_day: Any day
  new: New
  new_filings: "New in this run ({n:,})"
  no_mda: Ranked without its MD&A
  clear: Clear filters
trust:
  title: How far to trust it
  forward: >-
    Refitted on the years before {first_year}, then tested on the {rows:,} later filings, of which {positives:,} had the outcome.
  firms: >-
    Tested on the {rows:,} filings of the history, of which {positives:,} had the outcome. Each was scored by a model that never saw its firm.
  hits: Hits in the top
  screen: This screen
  firm_data: Firm data only
  index: Default ranking
  chance: Chance
  auc: AUC
  calibration: Calibration
  predicted: Predicted risk
  observed: Observed rate
  calibration_note: Each dot is a group of tested filings, with its 95% interval. On the diagonal, risks came true at the rate stated.
  rate_history: "Risks assume that {rate} of filings have the outcome, as in the history."
  rate_stated: "Risks assume that {rate} of filings have the outcome, as you stated. The backtest is on the history as it is."
  untested: The history has too few firms for a backtest, so nothing shows that these risks are reliable.
  no_labels: No labelled history was given, so the ranking was not tested on filings like these.
  index_how: Each filing starts from a base risk. Its books, a reviewer's tests, the facts that it states and its wording multiply the odds. A modified opinion or a going-concern doubt goes to the top. The distress model was fitted on US bankruptcies, and the other weights are a judgement.
  index_use: Use it to decide what to read first. A score does not depend on the other filings, so scores from different runs compare.
  families: What each family of signals adds
  family: Signals
  alone: AUC alone
  without: AUC without it
  caveats: Cautions
  auc_meaning: "An AUC of {auc} means that, of two filings of which one had the outcome, the screen ranked that one higher {n} times in 100."
  units: A risk in percent is a probability, calibrated on US non-financial firms. One from 0 to 1 only orders the filings.
caveats:
  outdated: "This screen was saved by version 0.1, and these signals are now measured differently: {names}. It ranks, but its risks may be off. Fit it again with {train}."
  years_overlap: >-
    The history runs to {names}, and {n:,} of the ranked filings are no later. Hindsight may make their ranks look better than a forecast's.
  firms_overlap: >-
    The history also holds {n:,} of the ranked firms. Their ranks partly reflect their own past outcomes, so this overlap is no test on new firms.
  stale: "The history ends in {names}, and {n:,} of the filings are over three years later. Fit the screen again on recent years."
  language: "The language of {n:,} of the filings differs from any in the history. They are not ranked: screen them by themselves, with no history or with one of their own."
  vocabulary: "The wording of {n:,} of the filings differs widely from the history's. Their risks are less reliable."
  missing: "The screen was fitted with signals that these filings lack, which now count for nothing: {names}. Give firm data with {data}, and last year's filings with {earlier}."
  shifted: "These filings differ from the history by over a standard deviation in: {names}. Risks may be off in level."
  balanced: >-
    {n}% of the history has the outcome, and the risks assume the same rate. If it is a balanced sample, they are too high: state the true rate with {base_rate}.
  doubted: "Left out, since by their names they may look ahead: {names}. To use them, list your columns in {predictors}."
  leak: "Left out as a likely copy of the outcome, since it separates the history perfectly: {names}. Name it in {predictors} to keep it."
  unshared: "Left out, since the ranked filings lack them: {names}."
  weak: On its own history this screen did little better than chance, so its order means little.
  addresses_model: "{n:,} of the filings hold text addressed to an AI model. An LLM's answers on them do not count. Read them yourself, whatever their rank."
  withheld: "The ranking holds as of {names}. {n:,} of the history's labels were not yet known then, and were left out of the fit."
  none_known: "Too few of the history's labels were known by {names}, when the ranked filings were out. The default ranking is used instead."
  unlabelled: "{n:,} of the history's rows have no label or no readable text, and were left out of the fit."
dossier:
  back: Back to the watchlist
  overall: Overall rank
  of: "{rank:,} of {total:,}"
  peers: "Rank in {industry}"
  unknown_industry: The industry is not known, so there is none to compare with.
  filed: Filed
  source: Source
  drivers: What drove the rank
  passages: Decisive passages
  telling: Weighed most in the text model
  adverse: Adverse
  favourable: Favourable
  evidence: Evidence
  quoted: ["quoted by agent {agents}", "quoted by agents {agents}"]
  votes: Agents' votes
  agent: "Agent {agent}"
  Positive: Positive
  Negative: Negative
  no_vote: No vote
  agree: Unanimous
  disagree: "Agents disagree: {negative} negative, {positive} positive"
  tone: Tone over the years
  avg_sentiment_score: Agents' mean score, from 0 (negative) to 1 (positive).
  net_tone: Positive less negative words, in percent of all words.
  one_year: No other year of this firm was supplied.
  no_tone: Tone could not be measured.
  changes: New since last year
  no_last_year: No filing of the year before was there to compare.
  new_sentences: ["{n:,} sentence is new.", "{n:,} sentences are new."]
  new_share: "That is {share} of the text."
  new_flags: "Newly raised: {flags}."
  new: new since last year
  addresses_model: This filing holds text addressed to an AI model. Its tone may have been steered.
  previous: Previous
  next: Next
  print: Print
  close: Close
  probability: probability
  index: index
  opinion: Audit opinion
  no_opinion: No audit opinion was found in this filing.
  control_opinion: On internal control
  matters: Key audit matters
  summary: Summary
  drafted: "Drafted by {model}"
  findings: Findings
  no_findings: No red flag was found, and no test of the figures bites.
  only_mda: Only the MD&A was supplied. A fact that stands in another chapter raises no flag.
  figures: Figures
  no_figures: No financial statements could be read in this filing.
  industry_median: "Industry, dashed in the charts: the median of the {n:,} firms of {industry} in this run for {year}."
  few_peers: This run has too few firms of the industry in that year to compare with.
  drivers_note: Each factor multiplies the odds.
  as_read: This is the text as it was read from the filing. A table's empty cells may be lost.
  original: Open the original, if you have it
  bare_rank: "Rank {rank}, with a risk of {risk}."
  bare: No dossier was written for this filing. To get one, raise --top, or review it and run again with --reviews.
  lost: Its dossier is in the folder “dossiers”, which is not beside this page. Unpack or copy the whole output folder.
drivers:
  text_up: The wording resembles that of past filings with the outcome
  phrases: "Telling phrases: {phrases}"
  text_down: The wording resembles that of past filings without the outcome
  meaning_up: Its sentences deal with the subjects of past filings with the outcome
  meaning_down: Its sentences deal with the subjects of past filings without the outcome
  against_history: "{signal}: {value} (usual {usual})"
reasons:
  earlier: "{signal} in an earlier year"
  no_mda: "It is ranked without an MD&A: {status}."
  unscored_mda: "It is ranked without the MD&A's tone: {status}."
  text: Wording like past cases
  meaning: Subjects like past cases
  industry: Riskier industry
  past: Past record
  high: "High {signal}"
  low: "Low {signal}"
  high_words: "Many {signal}"
  low_words: "Few {signal}"
  no_text: There is no text, so it is ranked on its figures alone.
questions:
  title: Draft questions for an inquiry letter
  draft: These are drafts for review. Check each passage against the filing before you send anything.
  heading: "Rank {rank}: {firm}"
  states: "The report states ({section}):"
  states_on: "The report states on page {page} ({section}):"
  auditor: Please ask your auditor to check these answers and give its opinion.
  none: No current, material finding calls for a question.
  figures: "Reported figures: {figures}."
  emphasis: Please explain the matter that the auditor emphasises, the accounts and amounts that it may affect, why it did not lead to a modified opinion, and what has happened since.
  none_title: Top filings with nothing to ask
  reviews: Reviews (internal, so do not send this page)
unranked:
  title: Not ranked
  note: These filings could not be read or scored. Their risk is unknown, not low, unless another file stands in.
  source: File
  reason: Reason
  covered: This firm and year are ranked from another file.
families:
  default: The default risks
  ratios: Financial ratios
  books: The books
  scores: Published scores
  tests: A reviewer's tests
  text: Wording
  meaning: Subject matter
  controls: Firm data
  industry: Industry
  past: Past record
  tone: Agents' tone
  task: Answers to your task
  lexicons: Word lists
  flags: Red flags
  change: Change since last year
  style: Style
  size: Amounts in the text
statuses:
  nothing that the screen was fitted on: It has none of the signals that the screen was fitted on
  too few figures: No text, and too few figures
  language not in the history: No filing of the history is in its language
  summary: A summary, not the full report
  pointer: The MD&A is in a document that was not supplied
  scan: Page images with no text
  superseded: A later version of a report that is listed
  interim report: An interim or quarterly report
  English version: The English version of a Chinese report
  not an annual report: Not an annual report
  unreadable: The file is damaged or is no report
  encrypted: The file needs a password
  empty file: The file is empty
cures:
  summary: Add the full annual report.
  interim report: Add the annual report.
  English version: Add the Chinese one.
  empty file: Download it again.
  unreadable: Download it again, as PDF, HTML or text.
  encrypted: Save a copy without the password.
  reader hung or crashed: Run the same command again.
  too few figures: Add its assets, liabilities and net income.
  no connection: Run the same command again.
  rate limited: Run the same command again.
concerns:
  distress: Risk of distress
  misconduct: Risk of misconduct
findings:
  amount: "The sum is {amount}."
  amount_of_assets: "The sum is {amount}, or {share} of assets."
  pledged: "{share} of the holder's stake is pledged or frozen."
  past: in an earlier year
  resolved: in an earlier year, and said to be over
review:
  title: Review
  yours: Your review
  verdict: Verdict
  owner: Owner
  note: Note
  confirm: Confirm
  dismiss: Dismiss
  confirmed: Confirmed
  dismissed: Dismissed
  pending: The rank will follow once you export the reviews and run again with --reviews.
  conflict: Conflict
  disagree: Reviewers disagree
  keep: Keep this
  keep_all: Keep all
  unsigned: Unsigned
  reviewer: Your name
  export: Export
  import: Import
  how: Your work is kept in this browser. Export it for a colleague, as a backup, or to give back to the next run.
  done: "Filings with a verdict: {filings}"
  conflicts: "Conflicts: {filings}"
  exported: "Exported. Filings reviewed: {filings}."
  imported: "Imported. Filings reviewed: {filings}."
  imported_conflicts: "With a conflict to settle: {filings}."
  imported_elsewhere: "Not in this report, and kept for your next export: {filings}."
  not_reviews: "{file} is not a file of reviews that this version can read. Nothing was imported."
  not_stored: This browser cannot store your work. Export it before you close the page.
verdicts:
  inquire: Inquire
  watch: Watch
  clear: No action
progress:
  all: Any verdict
  open: No verdict yet
  undecided: Findings to decide
  confirmed: A finding confirmed
  dismissed: A finding dismissed
  noted: With a note
  conflict: In conflict
opinions:
  unqualified: Unqualified
  emphasis: Unqualified, with an emphasis
  qualified: Qualified
  adverse: Adverse
  disclaimer: Disclaimer of opinion
sections:
  mda: MD&A
  front: Front pages
  highlights: Selected data
  business: Business
  risk_factors: Risk factors
  legal_proceedings: Legal proceedings
  material_events: Material events
  shareholders: Shareholders
  governance: Governance
  auditor_changes: Changes of auditor
  controls: Internal control
  audit_report: Auditor's report
  statements: Financial statements
  notes: Notes to the statements
  other: Other parts
currencies:
  USD: "${n}"
  CNY: "¥{n}"
  other: "{code} {n}"
  none: "{n}"
figures:
  prior: "Last year's {figure}"
  assets: Assets
  liabilities: Liabilities
  equity: Equity
  equity_parent: Equity of the parent's holders
  current_liabilities: Current liabilities
  cash: Cash
  receivables: Receivables
  contract_assets: Contract assets
  other_receivables: Other receivables
  inventory: Inventory
  goodwill: Goodwill
  short_term_debt: Short-term debt
  long_term_debt: Long-term debt
  revenue: Revenue
  revenue_q4: Fourth-quarter revenue
  finance_costs: Net finance costs
  net_income: Net income
  net_income_parent: Net income of the parent's holders
  recurring_income: Income before non-recurring items
  operating_cash: Operating cash flow
  loans: Loans
  loan_allowance: Allowance for loan losses
  bad_loans: Non-performing loans
  deposits: Deposits
  premiums: Premiums
  return_on_assets: Return on assets
  leverage: Liabilities to assets
