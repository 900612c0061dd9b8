/* The promises about cards and consent, on every action that a Dark Heresy sheet offers. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { advance } from "../../module/rules/core/card/advance.ts";
import { PREVIEW } from "../../module/rules/core/card/authority.ts";
import { pendingChanges } from "../../module/rules/core/card/lines.ts";
import { same } from "../../module/rules/core/same.ts";
import { copy } from "../../module/rules/core/shape.ts";
import { apply, told } from "./as-told.ts";
import { picker, press, Reach } from "./deeds.ts";
import { diceSeed, drawShipped, nth, questions, runs, unlessRefused } from "./support.ts";
import { aimedAt, beginPlay, chooseDeed, deed, FIGHTERS, openQuestions, ROLES, warband } from "./warband.ts";

const move = (kind, weight) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), nth }) });
const movesFrom = (...moves) =>
  fc.array(fc.oneof({ weight: 10, arbitrary: deed }, ...moves), { minLength: 1, maxLength: 45, size: "max" });

const PLAY = [
  move("answer", 4),
  move("apply", 3),
  move("finish", 4),
  move("undo", 1),
  move("befall", 2),
  move("create", 1),
  move("cast", 1),
];
const EDITS = [move("nextTurn", 2), move("typeWounds", 1), move("deleteItem", 1), move("step", 1)];
const pending = (table) => table.cards.filter(({ lines, closed }) => !closed && pendingChanges(lines).length);

const MOVES = {
  deed: (table, step) => told(table, null, () => chooseDeed(table, step, FIGHTERS).press(FIGHTERS)),
  async answer(table, _, pick) {
    const { card, actor, choices } = pick(openQuestions(table)) ?? {};
    if (card) await told(table, card, () => table.answer(card, actor, pick(choices).id));
  },
  apply: (table, _, pick) => pending(table).length && apply(table, pick(pending(table))),
  async finish(table) {
    for (const card of table.cards.filter(({ state }) => state === "waiting"))
      await told(table, card, () => table.resolve(card));
  },
  befall(table, { nth }, pick) {
    const [actor, status] = [pick(FIGHTERS), pick(["onFire", "bloodLoss", "prone", "dead"])];
    return told(table, null, () =>
      pick([true, false]) ? drawShipped(table, actor, nth) : table.perform(actor, "condition", { status }),
    );
  },
  // A power that is cast from its dialog seldom reaches its threshold, so this one is helped.
  cast(table, _, pick) {
    const [actor, target] = [pick(FIGHTERS), pick(FIGHTERS)];
    const item = table.actors.get(actor).items.find(({ type }) => type === "dhPower")?.id ?? "";
    return told(table, null, () => table.manifest(actor, item, { targets: [target], modifier: 20, override: true }));
  },
  create: (table, _, pick) =>
    unlessRefused(press(table, { actor: "recruit", action: "createCharacter" }, FIGHTERS, pick)),
  undo: (table, _, pick) => table.cards.length && unlessRefused(table.undo(pick(table.cards))),
  nextTurn: (table) => (table.clock.combats.length ? table.nextTurn() : table.wait(5)),
  typeWounds(table, { nth }, pick) {
    table.actors.get(pick(FIGHTERS)).system.wounds.value = nth % 13;
  },
  step(table, { nth }, pick) {
    table.tokens.get(pick(FIGHTERS)).place.x = nth % 4;
  },
  deleteItem(table, _, pick) {
    const actor = table.actors.get(pick(FIGHTERS));
    const item = pick(actor.items);
    actor.items = actor.items.filter((other) => other !== item);
  },
};

async function begin(seed, roles = ROLES) {
  const table = Object.assign(await warband(seed, roles), { seed });
  table.add("recruit", {}, { at: null });
  const cover = { coverPoints: 2, coverHides: "wholeBody" };
  for (const actor of FIGHTERS.slice(seed % 5)) await table.perform(actor, "takeCover", cover);
  await (seed % 3 ? table.startCombat(...FIGHTERS) : table.sweep());
  return Object.assign(beginPlay(table, FIGHTERS), { cards: [] });
}

const reach = new Reach();

async function play(table, moves) {
  for (const step of moves) await MOVES[step.kind](table, step, picker(step.nth));
}

async function landsAsShown(seed, moves) {
  const table = await begin(seed);
  await play(table, moves);
  for (const card of pending(table)) await apply(table, card);
  reach.note(table);
}

async function undoesInAnyOrder(seed, moves, order) {
  const table = await begin(seed);
  const start = table.snapshot();
  await play(table, moves);
  for (const card of table.cards) await table.resolve(card);
  reach.note(table);
  const [left, pick] = [new Set(table.cards), picker(order)];
  // A purchase is not undone while a later one rests on it, so a card that refuses waits for the next to go.
  for (let willing = [...left]; willing.length;) {
    const card = pick(willing);
    const undone = (await unlessRefused(table.undo(card))) && left.delete(card);
    willing = undone ? [...left] : willing.filter((other) => other !== card);
  }
  expect([...left].map(({ action }) => action)).toEqual([]);
  expect(table.snapshot()).toEqual(start);
}

test("what lands is what the card last showed, whatever is edited or deleted meanwhile", () =>
  fc.assert(fc.asyncProperty(diceSeed, movesFrom(...PLAY, ...EDITS), landsAsShown), runs(4)));

test("undoing every card, in any order, restores every actor", () =>
  fc.assert(fc.asyncProperty(diceSeed, movesFrom(...PLAY), nth, undoesInAnyOrder), runs(4)));

/** Runs a step, and expects it to change no actor but these. */
async function changingOnly(table, allowed, step) {
  const before = table.snapshot();
  const result = await step();
  const changed = table.snapshot().filter((actor, index) => !same(actor, before[index]));
  expect(changed.map(({ uuid }) => uuid).filter((uuid) => !allowed.includes(uuid))).toEqual([]);
  return result;
}

