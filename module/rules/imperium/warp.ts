import { itemsOf } from "../core/actor.ts";
import { draw, drawAt, enactDraws } from "../core/draws.ts";
import { iconPath } from "../core/ids.ts";
import { LIMITS } from "../core/limits.ts";
import { sumOf, type Term } from "../core/modifiers.ts";
import { memoise, oddsOf, type Odds } from "../core/odds.ts";
import { branch, change, dice, newId, read, reportEach, say, show, table, type Rule } from "../core/rule.ts";
import { enact, verb, type Scope } from "../core/scope.ts";
import type { Table } from "../core/tables.ts";
import { label, t, type Text } from "../core/text.ts";
import { adjustField } from "../core/verbs/harm.ts";
import { afflict } from "../core/verbs/lasting.ts";
import type { Prompt } from "../core/views.ts";
import { current, type Character } from "./character.ts";
import { modifiersTo, rollLine, rollUnder, takeTest, type Result } from "./d100.ts";
import { loseWillpower } from "./harm.ts";
import { METHODS, type Method } from "./methods.ts";

const CAST_BONUS = 20;
const SPAWN_CHANCE = 5;

export const WARP_TABLES = ["warpEntities", "chaosAttributes"];

type Chart = NonNullable<Prompt["chart"]>;

interface Attempt extends Result {
  overloadDice: number;
  noticed: boolean;
}

interface Aftermath {
  willpowerAfterOverload: number;
  warp: "none" | "stunned" | "peril" | "insanity" | "chaos-attribute";
  perilMargin?: number;
}

function* attempt(target: number, method: Method): Rule<Attempt> {
  const result = yield* rollUnder(target);
  const { overloads, noticed } = METHODS[method];
  const overloadDice = overloads && !result.success ? Math.min(Math.ceil(result.margin / 10), LIMITS.dice) : 0;
  return { ...result, overloadDice, noticed: noticed(result) };
}

export const psychicOdds = memoise((target: number, method: Method): Odds & { success: number } =>
  oddsOf(() => attempt(target, method), {
    success: ({ success }) => success,
    overload: ({ overloadDice }) => overloadDice > 0,
    warpAttention: ({ noticed }) => noticed && !METHODS[method].patron,
    patronsPrice: ({ noticed }) => noticed && METHODS[method].patron,
  }),
);

/** The chance of an overload, of being noticed in the warp, or of both. */
export const chanceOfBacklash = memoise(
  (target: number, method: Method): number =>
    oddsOf(() => attempt(target, method), { any: ({ overloadDice, noticed }) => overloadDice > 0 || noticed }).any,
);

/** The odds side by side, without the risks that no row runs. */
export function chartOf(rows: Chart["rows"], option?: string): Chart {
  const risked = ([name]: [string, number]): boolean => rows.some(({ odds }) => odds[name]);
  return {
    option,
    rows: rows.map((row) => ({ ...row, odds: Object.fromEntries(Object.entries(row.odds).filter(risked)) })),
  };
}

/** Gives the Willpower that is left. */
export function* overload(count: number, scope: Scope): Rule<number> {
  const { faces, total } = yield* dice(count, 10);
  yield* show({ kind: "amount", label: t("imperium.card.overload"), faces, total });
  return yield* loseWillpower(total, scope);
}

/** A GM's own table plays the role too, whether or not it is flagged for it. */
function* tableFor(role: string): Rule<Table> {
  return { ...(yield* table(role)), role };
}

function* faceEntity(cast: boolean, willpower: number, scope: Scope): Rule<Pick<Aftermath, "warp" | "perilMargin">> {
  const { success, margin } = yield* takeTest(t("card.test", { stat: label("willpower") }), [
    { label: label("willpower"), value: willpower },
    { label: t("imperium.term.inControl"), value: cast ? CAST_BONUS : 0 },
    ...(yield* read("modifiers", scope.subject, (actor: Character) =>
      modifiersTo(actor, "allTests", "againstEntities"),
    )),
  ]);
  if (success) {
    const origin = { identifier: "stunned", name: label("stunned"), img: iconPath("knocked-out-stars") };
    yield* enact([{ do: "effect", statuses: ["stunned"] }], { ...scope, origin });
    return { warp: "stunned" };
  }
  yield* enactDraws(yield* drawAt(yield* tableFor("warpEntities"), margin), scope);
  return { warp: "peril", perilMargin: margin };
}

function* payPatron(cast: boolean, scope: Scope): Rule<Pick<Aftermath, "warp">> {
  if (cast) yield* adjustField("insanity", 1, scope);
  else yield* enactDraws(yield* draw(yield* tableFor("chaosAttributes")), scope);
  return { warp: cast ? "insanity" : "chaos-attribute" };
}

/** A Psychic test by the scope's subject, to cast or to nullify, with the overload and perils that it brings. */
export function* psychicTest(
  { name, terms, method, main }: { name: Text; terms: Term[]; method: Method; main: boolean },
  scope: Scope,
): Rule<Attempt & Aftermath> {
  const result = yield* attempt(sumOf(terms), method);
  yield* show({ ...rollLine(name, terms, result), main });
  const willpowerAfterOverload = yield* result.overloadDice
    ? overload(result.overloadDice, scope)
    : read("willpower", scope.subject, (actor: Character) => current(actor, "willpower"));
  const quiet = { ...result, willpowerAfterOverload, warp: "none" as const };
  if (!result.noticed) return quiet;

  const { patron } = METHODS[method];
  const own = { ...scope, caster: scope.subject };
  const title = t(patron ? "imperium.card.patron" : "imperium.card.entity");
  const caption = t(method === "wyrd" ? "imperium.card.automaticRoll" : "imperium.card.matchedRoll", {
    roll: result.roll,
  });
  const answer = patron ? payPatron(result.success, own) : faceEntity(result.success, willpowerAfterOverload, own);
  const img = iconPath(patron ? "pentacle" : "evil-eyes");
  const outcome = yield* branch(answer, { heading: { title, caption, img, warp: true } });
  return outcome.done ? { ...quiet, ...outcome.value } : quiet;
}

/** Records the row or power that it stands in as a Chaos Attribute, and rolls for devolving into a spawn. */
export const chaosAttribute = verb({
  fields: {},
  *run(_, scope) {
    const { subject, origin } = scope;
    const name = typeof origin.name === "string" ? origin.name : origin.identifier;
    const held = yield* read("attributes", subject, (actor) => itemsOf(actor, "imperiumAttribute").length + 1);
    const system = { identifier: origin.identifier, house: false, description: "" };
    const item = { id: yield* newId(), name, img: origin.img, type: "imperiumAttribute", system };
    yield* change(subject, t("imperium.change.attribute", { name }), ({ items }) => void items.push(item));

    const { faces, total } = yield* dice(1, 100);
    const spawn = total <= held * SPAWN_CHANCE;
    yield* show({
      kind: "amount",
      label: t("imperium.card.spawnCheck", { chance: held * SPAWN_CHANCE }),
      faces,
      total,
    });
    yield* reportEach("chaosAttributes", { actor: subject, name, spawn });
    yield* say(t(spawn ? "imperium.card.spawn" : "imperium.card.noSpawn"), spawn ? "bad" : undefined);
    if (spawn) yield* afflict("chaosSpawn", scope);
  },
});
