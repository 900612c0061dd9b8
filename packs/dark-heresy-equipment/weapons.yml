- id: laspistol
  name: Laspistol
  type: dhWeapon
  icon: ray-gun
  system:
    description: <p>A sidearm that seldom fails.</p>
    weaponClass: pistol
    group: las
    damage: 1d10 + 2
    type: energy
    range: 30
    clip: { value: 30, max: 30 }
    spareAmmunition: 60
    reliability: reliable
    weight: 1.5
    cost: 50

- id: las-carbine
  name: Las Carbine
  type: dhWeapon
  icon: blaster
  system:
    description: <p>A lasgun cut short for corridors and crew hatches.</p>
    weaponClass: basicWeapon
    group: las
    damage: 1d10 + 2
    type: energy
    range: 60
    semiAuto: 2
    clip: { value: 40, max: 40 }
    spareAmmunition: 80
    reliability: reliable
    weight: 3
    cost: 75

- id: lasgun
  name: Lasgun
  type: dhWeapon
  icon: laser-blast
  system:
    description: <p>The rifle of a million regiments.</p>
    weaponClass: basicWeapon
    group: las
    damage: 1d10 + 3
    type: energy
    range: 100
    semiAuto: 3
    clip: { value: 60, max: 60 }
    spareAmmunition: 120
    reliability: reliable
    weight: 4
    cost: 75

- id: long-las
  name: Long Las
  type: dhWeapon
  icon: laser-precision
  system:
    description: <p>A patient hunter’s lasgun, with a barrel as tall as its owner.</p>
    weaponClass: basicWeapon
    group: las
    damage: 1d10 + 3
    type: energy
    penetration: 1
    range: 150
    clip: { value: 40, max: 40 }
    spareAmmunition: 80
    accurate: true
    reliability: reliable
    weight: 4.5
    cost: 100

- id: man-portable-lascannon
  name: Man-Portable Lascannon
  type: dhWeapon
  icon: ion-cannon-blast
  system:
    description: <p>It was built to open tanks, and is portable only in name.</p>
    weaponClass: heavyWeapon
    group: las
    damage: 5d10 + 10
    type: energy
    penetration: 10
    range: 300
    clip: { value: 5, max: 5 }
    spareAmmunition: 10
    reloadTime: 2
    weight: 55
    cost: 5000

- id: autopistol
  name: Autopistol
  type: dhWeapon
  icon: uzi
  system:
    description: <p>It empties itself in three breaths, in roughly the right direction.</p>
    weaponClass: pistol
    group: solidProjectile
    damage: 1d10 + 2
    type: impact
    range: 30
    fullAuto: 6
    clip: { value: 18, max: 18 }
    spareAmmunition: 36
    solidShot: true
    weight: 2.5
    cost: 75

- id: stub-revolver
  name: Stub Revolver
  type: dhWeapon
  icon: revolver
  system:
    description: <p>Six heavy slugs.</p>
    weaponClass: pistol
    group: solidProjectile
    damage: 1d10 + 3
    type: impact
    range: 30
    clip: { value: 6, max: 6 }
    spareAmmunition: 12
    reloadTime: 2
    solidShot: true
    reliability: reliable
    weight: 1
    cost: 40

- id: stub-automatic
  name: Stub Automatic
  type: dhWeapon
  icon: glock
  system:
    description: <p>The pistol under every second coat in the hive.</p>
    weaponClass: pistol
    group: solidProjectile
    damage: 1d10 + 3
    type: impact
    range: 30
    semiAuto: 3
    clip: { value: 9, max: 9 }
    spareAmmunition: 18
    solidShot: true
    weight: 1.5
    cost: 50

- id: hand-cannon
  name: Hand Cannon
  type: dhWeapon
  icon: desert-eagle
  system:
    description: <p>Five shots, each of them hard on the wrist.</p>
    weaponClass: pistol
    group: solidProjectile
    damage: 1d10 + 4
    type: impact
    penetration: 2
    range: 35
    clip: { value: 5, max: 5 }
    spareAmmunition: 10
    reloadTime: 2
    solidShot: true
    weight: 3
    cost: 65

