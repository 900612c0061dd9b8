- id: luck-turned
  name: Luck Turned
  type: dhTrait
  icon: dice-fire
  system:
    description: <p>A spent Fate point buys nothing on 7 or more on 1d10.</p>
    category: malignancy
    modifiers: [{ stat: fateWasted, value: 4 }]

- id: weeping-sores
  name: Weeping Sores
  type: dhTrait
  icon: bleeding-wound
  system:
    description: "<p>The skin never quite heals: −20 to Charm.</p>"
    category: malignancy
    modifiers: [{ stat: charm, value: -20 }]

- id: cave-eyes
  name: Cave Eyes
  type: dhTrait
  icon: sun
  system:
    description: "<p>Bright light hurts: −10 to all tests in it. Trigger this on entering the light, and end the effect on leaving.</p>"
    category: malignancy
    onUse:
      - { do: effect, name: Dazzled, lasts: untilEnded, dismissible: true, modifiers: [{ stat: allTests, value: -10 }] }

- id: telltale-flaw
  name: Telltale Flaw
  type: dhTrait
  icon: evil-hand
  system:
    description: <p>Some small part of the body is no longer quite human. Hiding it from a close look takes a Disguise test.</p>
    category: malignancy
    house: true
    onUse:
      - do: test
        stat: disguise
        fail:
          - { do: tell, text: "The flaw is noticed." }

- id: dark-fixation
  name: Dark Fixation
  type: dhTrait
  icon: magnifying-glass
  system:
    description: <p>One object, person or habit crowds out all else. Passing it by takes a Willpower test.</p>
    category: malignancy
    house: true
    onUse:
      - do: test
        stat: willpower
        fail:
          - { do: tell, text: "Drops everything to pursue the fixation." }

- id: black-spite
  name: Black Spite
  type: dhTrait
  icon: angry-eyes
  system:
    description: <p>One kind of people is now beyond bearing. Helping them or staying civil takes a Willpower test.</p>
    category: malignancy
    house: true
    onUse:
      - do: test
        stat: willpower
        fail:
          - { do: tell, text: "The hatred shows, in word or deed." }

- id: turned-stomach
  name: Turned Stomach
  type: dhTrait
  icon: vomiting
  system:
    description: <p>Something harmless, such as incense or hymns, now sickens. Near it, a failed Toughness test gives −10 to all tests for the encounter.</p>
    category: malignancy
    onUse:
      - do: test
        stat: toughness
        fail:
          - { do: effect, lasts: encounter, modifiers: [{ stat: allTests, value: -10 }] }

- id: foul-dreams
  name: Foul Dreams
  type: dhTrait
  icon: night-sleep
  system:
    description: <p>Something waits on the far side of sleep. On waking, a failed Willpower test gives 1 Fatigue.</p>
    category: malignancy
    house: true
    onUse:
      - do: test
        stat: willpower
        fail:
          - { do: counter, counter: fatigue, amount: 1 }

- id: wary-of-strangers
  name: Wary of Strangers
  type: dhTrait
  icon: suspicious
  system:
    description: "<p>Every new face hides a knife: −10 to Fellowship tests with strangers. Choose that circumstance for the test.</p>"
    category: malignancy
    modifiers: [{ stat: withStrangers, value: -10 }]

- id: nothing-refreshes
  name: Nothing Refreshes
  type: dhTrait
  icon: tired-eye
  system:
    description: <p>Food and drink have lost their savour. The penalty for Fatigue is doubled.</p>
    category: malignancy
    modifiers: [{ stat: fatiguePenalty, value: 2, mode: times }]

- id: no-quarter
  name: No Quarter
  type: dhTrait
  icon: bloody-sword
  system:
    description: <p>Pain calls for payment. Once wounded, sparing a foe takes a Willpower test.</p>
    category: malignancy
    onUse:
      - do: when
        amount: "@woundsLost"
        then: [{ do: test, stat: willpower, fail: [{ do: tell, text: "Cannot let the foe live." }] }]
        otherwise: [{ do: tell, text: "Is unhurt, and free to show mercy." }]

- id: missing-hours
  name: Missing Hours
  type: dhTrait
  icon: sands-of-time
  system:
    description: <p>Stretches of time go missing. When the GM calls for it, a failed Willpower test loses another.</p>
    category: malignancy
    house: true
    onUse:
      - do: test
        stat: willpower
        fail:
          - { do: gm, text: What happened in the time that was lost. }

- id: vile-craving
  name: Vile Craving
  type: dhTrait
  icon: poison-bottle
  system:
    description: <p>The body demands something strange. After a day without it, a failed Willpower test gives 1 Fatigue.</p>
    category: malignancy
    house: true
    onUse:
      - do: test
        stat: willpower
        fail:
          - { do: counter, counter: fatigue, amount: 1 }
