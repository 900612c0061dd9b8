- id: sanctioned-psyker
  name: Sanctioned Psyker
  type: geminiPsykerType
  icon: wizard-face
  system:
    protectedChance: 100
    psiPointsRoll: 3d6
    description: >-
      <p>Protected, with 3D6 Psi-points, D6 rolls on the first 10 rows and a random Codex power.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 10, count: 1d6 }
    codexSlots:
      - { name: Imperial Guard Codex power, psiCost: 3 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: senior-sanctioned-psyker
  name: Senior Sanctioned Psyker
  type: geminiPsykerType
  icon: wizard-face
  system:
    protectedChance: 100
    psiPointsRoll: 3d6 + 6
    description: >-
      <p>One who attends an Inquisitor or a high official, with 6 more Psi-points and the first 20 rows.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 20, count: 1d6 }
    codexSlots:
      - { name: Imperial Guard Codex power, psiCost: 3 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: weak-psyker
  name: Weak Psyker
  type: geminiPsykerType
  icon: psychic-waves
  system:
    psiPointsRoll: 3d6
    protectedChance: 10
    description: >-
      <p>Untrained, with 3D6 Psi-points and D6 rolls on the first 12 rows. One in ten is protected.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 12, count: 1d6 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: marine-librarian
  name: Marine Librarian
  type: geminiPsykerType
  icon: crested-helmet
  system:
    protectedChance: 100
    psiPointsRoll: 8d6
    description: >-
      <p>Protected, with 8D6 Psi-points, D6+2 rolls on the first 30 rows and a chosen Codex power.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 30, count: 1d6 + 2 }
    codexSlots:
      - { name: Marine Codex power, psiCost: 4 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: marine-epistolary
  name: Marine Epistolary
  type: geminiPsykerType
  icon: crested-helmet
  system:
    protectedChance: 100
    psiPointsRoll: 8d6
    description: >-
      <p>A Librarian who chooses two Codex powers.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 30, count: 1d6 + 2 }
    codexSlots:
      - { name: Marine Codex power, count: 2, psiCost: 4 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: astropath
  name: Astropath
  type: geminiPsykerType
  icon: blindfold
  system:
    protectedChance: 100
    psiPointsRoll: 6d6
    description: >-
      <p>Soul-bound, with 6D6 Psi-points, 2D6 rolls on the first 20 rows and D4 Astropath abilities.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 20, count: 2d6 }
      - { table: astropathAbilities, count: 1d4 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: rogue-psyker
  name: Rogue Psyker
  type: geminiPsykerType
  icon: duality-mask
  system:
    psiPointsRoll: 7d6
    description: >-
      <p>A seasoned renegade, unprotected, with 7D6 Psi-points and D6 rolls on the first 30 rows.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 30, count: 1d6 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: powerful-rogue-psyker
  name: Powerful Rogue Psyker
  type: geminiPsykerType
  icon: duality-mask
  system:
    psiPointsRoll: 7d6
    description: >-
      <p>A seasoned renegade, unprotected, with 7D6 Psi-points and D6 rolls on the first 40 rows.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 40, count: 1d6 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: exceptional-rogue-psyker
  name: Exceptional Rogue Psyker
  type: geminiPsykerType
  icon: duality-mask
  system:
    psiPointsRoll: 7d6
    description: >-
      <p>A seasoned renegade, unprotected, with 7D6 Psi-points and D6 rolls on the first 50 rows.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 50, count: 1d6 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: wyrd
  name: Wyrd
  type: geminiPsykerType
  icon: burning-eye
  system:
    psiPointsRoll: 5 + 2d6
    description: >-
      <p>Unprotected, with 5+2D6 Psi-points, a primary power that costs none and a minor one that costs 3.</p>
    chartRolls:
      - { table: wyrdPrimary, count: 1 }
      - { table: wyrdMinor, count: 1 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: grey-knight
  name: Grey Knight
  type: geminiPsykerType
  icon: visored-helm
  system:
    protectedChance: 100
    greyKnight: true
    description: >-
      <p>Protected. The unit’s chant needs neither points nor a test.</p>
    grantedAbilities:
      - "@gemini-abilities/protective-incantation"
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: grey-knight-terminator
  name: Grey Knight Terminator
  type: geminiPsykerType
  icon: black-knight-helm
  system:
    protectedChance: 100
    greyKnight: true
    description: >-
      <p>A Grey Knight who can also use Holocaust, with a test and no points.</p>
    grantedAbilities:
      - "@gemini-abilities/protective-incantation"
      - "@gemini-abilities/holocaust"
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: chaos-sorcerer
  name: Chaos Sorcerer
  type: geminiPsykerType
  icon: warlock-hood
  system:
    spendsPoints: false
    description: >-
      <p>Unprotected. Codex powers take a test and no points.</p>
    codexSlots:
      - { name: Chaos major power, psiCost: null }
      - { name: Chaos minor power, psiCost: null }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: sorcerer-of-tzeentch
  name: Sorcerer of Tzeentch
  type: geminiPsykerType
  icon: warlock-eye
  system:
    spendsPoints: false
    psiTests: testsWaived
    description: >-
      <p>Codex powers take neither points nor a test.</p>
    codexSlots:
      - { name: Chaos major power, psiCost: null }
      - { name: Chaos minor power, psiCost: null }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: chaos-daemon
  name: Chaos Daemon
  type: geminiPsykerType
  icon: daemon-skull
  system:
    protectedChance: 100
    spendsPoints: false
    description: >-
      <p>Protected. Codex powers take a test and no points.</p>
    codexSlots:
      - { name: Chaos major power, psiCost: null }
      - { name: Chaos minor power, psiCost: null }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: daemon-of-tzeentch
  name: Daemon of Tzeentch
  type: geminiPsykerType
  icon: evil-wings
  system:
    spendsPoints: false
    psiTests: testsWaived
    description: >-
      <p>Codex powers take neither points nor a test.</p>
    codexSlots:
      - { name: Chaos major power, psiCost: null }
      - { name: Chaos minor power, psiCost: null }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: ork-weirdboy-or-warphead
  name: Ork Weirdboy or Warphead
  type: geminiPsykerType
  icon: orc-head
  system:
    psiPointsRoll: 2d6
    spendsPoints: false
    randomAbility: true
    description: >-
      <p>Unprotected. A random Codex power each turn takes a test and no points; 2D6 Psi-points serve for
      augmenting.</p>
    codexSlots:
      - { name: Ork Codex power, count: 6, psiCost: null }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: tyranid
  name: Tyranid
  type: geminiPsykerType
  icon: alien-bug
  system:
    spendsPoints: false
    description: >-
      <p>Unprotected. Hive Mind powers take no points, and a test only if the Codex asks for one.</p>
    codexSlots:
      - { name: Hive Mind power, psiCost: null, psiTest: false }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: bound-daemonhost
  name: Bound Daemonhost
  type: geminiPsykerType
  icon: imprisoned
  system:
    spendsPoints: false
    psiTests: testsPassed
    randomAbility: true
    description: >-
      <p>A random Codex power each turn takes no points and always passes its test.</p>
    codexSlots:
      - { name: Daemonhost power, count: 6, psiCost: null }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: eldar-farseer
  name: Eldar Farseer
  type: geminiPsykerType
  icon: elf-helmet
  system:
    protectedChance: 100
    psiPointsRoll: 8d6
    house: true
    description: >-
      <p>Protected, with D4 rolls on the first 40 rows and one to four Farseer powers: delete any slots not wanted.
      The 8D6 Psi-points are a house rule.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 40, count: 1d4 }
    codexSlots:
      - { name: Farseer power, count: 4, psiCost: 4 }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"

- id: eldar-warlock
  name: Eldar Warlock
  type: geminiPsykerType
  icon: elf-ear
  system:
    protectedChance: 100
    psiPointsRoll: 2d6
    description: >-
      <p>Protected, with 2D6 Psi-points, D6+1 rolls on the first 20 rows and a Warlock power that takes neither
      points nor a test.</p>
    chartRolls:
      - { table: battlePowers, firstRows: 20, count: 1d6 + 1 }
    codexSlots:
      - { name: Warlock power, psiCost: null, psiTest: false }
    grantedAbilities:
      - "@gemini-abilities/psychic-sense"
      - "@gemini-abilities/psychic-awareness"
