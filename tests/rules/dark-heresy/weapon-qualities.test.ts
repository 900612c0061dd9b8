import { describe, expect, test } from "vitest";
import { jamChance } from "../../../module/rules/dark-heresy/combat/mishaps.ts";
import { parryOf } from "../../../module/rules/dark-heresy/combat/weapons.ts";
import { armed } from "./attacks/support.ts";
import { afflict, amounts, enact, english, harm, itemOf, move, refusalOf } from "./support.ts";
import { acolytes, statuses, system, targets, texts } from "./support.ts";

// The foe is 2 m off, so a shot needs 60, and a blow 30.

describe("damage", () => {
  test("Tearing on 2d10 rolls three dice and drops the lowest", async () => {
    const { table, strike } = await armed([{ from: "boltgun", system: { damage: "2d10" } }]);
    const card = await strike({ d10: [7, 2, 6] });
    expect(table.lines(card, "amount")).toMatchObject([{ faces: [7, 2, 6], total: 13 }]);
  });

  test.each([
    ["hunting-rifle", "halfAim", 64, [5]],
    ["hunting-rifle", "halfAim", 54, [5, 3]],
    ["hunting-rifle", "halfAim", 4, [5, 7]],
    ["hunting-rifle", "noAim", 4, [5]],
    ["needle-pistol", "halfAim", 4, [2]],
  ])("Accurate: a %s with %s that rolls %i deals %j", async (name, aim, roll, dealt) => {
    const { table, attack } = await armed([name]);
    const card = await table.resolve(await attack({ d100: [roll, 100], d10: [2, 3, 4] }, { aim }));
    expect(amounts(table, card)).toEqual(dealt);
  });

  test.each([
    [1, 5 - 3],
    [5, 9 - 3],
    [10, 18 - 3],
  ])("Unstable on a %i leaves %i of a 9", async (face, dealt) => {
    const { table, strike } = await armed([{ from: "lasgun", system: { unstable: true } }]);
    await strike({ d10: [6, face] });
    expect(harm(table, "foe")).toBe(dealt);
  });

  test("Scatter meets doubled armour at long range only", async () => {
    const { table, attack } = await armed(["shotgun"]);
    table.give("foe", "flak-vest");
    for (const distance of [30, 61]) {
      move(table, "foe", distance);
      await table.resolve(await attack({ d100: [4, 100], d10: [9] }));
    }
    expect(harm(table, "foe")).toBe(13 - 3 - 3 + (13 - 6 - 3));
  });

  test("a burst walks across locations, and meets the armour of each", async () => {
    const { table, attack } = await armed(["autogun"]);
    table.give("foe", "flak-vest");
    const card = await attack({ d100: [44, 100], d10: [5, 5, 5, 5] }, { attackMode: "fullAuto" });
    await table.resolve(card);
    expect(table.lines(card, "amount").map(({ label }) => english(label).toLowerCase())).toEqual(
      ["body", "body", "right arm", "head"].map((location) => `damage (${location})`),
    );
    expect(harm(table, "foe")).toBe(2 + 2 + 5 + 5);
  });

  test("the helpless take two rolls, added before Toughness", async () => {
    const { table, attack } = await armed(["sword"]);
    await afflict(table, "foe", "unconscious");
    await table.resolve(await attack({ d100: [4], d10: [2, 6] }));
    expect(harm(table, "foe")).toBe(5 + 9 - 3);
  });

  test.each([
    [2, 0],
    [3, 1],
  ])("a fist that rolls %i gives %i Fatigue", async (face, fatigue) => {
    const table = await acolytes();
    table.script({ d100: [4, 100], d5: [face] });
    await table.resolve(await table.perform("psyker", "innateAttack", { targets: ["foe"] }));
    expect(system(table, "foe").fatigue).toBe(fatigue);
  });
});

describe("Righteous Fury", () => {
  test.each([
    [60, 13 + 10 + 4 - 3],
    [61, 13 - 3],
  ])("a confirming roll of %i leaves %i damage, with nothing asked of the attacker", async (roll, dealt) => {
    const { table, attack } = await armed(["lasgun"], { psyker: { fate: { value: 1, max: 1 } } });
    const card = await attack({ d100: [4, 100, roll], d10: [10, 10, 4] });
    await table.apply(await table.answer(card, "foe", "dodge"));
    expect([harm(table, "foe"), card.state]).toEqual([dealt, "done"]);
  });

  test.each([
    [false, 10],
    [true, 14],
  ])("the GM’s creature, notable %s, deals %i", async (notable, dealt) => {
    const table = await acolytes({ foe: { notable } });
    table.script({ d100: [4, 100, 1], d10: [10, 4] });
    const item = table.give("foe", "lasgun");
    await table.resolve(await table.perform("foe", "attack", { item, targets: ["psyker"] }));
    expect(harm(table, "psyker")).toBe(dealt);
  });

  test("a power’s shot has it too, and the qualities of a hit", async () => {
    const table = await acolytes();
    const shot = { do: "shoot", damage: "1d10", unstable: true };
    const card = await enact(table, [{ do: "targets", then: [shot] }], {
      targets: ["foe"],
      d100: [4, 100, 40],
      d10: [10, 2, 10],
    });
    expect([targets(table, card), harm(table, "foe")]).toEqual([[40, 15, 40], 24 - 3]);
  });
});

