import { describe, expect, test } from "vitest";
import { acolytes, cast, move, plain, statuses, targets, texts } from "./support.ts";

const resolved = async (table, id, request) => table.resolve(await cast(table, id, request));

describe("overbleed is told as totals", () => {
  test.each([
    ["fire-bolt", 15, ["4 bolts"]],
    ["force-barrage", 10, ["6 bolts"]],
    ["fire-storm", 10, ["3d10+5 damage"]],
    ["bio-lightning", 5, ["Range: 20 m"]],
    ["bio-lightning", 10, ["2 bolts", "Range: 30 m"]],
    ["warp-howl", 10, ["Range: 70 m"]],
  ])("%s, %i over", async (id, over, expected) => {
    const table = await acolytes();
    const card = await cast(table, id, { over, targets: ["foe"], d100: Array(6).fill(100) });
    expect(texts(table, card).filter((text) => !/^Within/.test(text))).toEqual(expected);
  });

  test("several options make one line", async () => {
    const table = await acolytes();
    const card = await cast(table, "spasm", { over: 20, targets: ["foe"] });
    await table.answer(card, "psyker", "spend", { more: 1, harder: 3 });
    expect(texts(table, card)).toEqual(["Up to 2 targets, −30 to resist"]);
  });

  test("no shipped power lists its picks", async () => {
    const table = await acolytes();
    const listed = [];
    for (const { system } of table.shippedItems().filter((item) => item.system.overbleed?.step)) {
      const { identifier, overbleed } = system;
      const own = await acolytes();
      const card = await cast(own, identifier, { over: 3 * overbleed.step, targets: ["foe"] });
      if (overbleed.options?.length)
        await own.answer(card, "psyker", "spend", Object.fromEntries(overbleed.options.map(({ name }) => [name, 1])));
      if (texts(own, card).some((text) => text.startsWith("Overbleed"))) listed.push(identifier);
    }
    expect(listed).toEqual([]);
  });

  test("a GM's own power has totals too, and lists what none of them tells", async () => {
    const table = await acolytes();
    const overbleed = { step: 5, text: "one more imp" };
    const said = async (given) => texts(table, await cast(table, plain(table, { overbleed: given }), { over: 10 }));
    expect(await said(overbleed)).toEqual(["Overbleed ×2: one more imp"]);
    expect(await said({ ...overbleed, totals: [{ amount: "1 + @overbleed", text: "Imps" }] })).toEqual(["Imps: 3"]);
  });
});

describe("overbleed that the player does not share out", () => {
  test.each([
    [["foe"], "−30 to resist", [0]],
    [["foe", "friend"], "Up to 2 targets, −20 to resist", [10, 10]],
    [[], "−30 to resist", []],
  ])("buys only the targets that there are: %j", async (aimed, total, needed) => {
    const table = await acolytes();
    const card = await resolved(table, "spasm", { over: 15, targets: aimed });
    expect([texts(table, card)[0], targets(table, card)]).toEqual([total, needed]);
  });

  test("counts the targets that the power has without it", async () => {
    const table = await acolytes();
    const card = await resolved(table, "see-me-not", { over: 10, targets: ["foe", "friend"] });
    expect(targets(table, card)).toEqual([10, 30]);
  });

  test("buys no shots when there is nobody to shoot", async () => {
    const table = await acolytes();
    expect(texts(table, await resolved(table, "weapon-jinx", { over: 10 }))[0]).toBe("Range: 70 m");
  });

  test("first buys the range that a target needs", async () => {
    const table = await acolytes();
    move(table, "foe", 25);
    const card = await resolved(table, "push", { over: 15, targets: ["foe"], stretch: true, d100: [50, 100] });
    expect(texts(table, card).slice(0, 2)).toEqual(["+10 to the psyker’s test", "Range: 30 m"]);
    expect(statuses(table, "foe")).toEqual(["prone"]);
  });
});
