import { bounds, type Variables } from "./formula.ts";
import { tidy, type Odds } from "./odds.ts";
import { reasonAgainst } from "./refusal.ts";
import { isConditional, outcomesOf, stepsIn, type Use } from "./rehearsal.ts";
import { CORE_VARIABLES } from "./scope.ts";
import type { Consequence } from "./shape.ts";
import { t, type Phrase, type Text } from "./text.ts";

/** Judges how a power is aimed before any die is rolled. It reads the power's own steps, so a GM's are judged as ours are. */

export interface Targeting extends Use {
  name: string;
  /** The variables at the best roll, where that can reach more actors, and the words for those that it adds. */
  atBest?: { variables: Variables; proviso: Text };
  /** It is meant for friends, even if it heals nothing. */
  helpful?: boolean;
  /** It has a use with nobody targeted. */
  targetsOptional?: boolean;
  /** The ruleset's own reasons to think twice. */
  doubts?: Phrase[];
}

export const isAimed = (step: Consequence, { rules }: Pick<Use, "rules">): boolean =>
  rules.verbs[step.do]?.aimed?.(step) ?? false;

/** The steps that will act on the caster's targets, whatever is rolled or chosen. */
export function aimedSteps(steps: Consequence[], use: Pick<Use, "rules">): Consequence[] {
  return steps.flatMap((step) => {
    if (isAimed(step, use)) return step;
    if (step.do !== "choose") return isConditional(step) ? [] : aimedSteps(stepsIn(step.then), use);
    const options = stepsIn(step.options).map(({ then }) => aimedSteps(stepsIn(then), use));
    return options.every((aimed) => aimed.length) ? options.flat() : [];
  });
}

/** An area is only centred on its target, unless the targets stand in for a point. */
export const subjectsOf = (step: Consequence, { actor, targets }: Targeting): string[] => {
  if (step.do === "area" && step.around !== "point") return [];
  return targets.length || !step.orCaster ? targets : [actor.uuid];
};

/** A formula that needs what an earlier step rolls sets no limit yet. */
function mostTargets({ limit, shots }: Consequence, { actor, rules }: Targeting, given: Variables = {}): number {
  const variables = { ...CORE_VARIABLES, ...rules.variables(actor), ...given };
  let most = Infinity;
  for (const formula of [limit, shots]) {
    if (formula && typeof formula === "string")
      reasonAgainst(() => (most = Math.min(most, bounds(formula, variables)[1])));
  }
  return Math.max(0, most);
}

export const lacksTarget = (step: Consequence, { targets, point, targetsOptional }: Targeting): boolean =>
  !point && !targets.length && !step.orCaster && !(targetsOptional && step.do !== "area");

/** What is wrong with the targets of one of the `aimedSteps`: none, too many, or the dead. */
export function misaimed(step: Consequence, use: Targeting): Phrase | undefined {
  const { name, actor, view, atBest } = use;
  // With no token, the game is on a real table or in the mind, and so is the target.
  if (lacksTarget(step, use)) return view.world.place(actor.uuid) && t("targeting.nobody", { name });
  const subjects = subjectsOf(step, use);
  const count = mostTargets(step, use, use.variables);
  if (subjects.length > count) {
    const most = atBest ? mostTargets(step, use, atBest.variables) : count;
    return atBest && most > count
      ? t("targeting.tooManyYet", { name, count, most, proviso: atBest.proviso })
      : t("targeting.tooMany", { name, count });
  }
  return subjects.every((uuid) => view.alive(uuid)) ? undefined : t("targeting.dead", { name });
}

const does = (verb: string, step: Consequence): boolean =>
  step.do === verb || outcomesOf(step).some((steps) => steps.some((inner) => does(verb, inner)));

const healsSubject = (step: Consequence): boolean =>
  stepsIn(step.then).some((inner) => inner.do !== "caster" && does("heal", inner));

const raisesDead = (step: Consequence): boolean =>
  (step.do === "end" && Array.isArray(step.statuses) && step.statuses.includes("dead")) ||
  outcomesOf(step).some((steps) => steps.some(raisesDead));

/** Why a power may not be used: it is aimed to heal someone who is seen to be dead, and would not raise them. */
export function healsDead(use: Targeting): Phrase | undefined {
  const { view } = use;
  const dead = aimedSteps(use.consequences, use)
    .filter((step) => healsSubject(step) && !raisesDead(step))
    .flatMap((step) => subjectsOf(step, use))
    .find((uuid) => view.stored(uuid) && view.noticeable(uuid) && !view.alive(uuid));
  return dead === undefined ? undefined : t("refusal.pastHealing", { name: view.nameOf(dead) });
}

function helpsFoe(step: Consequence, use: Targeting): Phrase | undefined {
  const { name, actor, view } = use;
  const foes = subjectsOf(step, use).filter((uuid) => view.among("enemies", actor.uuid, uuid));
  if (!foes.length || !(use.helpful || healsSubject(step))) return undefined;
  return t("targeting.foe", { name, count: foes.length, targets: foes.map((uuid) => view.nameOf(uuid)) });
}

/** An area on the map is aimed at one target, so further targets are passed over unless another step takes them. */
function spareCentres(steps: Consequence[], { name, targets, actor, view }: Targeting): Phrase | undefined {
  const aimedAtOne = ({ do: verb, around }: Consequence): boolean =>
    verb === "area" && (around === "target" || (around !== "point" && view.world.place(actor.uuid) !== undefined));
  const centred = steps.length > 0 && steps.every(aimedAtOne);
  return centred && targets.length > 1 ? t("targeting.oneCentre", { name }) : undefined;
}

/** What a user should be told before paying for the power. None of it is forbidden in itself. */
export function doubtsAbout(use: Targeting): Phrase[] {
  const steps = aimedSteps(use.consequences, use);
  const doubts = [
    ...steps.flatMap((step) => [misaimed(step, use), helpsFoe(step, use)]),
    spareCentres(steps, use),
    ...(use.doubts ?? []),
  ];
  return [...new Map(doubts.filter((doubt) => doubt !== undefined).map((doubt) => [doubt.key, doubt])).values()];
}

/** Adds the chance that a power both works and hits, if it has to hit. */
export const withLanding = ({ success, ...risks }: Odds & { success: number }, hit: number | undefined): Odds => ({
  success,
  ...(hit !== undefined && { lands: tidy(success * hit) }),
  ...risks,
});
