import { describe, expect, test } from "vitest";
import { afflict, english, move, plain, acolytes } from "./support.ts";

const GM = { gm: true, owns: () => true, knows: () => true };

const rowOf = (table, item) =>
  table
    .sheet("psyker")
    .tabs.flatMap(({ panels }) => panels)
    .flatMap(({ rows = [] }) => rows)
    .find((row) => row.item === item);
const chart = async (table, item, request = {}) =>
  (await table.prompt("psyker", "manifest", { item, ...request })).chart.rows;
const listed = ({ caught }) =>
  caught.map(({ name, ally, provisos }) => [name, ...(ally ? ["ally"] : []), ...provisos.map(english)].join(", "));
const doubts = (table, item, targets, request = {}) =>
  table.forecast("psyker", item, { targets, ...request }).doubts.map(english);

describe("a skill that the psyker lacks", () => {
  const warning = (name, skill) => [`${name} tests ${skill}, in which the psyker has no training.`];

  test.each(["Dowsing", "Soul Sight"])("is named before %s is rolled, until it is learnt", async (name) => {
    const table = await acolytes();
    const item = table.give("psyker", name.toLowerCase().replace(" ", "-"));
    expect(doubts(table, item, ["foe"])).toEqual(warning(name, "Psyniscience"));
    table.give("psyker", "psyniscience");
    expect(doubts(table, item, ["foe"])).toEqual([]);
  });

  test.each([
    [{ do: "test", stat: "Void Lore", by: "caster" }, true],
    [{ do: "opposed", casterStat: "Void Lore", stat: "willpower" }, true],
    [{ do: "caster", then: [{ do: "test", stat: "Void Lore" }] }, true],
    [{ do: "test", stat: "Void Lore" }, false],
    [{ do: "test", stat: "climb", by: "caster" }, false],
  ])("in %j for a target is named: %s", async (step, named) => {
    const table = await acolytes();
    const item = plain(table, { aimedAt: "foe", consequences: [{ do: "targets", then: [step] }] });
    expect(doubts(table, item, ["foe"])).toEqual(named ? warning("Plain", "Void Lore") : []);
  });
});

describe("the safest dice", () => {
  // The Willpower Bonus is 4. One die makes 2 nine times in ten, two make 4 by 97% and 5 by 94%.
  test.each([
    [5, 1],
    [6, 2],
    [8, 2],
    [9, 3],
    [13, 4],
    [30, 4],
    [99, 4],
  ])("threshold %i starts at %i of 4", async (threshold, dice) => {
    const table = await acolytes({ psyker: { psyRating: 4 } });
    expect(table.advice("psyker", plain(table, { threshold }))).toEqual({ dice });
  });

  test("a modifier counts, dice that are given stay, and a macro still rolls them all", async () => {
    const table = await acolytes();
    const item = plain(table, { threshold: 8 });
    expect(table.advice("psyker", item, { modifier: 3 })).toEqual({ dice: 1, modifier: 3 });
    expect(table.advice("psyker", item, { dice: 3 })).toEqual({ dice: 3 });
    expect((await table.script({ d10: [1, 2, 3] }).manifest("psyker", item)).outcome.faces).toEqual([1, 2, 3]);
  });

  test("a row gives the dice of a click, with their chance and their risk", async () => {
    const table = await acolytes();
    const row = rowOf(table, plain(table, { threshold: 8 }));
    expect(row.figures.map(({ label, value }) => `${english(label)} ${value}`)).toEqual(["Threshold 8", "Dice 2"]);
    expect([row.chance, english(row.risk.label), row.risk.chance]).toEqual([0.97, "Phenomena", 0.19]);
  });

  test("a row's risk follows the faces that count", async () => {
    const table = await acolytes();
    table.give("psyker", { type: "dhTalent", system: { modifiers: [{ stat: "warpFaces", value: 1 }] } });
    expect(rowOf(table, plain(table, { threshold: 8 })).risk.chance).toBe(0.51);
  });
});

