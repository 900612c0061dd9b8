- id: call-creatures
  name: Call Creatures
  type: dhPower
  icon: rat
  system:
    description: <p>If vermin live within a kilometre, 1d10 of them turn up after 2d10 minutes. They obey nobody.</p>
    discipline: minor
    threshold: 9
    focusTime: fullAction
    aimedAt: surroundings
    range: 1000 + 1000 * @overbleed
    overbleed: { step: 5, text: "1,000 m more range" }
    consequences:
      - { do: roll, amount: 1d10, caption: Creatures }
      - { do: roll, amount: 2d10, caption: Minutes until they come }
      - { do: gm, text: "Whether any vermin live in range, and what they do." }

- id: call-item
  name: Call Item
  type: dhPower
  icon: grab
  system:
    description: <p>One thing small enough for a hand leaps to the psyker from any distance. It must first be marked, which takes an hour, and only one can bear the mark.</p>
    discipline: minor
    threshold: 5
    focusTime: halfAction
    aimedAt: thing
    beneficial: true
    consequences:
      - { do: tell, text: The marked object appears in the psyker’s hand. }

- id: chameleon
  name: Chameleon
  type: dhPower
  icon: chameleon-glyph
  system:
    description: "<p>The psyker’s outline melts into the background: +30 to Concealment, and shots at them take −20.</p>"
    discipline: minor
    threshold: 7
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: concealment, value: 30 }, { stat: toBeShot, value: -20 }] }

- id: deja-vu
  name: Déjà Vu
  type: dhPower
  icon: cycle
  system:
    description: <p>Someone in sight tests Willpower, or spends their next turn doing just what they did in the last. A repeat that would plainly hurt them fails outright.</p>
    discipline: minor
    threshold: 8
    focusTime: halfAction
    aimedAt: foe
    mindPower: true
    range: 30
    consequences:
      - do: targets
        limit: 1
        then:
          - do: test
            stat: willpower
            tags: [mindPowers]
            fail:
              - { do: effect, lasts: subjectTurnEnd, name: Repeats the last action }

- id: distort-vision
  name: Distort Vision
  type: dhPower
  icon: invisible
  system:
    description: <p>The psyker vanishes until their next turn, leaving an image as far as 10 m away. Lenses are fooled too, other senses are not. An attacker needs Psyniscience to find them, and then takes −30.</p>
    discipline: minor
    threshold: 8
    focusTime: freeAction
    aimedAt: oneself
    beneficial: true
    consequences:
      - {
          do: effect,
          lasts: casterTurnStart,
          statuses: [unseen],
          modifiers: [{ stat: toBeStruck, value: -30 }, { stat: toBeShot, value: -30 }],
        }

- id: dull-pain
  name: Dull Pain
  type: dhPower
  icon: meditation
  system:
    description: <p>Lifts one level of Fatigue from the psyker or a companion.</p>
    discipline: minor
    threshold: 8
    focusTime: halfAction
    aimedAt: friend
    range: 10
    beneficial: true
    overbleed:
      step: 5
      text: one more level of Fatigue lifted
      totals: [{ amount: "1 + @overbleed", text: "# levels of Fatigue lifted" }]
    consequences:
      - do: targets
        limit: 1
        then:
          - { do: counter, counter: fatigue, amount: -1 - @overbleed }

- id: fearful-aura
  name: Fearful Aura
  type: dhPower
  icon: terror
  system:
    description: <p>The psyker seems to loom, and has Fear 2.</p>
    discipline: minor
    threshold: 7
    focusTime: fullAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    overbleed:
      step: 10
      text: "+1 Fear"
      totals: [{ amount: "2 + @overbleed", text: "Fear #" }]
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: fearRating, value: 2 + @overbleed, mode: set }] }
      - do: area
        who: enemies
        then:
          - { do: frighten, fearRating: 2 + @overbleed }

