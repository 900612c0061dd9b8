- id: beastmaster
  name: Beastmaster
  type: dhPower
  icon: wolf-head
  system:
    description: <p>The psyker feels an animal’s mood, and can spend a Reaction each round to give it a simple command. If endangered or driven against its nature it tests Willpower, and a pass frees it.</p>
    discipline: telepathy
    threshold: 13
    focusTime: halfAction
    aimedAt: foe
    range: 8
    sustainable: true
    consequences:
      - do: targets
        limit: 1
        then:
          - do: when
            trait: beast
            then:
              - { do: effect, lasts: sustained, statuses: [controlled] }
              - do: offer
                name: Order it against its nature
                onClick:
                  - &breakFree
                    do: test
                    stat: willpower
                    tags: [mindPowers]
                    pass: [{ do: tell, text: Breaks free. }, { do: drop }]
                    fail: [{ do: tell, text: Obeys. }]
            otherwise:
              - { do: tell, text: "It is no animal, and is unaffected." }
              - { do: drop }

- id: compel
  name: Compel
  type: dhPower
  icon: convince
  system:
    description: <p>The psyker wins a contest of Willpower to force one simple order, carried out within a round. The victim has +20 against an order that would destroy them.</p>
    discipline: telepathy
    threshold: 17
    focusTime: halfAction
    aimedAt: foe
    range: 8
    overbleed:
      step: 10
      text: "+10 to the psyker’s test"
      totals: [{ amount: "10 * @overbleed", text: "+# to the psyker’s test" }]
    consequences:
      - do: choose
        text: Is the order self-destructive?
        options:
          - name: An ordinary order
            then:
              - do: targets
                limit: 1
                then:
                  - do: opposed
                    casterStat: willpower
                    casterModifier: 10 * @overbleed
                    stat: willpower
                    tags: [mindPowers, mindControl]
                    win:
                      - { do: effect, lasts: subjectTurnEnd, statuses: [controlled] }
          - name: A self-destructive order
            then:
              - do: targets
                limit: 1
                then:
                  - do: opposed
                    casterStat: willpower
                    casterModifier: 10 * @overbleed
                    stat: willpower
                    modifier: 20
                    tags: [mindPowers, mindControl]
                    win:
                      - { do: effect, lasts: subjectTurnEnd, statuses: [controlled] }

- id: dominate
  name: Dominate
  type: dhPower
  icon: puppet
  system:
    description: <p>The psyker wins a contest of Willpower to seize a body, and splits their own actions between the two. The puppet keeps its characteristics but takes −10 to all tests, and an order that would destroy it allows a Willpower test to break free.</p>
    discipline: telepathy
    threshold: 24
    focusTime: halfAction
    aimedAt: foe
    range: 8
    sustainable: true
    overbleed:
      step: 10
      text: "+10 to the psyker’s test"
      totals: [{ amount: "10 * @overbleed", text: "+# to the psyker’s test" }]
    consequences:
      - do: targets
        limit: 1
        then:
          - do: opposed
            casterStat: willpower
            casterModifier: 10 * @overbleed
            stat: willpower
            tags: [mindPowers, mindControl]
            win:
              - { do: effect, lasts: sustained, statuses: [controlled], modifiers: [{ stat: allTests, value: -10 }] }
              - { do: offer, name: Order self-destruction, onClick: [*breakFree] }
            lose: [{ do: drop }]

- id: inspire
  name: Inspire
  type: dhPower
  icon: rally-the-troops
  system:
    description: <p>As many companions as Willpower Bonus shake off Fear and Pinning, and are proof against both while they stay in range.</p>
    discipline: telepathy
    threshold: 9
    focusTime: halfAction
    aimedAt: friend
    range: 6
    beneficial: true
    sustainable: true
    consequences:
      - do: targets
        limit: "@wb"
        then:
          - { do: end, statuses: [shaken, frozen, fleeing, pinned] }
          - {
              do: effect,
              lasts: sustained,
              tether: "@range",
              modifiers: [{ stat: fearImmunity, value: 1 }, { stat: pinning, value: 100 }],
            }