- id: autogun
  name: Autogun
  type: dhWeapon
  icon: ak47
  system:
    description: <p>Cheap, loud and hungry.</p>
    weaponClass: basicWeapon
    group: solidProjectile
    damage: 1d10 + 3
    type: impact
    range: 90
    semiAuto: 3
    fullAuto: 10
    clip: { value: 30, max: 30 }
    spareAmmunition: 60
    solidShot: true
    weight: 3.5
    cost: 100

- id: hunting-rifle
  name: Hunting Rifle
  type: dhWeapon
  icon: lee-enfield
  system:
    description: <p>Walnut, steel and one careful shot.</p>
    weaponClass: basicWeapon
    group: solidProjectile
    damage: 1d10 + 3
    type: impact
    range: 150
    clip: { value: 5, max: 5 }
    spareAmmunition: 10
    solidShot: true
    accurate: true
    weight: 5
    cost: 100

- id: shotgun
  name: Shotgun
  type: dhWeapon
  icon: sawed-off-shotgun
  system:
    description: <p>Two barrels, and nothing in them to go wrong.</p>
    weaponClass: basicWeapon
    group: solidProjectile
    damage: 1d10 + 4
    type: impact
    range: 30
    clip: { value: 2, max: 2 }
    spareAmmunition: 4
    reloadTime: 2
    solidShot: true
    scatter: true
    reliability: reliable
    weight: 5
    cost: 60

- id: pump-action-shotgun
  name: Pump-Action Shotgun
  type: dhWeapon
  icon: shotgun
  system:
    description: <p>The sound of its slide has ended many arguments.</p>
    weaponClass: basicWeapon
    group: solidProjectile
    damage: 1d10 + 4
    type: impact
    range: 30
    clip: { value: 8, max: 8 }
    spareAmmunition: 16
    reloadTime: 2
    solidShot: true
    scatter: true
    weight: 5
    cost: 75

- id: combat-shotgun
  name: Combat Shotgun
  type: dhWeapon
  icon: shotgun-rounds
  system:
    description: <p>It loads itself, and clears a stairwell in moments.</p>
    weaponClass: basicWeapon
    group: solidProjectile
    damage: 1d10 + 4
    type: impact
    range: 30
    semiAuto: 3
    clip: { value: 18, max: 18 }
    spareAmmunition: 36
    solidShot: true
    scatter: true
    weight: 6.5
    cost: 150

- id: heavy-stubber
  name: Heavy Stubber
  type: dhWeapon
  icon: machine-gun
  system:
    description: <p>Fed by a belt, it has no setting but full auto.</p>
    weaponClass: heavyWeapon
    group: solidProjectile
    damage: 1d10 + 4
    type: impact
    penetration: 3
    range: 120
    singleShot: false
    fullAuto: 10
    clip: { value: 200, max: 200 }
    spareAmmunition: 400
    reloadTime: 2
    solidShot: true
    weight: 35
    cost: 750

- id: bolt-pistol
  name: Bolt Pistol
  type: dhWeapon
  icon: bolter-gun
  system:
    description: <p>Its shells burst inside the target.</p>
    weaponClass: pistol
    group: bolt
    damage: 1d10 + 5
    type: explosive
    penetration: 4
    range: 30
    semiAuto: 2
    clip: { value: 8, max: 8 }
    spareAmmunition: 16
    solidShot: true
    tearing: true
    weight: 3.5
    cost: 250

- id: boltgun
  name: Boltgun
  type: dhWeapon
  icon: bolter-gun
  system:
    description: <p>Each round is a small rocket, and costs a labourer’s wage.</p>
    weaponClass: basicWeapon
    group: bolt
    damage: 1d10 + 5
    type: explosive
    penetration: 4
    range: 90
    semiAuto: 2
    clip: { value: 24, max: 24 }
    spareAmmunition: 48
    solidShot: true
    tearing: true
    weight: 7
    cost: 500

- id: heavy-bolter
  name: Heavy Bolter
  type: dhWeapon
  icon: minigun
  system:
    description: <p>It brings down a charging mob, and the wall behind.</p>
    weaponClass: heavyWeapon
    group: bolt
    damage: 2d10
    type: explosive
    penetration: 5
    range: 120
    singleShot: false
    fullAuto: 10
    clip: { value: 60, max: 60 }
    spareAmmunition: 120
    reloadTime: 2
    solidShot: true
    tearing: true
    weight: 40
    cost: 2000

