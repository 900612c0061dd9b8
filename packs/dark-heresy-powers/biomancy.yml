- id: seal-wounds
  name: Seal Wounds
  type: dhPower
  icon: stitched-wound
  system:
    description: <p>Knits 1d10 + Willpower Bonus of damage, Critical included, in the psyker or a companion.</p>
    discipline: biomancy
    threshold: 10
    focusTime: halfAction
    aimedAt: friend
    range: 10
    beneficial: true
    overbleed:
      step: 5
      text: "1 more healed"
      totals: [{ amount: "@wb + @overbleed", text: "1d10+# healed" }]
    consequences:
      - do: targets
        limit: 1
        then:
          - { do: heal, amount: 1d10 + @wb + @overbleed }

- id: bio-lightning
  name: Bio-Lightning
  type: dhPower
  icon: lightning-arc
  system:
    description: <p>The body’s own current leaps out, and cannot miss. Each bolt deals 1d10 + Willpower Bonus Energy damage.</p>
    discipline: biomancy
    threshold: 14
    focusTime: halfAction
    aimedAt: foe
    range: 10 + 10 * @overbleed
    overbleed:
      step: 5
      text: "10 m more range, and one more bolt for every second step"
      totals: [{ amount: "1 + floor(@overbleed / 2)", text: "# bolts" }]
    consequences:
      - do: targets
        shots: 1 + floor(@overbleed / 2)
        then:
          - { do: damage, amount: 1d10 + @wb, type: energy }

- id: blood-boil
  name: Blood Boil
  type: dhPower
  icon: boiling-bubbles
  system:
    description: <p>Each round, for a Half Action, the psyker pits Willpower against the victim’s Toughness. A win inflicts 1 Fatigue and 1 more for each degree. Every level past the victim’s limit deals 5 damage, which kills if it takes their last Wound.</p>
    discipline: biomancy
    threshold: 19
    focusTime: halfAction
    aimedAt: foe
    range: 10
    sustainable: true
    overbleed:
      step: 5
      text: "+10 to the psyker’s tests"
      totals: [{ amount: "10 * @overbleed", text: "+# to the psyker’s test" }]
    consequences:
      - &boil
        do: targets
        limit: 1
        then:
          - do: opposed
            casterStat: willpower
            casterModifier: 10 * @overbleed
            stat: toughness
            win:
              - do: when
                amount: &scald 5 * max(0, @their.fatigue + 1 + @degrees - @their.tb)
                atLeast: max(1, @their.wounds)
                then:
                  - { do: damage, amount: *scald, ignoresArmour: true, ignoresToughness: true }
                  - { do: effect, statuses: [dead], lasts: untilEnded }
                  - { do: drop }
                otherwise:
                  - { do: damage, amount: *scald, ignoresArmour: true, ignoresToughness: true }
                  - { do: counter, counter: fatigue, amount: 1 + @degrees }
      - { do: effect, lasts: sustained, repeat: [*boil] }

- id: cellular-control
  name: Cellular Control
  type: dhPower
  icon: dna1
  system:
    description: <p>The psyker rules their own body, and picks one benefit for each casting. Every round it takes a Toughness test, and a failure costs 1d5 Wounds, whatever their armour or Toughness. Protection from vacuum brings no air with it.</p>
    discipline: biomancy
    threshold: 16
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    severalCastings: true
    consequences:
      - do: choose
        text: What does the body do?
        options:
          - name: "+10 Strength"
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: strength, value: 10 }] }
          - name: "+10 Toughness"
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: toughness, value: 10 }] }
          - name: "+10 Agility"
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: agility, value: 10 }] }
          - name: "+10 Intelligence"
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: intelligence, value: 10 }] }
          - name: "+10 Perception"
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: perception, value: 10 }] }
          - name: "+10 Willpower"
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: willpower, value: 10 }] }
          - name: "+10 Fellowship"
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: fellowship, value: 10 }] }
          - name: Ignore Fatigue
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: fatigueImmunity, value: 1 }] }
          - name: Ignore poison
            then:
              - { do: effect, lasts: sustained, name: Immune to poison }
          - name: Ignore heat and cold
            then:
              - { do: effect, lasts: sustained, name: Immune to heat and cold }
          - name: Endure vacuum
            then:
              - { do: effect, lasts: sustained, name: Proof against vacuum }
      - do: effect
        name: Cellular strain
        lasts: sustained
        repeat:
          - do: test
            stat: toughness
            fail:
              - { do: damage, amount: 1d5, ignoresArmour: true, ignoresToughness: true }

- id: constrict
  name: Constrict
  type: dhPower
  icon: slipknot
  system:
    description: <p>The victim’s throat closes at once, and they suffocate as if under exertion. Each turn they may spend a Full Action on a Toughness test, and a pass ends it. Until then they test Toughness each turn or gain 1 Fatigue. They black out after twice Toughness Bonus in rounds, and die Toughness Bonus rounds later.</p>
    discipline: biomancy
    threshold: 13
    focusTime: halfAction
    aimedAt: foe
    range: 10
    overbleed:
      step: 10
      text: "−10 to the victim’s tests"
      totals: [{ amount: "10 * @overbleed", text: "−# to break free" }]
    consequences:
      - do: targets
        limit: 1
        then:
          - do: effect
            statuses: [suffocating]
            lasts: untilEnded
            brokenBy: [dead]
            repeat:
              - do: when
                trait: unconscious
                then:
                  - &breathRunsOut
                    do: when
                    amount: "@rounds"
                    atLeast: 2 * @their.tb
                    then:
                      - { do: end }
                      - do: effect
                        statuses: [suffocating, unconscious]
                        lasts: untilEnded
                        brokenBy: [dead]
                        repeat:
                          - do: when
                            amount: "@rounds"
                            atLeast: "@their.tb"
                            then: [{ do: effect, statuses: [dead], lasts: untilEnded }]
                otherwise:
                  - do: test
                    stat: toughness
                    modifier: -10 * @overbleed
                    pass:
                      - { do: end }
                    fail:
                      - { do: test, stat: toughness, fail: [{ do: counter, counter: fatigue, amount: 1 }] }
                      - *breathRunsOut

