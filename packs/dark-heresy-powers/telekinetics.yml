- id: catch-projectiles
  name: Catch Projectiles
  type: dhPower
  icon: bullet-impacts
  system:
    description: <p>Until the psyker’s next turn is over, as many solid shots as their Willpower Bonus halt in the air, and then patter down. Energy passes freely.</p>
    discipline: telekinetics
    threshold: 16
    focusTime: reactionAction
    aimedAt: oneself
    range: "@wb"
    beneficial: true
    consequences:
      - { do: effect, lasts: casterTurnEnd, uses: "@wb", modifiers: [{ stat: catchShots, value: 1 }] }

- id: fling
  name: Fling
  type: dhPower
  icon: thrown-charcoal
  system:
    description: <p>A loose object of up to 5 kg for each point of Willpower Bonus flies up to 3 m for each. A Willpower test aims it, and it deals 1d10 Impact damage, plus 1 for each full 5 kg.</p>
    discipline: telekinetics
    threshold: 14
    focusTime: halfAction
    aimedAt: foe
    range: 10
    overbleed:
      step: 5
      text: "5 kg more for each point of Willpower Bonus"
      totals: [{ amount: "5 * @wb * (1 + @overbleed)", text: "Up to # kg" }]
    consequences:
      - { do: tell, text: Farthest throw in metres, amount: 3 * @wb }
      - do: askAmount
        name: kg
        text: Weight in kilograms
        max: 5 * @wb * (1 + @overbleed)
        then:
          - do: targets
            limit: 1
            then:
              - do: shoot
                damage: 1d10 + floor(@kg / 5)
                type: impact
                solidShot: true

- id: force-barrage
  name: Force Barrage
  type: dhPower
  icon: striking-balls
  system:
    description: <p>A volley of as many bolts as Willpower Bonus, each with its own Willpower test to hit and 1d10 + Willpower Bonus Impact damage.</p>
    discipline: telekinetics
    threshold: 21
    focusTime: fullAction
    aimedAt: foe
    range: 10 * @wb
    overbleed:
      step: 5
      text: one more bolt
      totals: [{ amount: "@wb + @overbleed", text: "# bolts" }]
    consequences:
      - do: targets
        shots: "@wb + @overbleed"
        then:
          - do: shoot
            damage: 1d10 + @wb
            type: impact

- id: force-bolt
  name: Force Bolt
  type: dhPower
  icon: punch-blast
  system:
    description: <p>An unseen fist, aimed with a Willpower test, deals 1d10 + Willpower Bonus Impact damage.</p>
    discipline: telekinetics
    threshold: 13
    focusTime: halfAction
    aimedAt: foe
    range: 10 * @wb
    overbleed:
      step: 5
      text: "1 more damage"
      totals: [{ amount: "@wb + @overbleed", text: "1d10+# damage" }]
    consequences:
      - do: targets
        limit: 1
        then:
          - do: shoot
            damage: 1d10 + @wb + @overbleed
            type: impact

- id: precision-telekinesis
  name: Precision Telekinesis
  type: dhPower
  icon: juggler
  system:
    description: <p>The psyker works latches, triggers and pins from afar, as deftly as by hand. Any characteristic test that the task needs uses Willpower.</p>
    discipline: telekinetics
    threshold: 23
    focusTime: halfAction
    aimedAt: thing
    range: 10
    sustainable: true
    consequences:
      - do: offer
        name: Try a delicate task
        onClick:
          - do: askModifiers
            text: How hard is the task?
            oneOf:
              - { name: Challenging, value: 0 }
              - { name: Easy, value: 30 }
              - { name: Routine, value: 20 }
              - { name: Ordinary, value: 10 }
              - { name: Difficult, value: -10 }
              - { name: Hard, value: -20 }
              - { name: Very Hard, value: -30 }
            then:
              - { do: test, stat: willpower, modifier: "@situation", by: caster }

- id: psychic-blade
  name: Psychic Blade
  type: dhPower
  icon: energy-sword
  system:
    description: <p>An edge of pure thought, needing no hand or training, strikes with Willpower. It deals 1d10 + twice Willpower Bonus Rending damage, with twice Willpower Bonus as penetration, and cannot parry.</p>
    discipline: telekinetics
    threshold: 19
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - do: conjure
        lasts: sustained
        damage: 1d10 + 2 * @wb
        type: rending
        stat: willpower
        penetration: 2 * @wb

- id: psychic-crush
  name: Psychic Crush
  type: dhPower
  icon: crush
  system:
    description: <p>The psyker pits Willpower against the victim’s Toughness. A win deals 1d10 + Willpower Bonus Impact damage, plus 2 for each degree.</p>
    discipline: telekinetics
    threshold: 17
    focusTime: halfAction
    aimedAt: foe
    range: 10 + 10 * @overbleed
    overbleed: { step: 5, text: "10 m more range" }
    consequences:
      - do: targets
        limit: 1
        then:
          - do: opposed
            casterStat: willpower
            stat: toughness
            win:
              - { do: damage, amount: 1d10 + @wb + 2 * @degrees, type: impact }

- id: push
  name: Push
  type: dhPower
  icon: push
  system:
    description: <p>The psyker pits Willpower against the victim’s Strength. A win knocks them down, with 1 Fatigue for each degree.</p>
    discipline: telekinetics
    threshold: 13
    focusTime: halfAction
    aimedAt: foe
    range: 10 + 10 * @farther
    overbleed:
      step: 5
      text: "+10 to the psyker’s test, or 10 m more range"
      options:
        - { name: stronger, text: "+10 to the psyker’s test" }
        - { name: farther, text: "10 m more range" }
      totals: [{ amount: "10 * @stronger", text: "+# to the psyker’s test" }]
    consequences:
      - do: targets
        limit: 1
        then:
          - do: opposed
            casterStat: willpower
            casterModifier: 10 * @stronger
            stat: strength
            win:
              - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
              - { do: counter, counter: fatigue, amount: "@degrees" }

- id: telekinesis
  name: Telekinesis
  type: dhPower
  icon: weight
  system:
    description: <p>One lifeless load of up to 5 kg for each point of Willpower Bonus drifts where the psyker wills, too slowly to hurt, and sinks softly when released.</p>
    discipline: telekinetics
    threshold: 11
    focusTime: halfAction
    aimedAt: thing
    range: 10
    sustainable: true
    consequences:
      - { do: tell, text: Greatest load in kilograms, amount: 5 * @wb }

- id: telekinetic-shield
  name: Telekinetic Shield
  type: dhPower
  icon: bubble-field
  system:
    description: <p>A clear shell adds 1 armour all over, on top of what is worn. A Full Action can cloud it.</p>
    discipline: telekinetics
    threshold: 17
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    overbleed:
      step: 10
      text: "1 more armour"
      totals: [{ amount: "1 + @overbleed", text: "# armour" }]
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: armour, value: 1 + @overbleed }] }
