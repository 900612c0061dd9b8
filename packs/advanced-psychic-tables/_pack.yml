label: "Advanced Psychic: Tables"
type: RollTable
ruleset: advanced-psychic
