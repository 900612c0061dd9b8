label: Dark Heresy equipment
type: Item
ruleset: dark-heresy
