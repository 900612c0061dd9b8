- id: ciphers-acolyte
  name: Ciphers (Acolyte)
  type: dhSkill
  icon: secret-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: ciphers-underworld
  name: Ciphers (Underworld)
  type: dhSkill
  icon: secret-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: ciphers-war-cant
  name: Ciphers (War Cant)
  type: dhSkill
  icon: secret-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-adeptus-arbites
  name: Common Lore (Adeptus Arbites)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-administratum
  name: Common Lore (Administratum)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-ecclesiarchy
  name: Common Lore (Ecclesiarchy)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-imperial-creed
  name: Common Lore (Imperial Creed)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-imperium
  name: Common Lore (Imperium)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-machine-cult
  name: Common Lore (Machine Cult)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-tech
  name: Common Lore (Tech)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-underworld
  name: Common Lore (Underworld)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: common-lore-war
  name: Common Lore (War)
  type: dhSkill
  icon: open-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: drive-ground-vehicle
  name: Drive (Ground Vehicle)
  type: dhSkill
  icon: steering-wheel
  system:
    house: true
    characteristic: agility
    advanced: true

- id: drive-hover-vehicle
  name: Drive (Hover Vehicle)
  type: dhSkill
  icon: steering-wheel
  system:
    house: true
    characteristic: agility
    advanced: true

- id: drive-walker
  name: Drive (Walker)
  type: dhSkill
  icon: steering-wheel
  system:
    house: true
    characteristic: agility
    advanced: true

- id: forbidden-lore-cults
  name: Forbidden Lore (Cults)
  type: dhSkill
  icon: evil-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: forbidden-lore-daemonology
  name: Forbidden Lore (Daemonology)
  type: dhSkill
  icon: evil-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: forbidden-lore-heresy
  name: Forbidden Lore (Heresy)
  type: dhSkill
  icon: evil-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: forbidden-lore-inquisition
  name: Forbidden Lore (Inquisition)
  type: dhSkill
  icon: evil-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: forbidden-lore-mutants
  name: Forbidden Lore (Mutants)
  type: dhSkill
  icon: evil-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: forbidden-lore-psykers
  name: Forbidden Lore (Psykers)
  type: dhSkill
  icon: evil-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: forbidden-lore-warp
  name: Forbidden Lore (Warp)
  type: dhSkill
  icon: evil-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: forbidden-lore-xenos
  name: Forbidden Lore (Xenos)
  type: dhSkill
  icon: evil-book
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: navigation-stellar
  name: Navigation (Stellar)
  type: dhSkill
  icon: compass
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: navigation-surface
  name: Navigation (Surface)
  type: dhSkill
  icon: compass
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: performer-dancer
  name: Performer (Dancer)
  type: dhSkill
  icon: lyre
  system:
    characteristic: agility
    advanced: true

- id: performer-musician
  name: Performer (Musician)
  type: dhSkill
  icon: lyre
  system:
    house: true
    characteristic: fellowship
    advanced: true

- id: performer-singer
  name: Performer (Singer)
  type: dhSkill
  icon: lyre
  system:
    house: true
    characteristic: fellowship
    advanced: true

- id: pilot-civilian-craft
  name: Pilot (Civilian Craft)
  type: dhSkill
  icon: jet-fighter
  system:
    house: true
    characteristic: agility
    advanced: true

- id: pilot-military-craft
  name: Pilot (Military Craft)
  type: dhSkill
  icon: jet-fighter
  system:
    house: true
    characteristic: agility
    advanced: true

- id: pilot-spacecraft
  name: Pilot (Spacecraft)
  type: dhSkill
  icon: jet-fighter
  system:
    house: true
    characteristic: agility
    advanced: true

- id: scholastic-lore-archaic
  name: Scholastic Lore (Archaic)
  type: dhSkill
  icon: bookshelf
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: scholastic-lore-judgement
  name: Scholastic Lore (Judgement)
  type: dhSkill
  icon: bookshelf
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: scholastic-lore-legend
  name: Scholastic Lore (Legend)
  type: dhSkill
  icon: bookshelf
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: scholastic-lore-occult
  name: Scholastic Lore (Occult)
  type: dhSkill
  icon: bookshelf
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: secret-tongue-acolyte
  name: Secret Tongue (Acolyte)
  type: dhSkill
  icon: chat-bubble
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: secret-tongue-gutter
  name: Secret Tongue (Gutter)
  type: dhSkill
  icon: chat-bubble
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: secret-tongue-military
  name: Secret Tongue (Military)
  type: dhSkill
  icon: chat-bubble
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: secret-tongue-tech
  name: Secret Tongue (Tech)
  type: dhSkill
  icon: chat-bubble
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: speak-language-high-gothic
  name: Speak Language (High Gothic)
  type: dhSkill
  icon: talk
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: speak-language-low-gothic
  name: Speak Language (Low Gothic)
  type: dhSkill
  icon: talk
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: trade-cook
  name: Trade (Cook)
  type: dhSkill
  icon: anvil
  system:
    characteristic: intelligence
    advanced: true

- id: trade-copyist
  name: Trade (Copyist)
  type: dhSkill
  icon: anvil
  system:
    house: true
    characteristic: intelligence
    advanced: true

- id: trade-merchant
  name: Trade (Merchant)
  type: dhSkill
  icon: anvil
  system:
    house: true
    characteristic: fellowship
    advanced: true

- id: trade-soothsayer
  name: Trade (Soothsayer)
  type: dhSkill
  icon: anvil
  system:
    house: true
    characteristic: fellowship
    advanced: true
