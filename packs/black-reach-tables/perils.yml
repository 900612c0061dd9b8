- id: perils
  name: Peril Token
  icon: token
  role: perils
  house: true
  formula: 1d6
  description: >-
    <p>A pool of six tokens, each put back once it is drawn. The source shows only the one that is called Backlash
    here; the others are house rules.</p>
  rows:
    - id: backlash
      range: [1, 2]
      name: Backlash
      icon: brain-freeze
      description: <p>The caster reels and takes two further Suppressed markers.</p>
      consequences: [{ do: counter, counter: suppressed, amount: 2 }]
    - id: psychic-scream
      range: [3, 3]
      name: Psychic Scream
      icon: screaming
      description: <p>Every other unit within 3″, friend or foe, takes a Suppressed marker.</p>
      consequences:
        - { do: area, radius: 3, who: others, then: [{ do: counter, counter: suppressed, amount: 1 }] }
    - id: severed-threads
      range: [4, 4]
      name: Severed Threads
      icon: spiral-arrow
      description: <p>All the power markers that the caster already has in play come back, and their effects stop.</p>
      consequences: [{ do: end, statuses: [sustaining] }]
    - id: warp-burn
      range: [5, 5]
      name: Warp Burn
      icon: burning-skull
      description: <p>The power scorches its way out, and the caster loses a wound.</p>
      consequences: [{ do: damage, amount: 1 }]
    - id: grasping-horror
      range: [6, 6]
      name: Grasping Horror
      icon: daemon-skull
      description: <p>Something takes hold. Roll a die and add the Psyker Level. Under 4, the caster is dragged away and eliminated.</p>
      consequences: [{ do: when, amount: 1d6 + @their.level, atLeast: 4, otherwise: [{ do: slay }] }]
