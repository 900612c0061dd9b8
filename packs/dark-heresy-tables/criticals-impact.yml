- id: critical-impact-head
  name: "Impact Criticals: Head"
  icon: skull-crack
  description: For Impact damage to the head. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalImpactHead
  rows:
    - id: impact-head-1
      range: [1, 1]
      name: Rattled
      description: "The teeth clack together. A failed Toughness test brings 1 Fatigue."
      consequences:
        - { do: test, by: caster, stat: toughness, fail: [{ do: counter, counter: fatigue, amount: 1 }] }
    - id: impact-head-2
      range: [2, 2]
      name: Bloody Nose
      description: "The eyes stream. 1 Fatigue. −10 Weapon Skill and Ballistic Skill for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, modifiers: [{ stat: weaponSkill, value: -10 }, { stat: ballisticSkill, value: -10 }] }
    - id: impact-head-3
      range: [3, 3]
      name: Split Brow
      description: "Blood sheets over the face. 2 Fatigue. Blinded for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [blinded] }
    - id: impact-head-4
      range: [4, 4]
      name: Concussed
      description: "The room will not hold still. 1d5 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
    - id: impact-head-5
      range: [5, 5]
      name: Reeling
      description: "The victim sways with a vacant stare. Stunned for a round."
      consequences:
        - { do: effect, statuses: [stunned] }
    - id: impact-head-6
      range: [6, 6]
      name: Snapped Back
      description: "The head whips on the neck. 2 Fatigue. Stunned for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [stunned], duration: 1d5 }
    - id: impact-head-7
      range: [7, 7]
      name: Cracked Skull
      description: "The legs no longer do as they are told. Stunned for 1d10 rounds. Half movement for 1d10 hours."
      consequences:
        - { do: effect, statuses: [stunned], duration: 1d10 }
        - { do: effect, lasts: hours, duration: 1d10, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: impact-head-8
      range: [8, 8]
      name: Neck Broken
      description: "The victim drops like a sack. Dead."
      consequences:
        - { do: die }
    - id: impact-head-9
      range: [9, 9]
      name: Skull Crushed
      description: "Those nearby are spattered. Dead. Those within 4 m test Agility, or lose 10 Weapon Skill and Ballistic Skill for a round."
      consequences:
        - { do: die }
        - do: area
          radius: 4
          who: others
          then:
            - do: test
              stat: agility
              fail:
                - do: effect
                  name: Spattered
                  modifiers: [{ stat: weaponSkill, value: -10 }, { stat: ballisticSkill, value: -10 }]
    - id: impact-head-10
      range: [10, 10]
      name: Straight Through
      description: "The head does not even slow the blow. Dead. Those within 4 m test Agility, or lose 10 Weapon Skill and Ballistic Skill for a round. The attacker gains a free attack."
      consequences:
        - { do: die }
        - do: area
          radius: 4
          who: others
          then:
            - do: test
              stat: agility
              fail:
                - do: effect
                  name: Spattered
                  modifiers: [{ stat: weaponSkill, value: -10 }, { stat: ballisticSkill, value: -10 }]
        - { do: tell, text: "The attacker may make a free attack on someone in reach, or behind the victim." }

- id: critical-impact-arm
  name: "Impact Criticals: Arm"
  icon: arm-sling
  description: For Impact damage to an arm. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalImpactArm
  rows:
    - id: impact-arm-1
      range: [1, 1]
      name: Numbed Hand
      description: "The fingers go slack. The hand drops its weapon."
      consequences:
        - { do: dropHeld }
    - id: impact-arm-2
      range: [2, 2]
      name: Deep Bruise
      description: "The arm throbs. 1 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
    - id: impact-arm-3
      range: [3, 3]
      name: Struck Elbow
      description: "Pain shoots to the fingertips. 1 Fatigue. The hand drops its weapon."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: dropHeld }
    - id: impact-arm-4
      range: [4, 4]
      name: Dead Arm
      description: "The limb dangles. 1 Fatigue. Stunned for a round. The arm is no use for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, statuses: [stunned] }
        - { do: maim, bodyPart: anArm, outOfUse: forRounds, duration: 1d5 }
    - id: impact-arm-5
      range: [5, 5]
      name: Crushed Muscle
      description: "The arm shakes with every effort. 1 Fatigue. Half Weapon Skill and Ballistic Skill for 1d10 rounds. A failed Agility test drops the weapon."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - do: effect
          duration: 1d10
          modifiers:
            - { stat: weaponSkill, mode: times, value: "0.5" }
            - { stat: ballisticSkill, mode: times, value: "0.5" }
        - do: ifCarrying
          belonging: weaponInHand
          then:
            - { do: test, by: caster, stat: agility, fail: [{ do: dropHeld }] }
    - id: impact-arm-6
      range: [6, 6]
      name: Smashed Hand
      description: "The knuckles give way. 1 Fatigue. 1d5 fingers are broken. A failed Toughness test costs the hand."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, statuses: [injured], lasts: untilEnded, modifiers: [{ stat: fingersBroken, value: 1d5 }] }
        - { do: test, by: caster, stat: toughness, fail: [{ do: maim, bodyPart: aHand, outOfUse: forGood }] }
    - id: impact-arm-7
      range: [7, 7]
      name: Broken Arm
      description: "The bone snaps cleanly. 2 Fatigue. The arm is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: maim, bodyPart: anArm, outOfUse: untilTreated }
    - id: impact-arm-8
      range: [8, 8]
      name: Arm Torn Loose
      description: "The blow carries the limb away. A failed Toughness test kills. For a survivor: 1d5 Fatigue. Stunned for 1d10 rounds. Blood Loss. The arm is lost."
      consequences:
        - do: test
          by: caster
          stat: toughness
          pass:
            - { do: counter, counter: fatigue, amount: 1d5 }
            - { do: effect, statuses: [stunned], duration: 1d10 }
            - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
            - { do: maim, bodyPart: anArm, outOfUse: forGood }
          fail: [{ do: die }]
    - id: impact-arm-9
      range: [9, 9]
      name: Driven into the Chest
      description: "The shoulder is forced through the lung. Dead."
      consequences:
        - { do: die }
    - id: impact-arm-10
      range: [10, 10]
      name: Flying Splinters
      description: "The arm bursts, and the victim with it. Dead. Those within 2 m take 1d10−8 Impact damage."
      consequences:
        - { do: die }
        - { do: area, radius: 2, who: others, then: [{ do: damage, amount: 1d10 - 8, type: impact }] }

