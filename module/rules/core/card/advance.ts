import { actionOf, callOf, vet } from "../action.ts";
import { originOf, type Item } from "../actor.ts";
import { iconPath } from "../ids.ts";
import { refuse, Refusal } from "../refusal.ts";
import { look, read, type Rule } from "../rule.ts";
import type { Rules, Ruleset } from "../ruleset.ts";
import { CORE_VARIABLES, type Scope } from "../scope.ts";
import { Stage } from "../stage.ts";
import { label, type Phrase } from "../text.ts";
import type { World } from "../world.ts";
import type { Authority } from "./authority.ts";
import type { Card } from "./card.ts";
import { entryFor, undone, type Write } from "./ledger.ts";
import { appliedChanges, outstanding, type ChangeLine, type Line } from "./lines.ts";
import { Pass } from "./pass.ts";

/** One ruleset in one world. */
export interface Game {
  ruleset: Ruleset;
  rules: Rules;
  world: World;
}

/** Store the card, then make the writes, then store `settled(card, …)`. In that order, a retry repeats nothing. */
export interface Advance {
  card: Card;
  writes: Write[];
}

const portrait = (actor: string, world: World): string =>
  (world.hidden(actor) ? undefined : world.appearance(actor)?.img) ?? iconPath("suspicious");

function* play(card: Card, { ruleset, rules }: Game, stage: Stage, heading: Pick<Card, "title" | "img">): Rule {
  const action = actionOf(rules, card.action);
  const call = callOf(card, rules, stage);
  const snapshot = (): { plan: unknown } & Pick<Scope, "origin" | "variables"> => {
    const item: Item | undefined = action.item ? call.item : undefined;
    const name = action.title?.(call) ?? item?.name ?? label(card.action);
    const img = item?.img ?? (action.icon ? iconPath(action.icon) : portrait(card.actor, stage.world));
    const identifier = item ? originOf(item) : card.action;
    const variables = { ...CORE_VARIABLES, ...(card.actor ? rules.variables(call.actor) : {}) };
    return { plan: action.plan(call), origin: { identifier, name, img }, variables };
  };
  const { plan, origin, variables } = yield* card.actor ? read(card.actor, snapshot) : look(snapshot);
  Object.assign(heading, { title: origin.name, img: origin.img });

  const { actor, targets } = card;
  const scope = { ruleset, rules, caster: actor, subject: actor, targets, variables, origin, depth: 0 };
  const unbound = { source: null, running: null, psychic: false, private: card.private };
  yield* action.run(plan, { ...scope, ...unbound }, () => call.item);
}

/** Runs a card as far as it can go. Nothing is stored. */
export async function advance(card: Card, game: Game, authority: Authority): Promise<Advance> {
  const stage = new Stage(game.world);
  const pass = new Pass(card, stage, authority);
  const heading = { title: card.title, img: card.img };
  await pass.run(play(card, game, stage, heading));
  const { journal, lines, outcome } = pass;
  const writes = authority.rehearsal ? [] : pass.drafts.writes(card.id);
  const next = { ...card, ...heading, journal, lines, outcome };
  return { card: writes.length ? { ...next, state: "writing" } : settled(next, game.world), writes };
}

function remark(lines: Line[], applied: (line: ChangeLine) => boolean): Line[] {
  return lines.map((line) => {
    if (line.kind === "section") return { ...line, lines: remark(line.lines, applied) };
    return line.kind === "change" ? { ...line, applied: applied(line) } : line;
  });
}

/** Marks as applied what the actors' ledgers say has been, whatever the writes themselves reported. */
export function settled(card: Card, world: World): Card {
  const applied = new Set(card.journal.applied);
  const lines = remark(card.lines, ({ key, actor, applied: already }) => {
    if (already || entryFor(world.actor(actor), card.id)?.steps.includes(key)) applied.add(key);
    return applied.has(key);
  });
  const { changes, questions, problems } = outstanding(lines);
  const state = changes + questions + problems ? "waiting" : "done";
  return { ...card, lines, state, journal: { ...card.journal, applied: [...applied] } };
}

/** Why a card that has changed nothing yet may not go ahead: two people can each pass the same check at once. */
export async function objection(card: Card, { ruleset, rules, world }: Game): Promise<Phrase | undefined> {
  if (entryFor(world.actor(card.actor), card.id)) return undefined;
  try {
    const rule = await vet(card, ruleset, rules, new Stage(world));
    return card.overridden ? undefined : rule;
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

export const refused = (card: Card, text: Phrase): Card => ({
  ...card,
  state: "refused",
  lines: [{ kind: "problem", text }],
  outcome: {},
});

/**
 * The writes that take a card back, found from the ledgers of `actors`. Refuses when an actor has forgotten it,
 * because undoing the rest and applying again would then hit that actor twice.
 */
export function undo(card: Card, world: World, actors: Iterable<string>): Advance {
  const applied = appliedChanges(card.lines);
  const reversible = applied.filter(({ kept }) => !kept);
  for (const { actor: uuid, key } of reversible) {
    const actor = world.actor(uuid);
    if (actor && !entryFor(actor, card.id)?.steps.includes(key)) refuse("refusal.tooOld", { name: actor.name });
  }

  const writes = [...new Set([...reversible.map(({ actor }) => actor), ...actors])].flatMap((uuid) => {
    const actor = world.actor(uuid);
    return (actor && undone(actor, card.id)) ?? [];
  });
  // What is kept stays applied, so that applying the card again finds in its journal what time had brought.
  const kept = new Set(applied.flatMap((line) => (line.kept ? [line.key] : [])));
  const lines = remark(card.lines, ({ key }) => kept.has(key));
  return { card: { ...card, state: "undone", journal: { ...card.journal, applied: [...kept] }, lines }, writes };
}