- id: inferno-pistol
  name: Inferno Pistol
  type: dhWeapon
  icon: heat-haze
  system:
    description: <p>An heirloom that melts plate at ten paces.</p>
    weaponClass: pistol
    group: melta
    damage: 2d10 + 4
    type: energy
    penetration: 12
    range: 10
    clip: { value: 3, max: 3 }
    spareAmmunition: 6
    weight: 2.5
    cost: 7500

- id: meltagun
  name: Meltagun
  type: dhWeapon
  icon: laserburn
  system:
    description: <p>A hiss, a glare, and a hole with dripping edges.</p>
    weaponClass: basicWeapon
    group: melta
    damage: 2d10 + 4
    type: energy
    penetration: 12
    range: 20
    clip: { value: 5, max: 5 }
    spareAmmunition: 10
    reloadTime: 2
    weight: 8
    cost: 4000

- id: plasma-pistol
  name: Plasma Pistol
  type: dhWeapon
  icon: plasma-bolt
  system:
    description: <p>A captive spark of a star, which resents its cage.</p>
    weaponClass: pistol
    group: plasma
    damage: 1d10 + 6
    type: energy
    penetration: 6
    range: 30
    clip: { value: 10, max: 10 }
    spareAmmunition: 20
    reloadTime: 4
    recharge: true
    overheats: true
    weight: 4
    cost: 4000

- id: plasma-gun
  name: Plasma Gun
  type: dhWeapon
  icon: laser-gun
  system:
    description: <p>Those who carry one are known by their scarred hands.</p>
    weaponClass: basicWeapon
    group: plasma
    damage: 1d10 + 6
    type: energy
    penetration: 6
    range: 90
    semiAuto: 2
    clip: { value: 20, max: 20 }
    spareAmmunition: 40
    reloadTime: 8
    recharge: true
    overheats: true
    weight: 11
    cost: 3000

- id: hand-flamer
  name: Hand Flamer
  type: dhWeapon
  icon: flamethrower
  system:
    description: <p>A short gout of burning fuel.</p>
    weaponClass: pistol
    group: flame
    damage: 1d10 + 4
    type: energy
    penetration: 2
    range: 10
    clip: { value: 2, max: 2 }
    spareAmmunition: 4
    reloadTime: 2
    flame: true
    weight: 3.5
    cost: 200

- id: flamer
  name: Flamer
  type: dhWeapon
  icon: flamethrower-soldier
  system:
    description: <p>It fills a passage with fire, and needs no aiming.</p>
    weaponClass: basicWeapon
    group: flame
    damage: 1d10 + 4
    type: energy
    penetration: 3
    range: 20
    clip: { value: 3, max: 3 }
    spareAmmunition: 6
    reloadTime: 2
    flame: true
    weight: 6
    cost: 300

- id: bolas
  name: Bolas
  type: dhWeapon
  icon: bolas
  system:
    description: <p>Weighted cords that bring a runner down unhurt.</p>
    weaponClass: thrownWeapon
    group: primitive
    damage: "0"
    range: 10
    primitive: true
    snare: true
    inaccurate: true
    weight: 1.5
    cost: 10

- id: hand-bow
  name: Hand Bow
  type: dhWeapon
  icon: pocket-bow
  system:
    description: <p>A little crossbow that fits up a wide sleeve.</p>
    weaponClass: pistol
    group: primitive
    damage: 1d10
    type: rending
    range: 15
    clip: { value: 1, max: 1 }
    spareAmmunition: 10
    solidShot: true
    primitive: true
    weight: 1
    cost: 200

- id: flintlock-pistol
  name: Flintlock Pistol
  type: dhWeapon
  icon: crossed-pistols
  system:
    description: <p>One ball, a great deal of smoke, and a long wait.</p>
    weaponClass: pistol
    group: primitive
    damage: 1d10 + 2
    type: impact
    range: 15
    clip: { value: 1, max: 1 }
    spareAmmunition: 10
    reloadTime: 3
    solidShot: true
    primitive: true
    reliability: unreliable
    inaccurate: true
    weight: 4
    cost: 10

