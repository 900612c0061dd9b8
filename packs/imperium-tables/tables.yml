- id: perils-of-the-warp
  name: Perils of the Warp
  icon: evil-eyes
  role: warpEntities
  house: true
  formula: 1d100
  description: <p>A house table. It is read by the margin by which the test against the entity failed.</p>
  rows:
    - id: cold-fingers
      range: [1, 10]
      name: Cold Fingers
      icon: frozen-orb
      description: <p>Something brushes the psyker’s soul and is gone.</p>
      consequences:
        - { do: effect, statuses: [stunned], duration: 1d3 }
    - id: leeched
      range: [11, 20]
      name: Leeched
      icon: life-tap
      description: <p>The entity feeds before it is shaken off.</p>
      consequences:
        - { do: effect, statuses: [stunned], duration: 1 }
        - { do: counter, counter: lostWillpower, amount: 1d10 }
    - id: whispers
      range: [21, 30]
      name: Whispers
      icon: screaming
      description: <p>It says things that cannot be unheard.</p>
      consequences:
        - { do: effect, statuses: [stunned], duration: 1 }
        - { do: counter, counter: insanity, amount: 1d3 }
        - { do: effect, lasts: hours, modifiers: [{ stat: psychicTests, value: -10 }] }
    - id: raked
      range: [31, 40]
      name: Raked
      icon: claw-slashes
      description: <p>Claw marks open beneath unbroken clothes.</p>
      consequences:
        - { do: effect, statuses: [stunned], duration: 1 }
        - { do: damage, amount: 1d10, ignoresArmour: true, ignoresToughness: true }
    - id: dragged-under
      range: [41, 50]
      name: Dragged Under
      icon: shadow-grasp
      description: <p>The psyker’s mind is pulled from the body and must struggle back.</p>
      consequences:
        - { do: effect, statuses: [unconscious], lasts: minutes, duration: 1d10 }
        - { do: counter, counter: lostWillpower, amount: 2d10 }
    - id: breach
      range: [51, 60]
      name: Breach
      icon: vortex
      description: <p>For a heartbeat the veil tears, and all within 10 m see what lies behind it.</p>
      consequences:
        - { do: effect, statuses: [stunned], duration: 1d10 }
        - {
            do: area,
            radius: 10,
            then: [{ do: test, stat: nerve, fail: [{ do: counter, counter: insanity, amount: 1d3 }] }],
          }
    - id: marked
      range: [61, 70]
      name: Marked
      icon: tentacle-strike
      description: <p>The entity leaves some of itself behind.</p>
      consequences:
        - { do: effect, statuses: [unconscious], lasts: hours, duration: 1d10 }
        - { do: draw, table: chaosAttributes }
    - id: ridden
      range: [71, 85]
      name: Ridden
      icon: ghost
      description: <p>The entity wears the psyker for a time, and the GM plays it.</p>
      consequences:
        - { do: effect, statuses: [possessed], lasts: minutes, duration: 1d10 }
        - { do: counter, counter: insanity, amount: 1d10 }
    - id: taken
      range: [86, 100]
      name: Taken
      icon: daemon-skull
      description: <p>The entity has a body now, and will not give it up.</p>
      consequences:
        - { do: effect, statuses: [possessed], lasts: untilEnded }
        - { do: gm, text: What does the entity do? Can it be driven out? }

- id: chaos-attributes
  name: Chaos Attributes
  icon: tentacles-skull
  role: chaosAttributes
  house: true
  formula: 1d12
  description: <p>A house table. The result is recorded on the character by name.</p>
  rows:
    - id: horns
      range: [1, 1]
      name: Horns
      icon: bull-horns
      description: <p>Bone curls from the brow.</p>
    - id: scaled-hide
      range: [2, 2]
      name: Scaled Hide
      icon: scales
      description: <p>The skin hardens into plates.</p>
    - id: fangs
      range: [3, 3]
      name: Fangs
      icon: fangs
      description: <p>The teeth no longer fit the mouth.</p>
    - id: barbed-tail
      range: [4, 4]
      name: Barbed Tail
      icon: spiked-tail
      description: <p>It twitches with a will of its own.</p>
    - id: cloven-hooves
      range: [5, 5]
      name: Cloven Hooves
      icon: hoof
      description: <p>No boot will fit again.</p>
    - id: stunted-wings
      range: [6, 6]
      name: Stunted Wings
      icon: feathered-wing
      description: <p>Too small for flight and too large to hide.</p>
    - id: eyestalk
      range: [7, 7]
      name: Eyestalk
      icon: eyestalk
      description: <p>A new eye rises, and never sleeps.</p>
    - id: pincer
      range: [8, 8]
      name: Pincer
      icon: crab-claw
      description: <p>One hand fuses into a claw.</p>
    - id: second-mouth
      range: [9, 9]
      name: Second Mouth
      icon: sharp-lips
      description: <p>It mutters at night.</p>
    - id: weeping-slime
      range: [10, 10]
      name: Weeping Slime
      icon: slime
      description: <p>Whatever is touched stays wet.</p>
    - id: grave-stench
      range: [11, 11]
      name: Grave Stench
      icon: poison-gas
      description: <p>Animals will not come near.</p>
    - id: serpent-tongue
      range: [12, 12]
      name: Serpent Tongue
      icon: snake-tongue
      description: <p>Every word ends in a hiss.</p>
