- id: critical-rending-head
  name: "Rending Criticals: Head"
  icon: bleeding-eye
  description: For Rending damage to the head. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalRendingHead
  rows:
    - id: rending-head-1
      range: [1, 1]
      name: Nicked Cheek
      description: "A thin line opens, unless a helmet turns it. With no armour there, 1 Fatigue."
      consequences:
        - { do: ifArmoured, location: head, otherwise: [{ do: counter, counter: fatigue, amount: 1 }] }
    - id: rending-head-2
      range: [2, 2]
      name: Cut Scalp
      description: "Blood runs into the eyes. 1 Fatigue. −10 Weapon Skill and Ballistic Skill for 1d10 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - do: effect
          duration: 1d10
          modifiers: [{ stat: weaponSkill, value: -10 }, { stat: ballisticSkill, value: -10 }]
    - id: rending-head-3
      range: [3, 3]
      name: Sheared Ear
      description: "The edge skims the side of the head. A helmet is lost. With none, an ear is lost instead, for 2 Fatigue."
      consequences:
        - do: ifArmoured
          location: head
          then: [{ do: damageArmour, location: head, knockedOff: true }]
          otherwise: [{ do: maim, bodyPart: anEar, outOfUse: forGood }, { do: counter, counter: fatigue, amount: 2 }]
    - id: rending-head-4
      range: [4, 4]
      name: Eye Put Out
      description: "The point finds the socket. 1d5 Fatigue. Stunned for a round. An eye is lost."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [stunned] }
        - { do: maim, bodyPart: anEye, outOfUse: forGood }
    - id: rending-head-5
      range: [5, 5]
      name: Scalped
      description: "The stroke peels the crown. 1d5 Fatigue. Stunned for 1d5 rounds. Any helmet is lost."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [stunned], duration: 1d5 }
        - { do: ifArmoured, location: head, then: [{ do: damageArmour, location: head, knockedOff: true }] }
    - id: rending-head-6
      range: [6, 6]
      name: Face Laid Open
      description: "The cut takes an eye, the nose or an ear. 1d5 Fatigue. Blood Loss. On 1d10, 1–3 costs an eye, 4–7 halves Fellowship for good, and 8–10 lowers it by 1d10."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: roll, name: feature, caption: What the cut takes }
        - { do: when, amount: "@feature", atMost: 3, then: [{ do: maim, bodyPart: anEye, outOfUse: forGood }] }
        - do: when
          amount: "@feature"
          atLeast: 4
          atMost: 7
          then: [{ do: weaken, characteristic: fellowship, amount: "ceil(@their.fellowship / 2)" }]
        - { do: when, amount: "@feature", atLeast: 8, then: [{ do: weaken, characteristic: fellowship, amount: 1d10 }] }
    - id: rending-head-7
      range: [7, 7]
      name: Faceless
      description: "The stroke carries away the eyes and half the jaw. 1d10 Fatigue. Blood Loss. Blinded for good. Fellowship falls by 1d10 for good. Speech is slurred for good."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: effect, statuses: [blinded, maimed], lasts: untilEnded }
        - { do: weaken, characteristic: fellowship, amount: 1d10 }
        - { do: effect, name: Slurred speech, statuses: [maimed], lasts: untilEnded }
    - id: rending-head-8
      range: [8, 8]
      name: Skull Split
      description: "The edge sinks to the teeth. Dead."
      consequences:
        - { do: die }
    - id: rending-head-9
      range: [9, 9]
      name: Beheaded
      description: "The head rolls away. Dead."
      consequences:
        - { do: die }
    - id: rending-head-10
      range: [10, 10]
      name: Fountain
      description: "The neck sprays everyone close by. Dead. Those within 2 m test Agility, or lose 10 Weapon Skill and Ballistic Skill for a round."
      consequences:
        - { do: die }
        - do: area
          radius: 2
          who: others
          then:
            - do: test
              stat: agility
              fail:
                - do: effect
                  name: Spattered
                  modifiers: [{ stat: weaponSkill, value: -10 }, { stat: ballisticSkill, value: -10 }]

