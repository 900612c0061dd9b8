label: Dark Heresy skills and talents
type: Item
ruleset: dark-heresy