- id: musket
  name: Musket
  type: dhWeapon
  icon: musket
  system:
    description: <p>Feudal levies fire them by the hundred, so that some will hit.</p>
    weaponClass: basicWeapon
    group: primitive
    damage: 1d10 + 2
    type: impact
    range: 30
    clip: { value: 1, max: 1 }
    spareAmmunition: 10
    reloadTime: 5
    solidShot: true
    primitive: true
    reliability: unreliable
    inaccurate: true
    weight: 7
    cost: 30

- id: bow
  name: Bow
  type: dhWeapon
  icon: bow-arrow
  system:
    description: <p>Quiet, quick to nock, and mended with a length of gut.</p>
    weaponClass: basicWeapon
    group: primitive
    damage: 1d10
    type: rending
    range: 30
    clip: { value: 1, max: 1 }
    spareAmmunition: 10
    reloadTime: 0.5
    solidShot: true
    primitive: true
    reliability: reliable
    weight: 2
    cost: 10

- id: sling
  name: Sling
  type: dhWeapon
  icon: sling
  system:
    description: <p>A herder’s strap. Its ammunition lies on every road.</p>
    weaponClass: basicWeapon
    group: primitive
    damage: 1d10 - 2
    type: impact
    range: 15
    clip: { value: 1, max: 1 }
    solidShot: true
    primitive: true
    weight: 0.5
    cost: 10

- id: crossbow
  name: Crossbow
  type: dhWeapon
  icon: crossbow
  system:
    description: <p>Slow to wind, and learned in an afternoon.</p>
    weaponClass: basicWeapon
    group: primitive
    damage: 1d10
    type: rending
    range: 30
    clip: { value: 1, max: 1 }
    spareAmmunition: 10
    reloadTime: 2
    solidShot: true
    primitive: true
    weight: 3
    cost: 10

- id: throwing-star-knife
  name: Throwing Star/Knife
  type: dhWeapon
  icon: shuriken
  system:
    description: <p>A sliver of steel, weighted for flight.</p>
    weaponClass: thrownWeapon
    group: primitive
    damage: 1d5 + @sb
    type: rending
    range: 5
    solidShot: true
    primitive: true
    weight: 0.5
    cost: 5

- id: grenade-launcher
  name: Grenade Launcher
  type: dhWeapon
  icon: cannon-shot
  system:
    description: <p>It lobs any grenade that you carry much farther than your arm could. Each shot uses one.</p>
    weaponClass: basicWeapon
    group: launcher
    damage: "0"
    range: 60
    clip: { value: 6, max: 6 }
    firesGrenades: true
    weight: 9
    cost: 500

- id: rpg-launcher
  name: RPG Launcher
  type: dhWeapon
  icon: missile-launcher
  system:
    description: <p>A shoulder tube that sends any grenade that you carry across a battlefield. Each shot uses one.</p>
    weaponClass: heavyWeapon
    group: launcher
    damage: "0"
    range: 120
    clip: { value: 1, max: 1 }
    firesGrenades: true
    weight: 15
    cost: 1200

- id: needle-pistol
  name: Needle Pistol
  type: dhWeapon
  icon: dart
  system:
    description: <p>It makes no more noise than a cough, and the venom does the rest.</p>
    weaponClass: pistol
    group: exotic
    damage: 1d10
    type: rending
    range: 30
    clip: { value: 6, max: 6 }
    spareAmmunition: 12
    solidShot: true
    accurate: true
    toxic: true
    weight: 1.5
    cost: 1250

- id: web-pistol
  name: Web Pistol
  type: dhWeapon
  icon: web-spit
  system:
    description: <p>For suspects who must be able to answer questions later.</p>
    weaponClass: pistol
    group: exotic
    damage: "0"
    range: 30
    clip: { value: 1, max: 1 }
    spareAmmunition: 2
    snare: true
    weight: 3.5
    cost: 1200

- id: needle-rifle
  name: Needle Rifle
  type: dhWeapon
  icon: triple-needle
  system:
    description: <p>The victim feels a sting, and looks about for an insect.</p>
    weaponClass: basicWeapon
    group: exotic
    damage: 1d10
    type: rending
    range: 180
    clip: { value: 6, max: 6 }
    spareAmmunition: 12
    reloadTime: 2
    solidShot: true
    accurate: true
    toxic: true
    weight: 2
    cost: 1000