- id: flash-bang
  name: Flash Bang
  type: dhPower
  icon: flash-grenade
  system:
    description: <p>Light and thunder burst from the psyker. Everyone else in range tests Willpower at +20, or is stunned for a round.</p>
    discipline: minor
    threshold: 6
    focusTime: halfAction
    aimedAt: surroundings
    range: 20
    overbleed:
      step: 10
      text: "−10 to the test to resist"
      totals: [{ amount: "10 * @overbleed", text: "−# to resist, against the usual +20" }]
    consequences:
      - do: area
        radius: "@range"
        who: others
        then:
          - do: test
            stat: willpower
            modifier: 20 - 10 * @overbleed
            fail:
              - { do: effect, statuses: [stunned] }

- id: float
  name: Float
  type: dhPower
  icon: feather
  system:
    description: <p>The psyker drifts straight up or down, to 5 m at most, and can halt a fall with a Willpower test at −10.</p>
    discipline: minor
    threshold: 8
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - { do: effect, lasts: sustained, statuses: [levitating], modifiers: [{ stat: arrestFall, value: -10 }] }

- id: forget-me
  name: Forget Me
  type: dhPower
  icon: brain-leak
  system:
    description: <p>One creature tests Willpower at +10, or for 1d10 minutes cannot recall ever having met the psyker.</p>
    discipline: minor
    threshold: 6
    focusTime: halfAction
    aimedAt: foe
    mindPower: true
    range: 10
    overbleed:
      step: 5
      text: one more target, or 1d10 more minutes, or −10 to the test to resist
      options:
        - { name: more, text: one more target }
        - { name: longer, text: "1d10 more minutes" }
        - { name: harder, text: "−10 to the test to resist" }
      totals:
        - { amount: "1 + @more", text: "Up to # targets" }
        - { amount: "1 + @longer", text: "#d10 minutes" }
        - { amount: "10 * @harder", text: "−# to resist, against the usual +10" }
    consequences:
      - do: targets
        limit: 1 + @more
        then:
          - do: test
            stat: willpower
            modifier: 10 - 10 * @harder
            tags: [mindPowers]
            fail:
              - { do: effect, lasts: minutes, name: Has forgotten the psyker, duration: (1 + @longer)d10 }

- id: healer
  name: Healer
  type: dhPower
  icon: healing
  system:
    description: <p>Mends 1d5 damage in the psyker or a willing patient, Critical damage first. Anyone treated again within 6 hours tests Toughness, and on a failure loses 1d5 Wounds instead, whatever their armour or Toughness.</p>
    discipline: minor
    threshold: 7
    focusTime: fullAction
    aimedAt: friend
    range: 10
    beneficial: true
    consequences:
      - do: targets
        limit: 1
        then:
          - do: when
            trait: recentlyHealed
            then:
              - do: test
                stat: toughness
                pass:
                  - { do: heal, amount: 1d5 }
                fail:
                  - { do: damage, amount: 1d5, ignoresArmour: true, ignoresToughness: true }
            otherwise:
              - { do: heal, amount: 1d5 }
          - { do: effect, lasts: hours, duration: 6, statuses: [recentlyHealed] }

- id: inflict-pain
  name: Inflict Pain
  type: dhPower
  icon: voodoo-doll
  system:
    description: <p>The victim tests Willpower, or is racked with pain and takes −10 to all tests.</p>
    discipline: minor
    threshold: 8
    focusTime: halfAction
    aimedAt: foe
    mindPower: true
    range: 100
    sustainable: true
    overbleed:
      step: 10
      text: one more target
      totals: [{ amount: "1 + @overbleed", text: "Up to # targets" }]
    consequences:
      - do: targets
        limit: 1 + @overbleed
        then:
          - do: test
            stat: willpower
            tags: [mindPowers]
            fail:
              - { do: effect, lasts: sustained, modifiers: [{ stat: allTests, value: -10 }] }

