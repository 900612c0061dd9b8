/* The promise about time, on whatever the actions of a Dark Heresy sheet set going. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ROUND_SECONDS } from "../../module/rules/core/clock.ts";
import { Reach } from "./deeds.ts";
import { cut, pass } from "./spans.ts";
import { diceSeed, nth, runs, settle, unlessRefused } from "./support.ts";
import { beginPlay, chooseDeed, deed, FIGHTERS, ROLES, warband } from "./warband.ts";

const HOUR = 3600;
const order = fc.shuffledSubarray(FIGHTERS, { minLength: FIGHTERS.length });
const affliction = fc.record({
  actor: fc.constantFrom(...FIGHTERS),
  status: fc.constantFrom("bloodLoss", "onFire", "surprised", "suffocating"),
});
const openings = fc.array(fc.oneof({ weight: 6, arbitrary: deed }, affliction), {
  minLength: 1,
  maxLength: 10,
  size: "max",
});

const reach = new Reach();

async function begin({ seed, opening, fight, resting }, listed) {
  const table = await warband(seed, Object.fromEntries(listed.map((name) => [name, ROLES[name]])));
  Object.assign(beginPlay(table, FIGHTERS), { keyedSeed: seed, timeAuthority: { automatic: true, resolveAll: true } });
  if (fight) table.clock.combats = [{ id: "fight", round: 1, turn: 0, order: fight }];
  await table.sweep();
  for (const [index, step] of opening.entries()) {
    table.keyedSeed = seed + index;
    const request = { id: `opening ${index}` };
    await unlessRefused(
      step.status
        ? table.perform(step.actor, "condition", { status: step.status, ...request })
        : chooseDeed(table, step, FIGHTERS).press(FIGHTERS, request),
    );
    await settle(table);
    await table.sweep();
    await settle(table);
  }
  const rest = { id: "rest", targets: FIGHTERS, count: 2, timeUnit: "weeks" };
  if (resting) await unlessRefused(table.perform("", "rest", rest));
  await table.sweep();
  return table;
}

const spans = ({ fight = false, resting = false, shortest, longest }) =>
  fc.record({
    world: fc.record({
      seed: diceSeed,
      opening: openings,
      fight: fight ? order : fc.constant(null),
      resting: fc.constant(resting),
    }),
    shortest: fc.constant(shortest),
    steps: fc.integer({ min: 1, max: longest }),
    points: fc.array(nth, { maxLength: 8 }),
    listed: order,
  });

async function givesOneWorld({ world, shortest, steps, points, listed }) {
  const table = await begin(world, FIGHTERS);
  const since = table.cards.length;
  const stepwise = await pass(table, Array(steps).fill(shortest));
  reach.note(table, since);
  expect(await pass(await begin(world, FIGHTERS), [steps * shortest])).toEqual(stepwise);
  expect(await pass(await begin(world, listed), cut(steps * shortest, points))).toEqual(stepwise);
}

const SPANS = {
  "in combat": spans({ fight: true, shortest: 1, longest: 30 }),
  "out of combat": spans({ shortest: ROUND_SECONDS, longest: 20 }),
  "over a rest": spans({ resting: true, shortest: 11 * HOUR, longest: 20 }),
};

describe("every way of cutting a span, and every order of the actors, gives one world", () => {
  test.each(Object.keys(SPANS))("%s", (name) => fc.assert(fc.asyncProperty(SPANS[name], givesOneWorld), runs(2)));

  test("and in those spans the wounded burn, bleed, die and heal", () =>
    reach.complete(
      ["dh.injury.panics", "dh.harm.critical", "dh.harm.healed", "bloodLoss", "label.dead"],
      fc.oneof(...Object.values(SPANS)),
      givesOneWorld,
    ));
});
