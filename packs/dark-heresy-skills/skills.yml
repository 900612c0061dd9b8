- id: invocation
  name: Invocation
  type: dhSkill
  icon: prayer
  system:
    description: <p>A Full Action of mantras. A pass adds Willpower Bonus to the next round’s Power Roll.</p>
    characteristic: willpower
    pass:
      - { do: effect, lasts: casterTurnEnd, uses: 1, modifiers: [{ stat: powerRoll, value: "@wb" }] }

- id: psyniscience
  name: Psyniscience
  type: dhSkill
  icon: third-eye
  system:
    description: <p>Feels the warp out to Perception Bonus + 1d10 metres, and as far again for each degree. It never brings phenomena.</p>
    characteristic: perception
    pass:
      - { do: roll, amount: (@perb + 1d10) * (1 + @degrees), caption: Reach in metres }

- id: awareness
  name: Awareness
  type: dhSkill
  icon: eye-target
  system:
    characteristic: perception

- id: charm
  name: Charm
  type: dhSkill
  icon: lips
  system:
    characteristic: fellowship

- id: climb
  name: Climb
  type: dhSkill
  icon: mountain-climbing
  system:
    characteristic: strength

- id: command
  name: Command
  type: dhSkill
  icon: rally-the-troops
  system:
    characteristic: fellowship

- id: concealment
  name: Concealment
  type: dhSkill
  icon: hidden
  system:
    characteristic: agility

- id: deceive
  name: Deceive
  type: dhSkill
  icon: duality-mask
  system:
    characteristic: fellowship

- id: disguise
  name: Disguise
  type: dhSkill
  icon: domino-mask
  system:
    characteristic: fellowship

- id: dodge
  name: Dodge
  type: dhSkill
  icon: dodging
  system:
    characteristic: agility

- id: forbidden-lore
  name: Forbidden Lore
  type: dhSkill
  icon: evil-book
  system:
    characteristic: intelligence

- id: gamble
  name: Gamble
  type: dhSkill
  icon: card-random
  system:
    characteristic: intelligence

- id: inquiry
  name: Inquiry
  type: dhSkill
  icon: conversation
  system:
    characteristic: fellowship

- id: intimidate
  name: Intimidate
  type: dhSkill
  icon: angry-eyes
  system:
    characteristic: strength

- id: logic
  name: Logic
  type: dhSkill
  icon: brain
  system:
    characteristic: intelligence

- id: medicae
  name: Medicae
  type: dhSkill
  icon: first-aid-kit
  system:
    characteristic: intelligence

- id: scrutiny
  name: Scrutiny
  type: dhSkill
  icon: magnifying-glass
  system:
    characteristic: perception

- id: search
  name: Search
  type: dhSkill
  icon: flashlight
  system:
    characteristic: perception

- id: security
  name: Security
  type: dhSkill
  icon: lockpicks
  system:
    characteristic: agility

- id: silent-move
  name: Silent Move
  type: dhSkill
  icon: footsteps
  system:
    characteristic: agility

- id: tech-use
  name: Tech-Use
  type: dhSkill
  icon: cog
  system:
    characteristic: intelligence