describe("the chart", () => {
  test("gives the overbleed to expect", async () => {
    const table = await acolytes({ psyker: { psyRating: 2 } });
    // The dice must make 6, and each 5 more is a step: two dice make 11 by 55% and 16 by 15%.
    const rows = await chart(table, plain(table, { overbleed: { step: 5 } }));
    expect(rows.map(({ means }) => means)).toEqual([{ meanOverbleed: 0 }, { meanOverbleed: 0.7 }]);
    expect((await chart(table, plain(table))).map(({ means, odds }) => [means, odds.lands])[0]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("counts a roll to hit for each bolt that overbleed adds", async () => {
    const table = await acolytes({ items: ["fire-bolt"] });
    // The dice must make 7. Two give one bolt by 40%, two by 35% and three by 10%, and each hits by 40%.
    const lands = [0.16, 0.4 * 0.4 + 0.35 * 0.64 + 0.1 * 0.784];
    for (const targets of [[], ["foe"]]) {
      const rows = await chart(table, "fire-bolt", { targets });
      for (const [index, chance] of lands.entries()) expect(rows[index].odds.lands).toBeCloseTo(chance, 12);
    }
    expect((await table.odds("psyker", "fire-bolt", { dice: 1 })).lands).toBe(0.16);
  });

  test("counts what makes the target harder to hit", async () => {
    const table = await acolytes({ items: ["fire-bolt"] });
    table.give("foe", { type: "dhTalent", system: { modifiers: [{ stat: "toBeShot", value: -20 }] } });
    expect((await chart(table, "fire-bolt", { targets: ["foe"] }))[0].odds.lands).toBe(0.08);
  });

  test.each([
    ["10 + 10 * @overbleed", []],
    ["10 + 10 * @farther", [{ name: "stronger" }, { name: "farther" }]],
  ])("reaching with %s gives the chance of reaching, and the dice for it", async (range, options) => {
    const table = await acolytes({ psyker: { psyRating: 6 } });
    const item = plain(table, { threshold: 5, aimedAt: "foe", range, overbleed: { step: 5, options } });
    move(table, "foe", 25);
    const request = { targets: ["foe"], stretch: true };
    // Two steps take 11 on the dice.
    const odds = (await chart(table, item, request)).map(({ odds }) => [odds.success, odds.reaches]);
    expect(odds.slice(0, 4)).toEqual([0, 0.55, 0.88, 0.979].map((chance) => [undefined, chance]));
    expect(table.advice("psyker", item, request).dice).toBe(4);
    expect(table.advice("psyker", item, { targets: ["foe"] }).dice).toBe(1);
    expect(await table.odds("psyker", item, { ...request, dice: 2 })).toMatchObject({ success: 1, reaches: 0.55 });
  });
});

describe("who will be caught", () => {
  test("an area lists allies, and those whom overbleed would add", async () => {
    const table = await acolytes({ items: ["blinding-flash"], psyker: { psyRating: 4 } });
    move(table, "stranger", 15);
    expect(listed(table.forecast("psyker", "blinding-flash"))).toEqual([
      "friend, ally",
      "foe",
      "stranger, with overbleed",
    ]);
    expect(listed(table.forecast("psyker", "blinding-flash", { dice: 1 }))).toEqual(["friend, ally", "foe"]);
  });

  test("a lasting area lists those that it covers", async () => {
    const table = await acolytes({ items: ["weaken-veil"] });
    expect(listed(table.forecast("psyker", "weaken-veil"))).toEqual(["psyker, ally", "friend, ally", "foe"]);
  });

  test("what is listed for sure is what the card then catches, for every power", async () => {
    const table = await acolytes();
    const powers = table
      .shippedItems()
      .filter(({ system }) => ["area", "targets"].includes(system.consequences?.[0]?.do));
    expect(powers.length).toBeGreaterThan(20);
    for (const { system } of powers) {
      const each = await acolytes({ items: [system.identifier] });
      const request = { targets: ["foe"], dice: 1, modifier: system.threshold - 9 };
      const { caught } = each.forecast("psyker", system.identifier, request, GM);
      const card = await each
        .script({ d10: [5], d100: [1] })
        .manifest("psyker", system.identifier, { ...request, override: true });
      const subjects = each.lines(card, "roster").flatMap(({ entries }) => entries.map(({ actor }) => actor));
      const sure = caught.filter(({ provisos }) => !provisos.length).map(({ uuid }) => uuid);
      const others = (uuids) => [...new Set(uuids)].filter((uuid) => uuid !== "psyker").sort();
      expect(others(sure), system.identifier).toEqual(others(subjects));
    }
  });

  test("a hidden token changes nothing that a player is told, even when it is targeted", async () => {
    const items = ["flash-bang", "spasm", "healer", "fire-storm"];
    const [table, without] = [await acolytes({ items }), await acolytes({ items })];
    table.add("lurker", {}, { at: [1, 1], side: -1, hidden: true });
    for (const item of items) {
      for (const targets of [[], ["foe"]]) {
        const told = without.forecast("psyker", item, { targets });
        expect(table.forecast("psyker", item, { targets: ["lurker", ...targets] })).toEqual(told);
      }
    }
    expect(listed(table.forecast("psyker", "flash-bang", {}, GM))).toEqual(["lurker", "friend, ally", "foe"]);
  });

  test("a token behind a wall is left out, and a stranger's nature is not given away", async () => {
    const table = await acolytes({ items: ["flash-bang", "weapon-jinx"], foe: { kind: "machine" } });
    const walled = { ...table.reader("psyker"), inSight: (uuid) => uuid !== "foe" };
    expect(listed(table.forecast("psyker", "flash-bang", {}, walled))).toEqual(["friend, ally"]);
    expect(listed(table.forecast("psyker", "weapon-jinx"))).toEqual(["friend, ally, if Machine", "foe, if Machine"]);
    expect(listed(table.forecast("psyker", "weapon-jinx", {}, GM))).toEqual(["foe"]);
  });
});

describe("doubts about the targets", () => {
  test.each([
    ["spasm", [], ["Spasm needs a target. Target a token first."]],
    ["compel", [], ["Compel needs a target. Target a token first."]],
    ["spasm", ["foe"], []],
    ["force-bolt", ["foe", "friend"], ["Force Bolt takes one target."]],
    ["fire-bolt", ["foe", "friend"], ["Fire Bolt takes one target, and up to 5 only with overbleed."]],
    ["force-barrage", ["foe", "friend"], []],
    ["healer", ["foe"], ["Healer would help foe, who is not on your side."]],
    ["dull-pain", ["foe"], ["Dull Pain would help foe, who is not on your side."]],
    ["healer", ["friend"], []],
    ["healer", [], []],
    ["chameleon", ["foe", "friend"], []],
    ["projection", [], []],
    ["weapon-jinx", [], []],
  ])("%s at %j", async (item, targets, expected) => {
    expect(doubts(await acolytes({ items: [item] }), item, targets)).toEqual(expected);
  });

  test("the dead are no target", async () => {
    const table = await acolytes({ items: ["spasm"] });
    await afflict(table, "foe", "dead");
    expect(doubts(table, "spasm", ["foe"])).toEqual(["Spasm is aimed at a target that is already dead."]);
  });

  test("a psyker with no token is told of a missing target, but not stopped", async () => {
    const table = await acolytes({ items: ["spasm"] });
    table.tokens.delete("psyker");
    expect(table.forecast("psyker", "spasm")).toEqual({ caught: [], doubts: [], untargeted: true });
  });
});
