import { COMPANY } from "../effects.ts";
import { uniformFrom } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { stillReaches } from "../reach.ts";
import { refuse } from "../refusal.ts";
import { dice, look, pin, read, reportEach, roster, say, show, type Rule } from "../rule.ts";
import { about, amountOf, enact, verb, withVariables, workOut, type Scope } from "../scope.ts";
import { field, type Consequence } from "../shape.ts";
import type { WorldView } from "../world-view.ts";
import { label, t, type Phrase } from "../text.ts";
import { outlineFields, zoneAt, zoneFrom, type Outline, type Zone } from "../zones.ts";

export const lengthText = (length: number, { ruleset }: Pick<Scope, "ruleset">): Phrase =>
  t(`unit.${ruleset.unit}`, { length });

/** Formulas round down, but a radius or a factor that is written as a plain number keeps its fraction. */
export const plainFraction = (formula: string): number | undefined =>
  /^\s*\d+\.\d+\s*$/.test(formula) ? Number(formula) : undefined;

export function* radiusOf(formula: string, scope: Scope, { announced = false } = {}): Rule<number> {
  const exact = plainFraction(formula);
  const { total, faces } = exact === undefined ? yield* workOut(formula, scope) : { total: exact, faces: [] };
  const within = t("card.within", { length: lengthText(total, scope) });
  if (faces.length) yield* show({ kind: "amount", label: within, faces, total });
  else if (announced) yield* say(within);
  return total;
}

export function hasTrait(uuid: string, trait: string, { rules }: Pick<Scope, "rules">, view: WorldView): boolean {
  const actor = view.actor(uuid);
  return actor.statuses.includes(trait) || rules.traits(actor, view).includes(trait);
}

export const hasVanished = (uuid: string, { ruleset }: Pick<Scope, "ruleset">, view: WorldView): boolean =>
  view.actor(uuid).statuses.some((status) => ruleset.statuses[status]?.vanishes);

/** The die does not betray how many there are, and the pick stands if the GM unticks someone else. */
export function* pickOne(candidates: string[]): Rule<string | undefined> {
  if (candidates.length < 2) return candidates[0];
  const { total } = yield* dice(1, LIMITS.faces);
  const lot = (uuid: string): number => uniformFrom(`${total}${uuid}`);
  return candidates.reduce((best, uuid) => (lot(uuid) < lot(best) ? uuid : best));
}

export function* repetitions(formula: string, scope: Scope): Rule<number> {
  const count = yield* amountOf(formula, scope, label("count"));
  return count > LIMITS.repetitions ? refuse("refusal.tooManyTimes", { limit: LIMITS.repetitions }) : count;
}

function* affect(steps: Consequence[], scope: Scope): Rule {
  // An effect does not go on hitting the dead.
  if (scope.running && !(yield* read("alive", scope.subject, ({ uuid }, view) => view.alive(uuid)))) return;
  const shielded = scope.rules.shielded?.(scope);
  if (!shielded || !(yield* shielded)) yield* enact(steps, scope);
}

/** Players are told what an empty area would tell them, since its absence would give a hidden actor away. */
function* decoy(otherwise: Consequence[]): Rule {
  for (const step of otherwise) {
    if (step.do === "tell" && typeof step.text === "string")
      yield* show({ kind: "text", text: step.text, tone: "decoy" });
  }
}

type Origin = "caster" | "subject" | "target" | "point";

const centreOf = (around: Origin, scope: Scope): string | undefined =>
  around === "point" ? undefined : around === "target" ? scope.targets[0] : scope[around];

/** Where a step's outline lies. Undefined when there is nothing to measure from, or nothing to point it at. */
export function locate(outline: Outline, around: Origin, scope: Scope, { world }: WorldView): Zone | undefined {
  const { point, targets } = scope;
  if (point && (around === "point" || around === "target")) return zoneAt(outline, point, world);
  const centre = centreOf(around, scope);
  const at = centre === undefined ? undefined : world.place(centre);
  return at && zoneFrom(outline, at, point?.at ?? world.place(targets.find((uuid) => uuid !== centre) ?? ""), world);
}

interface Caught {
  found: string[];
  guessed: boolean;
  /** For the map. Cards from before there was one have none. */
  zone?: Zone | undefined;
}

function whoIsIn(outline: Outline, around: Origin, scope: Scope, view: WorldView): Caught {
  const centre = centreOf(around, scope);
  const zone = locate(outline, around, scope, view);
  if (zone) {
    // A circle around a hidden actor would show where it is. Its own part of a card is secret already.
    const shown = outline.radius < Infinity && (!centre || centre === scope.subject || view.noticeable(centre));
    return { found: view.caughtIn(zone), guessed: false, zone: shown ? zone : undefined };
  }
  const alive = (uuids: string[]): string[] => [...new Set(uuids)].filter((uuid) => view.alive(uuid));
  // With nothing placed, the caster says who is in it by targeting them.
  if (around === "point" || outline.shape !== "circle") {
    return { found: alive(scope.targets), guessed: !scope.targets.length };
  }
  return { found: alive(centre === undefined ? [] : [centre, ...view.world.party()]), guessed: true };
}

