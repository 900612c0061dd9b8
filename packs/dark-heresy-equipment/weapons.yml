- id: laspistol
  name: Laspistol
  type: dhWeapon
  icon: ray-gun
  system:
    house: true
    description: <p>A sidearm that seldom fails.</p>
    weaponClass: pistol
    damage: 1d10 + 2
    type: energy
    range: 30
    clip: { value: 30, max: 30 }
    spareAmmunition: 60
    reliability: reliable

- id: lasgun
  name: Lasgun
  type: dhWeapon
  icon: laser-blast
  system:
    house: true
    description: <p>The rifle of a million regiments.</p>
    weaponClass: basicWeapon
    damage: 1d10 + 3
    type: energy
    range: 100
    clip: { value: 60, max: 60 }
    spareAmmunition: 120
    semiAuto: 3
    reliability: reliable

- id: stub-revolver
  name: Stub Revolver
  type: dhWeapon
  icon: revolver
  system:
    house: true
    description: <p>Six heavy slugs.</p>
    weaponClass: pistol
    damage: 1d10 + 3
    type: impact
    range: 30
    clip: { value: 6, max: 6 }
    spareAmmunition: 12
    solidShot: true
    reliability: reliable

- id: autogun
  name: Autogun
  type: dhWeapon
  icon: ak47
  system:
    house: true
    description: <p>Cheap, loud and hungry.</p>
    weaponClass: basicWeapon
    damage: 1d10 + 3
    type: impact
    range: 90
    clip: { value: 30, max: 30 }
    spareAmmunition: 60
    semiAuto: 3
    fullAuto: 10
    solidShot: true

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

- id: bolt-pistol
  name: Bolt Pistol
  type: dhWeapon
  icon: bolter-gun
  system:
    house: true
    description: <p>Its shells burst inside the target.</p>
    weaponClass: pistol
    damage: 1d10 + 5
    type: explosive
    range: 30
    clip: { value: 8, max: 8 }
    spareAmmunition: 16
    penetration: 4
    semiAuto: 2
    tearing: true
    solidShot: true

- id: hand-flamer
  name: Hand Flamer
  type: dhWeapon
  icon: flamethrower
  system:
    house: true
    description: <p>A short gout of burning fuel.</p>
    weaponClass: pistol
    damage: 1d10 + 4
    type: energy
    range: 10
    clip: { value: 2, max: 2 }
    spareAmmunition: 4
    penetration: 2
    flame: true
    onHit:
      - do: test
        stat: agility
        tags: [catchingFire]
        fail:
          - do: effect
            name: Burning
            statuses: [onFire]
            lasts: untilEnded
            brokenBy: [dead]
            repeat:
              - { do: damage, amount: 1d10, type: energy, ignoresArmour: true }
              - { do: counter, counter: fatigue, amount: 1 }
              - { do: test, stat: agility, modifier: -20, tags: [catchingFire], pass: [{ do: end }] }

- id: knife
  name: Knife
  type: dhWeapon
  icon: bowie-knife
  system:
    house: true
    description: <p>Everyone has one.</p>
    weaponClass: meleeWeapon
    damage: 1d5 + @sb
    type: rending
    primitive: true

- id: staff
  name: Staff
  type: dhWeapon
  icon: wizard-staff
  system:
    house: true
    description: <p>Good for leaning on, and for turning a blade.</p>
    weaponClass: meleeWeapon
    damage: 1d10 + @sb
    type: impact
    primitive: true
    parry: 10

- id: chainsword
  name: Chainsword
  type: dhWeapon
  icon: chainsaw
  system:
    house: true
    description: <p>A blade with teeth.</p>
    weaponClass: meleeWeapon
    damage: 1d10 + 2 + @sb
    type: rending
    penetration: 2
    tearing: true
    parry: 10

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
