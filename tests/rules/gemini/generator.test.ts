import { describe, expect, test } from "vitest";
import { battle, full, refused, typeUuid } from "./support.ts";

async function generate(type, dice = {}, items = []) {
  const table = await battle(items, { psiPoints: full(0) });
  const card = await table.script(dice).perform("Seer", "generate", { psykerType: typeUuid(type) });
  expect(card.state).toBe("done");
  return table;
}

const abilities = (table) => table.actor("Seer").items.filter(({ type }) => type === "geminiAbility");
const rolled = (table) => abilities(table).filter(({ system }) => system.rolled.table);
const names = (items) => items.map(({ name }) => name);

const UNPAID = { spendsPoints: false };
/** With every D6 a 6 and every D4 a 4: points, protection, the chart's die, abilities rolled, others, and practice. */
const TYPES = [
  ["sanctioned-psyker", 18, true, 10, 6, 1],
  ["senior-sanctioned-psyker", 24, true, 20, 6, 1],
  ["weak-psyker", 18, false, 12, 6, 0],
  ["marine-librarian", 48, true, 30, 8, 1],
  ["marine-epistolary", 48, true, 30, 8, 2],
  ["astropath", 36, true, 20, 16, 0],
  ["rogue-psyker", 42, false, 30, 6, 0],
  ["powerful-rogue-psyker", 42, false, 40, 6, 0],
  ["exceptional-rogue-psyker", 42, false, 50, 6, 0],
  ["wyrd", 17, false, 4, 2, 0],
  ["grey-knight", 0, true, 0, 0, 1, { greyKnight: true }],
  ["grey-knight-terminator", 0, true, 0, 0, 2, { greyKnight: true }],
  ["chaos-sorcerer", 0, false, 0, 0, 2, { ...UNPAID, psiTests: "testsRolled" }],
  ["sorcerer-of-tzeentch", 0, false, 0, 0, 2, { ...UNPAID, psiTests: "testsWaived" }],
  ["chaos-daemon", 0, true, 0, 0, 2, { ...UNPAID, psiTests: "testsRolled" }],
  ["daemon-of-tzeentch", 0, false, 0, 0, 2, { ...UNPAID, psiTests: "testsWaived" }],
  ["ork-weirdboy-or-warphead", 12, false, 0, 0, 6, { ...UNPAID, psiTests: "testsRolled", randomAbility: true }],
  ["tyranid", 0, false, 0, 0, 1, UNPAID],
  ["bound-daemonhost", 0, false, 0, 0, 6, { ...UNPAID, psiTests: "testsPassed", randomAbility: true }],
  ["eldar-farseer", 48, true, 40, 4, 4],
  ["eldar-warlock", 12, true, 20, 7, 1],
];

test.each(TYPES)("%s is generated whole", async (type, points, protectedPsyker, die, count, others, practice = {}) => {
  const table = await generate(type, { d6: Array(12).fill(6), d4: [4], d100: [11] });
  expect(table.actor("Seer").system).toMatchObject({ psiPoints: full(points), protectedPsyker, ...practice });
  expect([rolled(table).length, new Set(names(abilities(table))).size]).toEqual([count, count + others + 2]);
  expect(names(abilities(table))).toEqual(expect.arrayContaining(["Psychic Sense", "Psychic Awareness"]));
  if (die) expect(table.rolls.map(({ sides }) => sides)).toContain(die);
  for (const { name, system } of rolled(table)) {
    const { rows } = await table.world.table(system.rolled.table);
    expect(names(rows.slice(0, Math.max(die, 5)))).toContain(name);
  }
});

test("the sheet offers every type, each with one click", async () => {
  const table = await battle();
  const { tabs } = table.sheet("Seer", { psykerTypes: await table.world.table("psykerTypes") });
  const buttons = tabs.at(-1).panels.flatMap(({ rows }) => rows.map(({ button }) => button.options.psykerType));
  expect(buttons).toEqual(TYPES.map(([type]) => typeUuid(type)));
  expect(table.rules.actions.generate.prompt).toBeUndefined();
});

