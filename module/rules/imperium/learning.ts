import { action, type Call } from "../core/action.ts";
import type { ActorData } from "../core/actor.ts";
import { combatOf } from "../core/clock.ts";
import { asTerms, sumOf, type Term } from "../core/modifiers.ts";
import { spanText } from "../core/panels.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import { change, report, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t, type Text } from "../core/text.ts";
import { adjustField } from "../core/verbs/harm.ts";
import { abilitiesOf, disciplineOf, has, powersOf } from "./character.ts";
import type { Character, Power, PowerSystem, System } from "./character.ts";
import { chanceOf, takeTest, testTerms } from "./d100.ts";
import { teaches } from "./methods.ts";
import { NOMINAL_DIFFICULTY } from "./target.ts";

const WEEK = 7 * 86_400;
const TRAINING = 20;

export function costOf({ variableDifficulty, difficulty }: PowerSystem): number {
  return variableDifficulty ? 500 : difficulty * 20 || 50;
}

export const learningTerms = (actor: Character, { variableDifficulty, difficulty }: PowerSystem): Term[] =>
  asTerms([
    ...testTerms(actor, "willpower"),
    { label: label("difficulty"), value: -(variableDifficulty ? NOMINAL_DIFFICULTY : difficulty) },
    { label: label("psykerTraining"), value: has(actor, "psykerTraining") ? TRAINING : 0 },
  ]);

const startingDisciplines = (actor: ActorData): Set<string> =>
  new Set(
    abilitiesOf(actor, "psyker", "shaman")
      .filter(({ system }) => system.fromCreation)
      .map(disciplineOf),
  );

const extraPowers = ({ system }: Character): number =>
  Math.max(0, Math.floor((system.characteristics.willpower - 50) / 10));

export const startingPowers = (actor: ActorData): Power[] =>
  powersOf(actor).filter(({ system }) => system.startingPower);

/** A power for each starting discipline, and the extras that a high Willpower earns. */
export function allowance(actor: Character): number {
  const { size } = startingDisciplines(actor);
  return size && size + extraPowers(actor);
}

/** A character is made once it knows a power, and has either taken all its starting ones or met with experience. */
export function isInPlay(actor: Character): boolean {
  const known = powersOf(actor).filter(({ system }) => system.learning !== "unlearnt").length;
  const starting = startingPowers(actor).length;
  return known > 0 && (starting >= allowance(actor) || known > starting || actor.system.experience > 0);
}

function checkStarting(actor: Character, power: Power): void {
  if (!startingDisciplines(actor).has(disciplineOf(power))) {
    refuse("imperium.refusal.notStarting", { discipline: label(power.system.discipline) });
  }
  const taken = [...startingPowers(actor), power];
  if (taken.length > allowance(actor)) refuse("imperium.refusal.allowanceSpent", { count: allowance(actor) });
  if (taken.length - new Set(taken.map(disciplineOf)).size > extraPowers(actor)) refuse("imperium.refusal.oneOfEach");
}

function checkStudy(actor: Character, power: Power): void {
  const { name, system } = power;
  if (!teaches(actor, power, "psyker", "shaman")) {
    refuse("imperium.refusal.noDiscipline", { name, discipline: label(system.discipline) });
  }
  const [cost, { experience }] = [costOf(system), actor.system];
  if (cost > experience) refuse("imperium.refusal.experience", { name, cost, experience });
}

function checkWyrd(actor: Character, { name, system }: Power): void {
  if (system.wyrd) refuse("imperium.refusal.alreadyWyrd", { name });
  const tied = powersOf(actor).filter((power) => power.system.wyrd).length;
  if (tied >= abilitiesOf(actor, "wyrd").length) refuse("imperium.refusal.noWyrd");
}

/** The ways of coming by a power, in the order that they are preferred. */
const WAYS = { asStartingPower: checkStarting, byStudy: checkStudy, asWyrd: checkWyrd };
type Way = keyof typeof WAYS;
type LearnCall = Call<System, PowerSystem, { way: string }>;

