import { describe, expect, test } from "vitest";
import { panel } from "../wargame/support.ts";
import {
  battle,
  full,
  mark,
  move,
  nextRound,
  nextTurnOf,
  points,
  refused,
  resolve,
  stat,
  statuses,
  TWO_A_TURN,
  use,
  wounds,
} from "./support.ts";

const EVENTS = {
  wound: (table) => table.perform("Seer", "harm", { amount: "1" }),
  woundByHand: (table) => (table.actors.get("Seer").system.wounds.value--, table.sweep()),
  slainByHand: (table) => ((table.actors.get("Seer").system.wounds.value = 0), table.sweep()),
  ability: (table) => use(table, "prescience"),
  freeAbility: (table) => use(table, table.give("Seer", "protective-incantation")),
  touch: (table) => use(table, table.give("Seer", "psychic-sense"), { at: [] }),
  async resistance(table) {
    const defence = table.give("Seer", "resist-psychic-attack");
    table.add("Witch", { psiPoints: full(9) }, { at: [0, 5], side: -1, items: ["lightning-arc"] });
    await nextTurnOf(table, "Witch");
    await table.answer(await use(table, "lightning-arc", { by: "Witch", at: ["Seer"] }), "Seer", defence);
  },
  failure: (table) => table.script({ d6: [5, 6] }).manifest("Seer", "prescience"),
  move: (table) => move(table, "Seer", 1),
  nullRod: (table) => (table.add("Hunter", {}, { at: [-6, 0], items: ["null-rod"] }), table.sweep()),
  ...Object.fromEntries(
    ["dead", "routed", "inCloseCombat", "failedActivation"].map((status) => [
      status,
      (table) => mark(table, "Seer", status),
    ]),
  ),
};

describe.each([
  ["hammerhand", "Seer", "hammerhand", "wound woundByHand ability routed"],
  ["jinx", "Foe", "jinxed", "wound woundByHand routed inCloseCombat failedActivation"],
  ["wind-blast", "Foe", "prone", "wound woundByHand ability move inCloseCombat failedActivation"],
  ["immunity-from-poison", "Foe", "poisonImmune", "ability routed failedActivation"],
  ["bewilder", "Seer", "bewildering", "ability"],
  ["psionic-protective-aura", "Seer", "protectiveAura", ""],
])("%s", (ability, holder, status, enders) => {
  const ends = [...enders.split(" "), "dead", "slainByHand", "nullRod"];
  if (ends.includes("ability")) ends.push("freeAbility", "resistance");
  test.each(Object.keys(EVENTS).map((event) => [ends.includes(event) ? "ends on" : "outlasts", event]))(
    "%s %s",
    async (_, event) => {
      const table = await battle([ability, "prescience"], TWO_A_TURN);
      await move(table, "Foe", 4);
      await resolve(table, ability);
      expect(statuses(table, holder)).toContain(status);
      await EVENTS[event](table);
      expect(statuses(table, holder).includes(status)).toBe(!ends.includes(event));
      expect(await table.sweep()).toBeUndefined();
    },
  );
});

test.each([
  ["hammerhand", 2, 1],
  ["astral-projection", 6, 2],
])("%s costs %i, then %i a turn until the points run out", async (ability, cost, upkeep) => {
  const table = await battle([ability], { psiPoints: full(cost + 2 * upkeep) });
  await table.startCombat("Seer", "Foe");
  await resolve(table, ability);
  for (const left of [upkeep, 0]) {
    await nextRound(table);
    expect([points(table), statuses(table, "Seer").length]).toEqual([left, 2]);
  }
  await nextRound(table);
  expect(statuses(table, "Seer")).toEqual([]);
});

test("Jinx is paid for as each later turn ends, so it can be dropped first", async () => {
  const table = await battle(["jinx"]);
  await table.startCombat("Seer", "Foe");
  await resolve(table, "jinx");
  await nextRound(table);
  expect(points(table)).toBe(26);
  await nextRound(table);
  expect(points(table)).toBe(24);
  await table.perform("Seer", "end", { effect: table.actor("Seer").effects[0].id });
  await nextRound(table);
  expect([points(table), statuses(table)]).toEqual([24, []]);
});

test("Jinx is lifted by another psyker's Jinx, and by a null rod near the unit", async () => {
  const table = await battle(["jinx"]);
  table.add("Rival", { psiPoints: full(20) }, { items: ["jinx"], at: [20, 0], side: -1 });
  await resolve(table, "jinx");
  await nextTurnOf(table, "Rival");
  await resolve(table, "jinx", { by: "Rival" });
  expect(["Seer", "Foe", "Rival"].flatMap((uuid) => statuses(table, uuid))).toEqual([]);
  await nextTurnOf(table);
  await resolve(table, "jinx");
  table.add("Hunter", {}, { at: [16, 0], items: ["null-rod"] });
  await table.sweep();
  expect([statuses(table, "Seer"), statuses(table)]).toEqual([[], []]);
});

