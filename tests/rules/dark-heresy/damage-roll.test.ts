import { expect, test } from "vitest";
import { enumerate } from "../../../module/rules/core/odds.ts";
import { damageChances, rollDamage } from "../../../module/rules/dark-heresy/combat/damage.ts";
import { locationsOf } from "../../../module/rules/dark-heresy/combat/locations.ts";

const damage = (given) => ({
  ...{ formula: "1d10", variables: {}, bonuses: [], tearing: false, unstable: false },
  ...{ twice: false, accurateDice: 0, furyTarget: null, ...given },
});
const chanceOf = (given, wanted) =>
  damageChances(damage(given)).reduce((sum, { amount, chance }) => sum + (amount === wanted ? chance : 0), 0);

test.each([
  ["tearing 1d10 is the better of two", { tearing: true }, 10, 0.19],
  ["tearing 2d10 is the best two of three", { formula: "2d10", tearing: true }, 20, 0.028],
  ["tearing 2d10 is 2 only on three ones", { formula: "2d10", tearing: true }, 2, 0.001],
  ["tearing 5d10 is 5 only on six ones", { formula: "5d10", tearing: true }, 5, 1e-6],
  ["a 10 stands when Fury is not confirmed", { furyTarget: 40 }, 10, 0.1 * 0.6],
  ["Fury adds a die", { furyTarget: 40 }, 13, 0.1 * 0.4 * 0.1],
  ["Fury explodes with no further test", { furyTarget: 40 }, 23, 0.1 * 0.4 * 0.1 * 0.1],
  ["a 10 of Fury never stands alone", { furyTarget: 100 }, 20, 0],
  ["half of a d5’s fives are Fury", { formula: "1d5", furyTarget: 100 }, 5, 0.1],
  ["Unstable doubles on a 10", { unstable: true }, 20, 0.01],
  ["two rolls are added for the helpless", { formula: "1d10 + 1", twice: true }, 22, 0.01],
  ["damage is never below 0", { formula: "1d5 - 3" }, 0, 0.6],
])("%s", (_, given, amount, chance) => {
  expect(chanceOf(given, amount)).toBeCloseTo(chance, 12);
});

test.each([
  { formula: "1d5 + @sb", variables: { sb: 3 }, tearing: true, unstable: true, twice: true },
  { formula: "1d10", accurateDice: 1, furyTarget: 3, bonuses: [{ label: "", value: 2 }] },
])("the staged odds equal those of playing the whole roll every way: %j", (given) => {
  const played = new Map();
  enumerate(
    () => rollDamage(damage(given)),
    (amount, chance) => played.set(amount, chance + (played.get(amount) ?? 0)),
  );
  const staged = damageChances(damage(given));
  expect(staged).toHaveLength(played.size);
  for (const { amount, chance } of staged) expect(chance).toBeCloseTo(played.get(amount), 12);
});

test.each([
  ["head", "head head rightArm body rightArm body body"],
  ["leftArm", "leftArm leftArm body head body leftArm leftArm"],
  ["rightArm", "rightArm rightArm body head body rightArm rightArm"],
  ["body", "body body rightArm head rightArm body body"],
  ["leftLeg", "leftLeg leftLeg body leftArm head body body"],
  ["rightLeg", "rightLeg rightLeg body rightArm head body body"],
] as const)("seven hits walk on from the %s", (first, walk) => {
  expect(locationsOf(first, 7).join(" ")).toBe(walk);
});
