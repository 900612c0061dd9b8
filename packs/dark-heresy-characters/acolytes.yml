- id: ysolde-marrow
  name: Ysolde Marrow
  type: dhCharacter
  icon: psychic-waves
  system:
    notes: <p>A sanctioned psyker, two years off the Black Ship. The statistics are house.</p>
    characteristics:
      weaponSkill: 28
      ballisticSkill: 32
      strength: 27
      toughness: 34
      agility: 33
      intelligence: 41
      perception: 38
      willpower: 48
      fellowship: 30
    wounds: { value: 12, max: 12 }
    psyRating: 4
    fate: { value: 2, max: 2 }
    insanity: 3
  items:
    - dark-heresy-powers/chameleon
    - dark-heresy-powers/dull-pain
    - dark-heresy-powers/flash-bang
    - dark-heresy-powers/healer
    - dark-heresy-powers/inspiring-aura
    - dark-heresy-powers/precognition
    - dark-heresy-powers/spasm
    - dark-heresy-powers/weaken-veil
    - dark-heresy-powers/seal-wounds
    - dark-heresy-powers/bio-lightning
    - dark-heresy-powers/fire-bolt
    - dark-heresy-powers/telekinetic-shield
    - dark-heresy-powers/inspire
    - dark-heresy-skills/invocation
    - dark-heresy-skills/psyniscience
    - dark-heresy-skills/awareness
    - dark-heresy-skills/forbidden-lore
    - dark-heresy-equipment/laspistol
    - dark-heresy-equipment/staff
    - dark-heresy-equipment/flak-coat
    - dark-heresy-equipment/psy-focus
  token: { actorLink: true, disposition: 1 }
  demo: { owner: Player, at: [7, 6] }
  sample: { part: psyker, at: [[7, 6]] }

- id: sergeant-brannoch-teague
  name: Sergeant Brannoch Teague
  type: dhCharacter
  icon: brodie-helmet
  system:
    notes: <p>The last of his platoon, and in no hurry to explain why. The statistics are house.</p>
    characteristics:
      weaponSkill: 38
      ballisticSkill: 43
      strength: 39
      toughness: 41
      agility: 35
      intelligence: 28
      perception: 33
      willpower: 31
      fellowship: 29
    wounds: { value: 14, max: 14 }
    fate: { value: 2, max: 2 }
  items:
    - dark-heresy-skills/awareness
    - dark-heresy-skills/dodge
    - dark-heresy-skills/intimidate
    - dark-heresy-equipment/lasgun
    - dark-heresy-equipment/chainsword
    - dark-heresy-equipment/guard-flak
  token: { actorLink: true, disposition: 1 }
  demo: { owner: Player 2, at: [7, 8] }
  sample: { part: companion, at: [[7, 8]] }
