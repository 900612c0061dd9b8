import { TRAINING_STATS } from "./training.ts";

/** The statistics by which talents change a roll to hit. */
export const ATTACK_STATS = [
  ...["swiftAttack", "lightningAttack", "dualShot", "dualStrike", "twoWeapons"],
  ...["offHandAttacks", "twoWeaponAttacks", "twoPistols", "oneHandedAttacks", "unbracedAttacks", "untrainedGuns"],
  ...["calledShots", "calledBlows", "distantShots", "charges", "gangingAttacks", "gangingImmunity"],
  ...["blindFighting", "bladeReroll", "eitherLocation", "furiousAssault"],
  ...TRAINING_STATS,
];