describe("after the damage", () => {
  test("Shocking: Toughness at +10 for each point of armour, or stunned for half the damage", async () => {
    const { table, strike } = await armed(["shock-maul"]);
    table.give("foe", "flak-vest");
    const card = await strike({ d10: [9], d100: [61] });
    expect([targets(table, card).at(-1), harm(table, "foe"), statuses(table, "foe")]).toEqual([60, 6, ["stunned"]]);
    expect(table.actor("foe").effects[0].ends.time).toBe(3 * 5);
  });

  test.each([
    [15, 3],
    [16, 3 + 7],
  ])("Toxic: after 3 damage, a Toughness roll of %i leaves %i", async (roll, total) => {
    const { table, strike } = await armed(["needle-pistol"]);
    await strike({ d10: [6, 7], d100: [roll] });
    expect(harm(table, "foe")).toBe(total);
  });

  test.each(["needle-pistol", "shock-maul"])("a %s that does not hurt calls for no test", async (name) => {
    const { table, strike } = await armed([name], { foe: { characteristics: { toughness: 50 } } });
    expect(targets(table, await strike({ d10: [1] }))).toHaveLength(2);
  });

  test("Toxic calls for no test from one who is immune to poison", async () => {
    const { table, strike } = await armed(["needle-pistol"]);
    table.give("foe", { type: "dhTalent", system: { modifiers: [{ stat: "poisonImmunity", value: 1 }] } });
    expect([targets(table, await strike({ d10: [6] })).length, harm(table, "foe")]).toEqual([2, 3]);
  });

  test("Snare holds until the better of Strength and Agility frees, and rolls no damage", async () => {
    const { table, strike } = await armed(["web-pistol"], { foe: { characteristics: { strength: 45 } } });
    await table.startCombat("psyker", "foe");
    const card = await strike({ d100: [31] });
    expect([amounts(table, card), statuses(table, "foe")]).toEqual([[], ["helpless"]]);
    await table.resolve(await table.script({ d100: [46] }).nextTurn());
    expect(statuses(table, "foe")).toEqual(["helpless"]);
    await table.nextTurn();
    await table.resolve(await table.script({ d100: [45] }).nextTurn());
    expect(statuses(table, "foe")).toEqual([]);
  });

  test("Snare is escaped by Agility", async () => {
    const { table, strike } = await armed(["web-pistol"]);
    await strike({ d100: [30] });
    expect(statuses(table, "foe")).toEqual([]);
  });
});

describe("the weapon itself", () => {
  test.each([
    ["autogun", 1, 0.05],
    ["autogun", 3, 0.07],
    ["lasgun", 1, 0.005],
    ["musket", 1, 0.1],
    ["plasma-gun", 1, 0.1],
    ["flamer", 1, 0.1],
    ["sword", 1, 0],
    ["frag-grenade", 1, 0],
  ])("a %s firing %i goes wrong with chance %d", async (name, shots, chance) => {
    expect(jamChance((await armed([name])).weapon(), shots)).toBe(chance);
  });

  test.each([
    ["drop", false, 0],
    ["hold", true, 5 + 6 - 3],
  ])("Overheats on 91: the firer may %s it", async (choice, equipped, burned) => {
    const { table, attack, weapon } = await armed(["plasma-pistol"]);
    await table.answer(await attack({ d100: [91], d10: [5] }), "psyker", choice);
    expect([weapon().equipped, weapon().jammed, harm(table, "psyker")]).toEqual([equipped, false, burned]);
  });

  test("Recharge fires every other round in combat, and freely outside it", async () => {
    const { table, attack } = await armed(["plasma-pistol"]);
    const fire = () => refusalOf(attack({ d100: [90] }));
    expect([await fire(), await fire()]).toEqual(["not refused", "not refused"]);
    await table.startCombat("psyker");
    await fire();
    await table.nextTurn();
    expect(await fire()).toMatch(/recharging/);
    await table.nextTurn();
    expect(await fire()).toBe("not refused");
  });

  test.each([
    ["sword", 10],
    ["axe", -10],
    ["shield", 15],
    ["great-weapon", null],
  ])("a %s parries at %s", async (name, modifier) => {
    expect(parryOf((await armed([name])).weapon())).toBe(modifier);
  });

  test("a thrown knife tests Ballistic Skill and is gone until undone; a sword cannot be thrown", async () => {
    const { table, attack, weapon } = await armed(["knife"], { psyker: { characteristics: { ballisticSkill: 41 } } });
    move(table, "foe", 5);
    const card = await attack({ d100: [90] }, { thrown: true });
    expect([card.outcome.target, weapon().quantity]).toEqual([41, 0]);
    expect(await refusalOf(attack({}, { thrown: true }))).toBe("There is no Knife left.");
    await table.undo(card);
    expect(weapon().quantity).toBe(1);
    const item = table.give("psyker", "sword");
    expect(await refusalOf(attack({}, { item, thrown: true }))).toBe("Sword is not made to be thrown.");
  });

  test("a launcher fires the grenade that is chosen, and uses it up", async () => {
    const { table, attack, strike, weapon } = await armed(["grenade-launcher"]);
    expect(await refusalOf(attack({}))).toBe("Grenade Launcher has no grenade to fire.");
    table.give("psyker", "frag-grenade");
    const payload = table.give("psyker", "krak-grenade");
    await strike({ d10: [3, 4] }, { payload });
    const left = ["frag-grenade", payload].map((id) => itemOf(table, "psyker", id).quantity);
    expect([harm(table, "foe"), weapon().clip.value, left]).toEqual([11 - 3, 5, [1, 0]]);
  });
});

