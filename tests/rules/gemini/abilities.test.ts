import { describe, expect, test } from "vitest";
import {
  battle,
  full,
  mark,
  move,
  nextRound,
  points,
  refused,
  resolve,
  said,
  stat,
  statuses,
  use,
  wounds,
} from "./support.ts";

const SIXES = Array(40).fill(6);
const HOUR = 3600;
const modifiers = (table, uuid) => table.actor(uuid).effects.flatMap((effect) => effect.modifiers);
const shown = (table, card) => table.lines(card, "amount").map(({ total }) => total);

test("the chart has 47 abilities on 50 rows, with the aura four times", async () => {
  const { rows } = await (await battle()).world.table("battlePowers");
  expect([rows.length, new Set(rows.map(({ document }) => document)).size]).toEqual([50, 47]);
  expect(rows.filter(({ name }) => name === "Psionic Protective Aura").map(({ range }) => range[0])).toEqual([
    9, 19, 29, 39,
  ]);
});

test.each([
  [3, ["cure-injury", "restore-wounds"]],
  [4, ["immunity-from-poison"]],
  [12, ["sense-presence", "steal-mind", "precision-telekinesis", "telekinesis-1", "tk-impulse", "tk-blast", "smite"]],
  [18, ["mental-duel"]],
  [
    24,
    ["telepathy-1", "telepathy-2", "telepathy-3", "cause-confusion", "telekinesis-2", "telekinesis-3", "wind-blast"],
  ],
  [24, ["mental-attack-1", "mental-attack-2", "mental-attack-3", "mental-attack-4", "force-bolt", "lightning-arc"]],
  [24, ["warp-fire", "jinx", "destroy-aura", "cause-fear", "cause-rout", "rally", "control-1", "control-2"]],
  [24, ["stasis-1", "stasis-2", "temporal-distortion"]],
  [48, ["psychic-awareness"]],
])("%i″ is the range of %j", async (range, ids) => {
  const { items } = (await battle(ids)).actor("Seer");
  expect(items.map(({ system }) => system.rangeInches)).toEqual(ids.map(() => range));
});

