import { describe, expect, test } from "vitest";
import {
  acolytes,
  amounts,
  enact,
  harm,
  itemOf,
  move,
  refusalOf,
  statuses,
  targets,
  texts,
  WOUNDS,
} from "./support.ts";

/** The thrower is at 0, the foe at 10 and a second foe at 13. A throw of 10 m needs 30. */
async function field(weapon, { others = [], ...setting } = {}) {
  const table = await acolytes({ items: [weapon, ...others], ...setting });
  move(table, "foe", 10);
  table.add("second", { wounds: { value: WOUNDS, max: WOUNDS } }, { at: [13, 0], side: -1 });
  const attack = (dice, options = { point: { x: 10, y: 0 } }) =>
    table.script(dice).perform("psyker", "attack", { item: weapon, ...options });
  const asked = (card) => table.lines(card, "question").map(({ question }) => question.actor);
  return { table, attack, asked, harmed: () => ["foe", "second"].map((uuid) => harm(table, uuid)) };
}

describe("Blast", () => {
  test("it hits all within its radius, offers a Dodge only near the edge, and is used up", async () => {
    const { table, attack, asked, harmed } = await field("frag-grenade");
    const before = table.snapshot();
    const card = await attack({ d100: [30, 4, 4, 100], d10: [4, 5, 2, 6] });
    expect(asked(card)).toEqual(["second"]);
    await table.apply(await table.answer(card, "second", "dodge"));
    expect([harmed(), itemOf(table, "psyker", "frag-grenade").quantity]).toEqual([[6, 5], 0]);
    expect(card.outcome.zones).toMatchObject([{ at: { x: 10, y: 0 }, radius: 4 }]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("it reaches the nearest first, whatever the order of the tokens", async () => {
    const { table, attack } = await field("frag-grenade");
    const [{ entries }] = table.lines(await attack({ d100: [1] }, { point: { x: 12, y: 0 } }), "roster");
    expect(entries.map(({ actor }) => actor)).toEqual(["second", "foe"]);
  });

  test("flak counts as 5, except at the centre", async () => {
    const { table, attack, harmed } = await field("frag-grenade");
    for (const uuid of ["foe", "second"]) table.give(uuid, "flak-vest");
    await table.resolve(await attack({ d100: [30, 4, 4, 100], d10: [6, 6, 6, 6] }));
    expect(harmed()).toEqual([12 - 3 - 3, 12 - 5 - 3]);
  });

  test("a miss lands 1d5 metres off, and catches whoever is there", async () => {
    const { table, attack, harmed } = await field("frag-grenade");
    const card = await table.resolve(await attack({ d100: [31, 4, 100], d5: [5], d8: [1], d10: [4, 5] }));
    expect([card.outcome.zones[0].at.x, harmed()]).toEqual([15, [0, 6]]);
  });

  test("its range is three metres for each point of Strength Bonus, and four times that at most", async () => {
    const { attack } = await field("frag-grenade");
    expect(await refusalOf(attack({}, { point: { x: 37, y: 0 } }))).toMatch(/36 m/);
    expect((await attack({}, { point: { x: 19, y: 0 } })).outcome.target).toBe(20);
  });

  test("with no point it is centred on the target", async () => {
    const { table, attack, harmed } = await field("frag-grenade");
    await table.resolve(await attack({ d100: [30, 4, 4, 100], d10: [4, 5, 2, 6] }, { targets: ["foe"] }));
    expect(harmed()).toEqual([6, 5]);
  });

  test("with no map it catches those targeted, unless it misses by more than its radius", async () => {
    const { table, attack, harmed } = await field("frag-grenade");
    table.tokens.clear();
    itemOf(table, "psyker", "frag-grenade").quantity = 2;
    const aimed = { targets: ["foe", "second"] };
    expect(texts(table, await attack({ d100: [31], d5: [5] }, aimed))).toContain(
      "It lands too far off to catch anyone.",
    );
    await table.resolve(await attack({ d100: [30, 4, 4, 100], d10: [4, 5, 2, 6] }, aimed));
    expect(harmed()).toEqual([6, 5]);
  });

  test("a player is shown nothing of a hidden victim", async () => {
    const { table, attack } = await field("frag-grenade");
    table.tokens.get("foe").hidden = true;
    const card = await attack({ d100: [30] });
    expect(JSON.stringify(table.seenBy("psyker", card).lines)).not.toContain('"foe"');
  });

  test.each([
    ["photon-flash-grenade", 30, "blinded"],
    ["hallucinogen-grenade", 20, "shaken"],
    ["webber", 30, "helpless"],
  ])("a %s does no damage, and those who fail to roll %i are %s", async (weapon, needed, status) => {
    const { table, attack, harmed } = await field(weapon);
    const card = await table.resolve(await attack({ d100: [1, ...Array(20).fill(90)] }));
    expect([harmed(), statuses(table, "foe")]).toEqual([[0, 0], [status]]);
    expect(targets(table, card)).toContain(needed);
  });
});

test("Smoke is 3d10 metres across, and darkens whoever is in it for 2d10 rounds", async () => {
  const { table, attack } = await field("blind-grenade");
  const card = await table.resolve(await attack({ d100: [30], d10: [1, 2, 2, 1, 2] }));
  const dark = () => ["foe", "second"].map((uuid) => statuses(table, uuid).includes("inDarkness"));
  expect([amounts(table, card), dark()]).toEqual([
    [5, 3],
    [true, false],
  ]);
  move(table, "second", 12);
  await table.wait(2 * 5);
  expect(dark()).toEqual([true, true]);
  await table.wait(5);
  expect(dark()).toEqual([false, false]);
});

describe("Flame", () => {
  test("nobody rolls to hit: Agility avoids it, and those who are hurt test again or burn", async () => {
    const { table, attack, harmed } = await field("flamer");
    table.add("aside", {}, { at: [10, 5], side: -1 });
    const card = await attack({ d10: [1, 5], d100: [31, 30, 100, 31] });
    await table.answer(card, "foe");
    await table.answer(card, "second");
    await table.resolve(card);
    expect([harmed(), statuses(table, "foe"), targets(table, card)]).toEqual([[6, 0], ["onFire"], [30, 15, 30, 30]]);
    expect(itemOf(table, "psyker", "flamer").clip.value).toBe(2);
  });

  test("Cleanse and Purify makes it 20 harder to avoid", async () => {
    const { table, attack } = await field("flamer", { others: ["cleanse-and-purify"] });
    const card = await table.resolve(await attack({ d10: [1], d100: [1, 1] }));
    expect(targets(table, card)).toEqual([10, 10]);
  });

  test.each([
    [{ untrainedWeapon: true }, 50],
    [{ unbraced: true }, 60],
  ])("with %j its victims need %i", async (handling, needed) => {
    const { table, attack } = await field("flamer");
    itemOf(table, "psyker", "flamer").weaponClass = "heavyWeapon";
    const card = await table.resolve(await attack({ d10: [1], d100: [1, 1] }, { targets: ["foe"], ...handling }));
    expect(targets(table, card)).toEqual([needed, needed]);
  });

  test("one that a power sets off points at the nearest creature", async () => {
    const { table, harmed } = await field("flamer");
    table.tokens.delete("friend");
    await enact(table, [{ do: "discharge" }], { d10: [1, 5, 5], d100: Array(6).fill(99) });
    expect(harmed()).toEqual([6, 6]);
  });

  test("it jams on a 9, and burns nobody", async () => {
    const { table, attack, asked } = await field("flamer");
    const card = await attack({ d10: [9] });
    expect([itemOf(table, "psyker", "flamer").jammed, asked(card)]).toEqual([true, []]);
  });

  test("with no map it reaches those targeted", async () => {
    const { table, attack, asked } = await field("flamer");
    table.tokens.clear();
    expect(asked(await attack({ d10: [1] }, { targets: ["second"] }))).toEqual(["second"]);
  });

  test("a flamer whose own steps test for catching fire tests only once", async () => {
    const { table, attack } = await field("hand-flamer");
    itemOf(table, "psyker", "hand-flamer").onHit = [{ do: "test", stat: "agility", tags: ["catchingFire"] }];
    const card = await table.resolve(await attack({ d10: [1, 5], d100: [31, 100, 31] }));
    expect([targets(table, card), statuses(table, "foe")]).toEqual([[30, 15, 30], []]);
  });
});
