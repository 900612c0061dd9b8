import { expect, test } from "vitest";
import { locationOf } from "../../../module/rules/dark-heresy/combat/locations.ts";
import { afflict, harm, itemOf, move, refusalOf, acolytes, statuses, system, targets, WOUNDS } from "./support.ts";

async function armed(weapon, setting = {}) {
  const table = await acolytes({ items: [weapon], ...setting });
  const attack = (dice, options = {}) =>
    table.script(dice).perform("psyker", "attack", { item: weapon, targets: ["foe"], ...options });
  return { table, attack, weapon: () => itemOf(table, "psyker", weapon) };
}

test("the roll to hit, reversed, is the location", () => {
  const rolls = [10, 1, 11, 2, 12, 3, 13, 7, 17, 58, 68, 100];
  const limbs = ["head", "rightArm", "leftArm", "body", "rightLeg", "leftLeg"];
  expect(rolls.map(locationOf)).toEqual(limbs.flatMap((limb) => [limb, limb]));
});

test.each([
  [3, 60],
  [14, 40],
  [15, 30],
  [60, 30],
  [61, 20],
  [91, 0],
])("a pistol at %i m needs %i", async (distance, needed) => {
  const { table, attack } = await armed("laspistol");
  move(table, "foe", distance);
  expect((await attack({})).outcome.target).toBe(needed);
});

test("damage passes the armour where it lands, less penetration, and waits for the GM", async () => {
  const { table, attack, weapon } = await armed("bolt-pistol");
  table.give("foe", "carapace");
  const card = await table.answer(await attack({ d100: [10], d10: [2, 7] }), "foe", "none");
  expect([harm(table, "foe"), weapon().clip.value]).toEqual([0, 7]);
  await table.apply(card);
  expect(harm(table, "foe")).toBe(7 + 5 - (5 - 4) - 3);
  await table.undo(card);
  expect([harm(table, "foe"), weapon().clip.value]).toEqual([0, 8]);
});

test.each([
  ["staff", "guard-flak", 2],
  ["staff", "padded-robes", 8],
  ["claws", "padded-robes", 9],
])("%s against %s deals %i", async (weapon, armour, dealt) => {
  const { table, attack } = await armed(weapon);
  table.give("foe", armour);
  await table.resolve(await attack({ d100: [4, 100], d10: [10] }));
  expect(harm(table, "foe")).toBe(dealt);
});

test("a burst hits by degrees, and a Dodge avoids by degrees", async () => {
  const { table, attack, weapon } = await armed("autogun");
  expect((await attack({ d100: [30] }, { attackMode: "semiAuto" })).outcome.hits).toBe(3);
  const card = await table.resolve(await attack({ d100: [50, 5], d10: [4, 5] }, { attackMode: "fullAuto" }));
  expect([card.outcome.hits, harm(table, "foe"), weapon().clip.value]).toEqual([4, 9, 17]);
});

test("there is one reaction a round, and Parry needs a weapon", async () => {
  const { table, attack } = await armed("knife");
  const choices = (card) =>
    table.lines(card, "question").flatMap(({ question }) => question.choices.map(({ id }) => id));
  expect(choices(await attack({ d100: [1] }))).toEqual(["dodge", "none"]);
  table.give("foe", "chainsword");
  await table.startCombat("psyker", "foe");
  const card = await table.answer(await attack({ d100: [1, 40] }), "foe", "parry");
  expect([targets(table, card), card.state, harm(table, "foe")]).toEqual([[30, 40], "done", 0]);
  expect(choices(await attack({ d100: [1] }))).toEqual([]);
});

test("a reaction that was offered on two cards is spent only once", async () => {
  const { table, attack } = await armed("knife");
  await table.startCombat("psyker", "foe");
  const first = await attack({ d100: [1] });
  const second = await attack({ d100: [1] }, { override: true });
  table.script({ d100: [1, 1] });
  expect(targets(table, await table.answer(first, "foe", "dodge"))).toHaveLength(2);
  expect(targets(table, await table.answer(second, "foe", "dodge"))).toHaveLength(1);
});

test("a volley of bolts offers one Dodge at a time, and no more once it is spent", async () => {
  const table = await acolytes({ items: ["fire-bolt"] });
  await table.startCombat("psyker", "foe");
  const offers = (card) =>
    table.lines(card, "question").filter(({ question }) => question.choices.some(({ id }) => id === "dodge"));
  table.script({ d10: [8, 8, 8], d100: Array(12).fill(1) });
  const card = await table.perform("psyker", "manifest", { item: "fire-bolt", dice: 3, targets: ["foe"] });
  expect(offers(card)).toHaveLength(1);
  const struck = await table.answer(card, "foe", "none");
  expect(offers(struck)).toHaveLength(1);
  expect(offers(await table.answer(struck, "foe", "dodge"))).toHaveLength(0);
});

