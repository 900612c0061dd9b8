- id: invocation
  name: Invocation
  type: dhSkill
  icon: prayer
  system:
    description: <p>A Full Action of mantras. A pass adds Willpower Bonus to the next round’s Power Roll.</p>
    characteristic: willpower
    advanced: true
    pass:
      - { do: effect, lasts: casterTurnEnd, uses: 1, modifiers: [{ stat: powerRoll, value: "@wb" }] }

- id: psyniscience
  name: Psyniscience
  type: dhSkill
  icon: third-eye
  system:
    description: <p>Feels the warp out to Perception Bonus + 1d10 metres, and as far again for each degree. It never brings phenomena.</p>
    characteristic: perception
    advanced: true
    pass:
      - { do: roll, amount: (@perb + 1d10) * (1 + @degrees), caption: Reach in metres }

- id: awareness
  name: Awareness
  type: dhSkill
  icon: eye-target
  system:
    characteristic: perception

- id: barter
  name: Barter
  type: dhSkill
  icon: shaking-hands
  system:
    characteristic: fellowship

- id: carouse
  name: Carouse
  type: dhSkill
  icon: beer-stein
  system:
    characteristic: toughness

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
    tags: [movementTests]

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

- id: contortionist
  name: Contortionist
  type: dhSkill
  icon: contortionist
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

- id: evaluate
  name: Evaluate
  type: dhSkill
  icon: scales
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

- id: silent-move
  name: Silent Move
  type: dhSkill
  icon: footsteps
  system:
    characteristic: agility

- id: swim
  name: Swim
  type: dhSkill
  icon: swimfins
  system:
    characteristic: strength
    tags: [movementTests]

- id: acrobatics
  name: Acrobatics
  type: dhSkill
  icon: acrobatic
  system:
    characteristic: agility
    tags: [movementTests]
    advanced: true

- id: blather
  name: Blather
  type: dhSkill
  icon: shouting
  system:
    characteristic: fellowship
    advanced: true

- id: chem-use
  name: Chem-Use
  type: dhSkill
  icon: round-bottom-flask
  system:
    characteristic: intelligence
    advanced: true

- id: ciphers
  name: Ciphers
  type: dhSkill
  icon: secret-book
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Ciphers (Acolyte).</p>
    characteristic: intelligence
    advanced: true

- id: common-lore
  name: Common Lore
  type: dhSkill
  icon: open-book
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Common Lore (Adeptus Arbites).</p>
    characteristic: intelligence
    advanced: true

- id: demolition
  name: Demolition
  type: dhSkill
  icon: dynamite
  system:
    characteristic: intelligence
    advanced: true

- id: drive
  name: Drive
  type: dhSkill
  icon: steering-wheel
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Drive (Ground Vehicle).</p>
    characteristic: agility
    advanced: true

- id: forbidden-lore
  name: Forbidden Lore
  type: dhSkill
  icon: evil-book
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Forbidden Lore (Cults).</p>
    characteristic: intelligence
    advanced: true

- id: interrogation
  name: Interrogation
  type: dhSkill
  icon: manacles
  system:
    characteristic: willpower
    advanced: true

- id: lip-reading
  name: Lip Reading
  type: dhSkill
  icon: eyeball
  system:
    characteristic: perception
    advanced: true

- id: literacy
  name: Literacy
  type: dhSkill
  icon: quill-ink
  system:
    characteristic: intelligence
    advanced: true

- id: medicae
  name: Medicae
  type: dhSkill
  icon: first-aid-kit
  system:
    characteristic: intelligence
    advanced: true

- id: navigation
  name: Navigation
  type: dhSkill
  icon: compass
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Navigation (Stellar).</p>
    characteristic: intelligence
    advanced: true

- id: performer
  name: Performer
  type: dhSkill
  icon: lyre
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Performer (Dancer).</p>
    characteristic: fellowship
    advanced: true

- id: pilot
  name: Pilot
  type: dhSkill
  icon: jet-fighter
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Pilot (Civilian Craft).</p>
    characteristic: agility
    advanced: true

- id: scholastic-lore
  name: Scholastic Lore
  type: dhSkill
  icon: bookshelf
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Scholastic Lore (Archaic).</p>
    characteristic: intelligence
    advanced: true

- id: secret-tongue
  name: Secret Tongue
  type: dhSkill
  icon: chat-bubble
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Secret Tongue (Acolyte).</p>
    characteristic: intelligence
    advanced: true

- id: security
  name: Security
  type: dhSkill
  icon: lockpicks
  system:
    characteristic: agility
    advanced: true

- id: shadowing
  name: Shadowing
  type: dhSkill
  icon: shadow-follower
  system:
    characteristic: agility
    advanced: true

- id: sleight-of-hand
  name: Sleight of Hand
  type: dhSkill
  icon: snatch
  system:
    characteristic: agility
    advanced: true

- id: speak-language
  name: Speak Language
  type: dhSkill
  icon: talk
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Speak Language (High Gothic).</p>
    characteristic: intelligence
    advanced: true

- id: survival
  name: Survival
  type: dhSkill
  icon: campfire
  system:
    characteristic: intelligence
    advanced: true

- id: tech-use
  name: Tech-Use
  type: dhSkill
  icon: cog
  system:
    characteristic: intelligence
    advanced: true

- id: tracking
  name: Tracking
  type: dhSkill
  icon: footprint
  system:
    characteristic: intelligence
    advanced: true

- id: trade
  name: Trade
  type: dhSkill
  icon: anvil
  system:
    description: <p>Each speciality is a skill of its own. Put yours after the name, as in Trade (Cook). Choose the characteristic that suits the trade.</p>
    characteristic: intelligence
    advanced: true

- id: wrangling
  name: Wrangling
  type: dhSkill
  icon: lasso
  system:
    characteristic: intelligence
    advanced: true
