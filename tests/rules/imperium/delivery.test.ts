import { beforeEach, describe, expect, test } from "vitest";
import { setUp } from "./support.ts";

let table, psyker, cast, afflict, system, statuses, said, refuses;
beforeEach(async () => void ({ table, psyker, cast, afflict, system, statuses, said, refuses } = await setUp()));

const consequences = [{ do: "counter", counter: "insanity" }];
const atB = async (d100, options = {}) => table.apply(await cast("A", { d100 }, { targets: ["B"], ...options }));
const attackTarget = (card) => table.lines(card, "roll")[1]?.target.value;

describe("touch", () => {
  beforeEach(() => void psyker("A", { stats: { weaponSkill: 40 }, power: { delivery: "byTouch", consequences } }));

  test.each([
    [1, {}, undefined],
    [-1, { touched: "willing" }, undefined],
    [-1, {}, 40],
    [1, { touched: "unwilling" }, 40],
  ])("side %i with %j needs an attack at %s", async (side, options, target) => {
    table.add("B", {}, { at: [1, 0], side });
    const card = await atB([10, 40], options);
    expect([attackTarget(card), system("B").insanity, system("B").wounds.value]).toEqual([target, 1, 12]);
    expect(said(card).includes("imperium.card.combinedAction")).toBe(target !== undefined);
  });

  test("a miss does nothing, and a target out of reach is refused", async () => {
    table.add("B", {}, { at: [1, 0], side: -1 });
    await atB([10, 41]);
    expect(system("B").insanity).toBe(0);
    table.tokens.get("B").place.x = 3;
    await refuses("outOfReach", () => atB([]));
  });
});

describe("bolts", () => {
  beforeEach(() => void psyker("A", { power: { delivery: "asBolt", consequences } }));

  test.each([
    [[20, 0], 60],
    [[21, 0], 50],
    [[40, 0], 50],
    [[41, 0], 30],
    [[60, 0], 30],
    [null, 30],
  ])("at %j the shot is against %i", async (at, target) => {
    table.add("B", {}, { at });
    expect(attackTarget(await atB([10, target], { rangeBand: "longBand" }))).toBe(target);
    expect(system("B").insanity).toBe(1);
  });

  test("need a successful cast, a hit, range and one target", async () => {
    table.add("B", {}, { at: [61, 0] });
    table.add("C");
    await refuses("outOfRange", () => atB([]));
    table.tokens.get("B").place.x = 1;
    await refuses("tooManyTargets", () => atB([], { targets: ["B", "C"] }));
    expect(attackTarget(await atB([51]))).toBeUndefined();
    expect((await atB([10, 61])).outcome.attacks).toEqual([{ actor: "B", hit: false }]);
    expect(system("B").insanity).toBe(0);
  });

  test("the card reminds the GM of line of sight before the hit is applied", async () => {
    table.add("B");
    const card = await cast("A", { d100: [10, 10] }, { targets: ["B"] });
    expect([said(card).includes("imperium.card.lineOfSight"), system("B").insanity]).toEqual([true, 0]);
  });

  test("the dialog asks for line of sight and a known target", async () => {
    const { warnings } = await table.prompt("A", "manifest", { item: "spell" });
    expect(warnings.map(({ key }) => key)).toEqual(["imperium.warning.lineOfSight"]);
    expect(table.forecast("A", "spell").untargeted).toBe(true);
  });
});

describe("persistent powers", () => {
  const held = () => [statuses("A").includes("sustaining"), statuses("B").includes("prone")];
  const lasting = [{ do: "effect", lasts: "sustained", statuses: ["prone"] }];
  beforeEach(async () => {
    psyker("A", { power: { delivery: "atRange", persists: "minutes", duration: "2", consequences: lasting } });
    table.add("B");
    await atB([10]);
  });

  test("end with their duration", async () => {
    await table.wait(119);
    expect(held()).toEqual([true, true]);
    await table.wait(1);
    expect([system("A").effects, system("B").effects]).toEqual([[], []]);
  });

  test.each([
    ["at will", () => table.perform("A", "end", { effect: system("A").effects[0].id })],
    ["on death", () => afflict("A", "dead")],
    ["on unconsciousness", () => afflict("A", "unconscious")],
    ["when damage fells the caster", () => table.perform("A", "harm", { amount: "17" })],
  ])("end %s", async (_, happen) => {
    await happen();
    expect(held()).toEqual([false, false]);
  });

  test("cast again on the same target, replace the earlier casting", async () => {
    await atB([10]);
    expect([system("A").effects.length, system("B").effects.length]).toEqual([1, 1]);
  });

  test.each([
    ["the token HUD", (on) => afflict("A", "stunned", on)],
    ["a module", (on) => (table.actors.get("A").outsideStatuses = on ? ["stunned"] : [])],
  ])("are tested once for each stun from %s", async (_, stun) => {
    await stun(true);
    await table.script({ d100: [60, 61] }).sweep();
    expect([held(), await table.sweep()]).toEqual([[true, true], undefined]);
    await stun(false);
    await table.sweep();
    await stun(true);
    await table.sweep();
    expect([held(), system("A").lostWillpower]).toEqual([[false, false], 0]);
  });

  test("are tested when another casting stuns, but not by their own", async () => {
    table.add("C");
    await table.apply(await cast("A", { d100: [11, 10, 61] }, { targets: ["C"] }));
    await table.sweep();
    expect([statuses("B"), statuses("C")]).toEqual([[], ["prone"]]);
  });

  test("that hit two targets stay on both", async () => {
    const consequences = [{ do: "effect", lasts: "sustained", statuses: ["prone"] }];
    psyker("Twin", { power: { delivery: "byTouch", limit: 2, persists: "untilEnded", consequences } });
    const targets = [table.add("Left"), table.add("Right")];
    await table.apply(await cast("Twin", { d100: [10] }, { targets }));
    expect(targets.map(statuses)).toEqual([["prone"], ["prone"]]);
  });

  test("do not begin when their attack misses", async () => {
    psyker("C", { side: -1, power: { delivery: "byTouch", persists: "untilEnded" } });
    await table.apply(await cast("C", { d100: [10, 90] }, { targets: ["B"] }));
    expect(system("C").effects).toEqual([]);
  });
});
