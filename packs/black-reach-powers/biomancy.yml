- id: iron-sinew
  name: Iron Sinew
  type: blackReachPower
  icon: muscle-up
  system:
    house: true
    discipline: Biomancy
    primarisPower: "@black-reach-powers/bio-lightning"
    range: 6
    leavesMarker: true
    description: <p>The unit that holds the marker has +1 Defence.</p>
    consequences:
      - do: targets
        limit: 1
        orCaster: true
        then: [{ do: effect, lasts: sustained, statuses: [powerMarker], modifiers: [{ stat: defence, value: 1 }] }]

- id: knit-flesh
  name: Knit Flesh
  type: blackReachPower
  icon: healing
  system:
    house: true
    discipline: Biomancy
    primarisPower: "@black-reach-powers/bio-lightning"
    markerCost: 2
    range: 3
    maximumUses: 2
    targetSide: allies
    description: <p>The caster or a friend regains a wound.</p>
    consequences:
      - do: targets
        limit: 1
        orCaster: true
        then: [{ do: heal, amount: 1 }]

- id: bio-lightning
  name: Bio-Lightning
  type: blackReachPower
  icon: lightning-helix
  system:
    house: true
    discipline: Biomancy
    primaris: true
    range: 9
    description: <p>The caster’s own life leaps at one unit as an attack at +2.</p>
    consequences:
      - do: targets
        limit: 1
        then: [{ do: psychicAttack, modifier: 2 }]
