- id: blessed-candles
  name: Blessed Candles
  type: imperiumRitualItem
  icon: candles
  system:
    house: true
    ritualBonus: 2
    description: <p>A set of tapers, enough to ring the casters. The GM sets the bonus.</p>

- id: sacred-incense
  name: Sacred Incense
  type: imperiumRitualItem
  icon: incense
  system:
    house: true
    ritualBonus: 5
    description: <p>A censer and resin enough for a night. The GM sets the bonus.</p>

- id: chanting-acolyte
  name: Chanting Acolyte
  type: imperiumRitualItem
  icon: sing
  system:
    house: true
    ritualBonus: 5
    description: <p>A voice that keeps the litany going. The GM sets the bonus.</p>

- id: sacrifice
  name: Sacrifice
  type: imperiumRitualItem
  icon: sacrificial-dagger
  system:
    house: true
    ritualBonus: 15
    description: <p>Something that it hurts to give up. The GM sets the bonus.</p>