- id: enhanced-senses
  name: Enhanced Senses
  type: dhPower
  icon: eyeball
  system:
    description: <p>One sense grows painfully keen, for +30 to tests that rely on it.</p>
    discipline: biomancy
    threshold: 10
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    overbleed:
      step: 5
      text: one more sense
      totals: [{ amount: "min(5, 1 + @overbleed)", text: "# senses" }]
    consequences:
      - do: times
        count: min(5, 1 + @overbleed)
        then:
          - do: choose
            text: Which sense?
            options:
              - name: Sight
                then:
                  - { do: effect, lasts: sustained, modifiers: [{ stat: sight, value: 30 }] }
              - name: Hearing
                then:
                  - { do: effect, lasts: sustained, modifiers: [{ stat: hearing, value: 30 }] }
              - name: Smell
                then:
                  - { do: effect, lasts: sustained, modifiers: [{ stat: smell, value: 30 }] }
              - name: Taste
                then:
                  - { do: effect, lasts: sustained, modifiers: [{ stat: taste, value: 30 }] }
              - name: Touch
                then:
                  - { do: effect, lasts: sustained, modifiers: [{ stat: touchSense, value: 30 }] }

- id: hammerhand
  name: Hammerhand
  type: dhPower
  icon: thor-fist
  system:
    description: <p>The psyker’s Strength Bonus is multiplied by four, and their hands become natural weapons that armour does not blunt. They can wield nothing else.</p>
    discipline: biomancy
    threshold: 15
    focusTime: fullAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - {
          do: effect,
          lasts: sustained,
          modifiers: [{ stat: strengthBonus, value: 4, mode: times }, { stat: bareHanded, value: 1 }],
        }
      - do: conjure
        lasts: sustained
        damage: 1d10 + @sb
        type: impact
        name: Hammer fists

- id: regenerate
  name: Regenerate
  type: dhPower
  icon: regeneration
  system:
    description: <p>All Fatigue goes, and 1d5 damage closes every round, Critical first. Once the psyker is whole, missing parts regrow wherever no bionic is in the way.</p>
    discipline: biomancy
    threshold: 23
    focusTime: fullAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - { do: heal, amount: 1d5 }
      - { do: counter, counter: fatigue, amount: -@their.fatigue }
      - do: effect
        lasts: sustained
        repeat:
          - { do: heal, amount: 1d5 }
          - { do: counter, counter: fatigue, amount: -@their.fatigue }

- id: shape-flesh
  name: Shape Flesh
  type: dhPower
  icon: transform
  system:
    description: "<p>Each casting remoulds the psyker in one way: a creature’s trait, a natural weapon dealing 1d10 + Strength Bonus, or another’s likeness, worth +10 to Disguise, or +20 with training.</p>"
    discipline: biomancy
    threshold: 19
    focusTime: fullAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    severalCastings: true
    consequences:
      - do: choose
        text: What shape?
        options:
          - name: Natural weapon
            then:
              - do: conjure
                lasts: sustained
                damage: 1d10 + @sb
                type: rending
                name: Shaped claws
                primitive: true
          - name: Natural Armour 2
            then:
              - { do: effect, lasts: sustained, modifiers: [{ stat: armour, value: 2 }] }
          - name: Mimicry
            then:
              - { do: skillRank, name: rank, stat: disguise }
              - { do: effect, lasts: sustained, modifiers: [{ stat: disguise, value: "10 + 10 * min(1, @rank)" }] }
          - name: Flier
            then:
              - { do: effect, lasts: sustained, name: Flier }
          - name: Hoverer
            then:
              - { do: effect, lasts: sustained, name: Hoverer }
          - name: Quadruped
            then:
              - { do: effect, lasts: sustained, name: Quadruped }
          - name: Crawler
            then:
              - { do: effect, lasts: sustained, name: Crawler }
          - name: Burrower 1
            then:
              - { do: effect, lasts: sustained, name: Burrower 1 }
          - name: Dark Sight
            then:
              - { do: effect, lasts: sustained, name: Dark Sight }

- id: toxic-siphon
  name: Toxic Siphon
  type: dhPower
  icon: poison-bottle
  system:
    description: <p>A touch drives every poison from the patient, as a dose of de-tox would. They spend a Full Action retching.</p>
    discipline: biomancy
    threshold: 11
    focusTime: halfAction
    aimedAt: friend
    byTouch: true
    chained: true
    beneficial: true
    overbleed:
      step: 5
      text: "one more patient, touching the psyker or another patient"
      totals: [{ amount: "1 + @overbleed", text: "Up to # patients" }]
    consequences:
      - do: targets
        limit: 1 + @overbleed
        then:
          - { do: end, statuses: [poisoned] }
          - { do: tell, text: Is purged of toxins. }
          - { do: when, trait: inCombat, then: [{ do: effect, statuses: [retching], lasts: subjectTurnEnd }] }
