- id: adept
  name: Adept
  type: dhCareer
  icon: scroll-quill
  system:
    description: <p>A scholar and clerk, who knows where the truth has been filed.</p>
    advanceCosts:
      weaponSkill: &dear { advance1: 500, advance2: 750, advance3: 1000, advance4: 2500 }
      ballisticSkill: &middling { advance1: 250, advance2: 500, advance3: 750, advance4: 1000 }
      strength: *dear
      toughness: *dear
      agility: *middling
      intelligence: &cheapest { advance1: 100, advance2: 250, advance3: 500, advance4: 500 }
      perception: &cheap { advance1: 100, advance2: 250, advance3: 500, advance4: 750 }
      willpower: *cheap
      fellowship: *middling
    houseKit: true
    thronesRoll: 100 + 2d10
    startingItems:
      - "@dark-heresy-skills/literacy"
      - "@dark-heresy-skills/logic"
      - "@dark-heresy-skills/speak-language-high-gothic"
      - "@dark-heresy-skills/scholastic-lore-legend"
      - "@dark-heresy-skills/trade-copyist"
      - "@dark-heresy-skills/pistol-training-solid-projectile"
      - "@dark-heresy-skills/melee-weapon-training-primitive"
      - "@dark-heresy-equipment/stub-revolver"
      - "@dark-heresy-equipment/staff"
      - "@dark-heresy-equipment/padded-robes"

- id: arbitrator
  name: Arbitrator
  type: dhCareer
  icon: handcuffs
  system:
    description: <p>An officer of Imperial law, hard to fool and harder to put down.</p>
    advanceCosts:
      weaponSkill: *middling
      ballisticSkill: *cheap
      strength: *dear
      toughness: *cheapest
      agility: *dear
      intelligence: *cheap
      perception: *middling
      willpower: *middling
      fellowship: *middling
    houseKit: true
    thronesRoll: 50 + 2d10
    startingItems:
      - "@dark-heresy-skills/literacy"
      - "@dark-heresy-skills/inquiry"
      - "@dark-heresy-skills/scrutiny"
      - "@dark-heresy-skills/common-lore-adeptus-arbites"
      - "@dark-heresy-skills/basic-weapon-training-solid-projectile"
      - "@dark-heresy-skills/melee-weapon-training-primitive"
      - "@dark-heresy-equipment/shotgun"
      - "@dark-heresy-equipment/club"
      - "@dark-heresy-equipment/knife"
      - "@dark-heresy-equipment/flak-vest"

- id: assassin
  name: Assassin
  type: dhCareer
  icon: hooded-assassin
  system:
    description: <p>A patient killer who is gone before the body falls.</p>
    advanceCosts:
      weaponSkill: *cheap
      ballisticSkill: *cheap
      strength: *dear
      toughness: *middling
      agility: *cheapest
      intelligence: *middling
      perception: *middling
      willpower: *middling
      fellowship: *dear
    houseKit: true
    thronesRoll: 100 + 2d10
    startingItems:
      - "@dark-heresy-skills/awareness"
      - "@dark-heresy-skills/dodge"
      - "@dark-heresy-skills/silent-move"
      - "@dark-heresy-skills/concealment"
      - "@dark-heresy-skills/basic-weapon-training-solid-projectile"
      - "@dark-heresy-skills/melee-weapon-training-primitive"
      - "@dark-heresy-equipment/hunting-rifle"
      - "@dark-heresy-equipment/sword"
      - "@dark-heresy-equipment/knife"
      - "@dark-heresy-equipment/heavy-leathers"

- id: cleric
  name: Cleric
  type: dhCareer
  icon: prayer
  system:
    description: <p>A preacher of the Imperial Creed, with a sermon and a hammer.</p>
    advanceCosts:
      weaponSkill: *middling
      ballisticSkill: *cheap
      strength: *middling
      toughness: *middling
      agility: *middling
      intelligence: *middling
      perception: *middling
      willpower: *cheap
      fellowship: *cheap
    houseKit: true
    thronesRoll: 200 + 2d10
    startingItems:
      - "@dark-heresy-skills/literacy"
      - "@dark-heresy-skills/charm"
      - "@dark-heresy-skills/common-lore-imperial-creed"
      - "@dark-heresy-skills/performer-singer"
      - "@dark-heresy-skills/pistol-training-solid-projectile"
      - "@dark-heresy-skills/melee-weapon-training-primitive"
      - "@dark-heresy-equipment/stub-revolver"
      - "@dark-heresy-equipment/hammer"
      - "@dark-heresy-equipment/chain-coat"

