- id: crushing-grip
  name: Crushing Grip
  type: blackReachPower
  icon: punch-blast
  system:
    house: true
    discipline: Telekinesis
    primarisPower: "@black-reach-powers/battering-wave"
    markerCost: 2
    range: 9
    description: <p>An unseen fist closes on one unit as an attack at +4.</p>
    consequences:
      - do: targets
        limit: 1
        then: [{ do: psychicAttack, modifier: 4 }]

- id: force-canopy
  name: Force Canopy
  type: blackReachPower
  icon: energy-shield
  system:
    house: true
    discipline: Telekinesis
    primarisPower: "@black-reach-powers/battering-wave"
    markerCost: 2
    maximumUses: 1
    description: <p>While the marker is in play, the caster and friends within 3″ have +1 Defence.</p>
    consequences:
      - { do: effect, lasts: sustained, radius: 3, covers: allies, modifiers: [{ stat: defence, value: 1 }] }

- id: battering-wave
  name: Battering Wave
  type: blackReachPower
  icon: wave-strike
  system:
    house: true
    discipline: Telekinesis
    primaris: true
    range: 12
    description: <p>One unit must pass a Nerve test or take a Suppressed marker.</p>
    consequences:
      - do: targets
        limit: 1
        then: [{ do: test, stat: nerve, fail: [{ do: counter, counter: suppressed, amount: 1 }] }]
