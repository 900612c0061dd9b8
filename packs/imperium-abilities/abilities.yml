- id: psyker-astrotelepathy
  name: Psyker – Astrotelepathy
  type: imperiumAbility
  icon: psychic-waves
  system:
    ability: psyker
    discipline: astrotelepathy
    description: <p>Learns and casts Astrotelepathy powers, and can nullify any power.</p>

- id: psyker-biomancy
  name: Psyker – Biomancy
  type: imperiumAbility
  icon: psychic-waves
  system:
    ability: psyker
    discipline: biomancy
    description: <p>Learns and casts Biomancy powers, and can nullify any power.</p>

- id: psyker-pyromancy
  name: Psyker – Pyromancy
  type: imperiumAbility
  icon: psychic-waves
  system:
    ability: psyker
    discipline: pyromancy
    description: <p>Learns and casts Pyromancy powers, and can nullify any power.</p>

- id: psyker-telekinesis
  name: Psyker – Telekinesis
  type: imperiumAbility
  icon: psychic-waves
  system:
    ability: psyker
    discipline: telekinesis
    description: <p>Learns and casts Telekinesis powers, and can nullify any power.</p>

- id: psyker-telepathy
  name: Psyker – Telepathy
  type: imperiumAbility
  icon: psychic-waves
  system:
    ability: psyker
    discipline: telepathy
    description: <p>Learns and casts Telepathy powers, and can nullify any power.</p>

- id: shaman-astrotelepathy
  name: Shaman – Astrotelepathy
  type: imperiumAbility
  icon: totem
  system:
    ability: shaman
    discipline: astrotelepathy
    description: <p>Casts Astrotelepathy powers at five times their Difficulty, with rituals six times as quick.</p>

- id: shaman-biomancy
  name: Shaman – Biomancy
  type: imperiumAbility
  icon: totem
  system:
    ability: shaman
    discipline: biomancy
    description: <p>Casts Biomancy powers at five times their Difficulty, with rituals six times as quick.</p>

- id: shaman-pyromancy
  name: Shaman – Pyromancy
  type: imperiumAbility
  icon: totem
  system:
    ability: shaman
    discipline: pyromancy
    description: <p>Casts Pyromancy powers at five times their Difficulty, with rituals six times as quick.</p>

- id: shaman-telekinesis
  name: Shaman – Telekinesis
  type: imperiumAbility
  icon: totem
  system:
    ability: shaman
    discipline: telekinesis
    description: <p>Casts Telekinesis powers at five times their Difficulty, with rituals six times as quick.</p>

- id: shaman-telepathy
  name: Shaman – Telepathy
  type: imperiumAbility
  icon: totem
  system:
    ability: shaman
    discipline: telepathy
    description: <p>Casts Telepathy powers at five times their Difficulty, with rituals six times as quick.</p>

- id: sorcerer
  name: Sorcerer
  type: imperiumAbility
  icon: pentacle
  system:
    ability: sorcerer
    description: <p>May cast at half Difficulty, safe from warp entities. A matched roll costs sanity or flesh instead.</p>

- id: wyrd
  name: Wyrd
  type: imperiumAbility
  icon: warlock-eye
  system:
    ability: wyrd
    description: <p>One inborn power, cast as if with Willpower 100 and never overloading. Stress can set it off.</p>

- id: psyker-training
  name: Psyker Training
  type: imperiumAbility
  icon: spell-book
  system:
    ability: psykerTraining
    description: <p>Adds 20 to tests to learn a power.</p>
