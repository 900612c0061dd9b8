/* The promise about secrets, on every action that a Dark Heresy sheet offers. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actionOf, callOf, tablesFor } from "../../module/rules/core/action.ts";
import { catalogueOf } from "../../module/rules/core/catalogue.ts";
import { Refusal } from "../../module/rules/core/refusal.ts";
import { copy } from "../../module/rules/core/shape.ts";
import { WorldView } from "../../module/rules/core/world-view.ts";
import { offeredTo, Reach } from "./deeds.ts";
import { chatOf, expectQuestionsSeen, sheetOf } from "./outsider.ts";
import { diceSeed, emptyTabletop, runs, secretly, settle, unlessRefused } from "./support.ts";
import { aimedAt, beginPlay, chooseDeed, deal, deed } from "./warband.ts";

const OPEN = ["outsider", "passerby"];
const HIDDEN = ["source", "thrall"];
const moves = fc.array(fc.record({ deed, secret: fc.boolean(), turns: fc.constantFrom(0, 0, 1, 2, 7) }), {
  minLength: 1,
  maxLength: 12,
  size: "max",
});

const reach = new Reach();

/** The outsider and a passerby are in plain view. Two hidden creatures stand beside them, or on another scene. */
async function world(seed, hiddenSeed, { apart = false } = {}) {
  const table = await emptyTabletop("dark-heresy");
  deal(table, "outsider", seed, { player: true, at: [0, 0] });
  deal(table, "passerby", seed, { side: -1, at: [2, 0] });
  deal(table, "source", hiddenSeed, { side: -1, hidden: true, at: [0, 2] });
  deal(table, "thrall", hiddenSeed, { hidden: true, at: [2, 2] });
  if (apart) for (const uuid of HIDDEN) table.tokens.get(uuid).place.scene = "elsewhere";
  if (seed % 2) table.clock.combats = [{ id: "fight", round: 1, turn: 0, order: OPEN }];
  return table;
}

/** What the outsider has seen after each move. The hidden act in secret, on these targets. */
async function watch(table, steps, seed, { victims, hiddenSeed = 0 }) {
  table.keyedSeed = seed;
  await table.sweep();
  await settle(table);
  beginPlay(table, OPEN);
  const seen = [];
  for (const [index, { deed: step, secret, turns }] of steps.entries()) {
    const id = `move ${index}`;
    table.keyedSeed = seed + index + (secret ? hiddenSeed : 0);
    const chosen = chooseDeed(table, { ...step, nth: step.nth + (secret ? hiddenSeed : 0) }, secret ? HIDDEN : OPEN, {
      gm: false,
    });
    await unlessRefused(secret ? chosen.press(victims, { ...secretly(), id }) : chosen.press(OPEN, { id }));
    expectQuestionsSeen(table);
    await settle(table);
    table.keyedSeed = seed + index;
    await table.sweep();
    await (table.clock.combats.length ? table.nextTurn(turns) : table.wait(5 * turns));
    expectQuestionsSeen(table);
    await settle(table);
    seen.push(copy([chatOf(table), ...OPEN.map((uuid) => sheetOf(table, uuid))]));
  }
  reach.note(table);
  return seen;
}

function rename(table, name) {
  for (const actor of HIDDEN.map((uuid) => table.actors.get(uuid))) {
    for (const named of [actor, ...actor.items]) Object.assign(named, { name, img: `${name}.svg` });
  }
  return table;
}

const fights = fc.tuple(diceSeed, moves);

async function namesNothing([seed, steps]) {
  const seen = async (name) => watch(rename(await world(seed, seed), name), steps, seed, { victims: OPEN });
  expect(await seen("First secret")).toEqual(await seen("Second secret"));
}

describe("two worlds look the same to an outsider", () => {
  test("when they differ in who is out of its reach, what they carry and what they do to each other", () =>
    fc.assert(
      fc.asyncProperty(diceSeed, diceSeed, diceSeed, moves, async (seed, one, other, steps) => {
        const seen = async (hiddenSeed) =>
          watch(await world(seed, hiddenSeed, { apart: true }), steps, seed, { victims: HIDDEN, hiddenSeed });
        expect(await seen(one)).toEqual(await seen(other));
      }),
      runs(2),
    ));

  test("when they differ in the names of hidden creatures that fight it, and of all that these carry", () =>
    fc.assert(fc.asyncProperty(fights, namesNothing), runs(2)));

  test("in any dialog, when they differ in the figures and the kit of a target that it may not observe", () =>
    fc.assert(
      fc.asyncProperty(diceSeed, diceSeed, diceSeed, async (seed, one, other) => {
        async function seen(theirs) {
          const table = await emptyTabletop("dark-heresy");
          deal(table, "outsider", seed, { player: true });
          deal(table, "stranger", theirs, { side: -1, at: [2, 0] });
          // A creature's size and its aura are there for all to see.
          const stranger = table.actors.get("stranger");
          const evident = ({ modifiers = [], aura }) => aura?.radius || modifiers.some(({ stat }) => stat === "size");
          stranger.items = stranger.items.filter(({ system }) => !evident(system));
          return dialogsOf(table, "outsider", "stranger");
        }
        expect(await seen(one)).toEqual(await seen(other));
      }),
      runs(2),
    ));

  test("and those games reach what a fight can bring", () =>
    reach.complete(["attack", "suppressingFire", "grapple", "dh.harm.critical"], fights, ([seed, steps], missing) =>
      namesNothing([seed, steps.map((step) => ({ ...step, deed: aimedAt(["attack", ...missing], step.deed) }))]),
    ));
});

/** The dialog of each button on an actor's sheet, with a target, as a player who observes nobody else sees it. */
async function dialogsOf(table, actor, target) {
  const reader = table.reader(actor);
  const view = new WorldView(table.world, { knows: reader.knows, observes: reader.owns });
  const dialogs = {};
  for (const { action: name, item = "", options = {} } of offeredTo(table, actor)) {
    const action = actionOf(table.rules, name);
    // A list of what can be bought is long, and has no target.
    if (!action.prompt || action.lists) continue;
    const intent = { ruleset: table.ruleset.id, action: name, actor, item, targets: [target], options };
    const [call, tables] = [callOf(intent, table.rules, view), await tablesFor(action, view)];
    try {
      const odds = action.odds?.(action.plan(call), tables, call);
      dialogs[`${name} ${item}`] = copy([action.prompt(call, tables, await catalogueOf(table.world, [])), odds]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      dialogs[`${name} ${item}`] = error.text;
    }
  }
  return dialogs;
}
