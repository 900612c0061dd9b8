name: Bug report
description: Something went wrong at the table, or the installation check failed.
labels: [bug]
body:
  - type: textarea
    id: steps
    attributes:
      label: What did you do, and what happened?
      description: Name the ruleset, say whether you were the GM or a player, and say what you expected.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: Installation report
      description: >-
        As the GM, open Game Settings, choose Psykana, and click "Check this installation". When it ends, click "Copy the
        report" and paste it here. It lists versions, modules and errors, and nothing from your world. If you cannot get that far,
        give your versions of Foundry and Psykana, and any red lines from the browser's console (F12).
      render: text
    validations:
      required: true
