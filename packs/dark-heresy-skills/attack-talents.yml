- id: ambidextrous
  name: Ambidextrous
  type: dhTalent
  icon: hand
  system:
    description: <p>The off hand is as good as the other, and two weapons cost 10 less.</p>
    modifiers: [{ stat: offHandAttacks, value: 20 }, { stat: twoWeaponAttacks, value: 10 }]

- id: arms-master
  name: Arms Master
  type: dhTalent
  icon: ammo-box
  system:
    description: <p>An unfamiliar gun is fired at −10 and not −20.</p>
    modifiers: [{ stat: untrainedGuns, value: 10 }]

- id: berserk-charge
  name: Berserk Charge
  type: dhTalent
  icon: charging-bull
  system:
    description: <p>A charge adds 20 to the roll to hit and not 10.</p>
    modifiers: [{ stat: charges, value: 10 }]

- id: blademaster
  name: Blademaster
  type: dhTalent
  icon: sword-spin
  system:
    description: <p>Once a round, a miss with a sword or a knife is rolled again.</p>
    modifiers: [{ stat: bladeReroll, value: 1 }]

- id: blind-fighting
  name: Blind Fighting
  type: dhTalent
  icon: blindfold
  system:
    description: <p>Darkness and blindness hinder this character’s attacks half as much.</p>
    modifiers: [{ stat: blindFighting, value: 1 }]

- id: bulging-biceps
  name: Bulging Biceps
  type: dhTalent
  icon: biceps
  system:
    description: <p>Heavy weapons need no bracing.</p>
    modifiers: [{ stat: unbracedAttacks, value: 30 }]

- id: combat-master
  name: Combat Master
  type: dhTalent
  icon: swords-emblem
  system:
    description: <p>Foes gain nothing by ganging up on this character.</p>
    modifiers: [{ stat: gangingImmunity, value: 1 }]

- id: deadeye-shot
  name: Deadeye Shot
  type: dhTalent
  icon: eye-target
  system:
    description: <p>A called shot at range is at −10 and not −20.</p>
    modifiers: [{ stat: calledShots, value: 10 }]

- id: sharpshooter
  name: Sharpshooter
  type: dhTalent
  icon: crosshair
  system:
    description: <p>A called shot at range has no penalty.</p>
    modifiers: [{ stat: calledShots, value: 20 }]

- id: precise-blow
  name: Precise Blow
  type: dhTalent
  icon: piercing-sword
  system:
    description: <p>A called shot in melee has no penalty.</p>
    modifiers: [{ stat: calledBlows, value: 20 }]

- id: double-team
  name: Double Team
  type: dhTalent
  icon: backup
  system:
    description: <p>Ganging up adds another 10.</p>
    modifiers: [{ stat: gangingAttacks, value: 10 }]

- id: dual-shot
  name: Dual Shot
  type: dhTalent
  icon: crossed-pistols
  system:
    description: <p>As a Full Action, fires two pistols on one roll. If it passes, both hit.</p>
    modifiers: [{ stat: dualShot, value: 1 }]

- id: dual-strike
  name: Dual Strike
  type: dhTalent
  icon: crossed-swords
  system:
    description: <p>As a Full Action, swings two melee weapons on one roll. If it passes, both hit.</p>
    modifiers: [{ stat: dualStrike, value: 1 }]

- id: furious-assault
  name: Furious Assault
  type: dhTalent
  icon: enrage
  system:
    description: <p>When an all-out attack hits, the round’s reaction may be spent to attack again.</p>
    modifiers: [{ stat: furiousAssault, value: 1 }]

- id: gunslinger
  name: Gunslinger
  type: dhTalent
  icon: revolver
  system:
    description: <p>Two pistols cost 10 less, which leaves no penalty for the ambidextrous.</p>
    modifiers: [{ stat: twoPistols, value: 10 }]

- id: marksman
  name: Marksman
  type: dhTalent
  icon: targeting
  system:
    description: <p>Long and extreme range bring no penalty.</p>
    modifiers: [{ stat: distantShots, value: 30 }]

- id: sure-strike
  name: Sure Strike
  type: dhTalent
  icon: target-dummy
  system:
    description: <p>In melee, the attacker reads the roll either way round to place the hit.</p>
    modifiers: [{ stat: eitherLocation, value: 1 }]

- id: swift-attack
  name: Swift Attack
  type: dhTalent
  icon: quick-slash
  system:
    description: <p>Makes two melee attacks as a Full Action.</p>
    modifiers: [{ stat: swiftAttack, value: 1 }]

- id: lightning-attack
  name: Lightning Attack
  type: dhTalent
  icon: lightning-slashes
  system:
    description: <p>Makes three melee attacks as a Full Action.</p>
    modifiers: [{ stat: lightningAttack, value: 1 }]

- id: two-weapon-wielder
  name: Two-Weapon Wielder
  type: dhTalent
  icon: dervish-swords
  system:
    description: <p>As a Full Action, attacks with a weapon in each hand. Both are at −20, and the off hand at another −20.</p>
    modifiers: [{ stat: twoWeapons, value: 1 }]

- id: lightning-reflexes
  name: Lightning Reflexes
  type: dhTalent
  icon: sprint
  system:
    description: <p>Agility Bonus counts twice for Initiative.</p>
    modifiers: [{ stat: initiative, value: 2, mode: times }]

- id: paranoia
  name: Paranoia
  type: dhTalent
  icon: surprised-skull
  system:
    description: <p>Adds 2 to Initiative.</p>
    modifiers: [{ stat: initiative, value: 2 }]

- id: hatred-daemons
  name: Hatred (Daemons)
  type: dhTalent
  icon: angry-eyes
  system:
    description: <p>Adds 10 to melee attacks against daemons.</p>
    against: daemon
    modifiers: [{ stat: meleeAttacks, value: 10 }]

- id: hatred-psykers
  name: Hatred (Psykers)
  type: dhTalent
  icon: angry-eyes
  system:
    description: <p>Adds 10 to melee attacks against psykers.</p>
    against: psyker
    modifiers: [{ stat: meleeAttacks, value: 10 }]

- id: hatred-mutants
  name: Hatred (Mutants)
  type: dhTalent
  icon: angry-eyes
  system:
    description: <p>Adds 10 to melee attacks against mutants.</p>
    against: mutant
    modifiers: [{ stat: meleeAttacks, value: 10 }]

- id: hatred-heretics
  name: Hatred (Heretics)
  type: dhTalent
  icon: angry-eyes
  system:
    description: <p>Adds 10 to melee attacks against heretics.</p>
    against: heretic
    modifiers: [{ stat: meleeAttacks, value: 10 }]

- id: hatred-criminals
  name: Hatred (Criminals)
  type: dhTalent
  icon: angry-eyes
  system:
    description: <p>Adds 10 to melee attacks against criminals.</p>
    against: criminal
    modifiers: [{ stat: meleeAttacks, value: 10 }]

- id: hatred-xenos
  name: Hatred (Xenos)
  type: dhTalent
  icon: angry-eyes
  system:
    description: <p>Adds 10 to melee attacks against xenos.</p>
    against: xenos
    modifiers: [{ stat: meleeAttacks, value: 10 }]
