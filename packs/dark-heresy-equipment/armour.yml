- id: padded-robes
  name: Padded Robes
  type: dhArmour
  icon: robe
  system:
    house: true
    description: <p>Quilted cloth, better than nothing.</p>
    armour: { head: 0, body: 2, rightArm: 1, leftArm: 1, rightLeg: 1, leftLeg: 1 }
    primitive: true

- id: flak-coat
  name: Flak Coat
  type: dhArmour
  icon: trench-body-armor
  system:
    house: true
    description: <p>Layered weave from collar to knee.</p>
    armour: { head: 0, body: 3, rightArm: 3, leftArm: 3, rightLeg: 3, leftLeg: 3 }

- id: guard-flak
  name: Guard Flak
  type: dhArmour
  icon: kevlar-vest
  system:
    house: true
    description: <p>Standard issue, with a helmet.</p>
    armour: { head: 4, body: 4, rightArm: 4, leftArm: 4, rightLeg: 4, leftLeg: 4 }

- id: carapace
  name: Carapace
  type: dhArmour
  icon: chest-armor
  system:
    house: true
    description: <p>Moulded plates over a sealed suit.</p>
    armour: { head: 5, body: 6, rightArm: 5, leftArm: 5, rightLeg: 5, leftLeg: 5 }
