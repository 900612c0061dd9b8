- id: counter-attack
  name: Counter-attack
  type: dhTalent
  icon: sword-clash
  system:
    description: <p>Each successful Parry offers a free blow in return, at −20.</p>
    modifiers: [{ stat: counterAttack, value: 1 }]

- id: step-aside
  name: Step Aside
  type: dhTalent
  icon: dodging
  system:
    description: <p>One Dodge each round leaves the reaction unspent.</p>
    modifiers: [{ stat: extraDodge, value: 1 }]

- id: wall-of-steel
  name: Wall of Steel
  type: dhTalent
  icon: crossed-swords
  system:
    description: <p>One Parry each round leaves the reaction unspent.</p>
    modifiers: [{ stat: extraParry, value: 1 }]

- id: frenzy
  name: Frenzy
  type: dhTalent
  icon: enrage
  system:
    description: <p>Use it to fly into a rage, which lasts until it is ended. Strength and Willpower rise by 10, Weapon Skill and Intelligence fall by 10, and no Parry is possible.</p>
    onUse:
      - { do: effect, statuses: [frenzied], lasts: untilEnded, dismissible: true, brokenBy: [dead, unconscious] }

- id: hard-target
  name: Hard Target
  type: dhTalent
  icon: sprint
  system:
    description: <p>After a run or a charge, shots at this character are at a further −20 until their next turn.</p>
    modifiers: [{ stat: toBeShotMoving, value: -20 }]

- id: fearless
  name: Fearless
  type: dhTalent
  icon: lion
  system:
    description: <p>Never tests for Fear or for Pinning.</p>
    modifiers: [{ stat: fearImmunity, value: 1 }, { stat: pinningImmunity, value: 1 }]

- id: nerves-of-steel
  name: Nerves of Steel
  type: dhTalent
  icon: brain
  system:
    description: <p>A failed test against Pinning is rolled a second time.</p>
    modifiers: [{ stat: pinningReroll, value: 1 }]

- id: unshakeable-faith
  name: Unshakeable Faith
  type: dhTalent
  icon: prayer
  system:
    description: <p>A failed Fear test is rolled a second time.</p>
    modifiers: [{ stat: fearReroll, value: 1 }]
