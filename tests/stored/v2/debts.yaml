prompt: You are a credit analyst. Read what the company says of its debts.
fields:
  doubt: {type: yes_no, quote: true}
  causes: {type: labels, choices: [demand, costs]}
  outlook: {choices: [better, worse]}