describe("reloading", () => {
  const empty = (from) => ({ from, system: { clip: { value: 0, max: 6 }, spareAmmunition: 10 } });
  const spent = (table) => system(table, "psyker").attempts.map(({ kind }) => kind);

  test("the sheet and the card count the spare rounds", async () => {
    const { table, item } = await armed([empty("stub-revolver")]);
    const card = await table.perform("psyker", "reload", { item });
    expect(texts(table, card)).toEqual(["6/6 loaded, 4 spare"]);
    const rows = table.sheet("psyker").tabs.flatMap(({ panels }) => panels.flatMap((panel) => panel.rows ?? []));
    expect(rows.find((row) => row.item === item).tags.map(english)).toContain("4 spare");
  });

  test("two Full Actions take two turns in combat", async () => {
    const { table, item, weapon } = await armed([empty("stub-revolver")]);
    await table.startCombat("psyker");
    await table.perform("psyker", "reload", { item });
    expect(weapon().clip.value).toBe(0);
    await table.nextTurn();
    await table.perform("psyker", "reload", { item });
    expect([weapon().clip.value, weapon().reloadProgress, spent(table)]).toEqual([6, 0, ["fullAction", "fullAction"]]);
  });

  test.each([
    ["stub-revolver", ["fullAction"]],
    ["autogun", ["halfAction"]],
    ["bow", []],
  ])("with Rapid Reload a %s takes %j", async (name, cost) => {
    const { table, item, weapon } = await armed([empty(name), "rapid-reload"]);
    await table.startCombat("psyker");
    await table.perform("psyker", "reload", { item });
    expect([weapon().clip.value, spent(table)]).toEqual([6, cost]);
  });

  test("clearing a jam takes a Full Action, even when it fails", async () => {
    const { table, item, weapon } = await armed([{ from: "autogun", system: { jammed: true } }]);
    await table.startCombat("psyker");
    await table.script({ d100: [31] }).perform("psyker", "unjam", { item });
    expect([weapon().jammed, spent(table)]).toEqual([true, ["fullAction"]]);
  });
});

describe("talents", () => {
  const brutal = { type: "dhTalent", system: { modifiers: [{ stat: "chargeDamage", value: 3 }] } };

  test.each([
    ["crushing-blow", "sword", "standardAttack", 7],
    ["crushing-blow", "lasgun", "standardAttack", 5],
    ["mighty-shot", "lasgun", "standardAttack", 7],
    ["mighty-shot", "sword", "standardAttack", 5],
    [brutal, "sword", "chargeAttack", 8],
    [brutal, "sword", "standardAttack", 5],
  ])("%j with a %s, %s, deals %i", async (talent, name, attackMode, dealt) => {
    const { table, strike } = await armed([name, talent]);
    if (attackMode === "chargeAttack") move(table, "foe", 6);
    await strike({ d10: [5] }, { attackMode });
    expect(harm(table, "foe")).toBe(dealt);
  });

  test.each([
    ["crack-shot", "lasgun", 1, 3],
    ["crack-shot", "lasgun", 2, 0],
    ["crack-shot", "sword", 1, 1],
    ["street-fighting", "knife", 1, 3],
    ["street-fighting", "sword", 1, 1],
    ["crippling-strike", "sword", 1, 2],
    ["crippling-strike", "lasgun", 1, 1],
  ])("%s with a %s, dealing 2 against %i Wounds, causes %i Critical damage", async (talent, name, value, critical) => {
    const { table, strike } = await armed([name, talent], { foe: { wounds: { value, max: 10 } } });
    await strike({ d10: [2], d5: [2] });
    expect(system(table, "foe").critical).toBe(critical);
  });
});
