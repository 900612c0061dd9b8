- id: precision-telekinesis
  name: Precision Telekinesis
  type: geminiAbility
  icon: magic-palm
  system:
    psiCost: 1
    houseCost: true
    rangeInches: 12
    aimedAt: aimNone
    description: >-
      <p>Carries a kilogram as far as 6″, deftly enough to work a keypad or trip a wire.</p>

- id: telekinesis-1
  name: Telekinesis 1
  type: geminiAbility
  icon: juggler
  system:
    psiCost: 2
    houseCost: true
    rangeInches: 12
    aimedAt: aimOptional
    description: >-
      <p>Target a unit to batter it with D4 hits at Strength 3. With no target, the psyker shifts 10 kilograms by as
      much as 6″.</p>
    consequences:
      - do: when
        amount: "@targets"
        then:
          - do: targets
            then: [{ do: hits, count: 1d4, strength: 3 }]
        otherwise: [{ do: tell, text: Move the object up to 6″. }]

- id: telekinesis-2
  name: Telekinesis 2
  type: geminiAbility
  icon: throwing-ball
  system:
    psiCost: 5
    houseCost: true
    rangeInches: 24
    aimedAt: aimOptional
    description: >-
      <p>Target a unit to batter it with D6 hits at Strength 5. With no target, the psyker shifts the weight of a
      light vehicle by as much as 12″, and anything it is thrown at counts as rammed.</p>
    consequences:
      - do: when
        amount: "@targets"
        then:
          - do: targets
            then: [{ do: hits, count: 1d6, strength: 5 }]
        otherwise: [{ do: tell, text: Move the object up to 12″. }]

- id: telekinesis-3
  name: Telekinesis 3
  type: geminiAbility
  icon: falling-boulder
  system:
    psiCost: 9
    houseCost: true
    rangeInches: 24
    aimedAt: aimOptional
    description: >-
      <p>Target a unit to batter it with D10 hits at Strength 7. With no target, the psyker shifts the weight of a
      heavy vehicle by as much as 12″, and anything it is thrown at counts as rammed.</p>
    consequences:
      - do: when
        amount: "@targets"
        then:
          - do: targets
            then: [{ do: hits, count: 1d10, strength: 7 }]
        otherwise: [{ do: tell, text: Move the object up to 12″. }]

- id: tk-impulse
  name: TK Impulse
  type: geminiAbility
  icon: push
  system:
    psiCost: 2
    houseCost: true
    rangeInches: 12
    aimedAt: aimOptional
    description: >-
      <p>A crude shove, which works a lever or fells one model, or D6 of a squad, no bigger than the psyker. The
      fallen lose their next turn’s move and shot, and defend at half Weapon Skill. Within 1″ of a drop they test
      Initiative −1 or go over.</p>
    consequences:
      - do: when
        amount: "@targets"
        then:
          - do: targets
            then:
              - do: when
                amount: "@size"
                atLeast: "@their.size"
                otherwise: [{ do: tell, text: It is too big to knock over. }]
                then:
                  - do: when
                    amount: "@their.models"
                    atLeast: 2
                    then:
                      - { do: roll, caption: Models knocked down, amount: 1d6 }
                      - { do: effect, lasts: subjectTurnEnd, statuses: [prone], dismissible: true }
                    otherwise:
                      - do: effect
                        lasts: subjectTurnEnd
                        statuses: [prone]
                        dismissible: true
                        modifiers: [{ stat: weaponSkill, mode: set, value: "max(1, @their.printedWeaponSkill / 2)" }]

- id: tk-blast
  name: TK Blast
  type: geminiAbility
  icon: bright-explosion
  system:
    psiCost: 5
    houseCost: true
    rangeInches: 12
    description: >-
      <p>Models of size 1 or 2 within 4″ of the point are flung to the rim of that circle, clearing low walls, and
      fall as from TK Impulse. Size 3 falls where it stands. The GM decides what becomes of vehicles.</p>
    consequences:
      - do: area
        around: target
        radius: 4
        then:
          - do: when
            amount: "@their.size"
            atLeast: 3
            then:
              - do: when
                amount: "@their.size"
                atLeast: 4
                then: [{ do: tell, text: It is too big to knock over. }]
                otherwise:
                  - &knockedDown
                    do: effect
                    lasts: subjectTurnEnd
                    statuses: [prone]
                    dismissible: true
                    modifiers: [{ stat: weaponSkill, mode: set, value: "max(1, @their.printedWeaponSkill / 2)" }]
            otherwise:
              - do: when
                trait: vehicle
                then: [{ do: gm, text: "Is the vehicle moved, stalled or untouched?" }]
                otherwise: [{ do: tell, text: Thrown to the rim of the blast. }, *knockedDown]

- id: wind-blast
  name: Wind Blast
  type: geminiAbility
  icon: whirlwind
  system:
    psiCost: 3
    houseCost: true
    rangeInches: 24
    description: >-
      <p>Pins models of size 1 or 2 to the ground within 2″ of a point that the psyker can glimpse, and halves the
      hits of a close combat there. It drops when the psyker moves, is wounded, is engaged, fails to activate or
      uses another ability.</p>
    consequences:
      - do: maintain
        endsWhen: [usesAbility, casterMoves, takesWound]
        brokenBy: [inCloseCombat, failedActivation]
        then:
          - do: area
            around: target
            radius: 2
            then:
              - do: when
                amount: "@their.size"
                atLeast: 3
                then: [{ do: tell, text: It is too big to knock over. }]
                otherwise: [{ do: effect, lasts: sustained, statuses: [prone] }]

