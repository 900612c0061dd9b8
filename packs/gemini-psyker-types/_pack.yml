label: "Gemini: Psyker Types"
type: Item
ruleset: gemini
