- id: critical-energy-head
  name: "Energy Criticals: Head"
  icon: burning-eye
  description: For Energy damage to the head. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalEnergyHead
  rows:
    - id: energy-head-1
      range: [1, 1]
      name: Scorched Brow
      description: "Heat brushes the face and scatters the wits. −10 for a round to every test but Toughness."
      consequences:
        - { do: effect, modifiers: [{ stat: allTests, value: -10 }, { stat: toughnessTests, value: 10 }] }
    - id: energy-head-2
      range: [2, 2]
      name: Flash in the Eyes
      description: "Everything goes white. Blinded for a round."
      consequences:
        - { do: effect, statuses: [blinded] }
    - id: energy-head-3
      range: [3, 3]
      name: Seared Ear
      description: "One side of the head blisters. Stunned for a round. 1 Fatigue."
      consequences:
        - { do: effect, statuses: [stunned] }
        - { do: counter, counter: fatigue, amount: 1 }
    - id: energy-head-4
      range: [4, 4]
      name: Singed Bare
      description: "Hair and lashes go up at once. 2 Fatigue. Blinded for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [blinded], duration: 1d5 }
    - id: energy-head-5
      range: [5, 5]
      name: Blistered Face
      description: "The eyelids swell shut. 3 Fatigue. Blinded for 1d10 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 3 }
        - { do: effect, statuses: [blinded], duration: 1d10 }
    - id: energy-head-6
      range: [6, 6]
      name: Face Alight
      description: "The features run like wax. 1d5 Fatigue. Blinded for 1d10 hours. Fellowship falls by 1d10 for good."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [blinded], lasts: hours, duration: 1d10 }
        - { do: weaken, characteristic: fellowship, amount: 1d10 }
    - id: energy-head-7
      range: [7, 7]
      name: Ruined Eyes
      description: "Nothing is left in the sockets. 1d10 Fatigue. Blinded for good. A Fellowship above 10 falls to 1d10."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: effect, statuses: [blinded, maimed], lasts: untilEnded }
        - do: when
          amount: "@their.fellowship"
          atLeast: 11
          then: [{ do: weaken, characteristic: fellowship, amount: "@their.fellowship - 1d10" }]
    - id: energy-head-8
      range: [8, 8]
      name: Boiled Skull
      description: "The brain cooks where it sits. Dead."
      consequences:
        - { do: die }
    - id: energy-head-9
      range: [9, 9]
      name: Burst by Steam
      description: "The skull cannot hold the pressure. Dead."
      consequences:
        - { do: die }
    - id: energy-head-10
      range: [10, 10]
      name: Walking Candle
      description: "The body runs on with a flame for a head. Dead. It goes 2d10 m in a random direction. Whoever it passes tests Agility or catches fire."
      consequences:
        - { do: die }
        - { do: roll, amount: 2d10, caption: Metres that the body runs }
        - { do: roll, amount: 1d12, caption: "Its direction, as on a clock face" }
        - do: offer
          name: It passes them
          newTargets: true
          lasts: rounds
          onClick:
            - do: targets
              then:
                - do: test
                  stat: agility
                  tags: [catchingFire]
                  fail: [{ do: effect, statuses: [onFire], lasts: untilEnded }]

