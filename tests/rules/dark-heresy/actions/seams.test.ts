import { expect, test } from "vitest";
import { forecast } from "../../../../module/rules/core/forecast.ts";
import { afflict, cast, english, harm, move, plain, statuses, targets, texts } from "../support.ts";
import { against, blade, fight, gun, warningsFor } from "./support.ts";

test("cover outlasts a step of 1 m, and ends when the token goes farther", async () => {
  const table = await fight();
  await table.perform("foe", "takeCover");
  move(table, "foe", 3);
  expect([await table.sweep(), statuses(table, "foe")]).toEqual([undefined, ["inCover"]]);
  move(table, "foe", 4);
  await table.sweep();
  move(table, "foe", 2);
  expect(statuses(table, "foe")).toEqual([]);
});

test.each([
  ["dodge", 15 - 10],
  ["parry", 30 - 10],
])("Blind Fighting halves the −20 of a blind %s", async (choice, target) => {
  const table = await fight();
  for (const item of ["blind-fighting", blade()]) table.give("foe", item);
  await afflict(table, "foe", "blinded");
  const item = table.give("psyker", blade());
  const card = await table.script({ d100: [1, 99] }).perform("psyker", "attack", { item, targets: ["foe"] });
  expect(targets(table, await table.answer(card, "foe", choice)).at(-1)).toBe(target);
});

test("a charge warns of a target that is nearer than 4 m", async () => {
  const table = await fight();
  const request = { item: table.give("psyker", blade()), targets: ["foe"], attackMode: "chargeAttack" };
  expect(await warningsFor(table, "attack", request)).toEqual([expect.stringContaining("less than 4 m away")]);
  move(table, "foe", 4);
  expect(await warningsFor(table, "attack", request)).toEqual([]);
});

test.each([
  [{ discipline: "telepathy" }, 0],
  [{ discipline: "biomancy", mindPower: true }, 0],
  [{ discipline: "biomancy" }, 7],
])("From Beyond against a power with no test and %o", async (system, taken) => {
  const table = await fight();
  table.give("foe", "from-beyond");
  const consequences = [{ do: "targets", then: [{ do: "damage", amount: "10" }] }];
  await table.resolve(
    await cast(table, plain(table, { ...system, aimedAt: "foe", consequences }), { targets: ["foe"] }),
  );
  expect(harm(table, "foe")).toBe(taken);
});

/** The foe is 8 m east, with the psyker's friend and a hidden foe beside it, and another foe is well clear. */
async function crowd() {
  const table = await fight();
  move(table, "foe", 8);
  move(table, "friend", 9);
  table.add("lurker", {}, { at: [8, 1], side: -1, hidden: true });
  table.add("clear", {}, { at: [0, 9], side: -1 });
  return table;
}

function forecastOf(table, action, item, { targets: aimed = [], ...options }) {
  const intent = { ruleset: "dark-heresy", action, actor: "psyker", item, targets: aimed, options };
  const { caught, doubts } = forecast(intent, table.game, table.reader("psyker"));
  return [caught.map(({ name }) => name).sort(), doubts.map(english)];
}

test.each([
  ["attack", "frag-grenade"],
  ["attack", "flamer"],
  ["suppressingFire", gun()],
])("the dialog of %s with %o lists who is caught, but not the hidden", async (action, weapon) => {
  const table = await crowd();
  const item = table.give("psyker", weapon);
  expect(forecastOf(table, action, item, { point: { x: 8, y: 0 } })).toEqual([["foe", "friend"], []]);
  expect(forecastOf(table, action, item, { targets: ["foe", "clear"] })).toEqual([
    ["foe", "friend"],
    [expect.stringContaining("is aimed at the first target")],
  ]);
});

test("a macro that aims an area at two targets is told so on the card", async () => {
  const table = await crowd();
  const aimed = { targets: ["foe", "clear"] };
  const said = (name) => `${name} is aimed at the first target. The others are caught only if they stand in its area.`;
  const consequences = [{ do: "area", around: "target", radius: "2", then: [{ do: "damage" }] }];
  expect(texts(table, await cast(table, plain(table, { aimedAt: "foe", consequences }), aimed))).toContain(
    said("Plain"),
  );
  const item = table.give("psyker", "frag-grenade");
  const card = await against(table, "attack", { d100: [1] }, { item, ...aimed, override: true });
  expect(texts(table, card)).toContain(said("Frag Grenade"));
});

test.each([
  ["guard-flak", ["Everywhere 4"]],
  ["flak-vest", ["Body 3", "Elsewhere 0"]],
])("the sheet sums up the protection of %s", async (armour, tags) => {
  const table = await fight();
  table.give("psyker", armour);
  const panel = table
    .sheet("psyker")
    .tabs.flatMap(({ panels }) => panels)
    .find(({ adds }) => adds === "dhArmour");
  expect(panel.rows[0].tags.map(english)).toEqual(tags);
});
