label: "Black Reach: Units"
type: Actor
ruleset: black-reach
