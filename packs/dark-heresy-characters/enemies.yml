- id: cultist
  name: Cultist
  type: dhCharacter
  icon: sacrificial-dagger
  system:
    notes: <p>A hab-worker with a new faith. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 28
      ballisticSkill: 25
      strength: 30
      toughness: 30
      agility: 30
      intelligence: 24
      perception: 28
      willpower: 26
      fellowship: 25
    wounds: { value: 9, max: 9 }
  items:
    - dark-heresy-equipment/scrap-pistol
    - dark-heresy-equipment/knife
    - dark-heresy-skills/heretic
  token: { actorLink: false, disposition: -1 }
  demo: { owner: Gamemaster, at: [10, 6] }
  sample: { part: foe, at: [[12, 5], [11, 7], [12, 9]] }

- id: hired-gun
  name: Hired Gun
  type: dhCharacter
  icon: bandit
  system:
    notes: <p>Paid by the hour, and counting. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 32
      ballisticSkill: 35
      strength: 33
      toughness: 34
      agility: 33
      intelligence: 26
      perception: 31
      willpower: 28
      fellowship: 24
    wounds: { value: 11, max: 11 }
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-skills/dodge
    - dark-heresy-equipment/autogun
    - dark-heresy-equipment/knife
    - dark-heresy-equipment/flak-coat
    - dark-heresy-skills/criminal
  token: { actorLink: false, disposition: -1 }
  demo: { owner: Gamemaster, at: [10, 8] }

- id: unsanctioned-wyrd
  name: Unsanctioned Wyrd
  type: dhCharacter
  icon: warlock-hood
  system:
    notes: <p>Self-taught, and lucky so far. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 25
      ballisticSkill: 27
      strength: 26
      toughness: 31
      agility: 32
      intelligence: 35
      perception: 36
      willpower: 43
      fellowship: 33
    wounds: { value: 11, max: 11 }
    psyRating: 3
    corruption: 22
    insanity: 14
  items:
    - dark-heresy-powers/fearful-aura
    - dark-heresy-powers/inflict-pain
    - dark-heresy-powers/weapon-jinx
    - dark-heresy-powers/force-bolt
    - dark-heresy-powers/compel
    - dark-heresy-powers/terrify
    - dark-heresy-skills/psyniscience
    - dark-heresy-skills/deceive
    - dark-heresy-equipment/stub-revolver
    - dark-heresy-equipment/padded-robes
    - dark-heresy-skills/heretic
  token: { actorLink: false, disposition: -1 }
  demo: { owner: Gamemaster, at: [12, 7] }
  sample: { part: foe, at: [[14, 7]] }

- id: sump-hound
  name: Sump Hound
  type: dhCharacter
  icon: hound
  system:
    notes: <p>Blind, hairless and always hungry. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 35
      ballisticSkill: 0
      strength: 34
      toughness: 32
      agility: 40
      intelligence: 10
      perception: 42
      willpower: 22
      fellowship: 5
    wounds: { value: 8, max: 8 }
    kind: beast
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-equipment/claws
    - dark-heresy-skills/quadruped
    - dark-heresy-skills/brutal-charge
  token: { actorLink: false, disposition: -1 }

- id: gun-servitor
  name: Gun Servitor
  type: dhCharacter
  icon: cyborg-face
  system:
    notes: <p>A gun with what is left of a man bolted on. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 20
      ballisticSkill: 32
      strength: 45
      toughness: 44
      agility: 15
      intelligence: 10
      perception: 22
      willpower: 30
      fellowship: 5
    wounds: { value: 12, max: 12 }
    kind: machine
  items:
    - dark-heresy-equipment/autogun
    - dark-heresy-equipment/carapace
    - dark-heresy-skills/machine-1
    - dark-heresy-skills/from-beyond
  token: { actorLink: false, disposition: -1 }

- id: lesser-daemon
  name: Lesser Daemon
  type: dhCharacter
  icon: daemon-skull
  system:
    notes: <p>What comes through in a Dark Summoning. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 45
      ballisticSkill: 0
      strength: 44
      toughness: 48
      agility: 40
      intelligence: 28
      perception: 36
      willpower: 42
      fellowship: 10
    wounds: { value: 18, max: 18 }
    kind: daemon
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-skills/dodge
    - dark-heresy-equipment/claws
    - dark-heresy-skills/daemonic
    - dark-heresy-skills/daemonic-presence
    - dark-heresy-skills/warp-instability
    - dark-heresy-skills/from-beyond
    - dark-heresy-skills/fear-2
  token: { actorLink: false, disposition: -1 }
