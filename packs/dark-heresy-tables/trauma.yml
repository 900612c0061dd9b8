- id: trauma
  name: Mental Trauma
  icon: brain
  description: Draw for a failed Trauma test.
  formula: 1d100
  role: trauma
  house: true
  rows:
    - id: withdrawn
      range: [1, 40]
      name: Withdrawn
      icon: suspicious
      description: "The victim barely speaks: −10 Fellowship for 3d10 hours."
      consequences:
        - { do: effect, lasts: hours, duration: 3d10, modifiers: [{ stat: fellowship, value: -10 }] }
    - id: racing-thoughts
      range: [41, 70]
      name: Racing Thoughts
      icon: brainstorm
      description: "No idea will stay put: −10 Intelligence and Perception for 2d10 hours."
      consequences:
        - {
            do: effect,
            lasts: hours,
            duration: 2d10,
            modifiers: [{ stat: intelligence, value: -10 }, { stat: perception, value: -10 }],
          }
    - id: night-terrors
      range: [71, 90]
      name: Night Terrors
      icon: night-sleep
      description: "Sleep brings no rest: 1 Fatigue, and −10 Willpower for 1d5 days."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, lasts: days, duration: 1d5, modifiers: [{ stat: willpower, value: -10 }] }
    - id: shutdown
      range: [91, 100]
      name: Shutdown
      icon: imprisoned
      description: The victim is catatonic for 1d10 minutes.
      consequences:
        - { do: effect, statuses: [catatonic], lasts: minutes, duration: 1d10 }
