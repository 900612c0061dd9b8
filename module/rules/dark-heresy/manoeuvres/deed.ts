import type { Call } from "../../core/action.ts";
import type { Odds } from "../../core/odds.ts";
import { refuse } from "../../core/refusal.ts";
import { defaults, field } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Figure, Prompt } from "../../core/views.ts";
import { attackOptions, type AttackCall, type AttackOptions } from "../combat/attack-options.ts";
import { checkAble } from "../conditions.ts";
import { costText, turnWarnings, type Cost, type Undertaking } from "../round.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { ARMS_REACH } from "../statistics.ts";
import { targetOf, type Trial } from "../trials/target.ts";

/** What the actions of a fight share, attacks aside. */

export type DeedCall<O = unknown> = Pick<Call<CharacterData, unknown, O>, "actor" | "view" | "targets" | "options">;

export const MODIFIER = { modifier: field.number(0, -1000, 1000) };

/** For the rules of an attack, with whatever is not given left to the scene. */
export const asAttack = (
  { actor, view, targets }: Omit<DeedCall, "options">,
  given: Partial<AttackOptions> = {},
): AttackCall => ({ actor, view, targets, options: { ...defaults(attackOptions), ...given } });

export const figuresOf = (cost: Cost, gist: Text, after?: Cost): Figure[] => [
  { label: t("dh.deed.takes"), value: costText(cost, after) },
  { label: t("dh.deed.does"), value: gist },
];

interface Rolling extends Undertaking {
  trial: Trial;
  odds: Odds;
  cost: Cost;
  gist: Text;
}

/** The dialog of an action that begins with a test. */
export function rollPrompt({ actor, view }: DeedCall, rolling: Rolling, fields: string[] = []): Prompt {
  const { trial, odds, cost, gist, after } = rolling;
  const { name, terms, value } = targetOf(actor, trial);
  return {
    fields: [...fields, ...Object.keys(MODIFIER)],
    chart: { rows: [{ value: "", label: name, odds, selected: true }] },
    terms,
    figures: [{ label: label("target"), value }, ...figuresOf(cost, gist, after)],
    warnings: turnWarnings(actor, view, cost, rolling),
  };
}

/** Refuses a character who cannot act, or who is in one of these conditions. */
export function checkFree(actor: Character, ...hindrances: string[]): void {
  checkAble(actor);
  const status = hindrances.find((hindrance) => actor.statuses.includes(hindrance));
  if (status) refuse("dh.deed.hindered", { status: label(status) });
}

export function soleFoe({ actor, targets }: DeedCall): string {
  const [foe] = targets;
  if (!foe || targets.length > 1) return refuse("dh.deed.oneFoe");
  return foe === actor.uuid ? refuse("dh.deed.notOneself") : foe;
}

export function checkReach({ actor, view }: DeedCall, foe: string): void {
  const name = view.publicName(foe);
  if (!view.alive(foe)) refuse("dh.deed.dead", { name });
  const distance = Math.round(view.distance(actor.uuid, foe) ?? 0);
  if (distance > ARMS_REACH) refuse("dh.refusal.outOfRange", { name, distance, range: ARMS_REACH });
}