test("Hammerhand doubles Strength, adds an Attack and rules out a special weapon", async () => {
  const table = await battle(["hammerhand", "force-weapon"], { profile: { strength: 4, leadership: 9 } });
  await resolve(table, "hammerhand");
  expect([stat(table, "Seer", "strength"), stat(table, "Seer", "attacks")]).toEqual([8, 2]);
  await refused(table.perform("Seer", "strikeBlow", { item: "force-weapon", targets: ["Foe"] }), "hammerhand");
});

test("Bewilder covers the psyker's unit and nobody else", async () => {
  const table = await battle(["bewilder"], { unitName: "A" }, { unitName: "A" });
  table.add("Squad", { unitName: "A" });
  table.add("Other", { unitName: "B" });
  await resolve(table, "bewilder");
  expect(["Squad", "Other", "Foe"].map((uuid) => statuses(table, uuid))).toEqual([["bewildering"], [], []]);
});

test("a Protective Aura saves on 3+ against physical attacks", async () => {
  const table = await battle(["lightning-arc"], {}, { psiPoints: full(9) }, ["psionic-protective-aura"]);
  await nextTurnOf(table, "Foe");
  await resolve(table, "psionic-protective-aura", { by: "Foe" });
  await nextTurnOf(table);
  await resolve(table, "lightning-arc", { d6: [2, 6, 6, 3, 2] });
  expect(wounds(table)).toBe(9);
});

test("Destroy Aura ends auras, Bewilder and Jinx in its circle, and their upkeep", async () => {
  const table = await battle(["destroy-aura", "jinx"], TWO_A_TURN, { ...TWO_A_TURN, psiPoints: full(20) }, [
    "psionic-protective-aura",
    "bewilder",
  ]);
  await nextTurnOf(table, "Foe");
  await resolve(table, "psionic-protective-aura", { by: "Foe" });
  await resolve(table, "bewilder", { by: "Foe" });
  await nextTurnOf(table);
  await resolve(table, "jinx");
  table.add("Marker", {}, { at: [12.5, 0] });
  await resolve(table, "destroy-aura", { at: ["Marker"] });
  expect([table.actor("Foe").system.effects, table.actor("Seer").system.effects]).toEqual([[], []]);
});

test("an astral form uses no other ability and touches nothing, but may augment a save", async () => {
  const rod = { from: "force-rod", system: { storedPoints: full(5) } };
  const items = ["astral-projection", "prescience", "psychic-sense", "resist-psychic-attack", rod];
  const table = await battle(items, {}, { spendsPoints: false }, ["mental-attack-1"]);
  await resolve(table, "astral-projection");
  for (const ability of ["prescience", "psychic-sense"]) await refused(use(table, ability), "unable");
  await refused(table.perform("Seer", "drawFromRod", { item: "force-rod" }), "unable");
  await nextTurnOf(table, "Foe");
  const card = await use(table, "mental-attack-1", { by: "Foe", at: ["Seer"] });
  expect(table.lines(card, "question")).toMatchObject([{ question: { actor: "Seer", fallback: "commit" } }]);
});

test("the sheet names a maintained ability's target, unless it is hidden", async () => {
  const table = await battle(["jinx"]);
  await resolve(table, "jinx");
  const tags = () => panel(table, "Seer", "Maintained").rows[0].tags;
  expect(tags()).toContain("Foe");
  table.tokens.get("Foe").hidden = true;
  expect(tags()).not.toContain("Foe");
});

test("skipped time takes upkeep until the points run out, and then ends the ability", async () => {
  const table = await battle(["jinx"], { psiPoints: full(11) });
  await resolve(table, "jinx");
  await table.wait(3600);
  expect([points(table), statuses(table), await table.sweep()]).toEqual([1, [], undefined]);
});

test("an ability that is deleted while maintained is still paid for, and can still be ended", async () => {
  const table = await battle(["hammerhand"]);
  await resolve(table, "hammerhand");
  table.actors.get("Seer").items = [];
  await table.wait(5);
  await table.perform("Seer", "end", { effect: table.actor("Seer").effects[0].id });
  expect([points(table), statuses(table, "Seer")]).toEqual([27, []]);
});

test("the Grey Knights' chant is free, and allows only Holocaust", async () => {
  const table = await battle(["protective-incantation", "holocaust", "prescience"]);
  await table.startCombat("Seer", "Foe");
  expect((await resolve(table, "protective-incantation")).outcome).toMatchObject({ cost: 0, target: null });
  await refused(use(table, "prescience"), "exclusive");
  expect((await resolve(table, "holocaust")).outcome).toMatchObject({ cost: 0, target: 9 });
  expect(statuses(table, "Seer")).toContain("chanting");
});
