import { describe, expect, test } from "vitest";
import { presentOf } from "../../../module/rules/wargame/turns.ts";
import { addRival, battle as advancedPsychic, cast } from "../advanced-psychic/support.ts";
import { battle as blackReach, cast as castMarker, markers } from "../black-reach/support.ts";
import { battle as gemini, nextTurnOf, passTurns, points, resolve, statuses, use } from "../gemini/support.ts";
import { panel, press, refusal, system, words } from "./support.ts";

function where(table, uuid = "Seer") {
  const { turn, side } = presentOf(uuid, table.view);
  return [turn.number, side];
}

describe("with no combat", () => {
  test("the sheet's buttons go through each side's turn, and each turn is a round of time", async () => {
    const table = await gemini();
    const buttons = (title) => panel(table, "Foe", title).buttons;
    expect(buttons("First side’s turn").map(({ label }) => words(label))).toEqual(["Next side’s turn", "New turn"]);
    await press(table, "Seer", buttons("First side’s turn")[0]);
    expect([where(table), table.world.clock.now]).toEqual([[0, 1], 0]);
    expect(buttons("Second side’s turn").map(({ action }) => action)).toEqual(["newTurn"]);
    await press(table, "Foe", buttons("Second side’s turn")[0]);
    expect([where(table), table.world.clock.now, table.clock.now]).toEqual([[1, 0], 5, 0]);
  });

  test("a third side has a turn, unless it is wholly hidden", async () => {
    const table = await gemini();
    table.add("Third", { side: "thirdSide" });
    expect(presentOf("Seer", table.view).sides).toEqual([0, 1, 2]);
    table.tokens.get("Third").hidden = true;
    expect(presentOf("Seer", table.view).sides).toEqual([0, 1]);
  });

  test("the turn stands when the unit that began it leaves the table", async () => {
    const table = await gemini();
    await table.perform("Foe", "newTurn");
    table.actors.delete("Foe");
    expect(where(table)).toEqual([1, 0]);
  });

  test("a unit's records keep distinct ids", async () => {
    const table = await gemini(["prescience"]);
    await use(table, "prescience");
    await passTurns(table, 5);
    await table.startCombat("Seer", "Foe");
    await table.perform("Seer", "nextPhase");
    const { turns, phases, attempts } = system(table, "Seer");
    const counts = [turns, phases, attempts].map((list) => [list.length, new Set(list.map(({ id }) => id)).size]);
    expect(counts).toEqual(Array(3).fill([2, 2]));
  });
});

describe("with a combat", () => {
  test("the side in the tracker acts, and neighbours on one side share a turn", async () => {
    const table = await gemini();
    table.add("Henchman", {}, { side: -1 });
    await table.startCombat("Foe", "Henchman", "Seer");
    const seen = [where(table)];
    for (let step = 0; step < 3; step++) {
      await table.nextTurn();
      seen.push(where(table));
    }
    expect(seen.join(" ")).toBe("1,1 1,1 1,0 2,1");
  });

  test("a side that the tracker leaves out follows it, by the sheet's button", async () => {
    const table = await gemini();
    await table.startCombat("Seer");
    await table.perform("Foe", "nextPhase");
    expect(where(table, "Foe")).toEqual([1, 1]);
    await table.nextTurn();
    expect(where(table, "Foe")).toEqual([2, 0]);
  });

  test("Advanced Psychic's phases jump to the side that the tracker reaches", async () => {
    const table = await advancedPsychic([]);
    await table.startCombat("Ada", addRival(table));
    await table.perform("Ada", "nextPhase");
    await table.nextTurn();
    expect(panel(table, "Ada", "Second side: Movement").progress).toEqual({ value: 4, max: 6 });
  });

  test("Black Reach: a psyker who cast before it is ready to cast after it", async () => {
    const table = await blackReach(["ill-omen"]);
    await castMarker(table, "ill-omen");
    expect(await refusal(table, () => castMarker(table, "ill-omen"))).toBe("blackReach.refusal.activation");
    await table.startCombat("Ada", "Mob");
    table.clock.combats = [];
    await table.sweep();
    expect([JSON.stringify(table.sheet("Ada")).includes("blackReach.hasCast"), markers(table)]).toEqual([false, 1]);
    expect((await castMarker(table, "ill-omen")).outcome).toMatchObject({ resolved: true, suppressed: 3 });
  });
});

describe.each([
  ["open play", (table) => passTurns(table, 1)],
  ["a combat", (table) => table.startCombat("Foe", "Seer")],
])("Gemini, in the enemy's turn of %s", (_, begin) => {
  test.each([
    ["manifest", "lightning-arc"],
    ["manifest", "jinx"],
    ["rest", ""],
  ])("refuses %s %s", async (action, item) => {
    const table = await gemini(["lightning-arc", "jinx"], { psiPoints: { value: 20, max: 30 } });
    await begin(table);
    const attempt = () => table.perform("Seer", action, { item, targets: ["Foe"] });
    expect(await refusal(table, attempt)).toBe("gemini.refusal.enemyTurn");
  });
});

test("Gemini: in open play Jinx is first paid for as the psyker's next turn ends", async () => {
  const table = await gemini(["jinx"]);
  await resolve(table, "jinx");
  await nextTurnOf(table);
  expect(points(table)).toBe(26);
  await passTurns(table, 1);
  expect([points(table), statuses(table)]).toEqual([24, ["jinxed"]]);
});

test("Advanced Psychic: undoing last turn's cast gives none of this turn's points back", async () => {
  const table = await advancedPsychic(["lightning-arc"]);
  const left = () => system(table, "Ada").psychicPoints.value;
  const first = await table.apply(await cast(table, "lightning-arc", [3, 3, 6, 6]));
  await table.perform("Ada", "newTurn");
  const second = await table.apply(await cast(table, "lightning-arc", [3, 3, 6, 6]));
  await table.undo(first);
  expect([left(), system(table, "Mob").wounds.value]).toEqual([5, 9]);
  await table.apply(first);
  expect([left(), system(table, "Mob").wounds.value]).toEqual([5, 8]);
  await table.undo(second);
  expect(left()).toBe(7);
});

test("Gemini: a Jinx that a GM allows in the enemy's turn pays no upkeep in that round", async () => {
  const table = await gemini(["jinx"]);
  await table.startCombat("Foe", "Seer");
  await resolve(table, "jinx", { override: true });
  await table.nextTurn(2);
  expect(points(table)).toBe(26);
  await table.nextTurn(2);
  expect(points(table)).toBe(24);
});
