import { describe, expect, test } from "vitest";
import { cast, harm, itemOf, move, plain, refusalOf, acolytes, statuses, sustained, system } from "./support.ts";
import { afflict, amounts, tableOf, targetFor, targets, texts } from "./support.ts";

const covered = new Set();

/** A GM's draw for the psyker, fully resolved. */
async function drawn(table, role, total, dice = {}) {
  const card = await table.script(dice).perform("psyker", "draw", { table: role, totals: [total] });
  await table.resolve(card);
  expect(card.state).toBe("done");
  return card;
}

/** Checks the row's range, and gives its test a way to draw it. */
const rowsOf = (role) => (identifier, range, body) => {
  covered.add(identifier);
  test(`${range.join("–")} ${identifier}`, async () => {
    const table = await acolytes();
    const row = tableOf(table, role).results.find(({ flags }) => flags.psykana.identifier === identifier);
    expect(row.range).toEqual(range);
    await body(table, (dice) => drawn(table, role, range[0], dice));
  });
};

const everyone = (table, read) => ["psyker", "friend", "foe", "stranger"].map((uuid) => read(table, uuid));
const having = (table, status) => [...table.actors.keys()].filter((uuid) => statuses(table, uuid).includes(status));
const insanity = (table, uuid) => system(table, uuid).insanity;
const corruption = (table, uuid) => system(table, uuid).corruption;
const sixes = (count) => Array(count).fill(6);
const traits = (table, uuid) => table.sheet(uuid).stats.flatMap(({ path, value }) => (path ? value : []));

/** The status is still there a round before its time is up, and gone after. */
async function expectToLast(table, uuid, status, rounds) {
  await table.wait((rounds - 1) * 5);
  expect(statuses(table, uuid)).toContain(status);
  const card = await table.wait(5);
  expect(statuses(table, uuid)).not.toContain(status);
  return card;
}