test("one Weak Psyker in ten is protected", async () => {
  expect((await generate("weak-psyker", { d100: [10] })).actor("Seer").system.protectedPsyker).toBe(true);
});

test.each([
  ["eldar-warlock", "Warlock power", { cost: 0, target: null }],
  ["tyranid", "Hive Mind power", { cost: 0, target: null }],
  ["chaos-sorcerer", "Chaos major power", { cost: 0, target: 9 }],
  ["wyrd", "Wyrdfire", { cost: 0, target: 9 }],
  ["wyrd", "Blur", { cost: 3, target: 7 }],
])("the %s uses %s as %j", async (type, name, outcome) => {
  const table = await generate(type, { d6: [1, 1], d4: [1, 1] });
  const { id } = abilities(table).find((ability) => ability.name === name);
  const targets = [table.add("Mark", {}, { at: [2, 0], side: -1 })];
  expect((await table.script({ d6: [2, 2] }).manifest("Seer", id, { targets })).outcome).toMatchObject(outcome);
});

describe("after a duplicate roll", () => {
  const twins = () => generate("sanctioned-psyker", { d6: [1, 1, 1, 2], d10: [1, 1], d9: [1] });

  test("the player may choose any other from the same rows, once", async () => {
    const table = await twins();
    const [first, { id: item }] = rolled(table);
    const { choices } = await table.prompt("Seer", "swapAbility", { item });
    expect(choices.swapFor).toHaveLength(9);
    await refused(table.perform("Seer", "swapAbility", { item: first.id, swapFor: "hammerhand" }), "noFreeChoice");
    await table.perform("Seer", "swapAbility", { item, swapFor: "limbo" });
    expect(names(rolled(table))).toEqual(["Telepathy 1", "Sense Presence"]);
    await table.perform("Seer", "swapAbility", { item, swapFor: "hammerhand" });
    expect(rolled(table)).toMatchObject([{}, { name: "Hammerhand", system: { rolled: { freeChoice: false } } }]);
    expect(table.actor("Seer").system.extraPoints).toBe(0);
  });

  test("the player may keep the stand-in", async () => {
    const table = await twins();
    await table.perform("Seer", "swapAbility", { item: rolled(table)[1].id });
    expect(rolled(table)[1]).toMatchObject({ name: "Sense Presence", system: { rolled: { freeChoice: false } } });
  });
});

test("a bought roll replaces an ability for 20 points, and can be undone", async () => {
  const table = await generate("sanctioned-psyker", { d6: [1, 1, 1, 1], d10: [1] });
  const before = table.snapshot();
  const card = await table.script({ d10: [7] }).perform("Seer", "buyReroll", { item: rolled(table)[0].id });
  expect([names(rolled(table)), table.actor("Seer").system.extraPoints]).toEqual([["Hammerhand"], 20]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
  await refused(table.perform("Seer", "buyReroll", { item: abilities(table).at(-1).id }), "notRolled");
});

test("generating again is the GM's call, and keeps what was added by hand", async () => {
  const table = await generate("marine-librarian", {}, ["limbo", "psychic-sense"]);
  const again = { psykerType: typeUuid("tyranid") };
  await refused(table.perform("Seer", "generate", again), "generated");
  await table.perform("Seer", "generate", { ...again, override: true });
  expect(names(abilities(table))).toEqual(["Limbo", "Psychic Sense", "Hive Mind power", "Psychic Awareness"]);
});

test("a stray click does not overwrite a psyker made by hand", async () => {
  await refused((await battle()).perform("Seer", "generate", { psykerType: typeUuid("wyrd") }), "generated");
});

test("generating rolls for the wargear that is carried", async () => {
  const table = await generate("marine-librarian", { d100: [1] }, ["force-weapon"]);
  expect(names(abilities(table))).toContain("Life Drain");
});

test("a type that is missing changes nothing", async () => {
  const table = await battle();
  const before = table.snapshot();
  const card = await table.perform("Seer", "generate", { psykerType: typeUuid("nobody"), override: true });
  expect([table.lines(card, "problem")[0].text.key, table.snapshot()]).toEqual(["refusal.itemMissing", before]);
});
