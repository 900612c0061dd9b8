- id: talented-acrobatics
  name: Talented (Acrobatics)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Acrobatics.</p>
    modifiers: [{ stat: acrobatics, value: 10 }]

- id: talented-awareness
  name: Talented (Awareness)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Awareness.</p>
    modifiers: [{ stat: awareness, value: 10 }]

- id: talented-barter
  name: Talented (Barter)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Barter.</p>
    modifiers: [{ stat: barter, value: 10 }]

- id: talented-blather
  name: Talented (Blather)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Blather.</p>
    modifiers: [{ stat: blather, value: 10 }]

- id: talented-carouse
  name: Talented (Carouse)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Carouse.</p>
    modifiers: [{ stat: carouse, value: 10 }]

- id: talented-charm
  name: Talented (Charm)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Charm.</p>
    modifiers: [{ stat: charm, value: 10 }]

- id: talented-chem-use
  name: Talented (Chem-Use)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Chem-Use.</p>
    modifiers: [{ stat: chem-use, value: 10 }]

- id: talented-ciphers
  name: Talented (Ciphers)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Ciphers.</p>
    modifiers: [{ stat: ciphers, value: 10 }]

- id: talented-climb
  name: Talented (Climb)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Climb.</p>
    modifiers: [{ stat: climb, value: 10 }]

- id: talented-command
  name: Talented (Command)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Command.</p>
    modifiers: [{ stat: command, value: 10 }]

- id: talented-common-lore
  name: Talented (Common Lore)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Common Lore.</p>
    modifiers: [{ stat: common-lore, value: 10 }]

- id: talented-concealment
  name: Talented (Concealment)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Concealment.</p>
    modifiers: [{ stat: concealment, value: 10 }]

- id: talented-contortionist
  name: Talented (Contortionist)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Contortionist.</p>
    modifiers: [{ stat: contortionist, value: 10 }]

- id: talented-deceive
  name: Talented (Deceive)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Deceive.</p>
    modifiers: [{ stat: deceive, value: 10 }]

- id: talented-demolition
  name: Talented (Demolition)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Demolition.</p>
    modifiers: [{ stat: demolition, value: 10 }]

- id: talented-disguise
  name: Talented (Disguise)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Disguise.</p>
    modifiers: [{ stat: disguise, value: 10 }]

- id: talented-dodge
  name: Talented (Dodge)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Dodge.</p>
    modifiers: [{ stat: dodge, value: 10 }]

- id: talented-drive
  name: Talented (Drive)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Drive.</p>
    modifiers: [{ stat: drive, value: 10 }]

- id: talented-evaluate
  name: Talented (Evaluate)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Evaluate.</p>
    modifiers: [{ stat: evaluate, value: 10 }]

- id: talented-forbidden-lore
  name: Talented (Forbidden Lore)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Forbidden Lore.</p>
    modifiers: [{ stat: forbidden-lore, value: 10 }]

- id: talented-gamble
  name: Talented (Gamble)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Gamble.</p>
    modifiers: [{ stat: gamble, value: 10 }]

- id: talented-inquiry
  name: Talented (Inquiry)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Inquiry.</p>
    modifiers: [{ stat: inquiry, value: 10 }]

- id: talented-interrogation
  name: Talented (Interrogation)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Interrogation.</p>
    modifiers: [{ stat: interrogation, value: 10 }]

- id: talented-intimidate
  name: Talented (Intimidate)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Intimidate.</p>
    modifiers: [{ stat: intimidate, value: 10 }]

- id: talented-invocation
  name: Talented (Invocation)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Invocation.</p>
    modifiers: [{ stat: invocation, value: 10 }]

- id: talented-lip-reading
  name: Talented (Lip Reading)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Lip Reading.</p>
    modifiers: [{ stat: lip-reading, value: 10 }]

- id: talented-literacy
  name: Talented (Literacy)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Literacy.</p>
    modifiers: [{ stat: literacy, value: 10 }]

- id: talented-logic
  name: Talented (Logic)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Logic.</p>
    modifiers: [{ stat: logic, value: 10 }]

- id: talented-medicae
  name: Talented (Medicae)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Medicae.</p>
    modifiers: [{ stat: medicae, value: 10 }]

- id: talented-navigation
  name: Talented (Navigation)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Navigation.</p>
    modifiers: [{ stat: navigation, value: 10 }]

- id: talented-performer
  name: Talented (Performer)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Performer.</p>
    modifiers: [{ stat: performer, value: 10 }]

- id: talented-pilot
  name: Talented (Pilot)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Pilot.</p>
    modifiers: [{ stat: pilot, value: 10 }]

- id: talented-psyniscience
  name: Talented (Psyniscience)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Psyniscience.</p>
    modifiers: [{ stat: psyniscience, value: 10 }]

- id: talented-scholastic-lore
  name: Talented (Scholastic Lore)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Scholastic Lore.</p>
    modifiers: [{ stat: scholastic-lore, value: 10 }]

- id: talented-scrutiny
  name: Talented (Scrutiny)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Scrutiny.</p>
    modifiers: [{ stat: scrutiny, value: 10 }]

- id: talented-search
  name: Talented (Search)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Search.</p>
    modifiers: [{ stat: search, value: 10 }]

- id: talented-secret-tongue
  name: Talented (Secret Tongue)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Secret Tongue.</p>
    modifiers: [{ stat: secret-tongue, value: 10 }]

- id: talented-security
  name: Talented (Security)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Security.</p>
    modifiers: [{ stat: security, value: 10 }]

- id: talented-shadowing
  name: Talented (Shadowing)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Shadowing.</p>
    modifiers: [{ stat: shadowing, value: 10 }]

- id: talented-silent-move
  name: Talented (Silent Move)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Silent Move.</p>
    modifiers: [{ stat: silent-move, value: 10 }]

- id: talented-sleight-of-hand
  name: Talented (Sleight of Hand)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Sleight of Hand.</p>
    modifiers: [{ stat: sleight-of-hand, value: 10 }]

- id: talented-speak-language
  name: Talented (Speak Language)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Speak Language.</p>
    modifiers: [{ stat: speak-language, value: 10 }]

- id: talented-survival
  name: Talented (Survival)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Survival.</p>
    modifiers: [{ stat: survival, value: 10 }]

- id: talented-swim
  name: Talented (Swim)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Swim.</p>
    modifiers: [{ stat: swim, value: 10 }]

- id: talented-tech-use
  name: Talented (Tech-Use)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Tech-Use.</p>
    modifiers: [{ stat: tech-use, value: 10 }]

- id: talented-tracking
  name: Talented (Tracking)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Tracking.</p>
    modifiers: [{ stat: tracking, value: 10 }]

- id: talented-trade
  name: Talented (Trade)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Trade.</p>
    modifiers: [{ stat: trade, value: 10 }]

- id: talented-wrangling
  name: Talented (Wrangling)
  type: dhTalent
  icon: medal
  system:
    description: <p>Adds 10 to Wrangling.</p>
    modifiers: [{ stat: wrangling, value: 10 }]
