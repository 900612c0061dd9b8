label: Imperium Powers (House)
type: Item
ruleset: imperium
