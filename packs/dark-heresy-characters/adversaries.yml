- id: ganger
  name: Ganger
  type: dhCharacter
  icon: hoodie
  system:
    notes: <p>Brave in a crowd, and rarely found outside one. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 31
      ballisticSkill: 29
      strength: 31
      toughness: 30
      agility: 33
      intelligence: 23
      perception: 29
      willpower: 24
      fellowship: 26
    wounds: { value: 9, max: 9 }
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-skills/intimidate
    - dark-heresy-skills/street-fighting
    - dark-heresy-equipment/stub-automatic
    - dark-heresy-equipment/knife
    - dark-heresy-equipment/gang-leathers
    - dark-heresy-skills/criminal
    - dark-heresy-skills/double-team
  token: { actorLink: false, disposition: -1 }

- id: gang-heavy
  name: Gang Heavy
  type: dhCharacter
  icon: machine-gun
  system:
    notes: <p>Carries the one gun that the gang could not afford. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 33
      ballisticSkill: 34
      strength: 42
      toughness: 41
      agility: 26
      intelligence: 21
      perception: 27
      willpower: 28
      fellowship: 19
    wounds: { value: 14, max: 14 }
  items:
    - dark-heresy-skills/intimidate
    - dark-heresy-skills/mighty-shot
    - dark-heresy-equipment/heavy-stubber
    - dark-heresy-equipment/club
    - dark-heresy-equipment/heavy-leathers
    - dark-heresy-equipment/frag-grenade
    - dark-heresy-skills/criminal
    - dark-heresy-skills/bulging-biceps
  token: { actorLink: false, disposition: -1 }

- id: bought-enforcer
  name: Bought Enforcer
  type: dhCharacter
  icon: police-officer-head
  system:
    notes: <p>The badge is real. So is the second wage. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 36
      ballisticSkill: 37
      strength: 35
      toughness: 36
      agility: 31
      intelligence: 29
      perception: 35
      willpower: 32
      fellowship: 27
    wounds: { value: 12, max: 12 }
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-skills/dodge
    - dark-heresy-skills/intimidate
    - dark-heresy-skills/scrutiny
    - dark-heresy-equipment/combat-shotgun
    - dark-heresy-equipment/shock-maul
    - dark-heresy-equipment/enforcer-light-carapace
    - dark-heresy-skills/criminal
    - dark-heresy-skills/iron-jaw
  token: { actorLink: false, disposition: -1 }

- id: cult-zealot
  name: Cult Zealot
  type: dhCharacter
  icon: cultist
  system:
    notes: <p>Has been promised that it will not hurt. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 39
      ballisticSkill: 22
      strength: 38
      toughness: 35
      agility: 34
      intelligence: 20
      perception: 26
      willpower: 39
      fellowship: 21
    wounds: { value: 12, max: 12 }
  items:
    - dark-heresy-skills/intimidate
    - dark-heresy-skills/crushing-blow
    - dark-heresy-equipment/chain-axe
    - dark-heresy-equipment/hand-flamer
    - dark-heresy-equipment/quilted-vest
    - dark-heresy-skills/heretic
    - dark-heresy-skills/berserk-charge
  token: { actorLink: false, disposition: -1 }

- id: cult-assassin
  name: Cult Assassin
  type: dhCharacter
  icon: cloak-dagger
  system:
    notes: <p>Was in the room before you were. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 44
      ballisticSkill: 42
      strength: 33
      toughness: 31
      agility: 47
      intelligence: 33
      perception: 41
      willpower: 35
      fellowship: 24
    wounds: { value: 13, max: 13 }
    notable: true
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-skills/dodge
    - dark-heresy-skills/concealment
    - dark-heresy-skills/silent-move
    - dark-heresy-skills/crack-shot
    - dark-heresy-skills/crippling-strike
    - dark-heresy-equipment/needle-pistol
    - dark-heresy-equipment/sword
    - dark-heresy-equipment/mesh-vest
    - dark-heresy-equipment/blind-grenade
    - dark-heresy-skills/heretic
    - dark-heresy-skills/swift-attack
    - dark-heresy-skills/lightning-reflexes
  token: { actorLink: false, disposition: -1 }

- id: mutant-brute
  name: Mutant Brute
  type: dhCharacter
  icon: ogre
  system:
    notes: <p>It has not stopped growing, and its wounds close while you watch. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 36
      ballisticSkill: 12
      strength: 48
      toughness: 45
      agility: 24
      intelligence: 14
      perception: 25
      willpower: 27
      fellowship: 8
    wounds: { value: 20, max: 20 }
  items:
    - dark-heresy-skills/intimidate
    - dark-heresy-skills/size-hulking
    - dark-heresy-skills/natural-armour-2
    - dark-heresy-skills/regeneration
    - dark-heresy-skills/brutal-charge
    - dark-heresy-skills/fear-1
    - dark-heresy-equipment/great-weapon
    - dark-heresy-skills/mutant
    - dark-heresy-skills/true-grit
  token: { actorLink: false, disposition: -1 }

- id: vent-stalker
  name: Vent Stalker
  type: dhCharacter
  icon: spider-alt
  system:
    notes: <p>Something that came in with the cargo, and has been eating well. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 42
      ballisticSkill: 0
      strength: 32
      toughness: 28
      agility: 46
      intelligence: 14
      perception: 44
      willpower: 26
      fellowship: 3
    wounds: { value: 10, max: 10 }
    kind: beast
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-skills/dodge
    - dark-heresy-skills/concealment
    - dark-heresy-skills/climb
    - dark-heresy-skills/size-scrawny
    - dark-heresy-skills/natural-weapons
    - dark-heresy-skills/natural-armour-3
    - dark-heresy-skills/toxic
    - dark-heresy-skills/unnatural-speed
    - dark-heresy-skills/xenos
  token: { actorLink: false, disposition: -1 }

- id: warp-shade
  name: Warp Shade
  type: dhCharacter
  icon: ghost
  system:
    notes: <p>A death that the warp remembers, and repeats on others. The statistics are house.</p>
    compactSheet: true
    characteristics:
      weaponSkill: 37
      ballisticSkill: 0
      strength: 26
      toughness: 30
      agility: 42
      intelligence: 22
      perception: 38
      willpower: 44
      fellowship: 6
    wounds: { value: 12, max: 12 }
    kind: daemon
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-skills/incorporeal
    - dark-heresy-skills/warp-weapon
    - dark-heresy-skills/natural-weapons
    - dark-heresy-skills/warp-instability
    - dark-heresy-skills/stuff-of-nightmares
    - dark-heresy-skills/from-beyond
    - dark-heresy-skills/fear-2
  token: { actorLink: false, disposition: -1 }
