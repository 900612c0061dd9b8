import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copy } from "../../module/rules/core/shape.ts";
import { battle, use } from "../rules/gemini/support.ts";
import { chatOf, expectQuestionsSeen, sheetOf } from "./outsider.ts";
import { addActor, diceSeed, drawShipped, emptyTabletop, kitOf, nth, RULESET_IDS, runs } from "./support.ts";
import { secretly, settle, shippedPower, unlessRefused } from "./support.ts";

const NEXT = ["wait", "skip", "upkeep", "takeUp", "end", "undo", "resolve", "publicCast", "publicDraw", "test"];
const sequels = fc.array(fc.record({ kind: fc.constantFrom(...NEXT), nth }), { minLength: 3, maxLength: 8 });

/** The psyker is the secret's source. The outsider is another player, who also has a psyker. */
async function world(id, { hidden = false, apart = false } = {}) {
  const table = await emptyTabletop(id);
  addActor(table, "source", { psyker: true, player: !hidden, hidden, side: -1, wounds: 200 });
  addActor(table, "thrall", { at: [1, 0], hidden, wounds: 200 });
  addActor(table, "outsider", { psyker: true, player: true, at: [0, 1], wounds: 200 });
  addActor(table, "passerby", { at: [1, 1], side: -1, wounds: 200 });
  if (apart) for (const uuid of ["source", "thrall"]) table.tokens.get(uuid).place.scene = "elsewhere";
  await table.sweep();
  return table;
}

const SEQUELS = {
  wait: (table) => table.wait(5),
  skip: (table, { nth }) => table.wait(10 + nth),
  upkeep: (table, { id }) => table.perform("source", "upkeep", { id }),
  takeUp(table, { id }) {
    const effect = table.actors.get("source").system.effects.find(({ offer }) => offer)?.id ?? "";
    return table.perform("source", "takeUp", { id, effect, targets: ["thrall"] });
  },
  end(table, { id }) {
    // A bare condition is named by a phrase.
    const effect = table.actors.get("source").system.effects.find(({ name }) => typeof name === "string")?.id ?? "";
    return table.perform("source", "end", { id, effect, override: true });
  },
  undo: (table) => Promise.all(table.cards.filter(({ id }) => id === "secret").map((card) => table.undo(card))),
  resolve: (table) => settle(table),
  publicCast: (table, { id, nth }) =>
    table.manifest("outsider", shippedPower(table, "outsider", nth), { id, targets: ["passerby"], override: true }),
  publicDraw: (table, { id, nth }) => drawShipped(table, "outsider", nth, { id }),
  test: (table, { id }) => table.perform("outsider", "test", { id, stat: kitOf(table).stat }),
};

/** What the outsider has seen after each move. */
async function watch(table, opening, moves, seed, look) {
  const seen = [];
  const played = moves.map(({ kind, nth }, index) => () => {
    table.keyedSeed = seed + index;
    return SEQUELS[kind](table, { nth, id: `move ${index}` });
  });
  for (const move of [opening, () => settle(table), ...played]) {
    await unlessRefused(move());
    await table.sweep();
    expectQuestionsSeen(table);
    seen.push(copy(look(table)));
  }
  return seen;
}

const castSecretly = (table, item, target) =>
  table.manifest("source", item, { ...secretly("source"), targets: [target], override: true });

describe.each(RULESET_IDS)("%s: two worlds look the same to an outsider", (id) => {
  test("when they differ in which power was cast out of its reach, and in the dice", () => {
    const secret = fc.record({ power: nth, dice: diceSeed });
    return fc.assert(
      fc.asyncProperty(secret, secret, fc.boolean(), sequels, diceSeed, async (one, other, hidden, moves, seed) => {
        async function seen({ power, dice }) {
          const table = Object.assign(await world(id, { hidden, apart: true }), { keyedSeed: dice });
          const opening = () => castSecretly(table, shippedPower(table, "source", power), "thrall");
          return watch(table, opening, moves, seed, () => [chatOf(table), sheetOf(table, "outsider")]);
        }
        expect(await seen(one)).toEqual(await seen(other));
      }),
      runs(10),
    );
  });

  test("when they differ in which row was drawn out of its reach, and in the dice", () => {
    const secret = fc.record({ row: nth, dice: diceSeed });
    return fc.assert(
      fc.asyncProperty(secret, secret, fc.boolean(), sequels, diceSeed, async (one, other, hidden, moves, seed) => {
        async function seen({ row, dice }) {
          const table = Object.assign(await world(id, { hidden, apart: true }), { keyedSeed: dice });
          const rows = Object.entries(table.roles).flatMap(([role, uuid]) =>
            table.tables.get(uuid).results.map(({ range }) => ({ table: role, totals: [range[0]] })),
          );
          const opening = () => table.perform("source", "draw", { ...rows[row % rows.length], ...secretly("source") });
          return watch(table, opening, moves, seed, () => [chatOf(table), sheetOf(table, "outsider")]);
        }
        expect(await seen(one)).toEqual(await seen(other));
      }),
      runs(10),
    );
  });

  test("when it is the target, and they differ in what the power and its hidden caster are called", () => {
    const target = fc.constantFrom("outsider", "outsider", "passerby");
    return fc.assert(
      fc.asyncProperty(nth, target, fc.boolean(), sequels, diceSeed, async (power, aim, hidden, moves, seed) => {
        async function seen(name) {
          const table = Object.assign(await world(id, { hidden }), { keyedSeed: seed });
          const item = shippedPower(table, "source", power);
          const source = table.actors.get("source");
          Object.assign(
            source.items.find((held) => held.id === item),
            { name, img: `${name}.svg` },
          ).system.description = name;
          if (hidden) Object.assign(source, { name, img: `${name}.svg` });
          const look = () => [chatOf(table), sheetOf(table, "outsider"), sheetOf(table, "passerby")];
          return watch(table, () => castSecretly(table, item, aim), moves, seed, look);
        }
        expect(await seen("First secret")).toEqual(await seen("Second secret"));
      }),
      runs(10),
    );
  });

  test("when they differ in the name and figures of a hidden token that public cards catch", () =>
    fc.assert(
      fc.asyncProperty(nth, sequels, diceSeed, async (role, moves, seed) => {
        async function seen(name, wounds) {
          const table = Object.assign(await world(id, { hidden: true }), { keyedSeed: seed });
          const thrall = Object.assign(table.actors.get("thrall"), { name, img: `${name}.svg` });
          thrall.system.wounds = { value: wounds, max: wounds };
          const look = () => [chatOf(table), sheetOf(table, "outsider")];
          return watch(table, () => drawShipped(table, "outsider", role, { id: "public" }), moves, seed, look);
        }
        expect(await seen("First secret", 150)).toEqual(await seen("Second secret", 200));
      }),
      runs(10),
    ));
});

test("gemini: two worlds that differ in a sealed bid look the same to the opponent", () => {
  const bid = fc.integer({ min: 0, max: 20 });
  return fc.assert(
    fc.asyncProperty(bid, bid, async (one, other) => {
      async function seen(psiPoints) {
        const table = await battle(["mental-attack-1"], {}, { psiPoints: { value: 20, max: 20 } });
        const card = await use(table, "mental-attack-1", { d6: [3, 3] });
        await table.answer(card, "Seer", "commit", { psiPoints });
        expect(table.lines(card, "question").map(({ question }) => question.actor)).toEqual(["Foe"]);
        return copy([table.seenBy("Foe", card), table.sheet("Foe"), table.snapshot()]);
      }
      expect(await seen(one)).toEqual(await seen(other));
    }),
    runs(5),
  );
});
