import { bounds, compile, type Variables } from "../../core/formula.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { ask, pin, say, type Rule } from "../../core/rule.ts";
import { amountOf, withVariables, type Scope } from "../../core/scope.ts";
import type { Consequence } from "../../core/shape.ts";
import { t, type Text } from "../../core/text.ts";
import type { Power } from "../shapes.ts";
import { unspent } from "./range.ts";

/** Stands for the number in the text of a total. */
const PLACEHOLDER = "#";

const reads = (formula: string, name: string): boolean =>
  formula.trim() !== "" && compile(formula).variables.includes(name);

/** Each field that names a variable, however deeply its step is nested. */
function* usesOf(name: string, value: unknown): Generator<{ step: Partial<Consequence>; key: string; text: string }> {
  if (typeof value !== "object" || !value) return;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner !== "string") yield* usesOf(name, inner);
    else if (inner.match(/@[a-z0-9]+/gi)?.includes(`@${name}`)) yield { step: value, key, text: inner };
  }
}

/** The least that a formula gives. One that needs the result of a later step is taken to give 0. */
function leastOf(formula: string, variables: Variables): number {
  let least = 0;
  reasonAgainst(() => ([least] = bounds(formula, variables)));
  return least;
}

/** Whether one more step on this option would only buy a target, or a shot at one, that is not there. */
function wasted(name: string, power: Power, { targets, variables }: Scope): boolean {
  const uses = [...usesOf(name, { range: power.range, consequences: power.consequences })];
  return (
    uses.length > 0 &&
    uses.every(({ step, key, text }) => {
      if (step.do !== "targets") return false;
      return key === "limit" ? leastOf(text, variables) >= targets.length : !targets.length;
    })
  );
}

/** Step by step: first the range that the targets need, and then the first option that is not wasted. */
function* shareOut(power: Power, steps: number, stretch: boolean, outer: Scope): Rule<Variables> {
  const { caster, targets } = outer;
  const farthest = stretch
    ? yield* pin("farthest", (view) => Math.max(0, ...targets.map((uuid) => view.distance(caster, uuid) ?? 0)))
    : 0;
  const spent = unspent(power);
  const names = Object.keys(spent);
  const farther = names.find((name) => reads(power.range, name));
  for (let left = steps; left > 0; left--) {
    const scope = withVariables(outer, spent);
    const short = farther !== undefined && leastOf(power.range, scope.variables) < farthest;
    const name = short ? farther : names.find((option) => !wasted(option, power, scope));
    if (name === undefined) break;
    spent[name] = (spent[name] ?? 0) + 1;
  }
  return spent;
}

/** The steps that go to each option. If the player names none, they are shared out where they will count. */
export function* spendOverbleed(power: Power, steps: number, stretch: boolean, scope: Scope): Rule<Variables> {
  const { options } = power.overbleed;
  if (!steps || options.length < 2) return Object.fromEntries(options.map(({ name }) => [name, steps]));
  const { amounts } = yield* ask({
    actor: scope.caster,
    prompt: t("dh.power.spend", { count: steps }),
    choices: [{ id: "spend", label: t("dh.power.spendButton") }],
    fallback: "spend",
    amounts: options.map(({ name, text }) => ({ id: name, label: text || name, max: steps })),
    budget: steps,
  });
  if (Object.values(amounts).some(Boolean)) return { ...unspent(power), ...amounts };
  return yield* shareOut(power, steps, stretch, scope);
}

const totalText = (text: string, total: number): Text =>
  text.includes(PLACEHOLDER) ? text.replaceAll(PLACEHOLDER, String(total)) : t("dh.power.total", { text, total });

/** Says what overbleed has made of each total. A pick that neither a total nor the range tells of is listed instead. */
export function* tellOverbleed(power: Power, scope: Scope): Rule {
  const { options, text, totals } = power.overbleed;
  if (!scope.variables.overbleed) return;
  const plain = withVariables(scope, { ...unspent(power), overbleed: 0 });
  const changed: Text[] = [];
  for (const { amount, text } of totals) {
    const total = yield* amountOf(amount, scope);
    if (total !== (yield* amountOf(amount, plain))) changed.push(totalText(text, total));
  }
  if (changed.length) yield* say(t("dh.power.totals", { totals: changed }), "good");

  const told = [power.range, ...totals.map(({ amount }) => amount)];
  const picks = options.length ? options : text ? [{ name: "overbleed", text }] : [];
  for (const { name, text } of picks) {
    const count = scope.variables[name];
    if (count && !told.some((formula) => reads(formula, name)))
      yield* say(t("dh.power.spent", { text: text || name, count }), "good");
  }
}
