- id: blessed-candles
  name: Blessed Candles
  type: imperiumRitualItem
  icon: candles
  system:
    house: true
    description: <p>A set of tapers, enough to ring the casters. The GM enters its bonus; try +2.</p>

- id: sacred-incense
  name: Sacred Incense
  type: imperiumRitualItem
  icon: incense
  system:
    house: true
    description: <p>A censer and resin enough for a night. The GM enters its bonus; try +5.</p>

- id: chanting-acolyte
  name: Chanting Acolyte
  type: imperiumRitualItem
  icon: sing
  system:
    house: true
    description: <p>A voice that keeps the litany going. The GM enters its bonus; try +5.</p>

- id: sacrifice
  name: Sacrifice
  type: imperiumRitualItem
  icon: sacrificial-dagger
  system:
    house: true
    description: <p>Something that it hurts to give up. The GM enters its bonus; try +15.</p>