const openWays = ({ actor, item }: LearnCall): Way[] =>
  (Object.keys(WAYS) as Way[]).filter((way) => !reasonAgainst(() => WAYS[way](actor, item)));

function wayIn(call: LearnCall): Way | "byPractice" {
  const { way } = call.options;
  if (call.item.system.learning === "partlyLearnt") return "byPractice";
  if (!way) return openWays(call)[0] ?? "byStudy";
  return Object.hasOwn(WAYS, way) ? (way as Way) : refuse("invalid.choice", { value: way });
}

interface Lesson {
  id: string;
  way: Way | "byPractice";
  cost: number;
  /** Null when no test is needed. */
  terms: Term[] | null;
  wyrd: boolean;
  retestAt: number;
}

function planLesson(call: LearnCall, way = wayIn(call)): Lesson {
  const { actor, item, view } = call;
  const { name, id, system } = item;
  if (system.learning === "learnt") refuse("imperium.refusal.alreadyLearnt", { name });
  const cost = way === "byStudy" ? costOf(system) : 0;
  const terms = way === "byStudy" || way === "byPractice" ? learningTerms(actor, system) : null;
  // Weeks that passed without a retest are not lost.
  const since = Math.min(view.clock.now, (way === "byPractice" ? system.retestAt : null) ?? Infinity);
  return { id, way, cost, terms, wyrd: system.wyrd, retestAt: Math.floor(since) + WEEK };
}

const chanceIn = ({ terms }: Lesson): number => (terms ? chanceOf(terms) : 1);

const update = (id: string, text: Text, changes: Partial<PowerSystem>, { subject }: Scope): Rule =>
  change(subject, text, (draft) => {
    Object.assign((powersOf(draft).find((power) => power.id === id) ?? refuse("refusal.itemGone")).system, changes);
  });

export const learn = action<System, PowerSystem>()({
  options: { way: field.text() },
  item: "imperiumPower",
  title: ({ item }) => t("imperium.learn.title", { name: item.name }),
  plan: (call) => planLesson(call),
  check(call) {
    const { actor, item, view } = call;
    const way = wayIn(call);
    if (way !== "byPractice") WAYS[way](actor, item);
    if (planLesson(call).terms && combatOf(view.clock, actor.uuid)) refuse("imperium.refusal.inCombat");
    const wait = (item.system.retestAt ?? -Infinity) - view.clock.now;
    if (way === "byPractice" && wait > 0) refuse("imperium.refusal.retestTooSoon", { time: spanText(wait) });
  },
  odds: (plan) => ({ success: chanceIn(plan) }),
  prompt(call) {
    const plan = planLesson(call);
    const ways = plan.way === "byPractice" ? [plan.way] : [...new Set([...openWays(call), plan.way])];
    const rows = ways.map((way) => ({
      value: way,
      label: label(way),
      odds: { success: chanceIn(planLesson(call, way)) },
      selected: way === plan.way,
    }));
    const figures = [
      ...(plan.terms ? [{ label: t("imperium.card.target"), value: sumOf(plan.terms) }] : []),
      { label: t("imperium.learn.cost"), value: plan.cost },
    ];
    const confirm = plan.terms ? undefined : label("learn");
    return { fields: [], chart: { option: "way", rows }, terms: plan.terms ?? [], figures, warnings: [], confirm };
  },
  *run({ id, way, cost, terms, wyrd, retestAt }, scope) {
    if (way === "asWyrd") return yield* update(id, t("imperium.learn.wyrd"), { wyrd: true }, scope);
    yield* adjustField("experience", -cost, scope);
    const result = terms && (yield* takeTest(t("imperium.learn.test"), terms, true));
    const learnt = result?.success ?? true;
    yield* report({ ...result, cost, learnt });
    if (!learnt) return yield* update(id, t("imperium.learn.partly"), { learning: "partlyLearnt", retestAt }, scope);
    const text = t(wyrd ? "imperium.learn.replacesWyrd" : terms ? "imperium.learn.learnt" : "imperium.learn.starting");
    yield* update(id, text, { learning: "learnt", retestAt: null, startingPower: !terms }, scope);
  },
});
