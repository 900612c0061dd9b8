- id: pistol-training-las
  name: Pistol Training (Las)
  type: dhTalent
  icon: pistol-gun
  system:
    description: <p>Uses las pistols without the −20 for being untrained.</p>
    modifiers: [{ stat: pistolTraining, value: 1 }, { stat: lasTraining, value: 1 }]

- id: pistol-training-solid-projectile
  name: Pistol Training (Solid Projectile)
  type: dhTalent
  icon: pistol-gun
  system:
    description: <p>Uses solid projectile pistols without the −20 for being untrained.</p>
    modifiers: [{ stat: pistolTraining, value: 1 }, { stat: solidProjectileTraining, value: 1 }]

- id: pistol-training-bolt
  name: Pistol Training (Bolt)
  type: dhTalent
  icon: pistol-gun
  system:
    description: <p>Uses bolt pistols without the −20 for being untrained.</p>
    modifiers: [{ stat: pistolTraining, value: 1 }, { stat: boltTraining, value: 1 }]

- id: pistol-training-melta
  name: Pistol Training (Melta)
  type: dhTalent
  icon: pistol-gun
  system:
    description: <p>Uses melta pistols without the −20 for being untrained.</p>
    modifiers: [{ stat: pistolTraining, value: 1 }, { stat: meltaTraining, value: 1 }]

- id: pistol-training-plasma
  name: Pistol Training (Plasma)
  type: dhTalent
  icon: pistol-gun
  system:
    description: <p>Uses plasma pistols without the −20 for being untrained.</p>
    modifiers: [{ stat: pistolTraining, value: 1 }, { stat: plasmaTraining, value: 1 }]

- id: pistol-training-flame
  name: Pistol Training (Flame)
  type: dhTalent
  icon: pistol-gun
  system:
    description: <p>Uses flame pistols without the −20 for being untrained.</p>
    modifiers: [{ stat: pistolTraining, value: 1 }, { stat: flameTraining, value: 1 }]

- id: pistol-training-primitive
  name: Pistol Training (Primitive)
  type: dhTalent
  icon: pistol-gun
  system:
    description: <p>Uses primitive pistols without the −20 for being untrained.</p>
    modifiers: [{ stat: pistolTraining, value: 1 }, { stat: primitiveTraining, value: 1 }]

- id: basic-weapon-training-las
  name: Basic Weapon Training (Las)
  type: dhTalent
  icon: musket
  system:
    description: <p>Uses las basic weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: basicWeaponTraining, value: 1 }, { stat: lasTraining, value: 1 }]

- id: basic-weapon-training-solid-projectile
  name: Basic Weapon Training (Solid Projectile)
  type: dhTalent
  icon: musket
  system:
    description: <p>Uses solid projectile basic weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: basicWeaponTraining, value: 1 }, { stat: solidProjectileTraining, value: 1 }]

- id: basic-weapon-training-bolt
  name: Basic Weapon Training (Bolt)
  type: dhTalent
  icon: musket
  system:
    description: <p>Uses bolt basic weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: basicWeaponTraining, value: 1 }, { stat: boltTraining, value: 1 }]

- id: basic-weapon-training-melta
  name: Basic Weapon Training (Melta)
  type: dhTalent
  icon: musket
  system:
    description: <p>Uses melta basic weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: basicWeaponTraining, value: 1 }, { stat: meltaTraining, value: 1 }]

- id: basic-weapon-training-plasma
  name: Basic Weapon Training (Plasma)
  type: dhTalent
  icon: musket
  system:
    description: <p>Uses plasma basic weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: basicWeaponTraining, value: 1 }, { stat: plasmaTraining, value: 1 }]

- id: basic-weapon-training-flame
  name: Basic Weapon Training (Flame)
  type: dhTalent
  icon: musket
  system:
    description: <p>Uses flame basic weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: basicWeaponTraining, value: 1 }, { stat: flameTraining, value: 1 }]

- id: basic-weapon-training-launcher
  name: Basic Weapon Training (Launcher)
  type: dhTalent
  icon: musket
  system:
    description: <p>Uses launcher basic weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: basicWeaponTraining, value: 1 }, { stat: launcherTraining, value: 1 }]