/** For an area that is aimed at the first target. A macro has no dialog to say so in. */
export function* tellOfOneAim({ point, targets: aimed, origin }: Scope): Rule {
  if (!point && aimed.length > 1) yield* say(t("targeting.oneCentre", { name: origin.name }));
}

/** Everyone in a circle, a line or a cone; with no radius, everyone in the scene. */
export const area = verb({
  fields: {
    radius: field.distance(field.formula()),
    around: field.choice("caster", "subject", "target", "point"),
    ...outlineFields,
    who: field.choice(...COMPANY),
    only: field.term("traits"),
    pickOne: field.flag(),
    then: field.consequences(),
    otherwise: field.consequences(),
  },
  selects: "actors",
  aimed: ({ around, shape }) => around === "target" || around === "point" || shape === "line" || shape === "cone",
  *run(step, scope) {
    const announced = step.shape === "circle";
    const radius = step.radius ? yield* radiusOf(step.radius, scope, { announced }) : undefined;
    if (radius === undefined) yield* say(t("card.wholeScene"));
    const outline: Outline =
      radius === undefined ? { ...step, shape: "circle", radius: Infinity } : { ...step, radius };
    const { found, guessed, zone } = yield* look("caught", (view): Caught => {
      const caught = whoIsIn(outline, step.around, scope, view);
      const chosen = caught.found
        .filter((uuid) => !hasVanished(uuid, scope, view))
        .filter((uuid) => view.among(step.who, scope.caster, uuid))
        .filter((uuid) => !step.only || hasTrait(uuid, step.only, scope, view));
      return { ...caught, found: chosen };
    });
    if (outline.shape !== "circle") {
      const length = lengthText(Math.round((zone ?? outline).radius), scope);
      yield* say(t(outline.shape === "line" ? "card.line" : "card.cone", { length }));
    }
    if (zone) yield* reportEach("zones", zone);
    if (zone && (step.around === "target" || zone.spread)) yield* tellOfOneAim(scope);
    if (guessed) yield* say(t("card.noToken"), "gm");
    if (!step.then.length) return;

    const ticked = yield* roster(found);
    const picked = step.pickOne ? yield* pickOne(ticked) : undefined;
    for (const subject of picked ? [picked] : ticked) {
      yield* about(subject, affect(step.then, { ...scope, subject }), { manual: guessed });
    }
    if (!step.otherwise.length) return;
    const nobodySeen =
      ticked.length > 0 && (yield* pin("unseen", (view) => !ticked.some((uuid) => view.inSight(uuid))));
    const otherwise = nobodySeen ? decoy(step.otherwise) : enact(ticked.length ? [] : step.otherwise, scope);
    yield* about(scope.subject, otherwise, { key: "otherwise" });
  },
});

/** The actors that the caster targeted: at most `limit` of them, or `shots` dealt round them in turn. */
export const targets = verb({
  fields: { limit: field.formula(), shots: field.formula(), orCaster: field.flag(), then: field.consequences() },
  selects: "actors",
  aimed: () => true,
  *run(step, scope) {
    const aimed = scope.targets.length || !step.orCaster ? scope.targets : [scope.caster];
    const limit = step.limit ? yield* amountOf(step.limit, scope) : Infinity;
    const shots = step.shots ? yield* repetitions(step.shots, scope) : undefined;
    const ticked = yield* roster(aimed);
    const chosen = ticked.slice(0, Math.max(0, Math.min(limit, shots ?? Infinity)));
    if (!ticked.length) yield* say(t("card.noTarget"), "gm");
    if (chosen.length < ticked.length) yield* say(t("card.tooManyTargets", { limit: chosen.length }), "gm");

    function* hit(subject: string, times: number): Rule {
      const own = withVariables({ ...scope, subject }, { nth: chosen.indexOf(subject) + 1 });
      if ((scope.running || scope.offered) && !(yield* stillReaches(own))) return;
      for (let shot = 0; shot < times; shot++) yield* affect(step.then, own);
    }
    for (const [index, subject] of chosen.entries()) {
      yield* about(subject, hit(subject, shots === undefined ? 1 : Math.ceil((shots - index) / chosen.length)));
    }
  },
});

/** Turns from the subject back to the caster. It lands with the subject's part, since the GM may yet leave that out. */
export const caster = verb({
  fields: { then: field.consequences() },
  selects: "actors",
  *run(step, scope) {
    const { caster: subject } = scope;
    const follows = scope.subject === subject ? undefined : scope.subject;
    yield* about(subject, enact(step.then, { ...scope, subject }), { follows });
  },
});
