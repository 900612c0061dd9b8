import { describe, expect, test } from "vitest";
import { battle, full, mark, refused, resolve, statuses, use, wounds } from "./support.ts";

const FAILS = { d6: [6, 6] };

/** "Foe" and "Second" are one unit. "Stranger" stands beside them. */
async function cult(items, second = {}, foe = {}) {
  const table = await battle(items, {}, { unitName: "Cult", ...foe });
  table.add("Second", { unitName: "Cult", wounds: full(10), ...second }, { at: [14, 0], side: -1 });
  table.add("Stranger", {}, { at: [11, 0], side: -1 });
  return table;
}

const everyone = (table) => ["Foe", "Second", "Stranger"].map((uuid) => statuses(table, uuid));

describe("a unit of several tokens", () => {
  test.each([
    ["cause-confusion", "confused"],
    ["cause-fear", "fearful"],
    ["cause-rout", "routed"],
    ["control-2", "mindControlled"],
    ["jinx", "jinxed"],
    ["temporal-distortion", "extraAction"],
  ])("is left by %s all %s", async (ability, status) => {
    const table = await cult([ability]);
    await resolve(table, ability, FAILS);
    expect(everyone(table)).toEqual([[status], [status], []]);
  });

  test.each([
    ["cause-fear", "fearless"],
    ["cause-rout", "dogged"],
  ])("has a member whom %s spares for being %s", async (ability, morale) => {
    const table = await cult([ability], { morale });
    await resolve(table, ability, FAILS);
    expect(everyone(table).map(({ length }) => length)).toEqual([1, 0, 0]);
  });

  test("rallies together", async () => {
    const table = await cult(["rally"]);
    for (const uuid of ["Foe", "Second", "Stranger"]) await mark(table, uuid, "routed");
    await resolve(table, "rally");
    expect(everyone(table)).toEqual([[], [], ["routed"]]);
  });

  test("gives Control 2 only the ten models nearest the psyker", async () => {
    const table = await cult(["control-2"], {}, { models: 10 });
    await resolve(table, "control-2", { ...FAILS, at: ["Second"] });
    expect(everyone(table)).toEqual([["mindControlled"], [], []]);
  });

  test("is freed from Jinx by a null rod near any of them", async () => {
    const table = await cult(["jinx"]);
    await resolve(table, "jinx");
    table.add("Hunter", {}, { at: [20, 0], items: ["null-rod"] });
    await table.sweep();
    expect([...everyone(table).flat(), ...statuses(table, "Seer")]).toEqual([]);
  });

  test("may share a Mental Attack's hits, but not with a stranger", async () => {
    const table = await cult(["mental-attack-3"]);
    await refused(use(table, "mental-attack-3", { at: ["Foe", "Stranger"] }), "oneUnit");
    await resolve(table, "mental-attack-3", { at: ["Second", "Foe"], d6: [5, ...Array(10).fill(6)] });
    expect([wounds(table, "Second"), wounds(table)]).toEqual([7, 8]);
  });

  test("has a hidden member whom players are not told of", async () => {
    const table = await cult(["cause-rout"]);
    table.tokens.get("Second").hidden = true;
    const card = await resolve(table, "cause-rout", FAILS);
    const [{ lines }, seen] = [card, table.seenBy("Seer", card)];
    expect([lines, seen].map((each) => JSON.stringify(each).includes("Second"))).toEqual([true, false]);
  });
});