- id: critical-rending-arm
  name: "Rending Criticals: Arm"
  icon: severed-hand
  description: For Rending damage to an arm. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalRendingArm
  rows:
    - id: rending-arm-1
      range: [1, 1]
      name: Cut Knuckles
      description: "The hand jerks open. The hand drops its weapon."
      consequences:
        - { do: dropHeld }
    - id: rending-arm-2
      range: [2, 2]
      name: Gashed Forearm
      description: "The grip fails. 1 Fatigue. The hand drops its weapon."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: dropHeld }
    - id: rending-arm-3
      range: [3, 3]
      name: Flayed Arm
      description: "A long strip comes away. 2 Fatigue. The hand drops its weapon."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: dropHeld }
    - id: rending-arm-4
      range: [4, 4]
      name: Cut to the Bone
      description: "The victim falls, clutching the arm. 2 Fatigue. Prone. The arm is no use for 1d10 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - { do: maim, bodyPart: anArm, outOfUse: forRounds, duration: 1d10 }
    - id: rending-arm-5
      range: [5, 5]
      name: Severed Tendons
      description: "The arm flaps and pours blood. 1d5 Fatigue. The hand drops its weapon. Blood Loss. The arm is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: maim, bodyPart: anArm, outOfUse: untilTreated }
    - id: rending-arm-6
      range: [6, 6]
      name: Fingers Scattered
      description: "The edge runs along the grip. 3 Fatigue. 1d5 fingers are lost. A failed Toughness test costs the hand."
      consequences:
        - { do: counter, counter: fatigue, amount: 3 }
        - { do: effect, statuses: [maimed], lasts: untilEnded, modifiers: [{ stat: fingersLost, value: 1d5 }] }
        - { do: test, by: caster, stat: toughness, fail: [{ do: maim, bodyPart: aHand, outOfUse: forGood }] }
    - id: rending-arm-7
      range: [7, 7]
      name: Hanging by a Thread
      description: "Little holds the arm on. 1d5 Fatigue. Blood Loss. The arm is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: maim, bodyPart: anArm, outOfUse: untilTreated }
    - id: rending-arm-8
      range: [8, 8]
      name: Arm Cut Off
      description: "The limb drops to the ground. A failed Toughness test kills. For a survivor: 1d10 Fatigue. Stunned for 1d10 rounds. Blood Loss. The arm is lost."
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
    - id: rending-arm-9
      range: [9, 9]
      name: Through to the Heart
      description: "The stroke does not stop at the shoulder. Dead."
      consequences:
        - { do: die }
    - id: rending-arm-10
      range: [10, 10]
      name: Dead Hand’s Twitch
      description: "The severed arm clenches as its owner dies. Dead. There is a 5% chance that its gun hits someone within 2d10 m."
      consequences:
        - { do: die }
        - do: ifCarrying
          belonging: gunInHand
          then:
            - { do: roll, name: chance, amount: 1d100, caption: A gun fires on 5 or less }
            - { do: when, amount: "@chance", atMost: 5, then: [{ do: strayShot, radius: 2d10 }] }

