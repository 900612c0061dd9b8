/* Random use of whatever a sheet offers, so that a new action is played without being named here. */
import fc from "fast-check";
import { expect } from "vitest";
import { walk } from "../../module/rules/core/card/lines.ts";
import { uniformFrom } from "../../module/rules/core/ids.ts";
import { runs } from "./support.ts";

const MOST_GAMES = 100;

/** Picks from lists. The same seed makes the same picks. */
export function picker(seed) {
  let count = 0;
  return (list) => list[Math.floor(uniformFrom(`${seed} ${count++}`) * list.length)];
}

function buttonsIn(node) {
  if (!node || typeof node !== "object") return [];
  return typeof node.action === "string" ? [node] : Object.values(node).flatMap(buttonsIn);
}

const sheets = new WeakMap();

/** Like an open sheet, it is drawn again only when a card has changed its actor. */
export function offeredTo(table, actor) {
  const stored = table.actors.get(actor);
  if (!sheets.has(stored)) sheets.set(stored, buttonsIn(table.sheet(actor)));
  return sheets.get(stored).map((button) => ({ ...button, actor }));
}

export const offeredForParty = (table) => table.rules.partyButtons.map((button) => ({ ...button, actor: "" }));

function valuesOf(name, field, { choices }) {
  if (choices?.[name]) return choices[name].map(({ value }) => value);
  if (field.kind === "flag") return [true, false];
  return field.kind === "choice" ? field.choices : [];
}

/** Changes some of what the dialog shows, and then picks from its lists, which may grow as they are filled. */
async function fillDialog(table, { actor, action }, request, pick) {
  const { prompt, options: shape } = table.rules.actions[action];
  if (!prompt) return request;
  const filled = { ...request };
  let dialog = await table.prompt(actor, action, filled);
  for (const name of dialog.fields) {
    const values = valuesOf(name, shape[name], dialog);
    if (values.length && pick([true, false])) filled[name] = pick(values);
  }
  if (dialog.chart?.option && dialog.chart.rows.length) filled[dialog.chart.option] = pick(dialog.chart.rows).value;
  // What is listed can depend on the fields.
  dialog = await table.prompt(actor, action, filled);
  for (let nth = 0; dialog.lists?.[nth]; nth++) {
    const { option, rows, count } = dialog.lists[nth];
    const left = rows.map(({ value }) => value);
    const chosen = left.slice(0, count).map(() => left.splice(left.indexOf(pick(left)), 1)[0]);
    filled[option] = shape[option].kind === "list" ? [...(filled[option] ?? []), ...chosen] : (chosen[0] ?? "");
    dialog = await table.prompt(actor, action, filled);
  }
  return filled;
}

/** Presses a button with some of these actors targeted. It throws the `Refusal` that a user would be shown. */
export async function press(table, button, others, pick, request = {}) {
  const { actor, action, item = "", options } = button;
  const candidates = others.filter((uuid) => uuid !== actor);
  const targets = [...new Set([pick(candidates), ...pick([[], [], [], [], [], [pick(candidates)]])])];
  const filled = await fillDialog(table, button, { item, targets: actor ? targets : [], ...options }, pick);
  return table.perform(actor, action, { ...filled, ...request });
}

/** What the games of a property have come to, so that it can show that it tests what it claims to. */
export class Reach {
  #found = new Set();

  /** Notes the actions of the cards, the keys of their phrases and the actors' conditions. */
  note(table, since = 0) {
    const cards = table.cards.slice(since);
    const phrases = cards.flatMap(({ lines }) => [...walk(lines)].map(({ text }) => text?.key));
    const statuses = [...table.actors.keys()].flatMap((uuid) => table.actor(uuid).statuses);
    for (const name of [...cards.map(({ action }) => action), ...phrases, ...statuses]) this.#found.add(name);
  }

  #missing(wanted) {
    return wanted.filter((name) => !this.#found.has(name));
  }

  /** Plays further games, which are told what is missing, so that a new item in a pack fails no test by ill luck. */
  async complete(wanted, games, play) {
    for (const game of fc.sample(games, { ...runs(1), numRuns: MOST_GAMES })) {
      if (this.#missing(wanted).length) await play(game, this.#missing(wanted));
    }
    expect(this.#missing(wanted), "never reached").toEqual([]);
  }
}
