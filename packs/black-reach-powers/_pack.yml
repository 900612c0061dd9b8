label: "Black Reach: Powers"
type: Item
ruleset: black-reach