- id: inspiring-aura
  name: Inspiring Aura
  type: dhPower
  icon: aura
  system:
    description: "<p>Allies who can see the psyker take heart: +20 against Fear and Pinning.</p>"
    discipline: minor
    threshold: 6
    focusTime: fullAction
    aimedAt: surroundings
    beneficial: true
    sustainable: true
    consequences:
      - do: area
        who: allies
        then:
          - { do: effect, lasts: sustained, modifiers: [{ stat: fear, value: 20 }, { stat: pinning, value: 20 }] }

- id: knack
  name: Knack
  type: dhPower
  icon: light-bulb
  system:
    description: <p>A flash of insight gives +10 to one non-combat test, made before the psyker’s next turn is over.</p>
    discipline: minor
    threshold: 7
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    consequences:
      - { do: effect, lasts: casterTurnEnd, uses: 1, modifiers: [{ stat: nonCombatTests, value: 10 }] }

- id: lucky
  name: Lucky
  type: dhPower
  icon: clover
  system:
    description: <p>The psyker may make one roll again, even for damage, before their next turn is over.</p>
    discipline: minor
    threshold: 6
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    consequences:
      - { do: effect, lasts: casterTurnEnd, uses: 1, modifiers: [{ stat: anyReroll, value: 1 }] }

- id: precognition
  name: Precognition
  type: dhPower
  icon: third-eye
  system:
    description: "<p>The psyker sees blows an instant early: +10 to Dodge and Parry.</p>"
    discipline: minor
    threshold: 6
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - { do: effect, lasts: sustained, modifiers: [{ stat: dodge, value: 10 }, { stat: parry, value: 10 }] }

- id: psychic-stench
  name: Psychic Stench
  type: dhPower
  icon: nose-side
  system:
    description: <p>For 1d10 days a touched object stinks to every mind within 5 m. Walls and masks are no help, and no two people smell the same thing.</p>
    discipline: minor
    threshold: 5
    focusTime: halfAction
    aimedAt: thing
    byTouch: true
    consequences:
      - { do: roll, amount: 1d10, caption: Days that the object reeks }

- id: resist-possession
  name: Resist Possession
  type: dhPower
  icon: holy-symbol
  system:
    description: <p>For an hour the psyker rerolls failed tests against possession. It can be raised even in a round when another power has been tried.</p>
    discipline: minor
    threshold: 6
    focusTime: reactionAction
    aimedAt: oneself
    beneficial: true
    outsideRoundLimit: true
    consequences:
      - { do: effect, lasts: hours, modifiers: [{ stat: possessionReroll, value: 1 }] }

- id: sense-presence
  name: Sense Presence
  type: dhPower
  icon: radar-sweep
  system:
    description: <p>Every life in range shines in the psyker’s mind, unless more than a metre of wall is in the way.</p>
    discipline: minor
    threshold: 7
    focusTime: halfAction
    aimedAt: surroundings
    range: 50 + 10 * @overbleed
    beneficial: true
    sustainable: true
    overbleed: { step: 5, text: "10 m more range" }
    consequences:
      - &sense { do: sense, radius: "@range", only: living, withDistance: true }
      - { do: offer, name: Sense again, onClick: [*sense] }

- id: spasm
  name: Spasm
  type: dhPower
  icon: tripwire
  system:
    description: <p>The victim tests Willpower, or convulses and falls. A gun in their hand goes off at whoever is nearest, with a Ballistic Skill test to hit.</p>
    discipline: minor
    threshold: 7
    focusTime: halfAction
    aimedAt: foe
    range: 50
    overbleed:
      step: 5
      text: one more target, or −10 to the test to resist
      options:
        - { name: more, text: one more target }
        - { name: harder, text: "−10 to the test to resist" }
      totals:
        - { amount: "1 + @more", text: "Up to # targets" }
        - { amount: "10 * @harder", text: "−# to resist" }
    consequences:
      - do: targets
        limit: 1 + @more
        then:
          - do: test
            stat: willpower
            modifier: -10 * @harder
            fail:
              - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
              - { do: discharge }

