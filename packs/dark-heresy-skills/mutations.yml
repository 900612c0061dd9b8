- id: scaled-hide
  name: Scaled Hide
  type: dhTrait
  icon: dorsal-scales
  system:
    description: "<p>Horny plates cover the skin: 1 armour everywhere, and −10 Fellowship.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: armour, value: 1 }, { stat: fellowship, value: -10 }]

- id: knotted-sinews
  name: Knotted Sinews
  type: dhTrait
  icon: muscle-up
  system:
    description: "<p>The muscles bunch like rope: +10 Strength and −10 Agility.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: strength, value: 10 }, { stat: agility, value: -10 }]

- id: hollow-bones
  name: Hollow Bones
  type: dhTrait
  icon: ribcage
  system:
    description: "<p>The frame is light and brittle: +10 Agility and −10 Toughness.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: agility, value: 10 }, { stat: toughness, value: -10 }]

- id: lidless-eye
  name: Lidless Eye
  type: dhTrait
  icon: third-eye
  system:
    description: "<p>A third eye opens, and never shuts: +10 to tests of sight, and −10 to Disguise.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: sight, value: 10 }, { stat: disguise, value: -10 }]

- id: hooked-nails
  name: Hooked Nails
  type: dhTrait
  icon: claws
  system:
    description: "<p>The nails thicken into claws, which count as natural weapons: −10 to Sleight of Hand.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: naturalWeapons, value: 1 }, { stat: sleight-of-hand, value: -10 }]

- id: grave-reek
  name: Grave Reek
  type: dhTrait
  icon: fly
  system:
    description: "<p>No washing shifts the smell: −20 to Charm and −10 to Concealment.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: charm, value: -20 }, { stat: concealment, value: -10 }]

- id: tarry-blood
  name: Tarry Blood
  type: dhTrait
  icon: bleeding-wound
  system:
    description: <p>The blood is black and slow. There is no Blood Loss, but Initiative is 1 lower.</p>
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: bloodLossImmunity, value: 1 }, { stat: initiative, value: -1 }]

- id: bloated-frame
  name: Bloated Frame
  type: dhTrait
  icon: fat
  system:
    description: "<p>The body swells and dulls: +10 Toughness and −10 Perception.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: toughness, value: 10 }, { stat: perception, value: -10 }]

- id: bat-ears
  name: Bat Ears
  type: dhTrait
  icon: bat
  system:
    description: "<p>The ears grow wide and ragged: +20 to tests of hearing, and −20 to Disguise.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: hearing, value: 20 }, { stat: disguise, value: -20 }]

- id: melted-face
  name: Melted Face
  type: dhTrait
  icon: melting-ice-cube
  system:
    description: "<p>The features have run like wax: Fear 1, and −20 Fellowship.</p>"
    category: mutation
    house: true
    tags: [mutant]
    modifiers: [{ stat: fearRating, value: 1 }, { stat: fellowship, value: -20 }]
