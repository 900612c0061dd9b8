import { describe, expect, test } from "vitest";
import { panel } from "../wargame/support.ts";
import {
  battle,
  expectToLast,
  full,
  HOUR,
  mark,
  move,
  nextRound,
  nextTurnOf,
  points,
  refused,
  resolve,
  said,
  shown,
  SIXES,
  statuses,
  TWO_A_TURN,
  use,
  wounds,
} from "./support.ts";

const modifiers = (table, uuid) => table.actor(uuid).effects.flatMap((effect) => effect.modifiers);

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

describe("healing", () => {
  const hurt = { wounds: { value: 5, max: 10 } };

  test("Cure Injury restores a wound, but takes one on a 2 or 12", async () => {
    const table = await battle(["cure-injury"], { protectedPsyker: true }, hurt);
    await move(table, "Foe", 3);
    await resolve(table, "cure-injury");
    expect(wounds(table)).toBe(6);
    for (const face of [1, 6]) {
      await nextTurnOf(table);
      const card = await table.script({ d6: [face, face, 1] }).manifest("Seer", "cure-injury", { targets: ["Foe"] });
      expect((await table.apply(card)).outcome.perilsRoll).toBe(1);
    }
    expect(wounds(table)).toBe(4);
  });

  test("Cure Injury's odds are those of its 36 rolls, of which a double 1 does not heal", async () => {
    const tally = { healed: 0, reported: 0 };
    for (let roll = 0; roll < 36; roll++) {
      const table = await battle(["cure-injury"], { protectedPsyker: true }, hurt);
      await move(table, "Foe", 3);
      table.script({ d6: [1 + (roll % 6), 1 + Math.floor(roll / 6), 1] });
      const card = await table.apply(await table.manifest("Seer", "cure-injury", { targets: ["Foe"] }));
      tally.healed += Number(wounds(table) === 6);
      tally.reported += Number(card.outcome.success);
    }
    const table = await battle(["cure-injury", "life-drain"]);
    const [success, risk] = [expect.closeTo(29 / 36, 9), expect.closeTo(2 / 36, 9)];
    expect(tally).toEqual({ healed: 29, reported: 29 });
    expect(await table.odds("Seer", "cure-injury")).toEqual({ success, perils: risk, backfire: risk });
    expect(await table.odds("Seer", "life-drain")).toEqual({ success, perils: 0, backfire: risk });
    expect(panel(table, "Seer", "Abilities").rows[0].chance).toEqual(success);
  });

  test("Restore Wounds mends one for each 10 points, on the psyker if nobody is targeted", async () => {
    const table = await battle(["restore-wounds"], { wounds: { value: 1, max: 3 } }, hurt);
    await move(table, "Foe", 3);
    await refused(use(table, "restore-wounds", { multiple: 4 }), "points");
    await resolve(table, "restore-wounds", { multiple: 2 });
    await nextTurnOf(table);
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
    expect(shown(table, await resolve(table, ability, { d6: SIXES, at: [] }))).toEqual([most]);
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
    ["stasis-1", { sideTurns: 5 }],
    ["stasis-2", { seconds: 24 * HOUR }],
  ])("%s holds everything within 2″ out of harm's way", async (ability, span) => {
    const table = await battle([ability, "tk-blast"], TWO_A_TURN);
    table.add("Inside", {}, { at: [12, 0] });
    table.add("Outside", {}, { at: [13, 0] });
    await resolve(table, ability, { dice: { d3: [2] } });
    await refused(use(table, "tk-blast"), "shielded");
    await move(table, "Seer", 1);
    await resolve(table, "tk-blast", { at: ["Outside"] });
    expect(statuses(table, "Inside")).toEqual(["inStasis"]);
    await expectToLast(table, "Foe", "inStasis", span);
  });

  test("Miasma stays where it was made for D3 turns, and blinds psychic senses", async () => {
    const table = await battle(["miasma", "sense-presence"], TWO_A_TURN);
    await resolve(table, "miasma", { dice: { d3: [2] } });
    expect(said(table, await resolve(table, "sense-presence"))).toContain("Senses nothing");
    await move(table, "Foe", 12.5);
    expect(statuses(table)).toEqual(["inMiasma"]);
    await move(table, "Foe", 13);
    expect(statuses(table)).toEqual([]);
    await move(table, "Foe", 10);
    await expectToLast(table, "Foe", "inMiasma", { sideTurns: 5 });
  });

  test("a psyker in limbo can be neither sensed nor attacked", async () => {
    const table = await battle(["sense-presence", "force-bolt"], TWO_A_TURN);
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
    expect(said(table, card)).toMatch(/2 presences: 5″ to the north-west, 10″ to the east\./);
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
    await move(table, "Foe", 1, 1);
    expect(said(table, await resolve(table, "psychic-sense"))).toContain(text);
    expect(points(table)).toBe(30);
  });
});

describe("Astropath abilities", () => {
  test("each costs 4 points and takes no test", async () => {
    const table = await battle();
    const { rows } = await table.world.table("astropathAbilities");
    for (const { identifier } of rows) {
      expect((await resolve(table, table.give("Seer", identifier))).outcome).toMatchObject({ cost: 4, target: null });
      await nextTurnOf(table);
    }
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
