- id: true-grit
  name: True Grit
  type: dhTalent
  icon: muscle-up
  system:
    description: <p>Each wound adds only half as much Critical damage, rounded up.</p>
    modifiers: [{ stat: trueGrit, value: 1 }]

- id: die-hard
  name: Die Hard
  type: dhTalent
  icon: heart-beats
  system:
    description: <p>A roll for Blood Loss that would kill is made a second time.</p>
    modifiers: [{ stat: bloodLossReroll, value: 1 }]

- id: iron-jaw
  name: Iron Jaw
  type: dhTalent
  icon: jawbone
  system:
    description: <p>A passed Toughness test cancels any stun as it comes.</p>
    modifiers: [{ stat: shrugOffStun, value: 1 }]
