import { expect, test } from "vitest";
import { battle as advancedPsychic } from "../advanced-psychic/support.ts";
import { battle as blackReach, cast } from "../black-reach/support.ts";
import { battle as gemini, mark, move, resolve, use, wounds } from "../gemini/support.ts";
import { panel, refusal, words } from "./support.ts";

const GAMES = { advancedPsychic: [advancedPsychic, "Ada"], blackReach: [blackReach, "Ada"], gemini: [gemini, "Seer"] };

test.each([
  ["advancedPsychic", "lightning-arc", [], "targeting.nobody"],
  ["advancedPsychic", "lightning-arc", ["Corpse"], "targeting.dead"],
  ["advancedPsychic", "purge-psyker", ["Mob"], "wargame.waste.immune"],
  ["advancedPsychic", "staunch", [], "wargame.waste.unhurt"],
  ["advancedPsychic", "lightning-arc", ["Mob", "Squad"], "targeting.tooMany"],
  ["blackReach", "crushing-grip", [], "targeting.nobody"],
  ["blackReach", "ill-omen", ["Corpse"], "targeting.dead"],
  ["blackReach", "knit-flesh", ["Team"], "wargame.waste.unhurt"],
  ["blackReach", "ill-omen", ["Mob", "Team"], "targeting.tooMany"],
  ["gemini", "lightning-arc", [], "targeting.nobody"],
  ["gemini", "tk-blast", [], "targeting.nobody"],
  ["gemini", "mental-attack-2", [], "targeting.nobody"],
  ["gemini", "lightning-arc", ["Corpse"], "gemini.refusal.targetNever"],
  ["gemini", "smash", ["Seer"], "gemini.refusal.targetNever"],
  ["gemini", "cure-injury", ["Seer"], "wargame.waste.unhurt"],
  ["gemini", "restore-wounds", [], "wargame.waste.unhurt"],
  ["gemini", "lightning-arc", ["Foe", "Seer"], "gemini.refusal.oneTarget"],
])("%s: %s at %j is refused before anything is spent", async (game, power, targets, reason) => {
  const [setUp, caster] = GAMES[game];
  const table = await setUp([power]);
  await mark(table, table.add("Corpse", {}, { at: [1, 0], side: -1 }), "dead");
  expect(await refusal(table, () => table.manifest(caster, power, { targets }))).toBe(reason);
});

test("a psyker with no token may cast at a model on a real table", async () => {
  const table = await advancedPsychic(["lightning-arc"]);
  table.tokens.delete("Ada");
  const card = await table.script({ d6: [3, 3] }).manifest("Ada", "lightning-arc");
  expect(card.outcome).toMatchObject({ success: true, cost: 2 });
});

test("a marker is listed only on the unit that it reached", async () => {
  const table = await blackReach(["ill-omen"]);
  await table.resolve(
    await table.script({ d6: [6] }).manifest("Ada", "ill-omen", { targets: ["Mob", "Team"], override: true }),
  );
  expect(panel(table, "Ada", "Markers in play").rows.map(({ tags }) => tags)).toEqual([["Mob"]]);
});

test("Gemini: Jinx is refused in close combat, unless it lifts another", async () => {
  const table = await gemini(["jinx"]);
  await mark(table, "Seer", "inCloseCombat");
  expect(await refusal(table, () => use(table, "jinx"))).toBe("gemini.refusal.unable");
  await mark(table, "Foe", "jinxed");
  await resolve(table, "jinx");
  expect(table.actor("Foe").statuses).toEqual([]);
});

test("Gemini: a force weapon reaches 2″", async () => {
  const table = await gemini(["force-weapon"]);
  const strike = () =>
    table.script({ d6: [6] }).perform("Seer", "strikeBlow", { item: "force-weapon", targets: ["Foe"] });
  await move(table, "Foe", 8);
  expect(await refusal(table, strike)).toBe("wargame.beyondRange");
  await move(table, "Foe", 2);
  await table.resolve(await strike());
  expect(wounds(table)).toBe(9);
});

test.each([
  ["advancedPsychic", "scan"],
  ["blackReach", "ill-omen"],
  ["gemini", "jinx"],
])("%s: %s cannot be added twice", async (game, power) => {
  const [setUp, name] = GAMES[game];
  const table = await setUp([power]);
  const actor = table.actor(name);
  expect(await refusal(table, () => table.rules.admit(actor, actor.items[0]))).toBe("wargame.alreadyKnown");
});

test.each(Object.keys(GAMES))("%s: an eliminated unit's sheet says so", async (game) => {
  const [setUp, name] = GAMES[game];
  const table = await setUp([]);
  const subtitle = () => table.sheet(name).subtitle.map(words);
  expect(subtitle()).not.toContain("Eliminated");
  await table.perform(name, "harm", { amount: "3" });
  expect(subtitle()[0]).toBe("Eliminated");
});

test("the token HUD cannot clear what only a GM may end", async () => {
  const table = await blackReach(["ill-omen"]);
  await cast(table, "ill-omen");
  const [{ id: effect }] = table.actor("Mob").effects;
  for (const [action, options] of [
    ["end", { effect }],
    ["condition", { status: "powerMarker", active: false }],
  ]) {
    expect(await refusal(table, () => table.perform("Mob", action, options))).toBe("refusal.gmEnds");
  }
});