- id: critical-rending-body
  name: "Rending Criticals: Body"
  icon: ragged-wound
  description: For Rending damage to the body. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalRendingBody
  rows:
    - id: rending-body-1
      range: [1, 1]
      name: Shallow Slash
      description: "It stings, unless armour turns it. With no armour there, 1 Fatigue."
      consequences:
        - { do: ifArmoured, location: body, otherwise: [{ do: counter, counter: fatigue, amount: 1 }] }
    - id: rending-body-2
      range: [2, 2]
      name: Scored Deep
      description: "The edge bites plate or flesh. 1 Fatigue. Body armour loses 1 point. With none, stunned for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - do: ifArmoured
          location: body
          then: [{ do: damageArmour, location: body, amount: 1 }]
          otherwise: [{ do: effect, statuses: [stunned] }]
    - id: rending-body-3
      range: [3, 3]
      name: Ripped Muscle
      description: "The pain is blinding. 2 Fatigue. Stunned for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [stunned] }
    - id: rending-body-4
      range: [4, 4]
      name: Wet Floor
      description: "Blood pools underfoot. 1d5 Fatigue. Whoever crosses the spot tests Agility or falls."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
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
    - id: rending-body-5
      range: [5, 5]
      name: Long Gash
      description: "The wound runs from shoulder to hip. 1d5 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
    - id: rending-body-6
      range: [6, 6]
      name: Flesh Torn Away
      description: "The victim sinks to the ground. 1d10 Fatigue. Prone."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
    - id: rending-body-7
      range: [7, 7]
      name: Belly Slit
      description: "Only a hand keeps the guts in. 1d5 Fatigue. Blood Loss. Until treated, one hand holds the wound, or each round has a 20% chance of 2d10 damage."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - do: choose
          text: "Hold the wound shut?"
          options:
            - name: Hold it with one hand
              then:
                - do: effect
                  statuses: [injured]
                  lasts: untilEnded
                  modifiers: [{ stat: offHandUseless, value: 1 }]
            - name: Keep both hands free
              then:
                - do: effect
                  statuses: [injured]
                  lasts: untilEnded
                  repeat:
                    - { do: roll, name: chance, amount: 1d100, caption: The wound opens on 20 or less }
                    - do: when
                      amount: "@chance"
                      atMost: 20
                      then: [{ do: damage, amount: 2d10, type: rending, ignoresArmour: true, ignoresToughness: true }]
    - id: rending-body-8
      range: [8, 8]
      name: Flayed Torso
      description: "The chest is stripped to the ribs. A failed Toughness test kills. For a survivor: 1d10 Fatigue. Blood Loss. Toughness falls by 1d10 for good."
      consequences:
        - do: test
          by: caster
          stat: toughness
          pass:
            - { do: counter, counter: fatigue, amount: 1d10 }
            - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
            - { do: weaken, characteristic: toughness, amount: 1d10 }
          fail: [{ do: die }]
    - id: rending-body-9
      range: [9, 9]
      name: Cut in Two
      description: "The halves fall apart. Dead."
      consequences:
        - { do: die }
    - id: rending-body-10
      range: [10, 10]
      name: Butchered
      description: "The ground all round is slick with it. Dead. Those within 4 m test Agility or fall."
      consequences:
        - { do: die }
        - do: area
          radius: 4
          who: others
          then:
            - do: test
              stat: agility
              fail: [{ do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }]

- id: critical-rending-leg
  name: "Rending Criticals: Leg"
  icon: amputation
  description: For Rending damage to a leg. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalRendingLeg
  rows:
    - id: rending-leg-1
      range: [1, 1]
      name: Cut Calf
      description: "The boot grows damp. 1 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
    - id: rending-leg-2
      range: [2, 2]
      name: Split Kneecap
      description: "The leg wobbles. 1 Fatigue. A failed Agility test leaves the victim prone."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - do: test
          by: caster
          stat: agility
          fail: [{ do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }]
    - id: rending-leg-3
      range: [3, 3]
      name: Opened Vein
      description: "Blood runs steadily down the leg. 1 Fatigue. Blood Loss."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
    - id: rending-leg-4
      range: [4, 4]
      name: Hamstrung
      description: "The leg gives way. 2 Fatigue. Prone. Half movement until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - do: effect
          statuses: [injured]
          lasts: untilEnded
          modifiers: [{ stat: movement, mode: times, value: "0.5" }]
    - id: rending-leg-5
      range: [5, 5]
      name: Carved Thigh
      description: "The muscle is laid bare. 1d5 Fatigue. Half movement for 1d10 hours."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, lasts: hours, duration: 1d10, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: rending-leg-6
      range: [6, 6]
      name: Foot Half Severed
      description: "The edge bites through the ankle. 1d5 Fatigue. A failed Toughness test costs the foot. On a pass, half movement until treated."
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
    - id: rending-leg-7
      range: [7, 7]
      name: Leg in Tatters
      description: "The limb is cut through in several places. 1d10 Fatigue. Blood Loss. The leg is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: maim, bodyPart: aLeg, outOfUse: untilTreated }
    - id: rending-leg-8
      range: [8, 8]
      name: Leg Cut Off
      description: "The victim topples beside it. A failed Toughness test kills. For a survivor: 1d10 Fatigue. Stunned for 1d10 rounds. Blood Loss. The leg is lost."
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
    - id: rending-leg-9
      range: [9, 9]
      name: Artery Severed
      description: "It is over in a few heartbeats. Dead."
      consequences:
        - { do: die }
    - id: rending-leg-10
      range: [10, 10]
      name: Pool of Blood
      description: "The victim empties onto the floor. Dead. Whoever runs or charges within 6 m tests Agility or falls."
      consequences:
        - { do: die }
        - do: offer
          name: They run within 6 m
          newTargets: true
          lasts: minutes
          onClick:
            - do: targets
              then:
                - do: test
                  stat: agility
                  fail: [{ do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }]