- id: spectral-hands
  name: Spectral Hands
  type: dhPower
  icon: magic-palm
  system:
    description: <p>Until the psyker’s next turn is over, clumsy unseen hands shove and haul with a Strength equal to their Willpower. They cannot work a trigger or pin, or touch the living.</p>
    discipline: minor
    threshold: 10
    focusTime: fullAction
    aimedAt: thing
    range: 30
    consequences:
      - { do: tell, text: Strength of the hands, amount: "@willpower" }
      - { do: effect, lasts: casterTurnEnd }

- id: staunch-bleeding
  name: Staunch Bleeding
  type: dhPower
  icon: bandage-roll
  system:
    description: <p>Ends Blood Loss in the psyker or a companion.</p>
    discipline: minor
    threshold: 8
    focusTime: halfAction
    aimedAt: friend
    range: 10
    beneficial: true
    overbleed:
      step: 5
      text: one more target
      totals: [{ amount: "1 + @overbleed", text: "Up to # targets" }]
    consequences:
      - do: targets
        limit: 1 + @overbleed
        then:
          - { do: end, statuses: [bloodLoss] }

- id: torch
  name: Torch
  type: dhPower
  icon: candle-light
  system:
    description: "<p>Part of the psyker’s body gives off cold light, of any colour, as bright as a glow-lamp. House rule: that lights 6 m around.</p>"
    discipline: minor
    threshold: 5
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    overbleed:
      step: 10
      text: twice the size, or half the size, or hovers up to 1 m away
      options:
        - { name: larger, text: twice the size }
        - { name: smaller, text: half the size }
        - { name: hovering, text: hovers up to 1 m away }
      totals:
        - { amount: "pow(2, @larger)", text: "# times the size" }
        - { amount: "pow(2, @smaller)", text: "1/# of the size" }
        - { amount: "@hovering", text: "Hovers up to # m away" }
    consequences:
      - { do: effect, lasts: sustained, light: "max(1, 6 * pow(2, @larger - @smaller))" }

- id: touch-of-madness
  name: Touch of Madness
  type: dhPower
  icon: brain-tentacle
  system:
    description: <p>The victim tests Willpower, or draws a Mental Trauma.</p>
    discipline: minor
    threshold: 11
    focusTime: fullAction
    aimedAt: foe
    mindPower: true
    range: 100
    overbleed:
      step: 10
      text: one more target
      totals: [{ amount: "1 + @overbleed", text: "Up to # targets" }]
    consequences:
      - do: targets
        limit: 1 + @overbleed
        then:
          - do: test
            stat: willpower
            tags: [mindPowers]
            fail:
              - { do: draw, table: trauma }

- id: trick
  name: Trick
  type: dhPower
  icon: card-random
  system:
    description: <p>Cards and dice fall kindly. A trained gambler gains +20, and a novice plays as if trained at +10. A master gains nothing.</p>
    discipline: minor
    threshold: 5
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - { do: skillRank, name: rank, stat: gamble }
      - do: when
        amount: "@rank"
        then:
          - do: when
            amount: "@rank"
            atLeast: 3
            then:
              - { do: tell, text: A master of the game has nothing to gain. }
            otherwise:
              - { do: effect, lasts: sustained, modifiers: [{ stat: gamble, value: 20 }] }
        otherwise:
          - { do: effect, lasts: sustained, modifiers: [{ stat: gamble, value: ceil(@intelligence / 2) + 10 }] }

- id: unnatural-aim
  name: Unnatural Aim
  type: dhPower
  icon: crosshair
  system:
    description: <p>Until the psyker’s next turn is over, every shot of theirs counts as point blank, for +30.</p>
    discipline: minor
    threshold: 8
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    consequences:
      - { do: effect, lasts: casterTurnEnd, modifiers: [{ stat: rangeBonus, value: 30, mode: set }] }

