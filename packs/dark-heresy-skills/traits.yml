- id: unnatural-strength
  name: Unnatural Strength
  type: dhTrait
  icon: muscle-up
  system:
    description: <p>Strength Bonus counts twice. A second copy makes it three times, and a third four.</p>
    modifiers: [{ stat: unnaturalStrength, value: 1 }]

- id: unnatural-toughness
  name: Unnatural Toughness
  type: dhTrait
  icon: heart-armor
  system:
    description: <p>Toughness Bonus counts twice. A second copy makes it three times, and a third four.</p>
    modifiers: [{ stat: unnaturalToughness, value: 1 }]

- id: unnatural-agility
  name: Unnatural Agility
  type: dhTrait
  icon: acrobatic
  system:
    description: <p>Agility Bonus counts twice. A second copy makes it three times, and a third four. Movement stays as it was.</p>
    modifiers: [{ stat: unnaturalAgility, value: 1 }]

- id: unnatural-intelligence
  name: Unnatural Intelligence
  type: dhTrait
  icon: brain
  system:
    description: <p>Intelligence Bonus counts twice. A second copy makes it three times, and a third four.</p>
    modifiers: [{ stat: unnaturalIntelligence, value: 1 }]

- id: unnatural-perception
  name: Unnatural Perception
  type: dhTrait
  icon: all-seeing-eye
  system:
    description: <p>Perception Bonus counts twice. A second copy makes it three times, and a third four.</p>
    modifiers: [{ stat: unnaturalPerception, value: 1 }]

- id: unnatural-willpower
  name: Unnatural Willpower
  type: dhTrait
  icon: psychic-waves
  system:
    description: <p>Willpower Bonus counts twice. A second copy makes it three times, and a third four.</p>
    modifiers: [{ stat: unnaturalWillpower, value: 1 }]

- id: unnatural-fellowship
  name: Unnatural Fellowship
  type: dhTrait
  icon: charm
  system:
    description: <p>Fellowship Bonus counts twice. A second copy makes it three times, and a third four.</p>
    modifiers: [{ stat: unnaturalFellowship, value: 1 }]

- id: daemonic
  name: Daemonic
  type: dhTrait
  icon: daemon-skull
  system:
    description: <p>Its Toughness Bonus counts once more against damage, unless that is psychic or comes from a force weapon, a holy weapon or another daemon. Poison and disease pass it by.</p>
    modifiers:
      - { stat: daemonicToughness, value: 1 }
      - { stat: poisonImmunity, value: 1 }
      - { stat: diseaseImmunity, value: 1 }
    tags: [daemon]
    natures: [daemonic]

- id: warp-instability
  name: Warp Instability
  type: dhTrait
  icon: magic-portal
  system:
    description: <p>Once hurt, it has until its next turn ends to cause damage or Insanity. Otherwise it tests Willpower, and a failure costs it 1 Wound and 1 more for each degree. If that would leave it none, it is banished.</p>
    whenHurt:
      - do: effect
        name: Losing its hold
        lasts: subjectTurnEnd
        brokenBy: [dead]
        atEnd:
          - do: when
            trait: dead
            otherwise:
              - do: test
                stat: willpower
                fail:
                  - do: when
                    amount: (1 + @degrees) * @their.instability
                    atLeast: "@their.wounds"
                    then: [{ do: effect, statuses: [banished, dead], lasts: untilEnded }]
                    otherwise:
                      - do: damage
                        amount: (1 + @degrees) * @their.instability
                        ignoresArmour: true
                        ignoresToughness: true
    whenHarming: [{ do: callOff }]

- id: daemonic-presence
  name: Daemonic Presence
  type: dhTrait
  icon: evil-wings
  system:
    description: <p>Its enemies within 10 m have 10 less Willpower. The distance is house.</p>
    house: true
    aura: { radius: 10, covers: enemies, modifiers: [{ stat: willpower, value: -10 }] }

- id: from-beyond
  name: From Beyond
  type: dhTrait
  icon: tentacles-skull
  system:
    description: <p>Nothing frightens it, pins it or unhinges it, and no power gets a grip on its mind.</p>
    modifiers:
      - { stat: fearImmunity, value: 1 }
      - { stat: pinningImmunity, value: 1 }
      - { stat: insanityImmunity, value: 1 }
      - { stat: mindPowersImmunity, value: 1 }

