- id: perils
  name: Perils of the Warp
  icon: portal
  description: Each draw gives the psyker 1 Corruption, on top of what its row does.
  formula: 1d100
  role: perils
  rows:
    - id: the-gibbering
      range: [1, 5]
      name: The Gibbering
      icon: screaming
      description: Raw warp pours in and comes out as shrieks. The psyker tests Willpower, and a failure costs 1d5 Insanity.
      consequences:
        - do: test
          stat: willpower
          fail: [{ do: counter, counter: insanity, amount: 1d5 }]
    - id: warp-burn
      range: [6, 9]
      name: Warp Burn
      icon: brain-freeze
      description: The backlash lands like a hammer behind the eyes, stunning the psyker for 1d5 rounds.
      consequences:
        - { do: effect, statuses: [stunned], duration: 1d5 }
    - id: psychic-concussion
      range: [10, 13]
      name: Psychic Concussion
      icon: knockout
      description: A thunderclap leaves the psyker senseless for 1d5 rounds. Others inside 3d10 metres test Willpower, and those who fail are stunned for one round.
      consequences:
        - { do: effect, statuses: [unconscious], duration: 1d5 }
        - do: area
          radius: 3d10
          who: others
          then:
            - do: test
              stat: willpower
              fail: [{ do: effect, statuses: [stunned] }]
    - id: psy-blast
      range: [14, 18]
      name: Psy-Blast
      icon: explosion-rays
      description: The gathered force goes off underfoot, flinging the psyker 1d10 metres up. What goes up comes down.
      consequences:
        - { do: fall, height: 1d10 }
    - id: soul-sear
      range: [19, 24]
      name: Soul Sear
      icon: burning-skull
      description: The gift is burnt raw. The psyker takes 5 Corruption, and no power will answer for an hour.
      consequences:
        - { do: effect, statuses: [seared], lasts: hours }
        - { do: counter, counter: corruption, amount: 5 }
    - id: locked-in
      range: [25, 30]
      name: Locked In
      icon: imprisoned
      description: The psyker drops, blank-eyed, trapped somewhere far inside. Every later turn goes on a Willpower test, and the first pass breaks out.
      consequences:
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - do: effect
          statuses: [catatonic]
          lasts: untilEnded
          brokenBy: [dead]
          repeat: [{ do: test, stat: willpower, pass: [{ do: end }] }]
    - id: chronological-incontinence
      range: [31, 38]
      name: Chronological Incontinence
      icon: backward-time
      description: The psyker skips ahead, and is simply absent for 1d10 rounds. Outside combat the gap is a minute.
      consequences:
        - do: when
          trait: inCombat
          then: [{ do: effect, statuses: [outOfTime], duration: 1d10 }]
          otherwise: [{ do: effect, statuses: [outOfTime], lasts: minutes }]
    - id: psychic-mirror
      range: [39, 46]
      name: Psychic Mirror
      icon: mirror-mirror
      description: The power rebounds, with its caster as the target. A helpful one comes to nothing, and burns them for 1d10+5 Energy damage that no armour stops.
      consequences:
        - do: mirror
          ifBeneficial: [{ do: damage, amount: 1d10 + 5, type: energy, ignoresArmour: true }]
    - id: warp-whispers
      range: [47, 55]
      name: Warp Whispers
      icon: lips
      description: Soft voices make offers. The psyker and all inside 4d10 metres test Willpower at −20, and a failure costs 1d10 Corruption.
      consequences:
        - do: area
          radius: 4d10
          then:
            - do: test
              stat: willpower
              modifier: -20
              fail: [{ do: counter, counter: corruption, amount: 1d10 }]
    - id: vice-versa
      range: [56, 61]
      name: Vice Versa
      icon: body-swapping
      description: The psyker trades bodies with someone picked by chance, friend or foe, inside 50 metres. For 1d10 rounds, or until one body dies, each has the other’s Strength, Toughness and Agility. Both take 1d5 Insanity, and avoid each other’s eyes afterwards. With nobody in reach the psyker tests Willpower; a failure means 1d5 rounds of catatonia and 1d5 Insanity.
      consequences:
        - do: area
          radius: 50
          who: others
          only: living
          pickOne: true
          then:
            - { do: swap, characteristics: [strength, toughness, agility], duration: 1d10 }
            - { do: counter, counter: insanity, amount: 1d5 }
            - { do: caster, then: [{ do: counter, counter: insanity, amount: 1d5 }] }
          otherwise:
            - do: test
              stat: willpower
              fail:
                [{ do: effect, statuses: [catatonic], duration: 1d5 }, { do: counter, counter: insanity, amount: 1d5 }]
    - id: dark-summoning
      range: [62, 67]
      name: Dark Summoning
      icon: daemon-skull
      description: A lesser daemon steps through, no more than 3d10 metres off, and goes straight for whoever let it in. Unless killed, it stays 1d10 rounds.
      consequences:
        - { do: roll, amount: 3d10, caption: Greatest distance in metres }
        - do: summon
          creature: "@dark-heresy-characters/lesser-daemon"
          text: Place the lesser daemon?
          duration: 1d10
    - id: ethereal-storm
      range: [68, 72]
      name: Ethereal Storm
      icon: lightning-storm
      description: Lightning seeks out thinking minds. The psyker and every sentient being inside 1d100 metres take 1d10 Energy damage that no armour stops.
      consequences:
        - do: area
          radius: 1d100
          only: sentient
          then:
            - { do: damage, amount: 1d10, type: energy, ignoresArmour: true }
    - id: blood-rain
      range: [73, 78]
      name: Blood Rain
      icon: heavy-rain
      description: A red squall lashes the ground for 5d10 metres around. For 1d5 rounds, each power tried beneath it brings a peril.
      consequences:
        - do: effect
          radius: 5d10
          stationary: true
          duration: 1d5
          modifiers: [{ stat: forcedPerils, value: 1, mode: set }]
    - id: cataclysmic-blast
      range: [79, 82]
      name: Cataclysmic Blast
      icon: bright-explosion
      description: The psyker becomes a lightning rod. They and all inside 2d10 metres take 1d10+5 Energy damage, and nothing that the psyker wore or carried survives.
      consequences:
        - do: area
          radius: 2d10
          then:
            - { do: damage, amount: 1d10 + 5, type: energy }
        - { do: ruin }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
    - id: mass-possession
      range: [83, 86]
      name: Mass Possession
      icon: spectre
      description: For 2d10 rounds, daemons claw at each living mind inside 1d100 metres. Every victim opens each turn with a Willpower test. A failure loses that turn, leaves them helpless and costs 1d5 Corruption.
      consequences:
        - { do: roll, name: span, amount: 2d10, caption: Rounds }
        - do: area
          radius: 1d100
          only: living
          then:
            - do: effect
              statuses: [beset]
              brokenBy: [dead]
              duration: "@span"
              repeat:
                - do: test
                  stat: willpower
                  tags: [possession]
                  fail:
                    [
                      { do: effect, statuses: [helpless], lasts: subjectTurnStart },
                      { do: counter, counter: corruption, amount: 1d5 },
                    ]
    - id: the-surly-bonds-of-earth
      range: [87, 90]
      name: The Surly Bonds of Earth
      icon: earth-spit
      description: Down becomes up for 1d100 metres around. Bodies and loose things climb three metres a round for 1d10 rounds, and then fall all the way back.
      consequences:
        - { do: roll, name: span, amount: 1d10, caption: Rounds }
        - do: area
          radius: 1d100
          then:
            - do: effect
              statuses: [levitating]
              duration: "@span"
              atEnd: [{ do: fall, height: 3 * @rounds }]
    - id: daemonhost
      range: [91, 99]
      name: Daemonhost
      icon: horned-skull
      description: Something tries the door. The psyker tests Willpower at −30, and on a failure becomes an unbound daemonhost that turns on everyone at once. It lets go only when destroyed, and a psyker who lives through that takes 4d10 Corruption.
      consequences:
        - do: test
          stat: willpower
          modifier: -30
          tags: [possession]
          fail:
            - do: effect
              statuses: [daemonhost]
              lasts: untilEnded
              modifiers:
                - { stat: strength, value: 20 }
                - { stat: toughness, value: 20 }
              atEnd:
                - { do: when, trait: dead, otherwise: [{ do: counter, counter: corruption, amount: 4d10 }] }
                - { do: revoke, grantedItem: "@dark-heresy-skills/daemonic" }
                - { do: revoke, grantedItem: "@dark-heresy-skills/daemonic-presence" }
                - { do: revoke, grantedItem: "@dark-heresy-skills/from-beyond" }
                - { do: revoke, grantedItem: "@dark-heresy-skills/fear-4" }
            - { do: grant, grantedItem: "@dark-heresy-skills/daemonic", evenIfHeld: true }
            - { do: grant, grantedItem: "@dark-heresy-skills/daemonic-presence", evenIfHeld: true }
            - { do: grant, grantedItem: "@dark-heresy-skills/from-beyond", evenIfHeld: true }
            - { do: grant, grantedItem: "@dark-heresy-skills/fear-4", evenIfHeld: true }
            - do: gm
              text: Play the daemonhost, whose modifiers and traits are house. End the effect when it is destroyed.
    - id: warp-feast
      range: [100, 100]
      name: Warp Feast
      icon: carnivore-mouth
      description: The air opens, swallows the psyker whole, and closes with a satisfied gulp. Nothing is left.
      consequences:
        - { do: effect, statuses: [devoured, dead], lasts: untilEnded }
        - { do: gm, text: The character is gone. Their sheet is kept. }
