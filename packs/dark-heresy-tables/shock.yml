- id: shock
  name: Shock
  icon: screaming
  description: Draw for a Fear test that is failed in a fight, adding 10 for each degree of failure. To recover, test Willpower as each turn begins. The rows above 130 are house, from a later game.
  formula: 1d100
  role: shock
  rows:
    - id: startled
      range: [1, 20]
      name: Startled
      icon: surprised
      description: A moment is lost to staring. The next turn has only one Half Action.
      consequences:
        - { do: effect, lasts: subjectTurnEnd, modifiers: [{ stat: halfActionsOnly, value: 1 }] }
    - id: trembling
      range: [21, 40]
      name: Trembling
      icon: despair
      description: "The hands will not keep still: −10 to all tests until the victim recovers."
      consequences:
        - do: effect
          statuses: [shaken]
          lasts: encounter
          repeat:
            - do: test
              stat: willpower
              tags: [fear]
              pass: [{ do: end }]
    - id: recoiling
      range: [41, 60]
      name: Recoiling
      icon: backward-time
      description: Nothing will make the victim step closer to the thing. −10 to all tests for the encounter, and 1 Insanity.
      consequences:
        - { do: effect, statuses: [shaken], lasts: encounter }
        - { do: tell, text: "Cannot move towards the cause of the fear." }
        - { do: counter, counter: insanity, amount: 1 }
    - id: rooted
      range: [61, 80]
      name: Rooted
      icon: frozen-body
      description: No limb obeys until the victim recovers. After that, −10 to all tests for the encounter. 1d5 Insanity.
      consequences:
        - do: effect
          statuses: [frozen]
          lasts: encounter
          repeat:
            - do: test
              stat: willpower
              tags: [fear]
              pass: [{ do: end }, { do: effect, statuses: [shaken], lasts: encounter }]
        - { do: counter, counter: insanity, amount: 1d5 }
    - id: bolting
      range: [81, 100]
      name: Bolting
      icon: run
      description: The victim runs until they recover. With no way out, they have one Half Action a turn and −20 to all tests. 1d5 Insanity.
      consequences:
        - do: effect
          statuses: [fleeing]
          lasts: encounter
          repeat:
            - do: test
              stat: willpower
              tags: [fear]
              pass: [{ do: end }]
              fail:
                - do: choose
                  by: subject
                  text: Is there a way to run?
                  options:
                    - { name: Runs }
                    - name: Trapped
                      then:
                        [
                          {
                            do: effect,
                            name: Trapped,
                            lasts: thisRound,
                            modifiers: [{ stat: halfActionsOnly, value: 1 }, { stat: allTests, value: -20 }],
                          },
                        ]
        - { do: counter, counter: insanity, amount: 1d5 }
    - id: dead-faint
      range: [101, 120]
      name: Dead Faint
      icon: knockout
      description: The victim is unconscious for 1d5 rounds, and wakes with −10 to all tests for the encounter. 1d5 Insanity.
      consequences:
        - { do: effect, statuses: [unconscious], duration: 1d5 }
        - { do: effect, statuses: [shaken], lasts: encounter }
        - { do: counter, counter: insanity, amount: 1d5 }
    - id: howling
      range: [121, 130]
      name: Howling
      icon: screaming
      description: The victim drops what they hold and is helpless for 1d5 rounds, then has one Half Action a turn for the encounter. 1d5 Insanity.
      consequences:
        - { do: effect, statuses: [helpless], duration: 1d5 }
        - { do: times, count: 2, then: [{ do: dropHeld }] }
        - { do: effect, lasts: encounter, modifiers: [{ stat: halfActionsOnly, value: 1 }] }
        - { do: counter, counter: insanity, amount: 1d5 }
    - id: lashing-out
      range: [131, 140]
      name: Lashing Out
      icon: enrage
      description: Friend and foe look alike. Each turn until they recover, the victim attacks someone at random. 1d5 Insanity.
      consequences:
        - do: effect
          name: Lashing Out
          lasts: encounter
          repeat:
            - do: test
              stat: willpower
              tags: [fear]
              pass: [{ do: end }]
              fail:
                - do: area
                  who: others
                  radius: 30
                  pickOne: true
                  then: [{ do: tell, text: "Is the target of this turn’s attack." }]
        - { do: counter, counter: insanity, amount: 1d5 }
    - id: crumpled
      range: [141, 160]
      name: Crumpled
      icon: despair
      description: The victim curls up and takes no actions for 1d5 + 1 rounds, then has −20 to all tests for the encounter. 1d5 + 1 Insanity.
      consequences:
        - { do: effect, statuses: [frozen], duration: 1d5 + 1 }
        - { do: effect, statuses: [shaken], lasts: encounter, modifiers: [{ stat: allTests, value: -10 }] }
        - { do: counter, counter: insanity, amount: 1d5 + 1 }
    - id: vacant
      range: [161, 170]
      name: Vacant
      icon: imprisoned
      description: Nobody is behind the eyes for 1d5 hours. 1d10 Insanity.
      consequences:
        - { do: effect, statuses: [catatonic], lasts: hours, duration: 1d5 }
        - { do: counter, counter: insanity, amount: 1d10 }
    - id: shattered
      range: [171, 200]
      name: Shattered
      icon: broken-skull
      description: The victim sees things for 2d10 rounds, then has −20 to all tests for the encounter. 1d10 Willpower is gone for good. 2d10 Insanity.
      consequences:
        - do: effect
          name: Hallucinating
          duration: 2d10
          repeat: [{ do: gm, text: What the victim sees and does this turn. }]
          atEnd:
            - {
                do: effect,
                name: Shattered,
                statuses: [shaken],
                lasts: encounter,
                modifiers: [{ stat: allTests, value: -10 }],
              }
        - { do: weaken, characteristic: willpower }
        - { do: counter, counter: insanity, amount: 2d10 }
