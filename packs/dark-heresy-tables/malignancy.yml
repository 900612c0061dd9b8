- id: malignancy
  name: Malignancy
  icon: tentacle-heart
  description: Draw for a failed Malignancy test. Each result stays as a trait, and a repeat is rolled again.
  formula: 1d100
  role: malignancy
  rows:
    - id: unsteady-limbs
      range: [1, 10]
      name: Unsteady Limbs
      icon: leg
      description: A tremor settles in the joints. 1d10 Agility is gone for good.
      consequences:
        - { do: weaken, characteristic: agility }
    - id: sour-presence
      range: [11, 15]
      name: Sour Presence
      icon: fly
      description: People edge away without knowing why. 1d10 Fellowship is gone for good.
      consequences:
        - { do: weaken, characteristic: fellowship }
    - id: luck-turned
      range: [16, 20]
      name: Luck Turned
      icon: dice-fire
      description: A spent Fate point buys nothing on 7 or more on 1d10.
      link: dark-heresy-skills/luck-turned
    - id: weeping-sores
      range: [21, 22]
      name: Weeping Sores
      icon: bleeding-wound
      description: "The skin never quite heals: −20 to Charm."
      link: dark-heresy-skills/weeping-sores
    - id: cave-eyes
      range: [23, 25]
      name: Cave Eyes
      icon: sun
      description: "Bright light hurts: −10 to all tests in it. Trigger this on entering the light, and end the effect on leaving."
      link: dark-heresy-skills/cave-eyes
    - id: clouded-wits
      range: [26, 30]
      name: Clouded Wits
      icon: brain
      description: Thoughts wander off to dark places. 1d10 Intelligence is gone for good.
      consequences:
        - { do: weaken, characteristic: intelligence }
    - id: telltale-flaw
      range: [31, 33]
      name: Telltale Flaw
      icon: evil-hand
      description: Some small part of the body is no longer quite human. Hiding it from a close look takes a Disguise test.
      link: dark-heresy-skills/telltale-flaw
    - id: dark-fixation
      range: [34, 45]
      name: Dark Fixation
      icon: magnifying-glass
      description: One object, person or habit crowds out all else. Passing it by takes a Willpower test.
      link: dark-heresy-skills/dark-fixation
    - id: black-spite
      range: [46, 50]
      name: Black Spite
      icon: angry-eyes
      description: One kind of people is now beyond bearing. Helping them or staying civil takes a Willpower test.
      link: dark-heresy-skills/black-spite
    - id: turned-stomach
      range: [51, 55]
      name: Turned Stomach
      icon: vomiting
      description: Something harmless, such as incense or hymns, now sickens. Near it, a failed Toughness test gives −10 to all tests for the encounter.
      link: dark-heresy-skills/turned-stomach
    - id: grey-wasting
      range: [56, 60]
      name: Grey Wasting
      icon: ribcage
      description: Flesh melts from the bone. 1d10 Strength is gone for good.
      consequences:
        - { do: weaken, characteristic: strength }
    - id: foul-dreams
      range: [61, 63]
      name: Foul Dreams
      icon: night-sleep
      description: Something waits on the far side of sleep. On waking, a failed Willpower test gives 1 Fatigue.
      link: dark-heresy-skills/foul-dreams
    - id: black-cough
      range: [64, 70]
      name: Black Cough
      icon: lungs
      description: Something has taken root in the chest. 1d10 Toughness is gone for good.
      consequences:
        - { do: weaken, characteristic: toughness }
    - id: wary-of-strangers
      range: [71, 75]
      name: Wary of Strangers
      icon: suspicious
      description: "Every new face hides a knife: −10 to Fellowship tests with strangers. Choose that circumstance for the test."
      link: dark-heresy-skills/wary-of-strangers
    - id: dimmed-senses
      range: [76, 80]
      name: Dimmed Senses
      icon: sight-disabled
      description: The world comes through a dirty veil. 1d10 Perception is gone for good.
      consequences:
        - { do: weaken, characteristic: perception }
    - id: nothing-refreshes
      range: [81, 83]
      name: Nothing Refreshes
      icon: tired-eye
      description: Food and drink have lost their savour. The penalty for Fatigue is doubled.
      link: dark-heresy-skills/nothing-refreshes
    - id: no-quarter
      range: [84, 90]
      name: No Quarter
      icon: bloody-sword
      description: Pain calls for payment. Once wounded, sparing a foe takes a Willpower test.
      link: dark-heresy-skills/no-quarter
    - id: missing-hours
      range: [91, 93]
      name: Missing Hours
      icon: sands-of-time
      description: Stretches of time go missing. When the GM calls for it, a failed Willpower test loses another.
      link: dark-heresy-skills/missing-hours
    - id: vile-craving
      range: [94, 100]
      name: Vile Craving
      icon: poison-bottle
      description: The body demands something strange. After a day without it, a failed Willpower test gives 1 Fatigue.
      link: dark-heresy-skills/vile-craving
