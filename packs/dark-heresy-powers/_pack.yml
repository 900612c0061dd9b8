label: Dark Heresy powers
type: Item
ruleset: dark-heresy
