import { action, type Call } from "../../core/action.ts";
import { itemsOf } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { CHARACTERISTICS, TRAINING, type CharacterData, type Characteristic, type Skill } from "../shapes.ts";
import { careerItemOf, checkAffordable, latest, type Acolyte } from "./log.ts";
import { costOption, priceOf, purchase, purchasePrompt } from "./purchase.ts";
import { checkUndo } from "./undo.ts";

/** Raising what a character already has: a characteristic, or the training of a skill. */

export const ADVANCE = { size: 5, steps: ["advance1", "advance2", "advance3", "advance4"] } as const;

/** House figures, which the dialog starts from where the rules give no cost. */
export const SUGGESTED_COST = { characteristic: 250, skill: 100, talent: 100, power: 200 };

/** The career's cost of the next advance. Null when it is barred or there is none, and undefined with no career. */
export function advanceCost(actor: Acolyte, characteristic: Characteristic): number | null | undefined {
  const step = ADVANCE.steps[actor.system.advances[characteristic]];
  return step ? careerItemOf(actor)?.system.advanceCosts[characteristic][step] : null;
}

type AdvanceCall = Call<CharacterData, unknown, { characteristic: Characteristic; cost: number | null }>;

const barred = ({ actor, options }: AdvanceCall): never =>
  refuse("dh.career.refusal.barred", { career: careerItemOf(actor)?.name ?? "", stat: label(options.characteristic) });

function costIn(call: AdvanceCall): number {
  const { characteristic, cost } = call.options;
  const listed = advanceCost(call.actor, characteristic);
  return cost ?? (listed === undefined ? refuse("dh.career.refusal.noCost") : (listed ?? barred(call)));
}

export const buyAdvance = action<CharacterData>()({
  options: { characteristic: field.choice(...CHARACTERISTICS), cost: costOption },
  icon: "upgrade",
  title: ({ options }) => t("dh.career.advance.title", { stat: label(options.characteristic) }),
  plan(call) {
    const { characteristic } = call.options;
    const level = call.actor.system.advances[characteristic] + 1;
    if (level > ADVANCE.steps.length) refuse("dh.career.refusal.allAdvances", { stat: label(characteristic) });
    return { characteristic, level, price: priceOf(call.actor, costIn(call)) };
  },
  check(call) {
    const listed = advanceCost(call.actor, call.options.characteristic);
    if (listed === null) barred(call);
    if (listed !== undefined && listed !== costIn(call)) refuse("dh.career.refusal.careerCost", { cost: listed ?? 0 });
    checkAffordable(call.actor, costIn(call));
  },
  checkUndo,
  prompt({ actor, options: { characteristic, cost: entered } }) {
    const listed = advanceCost(actor, characteristic);
    const prompt = purchasePrompt(actor, entered ?? listed ?? null, typeof listed === "number" ? [] : ["cost"]);
    const from = actor.system.characteristics[characteristic];
    const rise = { label: label(characteristic), value: t("dh.career.rise", { from, to: from + ADVANCE.size }) };
    return { ...prompt, figures: [rise, ...prompt.figures] };
  },
  *run({ characteristic, level, price }, scope) {
    const name = t("dh.career.advance.name", { stat: label(characteristic), size: ADVANCE.size });
    function deliver(draft: Acolyte): string {
      if (++draft.system.advances[characteristic] !== level) refuse("dh.career.refusal.movedOn");
      draft.system.characteristics[characteristic] += ADVANCE.size;
      return latest(draft, "characteristic", characteristic);
    }
    yield* purchase({ kind: "characteristic", name, subject: characteristic, level, deliver }, price, scope);
  },
});

export const nextTraining = ({ training }: Skill): Skill["training"] | undefined =>
  TRAINING[TRAINING.indexOf(training) + 1];

export const buyTraining = action<CharacterData, Skill>()({
  options: { cost: costOption },
  item: "dhSkill",
  plan: ({ actor, item: { id, name, system }, options }) => ({
    id,
    name,
    training: nextTraining(system) ?? refuse("dh.career.refusal.fullyTrained", { name }),
    price: priceOf(actor, options.cost ?? SUGGESTED_COST.skill),
  }),
  check: ({ actor, options }) => checkAffordable(actor, options.cost ?? SUGGESTED_COST.skill),
  checkUndo,
  prompt({ actor, item: { system }, options }) {
    const prompt = purchasePrompt(actor, options.cost ?? SUGGESTED_COST.skill, ["cost"]);
    const rise = { from: label(system.training), to: label(nextTraining(system) ?? system.training) };
    return { ...prompt, figures: [{ label: label("training"), value: t("dh.career.rise", rise) }, ...prompt.figures] };
  },
  *run({ id, name: skill, training, price }, scope) {
    function deliver(draft: Acolyte): string {
      const { system } = itemsOf<Skill>(draft, "dhSkill").find((item) => item.id === id) ?? refuse("refusal.itemGone");
      if (nextTraining(system) !== training) refuse("dh.career.refusal.movedOn");
      system.training = training;
      return latest(draft, "skill", id);
    }
    const name = t("dh.career.training", { skill, training: label(training) });
    yield* purchase({ kind: "skill", name, subject: id, level: TRAINING.indexOf(training), deliver }, price, scope);
  },
});