- id: mind-scan
  name: Mind Scan
  type: dhPower
  icon: brain-stem
  system:
    description: <p>With a touch, which may take a Weapon Skill test, the psyker digs one layer deeper for each round that they win a contest of Willpower, up to five. The first loss ends it. Working covertly is at −10, and leaves the subject merely uneasy.</p>
    discipline: telepathy
    threshold: 23
    focusTime: extendedAction
    aimedAt: foe
    byTouch: true
    consequences:
      - do: choose
        text: How is it done?
        options:
          - name: Openly
            then:
              - do: targets
                limit: 1
                then:
                  - do: opposed
                    casterStat: willpower
                    stat: willpower
                    tags: [mindPowers]
                    win:
                      - &surface
                        do: whisper
                        then:
                          - { do: describe, facts: [health, wounds, insanity] }
                          - { do: gm, text: "Who they are, and their temper." }
                      - do: effect
                        duration: 4
                        repeat:
                          - do: opposed
                            casterStat: willpower
                            stat: willpower
                            tags: [mindPowers]
                            win: &deeper
                              - do: whisper
                                then:
                                  - do: when
                                    amount: "@rounds"
                                    atMost: 1
                                    then:
                                      - { do: describe, facts: [corruption] }
                                      - { do: gm, text: What they are thinking now. }
                                  - do: when
                                    amount: "@rounds"
                                    atLeast: 2
                                    atMost: 2
                                    then: [{ do: gm, text: "The last 12 hours, and any passwords." }]
                                  - do: when
                                    amount: "@rounds"
                                    atLeast: 3
                                    atMost: 3
                                    then: [{ do: gm, text: "Their aims, associates and codes." }]
                                  - do: when
                                    amount: "@rounds"
                                    atLeast: 4
                                    then: [{ do: gm, text: Anything else that they know. }]
                            lose: [{ do: end }]
          - name: Covertly
            then:
              - do: targets
                limit: 1
                then:
                  - do: opposed
                    casterStat: willpower
                    casterModifier: -10
                    stat: willpower
                    tags: [mindPowers]
                    win:
                      - *surface
                      - do: effect
                        duration: 4
                        repeat:
                          - do: opposed
                            casterStat: willpower
                            casterModifier: -10
                            stat: willpower
                            tags: [mindPowers]
                            win: *deeper
                            lose: [{ do: end }]

- id: projection
  name: Projection
  type: dhPower
  icon: ghost-ally
  system:
    description: <p>The psyker’s body lies senseless while their spirit visits anyone they know well in this star system. An unwilling host forces a contest of Willpower, and a loss sends the spirit home. Psykers and warp creatures can attack it.</p>
    discipline: telepathy
    threshold: 21
    focusTime: fullAction
    aimedAt: foe
    beneficial: true
    sustainable: true
    consequences:
      - { do: effect, lasts: sustained, statuses: [unconscious] }
      - do: choose
        text: Is the contact willing?
        options:
          - name: Willing
          - name: Unwilling
            then:
              - do: targets
                limit: 1
                then:
                  - do: opposed
                    casterStat: willpower
                    stat: willpower
                    tags: [mindPowers]
                    win:
                      - { do: tell, text: Contact is made. }
                    lose: [{ do: drop }]

- id: psychic-shriek
  name: Psychic Shriek
  type: dhPower
  icon: sonic-screech
  system:
    description: <p>A silent scream strikes whichever minds in range the psyker chooses. Each tests Willpower, or takes as much Fatigue as the psyker’s Willpower Bonus.</p>
    discipline: telepathy
    threshold: 18
    focusTime: halfAction
    aimedAt: surroundings
    range: 10 + 10 * @overbleed
    overbleed: { step: 10, text: "10 m more range" }
    consequences:
      - do: area
        radius: "@range"
        who: enemies
        then:
          - do: test
            stat: willpower
            tags: [mindPowers]
            fail:
              - { do: counter, counter: fatigue, amount: "@wb" }

- id: see-me-not
  name: See Me Not
  type: dhPower
  icon: sight-disabled
  system:
    description: <p>As many onlookers as Willpower Bonus test Willpower, or cannot notice the psyker, only what the psyker’s deeds leave behind. Minds with Intelligence 10 or less are immune.</p>
    discipline: telepathy
    threshold: 14
    focusTime: halfAction
    aimedAt: foe
    range: 20
    sustainable: true
    overbleed:
      step: 5
      text: one more target, or −10 to the first target’s test
      options:
        - { name: more, text: one more target }
        - { name: harder, text: "−10 to the first target’s test" }
      totals:
        - { amount: "@wb + @more", text: "Up to # targets" }
        - { amount: "10 * @harder", text: "−# to the first target’s test" }
    consequences:
      - do: targets
        limit: "@wb + @more"
        then:
          - do: when
            amount: "@their.intelligence"
            atLeast: 11
            then:
              - do: test
                stat: willpower
                modifier: "-10 * @harder * max(0, 2 - @nth)"
                tags: [mindPowers]
                fail:
                  - { do: effect, lasts: sustained, name: Cannot perceive the psyker }
            otherwise:
              - { do: tell, text: Too simple a mind to deceive. }

- id: telepathy
  name: Telepathy
  type: dhPower
  icon: telepathy
  system:
    description: <p>The psyker speaks without sound, to chosen minds or to all in range.</p>
    discipline: telepathy
    threshold: 11
    focusTime: freeAction
    aimedAt: friend
    range: 1000 * @wb
    beneficial: true
    sustainable: true
    consequences:
      - { do: tell, text: Heard out to this many metres, amount: "@range" }

- id: terrify
  name: Terrify
  type: dhPower
  icon: screaming
  system:
    description: <p>As many victims as Willpower Bonus meet their worst dread. Each tests Willpower, or draws on the Shock table.</p>
    discipline: telepathy
    threshold: 13
    focusTime: halfAction
    aimedAt: foe
    range: 8
    overbleed:
      step: 5
      text: "+10 to the Shock roll"
      totals: [{ amount: "10 * @overbleed", text: "+# to the Shock roll" }]
    consequences:
      - do: targets
        limit: "@wb"
        then:
          - do: test
            stat: willpower
            tags: [mindPowers]
            fail:
              - { do: draw, table: shock, modifier: 10 * @overbleed }
