- id: codicier-varrus
  name: Codicier Varrus
  type: advancedPsychicUnit
  icon: crested-helmet
  token: { actorLink: true, disposition: 1 }
  demo: { owner: Player, at: [5, 6] }
  sample: { part: psyker, at: [[6, 6]] }
  system:
    psykerLevel: 3
    psychicPoints: { value: 5, max: 5 }
    profile: { weaponSkill: 5, ballisticSkill: 5, strength: 4, toughness: 4, initiative: 5, attacks: 3, leadership: 9 }
    wounds: { value: 2, max: 2 }
    armourSave: 3
  items:
    - advanced-psychic-powers/lightning-arc
    - advanced-psychic-powers/aura-of-fortitude
    - advanced-psychic-powers/scan
    - advanced-psychic-powers/steady-eye
    - advanced-psychic-powers/thin-veil
    - advanced-psychic-powers/staunch

- id: magus-ixthel
  name: Magus Ixthel
  type: advancedPsychicUnit
  icon: warlock-hood
  token: { actorLink: true, disposition: -1 }
  demo: { owner: Player 2, at: [14, 7] }
  sample: { part: foe, at: [[14, 7]] }
  system:
    psykerLevel: 3
    psychicPoints: { value: 5, max: 5 }
    profile: { weaponSkill: 4, ballisticSkill: 4, initiative: 4, attacks: 2, leadership: 10 }
    wounds: { value: 2, max: 2 }
    invulnerableSave: 5
  items:
    - advanced-psychic-powers/hellfire
    - advanced-psychic-powers/purge-psyker
    - advanced-psychic-powers/assail
    - advanced-psychic-powers/creeping-doubt
    - advanced-psychic-powers/witch-spark

- id: battle-squad
  name: Battle Squad
  type: advancedPsychicUnit
  icon: heavy-helm
  token: { disposition: 1 }
  demo: { owner: Player, at: [7, 8] }
  sample: { part: companion, at: [[7, 8]] }
  system:
    psykerLevel: 0
    psychicPoints: { value: 0, max: 0 }
    profile: { weaponSkill: 4, ballisticSkill: 4, strength: 4, toughness: 4, initiative: 4, leadership: 8 }
    models: 5
    wounds: { value: 5, max: 5 }
    armourSave: 3

- id: cult-mob
  name: Cult Mob
  type: advancedPsychicUnit
  icon: gas-mask
  token: { disposition: -1 }
  demo: { owner: Player 2, at: [12, 5] }
  sample: { part: foe, at: [[12, 5]] }
  system:
    psykerLevel: 0
    psychicPoints: { value: 0, max: 0 }
    profile: { weaponSkill: 2, ballisticSkill: 2, leadership: 6 }
    models: 10
    wounds: { value: 10, max: 10 }
    armourSave: 6

- id: stolen-carrier
  name: Stolen Carrier
  type: advancedPsychicUnit
  icon: apc
  token: { disposition: -1 }
  demo: { owner: Player 2, at: [16, 10] }
  system:
    psykerLevel: 0
    psychicPoints: { value: 0, max: 0 }
    unitKind: vehicle
