- id: telepathy-1
  name: Telepathy 1
  type: geminiAbility
  icon: telepathy
  system:
    psiCost: 1
    houseCost: true
    rangeInches: 24
    aimedAt: aimOptional
    description: >-
      <p>One mind receives a glimpse of an image, or some ten words. A gunner linked in this way may aim an area
      weapon at what the psyker sees.</p>

- id: telepathy-2
  name: Telepathy 2
  type: geminiAbility
  icon: telepathy
  system:
    psiCost: 2
    houseCost: true
    rangeInches: 24
    aimedAt: aimOptional
    description: >-
      <p>One mind receives a long or detailed message. A gunner linked in this way may aim an area weapon at what
      the psyker sees.</p>

- id: telepathy-3
  name: Telepathy 3
  type: geminiAbility
  icon: telepathy
  system:
    psiCost: 3
    houseCost: true
    rangeInches: 24
    aimedAt: aimMany
    description: >-
      <p>As many minds as the psyker likes receive a message. A gunner linked in this way may aim an area weapon at
      what the psyker sees.</p>

- id: sense-presence
  name: Sense Presence
  type: geminiAbility
  icon: radar-sweep
  system:
    psiCost: 1
    houseCost: true
    psiTest: false
    usage: repeatable
    rangeInches: 12
    aimedAt: aimNone
    description: >-
      <p>Shows where living things and astral forms are, and turns blips face up. The psyker may shoot at what was
      hidden, and their unit may join in; with Telepathy as well, the unit may pick its own targets.</p>
    consequences:
      - { do: sense, radius: 12, only: living, withDistance: true }

- id: mental-attack-1
  name: Mental Attack 1
  type: geminiAbility
  icon: psychic-waves
  system:
    psiCost: 2
    houseCost: true
    rangeInches: 24
    nearestEnemy: true
    targetsNever: [vehicle]
    targetSide: enemies
    description: >-
      <p>One hit on the nearest enemy in sight, or on any astral form in range. Armour is no help: a hit wounds
      unless a psychic save or an aura stops it. A hidden psyker stays hidden.</p>
    consequences:
      - do: targets
        then:
          - { do: mentalHits, count: 1 }

- id: mental-attack-2
  name: Mental Attack 2
  type: geminiAbility
  icon: psychic-waves
  system:
    psiCost: 4
    houseCost: true
    rangeInches: 24
    aimedAt: aimUnit
    nearestEnemy: true
    targetsNever: [vehicle]
    targetSide: enemies
    description: >-
      <p>D3 hits on the nearest enemy in sight, or on any astral form in range. Target several of a unit to
      share them out. Armour is no help: a hit wounds unless a psychic save or an aura stops it. A hidden psyker stays
      hidden.</p>
    consequences:
      - do: shareOut
        count: 1d3
        then:
          - { do: mentalHits, count: "@share" }

- id: mental-attack-3
  name: Mental Attack 3
  type: geminiAbility
  icon: brainstorm
  system:
    psiCost: 6
    houseCost: true
    rangeInches: 24
    aimedAt: aimUnit
    nearestEnemy: true
    targetsNever: [vehicle]
    targetSide: enemies
    description: >-
      <p>D6 hits on the nearest enemy in sight, or on any astral form in range. Target several of a unit to
      share them out. Armour is no help: a hit wounds unless a psychic save or an aura stops it. A hidden psyker stays
      hidden.</p>
    consequences:
      - do: shareOut
        count: 1d6
        then:
          - { do: mentalHits, count: "@share" }

- id: mental-attack-4
  name: Mental Attack 4
  type: geminiAbility
  icon: brainstorm
  system:
    psiCost: 9
    houseCost: true
    rangeInches: 24
    aimedAt: aimUnit
    nearestEnemy: true
    targetsNever: [vehicle]
    targetSide: enemies
    description: >-
      <p>2D6 hits on the nearest enemy in sight, or on any astral form in range. Target several of a unit to
      share them out. Armour is no help: a hit wounds unless a psychic save or an aura stops it. A hidden psyker stays
      hidden.</p>
    consequences:
      - do: shareOut
        count: 2d6
        then:
          - { do: mentalHits, count: "@share" }

- id: bewilder
  name: Bewilder
  type: geminiAbility
  icon: spiral-bloom
  system:
    psiCost: 3
    houseCost: true
    aimedAt: aimNone
    description: >-
      <p>Enemies must pass a Leadership test to shoot at the psyker’s unit, and then hit at −1. If it is hidden,
      spotting it takes an Initiative test. It holds until the psyker uses another ability.</p>
    consequences:
      - do: maintain
        endsWhen: [usesAbility]
        then:
          - do: withUnit
            then:
              - { do: effect, lasts: sustained, statuses: [bewildering], modifiers: [{ stat: toBeHit, value: -1 }] }

- id: cause-confusion
  name: Cause Confusion
  type: geminiAbility
  icon: misdirection
  system:
    psiCost: 3
    houseCost: true
    rangeInches: 24
    targetSide: enemies
    description: >-
      <p>A unit that fails its psychic save is Confused. House rule: through its next turn it moves at half rate,
      cannot charge, and has −1 Weapon Skill and Ballistic Skill.</p>
    consequences:
      - do: targets
        then:
          - do: psychicSave
            wholeUnit: true
            fail:
              - do: withUnit
                then:
                  - do: effect
                    lasts: subjectTurnEnd
                    statuses: [confused]
                    modifiers: [{ stat: weaponSkill, value: -1 }, { stat: ballisticSkill, value: -1 }]

