- id: psy-focus
  name: Psy-focus
  type: dhGear
  icon: gem-pendant
  system:
    description: <p>A relic or charm that steadies the mind, for +10 to Invocation.</p>
    modifiers: [{ stat: invocation, value: 10 }]
