- id: critical-explosive-head
  name: "Explosive Criticals: Head"
  icon: headshot
  description: For Explosive damage to the head. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalExplosiveHead
  rows:
    - id: explosive-head-1
      range: [1, 1]
      name: Ringing Skull
      description: "The world tilts. 1 Fatigue. One Half Action a turn for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, modifiers: [{ stat: halfActionsOnly, value: 1 }] }
    - id: explosive-head-2
      range: [2, 2]
      name: Flash and Roar
      description: "Light and noise blot out all else. 2 Fatigue. Blinded for a round. Deafened for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [blinded] }
        - { do: effect, statuses: [deafened] }
    - id: explosive-head-3
      range: [3, 3]
      name: Peppered Face
      description: "Grit and splinters lodge in the skin. 2 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
    - id: explosive-head-4
      range: [4, 4]
      name: Slammed Down
      description: "The pressure wave flattens the victim. 2 Fatigue. Prone. Stunned for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - { do: effect, statuses: [stunned] }
    - id: explosive-head-5
      range: [5, 5]
      name: Burst Eardrums
      description: "The face is torn, and all goes silent. 1d5 Fatigue. Stunned for 1d10 rounds. Deafened for good. One Half Action a turn for 1d5 hours. Fellowship falls by 1d10 for good."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [stunned], duration: 1d10 }
        - { do: effect, statuses: [deafened, maimed], lasts: untilEnded }
        - { do: effect, lasts: hours, duration: 1d5, modifiers: [{ stat: halfActionsOnly, value: 1 }] }
        - { do: weaken, characteristic: fellowship, amount: 1d10 }
    - id: explosive-head-6
      range: [6, 6]
      name: Skull Blown Open
      description: "The blast leaves no face. Dead."
      consequences:
        - { do: die }
    - id: explosive-head-7
      range: [7, 7]
      name: Head and Pouches
      description: "The blast takes the head and spreads to the webbing. Dead. Any ammunition deals 1d10+5 Energy damage within 1d5 m. Any grenades go off."
      consequences:
        - { do: die }
        - do: cookOff
          then: [{ do: area, radius: 1d5, who: others, then: [{ do: damage, amount: 1d10 + 5, type: energy }] }]
        - { do: detonate }
    - id: explosive-head-8
      range: [8, 8]
      name: Slick Remains
      description: "The ground is slippery with what is left. Dead. Whoever crosses the spot tests Agility or falls."
      consequences:
        - { do: die }
        - do: offer
          name: They cross the spot
          newTargets: true
          lasts: minutes
          onClick:
            - do: targets
              then:
                - do: test
                  stat: agility
                  fail: [{ do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }]
    - id: explosive-head-9
      range: [9, 9]
      name: Red Mist
      description: "Nothing remains above the collar. Dead."
      consequences:
        - { do: die }
    - id: explosive-head-10
      range: [10, 10]
      name: Ghastly End
      description: "Comrades are showered with it. Dead. Allies within 2 m test Willpower or spend a round fleeing."
      consequences:
        - { do: die }
        - do: area
          radius: 2
          who: allies
          then: [{ do: test, stat: willpower, fail: [{ do: effect, name: Must flee }] }]

