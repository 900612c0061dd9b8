- id: power-well
  name: Power Well
  type: dhTalent
  icon: well
  system:
    description: <p>Adds 1 to Power Rolls. Each copy counts.</p>
    buyAgain: true
    modifiers: [{ stat: powerRoll, value: 1 }]

- id: favoured-by-the-warp
  name: Favoured by the Warp
  type: dhTalent
  icon: star-swirl
  system:
    description: <p>Each phenomenon is rolled for twice, and the milder stands.</p>
    modifiers: [{ stat: phenomenaRolls, value: 1 }]

- id: corpus-conversion
  name: Corpus Conversion
  type: dhTalent
  icon: bleeding-heart
  system:
    description: <p>Every 2 damage that the psyker accepts add Willpower Bonus to a Power Roll.</p>
    modifiers: [{ stat: fleshForPower, value: 1 }]

- id: armour-of-contempt
  name: Armour of Contempt
  type: dhTalent
  icon: templar-shield
  system:
    description: <p>Each gain of Corruption is 1 smaller.</p>
    modifiers: [{ stat: corruptionGain, value: -1 }]

- id: resistance-psychic-powers
  name: Resistance (Psychic Powers)
  type: dhTalent
  icon: magic-shield
  system:
    description: <p>Adds 10 to tests against another’s powers.</p>
    modifiers: [{ stat: resistPsychic, value: 10 }]

- id: strong-minded
  name: Strong Minded
  type: dhTalent
  icon: brain
  system:
    description: <p>A failed Willpower test against a power of the mind is rolled again.</p>
    modifiers: [{ stat: mindReroll, value: 1 }]

- id: discipline-focus-biomancy
  name: Discipline Focus (Biomancy)
  type: dhTalent
  icon: concentration-orb
  system:
    description: <p>Adds 2 to Power Rolls for Biomancy.</p>
    discipline: biomancy
    modifiers: [{ stat: powerRoll, value: 2 }]

- id: discipline-focus-divination
  name: Discipline Focus (Divination)
  type: dhTalent
  icon: concentration-orb
  system:
    description: <p>Adds 2 to Power Rolls for Divination.</p>
    discipline: divination
    modifiers: [{ stat: powerRoll, value: 2 }]

- id: discipline-focus-pyromancy
  name: Discipline Focus (Pyromancy)
  type: dhTalent
  icon: concentration-orb
  system:
    description: <p>Adds 2 to Power Rolls for Pyromancy.</p>
    discipline: pyromancy
    modifiers: [{ stat: powerRoll, value: 2 }]

- id: discipline-focus-telekinetics
  name: Discipline Focus (Telekinetics)
  type: dhTalent
  icon: concentration-orb
  system:
    description: <p>Adds 2 to Power Rolls for Telekinetics.</p>
    discipline: telekinetics
    modifiers: [{ stat: powerRoll, value: 2 }]

- id: discipline-focus-telepathy
  name: Discipline Focus (Telepathy)
  type: dhTalent
  icon: concentration-orb
  system:
    description: <p>Adds 2 to Power Rolls for Telepathy.</p>
    discipline: telepathy
    modifiers: [{ stat: powerRoll, value: 2 }]

- id: psychic-supremacy-biomancy
  name: Psychic Supremacy (Biomancy)
  type: dhTalent
  icon: crowned-skull
  system:
    description: <p>With half their dice or fewer on a power of Biomancy, the psyker ignores the first 9.</p>
    discipline: biomancy
    modifiers: [{ stat: ignoredNines, value: 1 }]

- id: psychic-supremacy-divination
  name: Psychic Supremacy (Divination)
  type: dhTalent
  icon: crowned-skull
  system:
    description: <p>With half their dice or fewer on a power of Divination, the psyker ignores the first 9.</p>
    discipline: divination
    modifiers: [{ stat: ignoredNines, value: 1 }]

- id: psychic-supremacy-pyromancy
  name: Psychic Supremacy (Pyromancy)
  type: dhTalent
  icon: crowned-skull
  system:
    description: <p>With half their dice or fewer on a power of Pyromancy, the psyker ignores the first 9.</p>
    discipline: pyromancy
    modifiers: [{ stat: ignoredNines, value: 1 }]

- id: psychic-supremacy-telekinetics
  name: Psychic Supremacy (Telekinetics)
  type: dhTalent
  icon: crowned-skull
  system:
    description: <p>With half their dice or fewer on a power of Telekinetics, the psyker ignores the first 9.</p>
    discipline: telekinetics
    modifiers: [{ stat: ignoredNines, value: 1 }]

- id: psychic-supremacy-telepathy
  name: Psychic Supremacy (Telepathy)
  type: dhTalent
  icon: crowned-skull
  system:
    description: <p>With half their dice or fewer on a power of Telepathy, the psyker ignores the first 9.</p>
    discipline: telepathy
    modifiers: [{ stat: ignoredNines, value: 1 }]
