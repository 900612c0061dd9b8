label: "Gemini: Units"
type: Actor
ruleset: gemini
