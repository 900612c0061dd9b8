- id: divine-shot
  name: Divine Shot
  type: dhPower
  icon: bullseye
  system:
    description: <p>The psyker’s next shot at something they can see cannot miss or be dodged, however far it flies. The rest of a burst is rolled as usual.</p>
    discipline: divination
    threshold: 15
    focusTime: freeAction
    aimedAt: oneself
    beneficial: true
    consequences:
      - { do: effect, lasts: untilEnded, uses: 1, dismissible: true, modifiers: [{ stat: sureShot, value: 1 }] }

- id: dowsing
  name: Dowsing
  type: dhPower
  icon: compass
  system:
    description: <p>A Psyniscience test seeks one person or thing within Perception Bonus kilometres, and more degrees tell more. It takes +10 if the quarry is well known, +5 for holding a piece of it, +5 inside 100 m, −10 beyond 500 m and −10 among its like. A Full Action takes a new reading.</p>
    discipline: divination
    threshold: 11
    focusTime: fullAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - { do: tell, text: Reach in kilometres, amount: "@perb" }
      - { do: gm, text: Where the quarry is. Its modifiers are in the power’s description. }
      - do: test
        stat: psyniscience
        by: caster
        pass:
          - { do: tell, text: A rough direction. }
          - {
              do: when,
              amount: "@degrees",
              atLeast: 1,
              then: [{ do: tell, text: "The true direction, and a rough distance." }],
            }
          - { do: when, amount: "@degrees", atLeast: 2, then: [{ do: tell, text: The true distance. }] }
          - { do: when, amount: "@degrees", atLeast: 4, then: [{ do: tell, text: A vision of the place. }] }

- id: far-sight
  name: Far Sight
  type: dhPower
  icon: spyglass
  system:
    description: <p>The psyker names a direction and distance, and sees from there as with their own eyes, though without sound and never from inside something solid. Turning a quarter takes a Half Action. Meanwhile they have one Half Action a round, and −30 to all tests.</p>
    discipline: divination
    threshold: 17
    focusTime: fullAction
    aimedAt: oneself
    range: "1000 * @wb * pow(2, @overbleed)"
    beneficial: true
    sustainable: true
    overbleed: { step: 10, text: twice the range }
    consequences:
      - { do: tell, text: Farthest viewpoint in metres, amount: "@range" }
      - { do: effect, lasts: sustained, modifiers: [{ stat: allTests, value: -30 }] }

- id: glimpse
  name: Glimpse
  type: dhPower
  icon: crystal-ball
  system:
    description: <p>A look at what will work gives +30 to one skill test, made before the psyker’s next turn is over.</p>
    discipline: divination
    threshold: 18
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    consequences:
      - { do: effect, lasts: casterTurnEnd, uses: 1, modifiers: [{ stat: skillTests, value: 30 }] }

- id: precognitive-dodge
  name: Precognitive Dodge
  type: dhPower
  icon: dodging
  system:
    description: <p>Shots at the psyker take −30 until their next turn is over.</p>
    discipline: divination
    threshold: 11
    focusTime: freeAction
    aimedAt: oneself
    beneficial: true
    consequences:
      - { do: effect, lasts: casterTurnEnd, modifiers: [{ stat: toBeShot, value: -30 }] }

- id: precognitive-strike
  name: Precognitive Strike
  type: dhPower
  icon: sword-clash
  system:
    description: <p>The psyker has +20 to Weapon Skill and Ballistic Skill tests until their next turn is over.</p>
    discipline: divination
    threshold: 17
    focusTime: freeAction
    aimedAt: oneself
    beneficial: true
    consequences:
      - {
          do: effect,
          lasts: casterTurnEnd,
          modifiers: [{ stat: weaponSkill, value: 20 }, { stat: ballisticSkill, value: 20 }],
        }

- id: preternatural-awareness
  name: Preternatural Awareness
  type: dhPower
  icon: awareness
  system:
    description: "<p>Nothing takes the psyker unawares: +20 to Awareness, and Willpower Bonus is added to Initiative.</p>"
    discipline: divination
    threshold: 9
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    overbleed: { step: 10, text: Willpower Bonus to Initiative again }
    consequences:
      - {
          do: effect,
          lasts: sustained,
          modifiers: [{ stat: awareness, value: 20 }, { stat: initiative, value: "@wb * (1 + @overbleed)" }],
        }

- id: psychometry
  name: Psychometry
  type: dhPower
  icon: finger-print
  system:
    description: "<p>A held object, or the ground for Willpower Bonus metres around, gives up a clue every 10 rounds about whoever marked it: their feelings, a blurred figure, a face, a trade, a name, and then whatever the GM likes.</p>"
    discipline: divination
    threshold: 16
    focusTime: fullAction
    aimedAt: thing
    beneficial: true
    sustainable: true
    overbleed: { step: 10, text: clues come twice as fast }
    consequences:
      - { do: tell, text: Rounds for each clue, amount: "ceil(10 / pow(2, @overbleed))" }
      - { do: gm, text: What each clue reveals. }

- id: personal-augury
  name: Personal Augury
  type: dhPower
  icon: card-pick
  system:
    description: <p>With a psy-focus and 30 minutes, the psyker reads the answer to one question for a willing client. A Psyniscience test sets how much is seen.</p>
    discipline: divination
    threshold: 14
    focusTime: fullAction
    aimedAt: friend
    byTouch: true
    beneficial: true
    consequences:
      - do: test
        stat: psyniscience
        by: caster
        pass:
          - { do: tell, text: The gravest danger ahead. }
          - { do: when, amount: "@degrees", atLeast: 1, then: [{ do: tell, text: Two further threats. }] }
          - { do: when, amount: "@degrees", atLeast: 2, then: [{ do: tell, text: What will help most. }] }
          - { do: when, amount: "@degrees", atLeast: 3, then: [{ do: tell, text: A sentence of advice. }] }
          - { do: gm, text: What the reading foretells. }

- id: soul-sight
  name: Soul Sight
  type: dhPower
  icon: all-seeing-eye
  system:
    description: <p>A Full Action and a Psyniscience test read the aura of someone in view, and more degrees tell more. One degree also gives +10 to Fellowship tests with them.</p>
    discipline: divination
    threshold: 23
    focusTime: fullAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - do: test
        stat: psyniscience
        by: caster
        pass:
          - { do: tell, text: "Their temper, kind and health, and whether they are a psyker or untouchable." }
          - do: when
            amount: "@degrees"
            then:
              - { do: tell, text: "Their Wounds, Fatigue and disciplines." }
              - {
                  do: effect,
                  lasts: sustained,
                  name: Insight into the subject,
                  dismissible: true,
                  modifiers: [{ stat: fellowship, value: 10 }],
                }
          - {
              do: when,
              amount: "@degrees",
              atLeast: 2,
              then: [{ do: tell, text: "Their Insanity, disorders and Psy Rating, and whether they are tainted." }],
            }
          - {
              do: when,
              amount: "@degrees",
              atLeast: 3,
              then: [{ do: tell, text: "Their Corruption and minor powers, and whether the aura is false." }],
            }
          - { do: gm, text: What the subject’s aura shows. }
