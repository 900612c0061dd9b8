- id: mutation
  name: Minor Mutation
  icon: tentacle-heart
  description: Draw when a test against mutation fails. Each result stays as a trait, and a repeat is rolled again.
  formula: 1d10
  role: mutation
  house: true
  rows:
    - id: scaled-hide
      range: [1, 1]
      name: Scaled Hide
      icon: dorsal-scales
      description: "Horny plates cover the skin: 1 armour everywhere, and −10 Fellowship."
      link: dark-heresy-skills/scaled-hide
    - id: knotted-sinews
      range: [2, 2]
      name: Knotted Sinews
      icon: muscle-up
      description: "The muscles bunch like rope: +10 Strength and −10 Agility."
      link: dark-heresy-skills/knotted-sinews
    - id: hollow-bones
      range: [3, 3]
      name: Hollow Bones
      icon: ribcage
      description: "The frame is light and brittle: +10 Agility and −10 Toughness."
      link: dark-heresy-skills/hollow-bones
    - id: lidless-eye
      range: [4, 4]
      name: Lidless Eye
      icon: third-eye
      description: "A third eye opens, and never shuts: +10 to tests of sight, and −10 to Disguise."
      link: dark-heresy-skills/lidless-eye
    - id: hooked-nails
      range: [5, 5]
      name: Hooked Nails
      icon: claws
      description: "The nails thicken into claws, which count as natural weapons: −10 to Sleight of Hand."
      link: dark-heresy-skills/hooked-nails
    - id: grave-reek
      range: [6, 6]
      name: Grave Reek
      icon: fly
      description: "No washing shifts the smell: −20 to Charm and −10 to Concealment."
      link: dark-heresy-skills/grave-reek
    - id: tarry-blood
      range: [7, 7]
      name: Tarry Blood
      icon: bleeding-wound
      description: The blood is black and slow. There is no Blood Loss, but Initiative is 1 lower.
      link: dark-heresy-skills/tarry-blood
    - id: bloated-frame
      range: [8, 8]
      name: Bloated Frame
      icon: fat
      description: "The body swells and dulls: +10 Toughness and −10 Perception."
      link: dark-heresy-skills/bloated-frame
    - id: bat-ears
      range: [9, 9]
      name: Bat Ears
      icon: bat
      description: "The ears grow wide and ragged: +20 to tests of hearing, and −20 to Disguise."
      link: dark-heresy-skills/bat-ears
    - id: melted-face
      range: [10, 10]
      name: Melted Face
      icon: melting-ice-cube
      description: "The features have run like wax: Fear 1, and −20 Fellowship."
      link: dark-heresy-skills/melted-face
