- id: perils
  name: Perils of the Warp
  icon: vortex
  role: perils
  house: true
  formula: 2d6
  description: >-
    <p>A house table, because the source’s is lost. A protected psyker rolls one D6, and so always survives.</p>
  rows:
    - id: cold-whisper
      range: [1, 1]
      name: Cold Whisper
      icon: human-ear
      description: >-
        <p>Something speaks the psyker’s name. They lose a Psi-point.</p>
      consequences:
        - { do: counter, counter: psiPoints, amount: -1 }
    - id: leeched
      range: [2, 2]
      name: Leeched
      icon: leeching-worm
      description: >-
        <p>A small hunger fastens on, and takes D3 Psi-points.</p>
      consequences:
        - { do: counter, counter: psiPoints, amount: -1d3 }
    - id: reeling
      range: [3, 3]
      name: Reeling
      icon: knocked-out-stars
      description: >-
        <p>The psyker is stunned until their next turn.</p>
      consequences:
        - { do: effect, lasts: casterTurnStart, statuses: [stunned] }
    - id: bled-dry
      range: [4, 4]
      name: Bled Dry
      icon: energy-arrow
      description: >-
        <p>Power pours away through the breach: D6 Psi-points are lost.</p>
      consequences:
        - { do: counter, counter: psiPoints, amount: -1d6 }
    - id: burst-vessel
      range: [5, 5]
      name: Burst Vessel
      icon: bleeding-eye
      description: >-
        <p>The psyker loses a wound, or is stunned through their next turn if it would be their last.</p>
      consequences:
        - do: when
          amount: "@their.wounds"
          atLeast: 2
          then: [{ do: damage, amount: 1 }]
          otherwise: [{ do: effect, lasts: casterTurnEnd, statuses: [stunned] }]
    - id: scarred
      range: [6, 6]
      name: Scarred
      icon: scar-wound
      description: >-
        <p>The psyker loses D6 Psi-points, and one from their maximum for good.</p>
      consequences:
        - { do: counter, counter: psiPoints, amount: -1d6 }
        - { do: counter, counter: psiMaximum, amount: -1 }
    - id: backlash
      range: [7, 7]
      name: Backlash
      icon: lightning-helix
      description: >-
        <p>The psyker takes a hit at Strength D6, and armour is no help.</p>
      consequences:
        - { do: hits, strength: 1d6, savesAllowed: noArmourSave }
    - id: emptied
      range: [8, 8]
      name: Emptied
      icon: brain-leak
      description: >-
        <p>The psyker is mindless for D3 turns.</p>
      consequences:
        - do: effect
          duration: 1d3
          statuses: [mindless]
          modifiers: [{ stat: weaponSkill, mode: set, value: 1 }]
    - id: discharge
      range: [9, 9]
      name: Discharge
      icon: explosion-rays
      description: >-
        <p>Every unit within 3″ takes a Strength 4 hit, the psyker included.</p>
      consequences:
        - { do: area, radius: 3, then: [{ do: hits, strength: 4 }] }
    - id: gnawed
      range: [10, 10]
      name: Gnawed
      icon: fangs
      description: >-
        <p>A predator feeds. The psyker loses a wound, and D6 from their maximum Psi-points.</p>
      consequences:
        - { do: counter, counter: psiMaximum, amount: -1d6 }
        - { do: damage, amount: 1 }
    - id: taken
      range: [11, 11]
      name: Taken
      icon: puppet
      description: >-
        <p>Something else looks out through the psyker’s eyes. The GM plays them until it is driven out.</p>
      consequences:
        - { do: effect, lasts: untilEnded, statuses: [mindControlled] }
    - id: dragged-under
      range: [12, 12]
      name: Dragged Under
      icon: vortex
      description: >-
        <p>The warp closes over the psyker, who is slain.</p>
      consequences:
        - { do: slay }