/** Each card is run by its author, who owns one actor, and with no GM online writes no other. */
function asAuthors(table) {
  const run = table.advance.bind(table);
  table.advance = (card, given) => {
    const authorOwns = (uuid) => uuid === card.actor;
    return run(card, { authorOwns, ...(!table.refereed && { writes: authorOwns }), ...given });
  };
}

/** Another player's Accept, with no GM online. Their client lands what the card shows, and cannot update it. */
async function acceptAlone(table, card, owner) {
  const own = (uuid) => uuid === owner;
  const authority = { ...PREVIEW, writes: own, onlyAsShown: true, consent: { covers: own } };
  const { writes } = await advance(copy(card), table.game, authority);
  for (const { after } of writes) table.actors.set(after.uuid, copy(after));
}

const ALL_PLAYED = Object.fromEntries(FIGHTERS.map((name, index) => [name, { ...ROLES[name], player: index + 1 }]));
const CLICKS = 200;

test.each([
  ["a GM runs the cards", true],
  ["no GM is online", false],
])("when %s, players finish every card, and nobody changes what is not theirs", (_, refereed) =>
  fc.assert(
    fc.asyncProperty(diceSeed, fc.array(deed, { minLength: 1, maxLength: 25, size: "max" }), async (seed, deeds) => {
      const table = Object.assign(await begin(seed, ALL_PLAYED), { refereed });
      asAuthors(table);
      for (const step of deeds) {
        const [chosen, pick] = [chooseDeed(table, step, FIGHTERS, { gm: false }), picker(step.nth)];
        // With a GM, an effect that has lost its source is cleared away from whoever holds it.
        const tidied = refereed ? table.world.holders() : [];
        const agreed = [chosen.actor, ...tidied];
        const card = await changingOnly(table, agreed, () => unlessRefused(chosen.press(FIGHTERS)));
        for (let clicks = 0; card?.state === "waiting"; clicks++) {
          expect([chosen.action, table.lines(card, "problem"), clicks < CLICKS]).toEqual([chosen.action, [], true]);
          const asked = openQuestions(table).find((each) => each.card === card && each.actor && !each.optional);
          const owner = asked?.actor ?? pendingChanges(card.lines)[0]?.actor;
          expect(owner, `${chosen.action} waits for ${questions(card)}`).toBeDefined();
          agreed.push(owner);
          await changingOnly(table, refereed ? agreed : [chosen.actor, owner], async () => {
            if (asked) return table.answer(card, owner, pick(asked.choices).id);
            if (refereed || owner === card.actor) return table.advance(card, { consent: [owner] });
            await acceptAlone(table, card, owner);
            return table.advance(card);
          });
        }
      }
    }),
    runs(3),
  ),
);

test("those games reach every action, and the worst that a fight can do", async () => {
  const { rules } = await warband(1);
  // Only time brings these, and it has properties of its own.
  const actions = Object.keys(rules.actions).filter((name) => !["time", "lethal"].includes(name));
  const harm = ["dh.harm.critical", "dh.injury.weakened", "dh.fate.survives", "dh.cover.worn", "bloodLoss", "onFire"];
  const wanted = [...actions, ...harm, "dead", "grappled", "pinned"];
  await reach.complete(wanted, fc.tuple(diceSeed, movesFrom(...PLAY), nth), ([seed, moves, order], missing) => {
    const aimed = moves.map((step) => (step.sort === "anything" ? aimedAt(missing, step) : step));
    return undoesInAnyOrder(seed, aimed, order);
  });
});
