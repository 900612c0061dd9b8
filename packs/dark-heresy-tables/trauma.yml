- id: trauma
  name: Mental Trauma
  icon: brain
  description: Draw for a failed Trauma test, adding 10 for each degree of failure.
  formula: 1d100
  role: trauma
  rows:
    - id: withdrawn
      range: [1, 40]
      name: Withdrawn
      icon: suspicious
      description: "The victim barely speaks: −10 Fellowship for 3d10 hours."
      consequences:
        - do: effect
          lasts: hours
          duration: 3d10
          modifiers: [{ stat: fellowship, value: -10 }]
    - id: racing-thoughts
      range: [41, 70]
      name: Racing Thoughts
      icon: brainstorm
      description: "No idea will stay put: −10 Intelligence, Perception and Fellowship for 3d10 hours."
      consequences:
        - do: effect
          lasts: hours
          duration: 3d10
          modifiers:
            [{ stat: intelligence, value: -10 }, { stat: perception, value: -10 }, { stat: fellowship, value: -10 }]
    - id: jumping-at-shadows
      range: [71, 100]
      name: Jumping at Shadows
      icon: eye-target
      description: "Every corner hides something: +10 Perception and −10 Willpower for 1d5 days."
      consequences:
        - do: effect
          lasts: days
          duration: 1d5
          modifiers: [{ stat: perception, value: 10 }, { stat: willpower, value: -10 }]
    - id: fresh-dread
      range: [101, 120]
      name: Fresh Dread
      icon: terror
      description: For 1d5 days, some reminder of the event is a severe phobia. Facing it takes a Willpower test, and a failure leaves the victim shaken.
      consequences:
        - do: offer
          name: Face the phobia
          lasts: days
          duration: 1d5
          onClick:
            - {
                do: test,
                stat: willpower,
                tags: [disorder],
                fail: [{ do: effect, statuses: [shaken], lasts: encounter }],
              }
    - id: frayed
      range: [121, 130]
      name: Frayed
      icon: brain-freeze
      description: For 1d5 days, any effort is too much. Combat tests are at −10, and so is any other test unless a Willpower test is passed first.
      consequences:
        - { do: roll, name: days, amount: 1d5, caption: Days }
        - do: effect
          lasts: days
          duration: "@days"
          modifiers: [{ stat: combatTests, value: -10 }]
        - do: offer
          name: Steady the nerves for a test
          lasts: days
          duration: "@days"
          onClick:
            - do: test
              stat: willpower
              fail:
                [
                  {
                    do: effect,
                    name: Flustered,
                    lasts: encounter,
                    uses: 1,
                    modifiers: [{ stat: nonCombatTests, value: -10 }],
                  },
                ]
    - id: night-terrors
      range: [131, 140]
      name: Night Terrors
      icon: night-sleep
      description: "Sleep brings no rest: 1 Fatigue each day for 1d5 days."
      consequences:
        - do: effect
          lasts: days
          duration: 1d5
          everyRounds: 24 * 60 * 12
          repeat: [{ do: counter, counter: fatigue, amount: 1 }]
    - id: struck-dumb
      range: [141, 150]
      name: Struck Dumb
      icon: silenced
      description: No word will come for 1d5 days.
      consequences:
        - { do: effect, name: Mute, lasts: days, duration: 1d5 }
    - id: wasting-away
      range: [151, 160]
      name: Wasting Away
      icon: ribcage
      description: "The victim will neither eat nor wash: −10 to every characteristic for 1d10 days."
      consequences:
        - do: effect
          lasts: days
          duration: 1d10
          modifiers:
            [
              { stat: weaponSkill, value: -10 },
              { stat: ballisticSkill, value: -10 },
              { stat: strength, value: -10 },
              { stat: toughness, value: -10 },
              { stat: agility, value: -10 },
              { stat: intelligence, value: -10 },
              { stat: perception, value: -10 },
              { stat: willpower, value: -10 },
              { stat: fellowship, value: -10 },
            ]
    - id: shut-out
      range: [161, 170]
      name: Shut Out
      icon: blindfold
      description: "The mind refuses one of its senses for 1d10 days: sight on 1–5 on 1d10, and otherwise hearing."
      consequences:
        - do: when
          amount: 1d10
          atMost: 5
          then: [{ do: effect, statuses: [blinded], lasts: days, duration: 1d10 }]
          otherwise: [{ do: effect, statuses: [deafened], lasts: days, duration: 1d10 }]
    - id: shutdown
      range: [171, 200]
      name: Shutdown
      icon: imprisoned
      description: The victim does nothing at all for 1d10 days.
      consequences:
        - { do: effect, statuses: [catatonic], lasts: days, duration: 1d10 }
