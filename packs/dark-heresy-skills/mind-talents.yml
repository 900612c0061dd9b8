- id: dark-soul
  name: Dark Soul
  type: dhTalent
  icon: broken-heart
  system:
    description: <p>Malignancy tests take only half of their penalty.</p>
    modifiers: [{ stat: malignancyHalved, value: 1 }]

- id: insanely-faithful
  name: Insanely Faithful
  type: dhTalent
  icon: prayer
  system:
    description: <p>Shock is rolled twice, and the milder result stands.</p>
    modifiers: [{ stat: shockRolls, value: 1 }]
