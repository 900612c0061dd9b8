export const RECOVERY_STATS = [
  ...["naturalHealing", "bedRestHealing", "criticalHealing", "fatigueRecovery", "healsAsLight", "maxWounds"],
  ...["firstAid", "staunch", "treatInjury", "lightFirstAid", "graveFirstAid", "movement", "carrying"],
];