- id: incorporeal
  name: Incorporeal
  type: dhTrait
  icon: ghost
  system:
    description: <p>Only powers, force weapons, things of the warp and other spirits can harm it, and its own blows pass through the solid. It can sink into an object to hide.</p>
    modifiers: [{ stat: incorporeal, value: 1 }]
    natures: [incorporeal]
    onUse:
      - do: effect
        name: Inside an object
        lasts: untilEnded
        dismissible: true
        modifiers: [{ stat: concealment, value: 30 }]

- id: machine-1
  name: Machine (1)
  type: dhTrait
  icon: gears
  system:
    description: <p>It has 1 more armour everywhere, which counts even while it burns. It needs neither air nor warmth, and has no mind for a power to seize.</p>
    modifiers:
      - { stat: armour, value: 1 }
      - { stat: fireArmour, value: 1 }
      - { stat: suffocationImmunity, value: 1 }
      - { stat: coldImmunity, value: 1 }
      - { stat: mindPowersImmunity, value: 1 }
    tags: [machine]

- id: machine-2
  name: Machine (2)
  type: dhTrait
  icon: gears
  system:
    description: <p>It has 2 more armour everywhere, which counts even while it burns. It needs neither air nor warmth, and has no mind for a power to seize.</p>
    modifiers:
      - { stat: armour, value: 2 }
      - { stat: fireArmour, value: 2 }
      - { stat: suffocationImmunity, value: 1 }
      - { stat: coldImmunity, value: 1 }
      - { stat: mindPowersImmunity, value: 1 }
    tags: [machine]

- id: machine-3
  name: Machine (3)
  type: dhTrait
  icon: gears
  system:
    description: <p>It has 3 more armour everywhere, which counts even while it burns. It needs neither air nor warmth, and has no mind for a power to seize.</p>
    modifiers:
      - { stat: armour, value: 3 }
      - { stat: fireArmour, value: 3 }
      - { stat: suffocationImmunity, value: 1 }
      - { stat: coldImmunity, value: 1 }
      - { stat: mindPowersImmunity, value: 1 }
    tags: [machine]

- id: machine-4
  name: Machine (4)
  type: dhTrait
  icon: gears
  system:
    description: <p>It has 4 more armour everywhere, which counts even while it burns. It needs neither air nor warmth, and has no mind for a power to seize.</p>
    modifiers:
      - { stat: armour, value: 4 }
      - { stat: fireArmour, value: 4 }
      - { stat: suffocationImmunity, value: 1 }
      - { stat: coldImmunity, value: 1 }
      - { stat: mindPowersImmunity, value: 1 }
    tags: [machine]

- id: machine-5
  name: Machine (5)
  type: dhTrait
  icon: gears
  system:
    description: <p>It has 5 more armour everywhere, which counts even while it burns. It needs neither air nor warmth, and has no mind for a power to seize.</p>
    modifiers:
      - { stat: armour, value: 5 }
      - { stat: fireArmour, value: 5 }
      - { stat: suffocationImmunity, value: 1 }
      - { stat: coldImmunity, value: 1 }
      - { stat: mindPowersImmunity, value: 1 }
    tags: [machine]

- id: natural-armour-1
  name: Natural Armour (1)
  type: dhTrait
  icon: dorsal-scales
  system:
    description: <p>Hide, scale or shell gives it 1 more armour everywhere.</p>
    modifiers: [{ stat: armour, value: 1 }]

- id: natural-armour-2
  name: Natural Armour (2)
  type: dhTrait
  icon: dorsal-scales
  system:
    description: <p>Hide, scale or shell gives it 2 more armour everywhere.</p>
    modifiers: [{ stat: armour, value: 2 }]

- id: natural-armour-3
  name: Natural Armour (3)
  type: dhTrait
  icon: dorsal-scales
  system:
    description: <p>Hide, scale or shell gives it 3 more armour everywhere.</p>
    modifiers: [{ stat: armour, value: 3 }]

