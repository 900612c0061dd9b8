- id: disorder
  name: Disorder
  icon: brain
  description: Draw at 40, 60 and 80 Insanity. Each result stays as a trait, and a repeat is rolled again.
  formula: 1d10
  role: disorder
  house: true
  rows:
    - id: phobia
      range: [1, 1]
      name: Phobia
      icon: terror
      description: One thing, agreed with the GM, is a terror. Resist on meeting it, or be shaken for the encounter.
      link: dark-heresy-skills/phobia
    - id: compulsion
      range: [2, 2]
      name: Compulsion
      icon: cycle
      description: A small ritual must be done, and done right. Resist when there is no time for it, or have one Half Action a turn for 1d5 rounds.
      link: dark-heresy-skills/compulsion
    - id: persecution
      range: [3, 3]
      name: Persecution
      icon: suspicious
      description: Everyone is in on it. Resist when asked to trust someone, or have −20 to Fellowship tests for the encounter.
      link: dark-heresy-skills/persecution
    - id: voices
      range: [4, 4]
      name: Voices
      icon: screaming
      description: They comment on everything. Resist in silence or solitude, or have −20 to Perception tests for the encounter.
      link: dark-heresy-skills/voices
    - id: flashbacks
      range: [5, 5]
      name: Flashbacks
      icon: backward-time
      description: The worst day keeps coming back. Resist at a reminder of it, or take no actions for a round.
      link: dark-heresy-skills/flashbacks
    - id: sleeplessness
      range: [6, 6]
      name: Sleeplessness
      icon: night-sleep
      description: Closing the eyes is not safe. Resist on the night after a bad day, or gain 1 Fatigue.
      link: dark-heresy-skills/sleeplessness
    - id: black-moods
      range: [7, 7]
      name: Black Moods
      icon: despair
      description: Nothing seems worth the effort. Resist after a defeat, or have −10 to tests outside combat for 1d10 hours.
      link: dark-heresy-skills/black-moods
    - id: rages
      range: [8, 8]
      name: Rages
      icon: enrage
      description: The temper has no floor. Resist when mocked or struck, or be frenzied for 1d5 rounds.
      link: dark-heresy-skills/rages
    - id: delusion
      range: [9, 9]
      name: Delusion
      icon: duality-mask
      description: One false belief is past all argument. Resist when the facts deny it, or have −20 to Intelligence tests for the encounter.
      link: dark-heresy-skills/delusion
    - id: light-fingers
      range: [10, 10]
      name: Light Fingers
      icon: snatch
      description: Small things ask to be taken. Resist when one lies unwatched, or pocket it.
      link: dark-heresy-skills/light-fingers
