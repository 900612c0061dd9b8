label: Dark Heresy tables
type: RollTable
ruleset: dark-heresy
