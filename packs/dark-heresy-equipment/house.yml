- id: padded-robes
  name: Padded Robes
  type: dhArmour
  icon: robe
  system:
    house: true
    description: <p>Quilted cloth, better than nothing.</p>
    armour: { head: 0, body: 2, rightArm: 1, leftArm: 1, rightLeg: 1, leftLeg: 1 }
    primitive: true
    weight: 3
    cost: 15

- id: flak-coat
  name: Flak Coat
  type: dhArmour
  icon: trench-body-armor
  system:
    house: true
    description: <p>Layered weave from collar to knee.</p>
    armour: { head: 0, body: 3, rightArm: 3, leftArm: 3, rightLeg: 3, leftLeg: 3 }
    flak: true
    weight: 6
    cost: 100

- id: carapace
  name: Carapace
  type: dhArmour
  icon: chest-armor
  system:
    house: true
    description: <p>Moulded plates over a sealed suit.</p>
    armour: { head: 5, body: 6, rightArm: 5, leftArm: 5, rightLeg: 5, leftLeg: 5 }
    weight: 16
    cost: 1500

- id: scrap-pistol
  name: Scrap Pistol
  type: dhWeapon
  icon: pistol-gun
  system:
    house: true
    description: <p>Made in a hab-block cellar, and it shows.</p>
    weaponClass: pistol
    damage: 1d10 + 2
    type: impact
    range: 20
    clip: { value: 8, max: 8 }
    spareAmmunition: 16
    solidShot: true
    reliability: unreliable
    group: solidProjectile
    weight: 1.5
    cost: 15

- id: claws
  name: Claws
  type: dhWeapon
  icon: claws
  system:
    house: true
    description: <p>A beast’s or a daemon’s own weapons.</p>
    weaponClass: meleeWeapon
    damage: 1d10 + @sb
    type: rending
    natural: true
    parry: null
