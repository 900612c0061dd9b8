- id: gang-leathers
  name: Gang Leathers
  type: dhArmour
  icon: sleeveless-jacket
  system:
    description: <p>More a statement of loyalty than a defence.</p>
    armour: { body: 1, rightArm: 1, leftArm: 1, rightLeg: 1, leftLeg: 1 }
    primitive: true
    weight: 5
    cost: 25

- id: heavy-leathers
  name: Heavy Leathers
  type: dhArmour
  icon: leather-armor
  system:
    description: <p>Boiled stiff, and proof against a careless knife.</p>
    armour: { body: 2, rightArm: 2, leftArm: 2, rightLeg: 2, leftLeg: 2 }
    primitive: true
    weight: 7
    cost: 100

- id: quilted-vest
  name: Quilted Vest
  type: dhArmour
  icon: leather-vest
  system:
    description: <p>Many layers of cloth, closely stitched.</p>
    armour: { body: 2 }
    primitive: true
    weight: 2
    cost: 10

- id: beast-furs
  name: Beast Furs
  type: dhArmour
  icon: fur-shirt
  system:
    description: <p>Warm, rank, and thick enough to blunt a claw.</p>
    armour: { body: 2 }
    primitive: true
    weight: 10
    cost: 5

- id: grox-hides
  name: Grox Hides
  type: dhArmour
  icon: animal-hide
  system:
    description: <p>The scaly skin of an ill-tempered herd beast.</p>
    armour: { body: 3 }
    primitive: true
    weight: 14
    cost: 60

- id: chain-coat
  name: Chain Coat
  type: dhArmour
  icon: chain-mail
  system:
    description: <p>Iron rings from the shoulders to the shins.</p>
    armour: { body: 3, rightArm: 3, leftArm: 3, rightLeg: 3, leftLeg: 3 }
    primitive: true
    weight: 18
    cost: 50

- id: feudal-plate
  name: Feudal Plate
  type: dhArmour
  icon: breastplate
  system:
    description: <p>A knight’s harness, made where nobody has heard of guns.</p>
    armour: { head: 5, body: 5, rightArm: 5, leftArm: 5, rightLeg: 5, leftLeg: 5 }
    primitive: true
    weight: 30
    cost: 120

- id: xeno-hides
  name: Xeno Hides
  type: dhArmour
  icon: scale-mail
  system:
    description: <p>Cut from something that was very hard to kill.</p>
    armour: { body: 6 }
    primitive: true
    weight: 22
    cost: 5000

- id: flak-helmet
  name: Flak Helmet
  type: dhArmour
  icon: brodie-helmet
  system:
    description: <p>It keeps off falling splinters.</p>
    armour: { head: 2 }
    flak: true
    weight: 2
    cost: 25

- id: flak-gauntlets
  name: Flak Gauntlets
  type: dhArmour
  icon: gloves
  system:
    description: <p>Padded sleeves that reach the elbow.</p>
    armour: { rightArm: 2, leftArm: 2 }
    flak: true
    weight: 1
    cost: 50

- id: light-flak-coat
  name: Light Flak Coat
  type: dhArmour
  icon: lab-coat
  system:
    description: <p>It passes for a traveller’s coat.</p>
    armour: { body: 2, rightArm: 2, leftArm: 2, rightLeg: 2, leftLeg: 2 }
    flak: true
    weight: 4
    cost: 80

- id: flak-vest
  name: Flak Vest
  type: dhArmour
  icon: armor-vest
  system:
    description: <p>It covers what matters most, and goes under a shirt.</p>
    armour: { body: 3 }
    flak: true
    weight: 5
    cost: 50

- id: flak-jacket
  name: Flak Jacket
  type: dhArmour
  icon: moncler-jacket
  system:
    description: <p>Long, bulky and lined against shrapnel.</p>
    armour: { body: 3, rightArm: 3, leftArm: 3, rightLeg: 3, leftLeg: 3 }
    flak: true
    weight: 6
    cost: 100

- id: flak-cloak
  name: Flak Cloak
  type: dhArmour
  icon: cape
  system:
    description: <p>A heavy drape to turn toward an explosion.</p>
    armour: { body: 3 }
    flak: true
    weight: 8
    cost: 80