- id: critical-explosive-arm
  name: "Explosive Criticals: Arm"
  icon: blast
  description: For Explosive damage to an arm. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalExplosiveArm
  rows:
    - id: explosive-arm-1
      range: [1, 1]
      name: Wrenched Shoulder
      description: "The arm is flung back. 1 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
    - id: explosive-arm-2
      range: [2, 2]
      name: Jarred Grip
      description: "The hand flies open. 2 Fatigue. The hand drops its weapon."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: dropHeld }
    - id: explosive-arm-3
      range: [3, 3]
      name: Shredded Fingers
      description: "The blast goes off in the hand. 3 Fatigue. 1d5 fingers are lost. A grenade in the hand goes off, and any other weapon there is destroyed."
      consequences:
        - { do: counter, counter: fatigue, amount: 3 }
        - { do: effect, statuses: [maimed], lasts: untilEnded, modifiers: [{ stat: fingersLost, value: 1d5 }] }
        - do: ifCarrying
          belonging: grenadeInHand
          then: [{ do: detonate, onlyHeld: true }]
          otherwise: [{ do: dropHeld, destroyed: true }]
    - id: explosive-arm-4
      range: [4, 4]
      name: Shattered Elbow
      description: "The joint bends the wrong way. 1d5 Fatigue. Stunned for a round. The arm is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [stunned] }
        - { do: maim, bodyPart: anArm, outOfUse: untilTreated }
    - id: explosive-arm-5
      range: [5, 5]
      name: Pulped Hand
      description: "Every small bone is broken. 1d5 Fatigue. A failed Toughness test costs the hand. On a pass, the hand is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - do: test
          by: caster
          stat: toughness
          pass: [{ do: maim, bodyPart: aHand, outOfUse: untilTreated }]
          fail: [{ do: maim, bodyPart: aHand, outOfUse: forGood }]
    - id: explosive-arm-6
      range: [6, 6]
      name: Stripped Forearm
      description: "Flesh hangs from the bone. 1d5 Fatigue. Blood Loss. The arm is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: maim, bodyPart: anArm, outOfUse: untilTreated }
    - id: explosive-arm-7
      range: [7, 7]
      name: Arm Blown Off
      description: "The limb lands some way away. A failed Toughness test kills. For a survivor: 1d10 Fatigue. Stunned for 1d10 rounds. Blood Loss. The arm is lost."
      consequences:
        - do: test
          by: caster
          stat: toughness
          pass:
            - { do: counter, counter: fatigue, amount: 1d10 }
            - { do: effect, statuses: [stunned], duration: 1d10 }
            - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
            - { do: maim, bodyPart: anArm, outOfUse: forGood }
          fail: [{ do: die }]
    - id: explosive-arm-8
      range: [8, 8]
      name: Shoulder Torn Out
      description: "Half the chest goes with the arm. Dead."
      consequences:
        - { do: die }
    - id: explosive-arm-9
      range: [9, 9]
      name: Burst in the Fist
      description: "The blast kills, and finds the weapon. Dead. A powered weapon in the hand deals 1d10+5 Explosive damage within 2 m."
      consequences:
        - { do: die }
        - do: burstWeapon
          then: [{ do: area, radius: 2, who: others, then: [{ do: damage, amount: 1d10 + 5, type: explosive }] }]
    - id: explosive-arm-10
      range: [10, 10]
      name: Chain of Blasts
      description: "One explosion sets off all the rest. Dead. A powered weapon in the hand deals 1d10+5 Explosive damage within 2 m. Any ammunition deals 1d10+5 Explosive damage within 1d10 m. Any grenades go off."
      consequences:
        - { do: die }
        - do: burstWeapon
          then: [{ do: area, radius: 2, who: others, then: [{ do: damage, amount: 1d10 + 5, type: explosive }] }]
        - do: cookOff
          then: [{ do: area, radius: 1d10, who: others, then: [{ do: damage, amount: 1d10 + 5, type: explosive }] }]
        - { do: detonate }

