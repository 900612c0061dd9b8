label: Imperium Tables (House)
type: RollTable
ruleset: imperium