test("bolts that strike a corpse do not set it alight", async () => {
  const table = await acolytes({ items: ["fire-bolt"] });
  await afflict(table, "foe", "dead");
  table.script({ d10: [8, 8, 8], d100: Array(12).fill(1) });
  const card = await table.perform("psyker", "manifest", { item: "fire-bolt", dice: 3, targets: ["foe"] });
  expect(table.lines(card, "amount").length).toBeGreaterThan(1);
  expect(table.lines(card, "question").filter(({ question }) => !question.optional)).toEqual([]);
});

test("conditions change the roll, and the helpless are simply hit", async () => {
  const { table, attack } = await armed("knife");
  await afflict(table, "foe", "prone");
  await afflict(table, "foe", "stunned");
  expect((await attack({}, { attackMode: "chargeAttack", aim: "halfAim" })).outcome.target).toBe(80);
  await afflict(table, "foe", "unconscious");
  expect((await attack({ d100: [100] })).outcome.hits).toBe(1);
});

test.each([
  ["autogun", "standardAttack", 95, 1, false],
  ["autogun", "standardAttack", 96, 1, true],
  ["autogun", "semiAuto", 94, 1, true],
  ["scrap-pistol", "standardAttack", 91, 1, true],
  ["lasgun", "standardAttack", 96, 9, false],
  ["lasgun", "standardAttack", 96, 10, true],
])("%s, %s, on %i and then %i: jams is %s", async (name, attackMode, roll, check, jams) => {
  const { attack, weapon } = await armed(name);
  await attack({ d100: [roll], d10: [check] }, { attackMode });
  expect(weapon().jammed).toBe(jams);
});

test("a miss leaves Fate on offer with the shot spent, and a jam waits for the answer", async () => {
  const { table, attack, weapon } = await armed("autogun", { psyker: { fate: { value: 1, max: 1 } } });
  const jamming = await attack({ d100: [99] });
  expect([jamming.state, weapon().jammed]).toEqual(["waiting", false]);
  const miss = await attack({ d100: [90, 4] });
  expect([miss.state, weapon().clip.value]).toEqual(["done", 28]);
  expect([(await table.answer(miss, "psyker", "fate")).outcome.hits, weapon().clip.value]).toEqual([1, 28]);
  await table.answer(jamming, "psyker", "fate");
  expect([weapon().jammed, system(table, "psyker").fate.value]).toEqual([true, 0]);
});

test("the sheet opens although a weapon has a mistake in it", async () => {
  const { table, weapon } = await armed("knife");
  weapon().damage = "1d10 + @nonsense";
  expect(table.sheet("psyker").tabs[1].panels[0].rows.map(({ chance }) => chance)).toEqual([undefined, 0.3]);
});

test("a burst that a GM lets a nearly empty gun fire shows only the rounds that it had", async () => {
  const { table, attack, weapon } = await armed("autogun");
  weapon().clip.value = 4;
  const card = await attack({ d100: [90] }, { attackMode: "fullAuto", override: true });
  const fired = table.lines(card, "change").filter(({ text }) => text?.key === "dh.weapon.fired");
  expect([fired.map(({ text }) => text.args.count), weapon().clip.value]).toEqual([[4], 0]);
});

test("a jam costs the clip, and reloading draws on the spare rounds", async () => {
  const { table, attack, weapon } = await armed("autogun");
  Object.assign(weapon(), { jammed: true, spareAmmunition: 5 });
  expect(await refusalOf(attack({}))).toMatch(/jammed/);
  await table.script({ d100: [30] }).perform("psyker", "unjam", { item: "autogun" });
  expect(await refusalOf(attack({}))).toMatch(/0 loaded/);
  await table.perform("psyker", "reload", { item: "autogun" });
  expect(weapon()).toMatchObject({ clip: { value: 5 }, spareAmmunition: 0 });
  expect(await refusalOf(attack({}, { attackMode: "fullAuto" }))).toMatch(/takes 10/);
});

test("damage beyond Wounds is Critical, enough of it kills, and it heals first", async () => {
  const table = await acolytes();
  await table.script({ d5: [1] }).perform("foe", "harm", { amount: `${WOUNDS + 3 + 7}` });
  await table.perform("foe", "harm", { amount: "2", healing: true });
  expect([system(table, "foe").critical, system(table, "foe").wounds.value, statuses(table, "foe")]).toEqual([
    5,
    0,
    ["injured"],
  ]);
  await table.perform("foe", "harm", { amount: "4", ignoresToughness: true });
  expect(statuses(table, "foe")).toEqual(["injured", "dead"]);
});
