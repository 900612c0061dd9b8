label: Dark Heresy characters
type: Actor
ruleset: dark-heresy