- id: critical-impact-body
  name: "Impact Criticals: Body"
  icon: ribcage
  description: For Impact damage to the body. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalImpactBody
  rows:
    - id: impact-body-1
      range: [1, 1]
      name: Winded
      description: "The breath leaves in a rush. One Half Action a turn for a round."
      consequences:
        - { do: effect, modifiers: [{ stat: halfActionsOnly, value: 1 }] }
    - id: impact-body-2
      range: [2, 2]
      name: Gut Blow
      description: "The victim doubles over. 1 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
    - id: impact-body-3
      range: [3, 3]
      name: Cracked Rib
      description: "Something gives with a click. 2 Fatigue. Stunned for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [stunned] }
    - id: impact-body-4
      range: [4, 4]
      name: Sternum Struck
      description: "The heart misses a beat. 1d5 Fatigue. Stunned for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [stunned] }
    - id: impact-body-5
      range: [5, 5]
      name: Stove-in Side
      description: "The victim retches and clutches the ribs. 1d5 Fatigue. Stunned for 2 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [stunned], duration: 2 }
    - id: impact-body-6
      range: [6, 6]
      name: Sent Sprawling
      description: "The blow picks the victim up. 1d5 Fatigue. Stunned for 2 rounds. Thrown back 1d5 m. Prone."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [stunned], duration: 2 }
        - { do: roll, name: metres, amount: 1d5, caption: Metres thrown back }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
    - id: impact-body-7
      range: [7, 7]
      name: Loose Ribs
      description: "Broken ends lie close to the heart. 1d5 Fatigue. Until treated, each turn of combat that begins upright has a 20% chance to kill."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - do: effect
          statuses: [injured]
          lasts: untilEnded
          repeat:
            - do: when
              trait: inCombat
              then:
                - do: when
                  trait: prone
                  otherwise:
                    - do: when
                      trait: unconscious
                      otherwise:
                        - { do: roll, name: chance, amount: 1d100, caption: Kills on 20 or less }
                        - { do: when, amount: "@chance", atMost: 20, then: [{ do: die }] }
    - id: impact-body-8
      range: [8, 8]
      name: Ruptured Organs
      description: "Blood comes up with each cough. 1d10 Fatigue. Prone. Blood Loss."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
    - id: impact-body-9
      range: [9, 9]
      name: Spine Snapped
      description: "The body folds backwards. Dead."
      consequences:
        - { do: die }
    - id: impact-body-10
      range: [10, 10]
      name: Human Missile
      description: "The broken body is flung away. Dead. Thrown back 1d10 m. Whoever is in its path tests Agility or falls."
      consequences:
        - { do: die }
        - { do: roll, name: metres, amount: 1d10, caption: Metres thrown back }
        - do: offer
          name: It strikes them
          newTargets: true
          lasts: rounds
          onClick:
            - do: targets
              then:
                - do: test
                  stat: agility
                  fail: [{ do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }]

