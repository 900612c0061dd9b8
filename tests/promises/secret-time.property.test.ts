/* A secret that acts as time passes does not change how the public cards of that time are cut or headed. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { untold } from "../../module/rules/core/card/lines.ts";
import { chatOf } from "./outsider.ts";
import { addActor, diceSeed, drawRow, emptyTabletop, kitOf, RULESET_IDS, runs, secretly, settle } from "./support.ts";

const ACTORS = ["outsider", "passerby", "source"];

const lasting = fc.record({
  rounds: fc.integer({ min: 1, max: 14 }),
  every: fc.constantFrom(0, 0, 1, 3, 10),
  actsAtEnd: fc.boolean(),
});

/** A jump is of turns in a fight, and of rounds outside one. */
const games = fc.record({
  open: fc.array(lasting, { minLength: 1, maxLength: 2 }),
  jumps: fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 3 }),
  fighting: fc.boolean(),
  seed: diceSeed,
});

function begin(table, actor, { rounds, every, actsAtEnd }, request) {
  const steps = [{ do: "test", stat: kitOf(table).stat }];
  const repeat = every ? { repeat: steps, everyRounds: `${every}` } : {};
  const effect = { do: "effect", statuses: ["prone"], duration: `${rounds}`, ...repeat, atEnd: actsAtEnd ? steps : [] };
  return drawRow(table, actor, [effect], request);
}

async function seen(id, { open, jumps, fighting, seed }, secret?) {
  const table = Object.assign(await emptyTabletop(id), { keyedSeed: seed });
  for (const name of ACTORS) addActor(table, name, { psyker: name === "passerby" });
  if (id === "dark-heresy" && seed % 2) {
    table.give("passerby", "regeneration");
    table.actors.get("passerby").system.wounds.value = 1;
  }
  if (fighting) table.clock.combats = [{ id: "fight", round: 1, turn: 0, order: ACTORS }];
  await table.sweep();
  for (const [nth, effect] of open.entries()) await begin(table, ACTORS[nth], effect, { id: `open ${nth}` });
  if (secret) await begin(table, "source", secret, secretly());
  for (const jump of jumps) {
    await (fighting ? table.nextTurn(jump) : table.wait(5 * jump));
    await settle(table);
  }
  if (!fighting) return chatOf(table);
  // In Foundry a round's open events grow one card, which the tabletop posts in pieces.
  return table.cards.flatMap((card) => {
    const told = table.seenBy("outsider", card).lines.filter((line) => !untold(line));
    return told.map((line) => ({ line, title: card.title }));
  });
}

describe.each(RULESET_IDS)("%s", (id) => {
  test("a jump of several rounds gives an outsider the same cards with a secret or without", () =>
    fc.assert(
      fc.asyncProperty(games, lasting, async (game, secret) => {
        expect(await seen(id, game, secret)).toEqual(await seen(id, game));
      }),
      runs(20),
    ));

  test("as when the tracker passes over rounds in one of which a secret ends", async () => {
    const brief = { rounds: 1, every: 0, actsAtEnd: false };
    const game = { open: [brief], jumps: [9], fighting: true, seed: 2 };
    expect(await seen(id, game, { ...brief, actsAtEnd: true })).toEqual(await seen(id, game));
  });
});
