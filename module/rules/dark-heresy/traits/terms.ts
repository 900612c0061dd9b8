/** Kinds of harm that a trait can be proof against, or no proof against. */
export const NATURES = [
  ...["psychic", "force", "holy", "daemonic", "warp", "incorporeal"],
  ...["fire", "poison", "disease", "cold", "suffocation"],
];

export const TRAIT_STATS = [
  ...["size", "daemonicToughness", "incorporeal", "warpWeapon", "naturalWeapons", "fireArmour", "instability"],
  ...["unnaturalStrength", "unnaturalToughness", "unnaturalAgility", "unnaturalIntelligence", "unnaturalPerception"],
  ...["unnaturalWillpower", "unnaturalFellowship", "psykerTests"],
  ...["fireImmunity", "poisonImmunity", "diseaseImmunity", "coldImmunity", "suffocationImmunity", "insanityImmunity"],
  ...["psychicImmunity", "mindPowersImmunity", "possessionImmunity"],
];