- id: critical-explosive-body
  name: "Explosive Criticals: Body"
  icon: spiky-explosion
  description: For Explosive damage to the body. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalExplosiveBody
  rows:
    - id: explosive-body-1
      range: [1, 1]
      name: Knocked Flying
      description: "The blast lifts the victim clear of the ground. Thrown back 1d5 m. Each metre brings 1 Fatigue. Prone."
      consequences:
        - { do: roll, name: metres, amount: 1d5, caption: Metres thrown back }
        - { do: counter, counter: fatigue, amount: "@metres" }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
    - id: explosive-body-2
      range: [2, 2]
      name: Hurled Back
      description: "The victim tumbles end over end. Thrown back 1d10 m. Each metre brings 1 Fatigue. Hitting something adds 1d5 Fatigue."
      consequences:
        - { do: roll, name: metres, amount: 1d10, caption: Metres thrown back }
        - { do: counter, counter: fatigue, amount: "@metres" }
        - do: offer
          name: Hit an obstacle
          lasts: rounds
          onClick: [{ do: end, origins: [explosive-body-2] }, { do: counter, counter: fatigue, amount: 1d5 }]
    - id: explosive-body-3
      range: [3, 3]
      name: Plating Stripped
      description: "Armour takes the blast, if there is any. Body armour is destroyed. With none, thrown back 1d10 m for 2 Fatigue a metre, and 1d5 more on hitting something."
      consequences:
        - do: ifArmoured
          location: body
          then: [{ do: damageArmour, location: body }]
          otherwise:
            - { do: roll, name: metres, amount: 1d10, caption: Metres thrown back }
            - { do: counter, counter: fatigue, amount: "2 * @metres" }
            - do: offer
              name: Hit an obstacle
              lasts: rounds
              onClick: [{ do: end, origins: [explosive-body-3] }, { do: counter, counter: fatigue, amount: 1d5 }]
    - id: explosive-body-4
      range: [4, 4]
      name: Guts Shaken
      description: "The victim lies curled and gasping. 1d5 Fatigue. Prone, and standing takes a Full Action. Stunned for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - do: effect
          statuses: [prone]
          lasts: untilEnded
          dismissible: true
          modifiers: [{ stat: slowToStand, value: 1 }]
        - { do: effect, statuses: [stunned] }
    - id: explosive-body-5
      range: [5, 5]
      name: Bruised Within
      description: "The pressure wave passes through every organ. 1d10 Fatigue. Prone. Stunned for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - { do: effect, statuses: [stunned] }
    - id: explosive-body-6
      range: [6, 6]
      name: Torn Flank
      description: "Fragments open the side. 1d10 Fatigue. Stunned for a round. Blood Loss."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [stunned] }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
    - id: explosive-body-7
      range: [7, 7]
      name: Belly Opened
      description: "The victim lies holding the wound. 1d10 Fatigue. Prone. Stunned for 1d10 rounds. Blood Loss. One Half Action a turn for 1d10 hours."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - { do: effect, statuses: [stunned], duration: 1d10 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: effect, lasts: hours, duration: 1d10, modifiers: [{ stat: halfActionsOnly, value: 1 }] }
    - id: explosive-body-8
      range: [8, 8]
      name: Chest Burst
      description: "The ribs open outward. Dead."
      consequences:
        - { do: die }
    - id: explosive-body-9
      range: [9, 9]
      name: Blown Apart
      description: "The torso scatters, and its load follows. Dead. Any ammunition deals 1d10+5 Energy damage within 1d10 m. Any grenades go off."
      consequences:
        - { do: die }
        - do: cookOff
          then: [{ do: area, radius: 1d10, who: others, then: [{ do: damage, amount: 1d10 + 5, type: energy }] }]
        - { do: detonate }
    - id: explosive-body-10
      range: [10, 10]
      name: Red Rain
      description: "The victim falls on everyone nearby. Dead. Any ammunition deals 1d10+5 Energy damage within 1d10 m. Any grenades go off. Those within 1d10 m test Agility, or lose 10 Weapon Skill and Ballistic Skill for a round."
      consequences:
        - { do: die }
        - do: cookOff
          then: [{ do: area, radius: 1d10, who: others, then: [{ do: damage, amount: 1d10 + 5, type: energy }] }]
        - { do: detonate }
        - do: area
          radius: 1d10
          who: others
          then:
            - do: test
              stat: agility
              fail:
                - do: effect
                  name: Spattered
                  modifiers: [{ stat: weaponSkill, value: -10 }, { stat: ballisticSkill, value: -10 }]