- id: webber
  name: Webber
  type: dhWeapon
  icon: spider-web
  system:
    description: <p>It glues a whole knot of rioters to the street.</p>
    weaponClass: basicWeapon
    group: exotic
    damage: "0"
    range: 50
    clip: { value: 1, max: 1 }
    spareAmmunition: 2
    snare: true
    blast: 5
    weight: 8
    cost: 1800

- id: axe
  name: Axe
  type: dhWeapon
  icon: battle-axe
  system:
    description: <p>All its weight is at the far end.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d10 + 1 + @sb
    type: rending
    primitive: true
    parry: -10
    weight: 4
    cost: 20

- id: brass-knuckles
  name: Brass Knuckles
  type: dhWeapon
  icon: brass-knuckles
  system:
    description: <p>A pocketful of persuasion.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d5 - 1 + @sb
    type: impact
    primitive: true
    unarmed: true
    weight: 0.5
    cost: 5

- id: club
  name: Club
  type: dhWeapon
  icon: wood-club
  system:
    description: <p>The first weapon, and still in service.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d10 + @sb
    type: impact
    primitive: true
    weight: 2
    cost: 5

- id: flail
  name: Flail
  type: dhWeapon
  icon: flail
  system:
    description: <p>Its head swings round any guard.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d10 + 2 + @sb
    type: impact
    flexible: true
    primitive: true
    twoHanded: true
    weight: 4
    cost: 20

- id: great-weapon
  name: Great Weapon
  type: dhWeapon
  icon: two-handed-sword
  system:
    description: <p>A huge blade or maul, too slow to defend with.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 2d10 + @sb
    type: rending
    penetration: 2
    primitive: true
    parry: null
    twoHanded: true
    weight: 7
    cost: 70

- id: hammer
  name: Hammer
  type: dhWeapon
  icon: warhammer
  system:
    description: <p>A block of iron on a haft.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d10 + 1 + @sb
    type: impact
    primitive: true
    parry: -10
    weight: 4
    cost: 10

- id: improvised
  name: Improvised
  type: dhWeapon
  icon: crowbar
  system:
    description: <p>A chair leg, a bottle, or whatever else was nearest.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d10 - 2 + @sb
    type: impact
    primitive: true
    parry: -10

- id: knife
  name: Knife
  type: dhWeapon
  icon: bowie-knife
  system:
    description: <p>Everyone has one.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d5 + @sb
    type: rending
    range: 3
    throwable: true
    primitive: true
    blade: true
    knife: true
    weight: 0.5
    cost: 5

- id: shield
  name: Shield
  type: dhWeapon
  icon: round-shield
  system:
    description: <p>Far better at stopping blows than at dealing them.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d5 + @sb
    type: impact
    defensive: true
    primitive: true
    weight: 3
    cost: 25

- id: spear
  name: Spear
  type: dhWeapon
  icon: stone-spear
  system:
    description: <p>A point on a pole, to thrust or to hurl.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d10 + @sb
    type: rending
    range: 10
    throwable: true
    primitive: true
    twoHanded: true
    weight: 3
    cost: 15

- id: sword
  name: Sword
  type: dhWeapon
  icon: broadsword
  system:
    description: <p>Plain steel, as ready to guard as to cut.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d10 + @sb
    type: rending
    parry: 10
    primitive: true
    blade: true
    weight: 3
    cost: 15

- id: staff
  name: Staff
  type: dhWeapon
  icon: wizard-staff
  system:
    description: <p>Good for leaning on, and for turning a blade.</p>
    weaponClass: meleeWeapon
    group: primitive
    damage: 1d10 + @sb
    type: impact
    parry: 10
    primitive: true
    twoHanded: true
    weight: 3
    cost: 10

- id: chainsword
  name: Chainsword
  type: dhWeapon
  icon: chainsaw
  system:
    description: <p>A blade with teeth.</p>
    weaponClass: meleeWeapon
    group: chain
    damage: 1d10 + 2 + @sb
    type: rending
    penetration: 2
    parry: 10
    tearing: true
    blade: true
    weight: 6
    cost: 275

- id: chain-axe
  name: Chain Axe
  type: dhWeapon
  icon: circular-saw
  system:
    description: <p>A butcher’s engine with no thought for defence.</p>
    weaponClass: meleeWeapon
    group: chain
    damage: 1d10 + 4 + @sb
    type: rending
    penetration: 2
    tearing: true
    weight: 13
    cost: 450

