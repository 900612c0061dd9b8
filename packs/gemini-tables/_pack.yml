label: "Gemini: Tables"
type: RollTable
ruleset: gemini
