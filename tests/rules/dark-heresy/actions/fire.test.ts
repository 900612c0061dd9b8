import { describe, expect, test } from "vitest";
import { afflict, choicesFor, enact, harm, itemOf, move, refusalOf, statuses, targets, texts } from "../support.ts";
import { actionsPanel, fight, gun, left, toHit, turns } from "./support.ts";

const EAST = { point: { x: 10, y: 0 } };
const TIMED = { do: "effect", statuses: ["pinned"], duration: "3" };

/** The gun's range is 40 m. The foe is 15 m east, `far` is 25 m east, and `wide` is 45° off the line. */
async function range(weapon = gun()) {
  const table = await fight();
  move(table, "foe", 15);
  table.add("far", {}, { at: [25, 0], side: -1 });
  table.add("wide", {}, { at: [10, 10], side: -1 });
  return { table, item: table.give("psyker", weapon) };
}

const suppress = async (table, item, d100, request = {}) =>
  table.resolve(await table.script({ d100 }).perform("psyker", "suppressingFire", { item, ...EAST, ...request }));

const pin = (table, ...d100) =>
  enact(table, [{ do: "targets", then: [{ do: "pin" }] }], { targets: ["foe"], d100, override: true });

describe("suppressing fire", () => {
  test("is at −20, and pins those in a 45° cone to half range who fail Willpower at −20", async () => {
    const { table, item } = await range();
    const before = table.snapshot();
    const card = await suppress(table, item, [11, 11]);
    expect(targets(table, card)).toEqual([10, 10]);
    expect(card.outcome.zones).toMatchObject([{ radius: 20, spread: { angle: 45, direction: 0 } }]);
    expect(["foe", "far", "wide"].map((uuid) => statuses(table, uuid))).toEqual([["pinned"], [], []]);
    expect([itemOf(table, "psyker", item).clip.value, harm(table, "foe")]).toEqual([24, 0]);
    expect(left(table)).toBe("No actions left · 1 reaction");
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("scores a hit, and one more for each two degrees, among those in the cone", async () => {
    const { table, item } = await range();
    table.add("second", { wounds: { value: 100, max: 100 } }, { at: [18, 1], side: -1 });
    const card = await suppress(table, item, [10, 1, 1, 99, 99, 99, 99], { modifier: 40 });
    expect([card.outcome.hits, harm(table, "foe") + harm(table, "second"), statuses(table, "foe")]).toEqual([
      3,
      21,
      [],
    ]);
  });

  test("jams on 94", async () => {
    const { table, item } = await range();
    expect(await table.odds("psyker", item, EAST, "suppressingFire")).toEqual({ success: 0.1, jams: 0.07 });
    const card = await suppress(table, item, [94], { modifier: 60 });
    expect([card.outcome.hits, itemOf(table, "psyker", item).jammed]).toEqual([0, true]);
  });

  test.each([
    [{ fullAuto: 0 }, EAST, "Gun cannot fire on full auto, which suppressing fire needs."],
    [{ clip: { value: 5, max: 30 } }, EAST, "Gun has 5 loaded, and this takes 6. Reload first."],
    [{ range: 0 }, EAST, "Gun has no range. Enter one on the weapon’s sheet."],
    [{}, {}, "Place the cone on the map, or target someone to point it at."],
  ])("is refused for %o", async (system, request, reason) => {
    const { table, item } = await range(gun(system));
    expect(await refusalOf(table.perform("psyker", "suppressingFire", { item, ...request }))).toBe(reason);
  });
});

describe("pinning", () => {
  test("costs 20 to shoot, and is tested at each turn's end: plain under fire, +30 in a lull", async () => {
    const { table } = await range();
    await pin(table, 31);
    // Short range is +10.
    expect(await toHit(table, "foe", "psyker", gun())).toBe(20);
    expect(await turns(table, 1)).toBeUndefined();
    const first = await turns(table, 1);
    expect(choicesFor(table, first, "foe")).toEqual(["underFire"]);
    await table.script({ d100: [31] }).resolve(first);
    expect([targets(table, first), statuses(table, "foe")]).toEqual([[30], ["pinned"]]);
    const second = await turns(table, 3);
    expect(choicesFor(table, second, "foe")).toEqual(["lull", "underFire"]);
    await table.script({ d100: [60] }).resolve(second);
    expect([targets(table, second), statuses(table, "foe")]).toEqual([[60], []]);
  });

  test("more fire takes the lull away, and adds no second effect", async () => {
    const { table, item } = await range();
    await pin(table, 31);
    await table.script({ d100: [99] }).resolve(await turns(table, 2));
    await turns(table, 1);
    expect(targets(table, await suppress(table, item, [50]))).toEqual([10]);
    expect(table.actor("foe").effects).toHaveLength(1);
    expect(choicesFor(table, await turns(table, 2), "foe")).toEqual(["underFire"]);
  });

  test.each([
    ["by hand", (table) => afflict(table, "foe", "pinned")],
    ["by a row", (table) => enact(table, [{ do: "targets", then: [TIMED] }], { targets: ["foe"], override: true })],
  ])("that is set %s has the same test", async (_, give) => {
    const { table } = await range();
    await give(table);
    const card = await turns(table, 2);
    await table.script({ d100: [60] }).resolve(card);
    expect([targets(table, card), statuses(table, "foe")]).toEqual([[60], []]);
  });

  test("a single shot that misses takes the lull away for one turn, unless the shooter is hidden", async () => {
    const { table, item } = await range();
    await afflict(table, "foe", "pinned");
    const offered = [];
    for (const [shoots, hidden] of [
      [true, false],
      [false, false],
      [true, true],
    ]) {
      table.tokens.get("psyker").hidden = hidden;
      if (shoots) await table.script({ d100: [90] }).perform("psyker", "attack", { item, targets: ["foe"] });
      const card = await turns(table, 2);
      offered.push(choicesFor(table, card, "foe"));
      await table.script({ d100: [99] }).resolve(card);
      await turns(table, 1);
    }
    expect(offered).toEqual([["underFire"], ["lull", "underFire"], ["lull", "underFire"]]);
  });

  test("Nerves of Steel rerolls it", async () => {
    const { table } = await range();
    table.give("foe", "nerves-of-steel");
    expect([targets(table, await pin(table, 31, 30)), statuses(table, "foe")]).toEqual([[30, 30], []]);
  });

  const frighten = (table, ...d100) =>
    enact(table, [{ do: "targets", then: [{ do: "frighten" }] }], { targets: ["foe"], d100, override: true });

  test("the Fearless test against neither it nor Fear", async () => {
    const { table } = await range();
    table.give("foe", "fearless");
    expect(texts(table, await pin(table, 99))).toContain("Cannot be pinned.");
    expect([targets(table, await frighten(table, 99)), statuses(table, "foe")]).toEqual([[], []]);
  });

  test("Unshakeable Faith rerolls Fear, and not Pinning", async () => {
    const { table } = await range();
    table.give("foe", "unshakeable-faith");
    expect([targets(table, await frighten(table, 31, 30)), statuses(table, "foe")]).toEqual([[30, 30], []]);
    expect(targets(table, await pin(table, 31, 30))).toEqual([30]);
  });
});

describe("overwatch", () => {
  const fire = (table, victim) => table.perform("psyker", "overwatchFire", { targets: [victim] });

  test("fires once, at −20 and for no action, on someone in a 45° cone", async () => {
    const { table, item } = await range();
    await table.perform("psyker", "overwatch", { item, ...EAST, rateOfFire: "fullAuto" });
    expect([left(table), actionsPanel(table).rows[0].button.action]).toEqual([
      "No actions left · 1 reaction",
      "overwatchFire",
    ]);
    await turns(table, 4);
    expect(await refusalOf(fire(table, "wide"))).toBe("wide is outside the watched cone.");
    table.script({ d100: [90] });
    // Full auto is +20, and 25 m is normal range.
    expect(targets(table, await fire(table, "far"))).toEqual([30]);
    expect([itemOf(table, "psyker", item).clip.value, left(table)]).toEqual([24, "Full Action left · 1 reaction"]);
    expect(await refusalOf(fire(table, "far"))).toBe("This character is not on overwatch.");
  });

  test("offers no shot through a wall, and names nobody if the walls cannot be read", async () => {
    const { table, item } = await range();
    await table.perform("psyker", "overwatch", { item, ...EAST });
    table.walled = (_, other) => other === "wide";
    move(table, "wide", 30);
    expect(await table.sweep()).toBeUndefined();
    table.walled = () => undefined;
    const card = await table.sweep();
    expect(choicesFor(table, card, "psyker")).toEqual(["fire"]);
    expect(JSON.stringify(table.seenBy("psyker", card))).not.toContain("wide");
  });

  test("offers the shot to the watcher alone when a foe steps in, and again if the foe comes back", async () => {
    const { table, item } = await range();
    await table.perform("psyker", "overwatch", { item, ...EAST });
    expect(await turns(table, 1)).toBeUndefined();
    move(table, "wide", 30);
    const first = await table.sweep();
    expect([choicesFor(table, first, "psyker"), first.state]).toEqual([["fire"], "done"]);
    expect([table.seenBy("friend", first).blank, await table.sweep()]).toEqual([true, undefined]);
    move(table, "wide", 10);
    expect(await table.sweep()).toBeUndefined();
    move(table, "wide", 30);
    const second = await table.sweep();
    await table.script({ d100: [10, 99] }).answer(second, "psyker", "fire");
    await table.resolve(second);
    // The gun does 10, less 3 for Toughness. The foe's Dodge is untrained.
    expect([targets(table, table.seenBy("friend", second)), table.view.held("psyker")]).toEqual([[10, 15], []]);
    const { value, max } = table.actor("wide").system.wounds;
    expect([max - value, itemOf(table, "psyker", item).clip.value]).toEqual([7, 29]);
  });

  test("takes no notice of a friend, or of a hidden foe until it is seen", async () => {
    const { table, item } = await range();
    await table.perform("psyker", "overwatch", { item, ...EAST });
    const before = table.snapshot();
    table.tokens.get("wide").hidden = true;
    for (const uuid of ["wide", "friend"]) move(table, uuid, 30);
    expect([await table.sweep(), table.snapshot()]).toEqual([undefined, before]);
    table.tokens.get("wide").hidden = false;
    expect(choicesFor(table, await table.sweep(), "psyker")).toEqual(["fire"]);
  });

  test("is lost by moving, and lasts for Willpower Bonus hours", async () => {
    const { table, item } = await range();
    table.clock.combats = [];
    await table.perform("psyker", "overwatch", { item, ...EAST });
    move(table, "psyker", 1);
    expect(await refusalOf(fire(table, "far"))).toBe("This character is not on overwatch.");
    move(table, "psyker", 0);
    await table.wait(4 * 3600 - 1);
    expect(table.view.held("psyker")).toHaveLength(1);
    await table.wait(1);
    expect(table.view.held("psyker")).toEqual([]);
  });
});
