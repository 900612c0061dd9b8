- id: battle-powers
  name: General Battle Powers
  icon: spell-book
  role: battlePowers
  house: true
  formula: 1d50
  description: >-
    <p>The abilities are the source’s, but its chart is lost, so their order is a house rule. Weaker psykers roll on
    the first rows only.</p>
  rows:
    - { id: telepathy-1, range: [1, 1], name: Telepathy 1, icon: telepathy, link: gemini-abilities/telepathy-1 }
    - {
        id: sense-presence,
        range: [2, 2],
        name: Sense Presence,
        icon: radar-sweep,
        link: gemini-abilities/sense-presence,
      }
    - {
        id: precision-telekinesis,
        range: [3, 3],
        name: Precision Telekinesis,
        icon: magic-palm,
        link: gemini-abilities/precision-telekinesis,
      }
    - { id: telekinesis-1, range: [4, 4], name: Telekinesis 1, icon: juggler, link: gemini-abilities/telekinesis-1 }
    - {
        id: mental-attack-1,
        range: [5, 5],
        name: Mental Attack 1,
        icon: psychic-waves,
        link: gemini-abilities/mental-attack-1,
      }
    - { id: cure-injury, range: [6, 6], name: Cure Injury, icon: healing, link: gemini-abilities/cure-injury }
    - { id: hammerhand, range: [7, 7], name: Hammerhand, icon: fist, link: gemini-abilities/hammerhand }
    - {
        id: lightning-arc,
        range: [8, 8],
        name: Lightning Arc,
        icon: lightning-arc,
        link: gemini-abilities/lightning-arc,
      }
    - {
        id: psionic-protective-aura,
        range: [9, 9],
        name: Psionic Protective Aura,
        icon: magic-shield,
        link: gemini-abilities/psionic-protective-aura,
      }
    - {
        id: immunity-from-poison,
        range: [10, 10],
        name: Immunity from Poison,
        icon: antibody,
        link: gemini-abilities/immunity-from-poison,
      }
    - { id: tk-impulse, range: [11, 11], name: TK Impulse, icon: push, link: gemini-abilities/tk-impulse }
    - { id: telepathy-2, range: [12, 12], name: Telepathy 2, icon: telepathy, link: gemini-abilities/telepathy-2 }
    - { id: bewilder, range: [13, 13], name: Bewilder, icon: spiral-bloom, link: gemini-abilities/bewilder }
    - {
        id: cause-confusion,
        range: [14, 14],
        name: Cause Confusion,
        icon: misdirection,
        link: gemini-abilities/cause-confusion,
      }
    - { id: steal-mind, range: [15, 15], name: Steal Mind, icon: brain-leak, link: gemini-abilities/steal-mind }
    - { id: teleport-1, range: [16, 16], name: Teleport 1, icon: teleport, link: gemini-abilities/teleport-1 }
    - { id: wind-blast, range: [17, 17], name: Wind Blast, icon: whirlwind, link: gemini-abilities/wind-blast }
    - {
        id: mental-attack-2,
        range: [18, 18],
        name: Mental Attack 2,
        icon: psychic-waves,
        link: gemini-abilities/mental-attack-2,
      }
    - {
        id: psionic-protective-aura-2,
        range: [19, 19],
        name: Psionic Protective Aura,
        icon: magic-shield,
        link: gemini-abilities/psionic-protective-aura,
      }
    - { id: prescience, range: [20, 20], name: Prescience, icon: third-eye, link: gemini-abilities/prescience }
    - { id: telepathy-3, range: [21, 21], name: Telepathy 3, icon: telepathy, link: gemini-abilities/telepathy-3 }
    - { id: mental-duel, range: [22, 22], name: Mental Duel, icon: sword-clash, link: gemini-abilities/mental-duel }
    - {
        id: telekinesis-2,
        range: [23, 23],
        name: Telekinesis 2,
        icon: throwing-ball,
        link: gemini-abilities/telekinesis-2,
      }
    - { id: force-bolt, range: [24, 24], name: Force Bolt, icon: fire-ray, link: gemini-abilities/force-bolt }
    - { id: smite, range: [25, 25], name: Smite, icon: sunbeams, link: gemini-abilities/smite }
    - { id: smash, range: [26, 26], name: Smash, icon: smash-arrows, link: gemini-abilities/smash }
    - { id: jinx, range: [27, 27], name: Jinx, icon: broken-wall, link: gemini-abilities/jinx }
    - {
        id: destroy-aura,
        range: [28, 28],
        name: Destroy Aura,
        icon: shield-disabled,
        link: gemini-abilities/destroy-aura,
      }
    - {
        id: psionic-protective-aura-3,
        range: [29, 29],
        name: Psionic Protective Aura,
        icon: magic-shield,
        link: gemini-abilities/psionic-protective-aura,
      }
    - { id: rally, range: [30, 30], name: Rally, icon: rally-the-troops, link: gemini-abilities/rally }
    - { id: tk-blast, range: [31, 31], name: TK Blast, icon: bright-explosion, link: gemini-abilities/tk-blast }
    - {
        id: restore-wounds,
        range: [32, 32],
        name: Restore Wounds,
        icon: health-increase,
        link: gemini-abilities/restore-wounds,
      }
    - {
        id: mental-attack-3,
        range: [33, 33],
        name: Mental Attack 3,
        icon: brainstorm,
        link: gemini-abilities/mental-attack-3,
      }
    - { id: speed-burst, range: [34, 34], name: Speed Burst, icon: sprint, link: gemini-abilities/speed-burst }
    - { id: miasma, range: [35, 35], name: Miasma, icon: fog, link: gemini-abilities/miasma }
    - { id: cause-fear, range: [36, 36], name: Cause Fear, icon: screaming, link: gemini-abilities/cause-fear }
    - { id: cause-rout, range: [37, 37], name: Cause Rout, icon: run, link: gemini-abilities/cause-rout }
    - {
        id: astral-projection,
        range: [38, 38],
        name: Astral Projection,
        icon: ghost,
        link: gemini-abilities/astral-projection,
      }
    - {
        id: psionic-protective-aura-4,
        range: [39, 39],
        name: Psionic Protective Aura,
        icon: magic-shield,
        link: gemini-abilities/psionic-protective-aura,
      }
    - { id: control-1, range: [40, 40], name: Control 1, icon: puppet, link: gemini-abilities/control-1 }
    - {
        id: telekinesis-3,
        range: [41, 41],
        name: Telekinesis 3,
        icon: falling-boulder,
        link: gemini-abilities/telekinesis-3,
      }
    - { id: teleport-2, range: [42, 42], name: Teleport 2, icon: teleport, link: gemini-abilities/teleport-2 }
    - { id: displacement, range: [43, 43], name: Displacement, icon: swap-bag, link: gemini-abilities/displacement }
    - {
        id: mental-attack-4,
        range: [44, 44],
        name: Mental Attack 4,
        icon: brainstorm,
        link: gemini-abilities/mental-attack-4,
      }
    - { id: warp-fire, range: [45, 45], name: Warp Fire, icon: fire-zone, link: gemini-abilities/warp-fire }
    - { id: control-2, range: [46, 46], name: Control 2, icon: puppet, link: gemini-abilities/control-2 }
    - { id: stasis-1, range: [47, 47], name: Stasis 1, icon: frozen-orb, link: gemini-abilities/stasis-1 }
    - { id: stasis-2, range: [48, 48], name: Stasis 2, icon: frozen-orb, link: gemini-abilities/stasis-2 }
    - {
        id: temporal-distortion,
        range: [49, 49],
        name: Temporal Distortion,
        icon: backward-time,
        link: gemini-abilities/temporal-distortion,
      }
    - { id: limbo, range: [50, 50], name: Limbo, icon: portal, link: gemini-abilities/limbo }

