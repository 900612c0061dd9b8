- id: blinding-flash
  name: Blinding Flash
  type: dhPower
  icon: sunbeams
  system:
    description: "<p>All in range who are looking test Agility, or are blind for 1d10 rounds times Psy Rating: they move at half speed and take −20 to fight, move and react. Shielded eyes, or none, are safe.</p>"
    discipline: pyromancy
    threshold: 11
    focusTime: halfAction
    aimedAt: surroundings
    range: 12 + 4 * @overbleed
    overbleed: { step: 10, text: "4 m more range" }
    consequences:
      - do: area
        radius: "@range"
        who: others
        then:
          - do: test
            stat: agility
            fail:
              - { do: effect, statuses: [blinded], duration: 1d10 * @pr }

- id: burning-fist
  name: Burning Fist
  type: dhPower
  icon: fire-punch
  system:
    description: <p>Flame sheathes the psyker’s hands. Their blows deal 1d10 + Strength Bonus Energy damage, are no longer primitive, and can set the victim alight.</p>
    discipline: pyromancy
    threshold: 10
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - do: conjure
        lasts: sustained
        damage: 1d10 + @sb
        type: energy
        onHit:
          - &ignite
            do: test
            stat: agility
            tags: [catchingFire]
            fail: [{ do: effect, name: Burning, statuses: [onFire], lasts: untilEnded, brokenBy: [dead] }]

- id: call-flame
  name: Call Flame
  type: dhPower
  icon: fire
  system:
    description: <p>A fire the size of a torch’s sits in one palm. It lights what it touches, can feed Sculpt Flame, and makes unarmed blows deal Energy damage, 2 more than usual.</p>
    discipline: pyromancy
    threshold: 8
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - do: conjure
        lasts: sustained
        damage: 1d5 - 1 + @sb
        type: energy
        primitive: true

- id: douse-flames
  name: Douse Flames
  type: dhPower
  icon: fire-extinguisher
  system:
    description: <p>Fires in range go out and flame weapons will not light, though they may still spray fuel. Chemicals that ignite by themselves catch again once they are free of it.</p>
    discipline: pyromancy
    threshold: 16
    focusTime: halfAction
    aimedAt: surroundings
    range: 5 * @wb + 5 * @overbleed
    beneficial: true
    sustainable: true
    overbleed: { step: 5, text: "5 m more range" }
    consequences:
      - { do: effect, lasts: sustained, radius: "@range", modifiers: [{ stat: flamesDoused, value: 1 }] }
      - do: area
        radius: "@range"
        only: onFire
        then:
          - { do: end, statuses: [onFire] }

- id: fire-bolt
  name: Fire Bolt
  type: dhPower
  icon: fireball
  system:
    description: <p>The psyker hurls fire, testing Willpower to hit. Each bolt deals 1d10+5 Energy damage, and can set its victim alight.</p>
    discipline: pyromancy
    threshold: 11
    focusTime: halfAction
    aimedAt: foe
    range: 100
    overbleed:
      step: 5
      text: one more bolt
      totals: [{ amount: "1 + @overbleed", text: "# bolts" }]
    consequences:
      - do: targets
        shots: 1 + @overbleed
        then:
          - do: shoot
            damage: 1d10 + 5
            type: energy
            onHit: [*ignite]

- id: fire-storm
  name: Fire Storm
  type: dhPower
  icon: burning-meteor
  system:
    description: <p>The air ignites for 6 m around a point in view. Everyone and everything there takes 1d10+5 Energy damage, and may catch fire.</p>
    discipline: pyromancy
    threshold: 16
    focusTime: halfAction
    aimedAt: spot
    range: 50
    overbleed:
      step: 5
      text: "1d10 more damage"
      totals: [{ amount: "1 + @overbleed", text: "#d10+5 damage" }]
    consequences:
      - do: area
        radius: 6
        around: target
        then:
          - { do: damage, amount: (1 + @overbleed)d10 + 5, type: energy }
          - *ignite

