label: Imperium Characters
type: Actor
ruleset: imperium