- id: astropath-abilities
  name: Astropath Abilities
  icon: blindfold
  role: astropathAbilities
  formula: 1d5
  description: >-
    <p>An Astropath has D4 of these.</p>
  rows:
    - {
        id: astrotelepathy,
        range: [1, 1],
        name: Astrotelepathy,
        icon: radio-tower,
        link: gemini-abilities/astrotelepathy,
      }
    - {
        id: locate-warpgate,
        range: [2, 2],
        name: Locate Warpgate,
        icon: magic-gate,
        link: gemini-abilities/locate-warpgate,
      }
    - {
        id: psychic-beacon,
        range: [3, 3],
        name: Psychic Beacon,
        icon: lighthouse,
        link: gemini-abilities/psychic-beacon,
      }
    - {
        id: resist-psychic-attack,
        range: [4, 4],
        name: Resist Psychic Attack,
        icon: surrounded-shield,
        link: gemini-abilities/resist-psychic-attack,
      }
    - {
        id: warp-space-trail,
        range: [5, 5],
        name: Warp Space Trail,
        icon: footsteps,
        link: gemini-abilities/warp-space-trail,
      }

- id: wyrd-primary
  name: Wyrd Primary Powers
  icon: burning-eye
  role: wyrdPrimary
  house: true
  formula: 1d4
  description: >-
    <p>House powers, in place of a chart that the source does not contain.</p>
  rows:
    - { id: wyrdfire, range: [1, 1], name: Wyrdfire, icon: flamer, link: gemini-abilities/wyrdfire }
    - { id: mind-lash, range: [2, 2], name: Mind Lash, icon: whiplash, link: gemini-abilities/mind-lash }
    - {
        id: hurled-wreckage,
        range: [3, 3],
        name: Hurled Wreckage,
        icon: thrown-charcoal,
        link: gemini-abilities/hurled-wreckage,
      }
    - { id: beast-call, range: [4, 4], name: Beast Call, icon: wolf-howl, link: gemini-abilities/beast-call }

