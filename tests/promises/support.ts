import fc from "fast-check";
import { walk } from "../../module/rules/core/card/lines.ts";
import { Refusal } from "../../module/rules/core/refusal.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { english, tableOf } from "../rules/dark-heresy/support.ts";
import { Tabletop } from "../support/tabletop.ts";

export { acolytes } from "../rules/dark-heresy/support.ts";

const full = (max) => ({ value: max, max });
const DISCIPLINES = ["astrotelepathy", "biomancy", "pyromancy", "telekinesis", "telepathy"];

/** For each ruleset: what makes a psyker and what does not, a test that anyone can take, and a counter. */
export const KITS = {
  "dark-heresy": {
    psyker: { psyRating: 4, characteristics: { willpower: 55 } },
    stat: "willpower",
    counter: "corruption",
  },
  "advanced-psychic": {
    psyker: { psykerLevel: 4, profile: { leadership: 9 } },
    mundane: { psykerLevel: 0 },
    stat: "leadership",
    counter: "psychicPoints",
  },
  "black-reach": { psyker: { psykerLevel: 3 }, mundane: { psykerLevel: 0 }, stat: "nerve", counter: "suppressed" },
  gemini: { psyker: { psiPoints: full(60), profile: { leadership: 9 } }, stat: "leadership", counter: "psiPoints" },
  imperium: {
    psyker: { characteristics: { willpower: 95 } },
    abilities: DISCIPLINES.map((discipline) => `psyker-${discipline}`),
    power: { learning: "learnt" },
    stat: "willpower",
    counter: "insanity",
  },
};

export const RULESET_IDS = RULESETS.map(({ id }) => id);

export const kitOf = (table) => KITS[table.ruleset.id];

export const emptyTabletop = (id) => Tabletop.of(RULESETS.find((ruleset) => ruleset.id === id));

export function addActor(table, name, { psyker = false, wounds = 20, system = {}, ...token } = {}) {
  const kit = kitOf(table);
  const given = { wounds: full(wounds), ...(psyker ? kit.psyker : kit.mundane), ...system };
  return table.add(name, given, { items: psyker ? kit.abilities : [], ...token });
}

export const ACTORS = ["caster", "friend", "rival", "foe"];

/** Two players' actors face two of the GM's, all within reach. The caster and the rival are psykers. */
export async function skirmish(id, { wounds = 20, order = ACTORS } = {}) {
  const table = await emptyTabletop(id);
  const roles = {
    caster: { psyker: true, player: true, at: [0, 0] },
    friend: { player: true, at: [0, 1] },
    rival: { psyker: true, side: -1, at: [1, 1] },
    foe: { side: -1, at: [1, 0] },
  };
  for (const name of order) addActor(table, name, { wounds, ...roles[name] });
  await table.sweep();
  return table;
}

/** Gives the actor the nth shipped power, counting round, unless it has that already. */
export function shippedPower(table, actor, nth) {
  const powers = table.shippedItems().filter(({ type }) => type === table.ruleset.power);
  const from = typeof nth === "string" ? nth : powers[nth % powers.length].system.identifier;
  const held = table.actors.get(actor).items.some(({ id }) => id === from);
  return held ? from : table.give(actor, { from, system: kitOf(table).power });
}

/** A random move may be one that the rules forbid. */
export const unlessRefused = (doing) =>
  doing.catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });

/** Draws a row with these consequences for an actor, which every ruleset can do, and at no cost. */
export function drawRow(table, actor, consequences, { name = "Row", ...request } = {}) {
  const uuid = `RollTable.${table.tables.size}`;
  const flags = { psykana: { identifier: `row-${table.tables.size}`, consequences } };
  const row = { _id: "row", type: "text", name, img: "", description: "", range: [1, 1], weight: 1, flags };
  table.tables.set(uuid, { name: "Table", formula: "1d1", results: [row], flags: {} });
  return table.perform(actor, "draw", { table: uuid, totals: [1], ...request });
}

/** Draws on one of the ruleset's shipped tables. */
export function drawShipped(table, actor, nth, request = {}) {
  const roles = Object.keys(table.roles);
  return table.perform(actor, "draw", { table: roles[nth % roles.length], ...request });
}

/** Draws this row of Dark Heresy's Perils of the Warp. */
export function drawPeril(table, actor, identifier, request = {}) {
  const { range } = tableOf(table, "perils").results.find(({ flags }) => flags.psykana.identifier === identifier);
  return table.perform(actor, "draw", { table: "perils", totals: [range[0]], ...request });
}

export const wound = (amount) => ({ do: "damage", amount: `${amount}`, ignoresArmour: true, ignoresToughness: true });

/** The sheet's Damage or heal. A positive amount heals. */
export const byHand = (table, actor, amount) =>
  table.perform(actor, "harm", { healing: amount > 0, amount: `${Math.abs(amount)}`, ignoresToughness: true });

/** What a card, or a reader's part of it, says that it changes. */
export const changes = ({ lines }) =>
  [...walk(lines)].flatMap(({ kind, actor, text }) => (kind === "change" && text ? `${actor}: ${english(text)}` : []));

/** What a card waits to be told. */
export const questions = ({ lines }) =>
  [...walk(lines)].flatMap(({ question }) =>
    question && !question.optional ? `${question.actor}: ${english(question.prompt)}` : [],
  );

export const titleFor = (table, reader, card) => english(table.seenBy(reader, card).title);

/** The options for a card that only these actors' owners and the GM may read. */
export const secretly = (...readers) => ({ id: "secret", audience: { card: "secret", readers } });

/** The GM rolls and applies all that waits, and all that follows from it. */
export async function settle(table, since = 0) {
  for (let next = since; next < table.cards.length; next++) {
    if (table.cards[next].state !== "waiting") continue;
    await table.resolve(table.cards[next]);
    await table.sweep();
  }
}

export const nth = fc.nat(999);
export const diceSeed = fc.integer({ min: 1, max: 1_000_000 });

/** `PROMISE_RUNS=20` makes twenty times as many runs, and `PROMISE_SEED` makes other ones. */
export const runs = (count) => ({
  numRuns: count * Number(process.env.PROMISE_RUNS ?? 1),
  seed: Number(process.env.PROMISE_SEED ?? 40_000),
  path: process.env.PROMISE_PATH ?? "",
  // Shrinking replays whole games, which `PROMISE_SHRINK=0` spares.
  endOnFailure: process.env.PROMISE_SHRINK === "0",
});
