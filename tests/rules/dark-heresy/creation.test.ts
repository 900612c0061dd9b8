import { expect, test } from "vitest";
import { isUntrained } from "../../../module/rules/dark-heresy/combat/training.ts";
import { statOf } from "../../../module/rules/dark-heresy/statistics.ts";
import { acolyte, experience, homebrew, log, names, panel } from "./career-support.ts";
import { english, refusalOf, system, texts } from "./support.ts";

const blank = () => acolyte([], {}, 0);
const CAREERS = ["adept", "arbitrator", "assassin", "cleric", "guardsman", "psyker", "scum", "tech-priest"];

/** Every characteristic's dice show `die` twice, Wounds' shows 3, and Thrones' show 1 and 2. */
const create = (table, homeWorld, career, { die = 5, fate = 1, ...options } = {}) =>
  table
    .script({ d10: [...Array(18).fill(die), fate, 1, 2], d5: [3] })
    .perform("ana", "createCharacter", { homeWorld, career, ...options });

const problems = (table, card) => table.lines(card, "problem").map(({ text }) => english(text));

test.each([
  ["feral-world", [30, 30, 35, 35, 30, 30, 30, 25, 25], 12, [1, 1, 2, 2, 2, 2]],
  ["hive-world", [30, 30, 30, 25, 30, 30, 30, 30, 35], 11, [1, 1, 2, 2, 3, 3]],
  ["imperial-world", [30, 30, 30, 30, 30, 30, 30, 33, 30], 11, [2, 2, 2, 2, 3, 3]],
  ["void-born", [30, 30, 25, 30, 30, 30, 30, 35, 30], 9, [2, 2, 3, 3, 3, 3]],
])("%s gives its characteristics, Wounds and Fate", async (world, characteristics, wounds, fates) => {
  for (const [index, fate] of [1, 4, 5, 8, 9, 10].entries()) {
    const table = await blank();
    await create(table, world, "guardsman", { fate });
    const made = system(table, "ana");
    expect(Object.values(made.characteristics)).toEqual(characteristics);
    expect(made).toMatchObject({ wounds: { value: wounds, max: wounds }, thrones: 53, psyRating: 0 });
    expect(made.fate).toEqual({ value: fates[index], max: fates[index] });
    expect(statOf(table.actor("ana"), "fateKept")).toBe(world === "void-born" ? 1 : 0);
  }
});

test.each(CAREERS)("%s starts with a house kit and 400 XP, and undo leaves a blank", async (career) => {
  const table = await blank();
  const before = table.snapshot();
  const card = await create(table, "hive-world", career);
  expect([card.state, experience(table), log(table)]).toEqual(["done", [400, 0, 400], ["Starting experience +400"]]);
  expect([names(table, "dhSkill").length, names(table, "dhArmour").length]).toEqual([career === "adept" ? 7 : 6, 1]);
  expect(texts(table, card)[0]).toMatch(/^Starts with a house kit: Speak Language \(Low Gothic\), Barter, /);
  const weapons = table.actor("ana").items.filter(({ type }) => type === "dhWeapon");
  expect(weapons.filter((weapon) => isUntrained(table.actor("ana"), weapon.system))).toEqual([]);
  expect(names(table, "dhTalent")).toContain("Melee Weapon Training (Primitive)");
  expect(table.lines(card, "amount")).toHaveLength(12);
  expect(panel(table, "This character is blank")).toBeUndefined();
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
  expect(panel(table, "This character is blank").rows[0].button.action).toBe("createCharacter");
});

test.each([
  [5, [], ["Precognition", "Healer"]],
  [5, ["torch"], ["Torch", "Precognition"]],
  [5, ["torch", "lucky"], ["Torch", "Lucky"]],
  [4, ["torch", "lucky"], ["Torch"]],
])("a psyker who rolls two %is and picks %j knows %j", async (die, powers, known) => {
  const table = await blank();
  await create(table, "hive-world", "psyker", { die, powers });
  expect([system(table, "ana").psyRating, names(table, "dhPower")]).toEqual([1, known]);
});

