import { expect, test } from "vitest";
import { reactionsLeft } from "../../../../module/rules/dark-heresy/round.ts";
import { afflict, choicesFor, move, targets } from "../support.ts";
import { armed } from "./support.ts";

test.each([
  [["berserk-charge"], "sword", { attackMode: "chargeAttack" }, 50],
  [["deadeye-shot"], "autogun", { attackMode: "calledShot" }, 20],
  [["deadeye-shot"], "sword", { attackMode: "calledShot" }, 10],
  [["sharpshooter"], "autogun", { attackMode: "calledShot" }, 30],
  [["deadeye-shot", "sharpshooter"], "autogun", { attackMode: "calledShot" }, 30],
  [["precise-blow"], "sword", { attackMode: "calledShot" }, 30],
  [["precise-blow"], "autogun", { attackMode: "calledShot" }, 10],
  [["double-team"], "sword", { gangingUp: true }, 50],
  [["double-team"], "sword", {}, 30],
  [["blind-fighting"], "sword", { darkness: true }, 20],
  [["blind-fighting"], "autogun", { darkness: true }, 15],
  [["marksman"], "autogun", { targets: [], rangeBand: "longRange" }, 30],
  [["marksman"], "autogun", { targets: [], rangeBand: "extremeRange" }, 30],
  [["marksman"], "autogun", { targets: [], rangeBand: "shortRange" }, 40],
])("%j with a %s and %j needs %i", async (talents, weapon, options, needed) => {
  expect(await (await armed([weapon, ...talents], { far: weapon === "autogun" })).needs(options)).toBe(needed);
});

test("Blind Fighting halves blindness too", async () => {
  const { table, needs } = await armed(["sword", "blind-fighting"]);
  await afflict(table, "psyker", "blinded");
  expect(await needs()).toBe(20);
});

test("Combat Master cancels ganging up, and Double Team with it", async () => {
  const { table, needs } = await armed(["sword", "double-team"]);
  move(table, "friend", 4);
  expect(await needs()).toBe(50);
  table.give("foe", "combat-master");
  expect(await needs()).toBe(30);
});

test.each([
  ["daemons", "daemon"],
  ["psykers", "psyker"],
  ["mutants", "mutant"],
  ["heretics", "heretic"],
  ["criminals", "criminal"],
  ["xenos", "xenos"],
])("Hatred of %s adds 10 in melee against the tag %s", async (group, tag) => {
  const { table, needs } = await armed(["sword", "laspistol", `hatred-${group}`]);
  expect([await needs(), await needs({ targetHated: true })]).toEqual([30, 40]);
  table.give("foe", { type: "dhTrait", system: { tags: [tag] } });
  expect([await needs(), await needs({ targetHated: false }), await needs({ item: "laspistol" })]).toEqual([
    40, 30, 60,
  ]);
});

test("Blademaster rolls one miss with a blade again each round", async () => {
  const { table, attack } = await armed(["sword", "staff", "blademaster", "swift-attack"], { fighting: true });
  const rolls = async (options) => targets(table, await attack({ d100: [90, 90, 90] }, options)).length;
  expect([await rolls({ item: "staff" }), await rolls({ attackMode: "swiftAttack" }), await rolls()]).toEqual([
    1, 3, 1,
  ]);
  await table.nextTurn(2);
  expect((await attack({ d100: [90, 4] })).outcome.hits).toBe(1);
});

test("Sure Strike offers both readings of the roll, when they differ", async () => {
  const { table, attack } = await armed(["sword", "sure-strike"]);
  const card = await attack({ d100: [5] });
  expect(choicesFor(table, card)).toEqual(["body", "head"]);
  expect((await table.answer(card, "psyker", "head")).outcome.location).toBe("head");
  expect((await attack({ d100: [1] })).outcome.location).toBe("head");
});

test("Furious Assault buys a second all-out attack with the reaction", async () => {
  const { table, attack } = await armed(["sword", "furious-assault"], { fighting: true });
  const allOut = (roll) => attack({ d100: [roll] }, { attackMode: "allOutAttack" });
  expect(choicesFor(table, await allOut(90))).toEqual([]);
  const card = await allOut(4);
  await table.script({ d100: [90] }).answer(card, "psyker", "again");
  const round = `${table.clock.combats[0].id}:1`;
  expect([targets(table, card), reactionsLeft(table.actor("psyker"), round).reaction]).toEqual([[50, 50], 0]);
  expect(choicesFor(table, await allOut(4))).not.toContain("again");
});

test.each([
  [["lightning-reflexes"], 6],
  [["paranoia"], 5],
  [["paranoia", "lightning-reflexes"], 8],
])("%j adds %i to Initiative", async (talents, bonus) => {
  const { table } = await armed(talents);
  expect(table.rules.initiative(table.actor("psyker"))).toBe(`1d10 + ${bonus}`);
});
