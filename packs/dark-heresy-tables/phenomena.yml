- id: phenomena
  name: Psychic Phenomena
  icon: vortex
  description: Draw once for every 9 in a Power Roll, whether or not the power works.
  formula: 1d100
  role: phenomena
  rows:
    - id: dark-foreboding
      range: [1, 2]
      name: Dark Foreboding
      icon: raven
      description: The air barely stirs, yet all who stand close are suddenly sure that, on some distant world, things have gone badly wrong.
    - id: warp-echo
      range: [3, 5]
      name: Warp Echo
      icon: echo-ripples
      description: Every word and footfall comes back doubled for some seconds, walls or no walls.
    - id: ethereal-stench
      range: [6, 8]
      name: Ethereal Stench
      icon: nose-side
      description: A thin odour with no source clings to the psyker. It might be incense; it might be rot.
    - id: mounting-paranoia
      range: [9, 11]
      name: Mounting Paranoia
      icon: suspicious
      description: The psyker’s back prickles briefly, as though someone were taking aim.
    - id: grave-chill
      range: [12, 14]
      name: Grave Chill
      icon: snowflake-2
      description: Breath smokes in a sudden, passing cold, and rime furs each surface out to 3d10 metres.
      consequences:
        - { do: area, radius: 3d10 }
    - id: unnatural-aura
      range: [15, 17]
      name: Unnatural Aura
      icon: wolf-howl
      description: Out to 1d100 metres, beasts shy, whine and refuse to settle.
      consequences:
        - do: area
          radius: 1d100
          only: beast
          then:
            - { do: tell, text: Takes fright and will not settle. }
    - id: memory-worm
      range: [18, 20]
      name: Memory Worm
      icon: brain-leak
      description: Each person who can see the psyker loses one small, unimportant memory.
    - id: spoilage
      range: [21, 23]
      name: Spoilage
      icon: shiny-apple
      description: Rations rot and flasks turn flat for 5d10 metres all round.
      consequences:
        - { do: area, radius: 5d10 }
    - id: haunting-breeze
      range: [24, 26]
      name: Haunting Breeze
      icon: wind-slap
      description: A short-lived gust circles the psyker, scattering dust and papers out to 3d10 metres.
      consequences:
        - { do: area, radius: 3d10 }
    - id: veil-of-darkness
      range: [27, 29]
      name: Veil of Darkness
      icon: night-sky
      description: Until this round is over, those inside 3d10 metres see only midnight.
      consequences:
        - do: area
          radius: 3d10
          then:
            - { do: effect, statuses: [inDarkness], lasts: thisRound }
    - id: distorted-reflection
      range: [30, 32]
      name: Distorted Reflection
      icon: mirror-mirror
      description: Looking glasses crack out to 5d10 metres, and polished metal and still water show things warped.
      consequences:
        - { do: area, radius: 5d10 }
    - id: breath-leech
      range: [33, 35]
      name: Breath Leech
      icon: lungs
      description: Nobody can fill their lungs, the psyker no more than the rest. For one round there is no running or charging.
      consequences:
        - do: area
          then:
            - { do: effect, statuses: [breathless] }
    - id: daemonic-mask
      range: [36, 38]
      name: Daemonic Mask
      icon: devil-mask
      description: Something else looks out of the psyker’s face. It lends Fear 1 until this round ends, and leaves 1 Corruption behind.
      consequences:
        - { do: effect, lasts: thisRound, modifiers: [{ stat: fearRating, value: 1, mode: set }] }
        - { do: counter, counter: corruption, amount: 1 }
    - id: unnatural-decay
      range: [39, 41]
      name: Unnatural Decay
      icon: dead-wood
      description: Out to 3d10 metres, whatever is green blackens and crumbles.
      consequences:
        - { do: area, radius: 3d10 }
    - id: spectral-gale
      range: [42, 44]
      name: Spectral Gale
      icon: whirlwind
      description: A shrieking gale plucks the psyker up by the heels. The psyker and all inside 4d10 metres test Agility at +30 to stay on their feet.
      consequences:
        - do: area
          radius: 4d10
          then:
            - do: test
              stat: agility
              modifier: 30
              fail: [{ do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }]
    - id: bloody-tears
      range: [45, 47]
      name: Bloody Tears
      icon: bleeding-eye
      description: Masonry and timber sweat red for 3d10 metres around, and it runs from the eyes of every portrait and effigy.
      consequences:
        - { do: area, radius: 3d10 }
    - id: the-earth-protests
      range: [48, 50]
      name: The Earth Protests
      icon: earth-crack
      description: The floor bucks. The psyker and all inside 5d10 metres test Agility at +10 to stay on their feet.
      consequences:
        - do: area
          radius: 5d10
          then:
            - do: test
              stat: agility
              modifier: 10
              fail: [{ do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }]
    - id: psy-discharge
      range: [51, 53]
      name: Psy Discharge
      icon: static
      description: Sparks crawl and hair bristles out to 6d10 metres. The charge hoists the psyker 1d5 metres, then lets go.
      consequences:
        - { do: area, radius: 6d10 }
        - { do: fall, height: 1d5 }
    - id: warp-ghosts
      range: [54, 56]
      name: Warp Ghosts
      icon: floating-ghost
      description: Wailing shades wheel past and are gone. All inside 3d10 metres test Willpower, and a failure costs 1 Insanity.
      consequences:
        - do: area
          radius: 3d10
          then:
            - do: test
              stat: willpower
              fail: [{ do: counter, counter: insanity, amount: 1 }]
    - id: falling-upwards
      range: [57, 59]
      name: Falling Upwards
      icon: falling
      description: Weight is forgotten for a heartbeat. The psyker and all else inside 2d10 metres drift 1d10 metres up, and drop.
      consequences:
        - { do: roll, name: lift, amount: 1d10, caption: Height in metres }
        - do: area
          radius: 2d10
          then:
            - { do: fall, height: "@lift" }
    - id: banshee-howl
      range: [60, 62]
      name: Banshee Howl
      icon: screaming
      description: One scream bursts every pane for a kilometre. All who hear it, the psyker too, test Toughness; a failure means 1d10 rounds of deafness.
      consequences:
        - do: area
          radius: 1000
          then:
            - do: test
              stat: toughness
              fail: [{ do: effect, statuses: [deafened], duration: 1d10 }]
    - id: the-furies
      range: [63, 65]
      name: The Furies
      icon: tornado
      description: Something invisible slams the psyker flat and shakes them. Debris flies, and others inside 6d10 metres test Agility to stay on their feet.
      consequences:
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - do: area
          radius: 6d10
          who: others
          then:
            - do: test
              stat: agility
              fail: [{ do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }]
    - id: shadow-of-the-warp
      range: [66, 68]
      name: Shadow of the Warp
      icon: evil-eyes
      description: Reality slips, showing what lies under it. The psyker and all inside 1d100 metres test Willpower, and a failure costs 1d5 Insanity.
      consequences:
        - do: area
          radius: 1d100
          then:
            - do: test
              stat: willpower
              fail: [{ do: counter, counter: insanity, amount: 1d5 }]
    - id: tech-scorn
      range: [69, 71]
      name: Tech Scorn
      icon: cog-lock
      description: Offended mechanisms stutter for 5d10 metres around, and every ranged weapon there jams.
      consequences:
        - do: area
          radius: 5d10
          then:
            - { do: jam }
            - { do: when, trait: machine, then: [{ do: effect, statuses: [stalled], lasts: thisRound }] }
    - id: warp-madness
      range: [72, 74]
      name: Warp Madness
      icon: enrage
      description: Rage spreads outward, sparing only its source. Each other creature inside 2d10 metres is Frenzied for one round and takes 1 Corruption.
      consequences:
        - do: area
          radius: 2d10
          who: others
          then:
            - { do: effect, statuses: [frenzied] }
            - { do: counter, counter: corruption, amount: 1 }
    - id: perils-of-the-warp
      range: [75, 100]
      name: Perils of the Warp
      icon: portal
      description: The trickle becomes a flood, and the psyker is in its path. Draw a peril.
      link: dark-heresy-tables/perils