- id: critical-impact-leg
  name: "Impact Criticals: Leg"
  icon: broken-bone
  description: For Impact damage to a leg. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalImpactLeg
  rows:
    - id: impact-leg-1
      range: [1, 1]
      name: Barked Shin
      description: "It hurts more than it harms. 1 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
    - id: impact-leg-2
      range: [2, 2]
      name: Dead Leg
      description: "The thigh knots. 1 Fatigue. Half movement for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: impact-leg-3
      range: [3, 3]
      name: Kneecap Struck
      description: "The victim hops and howls. 1 Fatigue. Stunned for a round. Half movement for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, statuses: [stunned] }
        - { do: effect, duration: 1d5, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: impact-leg-4
      range: [4, 4]
      name: Hairline Fracture
      description: "The leg creaks under weight. 1d5 Fatigue. Half movement for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, duration: 1d5, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: impact-leg-5
      range: [5, 5]
      name: Twisted Hip
      description: "Every movement is clumsy. 1d5 Fatigue. −20 Agility for 1d10 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, duration: 1d10, modifiers: [{ stat: agility, value: -20 }] }
    - id: impact-leg-6
      range: [6, 6]
      name: Crushed Foot
      description: "The arch collapses. 2 Fatigue. A failed Toughness test costs the foot. On a pass, half movement until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - do: test
          by: caster
          stat: toughness
          pass:
            - do: effect
              statuses: [injured]
              lasts: untilEnded
              modifiers: [{ stat: movement, mode: times, value: "0.5" }]
          fail: [{ do: maim, bodyPart: aFoot, outOfUse: forGood }]
    - id: impact-leg-7
      range: [7, 7]
      name: Broken Leg
      description: "The limb folds where it should not. 2 Fatigue. Prone. The leg is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - { do: maim, bodyPart: aLeg, outOfUse: untilTreated }
    - id: impact-leg-8
      range: [8, 8]
      name: Leg Torn Loose
      description: "The blow takes it off below the knee. A failed Toughness test kills. For a survivor: 1d5 Fatigue. Stunned for 1d10 rounds. Blood Loss. The leg is lost."
      consequences:
        - do: test
          by: caster
          stat: toughness
          pass:
            - { do: counter, counter: fatigue, amount: 1d5 }
            - { do: effect, statuses: [stunned], duration: 1d10 }
            - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
            - { do: maim, bodyPart: aLeg, outOfUse: forGood }
          fail: [{ do: die }]
    - id: impact-leg-9
      range: [9, 9]
      name: Pelvis Shattered
      description: "The great artery bursts. Dead."
      consequences:
        - { do: die }
    - id: impact-leg-10
      range: [10, 10]
      name: Last Scream
      description: "The victim dies so loudly that nothing else can be heard. Dead. Those within 2d10 m are deafened for the rest of the round."
      consequences:
        - { do: die }
        - { do: effect, statuses: [deafened], lasts: thisRound, radius: 2d10, covers: others, stationary: true }
