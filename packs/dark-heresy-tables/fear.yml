- id: fear
  name: Fear
  icon: terror
  description: Draw for a failed Fear test, adding 10 for each degree of failure.
  formula: 1d100
  role: fear
  house: true
  rows:
    - id: flinch
      range: [1, 30]
      name: Flinch
      icon: surprised
      description: "Nerve falters for a moment: −10 to all tests for one round."
      consequences:
        - { do: effect, statuses: [shaken] }
    - id: cold-sweat
      range: [31, 60]
      name: Cold Sweat
      icon: despair
      description: "Hands will not keep still: −10 to all tests for 1d5 rounds."
      consequences:
        - { do: effect, statuses: [shaken], duration: 1d5 }
    - id: nerve-breaks
      range: [61, 100]
      name: Nerve Breaks
      icon: terror
      description: It is too much to bear. Draw on the Shock table.
      link: dark-heresy-tables/shock
