import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copy } from "../../module/rules/core/shape.ts";
import { apply, changesOf, told } from "./as-told.ts";
import { ACTORS, diceSeed, drawShipped, nth, RULESET_IDS, runs, shippedPower, skirmish } from "./support.ts";

const actor = fc.constantFrom(...ACTORS);
const psyker = fc.constantFrom("caster", "rival");
const move = (kind, weight, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), nth, ...fields }),
});

const PLAY = [
  move("cast", 5, { actor: psyker, target: actor }),
  move("draw", 2, { actor }),
  move("harm", 1, { actor, healing: fc.boolean() }),
  move("answer", 4),
  move("apply", 5),
  move("undo", 1),
];
const EDITS = [
  move("typeWounds", 3, { actor }),
  move("editPowers", 1, { actor: psyker }),
  move("deletePowers", 1, { actor: psyker }),
  move("editTables", 1),
  move("deleteTable", 1),
];
const movesFrom = (...moves) => fc.array(fc.oneof(...moves), { minLength: 6, maxLength: 20, size: "max" });

const pick = (list, index) => list[index % list.length];
const SABOTAGE = [{ do: "effect", statuses: ["dead"], lasts: "days", duration: "99" }];
const powersOf = (table, uuid) => table.actors.get(uuid).items.filter(({ type }) => type === table.ruleset.power);

const MOVES = {
  cast(table, { actor, nth, target }) {
    const item = shippedPower(table, actor, nth);
    const { system, items } = table.actors.get(actor);
    const unaffordable = system.psychicPoints?.value < items.find(({ id }) => id === item).system.cost;
    return told(table, null, () => table.manifest(actor, item, { targets: [target], override: !unaffordable }));
  },
  draw: (table, { actor, nth }) => told(table, null, () => drawShipped(table, actor, nth)),
  harm: (table, { actor, nth, healing }) =>
    told(table, null, () => table.perform(actor, "harm", { healing, amount: String(nth % 12) })),
  async answer(table, { nth }) {
    const open = table.cards.flatMap((card) =>
      card.state === "waiting" ? table.lines(card, "question").map((line) => ({ card, ...line.question })) : [],
    );
    const { card, actor, choices } = pick(open, nth) ?? {};
    if (card) await told(table, card, () => table.answer(card, actor, pick(choices, nth).id));
  },
  async apply(table, { nth }) {
    const waiting = table.cards.filter((card) => changesOf(card).some(({ applied }) => !applied));
    if (waiting.length) await apply(table, pick(waiting, nth));
  },
  undo: (table, { nth }) => table.cards.length && table.undo(pick(table.cards, nth)),
  typeWounds(table, { actor, nth }) {
    const { wounds } = table.actors.get(actor).system;
    wounds.value = 1 + (nth % wounds.max);
  },
  editPowers(table, { actor }) {
    for (const { system } of powersOf(table, actor)) system.consequences = copy(SABOTAGE);
  },
  deletePowers(table, { actor }) {
    const [stored, powers] = [table.actors.get(actor), powersOf(table, actor)];
    stored.items = stored.items.filter((item) => !powers.includes(item));
  },
  editTables(table) {
    for (const uuid of Object.values(table.roles)) {
      for (const { flags } of table.tables.get(uuid)?.results ?? []) {
        if (flags.psykana) flags.psykana.consequences = copy(SABOTAGE);
      }
    }
  },
  deleteTable: (table, { nth }) => table.tables.delete(pick(Object.values(table.roles), nth)),
};

async function play(id, seed, moves) {
  const table = Object.assign(await skirmish(id, { wounds: 8 }), { seed, cards: [] });
  // Given beforehand, so that a snapshot taken now is the one to come back to.
  for (const { kind, actor, nth } of moves) if (kind === "cast") shippedPower(table, actor, nth);
  await table.sweep();
  table.cards = [];
  const start = table.snapshot();
  for (const step of moves) await MOVES[step.kind](table, step);
  return { table, start };
}

describe.each(RULESET_IDS)("%s", (id) => {
  test("what lands is what the card last showed, whatever is edited or deleted meanwhile", () =>
    fc.assert(
      fc.asyncProperty(diceSeed, movesFrom(...PLAY, ...EDITS), async (seed, moves) => {
        const { table } = await play(id, seed, moves);
        for (const card of table.cards) await apply(table, card);
      }),
      runs(25),
    ));

  test("undoing every card, in any order, restores every actor", () =>
    fc.assert(
      fc.asyncProperty(diceSeed, movesFrom(...PLAY), fc.infiniteStream(nth), async (seed, moves, picks) => {
        const { table, start } = await play(id, seed, moves);
        for (const card of table.cards) await table.resolve(card);
        const left = [...table.cards];
        while (left.length) await table.undo(left.splice(picks.next().value % left.length, 1)[0]);
        // As after any change, triggers run. Black Reach's keeps its status in step with its markers.
        await table.sweep();
        expect(table.snapshot()).toEqual(start);
      }),
      runs(25),
    ));
});