- id: wyrd-minor
  name: Wyrd Minor Powers
  icon: burning-eye
  role: wyrdMinor
  house: true
  formula: 1d4
  description: >-
    <p>House powers, in place of a chart that the source does not contain.</p>
  rows:
    - { id: blur, range: [1, 1], name: Blur, icon: invisible, link: gemini-abilities/blur }
    - { id: iron-skin, range: [2, 2], name: Iron Skin, icon: abdominal-armor, link: gemini-abilities/iron-skin }
    - { id: bound, range: [3, 3], name: Bound, icon: jump-across, link: gemini-abilities/bound }
    - { id: evil-eye, range: [4, 4], name: Evil Eye, icon: eye-target, link: gemini-abilities/evil-eye }

- id: psyker-types
  name: Psyker Types
  icon: rolling-dices
  role: psykerTypes
  formula: 1d21
  description: >-
    <p>The types that a sheet’s generator offers. To add your own, copy this table, add a row for it, and choose the
    copy in the settings.</p>
  rows:
    - {
        id: sanctioned-psyker,
        range: [1, 1],
        name: Sanctioned Psyker,
        icon: wizard-face,
        link: gemini-psyker-types/sanctioned-psyker,
      }
    - {
        id: senior-sanctioned-psyker,
        range: [2, 2],
        name: Senior Sanctioned Psyker,
        icon: wizard-face,
        link: gemini-psyker-types/senior-sanctioned-psyker,
      }
    - { id: weak-psyker, range: [3, 3], name: Weak Psyker, icon: psychic-waves, link: gemini-psyker-types/weak-psyker }
    - {
        id: marine-librarian,
        range: [4, 4],
        name: Marine Librarian,
        icon: crested-helmet,
        link: gemini-psyker-types/marine-librarian,
      }
    - {
        id: marine-epistolary,
        range: [5, 5],
        name: Marine Epistolary,
        icon: crested-helmet,
        link: gemini-psyker-types/marine-epistolary,
      }
    - { id: astropath, range: [6, 6], name: Astropath, icon: blindfold, link: gemini-psyker-types/astropath }
    - {
        id: rogue-psyker,
        range: [7, 7],
        name: Rogue Psyker,
        icon: duality-mask,
        link: gemini-psyker-types/rogue-psyker,
      }
    - {
        id: powerful-rogue-psyker,
        range: [8, 8],
        name: Powerful Rogue Psyker,
        icon: duality-mask,
        link: gemini-psyker-types/powerful-rogue-psyker,
      }
    - {
        id: exceptional-rogue-psyker,
        range: [9, 9],
        name: Exceptional Rogue Psyker,
        icon: duality-mask,
        link: gemini-psyker-types/exceptional-rogue-psyker,
      }
    - { id: wyrd, range: [10, 10], name: Wyrd, icon: burning-eye, link: gemini-psyker-types/wyrd }
    - { id: grey-knight, range: [11, 11], name: Grey Knight, icon: visored-helm, link: gemini-psyker-types/grey-knight }
    - {
        id: grey-knight-terminator,
        range: [12, 12],
        name: Grey Knight Terminator,
        icon: black-knight-helm,
        link: gemini-psyker-types/grey-knight-terminator,
      }
    - {
        id: chaos-sorcerer,
        range: [13, 13],
        name: Chaos Sorcerer,
        icon: warlock-hood,
        link: gemini-psyker-types/chaos-sorcerer,
      }
    - {
        id: sorcerer-of-tzeentch,
        range: [14, 14],
        name: Sorcerer of Tzeentch,
        icon: warlock-eye,
        link: gemini-psyker-types/sorcerer-of-tzeentch,
      }
    - {
        id: chaos-daemon,
        range: [15, 15],
        name: Chaos Daemon,
        icon: daemon-skull,
        link: gemini-psyker-types/chaos-daemon,
      }
    - {
        id: daemon-of-tzeentch,
        range: [16, 16],
        name: Daemon of Tzeentch,
        icon: evil-wings,
        link: gemini-psyker-types/daemon-of-tzeentch,
      }
    - {
        id: ork-weirdboy-or-warphead,
        range: [17, 17],
        name: Ork Weirdboy or Warphead,
        icon: orc-head,
        link: gemini-psyker-types/ork-weirdboy-or-warphead,
      }
    - { id: tyranid, range: [18, 18], name: Tyranid, icon: alien-bug, link: gemini-psyker-types/tyranid }
    - {
        id: bound-daemonhost,
        range: [19, 19],
        name: Bound Daemonhost,
        icon: imprisoned,
        link: gemini-psyker-types/bound-daemonhost,
      }
    - {
        id: eldar-farseer,
        range: [20, 20],
        name: Eldar Farseer,
        icon: elf-helmet,
        link: gemini-psyker-types/eldar-farseer,
      }
    - {
        id: eldar-warlock,
        range: [21, 21],
        name: Eldar Warlock,
        icon: elf-ear,
        link: gemini-psyker-types/eldar-warlock,
      }
