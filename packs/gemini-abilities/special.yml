- id: psychic-sense
  name: Psychic Sense
  type: geminiAbility
  icon: hand-of-god
  system:
    psiCost: null
    psiTest: false
    usage: freeUse
    alongside: true
    rangeInches: 2
    aimedAt: aimOptional
    description: >-
      <p>Inherent. A touch tells whether a creature is a psyker, or whether an object holds power or has been worked
      on by it, but nothing more.</p>
    consequences:
      - do: when
        amount: "@targets"
        then:
          - do: targets
            then:
              - do: when
                trait: psyker
                then: [{ do: tell, text: It is psychic. }]
                otherwise: [{ do: tell, text: It is not psychic. }]
        otherwise: [{ do: gm, text: Does the object bear a psychic trace? }]

- id: psychic-awareness
  name: Psychic Awareness
  type: geminiAbility
  icon: all-seeing-eye
  system:
    psiCost: null
    psiTest: false
    usage: wholeTurn
    rangeInches: 48
    aimedAt: aimNone
    description: >-
      <p>Inherent. A turn of complete stillness gives the rough bearing of every other psyker in range, astral or
      not.</p>
    consequences:
      - { do: sense, radius: 48, only: psyker }

- id: life-drain
  name: Life Drain
  type: geminiAbility
  icon: life-tap
  system:
    psiCost: 1
    houseCost: true
    usage: freeUse
    needsForceWeapon: true
    targetsOnly: wounded
    targetsNever: [vehicle]
    description: >-
      <p>Try it once for each wound that a model survives from the psyker’s force weapon: the model loses all the
      rest. A natural 2 or 12 brings no perils, but hits the psyker at Strength D6 with no save.</p>
    consequences:
      - do: targets
        then:
          - { do: slay }
    backfireReplacesPerils: true
    backfire: [{ do: hits, strength: 1d6, savesAllowed: noSave }]

- id: astrotelepathy
  name: Astrotelepathy
  type: geminiAbility
  icon: radio-tower
  system:
    psiCost: 4
    psiTest: false
    aimedAt: aimNone
    description: >-
      <p>Ten words go out or come in across as much as 50,000 light years. Half of all messages go astray.</p>
    consequences:
      - do: when
        amount: 1d100
        atLeast: 51
        then: [{ do: tell, text: The message gets through. }]
        otherwise: [{ do: tell, text: The message is garbled or lost. }]

- id: locate-warpgate
  name: Locate Warpgate
  type: geminiAbility
  icon: magic-gate
  system:
    psiCost: 4
    psiTest: false
    aimedAt: aimNone
    description: >-
      <p>Finds any way into the warp within 10 light years. From inside the warp it finds a way out one time in
      ten.</p>
    consequences:
      - do: choose
        text: Where is the Astropath?
        options:
          - name: In realspace
            then: [{ do: gm, text: Where are the gates within 10 light years? }]
          - name: In the warp
            then:
              - do: when
                amount: 1d100
                atLeast: 91
                then: [{ do: tell, text: A way out is found. }]
                otherwise: [{ do: tell, text: No way out is found. }]

- id: psychic-beacon
  name: Psychic Beacon
  type: geminiAbility
  icon: lighthouse
  system:
    psiCost: 4
    psiTest: false
    aimedAt: aimNone
    description: >-
      <p>Navigators up to 10 light years off can steer by the Astropath in place of the Astronomican. It does not
      work from inside the warp.</p>

- id: resist-psychic-attack
  name: Resist Psychic Attack
  type: geminiAbility
  icon: surrounded-shield
  system:
    psiCost: 4
    psiTest: false
    usage: freeUse
    resistsAttacks: true
    aimedAt: aimNone
    description: >-
      <p>One psychic attack does the Astropath no damage. The attack’s card offers it, in anyone’s turn and as often
      as it is paid for. Use it from the sheet against a warp creature’s attack.</p>

- id: warp-space-trail
  name: Warp Space Trail
  type: geminiAbility
  icon: footsteps
  system:
    psiCost: 4
    psiTest: false
    description: >-
      <p>For D6+4 days the Astropath can follow the target’s mind from as far as 1,000 km, and knows where any warp
      jump takes it.</p>
    consequences:
      - do: targets
        then:
          - { do: effect, lasts: days, duration: 1d6 + 4, statuses: [trailed] }