- id: basic-weapon-training-primitive
  name: Basic Weapon Training (Primitive)
  type: dhTalent
  icon: musket
  system:
    description: <p>Uses primitive basic weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: basicWeaponTraining, value: 1 }, { stat: primitiveTraining, value: 1 }]

- id: heavy-weapon-training-las
  name: Heavy Weapon Training (Las)
  type: dhTalent
  icon: machine-gun
  system:
    description: <p>Uses las heavy weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: heavyWeaponTraining, value: 1 }, { stat: lasTraining, value: 1 }]

- id: heavy-weapon-training-solid-projectile
  name: Heavy Weapon Training (Solid Projectile)
  type: dhTalent
  icon: machine-gun
  system:
    description: <p>Uses solid projectile heavy weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: heavyWeaponTraining, value: 1 }, { stat: solidProjectileTraining, value: 1 }]

- id: heavy-weapon-training-bolt
  name: Heavy Weapon Training (Bolt)
  type: dhTalent
  icon: machine-gun
  system:
    description: <p>Uses bolt heavy weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: heavyWeaponTraining, value: 1 }, { stat: boltTraining, value: 1 }]

- id: heavy-weapon-training-melta
  name: Heavy Weapon Training (Melta)
  type: dhTalent
  icon: machine-gun
  system:
    description: <p>Uses melta heavy weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: heavyWeaponTraining, value: 1 }, { stat: meltaTraining, value: 1 }]

- id: heavy-weapon-training-plasma
  name: Heavy Weapon Training (Plasma)
  type: dhTalent
  icon: machine-gun
  system:
    description: <p>Uses plasma heavy weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: heavyWeaponTraining, value: 1 }, { stat: plasmaTraining, value: 1 }]

- id: heavy-weapon-training-flame
  name: Heavy Weapon Training (Flame)
  type: dhTalent
  icon: machine-gun
  system:
    description: <p>Uses flame heavy weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: heavyWeaponTraining, value: 1 }, { stat: flameTraining, value: 1 }]

- id: heavy-weapon-training-launcher
  name: Heavy Weapon Training (Launcher)
  type: dhTalent
  icon: machine-gun
  system:
    description: <p>Uses launcher heavy weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: heavyWeaponTraining, value: 1 }, { stat: launcherTraining, value: 1 }]

- id: heavy-weapon-training-primitive
  name: Heavy Weapon Training (Primitive)
  type: dhTalent
  icon: machine-gun
  system:
    description: <p>Uses primitive heavy weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: heavyWeaponTraining, value: 1 }, { stat: primitiveTraining, value: 1 }]

- id: melee-weapon-training-primitive
  name: Melee Weapon Training (Primitive)
  type: dhTalent
  icon: broadsword
  system:
    description: <p>Uses primitive melee weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: meleeWeaponTraining, value: 1 }, { stat: primitiveTraining, value: 1 }]

- id: melee-weapon-training-chain
  name: Melee Weapon Training (Chain)
  type: dhTalent
  icon: broadsword
  system:
    description: <p>Uses chain melee weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: meleeWeaponTraining, value: 1 }, { stat: chainTraining, value: 1 }]

- id: melee-weapon-training-shock
  name: Melee Weapon Training (Shock)
  type: dhTalent
  icon: broadsword
  system:
    description: <p>Uses shock melee weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: meleeWeaponTraining, value: 1 }, { stat: shockTraining, value: 1 }]

- id: melee-weapon-training-power
  name: Melee Weapon Training (Power)
  type: dhTalent
  icon: broadsword
  system:
    description: <p>Uses power melee weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: meleeWeaponTraining, value: 1 }, { stat: powerTraining, value: 1 }]

- id: thrown-weapon-training-primitive
  name: Thrown Weapon Training (Primitive)
  type: dhTalent
  icon: thrown-knife
  system:
    description: <p>Uses primitive thrown weapons without the −20 for being untrained.</p>
    modifiers: [{ stat: thrownWeaponTraining, value: 1 }, { stat: primitiveTraining, value: 1 }]

- id: exotic-weapon-training
  name: Exotic Weapon Training
  type: dhTalent
  icon: ray-gun
  system:
    description: <p>Uses exotic weapons without the −20 for being untrained.</p>
    house: true
    modifiers: [{ stat: exoticTraining, value: 1 }]
