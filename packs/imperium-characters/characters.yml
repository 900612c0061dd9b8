- id: sanctioned-psyker
  name: Corvin Hale, Sanctioned Psyker
  type: imperiumCharacter
  icon: third-eye
  token: { actorLink: true, disposition: 1 }
  demo: { owner: Player, at: [6, 6] }
  sample: { part: psyker, at: [[7, 6]] }
  system:
    characteristics:
      { weaponSkill: 48, ballisticSkill: 58, strength: 42, toughness: 46, agility: 52, willpower: 74, nerve: 66 }
    armour: 2
    experience: 800
    nullifies: askAboutAnyone
  items:
    - imperium-abilities/psyker-telepathy
    - imperium-abilities/psyker-pyromancy
    - imperium-abilities/shaman-telepathy
    - imperium-abilities/psyker-training
    - { from: imperium-abilities/blessed-candles, system: { quantity: 2, ritualBonus: 2 } }
    - { from: imperium-powers/cinder-bolt, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/kindle, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/steel-the-heart, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/mind-spike, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/pyre, system: { learning: partlyLearnt } }
    - imperium-powers/ring-of-ash

- id: feral-shaman
  name: Oru Tallgrass, Shaman
  type: imperiumCharacter
  icon: tribal-mask
  token: { actorLink: true, disposition: 1 }
  demo: { owner: Player 2, at: [6, 7] }
  system:
    characteristics:
      { weaponSkill: 60, ballisticSkill: 44, strength: 56, toughness: 58, agility: 54, willpower: 68, nerve: 62 }
    wounds: { value: 14, max: 14 }
    experience: 300
  items:
    - imperium-abilities/shaman-telepathy
    - imperium-abilities/shaman-biomancy
    - { from: imperium-abilities/sacred-incense, system: { ritualBonus: 5 } }
    - { from: imperium-powers/steel-the-heart, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/mind-speech, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/knit-flesh, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/iron-thews, system: { learning: learnt } }

- id: underhive-wyrd
  name: Tick, Underhive Wyrd
  type: imperiumCharacter
  icon: warlock-eye
  token: { actorLink: true, disposition: 1 }
  demo: { owner: Player, at: [5, 8] }
  system:
    characteristics:
      { weaponSkill: 52, ballisticSkill: 55, strength: 40, toughness: 44, agility: 66, willpower: 45, nerve: 38 }
    wounds: { value: 10, max: 10 }
    experience: 150
    nullifies: neverNullifies
  items:
    - imperium-abilities/wyrd
    - { from: imperium-abilities/psyker-telekinesis, system: { fromCreation: false } }
    - { from: imperium-powers/unseen-fist, system: { wyrd: true } }

- id: cult-sorcerer
  name: Magister Vhol, Sorcerer
  type: imperiumCharacter
  icon: warlock-hood
  token: { actorLink: true, disposition: -1 }
  demo: { at: [13, 6] }
  sample: { part: foe, at: [[13, 7]] }
  system:
    characteristics:
      { weaponSkill: 55, ballisticSkill: 52, strength: 46, toughness: 50, agility: 48, willpower: 72, nerve: 70 }
    armour: 2
    insanity: 4
    nullifies: askAboutEnemies
  items:
    - imperium-abilities/sorcerer
    - imperium-abilities/psyker-biomancy
    - imperium-abilities/psyker-telekinesis
    - { from: imperium-abilities/sacrifice, system: { ritualBonus: 15 } }
    - { from: imperium-powers/nerve-lash, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/wither, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/kine-shield, system: { learning: learnt, startingPower: true } }
    - { from: imperium-powers/heave, system: { learning: learnt, startingPower: true } }

- id: cult-thug
  name: Cult Thug
  type: imperiumCharacter
  icon: bandit
  token: { actorLink: false, disposition: -1 }
  demo: { at: [11, 8] }
  sample: { part: foe, at: [[11, 5], [11, 9]] }
  system:
    characteristics:
      { weaponSkill: 50, ballisticSkill: 40, strength: 52, toughness: 48, agility: 42, willpower: 36, nerve: 44 }
    wounds: { value: 10, max: 10 }
    armour: 1

- id: guardsman
  name: Trooper Edda Voss
  type: imperiumCharacter
  icon: brodie-helmet
  token: { actorLink: true, disposition: 1 }
  sample: { part: companion, at: [[7, 8]] }
  system:
    notes: <p>Ordered to guard the psyker, and to watch him. The statistics are house.</p>
    characteristics:
      { weaponSkill: 55, ballisticSkill: 60, strength: 54, toughness: 55, agility: 48, willpower: 45, nerve: 58 }
    wounds: { value: 13, max: 13 }
    armour: 3
