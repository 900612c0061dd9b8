- id: crushing-blow
  name: Crushing Blow
  type: dhTalent
  icon: hammer-drop
  system:
    description: <p>Your melee hits do 2 more damage.</p>
    modifiers: [{ stat: meleeDamage, value: 2 }]

- id: mighty-shot
  name: Mighty Shot
  type: dhTalent
  icon: gunshot
  system:
    description: <p>Your ranged weapons do 2 more damage.</p>
    modifiers: [{ stat: rangedDamage, value: 2 }]

- id: crack-shot
  name: Crack Shot
  type: dhTalent
  icon: bullseye
  system:
    description: <p>When one of your shots causes Critical damage, it causes 2 more.</p>
    modifiers: [{ stat: rangedCritical, value: 2 }]

- id: street-fighting
  name: Street Fighting
  type: dhTalent
  icon: trench-knife
  system:
    description: <p>When your knife or your fists cause Critical damage, they cause 2 more.</p>
    modifiers: [{ stat: brawlCritical, value: 2 }]

- id: crippling-strike
  name: Crippling Strike
  type: dhTalent
  icon: broken-bone
  system:
    description: <p>When one of your melee hits causes Critical damage, it causes 1d5 − 1 more.</p>
    modifiers: [{ stat: cripplingDie, value: 5 }]

- id: cleanse-and-purify
  name: Cleanse and Purify
  type: dhTalent
  icon: fire-wave
  system:
    description: <p>Those in the path of your flame weapon test at −20 to avoid it.</p>
    modifiers: [{ stat: flameEvasion, value: -20 }]

- id: rapid-reload
  name: Rapid Reload
  type: dhTalent
  icon: reload-gun-barrel
  system:
    description: <p>You reload in half the time.</p>
    modifiers: [{ stat: reloadSpeed, value: 1 }]
