- id: guided-aim
  name: Guided Aim
  type: blackReachPower
  icon: targeting
  system:
    house: true
    discipline: Divination
    primarisPower: "@black-reach-powers/calm-foretold"
    range: 6
    leavesMarker: true
    description: <p>The unit that holds the marker has +1 Combat.</p>
    consequences:
      - do: targets
        limit: 1
        orCaster: true
        then: [{ do: effect, lasts: sustained, statuses: [powerMarker], modifiers: [{ stat: combatValue, value: 1 }] }]

- id: ill-omen
  name: Ill Omen
  type: blackReachPower
  icon: crystal-ball
  system:
    house: true
    discipline: Divination
    primarisPower: "@black-reach-powers/calm-foretold"
    markerCost: 2
    range: 12
    maximumUses: 2
    description: <p>A unit that holds one of the markers has −1 Defence.</p>
    consequences:
      - do: targets
        limit: 1
        then: [{ do: effect, lasts: sustained, statuses: [powerMarker], modifiers: [{ stat: defence, value: -1 }] }]

- id: calm-foretold
  name: Calm Foretold
  type: blackReachPower
  icon: all-seeing-eye
  system:
    house: true
    discipline: Divination
    primaris: true
    range: 9
    targetSide: others
    description: <p>Another unit is shown that it will live, and sheds a Suppressed marker.</p>
    consequences:
      - do: targets
        limit: 1
        then: [{ do: counter, counter: suppressed, amount: -1 }]
