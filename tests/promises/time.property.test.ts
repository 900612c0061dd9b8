import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ROUND_SECONDS } from "../../module/rules/core/clock.ts";
import { cut, pass } from "./spans.ts";
import { ACTORS, diceSeed, drawRow, drawShipped, KITS, nth, RULESET_IDS, runs } from "./support.ts";
import { settle, shippedPower, skirmish, unlessRefused } from "./support.ts";

const actor = fc.constantFrom(...ACTORS);
const order = fc.shuffledSubarray(ACTORS, { minLength: ACTORS.length });

/** An effect that repeats and acts as it ends, in ways that depend on what the others have done by then. */
function effects({ stat, counter }, apart) {
  const duration = fc.oneof(
    fc.record({ lasts: fc.constant("rounds"), duration: fc.constantFrom("1", "2", "3", "7", "14", "1d6") }),
    fc.record({ lasts: fc.constantFrom("thisRound", "subjectTurnStart", "subjectTurnEnd", "casterTurnEnd") }),
  );
  const simple = fc.oneof(
    fc.constant({ do: "damage", amount: "1d6", ignoresArmour: true, ignoresToughness: true }),
    fc.constant({ do: "heal", amount: "1d6" }),
    fc.constant({ do: "counter", counter, amount: "1d3" }),
    duration.map((lasts) => ({ do: "effect", ...lasts, modifiers: [{ stat, value: "-2" }] })),
    duration.map((lasts) => ({ do: "effect", ...lasts, statuses: ["stunned"] })),
  );
  const step = fc.oneof(
    simple,
    simple.map((inner) => ({ do: "test", stat, fail: [inner] })),
    simple.map((inner) => ({ do: "area", radius: "1", who: "others", then: [inner] })),
    fc.constant({ do: "test", stat, pass: [{ do: "end" }] }),
  );
  const harm = { do: "damage", amount: "1d2", ignoresArmour: true, ignoresToughness: true };
  const commuting = fc.constantFrom(
    harm,
    { do: "test", stat, fail: [harm] },
    { do: "area", radius: "1", then: [harm] },
  );
  const steps = fc.array(apart ? commuting : step, { maxLength: 2 });
  return fc.tuple(duration, steps, steps).map(([lasts, repeat, atEnd]) => ({ do: "effect", ...lasts, repeat, atEnd }));
}

function openings(id, apart) {
  if (apart) return fc.array(fc.record({ actor, effect: effects(KITS[id], true) }), { minLength: 2, maxLength: 4 });
  const psyker = fc.constantFrom("caster", "rival");
  const opening = fc.oneof(
    { weight: 3, arbitrary: fc.record({ actor, effect: effects(KITS[id]), secret: fc.boolean() }) },
    { weight: 3, arbitrary: fc.record({ actor: psyker, power: nth, target: actor, ritual: fc.boolean() }) },
    { weight: 1, arbitrary: fc.record({ actor, shipped: nth }) },
  );
  return fc.array(opening, { minLength: 2, maxLength: 5 });
}

function open(table, { actor, effect, secret, power, target, ritual, shipped }, id) {
  if (effect) return drawRow(table, actor, [effect], { id, ...(secret && { audience: { card: id, readers: [] } }) });
  if (shipped !== undefined) return drawShipped(table, actor, shipped, { id });
  const action = ritual && "beginRitual" in table.rules.actions ? "beginRitual" : "manifest";
  return table.perform(actor, action, {
    id,
    item: shippedPower(table, actor, power),
    targets: [target],
    override: true,
  });
}

async function begin(id, { seed, opening, fight, calm, apart }, listed) {
  const table = await skirmish(id, { order: listed, wounds: apart ? 999 : 30 });
  if (!apart) table.timeAuthority = { automatic: true, resolveAll: true };
  table.keyedSeed = seed;
  for (const [index, step] of opening.entries()) {
    // Some of the effects may be older than the fight.
    if (fight && index === Math.min(calm, opening.length - 1)) {
      table.clock.combats = [{ id: "fight", round: 1, turn: 0, order: fight }];
      await table.sweep();
    }
    table.keyedSeed = seed + index;
    await unlessRefused(open(table, step, `opening ${index}`));
    await settle(table);
    await table.sweep();
    await settle(table);
  }
  return table;
}