describe("Psychic Phenomena", () => {
  const row = rowsOf("phenomena");

  const ATMOSPHERE = [
    ["dark-foreboding", [1, 2], 0],
    ["warp-echo", [3, 5], 0],
    ["ethereal-stench", [6, 8], 0],
    ["mounting-paranoia", [9, 11], 0],
    ["grave-chill", [12, 14], 3],
    ["memory-worm", [18, 20], 0],
    ["spoilage", [21, 23], 5],
    ["haunting-breeze", [24, 26], 3],
    ["distorted-reflection", [30, 32], 5],
    ["unnatural-decay", [39, 41], 3],
    ["bloody-tears", [45, 47], 3],
  ];
  for (const [identifier, range, dice] of ATMOSPHERE) {
    row(identifier, range, async (table, draw) => {
      const before = table.snapshot();
      const card = await draw({ d10: sixes(9) });
      expect(amounts(table, card)).toEqual(dice ? [6 * dice] : []);
      expect(table.snapshot()).toEqual(before);
    });
  }

  row("unnatural-aura", [15, 17], async (table, draw) => {
    table.add("hound", { kind: "beast" }, { at: [40, 0] });
    table.add("far hound", { kind: "beast" }, { at: [41, 0] });
    const card = await draw({ d100: [40] });
    expect(table.lines(card, "roster")[0].entries.map(({ actor }) => actor)).toEqual(["hound"]);
  });

  row("veil-of-darkness", [27, 29], async (table, draw) => {
    move(table, "foe", 19);
    await draw({ d10: sixes(3) });
    expect(having(table, "inDarkness")).toEqual(["psyker", "friend"]);
    await expectToLast(table, "friend", "inDarkness", 1);
  });

  row("breath-leech", [33, 35], async (table, draw) => {
    await draw();
    expect(having(table, "breathless")).toHaveLength(4);
    expect(await refusalOf(table.perform("foe", "innateAttack", { attackMode: "chargeAttack" }))).toMatch(/breath/);
    await expectToLast(table, "stranger", "breathless", 1);
  });

  row("daemonic-mask", [36, 38], async (table, draw) => {
    await draw();
    expect(corruption(table, "psyker")).toBe(1);
    const fear = await table
      .script({ d100: [1] })
      .resolve(await table.perform("psyker", "frighten", { targets: ["foe"] }));
    expect(targets(table, fear)).toEqual([30]);
    await table.wait(5);
    expect(await refusalOf(table.perform("psyker", "frighten"))).toMatch(/no Fear rating/);
  });

  for (const [identifier, range, dice, target] of [
    ["spectral-gale", [42, 44], 4, 60],
    ["the-earth-protests", [48, 50], 5, 40],
  ]) {
    row(identifier, range, async (table, draw) => {
      const card = await draw({ d10: sixes(9), d100: [target + 1, target, target + 1] });
      expect(amounts(table, card)).toEqual([6 * dice]);
      expect(having(table, "prone")).toEqual(["psyker", "foe"]);
    });
  }

  row("psy-discharge", [51, 53], async (table, draw) => {
    expect(amounts(table, await draw({ d10: sixes(6), d5: [2] }))).toEqual([36, 2]);
    expect(harm(table, "psyker")).toBe(0);
    await draw({ d10: sixes(7), d5: [3] });
    expect(everyone(table, harm)).toEqual([6 + 3 - 3, 0, 0, 0]);
  });

  row("warp-ghosts", [54, 56], async (table, draw) => {
    expect(amounts(table, await draw({ d10: sixes(3), d100: [41, 30, 31] }))).toEqual([18]);
    expect(everyone(table, insanity)).toEqual([1, 0, 1, 0]);
  });

  row("falling-upwards", [57, 59], async (table, draw) => {
    table.give("friend", "carapace");
    move(table, "foe", 3);
    await draw({ d10: [9, 1, 1, 4, 5] });
    expect(everyone(table, harm)).toEqual([4 + 7 - 3, 5 + 7 - 3, 0, 0]);
  });

  row("banshee-howl", [60, 62], async (table, draw) => {
    move(table, "foe", 1000);
    await draw({ d100: [31, 30, 31], d10: [2, 7] });
    expect(having(table, "deafened")).toEqual(["psyker", "foe"]);
    await expectToLast(table, "foe", "deafened", 7);
  });

  row("the-furies", [63, 65], async (table, draw) => {
    const card = await draw({ d10: sixes(6), d100: [30, 31] });
    expect([amounts(table, card), targets(table, card)]).toEqual([[36], [30, 30]]);
    expect(having(table, "prone")).toEqual(["psyker", "foe"]);
  });

  row("shadow-of-the-warp", [66, 68], async (table, draw) => {
    await draw({ d100: [2, 41, 30, 31], d5: [4, 2] });
    expect(everyone(table, insanity)).toEqual([4, 0, 2, 0]);
  });

  row("tech-scorn", [69, 71], async (table, draw) => {
    for (const item of ["lasgun", "stub-revolver", "knife"]) table.give("foe", item);
    table.give("stranger", "lasgun");
    table.add("servitor", { kind: "machine" }, { at: [30, 0] });
    await draw({ d10: sixes(5) });
    expect(table.actor("foe").items.map((item) => item.system.jammed)).toEqual([true, true, false]);
    expect(itemOf(table, "stranger", "lasgun").jammed).toBe(false);
    expect(having(table, "stalled")).toEqual(["servitor"]);
  });

  row("warp-madness", [72, 74], async (table, draw) => {
    await draw({ d10: [1, 1] });
    expect(having(table, "frenzied")).toEqual(["friend", "foe"]);
    expect(everyone(table, corruption)).toEqual([0, 1, 1, 0]);
    await expectToLast(table, "foe", "frenzied", 1);
  });

  row("perils-of-the-warp", [75, 100], async (table, draw) => {
    const card = await draw({ d100: [6] });
    expect(card.outcome.draws.map(({ row }) => row)).toEqual(["perils-of-the-warp", "warp-burn"]);
    expect(corruption(table, "psyker")).toBe(1);
  });
});