describe("attacks", () => {
  test.each([
    ["telekinesis-1", { dice: { d4: [4] } }, "4 hits at Strength 3."],
    ["telekinesis-2", { d6: [5] }, "5 hits at Strength 5."],
    ["telekinesis-3", { dice: { d10: [9] } }, "9 hits at Strength 7."],
    ["force-bolt", { d6: [4, 3] }, "One hit at Strength 5, AP 4."],
    ["lightning-arc", { d6: [3] }, "3 hits at Strength 3, AP 6."],
    ["smite", { dice: { d3: [2] } }, "2 hits at Strength 4, AP 2."],
    ["warp-fire", { dice: { d3: [3] } }, "3 hits at Strength 5, AP 5."],
    ["wyrdfire", { dice: { d3: [2] } }, "2 hits at Strength 4, AP 5."],
    ["hurled-wreckage", { d6: [4] }, "One hit at Strength 6."],
  ])("%s strikes", async (ability, { d6 = [], dice }, text) => {
    const table = await battle([ability], {}, { models: 10 });
    const card = await resolve(table, ability, { d6: [...d6, ...SIXES], dice });
    expect(said(table, card)).toContain(text);
    expect(wounds(table)).toBe(10 - (parseInt(text) || 1));
  });

  test.each([
    ["mental-attack-1", {}, 1],
    ["mental-attack-2", { dice: { d3: [3] } }, 3],
    ["mental-attack-3", { d6: [5] }, 5],
    ["mental-attack-4", { d6: [5, 4] }, 9],
    ["mind-lash", {}, 1],
  ])("%s wounds through any armour", async (ability, { d6 = [], dice }, hits) => {
    const table = await battle([ability], {}, { armourSave: 2, invulnerableSave: 2 });
    await resolve(table, ability, { d6: [...d6, ...SIXES], dice });
    expect(wounds(table)).toBe(10 - hits);
  });

  test("a Mental Attack warns of a nearer enemy unless its target is astral, and of the range", async () => {
    const table = await battle(["mental-attack-1"]);
    table.add("Near", {}, { at: [3, 0], side: -1 });
    const warnings = async () =>
      (await table.prompt("Seer", "manifest", { item: "mental-attack-1", targets: ["Foe"] })).warnings;
    expect(await warnings()).toMatchObject([{ key: "gemini.warning.nearer" }]);
    await mark(table, "Foe", "astralForm");
    expect(await warnings()).toEqual([]);
    await move(table, "Foe", 25);
    expect(await warnings()).toHaveLength(1);
  });

  test("Holocaust burns enemies within 3″, and no friend", async () => {
    const table = await battle(["holocaust"]);
    table.add("Mob", { models: 10, wounds: full(10) }, { at: [3, 0], side: -1 });
    table.add("Friend", {}, { at: [1, 0] });
    await resolve(table, "holocaust", { d6: [4, 2, 2, 2, 1] });
    expect(["Mob", "Friend", "Foe"].map((uuid) => wounds(table, uuid))).toEqual([7, 1, 10]);
  });

  test.each([
    ["prescience", "Seer", [3, 2]],
    ["bewilder", "Foe", [5, 4]],
  ])("%s moves Force Bolt's roll to hit", async (ability, by, d6) => {
    const table = await battle(["force-bolt"], {}, { psiPoints: full(9) });
    await resolve(table, table.give(by, ability), { by });
    expect(said(table, await resolve(table, "force-bolt", { d6 }))).toContain("One hit");
  });

  test("Smash breaks only what is not alive", async () => {
    await refused(use(await battle(["smash"]), "smash"), "targetNever");
    const table = await battle(["smash"], {}, { unitKind: "vehicle" });
    const card = await resolve(table, "smash", { dice: { d4: [3] } });
    expect([statuses(table), shown(table, card)]).toEqual([["vehicleHit"], [3]]);
    expect(said(table, card)).toContain("Strength 10");
  });

  test("Life Drain takes every wound, from a wounded model, and needs a force weapon of the psyker's own", async () => {
    await refused(use(await battle(["life-drain"]), "life-drain"), "forceWeapon");
    await refused(use(await battle(["life-drain", "nemesis-force-weapon"]), "life-drain"), "forceWeapon");
    const table = await battle(["life-drain", "force-weapon"]);
    await refused(use(table, "life-drain"), "targetOnly");
    await table.perform("Foe", "harm", { amount: "1" });
    await resolve(table, "life-drain");
    expect(statuses(table)).toEqual(["dead"]);
  });

  test.each([1, 6])("Life Drain backfires on a double %i, in place of perils", async (face) => {
    const table = await battle(["life-drain", "force-weapon"], {
      armourSave: 2,
      invulnerableSave: 2,
      protectedPsyker: true,
    });
    await table.perform("Foe", "harm", { amount: "1" });
    const card = await table.script({ d6: [face, face, 3, 4] }).manifest("Seer", "life-drain", { targets: ["Foe"] });
    expect([card.outcome.perilsRoll, wounds(table, "Seer"), wounds(table)]).toEqual([null, 2, 9]);
  });
});