- id: wall-walk
  name: Wall Walk
  type: dhPower
  icon: gecko
  system:
    description: <p>The psyker ignores strange gravity, and walks on walls and ceilings at half speed. Stepping from one surface to another takes an Agility test or a Full Action.</p>
    discipline: minor
    threshold: 8
    focusTime: halfAction
    aimedAt: oneself
    beneficial: true
    sustainable: true
    consequences:
      - do: offer
        name: Change surface
        onClick:
          - do: test
            stat: agility
            by: caster
            tags: [movementTests]
            pass: [{ do: tell, text: Steps across without slowing. }]
            fail: [{ do: tell, text: Does not make the step. }]

- id: warp-howl
  name: Warp Howl
  type: dhPower
  icon: sonic-shout
  system:
    description: <p>For one round, a howl drowns every other sound in range.</p>
    discipline: minor
    threshold: 8
    focusTime: fullAction
    aimedAt: surroundings
    range: 50 + 10 * @overbleed
    overbleed: { step: 5, text: "10 m more range" }
    consequences:
      - do: area
        radius: "@range"
        then:
          - { do: effect, statuses: [deafened] }

- id: weaken-veil
  name: Weaken Veil
  type: dhPower
  icon: magic-portal
  system:
    description: <p>The warp draws close. Every psyker in range, friend or foe, adds 2 to Power Rolls, and invites phenomena on 8, 9 and 10.</p>
    discipline: minor
    threshold: 9
    focusTime: fullAction
    aimedAt: surroundings
    range: 30 + 10 * @overbleed
    beneficial: true
    sustainable: true
    overbleed: { step: 5, text: "10 m more range" }
    consequences:
      - {
          do: effect,
          lasts: sustained,
          radius: "@range",
          modifiers: [{ stat: powerRoll, value: 2 }, { stat: warpFaces, value: 1 }],
        }

- id: weapon-jinx
  name: Weapon Jinx
  type: dhPower
  icon: gear-hammer
  system:
    description: <p>Machines in range stall for a round. With a Willpower test, the psyker also jams one weapon until someone clears it.</p>
    discipline: minor
    threshold: 8
    focusTime: fullAction
    aimedAt: spot
    range: 50 + 10 * @farther
    overbleed:
      step: 5
      text: one more weapon, or 10 m more range
      options:
        - { name: more, text: one more weapon }
        - { name: farther, text: "10 m more range" }
      totals: [{ amount: "1 + @more", text: "Up to # weapons" }]
    consequences:
      - do: area
        radius: "@range"
        who: others
        only: machine
        then:
          - { do: effect, statuses: [stalled] }
      - do: test
        stat: willpower
        by: caster
        pass:
          - do: targets
            shots: 1 + @more
            then:
              - { do: jam, onlyOne: true }

- id: white-noise
  name: White Noise
  type: dhPower
  icon: static-waves
  system:
    description: "<p>Psychic senses and instruments take −20 to find anyone in range. One that would normally need no roll takes a test at +10: Willpower for a mind, Intelligence for an operator.</p>"
    discipline: minor
    threshold: 8
    focusTime: fullAction
    aimedAt: surroundings
    range: 10 + 10 * @overbleed
    beneficial: true
    sustainable: true
    overbleed: { step: 5, text: "10 m more range" }
    consequences:
      - { do: effect, lasts: sustained, radius: "@range", modifiers: [{ stat: toBeDetected, value: -20 }] }

- id: wither
  name: Wither
  type: dhPower
  icon: dead-wood
  system:
    description: <p>Common plants die where they stand, all round the psyker.</p>
    discipline: minor
    threshold: 6
    focusTime: fullAction
    aimedAt: surroundings
    range: (3 + @overbleed)d10
    overbleed: { step: 5, text: "1d10 m more range" }
    consequences:
      - { do: tell, text: Plants die out to this many metres, amount: "@range" }
