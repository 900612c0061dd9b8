- id: feral-world
  name: Feral World
  type: dhHomeWorld
  icon: forest
  system:
    description: <p>Raised where the Imperium is a rumour and the weak die young.</p>
    adjustments: { strength: 5, toughness: 5, willpower: -5, fellowship: -5 }
    woundsRoll: 1d5 + 9
    fateRoll: [{ rollUpTo: 4, fate: 1 }, { rollUpTo: 8, fate: 2 }, { rollUpTo: 10, fate: 2 }]
    houseKit: true
    startingItems:
      - "@dark-heresy-skills/speak-language-low-gothic"
      - "@dark-heresy-skills/survival"

- id: hive-world
  name: Hive World
  type: dhHomeWorld
  icon: modern-city
  system:
    description: <p>One of billions in a city with no sky, quick to talk and slow to trust.</p>
    adjustments: { toughness: -5, fellowship: 5 }
    woundsRoll: 1d5 + 8
    fateRoll: [{ rollUpTo: 4, fate: 1 }, { rollUpTo: 8, fate: 2 }, { rollUpTo: 10, fate: 3 }]
    houseKit: true
    startingItems:
      - "@dark-heresy-skills/speak-language-low-gothic"
      - "@dark-heresy-skills/barter"

- id: imperial-world
  name: Imperial World
  type: dhHomeWorld
  icon: greek-temple
  system:
    description: <p>Brought up on tithes and sermons, and sure of the Emperor.</p>
    adjustments: { willpower: 3 }
    woundsRoll: 1d5 + 8
    fateRoll: [{ rollUpTo: 4, fate: 2 }, { rollUpTo: 8, fate: 2 }, { rollUpTo: 10, fate: 3 }]
    houseKit: true
    startingItems:
      - "@dark-heresy-skills/speak-language-low-gothic"
      - "@dark-heresy-skills/common-lore-imperium"

- id: void-born
  name: Void Born
  type: dhHomeWorld
  icon: ringed-planet
  system:
    description: <p>Born aboard ship, frail from thin gravity and uncannily lucky.</p>
    adjustments: { strength: -5, willpower: 5 }
    woundsRoll: 1d5 + 6
    fateRoll: [{ rollUpTo: 4, fate: 2 }, { rollUpTo: 8, fate: 3 }, { rollUpTo: 10, fate: 3 }]
    houseKit: true
    startingItems:
      - "@dark-heresy-skills/speak-language-low-gothic"
      - "@dark-heresy-skills/navigation-stellar"
      - "@dark-heresy-careers/void-luck"

- id: void-luck
  name: Void Luck
  type: dhTrait
  icon: clover
  system:
    description: <p>After spending a Fate point, roll 1d10. On a 9 the point is kept.</p>
    category: homeWorldTrait
    modifiers: [{ stat: fateKept, value: 1 }]
