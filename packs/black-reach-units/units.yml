- id: brother-caldus
  name: Brother Caldus
  type: blackReachUnit
  icon: crested-helmet
  token: { actorLink: true, disposition: 1 }
  demo: { owner: Player, at: [6, 6] }
  sample: { part: psyker, at: [[7, 6]] }
  system:
    psykerLevel: 2
    tile: { movement: 4, combatValue: 3, defence: 6 }
  items:
    - black-reach-powers/iron-sinew
    - black-reach-powers/knit-flesh
    - { from: black-reach-powers/bio-lightning, system: { granted: true } }
    - black-reach-powers/ill-omen

- id: old-zogrot
  name: Old Zogrot
  type: blackReachUnit
  icon: orc-head
  token: { actorLink: true, disposition: -1 }
  demo: { owner: Player 2, at: [13, 7] }
  sample: { part: foe, at: [[13, 7]] }
  system:
    psykerLevel: 2
    costReduction: 1
  items:
    - black-reach-powers/crushing-grip
    - black-reach-powers/force-canopy
    - { from: black-reach-powers/battering-wave, system: { granted: true } }

- id: bolter-team
  name: Bolter Team
  type: blackReachUnit
  icon: heavy-helm
  token: { disposition: 1 }
  demo: { owner: Player, at: [8, 8] }
  sample: { part: companion, at: [[8, 8]] }
  system:
    psykerLevel: 0
    tile: { combatValue: 3, defence: 6 }

- id: greenskin-mob
  name: Greenskin Mob
  type: blackReachUnit
  icon: goblin-head
  token: { disposition: -1 }
  demo: { owner: Player 2, at: [11, 5] }
  sample: { part: foe, at: [[11, 5]] }
  system:
    psykerLevel: 0
    tile: { defence: 4 }