test("the dialog opens with everything chosen, and offers a psyker's powers with their odds", async () => {
  const table = await blank();
  const chosen = async (options) =>
    (await table.prompt("ana", "createCharacter", options)).lists.map((list) =>
      list.chosen.map((uuid) => list.rows.find(({ value }) => value === uuid)),
    );
  expect(await chosen({})).toMatchObject([[{ name: "Imperial World" }], [{ name: "Guardsman" }]]);
  // An average Willpower of 34 adds 3 to one die, against thresholds of 6 and 7.
  expect((await chosen({ career: "psyker" }))[2]).toMatchObject([
    { name: "Precognition", chance: 0.8 },
    { name: "Healer", chance: 0.7 },
  ]);
});

test.each([
  [{ characteristics: { agility: 31 } }, []],
  [{ wounds: { value: 12, max: 12 } }, []],
  [{ psyRating: 1 }, []],
  [{}, ["knife"]],
])("a character with %j and %j is never overwritten, even by a GM", async (given, items) => {
  const table = await acolyte(items, given);
  expect(await refusalOf(create(table, "hive-world", "scum", { override: true }))).toMatch("already been filled in");
  expect([table.rolls, panel(table, "This character is blank")]).toEqual([[], undefined]);
});

test("an undone card is not applied over what has been typed since", async () => {
  const table = await blank();
  const card = await table.undo(await create(table, "hive-world", "scum"));
  table.actors.get("ana").system.characteristics.agility = 44;
  const before = table.snapshot();
  expect(problems(table, await table.apply(card))).toEqual([expect.stringMatching("already been filled in")]);
  expect(table.snapshot()).toEqual(before);
});

test("an earlier award is kept, and creation cannot be undone from under a purchase", async () => {
  const table = await blank();
  await table.perform("", "awardParty", { amount: 50 });
  const card = await create(table, "hive-world", "scum");
  await table.perform("ana", "buyAdvance", { characteristic: "agility" });
  expect(experience(table)).toEqual([450, 100, 350]);
  expect(await refusalOf(table.undo(card))).toBe("Agility +5 builds on this card. Refund or undo that first.");
});

test("a GM's own home world and career are followed", async () => {
  const table = await blank();
  const fateRoll = [{ rollUpTo: 10, fate: 4 }];
  const world = homebrew(table, "void-born", "Forge World", {
    characteristicRoll: "40",
    woundsRoll: "@tb * 3",
    fateRoll,
  });
  homebrew(table, "scum", "Scum", { startingExperience: 1000, startingItems: [], thronesRoll: "" });
  const { outcome } = await create(table, world, "Scum");
  expect(outcome).toMatchObject({ characteristics: { willpower: 45 }, wounds: 12, fate: 4, thrones: 0 });
  expect([experience(table)[0], names(table, "dhWeapon")]).toEqual([1000, []]);
});

test.each([
  [{ startingItems: ["Item.gone"] }, [], "matches “Item.gone”"],
  [{ fateRoll: [{ rollUpTo: 9 }] }, [], "The Fate roll of Odd World has no entry for a 10."],
  [{}, ["fire-bolt"], "Fire Bolt is already known, or is not among"],
])("a world with %j and the powers %j is refused before any die", async (system, powers, reason) => {
  const table = await blank();
  const world = homebrew(table, "void-born", "Odd World", system);
  const before = table.snapshot();
  const card = await create(table, world, "psyker", { powers });
  expect([problems(table, card)[0], table.rolls, table.snapshot()]).toEqual([
    expect.stringContaining(reason),
    [],
    before,
  ]);
});

test("a character has one career and one home world", async () => {
  const table = await acolyte(["scum"]);
  const admit = async (type) => table.rules.admit(table.actor("ana"), { type });
  expect(await refusalOf(admit("dhCareer"))).toBe("ana already has Scum. Delete that first.");
  expect(await refusalOf(admit("dhHomeWorld"))).toBe("not refused");
});