- id: natural-armour-4
  name: Natural Armour (4)
  type: dhTrait
  icon: dorsal-scales
  system:
    description: <p>Hide, scale or shell gives it 4 more armour everywhere.</p>
    modifiers: [{ stat: armour, value: 4 }]

- id: natural-armour-5
  name: Natural Armour (5)
  type: dhTrait
  icon: dorsal-scales
  system:
    description: <p>Hide, scale or shell gives it 5 more armour everywhere.</p>
    modifiers: [{ stat: armour, value: 5 }]

- id: armour-plating
  name: Armour Plating
  type: dhTrait
  icon: metal-plate
  system:
    description: <p>Bolted plates give it 2 more armour everywhere.</p>
    modifiers: [{ stat: armour, value: 2 }]

- id: natural-weapons
  name: Natural Weapons
  type: dhTrait
  icon: claws
  system:
    description: <p>Unarmed, it deals 1d10 and its Strength Bonus. The blow is Primitive, and it cannot Parry that way.</p>
    modifiers: [{ stat: naturalWeapons, value: 1 }]

- id: size-minuscule
  name: Size (Minuscule)
  type: dhTrait
  icon: ant
  system:
    description: <p>It is 30 harder to hit, finds hiding 30 easier, and covers 3 m less in a Half Action.</p>
    modifiers:
      - { stat: size, value: -3 }
      - { stat: concealment, value: 30 }
      - { stat: movement, value: -3 }

- id: size-puny
  name: Size (Puny)
  type: dhTrait
  icon: ant
  system:
    description: <p>It is 20 harder to hit, finds hiding 20 easier, and covers 2 m less in a Half Action.</p>
    modifiers:
      - { stat: size, value: -2 }
      - { stat: concealment, value: 20 }
      - { stat: movement, value: -2 }

- id: size-scrawny
  name: Size (Scrawny)
  type: dhTrait
  icon: ant
  system:
    description: <p>It is 10 harder to hit, finds hiding 10 easier, and covers 1 m less in a Half Action.</p>
    modifiers:
      - { stat: size, value: -1 }
      - { stat: concealment, value: 10 }
      - { stat: movement, value: -1 }

- id: size-average
  name: Size (Average)
  type: dhTrait
  icon: body-height
  system:
    description: <p>It is about as big as a human, which changes nothing.</p>

- id: size-hulking
  name: Size (Hulking)
  type: dhTrait
  icon: giant
  system:
    description: <p>It is 10 easier to hit, finds hiding 10 harder, and covers 1 m more in a Half Action.</p>
    modifiers:
      - { stat: size, value: 1 }
      - { stat: concealment, value: -10 }
      - { stat: movement, value: 1 }

- id: size-enormous
  name: Size (Enormous)
  type: dhTrait
  icon: giant
  system:
    description: <p>It is 20 easier to hit, finds hiding 20 harder, and covers 2 m more in a Half Action.</p>
    modifiers:
      - { stat: size, value: 2 }
      - { stat: concealment, value: -20 }
      - { stat: movement, value: 2 }

- id: size-massive
  name: Size (Massive)
  type: dhTrait
  icon: giant
  system:
    description: <p>It is 30 easier to hit, finds hiding 30 harder, and covers 3 m more in a Half Action.</p>
    modifiers:
      - { stat: size, value: 3 }
      - { stat: concealment, value: -30 }
      - { stat: movement, value: 3 }

- id: fear-1
  name: Fear (1)
  type: dhTrait
  icon: terror
  system:
    description: <p>Those who face it test Willpower. Its sheet has the button that asks them.</p>
    modifiers: [{ stat: fearRating, value: 1, mode: set }]

- id: fear-2
  name: Fear (2)
  type: dhTrait
  icon: terror
  system:
    description: <p>Those who face it test Willpower at −10. Its sheet has the button that asks them.</p>
    modifiers: [{ stat: fearRating, value: 2, mode: set }]

- id: fear-3
  name: Fear (3)
  type: dhTrait
  icon: terror
  system:
    description: <p>Those who face it test Willpower at −20. Its sheet has the button that asks them.</p>
    modifiers: [{ stat: fearRating, value: 3, mode: set }]

