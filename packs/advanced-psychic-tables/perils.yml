- id: perils
  name: Perils of the Warp
  icon: daemon-skull
  role: perils
  formula: 1d6
  description: >-
    <p>The die is the Strength of one hit on the psyker, which armour does not stop. The source leaves this to the
    third-edition rulebook; it is given here from memory.</p>
  rows:
    - id: strength-1
      range: [1, 1]
      name: Daemonic Attack, Strength 1
      icon: ghost
      description: <p>Something in the warp strikes at the psyker’s mind. Armour is no help.</p>
      consequences: [{ do: hits, strength: 1, savesAllowed: noArmourSave }]
    - id: strength-2
      range: [2, 2]
      name: Daemonic Attack, Strength 2
      icon: screaming
      description: <p>Something in the warp strikes at the psyker’s mind. Armour is no help.</p>
      consequences: [{ do: hits, strength: 2, savesAllowed: noArmourSave }]
    - id: strength-3
      range: [3, 3]
      name: Daemonic Attack, Strength 3
      icon: sword-wound
      description: <p>Something in the warp strikes at the psyker’s mind. Armour is no help.</p>
      consequences: [{ do: hits, strength: 3, savesAllowed: noArmourSave }]
    - id: strength-4
      range: [4, 4]
      name: Daemonic Attack, Strength 4
      icon: burning-skull
      description: <p>Something in the warp strikes at the psyker’s mind. Armour is no help.</p>
      consequences: [{ do: hits, strength: 4, savesAllowed: noArmourSave }]
    - id: strength-5
      range: [5, 5]
      name: Daemonic Attack, Strength 5
      icon: broken-skull
      description: <p>Something in the warp strikes at the psyker’s mind. Armour is no help.</p>
      consequences: [{ do: hits, strength: 5, savesAllowed: noArmourSave }]
    - id: strength-6
      range: [6, 6]
      name: Daemonic Attack, Strength 6
      icon: daemon-skull
      description: <p>Something in the warp strikes at the psyker’s mind. Armour is no help.</p>
      consequences: [{ do: hits, strength: 6, savesAllowed: noArmourSave }]
