label: "Gemini: Abilities"
type: Item
ruleset: gemini
