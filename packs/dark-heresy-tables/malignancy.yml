- id: malignancy
  name: Malignancy
  icon: tentacle-heart
  description: Draw for a failed Malignancy test. Each mark stays until the GM ends it.
  formula: 1d100
  role: malignancy
  house: true
  rows:
    - id: grey-wasting
      range: [1, 25]
      name: Grey Wasting
      icon: ribcage
      description: "Flesh melts from the bone: −5 Strength."
      consequences:
        - { do: effect, lasts: untilEnded, modifiers: [{ stat: strength, value: -5 }] }
    - id: crooked-gait
      range: [26, 50]
      name: Crooked Gait
      icon: leg
      description: "The joints set at wrong angles: −5 Agility."
      consequences:
        - { do: effect, lasts: untilEnded, modifiers: [{ stat: agility, value: -5 }] }
    - id: sour-presence
      range: [51, 75]
      name: Sour Presence
      icon: fly
      description: "People edge away without knowing why: −5 Fellowship."
      consequences:
        - { do: effect, lasts: untilEnded, modifiers: [{ stat: fellowship, value: -5 }] }
    - id: black-cough
      range: [76, 100]
      name: Black Cough
      icon: lungs
      description: "Something has taken root in the chest: −5 Toughness."
      consequences:
        - { do: effect, lasts: untilEnded, modifiers: [{ stat: toughness, value: -5 }] }
