label: Dark Heresy careers and home worlds
type: Item
ruleset: dark-heresy
