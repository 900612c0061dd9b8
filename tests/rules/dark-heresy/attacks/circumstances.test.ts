import { expect, test } from "vitest";
import { afflict, move, refusalOf, statuses, talent } from "../support.ts";
import { addFoe, armed, switchedOn } from "./support.ts";

test.each([
  ["prone", "targetProne", 40, 20],
  ["stunned", "targetStunned", 50, 50],
  ["surprised", "targetSurprised", 60, 60],
  ["running", "targetRunning", 50, 10],
  ["inDarkness", "darkness", 10, 0],
])("a target that is %s is found, and %s switches it", async (status, option, melee, ranged) => {
  for (const [weapon, needed] of [
    ["sword", melee],
    ["autogun", ranged],
  ]) {
    const { table, needs, prompt } = await armed([weapon], { far: weapon === "autogun" });
    expect([await needs(), await needs({ [option]: true })]).toEqual([30, needed]);
    await afflict(table, "foe", status);
    expect([await needs(), await needs({ [option]: false }), switchedOn(await prompt())]).toEqual([
      needed,
      30,
      [option],
    ]);
  }
});

test("the attacker's own darkness counts once, and can be switched off", async () => {
  const { table, needs } = await armed(["sword"]);
  await afflict(table, "psyker", "inDarkness");
  await afflict(table, "foe", "inDarkness");
  expect([await needs(), await needs({ darkness: false })]).toEqual([10, 30]);
});

test.each([
  ["size-minuscule", 0],
  ["size-scrawny", 20],
  ["size-hulking", 40],
  ["size-massive", 60],
])("a target with %s needs %i", async (trait, needed) => {
  const { table, needs } = await armed(["sword"]);
  table.give("foe", trait);
  expect([await needs(), await needs({ targetSize: false }), await needs({ assumedSize: 2 })]).toEqual([
    needed,
    30,
    50,
  ]);
});

test("the helpless switch decides whether a blow is rolled for", async () => {
  const { table, attack } = await armed(["sword"]);
  expect((await attack({ d100: [99] }, { targetHelpless: true })).outcome.hits).toBe(1);
  await afflict(table, "foe", "unconscious");
  expect((await attack({ d100: [99] }, { targetHelpless: false })).outcome.hits).toBe(0);
});

test("ganging up counts both sides, and only those who can fight", async () => {
  const { table, needs } = await armed(["sword"]);
  move(table, "friend", 4);
  expect([await needs(), await needs({ gangingUp: false })]).toEqual([40, 30]);
  table.add("third", {}, { at: [2, 2] });
  expect([await needs(), await needs({ threeToOne: false }), await needs({ gangingUp: false })]).toEqual([50, 40, 30]);
  await afflict(table, "third", "stunned");
  expect(await needs()).toBe(40);
  addFoe(table, "second", [0, 2]);
  expect([await needs(), await needs({ gangingUp: true }), await needs({ threeToOne: true })]).toEqual([30, 40, 50]);
});

test("a shot at a foe who has one of the shooter's side within reach is at −20", async () => {
  const { table, needs } = await armed(["autogun"], { far: true });
  expect(await needs({ intoMelee: true })).toBe(10);
  move(table, "friend", 52);
  expect([await needs(), await needs({ intoMelee: false })]).toEqual([10, 30]);
});

test("while engaged only pistols fire, with no modifier for range", async () => {
  const { table, needs, attack } = await armed(["laspistol", "autogun"]);
  table.give("foe", "sword");
  expect(await needs()).toBe(60);
  await table.startCombat("psyker", "foe");
  expect([await needs(), await needs({ engaged: false })]).toEqual([30, 60]);
  expect(await refusalOf(attack({}, { item: "autogun" }))).toMatch(/engaged in melee/);
  expect(await refusalOf(attack({}, { item: "autogun", engaged: false }))).toBe("not refused");
});

test.each(["sword", "laspistol"])("hidden tokens change nothing in the dialog for a %s", async (weapon) => {
  const { table, playersPrompt } = await armed([weapon], { fighting: true });
  const alone = playersPrompt();
  table.add("unseen friend", {}, { at: [4, 0], hidden: true });
  addFoe(table, "lurker", [0, 2], { hidden: true, items: ["sword"] });
  expect(playersPrompt()).toEqual(alone);
});

