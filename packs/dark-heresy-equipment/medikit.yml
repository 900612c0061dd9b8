- id: medikit
  name: Medikit
  type: dhGear
  icon: medical-pack-alt
  system:
    house: true
    description: <p>Dressings, drugs and a diagnostor, for +20 to Medicae. Its weight and its price are house.</p>
    weight: 2
    cost: 150
    modifiers: [{ stat: medicae, value: 20 }]
