- id: witch-spark
  name: Witch Spark
  type: advancedPsychicPower
  icon: electric
  system:
    house: true
    grade: minorPower
    pointCost: 0
    range: 12
    description: <p>A snap of warp light strikes one unit for a Strength 3 hit.</p>
    consequences:
      - { do: targets, limit: 1, then: [{ do: hits, strength: 3 }] }

- id: creeping-doubt
  name: Creeping Doubt
  type: advancedPsychicPower
  icon: screaming
  system:
    house: true
    grade: minorPower
    pointCost: 0
    range: 18
    staysFor: remainsInPlay
    description: <p>Whispers follow one unit and cost it a point of Leadership.</p>
    consequences:
      - do: targets
        limit: 1
        then: [{ do: effect, lasts: sustained, modifiers: [{ stat: leadership, value: -1 }] }]

- id: thin-veil
  name: Thin Veil
  type: advancedPsychicPower
  icon: magic-shield
  system:
    house: true
    grade: minorPower
    pointCost: 0
    staysFor: remainsInPlay
    description: <p>The air bends around the psyker, who has a 6+ invulnerable save.</p>
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: invulnerableSave, mode: set, value: 6 }] }

- id: staunch
  name: Staunch
  type: advancedPsychicPower
  icon: heart-plus
  system:
    house: true
    grade: minorPower
    pointCost: 0
    range: 3
    targetSide: allies
    description: <p>On a further roll of 4 or more, the psyker or a wounded friend regains a wound.</p>
    consequences:
      - do: targets
        limit: 1
        orCaster: true
        then: [{ do: when, amount: 1d6, atLeast: 4, then: [{ do: heal, amount: 1 }] }]

- id: steady-eye
  name: Steady Eye
  type: advancedPsychicPower
  icon: third-eye
  system:
    house: true
    grade: minorPower
    pointCost: 0
    needsTest: false
    staysFor: restOfTurn
    description: <p>The psyker sees where a foe is about to be, for +1 Ballistic Skill.</p>
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: ballisticSkill, value: 1 }] }

- id: quickened-pulse
  name: Quickened Pulse
  type: advancedPsychicPower
  icon: sprint
  system:
    house: true
    grade: minorPower
    pointCost: 0
    staysFor: restOfTurn
    description: <p>Everyone else seems to slow down. The psyker has +2 Initiative.</p>
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: initiative, value: 2 }] }