- id: critical-energy-arm
  name: "Energy Criticals: Arm"
  icon: fire-punch
  description: For Energy damage to an arm. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalEnergyArm
  rows:
    - id: energy-arm-1
      range: [1, 1]
      name: Stinging Burn
      description: "The fingers twitch and will not settle. −30 to attack and to Parry for a round."
      consequences:
        - do: effect
          modifiers:
            - { stat: meleeAttacks, value: -30 }
            - { stat: rangedAttacks, value: -30 }
            - { stat: parry, value: -30 }
    - id: energy-arm-2
      range: [2, 2]
      name: Dead Nerves
      description: "The arm hangs numb. 1 Fatigue. The arm is no use for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: maim, bodyPart: anArm, outOfUse: forRounds, duration: 1d5 }
    - id: energy-arm-3
      range: [3, 3]
      name: Smoking Sleeve
      description: "Cloth and skin fuse. 2 Fatigue. Stunned for a round. The arm is no use for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [stunned] }
        - { do: maim, bodyPart: anArm, outOfUse: forRounds, duration: 1d5 }
    - id: energy-arm-4
      range: [4, 4]
      name: Cooked Muscle
      description: "The limb locks in a cramp. 3 Fatigue. Stunned for a round. The arm is no use for 1d10 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 3 }
        - { do: effect, statuses: [stunned] }
        - { do: maim, bodyPart: anArm, outOfUse: forRounds, duration: 1d10 }
    - id: energy-arm-5
      range: [5, 5]
      name: Racing Current
      description: "The shock jars the whole frame. 1d5 Fatigue. Half Weapon Skill and Ballistic Skill for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - do: effect
          modifiers:
            - { stat: weaponSkill, mode: times, value: "0.5" }
            - { stat: ballisticSkill, mode: times, value: "0.5" }
    - id: energy-arm-6
      range: [6, 6]
      name: Fused Fingers
      description: "The hand curls into a black claw. 1d5 Fatigue. Half Weapon Skill and Ballistic Skill for 1d10 rounds. A failed Toughness test costs the hand."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - do: effect
          duration: 1d10
          modifiers:
            - { stat: weaponSkill, mode: times, value: "0.5" }
            - { stat: ballisticSkill, mode: times, value: "0.5" }
        - { do: test, by: caster, stat: toughness, fail: [{ do: maim, bodyPart: aHand, outOfUse: forGood }] }
    - id: energy-arm-7
      range: [7, 7]
      name: Charred to the Shoulder
      description: "The arm is one long burn. 1d5 Fatigue. Stunned for a round. The arm is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [stunned] }
        - { do: maim, bodyPart: anArm, outOfUse: untilTreated }
    - id: energy-arm-8
      range: [8, 8]
      name: Burnt Through
      description: "The limb falls away, still smoking. 1d10 Fatigue. A failed Toughness test stuns for a round. Blood Loss. The arm is lost."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: test, by: caster, stat: toughness, fail: [{ do: effect, statuses: [stunned] }] }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: maim, bodyPart: anArm, outOfUse: forGood }
    - id: energy-arm-9
      range: [9, 9]
      name: Arm of Ash
      description: "Only a stump remains. A failed Toughness test kills. For a survivor: 1d10 Fatigue. Stunned for a round. The arm is lost."
      consequences:
        - do: test
          by: caster
          stat: toughness
          pass:
            - { do: counter, counter: fatigue, amount: 1d10 }
            - { do: effect, statuses: [stunned] }
            - { do: maim, bodyPart: anArm, outOfUse: forGood }
          fail: [{ do: die }]
    - id: energy-arm-10
      range: [10, 10]
      name: Fire in the Veins
      description: "The heat travels up the arm and stops the heart. Dead."
      consequences:
        - { do: die }

- id: critical-energy-body
  name: "Energy Criticals: Body"
  icon: fire-silhouette
  description: For Energy damage to the body. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalEnergyBody
  rows:
    - id: energy-body-1
      range: [1, 1]
      name: Hot Breath
      description: "The lungs fill with scalding air. One Half Action a turn for a round."
      consequences:
        - { do: effect, modifiers: [{ stat: halfActionsOnly, value: 1 }] }
    - id: energy-body-2
      range: [2, 2]
      name: Branded
      description: "A raw patch rises on the chest. 1 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
    - id: energy-body-3
      range: [3, 3]
      name: Blistered Ribs
      description: "Each breath is agony. 2 Fatigue. Stunned for a round."
      consequences:
        - { do: counter, counter: fatigue, amount: 2 }
        - { do: effect, statuses: [stunned] }
    - id: energy-body-4
      range: [4, 4]
      name: Deep Burn
      description: "The heat reaches the organs. 1d10 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
    - id: energy-body-5
      range: [5, 5]
      name: Bowled Over in Sparks
      description: "The victim lands with clothing aglow. 1d5 Fatigue. Prone. A failed Agility test sets the victim alight."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - do: test
          by: caster
          stat: agility
          tags: [catchingFire]
          fail: [{ do: effect, statuses: [onFire], lasts: untilEnded }]
    - id: energy-body-6
      range: [6, 6]
      name: Smouldering Heap
      description: "The victim goes down writhing. 1d5 Fatigue. Prone. Stunned for 1d10 rounds. A failed Agility test sets the victim alight."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, statuses: [prone], lasts: untilEnded, dismissible: true }
        - { do: effect, statuses: [stunned], duration: 1d10 }
        - do: test
          by: caster
          stat: agility
          tags: [catchingFire]
          fail: [{ do: effect, statuses: [onFire], lasts: untilEnded }]
    - id: energy-body-7
      range: [7, 7]
      name: Baked Within
      description: "Something vital has been half cooked. Stunned for 2d10 rounds. Half Toughness until treated."
      consequences:
        - { do: effect, statuses: [stunned], duration: 2d10 }
        - do: effect
          statuses: [injured]
          lasts: untilEnded
          modifiers: [{ stat: toughness, mode: times, value: "0.5" }]
    - id: energy-body-8
      range: [8, 8]
      name: Skin in Ribbons
      description: "Little of the torso is left unburnt. Stunned for 2d10 rounds. Half Strength, Toughness and Agility until treated. Fellowship is halved for good."
      consequences:
        - { do: effect, statuses: [stunned], duration: 2d10 }
        - do: effect
          statuses: [injured]
          lasts: untilEnded
          modifiers:
            - { stat: strength, mode: times, value: "0.5" }
            - { stat: toughness, mode: times, value: "0.5" }
            - { stat: agility, mode: times, value: "0.5" }
        - { do: weaken, characteristic: fellowship, amount: "ceil(@their.fellowship / 2)" }
    - id: energy-body-9
      range: [9, 9]
      name: Hollowed Out
      description: "The chest is a glowing cavity. Dead."
      consequences:
        - { do: die }
    - id: energy-body-10
      range: [10, 10]
      name: Pyre
      description: "The body goes up with all that it carries. Dead. Half the time, any ammunition deals 1d10+5 Explosive damage within 1d5 m, which a Dodge avoids. Any grenades go off a round later."
      consequences:
        - { do: die }
        - do: ifCarrying
          belonging: anyAmmunition
          then:
            - { do: roll, name: chance, amount: 1d100, caption: Ammunition catches on 50 or less }
            - do: when
              amount: "@chance"
              atMost: 50
              then:
                - do: cookOff
                  then:
                    - do: area
                      radius: 1d5
                      who: others
                      then: [{ do: test, stat: dodge, fail: [{ do: damage, amount: 1d10 + 5, type: explosive }] }]
        - do: ifCarrying
          belonging: anyGrenades
          then:
            - { do: effect, name: Grenades in the fire, atEnd: [{ do: detonate }] }