test("a hidden target's size and conditions stay off the card", async () => {
  const { table, attack } = await armed(["sword"]);
  table.give("foe", "size-massive");
  await afflict(table, "foe", "prone");
  table.tokens.get("foe").hidden = true;
  expect((await attack({ d100: [99] })).outcome.target).toBe(30);
});

test.each([
  ["laspistol", "offHand", 10, "ambidextrous", 30],
  ["autogun", "untrainedWeapon", 10, "arms-master", 20],
  ["sword", "untrainedWeapon", 10, "arms-master", 10],
  ["autogun", "oneHanded", 10, "ambidextrous", 10],
  ["heavy-stubber", "unbraced", 20, "bulging-biceps", 50],
])("%s with %s needs %i, and with %s %i", async (weapon, option, needed, easing, eased) => {
  const { table, needs } = await armed([weapon], { far: weapon !== "sword" && 60 });
  expect(await needs({ [option]: true })).toBe(needed);
  table.give("psyker", easing);
  expect(await needs({ [option]: true })).toBe(eased);
});

test("a heavy weapon is unbraced in a round in which its bearer has moved", async () => {
  const { table, needs } = await armed(["heavy-stubber"], { far: 60 });
  await table.startCombat("psyker");
  await table.perform("psyker", "move");
  expect([await needs(), await needs({ unbraced: false })]).toEqual([20, 50]);
  await table.nextTurn();
  expect(await needs()).toBe(50);
});

test("only a character who has some training is untrained in the rest", async () => {
  const { table, needs } = await armed(["lasgun", "laspistol", "autogun", "frag-grenade"], { far: true });
  const all = () => Promise.all(["lasgun", "laspistol", "autogun"].map((item) => needs({ item })));
  expect(await all()).toEqual([30, 30, 30]);
  table.give("psyker", "pistol-training-las");
  table.give("psyker", "basic-weapon-training-solid-projectile");
  expect(await all()).toEqual([10, 30, 30]);
  expect(await needs({ item: "frag-grenade", targets: [] })).toBe(30);
});

test("each training talent covers its own class and group, and no other", async () => {
  const { table } = await armed(["sword"]);
  const talents = table.shippedItems().filter(({ type, name }) => type === "dhTalent" && /Training \(/.test(name));
  expect(talents).toHaveLength(28);
  const classes = {
    Pistol: "pistol",
    Basic: "basicWeapon",
    Heavy: "heavyWeapon",
    Melee: "meleeWeapon",
    Thrown: "thrownWeapon",
  };
  for (const { name, system } of talents) {
    const named = name.match(/\((.*)\)/)[1];
    const group = named === "Solid Projectile" ? "solidProjectile" : named.toLowerCase();
    const actor = table.add(name, {}, { items: [system.identifier], at: null });
    const needs = async (given) => {
      const item = table.give(actor, {
        type: "dhWeapon",
        system: { weaponClass: classes[name.split(" ")[0]], ...given },
      });
      return (await table.prompt(actor, "attack", { item })).figures[0].value;
    };
    expect([name, await needs({ group }), await needs({ group: "exotic" })]).toEqual([name, 30, 10]);
    table.give(actor, "exotic-weapon-training");
    expect(await needs({ group: "exotic" })).toBe(30);
  }
});

test("a useless hand brings the off-hand and one-handed penalties, and bars weapons that take two", async () => {
  const { table, needs, attack } = await armed(["laspistol", "autogun", "heavy-stubber"], { far: true });
  table.give("psyker", talent("mainHandUseless"));
  expect([await needs(), await needs({ item: "autogun" })]).toEqual([10, -10]);
  expect(await refusalOf(attack({}, { item: "heavy-stubber" }))).toMatch(/both hands/);
  table.give("psyker", talent("offHandUseless"));
  expect(await refusalOf(attack({}))).toMatch(/no hand left/);
});

test.each([
  ["first", ["foe", "psyker"], 1],
  ["last", ["psyker", "foe"], 2],
])("the surprised miss their first turn when they act %s", async (_, order, turns) => {
  const { table } = await armed(["sword"]);
  await afflict(table, "foe", "surprised");
  await table.wait(600);
  await table.startCombat(...order);
  for (let turn = 0; turn < turns; turn++) {
    expect(await refusalOf(table.perform("foe", "innateAttack"))).toMatch(/Surprised/);
    await table.nextTurn();
  }
  expect(statuses(table, "foe")).toEqual([]);
});