- id: guardsman
  name: Guardsman
  type: dhCareer
  icon: brodie-helmet
  system:
    description: <p>A soldier who has outlived the odds, and is at home in any fight.</p>
    advanceCosts:
      weaponSkill: *cheap
      ballisticSkill: *cheap
      strength: *cheapest
      toughness: *middling
      agility: *middling
      intelligence: *dear
      perception: *middling
      willpower: *dear
      fellowship: *dear
    houseKit: true
    thronesRoll: 50 + 2d10
    startingItems:
      - "@dark-heresy-skills/awareness"
      - "@dark-heresy-skills/dodge"
      - "@dark-heresy-skills/drive-ground-vehicle"
      - "@dark-heresy-skills/common-lore-war"
      - "@dark-heresy-skills/basic-weapon-training-las"
      - "@dark-heresy-skills/pistol-training-las"
      - "@dark-heresy-skills/melee-weapon-training-primitive"
      - "@dark-heresy-equipment/lasgun"
      - "@dark-heresy-equipment/laspistol"
      - "@dark-heresy-equipment/knife"
      - "@dark-heresy-equipment/guard-flak"

- id: psyker
  name: Psyker
  type: dhCareer
  icon: third-eye
  system:
    description: <p>Sanctioned to draw on the warp, and watched for it every hour.</p>
    advanceCosts:
      weaponSkill: *dear
      ballisticSkill: *middling
      strength: *middling
      toughness: *middling
      agility: *dear
      intelligence: *cheap
      perception: *cheap
      willpower: *cheap
      fellowship: *dear
    psyRating: 1
    firstPowers:
      - "@dark-heresy-powers/precognition"
      - "@dark-heresy-powers/healer"
    houseKit: true
    thronesRoll: 50 + 2d10
    startingItems:
      - "@dark-heresy-skills/psyniscience"
      - "@dark-heresy-skills/invocation"
      - "@dark-heresy-skills/literacy"
      - "@dark-heresy-skills/trade-soothsayer"
      - "@dark-heresy-skills/pistol-training-las"
      - "@dark-heresy-skills/melee-weapon-training-primitive"
      - "@dark-heresy-equipment/laspistol"
      - "@dark-heresy-equipment/staff"
      - "@dark-heresy-equipment/quilted-vest"
      - "@dark-heresy-equipment/psy-focus"

- id: scum
  name: Scum
  type: dhCareer
  icon: bandit
  system:
    description: <p>A thief and a talker, who knows someone in every gutter.</p>
    advanceCosts:
      weaponSkill: *middling
      ballisticSkill: *cheap
      strength: *dear
      toughness: *dear
      agility: *cheapest
      intelligence: *middling
      perception: *middling
      willpower: *middling
      fellowship: *cheap
    houseKit: true
    thronesRoll: 10 + 2d10
    startingItems:
      - "@dark-heresy-skills/deceive"
      - "@dark-heresy-skills/dodge"
      - "@dark-heresy-skills/blather"
      - "@dark-heresy-skills/common-lore-underworld"
      - "@dark-heresy-skills/pistol-training-solid-projectile"
      - "@dark-heresy-skills/melee-weapon-training-primitive"
      - "@dark-heresy-equipment/autopistol"
      - "@dark-heresy-equipment/knife"
      - "@dark-heresy-equipment/brass-knuckles"
      - "@dark-heresy-equipment/gang-leathers"

- id: tech-priest
  name: Tech-Priest
  type: dhCareer
  icon: gear-hammer
  system:
    description: <p>A servant of the Machine God, better with engines than with people.</p>
    advanceCosts:
      weaponSkill: *middling
      ballisticSkill: *middling
      strength: *dear
      toughness: *cheap
      agility: *dear
      intelligence: *cheap
      perception: *middling
      willpower: *cheap
    houseKit: true
    thronesRoll: 150 + 2d10
    startingItems:
      - "@dark-heresy-skills/tech-use"
      - "@dark-heresy-skills/literacy"
      - "@dark-heresy-skills/secret-tongue-tech"
      - "@dark-heresy-skills/common-lore-machine-cult"
      - "@dark-heresy-skills/basic-weapon-training-las"
      - "@dark-heresy-skills/melee-weapon-training-primitive"
      - "@dark-heresy-equipment/las-carbine"
      - "@dark-heresy-equipment/staff"
      - "@dark-heresy-equipment/flak-vest"