function sameWorld(id, { fight = false, apart = false, shortest = fight ? 1 : ROUND_SECONDS }, count) {
  const worlds = fc.record({
    seed: diceSeed,
    opening: openings(id, apart),
    fight: fight ? order : fc.constant(null),
    calm: fc.constantFrom(0, 0, 1, 2),
    apart: fc.constant(apart),
  });
  const length = fc.integer({ min: 1, max: fight ? 50 : 24 });
  return fc.assert(
    fc.asyncProperty(worlds, length, fc.array(nth, { maxLength: 8 }), order, async (world, steps, points, listed) => {
      const stepwise = await pass(await begin(id, world, ACTORS), Array(steps).fill(shortest));
      expect(await pass(await begin(id, world, ACTORS), [steps * shortest])).toEqual(stepwise);
      expect(await pass(await begin(id, world, listed), cut(steps * shortest, points))).toEqual(stepwise);
    }),
    runs(count),
  );
}

describe.each(RULESET_IDS)("%s: every way of cutting a span, and every order of the actors, gives one world", (id) => {
  describe.each([
    ["out of combat", false],
    ["in combat", true],
  ])("%s", (_, fight) => {
    test("when each question is answered as it falls due", () => sameWorld(id, { fight }, 10));

    // A question that waits holds up nothing else, so its result comes after all that fell due with it.
    test("when the GM resolves each card afterwards, and order within a step is of no account", () =>
      sameWorld(id, { fight, apart: true }, 3));
  });

  test("over a span of many upkeeps", () => sameWorld(id, { shortest: 10 * ROUND_SECONDS }, 8));
});

describe("imperium: a ritual's spans keep their place among all else that falls due", () => {
  const MINUTE = 60;
  const STEP = 5 * MINUTE;
  const SPANS = { psyker: 60 * MINUTE, shaman: 10 * MINUTE };
  const worlds = fc.record({
    seed: diceSeed,
    method: fc.constantFrom("psyker", "shaman"),
    /** The minutes after which a helper arrives, which is before any span is over. */
    arrival: fc.integer({ min: 0, max: 9 }),
    /** Each stuns its holder as it ends, which interrupts the ritual if that is a caster. */
    fuses: fc.array(fc.record({ actor, minutes: fc.integer({ min: 1, max: 200 }) }), { maxLength: 3 }),
  });

  async function play({ seed, method, arrival, fuses }, listed, steps) {
    const table = await skirmish("imperium", { order: listed });
    table.timeAuthority = { automatic: true, resolveAll: true };
    table.keyedSeed = seed;
    for (const name of ["caster", "friend"]) {
      table.give(name, { type: "imperiumAbility", system: { ability: method, discipline: "telepathy" } });
      shippedPower(table, name, "mind-speech");
    }
    await table.perform("caster", "beginRitual", { id: "ritual", item: "mind-speech", method });
    await table.wait(arrival * MINUTE);
    await table.perform("friend", "joinRitual", { id: "helper", leader: "caster" });
    for (const [index, { actor: holder, minutes }] of fuses.entries()) {
      const atEnd = [{ do: "effect", lasts: "rounds", duration: "1", statuses: ["stunned"] }];
      const fuse = { do: "effect", lasts: "minutes", duration: `${minutes}`, atEnd };
      await drawRow(table, holder, [fuse], { id: `fuse ${index}` });
      await settle(table);
    }
    await table.sweep();
    const actors = await pass(table, steps);
    const told = table.cards.flatMap((card) => table.lines(card, "text")).map(({ text }) => text);
    const last = told.findLast(({ key }) => key === "imperium.ritual.grows");
    return { actors, bonus: Number(last?.args.bonus ?? 0) };
  }

  test("every cut gives one world, and tells of the spans that were over before any interruption", () =>
    fc.assert(
      fc.asyncProperty(
        worlds,
        fc.integer({ min: 1, max: 48 }),
        fc.array(nth),
        order,
        async (world, steps, points, listed) => {
          const stepwise = await play(world, ACTORS, Array(steps).fill(STEP));
          const stuns = world.fuses.filter(({ actor: holder }) => ["caster", "friend"].includes(holder));
          const lasted = Math.min(steps * STEP, ...stuns.map(({ minutes }) => minutes * MINUTE));
          expect(stepwise.bonus).toBe(10 * Math.floor(lasted / SPANS[world.method]));
          expect(await play(world, ACTORS, [steps * STEP])).toEqual(stepwise);
          expect(await play(world, listed, cut(steps * STEP, points))).toEqual(stepwise);
        },
      ),
      runs(20),
    ));
});