- id: critical-explosive-leg
  name: "Explosive Criticals: Leg"
  icon: mine-explosion
  description: For Explosive damage to a leg. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalExplosiveLeg
  rows:
    - id: explosive-leg-1
      range: [1, 1]
      name: Staggered
      description: "The victim lurches back a pace. Thrown back 1 m."
      consequences:
        - { do: roll, name: metres, amount: 1, caption: Metres thrown back }
    - id: explosive-leg-2
      range: [2, 2]
      name: Legs Swept
      description: "The ground jumps away. 1 Fatigue. Prone."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
    - id: explosive-leg-3
      range: [3, 3]
      name: Cracked Shin
      description: "The leg will barely bear weight. 1 Fatigue. Stunned for a round. Half movement for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, statuses: [stunned] }
        - { do: effect, duration: 1d5, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: explosive-leg-4
      range: [4, 4]
      name: Cartwheel
      description: "The victim is spun through the air. Thrown back 1d5 m. Each metre brings 1 Fatigue. Prone, and standing takes a Full Action. Half movement for 1d10 rounds."
      consequences:
        - { do: roll, name: metres, amount: 1d5, caption: Metres thrown back }
        - { do: counter, counter: fatigue, amount: "@metres" }
        - do: effect
          statuses: [prone]
          lasts: untilEnded
          dismissible: true
          modifiers: [{ stat: slowToStand, value: 1 }]
        - { do: effect, duration: 1d10, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: explosive-leg-5
      range: [5, 5]
      name: Mangled Foot
      description: "The boot is split and filling. 1d5 Fatigue. A failed Toughness test costs the foot. On a pass, half movement until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - do: test
          by: caster
          stat: toughness
          pass:
            - do: effect
              statuses: [injured]
              lasts: untilEnded
              modifiers: [{ stat: movement, mode: times, value: "0.5" }]
          fail: [{ do: maim, bodyPart: aFoot, outOfUse: forGood }]
    - id: explosive-leg-6
      range: [6, 6]
      name: Splintered Leg
      description: "Bone shows in several places. 1d10 Fatigue. Blood Loss. The leg is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: maim, bodyPart: aLeg, outOfUse: untilTreated }
    - id: explosive-leg-7
      range: [7, 7]
      name: Leg Blown Off
      description: "The limb is simply gone. A failed Toughness test kills. For a survivor: 1d10 Fatigue. Stunned for 1d10 rounds. Blood Loss. The leg is lost."
      consequences:
        - do: test
          by: caster
          stat: toughness
          pass:
            - { do: counter, counter: fatigue, amount: 1d10 }
            - { do: effect, statuses: [stunned], duration: 1d10 }
            - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
            - { do: maim, bodyPart: aLeg, outOfUse: forGood }
          fail: [{ do: die }]
    - id: explosive-leg-8
      range: [8, 8]
      name: Hip Destroyed
      description: "The victim is dead before landing. Dead."
      consequences:
        - { do: die }
    - id: explosive-leg-9
      range: [9, 9]
      name: Bone Shrapnel
      description: "The leg flies apart in deadly splinters. Dead. Those within 2 m take 1d10+2 Impact damage."
      consequences:
        - { do: die }
        - { do: area, radius: 2, who: others, then: [{ do: damage, amount: 1d10 + 2, type: impact }] }
    - id: explosive-leg-10
      range: [10, 10]
      name: Blast from Below
      description: "The explosion climbs the body and finds its load. Dead. Those within 2 m take 1d10+2 Impact damage. Any ammunition deals 1d10+5 Energy damage within 1d10 m. Any grenades go off."
      consequences:
        - { do: die }
        - { do: area, radius: 2, who: others, then: [{ do: damage, amount: 1d10 + 2, type: impact }] }
        - do: cookOff
          then: [{ do: area, radius: 1d10, who: others, then: [{ do: damage, amount: 1d10 + 5, type: energy }] }]
        - { do: detonate }