- id: protective-incantation
  name: Protective Incantation
  type: geminiAbility
  icon: prayer
  system:
    psiCost: null
    psiTest: false
    usage: freeUse
    aimedAt: aimNone
    description: >-
      <p>The Grey Knights’ shared chant throws off enemy fire and wards away daemons, as their Codex describes.
      While they keep it up they use no other ability.</p>
    consequences:
      - do: maintain
        barsAbilities: true
        then: [{ do: effect, lasts: sustained, statuses: [chanting] }]

- id: holocaust
  name: Holocaust
  type: geminiAbility
  icon: fire-ring
  system:
    psiCost: null
    house: true
    alongside: true
    aimedAt: aimNone
    description: >-
      <p>Grey Knight Terminators can use this without breaking their chant. House effect, until you enter the one in
      their Codex: fire strikes D6 models of each enemy within 3″, at Strength 5.</p>
    consequences:
      - do: area
        radius: 3
        who: enemies
        then:
          - { do: hits, count: "min(1d6, @their.models)", strength: 5 }

- id: wyrdfire
  name: Wyrdfire
  type: geminiAbility
  icon: flamer
  system:
    psiCost: null
    house: true
    rangeInches: 12
    description: >-
      <p>A Wyrd’s primary power. D3 hits at Strength 4 and AP 5.</p>
    consequences:
      - do: targets
        then:
          - { do: hits, count: 1d3, strength: 4, ap: 5 }

- id: mind-lash
  name: Mind Lash
  type: geminiAbility
  icon: whiplash
  system:
    psiCost: null
    house: true
    rangeInches: 18
    targetsNever: [vehicle]
    description: >-
      <p>A Wyrd’s primary power. One mental hit on any model in sight.</p>
    consequences:
      - do: targets
        then:
          - { do: mentalHits }

- id: hurled-wreckage
  name: Hurled Wreckage
  type: geminiAbility
  icon: thrown-charcoal
  system:
    psiCost: null
    house: true
    rangeInches: 18
    description: >-
      <p>A Wyrd’s primary power. One shot at Strength 6.</p>
    consequences:
      - do: targets
        then:
          - { do: hits, rollToHit: true, strength: 6 }

- id: beast-call
  name: Beast Call
  type: geminiAbility
  icon: wolf-howl
  system:
    psiCost: null
    house: true
    rangeInches: 24
    targetsOnly: beast
    description: >-
      <p>A Wyrd’s primary power. Beasts that fail a psychic save obey the Wyrd through their next turn.</p>
    consequences:
      - do: targets
        then:
          - do: psychicSave
            wholeUnit: true
            fail:
              - { do: effect, lasts: subjectTurnEnd, statuses: [mindControlled] }

- id: blur
  name: Blur
  type: geminiAbility
  icon: invisible
  system:
    psiCost: 3
    house: true
    aimedAt: aimNone
    description: >-
      <p>A Wyrd’s minor power. Attacks on the Wyrd hit at −1 until their next turn.</p>
    consequences:
      - { do: effect, lasts: casterTurnStart, modifiers: [{ stat: toBeHit, value: -1 }] }

- id: iron-skin
  name: Iron Skin
  type: geminiAbility
  icon: abdominal-armor
  system:
    psiCost: 3
    house: true
    aimedAt: aimNone
    description: >-
      <p>A Wyrd’s minor power. +1 Toughness until the Wyrd’s next turn.</p>
    consequences:
      - { do: effect, lasts: casterTurnStart, modifiers: [{ stat: toughness, value: 1 }] }

- id: bound
  name: Bound
  type: geminiAbility
  icon: jump-across
  system:
    psiCost: 3
    house: true
    aimedAt: aimNone
    description: >-
      <p>A Wyrd’s minor power. The Wyrd leaps 2D6″ in any direction.</p>
    consequences:
      - { do: roll, caption: Moves up to this many inches, amount: 2d6 }

- id: evil-eye
  name: Evil Eye
  type: geminiAbility
  icon: eye-target
  system:
    psiCost: 3
    house: true
    rangeInches: 12
    description: >-
      <p>A Wyrd’s minor power. A target that fails a psychic save has −1 Leadership through its next turn.</p>
    consequences:
      - do: targets
        then:
          - do: psychicSave
            wholeUnit: true
            fail:
              - { do: effect, lasts: subjectTurnEnd, modifiers: [{ stat: leadership, value: -1 }] }