- id: guard-flak
  name: Guard Flak Armour
  type: dhArmour
  icon: kevlar-vest
  system:
    description: <p>Standard issue, with a helmet.</p>
    armour: { head: 4, body: 4, rightArm: 4, leftArm: 4, rightLeg: 4, leftLeg: 4 }
    flak: true
    weight: 11
    cost: 300

- id: mesh-cowl
  name: Mesh Cowl
  type: dhArmour
  icon: hood
  system:
    description: <p>A hood of tiny cells that lock when struck.</p>
    armour: { head: 3 }
    weight: 0.5
    cost: 100

- id: mesh-gloves
  name: Mesh Gloves
  type: dhArmour
  icon: winter-gloves
  system:
    description: <p>Supple enough to pick a lock in.</p>
    armour: { rightArm: 3, leftArm: 3 }
    weight: 0.5
    cost: 120

- id: xeno-mesh
  name: Xeno Mesh
  type: dhArmour
  icon: ninja-armor
  system:
    description: <p>It weighs almost nothing, and no human made it.</p>
    armour: { body: 4, rightArm: 4, leftArm: 4, rightLeg: 4, leftLeg: 4 }
    weight: 2
    cost: 375

- id: mesh-vest
  name: Mesh Vest
  type: dhArmour
  icon: mail-shirt
  system:
    description: <p>Nobles wear one to dinner.</p>
    armour: { body: 4 }
    weight: 1
    cost: 150

- id: mesh-combat-cloak
  name: Mesh Combat Cloak
  type: dhArmour
  icon: cloak
  system:
    description: <p>It flows like silk until something hits it.</p>
    armour: { body: 4, rightArm: 4, leftArm: 4 }
    weight: 1.5
    cost: 350

- id: carapace-helm
  name: Carapace Helm
  type: dhArmour
  icon: visored-helm
  system:
    description: <p>A rigid shell with a visor.</p>
    armour: { head: 4 }
    weight: 2
    cost: 250

- id: carapace-vambraces
  name: Carapace Vambraces
  type: dhArmour
  icon: bracers
  system:
    description: <p>Hard plates from wrist to shoulder.</p>
    armour: { rightArm: 5, leftArm: 5 }
    weight: 2
    cost: 300

- id: carapace-greaves
  name: Carapace Greaves
  type: dhArmour
  icon: greaves
  system:
    description: <p>Hard plates from ankle to hip.</p>
    armour: { rightLeg: 5, leftLeg: 5 }
    weight: 3
    cost: 375

- id: enforcer-light-carapace
  name: Enforcer Light Carapace
  type: dhArmour
  icon: layered-armor
  system:
    description: <p>What the law wears to a riot.</p>
    armour: { body: 5, rightArm: 5, leftArm: 5, rightLeg: 5, leftLeg: 5 }
    weight: 15
    cost: 575

- id: carapace-chest-plate
  name: Carapace Chest Plate
  type: dhArmour
  icon: abdominal-armor
  system:
    description: <p>One moulded slab over the heart.</p>
    armour: { body: 6 }
    weight: 7
    cost: 600

- id: storm-trooper-carapace
  name: Storm Trooper Carapace
  type: dhArmour
  icon: chest-armor
  system:
    description: <p>A full suit for those who go through the door first.</p>
    armour: { head: 6, body: 6, rightArm: 6, leftArm: 6, rightLeg: 6, leftLeg: 6 }
    weight: 17
    cost: 3750

- id: light-power-armour
  name: Light Power Armour
  type: dhArmour
  icon: shoulder-armor
  system:
    description: <p>Slim motors carry its plates, and lend their strength to the wearer.</p>
    armour: { head: 7, body: 7, rightArm: 7, leftArm: 7, rightLeg: 7, leftLeg: 7 }
    modifiers: [{ stat: strength, value: 20 }, { stat: size, value: 1 }]
    weight: 40
    cost: 8500

- id: power-armour
  name: Power Armour
  type: dhArmour
  icon: battle-gear
  system:
    description: <p>A walking fortress that makes its wearer stronger and larger.</p>
    armour: { head: 8, body: 8, rightArm: 8, leftArm: 8, rightLeg: 8, leftLeg: 8 }
    modifiers: [{ stat: strength, value: 20 }, { stat: size, value: 1 }]
    weight: 65
    cost: 15000
