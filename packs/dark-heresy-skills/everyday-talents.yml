- id: autosanguine
  name: Autosanguine
  type: dhTalent
  icon: blood
  system:
    description: <p>The character always heals as if lightly wounded, and by 2 a day.</p>
    modifiers: [{ stat: healsAsLight, value: 1 }, { stat: naturalHealing, value: 1 }]

- id: disturbing-voice
  name: Disturbing Voice
  type: dhTalent
  icon: shouting
  system:
    description: <p>Adds 10 to Intimidate and Interrogation, and takes 10 from Fellowship tests with those who are easily unnerved.</p>
    modifiers:
      [{ stat: intimidate, value: 10 }, { stat: interrogation, value: 10 }, { stat: nervousListeners, value: -10 }]

- id: hardy
  name: Hardy
  type: dhTalent
  icon: heart-beats
  system:
    description: <p>However bad the wounds are, they heal as light ones do.</p>
    modifiers: [{ stat: healsAsLight, value: 1 }]

- id: master-chirurgeon
  name: Master Chirurgeon
  type: dhTalent
  icon: scalpel
  system:
    description: <p>Adds 10 to Medicae. First aid heals 2 in a patient who is heavily or critically wounded.</p>
    modifiers: [{ stat: medicae, value: 10 }, { stat: graveFirstAid, value: 1 }]

- id: orthoproxy
  name: Orthoproxy
  type: dhTalent
  icon: brainstorm
  system:
    description: <p>Adds 20 to tests against mind control and against Interrogation.</p>
    modifiers: [{ stat: mindControl, value: 20 }, { stat: against-interrogation, value: 20 }]

- id: sound-constitution
  name: Sound Constitution
  type: dhTalent
  icon: heart-plus
  system:
    description: <p>Raises maximum Wounds by 1. Each copy counts.</p>
    buyAgain: true
    modifiers: [{ stat: maxWounds, value: 1 }]

- id: heightened-senses-hearing
  name: Heightened Senses (Hearing)
  type: dhTalent
  icon: human-ear
  system:
    description: <p>Adds 10 to tests that rely on hearing.</p>
    modifiers: [{ stat: hearing, value: 10 }]

- id: heightened-senses-sight
  name: Heightened Senses (Sight)
  type: dhTalent
  icon: eyeball
  system:
    description: <p>Adds 10 to tests that rely on sight.</p>
    modifiers: [{ stat: sight, value: 10 }]

- id: heightened-senses-smell
  name: Heightened Senses (Smell)
  type: dhTalent
  icon: nose-front
  system:
    description: <p>Adds 10 to tests that rely on smell.</p>
    modifiers: [{ stat: smell, value: 10 }]

- id: heightened-senses-taste
  name: Heightened Senses (Taste)
  type: dhTalent
  icon: tongue
  system:
    description: <p>Adds 10 to tests that rely on taste.</p>
    modifiers: [{ stat: taste, value: 10 }]

- id: heightened-senses-touch
  name: Heightened Senses (Touch)
  type: dhTalent
  icon: hand
  system:
    description: <p>Adds 10 to tests that rely on touch.</p>
    modifiers: [{ stat: touchSense, value: 10 }]

- id: resistance-cold
  name: Resistance (Cold)
  type: dhTalent
  icon: cold-heart
  system:
    description: <p>Adds 10 to tests against cold.</p>
    modifiers: [{ stat: cold, value: 10 }]

- id: resistance-fear
  name: Resistance (Fear)
  type: dhTalent
  icon: terror
  system:
    description: <p>Adds 10 to tests against Fear.</p>
    modifiers: [{ stat: fear, value: 10 }]

- id: resistance-heat
  name: Resistance (Heat)
  type: dhTalent
  icon: hot-surface
  system:
    description: <p>Adds 10 to tests against heat.</p>
    modifiers: [{ stat: heat, value: 10 }]

- id: resistance-poisons
  name: Resistance (Poisons)
  type: dhTalent
  icon: poison
  system:
    description: <p>Adds 10 to tests against poison.</p>
    modifiers: [{ stat: poison, value: 10 }]

- id: peer-administratum
  name: Peer (Administratum)
  type: dhTalent
  icon: laurel-crown
  system:
    description: <p>Adds 10 to Fellowship tests with the Administratum. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Administratum, value: 10 }]

- id: peer-ecclesiarchy
  name: Peer (Ecclesiarchy)
  type: dhTalent
  icon: laurel-crown
  system:
    description: <p>Adds 10 to Fellowship tests with the Ecclesiarchy. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Ecclesiarchy, value: 10 }]

- id: peer-military
  name: Peer (Military)
  type: dhTalent
  icon: laurel-crown
  system:
    description: <p>Adds 10 to Fellowship tests with the Military. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Military, value: 10 }]

- id: peer-nobility
  name: Peer (Nobility)
  type: dhTalent
  icon: laurel-crown
  system:
    description: <p>Adds 10 to Fellowship tests with the Nobility. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Nobility, value: 10 }]

- id: peer-underworld
  name: Peer (Underworld)
  type: dhTalent
  icon: laurel-crown
  system:
    description: <p>Adds 10 to Fellowship tests with the Underworld. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Underworld, value: 10 }]

- id: good-reputation-administratum
  name: Good Reputation (Administratum)
  type: dhTalent
  icon: star-medal
  system:
    description: <p>Adds 10 to Fellowship tests with the Administratum. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Administratum, value: 10 }]

- id: good-reputation-ecclesiarchy
  name: Good Reputation (Ecclesiarchy)
  type: dhTalent
  icon: star-medal
  system:
    description: <p>Adds 10 to Fellowship tests with the Ecclesiarchy. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Ecclesiarchy, value: 10 }]

- id: good-reputation-military
  name: Good Reputation (Military)
  type: dhTalent
  icon: star-medal
  system:
    description: <p>Adds 10 to Fellowship tests with the Military. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Military, value: 10 }]

- id: good-reputation-nobility
  name: Good Reputation (Nobility)
  type: dhTalent
  icon: star-medal
  system:
    description: <p>Adds 10 to Fellowship tests with the Nobility. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Nobility, value: 10 }]

- id: good-reputation-underworld
  name: Good Reputation (Underworld)
  type: dhTalent
  icon: star-medal
  system:
    description: <p>Adds 10 to Fellowship tests with the Underworld. Pick that circumstance in the test’s dialog.</p>
    modifiers: [{ stat: Swaying the Underworld, value: 10 }]
