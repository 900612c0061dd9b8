- id: librarian-oren-thale
  name: Librarian Oren Thale
  type: geminiUnit
  icon: crested-helmet
  token: { actorLink: true, disposition: friendly }
  demo: { owner: Player, at: [5, 6] }
  sample: { part: psyker, at: [[6, 6]] }
  system:
    psykerType: Marine Librarian
    protectedPsyker: true
    psiPoints: { value: 28, max: 28 }
    profile: { weaponSkill: 5, ballisticSkill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 2, leadership: 9 }
    wounds: { value: 3, max: 3 }
    armourSave: 3
    unitName: Squad Castor
  items:
    - gemini-abilities/mental-attack-2
    - gemini-abilities/mental-duel
    - gemini-abilities/force-bolt
    - gemini-abilities/hammerhand
    - gemini-abilities/psionic-protective-aura
    - gemini-abilities/cure-injury
    - gemini-abilities/psychic-sense
    - gemini-abilities/psychic-awareness
    - gemini-wargear/psychic-hood
    - { from: gemini-wargear/force-weapon, system: { prepared: true } }

- id: sefa-the-unbound
  name: Sefa the Unbound
  type: geminiUnit
  icon: duality-mask
  token: { actorLink: true, disposition: hostile }
  demo: { owner: Player 2, at: [13, 6] }
  sample: { part: foe, at: [[13, 6]] }
  system:
    psykerType: Powerful Rogue Psyker
    psiPoints: { value: 25, max: 25 }
    profile: { initiative: 4, leadership: 9 }
    wounds: { value: 3, max: 3 }
    armourSave: 5
    unitName: The Unbound
  items:
    - gemini-abilities/cause-fear
    - gemini-abilities/lightning-arc
    - gemini-abilities/jinx
    - gemini-abilities/steal-mind
    - gemini-abilities/wind-blast
    - gemini-abilities/psychic-sense
    - gemini-abilities/psychic-awareness
    - { from: gemini-wargear/force-rod, system: { prepared: true, storedPoints: { value: 15, max: 15 } } }

- id: squad-castor
  name: Squad Castor
  type: geminiUnit
  icon: spartan-helmet
  token: { actorLink: true, disposition: friendly }
  demo: { owner: Player, at: [4, 8] }
  sample: { part: companion, at: [[6, 8]] }
  system:
    profile: { weaponSkill: 4, ballisticSkill: 4, strength: 4, toughness: 4, initiative: 4, leadership: 8 }
    models: 5
    wounds: { value: 5, max: 5 }
    armourSave: 3
    morale: dogged
    unitName: Squad Castor

- id: unbound-followers
  name: Unbound Followers
  type: geminiUnit
  icon: dark-squad
  token: { actorLink: true, disposition: hostile }
  demo: { owner: Player 2, at: [15, 8] }
  sample: { part: foe, at: [[13, 8]] }
  system:
    profile: { leadership: 6 }
    models: 10
    wounds: { value: 10, max: 10 }
    armourSave: 6
    unitName: The Unbound

- id: witch-finder
  name: Witch Finder
  type: geminiUnit
  icon: pilgrim-hat
  token: { actorLink: true, disposition: friendly }
  system:
    profile: { weaponSkill: 4, ballisticSkill: 4, leadership: 9 }
    wounds: { value: 2, max: 2 }
    armourSave: 4
  items: [gemini-wargear/null-rod]
