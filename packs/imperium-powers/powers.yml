- id: far-call
  name: Far Call
  type: imperiumPower
  icon: aerial-signal
  system:
    house: true
    discipline: astrotelepathy
    difficulty: 60
    castingActions: 2
    subtle: true
    description: >-
      <p>A few sentences cross the void to a mind that the caster knows. Few can manage it without hours of
      ritual.</p>
    consequences:
      - { do: gm, text: Who hears the message? How long does it take to arrive? }

- id: warp-sight
  name: Warp Sight
  type: imperiumPower
  icon: third-eye
  system:
    house: true
    discipline: astrotelepathy
    difficulty: 0
    subtle: true
    persists: minutes
    duration: "10"
    description: >-
      <p>For ten minutes the caster sees the currents of the warp, and gains +10 to nullify.</p>
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: nullifying, value: 10 }] }

- id: soul-ward
  name: Soul Ward
  type: imperiumPower
  icon: magic-shield
  system:
    house: true
    discipline: astrotelepathy
    difficulty: 20
    persists: hours
    description: >-
      <p>For an hour, allies within 5 m of the caster gain +20 to fend off warp entities.</p>
    consequences:
      - { do: effect, lasts: sustained, radius: 5, covers: allies, modifiers: [{ stat: againstEntities, value: 20 }] }

- id: knit-flesh
  name: Knit Flesh
  type: imperiumPower
  icon: healing
  system:
    house: true
    discipline: biomancy
    difficulty: 10
    delivery: byTouch
    description: >-
      <p>A touch closes wounds, restoring 1d10 of them.</p>
    consequences:
      - { do: heal, amount: 1d10 }

- id: iron-thews
  name: Iron Thews
  type: imperiumPower
  icon: muscle-up
  system:
    house: true
    discipline: biomancy
    difficulty: 10
    persists: rounds
    duration: 1d10 + 2
    description: >-
      <p>The caster gains +20 Strength and +20 Toughness for 1d10 + 2 rounds.</p>
    consequences:
      - do: effect
        lasts: sustained
        modifiers: [{ stat: strength, value: 20 }, { stat: toughness, value: 20 }]

- id: wither
  name: Wither
  type: imperiumPower
  icon: life-tap
  system:
    house: true
    discipline: biomancy
    variableDifficulty: true
    difficultyFormula: ceil(@their.toughness / 2)
    delivery: byTouch
    persists: rounds
    duration: "10"
    description: >-
      <p>A touch saps the victim, who loses 20 Strength and 20 Agility for ten rounds. The Difficulty is half the
      victim’s Toughness.</p>
    consequences:
      - do: effect
        lasts: sustained
        modifiers: [{ stat: strength, value: -20 }, { stat: agility, value: -20 }]

- id: nerve-lash
  name: Nerve Lash
  type: imperiumPower
  icon: lightning-arc
  system:
    house: true
    discipline: biomancy
    difficulty: 15
    delivery: asBolt
    description: >-
      <p>A bolt of living current deals 1d10 + 3 damage that ignores armour. The victim must pass a Toughness test
      or be stunned for a round.</p>
    consequences:
      - { do: damage, amount: 1d10 + 3, ignoresArmour: true }
      - { do: test, stat: toughness, fail: [{ do: effect, statuses: [stunned] }] }

- id: kindle
  name: Kindle
  type: imperiumPower
  icon: candle-light
  system:
    house: true
    discipline: pyromancy
    difficulty: 0
    persists: untilEnded
    description: >-
      <p>A small flame burns in the caster’s palm until it is dismissed. It gives as much light as a torch.</p>
    consequences:
      - { do: gm, text: What does the flame light up or set alight? }

- id: cinder-bolt
  name: Cinder Bolt
  type: imperiumPower
  icon: fireball
  system:
    house: true
    discipline: pyromancy
    difficulty: 10
    delivery: asBolt
    description: >-
      <p>A knot of fire leaps from the caster’s hand for 2d10 damage.</p>
    consequences:
      - { do: damage, amount: 2d10 }

- id: pyre
  name: Pyre
  type: imperiumPower
  icon: burning-embers
  system:
    house: true
    discipline: pyromancy
    difficulty: 25
    delivery: atRange
    persists: rounds
    duration: "3"
    description: >-
      <p>The victim burns for three rounds, and takes 1d10 damage that ignores armour at the start of each turn.</p>
    consequences:
      - { do: effect, lasts: sustained, repeat: [{ do: damage, amount: 1d10, ignoresArmour: true }] }

- id: ring-of-ash
  name: Ring of Ash
  type: imperiumPower
  icon: fire-ring
  system:
    house: true
    discipline: pyromancy
    difficulty: 30
    description: >-
      <p>Fire bursts outward. Everyone else within 5 m must pass an Agility test or take 2d10 damage.</p>
    consequences:
      - do: area
        radius: 5
        who: others
        then: [{ do: test, stat: agility, fail: [{ do: damage, amount: 2d10 }] }]

- id: unseen-fist
  name: Unseen Fist
  type: imperiumPower
  icon: punch-blast
  system:
    house: true
    discipline: telekinesis
    difficulty: 5
    delivery: asBolt
    description: >-
      <p>A bolt of force deals 1d10 damage plus a tenth of the caster’s Willpower. The victim must pass a Strength
      test or lie prone until their next turn is over.</p>
    consequences:
      - { do: damage, amount: 1d10 + @wb }
      - { do: test, stat: strength, fail: [{ do: effect, statuses: [prone], lasts: subjectTurnEnd }] }

- id: kine-shield
  name: Kine Shield
  type: imperiumPower
  icon: energy-shield
  system:
    house: true
    discipline: telekinesis
    difficulty: 10
    persists: minutes
    description: >-
      <p>For a minute the caster gains armour equal to a tenth of their Willpower.</p>
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: armour, value: "@wb" }] }

- id: heave
  name: Heave
  type: imperiumPower
  icon: anvil-impact
  system:
    house: true
    discipline: telekinesis
    variableDifficulty: true
    persists: untilEnded
    description: >-
      <p>The caster lifts an object and moves it at a walking pace. The Difficulty is 1 for every 5 kg.</p>
    consequences:
      - { do: gm, text: Where does the object go? }

- id: mind-speech
  name: Mind Speech
  type: imperiumPower
  icon: telepathy
  system:
    house: true
    discipline: telepathy
    difficulty: 0
    subtle: true
    delivery: atRange
    limit: 5
    persists: minutes
    duration: "10"
    description: >-
      <p>For ten minutes the caster speaks silently with up to five others.</p>
    consequences:
      - { do: effect, lasts: sustained }

- id: steel-the-heart
  name: Steel the Heart
  type: imperiumPower
  icon: brain
  system:
    house: true
    discipline: telepathy
    difficulty: 15
    subtle: true
    delivery: atRange
    limit: 3
    persists: hours
    description: >-
      <p>Up to three companions gain +20 Nerve for an hour.</p>
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: nerve, value: 20 }] }

- id: mind-spike
  name: Mind Spike
  type: imperiumPower
  icon: brain-freeze
  system:
    house: true
    discipline: telepathy
    variableDifficulty: true
    difficultyFormula: ceil(@their.willpower / 2)
    subtle: true
    delivery: atRange
    description: >-
      <p>The victim is stunned for two rounds. The Difficulty is half the victim’s Willpower.</p>
    consequences:
      - { do: effect, statuses: [stunned], duration: 2 }
