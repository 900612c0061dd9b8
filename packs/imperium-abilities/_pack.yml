label: Imperium Abilities and Ritual Items
type: Item
ruleset: imperium
