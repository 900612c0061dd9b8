import { describe, expect, test } from "vitest";
import { afflict, choicesFor, harm, itemOf, statuses, targetFor, targets } from "../support.ts";
import { against, blade, fight, gun, left, turns } from "./support.ts";

/** The psyker hits the foe, who has these items, and is left to react. */
async function struck(items, { weapon = blade(), roll = 30, ...request } = {}) {
  const table = await fight();
  for (const item of items) table.give("foe", item);
  const item = table.give("psyker", weapon);
  const swing = () =>
    table.script({ d100: [roll] }).perform("psyker", "attack", { item, targets: ["foe"], ...request });
  return { table, item, swing, card: await swing() };
}

const react = (table, card, choice, ...d100) => table.script({ d100 }).answer(card, "foe", choice);

describe("reactions", () => {
  test("there is one a round", async () => {
    const { table, card, swing } = await struck([blade()]);
    expect(choicesFor(table, card, "foe")).toEqual(["parry", "dodge", "none"]);
    await react(table, card, "parry", 30);
    expect(choicesFor(table, await swing(), "foe")).toEqual([]);
    await turns(table, 3);
    expect(choicesFor(table, await swing(), "foe")).toEqual(["parry", "dodge", "none"]);
  });

  // Full auto at point blank needs 80, so 50 is four hits. An untrained Dodge needs 15, so 5 avoids two.
  test("a Dodge avoids one hit of a burst, and one more for each degree", async () => {
    const { table, card } = await struck([], { weapon: gun(), attackMode: "fullAuto", roll: 50 });
    await table.apply(await react(table, card, "dodge", 5));
    expect(harm(table, "foe")).toBe(14);
  });

  test.each([
    ["Balanced", { parry: 10 }, 40],
    ["Unbalanced", { parry: -10 }, 20],
    ["Defensive", { defensive: true }, 45],
  ])("a %s weapon parries at its own target", async (_, quality, target) => {
    const { table, card } = await struck([blade(quality)]);
    await table.resolve(await react(table, card, "parry", target));
    expect([targets(table, card), harm(table, "foe")]).toEqual([[30, target], 0]);
  });

  test.each([
    ["with an Unwieldy weapon", [blade({ parry: null })], {}],
    ["with a natural weapon", [blade({ natural: true })], {}],
    ["with bare hands", [], {}],
    ["a Flexible weapon", [blade()], { weapon: blade({ flexible: true }) }],
    ["a shot", [blade()], { weapon: gun({ weaponClass: "pistol" }) }],
  ])("nobody parries %s", async (_, items, request) => {
    const { table, card } = await struck(items, request);
    expect(choicesFor(table, card, "foe")).toEqual(["dodge", "none"]);
  });

  test.each([
    [{}, 75, true],
    [{}, 76, false],
    [{ powerField: true }, 1, false],
    [{ natural: true }, 1, false],
  ])("a Power Field's Parry of %o, on %i, destroys it: %s", async (quality, roll, destroyed) => {
    const { table, card, item } = await struck([blade({ powerField: true })], { weapon: blade(quality) });
    await table.apply(await react(table, card, "parry", 30, roll));
    expect(itemOf(table, "psyker", item).destroyed).toBe(destroyed);
  });

  test.each(["stunned", "surprised", "grappled"])("the %s have none", async (status) => {
    const { table } = await struck([blade()], { roll: 99 });
    await afflict(table, "foe", status);
    table.script({ d100: [5] });
    const card = await table.perform("psyker", "innateAttack", { targets: ["foe"] });
    expect([card.outcome.success, choicesFor(table, card, "foe")]).toEqual([true, []]);
  });

  test("an all-out attack leaves none, even with Step Aside", async () => {
    const table = await fight({ items: ["step-aside"] });
    await against(table, "innateAttack", { d100: [99] }, { attackMode: "allOutAttack" });
    expect(left(table)).toBe("No actions left · No reactions");
  });

  test("a guarded attack adds 10 to a Dodge and a Parry", async () => {
    const table = await fight();
    await against(table, "innateAttack", { d100: [99] }, { attackMode: "guardedAttack" });
    expect([await targetFor(table, "psyker", "dodge"), await targetFor(table, "psyker", "parry")]).toEqual([25, 40]);
  });
});

describe("talents", () => {
  test.each([
    ["step-aside", "dodge", "parry", "1 extra Dodge"],
    ["wall-of-steel", "parry", "dodge", "1 extra Parry"],
  ])("%s gives one more %s, and no more of a %s", async (id, extra, other, spare) => {
    const { table, card, swing } = await struck([blade(), id]);
    expect(left(table, "foe")).toBe(`Full Action left · 1 reaction, ${spare}`);
    await react(table, card, other, 1);
    const second = await swing();
    expect(choicesFor(table, second, "foe")).toEqual([extra, "none"]);
    await react(table, second, extra, 1);
    expect(choicesFor(table, await swing(), "foe")).toEqual([]);
  });

  test("an extra Dodge is spent before the round's reaction", async () => {
    const { table, card } = await struck([blade(), "step-aside"]);
    await react(table, card, "dodge", 1);
    expect(left(table, "foe")).toBe("Full Action left · 1 reaction");
  });

  test("a card that is waiting offers only what another has left", async () => {
    const { table, card, swing } = await struck([blade(), "step-aside"]);
    await react(table, await swing(), "parry", 1);
    expect(choicesFor(table, await table.advance(card), "foe")).toEqual(["dodge", "none"]);
  });

  test("Counter-attack offers a free blow at −20 after a Parry", async () => {
    const { table, card } = await struck([blade({ damage: "5 + @sb" }), "counter-attack"]);
    table.actors.get("foe").system.characteristics.strength = 50;
    await react(table, card, "parry", 30);
    expect([card.state, choicesFor(table, card, "foe")]).toEqual(["done", ["strikeBack"]]);
    await table.resolve(await react(table, card, "strikeBack", 10, 99));
    expect([targets(table, card), harm(table, "psyker")]).toEqual([[30, 30, 10, 30], 7]);
    expect(left(table, "foe")).toBe("Full Action left · No reactions");
  });

  test.each([
    ["parry", 31],
    ["dodge", 1],
  ])("Counter-attack does not follow a %s that rolls %i", async (choice, roll) => {
    const { table, card } = await struck([blade(), "counter-attack"]);
    expect(choicesFor(table, await react(table, card, choice, roll), "foe")).toEqual([]);
  });

  test("Frenzy moves four characteristics, and rules out a Parry", async () => {
    const { table, swing } = await struck([blade(), "frenzy"]);
    await table.perform("foe", "use", { item: "frenzy" });
    const stats = ["strength", "willpower", "weaponSkill", "intelligence"];
    expect(await Promise.all(stats.map((stat) => targetFor(table, "foe", stat)))).toEqual([40, 40, 20, 20]);
    expect([statuses(table, "foe"), choicesFor(table, await swing(), "foe")]).toEqual([
      ["frenzied"],
      ["dodge", "none"],
    ]);
  });
});
