- id: carmine-assassin
  name: Carmine Assassin
  type: advancedPsychicPower
  icon: bleeding-heart
  system:
    pointCost: 6
    range: 18
    description: <p>One model must pass a Toughness test or die, however many Wounds it has. A vehicle is unaffected.</p>
    consequences:
      - do: targets
        limit: 1
        then:
          - do: when
            trait: vehicle
            otherwise: [{ do: test, stat: toughness, fail: [{ do: slay }] }]

- id: scan
  name: Scan
  type: advancedPsychicPower
  icon: radar-sweep
  system:
    pointCost: 1
    staysFor: remainsInPlay
    description: <p>No enemy can stay hidden within 36″ of the psyker.</p>
    consequences:
      - { do: effect, lasts: sustained, radius: 36, covers: enemies, statuses: [revealed] }
      - { do: gm, text: Show any hidden enemy tokens within 36″. }

- id: lightning-arc
  name: Lightning Arc
  type: advancedPsychicPower
  icon: lightning-arc
  system:
    pointCost: 2
    range: 24
    description: <p>One shot at Strength 5 and AP 3, aimed with the psyker’s Ballistic Skill. It counts as an assault weapon.</p>
    consequences:
      - { do: targets, limit: 1, then: [{ do: hits, rollToHit: true, strength: 5, ap: 3 }] }

- id: displacement
  name: Displacement
  type: advancedPsychicPower
  icon: teleport
  system:
    pointCost: 3
    range: 18
    targetSide: allies
    description: <p>A friendly unit slips through the warp and reappears up to 3D6″ away.</p>
    consequences:
      - do: targets
        limit: 1
        orCaster: true
        then: [{ do: roll, amount: 3d6, caption: Inches it may be moved }]

- id: assail
  name: Assail
  type: advancedPsychicPower
  icon: push
  system:
    pointCost: 3
    range: 24
    description: <p>An unseen hand drags one model up to 6″, wherever the psyker likes.</p>
    consequences:
      - { do: targets, limit: 1, then: [{ do: roll, amount: 6, caption: Inches it may be moved }] }

- id: hellfire
  name: Hellfire
  type: advancedPsychicPower
  icon: fire-ring
  system:
    pointCost: 2
    range: 24
    description: >-
      <p>A blast at Strength 4 and AP 5. Place the marker, or target each unit under it. House rule: it is 3″
      across, it covers D3 models of a unit, and the psyker rolls to hit each.</p>
    consequences:
      - do: area
        around: point
        radius: 1.5
        then: [{ do: hits, count: "min(1d3, @their.models)", rollToHit: true, strength: 4, ap: 5 }]

- id: storm-of-wrath
  name: Storm of Wrath
  type: advancedPsychicPower
  icon: lightning-storm
  system:
    pointCost: 5
    staysFor: restOfTurn
    description: >-
      <p>A gale rages for 12″ around the psyker. Enemies caught in it cannot move unless they pass a Leadership test,
      and friends inside it have a 5+ cover save.</p>
    consequences:
      - do: effect
        lasts: sustained
        radius: 12
        covers: allies
        modifiers: [{ stat: coverSave, mode: set, value: 5 }]
      - do: area
        radius: 12
        who: enemies
        then:
          - { do: test, stat: leadership, fail: [{ do: effect, lasts: sustained, statuses: [halted] }] }

- id: aura-of-fortitude
  name: Aura of Fortitude
  type: advancedPsychicPower
  icon: aura
  system:
    pointCost: 4
    staysFor: restOfTurn
    description: <p>The psyker and all friends within 9″ have Leadership 10.</p>
    consequences:
      - do: effect
        lasts: sustained
        radius: 9
        covers: allies
        modifiers: [{ stat: leadership, mode: set, value: 10 }]

- id: purge-psyker
  name: Purge Psyker
  type: advancedPsychicPower
  icon: brain-leak
  system:
    pointCost: 4
    range: 24
    description: <p>Another psyker must pass a Leadership test or lose a wound, with no save. Other minds feel nothing.</p>
    consequences:
      - do: targets
        limit: 1
        then:
          - do: when
            trait: psyker
            then: [{ do: test, stat: leadership, fail: [{ do: damage, amount: 1 }] }]
