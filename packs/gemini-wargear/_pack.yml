label: "Gemini: Wargear"
type: Item
ruleset: gemini