describe("Perils of the Warp", () => {
  const row = rowsOf("perils");

  row("the-gibbering", [1, 5], async (table, draw) => {
    await draw({ d100: [40] });
    await draw({ d100: [41], d5: [3] });
    expect(system(table, "psyker")).toMatchObject({ insanity: 3, corruption: 2 });
  });

  row("warp-burn", [6, 9], async (table, draw) => {
    await draw({ d5: [4] });
    expect(await refusalOf(cast(table, "knack"))).toMatch(/Stunned/);
    await expectToLast(table, "psyker", "stunned", 4);
  });

  row("psychic-concussion", [10, 13], async (table, draw) => {
    await cast(table, "chameleon");
    const card = await draw({ d5: [3], d10: sixes(3), d100: [30, 31] });
    expect([amounts(table, card), having(table, "stunned"), sustained(table)]).toEqual([[3, 18], ["foe"], []]);
    await expectToLast(table, "foe", "stunned", 1);
    await expectToLast(table, "psyker", "unconscious", 2);
  });

  row("psy-blast", [14, 18], async (table, draw) => {
    await draw({ d10: [6, 8] });
    expect(harm(table, "psyker")).toBe(8 + 5 - 3);
  });

  row("soul-sear", [19, 24], async (table, draw) => {
    await cast(table, "chameleon");
    await draw();
    expect([corruption(table, "psyker"), sustained(table)]).toEqual([6, []]);
    await table.wait(3595);
    expect(await refusalOf(cast(table, "knack"))).toMatch(/seared/);
    await table.wait(5);
    expect((await cast(table, "knack")).outcome.success).toBe(true);
  });

  row("locked-in", [25, 30], async (table, draw) => {
    await table.startCombat("psyker");
    await draw();
    await table.script({ d100: [41] }).resolve(await table.nextTurn());
    expect(statuses(table, "psyker")).toEqual(["prone", "catatonic"]);
    await table.script({ d100: [40] }).answer(await table.nextTurn(), "psyker");
    expect(statuses(table, "psyker")).toEqual(["prone"]);
  });

  row("chronological-incontinence", [31, 38], async (table, draw) => {
    await draw();
    await expectToLast(table, "psyker", "outOfTime", 12);
    await table.startCombat("psyker", "foe");
    await draw({ d10: [2] });
    await table.resolve(await table.perform("foe", "draw", { table: "phenomena", totals: [33] }));
    for (let turn = 0; turn < 4; turn++) await table.nextTurn();
    expect(statuses(table, "psyker")).toEqual(["outOfTime"]);
    await table.nextTurn();
    expect(statuses(table, "psyker")).toEqual([]);
  });

  row("psychic-mirror", [39, 46], async (table) => {
    const mirrored = async (item, modifier, d10) => {
      table.script({ d10: [9, ...d10], d100: [75, 39] });
      await table.resolve(
        await table.manifest("psyker", table.give("psyker", item), { dice: 1, modifier, targets: ["foe"] }),
      );
    };
    await mirrored("bio-lightning", -10, []);
    expect(everyone(table, harm)).toEqual([0, 0, 0, 0]);
    await mirrored("bio-lightning", 1, [7]);
    expect(everyone(table, harm)).toEqual([7 + 4 - 3, 0, 0, 0]);
    await mirrored("holocaust", 10, [1, 1, 1, 1]);
    expect(everyone(table, harm)).toEqual([8 + 4, 0, 0, 0]);
    table.give("psyker", "carapace");
    await mirrored("chameleon", 0, [2]);
    expect(harm(table, "psyker")).toBe(12 + 2 + 5 - 3);
    expect(sustained(table).map(({ origin }) => origin)).toEqual(["holocaust"]);
  });

  row("warp-whispers", [47, 55], async (table, draw) => {
    const card = await draw({ d10: [...sixes(4), 7, 3], d100: [21, 10, 11] });
    expect(amounts(table, card)[0]).toBe(24);
    expect(everyone(table, corruption)).toEqual([8, 0, 3, 0]);
  });

  row("vice-versa", [56, 61], async (table, draw) => {
    for (const name of Object.keys(system(table, "foe").characteristics))
      system(table, "foe").characteristics[name] = 55;
    const before = [traits(table, "psyker"), traits(table, "foe")];
    move(table, "friend", 51);
    move(table, "foe", 50);
    await draw({ d10: [4], d5: [2, 3] });
    expect(traits(table, "psyker")).toEqual([30, 30, 55, 55, 55, 30, 30, 40, 30]);
    expect(traits(table, "foe")).toEqual([55, 55, 30, 30, 30, 55, 55, 55, 55]);
    expect(everyone(table, insanity)).toEqual([3, 0, 2, 0]);
    await expectToLast(table, "foe", "mindSwapped", 4);
    expect([traits(table, "psyker"), traits(table, "foe")]).toEqual(before);

    await draw({ d10: [4], d5: [1, 1] });
    await afflict(table, "foe", "dead");
    expect(traits(table, "psyker")).toEqual(before[0]);

    await draw({ d100: [40] });
    expect(insanity(table, "psyker")).toBe(4);
    await draw({ d100: [41], d5: [2, 5] });
    expect(insanity(table, "psyker")).toBe(9);
    await expectToLast(table, "psyker", "catatonic", 2);
  });

  row("dark-summoning", [62, 67], async (table, draw) => {
    const summoned = () => table.actor("psyker").effects.filter((effect) => effect.summoned);
    expect(amounts(table, await draw({ d10: [...sixes(3), 2] }))).toEqual([18, 2]);
    expect(summoned()[0].summoned.actor).toMatch(/dark-heresy-characters\.Actor/);
    await table.wait(5);
    expect(summoned()).toHaveLength(1);
    await table.wait(5);
    expect(summoned()).toEqual([]);
  });

  row("ethereal-storm", [68, 72], async (table, draw) => {
    table.give("friend", "carapace");
    system(table, "foe").kind = "beast";
    await draw({ d100: [50], d10: [8, 9, 10] });
    expect(everyone(table, harm)).toEqual([5, 6, 0, 0]);
  });

  row("blood-rain", [73, 78], async (table, draw) => {
    await cast(table, "chameleon");
    await draw({ d10: sixes(5), d5: [2] });
    const item = plain(table);
    expect((await table.odds("psyker", item)).perils).toBe(1);
    const card = await table.script({ d10: [9], d100: [1, 1] }).manifest("psyker", item, { dice: 1 });
    expect(card.outcome).toMatchObject({ phenomena: ["dark-foreboding"], perils: ["the-gibbering"] });
    expect((await table.script({ d10: [9, 9, 9] }).perform("psyker", "upkeep")).outcome.draws).toBeUndefined();
    move(table, "psyker", 31);
    expect((await table.odds("psyker", item)).perils).toBeLessThan(1);
    move(table, "psyker", 30);
    await table.wait(5);
    expect((await table.odds("psyker", item)).perils).toBe(1);
    await table.wait(5);
    expect((await table.odds("psyker", item)).perils).toBeLessThan(1);
  });

  row("cataclysmic-blast", [79, 82], async (table, draw) => {
    for (const item of ["flak-coat", "staff", "psy-focus", "invocation"]) table.give("psyker", item);
    table.give("friend", "guard-flak");
    await draw({ d10: [1, 1, 8, 8, 8] });
    expect(everyone(table, harm)).toEqual([7, 6, 10, 0]);
    expect(table.actor("psyker").items.map((item) => item.system.destroyed)).toEqual([true, true, true, undefined]);
    expect(await targetFor(table, "psyker", "invocation")).toBe(40);
    expect(itemOf(table, "friend", "guard-flak").destroyed).toBe(false);
  });

  row("mass-possession", [83, 86], async (table, draw) => {
    system(table, "friend").kind = "machine";
    await table.startCombat("psyker", "foe");
    await draw({ d10: [1, 1], d100: [10] });
    expect(having(table, "beset")).toEqual(["psyker", "foe"]);
    const turn = async (d100) => table.script({ d100: [d100], d5: [3] }).resolve(await table.nextTurn());
    await turn(31);
    expect([having(table, "helpless"), corruption(table, "foe")]).toEqual([["foe"], 3]);
    await turn(40);
    await turn(30);
    expect(having(table, "helpless")).toEqual([]);
    await turn(41);
    await turn(100);
    expect([having(table, "beset"), everyone(table, corruption)]).toEqual([[], [4, 0, 3, 0]]);
  });

  row("the-surly-bonds-of-earth", [87, 90], async (table, draw) => {
    await draw({ d10: [4], d100: [10] });
    expect(having(table, "levitating")).toEqual(["psyker", "friend", "foe"]);
    table.script({ d10: [1, 2, 3] });
    const card = await expectToLast(table, "foe", "levitating", 4);
    expect(texts(table, card)).toContain("Falls 12 m.");
    expect(everyone(table, harm)).toEqual([9, 8, 7, 0]);
  });

  row("daemonhost", [91, 99], async (table, draw) => {
    await draw({ d100: [10] });
    expect(statuses(table, "psyker")).toEqual([]);
    await draw({ d100: [11] });
    expect([statuses(table, "psyker"), corruption(table, "psyker")]).toEqual([["daemonhost"], 2]);
    await table
      .script({ d10: [1, 2, 2, 2] })
      .perform("psyker", "condition", { status: "daemonhost", active: false, override: true });
    expect(corruption(table, "psyker")).toBe(9);
  });

  row("warp-feast", [100, 100], async (table, draw) => {
    table.give("psyker", "staff");
    await draw();
    expect(statuses(table, "psyker")).toEqual(["devoured", "dead"]);
    expect(table.actor("psyker").items).toHaveLength(1);
  });
});

test("every shipped row is tested above", async () => {
  const table = await acolytes();
  const rows = ["phenomena", "perils"].flatMap((role) => tableOf(table, role).results);
  expect(rows).toHaveLength(44);
  expect(new Set(rows.map(({ flags }) => flags.psykana.identifier))).toEqual(covered);
});
