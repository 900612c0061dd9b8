- id: cure-injury
  name: Cure Injury
  type: geminiAbility
  icon: healing
  system:
    psiCost: 3
    houseCost: true
    rangeInches: 3
    description: >-
      <p>A living model regains one wound. On a natural 2 or 12 it loses one instead, and the psyker still faces the
      perils.</p>
    consequences:
      - do: targets
        then:
          - { do: heal, amount: 1 }
    backfire:
      - do: targets
        then:
          - { do: damage, amount: 1 }

- id: restore-wounds
  name: Restore Wounds
  type: geminiAbility
  icon: health-increase
  system:
    psiCost: 10
    scalable: true
    rangeInches: 3
    aimedAt: aimOptional
    description: >-
      <p>Mends one wound for every 10 Psi-points, on a single Psi-test. With no target it mends the psyker. The
      slain stay slain.</p>
    consequences:
      - do: targets
        orCaster: true
        then: [{ do: heal, amount: "@multiple" }]

- id: immunity-from-poison
  name: Immunity from Poison
  type: geminiAbility
  icon: antibody
  system:
    psiCost: 1
    houseCost: true
    usage: repeatable
    rangeInches: 4
    aimedAt: aimOptional
    description: >-
      <p>For 24 hours no venom, gas, drug or virus affects the psyker. It can be lent to another model instead, for
      as long as the psyker keeps it in sight and does not rout, fail to activate or use another ability.</p>
    consequences:
      - do: when
        amount: "@targets"
        then:
          - do: maintain
            endsWhen: [usesAbility]
            brokenBy: [routed, failedActivation]
            then:
              - do: targets
                then: [{ do: effect, lasts: sustained, statuses: [poisonImmune] }]
        otherwise: [{ do: effect, lasts: hours, duration: 24, statuses: [poisonImmune] }]

- id: teleport-1
  name: Teleport 1
  type: geminiAbility
  icon: teleport
  system:
    psiCost: 3
    houseCost: true
    aimedAt: aimNone
    description: >-
      <p>The psyker floats 4D6″ along or upwards, whatever the terrain, but needs an opening to get past a wall and
      cannot enter a vehicle.</p>
    consequences:
      - { do: roll, caption: Moves up to this many inches, amount: 4d6 }

- id: teleport-2
  name: Teleport 2
  type: geminiAbility
  icon: teleport
  system:
    psiCost: 7
    houseCost: true
    aimedAt: aimNone
    description: >-
      <p>The psyker jumps as far as a mile, through walls as thick as a metre, and may arrive by Deep Strike.</p>

- id: displacement
  name: Displacement
  type: geminiAbility
  icon: swap-bag
  system:
    psiCost: 6
    houseCost: true
    aimedAt: aimOptional
    targetSide: allies
    description: >-
      <p>A friendly squad, which may be the psyker’s own, is shifted 3D6″, even into close combat.</p>
    consequences:
      - { do: roll, caption: Moves up to this many inches, amount: 3d6 }

- id: speed-burst
  name: Speed Burst
  type: geminiAbility
  icon: sprint
  system:
    psiCost: 5
    houseCost: true
    aimedAt: aimNone
    description: >-
      <p>The psyker has two more actions this turn.</p>
    consequences:
      - { do: effect, lasts: thisRound, modifiers: [{ stat: actionsPerTurn, value: 2 }] }

- id: stasis-1
  name: Stasis 1
  type: geminiAbility
  icon: frozen-orb
  system:
    psiCost: 8
    houseCost: true
    rangeInches: 24
    description: >-
      <p>Time stops for D3 turns within 2″ of a point. Nothing inside can act or be harmed, and nothing passes in or
      out.</p>
    consequences:
      - { do: roll, name: turns, caption: Turns, amount: 1d3 }
      - do: area
        around: target
        radius: 2
        then:
          - { do: effect, duration: "@turns", statuses: [inStasis] }

- id: stasis-2
  name: Stasis 2
  type: geminiAbility
  icon: frozen-orb
  system:
    psiCost: 10
    houseCost: true
    rangeInches: 24
    description: >-
      <p>Time stops for 24 hours within 2″ of a point. Nothing inside can act or be harmed, and nothing passes in or
      out.</p>
    consequences:
      - do: area
        around: target
        radius: 2
        then:
          - { do: effect, lasts: hours, duration: 24, statuses: [inStasis] }

- id: temporal-distortion
  name: Temporal Distortion
  type: geminiAbility
  icon: backward-time
  system:
    psiCost: 8
    houseCost: true
    rangeInches: 24
    description: >-
      <p>A unit does again one thing that it did this turn: a move, a volley, or a round of close combat in which it
      alone strikes.</p>
    consequences:
      - do: targets
        then:
          - do: withUnit
            then:
              - { do: effect, lasts: thisRound, statuses: [extraAction], dismissible: true }

- id: limbo
  name: Limbo
  type: geminiAbility
  icon: portal
  system:
    psiCost: 10
    houseCost: true
    aimedAt: aimNone
    description: >-
      <p>The psyker flees into the warp for D6 days or longer, and comes out wherever the GM pleases, with a maximum
      D6 Psi-points lower.</p>
    consequences:
      - { do: counter, counter: psiMaximum, amount: -1d6 }
      - { do: effect, lasts: days, duration: 1d6, statuses: [inLimbo] }
