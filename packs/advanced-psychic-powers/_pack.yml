label: "Advanced Psychic: Powers"
type: Item
ruleset: advanced-psychic
