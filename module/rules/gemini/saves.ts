import { applying, asTerms, effectModifiers, sumOf, type Term } from "../core/modifiers.ts";
import { dice, read, report, reportEach, say, show, within, type Rule } from "../core/rule.ts";
import { amountOf, enact, verb, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import { wound } from "../wargame/casualties.ts";
import { characteristic } from "../wargame/characteristics.ts";
import { successes } from "../wargame/hits.ts";
import { diceFor } from "../wargame/tests.ts";
import { augment, poolsOf } from "./augment.ts";
import { isPsyker, unitOf, type Unit } from "./psyker.ts";
import { canReact, contend, harming } from "./reactions.ts";
import { hoodOf } from "./wargear.ts";

/** What each point takes off the dice under a psychic hood. */
const HOODED = 2;

interface Defence {
  /** Who may spend points on it. */
  guardian: string;
  leadership: number;
  perPoint: number;
  /** What an aura needs on a D6 to stop it. */
  aura: number | null;
}

function auraOf(actor: Unit): number | null {
  const granted = applying(effectModifiers(actor), "auraSave").map(({ value }) => value);
  // Its own save, because the one that a Protective Aura grants holds only against physical attacks.
  const daemonic = actor.system.unitKind === "daemon" ? actor.system.invulnerableSave : null;
  const needs = Math.min(daemonic ?? Infinity, ...granted);
  return needs <= 6 ? needs : null;
}

/** A whole unit may borrow the Leadership and the points of the best psyker who is with it. */
function defenceOf(actor: Unit, view: WorldView, wholeUnit: boolean): Defence {
  const leadership = (unit: Unit): number => characteristic(unit, "leadership");
  const points = (unit: Unit): number => poolsOf(unit).reduce((sum, { max }) => sum + max, 0);
  const [guardian = actor] = (wholeUnit ? unitOf(actor.uuid, view) : [])
    .filter((unit) => isPsyker(unit) && canReact(unit, view))
    .sort((first, second) => leadership(second) - leadership(first) || points(second) - points(first));
  return {
    guardian: guardian.uuid,
    leadership: Math.max(leadership(actor), leadership(guardian)),
    perPoint: hoodOf(guardian) ? HOODED : 1,
    aura: auraOf(actor),
  };
}

function* judge(faces: number[], terms: Term[], { leadership }: Defence, actor: string): Rule<boolean> {
  const score = faces.reduce((sum, face) => sum + face, sumOf(terms));
  const saved = score <= leadership;
  const target = { label: t("wargame.atMost"), value: leadership };
  const notes = [t(saved ? "gemini.save.saved" : "wargame.failed")];
  yield* show({ kind: "roll", label: label("psychicSave"), faces, terms, total: score, target, success: saved, notes });
  yield* reportEach("saves", { actor, score, saved });
  return saved;
}

/** The subject takes psychic saves against the caster, and one pledge from each covers them all. Gives the failures. */
function* failedSaves(count: number, scope: Scope, wholeUnit = false): Rule<number> {
  const { subject, caster } = scope;
  const defence = yield* read("defence", subject, (actor: Unit, view) => defenceOf(actor, view, wholeUnit));
  const { guardian, leadership, perPoint, aura } = defence;
  const attacker = scope.psychic && caster !== subject && caster !== guardian ? caster : null;
  const [attack = null, ward = null] = yield* augment([
    { actor: attacker, prompt: t("gemini.augment.attack", { leadership }) },
    { actor: guardian, prompt: t("gemini.augment.save", { leadership, perPoint }) },
  ]);
  const terms = asTerms([
    { label: t("gemini.save.attack"), value: attack ?? 0 },
    { label: t("gemini.save.defence"), value: -perPoint * (ward ?? 0) },
  ]);

  // A defender who has just pledged points has had their click.
  const roller = ward === null && subject !== caster ? subject : null;
  const { faces } = yield* diceFor(
    roller,
    2 * count,
    t("gemini.save.take", { count, target: leadership - sumOf(terms) }),
  );
  let failed = 0;
  for (let die = 0; die < faces.length; die += 2) {
    if (!(yield* judge(faces.slice(die, die + 2), terms, defence, subject))) failed++;
  }
  return failed && aura !== null
    ? failed - (yield* successes(label("auraSave"), aura, yield* dice(failed, 6)))
    : failed;
}

export const psychicSave = verb({
  fields: { wholeUnit: field.flag(), pass: field.consequences(), fail: field.consequences() },
  *run({ wholeUnit, pass, fail }, scope) {
    yield* enact((yield* failedSaves(1, scope, wholeUnit)) ? fail : pass, scope);
  },
});

function* assailMind(count: number, scope: Scope): Rule {
  const wounds = yield* failedSaves(count, scope);
  if (wounds) yield* wound(wounds, scope);
  else yield* say(t("wargame.unharmed"));
}

/** Hits that ignore armour, each of which wounds unless a psychic save or an aura stops it. */
export const mentalHits = verb({
  fields: { count: field.formula("1") },
  *run({ count }, scope) {
    const hits = yield* amountOf(count, scope, label("hits"));
    if (hits > 0) yield* harming(assailMind(hits, scope), scope);
  },
});

/** Caster and subject each add a die to their Leadership. The loser saves against a wound for each point between them. */
export const mentalDuel = verb({
  fields: {},
  *run(_step, scope) {
    const { caster, subject } = scope;
    const name = label("mentalDuel");
    const attack = yield* contend(caster, name, dice(1, 6));
    const defence = yield* contend(subject, name, diceFor(subject, 1, t("gemini.duel.roll", { total: attack })));
    const count = Math.abs(attack - defence);
    const [winner, loser] = attack > defence ? [caster, subject] : [subject, caster];
    yield* report({ duel: { attack, defence } });
    if (!count) return yield* say(t("gemini.duel.drawn"));
    yield* say(t(winner === caster ? "gemini.duel.won" : "gemini.duel.lost", { count }));
    const losing = { ...scope, caster: winner, subject: loser };
    // The card is already under the subject's name.
    yield* within(harming(assailMind(count, losing), losing), loser === subject ? {} : { heading: { actor: loser } });
  },
});
