label: "Advanced Psychic: Units"
type: Actor
ruleset: advanced-psychic
