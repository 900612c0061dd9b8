/** The statistics that talents and traits can give. They help weapons, and not powers. */
export const WEAPON_STATS = [
  ...["meleeDamage", "rangedDamage", "chargeDamage"],
  ...["meleeCritical", "rangedCritical", "brawlCritical", "cripplingDie"],
  ...["flameEvasion", "reloadSpeed"],
];