- id: force-bolt
  name: Force Bolt
  type: geminiAbility
  icon: fire-ray
  system:
    psiCost: 4
    houseCost: true
    rangeInches: 24
    description: >-
      <p>Two shots of flame, frost or raw force at Strength 5 and AP 4, fired as an assault weapon.</p>
    consequences:
      - do: targets
        then:
          - { do: hits, count: 2, rollToHit: true, strength: 5, ap: 4 }

- id: lightning-arc
  name: Lightning Arc
  type: geminiAbility
  icon: lightning-arc
  system:
    psiCost: 2
    houseCost: true
    rangeInches: 24
    description: >-
      <p>D6 hits at Strength 3 and AP 6. The psyker may move and still use it.</p>
    consequences:
      - do: targets
        then:
          - { do: hits, count: 1d6, strength: 3, ap: 6 }

- id: smite
  name: Smite
  type: geminiAbility
  icon: sunbeams
  system:
    psiCost: 4
    houseCost: true
    rangeInches: 12
    description: >-
      <p>A small blast at Strength 4 and AP 2, on a point that the psyker can glimpse. House rule: it covers D3
      models of a squad.</p>
    consequences:
      - do: area
        around: target
        radius: 1.5
        then:
          - { do: hits, count: "min(1d3, @their.models)", strength: 4, ap: 2 }

- id: warp-fire
  name: Warp Fire
  type: geminiAbility
  icon: fire-zone
  system:
    psiCost: 7
    houseCost: true
    rangeInches: 24
    description: >-
      <p>The 3″ marker goes on a point that the psyker can glimpse, and every model beneath is hit at Strength 5 and
      AP 5. House rule: it covers D3 models of a squad.</p>
    consequences:
      - do: area
        around: target
        radius: 1.5
        then:
          - { do: hits, count: "min(1d3, @their.models)", strength: 5, ap: 5 }

- id: hammerhand
  name: Hammerhand
  type: geminiAbility
  icon: fist
  system:
    psiCost: 2
    aimedAt: aimNone
    description: >-
      <p>Double Strength and one more Attack, fighting as if with two hand weapons and never with a weapon that has
      a Strength of its own. Each Assault phase costs another Psi-point. A wound, a rout or another ability ends
      it.</p>
    consequences:
      - do: maintain
        upkeepPoints: 1
        endsWhen: [takesWound, usesAbility]
        brokenBy: [routed]
        then:
          - do: effect
            lasts: sustained
            statuses: [hammerhand]
            modifiers: [{ stat: strength, mode: times, value: 2 }, { stat: attacks, value: 1 }]

- id: smash
  name: Smash
  type: geminiAbility
  icon: smash-arrows
  system:
    psiCost: 4
    houseCost: true
    rangeInches: 2
    aimedAt: aimOptional
    targetsNever: [living, daemon]
    description: >-
      <p>A touch strikes a lifeless object at Strength 10. Something that has Damage Points loses D4.</p>
    consequences:
      - { do: roll, caption: Damage Points lost, amount: 1d4 }
      - do: when
        amount: "@targets"
        then:
          - do: targets
            then: [{ do: hits, strength: 10 }]

- id: jinx
  name: Jinx
  type: geminiAbility
  icon: broken-wall
  system:
    psiCost: 4
    houseCost: true
    rangeInches: 24
    description: >-
      <p>A unit’s guns fall silent and its powered weapons become plain ones; a vehicle can neither move nor fire.
      Force weapons, bows and armour still work. Each further turn costs 2 Psi-points. It stops if the psyker is
      wounded, routed, engaged or fails to activate. Used on a jinxed unit, it lifts that jinx.</p>
    consequences:
      - do: targets
        then:
          - do: when
            trait: jinxed
            then: [{ do: dispel, statuses: [jinxed] }]
            otherwise:
              - do: maintain
                upkeepPoints: 2
                upkeepPaid: atTurnEnd
                endsWhen: [takesWound]
                brokenBy: [routed, inCloseCombat, failedActivation]
                then:
                  - do: withUnit
                    then: [{ do: effect, lasts: sustained, statuses: [jinxed] }]

- id: psionic-protective-aura
  name: Psionic Protective Aura
  type: geminiAbility
  icon: magic-shield
  system:
    psiCost: 3
    houseCost: true
    usage: repeatable
    aimedAt: aimNone
    description: >-
      <p>The psyker has a 3+ invulnerable save, and a 4+ save against mental attacks, while using other abilities
      freely. The touch of a force weapon or force rod dispels it, as does a null rod within 6″.</p>
    consequences:
      - do: maintain
        then:
          - do: effect
            lasts: sustained
            statuses: [protectiveAura]
            modifiers: [{ stat: invulnerableSave, mode: set, value: 3 }, { stat: auraSave, mode: set, value: 4 }]

- id: destroy-aura
  name: Destroy Aura
  type: geminiAbility
  icon: shield-disabled
  system:
    psiCost: 3
    houseCost: true
    rangeInches: 24
    description: >-
      <p>Every Protective Aura, Jinx and Bewilder in a circle 5″ across ends, with no save.</p>
    consequences:
      - do: area
        around: target
        radius: 2.5
        then:
          - { do: dispel, statuses: [protectiveAura, jinxed, bewildering] }

- id: miasma
  name: Miasma
  type: geminiAbility
  icon: fog
  system:
    psiCost: 4
    houseCost: true
    aimedAt: aimOptional
    description: >-
      <p>A cloud 5″ across hangs for D3 turns, opaque even to infravision and psychic senses. Those inside stumble
      at half speed in a random direction and fight only on a 6. Any shot that crosses it is fired blind.</p>
    consequences:
      - do: targets
        orCaster: true
        then: [{ do: effect, duration: 1d3, radius: 2.5, around: point, statuses: [inMiasma] }]
