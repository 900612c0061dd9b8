/* What each ruleset puts at the top of its sheet. */
import { describe, expect, test } from "vitest";
import { conditionMarks } from "../../module/rules/core/marks.ts";
import { drawRow, RULESET_IDS, settle, shippedPower, skirmish } from "../promises/support.ts";
import { cast, english, acolytes } from "./dark-heresy/support.ts";

const befall = async (table, actor, ...steps) => table.resolve(await drawRow(table, actor, steps));
const lasting = (minutes, given) => ({ do: "effect", lasts: "minutes", duration: `${minutes}`, ...given });
const plus = (stat, value) => lasting(5, { modifiers: [{ stat, value: `${value}` }] });
const pinned = (table, uuid) => table.sheet(uuid).tabs.flatMap(({ panels }) => panels.filter((each) => each.pinned));
const used = (table, uuid) => table.sheet(uuid).used.map(english);
const conditions = (table, uuid) =>
  conditionMarks(table.actor(uuid), table.view, table.ruleset).map(({ name, lasts }) => [
    english(name),
    lasts && english(lasts),
  ]);

test.each(RULESET_IDS)("%s: a condition is marked once, with the time until its last cause ends", async (id) => {
  const table = await skirmish(id);
  await befall(table, "friend", lasting(9, { statuses: ["prone"] }));
  await befall(table, "friend", lasting(5, { statuses: ["prone", "sustaining"] }));
  expect(conditions(table, "friend")).toEqual([["Prone", "9 minutes"]]);
  table.actors.get("friend").outsideStatuses = ["prone", "anotherModules"];
  expect(conditions(table, "friend")).toEqual([["Prone", undefined]]);
});

test.each([
  ["dark-heresy", "willpower", 10, 65],
  ["imperium", "willpower", -20, 75],
  ["advanced-psychic", "toughness", 2, 5],
  ["gemini", "leadership", -1, 8],
  ["black-reach", "defence", 1, 6],
])("%s: the header's %s includes a modifier of %i", async (id, stat, shift, value) => {
  const table = await skirmish(id);
  await befall(table, "caster", plus(stat, shift));
  expect(table.sheet("caster").stats.find(({ path }) => path?.endsWith(stat)).value).toBe(value);
});

describe("dark-heresy", () => {
  test("the header gives warded armour, and a bonus that is no longer the tens digit", async () => {
    const table = await acolytes({ psyker: { armour: { body: 2 } } });
    await befall(table, "psyker", plus("armour", 3), plus("toughnessBonus", 2));
    const { stats } = table.sheet("psyker");
    expect(stats.at(-1)).toMatchObject({ value: 5, base: 2 });
    expect(stats.flatMap(({ short, note }) => (note ? `${english(short)} ${english(note)}` : []))).toEqual([
      "T Bonus 5",
    ]);
  });

  test("a power is used for the round of a combat, and not outside one", async () => {
    const table = await acolytes();
    await cast(table, "chameleon");
    expect(used(table, "psyker")).toEqual([]);
    await table.startCombat("psyker");
    await cast(table, "precognition");
    expect(used(table, "psyker")).toEqual(["Half Action left", "Power used this round", "Attack used"]);
    await table.nextTurn();
    expect(used(table, "psyker")).toEqual([]);
  });
});

describe.each([
  ["advanced-psychic", { grade: "minorPower", staysFor: "remainsInPlay" }, "Power used this phase", "newTurn"],
  ["black-reach", { leavesMarker: true }, "Power used this turn", "supplyPhase"],
  ["gemini", { psiCost: 1, consequences: [{ do: "maintain" }] }, "Ability used this turn", "newTurn"],
])("%s", (id, system, mark, nextTurn) => {
  async function afterCasting() {
    const table = await skirmish(id, { order: ["caster"] });
    const item = table.give("caster", { name: "Lasting", system });
    await table.script({ d6: id === "black-reach" ? [6] : [2, 3] }).manifest("caster", item);
    await settle(table);
    return table;
  }

  test("a power is marked as used until the next turn", async () => {
    const table = await afterCasting();
    expect(used(table, "caster")).toEqual([mark]);
    await table.perform("caster", nextTurn);
    expect(used(table, "caster")).toEqual([]);
  });

  test("a power in play stays in view, even once its caster has neither level nor powers", async () => {
    const table = await afterCasting();
    const caster = table.actors.get("caster");
    caster.items = [];
    if ("psykerLevel" in caster.system) caster.system.psykerLevel = 0;
    expect(pinned(table, "caster")).toMatchObject([{ rows: [{ name: "Lasting", buttons: [{ action: "end" }] }] }]);
  });
});

test("imperium: Kine Shield stays in view, and adds to the header's Armour", async () => {
  const table = await skirmish("imperium", { order: ["caster"] });
  await table.script({ d100: [12] }).manifest("caster", shippedPower(table, "caster", "kine-shield"));
  expect(table.sheet("caster").vitals[1]).toEqual({ path: "armour", value: 9 });
  expect(pinned(table, "caster")).toMatchObject([{ rows: [{ name: "Kine Shield" }] }]);
});