describe("abilities with a psychic save", () => {
  test.each([
    ["cause-confusion", "confused", 10],
    ["steal-mind", "mindless", 15],
    ["cause-fear", "fearful", 6 * HOUR],
    ["control-1", "mindControlled", 10],
    ["control-2", "mindControlled", 10],
    ["beast-call", "mindControlled", 10],
  ])("%s leaves its target %s for a time, unless it saves", async (ability, status, seconds) => {
    const table = await battle([ability], {}, { unitKind: "beast" });
    await resolve(table, ability, { d6: [3, 4] });
    expect(statuses(table)).toEqual([]);
    await resolve(table, ability, { d6: [4, 4], dice: { d3: [3] } });
    await table.wait(seconds - 1);
    expect(statuses(table)).toEqual([status]);
    await table.wait(1);
    expect(statuses(table)).toEqual([]);
  });

  test.each([
    ["steal-mind", "weaponSkill", 1],
    ["cause-confusion", "ballisticSkill", 2],
    ["evil-eye", "leadership", 6],
  ])("%s makes %s %i", async (ability, name, value) => {
    const table = await battle([ability]);
    await resolve(table, ability, { d6: SIXES });
    expect(stat(table, "Foe", name)).toBe(value);
  });

  test.each([
    ["cause-fear", { morale: "fearless" }],
    ["cause-rout", { morale: "fearless" }],
    ["cause-rout", { morale: "dogged" }],
    ["mental-attack-1", { unitKind: "vehicle" }],
  ])("%s is refused against %j", async (ability, foe) => {
    await refused(use(await battle([ability], {}, foe), ability), "targetNever");
  });

  test("Cause Rout lasts until Rally", async () => {
    const table = await battle(["cause-rout", "rally"]);
    await refused(use(table, "rally"), "targetOnly");
    await resolve(table, "cause-rout", { d6: SIXES });
    await table.wait(HOUR);
    expect(statuses(table)).toEqual(["routed"]);
    await resolve(table, "rally");
    expect(statuses(table)).toEqual([]);
  });
});

describe("knocking down", () => {
  test("TK Impulse fells a model no bigger than the psyker, or D6 of a squad", async () => {
    const table = await battle(["tk-impulse"], {}, { profile: { weaponSkill: 5 } });
    table.add("Ogre", { sizeCategory: 2 });
    table.add("Mob", { models: 10, wounds: full(10) });
    await resolve(table, "tk-impulse");
    await resolve(table, "tk-impulse", { at: ["Ogre"] });
    expect([statuses(table), stat(table, "Foe", "weaponSkill"), statuses(table, "Ogre")]).toEqual([["prone"], 2, []]);
    expect(shown(table, await resolve(table, "tk-impulse", { at: ["Mob"], d6: [4] }))).toEqual([4]);
  });

  test.each([
    ["tk-blast", 4, 3],
    ["wind-blast", 2, 2],
  ])("%s fells those within %i″ up to size %i", async (ability, radius, size) => {
    const table = await battle([ability]);
    table.add("Edge", { sizeCategory: size }, { at: [10, radius] });
    table.add("Big", { sizeCategory: size + 1 }, { at: [10, 1] });
    table.add("Far", {}, { at: [10, radius + 0.5] });
    await resolve(table, ability);
    expect(["Foe", "Edge", "Big", "Far"].map((uuid) => statuses(table, uuid))).toEqual([["prone"], ["prone"], [], []]);
  });
});

describe("healing", () => {
  const hurt = { wounds: { value: 5, max: 10 } };

  test("Cure Injury restores a wound, but takes one on a 2 or 12", async () => {
    const table = await battle(["cure-injury"], { protectedPsyker: true }, hurt);
    await resolve(table, "cure-injury");
    expect(wounds(table)).toBe(6);
    for (const face of [1, 6]) {
      const card = await table.script({ d6: [face, face, 1] }).manifest("Seer", "cure-injury", { targets: ["Foe"] });
      expect((await table.apply(card)).outcome.perilsRoll).toBe(1);
    }
    expect(wounds(table)).toBe(4);
  });

  test("Restore Wounds mends one for each 10 points, on the psyker if nobody is targeted", async () => {
    const table = await battle(["restore-wounds"], { wounds: { value: 1, max: 3 } }, hurt);
    await refused(use(table, "restore-wounds", { multiple: 4 }), "points");
    await resolve(table, "restore-wounds", { multiple: 2 });
    await resolve(table, "restore-wounds", { at: [] });
    expect([wounds(table), wounds(table, "Seer"), points(table)]).toEqual([7, 2, 0]);
  });

  test.each(["cure-injury", "restore-wounds"])("%s does nothing for the slain", async (ability) => {
    const table = await battle([ability]);
    await mark(table, "Foe", "dead");
    await refused(use(table, ability), "targetNever");
  });

  test("Immunity from Poison lasts 24 hours on the psyker", async () => {
    const table = await battle(["immunity-from-poison"]);
    await resolve(table, "immunity-from-poison", { at: [] });
    await table.wait(24 * HOUR - 1);
    expect(statuses(table, "Seer")).toEqual(["poisonImmune"]);
    await table.wait(1);
    expect(statuses(table, "Seer")).toEqual([]);
  });
});

