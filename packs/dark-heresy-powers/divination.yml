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
      - &dowse
        do: askModifiers
        text: What is true of the quarry?
        anyOf:
          - { name: Well known, value: 10 }
          - { name: A piece of it in hand, value: 5 }
          - { name: Among its like, value: -10 }
        oneOf:
          - { name: 100 to 500 m, value: 0 }
          - { name: Nearer, value: 5 }
          - { name: Farther, value: -10 }
        then:
          - do: test
            stat: psyniscience
            modifier: "@situation"
            by: caster
            pass:
              - { do: when, amount: "@degrees", atLeast: 0, atMost: 0, then: [{ do: gm, text: A rough direction. }] }
              - do: when
                amount: "@degrees"
                atMost: 1
                then: [{ do: gm, text: "The true direction, and a rough distance." }]
              - { do: when, amount: "@degrees", atLeast: 2, then: [{ do: gm, text: The true direction and distance. }] }
              - { do: when, amount: "@degrees", atLeast: 4, then: [{ do: gm, text: A vision of the place. }] }
      - { do: offer, name: Dowse again, onClick: [*dowse] }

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
    overbleed:
      step: 10
      text: Willpower Bonus to Initiative again
      totals: [{ amount: "@wb * (1 + @overbleed)", text: "+# to Initiative" }]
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
    overbleed:
      step: 10
      text: clues come twice as fast
      totals: [{ amount: "pow(2, @overbleed)", text: "Clues come # times as fast" }]
    consequences:
      - { do: roll, name: pace, amount: "ceil(10 / pow(2, @overbleed))", caption: Rounds for each clue }
      - do: effect
        lasts: sustained
        everyRounds: "@pace"
        repeat:
          - { do: roll, name: clue, amount: "@rounds / @pace" }
          - do: when
            amount: "@clue"
            atLeast: 1
            atMost: 1
            then: [{ do: gm, text: "The first clue, their strongest feeling." }]
          - do: when
            amount: "@clue"
            atLeast: 2
            atMost: 2
            then: [{ do: gm, text: "The second clue, a blurred figure." }]
          - do: when
            amount: "@clue"
            atLeast: 3
            atMost: 3
            then: [{ do: gm, text: "The third clue, their face." }]
          - do: when
            amount: "@clue"
            atLeast: 4
            atMost: 4
            then: [{ do: gm, text: "The fourth clue, their trade." }]
          - do: when
            amount: "@clue"
            atLeast: 5
            atMost: 5
            then: [{ do: gm, text: "The fifth clue, their name." }]
          - { do: when, amount: "@clue", atLeast: 6, then: [{ do: gm, text: One more clue of any kind. }] }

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
    aimedAt: foe
    beneficial: true
    sustainable: true
    consequences:
      - &readAura
        do: targets
        limit: 1
        then:
          - do: test
            stat: psyniscience
            by: caster
            pass:
              - do: whisper
                then:
                  - { do: describe, facts: [kind, health, psyker] }
                  - { do: when, amount: "@degrees", then: [{ do: describe, facts: [wounds, fatigue, disciplines] }] }
                  - do: when
                    amount: "@degrees"
                    atLeast: 2
                    then:
                      - { do: describe, facts: [insanity, psyRating, tainted] }
                      - do: when
                        amount: "@degrees"
                        atLeast: 3
                        then:
                          - { do: describe, facts: [corruption, minor] }
                          - {
                              do: gm,
                              text: "Their temper and disorders, and if they are untouchable or the aura false.",
                            }
                        otherwise: [{ do: gm, text: "Their temper and disorders, and if they are untouchable." }]
                    otherwise: [{ do: gm, text: "Their temper, and if they are untouchable." }]
              - do: when
                amount: "@degrees"
                then:
                  - do: caster
                    then:
                      - do: effect
                        lasts: sustained
                        name: Insight into the subject
                        dismissible: true
                        modifiers: [{ stat: fellowship, value: 10 }]
      - { do: offer, name: Read an aura, newTargets: true, onClick: [*readAura] }
