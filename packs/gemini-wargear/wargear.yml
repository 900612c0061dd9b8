- id: psychic-hood
  name: Psychic Hood
  type: geminiWargear
  icon: warlock-hood
  system:
    psychicHood: true
    description: >-
      <p>Whenever an enemy passes a Psi-test, the wearer may try to beat them on a D6 plus Leadership and so cancel
      the ability, which is still paid for. Each point that the wearer puts into a psychic save counts double.</p>

- id: force-weapon
  name: Force Weapon
  type: geminiWargear
  icon: energy-sword
  system:
    house: true
    forceWeapon: true
    dispelsAuras: true
    blow: { strength: "@strength", ap: 3 }
    mayTeach: { ability: "@gemini-abilities/life-drain", percentChance: 20, extraPoints: 10 }
    description: >-
      <p>It breaks a Protective Aura, and a daemon’s aura saves at −1. House profile: the bearer’s Strength and AP
      3, and a psyker adds 1 Strength for each Psi-point spent. One psyker in five who bears one has Life Drain.</p>

- id: nemesis-force-weapon
  name: Nemesis Force Weapon
  type: geminiWargear
  icon: glaive
  system:
    forceWeapon: true
    dispelsAuras: true
    blow: { strength: "@strength + 1" }
    greyKnightBlow: { strength: 6, ap: 2 }
    mayTeach: { ability: "@gemini-abilities/life-drain", percentChance: 20, extraPoints: 10 }
    description: >-
      <p>A two-handed force weapon that strikes at Strength 6 and AP 2 for a Grey Knight, who may add Psi-points if
      he has any. For anyone else it gives +1 Strength and works against auras, and that is all.</p>

- id: force-rod
  name: Force Rod
  type: geminiWargear
  icon: wizard-staff
  system:
    chargeRoll: 5 + 3d6
    dispelsAuras: true
    blow: { strength: "@strength" }
    description: >-
      <p>Stores 5+3D6 Psi-points, which augment saves and attacks or, for two actions, refill the psyker. Its touch
      dispels a Protective Aura. It is useless while a force weapon is carried too.</p>

- id: null-rod
  name: Null Rod
  type: geminiWargear
  icon: crystal-wand
  system:
    nullRadius: 6
    description: >-
      <p>No ability can be used by or against its bearer, the bearer’s unit, or anyone within 6″. Whatever is being
      maintained there ends.</p>

- id: phurba
  name: Phurba
  type: geminiWargear
  icon: flying-dagger
  system:
    house: true
    controlRange: 16
    blow: { strength: 4, ap: 5 }
    description: >-
      <p>A blade that a psyker flies by thought, with as many actions as they have. It drops if it strays beyond 16″
      or they are slain, stunned or routed, and any psyker may then claim it. It ignores morale, sees nothing
      itself, and is shot at with −1. House profile: Strength 4, AP 5.</p>