- id: fear-4
  name: Fear (4)
  type: dhTrait
  icon: terror
  system:
    description: <p>Those who face it test Willpower at −30. Its sheet has the button that asks them.</p>
    modifiers: [{ stat: fearRating, value: 4, mode: set }]

- id: regeneration
  name: Regeneration
  type: dhTrait
  icon: regeneration
  system:
    description: <p>While hurt, it tests Toughness as each of its turns begins, and heals 1 on a pass.</p>
    eachTurn:
      - do: when
        amount: "@woundsLost"
        then: [{ do: test, stat: toughness, pass: [{ do: heal, amount: 1 }] }]

- id: stuff-of-nightmares
  name: Stuff of Nightmares
  type: dhTrait
  icon: spectre
  system:
    description: <p>It does not breathe or sicken, and poison is wasted on it. Only psychic, force or holy harm can stun it, make it bleed or bring it critical effects.</p>
    modifiers:
      - { stat: poisonImmunity, value: 1 }
      - { stat: diseaseImmunity, value: 1 }
      - { stat: suffocationImmunity, value: 1 }
      - { stat: bloodLossImmunity, value: 1 }
      - { stat: stunImmunity, value: 1 }
      - { stat: criticalImmunity, value: 1 }

- id: warp-weapon
  name: Warp Weapon
  type: dhTrait
  icon: flaming-claw
  system:
    description: <p>Its melee hits pass through armour that is neither holy nor psychoreactive. A psychic field still stops them.</p>
    modifiers: [{ stat: warpWeapon, value: 1 }]

- id: brutal-charge
  name: Brutal Charge
  type: dhTrait
  icon: charging-bull
  system:
    description: <p>A hit that ends its charge does 3 more damage.</p>
    modifiers: [{ stat: chargeDamage, value: 3 }]

- id: toxic
  name: Toxic
  type: dhTrait
  icon: poison-bottle
  system:
    description: <p>Whoever it wounds in melee tests Toughness, and on a failure takes 1d10 more damage that armour does not stop.</p>
    onWounding:
      - do: test
        stat: toughness
        tags: [poison]
        fail: [{ do: damage, amount: 1d10, type: impact, ignoresArmour: true, natures: [poison] }]

- id: quadruped
  name: Quadruped
  type: dhTrait
  icon: hound
  system:
    description: <p>On four legs it moves as if its Agility Bonus were twice as high.</p>
    modifiers: [{ stat: movement, value: 2, mode: times }]

- id: unnatural-speed
  name: Unnatural Speed
  type: dhTrait
  icon: sprint
  system:
    description: <p>It moves as if its Agility Bonus were twice as high.</p>
    modifiers: [{ stat: movement, value: 2, mode: times }]

- id: untouchable
  name: Untouchable
  type: dhTrait
  icon: interdiction
  system:
    description: <p>No power touches or finds it, and nothing can possess it. Within its Willpower Bonus in metres, Power Rolls fall 10 short, psykers take −20 on their psychic tests, and Warp Instability does double damage.</p>
    modifiers: [{ stat: psychicImmunity, value: 1 }, { stat: possessionImmunity, value: 1 }]
    aura:
      radius: "@wb"
      covers: everyone
      modifiers:
        - { stat: powerRoll, value: -10 }
        - { stat: psykerTests, value: -20 }
        - { stat: invocation, value: -20 }
        - { stat: psyniscience, value: -20 }
        - { stat: instability, value: 2, mode: times }

- id: criminal
  name: Criminal
  type: dhTrait
  icon: bandit
  system:
    description: <p>Whatever works only against criminals, such as Hatred, works against it.</p>
    house: true
    tags: [criminal]

- id: heretic
  name: Heretic
  type: dhTrait
  icon: cultist
  system:
    description: <p>Whatever works only against heretics, such as Hatred, works against it.</p>
    house: true
    tags: [heretic]

- id: mutant
  name: Mutant
  type: dhTrait
  icon: tentacle-strike
  system:
    description: <p>Whatever works only against mutants, such as Hatred, works against it.</p>
    house: true
    tags: [mutant]

- id: xenos
  name: Xenos
  type: dhTrait
  icon: alien-stare
  system:
    description: <p>Whatever works only against xenos, such as Hatred, works against it.</p>
    house: true
    tags: [xenos]