- id: power-blade
  name: Power Blade
  type: dhWeapon
  icon: stiletto
  system:
    description: <p>A dagger in a humming field, for which armour is no obstacle.</p>
    weaponClass: meleeWeapon
    group: power
    damage: 1d10 + 3 + @sb
    type: energy
    penetration: 6
    powerField: true
    blade: true
    knife: true
    weight: 1.5
    cost: 1750

- id: power-sword
  name: Power Sword
  type: dhWeapon
  icon: energy-sword
  system:
    description: <p>It cuts through plate, and through the blade that it parries.</p>
    weaponClass: meleeWeapon
    group: power
    damage: 1d10 + 5 + @sb
    type: energy
    penetration: 6
    parry: 10
    powerField: true
    blade: true
    weight: 3.5
    cost: 2500

- id: shock-maul
  name: Shock Maul
  type: dhWeapon
  icon: telescopic-baton
  system:
    description: <p>An enforcer’s baton, with a jolt that folds the knees.</p>
    weaponClass: meleeWeapon
    group: shock
    damage: 1d10 + @sb
    type: impact
    shocking: true
    weight: 2.5
    cost: 150

- id: electro-flail
  name: Electro-Flail
  type: dhWeapon
  icon: electric-whip
  system:
    description: <p>Live cables that curl past a raised guard.</p>
    weaponClass: meleeWeapon
    group: shock
    damage: 1d10 + 2 + @sb
    type: impact
    flexible: true
    shocking: true
    twoHanded: true
    weight: 4.5
    cost: 375

- id: frag-grenade
  name: Frag Grenade
  type: dhWeapon
  icon: grenade
  system:
    description: <p>A fistful of splinters for everyone in the room.</p>
    weaponClass: thrownWeapon
    group: grenade
    damage: 2d10
    type: explosive
    rangePerStrength: 3
    blast: 4
    weight: 0.5
    cost: 10

- id: krak-grenade
  name: Krak Grenade
  type: dhWeapon
  icon: stick-grenade
  system:
    description: <p>All its force goes into the one thing that it strikes.</p>
    weaponClass: thrownWeapon
    group: grenade
    damage: 2d10 + 4
    type: explosive
    penetration: 6
    rangePerStrength: 3
    weight: 0.5
    cost: 50

- id: blind-grenade
  name: Blind Grenade
  type: dhWeapon
  icon: smoke-bomb
  system:
    description: <p>It pours out a cloud that neither eyes nor scopes can pierce.</p>
    weaponClass: thrownWeapon
    group: grenade
    damage: "0"
    rangePerStrength: 3
    smoke: true
    weight: 0.5
    cost: 25

- id: photon-flash-grenade
  name: Photon Flash Grenade
  type: dhWeapon
  icon: flash-grenade
  system:
    description: <p>A white glare. As a house rule, those within 15 m test Toughness or are blinded for 1d5 rounds.</p>
    house: true
    weaponClass: thrownWeapon
    group: grenade
    damage: "0"
    rangePerStrength: 3
    blast: 15
    onHit:
      - do: test
        stat: toughness
        fail: [{ do: effect, statuses: [blinded], lasts: rounds, duration: 1d5 }]
    weight: 0.5
    cost: 60

- id: hallucinogen-grenade
  name: Hallucinogen Grenade
  type: dhWeapon
  icon: bottle-vapors
  system:
    description: <p>A sweet gas full of visions. As a house rule, those within 10 m test Toughness at −10 or are shaken for 1d10 rounds, and the GM says what they see.</p>
    house: true
    weaponClass: thrownWeapon
    group: grenade
    damage: "0"
    rangePerStrength: 3
    blast: 10
    onHit:
      - do: test
        stat: toughness
        modifier: -10
        tags: [poison]
        fail: [{ do: effect, statuses: [shaken], lasts: rounds, duration: 1d10 }]
    weight: 0.5
    cost: 40

- id: fire-bomb
  name: Fire Bomb
  type: dhWeapon
  icon: molotov
  system:
    description: <p>A bottle, a rag and a grievance.</p>
    weaponClass: thrownWeapon
    group: grenade
    damage: 1d10 + 3
    type: energy
    penetration: 6
    rangePerStrength: 3
    blast: 3
    weight: 0.5
    cost: 5