- id: critical-energy-leg
  name: "Energy Criticals: Leg"
  icon: fire-dash
  description: For Energy damage to a leg. The victim’s total Critical damage picks the row.
  formula: 1d10
  role: criticalEnergyLeg
  rows:
    - id: energy-leg-1
      range: [1, 1]
      name: Scorched Shin
      description: "The leg smarts badly. 1 Fatigue."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
    - id: energy-leg-2
      range: [2, 2]
      name: Hot Foot
      description: "The victim hops and hobbles. Half movement for a round."
      consequences:
        - { do: effect, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: energy-leg-3
      range: [3, 3]
      name: Seared Knee
      description: "The joint buckles. Stunned for a round. Half movement for 1d5 rounds."
      consequences:
        - { do: effect, statuses: [stunned] }
        - { do: effect, duration: 1d5, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: energy-leg-4
      range: [4, 4]
      name: Blistered Thigh
      description: "Each step tears the burn open. 1d5 Fatigue. Half movement for 1d5 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: effect, duration: 1d5, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: energy-leg-5
      range: [5, 5]
      name: Melted Legwear
      description: "Cloth sinks into the flesh. 1 Fatigue. Half movement for 2d10 rounds."
      consequences:
        - { do: counter, counter: fatigue, amount: 1 }
        - { do: effect, duration: 2d10, modifiers: [{ stat: movement, mode: times, value: "0.5" }] }
    - id: energy-leg-6
      range: [6, 6]
      name: Blackened Foot
      description: "The boot is full of embers. 2 Fatigue. A failed Toughness test costs the foot. On a pass, half movement until treated."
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
    - id: energy-leg-7
      range: [7, 7]
      name: Cracked by Heat
      description: "The long bone splits. 1d5 Fatigue. A failed Toughness test stuns for a round. The leg is no use until treated."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d5 }
        - { do: test, by: caster, stat: toughness, fail: [{ do: effect, statuses: [stunned] }] }
        - { do: maim, bodyPart: aLeg, outOfUse: untilTreated }
    - id: energy-leg-8
      range: [8, 8]
      name: Burnt Off at the Knee
      description: "The lower leg is gone. 1d10 Fatigue. A failed Toughness test stuns for a round. Blood Loss. The leg is lost."
      consequences:
        - { do: counter, counter: fatigue, amount: 1d10 }
        - { do: test, by: caster, stat: toughness, fail: [{ do: effect, statuses: [stunned] }] }
        - { do: effect, statuses: [bloodLoss], lasts: untilEnded }
        - { do: maim, bodyPart: aLeg, outOfUse: forGood }
    - id: energy-leg-9
      range: [9, 9]
      name: Leg of Cinders
      description: "The limb crumbles from the hip. A failed Toughness test kills. For a survivor: the leg is lost."
      consequences:
        - do: test
          by: caster
          stat: toughness
          pass: [{ do: maim, bodyPart: aLeg, outOfUse: forGood }]
          fail: [{ do: die }]
    - id: energy-leg-10
      range: [10, 10]
      name: Rising Flame
      description: "Fire climbs from the leg and takes the rest. Dead."
      consequences:
        - { do: die }