- id: holocaust
  name: Holocaust
  type: dhPower
  icon: fire-ring
  system:
    description: <p>White fire rages around the psyker. Each round all else in range, daemons too, takes 1d10 Energy damage for each point of Willpower Bonus and may catch fire; those it kills never return. Each later round costs the psyker 1d10+1. Neither armour nor Toughness helps anyone.</p>
    discipline: pyromancy
    threshold: 23
    focusTime: fullAction
    aimedAt: surroundings
    range: 6
    sustainable: true
    consequences:
      - &blaze
        do: area
        radius: "@range"
        who: others
        then:
          - { do: damage, amount: (@wb)d10, type: energy, ignoresArmour: true, ignoresToughness: true }
          - *ignite
      - do: effect
        lasts: sustained
        repeat:
          - { do: damage, amount: 1d10 + 1, type: energy, ignoresArmour: true, ignoresToughness: true }
          - *blaze

- id: incinerate
  name: Incinerate
  type: dhPower
  icon: burning-embers
  system:
    description: <p>One victim takes 1d10+1 Energy damage, whatever their armour or Toughness, and may catch fire. While they stay in sight and range, a Full Action each round deals the last round’s damage again, plus 1.</p>
    discipline: pyromancy
    threshold: 19
    focusTime: fullAction
    aimedAt: foe
    range: 10
    sustainable: true
    consequences:
      - { do: roll, name: heat, amount: 1d10 + 1, caption: Heat }
      - do: targets
        limit: 1
        then:
          - { do: damage, amount: "@heat", type: energy, ignoresArmour: true, ignoresToughness: true }
          - *ignite
      - do: effect
        lasts: sustained
        repeat:
          - do: choose
            text: Spend a Full Action on a victim still in sight and range?
            options:
              - name: Keep burning
                then:
                  - do: targets
                    limit: 1
                    then:
                      - do: when
                        trait: dead
                        then:
                          - { do: drop }
                        otherwise:
                          - {
                              do: damage,
                              amount: "@heat + @rounds",
                              type: energy,
                              ignoresArmour: true,
                              ignoresToughness: true,
                            }
              - name: Let go
                then:
                  - { do: drop }

- id: sculpt-flame
  name: Sculpt Flame
  type: dhPower
  icon: fire-dash
  system:
    description: "<p>Each round the psyker does one thing with an existing fire: doubles or halves it, spreads it over Willpower Bonus square metres, draws crude figures, raises smoke over three times its area, or makes it flare at those beside it, who test Agility or catch fire.</p>"
    discipline: pyromancy
    threshold: 13
    focusTime: halfAction
    aimedAt: spot
    range: 5 * @wb
    sustainable: true
    overbleed:
      step: 5
      text: "twice the spread, and shapes that are recognisable, then lifelike (two steps at most)"
      totals: [{ amount: "pow(2, min(2, @overbleed))", text: "# times the spread" }]
    consequences:
      - { do: tell, text: Spread in square metres, amount: "@wb * pow(2, min(2, @overbleed))" }
      - do: choose
        text: What does the fire do?
        options:
          - name: Grow, shrink, spread, smoke or take a shape
            then:
              - { do: gm, text: "Where the fire is, and what it reaches." }
          - name: Flare at the targets
            then:
              - do: targets
                then:
                  - *ignite

- id: wall-of-fire
  name: Wall of Fire
  type: dhPower
  icon: fire-zone
  system:
    description: <p>A barrier of flame rises, 3 m high, 1 m deep and up to 10 m long for each point of Willpower Bonus. Anyone on its line tests Agility at +20 to leap clear. Failing, or crossing it later, deals 1d10+5 Energy damage that no armour stops, with an Agility test against catching fire.</p>
    discipline: pyromancy
    threshold: 17
    focusTime: fullAction
    aimedAt: spot
    range: 60
    sustainable: true
    consequences:
      - { do: effect, lasts: sustained, around: point, shape: line, radius: 10 * @wb }
      - do: area
        around: point
        shape: line
        radius: 10 * @wb
        then:
          - do: test
            stat: agility
            modifier: 20
            fail:
              - { do: damage, amount: 1d10 + 5, type: energy, ignoresArmour: true }
              - *ignite
      - do: offer
        name: Burn those who cross
        newTargets: true
        onClick:
          - do: targets
            then:
              - { do: damage, amount: 1d10 + 5, type: energy, ignoresArmour: true }
              - *ignite
