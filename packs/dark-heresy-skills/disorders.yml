- id: phobia
  name: Phobia
  type: dhTrait
  icon: terror
  system:
    description: <p>One thing, agreed with the GM, is a terror. Resist on meeting it, or be shaken for the encounter.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: effect, statuses: [shaken], lasts: encounter }

- id: compulsion
  name: Compulsion
  type: dhTrait
  icon: cycle
  system:
    description: <p>A small ritual must be done, and done right. Resist when there is no time for it, or have one Half Action a turn for 1d5 rounds.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: effect, duration: 1d5, modifiers: [{ stat: halfActionsOnly, value: 1 }] }

- id: persecution
  name: Persecution
  type: dhTrait
  icon: suspicious
  system:
    description: <p>Everyone is in on it. Resist when asked to trust someone, or have −20 to Fellowship tests for the encounter.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: effect, lasts: encounter, modifiers: [{ stat: fellowshipTests, value: -20 }] }

- id: voices
  name: Voices
  type: dhTrait
  icon: screaming
  system:
    description: <p>They comment on everything. Resist in silence or solitude, or have −20 to Perception tests for the encounter.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: effect, lasts: encounter, modifiers: [{ stat: perceptionTests, value: -20 }] }

- id: flashbacks
  name: Flashbacks
  type: dhTrait
  icon: backward-time
  system:
    description: <p>The worst day keeps coming back. Resist at a reminder of it, or take no actions for a round.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: effect, statuses: [frozen] }

- id: sleeplessness
  name: Sleeplessness
  type: dhTrait
  icon: night-sleep
  system:
    description: <p>Closing the eyes is not safe. Resist on the night after a bad day, or gain 1 Fatigue.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: counter, counter: fatigue, amount: 1 }

- id: black-moods
  name: Black Moods
  type: dhTrait
  icon: despair
  system:
    description: <p>Nothing seems worth the effort. Resist after a defeat, or have −10 to tests outside combat for 1d10 hours.</p>
    category: disorder
    house: true
    whenUnresisted:
      - do: effect
        lasts: hours
        duration: 1d10
        modifiers: [{ stat: nonCombatTests, value: -10 }]

- id: rages
  name: Rages
  type: dhTrait
  icon: enrage
  system:
    description: <p>The temper has no floor. Resist when mocked or struck, or be frenzied for 1d5 rounds.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: effect, statuses: [frenzied], duration: 1d5 }

- id: delusion
  name: Delusion
  type: dhTrait
  icon: duality-mask
  system:
    description: <p>One false belief is past all argument. Resist when the facts deny it, or have −20 to Intelligence tests for the encounter.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: effect, lasts: encounter, modifiers: [{ stat: intelligenceTests, value: -20 }] }

- id: light-fingers
  name: Light Fingers
  type: dhTrait
  icon: snatch
  system:
    description: <p>Small things ask to be taken. Resist when one lies unwatched, or pocket it.</p>
    category: disorder
    house: true
    whenUnresisted:
      - { do: tell, text: "Takes it, whatever the risk." }
