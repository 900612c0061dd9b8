- id: shock
  name: Shock
  icon: screaming
  description: Draw when terror overwhelms someone.
  formula: 1d100
  role: shock
  house: true
  rows:
    - id: trembling
      range: [1, 30]
      name: Trembling
      icon: despair
      description: The victim takes −10 to all tests for 1d10 rounds.
      consequences:
        - { do: effect, statuses: [shaken], duration: 1d10 }
    - id: rooted
      range: [31, 60]
      name: Rooted
      icon: frozen-body
      description: The victim is stunned for one round and takes 1 Insanity.
      consequences:
        - { do: effect, statuses: [stunned] }
        - { do: counter, counter: insanity, amount: 1 }
    - id: cowering
      range: [61, 90]
      name: Cowering
      icon: run
      description: The victim scrambles for cover, is pinned for 1d5 rounds and takes 1d5 Insanity.
      consequences:
        - { do: effect, statuses: [pinned], duration: 1d5 }
        - { do: counter, counter: insanity, amount: 1d5 }
    - id: dead-faint
      range: [91, 100]
      name: Dead Faint
      icon: knockout
      description: The victim is unconscious for 1d5 rounds and takes 1d10 Insanity.
      consequences:
        - { do: effect, statuses: [unconscious], duration: 1d5 }
        - { do: counter, counter: insanity, amount: 1d10 }
