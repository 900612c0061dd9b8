- id: fear
  name: Failed Fear Test
  icon: terror
  description: "Draw for a failed Fear test. Nothing is rolled: the total is 10 for each degree of failure."
  formula: "0"
  role: fear
  rows:
    - id: unnerved
      range: [0, 29]
      name: Unnerved
      icon: surprised
      description: In a fight, this brings Shock. Otherwise it is hard to concentrate, at −10, for as long as the horror is near.
      consequences:
        - do: when
          trait: inCombat
          then: [{ do: draw, table: shock, modifier: 10 * @degrees }]
          otherwise:
            - { do: effect, lasts: encounter, dismissible: true, modifiers: [{ stat: nonCombatTests, value: -10 }] }
    - id: horrified
      range: [30, 100]
      name: Horrified
      icon: terror
      description: In a fight, this brings Shock. Otherwise it costs 1d5 Insanity, and −10 to concentrate for as long as the horror is near.
      consequences:
        - do: when
          trait: inCombat
          then: [{ do: draw, table: shock, modifier: 10 * @degrees }]
          otherwise:
            - { do: effect, lasts: encounter, dismissible: true, modifiers: [{ stat: nonCombatTests, value: -10 }] }
            - { do: counter, counter: insanity, amount: 1d5 }