describe("time and space", () => {
  test.each([
    ["teleport-1", 24],
    ["displacement", 18],
    ["astral-projection", 24],
    ["bound", 12],
  ])("%s rolls its distance", async (ability, most) => {
    const table = await battle([ability]);
    expect(shown(table, await resolve(table, ability, { d6: SIXES }))).toEqual([most]);
  });

  test.each(["telepathy-1", "telepathy-2", "telepathy-3", "precision-telekinesis", "teleport-2"])(
    "%s puts its rule on the card for the players",
    async (ability) => {
      const table = await battle([ability]);
      const [{ heading }] = table
        .lines(await resolve(table, ability), "section")
        .filter((line) => line.heading.description);
      expect(heading.description).toBe(table.actor("Seer").items[0].system.description);
    },
  );

  test("Telekinesis with no target moves an object", async () => {
    const table = await battle(["telekinesis-2"]);
    expect(said(table, await resolve(table, "telekinesis-2", { at: [] }))).toBe("Move the object up to 12″.");
  });

  test.each([
    ["prescience", "toHitRolls", 1],
    ["speed-burst", "actionsPerTurn", 2],
    ["blur", "toBeHit", -1],
    ["iron-skin", "toughness", 1],
  ])("%s changes %s by %i for the turn", async (ability, name, value) => {
    const table = await battle([ability]);
    await table.startCombat("Seer", "Foe");
    await resolve(table, ability);
    expect(modifiers(table, "Seer")).toMatchObject([{ stat: name, value }]);
    await nextRound(table);
    expect(modifiers(table, "Seer")).toEqual([]);
  });

  test("Speed Burst's actions can be spent", async () => {
    const table = await battle(["speed-burst", { from: "force-rod", system: { storedPoints: full(5) } }]);
    await table.startCombat("Seer", "Foe");
    await resolve(table, "speed-burst");
    await table.perform("Seer", "drawFromRod", { item: "force-rod" });
    expect(points(table)).toBe(30);
  });

  test("Temporal Distortion marks a unit for the turn", async () => {
    const table = await battle(["temporal-distortion"]);
    await resolve(table, "temporal-distortion");
    expect(statuses(table)).toEqual(["extraAction"]);
  });

  test.each([
    ["stasis-1", 10],
    ["stasis-2", 24 * HOUR],
  ])("%s holds everything within 2″ out of harm's way", async (ability, seconds) => {
    const table = await battle([ability, "tk-blast"]);
    table.add("Inside", {}, { at: [12, 0] });
    table.add("Outside", {}, { at: [13, 0] });
    await resolve(table, ability, { dice: { d3: [2] } });
    await refused(use(table, "tk-blast"), "shielded");
    await resolve(table, "tk-blast", { at: ["Outside"] });
    await table.wait(seconds - 1);
    expect([statuses(table), statuses(table, "Inside")]).toEqual([["inStasis"], ["inStasis"]]);
    await table.wait(1);
    expect(statuses(table)).toEqual([]);
  });

  test("Miasma stays where it was made for D3 turns, and blinds psychic senses", async () => {
    const table = await battle(["miasma", "sense-presence"]);
    await resolve(table, "miasma", { dice: { d3: [2] } });
    expect(said(table, await resolve(table, "sense-presence"))).toContain("Senses nothing");
    await move(table, "Foe", 12.5);
    expect(statuses(table)).toEqual(["inMiasma"]);
    await move(table, "Foe", 13);
    expect(statuses(table)).toEqual([]);
    await move(table, "Foe", 10);
    await table.wait(10);
    expect(statuses(table)).toEqual([]);
  });

  test("a psyker in limbo can be neither sensed nor attacked", async () => {
    const table = await battle(["sense-presence", "force-bolt"]);
    await mark(table, "Foe", "inLimbo");
    expect(said(table, await resolve(table, "sense-presence"))).toContain("Senses nothing");
    await refused(use(table, "force-bolt"), "shielded");
  });

  test("Limbo takes the psyker away for D6 days, and D6 from the maximum", async () => {
    const table = await battle(["limbo"]);
    await resolve(table, "limbo", { d6: [4, 2] });
    await table.wait(48 * HOUR - 1);
    expect([table.actor("Seer").system.psiPoints, statuses(table, "Seer")]).toEqual([
      { value: 20, max: 26 },
      ["inLimbo"],
    ]);
    await table.wait(1);
    expect(statuses(table, "Seer")).toEqual([]);
  });
});