- id: steal-mind
  name: Steal Mind
  type: geminiAbility
  icon: brain-leak
  system:
    psiCost: 4
    houseCost: true
    rangeInches: 12
    targetsNever: [daemon]
    description: >-
      <p>One living model that fails its psychic save is mindless for D3 turns: it wanders at half speed and has
      Weapon Skill 1. A vehicle’s crew save on the Leadership of their infantry (9 for a Marine Dreadnought, 10 for
      a Grey Knight one).</p>
    consequences:
      - do: targets
        then:
          - do: psychicSave
            fail:
              - do: when
                amount: "@their.models"
                atLeast: 2
                then: [{ do: effect, name: One model mindless, duration: 1d3 }]
                otherwise:
                  - do: effect
                    duration: 1d3
                    statuses: [mindless]
                    modifiers: [{ stat: weaponSkill, mode: set, value: 1 }]

- id: mental-duel
  name: Mental Duel
  type: geminiAbility
  icon: sword-clash
  system:
    psiCost: 4
    houseCost: true
    rangeInches: 18
    targetsOnly: psyker
    targetSide: others
    description: >-
      <p>Two psykers each add a D6 to their Leadership. For every point that one falls short, they need a psychic
      save to avoid a wound. Only the saves can be augmented.</p>
    consequences:
      - do: targets
        then:
          - { do: mentalDuel }

- id: cause-fear
  name: Cause Fear
  type: geminiAbility
  icon: screaming
  system:
    psiCost: 5
    houseCost: true
    rangeInches: 24
    targetsNever: [fearless]
    description: >-
      <p>A unit that fails its psychic save fears every enemy for 6 hours. Fear counts as Terror, Terror tests take
      a further −1, and hatred gives it no bonus.</p>
    consequences:
      - do: targets
        then:
          - do: psychicSave
            wholeUnit: true
            fail:
              - do: withUnit
                spared: [fearless]
                then:
                  - { do: effect, lasts: hours, duration: 6, statuses: [fearful] }

- id: cause-rout
  name: Cause Rout
  type: geminiAbility
  icon: run
  system:
    psiCost: 7
    houseCost: true
    rangeInches: 24
    targetsNever: [fearless, dogged]
    description: >-
      <p>A unit that fails its psychic save breaks and runs. Troops who never rout are immune.</p>
    consequences:
      - do: targets
        then:
          - do: psychicSave
            wholeUnit: true
            fail:
              - do: withUnit
                spared: [fearless, dogged]
                then:
                  - { do: effect, lasts: untilEnded, statuses: [routed], dismissible: true }

- id: rally
  name: Rally
  type: geminiAbility
  icon: rally-the-troops
  system:
    psiCost: 3
    houseCost: true
    rangeInches: 24
    targetsOnly: routed
    description: >-
      <p>A routed unit rallies with no test, and acts normally in its next turn.</p>
    consequences:
      - do: targets
        then:
          - do: withUnit
            then:
              - { do: end, statuses: [routed] }

- id: control-1
  name: Control 1
  type: geminiAbility
  icon: puppet
  system:
    psiCost: 7
    houseCost: true
    rangeInches: 24
    targetSide: enemies
    description: >-
      <p>If one model fails its psychic save, the psyker’s player spends its two actions for a turn. It will not
      plainly harm itself.</p>
    consequences:
      - do: targets
        then:
          - do: psychicSave
            fail:
              - do: when
                amount: "@their.models"
                atLeast: 2
                then: [{ do: effect, name: One model controlled, lasts: subjectTurnEnd }]
                otherwise: [{ do: effect, lasts: subjectTurnEnd, statuses: [mindControlled] }]

- id: control-2
  name: Control 2
  type: geminiAbility
  icon: puppet
  system:
    psiCost: 10
    houseCost: true
    rangeInches: 24
    targetSide: enemies
    description: >-
      <p>If a squad fails its psychic save, the psyker’s player spends the two actions of its ten nearest models for
      a turn. They will not plainly harm themselves.</p>
    consequences:
      - do: targets
        then:
          - do: psychicSave
            wholeUnit: true
            fail:
              - do: withUnit
                mostModels: 10
                then:
                  - { do: effect, lasts: subjectTurnEnd, statuses: [mindControlled] }

- id: prescience
  name: Prescience
  type: geminiAbility
  icon: third-eye
  system:
    psiCost: 2
    houseCost: true
    aimedAt: aimNone
    description: >-
      <p>This turn the psyker’s shots and blows hit at +1. The GM may also let it warn of ambushes, mines and
      traps.</p>
    consequences:
      - { do: effect, lasts: thisRound, modifiers: [{ stat: toHitRolls, value: 1 }] }

- id: astral-projection
  name: Astral Projection
  type: geminiAbility
  icon: ghost
  system:
    psiCost: 6
    aimedAt: aimNone
    description: >-
      <p>The mind roams while the body lies senseless. It drifts 6″ an action through any obstacle, can show itself
      to speak, and can touch nothing. Only mental abilities harm it, and its wounds are the psyker’s. It costs 2
      Psi-points each further turn, and no other ability can be used until it returns.</p>
    consequences:
      - { do: roll, caption: Appears within this many inches, amount: 4d6 }
      - do: maintain
        upkeepPoints: 2
        barsAbilities: true
        then: [{ do: effect, lasts: sustained, statuses: [astralForm] }]
