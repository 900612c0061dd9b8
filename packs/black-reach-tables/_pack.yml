label: "Black Reach: Tables"
type: RollTable
ruleset: black-reach