describe("senses", () => {
  test("Sense Presence takes no test and finds the hidden living, without naming them", async () => {
    const table = await battle(["sense-presence"]);
    table.add("Lurker", {}, { at: [-3, -4], hidden: true });
    table.add("Tank", { unitKind: "vehicle" }, { at: [1, 0] });
    table.add("Far", {}, { at: [13, 0] });
    const card = await resolve(table, "sense-presence");
    expect(said(table, card)).toMatch(/2 presences: 10″ to the east.* 5″ to the north-west/);
    expect([table.rolls, JSON.stringify(card).includes("Lurker"), points(table)]).toEqual([[], false, 29]);
  });

  test("Psychic Awareness takes the whole turn and gives the bearing of psykers", async () => {
    const table = await battle(["psychic-awareness", "prescience"]);
    table.add("Witch", { psiPoints: full(3) }, { at: [0, 48] });
    await table.startCombat("Seer", "Foe");
    expect(said(table, await resolve(table, "psychic-awareness"))).toContain("one presence: to the south.");
    await refused(use(table, "prescience"), "idle");
    await nextRound(table);
    await use(table, "prescience");
    await refused(use(table, "psychic-awareness"), "acted");
  });

  test.each([
    [0, "It is not psychic"],
    [1, "It is psychic"],
  ])("Psychic Sense of someone with %i points says so for free", async (max, text) => {
    const table = await battle(["psychic-sense"], {}, { psiPoints: full(max) });
    expect(said(table, await resolve(table, "psychic-sense"))).toContain(text);
    expect(points(table)).toBe(30);
  });
});

describe("Astropath abilities", () => {
  test("each costs 4 points and takes no test", async () => {
    const table = await battle();
    const { rows } = await table.world.table("astropathAbilities");
    for (const { identifier } of rows)
      expect((await resolve(table, table.give("Seer", identifier))).outcome).toMatchObject({ cost: 4, target: null });
    expect(rows).toHaveLength(5);
  });

  test.each([
    [50, "garbled"],
    [51, "gets through"],
  ])("Astrotelepathy on %i", async (face, text) => {
    const table = await battle(["astrotelepathy"]);
    expect(said(table, await resolve(table, "astrotelepathy", { dice: { d100: [face] } }))).toContain(text);
  });

  test.each([
    [90, "No way out"],
    [91, "A way out"],
  ])("Locate Warpgate from the warp on %i", async (face, text) => {
    const table = await battle(["locate-warpgate"]);
    const card = await use(table, "locate-warpgate", { dice: { d100: [face] } });
    expect(said(table, await table.answer(card, "Seer", "1"))).toContain(text);
  });

  test("Warp Space Trail lasts D6+4 days", async () => {
    const table = await battle(["warp-space-trail"]);
    await resolve(table, "warp-space-trail");
    await table.wait(5 * 24 * HOUR - 1);
    expect(statuses(table)).toEqual(["trailed"]);
    await table.wait(1);
    expect(statuses(table)).toEqual([]);
  });
});
