import { sumOf, type Term } from "../core/modifiers.ts";
import { refuse } from "../core/refusal.ts";
import { ANYONE, chanceOfAny } from "../core/rehearsal.ts";
import { look, read, reportEach, roster, say, within, type Rule } from "../core/rule.ts";
import { about, enact, type Scope } from "../core/scope.ts";
import { field, type Data } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import type { Figure } from "../core/views.ts";
import { current, settingsOf, type Character, type Power, type PowerSystem } from "./character.ts";
import { chanceOf, takeTest, testTerms } from "./d100.ts";
import { persist } from "./persistent.ts";

export const deliveryOptions = {
  /** Used only when there are no tokens to measure between. */
  rangeBand: field.choice("mediumBand", "shortBand", "longBand"),
  touched: field.choice("willingIfAlly", "willing", "unwilling"),
};

export interface Aim extends Data<typeof deliveryOptions> {
  /** The caster's as the casting began, which sets a bolt's ranges. */
  willpower: number;
  difficulty: number;
}

const BAND_SETTINGS = { shortBand: "boltShort", mediumBand: "boltMedium", longBand: "boltLong" } as const;

const boltRanges = (willpower: number): [Aim["rangeBand"], number][] => [
  ["shortBand", Math.floor(willpower / 3)],
  ["mediumBand", Math.floor((willpower * 2) / 3)],
  ["longBand", willpower],
];

function bandTo(caster: string, target: string, aim: Aim, view: WorldView): Aim["rangeBand"] {
  if (view.distance(caster, target) === null) return aim.rangeBand;
  return boltRanges(aim.willpower).find(([, range]) => view.inRange(caster, target, range))?.[0] ?? "longBand";
}

export function reachOf(actor: Character, { system: { delivery } }: Power, view: WorldView): number {
  if (delivery === "asBolt") return current(actor, "willpower");
  return delivery === "byTouch" ? settingsOf(view).touchReach : Infinity;
}

export function checkTargets(actor: Character, power: Power, targets: string[], view: WorldView): void {
  const { name, system } = power;
  if (system.delivery === "onCaster") return;
  if (targets.length > system.limit) refuse("imperium.refusal.tooManyTargets", { name, count: system.limit });
  const reach = reachOf(actor, power, view);
  if (view.outOfRange(actor.uuid, targets, reach).length) {
    refuse(system.delivery === "asBolt" ? "imperium.refusal.outOfRange" : "imperium.refusal.outOfReach", { reach });
  }
}

const isWilling = ({ touched }: Aim, ally: boolean): boolean =>
  touched === "willing" || (touched === "willingIfAlly" && ally);

function* touch(aim: Aim, { caster, subject }: Scope): Rule<boolean> {
  const ally = yield* look("ally", (view) => view.among("allies", caster, subject));
  if (subject === caster || isWilling(aim, ally)) return true;
  const terms = yield* read("terms", caster, (actor: Character) => testTerms(actor, "weaponSkill"));
  const { success } = yield* takeTest(t("imperium.card.touchAttack"), terms);
  yield* say(t("imperium.card.combinedAction"));
  return success;
}

function shotTerms(actor: Character, target: string, aim: Aim, view: WorldView): Term[] {
  const band = bandTo(actor.uuid, target, aim, view);
  return [...testTerms(actor, "ballisticSkill"), { label: label(band), value: settingsOf(view)[BAND_SETTINGS[band]] }];
}

/** For the dialog: a bolt's three ranges, and what the shot at this target needs. */
export const boltFigures = (actor: Character, target: string, aim: Aim, view: WorldView): Figure[] => [
  {
    label: t("imperium.card.ranges"),
    value: t("unit.metres", {
      length: boltRanges(aim.willpower)
        .map(([, range]) => range)
        .join("/"),
    }),
  },
  { label: t("imperium.card.toHit"), value: sumOf(shotTerms(actor, target, aim, view)) },
];

/** The chance that a bolt or a touch gets at least one target. Undefined when no roll is needed. */
export function chanceToDeliver(
  actor: Character,
  { delivery }: PowerSystem,
  targets: string[],
  aim: Aim,
  view: WorldView,
): number | undefined {
  const aimedAt = targets.length ? targets : [ANYONE];
  if (delivery === "asBolt") return chanceOfAny(aimedAt.map((uuid) => chanceOf(shotTerms(actor, uuid, aim, view))));
  const willing = (uuid: string): boolean =>
    uuid === actor.uuid || isWilling(aim, uuid === ANYONE || view.among("allies", actor.uuid, uuid));
  if (delivery !== "byTouch" || aimedAt.some(willing)) return undefined;
  return chanceOfAny(aimedAt.map(() => chanceOf(testTerms(actor, "weaponSkill"))));
}

function* shoot(aim: Aim, { caster, subject }: Scope): Rule<boolean> {
  const terms = yield* read("terms", caster, (actor: Character, view) => shotTerms(actor, subject, aim, view));
  const { success } = yield* takeTest(t("imperium.card.toHit"), terms);
  // Rules cannot see walls, so the GM who applies the hit is the one to judge this.
  if (success) yield* say(t("imperium.card.lineOfSight"), "gm");
  return success;
}

function* attack(power: PowerSystem, aim: Aim, scope: Scope): Rule {
  const hit = yield* power.delivery === "asBolt" ? shoot(aim, scope) : touch(aim, scope);
  yield* reportEach("attacks", { actor: scope.subject, hit });
  if (!hit) return yield* say(t("imperium.card.missed"));
  // It persists on each victim apart, so that a second hit does not take the place of the first.
  const persisting = persist(power, aim.difficulty, { ...scope, targets: [scope.subject] });
  const { source } = yield* within(persisting, { heading: { actor: scope.caster } });
  yield* enact(power.consequences, { ...scope, source });
}

/** Lands a power that has been cast. One that has to hit persists only if it does. */
export function* deliver(source: () => Power, aim: Aim, outer: Scope): Rule {
  const power = source().system;
  const { delivery, consequences } = power;
  const scope = { ...outer, psychic: true };
  if (delivery === "onCaster" || scope.point) {
    return yield* enact(consequences, yield* persist(power, aim.difficulty, { ...scope, targets: [] }));
  }
  if (delivery === "atRange") {
    return yield* enact([{ do: "targets", then: consequences }], yield* persist(power, aim.difficulty, scope));
  }
  const subjects = yield* roster(scope.targets);
  if (!subjects.length) yield* say(t("card.noTarget"), "gm");
  for (const subject of subjects) yield* about(subject, attack(power, aim, { ...scope, subject }));
}
